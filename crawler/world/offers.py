"""What a unit can do, to whom and at what price, in a battle or in the field; and doing it."""

from collections.abc import Iterator
from dataclasses import dataclass

from crawler.content import ops
from crawler.content.abilities import Ability
from crawler.content.actions import Action
from crawler.content.effects import Binding
from crawler.content.figures import plain
from crawler.content.steps import Step
from crawler.content.targets import TargetMode
from crawler.phrases import Phrase, marked, reworded, say
from crawler.rules.formulas import Slot
from crawler.world import inventory
from crawler.world.attributes import UnitScope, attribute, decide_and_keep, modified
from crawler.world.events import Cause, UnitEvent
from crawler.world.handlers import move_piece
from crawler.world.state import PLAYERS, Order, Signal, Stack, Unit, tidy
from crawler.world.step import resolve
from crawler.world.step_runner import queue
from crawler.world.targeting import Targeting, any_within_reach, targeting_of, within_reach
from crawler.world.targeting import cluster_of as cluster_of
from crawler.world.units import change_tracker
from crawler.world.world import World

_BINDING = "Battle: Action Binding"


@dataclass(slots=True)
class Offer:
    """An ability, a piece of activated gear, an item or a custom action, as one unit may use it now."""

    unit: Unit
    name: str
    binding: Binding
    steps: tuple[Step, ...]
    stack: Stack | None
    slot: Slot | None
    units_left: float | None  # None is endless.
    costs: dict[str, float]  # Heat is gained, and the rest are paid.
    modes: tuple[TargetMode, ...]
    targeting: Targeting
    refusal: str = ""

    @property
    def manual(self) -> bool:
        """Whether the player picks its targets."""
        given = self.targeting.decision.every("enableManualTargeting", ops.ManualTargeting)
        return any(op.team == self.unit.team for op in given)


def offers(world: World, unit: Unit) -> list[Offer]:
    """Those for this phase of play, refused ones included."""
    return list(each_offer(world, unit))


def each_offer(world: World, unit: Unit) -> Iterator[Offer]:
    abilities, phase = world.campaign.abilities, "battle" if world.state.battle else "field"
    weapons = [stack for stack in unit.worn if abilities[stack.item].is_weapon]
    found = {name for stack in weapons for name in abilities[stack.item].replaces}
    groups: tuple[tuple[Slot, str, list[Stack]], ...] = (
        ("worn", "gear", weapons),
        ("ready", "ability", unit.ready),
        ("worn", "gear", unit.worn),
        ("pack", "item", unit.pack),
    )
    for slot, kind, stacks in groups:
        for stack in stacks:
            ability = abilities[stack.item]
            if ability.use and ability.kind == kind and phase in ability.phases and stack.item not in found:
                found.add(stack.item)
                yield _offer(world, unit, stack.item, ability, ability.use, stack, slot)
    if any(unit is member for member in world.state.party.units):
        for name, action in world.rules.definitions("actions", Action).items():
            if phase in action.phases and name not in found:
                yield _offer(world, unit, name, action, action.steps, None, None)


def find_offer(world: World, order: Order) -> Offer | None:
    unit = world.unit(order.unit)
    return next((o for o in each_offer(world, unit) if o.name == order.offer), None) if unit else None


def mode_of(offer: Offer, order: Order) -> TargetMode:
    return next((mode for mode in offer.modes if mode.mode == order.mode), offer.modes[0])


def candidates(world: World, offer: Offer, mode: TargetMode) -> list[Unit]:
    """Who may be picked. While a protector stands, it alone can be."""
    return [offer.unit] if mode.mode == "self" else within_reach(world, offer.unit, offer.binding.side)


def struck(world: World, offer: Offer, mode: TargetMode, picks: list[str]) -> list[Unit]:
    pool = candidates(world, offer, mode)
    if mode.mode in ("self", "all"):
        return pool
    if mode.mode == "solo":
        return [unit for pick in picks for unit in pool if unit.id == pick]
    clusters = {cluster_of(world, unit) for unit in pool if unit.id in picks}
    return [unit for unit in pool if cluster_of(world, unit) in clusters]


def pending_depletion(mode: TargetMode, picks: list[str]) -> float:
    """The ability units that these picks would take, once confirmed."""
    return tidy(mode.cost * (1 if mode.mode in ("self", "all") else len(picks)))


def most_picks(offer: Offer, mode: TargetMode) -> int:
    for count in range(mode.most):
        if offer.targeting.too_many(mode, count + 1):
            return count
    return mode.most


def why_not(world: World, offer: Offer, order: Order) -> str:
    modes = [mode for mode in offer.modes if mode.mode == order.mode]
    if offer.refusal or not modes:
        return offer.refusal or marked("It cannot be aimed that way")
    mode = modes[0]
    if mode.mode in ("self", "all"):
        return offer.targeting.too_many(mode, 1) if candidates(world, offer, mode) else marked("No target")
    pool = {unit.id: unit for unit in candidates(world, offer, mode)}
    if not set(order.picks) <= pool.keys():
        return marked("That target is out of reach")
    different, choices = set(order.picks), len(pool)
    if mode.mode == "cluster":
        different = {cluster_of(world, pool[pick]) for pick in order.picks}
        choices = len({cluster_of(world, unit) for unit in pool.values()})
    least = mode.least if mode.least < choices else choices or 1
    if len(different) != len(order.picks) or len(different) < least:
        return marked("Pick more targets")
    if len(order.picks) > (most := most_picks(offer, mode)):
        return offer.targeting.too_many(mode, most + 1) or marked("Too many targets")
    return ""


