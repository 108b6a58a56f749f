"""Compiles a `when` into closures. Nothing in a rule file is ever run as Python."""

import json
import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from pydantic import ConfigDict, RootModel, model_validator

from crawler.places import Key, Keys
from crawler.rules.catalog import Context, Predicate, compile_condition, is_number
from crawler.rules.contexts import WithValues
from crawler.rules.problems import REMARKS, within

__all__ = ["Context", "Logic", "Mentions", "Predicate", "Test", "When", "compile_when", "fold_when"]

COMPARISONS = {"lt": operator.lt, "lte": operator.le, "gt": operator.gt, "gte": operator.ge}
_COLLECTIONS = frozenset({list, tuple, set, frozenset})
_NUMBERS = (int, float)
Truth = TypeVar("Truth")
_EMPTY: tuple[object, ...] = (None, "", [], {}, (), set())


@dataclass
class Mentions:
    """What a `when` refers to, for the checks that look for misspellings."""

    keys: list[str] = field(default_factory=list)
    flags: list[tuple[str, str]] = field(default_factory=list)  # Whose flags (a key, or ""), and which.
    named: list[str] = field(default_factory=list)
    types: list[str] = field(default_factory=list)
    items: list[str] = field(default_factory=list)  # Those that it asks whether the party holds.
    tests: list["Test"] = field(default_factory=list)
    # Where in the `when` each is first written, by `key`, `flag` or `named` and its name.
    places: dict[tuple[str, str], Keys] = field(default_factory=dict)


@dataclass(frozen=True)
class Test:
    """One question about the context: the smallest part of a `when`."""

    holds: Predicate
    key: str = ""  # The dotted key that it reads, or else:
    type: str = ""  # Its condition type,
    params: Mapping[str, Any] = field(default_factory=dict)  # and the params as written.
    values: Sequence[object] = ()  # What the key is compared with.


class Logic(Protocol[Truth]):
    """What the parts of a `when` are joined into: closures for play, or decision diagrams for a proof."""

    def all(self, parts: Sequence[Truth]) -> Truth: ...
    def any(self, parts: Sequence[Truth]) -> Truth: ...
    def odd(self, parts: Sequence[Truth]) -> Truth: ...
    def negation(self, part: Truth) -> Truth: ...
    def named(self, name: str, values: Mapping[str, Any]) -> Truth: ...
    def test(self, test: Test) -> Truth: ...


def fold_when(when: object, logic: Logic[Truth], mentions: Mentions | None = None) -> Truth:
    """Raises ValueError for a malformed `when` or an unknown condition type."""
    return _Reader(logic, mentions or Mentions()).when(when)


def compile_when(
    when: object, named: Mapping[str, Predicate] | None = None, mentions: Mentions | None = None
) -> Predicate:
    """Raises ValueError for a malformed `when` or an unknown condition type.

    `named` is read at each evaluation, so a condition that is defined later is found.
    """
    return fold_when(when, _Closures({} if named is None else named), mentions)


