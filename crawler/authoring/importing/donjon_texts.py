"""The parts of donjon's JSON, and what becomes of its prose: notes, names, or lines of the report."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from pydantic import Field

from crawler.authoring.importing.draft import Encounter, Foreign, Hints, Mark, square_name
from crawler.authoring.importing.report import Report
from crawler.grid import Square
from crawler.places import Place

_OTHER_RULES = "written for another game's rules"
_LEFT_OUT = {"hidden_treasure": "hidden treasure", "trap": "room traps"}
_REACH = 3  # How far from the middle of their room monsters are put.
_MOST_KINDS = 3  # Of monster, in one room.
_DOOR_WORDS = {"locked", "trapped", "secret", "portcullis"}


class _Spot(Foreign):
    passed_over = frozenset({"dir", "depth", "type", "room_id", "out_id"})

    row: int
    col: int


class _Stairs(_Spot):
    key: str = ""


class Door(_Spot):
    type: str = ""
    desc: str = ""  # `Secret (Search DC 30) Trapped and Locked Stone Door (Open Lock DC 30, ...)`
    trap: str = ""
    secret: str = ""

    @property
    def plain(self) -> str:
        """Its description without the figures."""
        return " ".join(re.sub(r"\([^()]*\)", "", self.desc).split())

    @property
    def features(self) -> set[str]:
        words = {self.type, *re.findall(r"\w+", self.plain.lower())}
        return words & _DOOR_WORDS | ({"trapped"} if self.trap else set())

    @property
    def name(self) -> str:
        return re.sub(r"(?i)^((secret|trapped|and|locked|unlocked|stuck),? )+", "", self.plain)[:120]

    @property
    def trap_name(self) -> str:
        return self.trap.partition(":")[0].strip()[:120]


class _Feature(Foreign):
    passed_over = frozenset({"key"})

    summary: str = ""
    detail: str = ""
    marks: list[_Spot] = Field(default_factory=list, max_length=500)


class _Contents(Foreign):
    summary: str | None = None
    inhabited: str | None = None
    detail: dict[str, Any] | None = None


class _Room(Foreign):
    passed_over = frozenset({"id", "row", "col", "area", "width", "height", "size", "shape", "polygon"})

    north: int = 0
    south: int = 0
    west: int = 0
    east: int = 0
    contents: _Contents | None = None
    doors: dict[str, list[Door]] | None = None


class _Settings(Foreign):
    name: str = ""
    bleed: int = 0

    def unknown_keys(self, path: str = "") -> Iterator[str]:
        return iter(())  # The generator's options are reported together.


class Dungeon(Foreign):
    cell_bit: dict[str, int] = Field(max_length=64)
    cells: list[list[int]] = Field(min_length=1)
    settings: _Settings = _Settings()
    details: dict[str, Any] | None = Field(None, max_length=100)
    rooms: list[_Room | None] | None = Field(None, max_length=2000)
    stairs: list[_Stairs] | None = None
    egress: list[_Spot] | None = Field(None, max_length=2000)
    corridor_features: dict[str, _Feature] | None = Field(None, max_length=100)
    wandering_monsters: object = None

    def square_of(self, spot: _Spot) -> Square:
        """`cells` has a margin. The corridors' marks count it, and doors, stairs and rooms do not."""
        return spot.col + self.settings.bleed, spot.row + self.settings.bleed

    def doors(self) -> dict[Square, Door]:
        """A door between two rooms is listed by both."""
        walls = (wall for room in self.rooms or () if room for wall in (room.doors or {}).values())
        return {self.square_of(door): door for wall in walls for door in wall}


def read_texts(dungeon: Dungeon, hints: Hints, report: Report) -> None:
    _read_details(dungeon.details or {}, hints)
    _read_corridors(dungeon, hints, report)
    _read_rooms(dungeon, hints, report)
    _report_doors(dungeon.doors(), report)
    if dungeon.wandering_monsters:
        _leave_out(report, "wandering_monsters", f"they are {_OTHER_RULES}")
    if dungeon.settings.model_extra:
        _leave_out(report, "settings", "the generator's options are left out, but for the name")
    dungeon.report_unknown_keys(report)


def _leave_out(report: Report, key: str, what: str) -> None:
    report.leave_out(f"`{key}`: {what}", Place(pointer=f"/{key}"))


def _prose(value: object) -> str:
    return "\n".join(map(str, value)) if isinstance(value, list) else str(value)


