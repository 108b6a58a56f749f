"""What the party can tell of the monsters round it: what it aims at, and whether it has been seen."""

import math
from typing import Literal

from crawler.world import guards
from crawler.world.colliders import SHOT
from crawler.world.crosshair import Target, along, line_of_aim
from crawler.world.masks import actor_veil, thing_veil
from crawler.world.projectiles import marks_near
from crawler.world.state import ActorState
from crawler.world.world import World

Exposure = Literal["unseen", "noticed", "hunted"]
_FURTHEST_AIM = 24.0


def aimed_at(world: World) -> Target | None:
    """What a shot would hit now, unless a mask hides it."""
    eye, direction = line_of_aim(world)
    wall = world.floor.colliders.ray(eye, along(eye, direction, _FURTHEST_AIM), SHOT)
    nearest, found = _FURTHEST_AIM * (wall.fraction if wall else 1), None
    for target, box in marks_near(world, eye, 2 * _FURTHEST_AIM):
        if (entry := box.entry(eye, direction)) is not None and entry <= nearest:
            nearest, found = entry, target
    if found is None:
        return None
    veil = actor_veil(world, found) if isinstance(found, ActorState) else thing_veil(world, found)
    return found if veil.alpha else None


def exposure(world: World) -> Exposure:
    """It is `noticed` while a monster seeks it, and `hunted` while one has it in sight."""
    hunters = [actor for actor in world.awake if actor.mood == "hunt"]
    if not hunters:
        return "unseen"
    return "hunted" if any(_sees_the_party(world, actor) for actor in hunters) else "noticed"


def _sees_the_party(world: World, actor: ActorState) -> bool:
    party, sight = world.state.party, guards.hunting_rule(world, actor).number("sightRange")
    is_near = math.hypot(party.x - actor.x, party.y - actor.y) <= sight
    return is_near and world.floor.colliders.sees(guards.eye_of(world, actor), party.eye_point)
