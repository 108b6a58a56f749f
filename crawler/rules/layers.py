"""A file of rules, and the deep merge that lays one over another."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field, StrictBool

from crawler.rules.origins import Origin
from crawler.rules.predicates import When
from crawler.rules.problems import Strict
from crawler.rules.values import Valued

MOST_RULES = 50_000
MOST_DEFINITIONS = 1000  # In one section of one file.


@dataclass(frozen=True)
class Layer:
    source: str
    data: object  # The file's JSON, unchecked.
    origins: tuple[Origin, ...] = ()  # Of each rule, if the layer was made from a file of another kind.


class Defaults(Strict):
    enabled: StrictBool | None = None
    priority: int | float | None = None
    consume: StrictBool | None = None
    trace: StrictBool | None = None


class RuleFields(Defaults, Valued):
    id: str = Field(min_length=1, max_length=200)
    group: str = ""
    decision: str = ""
    description: str = ""
    when: When | None = None
    then: tuple[Any, ...] = ()
    trigger: Any = None
    once: StrictBool = False


class MergeNote(Strict):
    """A file may restate how merging works; it cannot change it."""

    key: Literal["id"] = "id"
    objects: Literal["deep"] = "deep"
    arrays: Literal["replace"] = "replace"
    traceSources: Literal[True] = True


class Header(Strict):
    version: Literal[1] = 1
    meta: dict[str, Any] = Field(default_factory=dict)
    merge: MergeNote | None = None
    defaults: Defaults = Defaults()
    groups: dict[str, Defaults] = Field(default_factory=dict)
    obsolete: dict[str, str] = Field(default_factory=dict)
    named: dict[str, Any] = Field(default_factory=dict)
    conditions: list[Any] = Field(default_factory=list, max_length=MOST_RULES)


@dataclass(frozen=True)
class Merged:
    """A JSON value built up from layers, and the file that each of its fields came from."""

    value: Any
    sources: Mapping[str, str]

    def under(self, patch: object, source: str) -> "Merged":
        sources = dict(self.sources)
        return Merged(_merge(self.value, patch, "", source, sources), sources)


NOTHING = Merged(None, {})


def _merge(below: Any, patch: Any, path: str, source: str, sources: dict[str, str]) -> Any:
    if isinstance(patch, dict) and patch.keys() == {"extend"} and isinstance(patch["extend"], list):
        if not isinstance(below, list):
            return _merge(below, patch["extend"], path, source, sources)
        sources.update({f"{path}[{len(below) + n}]": source for n in range(len(patch["extend"]))})
        return [*below, *patch["extend"]]
    if not (isinstance(patch, dict) and isinstance(below, dict)):
        _forget(below, path, sources)
    if not isinstance(patch, dict):
        sources[path] = source
        return patch
    merged = dict(below) if isinstance(below, dict) else {}
    for key, value in patch.items():
        inner = f"{path}.{key}" if path else key
        if value is None and key in merged:
            _forget(merged.pop(key), inner, sources)
        else:
            merged[key] = _merge(merged.get(key), value, inner, source, sources)
    return merged


def _forget(value: object, path: str, sources: dict[str, str]) -> None:
    sources.pop(path, None)
    if isinstance(value, dict):
        for key, inner in value.items():
            _forget(inner, f"{path}.{key}" if path else key, sources)
    elif isinstance(value, list):
        for number in range(len(value)):
            sources.pop(f"{path}[{number}]", None)
