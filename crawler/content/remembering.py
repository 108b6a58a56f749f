"""Lets a process that reads a campaign again and again parse only the files that have changed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any, TypeVar

from crawler.content.files import read_bytes
from crawler.content.noting import note, noting
from crawler.faults import Problem

Parsed = TypeVar("Parsed")
Memory = dict[tuple[object, Path], tuple[bytes, Any, list[Problem]]]  # The last reading of each file.
_memory: ContextVar[Memory | None] = ContextVar("memory", default=None)


@contextmanager
def remembering(memory: Memory) -> Iterator[None]:
    """Campaigns that are loaded with one memory share what was parsed, so none of it may be changed."""
    token = _memory.set(memory)
    try:
        yield
    finally:
        _memory.reset(token)


def recalled(read: Callable[[Path], Parsed], path: Path) -> Parsed:
    """`read` must depend on nothing but that file."""
    if (memory := _memory.get()) is None:
        return read(path)
    data, key = read_bytes(path), (read, path)
    notes: list[Problem] = []
    try:
        if key not in memory or memory[key][0] != data:
            with noting() as notes:
                memory[key] = data, read(path), notes
        parsed: Parsed = memory[key][1]
        notes = memory[key][2]
        return parsed
    finally:
        for each in notes:
            note(each)
