"""Unpacks a pack to the cache in the player's folder, where every reader can take it as a campaign's folder.

A copy is named by the pack's digest. It gets that name only once it is whole, and is compared with the pack
before each game uses it. A game holds a lock on its copies, which the system drops however the game ends.
"""

import atexit
import os
import shutil
import sys
import tempfile
import time
import zlib
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from typing import BinaryIO

from crawler.content.packs.archive import Archive, open_archive
from crawler.content.packs.names import composed
from crawler.faults import bad_file
from crawler.folders import folders_in, home_folder, is_there
from crawler.unpacked import note_unpacked

if sys.platform != "win32":
    import fcntl

MOST_COPIES, MOST_CACHED_BYTES = 12, 2**30  # Those that are being played are never removed.
_FILES, _LOCK, _DRAFT = "files", "lock", ".part"
_DRAFT_SECONDS = 60  # A younger draft may be about to get its lock.
_copies: dict[tuple[object, ...], tuple[Path, str]] = {}
_until_exit = ExitStack()
atexit.register(_until_exit.close)


def cache_folder() -> Path:
    return home_folder().resolve() / "cache" / "packs"


@cache
def scratch_folder() -> Path:
    """This process's own, which goes when it ends. Raises OSError."""
    made = tempfile.TemporaryDirectory(prefix="crawler-", ignore_cleanup_errors=True)
    return Path(_until_exit.enter_context(made)).resolve()


def unpacked(pack: Path) -> Path:
    """A folder that holds its files, and must not be changed. Raises Fault."""
    try:
        status = pack.stat()
        key = (cache_folder(), pack.resolve(), status.st_size, status.st_mtime_ns, status.st_ino)
        if key not in _copies or not is_there(_copies[key][0]):
            with open_archive(pack) as archive:
                _copies[key] = _cached(archive) or _in_scratch(archive), archive.top
    except OSError as error:
        raise bad_file(pack, f"cannot be unpacked: {error.strerror or error}") from error
    folder, top = _copies[key]
    note_unpacked(folder, pack, top)
    return folder


def unpack_to(pack: Path, folder: Path) -> int:
    """For an author to edit. Returns the number of files. Raises Fault or OSError, and then leaves none."""
    if is_there(folder) and (not folder.is_dir() or any(folder.iterdir())):
        raise bad_file(folder, "is there already; choose another name, or an empty folder")
    with open_archive(pack) as archive:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(_DRAFT, ".", folder) as draft:
            _extract(archive, Path(draft))
            for path in list(Path(draft).iterdir()):
                path.rename(folder / path.name)
        return len(archive.entries)


def _extract(archive: Archive, folder: Path) -> None:
    for name in archive.entries:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.writelines(archive.pieces(name))


def _in_scratch(archive: Archive) -> Path:
    folder = Path(tempfile.mkdtemp(dir=scratch_folder()))
    _extract(archive, folder)
    return folder


def _cached(archive: Archive) -> Path | None:
    """None if the cache cannot be written, or holds a spoilt copy that another game is using."""
    copy = cache_folder() / archive.digest
    with suppress(OSError):
        if not _take(copy, archive):
            _remove(copy)
            _make(copy, archive)
            if not _take(copy, archive):
                return None
        _trim()
        return copy / _FILES
    return None


def _take(copy: Path, archive: Archive) -> bool:
    """Locks it until this process ends, if it is there and is as the pack has it."""
    with suppress(OSError), ExitStack() as held:
        held.enter_context(_locked(copy, alone=False))
        if _is_faithful(copy / _FILES, archive):
            _until_exit.push(held.pop_all())
            with suppress(OSError):
                os.utime(copy)
            return True
    return False


def _locked(copy: Path, *, alone: bool) -> BinaryIO:
    """Raises OSError. Windows needs only the open file, since it will not rename a folder that has one."""
    with ExitStack() as stack:
        file = stack.enter_context((copy / _LOCK).open("rb"))
        if sys.platform != "win32":
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB if alone else fcntl.LOCK_SH)
        stack.pop_all()
    return file


def _is_faithful(folder: Path, archive: Archive) -> bool:
    there = {composed(path.relative_to(folder).as_posix()) for path in folder.rglob("*") if path.is_file()}
    return there == set(map(composed, archive.entries)) and all(
        (folder / name).stat().st_size == entry.file_size and _checksum(folder / name) == entry.CRC
        for name, entry in archive.entries.items()
    )


def _checksum(path: Path) -> int:
    total = 0
    with path.open("rb") as file:
        while piece := file.read(2**20):
            total = zlib.crc32(piece, total)
    return total


def _make(copy: Path, archive: Archive) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(_DRAFT, dir=copy.parent))
    try:
        (draft / _LOCK).touch()
        with _locked(draft, alone=False):
            _extract(archive, draft / _FILES)
        with suppress(OSError):  # Another game was quicker.
            draft.rename(copy)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _remove(copy: Path) -> None:
    """Unless a game is using it. It loses its name first, so that none finds half of it."""
    gone = copy.with_name(f"{os.urandom(4).hex()}{_DRAFT}")
    with suppress(OSError), ExitStack() as stack:
        if sys.platform != "win32" and is_there(copy / _LOCK):
            stack.enter_context(_locked(copy, alone=True))
        copy.rename(gone)
        shutil.rmtree(gone, ignore_errors=True)


def _trim() -> None:
    """Removes what a kill has left, and the copies that were played longest ago."""
    used = {}
    for folder in folders_in(cache_folder()):
        with suppress(OSError):
            used[folder] = folder.stat().st_mtime
    count = size = 0
    for folder in sorted(used, key=used.__getitem__, reverse=True):
        if folder.name.endswith(_DRAFT):
            if time.time() - used[folder] > _DRAFT_SECONDS:
                _remove(folder)
            continue
        with suppress(OSError):
            count, size = count + 1, size + sum(path.stat().st_size for path in folder.rglob("*"))
        if count > MOST_COPIES or size > MOST_CACHED_BYTES:
            _remove(folder)
