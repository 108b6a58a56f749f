"""How each square of a floor looks: its theme, its ceiling, and the room it is part of."""

import zlib
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from crawler.content.assets import THEME_NAMES
from crawler.content.plan import Plan
from crawler.grid import (
    CRAWL,
    CRAWL_HEIGHT,
    DOORWAY_HEIGHT,
    FLOOR,
    ROOM_HEIGHT,
    STEPS,
    Side,
    Square,
    beside,
)
from crawler.scene.art import Art
from crawler.scene.clearance import squares_kept_clear
from crawler.scene.models import Model
from crawler.scene.themes import THEMES, Theme
from crawler.world.shapes import grid_of

# For a floor that names no theme: its corridors by depth, and what its rooms are drawn from.
_CORRIDORS = ("security", "plant", "quarantine", "laboratory")
_ROOMS = ("security", "plant", "laboratory", "quarantine", "plant", "laboratory", "tile", "growth")
_HALL_SQUARES, _GREAT_HALL_SQUARES = 20, 48
Whole = NDArray[np.int64]
Grid = NDArray[np.bool_]
Numbers = TypeVar("Numbers", int, Whole)
_NEAR = (-1, 0, 1)


class Rooms(NamedTuple):
    xs: Whole  # Of their squares, room after room.
    ys: Whole
    sizes: Whole

    @property
    def starts(self) -> Whole:
        return np.asarray(self.sizes.cumsum() - self.sizes)


class Layout:
    def __init__(self, plan: Plan, art: Art) -> None:
        self.plan, self.art, file = plan, art, plan.sheet.file
        self.dressed = file.dressing == "auto"
        self._seed = zlib.crc32(plan.name.encode())
        self.panels = {at: placed for at, placed in plan.barred.items() if placed.looks.build == "panel"}
        lasers = (placed for placed in plan.on.values() if placed.looks.build == "laser" and placed.framed)
        self.doorways = {*plan.barred, *(trap.square for trap in lasers)}
        pits = (placed for placed in plan.on.values() if placed.looks.build == "pit")
        self.holes = {pit.square for pit in pits if not pit.thing.mask}
        self.kept_clear = squares_kept_clear(plan)
        shown = {at: placed.looks for at, placed in plan.barred.items() if not placed.thing.mask}
        self.chokes = {at for at, looks in shown.items() if looks.build == "growth"}
        self._overgrown = {(x + east, y + south) for x, y in self.chokes for east in _NEAR for south in _NEAR}
        self._bulkheads = {at for at, looks in shown.items() if looks.has_frame and plan.barred[at].framed}
        # These grids are indexed [y + 1, x + 1], with a border of rock.
        self.floor, self.crawl = grid_of(plan, FLOOR), grid_of(plan, CRAWL)
        self.roomy = self.floor.copy()  # Floor that is no doorway.
        for x, y in self.doorways:
            self.roomy[y + 1, x + 1] = False
        self.ceilings = np.full(self.floor.shape, ROOM_HEIGHT)
        theme = file.theme if file.theme in THEMES else _CORRIDORS[(plan.depth - 1) % len(_CORRIDORS)]
        self.ambient = THEMES[theme].ambient
        self._themes = np.full(self.floor.shape, THEME_NAMES.index(theme), np.uint8)
        if self.dressed:
            styled = any(region.theme or not region.name for region in file.regions)
            self._vary_rooms(themes_too=file.theme not in THEMES and not styled)
        for region in file.regions:
            area = np.s_[region.y + 1 : region.y + region.h + 1, region.x + 1 : region.x + region.w + 1]
            if region.theme in THEMES:
                self._themes[area] = THEME_NAMES.index(region.theme)
            if region.ceiling:
                self.ceilings[area] = round(region.ceiling, 1)
        for x, y in self.doorways:
            self.ceilings[y + 1, x + 1] = DOORWAY_HEIGHT
        self.ceilings[self.crawl] = CRAWL_HEIGHT
        self.ceilings[~(self.floor | self.crawl)] = 0

    def ceiling(self, square: Square) -> float:
        """0 for rock."""
        return float(self.ceilings[square[1] + 1, square[0] + 1]) if square in self.plan.cells else 0.0

    def theme(self, square: Square) -> Theme:
        return THEMES[THEME_NAMES[self._themes[square[1] + 1, square[0] + 1]]]

    def model(self, name: str, square: Square) -> Model:
        """As the theme there has it."""
        return self.art.model(name)

    def is_roomy(self, square: Square) -> bool:
        return self.plan.cells.get(square) == FLOOR and square not in self.doorways

    def has_bulkhead(self, square: Square) -> bool:
        return self.dressed and square in self._bulkheads

    def meat(self, square: Square) -> float:
        """The share of walls that something grows on. A choke spreads into the squares beside it."""
        return 1.0 if square in self._overgrown else self.theme(square).meat

    def looks_solid(self, square: Square) -> bool:
        return square not in self.plan.cells or square in self.panels

    def is_bare_wall(self, square: Square, side: Side) -> bool:
        """One that a lamp or a fitting may stand out from."""
        return square not in self.kept_clear and self.is_open_wall(square, side)

    def bare_walls(self) -> dict[Side, Grid]:
        """For each side, the floor squares that have one there."""
        free, hollow = self.floor.copy(), self.floor | self.crawl
        for x, y in self.kept_clear.union(at for at, each in self.plan.on.items() if each.looks.takes_wall):
            free[y + 1, x + 1] = False
        return {
            side: free & ~np.roll(hollow, (-south, -east), (0, 1)) for side, (east, south) in STEPS.items()
        }

    def is_open_wall(self, square: Square, side: Side) -> bool:
        """Rock, with nothing of the author's standing before it."""
        thing = self.plan.on.get(square)
        taken = thing is not None and thing.looks.takes_wall
        return not taken and beside(square, side) not in self.plan.cells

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

    def _vary_rooms(self, *, themes_too: bool) -> None:
        xs, ys, sizes = rooms = self.rooms
        area, firsts = (ys + 1, xs + 1), (xs[rooms.starts], ys[rooms.starts])
        rise = 0.6 + (sizes >= _GREAT_HALL_SQUARES) * 0.5 + (self.chances(*firsts, "ceiling") < 0.5) * 0.5
        self.ceilings[area] += (rise * (sizes >= _HALL_SQUARES)).repeat(sizes)
        if themes_too:
            themes = np.array([THEME_NAMES.index(theme) for theme in _ROOMS])
            self._themes[area] = themes[(self.chances(*firsts, "theme") * len(_ROOMS)).astype(int)].repeat(
                sizes
            )


def _mixed(seed: int, x: Numbers, y: Numbers) -> Numbers:
    mixed = (seed + x * 0x9E3779B1 + y * 0x85EBCA77) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 12) * 0x297A2D39 & 0xFFFFFFFF
    return mixed ^ mixed >> 15
