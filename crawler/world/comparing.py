"""What putting on a piece of gear would change for a unit. Afterwards the unit is as it was."""

from collections.abc import Iterator
from contextlib import contextmanager

from crawler.content import steps
from crawler.content.abilities import Ability
from crawler.records import dataclass
from crawler.world import wearing
from crawler.world.attributes import UnitScope, attribute, modified
from crawler.world.state import Stack, Unit
from crawler.world.world import World

DAMAGE = "damage"
_COMPARED = ("hpMax", "shieldMax", "armor", "power", "actionsMax", "heatMax")


@dataclass(frozen=True)
class Change:
    name: str  # An attribute, or DAMAGE.
    before: float
    after: float


@dataclass(frozen=True)
class Comparison:
    refusal: str = ""  # With one, the rest is empty.
    taken_off: tuple[str, ...] = ()
    changes: tuple[Change, ...] = ()  # A weapon's damage is here even if it stays the same.
    gained: tuple[str, ...] = ()  # Other abilities that come back into use, or go out of it.
    lost: tuple[str, ...] = ()


def compare(world: World, unit: Unit, item: str) -> Comparison:
    if refusal := wearing.why_not(world, unit, item):
        return Comparison(refusal)
    gear, old = world.campaign.abilities[item], wearing.displaced_by(world, unit, item)
    with world.rolling(False):
        had, before = _usable(world, unit), _figures(world, unit)
        with _wearing(unit, [*(each for each in unit.worn if each not in old), Stack(item, 1.0)]):
            has, after = _usable(world, unit), _figures(world, unit)
            new_blow = _first_blow(world, unit, [gear] * gear.is_weapon + has)
        lost = [each for each in had if each not in has]
        # A weapon is set against what it pushes out, and other gear is judged by the unit's first attack.
        replaced = [each for each in lost if each.name in gear.replaces]
        old_blow = _first_blow(world, unit, (replaced + lost) * gear.is_weapon + had)
    changes = [Change(name, before[name], after[name]) for name in _COMPARED if before[name] != after[name]]
    if old_blow != new_blow or (gear.is_weapon and new_blow):
        changes.insert(0, Change(DAMAGE, old_blow, new_blow))
    taken_off = tuple(each.item for each in old)
    return Comparison(
        "",
        taken_off,
        tuple(changes),
        tuple(each.name for each in has if each not in had and each is not gear),
        tuple(each.name for each in lost if each.name not in taken_off),
    )


@contextmanager
def _wearing(unit: Unit, worn: list[Stack]) -> Iterator[None]:
    own, unit.worn = unit.worn, worn
    try:
        yield
    finally:
        unit.worn = own


def _figures(world: World, unit: Unit) -> dict[str, float]:
    return {name: attribute(world, unit, name) for name in _COMPARED}


def _usable(world: World, unit: Unit) -> list[Ability]:
    """Its abilities and activated gear, in the order that a battle offers them."""
    worn = [world.campaign.abilities[stack.item] for stack in unit.worn]
    ready = [world.campaign.abilities[stack.item] for stack in unit.ready]
    hidden = wearing.replaced(world, unit)
    every = sorted([*ready, *worn], key=lambda each: not each.is_weapon)
    return [each for each in every if each.use and each.name not in hidden]


def _first_blow(world: World, unit: Unit, abilities: list[Ability]) -> float:
    return next(filter(None, (_blow(world, unit, each) for each in abilities)), 0.0)


def _blow(world: World, unit: Unit, ability: Ability) -> float:
    """To one foe with no defences, with dice at their mean, and without what depends on the foe."""
    total, values = 0.0, dict[str, float]()
    scope = UnitScope(world, unit, unit, values, rolls=False)
    for step in ability.use:
        if isinstance(step, steps.Roll):
            values[step.name] = step.value(scope)
        elif isinstance(step, steps.Damage) and not step.when and step.subject != "self":
            printed = step.amount(scope) + attribute(world, unit, "power")
            total += modified(world, unit, DAMAGE, printed, [step.tag])
    return round(total, 1)
