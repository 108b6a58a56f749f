"""A target expression as a list of modes, each with its cost and its picks."""

import re
from typing import Any

from crawler.content.targets import MODES

_PREFIX = re.compile(r"\s*target[:=]", re.IGNORECASE)
_MODE = re.compile(r"([a-z]+)(?::(\d+(?:\.\d+)?),(\d+)(?:\.\.(\d+))?)?")


def modes_in(expression: str) -> list[dict[str, Any]] | None:
    """None if it cannot be read. Picks that are out of order are read, so that they can be mended."""
    text = re.sub(r"\s", "", _PREFIX.sub("", expression, 1)).lower()
    modes = []
    for written in filter(None, re.split(";" if ":" in text else "[;,]", text)):
        if not (found := _MODE.fullmatch(written)):
            return None
        numbers = {"cost": float(found[2] or 1), "least": int(found[3] or 1), "most": int(found[4] or 0)}
        usual = {"cost": 1, "least": 1, "most": 0}
        modes.append({"mode": found[1], **{key: n for key, n in numbers.items() if n != usual[key]}})
    return modes


def expression_like(old: str, modes: list[dict[str, Any]]) -> str:
    prefix = found[0] if modes and (found := _PREFIX.match(old)) else ""
    if all(each.keys() <= {"mode"} for each in modes) and ":" not in old.removeprefix(prefix):
        return prefix + ",".join(each.get("mode", MODES[0]) for each in modes)
    return prefix + ";".join(map(_written, modes))


def _written(mode: dict[str, Any]) -> str:
    cost, least, most = (
        abs(number) if isinstance(number := mode.get(key), int | float) else usual
        for key, usual in (("cost", 1), ("least", 1), ("most", 0))
    )
    picks = f"{int(least)}..{int(most)}" if most else int(least)
    return f"{mode.get('mode', MODES[0])}:{f'{cost:f}'.rstrip('0').rstrip('.')},{picks}"
