"""Which folders stand for packs. A pack is read from an unpacked copy, but messages name the pack."""

import json
import os
from pathlib import Path
from typing import NamedTuple

PACK_ENDINGS = (".crawl", ".zip")
UNCHANGEABLE = "a pack cannot be changed; `crawler unpack FILE -o FOLDER` makes a folder that can"


class _Source(NamedTuple):
    pack: Path
    shown: str  # The pack as the user named it, and the campaign's folder within it.


_sources: dict[Path, _Source] = {}


def is_pack(path: Path) -> bool:
    return path.suffix.lower() in PACK_ENDINGS and os.path.isfile(path)  # noqa: PTH113 (it never raises)


def pack_around(path: Path) -> Path | None:
    """The pack that a path such as `crypt.crawl/hall.json` leads into, or is."""
    return next(filter(is_pack, (path, *path.parents)), None)


def note_unpacked(folder: Path, pack: Path, top: str) -> None:
    _sources[folder] = _Source(pack.resolve(), str(pack / top))


def pack_of(path: Path) -> Path | None:
    """The pack whose unpacked copy this is, or lies in."""
    return next((source.pack for folder, source in [*_sources.items()] if path.is_relative_to(folder)), None)


def naming_packs(text: str, *, in_json: bool = False) -> str:
    """With each path in an unpacked copy written as a path in its pack: `crypt.crawl/hall.json`."""
    for folder, source in [*_sources.items()]:
        old, new = (json.dumps(each)[1:-1] if in_json else each for each in (str(folder), source.shown))
        text = text.replace(old, new)
    return text
