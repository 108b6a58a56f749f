"""The numbers in a description: what a formula comes to, or else what it depends on, in words."""

import re
from collections.abc import Callable, Mapping
from dataclasses import field, replace
from functools import reduce
from itertools import product

from crawler.content.effects import Binding
from crawler.records import dataclass
from crawler.rules import RuleBook
from crawler.rules.formulas import PAIRS, Filter, Formula, Scope

_NAMES = {
    "hp": "health",
    "armor": "armour",
    "essence": "Essence",
    "actionsMax": "actions a round",
    "damageTaken": "damage taken",
}
_ZONES = {("pack",): "carried", ("worn",): "worn", ("spent",): "spent", ("ready",): "ready"}
_SHARES = {2.0: "twice", 0.5: "half", 0.25: "a quarter of", 0.333: "a third of"}


@dataclass(frozen=True)
class Figure:
    """From `least` to `most`, unless it cannot be known yet. Then it has `words`."""

    least: float = 0.0
    most: float = 0.0
    words: str = ""
    causes: tuple[str, ...] = ()  # What a known one depends on that the player can change.

    def __str__(self) -> str:
        least, most = number(self.least), number(self.most)
        return self.words or (least if least == most else f"{least} to {most}")

    @property
    def exactly(self) -> float | None:
        return self.least if self.least == self.most and not self.words else None

    @property
    def is_loss(self) -> bool:
        return not self.words and self.least < 0 and self.most <= 0

    @property
    def note(self) -> str:
        return f" (depends on {listed(list(dict.fromkeys(self.causes)))})" if self.causes else ""

    def through(self, change: Callable[[float], float]) -> "Figure":
        least, most = sorted((change(self.least), change(self.most)))
        return self if self.words else replace(self, least=least, most=most)

    def of(self, noun: str) -> str:
        return f"{noun} equal to {self.words}" if self.words else f"{self} {noun}{self.note}"

    def count_of(self, one: str, many: str) -> str:
        return self.of(one if self.exactly == 1 else many)


@dataclass
class Figures:
    """What a description may know. This one has no unit; `world/descriptions.py` has one that does."""

    rules: RuleBook | None = None
    scope: Scope | None = None
    user: str = "the user"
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
    subject: str = ""  # What the step acts on, if not its owner.

    def figure(self, formula: Formula) -> Figure:
        if formula.constant is not None:
            return Figure(formula.constant, formula.constant)
        if formula.dice:
            count, sides, bonus = formula.dice
            return Figure(count + bonus, count * sides + bonus)
        if isinstance(formula.written, str):
            name = formula.written[1:]
            return self.values.get(name) or self._owners(formula, f"the level of {plain(name)}", "")
        params = formula.params
        match formula.preset:
            case "arithmetic":
                figures = map(self.figure, params.values)
                return reduce(lambda one, other: _joined(params.op, one, other), figures)
            case "by_player_count":
                size = str(self.scope.party_size()) if self.scope else "default"
                return replace(self.figure(params.get(size, params["default"])), causes=("the party's size",))
            case "tracker_value":
                name, whose = plain(params.tracker), {"event": "that unit", "subject": self.subject}
                if other := whose.get(params.owner):
                    return Figure(words=f"{other}'s {name}")
                return self._owners(formula, f"the user's {name}", name)
        what = f"{pieces(params.filter, many=True)} {_ZONES.get(params.zones, 'held')}"
        if formula.preset == "sum_cards":
            total = "worth" if params.field == "appraisal" else plain(params.field)
            return self._owners(formula, f"the {total} of all {what}", what)
        each = number(params.n) if formula.preset == "count_per_n" else ""
        return self._owners(formula, f"1 for every {each} {what}" if each else f"the number of {what}", what)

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
        part = _SHARES.get(round(share, 3)) or (
            f"{percent(share)} of" if 0 < share < 1 else f"{number(share)} times"
        )
        return one if share == 1 else Figure(words=f"{part} {one}")
    joint = {"+": "plus", "-": "less", "*": "times", "/": "divided by", "min": "but at most"}
    return Figure(words=f"{one} {joint.get(op, 'but at least')} {other}")


def number(value: float) -> str:
    return f"{round(value, 1 if abs(value) >= 1 else 2) + 0.0:.10g}"


def percent(share: float) -> str:
    return f"{number(share * 100)}%"


def plain(name: str) -> str:
    """A name from a file as the player reads it: `shieldMax` is "max shield"."""
    if name in _NAMES:
        return _NAMES[name]
    if name.endswith("Max") and name != "Max":
        return f"max {plain(name.removesuffix('Max'))}"
    spaced = re.sub(r"(?<=[a-z])[A-Z]", lambda found: f" {found[0].lower()}", name)
    return re.sub(r"[_.]", " ", spaced)


def listed(parts: list[str], joint: str = "and") -> str:
    if len(parts) < 2:
        return "".join(parts)
    comma = "," * any("," in part or f" {joint} " in part for part in parts[:-1])
    return f"{', '.join(parts[:-1])}{comma} {joint} {parts[-1]}"


def pieces(which: Filter, *, many: bool) -> str:
    one, several = {"ability": ("ability", "abilities"), "gear": ("piece of gear", "pieces of gear")}.get(
        which.kind, ("key", "keys") if which.kind == "key" else ("item", "items")
    )
    return which.name or f"{plain(which.tag)} {several if many else one}".strip()
