"""Numbers that compute themselves: a number, a `$name`, dice such as `2d6+1`, or one of six presets."""

import math
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, reduce
from typing import Annotated, Any, Literal, Protocol

from pydantic import BeforeValidator, Field, PlainSerializer, PlainValidator, WithJsonSchema

from crawler.records import dataclass
from crawler.rules.catalog import is_number
from crawler.rules.marks import Refers
from crawler.rules.problems import Strict, unknown
from crawler.rules.quoting import split_list

LARGEST = 1e9
_DICE = re.compile(r"([1-9]\d?)d([1-9]\d{0,2})([+-]\d{1,4})?")


def _listed(raw: object) -> object:
    return split_list(raw) if isinstance(raw, str) else raw


CommaList = BeforeValidator(_listed)
Slot = Literal["ready", "worn", "pack", "spent"]
Slots = Annotated[tuple[Slot, ...], CommaList]


class Filter(Strict):
    """Which abilities and items count. Every field that is given must match."""

    name: Annotated[str, Refers("ability")] = ""
    kind: Annotated[str, Refers("item kind")] = ""
    tag: Annotated[str, Refers("tag")] = ""

    def __str__(self) -> str:
        return self.name or f"{self.tag} {self.kind or 'item'}".strip()


class Scope(Protocol):
    """What a formula may ask of the game, seen from one unit."""

    def party_size(self) -> int: ...
    def tracker(self, name: str, owner: str) -> float: ...
    def total(self, slots: Sequence[Slot], which: Filter, field: str | None) -> float: ...
    def named_value(self, name: str) -> float: ...
    def roll(self, count: int, sides: int) -> float: ...


@dataclass(frozen=True)
class Formula:
    written: Any
    words: str
    compute: Callable[[Scope], float]
    params: Any = None  # A preset's, parsed.
    preset: str = ""
    dice: tuple[int, int, int] | None = None  # How many, their sides, and what is added.
    bounds: tuple[float, float] = (-LARGEST, LARGEST)

    def __call__(self, scope: Scope) -> float:
        value = self.compute(scope)
        return value if -LARGEST < value < LARGEST else max(-LARGEST, min(LARGEST, value))

    def __str__(self) -> str:
        return self.words

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Formula) and self.written == other.written

    def __hash__(self) -> int:
        return hash(self.words)

    def within(self, bounds: tuple[float, float]) -> "Formula":
        if bounds == self.bounds:
            return self
        (least, most), compute = bounds, self.compute
        return replace(
            self, bounds=bounds, compute=lambda scope: float(max(least, min(most, compute(scope))))
        )

    @cached_property
    def constant(self) -> float | None:
        return float(self.written) if is_number(self.written) else None


def formula(written: Any) -> Formula:
    """Compiles a formula as written in a file. Raises ValueError."""
    if isinstance(written, Formula):
        return written
    if is_number(written):
        if not abs(written) <= LARGEST:
            raise ValueError(f"a number may be at most {LARGEST:g} in size")
        constant = float(written)
        return Formula(written, f"{written:g}", lambda scope: constant)
    if isinstance(written, str) and written.startswith("$"):
        name = written[1:]
        return Formula(written, f"[{name}]", lambda scope: scope.named_value(name))
    if isinstance(written, str) and (dice := _DICE.fullmatch(written)):
        count, sides, bonus = (int(part or 0) for part in dice.groups())
        return Formula(
            written, written, lambda scope: scope.roll(count, sides) + bonus, dice=(count, sides, bonus)
        )
    body = written.get("authored", written) if isinstance(written, dict) else None
    if not isinstance(body, dict) or not isinstance(body.get("preset"), str):
        raise ValueError(f"should be a number, a `$name`, dice (`2d6`) or a `preset`, not {written!r:.60}")
    for key in body.keys() - {"preset", "params", "level"}:
        raise unknown("unknown-field", "field of a formula:", key, ["params"])
    if body["preset"] not in PRESETS:
        raise unknown("unknown-op", "formula preset", body["preset"], PRESETS)
    return Formula(written, *PRESETS[body["preset"]](body.get("params", {})), body["preset"])


Number = Annotated[
    Formula,
    PlainValidator(formula),
    PlainSerializer(lambda value: value.written),
    WithJsonSchema({"type": ["number", "string", "object"], "description": "A number or a formula"}),
]
_Preset = tuple[str, Callable[[Scope], float], object]


