"""Names each of a campaign's own sound files that play would pass over."""

from collections.abc import Iterator
from pathlib import Path

from crawler.content.names import Names
from crawler.content.sound_library import ENDINGS, ROOT
from crawler.rules import Problem
from crawler.rules.problems import warning

_OTHER_ENDINGS = (".flac", ".m4a", ".aac", ".aif", ".aiff", ".wma", ".mid")


def sound_problems(names: Names) -> Iterator[Problem]:
    home = names.campaign.path
    roots = {root.strip("/") for root in (ROOT, *names.marked("sound folder", "defines"))}
    for path in sorted(path for root in roots for path in _files_in(home / root, home)):
        if cause := _fault_of(path):
            yield warning("bad-sound", f"{cause}, so it is not played", str(path))


def _files_in(folder: Path, home: Path) -> list[Path]:
    """Without hidden files, and without any that a path or a link would reach outside the campaign."""
    try:
        files = (path for path in folder.iterdir() if path.is_file() and not path.name.startswith("."))
        return [path for path in files if path.resolve().is_relative_to(home.resolve())]
    except (OSError, ValueError, RuntimeError):
        return []


def _fault_of(path: Path) -> str:
    if path.suffix not in ENDINGS:
        is_sound = path.suffix.lower() in (*ENDINGS, *_OTHER_ENDINGS)
        return f"ends in none of {', '.join(ENDINGS)}" if is_sound else ""
    from crawler.content import sound_files  # noqa: PLC0415 (only a campaign with sounds needs Panda3D)

    try:
        sound_files.open_sound(path)
    except sound_files.UnreadableSoundError as error:
        return error.cause
    return ""
