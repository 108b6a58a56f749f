"""Writing a file so that a crash, a full disk or a second writer loses nothing."""

import json
import os
import re
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

_DRAFT = re.compile(r".+\.(\d{1,9})-[0-9a-f]{8}\.part")  # It holds its writer's process id.
_LONGEST_WRITE = 600  # Seconds.


def atomic_write(path: Path, data: bytes) -> None:
    """Replaces `path` only once the new bytes are all on disk. Raises OSError."""
    write_together({path: data})


def write_together(files: Mapping[Path, bytes]) -> None:
    """Replaces them in order, and none until all the new bytes are on disk. Raises OSError."""
    writer = f"{os.getpid()}-{secrets.token_hex(4)}"
    drafts = {path: path.with_name(f"{path.name:.50}.{writer}.part") for path in files}
    for folder in {path.parent for path in files}:
        folder.mkdir(parents=True, exist_ok=True)
        _remove_abandoned_drafts(folder)
    try:
        for path, data in files.items():
            _write_draft(drafts[path], data)
        for path, draft in drafts.items():
            draft.replace(path)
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
