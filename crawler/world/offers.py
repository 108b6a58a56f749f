"""What a unit can do, to whom and at what price, in a battle or in the field; and doing it."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import partial

from crawler.content import ops
from crawler.content.abilities import Ability
from crawler.content.actions import Action
from crawler.content.effects import Binding
from crawler.content.steps import Step
from crawler.content.targets import TargetMode, parse_targets
from crawler.rules import Decision
from crawler.rules.formulas import Slot
from crawler.world import inventory
from crawler.world.attributes import Facts, UnitScope, attribute, decide_about, decide_and_keep, modified
from crawler.world.events import Cause, UnitEvent
from crawler.world.handlers import move_piece
from crawler.world.state import PLAYERS, Order, Signal, Stack, Unit, tidy
from crawler.world.step import resolve
from crawler.world.step_runner import queue
from crawler.world.units import change_tracker
from crawler.world.world import World

_USABLE: dict[Slot, tuple[str, ...]] = {"ready": ("ability",), "worn": ("gear",), "pack": ("item",)}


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
    targeting: Decision  # Before any pick.
    targeting_at: Callable[[float], Decision] | None  # Once this much depletion is pending, if that matters.
    refusal: str = ""

    @property
    def manual(self) -> bool:
        """Whether the player picks its targets."""
        given = self.targeting.every("enableManualTargeting", ops.ManualTargeting)
        return any(op.team == self.unit.team for op in given)


def offers(world: World, unit: Unit) -> list[Offer]:
    """Those for this phase of play, refused ones included."""
    return list(each_offer(world, unit))


def each_offer(world: World, unit: Unit) -> Iterator[Offer]:
    abilities, phase = world.campaign.abilities, "battle" if world.state.battle else "field"
    weapons = [stack for stack in unit.worn if abilities[stack.item].is_weapon]
    found = {name for stack in weapons for name in abilities[stack.item].replaces}
    groups: list[tuple[Slot, list[Stack]]] = [("worn", weapons), *((s, unit.slot(s)) for s in _USABLE)]
    for slot, stacks in groups:
        kinds = _USABLE[slot]
        for stack in stacks:
            ability = abilities[stack.item]
            if ability.use and ability.kind in kinds and phase in ability.phases and stack.item not in found:
                found.add(stack.item)
                yield _offer(world, unit, stack.item, ability, ability.use, stack, slot)
    if any(unit is member for member in world.state.party.units):
        for name, action in world.rules.definitions("actions", Action).items():
            if phase in action.phases and name not in found:
                yield _offer(world, unit, name, action, action.steps, None, None)


def find_offer(world: World, order: Order) -> Offer | None:
    unit = world.unit(order.unit)
    return next((o for o in each_offer(world, unit) if o.name == order.offer), None) if unit else None


def candidates(world: World, offer: Offer, mode: TargetMode) -> list[Unit]:
    """Who may be picked. While a protector stands, it alone can be."""
    return [offer.unit] if mode.mode == "self" else _within_reach(world, offer.unit, offer.binding.side)


def _within_reach(world: World, unit: Unit, side: str) -> list[Unit]:
    team, allied = unit.team, side != "foes"
    if side == "fallen":  # A summoned unit that falls is gone.
        summoned = {other.id for other in world.state.battle.summoned} if world.state.battle else ()
        fallen = (other for other in world.units_in_play() if other.team == team and other.hp <= 0)
        return [other for other in fallen if other.id not in summoned]
    pool = []
    for other in world.units_in_play():
        if (other.team == team) == allied and other.standing:
            pool.append(other)
    if allied or len(pool) < 2:
        return pool
    behaviour, protectors = decide_about(world, "Battle: Protection", unit).text("protectedBy"), []
    for other in pool:
        if behaviour in other.statuses or behaviour in world.campaign.kinds[other.kind].flags:
            protectors.append(other)
    return protectors or pool


def cluster_of(world: World, unit: Unit) -> str:
    """The party is one cluster; the opposition has one for each kind of actor."""
    return PLAYERS if unit.team == PLAYERS else unit.name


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
        if _too_many(offer, mode, count + 1):
            return count
    return mode.most


def _too_many(offer: Offer, mode: TargetMode, picks: int) -> str:
    rule = offer.targeting_at(tidy(mode.cost * picks)) if offer.targeting_at else offer.targeting
    if rule.on("forbid"):
        return rule.text("forbid")
    short = offer.units_left is not None and tidy(mode.cost * picks) > offer.units_left
    return "Not enough left" if short and rule.on("respectPendingDepletion") else ""


def why_not(world: World, offer: Offer, order: Order) -> str:
    mode = next((mode for mode in offer.modes if mode.mode == order.mode), None)
    if offer.refusal or mode is None:
        return offer.refusal or "It cannot be aimed that way"
    pool = {unit.id: unit for unit in candidates(world, offer, mode)}
    if mode.mode in ("self", "all"):
        return "No target" if not pool else _too_many(offer, mode, 1)
    if not set(order.picks) <= pool.keys():
        return "That target is out of reach"
    different, choices = set(order.picks), len(pool)
    if mode.mode == "cluster":
        different = {cluster_of(world, pool[pick]) for pick in order.picks}
        choices = len({cluster_of(world, unit) for unit in pool.values()})
    least = max(1, min(mode.least, choices))
    if len(different) != len(order.picks) or len(different) < least:
        return "Pick more targets"
    if len(order.picks) > (most := most_picks(offer, mode)):
        return _too_many(offer, mode, most + 1) or "Too many targets"
    return ""


def perform(world: World, order: Order, offer: Offer | None = None) -> str:
    """Pays and acts, or returns why not. `offer` saves finding the order's own again."""
    offer = offer or find_offer(world, order)
    refusal = why_not(world, offer, order) if offer else "Not now"
    if offer is None or refusal:
        return refusal
    unit, mode = offer.unit, next(mode for mode in offer.modes if mode.mode == order.mode)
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
    battle, scope = world.state.battle, UnitScope(world, unit, unit, {}, None, False)
    ability = binding if type(binding) is Ability else None
    counted = stack and ability and (slot == "pack" or (slot == "ready" and ability.units))
    left, target, tags = stack.amount if stack and counted else None, binding.target, binding.tags
    facts: dict[str, object] = {
        "name": name,
        "kind": ability.kind if ability else "action",
        "tags": tags,
        "target": target or "self",
        "hasTargetExpression": bool(target),
        "units": left,
    }
    phase = battle.phases[0] if battle and battle.phases else ""
    key, targeting_at = (name, slot, left, phase, unit.team), None
    targeting = world.rules.recall("Battle: Target Resolution", key)
    if targeting is None:
        decide = partial(_targeting, world, unit, binding, facts, phase, key)
        targeting = decide(0.0)
        if "pendingDepletion" in targeting.context:  # It is there only if a rule has read it.
            targeting_at = decide
    reads = target and targeting.find("parseTargetExpression", ops.From)
    modes = parse_targets(target if not target or (reads and reads.source == "ability.target") else "solo")
    costs = {}
    for paid, cost in binding.cost.items():
        costs[paid] = modified(world, unit, f"{paid}Cost", cost(scope), tags)
    offer = Offer(unit, name, binding, steps, stack, slot, left, costs, modes, targeting, targeting_at)
    if battle:
        context = Facts(world, unit, {"ability": facts, "team": unit.team})
        rule = world.rules.decide("Battle: Action Binding", context)
        costs.setdefault("actions", rule.number("actionCost"))
        offer.refusal = rule.text("forbid") if rule.on("forbid") else ""
    else:
        costs.pop("actions", None)
    offer.refusal = offer.refusal or _refusal(world, offer, scope)
    return offer


