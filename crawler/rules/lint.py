"""Warnings about rules that load, but are unlikely to do what their author meant."""

import re
from collections.abc import Collection, Iterator

from crawler.rules.decision import Rule
from crawler.rules.origins import Origin
from crawler.rules.predicates import When
from crawler.rules.problems import Problem, suggest, warning_at
from crawler.rules.vocabulary import Vocabulary

_ID = re.compile(r"[A-Z][\w ]*: [^\sa-z].*")


def lint_rule(rule: Rule, vocabulary: Vocabulary, named: Collection[str]) -> Iterator[Problem]:
    label = f"rule `{rule.id}`"

    def warn(code: str, message: str, *keys: str | int) -> Problem:
        return warning_at(rule.origin.at(*keys), code, f"{label}: {message}")

    if not _ID.fullmatch(rule.id):
        if rule.origin.place.square is None:  # The id of a rule that stands on a square is made for it.
            yield warn("bad-id", "an id reads `Group: Title Case Name`", "id")
    elif rule.group != rule.id.partition(":")[0]:
        yield warn("bad-id", f"its id should begin with its group, `{rule.group}:`", "id")
    spec = vocabulary.decisions.get(rule.decision)
    if spec is None:
        hint, key = (
            suggest(rule.decision, vocabulary.decisions),
            "decision" if "decision" in rule.sources else "id",
        )
        yield warn("unknown-decision", f"the game never asks `{rule.decision}`{hint}", key)
    elif rule.decision == vocabulary.script_decision and rule.trigger is None:
        yield warn("unknown-trigger", "a script with no `trigger` never runs")
    for number, op in enumerate(rule.then):
        if spec and op.op not in spec.ops:
            yield warn("unused-op", f"`{rule.decision}` does not read `{op.op}`", "then", number, "op")
    if rule.when:
        keys = (*spec.context, *vocabulary.always) if spec else None
        yield from lint_when(rule.when, vocabulary, keys, named, label, rule.origin.at("when"))


def lint_when(
    when: When,
    vocabulary: Vocabulary,
    keys: Collection[str] | None,
    named: Collection[str],
    label: str,
    origin: Origin,
) -> Iterator[Problem]:
    """`keys` are the context keys on offer here; None allows those of any decision."""
    mentions = when.mentions()
    for name in mentions.named:
        if name not in named:
            message = f"{label}: no named condition `{name}`, so it is false{suggest(name, named)}"
            yield warning_at(origin.at(*mentions.places["named", name]), "unknown-condition", message)
    for key in mentions.keys:
        if message := unknown_key(key, vocabulary, keys):
            first, *rest = key.split(".")
            slip = first if unknown_key(first, vocabulary, keys) else rest[0]
            # A dotted key may be written as nested objects, and the slip may be in an outer one.
            way = mentions.places["key", key]
            depth = next((n for n, part in enumerate(way, 1) if slip in str(part).split(".")), len(way))
            yield warning_at(origin.at(*way[:depth]), "unknown-context-key", f"{label}: {message}")


def unknown_key(key: str, vocabulary: Vocabulary, keys: Collection[str] | None) -> str:
    offered = vocabulary.context.keys() if keys is None else keys
    first, *rest = key.split(".")
    if first not in offered:
        return f"the context has no `{first}`{suggest(first, offered)}"
    inner = vocabulary.context[first]
    if rest and inner is not None and rest[0] not in inner:
        return f"`{first}` has no `{rest[0]}`{suggest(rest[0], inner)}"
    return ""
