"""Lays rule files over one another. A faulty entry is reported and dropped, so the layer below applies."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import PydanticCustomError

from crawler.rules.layers import MOST_DEFINITIONS, NOTHING, Defaults, Header, Layer, Merged, RuleFields
from crawler.rules.predicates import When
from crawler.rules.problems import REMARKS, Problem, explain, suggest, warning
from crawler.rules.vocabulary import Op, Vocabulary

Parsed = TypeVar("Parsed")


@dataclass(frozen=True)
class Draft:
    """A rule as merged so far, known to be well formed."""

    merged: Merged
    fields: RuleFields
    decision: str
    then: tuple[Op, ...]
    trigger: BaseModel | None
    defaults: Defaults  # Of the file that brought it in.
    depth: int  # Likewise.
    source: str


@dataclass(frozen=True)
class Definition:
    merged: Merged
    parsed: BaseModel
    source: str


@dataclass
class Merger:
    vocabulary: Vocabulary
    drafts: dict[str, Draft] = field(default_factory=dict)
    groups: dict[str, dict[str, Any]] = field(default_factory=dict)
    sections: dict[str, dict[str, Definition]] = field(default_factory=dict)
    obsolete: dict[str, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    depth: int = 0

    def add(self, layer: Layer) -> None:
        self.depth += 1
        if not isinstance(layer.data, dict):
            self.problems.append(Problem("bad-file", "a rule file is one object in braces", layer.source))
            return
        if layer.data.get("version", 1) != 1:
            message = f"`version` is {layer.data['version']!r:.20}, and this release reads version 1"
            self.problems.append(Problem("bad-file", message, layer.source))
            return
        header = self._header(layer.data, layer.source)
        self.obsolete.update(header.obsolete)
        for name, group in header.groups.items():
            self.groups.setdefault(name, {}).update(group.model_dump(exclude_none=True))
        self._define("named", When, header.named, layer.source)
        for section, model in self.vocabulary.sections.items():
            self._define(section, model, layer.data.get(section, {}), layer.source)
        for rule_id, patch in self._patches(header.conditions, layer.source):
            self._lay(rule_id, patch, header.defaults, layer.source)

    def current_id(self, rule_id: str) -> str:
        for old, new in self.vocabulary.obsolete_prefixes.items():
            if rule_id.startswith(old) and rule_id not in self.obsolete:
                return new + rule_id.removeprefix(old)
        return self.obsolete.get(rule_id, rule_id)

    def _tried(self, source: str, place: str, parse: Callable[..., Parsed], *args: Any) -> Parsed | None:
        try:
            return parse(*args)
        except ValidationError as error:
            self.problems += explain(error, source, place)
        except PydanticCustomError as error:
            self.problems.append(Problem(error.type, f"{place}: {error}", source))
        except ValueError as error:
            self.problems.append(Problem("bad-file", f"{place}: {error}", source))
        return None

    def _header(self, data: dict[str, Any], source: str) -> Header:
        known = [*Header.field_names(), *self.vocabulary.sections]
        good = {}
        for key, value in data.items():
            if key in Header.field_names():
                if self._tried(source, "", Header.model_validate, {key: value}):
                    good[key] = value
            elif key not in known and key not in REMARKS:
                self.problems.append(
                    Problem("unknown-field", f"unknown field `{key}`{suggest(key, known)}", source)
                )
        return Header.model_validate(good)

    def _define(self, section: str, model: type[BaseModel], entries: object, source: str) -> None:
        known = self.sections.setdefault(section, {})
        if not isinstance(entries, dict):
            self.problems.append(Problem("bad-file", f"`{section}` should be an object in braces", source))
            return
        if len(entries) > MOST_DEFINITIONS:
            message = f"`{section}` has more than the limit of {MOST_DEFINITIONS} entries"
            self.problems.append(Problem("bad-file", message, source))
            return
        for name, patch in entries.items():
            merged = (known[name].merged if name in known else NOTHING).under(patch, source)
            parsed = self._tried(source, f"{section} `{name}`", model.model_validate, merged.value)
            if parsed is not None:
                known[name] = Definition(merged, parsed, source)

    def _patches(self, entries: list[Any], source: str) -> Iterator[tuple[str, dict[str, Any]]]:
        seen = set()
        for number, entry in enumerate(entries):
            if not isinstance(entry, dict) or not isinstance(entry.get("id"), str):
                self.problems.append(Problem("bad-file", f"`conditions[{number}]` needs an `id`", source))
                continue
            patch = dict(entry)
            for key in ("id", "decision"):
                if isinstance(old := entry.get(key), str) and (new := self.current_id(old)) != old:
                    message = f"`{old}` is obsolete and is read as `{new}`; `crawler migrate` rewrites it"
                    self.problems.append(warning("obsolete-id", message, source))
                    patch[key] = new
            if patch["id"] != entry["id"] and patch.get("group") == entry["id"].partition(":")[0]:
                patch["group"] = patch["id"].partition(":")[0]
            if patch["id"] in seen:
                message = f"`conditions[{number}]`: the id `{patch['id']}` is used twice; this one is dropped"
                self.problems.append(Problem("duplicate-id", message, source))
                continue
            seen.add(patch["id"])
            yield patch["id"], patch

    def _lay(self, rule_id: str, patch: dict[str, Any], defaults: Defaults, source: str) -> None:
        below, place = self.drafts.get(rule_id), f"rule `{rule_id}`"
        merged = (below.merged if below else NOTHING).under(patch, source)
        fields = self._tried(source, place, RuleFields.model_validate, merged.value)
        if fields is None:
            return
        decision, trigger = fields.decision or rule_id, None
        if fields.trigger is not None and self.vocabulary.trigger:
            decision = fields.decision or self.vocabulary.script_decision
            trigger = self._tried(
                source, f"{place}, trigger", self.vocabulary.trigger.model_validate, fields.trigger
            )
            if trigger is None:
                return
        ops = [
            self._tried(source, f"{place}, then[{number}]", self.vocabulary.parse_op, raw, decision)
            for number, raw in enumerate(fields.then)
        ]
        then = tuple(op for op in ops if op is not None)
        if len(then) == len(ops):
            origin = (below.defaults, below.depth) if below else (defaults, self.depth)
            self.drafts[rule_id] = Draft(merged, fields, decision, then, trigger, *origin, source)