def _read_details(details: dict[str, Any], hints: Hints) -> None:
    others = [f"{key.title()}: {_prose(text)}" for key, text in details.items() if text and key != "history"]
    for name, text in (("History", details.get("history")), ("Description", others)):
        if text:
            hints.preface.append(Mark("note", (0, 0), {"name": name, "text": _prose(text)}))


def _read_corridors(dungeon: Dungeon, hints: Hints, report: Report) -> None:
    traps = 0
    for feature in (dungeon.corridor_features or {}).values():
        # A trap alone has figures after its name.
        is_trap = feature.detail.strip() not in ("", feature.summary.strip())
        traps += is_trap
        for square in ((spot.col, spot.row) for spot in feature.marks):
            if is_trap:
                hints.traps.append(Mark("trap", square, {"kind": "plate", "name": feature.summary[:120]}))
            else:
                hints.notes.append(Mark("note", square, {"text": feature.summary}))
    if traps:
        _leave_out(report, "corridor_features", f"the figures of {traps} kinds of trap, {_OTHER_RULES}")


def _read_rooms(dungeon: Dungeon, hints: Hints, report: Report) -> None:
    rooms, bleed = [room for room in dungeon.rooms or () if room], dungeon.settings.bleed
    left_out: Counter[str] = Counter()
    for number, room in enumerate(rooms, 1):
        contents = room.contents or _Contents()
        detail = {key: value for key, value in (contents.detail or {}).items() if value}
        middle = ((room.west + room.east) // 2 + bleed, (room.north + room.south) // 2 + bleed)
        if text := detail.pop("room_features", None):
            hints.notes.append(Mark("note", middle, {"text": _prose(text)}))
        if monsters := detail.pop("monster", None) or contents.inhabited:
            squares = _squares_round(middle, room, bleed)
            hints.encounters += _encounters(contents.inhabited or "", _prose(monsters), number, squares)
        elif not detail and contents.summary not in (None, "", "Empty", text):
            detail["summary"] = contents.summary
        left_out.update(_LEFT_OUT.get(key, f"`{key:.40}`") for key in detail)
    for what, count in left_out.items():
        _leave_out(report, "rooms", f"{what} in {count} of them, {_OTHER_RULES}")
    if rooms:
        _leave_out(report, "rooms", "their numbers, and the letters that mark the corridors, are left out")


def _squares_round(middle: Square, room: _Room, bleed: int) -> list[Square]:
    steps = range(-_REACH, _REACH + 1)
    near = ((middle[0] + across, middle[1] + down) for down in steps for across in steps)
    inside = (
        (x, y)
        for x, y in near
        if room.west <= x - bleed <= room.east and room.north <= y - bleed <= room.south
    )
    return sorted(inside, key=lambda square: math.dist(square, middle))


def _encounters(heading: str, figures: str, room: int, squares: list[Square]) -> Iterator[Encounter]:
    """From `2 x Dire Rat and Ghoul`. A line such as `Ghoul: CR 1; Medium undead; HD 2d12` gives the sort."""
    heading = re.sub(r"\([^()]*\)", "", (heading or figures).partition("\n")[0][:1000]).partition(";")[0]
    sorts = {
        name.lower(): sort for name, sort in re.findall(r"(?m)^([^:\n]+): CR [^;\n]*;([^;\n]*)", figures)
    }
    for group in re.split(r", (?:and )?| and ", heading)[:_MOST_KINDS]:
        count = re.match(r"\s*([1-9]\d{0,3}) ?x ", group)
        if name := " ".join(group[count.end() if count else 0 :].split())[:120].strip():
            yield Encounter(name, sorts.get(name.lower(), ""), int(count[1]) if count else 1, room, squares)


def _report_doors(doors: dict[Square, Door], report: Report) -> None:
    for square, door in doors.items():
        if "secret" in door.features and (words := door.secret or door.plain):
            line = f"{square_name(square)}: the text of this secret `{door.name}` is left out: {words:.200}"
            report.leave_out(" ".join(line.split()), Place(square=square))
    counts = {
        "doors are stuck, and open freely here": sum(
            "stuck" in each.plain.lower() for each in doors.values()
        ),
        f"doors have figures in brackets, {_OTHER_RULES}": sum("(" in each.desc for each in doors.values()),
        f"doors' traps have figures, {_OTHER_RULES}": sum(":" in each.trap for each in doors.values()),
    }
    for what, count in counts.items():
        if count:
            _leave_out(report, "rooms", f"{count} {what}")
