"""`opens_when` in words: `a and b and not c`, or `a on, b on, c off`. A name is a label or an id."""

import re
from collections.abc import Callable
from typing import Any

from crawler.content.tables import cell_json

_WORD = re.compile(r"[!&|()]|[^\s,;!&|()@]+(?:@\d+,\d+)?")
_SPELLINGS = {"!": "not", "&": "and", "|": "or"}
_EXAMPLE = 'write it as in `opens_when="a and b and not c"`'
_FLAG = "flag:"


def read_combination(text: str) -> Any:
    """Raises ValueError. A `thrown` that is a list holds if any switch that it names is, as in a sheet."""
    if text.lstrip().startswith(("{", "[")):
        return cell_json(text)
    choices: list[list[tuple[str, bool]]] = [[]]
    negated, after_a_name = False, False
    for written in _WORD.findall(text):
        word, terms = _SPELLINGS.get(written, written.casefold()), choices[-1]
        if word in "()":
            raise ValueError("takes no brackets; `and` binds tighter than `or`, so write each choice in full")
        if word in ("on", "off", "and", "or") and (negated or not terms):
            raise ValueError(f"`{written}` has no name before it; {_EXAMPLE}")
        if word in ("on", "off"):
            if not after_a_name:
                raise ValueError(f"`{written}` has no name before it; {_EXAMPLE}")
            terms[-1] = terms[-1][0], terms[-1][1] == (word == "on")
        elif word == "or":
            choices.append([])
        elif word == "not":
            negated = not negated
        elif word != "and":
            terms.append((written, not negated))
            negated = False
        after_a_name = word not in ("on", "off", "and", "or", "not")
    if negated or not choices[-1]:
        raise ValueError(f"a name is missing at its end; {_EXAMPLE}")
    return _joined("any", [_joined("all", [_term(*term) for term in terms]) for terms in choices])


def _term(name: str, on: bool) -> dict[str, Any]:
    if name.casefold().startswith(_FLAG):
        test = {"flag": name[len(_FLAG) :]}
        return test if on else {"not": test}
    return {"thrown": name} if on else {"not": {"thrown": [name]}}


def _joined(key: str, parts: list[Any]) -> Any:
    return parts[0] if len(parts) == 1 else {key: parts}


def with_switches(when: Any, ids_of: Callable[[str], list[str]]) -> Any:
    """A copy, with the ids that each `thrown` stands for. A lone name for several needs them all."""
    if isinstance(when, list):
        return [with_switches(each, ids_of) for each in when]
    if not isinstance(when, dict):
        return when
    copy = {key: value if key == "thrown" else with_switches(value, ids_of) for key, value in when.items()}
    written = when.get("thrown")
    if isinstance(written, list):
        ids = [each for name in written for each in (ids_of(name) if isinstance(name, str) else [name])]
        copy["thrown"] = ids[0] if len(ids) == 1 else ids
    elif isinstance(written, str):
        first, *rest = ids_of(written)
        copy["thrown"] = first
        return _joined("all", [copy, *({"thrown": each} for each in rest)])
    return copy
