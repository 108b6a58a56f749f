"""Watabou's One Page Dungeon. Its locks and keys exist only in the text of its notes."""

import math
import re
from pathlib import Path

from pydantic import Field, FiniteFloat

from crawler.authoring.importing.draft import Draft, Foreign, Hints, Mark, refuse_past_the_limit
from crawler.authoring.importing.report import Report
from crawler.content.files import validated
from crawler.content.tables import MOST_CELLS
from crawler.grid import FLOOR, OPPOSITE, ROCK, STEPS, Side, Square, beside
from crawler.rules.problems import bad_file

_OPENINGS = (0, 2, 9)  # A passage, a narrow opening and steps are plain floor.
_WAY_IN, _PORTCULLIS, _DOUBLE_DOOR, _SECRET_DOOR, _STAIRS_DOWN = 3, 4, 5, 6, 8
_DOOR_NAMES = {1: "", _PORTCULLIS: "Portcullis", _DOUBLE_DOOR: "Double Door", 7: "Steel Door"}
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6}


class _Point(Foreign):
    x: FiniteFloat = 0
    y: FiniteFloat = 0


class _Rect(Foreign):
    x: int
    y: int
    w: int = Field(ge=1)
    h: int = Field(ge=1)
    ending: bool = False

    def holds(self, square: Square) -> bool:
        return self.x <= square[0] < self.x + self.w and self.y <= square[1] < self.y + self.h


class _Door(Foreign):
    x: int
    y: int
    dir: _Point = _Point()
    type: int = 0

    @property
    def heading(self) -> Side | None:
        return next((side for side, step in STEPS.items() if step == (self.dir.x, self.dir.y)), None)


class _Note(Foreign):
    text: str = ""
    pos: _Point

    @property
    def square(self) -> Square:
        return math.floor(self.pos.x), math.floor(self.pos.y)


class _Dungeon(Foreign):
    title: str = ""
    story: str = ""
    rects: list[_Rect] = Field(min_length=1, max_length=5000)
    doors: list[_Door] = Field(default_factory=list, max_length=2000)
    notes: list[_Note] = Field(default_factory=list, max_length=500)
    columns: list[object] = Field(default_factory=list)
    water: list[object] = Field(default_factory=list)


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
    for door in {(door.x, door.y): door for door in dungeon.doors}.values():
        _read_door(door, draft, hints, report)
    if not hints.exits:
        hints.exits += [_far_corner(rect, draft, hints) for rect in dungeon.rects if rect.ending]
    if dungeon.story and hints.entrances:
        hints.notes.append(Mark("note", hints.entrances[0], {"text": dungeon.story}))
    for note in dungeon.notes:
        hints.notes.append(Mark("note", note.square, {"text": note.text}))
        if re.search(r"\bkeyholes?\b", note.text, re.IGNORECASE):
            _read_lock(note, dungeon, hints, report)
        elif re.search(r"\bkey\b", note.text, re.IGNORECASE):
            hints.keys.append(note.square)
    for name, squares in (("columns", dungeon.columns), ("water", dungeon.water)):
        if squares:
            report.not_understood.append(f"`{name}`: {len(squares)} of them are decoration, and are left out")
    return draft


def _move_to_the_corner(dungeon: _Dungeon) -> tuple[int, int]:
    """Leaves one square of rock all round, and gives the size. The main way in, at 0,0, is put first."""
    dungeon.doors.sort(key=lambda door: (door.x, door.y) != (0, 0))
    left, top = min(rect.x for rect in dungeon.rects) - 1, min(rect.y for rect in dungeon.rects) - 1
    places: list[_Rect | _Door | _Point] = [*dungeon.rects, *dungeon.doors]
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
    square = (door.x, door.y)
    where = f"{door.x},{door.y}"
    if not draft.is_open(square):
        report.not_understood.append(f"{where}: a door that is in no room is left out")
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
    elif door.type not in _OPENINGS:
        report.not_understood.append(f"{where}: a door of unknown type {door.type} is left as floor")


def _read_lock(note: _Note, dungeon: _Dungeon, hints: Hints, report: Report) -> None:
    """`A gate with three keyholes to the south` is about a door out of the room that the note is in."""
    text = note.text.lower()
    rooms = [rect for rect in dungeon.rects if rect.holds(note.square)]
    sides = [side for side in STEPS if side in text] or list(STEPS)
    doors = [
        door
        for door in dungeon.doors
        if door.type in _DOOR_NAMES.keys() - {_PORTCULLIS}
        and any(room.holds(beside((door.x, door.y), OPPOSITE[side])) for room in rooms for side in sides)
    ]
    if not doors:
        report.not_understood.append(f"no door fits the note `{note.text:.80}`, so none is locked for it")
        return
    door = min(doors, key=lambda door: door.type != _DOUBLE_DOOR)
    count = re.search(r"(\w+) keyholes", text)
    hints.locks[door.x, door.y] = _COUNTS.get(count[1], 1) if count else 1
