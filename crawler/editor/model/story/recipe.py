"""A recipe: JSON with blanks, which can be filled in, and known again in what was written."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pydantic import BaseModel, Field, create_model

from crawler.editor.model.story.difference import ABSENT, same
from crawler.rules.problems import Strict


@dataclass(frozen=True)
class Blank:
    annotation: Any
    title: str = ""
    is_needed: bool = True
    first: Any = ABSENT  # What it begins as.
    default: Any = None  # What the game takes for one that is not needed, and is left empty.


@dataclass(frozen=True, eq=False)
class Recipe:
    words: str
    section: str
    template: Any  # JSON, in which each `@name` is one of the blanks.
    blanks: Mapping[str, Blank] = field(default_factory=dict)
    decision: str = ""  # For a rule.
    name: str = ""  # What to call the new entry.

    @cached_property
    def form(self) -> type[BaseModel]:
        fields: dict[str, Any] = {
            name: (each.annotation, Field(... if each.is_needed else each.default, title=each.title or None))
            for name, each in self.blanks.items()
        }
        return create_model("Blanks", __base__=Strict, **fields)

    @property
    def first_answers(self) -> dict[str, Any]:
        return {name: each.first for name, each in self.blanks.items() if each.first is not ABSENT}

    def missing(self, answers: Mapping[str, Any]) -> list[str]:
        """The titles of the blanks that must still be filled."""
        blanks = self.blanks.items()
        return [
            each.title or name for name, each in blanks if each.is_needed and answers.get(name) in (None, "")
        ]

    def filled(self, answers: Mapping[str, Any]) -> Any:
        return _filled(self.template, answers)

    def answers_in(self, value: Any) -> dict[str, Any] | None:
        """Those that would give just this value, if any would."""
        answers: dict[str, Any] = {}
        _gather(self.template, value, answers)
        return answers if self.blanks and same(self.filled(answers), value) else None


def _is_blank(template: Any) -> bool:
    return isinstance(template, str) and template.startswith("@")


def _filled(template: Any, answers: Mapping[str, Any]) -> Any:
    """A key whose blank is empty is left out."""
    if isinstance(template, dict):
        parts = {key: _filled(inner, answers) for key, inner in template.items()}
        return {key: part for key, part in parts.items() if part is not ABSENT}
    if isinstance(template, list):
        return [part for inner in template if (part := _filled(inner, answers)) is not ABSENT]
    return answers.get(template[1:], ABSENT) if _is_blank(template) else template


def _gather(template: Any, value: Any, answers: dict[str, Any]) -> None:
    if _is_blank(template):
        answers[template[1:]] = value
    elif isinstance(template, dict) and isinstance(value, dict):
        for key in (key for key in template if key in value):
            _gather(template[key], value[key], answers)
    elif isinstance(template, list) and isinstance(value, list):
        for inner, part in zip(template, value, strict=False):
            _gather(inner, part, answers)
