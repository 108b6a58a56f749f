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
_ON_COURSE = 0.05  # Degrees.


class _Levels(dict[str, float]):
    """By alias, in the order that they were first moved. One that never was is at 0."""

    def __missing__(self, alias: str) -> float:
        return 0.0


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
        self._levels = _Levels()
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
        if self._levels[alias] != level:
            self._levels[alias] = level
            self._letting_go |= not level
            self.player.set(alias, level)

    def let_go(self, *but: str) -> None:
        for alias in [alias for alias, level in self._levels.items() if level and alias not in but]:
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
        settings, levels = self.game.settings, self._levels
        turn, tilt = steering.turn, -steering.tilt if settings.invert_look else steering.tilt
        forward, crouch, use = steering.forward, steering.crouch, steering.use
        if self.player.analog:
            if abs(turn) >= _ON_COURSE or levels["Look Left"] or levels["Look Right"]:
                self._push("Look Left", "Look Right", turn)
            if abs(tilt) >= _ON_COURSE or levels["Look Up"] or levels["Look Down"]:
                self._push("Look Up", "Look Down", tilt)
        elif turn or tilt:
            turn, tilt = (max(-12.0, min(12.0, wanted)) for wanted in (turn, tilt))
            self.player.move_mouse(-turn / settings.mouse_speed, -tilt / settings.mouse_speed)
        if settings.crouch_mode != "hold":
            crouch = crouch != ("crouch" in self.game.controls.toggled)
        if forward != levels["Move Forward"] or crouch != levels["Crouch"] or use or levels["Action A"]:
            self.set("Move Forward", float(forward))
            self.set("Crouch", float(crouch))
            self.set("Action A", float(use and not levels["Action A"]))
        self.tick()

    def _push(self, more: str, less: str, degrees: float) -> None:
        """The looking stick, along one axis."""
        full = self.game.settings.look_speed * STEP_SECONDS
        level = 0.0 if abs(degrees) < _ON_COURSE else max(-1.0, min(1.0, degrees / full))
        self.set(more, max(0.0, level))
        self.set(less, max(0.0, -level))
