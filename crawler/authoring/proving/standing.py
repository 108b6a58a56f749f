"""Where the party can stand to use a thing."""

import math
from typing import Literal

from crawler.authoring.proving.rooms import Rooms
from crawler.content import things
from crawler.grid import SQUARE, Square, centre, square_at
from crawler.world import shapes
from crawler.world.colliders import SHOT
from crawler.world.crosshair import Target, along, hitbox_of
from crawler.world.shapes import Box
from crawler.world.state import STANDING_EYE
from crawler.world.world import World

# From beside it, from the middle of a square further off, or from pressed up against bars.
Stance = Literal["beside", "afar", "pressed"]
_STRIDES, _STRIDE = 36, 0.057  # What `hold "Move Forward" 0.6` comes to.


def stances(rooms: Rooms, floor: str, target: Target) -> dict[Square, Stance]:
    world = rooms.stage.load(rooms.nothing, (floor, target.square))
    plan, box = world.plan, hitbox_of(world, target)
    reach = world.decide("Interaction: Reach").number("reach")
    if box is None or not reach:
        return {}
    found: dict[Square, Stance] = {}
    for square in (*plan.ways(target.square), *([] if target.square in plan.barred else [target.square])):
        if (floor, square) in rooms.at and not _doorway_is_too_far(rooms, world, square, box, reach):
            found[square] = "beside"
    span, (x, y) = math.ceil(reach / SQUARE) + 1, target.square
    for square in ((x + dx, y + dy) for dx in range(-span, span + 1) for dy in range(-span, span + 1)):
        room = rooms.at.get((floor, square))
        if room is None or square in plan.barred or square in found or not _bars_near(world, square):
            continue
        if all(rooms.at[floor, other] != room for other in found):
            if _in_reach(world, centre(square), box, reach):
                found[square] = "afar"
            elif (at := _pressed_up(world, square, box)) and _in_reach(world, at, box, reach):
                found[square] = "pressed"
    return found


def _doorway_is_too_far(rooms: Rooms, world: World, square: Square, box: Box, reach: float) -> bool:
    """A door waits only for a body that is in its slab."""
    door = rooms.nodes[rooms.at[world.state.floor, square]].barrier
    if door is None or not isinstance(door.thing, things.Door):
        return False
    slab = shapes.slab(door)
    gaps = (max(0.0, box.low[axis] - slab.high[axis], slab.low[axis] - box.high[axis]) for axis in (0, 1))
    return math.hypot(*gaps) - world.floor.passage.party.width / 2 > reach


def _bars_near(world: World, square: Square) -> bool:
    barriers = filter(None, map(world.plan.barred.get, world.plan.ways(square)))
    return any(each.gap or each.sort in world.floor.passage.shots_pass for each in barriers)


def _middle(box: Box) -> tuple[float, ...]:
    return tuple((low + high) / 2 for low, high in zip(box.low, box.high, strict=True))


def _pressed_up(world: World, square: Square, box: Box) -> tuple[float, float] | None:
    at, aim = centre(square), _middle(box)
    length = math.dist(at, aim[:2])
    east, north = ((aim[axis] - at[axis]) / length * _STRIDE for axis in (0, 1))
    for _ in range(_STRIDES):
        at = world.floor.colliders.slide(
            world.floor.passage.party, at, (at[0] + east, at[1] + north), lambda _: False
        )
    return at if square_at(*at) == square or square_at(*at) in world.plan.barred else None


def _in_reach(world: World, at: tuple[float, float], box: Box, reach: float) -> bool:
    eye, aim = (*at, STANDING_EYE), _middle(box)
    length = math.dist(eye, aim)
    x, y, z = ((aim[axis] - eye[axis]) / length for axis in range(3))
    distance = box.entry(eye, (x, y, z))
    if distance is None or distance > reach:
        return False
    return not world.floor.colliders.ray(eye, along(eye, (x, y, z), max(0.01, distance - 0.02)), SHOT)
