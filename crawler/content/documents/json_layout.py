"""Writes a new JSON value the way that its neighbours are written."""

import json
import re
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any

from crawler.content.documents.json_syntax import Container, Entry, breaks_line, indent_of, is_container
from crawler.records import dataclass

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_EMPTY = re.compile(r"\[\s*\]|\{\s*\}")
_LEVELS_SPREAD = 2  # With no example to follow, a file has one section a line and one entry of each a line.


@dataclass(frozen=True)
class Position:
    """Where a value stands: how deep, how far in, and whether it has a line to itself."""

    depth: int = 0
    indent: str = ""
    own_line: bool = True

    def within(self, container: Container) -> "Position":
        gap = next((gap for gap in container.gaps[:2] if breaks_line(gap)), None)
        own_line = breaks_line(container.gaps[0])
        return Position(self.depth + 1, self.indent if gap is None else indent_of(gap), own_line)


class Layout:
    """The habits of one file. They apply where a value has no neighbour to follow."""

    def __init__(self, text: str, line_end: str, encoding: str) -> None:
        self._text, self._line_end, self._encoding = text, line_end, encoding

    def value(
        self, value: Any, position: Position, examples: Sequence[str] = (), *, alike: bool = True
    ) -> str:
        """`examples` stand at the same depth, the nearest first. Those `alike` are of the same kind."""
        if isinstance(value, str):
            return self.string(value)
        if not value or not isinstance(value, dict | list):
            return json.dumps(value)
        is_object, example = isinstance(value, dict), _best_example(value, examples, alike)
        shape = example or Container(is_object, [], self._end_gaps(position))
        inner, comma = position.within(shape), shape.comma_near(1, self.comma)
        if not breaks_line(shape.gaps[0]) and breaks_line(comma):
            comma = self.comma  # The example's line was merely too long.
        entries = [
            self.entry(key, each, inner, shape, 0)
            for key, each in (value.items() if isinstance(value, dict) else ((None, each) for each in value))
        ]
        gaps = [shape.gaps[0], *[comma] * (len(entries) - 1), shape.gaps[-1]]
        return str(Container(is_object, entries, gaps))

    def entry(self, key: str | None, value: Any, position: Position, among: Container, at: int) -> Entry:
        """A new entry for position `at` of a container."""
        near = among.near(at)
        if key is None:
            return Entry(
                self.value(value, position, [each.value for each in near], alike=not among.is_object)
            )
        same = [each for each in near if each.key and each.name == key and _is_filled(each.value)]
        text = self.value(value, position, [each.value for each in same or near], alike=bool(same))
        colon = next((each.colon for each in near if each.colon.strip(" ") == ":"), self._colon)
        # Spaces that line up a column of values belong to one key.
        return Entry(text, self.string(key), re.sub(" +", " ", colon))

    def string(self, text: str) -> str:
        plain = json.dumps(text, ensure_ascii=False)
        if plain.isascii():
            return plain
        fits = plain.encode(self._encoding, "ignore").decode(self._encoding) == plain
        return plain if fits and not self._escapes else json.dumps(text)

    @cached_property
    def comma(self) -> str:
        found = self._first_outside_strings(r",( ?)(?=\S)")
        return f",{found[1]}" if found else ", " if self._colon.endswith(" ") else ","

    def _end_gaps(self, position: Position) -> list[str]:
        if not position.own_line or (position.depth >= _LEVELS_SPREAD and not self._spreads_everything):
            return ["", ""]
        return [self._line_end + position.indent + self._step, self._line_end + position.indent]

    def _first_outside_strings(self, pattern: str) -> re.Match[str] | None:
        """`pattern` has one group."""
        found = re.finditer(f"{_STRING.pattern}|{pattern}", self._text)
        return next((each for each in found if each[1] is not None), None)

    @cached_property
    def _skeleton(self) -> str:
        """The text with every string and every empty list or object reduced to a digit."""
        return _EMPTY.sub("0", _STRING.sub("0", self._text))

    @cached_property
    def _colon(self) -> str:
        found = self._first_outside_strings(r"( ?: ?)")
        return found[0] if found else ": "

    @cached_property
    def _step(self) -> str:
        found = re.search(r"[\[{][ \t]*[\r\n]+([ \t]*)", self._text)
        return found[1] if found else "  "

    @cached_property
    def _spreads_everything(self) -> bool:
        depths = accumulate(1 if mark in "[{" else -1 for mark in re.findall(r"[\[\]{}]", self._skeleton))
        return not re.search(r"[\[{][ \t]*\S", self._skeleton) and any(d > _LEVELS_SPREAD for d in depths)

    @cached_property
    def _escapes(self) -> bool:
        return self._text.isascii() and re.search(r"\\u(?!00[0-7])", self._text) is not None


def _is_filled(text: str) -> bool:
    return is_container(text) and not _EMPTY.fullmatch(text)


def _best_example(
    value: dict[str, Any] | list[Any], examples: Sequence[str], alike: bool
) -> Container | None:
    """A short list of names is no example for a list of rules, unless they are of the same kind."""
    parts = value.values() if isinstance(value, dict) else value
    nested = any(isinstance(part, dict | list) for part in parts)
    best, best_rank = None, (-1, False, False)
    for text in examples:
        if not _is_filled(text):
            continue
        example = Container.parse(text)
        same_depth = nested == any(is_container(entry.value) for entry in example.entries)
        same_type = example.is_object == isinstance(value, dict)
        rank = (int(alike and same_type), same_depth, same_type)
        if (alike or same_depth) and rank > best_rank:
            best, best_rank = example, rank
        if same_depth and same_type:
            break
    return best
