"""Tells whether a drawing, or a file that it uses, has changed since its import."""

import hashlib
import os
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path

from crawler.content.files import inside, read_bytes
from crawler.rules.problems import Fault

# The digest of each file that a drawing uses. An empty one goes with a name such as `*.tiled-project`, and
# means that no such file was there.
Uses = dict[Path, str]


def digest_of(drawing: Path) -> str:
    return _digest(read_bytes(drawing))


def has_changed(drawing: Path, digest: str) -> bool:
    """Other line ends, as Git gives a file on Windows, are no change."""
    data = read_bytes(drawing)
    plain = data.replace(b"\r\n", b"\n")
    return digest not in map(_digest, (data, plain, plain.replace(b"\n", b"\r\n")))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def any_has_changed(uses: Uses) -> bool:
    try:
        return any(has_changed(path, digest) if digest else matching(path) for path, digest in uses.items())
    except Fault:  # It is gone, and the next import will say whether it is still needed.
        return True


def matching(pattern: Path) -> list[Path]:
    """The files whose names fit its last part. Hidden ones are copies that programs keep for themselves."""
    with suppress(OSError):
        named = (path for path in pattern.parent.iterdir() if fnmatchcase(path.name, pattern.name))
        return sorted(path for path in named if not path.name.startswith(".") and path.is_file())
    return []


def record_uses(uses: Uses, sheet: Path, home: Path) -> dict[str, dict[str, str]]:
    """What they add to a sheet's `source`. Files outside the campaign are not followed."""
    folder = sheet.resolve().parent
    own = {
        Path(os.path.relpath(path, folder)).as_posix(): digest
        for path, digest in uses.items()
        if path.is_relative_to(home.resolve())
    }
    return {"uses": own} if own else {}


def recorded_uses(record: object, sheet: Path, home: Path) -> Uses:
    uses = {}
    for name, digest in record.items() if isinstance(record, dict) else ():
        with suppress(Fault, ValueError):
            from_home = Path(os.path.relpath(sheet.resolve().parent / name, home.resolve())).as_posix()
            uses[inside(home, from_home, sheet)] = str(digest)
    return uses
