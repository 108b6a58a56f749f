"""A whole set of game states at once, and what conditions and rules come to in it."""

import json
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, NamedTuple

from crawler.authoring.proving import coverage
from crawler.authoring.proving.diagrams import Bdd, CannotTell, Diagrams, Variable, Word, either
from crawler.authoring.proving.relevance import Relevance, accessed_by
from crawler.authoring.proving.sensing import Sensing
from crawler.authoring.proving.sources import Sources
from crawler.authoring.proving.variables import Variables
from crawler.content.campaign import Campaign
from crawler.content.passage import Passage
from crawler.fixtures.conditions import Condition, Value
from crawler.fixtures.machine import Access
from crawler.fixtures.thing import Placed
from crawler.grid import Spot
from crawler.rules import Decision, Rule, When
from crawler.rules.predicates import Predicate, Test, compile_when, fold_when

_MOST_CASES = 256
_READERS_KEPT = 4096
# Keys of the context that only play can fill.
_CHANGING = ("roll", "unit", "run", "sets", "values", "flags", "weapon", "occupants")
_ABOUT_THE_SIGNAL = ("signal_str1_eq", "signal_str1_neq", "signal_num1_gte", "damage_tag_eq")


class Unknown:
    """Stands in a context for a value that the prover does not follow."""


UNKNOWN = Unknown()


class Varying:
    """Stands in a context for a value that depends on the state. It is worked out only if a rule reads it."""

    def __init__(self, cases: Callable[[], Sequence[tuple[Value, Bdd]]]) -> None:
        self._work_out = cases
        self._cases: Sequence[tuple[Value, Bdd]] | None = None

    @property
    def cases(self) -> Sequence[tuple[Value, Bdd]]:
        if self._cases is None:
            self._cases = self._work_out()
        return self._cases

    @classmethod
    def truth(cls, holds: Callable[[], Bdd]) -> "Varying":
        return cls(lambda: [(True, found := holds()), (False, ~found)])


class Reading(NamedTuple):
    """One `when` being read."""

    situation: "Situation"
    known: Mapping[str, Any]
    source: str  # In words.


Reader = Callable[[Reading], Bdd]


@dataclass
class Subject:
    """What is being proved: a campaign on one difficulty."""

    variables: Variables
    readers: dict[int, tuple[object, Reader]] = field(default_factory=dict)  # By the `when` that each reads.
    consulted: set[tuple[str, str]] = field(default_factory=set)  # Floors and decisions.
    read_difficulty: bool = False
    _rules: dict[Hashable, list[Rule]] = field(default_factory=dict)
    _kind_tests: dict[Rule, Predicate] = field(default_factory=dict)
    _passages: dict[str, Passage] = field(default_factory=dict)

    def rules_about(self, floor: str, decision: str, thing: Mapping[str, Any] | Unknown) -> list[Rule]:
        """A decision's rules, less those that are plainly for another kind of thing."""
        if isinstance(thing, Unknown):
            return list(self.sources.books[floor].rules_for(decision))
        key = (floor, decision, thing.get("type"), thing.get("sort"))
        if key not in self._rules:
            context = {"thing": {"type": key[2], "sort": key[3]}}
            rules = self.sources.books[floor].rules_for(decision)
            self._rules[key] = [rule for rule in rules if self._kind_test(rule)(context)]
        return self._rules[key]

    def _kind_test(self, rule: Rule) -> Predicate:
        if rule not in self._kind_tests:
            self._kind_tests[rule] = compile_when(_about_the_kind(rule.when))
        return self._kind_tests[rule]

    def passage(self, floor: str) -> Passage:
        if floor not in self._passages:
            book = self.sources.books[floor]
            self._passages[floor] = self.campaign.passage(floor, book, self.sources.difficulty)
        return self._passages[floor]

    @property
    def diagrams(self) -> Diagrams:
        return self.variables.diagrams

    @property
    def relevance(self) -> Relevance:
        return self.variables.relevance

    @property
    def sources(self) -> Sources:
        return self.variables.sources

    @property
    def campaign(self) -> Campaign:
        return self.variables.campaign


