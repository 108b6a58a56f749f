"""What ties steps to play: triggers, modifiers, statuses, sets and custom actions."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from importlib import resources
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, Field, StrictBool, StrictInt, model_validator

from crawler.content.steps import Steps
from crawler.content.targets import parse_targets
from crawler.fixtures.fields import AssetName, Name, Prose
from crawler.rules import When
from crawler.rules.formulas import CommaList, Filter, Number, Slot, Slots, formula
from crawler.rules.problems import Strict, unknown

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
]
_FILTERS = ("flag", "value", "phase", "action", "tracker", "direction", "tag", "actor", "item", "into")
Relation = Literal["self", "ally", "foe", "any"]
Phase = Literal["battle", "field"]


class Trigger(Strict):
    """A pattern over events. Every field that is given must match."""

    event: TriggerEvent
    who: Relation | None = None  # Whom it happened to. By default `self`, or `any` if `by` is given.
    by: Relation | None = None
    at: tuple[StrictInt, StrictInt] | tuple[StrictInt, StrictInt, StrictInt, StrictInt] | None = None
    thing: str | None = None
    flag: str | None = None
    value: StrictBool | None = None
    phase: str | None = None
    action: str | None = None
    tracker: str | None = None
    direction: Literal["up", "down"] | None = None
    tag: str | None = None
    actor: str | None = None
    item: str | None = None
    into: Slot | Literal["gone"] | None = None

    @model_validator(mode="before")
    @classmethod
    def _known_event(cls, raw: Any) -> Any:
        raw = {"event": raw} if isinstance(raw, str) else raw
        if isinstance(raw, dict) and "event" in raw and raw["event"] not in get_args(TriggerEvent):
            raise unknown("unknown-trigger", "trigger", raw["event"], get_args(TriggerEvent))
        return raw

    def accepts(self, fields: Mapping[str, str | bool], qualified: Callable[[str], str]) -> bool:
        """Whether an event's own fields match. `qualified` gives an id its floor."""
        if self.thing is not None and qualified(self.thing) != fields.get("thing"):
            return False
        return all(getattr(self, name) in (None, fields.get(name)) for name in _FILTERS)

    def covers(self, square: tuple[int, int]) -> bool:
        """`at` is a square, or the two corners of a rectangle."""
        if self.at is None:
            return True
        xs, ys = self.at[0::2], self.at[1::2]
        return min(xs) <= square[0] <= max(xs) and min(ys) <= square[1] <= max(ys)


class Effect(Strict):
    trigger: Trigger
    when: When | None = None
    then: Steps


class Modifier(Strict):
    property: Name
    operation: Literal["add", "multiply", "replace", "forbid"] = "add"
    value: Number = formula(0)
    target: Literal["self", "allies", "foes"] = "self"
    tag: Name = ""  # Only for damage, or an action, with this tag.
    active_while: When | None = Field(None, alias="while")

    @model_validator(mode="after")
    def _leaves_a_way_out(self) -> "Modifier":
        if self.operation == "forbid" and self.property == "end_turn":
            raise ValueError("ending a turn cannot be forbidden")
        return self


class Passives(Strict):
    effects: tuple[Effect, ...] = ()
    modifiers: tuple[Modifier, ...] = ()


class StatusKind(Passives):
    """What a status does while it lasts. `$value` is its stacked value."""

    harmful: StrictBool = False
    sprite: AssetName = ""


class ItemSet(Strict):
    """A combination of abilities or items, such as three of a kind."""

    label: Name = ""
    zones: Slots = Field(("ready", "worn", "pack"), alias="from")
    filter: Filter = Filter()
    count: StrictInt = Field(2, ge=1, le=100)
    same: Literal["", "name", "kind"] = ""
    different: StrictBool = False
    whole_party: StrictBool = False


def _parses(expression: str) -> str:
    parse_targets(expression)
    return expression


class Binding(Strict):
    """When something may be done, to whom, and at what price."""

    target: Annotated[str, AfterValidator(_parses)] = ""
    side: Literal["foes", "allies", "fallen"] = "foes"
    cost: dict[Name, Number] = Field(default_factory=dict)
    limit: Number | None = None  # Uses a turn.
    phases: Annotated[tuple[Phase, ...], CommaList] = ("battle",)
    requires: When | None = None
    tags: Annotated[tuple[Name, ...], CommaList] = ()
    sprite: AssetName = ""
    text: Prose = ""


class Action(Binding):
    """A verb that every unit of the party has, from a preset or from steps."""

    steps: Steps = ()
    preset: str = ""
    params: dict[str, Any] = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _expand_preset(cls, raw: Any) -> Any:
        if not isinstance(raw, dict) or not isinstance(raw.get("preset"), str) or not raw["preset"]:
            return raw
        if raw["preset"] not in action_presets():
            raise unknown("unknown-op", "action preset", raw["preset"], action_presets())
        preset, given = action_presets()[raw["preset"]], raw.get("params", {})
        if not isinstance(given, dict) or "steps" in raw:
            raise ValueError("an action with a `preset` has `params` in braces, and no `steps`")
        for name in given.keys() - preset["params"].keys():
            raise unknown("unknown-field", "param", name, preset["params"])
        params = {f"@{name}": given.get(name, default) for name, default in preset["params"].items()}
        if missing := [name[1:] for name, value in params.items() if value is None]:
            raise ValueError(f"the preset `{raw['preset']}` needs the param `{missing[0]}`")
        steps = [
            {key: params.get(str(value), value) for key, value in step.items()} for step in preset["steps"]
        ]
        return {**raw, "steps": steps}


@cache
def action_presets() -> dict[str, Any]:
    presets: dict[str, Any] = json.loads(
        resources.files(__package__).joinpath("action_presets.json").read_bytes()
    )
    return presets
