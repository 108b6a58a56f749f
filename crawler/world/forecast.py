"""What steps are likely to come to, with dice at their mean. It changes nothing and rolls nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from crawler.content import steps
from crawler.content.attribute_names import TRACKERS
from crawler.world.attributes import UnitScope, attribute
from crawler.world.damage import damage_after_defences
from crawler.world.state import Unit
from crawler.world.world import World


@dataclass(frozen=True)
class Likely:
    unit: Unit
    step: steps.Step
    amount: float = 0.0


def forecast(world: World, owner: Unit, todo: Iterable[steps.Step], targets: list[Unit]) -> list[Likely]:
    with world.rolling(False):
        return list(each_likely(world, owner, todo, targets))


def each_likely(
    world: World, owner: Unit, todo: Iterable[steps.Step], targets: list[Unit]
) -> Iterator[Likely]:
    values: dict[str, float] = {}
    for step in todo:
        for unit in _subjects(world, owner, step, targets):
            scope = UnitScope(world, owner, unit, values, rolls=False)
            if not world.rules.holds(step.when, scope.facts()):
                continue
            match step:
                case steps.Roll():
                    values[step.name] = step.value(scope)
                case steps.Damage():
                    yield Likely(unit, step, damage_after_defences(scope, step, played=True))
                case steps.Heal() if unit.hp > 0 or step.revive:
                    yield Likely(
                        unit, step, min(step.amount(scope), attribute(world, unit, "hpMax") - unit.hp)
                    )
                case steps.Adjust():
                    yield Likely(unit, step, _room_for(world, unit, step.attribute, step.amount(scope)))
                case _:
                    yield Likely(unit, step)


def _room_for(world: World, unit: Unit, name: str, amount: float) -> float:
    if name not in TRACKERS or name == "actions":
        return amount
    now = attribute(world, unit, name)
    return max(-now, min(amount, max(0.0, attribute(world, unit, f"{name}Max") - now)))


def _subjects(world: World, owner: Unit, step: steps.Step, targets: list[Unit]) -> list[Unit]:
    match step.subject:
        case "self":
            return [owner]
        case "target":
            return targets
        case "allies" | "party":
            return world.side_of(owner, allies=True)
        case "foes":
            return world.side_of(owner, allies=False)
        case "everyone":
            return [unit for unit in world.units_in_play() if unit.standing]
        case "weakest_ally" | "chosen_ally":
            return [min(world.side_of(owner, allies=True), key=lambda unit: unit.hp)]
        case "random_foe" | "chosen_foe":
            return world.side_of(owner, allies=False)[:1]
    return []
