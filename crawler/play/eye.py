"""Where the player sees from: smooth between steps, and turned to the line-up in a battle."""

from math import copysign

from crawler.grid import turn_between
from crawler.play.battle_lens import BATTLE_PITCH
from crawler.play.line_up import LineUp, arrange, cast_of
from crawler.records import dataclass
from crawler.world.movement import STEEPEST_PITCH
from crawler.world.state import BattleState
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
        self._staged: tuple[BattleState, LineUp] | None = None

    @property
    def line_up(self) -> LineUp | None:
        """How the battle under way is shown. It is arranged again only when a foe is summoned."""
        if (battle := self.world.state.battle) is None:
            return None
        before = self._staged[1] if self._staged and self._staged[0] is battle else None
        if before and not battle.summoned and len(before.foes) == len(battle.foes):
            return before
        cast = cast_of(self.world, battle)
        if before and tuple(before.foes) == cast:
            return before
        self._staged = battle, arrange(self.world, battle, cast, before)
        return self._staged[1]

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
        party = self.world.state.party
        if self.world.state.battle and (line_up := self.line_up):
            (heading, pitch), share = self._facing, min(1.0, seconds * _BATTLE_TURN_RATE)
            self._facing = (
                heading + turn_between(heading, line_up.heading) * share,
                pitch + (BATTLE_PITCH - pitch) * share,
            )
        else:
            if self._staged:  # The battle has just ended.
                self._staged = None
                self.sweep(at_once=False)
            heading, pitch = party.heading + ahead[0], party.pitch + ahead[1]
            if self._sweep_left:
                self._sweep_left = max(0.0, self._sweep_left - seconds)
                left = self._sweep_left / _SWEEP_SECONDS
                turn, tilt = (angle * left * left * (3 - 2 * left) for angle in self._behind)
                heading, pitch = heading + turn, pitch + tilt
            self._facing = (
                heading % 360,
                pitch if abs(pitch) < STEEPEST_PITCH else copysign(STEEPEST_PITCH, pitch),
            )

    def view(self, blend: float) -> View:
        (x, y, z), party = self.before, self.world.state.party
        return View(
            x + (party.x - x) * blend, y + (party.y - y) * blend, z + (party.eye - z) * blend, *self._facing
        )
