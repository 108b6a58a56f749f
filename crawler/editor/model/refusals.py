"""Why a schema refuses a record, field by field."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ValidationError

from crawler.editor.model.shapes import is_blank, is_extension, slots_of
from crawler.rules.causes import cause_of
from crawler.rules.problems import REMARKS, suggest

WHOLE = ""  # The key of a cause that is about no one field.
_SPEAK_FOR_THEMSELVES = {"record", "trigger", "steps", "when", "formula"}


def refusals(model: type[BaseModel], fields: Mapping[str, Any], context: Any = None) -> dict[str, str]:
    """A nested record, step, condition or formula is left to say its own."""
    shapes = {slot.key: slot.shape for slot in slots_of(model)}
    known = {
        key: value["extend"] if is_extension(value) else value
        for key, value in fields.items()
        if key in shapes and value is not None
    }
    causes = {}
    for key in fields:
        if key not in shapes and key not in REMARKS:
            causes[WHOLE] = f"unknown field `{key}`{suggest(key, shapes)}"
    try:
        model.model_validate(known, context=context)
    except ValidationError as error:
        for detail in error.errors(include_url=False):
            key = str(detail["loc"][0]) if detail["loc"] else WHOLE
            nests = key in shapes and any(each.kind in _SPEAK_FOR_THEMSELVES for each in shapes[key].within())
            is_own = len(detail["loc"]) == 1 and detail["type"] in ("missing", "too_short", "too_long")
            if not is_blank(detail["input"]) and (is_own or not nests):
                causes.setdefault(key, cause_of(detail, suggest))
    return causes
