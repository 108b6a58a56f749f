"""What an ability, item or status does, with its numbers worked out for one unit as it is now."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from crawler.content.abilities import Ability
from crawler.content.describing import describe
from crawler.content.effects import Binding, Passives, StatusKind
from crawler.content.figures import Figure, Figures, number
from crawler.phrases import authored, say
from crawler.rules.formulas import Formula
from crawler.world import wearing
from crawler.world.attributes import UnitScope, attribute, full_units, modified
from crawler.world.damage import blow_of, whole_damage
from crawler.world.state import Stack, Unit
from crawler.world.supplies import refills_after_battle
from crawler.world.world import World


def describe_for(world: World, unit: Unit, subject: Binding | Passives) -> str:
    """What the unit does not yet hold is described as if it did. It changes nothing and rolls nothing."""
    with world.rolling(False), _holding(world, unit, subject) as amount:
        return describe(subject, _UnitFigures(world, unit), amount)


def describe_status(world: World, unit: Unit, name: str) -> str:
    """One that the unit has. The author's own `text` comes before words that are made for it."""
    kind = world.rules.definitions("statuses", StatusKind).get(name, StatusKind())
    with world.rolling(False):
        return authored(kind.text) or describe(kind, _UnitFigures(world, unit), unit.statuses[name].value)


def rounds_in(world: World, turns: int) -> int:
    """A status counts each side's turn. A round that it lasts into counts whole."""
    return math.ceil(turns / _turns_a_round(world))


def _turns_a_round(world: World) -> int:
    return len(world.decide("Battle: Team Phase Order", mode="Battle Mode").names("phaseOrder")) or 1


class _UnitFigures(Figures):
    def __init__(self, world: World, unit: Unit) -> None:
        self._world, self._unit, self._scope = world, unit, UnitScope(world, unit, unit, rolls=False)
        super().__init__(world.rules, self._scope, authored(unit.name), _turns_a_round(world))

    def damage(self, printed: Figure, tag: str, *, played: bool) -> Figure:
        world, unit = self._world, self._unit
        if printed.words:
            power = attribute(world, unit, "power") * played
            words = say("{one} plus {other}", one=printed, other=number(power))
            return replace(printed, words=words) if power else printed
        blow = printed.through(lambda amount: blow_of(world, unit, amount, tag)) if played else printed
        return blow.through(lambda amount: whole_damage(world, unit, amount) if amount > 0 else 0.0)

    def healing(self, printed: Figure, whom: str) -> Figure:
        world, unit = self._world, self._unit
        if printed.words or whom == "foes":
            return printed
        healed = [unit] if whom == "self" else world.side_of(unit, allies=True)
        ends = [
            modified(world, each, "healing", end) for each in healed for end in (printed.least, printed.most)
        ]
        return replace(printed, least=min(ends), most=max(ends))

    def cost(self, binding: Binding, name: str, formula: Formula) -> Figure:
        cost = modified(self._world, self._unit, f"{name}Cost", formula(self._scope), binding.tags)
        return Figure(cost, cost)

    def actions_taken(self, binding: Binding) -> float:
        kind = binding.kind if isinstance(binding, Ability) else "action"
        facts = {"name": getattr(binding, "name", ""), "kind": kind, "tags": binding.tags}
        rule = self._world.decide("Battle: Action Binding", self._unit, ability=facts, team=self._unit.team)
        return rule.number("actionCost")

    def refills_after_battle(self, binding: Binding) -> bool:
        return not isinstance(binding, Ability) or refills_after_battle(self._world, self._unit, binding)


@contextmanager
def _holding(world: World, unit: Unit, subject: Binding | Passives) -> Iterator[float]:
    """Gives the amount held."""
    own, amount = (unit.ready, unit.worn, unit.pack), 1.0
    if isinstance(subject, Ability):
        name, kind = subject.name, subject.kind
        held = unit.ready if kind == "ability" else unit.worn if kind == "gear" else unit.pack
        amount = next((stack.amount for stack in held if stack.item == name), 0.0)
        if not amount:
            old = wearing.displaced_by(world, unit, name) if kind == "gear" else []
            supposed = [
                *(each for each in held if each not in old),
                Stack(name, amount := full_units(world, unit, subject)),
            ]
            unit.ready, unit.worn, unit.pack = (supposed if each is held else each for each in own)
    try:
        yield amount
    finally:
        unit.ready, unit.worn, unit.pack = own
