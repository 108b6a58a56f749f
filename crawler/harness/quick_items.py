"""How the bots of `crawler sim` trade, wear and use items, with no panels."""

import math

from crawler.battle.bots import best_use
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


def handle(world: World, verb: str, item: str, name: str = "") -> None:
    units = world.state.party.units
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
