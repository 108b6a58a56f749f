"""Where the player sees from: smooth between steps, and turned to the line-up in a battle."""

from dataclasses import dataclass

from crawler.grid import turn_between
from crawler.play.line_up import BATTLE_PITCH
from crawler.world.movement import STEEPEST_PITCH
from crawler.world.world import World

_BATTLE_TURN_RATE = 8.0
_SWEEP_SECONDS = 0.5


@dataclass(frozen=True)
class View:
    x: float
    y: float
    z: float
    heading: float
    pitch: float


class Eye:
    def __init__(self, world: World) -> None:
        self.world = world
        self.before = world.state.party.eye_point  # Where it was a step ago.
        self._facing = (world.state.party.heading, world.state.party.pitch)
        self._behind, self._sweep_left = (0.0, 0.0), 0.0

    def sweep(self, *, at_once: bool) -> None:
        """The party has been turned. The view catches up with it, or for comfort cuts to it."""
        party, (heading, pitch) = self.world.state.party, self._facing
        self._behind = turn_between(party.heading, heading), pitch - party.pitch
        self._sweep_left = 0.0 if at_once else _SWEEP_SECONDS

    @property
    def heading(self) -> float:
        return self._facing[0]

    def turn(self, ahead: tuple[float, float], seconds: float) -> None:
        """`ahead` is the turn and tilt that no step has taken yet."""
        party, (heading, pitch) = self.world.state.party, self._facing
        if battle := self.world.state.battle:
            share = min(1.0, seconds * _BATTLE_TURN_RATE)
            self._facing = (
                heading + turn_between(heading, battle.heading) * share,
                pitch + (BATTLE_PITCH - pitch) * share,
            )
        else:
            self._sweep_left = max(0.0, self._sweep_left - seconds)
            left = self._sweep_left / _SWEEP_SECONDS
            turn, tilt = (angle * left * left * (3 - 2 * left) for angle in self._behind)
            tilted = max(-STEEPEST_PITCH, min(STEEPEST_PITCH, party.pitch + ahead[1] + tilt))
            self._facing = ((party.heading + ahead[0] + turn) % 360, tilted)

    def view(self, blend: float) -> View:
        now = self.world.state.party.eye_point
        x, y, z = (a + (b - a) * blend for a, b in zip(self.before, now, strict=True))
        return View(x, y, z, *self._facing)
