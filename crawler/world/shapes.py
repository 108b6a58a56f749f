"""The geometry of a floor's solids, before Bullet sees it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from crawler.content.actors import ActorKind
from crawler.content.plan import Plan
from crawler.fixtures.thing import Placed
from crawler.grid import CRAWL, CRAWL_HEIGHT, DOORWAY_HEIGHT, FLOOR, SQUARE, centre
from crawler.world.state import Point

BOTTOM, TOP = -2.0, 10.0
_HALF = SQUARE / 2
_LEAST_PLAY = 0.04  # Even with no margin by rule, a sweep needs a gap this much wider than the body.
Quads = NDArray[np.float32]  # Four corners each.


class Box(NamedTuple):
    low: Point
    high: Point

    @classmethod
    def around(
        cls, at: tuple[float, float], half_x: float, half_y: float, bottom: float, top: float
    ) -> "Box":
        return cls((at[0] - half_x, at[1] - half_y, bottom), (at[0] + half_x, at[1] + half_y, top))

    @property
    def middle(self) -> Point:
        low, high = self
        return (low[0] + high[0]) / 2, (low[1] + high[1]) / 2, (low[2] + high[2]) / 2

    def ground_distance(self, x: float, y: float) -> float:
        (west, south, _), (east, north, _) = self
        across = west - x if x < west else x - east if x > east else 0.0
        return math.hypot(across, south - y if y < south else y - north if y > north else 0.0)

    def entry(self, start: Point, direction: Point) -> float | None:
        """How far along a ray it is entered, in lengths of `direction`."""
        near, far, (low, high) = 0.0, math.inf, self
        for axis in (0, 1, 2):  # A proof comes here tens of thousands of times, and `min` and `max` are slow.
            origin, step = start[axis], direction[axis]
            if -1e-12 < step < 1e-12:
                if not low[axis] <= origin <= high[axis]:
                    return None
                continue
            first, second = (low[axis] - origin) / step, (high[axis] - origin) / step
            if second < first:
                first, second = second, first
            if first > near:
                near = first
            if second < far:
                far = second
        return near if near <= far else None


def across(placed: Placed, half_width: float, half_depth: float, bottom: float, top: float) -> Box:
    halves = (half_width, half_depth) if placed.north_south else (half_depth, half_width)
    return Box.around(placed.at, *halves, bottom, top)


def slab(barrier: Placed) -> Box:
    """Without walls on both flanks a body could walk round a thin slab, so the barrier fills its square."""
    if not barrier.framed:
        return Box.around(centre(barrier.square), _HALF, _HALF, BOTTOM, TOP)
    return across(barrier, _HALF, barrier.thickness / 2, BOTTOM, TOP)


def hitbox(plan: Plan, placed: Placed) -> Box | None:
    """Where the crosshair meets a thing, while it can be used."""
    if own := placed.thing.hitbox:
        return across(placed, own.half_width, own.half_depth, own.bottom, own.top)
    if not placed.opens:
        return None
    box, top = slab(placed), CRAWL_HEIGHT if plan.is_crawl(placed.square) else DOORWAY_HEIGHT
    return Box((*box.low[:2], 0), (*box.high[:2], top))


def actor_hitbox(kind: ActorKind, at: tuple[float, float]) -> Box | None:
    half = max(kind.width / 2, 0.35)
    return None if "Hidden" in kind.flags else Box.around(at, half, half, 0, max(kind.height, 0.9))


def _turned(door: Placed, sideways: float, along: float) -> tuple[float, float]:
    east, north = (sideways, along) if door.north_south else (along, sideways)
    return door.at[0] + east, door.at[1] + north


def leaves(door: Placed) -> Iterator[Box]:
    """The two halves of a broken door, as rays meet them."""
    half, depth = (_HALF - door.gap / 2) / 2, door.thickness / 2
    for side in (-1, 1):
        halves = (half, depth) if door.north_south else (depth, half)
        yield Box.around(_turned(door, side * (_HALF - half), 0), *halves, BOTTOM, TOP)


def funnels(door: Placed, margin: float) -> Iterator[list[Point]]:
    """The same halves as bodies meet them: wedges that steer whoever fits into the gap."""
    edge = (door.gap + max(0.0, _LEAST_PLAY - margin)) / 2
    for side in (-1, 1):
        corners = [(_HALF, -_HALF), (_HALF, _HALF), (edge, 0.1), (edge, -0.1)]
        yield [(*_turned(door, side * out, along), z) for out, along in corners for z in (BOTTOM, TOP)]


def grid_of(plan: Plan, cell: str) -> NDArray[np.bool_]:
    """Indexed [y + 1, x + 1], with a border of rock."""
    rows = "".join(row.ljust(plan.width) for row in plan.sheet.file.rows).encode()
    return np.pad(np.frombuffer(rows, np.uint8).reshape(plan.height, plan.width) == ord(cell), 1)


def _runs(marked: NDArray[np.bool_]) -> tuple[NDArray[np.intp], ...]:
    """The row, first column and last column + 1 of each unbroken run."""
    change = np.diff(np.pad(marked, ((0, 0), (1, 1))).astype(np.int8), axis=1)
    (row, start), (_, end) = np.nonzero(change > 0), np.nonzero(change < 0)
    return row, start, end


def _quads(*corners: tuple[NDArray[np.intp], NDArray[np.intp], float]) -> Quads:
    """From grid lines to metres."""
    points = [np.stack([x * SQUARE, -y * SQUARE, np.full(len(x), z)], axis=1) for x, y, z in corners]
    return np.stack(points, axis=1).astype(np.float32)


def faces_between(one: NDArray[np.bool_], other: NDArray[np.bool_], bottom: float) -> Quads:
    y, x0, x1 = _runs(((one[1:] & other[:-1]) | (one[:-1] & other[1:]))[:, 1:-1])
    x, y0, y1 = _runs(((one[:, 1:] & other[:, :-1]) | (one[:, :-1] & other[:, 1:]))[1:-1].T)
    return np.concatenate(
        [
            _quads((x0, y, bottom), (x1, y, bottom), (x1, y, TOP), (x0, y, TOP)),
            _quads((x, y0, bottom), (x, y1, bottom), (x, y1, TOP), (x, y0, TOP)),
        ]
    )


def lids_over(marked: NDArray[np.bool_], height: float) -> Quads:
    y, x0, x1 = _runs(marked[1:-1, 1:-1])
    return _quads((x0, y, height), (x1, y, height), (x1, y + 1, height), (x0, y + 1, height))


def static_faces(plan: Plan) -> tuple[Quads, Quads, Quads]:
    """The walls; the mouths of crawls, for tall bodies; and the ground, lintels and crawl roofs, for rays."""
    floor, crawl = grid_of(plan, FLOOR), grid_of(plan, CRAWL)
    hollow = floor | crawl
    for_rays = [
        lids_over(hollow, 0),
        lids_over(crawl, CRAWL_HEIGHT),
        faces_between(floor, crawl, CRAWL_HEIGHT),
    ]
    return (
        faces_between(hollow, ~hollow, BOTTOM),
        faces_between(floor, crawl, BOTTOM),
        np.concatenate(for_rays),
    )
