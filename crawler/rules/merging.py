"""Lays rule files over one another. A faulty entry is reported and dropped, so the layer below applies."""

from collections.abc import Callable, Iterator
from dataclasses import field, replace
from functools import partial
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import PydanticCustomError

from crawler.records import dataclass
from crawler.rules.layers import MOST_DEFINITIONS, NOTHING, Defaults, Header, Layer, Merged, RuleFields
from crawler.rules.origins import Origin
from crawler.rules.predicates import When
from crawler.rules.problems import REMARKS, Problem, blamed, error_at, explain, suggest, warning_at
from crawler.rules.vocabulary import Op, Vocabulary

Parsed = TypeVar("Parsed")
Respell = Callable[[Any, Origin], Any]  # Gives back the same value, or a copy with other names in it.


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
    origin: Origin


@dataclass(frozen=True)
class Definition:
    merged: Merged
    parsed: BaseModel
    origin: Origin

    @property
    def source(self) -> str:
        return self.origin.file


@dataclass
class Merger:
    vocabulary: Vocabulary
    drafts: dict[str, Draft] = field(default_factory=dict)
    groups: dict[str, dict[str, Any]] = field(default_factory=dict)
    sections: dict[str, dict[str, Definition]] = field(default_factory=dict)
    obsolete: dict[str, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    depth: int = 0

    def copy(self) -> "Merger":
        """One that more layers can be added to, leaving this as it is."""
        groups = {name: dict(group) for name, group in self.groups.items()}
        sections = {name: dict(section) for name, section in self.sections.items()}
        return Merger(
            self.vocabulary,
            dict(self.drafts),
            groups,
            sections,
            dict(self.obsolete),
            list(self.problems),
            self.depth,
        )

    def add(self, layer: Layer) -> None:
        self.depth += 1
        file = Origin.of_json(layer.source, layer.data)
        if not isinstance(layer.data, dict):
            self._refuse(file, "a rule file is one object in braces")
            return
        if layer.data.get("version", 1) != 1:
            message = f"`version` is {layer.data['version']!r:.20}, and this release reads version 1"
            self._refuse(file.at("version"), message)
            return
        header = self._header(layer.data, file)
        self.obsolete.update(header.obsolete)
        for name, group in header.groups.items():
            self.groups.setdefault(name, {}).update(group.model_dump(exclude_none=True))
        self._define("named", When, header.named, file.at("named"))
        for section, model in self.vocabulary.sections.items():
            self._define(section, model, layer.data.get(section, {}), file.at(section))
        for patch, origin in self._patches(header.conditions, file.at("conditions"), layer.origins):
            self._lay(patch["id"], patch, header.defaults, origin)

    def respell(self, respell: Respell, below: "Merger | None") -> None:
        """Passes each rule and definition through it, but for those that came unchanged from below."""
        for rule_id, draft in self.drafts.items():
            if below is None or below.drafts.get(rule_id) is not draft:
                parts = {"when": draft.fields.when, "trigger": draft.trigger, "then": draft.then}
                if (done := respell(parts, draft.origin)) is not parts:
                    fields, origin = (
                        draft.fields.model_copy(update={"when": done["when"]}),
                        draft.origin.read_as(done),
                    )
                    self.drafts[rule_id] = replace(
                        draft, fields=fields, then=done["then"], trigger=done["trigger"], origin=origin
                    )
        for section, entries in self.sections.items():
            lower = below.sections.get(section, {}) if below else {}
            for name, entry in entries.items():
                if (
                    lower.get(name) is not entry
                    and (done := respell(entry.parsed, entry.origin)) is not entry.parsed
                ):
                    entries[name] = Definition(entry.merged, done, entry.origin.read_as(done))

    def current_id(self, rule_id: str) -> str:
        for old, new in self.vocabulary.obsolete_prefixes.items():
            if rule_id.startswith(old) and rule_id not in self.obsolete:
                return new + rule_id.removeprefix(old)
        return self.obsolete.get(rule_id, rule_id)

    def _refuse(self, origin: Origin, message: str, code: str = "bad-file") -> None:
        self.problems.append(error_at(origin, code, message))

    def _tried(self, origin: Origin, label: str, parse: Callable[..., Parsed], *args: Any) -> Parsed | None:
        try:
            return parse(*args)
        except ValidationError as error:
            self.problems += explain(error, origin, label)
        except PydanticCustomError as error:
            self._refuse(blamed(origin, error.type, error.context), f"{label}: {error}", error.type)
        except ValueError as error:
            self._refuse(origin, f"{label}: {error}")
        return None

    def _header(self, data: dict[str, Any], file: Origin) -> Header:
        known = [*Header.field_names(), *self.vocabulary.sections]
        good = {}
        for key, value in data.items():
            if key in Header.field_names():
                if self._tried(file, "", Header.model_validate, {key: value}):
                    good[key] = value
            elif key not in known and key not in REMARKS:
                self._refuse(file.at(key), f"unknown field `{key}`{suggest(key, known)}", "unknown-field")
        return Header.model_validate(good)

    def _define(self, section: str, model: type[BaseModel], entries: object, written: Origin) -> None:
        known = self.sections.setdefault(section, {})
        if not isinstance(entries, dict):
            self._refuse(written, f"`{section}` should be an object in braces")
            return
        if len(entries) > MOST_DEFINITIONS:
            self._refuse(written, f"`{section}` has more than the limit of {MOST_DEFINITIONS} entries")
            return
        # A model may be `built_from` an earlier section, whose entries it is handed as its context.
        parts = self.sections.get(getattr(model, "built_from", ""), {})
        parse = partial(model.model_validate, context={name: part.parsed for name, part in parts.items()})

        def read(name: str, merged: Merged, origin: Origin) -> None:
            if (parsed := self._tried(origin, f"{section} `{name}`", parse, merged.value)) is not None:
                known[name] = Definition(merged, parsed, origin.read_as(parsed))

        if any(part.source == written.file for part in parts.values()):
            for name in [name for name in known if name not in entries]:
                read(name, known[name].merged, known[name].origin)
        for name, patch in entries.items():
            below, origin = known.get(name), written.at(name)
            merged = (below.merged if below else NOTHING).under(patch, origin.file)
            read(name, merged, origin.over(below.origin) if below else origin)

    def _patches(
        self, entries: list[Any], written: Origin, origins: tuple[Origin, ...]
    ) -> Iterator[tuple[dict[str, Any], Origin]]:
        seen = set()
        for number, entry in enumerate(entries):
            origin = origins[number] if origins else written.at(number)
            if not isinstance(entry, dict) or not isinstance(entry.get("id"), str):
                self._refuse(origin.at("id"), f"`conditions[{number}]` needs an `id`")
                continue
            patch = dict(entry)
            for key in ("id", "decision"):
                if isinstance(old := entry.get(key), str) and (new := self.current_id(old)) != old:
                    message = f"`{old}` is obsolete and is read as `{new}`; `crawler migrate` rewrites it"
                    self.problems.append(warning_at(origin.at(key), "obsolete-id", message))
                    patch[key] = new
            if patch["id"] != entry["id"] and patch.get("group") == entry["id"].partition(":")[0]:
                patch["group"] = patch["id"].partition(":")[0]
            if patch["id"] in seen:
                message = f"`conditions[{number}]`: the id `{patch['id']}` is used twice; this one is dropped"
                self._refuse(origin.at("id"), message, "duplicate-id")
                continue
            seen.add(patch["id"])
            yield patch, origin

    def _lay(self, rule_id: str, patch: dict[str, Any], defaults: Defaults, origin: Origin) -> None:
        below, label = self.drafts.get(rule_id), f"rule `{rule_id}`"
        merged = (below.merged if below else NOTHING).under(patch, origin.file)
        origin = origin.over(below.origin) if below else origin
        fields = self._tried(origin, label, RuleFields.model_validate, merged.value)
        if fields is None:
            return
        decision, trigger = fields.decision or rule_id, None
        if fields.trigger is not None and self.vocabulary.trigger:
            decision = fields.decision or self.vocabulary.script_decision
            parse = self.vocabulary.trigger.model_validate
            trigger = self._tried(origin.at("trigger"), f"{label}, trigger", parse, fields.trigger)
            if trigger is None:
                return
        ops = [
            self._tried(origin.at("then", n), f"{label}, then[{n}]", self.vocabulary.parse_op, raw, decision)
            for n, raw in enumerate(fields.then)
        ]
        then = tuple(op for op in ops if op is not None)
        if len(then) == len(ops):
            first = (below.defaults, below.depth) if below else (defaults, self.depth)
            origin = origin.read_as({"when": fields.when, "trigger": trigger, "then": then})
            self.drafts[rule_id] = Draft(merged, fields, decision, then, trigger, *first, origin)