class When(RootModel[dict[str, Any] | list[Any]]):
    """A `when` as its author wrote it, known to compile."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _compiles(cls, raw: Any) -> Any:
        raw = {"named": raw} if isinstance(raw, str) else raw
        reader = _Reader(_Closures({}), Mentions())
        try:
            reader.when(raw)
        except ValueError as error:
            raise within(tuple(reader.keys), error) from error
        return raw

    @cached_property
    def text(self) -> str:
        return json.dumps(self.root, ensure_ascii=False)

    def mentions(self) -> Mentions:
        return self._alone[1]

    def compiled(self, named: Mapping[str, Predicate]) -> Predicate:
        return compile_when(self.root, named) if self.mentions().named else self._alone[0]

    @cached_property
    def _alone(self) -> tuple[Predicate, Mentions]:
        found = Mentions()
        return compile_when(self.root, mentions=found), found


@dataclass
class _Reader(Generic[Truth]):
    logic: Logic[Truth]
    mentions: Mentions
    keys: list[Key] = field(default_factory=list)  # The way to what is being read. An error leaves it so.

    def under(self, key: Key, read: Callable[..., Truth], *part: Any) -> Truth:
        self.keys.append(key)
        truth = read(*part)
        self.keys.pop()
        return truth

    def note(self, kind: str, name: str, *keys: Key) -> None:
        self.mentions.places.setdefault((kind, name), (*self.keys, *keys))

    def entries(self, entries: list[Any]) -> list[Truth]:
        return [self.under(number, self.entry, entry) for number, entry in enumerate(entries)]

    def when(self, when: object) -> Truth:
        if isinstance(when, list):
            return self.logic.all(self.entries(when))
        if not isinstance(when, dict):
            raise ValueError(f"a `when` is an object in braces or a list of conditions, not {when!r:.60}")
        clauses = {key: wanted for key, wanted in when.items() if key not in REMARKS}
        values = clauses.pop("with") if "named" in clauses and isinstance(when.get("with"), dict) else {}
        return self.logic.all(
            [
                self.under(key, self.named, wanted, values)
                if key == "named"
                else self.under(key, self.clause, key, wanted)
                for key, wanted in clauses.items()
            ]
        )

    def named(self, wanted: object, values: Mapping[str, Any]) -> Truth:
        for number, name in enumerate(names := _names("named", wanted)):
            self.mentions.named.append(name)
            self.note("named", name, number)
        return self.logic.any([self.logic.named(name, values) for name in names])

    def entry(self, entry: object) -> Truth:
        if not (isinstance(entry, dict) and "type" in entry):
            return self.when(entry)
        self.mentions.types.append(entry["type"])
        test = Test(compile_condition(entry), type=entry["type"], params=entry.get("params", {}))
        self.mentions.items += [test.params["artifactId"]] if "artifactId" in test.params else []
        self.mentions.tests.append(test)
        return self.logic.test(test)

    def clause(self, key: str, wanted: object) -> Truth:
        logic = self.logic
        # With plain values, `odd` is a key of the context like any other.
        if key == "odd" and isinstance(wanted, list) and all(isinstance(e, dict | list) for e in wanted):
            return logic.odd(self.entries(wanted))
        if join := {"any": logic.any, "all": logic.all}.get(key):
            if not isinstance(wanted, list):
                raise ValueError(f"`{key}` takes a list in square brackets")
            return join(self.entries(wanted))
        if key == "not":
            return logic.negation(self.entry(wanted))
        *owner, last = key.split(".")
        if isinstance(wanted, dict) and not wanted.keys() & COMPARISONS.keys():
            return logic.all(
                [self.under(inner, self.clause, f"{key}.{inner}", value) for inner, value in wanted.items()]
            )
        if last == "hasProperty":
            paths = [[*owner, name] for name in _names(key, wanted)]
            return logic.any(
                [
                    self.under(n, self.reading, ".".join(path), _is_filled(path))
                    for n, path in enumerate(paths)
                ]
            )
        if last == "flag":
            path, names = [*owner, "flags"], _names(key, wanted)
            for number, name in enumerate(names):
                self.mentions.flags.append((".".join(owner), name))
                self.note("flag", name, number)
            return self.reading(".".join(path), _one_of(key, path, names), names)
        if isinstance(wanted, dict):
            self.note("key", key)
            return logic.all([self.under(name, self.bound, key, name, each) for name, each in wanted.items()])
        values = wanted if isinstance(wanted, list) else [wanted]
        test = self.reading(key, _one_of(key, [*owner, last], values), values)
        self.mentions.items += [str(value) for value in values if key == "run.artifacts"]
        return test

    def bound(self, key: str, name: str, bound: object) -> Truth:
        return self.reading(key, _compared(key, name, bound), [bound])

    def reading(self, key: str, holds: Predicate, values: Sequence[object] = ()) -> Truth:
        self.mentions.keys.append(key)
        self.note("key", key)
        self.mentions.tests.append(test := Test(holds, key, values=values))
        return self.logic.test(test)


@dataclass
class _Closures:
    defined: Mapping[str, Predicate]

    def all(self, parts: Sequence[Predicate]) -> Predicate:
        return _all(parts)

    def any(self, parts: Sequence[Predicate]) -> Predicate:
        match parts:
            case [only]:
                return only
            case [first, second]:
                return lambda context: first(context) or second(context)
        return lambda context: any(part(context) for part in parts)

    def odd(self, parts: Sequence[Predicate]) -> Predicate:
        return lambda context: sum(part(context) for part in parts) % 2 == 1

    def negation(self, part: Predicate) -> Predicate:
        return lambda context: not part(context)

    def named(self, name: str, values: Mapping[str, Any]) -> Predicate:
        defined = self.defined
        if values:
            return lambda context: name in defined and defined[name](WithValues(context, values))
        return lambda context: name in defined and defined[name](context)

    def test(self, test: Test) -> Predicate:
        return test.holds


def _names(key: str, wanted: object) -> list[str]:
    names: list[Any] = wanted if isinstance(wanted, list) else [wanted]
    if not all(isinstance(name, str) for name in names):
        raise ValueError(f"`{key}` takes a name or a list of names, not {wanted!r:.60}")
    return names


def _all(tests: Sequence[Predicate]) -> Predicate:
    """Short lists are written out, as a loop would be a third of a predicate's cost."""
    match tests:
        case []:
            return lambda context: True
        case [only]:
            return only
        case [first, second]:
            return lambda context: first(context) and second(context)
        case [first, second, third]:
            return lambda context: first(context) and second(context) and third(context)
        case [first, second, third, fourth]:
            return lambda context: first(context) and second(context) and third(context) and fourth(context)
    return lambda context: all(test(context) for test in tests)


