"""A forecast for the screen: with the least and most that dice could give, and what is left to chance."""

from collections.abc import Iterable

from crawler.content import steps
from crawler.records import dataclass
from crawler.world.attributes import UnitScope
from crawler.world.forecast import each_likely, is_known_immune
from crawler.world.state import Unit
from crawler.world.world import World


@dataclass(frozen=True)
class Outcome:
    unit: Unit
    step: steps.Step
    amount: float  # With dice at their mean.
    least: float
    most: float
    by_chance: bool  # It has a `random` condition.


class _LowRolls(UnitScope):
    def roll(self, count: int, sides: int) -> float:
        return count


class _HighRolls(UnitScope):
    def roll(self, count: int, sides: int) -> float:
        return count * sides


def shown_forecast(
    world: World, owner: Unit, todo: Iterable[steps.Step], targets: list[Unit]
) -> list[Outcome]:
    """It leaves out the statuses that are known not to take."""
    shown, gambles = [], set()
    for step in todo:
        if step.when and '"random"' in step.when.text:
            gambles.add(id(step := step.model_copy(update={"when": None})))
        shown.append(step)
    with world.rolling(False):
        extremes = [
            each
            for rolls in (_LowRolls, _HighRolls)
            for each in each_likely(world, owner, shown, targets, rolls)
        ]
        outcomes = []
        for likely in each_likely(world, owner, shown, targets):
            unit, step = likely.unit, likely.step
            if not (isinstance(step, steps.Status) and is_known_immune(world, owner, unit, step.name)):
                amounts = [
                    each.amount for each in (likely, *extremes) if each.step is step and each.unit is unit
                ]
                outcomes.append(
                    Outcome(unit, step, likely.amount, min(amounts), max(amounts), id(step) in gambles)
                )
        return outcomes
