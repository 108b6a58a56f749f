"""A sheet's record of where its re-imports have moved squares and things, which saves follow."""

import hashlib
import re
from bisect import bisect
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, StrictInt

from crawler.grid import Square
from crawler.rules.marks import FREE
from crawler.rules.problems import Strict

MOST_MOVES = 200
REMOVED = " (removed)"  # Ends the id of a thing that is gone, once another thing has that id.
DEFAULT_ID = re.compile(r"(\w+)@(-?\d{1,5}),(-?\d{1,5})")
Shifts = tuple[tuple[StrictInt, StrictInt], ...]  # From each column or row on, how far they have moved.


class Move(Strict):
    """What one re-import moved. Kept by `crawler import`."""

    after: Annotated[str, FREE] = ""  # The `mark` of the move before it.
    columns: Shifts = Field((), max_length=1024)
    rows: Shifts = Field((), max_length=1024)
    ids: Annotated[dict[str, str], FREE] = Field(
        default_factory=dict
    )  # Those that did not go with their squares.

    @property
    def mark(self) -> str:
        """Names the layout that it led to."""
        parts = (self.after, self.columns, self.rows, sorted(self.ids.items()))
        return hashlib.sha256(ascii(parts).encode()).hexdigest()[:8]

    def square(self, old: Square) -> Square:
        """One that was removed gives the square that took its place."""
        return _shifted(old[0], self.columns), _shifted(old[1], self.rows)

    def square_before(self, new: Square) -> Square:
        return _unshifted(new[0], self.columns), _unshifted(new[1], self.rows)

    def id(self, old: str) -> str:
        if old in self.ids or not (found := DEFAULT_ID.fullmatch(old)):
            return self.ids.get(old, old)
        x, y = self.square((int(found[2]), int(found[3])))
        return f"{found[1]}@{x},{y}"


def latest_mark(moves: Sequence[Move]) -> str:
    return moves[-1].mark if moves else ""


def moves_since(moves: Sequence[Move], mark: str) -> Sequence[Move]:
    """None, if the record does not lead from that layout."""
    return next((moves[number:] for number, move in enumerate(moves) if move.after == mark), ())


def _unshifted(line: int, shifts: Shifts) -> int:
    """Of the lines that lead to this one, all but the first were removed."""
    candidates = (line - by for by in (0, *(by for _, by in shifts)))
    return min((old for old in candidates if _shifted(old, shifts) == line), default=line)


def _shifted(line: int, shifts: Shifts) -> int:
    passed = bisect(shifts, line, key=lambda shift: shift[0])
    return line + shifts[passed - 1][1] if passed else line
