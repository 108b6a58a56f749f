"""Which of a level's files go into its pack."""

import hashlib
import html
import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from crawler.authoring.drawings import level_home, origins_in
from crawler.content.files import read_text
from crawler.content.loading import RULES_FILE
from crawler.content.packs.archive import MOST_FILES
from crawler.content.packs.names import why_litter
from crawler.faults import Fault, bad_file

_MAP_FILES = (".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj", ".ldtk", ".json")
# How Tiled and LDtk name a tileset, a template or a picture.
_REFERENCE = re.compile(r'\b(?:source|template|image|relPath|bgRelPath)(?:=|"\s*:\s*)"([^"\0]+\.\w+)"')


class LeftOut(NamedTuple):
    name: str
    why: str


@dataclass
class Contents:
    root: Path
    files: list[tuple[str, Path]] = field(default_factory=list)  # Each with its name from the root.
    left_out: list[LeftOut] = field(default_factory=list)


def contents_of(level: Path) -> Contents:
    """A campaign's folder without litter, or a lone sheet with its rules and drawing. Raises OSError."""
    level = level.resolve() if level.is_dir() else level.parent.resolve() / level.name
    inner, outer = _drawn_with(level)
    if level.is_dir():
        contents = Contents(level)
        _gather(contents, level, (level,))
    else:
        rules = level.with_name(f"{level.stem}.{RULES_FILE}")
        files = sorted({level, *inner, *([rules] if rules.is_file() else [])})
        contents = Contents(Path(os.path.commonpath([file.parent for file in files])))
        contents.files = [(file.relative_to(contents.root).as_posix(), file) for file in files]
    why = "a drawing uses it, but it lies outside the campaign's folder"
    contents.left_out += [LeftOut(str(path), why) for path in sorted(outer)]
    return contents


def made_id(name: str, author: str, files: Mapping[str, bytes]) -> str:
    """Not random, so that two copies of a folder give one pack. A name alone is too often another's too."""
    contents = [(file, hashlib.sha256(files[file]).hexdigest()) for file in sorted(files)]
    return hashlib.sha256(json.dumps((name, author) if name and author else contents).encode()).hexdigest()[
        :20
    ]


def _gather(contents: Contents, folder: Path, entered: tuple[Path, ...]) -> None:
    """A link to something in the campaign is packed as a copy of it."""
    for path in sorted(folder.iterdir()):
        name, real = path.relative_to(contents.root).as_posix(), Path(os.path.realpath(path))
        if why := why_litter(path.name) or _why_not_followed(real, contents.root, entered):
            contents.left_out.append(LeftOut(name, why))
        elif real.is_dir():
            _gather(contents, path, (*entered, real))
        else:
            contents.files.append((name, path))
        if len(contents.files) > MOST_FILES:
            raise bad_file(contents.root, f"holds more than a pack's limit of {MOST_FILES:,} files")


def _why_not_followed(real: Path, root: Path, entered: tuple[Path, ...]) -> str:
    if not real.is_relative_to(root):
        return "a link that leaves the folder"
    if real in entered:
        return "a link to a folder that holds it"
    if any(map(why_litter, real.relative_to(root).parts)):
        return "a link to something that is left out"
    return "" if real.is_dir() or real.is_file() else "not a file"


def _drawn_with(level: Path) -> tuple[set[Path], set[Path]]:
    """Its drawings with their tilesets, templates and pictures: those in its folder, and those outside."""
    home, found = level_home(level), set[Path]()
    waiting = [path for origin in origins_in(level).values() for path in (origin.drawing, *origin.uses)]
    while waiting:
        path = Path(os.path.realpath(waiting.pop()))
        if path not in found and os.path.isfile(path):  # noqa: PTH113 (it never raises)
            found.add(path)
            if path.is_relative_to(home) and path.suffix.lower() in _MAP_FILES:
                with suppress(Fault):
                    names = _REFERENCE.findall(read_text(path))
                    waiting += [path.parent / html.unescape(name).replace("\\/", "/") for name in names]
    inner = {path for path in found if path.is_relative_to(home)}
    return inner, found - inner
