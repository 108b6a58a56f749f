"""Why a schema refuses a record, field by field."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import BaseModel, ValidationError

from crawler.editor.model.shapes import is_blank, is_extension, slots_of
from crawler.rules.causes import cause_of
from crawler.rules.problems import REMARKS, suggest

WHOLE = ""  # The key of a cause that is about no one field.
_SPEAK_FOR_THEMSELVES = {"record", "trigger", "steps", "when", "formula"}


def refusals(model: type[BaseModel], fields: Mapping[str, Any], context: Any = None) -> dict[str, str]:
    """A nested record, step, condition or formula is left to say its own."""
    nests = _nesting(model)
    unknown = [key for key in fields if key not in nests and key not in REMARKS]
    causes = {WHOLE: f"unknown field `{unknown[0]}`{suggest(unknown[0], nests)}"} if unknown else {}
    try:
        model.model_validate(_merged({key: fields[key] for key in nests if key in fields}), context=context)
    except ValidationError as error:
        for detail in error.errors(include_url=False):
            key = str(detail["loc"][0]) if detail["loc"] else WHOLE
            is_own = len(detail["loc"]) == 1 and detail["type"] in ("missing", "too_short", "too_long")
            if not is_blank(detail["input"]) and (is_own or not nests.get(key)):
                causes.setdefault(key, cause_of(detail, suggest))
    return causes


@cache
def _nesting(model: type[BaseModel]) -> dict[str, bool]:
    return {
        slot.key: any(each.kind in _SPEAK_FOR_THEMSELVES for each in slot.shape.within())
        for slot in slots_of(model)
    }


def _merged(raw: Any) -> Any:
    """As it is once laid over a lower layer: a null takes a key away."""
    if is_extension(raw):
        return raw["extend"]
    if isinstance(raw, dict):
        return {key: _merged(value) for key, value in raw.items() if value is not None}
    return raw
