"""Says why a `when` holds or does not. The engine's own tests give the answers, and this only words them."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from crawler.rules import Context, RuleBook, When
from crawler.rules.contexts import WithValues
from crawler.rules.predicates import Test, fold_when

Verdict = tuple[bool, list[str]]  # And the facts that settle it.
Judge = Callable[[Context], Verdict]


def why(book: RuleBook, when: When | None, context: Context) -> str:
    return "; ".join(dict.fromkeys(fold_when(when.root, _Reasons(book))(context)[1])) if when else ""


def tests_in(book: RuleBook, when: When | None) -> Iterator[Test]:
    """With those of the named conditions that it uses."""
    if when:
        yield from when.mentions().tests
        for name in when.mentions().named:
            yield from tests_in(book, book.named_condition(name))


def read(context: Context, key: str) -> Any:
    first, *inner = key.split(".")
    value = context.get(first)
    for step in inner:
        value = value.get(step) if isinstance(value, dict) else None
    return value


def in_words(value: Any) -> str:
    if isinstance(value, list | tuple | set | frozenset):
        return ", ".join(map(in_words, value)) or "empty"
    if isinstance(value, float):
        return f"{value:g}"
    if value is None or isinstance(value, str):
        return value or "empty"
    return json.dumps(value, ensure_ascii=False, default=str)


class _Reasons:
    def __init__(self, book: RuleBook) -> None:
        self._book = book

    def all(self, parts: Sequence[Judge]) -> Judge:
        return self._joined(parts, all)

    def any(self, parts: Sequence[Judge]) -> Judge:
        return self._joined(parts, any)

    def odd(self, parts: Sequence[Judge]) -> Judge:
        def judge(context: Context) -> Verdict:
            verdicts = [part(context) for part in parts]
            return sum(holds for holds, _ in verdicts) % 2 == 1, [f for _, facts in verdicts for f in facts]

        return judge

    def negation(self, part: Judge) -> Judge:
        def judge(context: Context) -> Verdict:
            holds, facts = part(context)
            return not holds, facts

        return judge

    def named(self, name: str, values: Mapping[str, Any]) -> Judge:
        def judge(context: Context) -> Verdict:
            if (when := self._book.named_condition(name)) is None:
                return False, [f"there is no named condition `{name}`"]
            holds, facts = fold_when(when.root, self)(WithValues(context, values) if values else context)
            return holds, [f"`{name}` {_HOLDS[holds]} ({'; '.join(facts)})"]

        return judge

    def test(self, test: Test) -> Judge:
        def judge(context: Context) -> Verdict:
            holds = test.holds(context)
            return holds, [_fact(test, context, holds)]

        return judge

    def _joined(self, parts: Sequence[Judge], join: Callable[[list[bool]], bool]) -> Judge:
        def judge(context: Context) -> Verdict:
            verdicts = [part(context) for part in parts]
            whole = join([holds for holds, _ in verdicts])
            return whole, [fact for holds, facts in verdicts if holds == whole for fact in facts]

        return judge


_HOLDS = {True: "holds", False: "does not hold"}


def _fact(test: Test, context: Context, holds: bool) -> str:
    if test.type:
        params = "".join(f" {name}={in_words(value)}" for name, value in test.params.items())
        return f"{test.type}{params} {_HOLDS[holds]}"
    found = read(context, test.key)
    if isinstance(found, list | tuple | set | frozenset) and test.values:
        names = in_words([each for each in test.values if (each in found) == holds])
        if test.key == "flags":
            return f"the flag {names} is {'on' if holds else 'off'}"
        return f"{test.key} {'has' if holds else 'lacks'} {names}"
    is_plain = not test.values or found in test.values or isinstance(found, bool)
    return f"{test.key} is {in_words(found)}" + (
        "" if is_plain else f" (it asks about {in_words(test.values)})"
    )
