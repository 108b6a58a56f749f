"""The sets of squares that the designer's tools cover."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from crawler.grid import ROCK, Square


class Box(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @classmethod
    def between(cls, one: Square, other: Square) -> "Box":
        (left, right), (top, bottom) = sorted((one[0], other[0])), sorted((one[1], other[1]))
        return cls(left, top, right - left + 1, bottom - top + 1)

    @classmethod
    def around(cls, squares: Iterable[Square]) -> "Box":
        xs, ys = zip(*squares, strict=True)
        return cls.between((min(xs), min(ys)), (max(xs), max(ys)))

    @property
    def last(self) -> Square:
        return self.x + self.w - 1, self.y + self.h - 1

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] - self.x < self.w and 0 <= square[1] - self.y < self.h

    def meets(self, other: "Box") -> bool:
        return -self.w < self.x - other.x < other.w and -self.h < self.y - other.y < other.h

    def grown(self, by: int) -> "Box":
        return Box(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def moved(self, by: Square) -> "Box":
        return self._replace(x=self.x + by[0], y=self.y + by[1])

    def within(self, other: "Box") -> "Box":
        """What they share, which may have no width or no height."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = map(min, self.last, other.last)
        return Box(x, y, max(0, right - x + 1), max(0, bottom - y + 1))

    def squares(self) -> Iterator[Square]:
        return ((x, y) for y in range(self.y, self.y + self.h) for x in range(self.x, self.x + self.w))

    def rim(self) -> Iterator[Square]:
        inner = self.grown(-1)
        return (square for square in self.squares() if not inner.holds(square))


def offset(start: Square, end: Square) -> Square:
    return end[0] - start[0], end[1] - start[1]


def shifted(square: Square, by: Square) -> Square:
    return square[0] + by[0], square[1] + by[1]


def line(start: Square, end: Square) -> list[Square]:
    """Each square shares a side with the next, so that it can be walked."""
    (x, y), (east, south) = start, offset(start, end)
    across, down, squares = abs(east), abs(south), [start]
    while (x, y) != end:
        if (2 * abs(x - start[0]) + 1) * down <= (2 * abs(y - start[1]) + 1) * across:
            x += 1 if east > 0 else -1
        else:
            y += 1 if south > 0 else -1
        squares.append((x, y))
    return squares


def straightened(start: Square, end: Square) -> Square:
    """The nearest square to `end` in the row or the column of `start`."""
    east, south = offset(start, end)
    return (end[0], start[1]) if abs(east) >= abs(south) else (start[0], end[1])


def spread(start: Square, joins: Callable[[Square], bool]) -> set[Square]:
    """All that can be reached from `start` by sides, through the squares that `joins` accepts."""
    found, frontier = {start}, [start]
    while frontier:
        x, y = frontier.pop()
        for square in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if square not in found and joins(square):
                found.add(square)
                frontier.append(square)
    return found


def flood(rows: Sequence[str], start: Square) -> set[Square]:
    """The squares of one sort that touch `start`, within the rows. It goes by runs, to be quick."""
    width = max(map(len, rows), default=0)
    if not Box(0, 0, width, len(rows)).holds(start):
        return set()
    cells = [row.replace(" ", ROCK).ljust(width, ROCK) for row in rows]
    sort, found, seeds = cells[start[1]][start[0]], set[Square](), [start]
    while seeds:
        x, y = seed = seeds.pop()
        if seed in found:
            continue
        first, end = len(cells[y][:x].rstrip(sort)), width - len(cells[y][x:].lstrip(sort))
        found.update((each, y) for each in range(first, end))
        for near in (y - 1, y + 1):
            runs = (
                re.finditer(f"{re.escape(sort)}+", cells[near][first:end]) if 0 <= near < len(cells) else ()
            )
            seeds += [(first + run.start(), near) for run in runs]
    return found


def room_round(start: Square, is_clear: Callable[[Square], bool]) -> set[Square]:
    """A room is wherever four clear squares meet. From a passage, it is that passage."""

    def is_wide(square: Square) -> bool:
        corners = Box(square[0] - 1, square[1] - 1, 2, 2).squares()
        return any(all(map(is_clear, Box(x, y, 2, 2).squares())) for x, y in corners)

    is_clear = cache(is_clear)
    wanted = is_wide(start)
    return spread(start, lambda square: is_clear(square) and is_wide(square) == wanted)
