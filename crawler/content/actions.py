"""Custom actions, and the presets that they can be made from."""

import json
from functools import cache
from importlib import resources
from typing import Annotated, Any, ClassVar

from pydantic import Field, ValidationInfo, model_validator

from crawler.content.effects import Binding
from crawler.content.steps import Steps
from crawler.fixtures.fields import Name
from crawler.rules.marks import FREE, Refers
from crawler.rules.problems import Strict, unknown
from crawler.rules.spelling import spelt
from crawler.rules.values import filled

_LONGEST_PARAMS = 4000


class Preset(Strict):
    """Steps with `@name` blanks. A param whose default is null must be given.

    Its names are checked in each action that is made from it.
    """

    params: Annotated[dict[Name, Any], FREE] = Field(default_factory=dict)
    steps: Annotated[list[dict[str, Any]], FREE] = Field(min_length=1, max_length=100)


class Action(Binding):
    """A verb that every unit of the party has, from a preset or from steps."""

    steps: Steps = ()
    preset: Annotated[str, Refers("preset")] = ""
    params: Annotated[dict[str, Any], FREE] = Field(default_factory=dict)

    built_from: ClassVar[str] = "presets"

    @model_validator(mode="before")
    @classmethod
    def _expand_preset(cls, raw: Any, info: ValidationInfo) -> Any:
        if not isinstance(raw, dict) or not isinstance(raw.get("preset"), str) or not raw["preset"]:
            return raw
        presets: dict[str, Preset] = {**built_in_presets(), **(info.context or {})}
        raw = {**raw, "preset": spelt(raw["preset"], presets)}
        if raw["preset"] not in presets:
            raise unknown("unknown-op", "action preset", raw["preset"], presets)
        preset, given = presets[raw["preset"]], raw.get("params", {})
        if not isinstance(given, dict) or "steps" in raw:
            raise ValueError("an action with a `preset` has `params` in braces, and no `steps`")
        for name in given.keys() - preset.params.keys():
            raise unknown("unknown-field", "param", name, preset.params)
        params = {f"@{name}": given.get(name, default) for name, default in preset.params.items()}
        if missing := [name[1:] for name, value in params.items() if value is None]:
            raise ValueError(f"the preset `{raw['preset']}` needs the param `{missing[0]}`")
        if len(json.dumps(params)) > _LONGEST_PARAMS:  # Each may fill any number of blanks.
            raise ValueError(f"its params come to more than the limit of {_LONGEST_PARAMS} characters")
        return {**raw, "steps": filled(preset.steps, params)}


@cache
def built_in_presets() -> dict[str, Preset]:
    written = json.loads(resources.files(__package__).joinpath("action_presets.json").read_bytes())
    return {name: Preset.model_validate(preset) for name, preset in written.items()}
