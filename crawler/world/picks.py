"""The abilities and perks that the player picks as a unit gains levels.

What is owed is worked out from the unit's level and what it knows, so a save holds nothing more for it.
"""

from crawler.phrases import marked
from crawler.world.events import UnitEvent
from crawler.world.state import Unit
from crawler.world.units import learn_and_grow
from crawler.world.world import World


def pending(world: World, unit: Unit) -> list[tuple[int, tuple[str, ...]]]:
    """Each level that the unit has reached and picked nothing for, lowest first, with its options."""
    known = {stack.item for stack in unit.ready + unit.spent}
    offered = world.kind(unit).picks.items()
    return sorted([each for each in offered if each[0] <= unit.level and known.isdisjoint(each[1])])


def owed(world: World) -> list[Unit]:
    """The units of the party that have a pick to make."""
    return [unit for unit in world.state.party.units if pending(world, unit)]


def pick(world: World, unit: Unit, name: str) -> str:
    """Returns why not, if not."""
    if world.state.battle:
        return marked("Not during a battle")
    if all(name not in options for _, options in pending(world, unit)):
        return marked("That is not on offer")
    learn_and_grow(world, unit, [name])
    world.emit(UnitEvent(unit.id, unit.name, "learnt", detail=name))
    return ""
