"""How far the view is clear in each direction, past all that is drawn and not only what stops sight."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from crawler.fixtures.thing import Placed
from crawler.grid import SQUARE, centre
from crawler.world.world import World, is_furniture

At = tuple[float, float]
Patch = tuple[float, float, float, float]  # Its middle, and half its size east to west and north to south.

_RAYS = 720
_HALF = SQUARE / 2
_DRESSING = 0.18  # How far pillars and door frames stand out from a wall.
_FURNITURE, _PICKUP = (0.9, 0.45), 0.25
_FLAT_MOTIONS = ("disarm", "tread", "drop")
# Each ray is in the middle of its slice, so none runs exactly along a wall.
_TURNS = (np.arange(_RAYS) + 0.5) * math.tau / _RAYS
_WAYS = np.stack([-np.sin(_TURNS), np.cos(_TURNS)])
_SLOPES = np.abs(_WAYS)
_AT_ONCE = 16  # Obstacles. Arrays this small stay in the processor's cache.


class ClearView:
    """From one point, in plan. Nothing is clear from inside an obstacle."""

    def __init__(self, obstacles: NDArray[np.float64], at: At) -> None:
        nearest = np.full(_RAYS, math.inf)
        for first in range(0, len(obstacles), _AT_ONCE):
            x, y, half_x, half_y = obstacles[first : first + _AT_ONCE].T[:, :, None]
            along_x, slack_x = (x - at[0]) / _WAYS[0], half_x / _SLOPES[0]
            along_y, slack_y = (y - at[1]) / _WAYS[1], half_y / _SLOPES[1]
            enters = np.maximum(along_x - slack_x, along_y - slack_y)
            leaves = np.minimum(along_x + slack_x, along_y + slack_y)
            enters[(enters > leaves) | (leaves <= 0)] = math.inf
            np.minimum(nearest, enters.min(axis=0), out=nearest)
        self._depths: list[float] = np.maximum(nearest, 0).tolist() * 2

    def depth(self, heading: float, spread: float) -> float:
        """The least, within so many degrees to each side of a heading."""
        first = int((heading - spread) % 360 * _RAYS / 360) % _RAYS
        return min(self._depths[first : first + math.ceil(spread * _RAYS / 180) + 1])


def obstacles_near(world: World, squares: int, *, in_crawls: bool) -> NDArray[np.float64]:
    """A row for each `Patch`. Without `in_crawls`, a crawl is as solid as rock."""
    plan, (x, y), patches = world.plan, world.state.party.square, list[Patch]()
    near = {
        (x + east, y + south)
        for east in range(-squares, squares + 1)
        for south in range(-squares, squares + 1)
    }
    hollow = {at for at in near if (at in plan.cells if in_crawls else plan.is_floor(at))}
    rim = {(x + east, y + south) for x, y in hollow for east in (-1, 0, 1) for south in (-1, 0, 1)} - hollow
    patches += [(*centre(at), _HALF + _DRESSING, _HALF + _DRESSING) for at in rim]
    patches += [(*centre(at), _HALF, _HALF) for at in world.floor.passage.blocks & near]
    for placed in plan.things.values():
        if placed.square in near:
            patches += _patches_of(world, placed)
    for actor in world.actors:
        if actor.square in near and actor.present and is_furniture(kind := world.kind(actor.unit)):
            half = max(kind.width / 2, 0.55)
            patches.append((actor.x, actor.y, half, half))
    return np.array(patches).reshape(-1, 4)


def _patches_of(world: World, placed: Placed) -> Iterator[Patch]:
    looks, (x, y) = placed.looks, centre(placed.square)

    def across(half_width: float, half_depth: float) -> Patch:
        return (*placed.at, *((half_width, half_depth) if placed.north_south else (half_depth, half_width)))

    if looks.build in ("nothing", "block") or looks.motion in _FLAT_MOTIONS:
        return
    if looks.build == "pickup":
        yield from [(*placed.at, _PICKUP, _PICKUP)] if world.holds(placed, "present") else []
    elif looks.takes_wall:
        yield across(*_FURNITURE)
    elif placed.opens and world.swing(placed) == 1:
        corners = [] if placed.framed else [(x + east, y + north) for east in (-1, 1) for north in (-1, 1)]
        yield from ((*corner, 0.55, 0.55) for corner in corners)
    elif looks.build == "laser" or (placed.framed and looks.has_frame and not placed.gap):
        yield across(_HALF, 0.3)
    else:
        yield x, y, _HALF, _HALF
