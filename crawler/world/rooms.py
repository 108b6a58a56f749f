"""A floor's rooms, corridors and doorways, and the fixed chances that give each square its look."""

import zlib
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from crawler.content.plan import Plan
from crawler.grid import CRAWL, FLOOR
from crawler.world.shapes import grid_of

Whole = NDArray[np.int64]
Grid = NDArray[np.bool_]
Numbers = TypeVar("Numbers", int, Whole)


class Rooms(NamedTuple):
    xs: Whole  # Of their squares, room after room.
    ys: Whole
    sizes: Whole

    @property
    def starts(self) -> Whole:
        return np.asarray(self.sizes.cumsum() - self.sizes)

    @property
    def firsts(self) -> tuple[Whole, Whole]:
        """A square of each."""
        return self.xs[self.starts], self.ys[self.starts]


class Spaces:
    """Its grids are indexed [y + 1, x + 1], with a border of rock."""

    def __init__(self, plan: Plan) -> None:
        self._seed = zlib.crc32(plan.name.encode())
        lasers = (placed for placed in plan.on.values() if placed.looks.build == "laser" and placed.framed)
        self.doorways = {*plan.barred, *(trap.square for trap in lasers)}
        self.floor, self.crawl = grid_of(plan, FLOOR), grid_of(plan, CRAWL)
        self.roomy = self.floor.copy()  # Floor that is no doorway.
        for x, y in self.doorways:
            self.roomy[y + 1, x + 1] = False

    def chance(self, x: int, y: int, what: str) -> float:
        """From 0 to 1, and the same whenever it is asked."""
        return _mixed(zlib.crc32(what.encode(), self._seed), x, y) / 2**32

    def chances(self, xs: Whole, ys: Whole, what: str) -> NDArray[np.float64]:
        return _mixed(zlib.crc32(what.encode(), self._seed), xs, ys) / 2**32

    @cached_property
    def rooms(self) -> Rooms:
        """Each is a stretch of floor at least two squares wide. The rest is corridor."""
        clear, width = self.roomy, self.roomy.shape[1]
        corners = clear[1:, 1:] & clear[1:, :-1] & clear[:-1, 1:] & clear[:-1, :-1]
        wide = np.pad(corners[1:, 1:] | corners[1:, :-1] | corners[:-1, 1:] | corners[:-1, :-1], 1)
        left, places, sizes = wide.ravel().tolist(), [], []
        for first in np.flatnonzero(wide).tolist():
            if left[first]:
                left[first], room = False, [first]
                for place in room:
                    for other in (place + 1, place - 1, place + width, place - width):
                        if left[other]:
                            left[other] = False
                            room.append(other)
                places += room
                sizes.append(len(room))
        ys, xs = np.divmod(np.array(places, np.int64) - width - 1, width)
        return Rooms(xs, ys, np.array(sizes, np.int64))


@lru_cache(maxsize=2)
def spaces_of(plan: Plan) -> Spaces:
    return Spaces(plan)


def _mixed(seed: int, x: Numbers, y: Numbers) -> Numbers:
    mixed = (seed + x * 0x9E3779B1 + y * 0x85EBCA77) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 12) * 0x297A2D39 & 0xFFFFFFFF
    return mixed ^ mixed >> 15