def _targeting(
    world: World,
    unit: Unit,
    binding: Binding,
    ability: dict[str, object],
    phase: str,
    key: Hashable,
    pending: float,
) -> Decision:
    known = {"mode": "Battle Mode", "phase": phase, "ability": ability, "team": unit.team}

    def available() -> list[Unit]:
        return _within_reach(world, unit, binding.side) if binding.target else [unit]

    on_demand: dict[str, Callable[[], object]] = {
        "actor": lambda: world.kind(unit).facts,
        "availableUnits": lambda: len(available()),
        "availableClusters": lambda: len({cluster_of(world, each) for each in available()}),
        "pendingDepletion": lambda: pending,
    }
    return decide_and_keep(world, "Battle: Target Resolution", key, unit, known, on_demand)


def _refusal(world: World, offer: Offer, scope: UnitScope) -> str:
    unit, binding = offer.unit, offer.binding
    if not unit.standing:
        return "Down"
    if not modified(world, unit, "act", 1, (offer.name, *binding.tags)):
        return "Forbidden"
    if offer.stack and offer.stack.exhausted:
        return "Exhausted until next turn"
    if binding.limit is not None and unit.uses.get(offer.name, 0) >= binding.limit(scope):
        return "No more uses this turn"
    if not scope.holds(binding.requires):
        return "Its requirement is not met"
    for name, amount in offer.costs.items():
        if name == "heat" and attribute(world, unit, name) + amount > attribute(world, unit, "heatMax"):
            return "Too hot"
        if name != "heat" and attribute(world, unit, name) < amount + (name == "hp"):
            return "No actions left" if name == "actions" else f"Not enough {name}"
    refusals = [_too_many(offer, mode, 1) for mode in offer.modes]
    if all(refusals):
        return refusals[0]
    if not offer.targeting.on("resolveAvailableUnits"):
        return ""
    for mode in offer.modes:
        if candidates(world, offer, mode):
            return ""
    return "No target"
