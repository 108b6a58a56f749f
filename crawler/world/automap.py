"""The squares that the party has seen. An unfound panel hides its square, so the map gives nothing away."""

import math
from functools import lru_cache
from itertools import product

from crawler.content.plan import Plan
from crawler.grid import SQUARE, Square, centre, direction_of
from crawler.world.colliders import SIGHT, Hit
from crawler.world.world import World

_HALF_VIEW_COSINE = 0.45
_ALWAYS_SEEN = 1.5 * SQUARE
_LOW = 0.6  # Low enough to see into a crawl.


def take_in_view(world: World) -> None:
    party = world.state.party
    seen = world.state.seen.setdefault(world.state.floor, set())
    seen.add(here := party.square)
    furthest = world.decide("Sight: Automap").number("mapRange")
    span, (east, north) = int(furthest // SQUARE), direction_of(party.heading)
    eye, colliders, blocks = party.eye_point, world.floor.colliders, world.floor.passage.blocks
    for square in _squares_near(world.plan, here, span) - seen:
        x, y = (square[0] + 0.5) * SQUARE, -(square[1] + 0.5) * SQUARE
        across, up = x - eye[0], y - eye[1]
        distance = math.hypot(across, up)
        in_view = across * east + up * north > distance * _HALF_VIEW_COSINE
        if distance > furthest or not (in_view or distance <= _ALWAYS_SEEN):
            continue
        if square in blocks or square in world.plan.barred:
            if _shows_its_face(world, square, colliders.ray(eye, (x, y, _LOW), SIGHT)):
                seen.add(square)
        elif colliders.sees(eye, (x, y, _LOW)):
            seen.add(square)


@lru_cache(maxsize=4)
def _squares_near(plan: Plan, here: Square, span: int) -> set[Square]:
    """A plan never changes."""
    columns, rows = (range(middle - span, middle + span + 1) for middle in here)
    return plan.cells.keys() & product(columns, rows)


def _shows_its_face(world: World, square: Square, hit: Hit | None) -> bool:
    """Of a square that holds a block or a barrier."""
    if hit is None or (square in world.floor.passage.blocks and _is_on_the_edge_of(square, hit)):
        return True
    return hit.barrier is not None and hit.barrier.square == square and world.holds(hit.barrier, "found")


def _is_on_the_edge_of(square: Square, hit: Hit) -> bool:
    x, y = centre(square)
    return max(abs(hit.at[0] - x), abs(hit.at[1] - y)) < SQUARE / 2 + 0.01
