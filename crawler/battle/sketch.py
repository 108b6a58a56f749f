"""A battle as a few numbers for each unit, on which the planner tries orders out."""

from collections.abc import Sequence
from dataclasses import dataclass

from crawler.battle.outlook import Act, Names, Outlook, Values
from crawler.content import steps
from crawler.world.state import StatusOn

_TURNS_A_ROUND = 2


@dataclass(slots=True)
class Statuses:
    """Sketches share these, so they are replaced and never changed."""

    on: dict[str, StatusOn]
    names: Names
    lasting: Names  # Those that outlast this round.
    values: Values

    @classmethod
    def of(cls, on: dict[str, StatusOn]) -> "Statuses":
        lasting, values = [], []
        for name, each in on.items():
            values.append((name, each.value))
            if each.turns is None or each.turns > _TURNS_A_ROUND:
                lasting.append(name)
        return cls(on, frozenset(on), frozenset(lasting), frozenset(values))


@dataclass(slots=True)
class Sketch:
    """Each list has an entry for each of `Outlook.units`."""

    outlook: Outlook
    hp: list[float]
    shield: list[float]
    heat: list[float]
    actions: list[float]
    power: list[float]  # Gained since the sketch was made.
    statuses: list[Statuses]
    names: list[Names]
    summons: int = 0  # The party's, less the opposition's.

    @classmethod
    def of(cls, outlook: Outlook) -> "Sketch":
        def tracked(name: str) -> list[float]:
            return [unit.trackers.get(name, 0.0) * unit.standing for unit in outlook.units]

        members = {unit.id for unit in outlook.world.state.party.units}
        actions = [
            left if unit.id in members and outlook.offers[number] else 0.0
            for number, (unit, left) in enumerate(zip(outlook.units, tracked("actions"), strict=True))
        ]
        statuses = [Statuses.of(unit.statuses) for unit in outlook.units]
        trackers = (tracked("hp"), tracked("shield"), tracked("heat"), actions, [0.0] * len(actions))
        return cls(outlook, *trackers, statuses, [each.names for each in statuses])

    def copy(self) -> "Sketch":
        hp, shield, heat, actions = self.hp.copy(), self.shield.copy(), self.heat.copy(), self.actions.copy()
        power, statuses, names = self.power.copy(), self.statuses.copy(), self.names.copy()
        return Sketch(self.outlook, hp, shield, heat, actions, power, statuses, names, self.summons)

    def standing(self, side: Sequence[int]) -> list[int]:
        return [number for number in side if self.hp[number] > 0]

    def protectors(self, side: Sequence[int]) -> list[int]:
        protecting, born, found = self.outlook.protecting, self.outlook.born_protectors, []
        for number in side:  # A plain loop is much quicker here than a comprehension.
            if (protecting in self.names[number] or number in born) and self.hp[number] > 0:
                found.append(number)
        return found

    def play(self, act: Act, targets: Sequence[int]) -> None:
        for step in act.steps:
            for subject in targets if step.subject == "target" else self._subjects(act.owner, step):
                if (amount := self.outlook.amount(act, step, subject, self.names)) is not None:
                    self._apply(act, step, subject, amount)

    def hurt(self, subject: int, amount: float, *, pierce: bool = False) -> None:
        absorbed = 0.0 if pierce else min(amount, self.shield[subject])
        self.shield[subject] -= absorbed
        self.hp[subject] = max(0.0, self.hp[subject] - amount + absorbed)

    def _subjects(self, owner: int, step: steps.Step) -> list[int]:
        ours, foes = self.outlook.ours, self.outlook.foes
        allies, others = (ours, foes) if owner in ours else (foes, ours)
        match step.subject:
            case "self":
                return [owner]
            case "allies" | "party":
                return self.standing(allies)
            case "foes":
                return self.standing(others)
            case "everyone":
                return self.standing((*allies, *others))
            case "weakest_ally" | "chosen_ally":
                return sorted(self.standing(allies), key=self.hp.__getitem__)[:1]
            case "random_foe" | "chosen_foe":
                return sorted(self.standing(others), key=self.hp.__getitem__)[-1:]
        return []

    def _apply(self, act: Act, step: steps.Step, subject: int, amount: float) -> None:
        outlook = self.outlook
        if self.hp[subject] <= 0 and not (isinstance(step, steps.Heal) and step.revive):
            return
        if isinstance(step, steps.Damage):
            self.hurt(subject, amount + self.power[act.owner], pierce=step.pierce)
        elif isinstance(step, steps.Status):
            given, on = outlook.figures_of(act, step, subject), self.statuses[subject].on
            given.value += on[step.name].value if step.name in on else 0.0
            self._set_statuses(subject, {**on, step.name: given})
        elif isinstance(step, steps.Cleanse):
            gone, on = {step.name} if step.name else outlook.harmful, self.statuses[subject].on
            if not gone.isdisjoint(on):
                self._set_statuses(subject, {name: each for name, each in on.items() if name not in gone})
        elif isinstance(step, steps.Heal):
            self.hp[subject] = min(outlook.most_hp[subject], self.hp[subject] + amount)
        elif isinstance(step, steps.Adjust) and step.attribute in ("shield", "heat", "actions", "power"):
            figures = getattr(self, step.attribute)
            figures[subject] = max(0.0, figures[subject] + amount)
        elif isinstance(step, steps.Summon):
            self.summons += 1 if act.owner in outlook.ours else -1

    def _set_statuses(self, subject: int, on: dict[str, StatusOn]) -> None:
        self.statuses[subject] = Statuses.of(on)
        self.names[subject] = self.statuses[subject].names
