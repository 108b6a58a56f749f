"""Makes the least change to JSON text that gives it a wanted value."""

import json
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, zip_longest
from typing import Any

from crawler.content.documents.json_layout import Layout, Position
from crawler.content.documents.json_syntax import Container, is_container
from crawler.places import Key


class Editor:
    """Changes containers in place. Each `position` is that of the container itself."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.siblings: list[str] = []  # Of the container, for when it has no entry of its own to follow.

    def set(self, container: Container, position: Position, key: Key, value: Any) -> None:
        if container.is_object and all(entry.name != key for entry in container.entries):
            self.insert(container, position, len(container.entries), str(key), value)
        else:
            self._update(container, position, container.positions(key)[-1], value)

    def insert(self, container: Container, position: Position, at: int, key: str | None, value: Any) -> None:
        if container.entries:
            entry = self.layout.entry(key, value, position.within(container), container, at)
            container.insert(at, entry, container.comma_near(at, self.layout.comma))
        else:
            whole = [value] if key is None else {key: value}
            filled = Container.parse(self.layout.value(whole, position, self.siblings, alike=False))
            container.entries, container.gaps = filled.entries, filled.gaps

    def updated(self, text: str, value: Any, position: Position) -> str | None:
        """`text` with the least change that makes it `value`, or None if nothing of it can be kept."""
        old = json.loads(text)
        if _canonical(old) == _canonical(value):
            return text
        if not (old and value and is_container(text) and type(old) is type(value)):
            return None
        container = Container.parse(text)
        if container.is_object:
            self._update_object(container, position, value)
        else:
            self._update_list(container, position, old, value)
        return str(container)

    def _update(self, container: Container, position: Position, at: int, value: Any) -> None:
        entry, inner = container.entries[at], position.within(container)
        if text := self.updated(entry.value, value, inner):
            container.entries[at] = replace(entry, value=text)
        else:
            name = entry.name if container.is_object else None
            container.entries[at] = replace(
                entry, value=self.layout.entry(name, value, inner, container, at).value
            )

    def _update_object(self, container: Container, position: Position, value: dict[str, Any]) -> None:
        """Keys keep the file's order. A new one follows the key that it follows in `value`."""
        names, after = [entry.name for entry in container.entries], 0
        last = {name: at for at, name in enumerate(names)}
        new = []
        for key, each in value.items():
            if key in last:
                self._update(container, position, last[key], each)
                after = last[key] + 1
            else:
                new.append((after, key))
        for after, key in sorted(new, key=lambda pair: pair[0])[::-1]:
            self.insert(container, position, after, key, value[key])
            names.insert(after, key)
        for at in reversed(range(len(names))):
            if names[at] not in value:
                container.remove(at)

    def _update_list(self, container: Container, position: Position, old: list[Any], new: list[Any]) -> None:
        gone = []
        for at, (was, now) in enumerate(_paired([*map(_canonical, old)], [*map(_canonical, new)])):
            if now is None:
                gone.append(at)
            elif was is None:
                self.insert(container, position, at, None, new[now])
            else:
                self._update(container, position, at, new[now])
        for at in reversed(gone):  # Last of all, so that the new entries had them as examples.
            container.remove(at)


def _paired(old: list[str], new: list[str]) -> Iterator[tuple[int | None, int | None]]:
    """Which old entry becomes which new one. None stands opposite one that is added or removed."""
    most = min(len(old), len(new))
    head = next((n for n in range(most) if old[n] != new[n]), most)
    tail = next((n for n in range(most - head) if old[-1 - n] != new[-1 - n]), most - head)
    old_end, new_end = len(old) - tail, len(new) - tail
    unmoved = [(head + a, head + b) for a, b in _unmoved(old[head:old_end], new[head:new_end])]
    for (was, now), (next_was, next_now) in pairwise([(0, 0), *unmoved, (old_end, new_end)]):
        yield from zip_longest(range(was, next_was), range(now, next_now))
    yield from zip(range(old_end, len(old)), range(new_end, len(new)), strict=True)


def _unmoved(old: list[str], new: list[str]) -> list[tuple[int, int]]:
    """The positions of the most entries that are in both lists and keep their order, by patience sorting.

    `difflib` takes most of a minute over a floor's worth of things with many scattered changes.
    """
    where: dict[str, list[int]] = {}
    for at in reversed(range(len(old))):
        where.setdefault(old[at], []).append(at)
    ends: list[tuple[int, int]] = []  # The last pair of the best run of each length.
    before: dict[tuple[int, int], tuple[int, int] | None] = {}
    for pair in ((where[entry].pop(), at) for at, entry in enumerate(new) if where.get(entry)):
        length = bisect_left(ends, pair)
        before[pair] = ends[length - 1] if length else None
        ends[length : length + 1] = [pair]
    run, last = [], ends[-1] if ends else None
    while last:
        run.append(last)
        last = before[last]
    return run[::-1]


def _canonical(value: Any) -> str:
    """Python holds that 1, 1.0 and True are equal, and the game's readers do not."""
    return json.dumps(value, sort_keys=True)