def _is_filled(path: Sequence[str]) -> Predicate:
    def test(context: Context) -> bool:
        value: Any = context.get(path[0])
        for step in path[1:]:
            value = value.get(step) if isinstance(value, dict) else None
        return value not in _EMPTY

    return test


def _compared(key: str, name: str, bound: object) -> Predicate:
    if name not in COMPARISONS or not is_number(bound):
        raise ValueError(
            f"`{key}` compares with lt, lte, gt or gte and a number, not `{name}`: {bound!r:.60}"
        )
    compare: Callable[[Any, Any], bool] = COMPARISONS[name]
    first, *inner = key.split(".")

    def test(context: Context) -> bool:
        value: Any = context.get(first)
        for step in inner:  # Read in place: a call to a reader would cost as much as the rest.
            value = value.get(step) if isinstance(value, dict) else None
        return type(value) in _NUMBERS and compare(value, bound)

    return test


def _one_of(key: str, path: Sequence[str], values: Sequence[object]) -> Predicate:
    if any(isinstance(value, dict | list) for value in values):
        raise ValueError(f"`{key}` takes a value or a list of plain values")
    # Python holds that True == 1, and JSON does not, so the truth values are kept apart.
    truths = frozenset(value for value in values if isinstance(value, bool))
    others = frozenset(value for value in values if not isinstance(value, bool))
    first, *inner = path
    only_text = all(isinstance(value, str) for value in values)

    def is_wanted(value: object) -> bool:
        return not isinstance(value, dict | list) and value in (truths if type(value) is bool else others)

    def test(context: Context) -> bool:
        value: Any = context.get(first)
        for step in inner:
            value = value.get(step) if isinstance(value, dict) else None
        kind = type(value)
        if kind is str:
            return value in others
        if kind not in _COLLECTIONS:
            return value in truths if kind is bool else is_wanted(value)
        if only_text:
            for wanted in others:  # noqa: SIM110 (a generator here doubles the cost)
                if wanted in value:
                    return True
            return False
        return any(map(is_wanted, value))

    return test
