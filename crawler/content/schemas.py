"""JSON Schemas for every content file, so that an editor can complete and check them."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from crawler.content.actors import ActorFile, ActorKind
from crawler.content.campaign import CampaignFile
from crawler.content.decisions import VOCABULARY
from crawler.content.defaults import DefaultsFile
from crawler.content.effects import Trigger
from crawler.content.sheet import SheetFile
from crawler.content.steps import STEP_TYPES
from crawler.content.themes import ThemesFile
from crawler.fixtures.registry import THING_TYPES
from crawler.rules.catalog import CONDITION_TYPES
from crawler.rules.formulas import Formula
from crawler.rules.layers import Header, RuleFields
from crawler.rules.problems import REMARKS

Schema = dict[str, Any]
_EXTEND: Schema = {
    "type": "object",
    "properties": {"extend": {"type": "array"}},
    "required": ["extend"],
    "additionalProperties": False,
}


def all_schemas() -> dict[str, Schema]:
    """By the name of the file that each is written to."""
    return {
        "sheet.schema.json": _sheet(),
        "campaign.schema.json": _Builder(CampaignFile).finish(CampaignFile),
        "defaults.schema.json": _Builder(DefaultsFile).finish(DefaultsFile),
        "themes.schema.json": _Builder(ThemesFile).finish(ThemesFile),
        "conditions.schema.json": _conditions(),
        "actor.schema.json": _actors(),
    }


class _Generator(GenerateJsonSchema):
    def encode_default(self, dft: Any) -> Any:
        return dft.written if isinstance(dft, Formula) else super().encode_default(dft)


class _Builder:
    def __init__(self, *models: type[BaseModel]) -> None:
        refs, root = models_json_schema(
            [(model, "validation") for model in dict.fromkeys(models)], schema_generator=_Generator
        )
        self.definitions: Schema = root["$defs"]
        self._names = {model: ref["$ref"].rpartition("/")[2] for (model, _), ref in refs.items()}
        for definition in self.definitions.values():
            if "properties" in definition:
                definition["properties"] |= {remark: {} for remark in sorted(REMARKS)}

    def of(self, model: type[BaseModel]) -> Schema:
        schema: Schema = self.definitions[self._names[model]]
        return schema

    def ref(self, model: type[BaseModel]) -> Schema:
        return {"$ref": f"#/$defs/{self._names[model]}"}

    def tagged(self, key: str, models: dict[str, type[BaseModel]]) -> Schema:
        """`if` and `then` give an editor one model to complain by; `oneOf` would give it them all."""
        cases = [
            {"if": {"properties": {key: {"const": name}}}, "then": self.ref(model)}
            for name, model in models.items()
        ]
        return {
            "type": "object",
            "required": [key],
            "properties": {key: {"enum": list(models)}},
            "allOf": cases,
        }

    def allow_shorthand(self) -> None:
        """What the readers accept besides: text for a list of names, a trigger or a named condition."""
        step = self.tagged("op", dict(STEP_TYPES))
        for definition in list(self.definitions.values()):
            for name, field in list(definition.get("properties", {}).items()):
                if field.get("items", {}).get("title") == "Step":
                    field["items"] = {"$ref": "#/$defs/AnyStep"}
                if field.get("type") == "array":
                    definition["properties"][name] = {"anyOf": [field, _EXTEND, {"type": "string"}]}
                else:
                    _allow_patches(field)
        events = self.of(Trigger)["properties"]["event"]
        self.definitions["Trigger"] = {"anyOf": [self.of(Trigger), events]}
        condition = {"properties": {"type": {"enum": list(CONDITION_TYPES)}, "params": {"type": "object"}}}
        self.definitions["When"] = {"type": ["object", "array", "string"], "items": condition}
        self.definitions["AnyStep"] = step

    def finish(self, model: type[BaseModel]) -> Schema:
        return {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            **self.of(model),
            "$defs": self.definitions,
        }


def _allow_patches(field: Schema) -> None:
    """A layer may extend any list of the layer below, and take a key out of any table with `null`."""
    if any(choice.get("type") == "array" for choice in field.get("anyOf", ())):
        field["anyOf"].append(_EXTEND)
    elif (value := field.get("additionalProperties")) and isinstance(value, dict):
        field["additionalProperties"] = {"anyOf": [value, {"type": "null"}]}
        _allow_patches(field["additionalProperties"])


def _sheet() -> Schema:
    built = _Builder(SheetFile, *THING_TYPES.values())
    built.definitions["AnyThing"] = built.tagged("t", dict(THING_TYPES))
    fields = built.of(SheetFile)["properties"]
    for section in ("things", "added"):
        fields[section]["items"] = {"$ref": "#/$defs/AnyThing"}
    names = sorted({name for model in THING_TYPES.values() for name in model.field_names()} | REMARKS)
    fields["refinements"]["additionalProperties"] = {"type": "object", "propertyNames": {"enum": names}}
    return built.finish(SheetFile)


def _conditions() -> Schema:
    ops = {name: op.model for spec in VOCABULARY.decisions.values() for name, op in spec.ops.items()}
    built = _Builder(Header, RuleFields, Trigger, *VOCABULARY.sections.values(), *ops.values())
    rule, header = built.of(RuleFields)["properties"], built.of(Header)["properties"]
    rule["then"]["items"] = built.tagged("op", dict(ops))
    rule["trigger"] = built.ref(Trigger)
    rule["id"]["examples"] = rule["decision"]["examples"] = list(VOCABULARY.decisions)
    header["conditions"]["items"] = built.ref(RuleFields)
    header["named"]["additionalProperties"] = {"$ref": "#/$defs/When"}
    header |= {
        name: {"additionalProperties": built.ref(model)} for name, model in VOCABULARY.sections.items()
    }
    built.allow_shorthand()
    return built.finish(Header)


def _actors() -> Schema:
    built = _Builder(ActorFile, ActorKind, Trigger, *STEP_TYPES.values())
    built.of(ActorFile)["properties"]["actors"]["items"] = built.ref(ActorKind)
    built.allow_shorthand()
    return built.finish(ActorFile)
