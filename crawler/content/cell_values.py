"""The shorthand of the cells of `abilities.csv`."""

import re
from collections.abc import Callable
from typing import Any

from crawler.content.noting import note
from crawler.content.tables import cell_json, cell_number
from crawler.rules.problems import warning
from crawler.rules.quoting import CURLY, scan, split_words, unquoted

_KEPT_AS_WRITTEN = ("name", "text")


def read_ability_cell(title: str, cell: str) -> Any:
    """Raises ValueError."""
    if title not in _KEPT_AS_WRITTEN and re.fullmatch(CURLY, cell):
        cell = unquoted(cell)
    return _CELL_READERS.get(title, str)(cell)


def _value(word: str) -> object:
    if word.startswith(("{", "[")):
        return cell_json(word)
    if re.fullmatch(r"[-+]?\d+([.,]\d+)?", word):
        return cell_number(word)
    return {"true": True, "false": False}.get(word.casefold(), word)


def _number_or_formula(cell: str) -> object:
    return _value(cell) if re.match(r"[{$]|\d+d\d", cell) else cell_number(cell)


def _pairs(words: list[str]) -> dict[str, object]:
    if odd := [word for word in words if "=" not in word]:
        raise ValueError(f"`{odd[0]}` should read `field=value`; put quotes round a value with spaces")
    fields: dict[str, object] = {}
    for key, _, value in (word.partition("=") for word in words):
        if key in fields:
            note(warning("repeated-key", f"`{key:.40}=` is written twice; only the last counts"))
        fields[key] = _value(value)
    return fields


def _phrases(cell: str) -> list[list[str]]:
    """`damage amount=4; status name=Stunned` is two phrases."""
    phrases: list[list[str]] = [[]]
    for word in scan(cell, ";"):
        if word.is_mark:
            phrases.append([])
        else:
            phrases[-1].append(word.text)
    return [phrase for phrase in phrases if phrase]


def _json_or(shorthand: Callable[[str], Any], *, listed: bool = False) -> Callable[[str], Any]:
    def read(cell: str) -> Any:
        if not cell.startswith(("{", "[")):
            return shorthand(cell)
        data = cell_json(cell)
        return [data] if listed and isinstance(data, dict) else data

    return read


def _steps(cell: str) -> list[dict[str, object]]:
    return [{"op": op, **_pairs(words)} for op, *words in _phrases(cell)]


def _effects(cell: str) -> list[dict[str, object]]:
    """`damaged who=self by=foe -> damage amount=2 to=instigator`."""
    trigger, arrow, steps = cell.partition("->")
    if not arrow or not trigger.strip():
        raise ValueError("should read `event field=value -> steps`, or be JSON")
    event, *words = split_words(trigger)
    return [{"trigger": {"event": event, **_pairs(words)}, "then": _steps(steps)}]


def read_script(text: str) -> list[Any]:
    """A thing's own, in a drawing: `enter once -> say text=Boo; shake`, or JSON. Raises ValueError."""
    scripts: list[Any] = _json_or(_script, listed=True)(text.strip())
    return scripts


def _script(text: str) -> list[dict[str, object]]:
    head, arrow, steps = text.partition("->")
    words = split_words(head) if arrow else []
    script = _pairs([word for word in words if "=" in word])
    for word in (word.casefold() for word in words if "=" not in word):
        if word != "once" and "on" in script:
            raise ValueError("should read `use once flag=NAME -> steps`, with one event, or be JSON")
        script |= {"once": True} if word == "once" else {"on": word}
    if "flag" in script:
        script["when"] = {"flag": script.pop("flag")}
    return [{**script, "then": _steps(steps if arrow else text)}]


def _modifiers(cell: str) -> list[dict[str, object]]:
    """`armor add=2; damage multiply=1.5 tag=fire; flee forbid=true`."""
    modifiers = []
    for name, *words in _phrases(cell):
        fields = _pairs(words)
        operation = next((key for key in ("add", "multiply", "replace", "forbid") if key in fields), None)
        if operation is None:
            raise ValueError(f"`{name}` needs one of add=, multiply=, replace= or forbid=true")
        value = fields.pop(operation)
        modifiers.append({"property": name, "operation": operation, **fields})
        if operation != "forbid":
            modifiers[-1]["value"] = value
    return modifiers


def _frames(cell: str) -> list[int]:
    if span := re.fullmatch(r"(\d{1,3})\.\.(\d{1,3})", cell):
        return list(range(int(span[1]), int(span[2]) + 1))
    if not re.fullmatch(r"\d{1,3}(\s+\d{1,3})*", cell):
        raise ValueError(f"should be frame numbers such as `0..3` or `0 1 2 1`, not `{cell}`")
    return [int(word) for word in cell.split()]


_CELL_READERS: dict[str, Callable[[str], Any]] = {
    "kind": str.casefold,
    "side": str.casefold,
    "phases": str.casefold,
    "units": _number_or_formula,
    "appraisal": _number_or_formula,
    "limit": _value,
    "requires": _json_or(str),
    "frames": _frames,
    "cost": _json_or(lambda cell: _pairs(split_words(cell))),
    "attributes": _json_or(lambda cell: _pairs(split_words(cell))),
    "values": _json_or(lambda cell: _pairs(split_words(cell))),
    "use": _json_or(_steps, listed=True),
    "effects": _json_or(_effects, listed=True),
    "modifiers": _json_or(_modifiers, listed=True),
}
