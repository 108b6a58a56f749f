"""Writing a file so that a crash, a full disk or a second writer loses nothing."""

import errno
import json
import os
import re
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from crawler.unpacked import UNCHANGEABLE, pack_around, pack_of

_DRAFT = re.compile(r".+\.(\d{1,9})-[0-9a-f]{8}\.part")  # It holds its writer's process id.
_LONGEST_WRITE = 600  # Seconds.
_LOCKED = (5, 32, 33)  # Windows' codes for access denied, a sharing violation and a lock violation.
_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)  # Seconds between tries: under one in all.


def atomic_write(path: Path, data: bytes) -> None:
    """Replaces `path` only once the new bytes are all on disk. Raises OSError."""
    write_together({path: data})


def write_together(files: Mapping[Path, bytes]) -> None:
    """Replaces them in order, and none until all the new bytes are on disk. Raises OSError."""
    for path in files:
        if pack_of(path) or pack_around(path.parent):
            raise OSError(errno.EROFS, UNCHANGEABLE, str(path))
    writer = f"{os.getpid()}-{secrets.token_hex(4)}"
    drafts = {path: path.with_name(f"{path.name:.50}.{writer}.part") for path in files}
    for folder in {path.parent for path in files}:
        folder.mkdir(parents=True, exist_ok=True)
        _remove_abandoned_drafts(folder)
    try:
        for path, data in files.items():
            _write_draft(drafts[path], data)
        for path, draft in drafts.items():
            _replace_when_free(draft, path)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def write_json(path: Path, data: object) -> None:
    atomic_write(path, (json.dumps(data, indent=2, ensure_ascii=False) + "\n").encode())


def _write_draft(draft: Path, data: bytes) -> None:
    with draft.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if draft.stat().st_size != len(data):
        raise OSError(0, "only part of the file was written")


def _replace_when_free(draft: Path, path: Path) -> None:
    """Windows replaces no file that is open, and virus scanners and sync tools open each new one briefly."""
    for wait in (*_WAITS, None):
        try:
            draft.replace(path)
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _LOCKED:
                raise
            if wait is None:
                cause = "another program is using the file, or it is read-only"
                raise PermissionError(errno.EACCES, cause, str(path)) from error
            time.sleep(wait)


def _remove_abandoned_drafts(folder: Path) -> None:
    with suppress(OSError):
        for draft in folder.glob("*.part"):
            if found := _DRAFT.fullmatch(draft.name):
                with suppress(OSError):  # Another writer may have removed it first.
                    if _has_ended(int(found[1])) or time.time() - draft.stat().st_mtime > _LONGEST_WRITE:
                        draft.unlink()


def _has_ended(process: int) -> bool:
    """False where that cannot be known."""
    try:
        if os.name == "posix":  # On Windows, signal 0 is Ctrl+C.
            os.kill(process, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False
