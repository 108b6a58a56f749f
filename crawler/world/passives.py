"""An index of what gives modifiers and effects, so that finding a unit's own takes no long search.

It is made from the campaign and the rules, and remembers nothing of any unit, so it cannot go stale.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

from crawler.content.actors import ActorKind
from crawler.content.campaign import Campaign
from crawler.content.effects import Effect, Modifier, Passives, StatusKind
from crawler.content.ops import Modify
from crawler.rules import RuleBook
from crawler.world.state import Unit, tidy

Given = TypeVar("Given")
_Shelf = Literal["kinds", "items", "loot", "statuses"]


class Givers(Generic[Given]):
    """The kinds, abilities, items and statuses that give one sort of modifier or effect."""

    __slots__ = ("items", "kinds", "loot", "statuses")

    def __init__(self) -> None:
        self.kinds: dict[str, list[Given]] = {}
        self.items: dict[str, list[Given]] = {}  # While ready or worn.
        self.loot: dict[str, list[Given]] = {}  # From the pack.
        self.statuses: dict[str, list[Given]] = {}

    def add(self, shelf: _Shelf, name: str, given: Given) -> None:
        getattr(self, shelf).setdefault(name, []).append(given)

    def carried_by(self, unit: Unit) -> list[tuple[Given, Unit, str, float]]:
        """What a unit has now, each with that unit, its source's name and its `$value`."""
        found = []  # Plain loops are much quicker here than comprehensions.
        if unit.kind in self.kinds:
            for given in self.kinds[unit.kind]:
                found.append((given, unit, unit.name, 1.0))
        if items := self.items:
            for stack in unit.ready + unit.worn:
                if stack.item in items:
                    for given in items[stack.item]:
                        found.append((given, unit, stack.item, stack.amount))
        if loot := self.loot:
            for stack in unit.pack:
                if stack.item in loot:
                    for given in loot[stack.item]:
                        found.append((given, unit, stack.item, stack.amount))
        if unit.statuses:
            for name, status in unit.statuses.items():
                for given in self.statuses.get(name, ()):
                    found.append((given, unit, name, status.value))
        return found


@dataclass(slots=True)
class Reach:
    """The givers of a property's modifiers, by whose they must be to reach a unit."""

    own: Givers[Modifier] = field(default_factory=Givers)
    allies: Givers[Modifier] | None = None
    foes: Givers[Modifier] | None = None
    by_rule: bool = False  # Some rule of `Unit: Modifiers` gives one.

    def add(self, shelf: _Shelf, name: str, modifier: Modifier) -> None:
        if modifier.target == "foes":
            self.foes = self.foes or Givers()
            self.foes.add(shelf, name, modifier)
            return
        self.own.add(shelf, name, modifier)
        if modifier.target == "allies":
            self.allies = self.allies or Givers()
            self.allies.add(shelf, name, modifier)


class PassiveIndex:
    def __init__(self, campaign: Campaign, rules: RuleBook) -> None:
        modifiers: dict[str, Reach] = defaultdict(Reach)
        effects: dict[str, Givers[tuple[int, Effect]]] = defaultdict(Givers)
        self.any_modifier = Reach()
        self.buffs: set[str] = set()  # What can modify a unit without being one of its own statuses.
        for shelf, name, owner in _owners(campaign, rules):
            for modifier in owner.modifiers:
                modifiers[modifier.property].add(shelf, name, modifier)
                self.any_modifier.add(shelf, name, modifier)
                if shelf == "items" or (shelf == "statuses" and modifier.target != "self"):
                    self.buffs.add(name)
            for number, effect in enumerate(owner.effects):
                effects[effect.trigger.event].add(shelf, name, (number, effect))
        for rule in rules.rules_for("Unit: Modifiers"):
            for op in rule.then:
                if isinstance(op, Modify):
                    modifiers[op.property].by_rule = True
        self.modifiers = dict(modifiers)  # By property. Nothing can modify one that is missing.
        self.effects = dict(effects)  # By event, each with its place among its source's effects.
        self.kinds_with_effects = {name for givers in effects.values() for name in givers.kinds}


def layered(base: float, changes: Iterable[tuple[str, float]]) -> float:
    """Add, then multiply, then replace (the highest), and forbid wins, whatever order they came in."""
    added, factors, replacements = [base], [], []
    for operation, value in changes:
        if operation == "add":
            added.append(value)
        elif operation == "multiply":
            factors.append(value)
        elif operation == "replace":
            replacements.append(value)
        else:
            return 0.0
    value = max(replacements) if replacements else math.fsum(added)
    if factors and not replacements:
        value *= math.prod(sorted(factors))
    return tidy(value if 0 < value < 1e9 else min(1e9, max(0.0, value)))


def _owners(campaign: Campaign, rules: RuleBook) -> list[tuple[_Shelf, str, Passives | ActorKind]]:
    abilities = campaign.abilities.items()
    return [
        *(("kinds", name, kind) for name, kind in campaign.kinds.items()),
        *(("items", name, ability) for name, ability in abilities),
        *(("loot", name, ability) for name, ability in abilities if ability.kind == "loot"),
        *(("statuses", name, kind) for name, kind in rules.definitions("statuses", StatusKind).items()),
    ]
