"""Shifts, quarter turns and mirrorings of a floor's squares."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from crawler.grid import STEPS, Side, Square

Box = tuple[int, int, int, int]  # Its west, north, east and south squares.


def box_of(squares: Collection[Square]) -> Box:
    xs, ys = zip(*squares, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


class Motion(NamedTuple):
    shift: Square = (0, 0)
    east: Square = (1, 0)  # What a step to the east becomes.
    south: Square = (0, 1)

    @classmethod
    def turning(cls, box: Box, quarters: int) -> "Motion":
        """Clockwise, as near to the middle of the box as lets four turns bring it back."""
        east, south = (1, 0), (0, 1)
        for _ in range(quarters % 4):
            east, south = (-east[1], east[0]), (-south[1], south[0])
        slip = int((box[2] - box[0] - box[3] + box[1]) / 2) * (quarters % 2)
        return cls((0, 0), east, south)._putting(box, (box[0] + slip, box[1] - slip))

    @classmethod
    def mirroring(cls, box: Box, *, east_west: bool) -> "Motion":
        flipped = cls(east=(-1, 0)) if east_west else cls(south=(0, -1))
        return flipped._putting(box, box[:2])

    @property
    def turns(self) -> bool:
        """Or mirrors."""
        return self[1:] != Motion()[1:]

    def then(self, shift: Square) -> "Motion":
        return self._replace(shift=(self.shift[0] + shift[0], self.shift[1] + shift[1]))

    def square(self, square: Sequence[Any]) -> Square:
        """A point between squares, too."""
        (east, south), (x, y) = self[1:], square
        return self.shift[0] + x * east[0] + y * south[0], self.shift[1] + x * east[1] + y * south[1]

    def side(self, side: Side) -> Side:
        step = self._replace(shift=(0, 0)).square(STEPS[side])
        return next(each for each in STEPS if STEPS[each] == step)

    def box(self, box: Box) -> Box:
        return box_of([self.square(box[:2]), self.square(box[2:])])

    def region(self, region: dict[str, Any]) -> dict[str, Any]:
        west, north, east, south = self.box(box_of_region(region))
        return region | {"x": west, "y": north, "w": east - west + 1, "h": south - north + 1}

    def _putting(self, box: Box, corner: Sequence[int]) -> "Motion":
        west, north, _, _ = self.box(box)
        return self.then((corner[0] - west, corner[1] - north))


def box_of_region(region: dict[str, Any]) -> Box:
    x, y = region["x"], region["y"]
    return x, y, x + region["w"] - 1, y + region["h"] - 1
