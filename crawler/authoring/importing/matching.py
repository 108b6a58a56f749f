"""Says which thing of a new drawing is which thing of the old, and so what an import has moved."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import Any

from crawler.authoring.importing.alignment import Layout, Lines, align
from crawler.content.moves import REMOVED, Move, Shifts
from crawler.content.sheet import default_id
from crawler.fixtures.registry import THING_TYPES
from crawler.grid import Square

Entry = dict[str, Any]  # A thing as its sheet writes it.
_FARTHEST_NUDGE = 3  # Squares, for a thing that has others like it.


@dataclass(frozen=True)
class Match:
    move: Move  # Its `ids` are those that things go by.
    keys: dict[str, str]  # For each default id that has changed, the new one.
    columns: Lines
    rows: Lines
    nudged: list[tuple[str, str]]  # The things that did not go with their squares.
    gone: list[str]

    @property
    def is_still(self) -> bool:
        return not (self.move.columns or self.move.rows or self.move.ids or self.keys)


def entries(raw: dict[str, Any], section: str) -> list[Entry]:
    """Those that are whole enough to be followed."""
    listed = raw[section] if isinstance(raw.get(section), list) else []
    return [each for each in listed if isinstance(each, dict) and has_square(each) and type_of(each)]


def has_square(entry: Entry) -> bool:
    return type(entry.get("x")) is int and type(entry.get("y")) is int


def type_of(entry: Entry) -> Any:
    return THING_TYPES.get(str(entry.get("t")))


def match(old: dict[str, Any], new: dict[str, Any]) -> Match:
    """Of two sheets' `rows` and `things`."""
    before, after = entries(old, "things"), entries(new, "things")
    columns, rows = align(_layout(old["rows"], before), _layout(new["rows"], after))
    grid = Move(columns=_shifts(columns, max(map(len, new["rows"]))), rows=_shifts(rows, len(new["rows"])))
    pairs = _pair(before, after, grid, lambda entry: entry["x"] in columns and entry["y"] in rows)
    taken = {name for each in after for name in (default_id(each), _id(each))}
    keys, ids, nudged, gone = {}, {}, [], []
    for number, was in enumerate(before):
        first_id = default_id(was)
        if (now := pairs.get(number)) is None:
            # Its id may now be another thing's, which must not inherit what was done or written for this one.
            last_id = first_id + REMOVED if taken & {first_id, grid.id(first_id)} else first_id
            now = {"id": was.get("id") or last_id}
            gone.append(_id(was))
        elif (last_id := default_id(now)) != grid.id(first_id):
            nudged.append((first_id, last_id))
        if last_id != first_id:
            keys[first_id] = last_id
        if _id(now) != grid.id(_id(was)):
            ids[_id(was)] = _id(now)
    return Match(grid.model_copy(update={"ids": ids}), keys, columns, rows, nudged, gone)


def _id(entry: Entry) -> str:
    return str(entry.get("id") or default_id(entry))


def _square(entry: Entry) -> Square:
    return entry["x"], entry["y"]


def _description(entry: Entry) -> str:
    """Without whatever changes as things move."""
    names = (name for name, mark in type_of(entry).marked_fields().items() if mark.to in ("thing", "square"))
    left_out = {"x", "y", "patrol", "opens_when", *type_of(entry).landing_fields, *names}
    return json.dumps({name: value for name, value in entry.items() if name not in left_out}, sort_keys=True)


def _layout(rows: list[str], things: list[Entry]) -> Layout:
    squares = defaultdict(list)
    for thing in things:
        squares[_description(thing)].append(_square(thing))
    return Layout(rows, squares)


def _shifts(lines: Lines, count: int) -> Shifts:
    """A line that was removed goes where the one before it went."""
    shifts, by = [], 0
    for old in range(max(lines, default=-1) + 1):
        new = lines[old] if old in lines else max(0, min(old - 1 + by, count - 1))
        if new - old != by:
            shifts.append((old, by := new - old))
    return tuple(shifts)


def _pair(
    before: list[Entry], after: list[Entry], grid: Move, is_kept: Callable[[Entry], bool]
) -> dict[int, Entry]:
    """The surest signs first: an id, the same thing in its place, one nearby, an edited one in its place."""
    pairs: dict[int, Entry] = {}
    unpaired = dict(enumerate(after))
    expected = [grid.square(_square(each)) for each in before]
    old_words, new_words = list(map(_description, before)), list(map(_description, after))

    def join(old_key: Callable[[int], Hashable], new_key: Callable[[int], Hashable]) -> None:
        waiting = {new_key(number): number for number in unpaired}
        for number in (number for number in range(len(before)) if number not in pairs):
            if (key := old_key(number)) is not None and key in waiting:
                pairs[number] = unpaired.pop(waiting.pop(key))

    def by_place(word: Callable[[int], str], step: Square) -> Callable[[int], Hashable]:
        return lambda n: (word(n), expected[n][0] + step[0], expected[n][1] + step[1])

    def described(number: int) -> Hashable:
        return new_words[number], *_square(after[number])

    join(lambda n: str(before[n].get("id") or "") or None, lambda n: str(after[n].get("id")))
    join(lambda n: (old_words[n], *expected[n]) if is_kept(before[n]) else None, described)
    for step in _steps():
        join(by_place(old_words.__getitem__, step), described)
    only = _single(old_words) & _single(new_words)
    join(lambda n: old_words[n] if old_words[n] in only else None, new_words.__getitem__)
    join(
        lambda n: (before[n]["t"], *expected[n]) if is_kept(before[n]) else None,
        lambda n: (after[n]["t"], *_square(after[n])),
    )
    return pairs


def _steps() -> Iterator[Square]:
    """The shortest first."""
    for far in range(_FARTHEST_NUDGE + 1):
        yield from dict.fromkeys((x, y) for x in range(-far, far + 1) for y in (far - abs(x), abs(x) - far))


def _single(words: list[str]) -> set[str]:
    return {word for word, count in Counter(words).items() if count == 1}
