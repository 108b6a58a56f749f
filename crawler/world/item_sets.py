"""Which of a unit's abilities and items match a filter, or make up a set."""

from crawler.content.abilities import Ability
from crawler.content.effects import ItemSet
from crawler.rules.formulas import Filter, Slot
from crawler.world.roster import Roster
from crawler.world.state import Stack, Unit


def passes(ability: Ability, which: Filter) -> bool:
    tagged = not which.tag or which.tag in ability.tags
    return tagged and which.name in ("", ability.name) and which.kind in ("", ability.kind)


def set_members(world: Roster, unit: Unit, wanted: ItemSet) -> list[tuple[Unit, Slot, Stack]]:
    """One entry for each piece of the set, or none if the unit does not hold it whole."""
    holders = (
        [each for each in world.units_in_play() if each.team == unit.team] if wanted.whole_party else [unit]
    )
    groups: dict[str, list[tuple[Unit, Slot, Stack]]] = {}
    for holder, slot, stack in ((each, *held) for each in holders for held in each.within(wanted.zones)):
        ability = world.campaign.abilities[stack.item]
        if passes(ability, wanted.filter):
            group = groups.setdefault(getattr(ability, wanted.same) if wanted.same else "", [])
            if not wanted.different:
                group += [(holder, slot, stack)] * min(pieces(ability, stack), wanted.count.most)
            elif all(other.item != stack.item for _, _, other in group):
                group.append((holder, slot, stack))
    largest = max((group[: wanted.count.most] for group in groups.values()), key=len, default=[])
    return largest if len(largest) >= wanted.count.least else []


def pieces(ability: Ability, stack: Stack) -> int:
    """An ability's amount is its charges; it is one piece however many it has."""
    return 1 if ability.kind == "ability" else int(stack.amount)
