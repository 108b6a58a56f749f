"""Watabou's One Page Dungeon. Its locks and keys exist only in the text of its notes."""

import math
import re
from pathlib import Path

from pydantic import Field, FiniteFloat, ValidationError, field_validator

from crawler.authoring.importing.draft import Draft, Foreign, Hints, Mark, refuse_past_the_limit, square_name
from crawler.authoring.importing.report import Report
from crawler.content.files import validated
from crawler.content.tables import MOST_CELLS
from crawler.grid import FLOOR, OPPOSITE, ROCK, STEPS, Side, Square, beside
from crawler.places import Place
from crawler.rules.problems import bad_file

_PASSAGE = 0
_PLAIN_FLOOR = {2: "a narrow opening", 9: "steps"}
_WAY_IN, _PORTCULLIS, _DOUBLE_DOOR, _SECRET_DOOR, _STEEL_DOOR, _STAIRS_DOWN = 3, 4, 5, 6, 7, 8
_DOOR_NAMES = {1: "", _PORTCULLIS: "Portcullis", _DOUBLE_DOOR: "Double Door", _STEEL_DOOR: "Steel Door"}
_COUNTS = {
    written: count
    for count, word in enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine"), 2)
    for written in (word, str(count))
}


class _Point(Foreign):
    x: FiniteFloat = 0
    y: FiniteFloat = 0


class _Rect(Foreign):
    x: int
    y: int
    w: int = Field(ge=1)
    h: int = Field(ge=1)
    ending: bool = False
    rotunda: bool = False

    def holds(self, square: Square) -> bool:
        return self.x <= square[0] < self.x + self.w and self.y <= square[1] < self.y + self.h


class _Door(Foreign):
    x: int
    y: int
    dir: _Point = _Point()
    type: int = 0

    @property
    def square(self) -> Square:
        return self.x, self.y

    @property
    def heading(self) -> Side | None:
        return next((side for side, step in STEPS.items() if step == (self.dir.x, self.dir.y)), None)


class _Note(Foreign):
    text: str = ""
    ref: str | int = ""  # Its number on the printed page.
    pos: _Point

    @property
    def square(self) -> Square:
        return math.floor(self.pos.x), math.floor(self.pos.y)


class _Dungeon(Foreign):
    passed_over = frozenset({"version"})

    title: str = ""
    story: str = ""
    rects: list[_Rect] = Field(min_length=1, max_length=5000)
    doors: list[_Door] = Field(default_factory=list, max_length=2000)
    notes: list[_Note] = Field(default_factory=list, max_length=500)
    columns: list[_Point] = Field(default_factory=list)
    water: list[_Point] = Field(default_factory=list)

    @field_validator("columns", "water", mode="before")
    @classmethod
    def _as_points(cls, raw: object) -> object:
        """A slip in decoration does not stop an import. That entry lands in the rock, and is reported."""
        return [*map(_point_or_rock, raw)] if isinstance(raw, list) else raw


def _point_or_rock(raw: object) -> _Point:
    try:
        return _Point.model_validate(raw)
    except ValidationError:
        return _Point(x=-1e9, y=-1e9)


def read_watabou(raw: object, source: Path, report: Report) -> Draft:
    dungeon = validated(_Dungeon, raw, source)
    width, height = _move_to_the_corner(dungeon)
    refuse_past_the_limit(width, height, source)
    if sum(rect.w * rect.h for rect in dungeon.rects) > MOST_CELLS:
        raise bad_file(source, f"its `rects` cover more than the limit of {MOST_CELLS:,} squares")
    hints = Hints()
    draft = Draft(title=dungeon.title, cells={(width - 1, height - 1): ROCK}, hints=hints)
    for rect in dungeon.rects:
        for y in range(rect.y, rect.y + rect.h):
            draft.cells.update({(x, y): FLOOR for x in range(rect.x, rect.x + rect.w)})
        if rect.rotunda:
            _say(report, (rect.x, rect.y), "a square room for the round one")
    doors: dict[Square, _Door] = {}
    for door in dungeon.doors:
        if doors.setdefault(door.square, door) is door:
            _read_door(door, draft, hints, report)
        elif doors[door.square].type != door.type:
            _leave_out(report, door.square, "a second door on this square is left out")
    if not hints.exits:
        hints.exits += [_far_corner(rect, draft, hints) for rect in dungeon.rects if rect.ending]
    if dungeon.story:
        hints.preface.append(Mark("note", (0, 0), {"text": dungeon.story}))
    for note in dungeon.notes:
        named = {"name": f"Note {note.ref}"[:120]} if note.ref else {}
        hints.notes.append(Mark("note", note.square, {"text": note.text, **named}))
        if re.search(r"\bkey-?holes?\b", note.text, re.IGNORECASE):
            _read_lock(note, dungeon.rects, doors, draft, hints, report)
        elif re.search(r"\bkey\b", note.text, re.IGNORECASE):
            hints.keys.append(note.square)
    hints.columns += [(round(each.x), round(each.y)) for each in dungeon.columns]
    hints.water += [(math.floor(each.x), math.floor(each.y)) for each in dungeon.water]
    dungeon.report_unknown_keys(report)
    return draft


