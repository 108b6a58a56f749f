"""Matches signals against the triggers of story scripts, units, gear and statuses."""

from collections.abc import Iterator

from crawler.content.decisions import SCRIPT
from crawler.content.effects import Relation, Trigger
from crawler.content.steps import Step
from crawler.content.thing_scripts import owner_of
from crawler.world.attributes import UnitScope, carried
from crawler.world.state import Frame, Signal, Unit
from crawler.world.world import World


def frames_for(world: World, signal: Signal) -> Iterator[Frame]:
    """Scripts first, by priority; then the units in play; then the floor's other actors."""
    yield from _scripts(world, signal)
    playing = {unit.id for unit in world.units_in_play()}
    for unit in listening_units(world, with_statuses=signal.event == "timer"):
        involved = unit.id in (signal.who, signal.by)
        # An actor outside the battle hears of the world and of itself, and nothing of other units.
        if involved or (unit.standing and (unit.id in playing or not signal.who)):
            yield from _effects(world, unit, signal)


def listening_units(world: World, *, with_statuses: bool) -> list[Unit]:
    """Outside a battle, an actor's statuses hear nothing but their timers."""
    in_play = world.units_in_play()
    playing = {unit.id for unit in in_play}
    bystanders = (
        actor.unit
        for actor in world.actors
        if actor.present and (world.kind(actor.unit).effects or (with_statuses and actor.unit.statuses))
    )
    return [*in_play, *(unit for unit in bystanders if unit.id not in playing)]


def timer_key(unit: Unit, source: str, number: int) -> str:
    """What tells one effect's timer from another's. A script's goes by its `script_key`."""
    return f"{unit.id}/{source}/{number}"


def _scripts(world: World, signal: Signal) -> Iterator[Frame]:
    state, leader = world.state, world.leader
    for rule in world.rules.rules_for(SCRIPT):
        trigger = rule.trigger
        if not isinstance(trigger, Trigger) or trigger.event != signal.event:
            continue
        key = world.campaign.script_key(state.floor, rule)
        if key in state.scripts_done or not _matches(world, trigger, signal, leader, "any", key):
            continue
        if any(each.frame.script == key for each in state.waiting):
            continue
        if rule.test(UnitScope(world, leader, leader, {}, signal).facts()):
            world.traces.fired[rule.id] += 1
            if rule.once:
                state.scripts_done.add(key)
            steps = [op for op in rule.then if isinstance(op, Step)]
            owner, party = world.plan.things.get(owner_of(key)), [unit.id for unit in state.party.units]
            yield Frame(steps, leader.id, party, owner.name if owner else rule.id, signal=signal, script=key)
            if rule.consume:
                return


def _effects(world: World, unit: Unit, signal: Signal) -> Iterator[Frame]:
    sources = list(carried(world, unit))
    if (
        signal.event == "item_depleted" and signal.who == unit.id
    ):  # It is spent by now, but has the last word.
        sources.append((signal.str1, world.campaign.abilities[signal.str1], 1.0))
    for source, passives, value in sources:
        for number, effect in enumerate(passives.effects):
            trigger = effect.trigger
            if trigger.event != signal.event:
                continue
            whose: Relation = "any" if trigger.by or not signal.who else "self"
            if _matches(world, trigger, signal, unit, whose, timer_key(unit, source, number)):
                scope = UnitScope(world, unit, unit, {"value": value}, signal)
                if world.rules.holds(effect.when, scope.facts()):
                    world.used[source] += 1
                    yield Frame(
                        [*effect.then], unit.id, [unit.id], source, signal=signal, values=scope.values
                    )


def _matches(
    world: World, trigger: Trigger, signal: Signal, listener: Unit, whose: Relation, key: str
) -> bool:
    if signal.event == "timer":
        return signal.fields["timer"] == key
    if not trigger.accepts(signal.fields, world.plan.qualified):
        return False
    return (
        trigger.covers(world.state.party.square, world.plan.regions)
        and _related(world, listener, signal.who, trigger.who or whose)
        and _related(world, listener, signal.by, trigger.by or "any")
    )


def _related(world: World, listener: Unit, other_id: str, relation: Relation) -> bool:
    if relation == "any":
        return True
    other = world.unit(other_id)
    if other is None or relation == "self":
        return other is listener
    return (other.team == listener.team) == (relation == "ally")
