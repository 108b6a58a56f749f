"""What steps are likely to come to, with dice at their mean. It changes nothing and rolls nothing.

For the party's units it leaves out the weaknesses and resistances that are not yet learned.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from crawler.content import steps
from crawler.content.attribute_names import TRACKERS
from crawler.world import lore
from crawler.world.attributes import UnitScope, attribute, modified
from crawler.world.damage import damage_after_defences
from crawler.world.state import PLAYERS, Unit
from crawler.world.world import World


@dataclass(slots=True)
class Likely:
    unit: Unit
    step: steps.Step
    amount: float = 0.0


def forecast(world: World, owner: Unit, todo: Iterable[steps.Step], targets: list[Unit]) -> list[Likely]:
    with world.rolling(False):
        return list(each_likely(world, owner, todo, targets))


def each_likely(
    world: World,
    owner: Unit,
    todo: Iterable[steps.Step],
    targets: list[Unit],
    scopes: type[UnitScope] = UnitScope,
) -> Iterator[Likely]:
    values: dict[str, float] = {}
    for step in todo:
        subject, when = step.subject, step.when
        for unit in targets if subject == "target" else _subjects(world, owner, subject):
            scope = scopes(world, owner, unit, values, None, False)
            if when is not None and not scope.holds(when):
                continue
            match step:
                case steps.Damage():
                    known = not lore.is_hidden(world, owner, unit, lore.DAMAGE, step.tag)
                    yield Likely(unit, step, damage_after_defences(scope, step, played=True, traits=known))
                case steps.Heal() if unit.hp > 0 or step.revive:
                    yield Likely(
                        unit, step, min(step.amount(scope), attribute(world, unit, "hpMax") - unit.hp)
                    )
                case steps.Adjust():
                    yield Likely(unit, step, _room_for(world, unit, step.attribute, step.amount(scope)))
                case steps.Status():
                    if not _has_learned_immunity(world, owner, unit, step.name):
                        yield Likely(unit, step)
                case steps.Roll():
                    values[step.name] = step.value(scope)
                case _:
                    yield Likely(unit, step)


def _has_learned_immunity(world: World, owner: Unit, unit: Unit, status: str) -> bool:
    return (
        owner.team == PLAYERS
        and lore.has_trait(world, unit, lore.STATUS, status)
        and lore.must_be_learned(world)
        and is_known_immune(world, owner, unit, status)
    )


def is_known_immune(world: World, owner: Unit, unit: Unit, status: str) -> bool:
    hidden = lore.is_hidden(world, owner, unit, lore.STATUS, status)
    return not hidden and not modified(world, unit, "status", 1, [status])


def _room_for(world: World, unit: Unit, name: str, amount: float) -> float:
    if name not in TRACKERS or name == "actions":
        return amount
    now = attribute(world, unit, name)
    return max(-now, min(amount, max(0.0, attribute(world, unit, f"{name}Max") - now)))


def _subjects(world: World, owner: Unit, subject: steps.Subject) -> list[Unit]:
    match subject:
        case "self":
            return [owner]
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
