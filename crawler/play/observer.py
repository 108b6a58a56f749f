"""Whoever is in `Game.observers` is told of everything that changes the world, just after it has."""

from typing import Protocol

from crawler.play.acts import Act
from crawler.world.command import Command
from crawler.world.world import World


class Observer(Protocol):
    def entered(self, world: World) -> None:
        """A new game, a load or a reload has replaced the world."""

    def acted(self, world: World, act: Act) -> None: ...

    def stepped(self, world: World, command: Command) -> None: ...
