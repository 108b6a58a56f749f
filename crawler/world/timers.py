"""What the time spent exploring brings: `timer` triggers, and the end of waits and of timed statuses."""

from collections.abc import Iterator

from crawler.content.effects import Trigger
from crawler.world.attributes import decide_and_keep
from crawler.world.command import ticks
from crawler.world.events import Cause, UnitEvent
from crawler.world.state import Signal, Unit, WorldState
from crawler.world.triggers import listening_units, timer_key
from crawler.world.units import keep_within_limits
from crawler.world.world import World

_IN_THE_FIELD = "Unit: Statuses In The Field"


def pass_time(world: World, for_ticks: int = 1) -> None:
    if world.floor.has_timers or world.state.timers:
        _run_timers(world, for_ticks)
    if world.state.waiting:
        _run_down_waits(world.state, for_ticks)
    for unit in world.state.party.units:
        if unit.statuses:
            _run_down_statuses(world, unit, for_ticks)
    for actor in world.awake:
        if actor.unit.statuses:
            _run_down_statuses(world, actor.unit, for_ticks)


def _run_down_waits(state: WorldState, for_ticks: int) -> None:
    for each in state.waiting:
        each.ticks_left -= for_ticks
    due = sorted((each for each in state.waiting if each.ticks_left <= 0), key=lambda each: each.ticks_left)
    state.frames += [each.frame for each in due]
    state.waiting = [each for each in state.waiting if each.ticks_left > 0]


def _run_timers(world: World, for_ticks: int) -> None:
    """One that is not running, such as another floor's, is forgotten, and so begins again."""
    state, running = world.state, {}
    for key, trigger in _timers(world):
        wanted = trigger.value is not False
        if trigger.covers(state.party.square, world.plan.regions) and (
            not trigger.flag or (trigger.flag in state.flags) == wanted
        ):
            rings, running[key] = divmod(state.timers.get(key, 0) + for_ticks, ticks(trigger.seconds or 0))
            world.signals += [Signal("timer", fields={"timer": key})] * rings
    state.timers = running


def _timers(world: World) -> Iterator[tuple[str, Trigger]]:
    for key, trigger, _ in world.floor.scripts.get("timer", ()):
        if key not in world.state.scripts_done:
            yield key, trigger
    if givers := world.passives.effects.get("timer"):
        for unit in listening_units(world, with_statuses=True):
            for (number, effect), _, source, _ in givers.carried_by(unit) if unit.standing else ():
                yield timer_key(unit, source, number), effect.trigger


def _run_down_statuses(world: World, unit: Unit, for_ticks: int) -> None:
    for name, status in list(unit.statuses.items()):
        if status.turns is None:
            continue
        rule = world.rules.recall(_IN_THE_FIELD, key := (unit.kind, unit.team, name)) or decide_and_keep(
            world,
            _IN_THE_FIELD,
            key,
            unit,
            {"actor": world.kind(unit).facts, "team": unit.team, "status": name},
        )
        if seconds := rule.number("fieldTurnSeconds"):
            turns, status.field_ticks = divmod(status.field_ticks + for_ticks, max(1, ticks(seconds)))
            status.turns -= turns
            if status.turns <= 0:
                del unit.statuses[name]
                keep_within_limits(world, unit)
                cause = Cause(_IN_THE_FIELD)
                world.emit(UnitEvent(unit.id, unit.name, "cleansed", detail=name, cause=cause))
