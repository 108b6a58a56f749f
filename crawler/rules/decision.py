"""A compiled rule, the answer to one question, and the record of recent answers."""

from collections import Counter, deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice
from operator import attrgetter
from typing import Any, TypeVar

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from crawler.rules.bounded import OUTSIDE_PLAY, is_bounded, most_of
from crawler.rules.contexts import Playing
from crawler.rules.formulas import Formula
from crawler.rules.origins import UNKNOWN, Origin
from crawler.rules.predicates import Context, Predicate, When
from crawler.rules.vocabulary import DecisionSpec, Op

TRACES_KEPT = 256
MOST_UNSORTED = 2048
_NAME, _OUTCOME, _IS_TRACED = map(attrgetter, ("name", "_outcome", "_outcome.is_traced"))
AnOp = TypeVar("AnOp", bound=Op)


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    group: str
    decision: str
    priority: float
    enabled: bool
    consume: bool
    trace: bool
    once: bool
    when: When | None
    test: Predicate
    then: tuple[Op, ...]
    trigger: BaseModel | None
    source: str  # The last file that changed it.
    sources: Mapping[str, str]  # The file behind each field.
    origin: Origin = UNKNOWN
    values: Mapping[str, object] = field(default_factory=dict)  # They have filled their blanks already.


class Traces:
    """Bounded: the latest decisions, the last of each name, and counts keyed by rule.

    A decision is only added to `unsorted`, which is sorted into those when one is read or it grows long.
    """

    def __init__(
        self,
        recent: deque["Decision"] | None = None,
        last: dict[str, "Decision"] | None = None,
        fired: Counter[str] | None = None,
        fallbacks: dict[tuple[str, str], Op] | None = None,
    ) -> None:
        self.unsorted: list[Decision] = []
        self.fallbacks = {} if fallbacks is None else fallbacks  # By decision and op.
        self._recent = deque(maxlen=TRACES_KEPT) if recent is None else recent
        self._last = {} if last is None else last
        self._fired = Counter() if fired is None else fired

    @property
    def recent(self) -> deque["Decision"]:
        return self.sort()._recent

    @property
    def last(self) -> dict[str, "Decision"]:
        return self.sort()._last

    @property
    def fired(self) -> Counter[str]:
        return self.sort()._fired

    def count(self, rule: Rule) -> None:
        """For a rule that fires without a decision."""
        self._fired[rule.id] += 1

    def sort(self) -> "Traces":
        decisions, self.unsorted = self.unsorted, []
        for outcome, count in Counter(map(_OUTCOME, decisions)).items():
            for rule in outcome.applied:
                self._fired[rule.id] += count
        traced = filter(_IS_TRACED, reversed(decisions))
        self._recent.extend(reversed(list(islice(traced, TRACES_KEPT))))
        latest = dict(zip(map(_NAME, decisions), decisions, strict=True))
        self._last |= {name: each for name, each in latest.items() if each._outcome.is_declared}
        return self


class Outcome:
    """What one combination of matching rules comes to. Worked out once and shared."""

    def __init__(
        self, matched: tuple[Rule, ...], spec: DecisionSpec | None, defaults: Mapping[str, Op]
    ) -> None:
        self.matched = matched
        self.applied = matched[:1] if spec and spec.gives == "top" else matched
        self.ops = tuple(op for rule in self.applied for op in rule.then)
        self.first = {op.op: op for op in reversed(self.ops)}
        self.defaults = defaults
        self.values = {name: getattr(op, "value", None) for name, op in self.first.items()}
        self.switched_on = {name for name, value in self.values.items() if value is not False}
        computed = [name for name, value in self.values.items() if is_bounded(value)]
        self.values |= dict.fromkeys(computed)  # `Decision.number` then looks further.
        self.is_steady = not computed
        self.is_traced = not matched or matched[0].trace
        self.is_declared = spec is not None


@dataclass(slots=True)
class Decision:
    name: str
    context: Context
    _outcome: Outcome
    _traces: Traces
    made: object = None  # What the game has worked out from one that is kept, to be recalled with it.

    @property
    def matched(self) -> tuple[Rule, ...]:
        """Highest priority first."""
        return self._outcome.matched

    @property
    def ops(self) -> tuple[Op, ...]:
        """The top rule's ops, or every matching rule's, as the decision is declared."""
        return self._outcome.ops

    def on(self, op: str) -> bool:
        """Whether a matching rule gives this op, and not with `"value": false`."""
        return op in self._outcome.switched_on

    def find(self, op: str, model: type[AnOp]) -> AnOp | None:
        found = self._outcome.first.get(op)
        return found if isinstance(found, model) else None

    def every(self, op: str, model: type[AnOp]) -> list[AnOp]:
        return [found for found in self._outcome.ops if found.op == op and isinstance(found, model)]

    def setting(self, op: str, model: type[AnOp]) -> AnOp:
        """An op that the game cannot do without: if no rule gives it, the built-in default does."""
        found = self._outcome.first.get(op) or self._setting(op)
        if not isinstance(found, model):
            raise TypeError(f"`{op}` is not a {model.__name__}")
        return found

    def number(self, op: str) -> float:
        value: Any = self._outcome.values.get(op)
        if value is None and isinstance(value := self._setting(op).value, Formula):
            return self.context.work_out(value) if isinstance(self.context, Playing) else value(OUTSIDE_PLAY)
        return float(value)

    def most(self, op: str) -> float:
        """The most that `number` could give, whatever happens in play."""
        return float(most_of(self._setting(op).value))

    @property
    def is_steady(self) -> bool:
        """Its numbers are plain, and so the same whichever unit it is about."""
        return self._outcome.is_steady

    def text(self, op: str) -> str:
        value = self._outcome.values.get(op)
        return str(self._setting(op).value if value is None else value)

    def names(self, op: str) -> tuple[str, ...]:
        return tuple(self._setting(op).value)

    def _setting(self, op: str) -> Any:
        found = self._outcome.first.get(op)
        if found is None:
            found = self._traces.fallbacks[self.name, op] = self._outcome.defaults[op]
        return found

    def rule_behind(self, op: str) -> Rule | None:
        return next((rule for rule in self._outcome.applied if any(o.op == op for o in rule.then)), None)

    def as_json(self) -> dict[str, Any]:
        return {
            "decision": self.name,
            "context": to_jsonable_python(dict(self.context), fallback=str),
            "matched": [
                {
                    "id": rule.id,
                    "priority": rule.priority,
                    "source": rule.source,
                    "when": rule.when.root if rule.when else {},
                    "fields": dict(rule.sources),
                }
                for rule in self.matched
            ],
            "result": [op.model_dump(mode="json", exclude_unset=True) for op in self.ops],
        }
