"""Which squares an eye could see. It is exact in plan, so leaving out the rest changes no pixel."""

import math
from collections.abc import Iterable
from copy import copy

import numpy as np

from crawler.grid import SQUARE, Square
from crawler.scene.layout import Layout

_WIDE = 1e6  # A slope that stands for "along the row".
_CLEAR, _OPAQUE = 0, 1
Beams = list[tuple[float, float]]


def _beams(middle: float, spread: float) -> Beams:
    """The part of a view that lies in one half of the plan. `middle` is in degrees east of straight out."""
    if spread >= 90:
        return [(-_WIDE, _WIDE)]
    middle = (middle + 180) % 360 - 180
    least, most = max(-90.0, middle - spread), min(90.0, middle + spread)
    slopes = [max(-_WIDE, min(_WIDE, math.tan(math.radians(angle)))) for angle in (least, most)]
    return [(slopes[0], slopes[1])] if least < most else []


class Sight:
    """Squares are numbered row by row, with a border of rock."""

    def __init__(self, layout: Layout, metres: float) -> None:
        opaque = ~(layout.floor | layout.crawl)
        self.stride, self._rows = len(opaque[0]), len(opaque)
        self.square_count = opaque.size
        self._cells = bytearray(opaque.astype(np.uint8).tobytes())
        self._reach = math.ceil(metres / SQUARE) + 1

    def number(self, square: Square) -> int:
        return (square[1] + 1) * self.stride + square[0] + 1

    def square(self, number: int) -> Square:
        row, column = divmod(number, self.stride)
        return column - 1, row - 1

    def screen(self, square: Square, shut: bool) -> bool:
        """Makes a square opaque or clear, and says whether that is a change."""
        number = self.number(square)
        changed, self._cells[number] = self._cells[number] != shut, shut
        return changed

    def with_clear(self, numbers: Iterable[int]) -> "Sight":
        """A copy in which those squares are clear."""
        other = copy(self)
        other._cells = self._cells.copy()
        for number in numbers:
            other._cells[number] = _CLEAR
        return other

    def seen_from(self, x: float, y: float, heading: float = 0, spread: float = 180) -> set[int]:
        """Within `spread` degrees of a heading. The opaque squares that end the view are in it too."""
        across = min(max(x / SQUARE + 1, 1e-3), self.stride - 1e-3)
        down = min(max(-y / SQUARE + 1, 1e-3), self._rows - 1e-3)
        here, seen = int(down) * self.stride + int(across), set[int]()
        # From inside a doorway, the shut door is only in one half of the square.
        was, self._cells[here] = self._cells[here], _CLEAR
        self._scan(across, int(down), -1, down % 1, _beams(-heading, spread), seen)
        self._scan(across, int(down), 1, 1 - down % 1, _beams(heading + 180, spread), seen)
        self._cells[here] = was
        return seen

    def _scan(
        self, eye: float, first_row: int, step: int, first_depth: float, beams: Beams, seen: set[int]
    ) -> None:
        """Carries beams away from the eye a row at a time. A beam is its least and greatest slope."""
        cells = self._cells
        west, east = max(0, int(eye) - self._reach), min(self.stride - 1, int(eye) + self._reach)
        near, far = 1e-13, first_depth + 1e-9
        for row in range(first_row, first_row + step * (self._reach + 1), step):
            if not beams or not 0 <= row < self._rows:
                return
            base, onward = row * self.stride, []
            for least, most in beams:
                first, last = max(west, int(eye + least * near)), min(east, int(eye + most * near))
                if row == first_row:
                    first = last = int(eye)
                seen.update(range(base + first, base + last + 1))
                while first <= last and (found := cells.find(_CLEAR, base + first, base + last + 1)) >= 0:
                    start = max(cells.rfind(_OPAQUE, base + west, found) + 1 - base, west)
                    end = cells.find(_OPAQUE, found, base + east + 1)
                    first = end = end - base if end >= 0 else east + 1
                    low, high = max(least, (start - eye) / near), min(most, (end - eye) / near)
                    left = max(start - 1, west, int(eye + min(low * near, low * far)))
                    right = min(end, east, int(eye + max(high * near, high * far)))
                    seen.update(range(base + left, base + right + 1))
                    low, high = max(low, (start - eye) / far), min(high, (end - eye) / far)
                    if low < high:
                        onward.append((low, high))
            beams, near, far = onward, far, far + 1
