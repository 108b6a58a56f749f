"""What the step `outfit` buys and wears. Like a newcomer, it takes the dearer piece for the better."""

from collections.abc import Iterator
from dataclasses import dataclass

from crawler.content import steps
from crawler.content.abilities import Ability
from crawler.content.bot_weights import ShopperWeights
from crawler.world import trade, wearing
from crawler.world.attributes import appraisal
from crawler.world.state import Unit
from crawler.world.world import World

Wardrobe = dict[tuple[str, str], Ability]  # By unit and slot.


@dataclass(frozen=True)
class Change:
    gain: float
    item: str
    unit: Unit


def next_purchase(world: World, host: Unit) -> str | None:
    """All of a free host's goods. At a shop, some medicine and then the gear that gains most."""
    abilities, party = world.campaign.abilities, world.state.party
    deals = [trade.quote(world, host, host, stack) for stack in host.pack]
    if trade.is_free(world, host):
        return next((deal.stack.item for deal in deals if not deal.refusal), None)
    weights = world.decide("Bot: Weights", team=world.leader.team).setting("shopper", ShopperWeights)
    spare = party.essence - weights.reserve
    goods = [abilities[deal.stack.item] for deal in deals if not deal.refusal and deal.price <= spare]
    carried = (stack for unit in party.units for stack in unit.pack)
    if sum(stack.amount for stack in carried if _heals(abilities[stack.item])) < weights.medicine and (
        medicine := next(filter(_heals, goods), None)
    ):
        return medicine.name
    wardrobe = _wardrobe(world)
    for _ in _changes(world, wardrobe):
        pass
    best = _best_change(world, wardrobe, goods)
    return best.item if best else None


def next_change_of_gear(world: World) -> Change | None:
    return next(_changes(world, _wardrobe(world)), None)


def _heals(item: Ability) -> bool:
    heals = any(isinstance(step, steps.Heal) for step in item.use)
    return heals and item.kind == "item" and "field" in item.phases


def _wardrobe(world: World) -> Wardrobe:
    abilities = world.campaign.abilities
    return {
        (unit.id, _slot(world, unit, abilities[stack.item])): abilities[stack.item]
        for unit in world.state.party.units
        for stack in unit.worn
    }


def _slot(world: World, unit: Unit, gear: Ability) -> str:
    """Gear that has no named slot displaces nothing."""
    return wearing.slots_of(world, unit).slot_for(gear) or gear.name


def _changes(world: World, wardrobe: Wardrobe) -> Iterator[Change]:
    """Puts the best of the packs' gear into the wardrobe, a piece at a time."""
    abilities = world.campaign.abilities
    stacks = (stack for unit in world.state.party.units for stack in unit.pack)
    spare = [abilities[stack.item] for stack in stacks for _ in range(min(int(stack.amount), 4))]
    while change := _best_change(world, wardrobe, spare):
        gear = spare.pop([each.name for each in spare].index(change.item))
        wardrobe[change.unit.id, _slot(world, change.unit, gear)] = gear
        yield change


def _best_change(world: World, wardrobe: Wardrobe, pieces: list[Ability]) -> Change | None:
    changes = []
    for gear in (piece for piece in pieces if piece.kind == "gear"):
        for unit in world.state.party.units:
            if not wearing.why_not(world, unit, gear.name):
                worn = wardrobe.get((unit.id, _slot(world, unit, gear)))
                gain = appraisal(world, gear) - (appraisal(world, worn) if worn else 0)
                changes.append(Change(gain, gear.name, unit))
    return max((each for each in changes if each.gain > 0), key=lambda each: each.gain, default=None)
