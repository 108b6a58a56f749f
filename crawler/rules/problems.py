"""What is wrong with a file, said so that its author can mend it."""

import bisect
import difflib
import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import PydanticCustomError

from crawler.faults import Fault as Fault
from crawler.faults import Problem as Problem
from crawler.faults import bad_file as bad_file
from crawler.places import NOWHERE, Keys, Place
from crawler.rules.causes import cause_of
from crawler.rules.origins import UNKNOWN, Origin

# Keys that any object may carry for the sake of people and editors.
REMARKS = frozenset({"$schema", "comment"})
OWN_CODES = frozenset({"unknown-field", "unknown-op", "unknown-trigger", "unknown-condition-type"})
_MOST_COMPARED = 400
_BRANCH = re.compile(r"\[|^(constrained-)?(int|float|str|bool)$")


def warning(code: str, message: str, file: str = "", place: Place = NOWHERE) -> Problem:
    return Problem(code, message, file, False, place)


def error_at(origin: Origin, code: str, message: str) -> Problem:
    return Problem(code, message, origin.file, place=origin.place)


def warning_at(origin: Origin, code: str, message: str) -> Problem:
    return warning(code, message, origin.file, origin.place)


def suggest(word: object, known: Iterable[str]) -> str:
    """'; did you mean `x`?' for a near miss, and otherwise nothing."""
    names, wanted = sorted(known), str(word)[:200].casefold()
    if len(names) > _MOST_COMPARED:  # Comparing is slow, so a long list gives only those that begin alike.
        names.sort(key=str.casefold)
        first = max(0, bisect.bisect(names, wanted, key=str.casefold) - _MOST_COMPARED // 2)
        names = names[first : first + _MOST_COMPARED]
    by_fold = {name.casefold(): name for name in names}
    near = difflib.get_close_matches(wanted, by_fold, n=1)
    return f"; did you mean `{by_fold[near[0]]}`?" if near else ""


def unknown(code: str, what: str, word: object, known: Iterable[str]) -> PydanticCustomError:
    text = f"unknown {what} `{word}`{suggest(word, known)}"
    return PydanticCustomError(code, "{text}", {"word": word, "text": text})


def within(keys: Keys, error: ValueError, **more: object) -> PydanticCustomError:
    """The same error, saying which part of the value that is being validated is at fault."""
    code, context = (
        (error.type, error.context) if isinstance(error, PydanticCustomError) else ("value_error", {})
    )
    context = {name: value for name, value in (context or {}).items() if name != "text"}
    keys = (*keys, *context.get("keys", ()))
    # The text comes last, so that braces in an author's words are not taken for blanks to fill.
    return PydanticCustomError(code, "{text}", {**context, **more, "keys": keys, "text": str(error)})


def blamed(origin: Origin, code: str, context: dict[str, Any] | None) -> Origin:
    """The part of a value that an error from `unknown` or `within` is about."""
    context = context or {}
    origin = origin.at(*context.get("keys", ()))
    if "square" in context:
        origin = origin.on(origin.place.floor or "", context["square"])
    if "word" not in context:
        return origin
    return origin.find_key(context["word"]) if code == "unknown-field" else origin.find(context["word"])


class Strict(BaseModel):
    """A piece of an authored file: frozen, and loud about fields that it does not have."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        defer_build=True,
        serialize_by_alias=True,
        use_attribute_docstrings=False,
    )

    @classmethod
    def field_names(cls) -> list[str]:
        return list(_field_names(cls))

    @model_validator(mode="before")
    @classmethod
    def _only_known_fields(cls, raw: Any) -> Any:
        if not isinstance(raw, dict):
            return raw
        names = _field_names(cls)
        for key in raw:
            if key not in names and key not in REMARKS:
                raise unknown("unknown-field", "field", key, names)
        return {key: value for key, value in raw.items() if key not in REMARKS}


@cache
def _field_names(model: type[BaseModel]) -> tuple[str, ...]:
    return tuple(field.alias or name for name, field in model.model_fields.items())


def explain(error: ValidationError, origin: Origin = UNKNOWN, label: str = "") -> list[Problem]:
    """One problem for each field that pydantic refused. `label` says in words what was being read."""
    problems: dict[str, Problem] = {}
    for detail in error.errors(include_url=False)[:20]:
        path = _path(detail["loc"])
        where = ", ".join(part for part in (label, f"`{path}`" if path else "") if part)
        code = detail["type"] if detail["type"] in OWN_CODES else "bad-file"
        # Pydantic's path leaves out the keys that a validator went through by itself.
        found = blamed(origin.at(*detail["loc"]).find(detail["input"]), code, detail.get("ctx"))
        problems.setdefault(
            path, error_at(found, code, f"{where}: {cause_of(detail, suggest)}".removeprefix(": "))
        )
    return list(problems.values())


def _path(location: tuple[int | str, ...]) -> str:
    # A union adds the names of its branches, such as `list[str]`, which are no part of the file.
    parts = (part for part in location if isinstance(part, int) or not _BRANCH.search(part))
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in parts).lstrip(".")
