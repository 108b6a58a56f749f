"""Gives a generated dungeon the columns, water, doors and monsters of its style.

A style says what they are in its `generated.json`. With no such file, they are reported and left out.
"""

import math
import re
from pathlib import Path
from typing import Any

from pydantic import Field

from crawler.authoring.importing.draft import Draft, Encounter, Hints, Mark, square_name
from crawler.authoring.importing.report import Report
from crawler.authoring.importing.site import Kept
from crawler.content.files import exists, read_json, validated
from crawler.content.sheet import MOST_REGIONS
from crawler.content.styles import stock_folders
from crawler.grid import Square
from crawler.places import Place
from crawler.rules.problems import Strict

_FILE = "generated.json"
_CLEAR_OF_ENTRANCE = 4  # Squares in which no monster is put.


class _Worded(Strict):
    words: frozenset[str] = frozenset()

    def fits(self, text: str) -> bool:
        found = re.findall(r"[^\W\d]+", text.lower())
        return any(word in self.words or word.removesuffix("s") in self.words for word in found)


class _Door(_Worded):
    fields: dict[str, Any]


class _Monster(_Worded):
    actor: str
    most: int = Field(ge=1)  # In one room.


class _Furnishings(Strict):
    """Of `doors` and `monsters`, the first that fits is taken."""

    music: str = ""
    column: str = ""
    water: str = ""  # A theme.
    doors: tuple[_Door, ...] = ()
    monsters: tuple[_Monster, ...] = ()
    other_monster: _Monster | None = None

    def monster_for(self, encounter: Encounter) -> _Monster | None:
        texts = (encounter.name, encounter.sort)
        return next((each for text in texts for each in self.monsters if each.fits(text)), self.other_monster)


class Styling:
    def __init__(self, draft: Draft, kept: Kept, style: str, report: Report) -> None:
        self.draft, self.hints, self.kept, self.report = draft, draft.hints or Hints(), kept, report
        path: Path = stock_folders(style)[-1] / _FILE
        has_any = draft.hints is not None and exists(path)
        self.has = validated(_Furnishings, read_json(path), path) if has_any else _Furnishings()

    def place_columns(self) -> None:
        """Before keys and levers, which can go elsewhere. Each is at the north-west corner of its square."""
        hints, placed = self.hints, 0
        taken = {*self._taken(), *hints.entrances, *hints.exits}
        for x, y in hints.columns if self.has.column else ():
            around = ((x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1))
            if (x, y) not in taken and all(map(self.draft.is_open, around)):
                self.draft.marks.append(Mark("prop", (x, y), {"model": self.has.column, "side": "north"}))
                taken.add((x, y))
                placed += 1
        if placed:
            self.report.say(f"`columns`: {placed} of them are props", Place(pointer="/columns"))
        if lost := len(hints.columns) - placed:
            self._leave_out("columns", lost, "have no free corner" if self.has.column else "are decoration")

    def dress_doors(self) -> None:
        for door in self.draft.every("door"):
            name = door.fields.get("name", "")
            door.fields |= next((each.fields for each in self.has.doors if each.fits(name)), {})

    def place_monsters(self) -> None:
        taken, lost = self._taken(), 0
        ways_in = [mark.square for mark in self.draft.every("entrance")]
        ways_in += [square for square, kind in self.kept.things.items() if kind == "entrance"]
        for encounter in self.hints.encounters:
            if (monster := self.has.monster_for(encounter)) is None:
                lost += 1
                continue
            free = [
                square
                for square in encounter.squares
                if self.draft.is_open(square)
                and square not in taken
                and all(math.dist(square, each) > _CLEAR_OF_ENTRANCE for each in ways_in)
            ][: min(encounter.count, monster.most)]
            taken.update(free)
            self._put(encounter, monster.actor, free)
        if lost:
            line = f"`rooms`: {lost} groups of monsters, written for another game's rules"
            self.report.leave_out(line, Place(pointer="/rooms"))

    def sheet_fields(self, is_new: bool) -> dict[str, Any]:
        """Regions and music are the author's, so only a new sheet is given them."""
        fields: dict[str, Any] = {"music": self.has.music} if is_new and self.has.music else {}
        water = set(filter(self.draft.is_open, self.hints.water))
        regions = _rectangles(water)
        if regions and self.has.water and is_new and len(regions) <= MOST_REGIONS:
            fields["regions"] = [{**each, "theme": self.has.water} for each in regions]
            line = f"`water`: {len(water)} squares of it are regions of the theme `{self.has.water}`"
            self.report.say(line, Place(pointer="/water"))
        elif regions and self.has.water and not is_new:
            self.report.say("`water`: the sheet's `regions` stay as they are", Place(pointer="/water"))
        elif self.hints.water:
            self._leave_out("water", len(self.hints.water), "are decoration")
        return fields

    def _put(self, encounter: Encounter, actor: str, squares: list[Square]) -> None:
        were = f"{encounter.count} x `{encounter.name}`"
        if not squares:
            line = f"{were}: their room has no free square away from the entrance, so they are left out"
            self.report.leave_out(line, Place(pointer="/rooms"))
            return
        fields = {"actor": actor, "name": encounter.name, "cluster": f"room {encounter.room}"}
        self.draft.marks += [Mark("actor", square, dict(fields)) for square in squares]
        line = f"{self.draft.floor} {square_name(squares[0])}: {len(squares)} x `{actor}` for {were}"
        self.report.say(line, self.draft.place_of(squares[0]))

    def _taken(self) -> set[Square]:
        return {*self.kept.taken, *(mark.square for mark in self.draft.marks)}

    def _leave_out(self, key: str, count: int, why: str) -> None:
        self.report.leave_out(f"`{key}`: {count} of them {why}, and are left out", Place(pointer=f"/{key}"))


def _rectangles(squares: set[Square]) -> list[dict[str, int]]:
    """They cover the squares exactly."""
    left, found = set(squares), []
    for x, y in sorted(squares, key=lambda square: square[::-1]):
        if (x, y) in left:
            w = h = 1
            while (x + w, y) in left:
                w += 1
            while all((x + step, y + h) in left for step in range(w)):
                h += 1
            left -= {(x + across, y + down) for across in range(w) for down in range(h)}
            found.append({"x": x, "y": y, "w": w, "h": h})
    return found
