"""What ties steps to play: triggers, effects, modifiers, statuses, sets and bindings."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, StrictInt, model_validator

from crawler.content.steps import Steps
from crawler.content.targets import parse_targets
from crawler.fixtures.fields import (
    Label,
    Name,
    Sprite,
    Words,
)
from crawler.rules import When
from crawler.rules.formulas import CommaList, Filter, Number, Slot, Slots, formula
from crawler.rules.marks import FREE, Refers
from crawler.rules.problems import Strict, unknown
from crawler.rules.values import Valued

TriggerEvent = Literal[
    "game_started",
    "floor_entered",
    "square_entered",
    "thing_used",
    "flag_changed",
    "battle_started",
    "battle_ended",
    "phase_started",
    "turn_started",
    "turn_ended",
    "action_performed",
    "tracker_adjusted",
    "damaged",
    "unit_defeated",
    "item_moved",
    "item_depleted",
    "timer",
]
_FILTERS = ("flag", "value", "phase", "action", "tracker", "direction", "tag", "actor", "item", "into")
Relation = Literal["self", "ally", "foe", "any"]
Phase = Literal["battle", "field"]
MOST_PIECES = 100


class Trigger(Strict):
    """A pattern over events. Every field that is given must match."""

    event: TriggerEvent
    who: Relation | None = None  # Whom it happened to. By default `self`, or `any` if `by` is given.
    by: Relation | None = None
    at: Annotated[
        tuple[StrictInt, StrictInt] | tuple[StrictInt, StrictInt, StrictInt, StrictInt] | None,
        Refers("square"),
    ] = None
    region: Annotated[str | None, Refers("region", must_exist=True)] = None
    thing: Annotated[str | None, Refers("thing", must_exist=True)] = None
    flag: Annotated[str | None, Refers("flag")] = None
    value: StrictBool | None = None
    phase: Annotated[str | None, Refers("phase")] = None
    action: Annotated[str | None, Refers("action")] = None
    tracker: Annotated[str | None, Refers("tracker")] = None
    direction: Literal["up", "down"] | None = None
    tag: Annotated[str | None, Refers("damage tag")] = None
    actor: Annotated[str | None, Refers("unit")] = None
    item: Annotated[str | None, Refers("ability")] = None
    into: Slot | Literal["gone"] | None = None
    seconds: float | None = Field(None, ge=0.1, le=1e6)  # A timer's period.

    @model_validator(mode="before")
    @classmethod
    def _known_event(cls, raw: Any) -> Any:
        raw = {"event": raw} if isinstance(raw, str) else raw
        if isinstance(raw, dict) and "event" in raw and raw["event"] not in get_args(TriggerEvent):
            raise unknown("unknown-trigger", "trigger", raw["event"], get_args(TriggerEvent))
        return raw

    @model_validator(mode="after")
    def _timed(self) -> "Trigger":
        if (self.event == "timer") != (self.seconds is not None):
            raise ValueError("a `timer` needs `seconds`, and no other trigger takes it")
        if self.at and self.region is not None:
            raise ValueError("give `at` or `region`, not both")
        return self

    def accepts(self, fields: Mapping[str, str | bool], qualified: Callable[[str], str]) -> bool:
        """Whether an event's own fields match. `qualified` gives an id its floor."""
        if self.thing is not None and qualified(self.thing) != fields.get("thing"):
            return False
        return self._filters.items() <= fields.items()

    @cached_property
    def _filters(self) -> dict[str, str | bool]:
        return {name: wanted for name in _FILTERS if (wanted := getattr(self, name)) is not None}

    @property
    def is_bounded(self) -> bool:
        """Whether it asks where the party stands."""
        return self.at is not None or self.region is not None

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """The least and greatest x and y of `at`. Without one they are endless."""
        xs, ys = (self.at[0::2], self.at[1::2]) if self.at else ((-math.inf, math.inf),) * 2
        return min(xs), min(ys), max(xs), max(ys)

    def covers(self, square: tuple[int, int], regions: Mapping[str, Sequence[tuple[int, ...]]]) -> bool:
        """`at` is a square, or the two corners of a rectangle. `regions` are the floor's, by name."""
        if self.region is not None:
            return any(_within(square, corners) for corners in regions.get(self.region, ()))
        return self.at is None or _within(square, self.at)


def _within(square: tuple[int, int], corners: tuple[int, ...]) -> bool:
    (x, y), x0, y0, x1, y1 = square, corners[0], corners[1], corners[-2], corners[-1]
    return (x0 <= x <= x1 or x1 <= x <= x0) and (y0 <= y <= y1 or y1 <= y <= y0)


class Effect(Valued):
    trigger: Trigger
    when: When | None = None
    then: Steps


class Modifier(Strict):
    property: Annotated[Name, Refers("property")]
    operation: Literal["add", "multiply", "replace", "forbid"] = "add"
    value: Number = formula(0)
    target: Literal["self", "allies", "foes"] = "self"
    tag: Annotated[Name, Refers("modifier tag")] = ""  # Only for damage, or an action, with this tag.
    active_while: When | None = Field(None, alias="while")

    @model_validator(mode="after")
    def _leaves_a_way_out(self) -> "Modifier":
        if self.operation == "forbid" and self.property == "end_turn":
            raise ValueError("ending a turn cannot be forbidden")
        return self


class Passives(Valued):
    effects: tuple[Effect, ...] = ()
    modifiers: tuple[Modifier, ...] = ()


class StatusKind(Passives):
    """What a status does while it lasts. `$value` is its stacked value."""

    harmful: StrictBool = False
    sprite: Sprite = ""
    text: Words = ""  # Shown in place of the description that is made from its effects.


Pieces = Annotated[StrictInt, Field(ge=1, le=MOST_PIECES)]


class Count(Strict):
    """A set is whole with `min` pieces, and takes in up to `max`."""

    least: Pieces = Field(1, alias="min")
    most: Pieces = Field(MOST_PIECES, alias="max")

    @model_validator(mode="after")
    def _in_order(self) -> "Count":
        if self.least > self.most:
            raise ValueError(f"`min` is {self.least}, which is more than `max`")
        return self


def _as_count(raw: object) -> object:
    return raw if isinstance(raw, dict | Count) else {"min": raw, "max": raw}


class ItemSet(Strict):
    """A combination of abilities or items, such as three of a kind."""

    label: Label = ""
    zones: Slots = Field(("ready", "worn", "pack"), alias="from")
    filter: Filter = Filter()
    count: Annotated[Count, BeforeValidator(_as_count, json_schema_input_type=Pieces | Count)] = Field(
        2, validate_default=True
    )
    same: Literal["", "name", "kind"] = ""
    different: StrictBool = False
    whole_party: StrictBool = False


def _parses(expression: str) -> str:
    parse_targets(expression)
    return expression


class Binding(Valued):
    """When something may be done, to whom, and at what price."""

    target: Annotated[str, AfterValidator(_parses), FREE] = ""
    side: Literal["foes", "allies", "fallen"] = "foes"
    cost: dict[Annotated[Name, Refers("attribute")], Number] = Field(default_factory=dict)
    limit: Number | None = None  # Uses a turn.
    phases: Annotated[tuple[Phase, ...], CommaList] = ("battle",)
    requires: When | None = None
    tags: Annotated[tuple[Name, ...], CommaList, Refers("tag", role="defines")] = ()
    sprite: Sprite = ""
    text: Words = ""
