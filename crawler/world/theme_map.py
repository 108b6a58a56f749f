"""Which theme each square of a floor has."""

from functools import lru_cache

import numpy as np

from crawler.content.plan import Plan
from crawler.content.theme import Theme
from crawler.content.themes import Themes
from crawler.grid import Square
from crawler.world.rooms import spaces_of


class ThemeMap:
    def __init__(self, plan: Plan, themes: Themes) -> None:
        file, spaces, self._whole = plan.sheet.file, spaces_of(plan), themes.whole
        self._names, corridors = list(self._whole), themes.unthemed("corridors")
        is_themed = file.theme in self._whole
        self.of_floor = file.theme if is_themed else corridors[(plan.depth - 1) % len(corridors)]
        self._numbers = np.full(spaces.floor.shape, self._names.index(self.of_floor), np.uint16)
        styled = any(region.theme or not region.name for region in file.regions)
        if file.dressing == "auto" and not (is_themed or styled):
            rooms, choices = spaces.rooms, np.array([*map(self._names.index, themes.unthemed("rooms"))])
            chosen = choices[(spaces.chances(*rooms.firsts, "theme") * len(choices)).astype(int)]
            self._numbers[rooms.ys + 1, rooms.xs + 1] = chosen.repeat(rooms.sizes)
        for each in file.regions:
            if each.theme in self._whole:
                area = np.s_[each.y + 1 : each.y + each.h + 1, each.x + 1 : each.x + each.w + 1]
                self._numbers[area] = self._names.index(each.theme)

    @property
    def has_water(self) -> bool:
        used = np.flatnonzero(np.bincount(self._numbers.ravel()))
        return any(self._whole[self._names[number]].water.depth for number in used)

    def name_at(self, square: Square) -> str:
        """Outside the rows it is the floor's."""
        (x, y), rows, columns = square, len(self._numbers), len(self._numbers[0])
        is_inside = -1 <= x < columns - 1 and -1 <= y < rows - 1
        return self._names[self._numbers[y + 1, x + 1]] if is_inside else self.of_floor

    def at(self, square: Square) -> Theme:
        return self._whole[self.name_at(square)]


@lru_cache(maxsize=2)
def theme_map(plan: Plan, themes: Themes) -> ThemeMap:
    return ThemeMap(plan, themes)
