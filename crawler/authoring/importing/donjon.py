"""donjon's random dungeons, as a TSV of codes or as JSON with a bit mask for each square."""

from pathlib import Path
from typing import Any

from pydantic import Field

from crawler.authoring.importing.draft import Draft, Foreign, Hints, Mark, refuse_past_the_limit
from crawler.authoring.importing.report import Report
from crawler.content.files import validated
from crawler.content.tables import Table, cell_name
from crawler.grid import FLOOR, ROCK, Square
from crawler.rules.problems import bad_file

# What each code of the TSV is called in the JSON.
CODES = {
    "F": "room",
    **{
        f"{start}{side}": feature
        for start, feature in (("D", "door"), ("DS", "secret"), ("DP", "portcullis"))
        for side in "TBLR"
    },
    **dict.fromkeys(("SU", "SUU"), "stair_up"),
    **dict.fromkeys(("SD", "SDD"), "stair_down"),
}
_OPEN = (
    "room",
    "corridor",
    "arch",
    "door",
    "locked",
    "trapped",
    "secret",
    "portcullis",
    "stair_up",
    "stair_down",
)
_LEFT_OUT = {"monster": "monsters", "hidden_treasure": "hidden treasure", "trap": "room traps"}


class _Spot(Foreign):
    row: int
    col: int


class _Feature(Foreign):
    summary: str = ""
    detail: str = ""
    marks: list[_Spot] = Field(default_factory=list, max_length=500)


class _Contents(Foreign):
    detail: dict[str, Any] | None = None


class _Room(Foreign):
    north: int = 0
    south: int = 0
    west: int = 0
    east: int = 0
    contents: _Contents | None = None


class _Settings(Foreign):
    name: str = ""
    bleed: int = 0


class _Dungeon(Foreign):
    cell_bit: dict[str, int]
    cells: list[list[int]] = Field(min_length=1)
    settings: _Settings = _Settings()
    rooms: list[_Room | None] | None = Field(None, max_length=2000)
    egress: list[_Spot] | None = None
    corridor_features: dict[str, _Feature] | None = Field(None, max_length=100)
    wandering_monsters: object = None


def is_donjon_table(table: Table) -> bool:
    texts = [text.upper() for row in table for text in row if text]
    return "F" in texts and sum(text in CODES for text in texts) * 2 > len(texts)


def read_donjon_table(table: Table, source: Path, report: Report) -> Draft:
    hints = Hints()
    draft = Draft(hints=hints)
    for y, row in enumerate(table):
        for x, text in enumerate(row):
            if text.upper() in CODES:
                refuse_past_the_limit(x + 1, y + 1, source)
                _read_square(draft, hints, (x, y), {CODES[text.upper()]})
    for y, row in enumerate(table):
        for x, text in enumerate(row):
            if text and text.upper() not in CODES:
                report.not_understood.append(f"{cell_name(x, y)}: `{text:.80}` is no code of donjon's")
                if len(draft.neighbours((x, y))) > 1:  # It may be the only way between two rooms.
                    draft.cells[x, y] = FLOOR
    _prefer_dead_ends(draft, hints)
    return draft


def read_donjon_json(raw: object, source: Path, report: Report) -> Draft:
    dungeon = validated(_Dungeon, raw, source)
    width, height = max(map(len, dungeon.cells)), len(dungeon.cells)
    refuse_past_the_limit(width, height, source)
    hints = Hints()
    draft = Draft(title=dungeon.settings.name, hints=hints)
    bits = {name: dungeon.cell_bit.get(name, 0) for name in _OPEN}
    for y, row in enumerate(dungeon.cells):
        for x, mask in enumerate(row):
            if mask and (features := {name for name, bit in bits.items() if mask & bit}):
                _read_square(draft, hints, (x, y), features)
    if not draft.cells:
        raise bad_file(source, "none of its `cells` is a room or a corridor")
    draft.cells.setdefault((width - 1, height - 1), ROCK)
    _prefer_dead_ends(draft, hints)
    _read_descriptions(dungeon, hints, report)
    return draft


def _read_square(draft: Draft, hints: Hints, square: Square, features: set[str]) -> None:
    draft.cells[square] = FLOOR
    if "secret" in features:
        draft.marks.append(Mark("cover", square, {"kind": "panel"}))
    elif "portcullis" in features:
        draft.marks.append(Mark("door", square, {"name": "Portcullis", "sealed": True}))
    elif features & {"door", "locked", "trapped"}:
        draft.marks.append(Mark("door", square))
        if "locked" in features:
            hints.locks[square] = 1
        if "trapped" in features:
            hints.traps.append(Mark("trap", square, {"kind": "plate"}))
    elif "stair_up" in features:
        hints.entrances.append(square)
    elif "stair_down" in features:
        hints.exits.append(square)


def _prefer_dead_ends(draft: Draft, hints: Hints) -> None:
    """A stair is two squares long, and leads off the floor from the farther one."""
    for squares in (hints.entrances, hints.exits):
        squares.sort(key=lambda square: len(draft.neighbours(square)))


def _read_descriptions(dungeon: _Dungeon, hints: Hints, report: Report) -> None:
    bleed = dungeon.settings.bleed  # `cells` has this margin, and no other coordinate does.
    if not hints.entrances:
        hints.entrances += [(spot.col + bleed, spot.row + bleed) for spot in dungeon.egress or ()]
    for feature in (dungeon.corridor_features or {}).values():
        for square in ((spot.col + bleed, spot.row + bleed) for spot in feature.marks):
            if feature.detail.strip() in ("", feature.summary):  # A trap alone has figures after its name.
                hints.notes.append(Mark("note", square, {"text": feature.summary}))
            else:
                hints.traps.append(Mark("trap", square, {"kind": "plate", "name": feature.summary[:120]}))
    details = [
        (room, room.contents.detail)
        for room in dungeon.rooms or ()
        if room and room.contents and room.contents.detail
    ]
    for room, detail in details:
        if isinstance(text := detail.get("room_features"), str):
            middle = ((room.west + room.east) // 2 + bleed, (room.north + room.south) // 2 + bleed)
            hints.notes.append(Mark("note", middle, {"text": text}))
    for field, what in _LEFT_OUT.items():
        if count := sum(field in detail for _, detail in details):
            report.not_understood.append(
                f"`rooms`: {what} in {count} of them, written for another game's rules"
            )
    if dungeon.wandering_monsters:
        report.not_understood.append("`wandering_monsters`: they are written for another game's rules")
