"""A virtual device that a bot works, and the clock that it plays by."""

from collections.abc import Callable

from crawler.grid import Square
from crawler.play.game import Game
from crawler.play.pilot import Steering
from crawler.world.command import STEP_SECONDS
from crawler.world.events import BattleEvent, Carried, Event, Impact, ThingEvent
from crawler.world.world import World
from ge_input import VirtualPlayer

Watcher = Callable[[list[Event]], None]


class StepFailed(Exception):
    def __init__(self, expected: str, found: str) -> None:
        super().__init__(f"expected {expected}, found {found}")


class Controller:
    def __init__(self, game: Game, device: str = "xbox", watcher: Watcher | None = None) -> None:
        self.game, self.watcher = game, watcher
        self.player = VirtualPlayer(game.hub, device)
        self.ticks, self.lost_a_fight = 0, False
        self.monsters_hit = 0  # By the party's shots.
        self.bursts = 0
        self.carried_from: Square | None = None  # In the latest tick.
        self._levels: dict[str, float] = {}
        self._letting_go = False  # The game has yet to see it.

    @property
    def world(self) -> World:
        if self.game.world is None:
            raise StepFailed("a game in progress", "the title screen")
        return self.game.world

    def tick(self, count: int = 1) -> None:
        for _ in range(count):
            events = self.game.frame(STEP_SECONDS)
            self.ticks, self._letting_go, self.carried_from = self.ticks + 1, False, None
            if events:
                self._count(events)
            if self.watcher:
                self.watcher(events)

    def _count(self, events: list[Event]) -> None:
        self.lost_a_fight |= BattleEvent("lost") in events
        carries = (event.start.square for event in events if isinstance(event, Carried))
        self.carried_from = next(carries, None)
        impacts = (event for event in events if isinstance(event, Impact))
        self.monsters_hit += sum((each.sort, each.surface) == ("bolt", "flesh") for each in impacts)
        self.bursts += sum(isinstance(each, ThingEvent) and each.what == "burst" for each in events)

    def set(self, alias: str, level: float) -> None:
        if self._levels.get(alias, 0.0) != level:
            self._levels[alias] = level
            self._letting_go |= not level
            self.player.set(alias, level)

    def let_go(self, *but: str) -> None:
        for alias in [alias for alias in self._levels if alias not in but]:
            self.set(alias, 0.0)

    def press(self, alias: str, ticks: int = 1) -> None:
        # The stick that walked is also the menus', and a push is new only once it has been seen at rest.
        if self._levels.get(alias) or (self._letting_go and alias.startswith("Menu")):
            self.set(alias, 0.0)
            self.tick()
        self.set(alias, 1.0)
        self.tick(ticks)
        self.set(alias, 0.0)
        self.tick()

    def steer(self, steering: Steering) -> None:
        """One tick of it."""
        settings = self.game.settings
        tilt = -steering.tilt if settings.invert_look else steering.tilt
        if self.player.analog:
            self._push("Look Left", "Look Right", steering.turn)
            self._push("Look Up", "Look Down", tilt)
        elif steering.turn or tilt:
            turn, tilt = (max(-12.0, min(12.0, wanted)) for wanted in (steering.turn, tilt))
            self.player.move_mouse(-turn / settings.mouse_speed, -tilt / settings.mouse_speed)
        self.set("Move Forward", float(steering.forward))
        if settings.crouch_mode == "hold":
            self.set("Crouch", float(steering.crouch))
        else:
            self.set("Crouch", float(steering.crouch != ("crouch" in self.game.controls.toggled)))
        self.set("Action A", float(steering.use and not self._levels.get("Action A")))
        self.tick()

    def _push(self, more: str, less: str, degrees: float) -> None:
        """The looking stick, along one axis."""
        if abs(degrees) >= 0.05:
            level = max(-1.0, min(1.0, degrees / (self.game.settings.look_speed * STEP_SECONDS)))
            self.set(more, max(0.0, level))
            self.set(less, max(0.0, -level))
        elif self._levels.get(more) or self._levels.get(less):
            self.set(more, 0.0)
            self.set(less, 0.0)