class _Count(Strict):
    zones: Slots = ("ready", "worn", "pack")
    filter: Filter = Filter()

    def __str__(self) -> str:
        return f"{self.filter} in {', '.join(self.zones)}"


class _CountPerN(_Count):
    n: float = Field(gt=0)


class _Sum(_Count):
    field: Annotated[str, Refers("item attribute")]


class _Tracker(Strict):
    tracker: Annotated[str, Refers("attribute")]
    owner: Literal["subject", "self", "event"] = "self"


class _Arithmetic(Strict):
    op: Literal["+", "-", "*", "/", "min", "max"]
    values: tuple[Number, ...] = Field(min_length=1)


def _by_player_count(params: object) -> _Preset:
    if not isinstance(params, dict) or "default" not in params:
        raise ValueError("`by_player_count` needs a `default` among its params")
    for key in params.keys() - {"1", "2", "3", "4", "default"}:
        raise unknown("unknown-field", "party size", key, ["default"])
    table = {key: formula(value) for key, value in params.items()}
    sizes = [f"{value} with {key}" for key, value in table.items() if key != "default"]
    words = f"({', '.join([*sizes, 'otherwise ' + str(table['default'])])}, by party size)"
    return words, lambda scope: table.get(str(scope.party_size()), table["default"])(scope), table


def _count_cards(params: object) -> _Preset:
    count = _Count.model_validate(params)
    return f"(1 per {count})", lambda scope: scope.total(count.zones, count.filter, None), count


def _count_per_n(params: object) -> _Preset:
    count = _CountPerN.model_validate(params)
    return (
        f"(1 per {count.n:g} {count})",
        lambda scope: scope.total(count.zones, count.filter, None) // count.n,
        count,
    )


def _sum_cards(params: object) -> _Preset:
    total = _Sum.model_validate(params)
    return (
        f"(the {total.field} of every {total})",
        lambda scope: scope.total(total.zones, total.filter, total.field),
        total,
    )


def _tracker_value(params: object) -> _Preset:
    read = _Tracker.model_validate(params)
    whose = {"self": "own", "subject": "their", "event": "that unit's"}[read.owner]
    return f"{whose} {read.tracker}", lambda scope: scope.tracker(read.tracker, read.owner), read


_OPERATIONS: dict[str, Callable[[list[float]], float]] = {
    "+": math.fsum,
    "-": lambda values: values[0] - math.fsum(values[1:]),
    "*": lambda values: reduce(lambda a, b: max(-LARGEST, min(LARGEST, a * b)), values),
    "/": lambda values: reduce(lambda a, b: a / b if b else 0.0, values),
    "min": min,
    "max": max,
}


PAIRS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a / b if b else 0.0,
    "min": lambda a, b: b if b < a else a,
    "max": lambda a, b: b if b > a else a,
}


def _arithmetic(params: object) -> _Preset:
    sum_ = _Arithmetic.model_validate(params)
    parts = [str(value) for value in sum_.values]
    words = f"{sum_.op}({', '.join(parts)})" if sum_.op.isalpha() else f"({f' {sum_.op} '.join(parts)})"
    if len(sum_.values) != 2:
        return words, lambda scope: _OPERATIONS[sum_.op]([value(scope) for value in sum_.values]), sum_
    # Two values are the usual case, and need no list.
    join, first, second = PAIRS[sum_.op], *map(_quickest, sum_.values)
    return words, lambda scope: join(first(scope), second(scope)) + 0.0, sum_


def _quickest(value: Formula) -> Callable[[Scope], float]:
    """A constant is known to be within the limits."""
    return value.__call__ if value.constant is None else value.compute


PRESETS: dict[str, Callable[[object], _Preset]] = {
    "by_player_count": _by_player_count,
    "count_cards": _count_cards,
    "count_per_n": _count_per_n,
    "sum_cards": _sum_cards,
    "tracker_value": _tracker_value,
    "arithmetic": _arithmetic,
}
# The params of `by_player_count` are a table of formulas, by party size.
PRESET_PARAMS: dict[str, type[Strict]] = {
    "count_cards": _Count,
    "count_per_n": _CountPerN,
    "sum_cards": _Sum,
    "tracker_value": _Tracker,
    "arithmetic": _Arithmetic,
}
