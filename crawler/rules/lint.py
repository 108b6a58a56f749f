"""Warnings about rules that load, but are unlikely to do what their author meant."""

import re
from collections.abc import Collection, Iterator

from crawler.rules.decision import Rule
from crawler.rules.predicates import When
from crawler.rules.problems import Problem, suggest, warning
from crawler.rules.vocabulary import Vocabulary

_ID = re.compile(r"[A-Z][\w ]*: [^\sa-z].*")


def lint_rule(rule: Rule, vocabulary: Vocabulary, named: Collection[str]) -> Iterator[Problem]:
    place = f"rule `{rule.id}`"
    if not _ID.fullmatch(rule.id):
        yield warning("bad-id", f"{place}: an id reads `Group: Title Case Name`", rule.source)
    elif rule.group != rule.id.partition(":")[0]:
        yield warning("bad-id", f"{place}: its id should begin with its group, `{rule.group}:`", rule.source)
    spec = vocabulary.decisions.get(rule.decision)
    if spec is None:
        hint = suggest(rule.decision, vocabulary.decisions)
        yield warning(
            "unknown-decision", f"{place}: the game never asks `{rule.decision}`{hint}", rule.source
        )
    elif rule.decision == vocabulary.script_decision and rule.trigger is None:
        yield warning("unknown-trigger", f"{place}: a script with no `trigger` never runs", rule.source)
    for op in rule.then:
        if spec and op.op not in spec.ops:
            yield warning("unused-op", f"{place}: `{rule.decision}` does not read `{op.op}`", rule.source)
    if rule.when:
        keys = (*spec.context, *vocabulary.always) if spec else None
        yield from lint_when(rule.when, vocabulary, keys, named, place, rule.source)


def lint_when(
    when: When,
    vocabulary: Vocabulary,
    keys: Collection[str] | None,
    named: Collection[str],
    place: str,
    source: str,
) -> Iterator[Problem]:
    """`keys` are the context keys on offer here; None allows those of any decision."""
    mentions = when.mentions()
    for name in mentions.named:
        if name not in named:
            message = f"{place}: no named condition `{name}`, so it is false{suggest(name, named)}"
            yield warning("unknown-condition", message, source)
    for key in mentions.keys:
        if message := unknown_key(key, vocabulary, keys):
            yield warning("unknown-context-key", f"{place}: {message}", source)


def unknown_key(key: str, vocabulary: Vocabulary, keys: Collection[str] | None) -> str:
    offered = vocabulary.context.keys() if keys is None else keys
    first, *rest = key.split(".")
    if first not in offered:
        return f"the context has no `{first}`{suggest(first, offered)}"
    inner = vocabulary.context[first]
    if rest and inner is not None and rest[0] not in inner:
        return f"`{first}` has no `{rest[0]}`{suggest(rest[0], inner)}"
    return ""
