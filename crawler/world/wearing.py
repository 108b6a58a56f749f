"""What a unit has in each slot, and what must come off."""

from crawler.content.dressing import Slots, may_wear
from crawler.phrases import marked
from crawler.world import inventory
from crawler.world.state import Stack, Unit
from crawler.world.world import World


def slots_of(world: World, unit: Unit) -> Slots:
    return Slots.of(world.decide("Inventory: Capacity", unit))


def why_not(world: World, unit: Unit, item: str) -> str:
    """Why the unit cannot put this on, if it cannot."""
    abilities = world.campaign.abilities
    gear, slots = abilities[item], slots_of(world, unit)
    if gear.kind != "gear":
        return marked("Cannot be worn")
    if not may_wear(world.kind(unit), gear):
        return marked("Not for this unit")
    if any(stack.item == item for stack in unit.worn):
        return marked("Already has one")
    if not slots.slot_for(gear) and slots.is_full(gear, (abilities[stack.item] for stack in unit.worn)):
        return marked("Wearing too much")
    return ""


def displaced_by(world: World, unit: Unit, item: str) -> list[Stack]:
    """What is in the named slot that this gear goes in."""
    abilities = world.campaign.abilities
    slot = slots_of(world, unit).slot_for(abilities[item])
    return [stack for stack in unit.worn if slot and abilities[stack.item].slot == slot]


def take_off(world: World, unit: Unit, stack: Stack, holder: Unit) -> Unit:
    """To the holder's pack, or another with room, or else the holder's all the same. Returns whose."""
    party = world.state.party.units
    others = party if any(unit is member for member in party) else []
    place = (
        inventory.place_for(world, [holder], stack.item)
        or inventory.place_for(world, others, stack.item)
        or (holder, None)
    )
    inventory.remove(unit.worn, stack)
    inventory.stow(place, stack.item, stack.amount)
    return place[0]


def shed_misfits(world: World, unit: Unit) -> list[str]:
    """Takes off what an edit or an effect has left where it cannot be worn, and names it."""
    if not unit.worn or all(unit is not member for member in world.state.party.units):
        return []
    worn = [world.campaign.abilities[stack.item] for stack in unit.worn]
    misfits = [unit.worn[place] for place in slots_of(world, unit).misfits(world.kind(unit), worn)]
    for stack in misfits:
        take_off(world, unit, stack, unit)
    return [stack.item for stack in misfits]


def replaced(world: World, unit: Unit) -> set[str]:
    """The abilities that its weapons stand in for."""
    worn = (world.campaign.abilities[stack.item] for stack in unit.worn)
    return {name for gear in worn if gear.is_weapon for name in gear.replaces}
