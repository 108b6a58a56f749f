"""Finds the columns and rows that were inserted or removed between two drawings of a floor."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from crawler.grid import CRAWL, FLOOR, Square

Lines = dict[int, int]  # The new number of each column or row that is still there.
Scores = NDArray[np.float32]
# What an alignment earns for each pair of lines, each rock, each open square and each thing that it matches.
# A thing is worth less than a line, so that a nudge is not taken for a line removed and another inserted.
_LINE, _ROCK, _OPEN, _THING = 4, 0.25, 1, 3
_COMMONEST = 40  # Things of which there are more than this say little of where they went.
_LEAST_KEPT = 0.6  # Of the open squares and things. With less, it is another map.


@dataclass(frozen=True)
class Layout:
    rows: Sequence[str]
    things: Mapping[str, Sequence[Square]]  # Where the things of each description stand.


def align(old: Layout, new: Layout) -> tuple[Lines, Lines]:
    """For the columns, then the rows."""
    pair = _Pair(old, new)
    unmoved = pair.offset(0, 0), pair.offset(1, 0)
    if list(old.rows) == list(new.rows) and old.things == new.things:
        return unmoved
    found = [unmoved]
    for axis in (0, 1):
        starts = dict.fromkeys((0, pair.usual_offset(axis), pair.growth(axis)))
        found += [pair.settle(axis, pair.offset(axis, by)) for by in starts]
    best = max(found, key=pair.score)
    return best if pair.share_kept(best) >= _LEAST_KEPT else unmoved


class _Pair:
    def __init__(self, old: Layout, new: Layout) -> None:
        self.old, self.new = _grid(old.rows), _grid(new.rows)
        self.things = [
            (was, now)
            for name, squares in old.things.items()
            if len(squares) <= _COMMONEST >= len(others := new.things.get(name, ()))
            for was, now in product(squares, others)
            if _is_inside(was, self.old) and _is_inside(now, self.new)
        ]

    def growth(self, axis: int) -> int:
        return int(self.new.shape[axis] - self.old.shape[axis])

    def usual_offset(self, axis: int) -> int:
        offsets = Counter(now[axis] - was[axis] for was, now in self.things)
        return max(offsets, key=offsets.__getitem__, default=0)

    def offset(self, axis: int, by: int) -> Lines:
        return {n: n + by for n in range(self.old.shape[axis]) if 0 <= n + by < self.new.shape[axis]}

    def settle(self, axis: int, lines: Lines) -> tuple[Lines, Lines]:
        """From a guess at one axis, each is matched in turn by the other."""
        found = {axis: lines}
        for turn in (1 - axis, axis, 1 - axis, axis):
            found[turn] = _best_order(self._scores(turn, found[1 - turn]))
        return found[0], found[1]

    def score(self, lines: tuple[Lines, Lines]) -> float:
        columns, rows = lines
        return float(self._scores(0, rows)[list(columns), list(columns.values())].sum()) + _LINE * len(rows)

    def share_kept(self, lines: tuple[Lines, Lines]) -> float:
        columns, rows = lines
        old = self.old[np.ix_(list(columns), list(rows))]
        new = self.new[np.ix_(list(columns.values()), list(rows.values()))]
        stayed = {was for was, now in self.things if (columns.get(was[0]), rows.get(was[1])) == now}
        whole = min(int(np.count_nonzero(each)) for each in (self.old, self.new)) + len(dict(self.things))
        return (int(np.count_nonzero(old * new)) + len(stayed)) / max(whole, 1)

    def _scores(self, axis: int, across: Lines) -> Scores:
        """How alike each old line is to each new one, given how the lines across them are matched."""
        old, new = (self.old, self.new) if axis == 0 else (self.old.T, self.new.T)
        old, new = old[:, list(across)], new[:, list(across.values())]
        scores = np.full((len(old), len(new)), _LINE, np.float32)
        for sort, worth in enumerate((_ROCK, _OPEN, _OPEN)):
            scores += worth * ((old == sort).astype(np.float32) @ (new == sort).astype(np.float32).T)
        matched: dict[tuple[int, int], int] = defaultdict(int)
        for was, now in self.things:
            if across.get(was[1 - axis]) == now[1 - axis]:
                matched[was[axis], now[axis]] += _THING
        for lines, worth in matched.items():
            scores[lines] += worth
        return scores


def _grid(rows: Sequence[str]) -> NDArray[np.int8]:
    """By x, then y: 0 is rock, 1 floor and 2 crawl."""
    width, sorts = max(1, *map(len, rows)), {FLOOR: 1, CRAWL: 2}
    return np.array([[sorts.get(cell, 0) for cell in row.ljust(width)] for row in rows], np.int8).T


def _is_inside(square: Square, grid: NDArray[np.int8]) -> bool:
    return bool(0 <= square[0] < grid.shape[0] and 0 <= square[1] < grid.shape[1])


def _best_order(scores: Scores) -> Lines:
    """The pairs, in order, with the highest sum. Of like lines, the last is inserted or removed."""
    sums = np.zeros((len(scores) + 1, scores.shape[1] + 1))
    for old, row in enumerate(scores):
        sums[old + 1, 1:] = np.maximum.accumulate(np.maximum(sums[old, 1:], sums[old, :-1] + row))
    lines, (old, new) = {}, scores.shape
    while old and new:
        if sums[old, new] == sums[old, new - 1]:
            new -= 1
        elif sums[old, new] == sums[old - 1, new]:
            old -= 1
        else:
            old, new = old - 1, new - 1
            lines[old] = new
    return dict(sorted(lines.items()))
