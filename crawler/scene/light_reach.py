"""How far a light gets in plan, before rock, a shut door or the mouth of a crawl stops it."""

import math

import numpy as np

from crawler.fixtures.thing import Placed
from crawler.graphics.programs import RAYS
from crawler.grid import CRAWL_HEIGHT, SQUARE, STEPS, Square
from crawler.records import dataclass
from crawler.scene.layout import Layout
from crawler.scene.lights import Light
from crawler.scene.mesh import Floats

_ANGLES = (np.arange(RAYS) + 0.5) * math.tau / RAYS - math.pi
_WAYS = np.array([np.cos(_ANGLES), -np.sin(_ANGLES)], np.float32)  # East and south.
_OPEN, _LINTEL, _ROCK = 0, 1, 2
# Light goes a little way into what stops it, or a surface would be in its own shadow.
_INTO_ROCK, _INTO_A_DOOR, _INTO_A_CRAWL = 0.3, 0.07, 1.8
_SAMPLE_METRES = 0.5


@dataclass(frozen=True)
class Reach:
    metres: Floats  # Along each ray.
    squares: frozenset[Square]  # All that it falls on.


class LightStops:
    """The edges of a grid of metres. Each is indexed [along, across]: those that run north, then east."""

    def __init__(self, layout: Layout) -> None:
        self._cells = layout.plan.cells
        kinds = np.where(layout.floor, _OPEN, np.where(layout.crawl, _LINTEL, _ROCK)).astype(np.uint8)
        metres = kinds.repeat(2, 0).repeat(2, 1)
        self._edges = [np.maximum(grid, np.roll(grid, 1, 1)) for grid in (metres, metres.T)]
        self._doors = [np.zeros(edges.shape, np.int8) for edges in self._edges]  # How many are shut on each.
        self._shut: set[str] = set()

    def screen(self, barrier: Placed, shut: bool) -> bool:
        """Says whether that is a change."""
        if shut == (barrier.id in self._shut):
            return False
        self._shut ^= {barrier.id}
        (x, y), change = barrier.square, 1 if shut else -1
        along, across = (x, y) if barrier.north_south else (y, x)
        for line in {2 * across + 3, 2 * across + 3 + sum(STEPS[barrier.facing]) * barrier.lies_flush}:
            self._doors[barrier.north_south][2 * along + 2 : 2 * along + 4, line] += change
        if not barrier.framed:
            self._doors[0][2 * y + 2 : 2 * y + 4, 2 * x + 2 : 2 * x + 5] += change
            self._doors[1][2 * x + 2 : 2 * x + 4, 2 * y + 2 : 2 * y + 5] += change
        return True

    def reach_of(self, light: Light) -> Reach:
        origin, height = (light.at[0] + SQUARE, SQUARE - light.at[1]), light.at[2]
        metres = np.full(RAYS, light.radius, np.float32)
        steps = np.arange(math.ceil(light.radius), dtype=np.float32)[:, None]
        # A lamp that hangs above a crawl's mouth lights its floor as far as the lintel's shadow.
        slant = CRAWL_HEIGHT / (height - CRAWL_HEIGHT) if height > CRAWL_HEIGHT else 0.0
        for axis, (edges, doors) in enumerate(zip(self._edges, self._doors, strict=True)):
            start, way = origin[axis], _WAYS[axis]
            lines = np.where(way > 0, math.floor(start) + 1 + steps, math.ceil(start) - 1 - steps)
            distance = (lines - start) / way
            along = (origin[1 - axis] + distance * _WAYS[1 - axis]).astype(np.int32)
            crossed = along * edges.shape[1] + lines.astype(np.int32)
            met = edges.take(crossed, mode="clip")
            beyond = np.where(met == _ROCK, np.float32(_INTO_ROCK), np.float32(np.inf))
            if slant:
                beyond = np.where(met == _LINTEL, np.minimum(distance * slant, _INTO_A_CRAWL), beyond)
            beyond[doors.take(crossed, mode="clip") > 0] = _INTO_A_DOOR
            metres = np.minimum(metres, (distance + beyond).min(axis=0))
        return Reach(metres, self._squares_within(light, metres))

    def _squares_within(self, light: Light, metres: Floats) -> frozenset[Square]:
        steps = np.arange(0, light.radius + _SAMPLE_METRES, _SAMPLE_METRES, dtype=np.float32)[:, None]
        out, half = np.minimum(steps, metres), math.ceil(light.radius / SQUARE) + 1
        west, north = light.square[0] - half, light.square[1] - half
        columns = ((light.at[0] + out * _WAYS[0]) / SQUARE - west).astype(np.int32)
        rows = ((out * _WAYS[1] - light.at[1]) / SQUARE - north).astype(np.int32)
        wide = 2 * half + 1
        found = np.flatnonzero(np.bincount((rows * wide + columns).ravel())).tolist()
        return frozenset(self._cells.keys() & {(west + each % wide, north + each // wide) for each in found})
