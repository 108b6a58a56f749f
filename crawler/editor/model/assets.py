"""Brings a picture, model, sound or font into the campaign. It is on disk at once, and no undo removes it."""

import re
from pathlib import Path
from typing import Literal

from crawler.content import assets, sound_library
from crawler.content.files import read_bytes
from crawler.content.pictures import MOST_BYTES, picture_problems
from crawler.content.writing import atomic_write
from crawler.editor.model.folders import can_be_saved
from crawler.editor.model.project import Project, Refused
from crawler.faults import Fault

Kind = assets.Kind | Literal["sounds"]


class AlreadyThere(Refused):
    """The campaign has another file of that name. Ask, and try again with `replace`."""


def endings_of(kind: Kind) -> tuple[str, ...]:
    return sound_library.ENDINGS if kind == "sounds" else assets.ENDINGS[kind]


def filter_for(kind: Kind) -> str:
    """For a file dialog."""
    return f"{kind.title()} ({' '.join(f'*{ending}' for ending in endings_of(kind))})"


def import_asset(project: Project, kind: Kind, source: Path, name: str = "", *, replace: bool = False) -> str:
    """Copies it to `assets/KIND/`, and gives the name that it goes by: by default its own. Raises Refused."""
    name = name or re.sub(r"[^\w -]+", "_", source.stem)[:64]  # No field could hold any other letter.
    ending = source.suffix.lower()
    if project.is_lone_sheet:
        raise Refused("A lone sheet has no art or sounds of its own. Make it a floor of a campaign first.")
    if not can_be_saved(project.path):
        raise Refused("This campaign came with the game or in a pack. Save a copy of it first.")
    if ending not in endings_of(kind):
        raise Refused(f"{source.name} must end in one of {', '.join(endings_of(kind))}.")
    if name.startswith(".") or any(letter in '\\/:*?"<>|' or letter < " " for letter in name):
        raise Refused(f"`{name}` cannot be the name of a file on every system. Rename it first.")
    try:
        target, data = project.path_of(f"assets/{kind}/{name}{ending}"), read_bytes(source, MOST_BYTES)
        _try_reading(kind, source)
        namesakes = [
            path
            for path in target.parent.glob("*")
            if path.stem.casefold() == name.casefold() and path.suffix.lower() in endings_of(kind)
        ]
        if namesakes == [target] and target.read_bytes() == data:
            return name
        if namesakes and not replace:
            raise AlreadyThere(f"The campaign already has {project.label_of(namesakes[0])}.")
        target.parent.mkdir(parents=True, exist_ok=True)
        atomic_write(target, data)
        for other in namesakes:
            if not other.samefile(target):
                other.unlink()
    except Fault as fault:
        raise Refused(str(fault)) from fault
    except OSError as error:
        raise Refused(f"{source.name} cannot be copied into the campaign: {error.strerror}") from error
    project.announce(frozenset({target, *namesakes}))
    return name


def _try_reading(kind: Kind, path: Path) -> None:
    """By the game's own reader. Each is imported here, since each brings a large library."""
    if kind == "models":
        from crawler.content.glb.reading import read_glb  # noqa: PLC0415

        read_glb(path)
    elif kind == "fonts":
        from crawler.content.fonts import read_font  # noqa: PLC0415

        read_font(path)
    elif kind == "sounds":
        from crawler.content.sound_files import UnreadableSoundError, open_sound  # noqa: PLC0415

        try:
            open_sound(path)
        except UnreadableSoundError as error:
            raise Refused(str(error)) from error
    elif problems := picture_problems(path, strip=kind == "sprites"):
        raise Fault(*problems)
