"""Takes typing into a file's text, and leaves the ends of the other lines as they are."""

import re

from crawler.content.documents.document import LINE_END


def lines_of(text: str) -> str:
    """As a text box holds it."""
    return re.sub(LINE_END, "\n", text)


def retyped(text: str, typed: str, line_end: str) -> str:
    """`typed` is what `lines_of(text)` has become."""
    parts = re.split(f"({LINE_END})", text)
    old, ends, new = parts[::2], [*parts[1::2], line_end], typed.split("\n")
    head = _alike(old, new)
    tail = _alike(old[head:][::-1], new[head:][::-1])
    middle = [*ends[head : len(old) - tail], *[line_end] * len(new)][: len(new) - head - tail]
    kept = [*ends[:head], *middle, *ends[len(old) - tail :]]
    return "".join(line + end for line, end in zip(new[:-1], kept, strict=False)) + new[-1]


def _alike(old: list[str], new: list[str]) -> int:
    """How many lines they begin with in common."""
    shared = min(len(old), len(new))
    return next((number for number in range(shared) if old[number] != new[number]), shared)
