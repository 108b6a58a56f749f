"""How the bots of `crawler sim` trade, wear and use items, with no panels."""

import math

from crawler.battle.bots import best_use
from crawler.content.dressing import may_wear
from crawler.harness import shopping
from crawler.world import offers, trade
from crawler.world.state import Unit
from crawler.world.world import World


def buy_or_sell(world: World, host: Unit | None, buying: bool, item: str, amount: float = 1) -> None:
    """A bot that cannot afford something, or has used it up, goes without."""
    givers = [host] if buying else world.state.party.units
    for _ in range(math.ceil(amount)):
        held = ((unit, stack) for unit in givers if unit for stack in unit.pack if stack.item == item)
        if host and (found := next(held, None)):
            trade.carry_out(world, trade.quote(world, host, *found))


def outfit(world: World, host: Unit | None) -> None:
    while host and (item := shopping.next_purchase(world, host)):
        buy_or_sell(world, host, True, item)
    while change := shopping.next_change_of_gear(world):
        handle(world, "equip", change.item, change.unit.name)


def likeliest_wearer(world: World, holder: Unit, item: str) -> Unit:
    """The holder, unless it is only for others."""
    gear, units = world.campaign.abilities[item], (holder, *world.state.party.units)
    return next((unit for unit in units if may_wear(world.kind(unit), gear)), holder)


def handle(world: World, verb: str, item: str, name: str = "") -> None:
    units = world.state.party.units
    holders = [unit for unit in units if any(stack.item == item for stack in unit.pack)]
    if verb == "equip" and not name and holders and world.campaign.abilities[item].wearers:
        name = likeliest_wearer(world, holders[0], item).name
    if verb != "apply" and (wearer := next((unit for unit in units if unit.name == name), None)):
        held = ((unit, stack) for unit in (wearer, *units) for stack in unit.pack if stack.item == item)
        if verb == "equip" and (found := next(held, None)):
            trade.equip(world, wearer, found[1], found[0])
            return
        units = [wearer]
    for unit, stack in [
        (u, s) for u in units for s in (u.worn if verb == "unequip" else u.pack) if s.item == item
    ]:
        if verb == "unequip":
            trade.unequip(world, unit, stack)
        elif verb == "equip" and trade.equip(world, unit, stack):
            continue
        elif verb == "apply":
            offer = next((each for each in offers.offers(world, unit) if each.name == item), None)
            if offer and (order := best_use(world, offer)[1]):
                offers.perform(world, order)
        return
