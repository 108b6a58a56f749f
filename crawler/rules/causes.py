"""Why a value was refused, in our own words and not the validator's."""

import json
import re
from collections.abc import Callable, Iterable

from pydantic_core import ErrorDetails

# By the first word of the error's type, as in `int_parsing` and `int_type`.
_SHAPES = {
    "an object in braces": ("model", "dict", "dataclass", "mapping"),
    "a list in square brackets": ("tuple", "list", "set", "frozen", "iterable"),
    "a whole number": ("int",),
    "a number": ("float", "finite", "decimal"),
    "true or false": ("bool",),
    "text in quotes": ("string", "bytes"),
    "a date and time with its zone": ("datetime", "timezone"),
    "null": ("none",),
}
_BOUNDS = {
    "less_than_equal": ("le", "at most"),
    "less_than": ("lt", "less than"),
    "greater_than_equal": ("ge", "at least"),
    "greater_than": ("gt", "more than"),
    "multiple_of": ("multiple_of", "a multiple of"),
}
# A test sees that every pattern in the schemas is here.
PATTERNS = {
    r"^(\$|[0-9]+d)": "a number, a `$name` or dice such as `2d6`",
    r"^[\w -]*$": "a name of up to 64 letters, digits, spaces, `-` and `_`, with no folder or ending",
    r"^[\w /-]*$": "a folder of up to 120 letters, digits, spaces, `/`, `-` and `_`",
    r"^#[0-9a-fA-F]{6}$": "a colour such as `#ffd9a8`",
    r"^[a-z]{2,3}(?:_[A-Za-z0-9]{2,8}){0,2}$": "a language such as `en`, `fr` or `pt_BR`",
    r"^[^/]*$": "a name with no `/` in it",
    r"^[^\x00]+$": "the name of a level",
}


def cause_of(detail: ErrorDetails, suggest: Callable[[object, Iterable[str]], str]) -> str:
    kind, found, context = detail["type"], detail["input"], detail.get("ctx", {})
    if kind in ("missing", "missing_argument"):
        return "is missing"
    if kind in ("extra_forbidden", "unexpected_keyword_argument"):
        return "is an unknown field"
    if kind == "recursion_loop":
        return "is nested too deeply"
    if kind == "string_too_long":
        return f"has {len(found):,} characters, more than the limit of {context['max_length']:,}"
    if kind == "too_long":
        return f"has {len(found):,} entries, more than the limit of {context['max_length']:,}"
    if kind in ("too_short", "string_too_short"):
        least, unit = context["min_length"], "entries" if kind == "too_short" else "characters"
        return "cannot be empty" if least == 1 else f"needs at least {least:,} {unit}, and has {len(found):,}"
    if kind in _BOUNDS:
        key, words = _BOUNDS[kind]
        return f"should be {words} {_plain(context[key])}, not {_plain(found)}"
    if kind == "string_pattern_mismatch":
        return f"should be {PATTERNS.get(context['pattern'], 'of another form')}, not {_written(found)}"
    if kind in ("literal_error", "enum", "union_tag_invalid"):
        expected = str(context.get("expected") or context["expected_tags"])
        hint = suggest(found := context.get("tag", found), re.findall(r"'([^']*)'", expected))
        return f"should be {expected}, not {_written(found)}{hint}"
    if kind == "union_tag_not_found":
        return f"needs a {context['discriminator']}"
    if shape := next((words for words, heads in _SHAPES.items() if kind.split("_")[0] in heads), None):
        return f"should be {shape}, not {_written(found)}"
    message = detail["msg"].removeprefix("Value error, ")  # Our own validators word the rest.
    return message if kind == "value_error" or "text" in context else f"{message}, not {_written(found)}"


def _plain(number: object) -> str:
    """`0.000001` and `8`, where Python says `1e-06` and `8.0`."""
    if isinstance(number, float) and (not number or 1e-9 <= abs(number) < 1e16):
        return f"{number:.9f}".rstrip("0").removesuffix(".")
    return _written(number)


def _written(value: object) -> str:
    """As its author would know it: `true` and `null`, where Python says `True` and `None`."""
    if isinstance(value, str):
        return f"{value!r:.60}"
    return json.dumps(value, ensure_ascii=False, default=str, skipkeys=True)[:60]