class Situation(Sensing):
    """Each variable's value is a function of the state before the event that is being compiled."""

    def __init__(self, subject: Subject, floor: str) -> None:
        self.subject, self.floor = subject, floor
        self.variables, self.diagrams, self.campaign = subject.variables, subject.diagrams, subject.campaign
        self.true, self.false = self.diagrams.true, self.diagrams.false
        self.written: dict[Variable, Word] = {}
        self.chances: dict[int, str] = {}
        self.doubts: list[tuple[Bdd, str]] = []

    def get(self, variable: Variable) -> Word:
        return self.written.get(variable, variable.now)

    def put(self, variable: Variable, value: Word | int, when: Bdd) -> None:
        word = self.diagrams.number(value, len(variable.bits)) if isinstance(value, int) else value
        self.written[variable] = either(when, word, self.get(variable))

    def is_(self, variable: Variable, value: int) -> Bdd:
        return self.diagrams.equals(self.get(variable), value)

    def maybe(self, reason: str) -> Bdd:
        """Something that may go either way. A verdict that rests on it is `unknown`, for this reason."""
        bit = self.diagrams.shared_bit(self.diagrams.chances, len(self.chances))
        self.chances[bit] = reason
        return self.diagrams.manager.var(bit)

    def doubt(self, when: Bdd, reason: str) -> None:
        """A case that is not modelled. If play can come to it, the verdict is `unknown`."""
        if when != self.false:
            self.doubts.append((when, reason))

    def holds_at_least(self, item: str, amount: float = 0.0) -> Bdd:
        """With no amount, whether the party has any."""
        if scale := self.variables.scales.get(item):
            return self.diagrams.at_least(self.get(self.variables.held(item)), max(1, scale.count(amount)))
        if item not in self.campaign.abilities:
            return self.false
        return self.maybe(f"it is not followed whether the party has `{item}`")

    def holds(self, when: When | Condition | None, known: Mapping[str, Any], source: str) -> Bdd:
        if when is None:
            return self.true
        if id(when) not in self.subject.readers:
            text = when.text if isinstance(when, When) else json.dumps(when)
            self.subject.readers[id(when)] = when, _reader_of(text)
        return self.subject.readers[id(when)][1](Reading(self, known, source))

    def own(self, placed: Placed) -> dict[str, Any]:
        """A thing's variables, as a context has them. One that does not matter is as it began."""
        machine = self.campaign.machines[placed.id]
        sensed = {
            name: Varying.truth(partial(self.sensed, placed, each)) for name, each in machine.senses.items()
        }
        if placed.id not in self.subject.relevance.things:
            return machine.start | sensed if sensed else machine.start

        def varying(name: str) -> Varying:
            values = enumerate(machine.variables[name])
            return Varying(lambda: [(v, self.is_(self.variables.own(placed.id, name), n)) for n, v in values])

        return {name: varying(name) for name in machine.variables} | sensed

    def state(self, placed: Placed, name: str, own: Mapping[str, Any] | None = None) -> Bdd:
        condition = self.campaign.machines[placed.id].condition(name)
        return self.holds(condition, {"own": own or self.own(placed)}, f"`{placed.id}`")

    def is_clear(self, through: Iterable[Placed | Spot]) -> Bdd:
        """Whether these barriers are all open, and no block is on these squares."""
        clear = (
            ~self.block_on(each) if isinstance(each, Spot) else self.state(each, "open") for each in through
        )
        return self.diagrams.all(clear)

    def facts(self, placed: Placed, own: Mapping[str, Any] | None = None) -> dict[str, Any]:
        def varying(name: str) -> Varying:
            return Varying.truth(lambda: self.state(placed, name, own))

        return placed.fixed_facts | {name: varying(name) for name in placed.thing.facts}

    def cases(self, name: str, **known: Any) -> Iterator[tuple[Bdd, Decision]]:
        """Each answer that the rules can give to a question, and where they give it."""
        if name not in coverage.MODELLED:
            raise KeyError(f"`{name}` is not listed as modelled")
        book = self.subject.sources.books[self.floor]
        self.subject.consulted.add((self.floor, name))
        top_only = book.vocabulary.decisions[name].gives == "top"
        open_cases: list[tuple[Bdd, tuple[Rule, ...]]] = [(self.true, ())]
        for rule in self.subject.rules_about(self.floor, name, known.get("thing", {})):
            matches = self.holds(rule.when, known, f"the rule `{rule.id}`") if open_cases else self.false
            if matches == self.false:
                continue
            met = [(where & matches, (*matched, rule)) for where, matched in open_cases]
            open_cases = [(where & ~matches, matched) for where, matched in open_cases]
            if top_only or rule.consume:
                yield from ((where, book.outcome(name, m, known)) for where, m in met if where != self.false)
            else:
                open_cases += met
            open_cases = [case for case in open_cases if case[0] != self.false]
            if len(open_cases) > _MOST_CASES:
                raise CannotTell(f"the rule `{rule.id}` gives `{name}` more than {_MOST_CASES} answers")
        yield from ((where, book.outcome(name, matched, known)) for where, matched in open_cases)

    def where(self, name: str, test: Callable[[Decision], bool], **known: Any) -> Bdd:
        return self.diagrams.any(where for where, decision in self.cases(name, **known) if test(decision))

    def test(self, test: Test, known: Mapping[str, Any], source: str) -> Bdd:
        """The game's own predicate is asked about each value that the test could meet."""
        root, *path = test.key.split(".")
        if root in known:
            return self._test_known(test, known, [root, *path], source)
        if not any(str(param).startswith("$") for param in test.params.values()):
            if accessed := list(accessed_by(test)):
                return self.diagrams.any(self._test_state(test, access) for access in accessed)
            settled = (
                test.key == "run.tier" or test.type == "tier_at_least" or (root and root not in _CHANGING)
            )
            if settled or (test.type in _ABOUT_THE_SIGNAL and known.get("signal") is not UNKNOWN):
                self.subject.read_difficulty |= root == "difficulty"
                setting = {"floor": self.floor, "difficulty": self.subject.sources.difficulty}
                run = {"tier": self.campaign.depth_of(self.floor)}
                return self.diagrams.truth(test.holds({**setting, "run": run, "signal": known.get("signal")}))
        return self.maybe(f"{source} reads `{test.key or test.type}`")

    def _test_known(self, test: Test, known: Mapping[str, Any], path: list[str], source: str) -> Bdd:
        value: Any = known
        for depth, step in enumerate(path, 1):
            value = value.get(step) if isinstance(value, dict) else None
            if value is UNKNOWN:
                return self.maybe(f"{source} reads `{test.key}`")
            if isinstance(value, Varying):
                return self.diagrams.any(
                    where for case, where in value.cases if test.holds(_nested(path[:depth], case))
                )
        return self.diagrams.truth(test.holds(known))

    def _test_state(self, test: Test, access: Access) -> Bdd:
        if access.what == "item":
            return self.holds_at_least(access.name)
        if not self.subject.relevance.follows(access):
            raise KeyError(f"the {access.what} `{access.name}` was left out of the state")
        if access.what == "flag":
            return self.get(self.variables.flag(access.name))[0]
        variable, levels = (
            self.variables.upgrade(access.name),
            self.subject.relevance.upgrade_levels[access.name],
        )
        contexts = (
            {"run": {"upgrades": {access.name: level} if level else {}}} for level in range(levels + 1)
        )
        return self.diagrams.any(self.is_(variable, n) for n, each in enumerate(contexts) if test.holds(each))


