"""What a game tells the engine about itself: its decisions, ops and sections of definitions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import BaseModel

from crawler.rules.marks import FREE
from crawler.rules.problems import Strict, unknown


class Op(Strict):
    """One entry of a rule's `then`."""

    op: Annotated[str, FREE]


@dataclass(frozen=True)
class OpSpec:
    model: type[Op]
    doc: str


@dataclass(frozen=True)
class DecisionSpec:
    doc: str
    context: tuple[str, ...]
    ops: Mapping[str, OpSpec]
    gives: Literal["top", "merged"] = "merged"


@dataclass(frozen=True)
class Vocabulary:
    decisions: Mapping[str, DecisionSpec]
    context: Mapping[str, tuple[str, ...] | None]  # Each key and its sub-keys; None allows any.
    always: tuple[str, ...] = ()  # The context keys that every decision has.
    sections: Mapping[str, type[BaseModel]] = field(default_factory=dict)
    trigger: type[BaseModel] | None = None
    script_decision: str = ""  # Where a rule with a `trigger` belongs.
    obsolete_prefixes: Mapping[str, str] = field(default_factory=dict)

    def parse_op(self, raw: object, decision: str) -> Op:
        """An op is read as its own decision defines it, or else as any other does. Raises ValueError."""
        if not isinstance(raw, dict) or not isinstance(raw.get("op"), str):
            raise ValueError(f'each entry of `then` is an object such as {{"op": "..."}}, not {raw!r:.60}')
        own = [self.decisions[decision]] if decision in self.decisions else []
        for spec in [*own, *self.decisions.values()]:
            if raw["op"] in spec.ops:
                return spec.ops[raw["op"]].model.model_validate(raw)
        raise unknown(
            "unknown-op", "op", raw["op"], {op for spec in self.decisions.values() for op in spec.ops}
        )
