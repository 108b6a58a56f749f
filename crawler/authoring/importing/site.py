"""A floor that an import is placing things on: where the party can walk, and which squares are free."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from crawler.authoring.importing.draft import Draft, Mark, square_name
from crawler.authoring.importing.report import Report
from crawler.content.planner import make_plan
from crawler.content.sheet import parse_sheet
from crawler.fixtures.registry import THING_TYPES
from crawler.grid import Square

_NEARBY = 200  # How many squares are looked at for a place near another.
Passes = Callable[[Square], bool]


@dataclass(frozen=True)
class Kept:
    """What the author has put on a sheet, which an import places nothing on top of."""

    things: dict[Square, str]
    taken: frozenset[Square]

    @classmethod
    def of(cls, old: dict[str, Any]) -> "Kept":
        added = old["added"] if isinstance(old.get("added"), list) else []
        refinements = old["refinements"] if isinstance(old.get("refinements"), dict) else {}
        things = {
            (each["x"], each["y"]): str(each.get("t"))
            for each in added
            if isinstance(each, dict)
            and isinstance(each.get("x"), int)
            and isinstance(each.get("y"), int)
            and each.get("t") != "light"
        }
        # What the author has skipped or moved off a square must be placed there again, to keep its id.
        cleared = {
            key.partition("@")[2]
            for key, change in refinements.items()
            if isinstance(change, dict) and change.keys() & {"skip", "x", "y"}
        }
        return cls(things, frozenset((x, y) for x, y in things if f"{x},{y}" not in cleared))


class Site:
    def __init__(self, draft: Draft, kept: Kept, source: Path, report: Report) -> None:
        self.draft, self.kept, self.source, self.report = draft, kept, source, report
        raw = {"rows": draft.rows(), "things": [mark.entry for mark in draft.marks]}
        self.plan = make_plan(draft.floor, 1, parse_sheet(raw, source))[0]
        self.taken = {*self.plan.on, *kept.taken}
        # Nobody walks on past these: barriers that never open, and then the exit.
        self.ends = {at for at, placed in self.plan.barred.items() if not (placed.opens or placed.gap)}

    def square_of(self, *kinds: str) -> Square | None:
        things = {
            **{mark.square: mark.t for mark in self.draft.marks if THING_TYPES[mark.t].claims_square},
            **self.kept.things,
        }
        return next((square for kind in kinds for square, t in things.items() if t == kind), None)

    def say(self, square: Square, what: str) -> None:
        self.report.say(f"{self.draft.floor} {square_name(square)}: {what}", self.draft.place_of(square))

    def leave_out(self, square: Square, what: str) -> None:
        line = f"{self.draft.floor} {square_name(square)}: {what}"
        self.report.leave_out(line, self.draft.place_of(square))

    def put(self, t: str, square: Square, what: str, **fields: object) -> Mark:
        self.draft.marks.append(mark := Mark(t, square, fields))
        self.taken.add(square)
        self.say(square, what)
        return mark

    def spread(self, start: Square, passes: Passes = lambda _: True) -> dict[Square, Square]:
        return dict(self._outward(start, passes))

    def _outward(self, start: Square, passes: Passes) -> Iterator[tuple[Square, Square]]:
        """Each square that can be walked to, nearest first, with the one before it."""
        seen, queue = {start}, deque([(start, start)])
        while queue:
            square, _ = step = queue.popleft()
            yield step
            for other in self.plan.ways(square):
                if other not in seen and other not in self.ends and passes(other):
                    seen.add(other)
                    queue.append((other, square))

    def is_free(self, square: Square) -> bool:
        return self.plan.is_floor(square) and square not in self.taken

    def free_near(self, start: Square, passes: Passes = lambda _: True) -> Iterator[Square]:
        return (square for square, _ in islice(self._outward(start, passes), _NEARBY) if self.is_free(square))

    def farthest_free(self, start: Square) -> Square | None:
        """It is on the way to no other free square, so nothing lies behind an exit or stairs there."""
        return next(filter(self.is_free, reversed(self.spread(start))), None)

    def largest_part(self) -> dict[Square, Square]:
        parts: list[dict[Square, Square]] = []
        seen: set[Square] = set()
        for square in sorted(self.plan.cells.keys() - self.ends, key=lambda square: square[::-1]):
            if square not in seen:
                parts.append(self.spread(square))
                seen.update(parts[-1])
        return max(parts, key=len, default={})
