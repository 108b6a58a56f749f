"""`values`: named constants that fill the `$name` blanks of a rule, an effect or an ability as it is read."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field, StrictFloat, StrictInt, StrictStr, model_validator

from crawler.rules.marks import FREE, Refers
from crawler.rules.problems import Strict
from crawler.rules.spelling import spelt

Value = StrictInt | StrictFloat | StrictStr
MOST_VALUES = 100
_CONDITION_KEYS = ("when", "while", "requires")


def filled(raw: Any, blanks: Mapping[str, Any]) -> Any:
    """The same JSON, with each text that is a key of `blanks` replaced."""
    if isinstance(raw, dict):
        return {key: filled(inner, blanks) for key, inner in raw.items()}
    if isinstance(raw, list):
        return [filled(inner, blanks) for inner in raw]
    return blanks.get(raw, raw) if isinstance(raw, str) else raw


class Valued(Strict):
    """Whatever reads it afterwards, the prover and the descriptions included, sees plain constants."""

    values: dict[Annotated[str, Refers("constant", role="defines")], Annotated[Value, FREE]] = Field(
        default_factory=dict, max_length=MOST_VALUES
    )

    @model_validator(mode="before")
    @classmethod
    def _fill(cls, raw: Any) -> Any:
        if not isinstance(raw, dict) or not _own_values(raw):
            return raw
        return {**_with_values(raw, {}), "values": raw["values"]}


def _own_values(raw: dict[str, Any]) -> dict[str, Any]:
    values = raw.get("values")
    return values if isinstance(values, dict) and len(values) <= MOST_VALUES else {}


def _with_values(raw: Any, values: dict[str, Any]) -> Any:
    if isinstance(raw, list):
        return [_with_values(inner, values) for inner in raw]
    if isinstance(raw, str) and raw.startswith("$"):
        return values.get(spelt(raw[1:], values), raw)
    if not isinstance(raw, dict):
        return raw
    values = values | _own_values(raw)
    whens = {key: {"named": raw[key]} for key in _CONDITION_KEYS if isinstance(raw.get(key), str)}
    done = {key: _with_values(inner, values) for key, inner in (raw | whens).items()}
    if "named" in done and isinstance(given := done.get("with", {}), dict):
        done["with"] = values | given  # A named condition is written elsewhere, so it is handed them.
    return done
