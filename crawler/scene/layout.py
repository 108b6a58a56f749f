"""How each square of a floor looks: its theme, its ceiling, and the room it is part of."""

from collections.abc import Iterator

import numpy as np

from crawler.content.campaign import Campaign
from crawler.content.plan import Plan
from crawler.content.themes import Themes
from crawler.grid import CRAWL_HEIGHT, DOORWAY_HEIGHT, FLOOR, ROOM_HEIGHT, STEPS, Side, Square, beside
from crawler.scene.art import Art
from crawler.scene.clearance import squares_kept_clear
from crawler.scene.models import Model
from crawler.scene.themes import Theme
from crawler.world.rooms import Grid, spaces_of
from crawler.world.theme_map import theme_map

_HALL_SQUARES, _GREAT_HALL_SQUARES = 20, 48
_STAIRWELL_DEPTH = 1.0
_NEAR = (-1, 0, 1)


class Layout:
    def __init__(self, plan: Plan, themes: Themes, art: Art, campaign: Campaign | None = None) -> None:
        """With no `campaign` to say which way stairs lead, the floor is whole under them all."""
        self.plan, self.art, file = plan, art, plan.sheet.file
        self.dressed = file.dressing == "auto"
        self.spaces = spaces = spaces_of(plan)
        self.chance, self.doorways = spaces.chance, spaces.doorways
        # These grids are indexed [y + 1, x + 1], with a border of rock.
        self.floor, self.crawl, self.roomy = spaces.floor, spaces.crawl, spaces.roomy
        self._written, self._theme_map, self._themes = (
            themes.whole,
            theme_map(plan, themes),
            dict[str, Theme](),
        )
        self.floor_theme = self._named(self._theme_map.of_floor)
        self.panels = {at: placed for at, placed in plan.barred.items() if placed.looks.build == "panel"}
        pits = (placed for placed in plan.on.values() if placed.looks.build == "pit")
        self.holes = {pit.square for pit in pits if not pit.thing.mask}
        if campaign:
            self.holes.update(self._stairwells(campaign))
        self.kept_clear = squares_kept_clear(plan)
        shown = {at: placed.looks for at, placed in plan.barred.items() if not placed.thing.mask}
        chokes = (at for at, looks in shown.items() if looks.build == "choke" and self.dressed)
        self._chokes = {
            at: self._named(name) for at in chokes if (name := self.theme(at).overgrown) in self._written
        }
        self._overgrown = {
            (x + east, y + south): theme
            for (x, y), theme in self._chokes.items()
            for east in _NEAR
            for south in _NEAR
        }
        self._bulkheads = {at for at, looks in shown.items() if looks.has_frame and plan.barred[at].framed}
        self.ceilings = np.full(self.floor.shape, ROOM_HEIGHT)
        if self.dressed:
            self._raise_halls()
        for region in file.regions:
            if region.ceiling:
                area = np.s_[region.y + 1 : region.y + region.h + 1, region.x + 1 : region.x + region.w + 1]
                self.ceilings[area] = round(region.ceiling, 1)
        for x, y in self.doorways:
            self.ceilings[y + 1, x + 1] = DOORWAY_HEIGHT
        self.ceilings[self.crawl] = CRAWL_HEIGHT
        self.ceilings[~(self.floor | self.crawl)] = 0

    def ceiling(self, square: Square) -> float:
        """0 for rock."""
        return float(self.ceilings[square[1] + 1, square[0] + 1]) if square in self.plan.cells else 0.0

    def theme(self, square: Square) -> Theme:
        return self._named(self._theme_map.name_at(square))

    def lining(self, square: Square) -> Theme:
        """The theme whose surfaces it has."""
        return self._chokes.get(square) or self.theme(square)

    def model(self, name: str, square: Square) -> Model:
        return self.art.model(self.model_name(name, square))

    def model_name(self, name: str, square: Square) -> str:
        """As the theme there has it."""
        return self.theme(square).models.get(name, name)

    def is_roomy(self, square: Square) -> bool:
        return self.plan.cells.get(square) == FLOOR and square not in self.doorways

    def has_bulkhead(self, square: Square) -> bool:
        return self.dressed and square in self._bulkheads

    def creepers(self, square: Square) -> tuple[float, Theme]:
        """The share of walls that they grow on, and whose they are. A choke's spread round it."""
        if theme := self._overgrown.get(square):
            return float(theme.dressing.creepers > 0), theme
        return (theme := self.theme(square)).dressing.creepers, theme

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

    def _stairwells(self, campaign: Campaign) -> Iterator[Square]:
        """The squares of stairs whose model goes down through the floor."""
        for square, placed in self.plan.on.items():
            if placed.thing.way == "between" and not placed.thing.mask:
                mesh = self.model(placed.thing.model_name(placed, campaign), square).whole
                if mesh and mesh.bounds[0][2] < -_STAIRWELL_DEPTH:
                    yield square

    def _named(self, name: str) -> Theme:
        if name not in self._themes:
            self._themes[name] = Theme(name, self._written[name], self.art)
        return self._themes[name]

    def _raise_halls(self) -> None:
        xs, ys, sizes = rooms = self.spaces.rooms
        is_lofty = self.spaces.chances(*rooms.firsts, "ceiling") < 0.5
        rise = 0.6 + (sizes >= _GREAT_HALL_SQUARES) * 0.5 + is_lofty * 0.5
        self.ceilings[ys + 1, xs + 1] += (rise * (sizes >= _HALL_SQUARES)).repeat(sizes)