def _say(report: Report, square: Square, what: str) -> None:
    report.say(f"{square_name(square)}: {what}", Place(square=square))


def _leave_out(report: Report, square: Square, what: str) -> None:
    report.leave_out(f"{square_name(square)}: {what}", Place(square=square))


def _move_to_the_corner(dungeon: _Dungeon) -> tuple[int, int]:
    """Leaves one square of rock all round, and gives the size. The main way in, at 0,0, is put first."""
    dungeon.doors.sort(key=lambda door: (door.x, door.y) != (0, 0))
    left, top = min(rect.x for rect in dungeon.rects) - 1, min(rect.y for rect in dungeon.rects) - 1
    places: list[_Rect | _Door | _Point] = [*dungeon.rects, *dungeon.doors, *dungeon.columns, *dungeon.water]
    for place in (*places, *(note.pos for note in dungeon.notes)):
        place.x -= left
        place.y -= top
    return max(rect.x + rect.w for rect in dungeon.rects) + 1, max(
        rect.y + rect.h for rect in dungeon.rects
    ) + 1


def _far_corner(room: _Rect, draft: Draft, hints: Hints) -> Square:
    """Nobody ends the game there by crossing the room."""
    corners = [(x, y) for x in (room.x, room.x + room.w - 1) for y in (room.y, room.y + room.h - 1)]
    way_in = hints.entrances[0] if hints.entrances else (0, 0)
    return min(corners, key=lambda corner: (len(draft.neighbours(corner)), -math.dist(corner, way_in)))


def _read_door(door: _Door, draft: Draft, hints: Hints, report: Report) -> None:
    square = door.square
    if not draft.is_open(square):
        _leave_out(report, square, "a door that is in no room is left out")
    elif door.type == _WAY_IN:
        hints.entrances.append(square)
    elif door.type == _STAIRS_DOWN:
        hints.exits.append(square)
    elif door.type == _SECRET_DOOR:
        fields: dict[str, object] = {"kind": "panel"}
        if side := door.heading:
            ends = {beside(square, side), beside(square, OPPOSITE[side])}
            fields |= {"front": OPPOSITE[side]} if set(draft.neighbours(square)) == ends else {}
        draft.marks.append(Mark("cover", square, fields))
    elif door.type in _DOOR_NAMES:
        fields = {"name": name} if (name := _DOOR_NAMES[door.type]) else {}
        draft.marks.append(
            Mark("door", square, fields | ({"sealed": True} if door.type == _PORTCULLIS else {}))
        )
        if door.type == _STEEL_DOOR:
            hints.bolted.add(square)
    elif door.type in _PLAIN_FLOOR:
        _say(report, square, f"plain floor for {_PLAIN_FLOOR[door.type]}")
    elif door.type != _PASSAGE:
        _leave_out(report, square, f"a door of unknown type {door.type} is left as floor")


def _read_lock(
    note: _Note, rects: list[_Rect], doors: dict[Square, _Door], draft: Draft, hints: Hints, report: Report
) -> None:
    """`A gate with three keyholes to the south` is about a door out of the room that the note is in."""
    text = note.text.lower()
    rooms = [rect for rect in rects if rect.holds(note.square)][:4]
    sides = [side for side in STEPS if side in text] or list(STEPS)
    fitting = [
        (door, side)
        for door in doors.values()
        if door.type in _DOOR_NAMES and door.square not in hints.locks and draft.is_open(door.square)
        for side in sides
        if any(room.holds(beside(door.square, OPPOSITE[side])) for room in rooms)
    ]
    if not fitting:
        cause = f"no door fits the note `{note.text:.80}`, so none is locked for it"
        _leave_out(report, note.square, cause)
        return
    door, side = min(
        fitting,
        key=lambda fit: (fit[0].type != _DOUBLE_DOOR, fit[0].type == _PORTCULLIS, fit[0].heading != fit[1]),
    )
    count = re.search(r"(\w+) key-?holes", text)
    hints.locks[door.square] = _COUNTS.get(count[1], 1) if count else 1
    hints.behind[door.square] = beside(door.square, side)
