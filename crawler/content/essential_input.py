"""The input without which a game cannot be played, and what is done when rules take it away."""

from collections.abc import Iterator

from crawler.content.ops import RouteTo
from crawler.rules import Layer, Problem, Rule, RuleBook
from crawler.rules.problems import warning_at

ROUTING = "Input: Routing"
_ACTION = "current-mode-action"
_NEEDED = {
    _ACTION: ("Action A", "nothing could be used or chosen"),
    "back": ("Action B", "the player cannot go back from a panel"),
    "pause": ("Pause", "the player cannot open the menu"),
}
_FALLBACK = {
    "id": "Input: Action A Fallback",
    "decision": ROUTING,
    "priority": -1e9,
    "when": {"geAlias": "Action A", "edge": "pressed"},
    "then": [{"op": "route", "decision": _ACTION}],
}


def with_essential_input(book: RuleBook) -> RuleBook:
    """The same rules, with a warning for each need that they do not meet, and a fallback for the worst."""
    lacking = [route for route in _NEEDED if not _is_routed(book, route)]
    if not lacking:
        return book
    usual = book.rules.get("Input: Action A")
    falls_back = _ACTION in lacking and usual is not None and not usual.enabled
    layers = [Layer("built-in fallback", {"conditions": [_FALLBACK]})] if falls_back else []
    mended = RuleBook(layers, book.vocabulary, strict=False, below=book)
    mended.problems += _warnings(book, lacking)
    return mended


def _route_of(rule: Rule) -> str:
    return next((op.decision for op in rule.then if isinstance(op, RouteTo)), "nothing")


def _is_routed(book: RuleBook, route: str) -> bool:
    """Whether some rule gives it that is not always outranked."""
    rules = book.rules_for(ROUTING)
    return any(_route_of(rule) == route and not _outranked_by(book, rule) for rule in rules)


def _outranked_by(book: RuleBook, rule: Rule) -> Rule | None:
    """An earlier rule that reads nothing but the button, and takes every button that this one would."""
    tests = rule.when.mentions().tests if rule.when else []
    aliases = [alias for test in tests if test.key == "geAlias" for alias in test.values]
    for earlier in book.rules_for(ROUTING):
        if earlier is rule or not aliases:
            return None
        read = earlier.when.mentions() if earlier.when else None
        plain = read is None or not (read.types or read.named or set(read.keys) - {"geAlias", "edge"})
        if plain and all(earlier.test({"geAlias": alias, "edge": "pressed"}) for alias in aliases):
            return earlier
    return None


def _warnings(book: RuleBook, lacking: list[str]) -> Iterator[Problem]:
    for route in lacking:
        alias, harm = _NEEDED[route]
        if usual := book.rules.get(f"Input: {alias}"):
            culprit = (_outranked_by(book, usual) if usual.enabled else None) or usual
            remedy = f"; `{alias}` keeps its built-in use" if route == _ACTION and not usual.enabled else ""
            message = f"rule `{culprit.id}`: no button is routed to `{route}`, so {harm}{remedy}"
            yield warning_at(culprit.origin, "lost-input", message)
