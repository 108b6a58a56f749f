"""What a monster does about harm that it cannot answer: it takes cover, and mends."""

import math

from crawler.grid import Square, centre
from crawler.rules import Decision
from crawler.world import walking
from crawler.world.attributes import attribute
from crawler.world.colliders import SHOT
from crawler.world.command import ticks
from crawler.world.edges import gapes_for
from crawler.world.paths import flood, footing, search
from crawler.world.roster import THINK_EVERY
from crawler.world.state import ActorState
from crawler.world.units import change_tracker
from crawler.world.world import PARTY, World

_SECOND = ticks(1)
_MOST_EFFORT = 700  # Squares looked at, in seeking a way to the party.
_COVER_WITHIN = 8  # Squares' walk.
_CORNERS = ((-0.7, -0.7), (-0.7, 0.7), (0.7, -0.7), (0.7, 0.7))


def take_cover(world: World, actor: ActorState) -> None:
    """For one that has just been hit."""
    if not _can_walk(world, actor) or not (seconds := _rule(world, actor).number("coverSeconds")):
        return
    start = footing(world, actor, world.kind(actor.unit).body, world.open_for(actor.id))
    near = flood(world.plan, start, lambda square: _lets(world, actor, square), _COVER_WITHIN)
    if cover := next((square for square in near if _is_covered(world, square)), None):
        actor.hiding_until = world.state.tick + ticks(seconds)
        walking.head_for(world, actor, centre(cover))


def mend(world: World) -> None:
    """Each monster once a second."""
    tick = world.state.tick
    for actor in world.thinkers[tick % THINK_EVERY]:
        if (tick + actor.beat) % _SECOND or not ((unit := actor.unit).standing and world.kind(unit).hostile):
            continue
        with world.rolling(False):
            most = attribute(world, unit, "hpMax")
        if unit.hp < most and (rate := _rule(world, actor).number("mendRate")):
            change_tracker(world, unit, "hp", math.ceil(most * rate))
            actor.mending_until = world.state.tick + _SECOND + 1


def _rule(world: World, actor: ActorState) -> Decision:
    known = {"unaware": actor.mood != "hunt", "cutOff": not _can_reach_the_party(world, actor)}
    return world.decide("Actor: Retreat", actor.unit, actor=world.kind(actor.unit).facts, **known)


def _can_walk(world: World, actor: ActorState) -> bool:
    kind = world.kind(actor.unit)
    return "Rooted" not in kind.flags and kind.speed > 0


def _can_reach_the_party(world: World, actor: ActorState) -> bool:
    if not _can_walk(world, actor):
        return False
    start = footing(world, actor, world.kind(actor.unit).body, world.open_for(actor.id))
    goal = footing(world, world.state.party, world.floor.passage.crouched, world.open_for(PARTY))
    found = search(world.plan, start, [goal], lambda at: _lets(world, actor, at) or None, _MOST_EFFORT)
    return found.arrives


def _lets(world: World, actor: ActorState, square: Square) -> bool:
    body = world.kind(actor.unit).body
    passes = world.floor.passage.lets(square, body, world.open_for(actor.id))
    return passes and not gapes_for(world, body)(square)


def _is_covered(world: World, square: Square) -> bool:
    (x, y), eye, ray = centre(square), world.state.party.eye_point, world.floor.colliders.ray
    return all(ray(eye, (x + east, y + north, 1.0), SHOT) for east, north in _CORNERS)
