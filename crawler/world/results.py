"""What a won battle came to, for the results screen."""

from collections.abc import Sequence

from crawler.world.attributes import worked_out
from crawler.world.events import Progress, Results, UnitEvent
from crawler.world.state import ActorState, Unit, tidy
from crawler.world.units import xp_to_leave_level
from crawler.world.world import World


class Tally:
    """Made just before the beaten pay their rewards, and read just after."""

    def __init__(self, world: World, foes: Sequence[ActorState]) -> None:
        self._world, self._first_event = world, len(world.events)
        self._beaten = tuple(foe.unit.kind for foe in foes)
        self._dropped = tuple((stack.item, stack.amount) for foe in foes for stack in foe.unit.pack)
        self._essence = world.state.party.essence
        self._before = [(unit, unit.level, self._share(unit)) for unit in world.state.party.units]

    def results(self) -> Results:
        world = self._world
        told = (each for each in world.events[self._first_event :] if isinstance(each, UnitEvent))
        return Results(
            self._beaten,
            tidy(sum(each.amount for each in told if each.what == "earned")),
            tidy(world.state.party.essence - self._essence),
            self._dropped,
            tuple(self._progress(*each) for each in self._before),
        )

    def _progress(self, unit: Unit, level: int, share: float) -> Progress:
        kind, gained = self._world.kind(unit), unit.level - level
        growth = {name: worked_out(self._world, unit, each) for name, each in kind.growth.items()}
        rises = tuple((name, tidy(each * gained)) for name, each in growth.items() if each * gained)
        learnt = tuple(name for name, at in kind.learns.items() if level < at <= unit.level)
        return Progress(unit.id, level + share, unit.level + self._share(unit), rises, learnt)

    def _share(self, unit: Unit) -> float:
        with self._world.rolling(False):
            return min(0.999, unit.xp / xp_to_leave_level(self._world, unit))