@lru_cache(_READERS_KEPT)
def _reader_of(when: str) -> Reader:
    """It depends on nothing but that JSON, so things and proofs share it."""
    return fold_when(json.loads(when), _Readers())


def _about_the_kind(when: When | None) -> dict[str, Any]:
    written = when.root if when and isinstance(when.root, dict) else {}
    return {key: wanted for key, wanted in written.items() if key in ("thing.type", "thing.sort")}


def _nested(path: Sequence[str], value: object) -> dict[str, Any]:
    return {path[0]: _nested(path[1:], value) if path[1:] else value}


class _Readers:
    """Joins the parts of a `when`. A part is not read once the others have settled it."""

    def all(self, parts: Sequence[Reader]) -> Reader:
        def read(reading: Reading) -> Bdd:
            joined, false = reading.situation.true, reading.situation.false
            for part in parts:
                if (joined := joined & part(reading)) == false:
                    break
            return joined

        return parts[0] if len(parts) == 1 else read

    def any(self, parts: Sequence[Reader]) -> Reader:
        return self.negation(self.all([self.negation(part) for part in parts]))

    def odd(self, parts: Sequence[Reader]) -> Reader:
        def read(reading: Reading) -> Bdd:
            joined = reading.situation.false
            for part in parts:
                joined ^= part(reading)
            return joined

        return read

    def negation(self, part: Reader) -> Reader:
        return lambda reading: ~part(reading)

    def named(self, name: str, values: Mapping[str, Any]) -> Reader:
        """The values are not followed: a test that reads a `$name` may go either way."""

        def read(reading: Reading) -> Bdd:
            situation = reading.situation
            when = situation.subject.sources.books[situation.floor].named_condition(name)
            return situation.holds(when, reading.known, reading.source) if when else situation.false

        return read

    def test(self, test: Test) -> Reader:
        return lambda reading: reading.situation.test(test, reading.known, reading.source)
