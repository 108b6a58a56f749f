"""Fields with bounds that take a formula too. A plain number stays a float, and so costs nothing in play."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

from crawler.records import dataclass
from crawler.rules.formulas import LARGEST, Filter, Formula, Scope, Slot, formula

_BEGINS_A_FORMULA = r"^(\$|[0-9]+d)"


def _is_formula(raw: object) -> bool:
    return isinstance(raw, dict | Formula) or (
        isinstance(raw, str) and bool(re.match(_BEGINS_A_FORMULA, raw))
    )


@dataclass(frozen=True)
class Bounds:
    """Marks a `float | Formula`. A plain number outside them is refused, and a formula is held to them."""

    ge: float
    le: float
    strict: bool = False  # Text is not read as a number.
    above: bool = False  # A plain number may not be `ge` itself.

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        least = Field(gt=self.ge) if self.above else Field(ge=self.ge)
        plain = handler.generate_schema(Annotated[float, least, Field(le=self.le, strict=self.strict)])

        def read(raw: object, as_plain: Callable[[object], float]) -> float | Formula:
            return formula(raw).within((self.ge, self.le)) if _is_formula(raw) else as_plain(raw)

        written = core_schema.plain_serializer_function_ser_schema(lambda it: getattr(it, "written", it))
        return core_schema.no_info_wrap_validator_function(read, plain, serialization=written)

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        limits = {"exclusiveMinimum" if self.above else "minimum": self.ge, "maximum": self.le}
        return {"type": ["number", "string", "object"], "pattern": _BEGINS_A_FORMULA, **limits}


def kept_plain(reason: str) -> BeforeValidator:
    def refuse(raw: object) -> object:
        if _is_formula(raw):
            raise ValueError(f"should be a plain number, not a formula: {reason}")
        return raw

    return BeforeValidator(refuse)


def is_bounded(value: object) -> bool:
    return isinstance(value, Formula) and value.bounds != (-LARGEST, LARGEST)


def least_of(value: float | Formula) -> float:
    """Whatever happens in play."""
    return value.bounds[0] if isinstance(value, Formula) else value


def most_of(value: float | Formula) -> float:
    """Whatever happens in play."""
    return value.bounds[1] if isinstance(value, Formula) else value


class _OutsidePlay:
    def party_size(self) -> int:
        return 1

    def tracker(self, name: str, owner: str) -> float:
        return 0.0

    def total(self, slots: Sequence[Slot], which: Filter, field: str | None) -> float:
        return 0.0

    def named_value(self, name: str) -> float:
        return 0.0

    def roll(self, count: int, sides: int) -> float:
        return count * (sides + 1) / 2


OUTSIDE_PLAY: Scope = _OutsidePlay()  # A party of one that has nothing.
