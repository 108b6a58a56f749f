"""A floor as the game sees it: open squares, and every thing with its place and direction worked out."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar, cast

from crawler.content.sheet import Sheet
from crawler.content.things import Thing
from crawler.grid import CRAWL, FLOOR, HEADINGS, ROCK, STEPS, Side, Square, beside

AThing = TypeVar("AThing", bound=Thing, covariant=True)
Wanted = TypeVar("Wanted", bound=Thing)


@dataclass(frozen=True, eq=False)
class Placed(Generic[AThing]):
    id: str  # With its floor: `hall/door@4,2`.
    floor: str
    thing: AThing
    name: str
    sort: str
    square: Square
    at: tuple[float, float]  # Where its model's origin is, in metres.
    facing: Side  # The way its front looks. For a spanning thing, one end of the passage.
    framed: bool = False  # It spans a passage from wall to wall. A barrier that does not fills its square.
    gap: float = 0.0

    def as_a(self, kind: type[Wanted]) -> "Placed[Wanted] | None":
        return cast("Placed[Wanted]", self) if isinstance(self.thing, kind) else None

    @property
    def local_id(self) -> str:
        return self.id.removeprefix(f"{self.floor}/")

    @property
    def heading(self) -> float:
        """For a model whose front faces -Y."""
        return (HEADINGS[self.facing] + 180) % 360

    @property
    def north_south(self) -> bool:
        return self.facing in ("north", "south")


@dataclass(eq=False)
class Plan:
    name: str  # The sheet's file name without its ending.
    depth: int  # 1 for a campaign's first floor.
    sheet: Sheet
    cells: dict[Square, str]  # Floor and crawl squares; the rest is rock.
    things: dict[str, Placed[Thing]] = field(default_factory=dict)
    on: dict[Square, Placed[Thing]] = field(default_factory=dict)  # The thing that claims each square.
    barred: dict[Square, Placed[Thing]] = field(default_factory=dict)  # Those in the traits table.
    _ways: dict[Square, tuple[Square, ...]] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.sheet.file.name or self.name

    @property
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

    def every(self, kind: type[Wanted]) -> list[Placed[Wanted]]:
        return [found for placed in self.things.values() if (found := placed.as_a(kind))]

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
