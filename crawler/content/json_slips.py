"""What valid JSON can hold that its author did not mean: a key written twice, a name that cannot be shown."""

import json
import re
from collections.abc import Iterator
from dataclasses import field

from crawler.control_characters import CONTROLS, shown
from crawler.places import Key, Place, pointer_to
from crawler.records import dataclass
from crawler.rules.problems import Problem, warning

_NAMING_KEYS = frozenset({"name", "Name", "id", "flag"})
_TOKEN = re.compile(r'("(?:[^"\\]++|\\.)*+")(\s*:)?|[\[\]{},]')


@dataclass
class _Open:
    """An object or list that the scan is inside, the entry that it is at, and the line of each key so far."""

    key: Key
    lines: dict[str, int] = field(default_factory=dict)


def slips_in(text: str, file: str = "") -> Iterator[Problem]:
    """`text` is valid JSON."""
    if not _has_slips(text):
        return
    nests: list[_Open] = []
    line, line_start, counted = 1, 0, 0
    for token in _TOKEN.finditer(text):
        line += text.count("\n", counted, token.start())
        line_start = max(line_start, text.rfind("\n", counted, token.start()) + 1)
        counted, code, message = token.start(), "", ""
        if token[0] in "{[":
            nests.append(_Open("" if token[0] == "{" else 0))
        elif token[0] in "}]":
            nests.pop()
        elif token[0] == ",":
            nests[-1].key = key + 1 if isinstance(key := nests[-1].key, int) else key
        elif token[2]:
            name = nests[-1].key = json.loads(token[1])
            if earlier := nests[-1].lines.get(name):
                also = "twice" if earlier == line else f"on line {earlier} too"
                code, message = (
                    "repeated-key",
                    f"the key `{name:.120}` is written {also}; only the last counts",
                )
            nests[-1].lines[name] = line
        elif nests[-1].key in _NAMING_KEYS:
            code, message = "control-character", odd_name(json.loads(token[1]))
        if message:
            pointer = pointer_to(tuple(nest.key for nest in nests))
            place = Place(pointer=pointer, line=line, column=counted - line_start + 1)
            yield warning(code, f"line {line}: {message}" if file else message, file, place)


def odd_name(name: str) -> str:
    """What is wrong with a name, or nothing."""
    if found := CONTROLS.search(name):
        return f"`{shown(name):.120}` holds the control character U+{ord(found[0]):04X}; remove it"
    return ""


def _has_slips(text: str) -> bool:
    """Many times quicker than finding where they are."""
    found = False

    def look(pairs: list[tuple[str, object]]) -> None:
        nonlocal found
        keys = dict(pairs)
        found = found or len(keys) < len(pairs)
        for key in _NAMING_KEYS & keys.keys():
            found = found or (isinstance(name := keys[key], str) and bool(CONTROLS.search(name)))

    json.loads(text, object_pairs_hook=look)
    return found
