"""Warnings about a file that can be read all the same. They go to whoever asked for the reading."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from crawler.rules.problems import Problem

MOST_NOTES = 50  # Of one kind in one file.
_notes: ContextVar[list[Problem] | None] = ContextVar("notes", default=None)


@contextmanager
def noting() -> Iterator[list[Problem]]:
    """The list is given the warnings of every reader that runs within this block."""
    notes: list[Problem] = []
    token = _notes.set(notes)
    try:
        yield notes
    finally:
        _notes.reset(token)


def note(problem: Problem) -> None:
    if (notes := _notes.get()) is not None:
        notes.append(problem)
