"""Where on a floor the party's middle can be, and which of those places touch.

A zone is a square, or a part of a barrier's square: the party can step into the near side of a doorway
without passing the door. Only the zone of the slab itself needs the barrier to let it by.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from crawler.content.passage import Body, Passage
from crawler.fixtures.thing import Placed
from crawler.grid import SQUARE, STEPS, Side, Square, beside, centre
from crawler.world import shapes

Span = tuple[float, float]
_HALF = SQUARE / 2
_AROUND = [(east, south) for east in (-1, 0, 1) for south in (-1, 0, 1) if east or south]
_ENDS: tuple[tuple[Side, Side], ...] = (
    ("south", "north"),
    ("west", "east"),
)  # Of an edge crossed along each axis.
_FLOORS_REMEMBERED = 24


class Zone(NamedTuple):
    floor: str
    square: Square
    part: int = 0  # 0 is the whole square or the slab; -1 and 1 are the sides before and behind it.


class Zones:
    """Of one floor."""

    def __init__(self, passage: Passage) -> None:
        self.passage, self.plan = passage, passage.plan
        self.radius = passage.party.width / 2
        self.body = min(passage.party, passage.crouched, key=lambda body: body.height)
        # What has been worked out from the layout alone. It lasts until an edit changes that.
        self.known = _known_for(self._layout())
        made = cache(self._links), cache(self._box), cache(self._of), cache(self._kings_moves)
        links, box, of, kings_moves = self.known.setdefault("zones", made)
        self.links: Callable[[Zone], list[tuple[Zone, bool]]] = links
        self.box: Callable[[Zone], shapes.Box] = box
        self.of: Callable[[Square], tuple[Zone, ...]] = of
        self.kings_moves: Callable[[Square], list[Square]] = kings_moves
        self._parts = {square: dict(self._cut(placed)) for square, placed in self.plan.barred.items()}

    def __iter__(self) -> Iterator[Zone]:
        return (zone for square in self.plan.cells for zone in self.of(square))

    def _layout(self) -> Hashable:
        plan, passage = self.plan, self.passage
        barriers = tuple(
            (each.square, each.at, each.facing, each.framed, each.sort, each.barrier)
            for each in plan.barred.values()
        )
        rules = passage.party, passage.crouched, passage.margin, passage.shots_pass
        return plan.name, tuple(plan.sheet.file.rows), barriers, rules

    def _of(self, square: Square) -> tuple[Zone, ...]:
        return tuple(Zone(self.plan.name, square, part) for part in self._parts.get(square, (0,)))

    def barrier(self, zone: Zone) -> Placed | None:
        """The one that a body in this zone is inside of."""
        return None if zone.part else self.plan.barred.get(zone.square)

    def fits(self, zone: Zone, body: Body | None = None) -> bool:
        """With every barrier open that can be."""
        body = body or self.body
        if self.barrier(zone):
            return self.passage.lets(zone.square, body, lambda _: True)
        return self.passage.has_headroom(zone.square, body)

    def spans(self, zone: Zone) -> tuple[Span, Span]:
        """In metres, east and north."""
        if zone.square in self._parts:
            return self._parts[zone.square][zone.part]
        x, y = centre(zone.square)
        return (x - _HALF, x + _HALF), (y - _HALF, y + _HALF)

    def _box(self, zone: Zone) -> shapes.Box:
        (west, east), (south, north) = self.spans(zone)
        return shapes.Box((west, south, 0), (east, north, 0))

    def middle(self, zone: Zone) -> tuple[float, float]:
        (west, east), (south, north) = self.spans(zone)
        return (west + east) / 2, (south + north) / 2

    def _links(self, zone: Zone) -> list[tuple[Zone, bool]]:
        """The zones that it touches, and whether the way there is along the grid, as a route would go."""
        plan, square = self.plan, zone.square
        found = [(other, True) for other in self.of(square) if abs(other.part - zone.part) == 1]
        for side, (east, _) in STEPS.items():
            if (next_to := beside(square, side)) not in plan.cells:
                continue
            if square not in self._parts and next_to not in self._parts:
                found.append((Zone(plan.name, next_to), True))
            else:
                touching = (other for other in self.of(next_to) if self._touch(zone, other, 0 if east else 1))
                found += [(other, next_to in plan.ways(square)) for other in touching]
        return found

    def _kings_moves(self, square: Square) -> list[Square]:
        cells, (x, y) = self.plan.cells, square
        return [
            (x + east, y + south)
            for east, south in _AROUND
            if (x + east, y + south) in cells and ((x + east, y) in cells or (x, y + south) in cells)
        ]

    def _touch(self, one: Zone, other: Zone, axis: int) -> bool:
        """Whether a body can cross from one to the other, in the next square along this axis."""
        first, second, edge = self.spans(one), self.spans(other), centre(one.square)[1 - axis]
        if min(first[axis][1], second[axis][1]) < max(first[axis][0], second[axis][0]) - 1e-6:
            return False
        low, high = edge - _HALF, edge + _HALF
        less, more = _ENDS[axis]
        if any(beside(zone.square, less) not in self.plan.cells for zone in (one, other)):
            low += self.radius
        if any(beside(zone.square, more) not in self.plan.cells for zone in (one, other)):
            high -= self.radius
        return (
            min(first[1 - axis][1], second[1 - axis][1], high)
            > max(first[1 - axis][0], second[1 - axis][0], low) + 1e-6
        )

    def _cut(self, barrier: Placed) -> Iterator[tuple[int, tuple[Span, Span]]]:
        slab, middle, axis = shapes.slab(barrier), centre(barrier.square), int(barrier.north_south)
        low, high = middle[axis] - _HALF, middle[axis] + _HALF
        near, far = max(low, slab.low[axis] - self.radius), min(high, slab.high[axis] + self.radius)
        across = (middle[1 - axis] - _HALF, middle[1 - axis] + _HALF)
        for part, along in ((-1, (low, near)), (0, (near, far)), (1, (far, high))):
            if along[1] > along[0]:
                yield part, (across, along) if axis else (along, across)


@lru_cache(maxsize=_FLOORS_REMEMBERED)
def _known_for(layout: Hashable) -> dict[Hashable, Any]:
    return {}
