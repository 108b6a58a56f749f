"""The numbers in a description: what a formula comes to, or else what it depends on, in words."""

import re
from collections.abc import Callable, Mapping
from dataclasses import field, replace
from functools import reduce
from itertools import product
from typing import NamedTuple

from crawler.content.attribute_names import PROPERTIES
from crawler.content.effects import Binding
from crawler.phrases import authored, comma_list, currency_name, marked, numeral, say, say_count, say_money
from crawler.records import dataclass
from crawler.rules import RuleBook
from crawler.rules.formulas import PAIRS, Filter, Formula, Scope

_NAMES = marked(
    {
        "hp": "health",
        "armor": "armour",
        "actionsMax": "actions a round",
        "damageTaken": "damage taken",
        "shield": "shield",
        "heat": "heat",
        "morale": "morale",
        "actions": "actions",
        "power": "power",
        "level": "level",
        "durability": "durability",
    }
)
_ZONES = marked(
    {
        ("pack",): "{things} carried",
        ("worn",): "{things} worn",
        ("spent",): "{things} spent",
        ("ready",): "{things} ready",
    }
)
_SHARES = marked(
    {2.0: "twice {amount}", 0.5: "half {amount}", 0.25: "a quarter of {amount}", 0.333: "a third of {amount}"}
)
_SUMS = marked(
    {
        "+": "{one} plus {other}",
        "-": "{one} less {other}",
        "*": "{one} times {other}",
        "/": "{one} divided by {other}",
        "min": "{one} but at most {other}",
        "max": "{one} but at least {other}",
    }
)
_LISTS = marked(
    {
        "and": ("{some} and {last}", "{some}, and {last}"),
        "or": ("{some} or {last}", "{some}, or {last}"),
    }
)


class Plural(NamedTuple):
    one: str
    many: str


_PIECES = {
    "ability": Plural("ability", "abilities"),
    "gear": Plural("piece of gear", "pieces of gear"),
    "key": Plural("key", "keys"),
    "item": Plural("item", "items"),
}


@dataclass(frozen=True)
class Figure:
    """From `least` to `most`, unless it cannot be known yet. Then it has `words`."""

    least: float = 0.0
    most: float = 0.0
    words: str = ""
    causes: tuple[str, ...] = ()  # What a known one depends on that the player can change.

    def __str__(self) -> str:
        least, most = number(self.least), number(self.most)
        return self.words or (least if least == most else say("{least} to {most}", least=least, most=most))

    @property
    def exactly(self) -> float | None:
        return self.least if self.least == self.most and not self.words else None

    @property
    def is_loss(self) -> bool:
        return not self.words and self.least < 0 and self.most <= 0

    @property
    def how_many(self) -> float:
        """What picks the plural of a noun that it counts."""
        return self.most if self.exactly is not None or (self.most != 1 and not self.words) else 2

    def noted(self, words: str) -> str:
        causes = listed(list(dict.fromkeys(self.causes)))
        return say("{what} (depends on {causes})", what=words, causes=causes) if causes else words

    def through(self, change: Callable[[float], float]) -> "Figure":
        least, most = sorted((change(self.least), change(self.most)))
        return self if self.words else replace(self, least=least, most=most)

    def of(self, known: Plural, unknown: str, **blanks: object) -> str:
        """`known` has a `{count}`, and `unknown` an `{amount}`."""
        if self.words:
            return say(unknown, amount=self.words, **blanks)
        return self.noted(say_count(known.one, known.many, self.how_many, count=self, **blanks))

    def of_stat(self, name: str) -> str:
        if name == "essence" and not self.words:
            return self.noted(say_money(self.how_many, str(self)))
        known = Plural("{count} {stat}", "{count} {stat}")
        return self.of(known, marked("{stat} equal to {amount}"), stat=plain(name))

    def of_named(self, name: str) -> str:
        return self.of(
            Plural("{count} {name}", "{count} {name}"), marked("{name} equal to {amount}"), name=name
        )

    def of_things(self, things: str) -> str:
        """`things` are already in the plural that `how_many` picks."""
        known = Plural("{count} {things}", "{count} {things}")
        return self.of(known, marked("{things} equal to {amount}"), things=things)


@dataclass
class Figures:
    """What a description may know. This one has no unit; `world/descriptions.py` has one that does."""

    rules: RuleBook | None = None
    scope: Scope | None = None
    user: str = field(default_factory=lambda: say("the user"))
    turns_a_round: int = 2

    def damage(self, printed: Figure, tag: str, *, played: bool) -> Figure:
        """To a unit with no defences."""
        return printed

    def healing(self, printed: Figure, whom: str) -> Figure:
        """`whom` is `self`, `allies`, `fallen` or `foes`."""
        return printed

    def cost(self, binding: Binding, name: str, formula: Formula) -> Figure:
        return Reckoning(self.scope).figure(formula)

    def actions_taken(self, binding: Binding) -> float:
        """Unless its `cost` says."""
        return 1

    def refills_after_battle(self, binding: Binding) -> bool:
        return True


