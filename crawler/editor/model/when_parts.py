"""A `when` as a group of parts, each of which may be negated or be a group itself."""

from typing import Any

from pydantic import ValidationError

from crawler.content.condition_words import Conditions
from crawler.content.figures import listed
from crawler.fixtures.workable import FlagWhen
from crawler.rules import When
from crawler.rules.predicates import COMPARISONS
from crawler.rules.problems import REMARKS, explain

JOINS = {"all": "All of these", "any": "Any of these", "odd": "An odd number of these"}
SWITCH = "switch:"  # A switch's flag is by default this and its id.


def clauses_of(raw: dict[str, Any]) -> dict[str, Any]:
    return {key: wanted for key, wanted in raw.items() if key not in REMARKS}


def remarks_of(raw: Any) -> dict[str, Any]:
    return {key: value for key, value in raw.items() if key in REMARKS} if isinstance(raw, dict) else {}


def is_typed(raw: Any) -> bool:
    return isinstance(raw, dict) and "type" in raw


def _join_of(raw: Any) -> str:
    if isinstance(raw, dict) and len(clauses := clauses_of(raw)) == 1:
        [(key, wanted)] = clauses.items()
        if key in JOINS and isinstance(wanted, list) and all(isinstance(e, dict | list) for e in wanted):
            return key
    return ""


def group_of(raw: Any) -> tuple[str, list[Any]]:
    """How its parts are joined, and the parts."""
    if isinstance(raw, list):
        return "all", list(raw)
    if not isinstance(raw, dict):
        return "all", [{"named": raw}] if isinstance(raw, str) else []
    if join := _join_of(raw):
        return join, list(raw[join])
    clauses = clauses_of(raw)
    handed = {"with": clauses.pop("with")} if "named" in clauses and "with" in clauses else {}
    parts = [{key: wanted} | (handed if key == "named" else {}) for key, wanted in clauses.items()]
    if len(parts) == 1 and not handed:
        [(key, wanted)] = clauses.items()
        if key != "not" and isinstance(wanted, dict) and wanted:
            nested = [
                {key: {inner: each}} if inner in COMPARISONS else {f"{key}.{inner}": each}
                for inner, each in wanted.items()
            ]
            return "all", nested
    return "all", parts


def is_group(part: Any) -> bool:
    if isinstance(part, list) or _join_of(part):
        return True
    return not is_typed(part) and group_of(part)[1] != [clauses_of(part)]


def regrouped(old: Any, join: str, parts: list[Any], *, is_nested: bool = False) -> Any:
    """Written the way that `old` was, if it can be. A nested group stays one, however few its parts."""
    remarks = remarks_of(old)
    if join != "all" or _join_of(old) == "all":
        return remarks | {join: parts}
    if isinstance(old, list):
        return parts
    if all(isinstance(each, dict) and not is_typed(each) for each in parts):
        merged = {key: wanted for each in parts for key, wanted in each.items()}
        if group_of(merged) == ("all", parts) and (len(parts) > 1 or not is_nested):
            if isinstance(old, str) and merged.keys() == {"named"} and isinstance(merged["named"], str):
                return merged["named"]
            whole = remarks | merged
            return {key: whole[key] for key in old if key in whole} | whole if remarks else whole
    return remarks | {"all": parts} if remarks else parts


def negation_of(part: Any) -> tuple[bool, Any]:
    """Whether it is negated, and what it is without that."""
    if isinstance(part, dict) and clauses_of(part).keys() == {"not"} and isinstance(part["not"], dict | list):
        return True, part["not"]
    return False, part


def fault_of(raw: Any, flags_only: bool) -> str:
    try:
        (FlagWhen if flags_only else When).model_validate(raw)
    except ValidationError as error:
        return explain(error)[0].message
    return ""


def when_words(raw: Any) -> str:
    """To follow "if". Unlike the game's own descriptions, it gives the story's flags away."""
    join, parts = group_of(raw)
    words = [_part_words(each, len(parts) > 1) for each in parts]
    if not words:
        return "always" if join == "all" else "never"
    if join == "odd":
        return f"an odd number of these is so: {'; '.join(words)}"
    return f" {'and' if join == 'all' else 'or'} ".join(words)


def _part_words(part: Any, has_company: bool) -> str:
    is_negated, inner = negation_of(part)
    if not isinstance(inner, dict | list):
        return "(something unreadable)"
    if isinstance(inner, list) or is_group(inner) or negation_of(inner)[0]:
        words = when_words(inner)
        return f"not ({words})" if is_negated else f"({words})" if has_company else words
    no = "not " * is_negated
    key, wanted = next(iter(clauses_of(inner).items()))
    names = listed([f"“{each}”" for each in (wanted if isinstance(wanted, list) else [wanted])], "or")
    if key == "thrown" or (key == "flag" and str(wanted).startswith(SWITCH)):
        return f"the switch {names.replace(SWITCH, '')} is {no}thrown"
    if key in ("flag", "flags"):
        return f"the flag {names} is {no}set"
    if key == "named":
        return f"the condition {names} is {no}met"
    if isinstance(wanted, bool):
        return f"{key} is {'true' if wanted != is_negated else 'false'}"
    try:
        if is_typed(inner) or key.startswith(("unit.", "run.", "sets")):
            return Conditions(None, "the unit").words(When.model_validate([part]))
        When.model_validate(inner)
    except (ValueError, TypeError):  # The game's words are for values that the checks have passed.
        return "(something unfinished)"
    if isinstance(wanted, dict):
        return f"{key} is {no}" + " and ".join(f"{TESTS[test]} {bound}" for test, bound in wanted.items())
    return f"{key} is {no}{names}"


TESTS = {"lt": "under", "lte": "at most", "gt": "over", "gte": "at least"}
