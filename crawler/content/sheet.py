"""A floor's file: its grid, its things, and the author's additions and refinements."""

import re
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, StrictInt, field_validator

from crawler.content.files import read_json, validated
from crawler.content.moves import MOST_MOVES, Move
from crawler.fixtures.fields import (
    AssetName,
    Label,
    Name,
    Sound,
)
from crawler.fixtures.registry import THING_TYPES
from crawler.fixtures.thing import Thing
from crawler.records import dataclass
from crawler.rules.marks import FREE, Refers
from crawler.rules.origins import Origin
from crawler.rules.problems import REMARKS, Fault, Problem, Strict, error_at, suggest, warning_at, within

MOST_SQUARES_A_SIDE = 512
MOST_THINGS = 20_000
MOST_REGIONS = 1000
Unparsed = Annotated[dict[str, Any], FREE]


class Region(Strict):
    """A rectangle with a look of its own, or a name for triggers. A later look covers an earlier."""

    name: Annotated[Name, Refers("region", role="defines")] = ""
    x: StrictInt = Field(ge=0, le=MOST_SQUARES_A_SIDE)
    y: StrictInt = Field(ge=0, le=MOST_SQUARES_A_SIDE)
    w: StrictInt = Field(ge=1, le=MOST_SQUARES_A_SIDE)
    h: StrictInt = Field(ge=1, le=MOST_SQUARES_A_SIDE)
    theme: Annotated[AssetName, Refers("theme")] = ""
    ceiling: float | None = Field(None, ge=3, le=8)

    marked_properties: ClassVar = {"corners": Refers("square")}

    @property
    def corners(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.x + self.w - 1, self.y + self.h - 1


class SheetFile(Strict):
    """One floor: its squares, the things on them, and its look."""

    version: Literal[1] = 1
    name: Label = ""
    rows: list[Annotated[str, Field(max_length=MOST_SQUARES_A_SIDE), FREE]] = Field(
        min_length=1, max_length=MOST_SQUARES_A_SIDE
    )
    things: list[Unparsed] = Field(default_factory=list, max_length=MOST_THINGS)
    added: list[Unparsed] = Field(default_factory=list, max_length=MOST_THINGS)
    refinements: Annotated[dict[str, Unparsed], FREE] = Field(default_factory=dict)
    keys: Annotated[tuple[Name, ...], Refers("item", role="defines")] = Field((), max_length=1000)
    style: Annotated[str, Refers("style")] = ""  # When it is played alone.
    theme: Annotated[AssetName, Refers("theme")] = ""
    regions: tuple[Region, ...] = Field((), max_length=MOST_REGIONS)
    dressing: Literal["auto", "none"] = "auto"
    music: Sound = ""
    source: Unparsed = Field(default_factory=dict)  # Kept by `crawler import`.
    moves: tuple[Move, ...] = Field((), max_length=MOST_MOVES)  # So is this.

    @field_validator("rows")
    @classmethod
    def _known_squares(cls, rows: list[str]) -> list[str]:
        for y, row in enumerate(rows):
            if odd := re.search(r"[^.~# ]", row):
                message = (
                    f"square {odd.start()},{y} is `{odd[0]}`; use `.` (floor), `~` (crawl) or `#` (rock)"
                )
                raise within((y,), ValueError(message), square=(odd.start(), y))
        return rows


@dataclass(frozen=True)
class Sheet:
    """`things` are by id, refined, and without the skipped. `raw` is the file as written."""

    path: Path
    raw: dict[str, Any]
    file: SheetFile
    things: dict[str, Thing]
    problems: tuple[Problem, ...]
    origins: dict[str, Origin]  # Of each thing, by id. A refined field leads to its refinement.


def default_id(raw: dict[str, Any]) -> str:
    return f"{raw.get('t')}@{raw.get('x')},{raw.get('y')}"


def load_sheet(path: Path) -> Sheet:
    return parse_sheet(read_json(path), path)


def parse_sheet(raw: object, path: Path) -> Sheet:
    """Raises Fault if nothing can be made of it. Faults in single things are in `problems`."""
    whole = Origin.of_json(path, raw).on(path.stem)
    if not isinstance(raw, dict):
        raise Fault(error_at(whole, "bad-file", "a sheet is one object in braces, with `rows` and `things`"))
    # A `style` that is not text is a field of the author's own.
    known = [key for key in SheetFile.field_names() if key != "style" or isinstance(raw.get(key, ""), str)]
    problems = [
        warning_at(
            whole.at(key),
            "unknown-field",
            f"unknown field `{key}`{suggest(key, known)}",
        )
        for key in [key for key in raw if key not in known and key not in REMARKS][:50]
    ]
    try:
        file = validated(SheetFile, {key: raw[key] for key in known if key in raw}, whole)
    except Fault as fault:  # A missing `rows` may be among the unknown fields, misspelt.
        raise Fault(*fault.problems, *problems) from fault
    things: dict[str, Thing] = {}
    origins, refined = {}, set()
    for section, entries in (("things", file.things), ("added", file.added)):
        listed = whole.at(section)
        for number, entry in enumerate(entries):
            first_id = default_id(entry)
            keys = [key for key in (first_id, str(entry.get("id"))) if key in file.refinements]
            label = f"`{section}[{number}]` ({first_id}{', as refined' if keys else ''})"
            origin = listed.at(number)
            for key in keys:
                entry = {**entry, **file.refinements[key]}
                origin = origin.under(whole.at("refinements", key))
            square = entry.get("x"), entry.get("y")
            if type(square[0]) is int and type(square[1]) is int:
                origin = origin.on(path.stem, (square[0], square[1]))
            refined.update(keys)
            thing = _parse_thing(entry, origin, label, problems)
            if thing is None or thing.skip:
                continue
            thing_id = thing.id or first_id
            if thing_id in things:
                same = (things[thing_id].x, things[thing_id].y) == (thing.x, thing.y)
                clash = f"square {thing.x},{thing.y} already holds" if same else "another thing has the id"
                message = f"{label}: {clash} `{thing_id}`; move one, or skip it in `refinements`"
                problems.append(
                    error_at(origin, "square-taken", message)
                    if same
                    else error_at(origin.at("id"), "bad-file", message)
                )
            else:
                things[thing_id], origins[thing_id] = thing, origin
    for key in [key for key in file.refinements if key not in refined][:50]:
        message = f"`refinements`: no thing is `{key}`{suggest(key, things)}"
        problems.append(warning_at(whole.at("refinements", key), "idle-refinement", message))
    return Sheet(path, raw, file, things, tuple(problems), origins)


def _parse_thing(entry: dict[str, Any], origin: Origin, label: str, problems: list[Problem]) -> Thing | None:
    kind = entry.get("t")
    if not isinstance(kind, str) or kind not in THING_TYPES:
        cause = "needs a `t`" if kind is None else f"unknown type `{kind}`{suggest(kind, THING_TYPES)}"
        problems.append(error_at(origin.at("t"), "bad-file", f"{label}: {cause}"))
        return None
    model = THING_TYPES[kind]
    try:
        return validated(model, _known_part(entry, model, origin, f"{label}: ", problems), origin, label)
    except Fault as fault:
        problems += fault.problems
        return None


def _known_part(
    raw: dict[str, Any], model: type[Strict], origin: Origin, label: str, problems: list[Problem]
) -> dict[str, Any]:
    """Reports unknown fields and goes on without them, so that one slip does not hide the other faults."""
    names = model.field_names()
    for key in raw:
        if key not in names and key not in REMARKS:
            hint = suggest(key, names) if len(problems) < 100 else ""
            problems.append(error_at(origin.at(key), "unknown-field", f"{label}unknown field `{key}`{hint}"))
    return {key: value for key, value in raw.items() if key in names}
