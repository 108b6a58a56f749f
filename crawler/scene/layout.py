"""How each square of a floor looks: its theme, its ceiling, and the room it is part of."""

import zlib
from functools import cached_property
from typing import TypeVar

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
from crawler.scene.clearance import squares_kept_clear
from crawler.scene.themes import THEMES, Theme
from crawler.world.shapes import grid_of

# For a floor that names no theme: its corridors by depth, and what its rooms are drawn from.
_CORRIDORS = ("security", "plant", "quarantine", "laboratory")
_ROOMS = ("security", "plant", "laboratory", "quarantine", "plant", "laboratory", "tile", "growth")
_HALL_SQUARES, _GREAT_HALL_SQUARES = 20, 48
Whole = NDArray[np.int64]
Numbers = TypeVar("Numbers", int, Whole)
_NEAR = (-1, 0, 1)


class Layout:
    def __init__(self, plan: Plan) -> None:
        self.plan, file = plan, plan.sheet.file
        self.dressed = file.dressing == "auto"
        self._seed = zlib.crc32(plan.name.encode())
        self.panels = {at: placed for at, placed in plan.barred.items() if placed.looks.build == "panel"}
        lasers = (placed for placed in plan.on.values() if placed.looks.build == "laser" and placed.framed)
        self.doorways = {*plan.barred, *(trap.square for trap in lasers)}
        self.roomy = {square for square, cell in plan.cells.items() if cell == FLOOR} - self.doorways
        pits = (placed for placed in plan.on.values() if placed.looks.build == "pit")
        self.holes = {pit.square for pit in pits if not pit.thing.mask}
        self.kept_clear = squares_kept_clear(plan)
        shown = {at: placed.looks for at, placed in plan.barred.items() if not placed.thing.mask}
        self.chokes = {at for at, looks in shown.items() if looks.build == "growth"}
        self._overgrown = {(x + east, y + south) for x, y in self.chokes for east in _NEAR for south in _NEAR}
        self._bulkheads = {at for at, looks in shown.items() if looks.has_frame and plan.barred[at].framed}
        # These grids are indexed [y + 1, x + 1], with a border of rock.
        self.floor, self.crawl = grid_of(plan, FLOOR), grid_of(plan, CRAWL)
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

    def is_roomy(self, square: Square) -> bool:
        return square in self.roomy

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

    def bare_walls(self, side: Side) -> tuple[Whole, Whole]:
        """The columns and rows of all the floor squares that have one on that side."""
        (east, south), free = STEPS[side], self.floor.copy()
        for x, y in self.kept_clear.union(at for at, each in self.plan.on.items() if each.looks.takes_wall):
            free[y + 1, x + 1] = False
        ys, xs = np.nonzero(free & ~np.roll(self.floor | self.crawl, (-south, -east), (0, 1)))
        return xs - 1, ys - 1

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
    def rooms(self) -> list[list[Square]]:
        """Each is a stretch of floor at least two squares wide. The rest is corridor."""
        clear = self.floor.copy()
        for x, y in self.doorways:
            clear[y + 1, x + 1] = False
        corners = clear[1:, 1:] & clear[1:, :-1] & clear[:-1, 1:] & clear[:-1, :-1]
        wide = corners[1:, 1:] | corners[1:, :-1] | corners[:-1, 1:] | corners[:-1, :-1]
        ordered = [(x, y) for y, x in np.argwhere(wide).tolist()]
        left, rooms = set(ordered), []
        for first in ordered:
            if first in left:
                left.remove(first)
                room = [first]
                for x, y in room:
                    for other in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                        if other in left:
                            left.remove(other)
                            room.append(other)
                rooms.append(room)
        return rooms

    def _vary_rooms(self, *, themes_too: bool) -> None:
        for room in self.rooms:
            xs, ys = np.array(room).T + 1
            if len(room) >= _HALL_SQUARES:
                rise = 0.6 + (len(room) >= _GREAT_HALL_SQUARES) * 0.5
                self.ceilings[ys, xs] += rise + (self.chance(*room[0], "ceiling") < 0.5) * 0.5
            if themes_too:
                theme = _ROOMS[int(self.chance(*room[0], "theme") * len(_ROOMS))]
                self._themes[ys, xs] = THEME_NAMES.index(theme)


def _mixed(seed: int, x: Numbers, y: Numbers) -> Numbers:
    mixed = (seed + x * 0x9E3779B1 + y * 0x85EBCA77) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 12) * 0x297A2D39 & 0xFFFFFFFF
    return mixed ^ mixed >> 15
