"""Layers of rules, merged and compiled once, ready to answer questions."""

import copy
from collections.abc import Hashable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any, TypeVar

from pydantic import BaseModel

from crawler.rules.decision import MOST_UNSORTED, Decision, Outcome, Rule, Traces
from crawler.rules.layers import Layer
from crawler.rules.lint import lint_rule, lint_when
from crawler.rules.merging import Definition, Draft, Merger, Respell
from crawler.rules.predicates import Context, Predicate, When, compile_when
from crawler.rules.problems import Fault, Problem, error_at
from crawler.rules.vocabulary import Op, Vocabulary

Model = TypeVar("Model", bound=BaseModel)
_BASE_FIELDS = {"enabled": True, "priority": 100, "consume": False, "trace": True}
_OUTCOMES_KEPT = 4096
# Named conditions that each use the next one twice would take 2**n steps, so their size is capped.
MOST_NAMED_USES = 1000
MOST_NAMED_DEPTH = 16


class RuleBook:
    """The first layer holds the defaults that a missing setting falls back to.

    With `strict`, a faulty rule raises Fault. Without, it is dropped and listed in `problems`.
    With `below`, the layers go over that book's, which are not read again.
    `respell` may change the names in each rule and definition before it is compiled.
    """

    def __init__(
        self,
        layers: Sequence[Layer],
        vocabulary: Vocabulary,
        *,
        strict: bool = True,
        below: "RuleBook | None" = None,
        respell: Respell | None = None,
    ) -> None:
        self.vocabulary = vocabulary
        self.sources: tuple[str, ...] = (
            *(below.sources if below else ()),
            *(layer.source for layer in layers),
        )
        self.traces = Traces()
        self._defaults: dict[str, dict[str, Op]] = below._defaults if below else {}
        merger = below._merger.copy() if below else Merger(vocabulary)
        self._merger: Merger = merger
        for layer in layers:
            merger.add(layer)
            if merger.depth == 1:
                self._defaults = {name: {op.op: op for op in d.then} for name, d in merger.drafts.items()}
        if respell:
            merger.respell(respell, below._merger if below else None)
        self.problems = list(merger.problems)
        self.current_id = merger.current_id
        self.sections: Mapping[str, Mapping[str, Definition]] = merger.sections
        self._named: dict[str, Predicate] = {}
        self._compile_named()
        self._compiled: dict[str, Predicate] = {}
        self._outcomes: dict[tuple[str, tuple[Rule, ...]], Outcome] = {}
        self._kept: dict[tuple[str, Hashable], Decision] = {}
        self._definitions: dict[str, dict[str, Any]] = {}

        self._made: dict[str, tuple[Rule, list[Problem]]] = {
            name: self._make(name, draft, below) for name, draft in merger.drafts.items()
        }
        # The sort is stable: of equal priorities the later layer comes first, and then file order.
        order = sorted(
            self._made, key=lambda name: (-self._made[name][0].priority, -merger.drafts[name].depth)
        )
        self.rules = {name: self._made[name][0] for name in order}
        self._asked: dict[str, list[Rule]] = {}
        for rule in self.rules.values():
            self.problems += self._made[rule.id][1]
            for name in {rule.decision, rule.group} if rule.enabled else ():
                self._asked.setdefault(name, []).append(rule)
        if strict and (errors := [problem for problem in self.problems if problem.is_error]):
            raise Fault(*errors)

    def traced_by(self, traces: Traces) -> "RuleBook":
        """The same compiled rules, keeping their traces elsewhere."""
        twin = copy.copy(self)
        twin.traces, twin._kept = traces, {}
        return twin

    def rules_for(self, decision: str) -> Sequence[Rule]:
        """The enabled rules of a decision or a group, highest priority first."""
        return self._asked.get(decision, ())

    def decide(self, name: str, context: Context) -> Decision:
        """Pure: the same context gives the same decision, and only the traces change."""
        matched: tuple[Rule, ...] = ()
        for rule in self._asked.get(name, ()):
            if rule.when is None or rule.test(context):
                matched += (rule,)
                if rule.consume:
                    break
        key, traces = (name, matched), self.traces
        decision = Decision(name, context, self._outcomes.get(key) or self._work_out(key), traces)
        traces.unsorted.append(decision)
        if len(traces.unsorted) > MOST_UNSORTED:
            traces.sort()
        return decision

    def keep(self, decision: Decision, key: Hashable) -> None:
        """`key` must stand for everything in its context that a rule has read."""
        if len(self._kept) >= _OUTCOMES_KEPT:
            self._kept.clear()
        self._kept[decision.name, key] = decision

    def recall(self, name: str, key: Hashable) -> Decision | None:
        """A decision that was kept. It leaves the same traces as deciding again would."""
        decision = self._kept.get((name, key))
        if decision is not None:
            (unsorted := self.traces.unsorted).append(decision)
            if len(unsorted) > MOST_UNSORTED:
                self.traces.sort()
        return decision

    def outcome(self, name: str, matched: tuple[Rule, ...], context: Context) -> Decision:
        """The decision that these rules would give, were they the ones to match. It leaves no trace."""
        key = (name, matched)
        return Decision(name, context, self._outcomes.get(key) or self._work_out(key), Traces())

    def named_condition(self, name: str) -> When | None:
        """None for one that is unknown or faulty, and so false."""
        return self.definitions("named", When)[name] if name in self._named else None

    def holds(self, when: When | None, context: Context) -> bool:
        """Tests a `when` from outside the book, such as an ability's, against the book's named conditions."""
        if when is None:
            return True
        test = self._compiled.get(when.text)
        if test is None:
            test = self._compiled[when.text] = compile_when(when.root, self._named)
        return test(context)

    def definitions(self, section: str, model: type[Model]) -> Mapping[str, Model]:
        if section not in self._definitions:
            entries = self.sections.get(section, {}).items()
            self._definitions[section] = {
                name: e.parsed for name, e in entries if isinstance(e.parsed, model)
            }
        return self._definitions[section]

    def _work_out(self, key: tuple[str, tuple[Rule, ...]]) -> Outcome:
        if len(self._outcomes) >= _OUTCOMES_KEPT:
            self._outcomes.clear()
        name, matched = key
        spec = self.vocabulary.decisions.get(name)
        outcome = self._outcomes[key] = Outcome(matched, spec, self._defaults.get(name, {}))
        return outcome

    def _make(self, name: str, draft: Draft, below: "RuleBook | None") -> tuple[Rule, list[Problem]]:
        """With its warnings. One that these layers cannot have changed is shared with the book below."""
        groups = self._merger.groups
        if below and below._merger.drafts.get(name) is draft and below.vocabulary is self.vocabulary:
            rule = below.rules[name]
            names_others = rule.when and rule.when.mentions().named
            if not names_others and groups.get(rule.group) == below._merger.groups.get(rule.group):
                return below._made[name]
        rule = self._compile(draft, groups)
        return rule, [*lint_rule(rule, self.vocabulary, self.sections.get("named", {}))]

    def _compile(self, draft: Draft, groups: Mapping[str, Mapping[str, Any]]) -> Rule:
        fields = draft.fields
        group = fields.group or fields.id.partition(":")[0]
        own = {name: value for name in _BASE_FIELDS if (value := getattr(fields, name)) is not None}
        return Rule(
            id=fields.id,
            group=group,
            decision=draft.decision,
            once=fields.once,
            when=fields.when,
            test=fields.when.compiled(self._named) if fields.when else compile_when({}),
            then=draft.then,
            trigger=draft.trigger,
            source=draft.origin.file,
            origin=draft.origin,
            sources=draft.merged.sources,
            values=fields.values,
            **{
                **_BASE_FIELDS,
                **draft.defaults.model_dump(exclude_none=True),
                **groups.get(group, {}),
                **own,
            },
        )

    def _compile_named(self) -> None:
        entries = self.sections.get("named", {})
        whens = {name: entry.parsed for name, entry in entries.items() if isinstance(entry.parsed, When)}
        uses = {name: when.mentions().named for name, when in whens.items()}
        while True:
            try:
                order = [name for name in TopologicalSorter(uses).static_order() if name in uses]
                break
            except CycleError as error:
                cycle = error.args[1][::-1]
                message = f"named conditions use one another, so each is false: {' -> '.join(cycle)}"
                self.problems.append(error_at(entries[cycle[0]].origin, "cycle", message))
                uses = {name: used for name, used in uses.items() if name not in cycle}
        size: dict[str, int] = {}
        depth: dict[str, int] = {}
        for name in order:
            label, origin = f"named `{name}`", entries[name].origin
            size[name] = 1 + sum(size.get(used, 0) for used in uses[name])
            depth[name] = 1 + max((depth.get(used, 0) for used in uses[name]), default=0)
            if size[name] > MOST_NAMED_USES or depth[name] > MOST_NAMED_DEPTH:
                message = (
                    f"{label} goes through more than {MOST_NAMED_USES} others or {MOST_NAMED_DEPTH} levels"
                )
                self.problems.append(error_at(origin, "bad-file", message))
                continue
            self._named[name] = compile_when(whens[name].root, self._named)
            self.problems += lint_when(whens[name], self.vocabulary, None, whens, label, origin)
