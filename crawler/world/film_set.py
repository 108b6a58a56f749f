"""A copy of a finished game, arranged for one beat of its ending. The game itself is left as it was."""

from collections.abc import Iterable, Sequence
from copy import deepcopy

from crawler.content.beats import Beat, CastMember, Place
from crawler.grid import HEADINGS, SQUARE, heading_of, square_at
from crawler.world.lamps import change_lamp
from crawler.world.state import OPPOSITION, ActorState
from crawler.world.units import new_unit
from crawler.world.world import World

Point = tuple[float, float]


def point_of(start: Place, end: Place | None = None, share: float = 0.0) -> Point:
    """In metres, that share of the way from one place to another."""
    x, y = (here + (there - here) * share for here, there in zip(start, end or start, strict=True))
    return (x + 0.5) * SQUARE, -(y + 0.5) * SQUARE


def heading_between(start: Point, end: Point) -> float:
    return heading_of(end[0] - start[0], end[1] - start[1]) % 360


def can_be_shot(world: World, beat: Beat) -> bool:
    plan = world.campaign.plans.get(beat.floor or world.state.floor)
    return plan is not None and square_at(*point_of(beat.camera)) in plan.cells


def film_set(world: World, beats: Sequence[Beat]) -> World:
    """For the last of these beats. It has the lights of them all, and no actors but that beat's cast."""
    beat, state = beats[-1], deepcopy(world.state)
    state.floor = beat.floor or state.floor
    state.battle, state.projectiles, state.swings, state.slides = None, [], {}, {}
    state.actors, state.party.speed = {state.floor: []}, 0.0
    state.party.x, state.party.y = camera = point_of(beat.camera)
    for change in (change for each in beats for change in each.lights):
        thing_id = world.plan.qualified(change.thing)
        if placed := world.campaign.things.get(thing_id):
            change_lamp(state, placed, change.on, change.color, change.strength)
    made = World(world.campaign, state, world.own_layers)
    made.actors.extend(_cast(made, beat.cast, camera))
    made.index_actors()
    return made


def walk_cast(world: World, beat: Beat, share: float) -> None:
    """Puts each that walks that share of the way."""
    for actor in world.actors:
        member = beat.cast[actor.beat]
        actor.x, actor.y = point_of(member.at, member.to, share)
        actor.moving = member.to is not None and share < 1


def _cast(world: World, members: Sequence[CastMember], camera: Point) -> Iterable[ActorState]:
    for number, member in enumerate(members):
        if member.actor in world.campaign.kinds:
            at = point_of(member.at)
            toward = point_of(member.to) if member.to else camera
            heading = HEADINGS[member.facing] if member.facing else heading_between(at, toward)
            unit = new_unit(world, f"{world.state.floor}/cast#{number}", member.actor, OPPOSITION)
            yield ActorState(
                *at, heading, unit, at, heading, number, mood="dead" if member.fallen else "idle"
            )
