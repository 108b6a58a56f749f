"""Writing a file so that a crash or a full disk loses nothing."""

import json
import os
from pathlib import Path


def atomic_write(path: Path, data: bytes, keep: Path | None = None) -> None:
    """Replaces `path` only once the new bytes are all on disk; `keep` gets the old file. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if draft.stat().st_size != len(data):
            raise OSError(0, "only part of the file was written")
        if keep is not None and path.exists():
            path.replace(keep)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_json(path: Path, data: object) -> None:
    atomic_write(path, (json.dumps(data, indent=2, ensure_ascii=False) + "\n").encode())
