"""A floor on its way from another format to a sheet."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict

from crawler.authoring.importing.report import Report
from crawler.content.sheet import MOST_SQUARES_A_SIDE, default_id
from crawler.grid import ROCK, STEPS, Square, beside
from crawler.places import Place
from crawler.rules.problems import bad_file

# A floor's file lies beside these, and Windows keeps the device names for itself.
_TAKEN_NAMES = re.compile(r"campaign|conditions|actor|npc|con|prn|aux|nul|com\d|lpt\d")


class Foreign(BaseModel):
    """A piece of another program's file. Keys that it does not declare are kept, to be reported."""

    model_config = ConfigDict(defer_build=True, extra="allow")
    passed_over: ClassVar[frozenset[str]] = frozenset()  # Keys that only repeat what is read elsewhere.

    def unknown_keys(self, path: str = "") -> Iterator[str]:
        """Those that hold something, here and in every piece within, as in `rooms.colour`."""
        for key, value in (self.model_extra or {}).items():
            if value and key not in self.passed_over:
                yield f"{path}{key:.40}"
        for name in type(self).model_fields:
            for piece in _pieces(getattr(self, name)):
                yield from piece.unknown_keys(f"{path}{name}.")

    def report_unknown_keys(self, report: Report) -> None:
        for key, count in Counter(self.unknown_keys()).items():
            times = f", in {count} places" if count > 1 else ""
            report.leave_out(f"`{key}`: this key is not known, and is left out{times}")


def _pieces(value: object) -> Iterator[Foreign]:
    if isinstance(value, Foreign):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            if not isinstance(each, int):
                yield from _pieces(each)


@dataclass(eq=False)
class Mark:
    """One thing. `fields` are as the sheet will hold them, and `place` is where the source has it."""

    t: str
    square: Square
    fields: dict[str, Any] = field(default_factory=dict)
    labels: tuple[str, ...] = ()
    place: str = ""
    cell: str | None = None  # In a drawn sheet.
    links: list["Mark"] = field(default_factory=list)  # What it works or leads to, on any floor.
    leads: str = ""  # For stairs with no `to`: "up" or "down", if the map says which.
    guessed: bool = False  # Its item or actor is another game's name, which the campaign may lack.

    @property
    def entry(self) -> dict[str, Any]:
        return {"t": self.t, "x": self.square[0], "y": self.square[1], **self.fields}

    @property
    def id(self) -> str:
        return str(self.fields.get("id") or default_id(self.entry))


@dataclass(frozen=True)
class Encounter:
    """Monsters of one kind, from another game."""

    name: str
    sort: str  # What that game classes them as, such as `Medium undead`.
    count: int
    room: int
    squares: list[Square]  # The middle of their room first.


@dataclass(eq=False)
class Hints:
    """What a generated map says about the things that the import has to place. The best come first."""

    entrances: list[Square] = field(default_factory=list)
    exits: list[Square] = field(default_factory=list)
    keys: list[Square] = field(default_factory=list)
    locks: dict[Square, int] = field(default_factory=dict)  # How many keys each locked door takes.
    behind: dict[Square, Square] = field(default_factory=dict)  # The square that a locked door guards.
    bolted: set[Square] = field(default_factory=set)  # Doors that are sealed if they lead round a lock.
    hidden: dict[Square, Mark] = field(default_factory=dict)  # The panel next to each secret gate.
    preface: list[Mark] = field(default_factory=list)  # Notes about the whole map, for the entrance.
    notes: list[Mark] = field(default_factory=list)  # Each goes on the free square nearest to its own.
    traps: list[Mark] = field(default_factory=list)
    columns: list[Square] = field(default_factory=list)  # Each is at its square's north-west corner.
    water: list[Square] = field(default_factory=list)
    encounters: list[Encounter] = field(default_factory=list)


@dataclass(eq=False)
class Draft:
    tab: str = ""  # Its name in a workbook.
    title: str = ""
    cells: dict[Square, str] = field(default_factory=dict)  # Rock is here only where it was drawn.
    marks: list[Mark] = field(default_factory=list)
    uses: dict[Path, str] = field(default_factory=dict)  # Other files, resolved, as `digests.Uses` has them.
    hints: Hints | None = None  # Only a generated map has them.
    floor: str = ""  # The name of its sheet, once that is known.
    in_sequence: bool = False  # If no stairs lead to it, it follows the floor before.

    def is_open(self, square: Square) -> bool:
        return self.cells.get(square, ROCK) != ROCK

    def neighbours(self, square: Square) -> list[Square]:
        return [other for side in STEPS if self.is_open(other := beside(square, side))]

    def every(self, kind: str) -> list[Mark]:
        return [mark for mark in self.marks if mark.t == kind]

    def place_of(self, square: Square, cell: str | None = None) -> Place:
        return Place(tab=self.tab or None, cell=cell, floor=self.floor or None, square=square)

    def rows(self) -> list[str]:
        width, height = (max(square[axis] for square in self.cells) + 1 for axis in (0, 1))
        return ["".join(self.cells.get((x, y), ROCK) for x in range(width)) for y in range(height)]


def refuse_past_the_limit(width: float, height: float, source: Path) -> None:
    if max(width, height) > MOST_SQUARES_A_SIDE:
        most = MOST_SQUARES_A_SIDE
        raise bad_file(source, f"the map is {width} by {height} squares; the limit is {most} by {most}")


def floor_name(title: str) -> str:
    """A file name for a tab: `Boiler Room` is `boiler_room`."""
    name = re.sub(r"[^\w-]+", "_", title.lower()).strip("_")[:60] or "floor"
    return f"{name}_floor" if _TAKEN_NAMES.fullmatch(name) else name


def square_name(square: Square) -> str:
    return f"{square[0]},{square[1]}"
