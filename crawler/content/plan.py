"""A floor as the game sees it: open squares, and every thing with its place and direction worked out."""

from dataclasses import field
from functools import cached_property

from crawler.content.sheet import Sheet
from crawler.fixtures.placing import Ground
from crawler.fixtures.thing import Placed, Post
from crawler.grid import CRAWL, FLOOR, ROCK, STEPS, Side, Square, beside
from crawler.records import dataclass


@dataclass(eq=False)
class Plan:
    name: str  # The sheet's file name without its ending.
    depth: int  # 1 for a campaign's first floor.
    sheet: Sheet
    cells: dict[Square, str]  # Floor and crawl squares; the rest is rock.
    things: dict[str, Placed] = field(default_factory=dict)
    on: dict[Square, Placed] = field(default_factory=dict)  # The thing that claims each square.
    barred: dict[Square, Placed] = field(default_factory=dict)  # Those that are barriers.
    blocks: list[Placed] = field(default_factory=list)  # They move, so they are in neither of those.
    _ways: dict[Square, tuple[Square, ...]] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.sheet.file.name or self.name

    @cached_property
    def width(self) -> int:
        return max(map(len, self.sheet.file.rows))

    @property
    def height(self) -> int:
        return len(self.sheet.file.rows)

    def cell(self, square: Square) -> str:
        return self.cells.get(square, ROCK)

    def is_floor(self, square: Square) -> bool:
        return self.cells.get(square) == FLOOR

    def is_crawl(self, square: Square) -> bool:
        return self.cells.get(square) == CRAWL

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.cells, {thing.square for thing in self.sheet.things.values() if thing.barrier})

    @cached_property
    def posts(self) -> list[tuple[Placed, Post]]:
        """Where its actors stand."""
        return [(placed, post) for placed in self.things.values() if (post := placed.thing.post)]

    @cached_property
    def musical(self) -> list[Placed]:
        """The things that carry music, actors aside."""
        return [placed for placed in self.things.values() if placed.thing.bgm and not placed.thing.post]

    @cached_property
    def regions(self) -> dict[str, list[tuple[int, ...]]]:
        """The corners of the rectangles that have each name."""
        found: dict[str, list[tuple[int, ...]]] = {}
        for region in self.sheet.file.regions:
            if region.name:
                found.setdefault(region.name, []).append(region.corners)
        return found

    def portals(self, *ways: str) -> list[Placed]:
        """The things by which the party comes `in`, goes `out`, or goes `between` floors."""
        return [placed for placed in self.things.values() if placed.thing.way in ways]

    def qualified(self, reference: str) -> str:
        """An id as written on this floor, with its floor."""
        return reference if "/" in reference else f"{self.name}/{reference}"

    def ways(self, square: Square) -> tuple[Square, ...]:
        """The open squares next to this one. A framed barrier is entered only from its two ends."""
        if square not in self._ways:
            self._ways[square] = tuple(
                other
                for side in STEPS
                if (other := beside(square, side)) in self.cells
                and self._faces(square, side)
                and self._faces(other, side)
            )
        return self._ways[square]

    def _faces(self, square: Square, side: Side) -> bool:
        barrier = self.barred.get(square)
        return barrier is None or not barrier.framed or barrier.north_south == (side in ("north", "south"))
