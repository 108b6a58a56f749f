"""Rewrites the ids and squares in a script's JSON, for when a re-import has moved them."""

import re
from collections.abc import Callable
from typing import Any

from crawler.grid import Square
from crawler.records import dataclass

_LANDING = re.compile(r"(?:(.+)/)?(\d{1,5}),(\d{1,5})")
_THINGS_FLAG = re.compile(r"(\w+:)(.+/.+)")  # Such as `broken:hall/prop@2,1`.


@dataclass(frozen=True)
class ScriptPlaces:
    thing: Callable[[str], str]  # Is given an id as it is written, with or without its floor.
    square: Callable[[str, Square], Square]  # The floor is empty if none is written.

    def followed(self, raw: Any, key: str = "") -> Any:
        match key, raw:
            case _, dict():
                return {name: self.followed(value, name) for name, value in raw.items()}
            case "at", [int(x), int(y)]:
                return list(self.square("", (x, y)))
            case _, list():
                return [self.followed(each, key) for each in raw]
            case "thing", str():
                return self.thing(raw)
            case "flag" | "flags", str() if parts := _THINGS_FLAG.fullmatch(raw):
                return parts[1] + self.thing(parts[2])
            case "to", str() if parts := _LANDING.fullmatch(raw.replace(", ", ",")):
                x, y = self.square(parts[1] or "", (int(parts[2]), int(parts[3])))
                return f"{parts[1]}/{x},{y}" if parts[1] else f"{x},{y}"
        return raw
