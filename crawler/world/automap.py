"""The squares that the party has seen. An unfound panel hides its square, so the map gives nothing away."""

import math

from crawler.grid import SQUARE, Square, centre, direction_of
from crawler.world.colliders import SIGHT, Hit
from crawler.world.world import World

_HALF_VIEW_COSINE = 0.45
_ALWAYS_SEEN = 1.5 * SQUARE
_LOW = 0.6  # Low enough to see into a crawl.


def take_in_view(world: World) -> None:
    party, cells = world.state.party, world.plan.cells
    seen = world.state.seen.setdefault(world.state.floor, set())
    seen.add(here := party.square)
    furthest = world.decide("Sight: Automap").number("mapRange")
    span, (east, north) = int(furthest // SQUARE), direction_of(party.heading)
    columns, rows = range(here[0] - span, here[0] + span + 1), range(here[1] - span, here[1] + span + 1)
    for square in [(x, y) for x in columns for y in rows if (x, y) in cells and (x, y) not in seen]:
        x, y = centre(square)
        distance = math.hypot(x - party.x, y - party.y)
        in_view = (x - party.x) * east + (y - party.y) * north > distance * _HALF_VIEW_COSINE
        if distance <= furthest and (in_view or distance <= _ALWAYS_SEEN):
            hit = world.floor.colliders.ray(party.eye_point, (x, y, _LOW), SIGHT)
            meets_its_block = square in world.floor.passage.blocks and _is_on_the_edge_of(square, hit)
            if (
                hit is None
                or meets_its_block
                or (hit.barrier and hit.barrier.square == square and world.holds(hit.barrier, "found"))
            ):
                seen.add(square)


def _is_on_the_edge_of(square: Square, hit: Hit | None) -> bool:
    x, y = centre(square)
    return hit is not None and max(abs(hit.at[0] - x), abs(hit.at[1] - y)) < SQUARE / 2 + 0.01
