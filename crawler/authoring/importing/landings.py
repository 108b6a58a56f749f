"""Where pits and teleporters lead: a square written as `4,7` or `cellar/4,7`."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from crawler.fixtures.registry import THING_TYPES
from crawler.grid import Square

_LANDING = re.compile(r"(?:(.+)/)?\s*(\d{1,5})\s*,\s*(\d{1,5})\s*")
Landing = tuple[str, Square]  # The floor is empty if none is written.


def read_landing(written: object) -> Landing | None:
    parts = _LANDING.fullmatch(written) if isinstance(written, str) else None
    return ((parts[1] or "").strip(), (int(parts[2]), int(parts[3]))) if parts else None


def landing_name(floor: str, square: Square) -> str:
    return f"{floor}{'/' if floor else ''}{square[0]},{square[1]}"


def landings_of(kind: str, fields: Mapping[str, Any]) -> Iterator[tuple[str, Landing]]:
    """Each field of a thing that holds one."""
    for name in THING_TYPES[kind].landing_fields:
        if landing := read_landing(fields.get(name)):
            yield name, landing


def change_landings(kind: str, fields: dict[str, Any], change: Callable[[str, Square], Landing]) -> None:
    for name, landing in list(landings_of(kind, fields)):
        if (changed := change(*landing)) != landing:
            fields[name] = landing_name(*changed)
