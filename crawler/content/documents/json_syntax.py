"""One level of JSON text, taken apart so that it can be put together again with nothing lost."""

import json
import re
from collections import deque

from crawler.records import dataclass

SPACE = " \t\r\n"
_NEIGHBOURS = 16
_LONG = 10_000
_SCANNER = json.JSONDecoder()
_BETWEEN = re.compile(r"[ \t\r\n,:]*")


@dataclass(frozen=True)
class Entry:
    """As written. The entries of a list have no `key` and no `colon`."""

    value: str
    key: str = ""
    colon: str = ""

    @property
    def name(self) -> str:
        return str(json.loads(self.key))


# The long containers that were last put together. The next edit of a file takes the same ones apart.
_written: deque[tuple[str, tuple[Entry, ...], tuple[str, ...]]] = deque(maxlen=8)


@dataclass
class Container:
    """A list or an object. `gaps` stand before each entry and after the last; the inner ones hold a comma."""

    is_object: bool
    entries: list[Entry]
    gaps: list[str]

    @classmethod
    def parse(cls, text: str) -> "Container":
        """`text` is a well-formed list or object, with no space round it."""
        for known, entries, gaps in tuple(_written) if len(text) > _LONG else ():
            if known == text:
                return cls(text[0] == "{", list(entries), list(gaps))
        container, at = cls(text[0] == "{", [], []), 1

        def gap() -> str:
            nonlocal at
            found = _BETWEEN.match(text, at)
            assert found
            at = found.end()
            return found[0]

        def value() -> str:
            nonlocal at
            start, at = at, _SCANNER.raw_decode(text, at)[1]
            return text[start:at]

        container.gaps.append(gap())
        while at < len(text) - 1:
            key, colon = (value(), gap()) if container.is_object else ("", "")
            container.entries.append(Entry(value(), key, colon))
            container.gaps.append(gap())
        return container

    def __str__(self) -> str:
        pairs = zip(self.gaps, self.entries, strict=False)
        inner = "".join(f"{gap}{entry.key}{entry.colon}{entry.value}" for gap, entry in pairs) + self.gaps[-1]
        text = f"{{{inner}}}" if self.is_object else f"[{inner}]"
        if len(text) > _LONG:
            _written.appendleft((text, tuple(self.entries), tuple(self.gaps)))
        return text

    def positions(self, key: str | int) -> list[int]:
        """Where a key stands. Of a key that is written twice, readers take the last. Raises LookupError."""
        if self.is_object:
            found = [at for at, entry in enumerate(self.entries) if entry.name == key]
        else:
            found = [int(key)] if str(key).isdecimal() and int(key) < len(self.entries) else []
        if not found:
            raise LookupError(f"there is no entry `{key}`")
        return found

    def near(self, at: int) -> list[Entry]:
        """The entries round position `at`, beginning with the one before it."""
        around = range(max(at - _NEIGHBOURS, 0), min(at + _NEIGHBOURS, len(self.entries)))
        return [self.entries[each] for each in sorted(around, key=lambda each: abs(each - at + 0.6))]

    def comma_near(self, at: int, on_one_line: str) -> str:
        """What parts the entries round position `at`."""
        if len(self.entries) > 1:
            return self.gaps[min(max(at, 1), len(self.entries) - 1)]
        return f",{self.gaps[0]}" if breaks_line(self.gaps[0]) else on_one_line

    def insert(self, at: int, entry: Entry, comma: str) -> None:
        """There must be an entry already, so that the gaps at both ends are settled."""
        self.entries.insert(at, entry)
        self.gaps.insert(max(at, 1), comma)

    def remove(self, at: int) -> None:
        del self.entries[at]
        if not self.entries:
            self.gaps = [""]
        elif at == len(self.entries):
            del self.gaps[at]
        elif at == 0 or self.gaps[at].count("\n") > self.gaps[at + 1].count("\n"):
            del self.gaps[at + 1]  # What followed it now begins its line.
        else:
            del self.gaps[at]


def is_container(text: str) -> bool:
    return text.startswith(("{", "["))


def breaks_line(space: str) -> bool:
    return "\n" in space or "\r" in space


def indent_of(gap: str) -> str:
    return re.split(r"[\r\n]", gap)[-1].replace(",", " ")
