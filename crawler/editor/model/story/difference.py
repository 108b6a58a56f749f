"""What a layer must hold for the merge of rule files to come out as the author wants."""

import json
from typing import Any

from crawler.editor.model.shapes import ABSENT as ABSENT
from crawler.rules.layers import Merged


def merged(below: Any, patch: Any) -> Any:
    """Either is `ABSENT` if nothing is written. `None` is JSON's null, which removes what is below."""
    if patch is ABSENT:
        return below
    return Merged(None if below is ABSENT else below, {}).under(patch, "").value


def same(one: Any, other: Any) -> bool:
    """As JSON has it, where `true` is not 1."""
    if one is ABSENT or other is ABSENT:
        return one is other
    return json.dumps(one, sort_keys=True) == json.dumps(other, sort_keys=True)


def difference(below: Any, wanted: Any, written: Any = ABSENT) -> Any:
    """Whatever is `written` already stays, if it still gives what is wanted."""
    if same(merged(below, written), wanted):
        return written
    if same(below, wanted):
        return ABSENT
    if isinstance(below, dict) and isinstance(wanted, dict):
        old = written if isinstance(written, dict) else {}
        parts = {
            key: difference(below.get(key, ABSENT), wanted[key], old.get(key, ABSENT))
            if key in wanted
            else (None if key in below else ABSENT)
            for key in {**old, **wanted, **below}
        }
        return {key: part for key, part in parts.items() if part is not ABSENT}
    only_adds = isinstance(below, list) and isinstance(wanted, list) and same(wanted[: len(below)], below)
    if only_adds and below and not isinstance(written, list):
        return {"extend": wanted[len(below) :]}
    return wanted


def as_object(value: Any) -> dict[str, Any]:
    """A file may hold anything anywhere. What is of the wrong type reads as empty."""
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else ""
