"""Traps and closing doors, as monsters meet them."""

from math import floor

from crawler.content.steps import Step
from crawler.fixtures.machine import Strike
from crawler.fixtures.thing import Placed
from crawler.grid import SQUARE
from crawler.rules import Decision
from crawler.world import field_hits, shapes
from crawler.world.command import ticks
from crawler.world.events import HitBy, ThingEvent
from crawler.world.state import ActorState
from crawler.world.world import World

_CAUGHT_WITHIN = 0.5  # Metres between a body and a closing door.


def strike_actors(world: World) -> None:
    state, columns = world.state, world.floor.trap_columns
    swings = state.swings
    for actor in world.awake:
        if not (swings or actor.on_disarmed or (columns and floor(actor.x / SQUARE) in columns)):
            continue  # Most are ruled out by so little.
        if (placed := world.floor.hazards.get(square := actor.square)) is None:
            actor.on_disarmed = actor.on_disarmed if square in world.plan.on else ""
            continue
        is_swinging = placed.id in swings and placed.waits
        if (is_swinging or "touch" in world.machine(placed).causes) and (
            state.tick >= actor.next_hazard and field_hits.can_be_hit(world, actor)
        ):
            (_meet_door if is_swinging else _meet_trap)(world, actor, placed)


def _meet_trap(world: World, actor: ActorState, trap: Placed) -> None:
    transition = world.transition(trap, "touch")
    if transition is None or Strike() not in transition.then:
        actor.on_disarmed = trap.id
        return
    area = shapes.across(trap, SQUARE / 2, trap.thing.touch_depth, 0, 0)
    if area.ground_distance(actor.x, actor.y) < world.kind(actor.unit).width / 2:
        known = {"sprung": actor.on_disarmed == trap.id, **field_hits.about(world, actor)}
        rule = world.decide("Trap: Strike Actor", actor.unit, thing=world.facts(trap), **known)
        _strike(world, actor, trap, rule, "trap")


def _meet_door(world: World, actor: ActorState, door: Placed) -> None:
    gap = shapes.slab(door).ground_distance(actor.x, actor.y) - world.kind(actor.unit).width / 2
    if gap < _CAUGHT_WITHIN and not world.holds(door, "open"):
        known = field_hits.about(world, actor)
        rule = world.decide("Door: Strike Actor", actor.unit, thing=world.facts(door), **known)
        _strike(world, actor, door, rule, "door")


def _strike(world: World, actor: ActorState, placed: Placed, rule: Decision, by: HitBy) -> None:
    if any(isinstance(op, Step) for op in rule.ops):
        actor.next_hazard = world.state.tick + ticks(rule.number("rearmSeconds"))
        world.emit(ThingEvent(placed, "struck"))
        field_hits.hit(world, actor, by, rule.ops, placed.name)
