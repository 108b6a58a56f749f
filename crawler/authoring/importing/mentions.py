"""Warns of rules and scripts that name what a re-import has moved. They are never rewritten."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from crawler.authoring.importing.landings import landing_name, landings_of
from crawler.authoring.importing.matching import Match, entries
from crawler.authoring.importing.report import Report
from crawler.content.files import read_text
from crawler.content.sheet import default_id
from crawler.places import Place
from crawler.rules.problems import Fault

_FILES = ("*conditions.json", "actor.json", "abilities.csv", "*.walk", "walks/*.walk")
_ID = re.compile(r"(?:([\w.-]+)/)?\b(\w+@\d+,\d+)")
_SQUARE = re.compile(r'(?:"at"+\s*:\s*\[\s*|^walk )(\d{1,5})\s*,\s*(\d{1,5})', re.MULTILINE)
_MOST_IN_A_FILE = 10


def warn_of_mentions(home: Path, more: list[Path], matches: Mapping[str, Match], report: Report) -> None:
    """`more` are rule files that lie elsewhere or have other names."""
    for path in dict.fromkeys([*(path for name in _FILES for path in sorted(home.glob(name))), *more]):
        floor = path.name.removesuffix(".conditions.json")
        its_own = {name: each for name, each in matches.items() if floor in (name, path.name)}
        with suppress(Fault):
            text = read_text(path)
            for message, start in list(_stale(text, matches, its_own).items())[:_MOST_IN_A_FILE]:
                report.warn(
                    "moved-name",
                    f"{message} in {path.name}",
                    path,
                    Place(line=text.count("\n", 0, start) + 1),
                )


def warn_of_drawn_landings(
    old: dict[str, Any], raw: dict[str, Any], path: Path, matches: Mapping[str, Match], report: Report
) -> None:
    """A `to` typed in a cell does not change when a column is inserted, and only the author may edit it."""
    before = {default_id(each): each for each in entries(old, "things")}
    own = matches.get(path.stem)
    earlier_ids = {now: was for was, now in own.keys.items()} if own else {}
    for entry in entries(raw, "things"):
        name = default_id(entry)
        was = before.get(earlier_ids.get(name, name), {})
        for field, (floor, square) in landings_of(entry["t"], entry):
            match = matches.get(floor or path.stem)
            if match and was.get(field) == entry[field] and (now := match.move.square(square)) != square:
                message = f"`{name}` still leads to {entry[field]}, and what was there is now on"
                advice = f"{landing_name(floor, now)}; change its `{field}` in the drawing if that is meant"
                place = Place(floor=path.stem, square=(entry["x"], entry["y"]))
                report.warn("moved-name", f"{message} {advice}", path, place)


def _stale(text: str, matches: Mapping[str, Match], its_own: Mapping[str, Match]) -> dict[str, int]:
    """Each message, and where its cause is first written."""
    stale: dict[str, int] = {}
    for found in _ID.finditer(text):
        for floor, match in (matches if found[1] else its_own).items():
            if found[1] in (None, floor) and found[2] in match.keys:
                message = f"what was `{found[2]}` on `{floor}` is now `{match.keys[found[2]]}`"
                stale.setdefault(f"{message}; that may be the thing meant", found.start())
    for found in _SQUARE.finditer(text):
        for floor, match in its_own.items():
            if (now := match.move.square(was := (int(found[1]), int(found[2])))) != was:
                message = f"what was square {was[0]},{was[1]} on `{floor}` is now {now[0]},{now[1]}"
                stale.setdefault(f"{message}; that may be the place meant", found.start())
    return stale
