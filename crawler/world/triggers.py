"""Matches signals against the triggers of story scripts, units, gear and statuses."""

from collections.abc import Iterator

from crawler.content.effects import Effect, Relation, Trigger
from crawler.content.steps import Step
from crawler.content.thing_scripts import owner_of
from crawler.world.attributes import UnitScope
from crawler.world.state import Frame, Signal, Unit
from crawler.world.world import World


def frames_for(world: World, signal: Signal) -> Iterator[Frame]:
    """Scripts first, by priority; then the units in play; then the floor's other actors."""
    if signal.event in world.floor.scripts:
        yield from _scripts(world, signal)
    givers = world.passives.effects.get(signal.event)
    if givers is None:
        return
    in_play = world.units_in_play()
    listeners = in_play + _bystanders(world, in_play, with_statuses=signal.event == "timer")
    for rank, unit in enumerate(listeners):
        effects = givers.carried_by(unit)
        if signal.event == "item_depleted" and signal.who == unit.id:
            # It is spent by now, but has the last word.
            effects += [(each, unit, signal.str1, 1.0) for each in givers.items.get(signal.str1, ())]
        # An actor outside the battle hears of the world and of itself, and nothing of other units.
        if effects and (
            unit.id in (signal.who, signal.by) or (unit.standing and (rank < len(in_play) or not signal.who))
        ):
            yield from _effects(world, effects, signal)


def listening_units(world: World, *, with_statuses: bool) -> list[Unit]:
    """Outside a battle, an actor's statuses hear nothing but their timers."""
    in_play = world.units_in_play()
    return in_play + _bystanders(world, in_play, with_statuses=with_statuses)


def _bystanders(world: World, in_play: list[Unit], *, with_statuses: bool) -> list[Unit]:
    kinds, playing = world.passives.kinds_with_effects, {unit.id for unit in in_play}
    return [
        actor.unit
        for actor in world.actors
        if (actor.unit.kind in kinds or (with_statuses and actor.unit.statuses))
        and actor.present
        and actor.unit.id not in playing
    ]


def timer_key(unit: Unit, source: str, number: int) -> str:
    """What tells one effect's timer from another's. A script's goes by its `script_key`."""
    return f"{unit.id}/{source}/{number}"


def _scripts(world: World, signal: Signal) -> Iterator[Frame]:
    state, leader = world.state, world.leader
    x, y = state.party.square
    for key, trigger, rule in world.floor.scripts[signal.event]:
        west, north, east, south = trigger.bounds
        if not (west <= x <= east and north <= y <= south):  # Most of those for a square are for another.
            continue
        if key in state.scripts_done or not _matches(world, trigger, signal, leader, "any", key):
            continue
        if any(each.frame.script == key for each in state.waiting):
            continue
        if rule.test(UnitScope(world, leader, leader, {}, signal).facts()):
            world.traces.count(rule)
            if rule.once:
                state.scripts_done.add(key)
            steps = [op for op in rule.then if isinstance(op, Step)]
            owner, party = world.plan.things.get(owner_of(key)), [unit.id for unit in state.party.units]
            yield Frame(steps, leader.id, party, owner.name if owner else rule.id, signal=signal, script=key)
            if rule.consume:
                return


def _effects(
    world: World, effects: list[tuple[tuple[int, Effect], Unit, str, float]], signal: Signal
) -> Iterator[Frame]:
    for (number, effect), unit, source, value in effects:
        trigger = effect.trigger
        whose: Relation = "any" if trigger.by or not signal.who else "self"
        if _matches(world, trigger, signal, unit, whose, timer_key(unit, source, number)):
            scope = UnitScope(world, unit, unit, {"value": value}, signal)
            if scope.holds(effect.when):
                world.used[source] += 1
                yield Frame([*effect.then], unit.id, [unit.id], source, signal=signal, values=scope.values)


def _matches(
    world: World, trigger: Trigger, signal: Signal, listener: Unit, whose: Relation, key: str
) -> bool:
    if signal.event == "timer":
        return signal.fields["timer"] == key
    return (
        _related(world, listener, signal.who, trigger.who or whose)
        and _related(world, listener, signal.by, trigger.by or "any")
        and (not trigger.is_bounded or trigger.covers(world.state.party.square, world.plan.regions))
        and trigger.accepts(signal.fields, world.plan.qualified)
    )


def _related(world: World, listener: Unit, other_id: str, relation: Relation) -> bool:
    if relation == "any":
        return True
    other = world.unit(other_id)
    if other is None or relation == "self":
        return other is listener
    return (other.team == listener.team) == (relation == "ally")
