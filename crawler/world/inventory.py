"""The one engine for amounts: keys, charges, pickups, chests and shops all go through here."""

import math
from collections.abc import Iterable

from crawler.content import ops
from crawler.content.campaign import Campaign
from crawler.fixtures.machine import PayLock
from crawler.fixtures.thing import Placed
from crawler.phrases import marked, numeral, say_money
from crawler.rules import Decision
from crawler.world.events import Gained
from crawler.world.state import Signal, Stack, Unit, tidy
from crawler.world.world import World

ESSENCE = "Essence"


def held(world: World, item: str) -> float:
    stacks = (stack for unit in world.state.party.units for stack in unit.stacks())
    return tidy(sum(stack.amount for stack in stacks if stack.item == item))


def shown_count(world: World, amount: float) -> str:
    method = _amounts(world).setting("displayCountAs", ops.DisplayCount).method
    counts = {"ceil": math.ceil(amount), "floor": math.floor(amount), "round": round(amount), "exact": amount}
    return numeral(counts[method], ".10g")


def shown_price(world: World, essence: float) -> str:
    amount = round(essence, 2) + 0.0
    return say_money(amount, numeral(amount, ".15g"), world.campaign.file.money)


def takes_room(campaign: Campaign, item: str) -> bool:
    """Keys and quest items do not, so a full pack can never strand the party."""
    return item not in campaign.kept_items and campaign.abilities[item].kind != "key"


def why_kept(campaign: Campaign, item: str) -> str:
    """Why the party may not part with an item, if it may not."""
    return (
        marked("A lock needs this")
        if item in campaign.keys
        else marked("A quest needs this") * (item in campaign.kept_items)
    )


def free_slots(world: World, unit: Unit) -> int:
    in_party = any(unit is member for member in world.state.party.units)
    slots = world.decide("Inventory: Capacity", unit).number("packSlots" if in_party else "holderSlots")
    return int(slots) - sum(takes_room(world.campaign, stack.item) for stack in unit.pack)


def place_for(
    world: World, holders: Iterable[Unit], item: str, *, matching: bool = True, empty: bool = True
) -> tuple[Unit, Stack | None] | None:
    """A slot that holds the item already, or else (with None for the slot) a pack that has an empty one."""
    holders = list(holders)
    if matching:
        for unit in holders:
            if stack := next((stack for stack in unit.pack if stack.item == item), None):
                return unit, stack
    roomy = (unit for unit in holders if not takes_room(world.campaign, item) or free_slots(world, unit) > 0)
    return next(((unit, None) for unit in roomy if empty), None)


def stow(place: tuple[Unit, Stack | None], item: str, amount: float) -> None:
    unit, stack = place
    if stack is None:
        unit.pack.append(Stack(item, tidy(amount)))
    else:
        stack.amount = tidy(stack.amount + amount)


def place_of_gift(world: World, item: str) -> tuple[Unit, Stack | None]:
    """With every pack full the leader carries it all the same: a gift is never lost."""
    return place_for(world, world.state.party.units, item) or (world.leader, None)


def give(world: World, item: str, amount: float) -> None:
    place = place_of_gift(world, item)
    stow(place, item, amount)
    world.emit(Gained(item, amount))
    note_moved(world, place[0], item, "pack", amount)


def gain_essence(world: World, amount: float) -> None:
    party = world.state.party
    amount = max(amount, -party.essence)
    if amount:
        party.essence = tidy(party.essence + amount)
        world.emit(Gained(ESSENCE, amount, is_first=amount > 0 and not world.state.has_gained_essence))
        world.state.has_gained_essence |= amount > 0


def note_moved(world: World, unit: Unit, item: str, into: str, amount: float) -> None:
    world.signals.append(Signal("item_moved", unit.id, unit.id, item, amount, {"item": item, "into": into}))


def stored(amounts: Decision, amount: float) -> float:
    whole = amounts.setting("storeAmountAs", ops.StoreAmount).type == "integer"
    return float(math.ceil(amount)) if whole else amount


def deplete(world: World, stack: Stack, amount: float) -> bool:
    """Takes from a slot, and says whether it now counts as empty."""
    stack.amount = tidy(max(0.0, stack.amount - stored(_amounts(world), amount)))
    return stack.amount <= _amounts(world).number("purgeWhenAmountLessOrEqual")


def remove(stacks: list[Stack], stack: Stack) -> None:
    stacks[:] = [other for other in stacks if other is not stack]


def take_from_party(world: World, item: str, amount: float, *, purge: bool = True) -> None:
    world.emit(Gained(item, -amount))
    for stacks in (stacks for unit in world.state.party.units for stacks in (unit.pack, unit.worn)):
        for stack in [stack for stack in stacks if stack.item == item and amount > 0]:
            share = min(amount, stack.amount)
            amount = tidy(amount - share)
            if deplete(world, stack, share) and purge:
                remove(stacks, stack)


def put_in(world: World, item: str) -> None:
    """One piece goes to a socket or a floor plate."""
    holder = next(unit for unit in world.state.party.units if any(s.item == item for s in unit.stacks()))
    take_from_party(world, item, 1.0)
    note_moved(world, holder, item, "gone", 1.0)


def purge_empty(world: World, decision: Decision, *others: Unit) -> list[str]:
    """Applies a decision's `purgeZeroUnitSlots`, and names the slots that went."""
    purge = decision.find("purgeZeroUnitSlots", ops.Purge)
    gone = []
    for unit in (*world.state.party.units, *(others if purge.scope == "all-actors" else ())) if purge else ():
        gone += [f"{unit.name}: {stack.item}" for stack in unit.pack if stack.amount <= 0]
        unit.pack[:] = [stack for stack in unit.pack if stack.amount > 0]
    return gone


def lock_terms(lock: PayLock, terms: Decision, amounts: Decision) -> tuple[float, float]:
    """How much of its key a lock wants to see, and how much it then takes, which may be all there is."""
    wanted = stored(amounts, lock.amount if terms.on("useFloatAmount") else math.ceil(lock.amount))
    depletion = terms.find("depleteMatchingSlot", ops.Deplete)
    if depletion is None:
        return wanted, 0.0
    return wanted, math.inf if depletion.amount_from == "slot.amount" else wanted


def can_pay(world: World, placed: Placed, lock: PayLock) -> bool:
    return held(world, lock.item) >= lock_terms(lock, _terms(world, placed), _amounts(world))[0]


def pay_lock(world: World, placed: Placed, lock: PayLock) -> None:
    taken = lock_terms(lock, _terms(world, placed), _amounts(world))[1]
    if taken := held(world, lock.item) if math.isinf(taken) else taken:
        take_from_party(world, lock.item, taken, purge=False)
    purge_empty(world, _terms(world, placed))


def _terms(world: World, placed: Placed) -> Decision:
    return world.decide(
        "Inventory: Keys And Locks Float Depletion", interaction="lock", thing=world.facts(placed)
    )


def _amounts(world: World) -> Decision:
    return world.decide("Inventory: Float Amount Preservation", slot={"hasAmount": True})