@dataclass
class Reckoning:
    """Works out formulas for the steps of one use or effect."""

    scope: Scope | None
    values: Mapping[str, Figure] = field(default_factory=dict)
    has_target: bool = False  # The step acts on another than its owner.

    def bounded(self, value: float | Formula) -> Figure:
        """Of a field that has bounds, and in which dice give their mean."""
        if not isinstance(value, Formula):
            return Figure(value, value)
        figure, (least, most) = self.figure(value), value.bounds
        if self.scope and not figure.words:
            return replace(figure, least=(now := value(self.scope)), most=now)
        return figure.through(lambda end: max(least, min(most, end)))

    def figure(self, formula: Formula) -> Figure:
        if formula.constant is not None:
            return Figure(formula.constant, formula.constant)
        if formula.dice:
            count, sides, bonus = formula.dice
            return Figure(count + bonus, count * sides + bonus)
        if isinstance(formula.written, str):
            name = formula.written[1:]
            return self.values.get(name) or self._owners(formula, level_of(name), "")
        params = formula.params
        match formula.preset:
            case "arithmetic":
                figures = map(self.figure, params.values)
                return reduce(lambda one, other: _joined(params.op, one, other), figures)
            case "by_player_count":
                size = str(self.scope.party_size()) if self.scope else "default"
                return replace(
                    self.figure(params.get(size, params["default"])), causes=(say("the party's size"),)
                )
            case "tracker_value":
                name = plain(params.tracker)
                if params.owner == "event":
                    return Figure(words=say("that unit's {stat}", stat=name))
                if params.owner == "subject" and self.has_target:
                    return Figure(words=say("the target's {stat}", stat=name))
                return self._owners(formula, say("the user's {stat}", stat=name), name)
        what = say(_ZONES.get(params.zones, marked("{things} held")), things=pieces(params.filter, 2))
        if formula.preset == "sum_cards":
            total = say("worth") if params.field == "appraisal" else plain(params.field)
            return self._owners(formula, say("the {stat} of all {things}", stat=total, things=what), what)
        if formula.preset == "count_per_n":
            return self._owners(
                formula, say("1 for every {count} {things}", count=number(params.n), things=what), what
            )
        return self._owners(formula, say("the number of {things}", things=what), what)

    def _owners(self, formula: Formula, words: str, cause: str) -> Figure:
        if self.scope is None:
            return Figure(words=words)
        value = formula(self.scope)
        return Figure(value, value, causes=(cause,) if cause else ())


def _joined(op: str, one: Figure, other: Figure) -> Figure:
    if not one.words and not other.words:
        ends = [PAIRS[op](a, b) for a, b in product((one.least, one.most), (other.least, other.most))]
        return Figure(min(ends), max(ends), causes=(*one.causes, *other.causes))
    if not one.words and op not in ("-", "/"):
        one, other = other, one
    if op in ("*", "/") and other.exactly:
        share = other.exactly if op == "*" else 1 / other.exactly
        if share == 1:
            return one
        if words := _SHARES.get(round(share, 3)):
            return Figure(words=say(words, amount=one))
        if 0 < share < 1:
            return Figure(words=say("{share} of {amount}", share=percent(share), amount=one))
        return Figure(words=say(_SUMS["*"], one=number(share), other=one))
    return Figure(words=say(_SUMS[op], one=one, other=other))


def number(value: float) -> str:
    return numeral(round(value, 1 if abs(value) >= 1 else 2) + 0.0, ".10g")


def percent(share: float) -> str:
    return say("{number}%", number=number(share * 100))


def level_of(upgrade: str) -> str:
    return say("the level of {name}", name=plain(upgrade))


def plain(name: str) -> str:
    """A name from a file as the player reads it: `shieldMax` is "max shield"."""
    if name == "essence":
        return currency_name()
    if name not in _NAMES and name.endswith("Max") and name != "Max":
        return say("max {stat}", stat=plain(name.removesuffix("Max")))
    return say(_NAMES[name]) if name in _NAMES else authored(_in_words(name))


def spaced(name: str) -> str:
    """What `plain` asks the campaign's catalogue for. Nothing, if the name is the game's own."""
    stem = name if name in _NAMES else re.sub(r"(?<=.)(Max|Cost)$", "", name)
    return "" if stem in (*_NAMES, *PROPERTIES, "essence") else _in_words(stem)


def _in_words(name: str) -> str:
    return re.sub(r"[_.]", " ", re.sub(r"(?<=[a-z])[A-Z]", lambda found: f" {found[0].lower()}", name))


def listed(parts: list[str], joint: str = "and") -> str:
    if len(parts) < 2:
        return parts[0] if parts else ""
    usual, set_off = _LISTS[joint]
    word = say(usual, some="", last="")
    is_long = any("," in part or word in part for part in parts[:-1])
    return say(set_off if is_long else usual, some=comma_list(parts[:-1]), last=parts[-1])


def pieces(which: Filter, count: float) -> str:
    if which.name:
        return authored(which.name)
    things = say_count(*_PIECES.get(which.kind, _PIECES["item"]), count)
    return say("{tag} {things}", tag=plain(which.tag), things=things) if which.tag else things
