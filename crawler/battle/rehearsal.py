"""Trying out a foe's next turn: what each order would cost it, and make possible or impossible."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from crawler.content import steps
from crawler.content.abilities import Ability
from crawler.content.attribute_names import TRACKERS
from crawler.content.effects import StatusKind
from crawler.rules import Op
from crawler.world import inventory
from crawler.world.attributes import UnitScope, attribute, carried, modified
from crawler.world.forecast import each_likely
from crawler.world.offers import Offer, mode_of, pending_depletion, struck
from crawler.world.state import OPPOSITION, Order, StatusOn, Unit, tidy
from crawler.world.world import World

_CHANGING = (steps.Status, steps.Cleanse, steps.Adjust, steps.Roll)


@contextmanager
def rehearsing(world: World, foe: Unit) -> Iterator[None]:
    """Within this the foe is as its next turn will find it, or its present one does. Then all is put back."""
    battle, units = world.state.battle, world.units_in_play()
    assert battle is not None
    kept, statuses = dict(vars(foe)), [unit.statuses for unit in units]
    try:
        ahead = battle.phases[0] != OPPOSITION or battle.stage == "begin"
        passes = ahead and battle.stage != "begin"  # A phase will end first, and statuses with it.
        for unit in units:
            unit.statuses = {
                name: status
                for name, status in unit.statuses.items()
                if not passes or status.turns is None or status.turns > 1
            }
        foe.trackers, foe.counters, foe.uses = dict(foe.trackers), dict(foe.counters), dict(foe.uses)
        foe.ready, foe.worn, foe.pack = (
            [replace(stack, exhausted=stack.exhausted and not ahead) for stack in stacks]
            for stacks in (foe.ready, foe.worn, foe.pack)
        )
        if ahead:
            _start_turn(world, foe)
        yield
    finally:
        vars(foe).update(kept)
        for unit, own in zip(units, statuses, strict=True):
            unit.statuses = own


def rehearse(world: World, offer: Offer, order: Order) -> None:
    """Only while `rehearsing`. The foe pays, and statuses come and go. Nobody is hurt or healed."""
    foe, stack, mode = offer.unit, offer.stack, mode_of(offer, order)
    targets = struck(world, offer, mode, order.picks)
    for name, amount in offer.costs.items():
        if name in TRACKERS:
            foe.trackers[name] = tidy(foe.trackers.get(name, 0.0) + (amount if name == "heat" else -amount))
    foe.uses[offer.name] = foe.uses.get(offer.name, 0) + 1
    if stack and offer.slot:
        stack.exhausted = isinstance(offer.binding, Ability) and offer.binding.exhaust
        if offer.units_left is not None and inventory.deplete(
            world, stack, pending_depletion(mode, order.picks)
        ):
            inventory.remove(foe.slot(offer.slot), stack)
    _apply(world, foe, offer.steps, targets)


def _start_turn(world: World, foe: Unit) -> None:
    foe.trackers["actions"], foe.uses = attribute(world, foe, "actionsMax"), {}
    with world.rolling(False):
        _apply(world, foe, world.decide("Battle: Turn Start", foe, team=foe.team).ops, [foe])
        for _, passives, _ in list(carried(world, foe)):
            for effect in passives.effects:
                trigger = effect.trigger
                if (
                    trigger.event == "turn_started"
                    and trigger.who in (None, "self")
                    and world.rules.holds(effect.when, UnitScope(world, foe, foe, rolls=False).facts())
                ):
                    _apply(world, foe, effect.then, [foe])


def _apply(world: World, foe: Unit, ops: Iterable[Op], targets: list[Unit]) -> None:
    todo = [op for op in ops if isinstance(op, _CHANGING)]
    with world.rolling(False):
        for likely in each_likely(world, foe, todo, targets):
            unit, step = likely.unit, likely.step
            if isinstance(step, steps.Status) and modified(world, unit, "status", 1, [step.name]):
                before = unit.statuses[step.name].value if step.name in unit.statuses else 0.0
                value = step.value(UnitScope(world, foe, unit, rolls=False))
                unit.statuses[step.name] = StatusOn(before + value, None)
            elif isinstance(step, steps.Cleanse):
                kinds = world.rules.definitions("statuses", StatusKind)
                for name in list(unit.statuses):
                    if name == step.name or (not step.name and name in kinds and kinds[name].harmful):
                        del unit.statuses[name]
            elif isinstance(step, steps.Adjust) and unit is foe and step.attribute != "essence":
                held = foe.trackers if step.attribute in TRACKERS else foe.counters
                held[step.attribute] = tidy(held.get(step.attribute, 0.0) + likely.amount)