def perform(world: World, order: Order, offer: Offer | None = None) -> str:
    """Pays and acts, or returns why not. `offer` saves finding the order's own again."""
    offer = offer or find_offer(world, order)
    refusal = why_not(world, offer, order) if offer else marked("Not now")
    if offer is None or refusal:
        return refusal
    unit, mode = offer.unit, mode_of(offer, order)
    targets = struck(world, offer, mode, order.picks)
    world.emit(UnitEvent(unit.id, unit.name, "acted", detail=offer.name))
    world.used[offer.name] += 1
    world.notes["targeting"] = {
        "expression": offer.binding.target,
        "modes": [each.mode for each in offer.modes],
        "available": [each.name for each in candidates(world, offer, mode)],
        "pendingDepletion": pending_depletion(mode, order.picks),
        "result": [each.name for each in targets],
    }
    queue(world, offer.steps, unit, targets, offer.name, played=True)
    _pay(world, offer, pending_depletion(mode, order.picks))
    world.signals.append(
        Signal("action_performed", unit.id, unit.id, offer.name, len(targets), {"action": offer.name})
    )
    resolve(world)
    return ""


def _pay(world: World, offer: Offer, units: float) -> None:
    unit, stack = offer.unit, offer.stack
    for name, amount in offer.costs.items():
        if name == "essence":
            inventory.gain_essence(world, -amount if unit.team == PLAYERS else 0)
        else:
            change = amount if name == "heat" else -amount
            change_tracker(world, unit, name, change, unit.id, Cause(offer.name, unit.name))
    if world.state.battle:
        unit.uses[offer.name] = unit.uses.get(offer.name, 0) + 1
    if stack is None or offer.slot is None:
        return
    stack.exhausted = (
        bool(world.state.battle) and isinstance(offer.binding, Ability) and offer.binding.exhaust
    )
    if offer.slot == "pack" and offer.name in world.campaign.kept_items:
        return
    if offer.units_left is not None and inventory.deplete(world, stack, units):
        move_piece(world, unit, offer.slot, stack, "gone" if offer.slot == "pack" else "spent")


def _offer(
    world: World,
    unit: Unit,
    name: str,
    binding: Binding,
    steps: tuple[Step, ...],
    stack: Stack | None,
    slot: Slot | None,
) -> Offer:
    scope, left = UnitScope(world, unit, unit, {}, None, False), None
    if stack and (slot == "pack" or (slot == "ready" and world.campaign.abilities[name].units)):
        left = stack.amount
    targeting, costs = targeting_of(world, unit, name, binding, left), {}
    for paid, cost in binding.cost.items():
        costs[paid] = modified(world, unit, f"{paid}Cost", cost(scope), binding.tags)
    offer = Offer(unit, name, binding, steps, stack, slot, left, costs, targeting.modes, targeting)
    if world.state.battle:
        key = (name, slot, left, unit.team, unit.kind, *unit.statuses)
        rule = world.rules.recall(_BINDING, key) or decide_and_keep(
            world, _BINDING, key, unit, {"ability": targeting.ability, "team": unit.team}, by_behaviours=True
        )
        costs.setdefault("actions", rule.number("actionCost"))
        offer.refusal = rule.text("forbid") if rule.on("forbid") else ""
    else:
        costs.pop("actions", None)
    offer.refusal = offer.refusal or _refusal(world, offer, scope)
    return offer


def shortage_of(attribute_name: str) -> Phrase:
    """An intent may save it, so it reads as the files spell the attribute until it is said."""
    return reworded(f"Not enough {attribute_name}", say("Not enough {name}", name=plain(attribute_name)))


def _refusal(world: World, offer: Offer, scope: UnitScope) -> str:
    unit, binding = offer.unit, offer.binding
    if not unit.standing:
        return marked("Down")
    if not modified(world, unit, "act", 1, (offer.name, *binding.tags)):
        return marked("Forbidden")
    if offer.stack and offer.stack.exhausted:
        return marked("Exhausted until next turn")
    if binding.limit is not None and unit.uses.get(offer.name, 0) >= binding.limit(scope):
        return marked("No more uses this turn")
    if binding.requires and not scope.holds(binding.requires):
        return marked("Its requirement is not met")
    for name, amount in offer.costs.items():
        if name == "heat" and attribute(world, unit, name) + amount > attribute(world, unit, "heatMax"):
            return marked("Too hot")
        if name != "heat" and attribute(world, unit, name) < amount + (name == "hp"):
            return marked("No actions left") if name == "actions" else shortage_of(name)
    if refusal := offer.targeting.refusal():
        return refusal
    if not offer.targeting.decision.on("resolveAvailableUnits"):
        return ""
    for mode in offer.modes:
        if mode.mode == "self" or any_within_reach(world, unit, binding.side):
            return ""
    return marked("No target")
