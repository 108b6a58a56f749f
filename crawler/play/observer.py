"""What a recorder or an audit is told of, just after it has happened."""

from typing import Protocol

from crawler.content.campaign import Campaign
from crawler.play.acts import Act
from crawler.rules import Fault
from crawler.world.command import Command
from crawler.world.world import World


class Observer(Protocol):
    """Hears of everything that changes the world."""

    def entered(self, world: World) -> None:
        """A new game, a load or a reload has replaced the world."""

    def acted(self, world: World, act: Act) -> None: ...

    def stepped(self, world: World, command: Command) -> None: ...


class SaveObserver(Protocol):
    def saved(self, world: World, slot: str) -> None: ...

    def loaded(self, world: World, slot: str) -> None: ...

    def load_failed(self, fault: Fault) -> None: ...

    def slots_changed(self, campaign: Campaign) -> None:
        """Slots may have been copied or removed."""
