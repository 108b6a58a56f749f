"""Moving goods: between the party and a shop or chest, between units, and on and off the body."""

import math
from typing import Literal

from crawler.phrases import as_written, marked, phrase
from crawler.records import dataclass
from crawler.rules import Decision
from crawler.world import inventory, wearing
from crawler.world.attributes import appraisal, modified
from crawler.world.events import Gained
from crawler.world.state import Stack, Unit, tidy
from crawler.world.step import resolve
from crawler.world.units import keep_within_limits, learn
from crawler.world.world import World

Direction = Literal["actor-to-player", "player-to-actor"]


@dataclass(frozen=True)
class Deal:
    """What a transfer would come to. Nothing moves until it is given to `carry_out`."""

    host: Unit
    giver: Unit
    stack: Stack
    amount: float
    price: float
    direction: Direction
    refusal: str
    place: tuple[Unit, Stack | None] | None


def is_free(world: World, host: Unit) -> bool:
    """A free host shows no prices, and offers Take All."""
    return _ask(world, "Shop: Purge Free Transfer", host).on("hostFreeShop")


def quote(world: World, host: Unit, giver: Unit, stack: Stack, amount: float = 1.0) -> Deal:
    """`giver` is the host or a unit of the party, and `stack` is in its pack."""
    buying, party = giver is host, world.state.party
    direction: Direction = "actor-to-player" if buying else "player-to-actor"
    rule = _ask(world, "Shop: Trade Bidirectional Transfer", host, stack.item)
    amount = tidy(min(amount, stack.amount))
    if not rule.on("preserveFloatAmounts"):
        amount = float(math.floor(amount))
    price = tidy(_unit_price(world, host, stack.item, buying) * amount)
    matching, empty = rule.on("useSlotMatchingReserve"), rule.on("allowEmptySlotFallback")
    place = inventory.place_for(
        world, party.units if buying else [host], stack.item, matching=matching, empty=empty
    )
    refusals = {
        marked("Not for sale") if buying else marked("Takes nothing"): direction
        not in rule.names("allowDirection"),
        inventory.why_kept(world.campaign, stack.item): not buying
        and stack.item in world.campaign.kept_items,
        marked("Nothing to move"): amount <= 0,
        marked("No room"): place is None,
        _too_poor(world) if buying else marked("Cannot pay that much"): price
        > (party if buying else host).essence,
    }
    refusal = next((reason for reason, applies in refusals.items() if applies), "")
    return Deal(host, giver, stack, amount, price, direction, refusal, place)


def _too_poor(world: World) -> str:
    money = world.campaign.file.money
    return phrase("Not enough {name}", name=money.many if money else phrase("money"))


def carry_out(world: World, deal: Deal) -> bool:
    if deal.refusal or deal.place is None:
        return False
    party, host, item = world.state.party, deal.host, deal.stack.item
    gained = 1 if deal.direction == "actor-to-player" else -1
    deal.stack.amount = tidy(deal.stack.amount - deal.amount)
    inventory.stow(deal.place, item, deal.amount)
    party.essence, host.essence = (
        tidy(party.essence - gained * deal.price),
        tidy(host.essence + gained * deal.price),
    )
    rules = ("Shop: Trade Bidirectional Transfer", "Shop: Purge Free Transfer")
    purged = [
        slot for name in rules for slot in inventory.purge_empty(world, _ask(world, name, host, item), host)
    ]
    world.notes["transfer"] = {
        "direction": deal.direction,
        "from": f"{deal.giver.name}: {item}",
        "to": f"{deal.place[0].name}: {'matching' if deal.place[1] else 'empty'} slot",
        "amount": deal.amount,
        "left": deal.stack.amount,
        "price": as_written(inventory.shown_price(world, deal.price)),
        "purged": purged,
    }
    world.emit(Gained(item, gained * deal.amount, traded=True))
    holder, into = (deal.place[0], "pack") if gained > 0 else (deal.giver, "gone")
    inventory.note_moved(world, holder, item, into, deal.amount)
    resolve(world)
    return True


def hand_over(world: World, giver: Unit, stack: Stack, taker: Unit) -> str:
    """A whole slot, from one unit's pack to another's. Like the rest below, it returns why not, if not."""
    place = inventory.place_for(world, [taker], stack.item)
    if place is None or giver is taker:
        return marked("No room")
    inventory.remove(giver.pack, stack)
    inventory.stow(place, stack.item, stack.amount)
    return _moved(world, taker, stack.item, "pack")


def why_not_equip(world: World, unit: Unit, stack: Stack) -> str:
    if stack.amount < 1:
        return marked("Cannot be worn")
    if world.campaign.abilities[stack.item].kind == "ability":
        return marked("Already has one") if any(other.item == stack.item for other in unit.ready) else ""
    return wearing.why_not(world, unit, stack.item)


def equip(world: World, unit: Unit, stack: Stack, holder: Unit | None = None) -> str:
    """Puts on one piece of gear, or learns an ability, from the unit's own pack or else the holder's.

    What was in the gear's slot takes its place in that pack.
    """
    if refusal := why_not_equip(world, unit, stack):
        return refusal
    holder, item = holder or unit, stack.item
    stack.amount = tidy(stack.amount - 1)
    if stack.amount <= 0:
        inventory.remove(holder.pack, stack)
    if is_ability := world.campaign.abilities[item].kind == "ability":
        learn(world, unit, item)
    else:
        for old in wearing.displaced_by(world, unit, item):
            inventory.note_moved(world, wearing.take_off(world, unit, old, holder), old.item, "pack", 1)
        if slot := wearing.slots_of(world, unit).slot_for(world.campaign.abilities[item]):
            for spent in unit.spent:  # A piece that is worn out for now must not come back to this slot.
                if spent.came_from == "worn" and world.campaign.abilities[spent.item].slot == slot:
                    spent.came_from = "pack"
        unit.worn.append(Stack(item, 1.0))
    keep_within_limits(world, unit)
    return _moved(world, unit, item, "ready" if is_ability else "worn")


def unequip(world: World, unit: Unit, stack: Stack) -> str:
    place = inventory.place_for(world, [unit], stack.item)
    if place is None:
        return marked("No room")
    inventory.remove(unit.worn, stack)
    inventory.stow(place, stack.item, stack.amount)
    keep_within_limits(world, unit)
    return _moved(world, unit, stack.item, "pack")


def discard(world: World, unit: Unit, stack: Stack) -> str:
    if refusal := inventory.why_kept(world.campaign, stack.item):
        return refusal
    inventory.remove(unit.pack, stack)
    world.emit(Gained(stack.item, -stack.amount))
    return _moved(world, unit, stack.item, "gone")


def _moved(world: World, unit: Unit, item: str, into: str) -> str:
    inventory.note_moved(world, unit, item, into, 1)
    resolve(world)
    return ""


def _unit_price(world: World, host: Unit, item: str, buying: bool) -> float:
    fixed = _ask(world, "Shop: Purge Free Transfer", host, item)
    if fixed.on("setEssenceCost"):
        return fixed.number("setEssenceCost")
    ability = world.campaign.abilities[item]
    price = appraisal(world, ability) * _ask(world, "Shop: Prices", host, item).number(
        "buyRate" if buying else "sellRate"
    )
    return modified(world, world.leader, "price", price, ability.tags) if buying else price


def _ask(world: World, decision: str, host: Unit, item: str = "") -> Decision:
    ability = world.campaign.abilities.get(item)
    facts = ability and ability.facts
    return world.decide(decision, actor=world.kind(host).facts, panel="Shop", ability=facts)
