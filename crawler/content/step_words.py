"""Steps in words. The story's own are not given away."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import field, replace
from itertools import groupby

from crawler.content import steps
from crawler.content.attribute_names import TRACKERS
from crawler.content.condition_words import Conditions, set_words, sole_chance
from crawler.content.effects import ItemSet
from crawler.content.figures import Figure, Figures, Reckoning, listed, percent, pieces, plain
from crawler.content.modifier_words import meaning_of
from crawler.records import dataclass
from crawler.rules import When

_SUBJECTS = {
    "allies": "every ally",
    "foes": "every foe",
    "everyone": "everyone",
    "random_foe": "a random foe",
    "weakest_ally": "the weakest ally",
    "chosen_ally": "a chosen ally",
    "chosen_foe": "a chosen foe",
    "event": "that unit",
    "instigator": "whoever did it",
    "party": "the whole party",
}
_MOVES = {
    "ready": "readies {}",
    "worn": "puts on {}",
    "pack": "packs away {}",
    "spent": "loses {} until the battle ends",
    "gone": "gives up {}",
}


@dataclass
class StepWords:
    """For the steps of one use or effect."""

    figures: Figures
    owner: str  # Nothing leaves the owner's sentences with no subject.
    target: str  # Nothing if that is the owner.
    side: str  # Of the target: `self`, `allies`, `fallen` or `foes`.
    played: bool
    values: dict[str, Figure]
    attributes: dict[str, Figure]  # Of the item itself.
    statuses: dict[str, Figure] = field(default_factory=dict)  # Those named so far, with their values.

    def clauses(self, todo: Iterable[steps.Step]) -> Iterator[str]:
        """One for each run of steps with the same subject."""
        told = [(self._whom(step), words) for step in todo if (words := self._with_condition(step))]
        for whom, run in groupby(told, key=lambda each: each[0]):
            yield f"{whom} {listed([words for _, words in run])}".strip()

    def _whom(self, step: steps.Step) -> str:
        if isinstance(step, steps.Give | steps.Take | steps.Upgrade):
            return "the party"
        if isinstance(step, steps.Wear):
            return "this"
        if isinstance(step, steps.Summon) or (isinstance(step, steps.ChooseOne) and step.subject == "self"):
            return ""
        return _SUBJECTS.get(step.subject) or (self.target if step.subject == "target" else "") or self.owner

    def _is_own(self, step: steps.Step) -> bool:
        return step.subject == "self" or (step.subject == "target" and not self.target)

    def _with_condition(self, step: steps.Step) -> str:
        is_own = self._is_own(step)
        words = self._step(step, Reckoning(self.figures.scope, self.values, "" if is_own else "the target"))
        if words and step.when and (chance := sole_chance(step.when)) is not None:
            return f"{percent(chance)} of the time {words}"
        whom = "" if is_own else "it" if self._side_of(step) == "foes" else "that unit"
        return words and words + self._condition(step.when, whom)

    def _condition(self, when: When | None, whom: str = "") -> str:
        words = Conditions(self.figures.rules, whom, self.values).words(when) if when else ""
        return words and f" if {words}"

    def _step(self, step: steps.Step, reckoning: Reckoning) -> str:
        figure = reckoning.figure
        match step:
            case steps.Damage():
                damage = self.figures.damage(figure(step.amount), step.tag, played=self.played)
                return (
                    f"takes {damage.of(f'{plain(step.tag)} damage')}"
                    + " through armour and shields" * step.pierce
                )
            case steps.Heal():
                side = self._side_of(step)
                health = self.figures.healing(figure(step.amount), side).of("health")
                if step.revive and side == "fallen":
                    return f"gets up with {health}"
                return f"regains {health}" + ", even if fallen" * step.revive
            case steps.Adjust():
                return _adjusted(step.attribute, figure(step.amount))
            case steps.Status():
                self.statuses.setdefault(step.name, figure(step.value))
                return f"gets {step.name}" + (f" {self._lasting(figure(step.turns))}" if step.turns else "")
            case steps.Cleanse() if step.name:
                if not self._is_own(step):
                    self.statuses.setdefault(step.name, Figure(1, 1))
                return f"is no longer {step.name}"
            case steps.Cleanse():
                return "is cured of every harmful status"
            case steps.Restock() if step.share == 1:
                return "gets back every use of every ability"
            case steps.Restock():
                return f"gets back up to {percent(step.share)} of each ability's uses"
            case steps.Summon():
                return f"calls {figure(step.count).through(int).of(step.actor)} into the battle"
            case steps.Wear():
                whole = (
                    f"of its {self.attributes[step.attribute]} " if step.attribute in self.attributes else ""
                )
                worn = figure(step.amount).of(whole + plain(step.attribute))
                return f"loses {worn}, and with none left is useless until the battle ends"
            case steps.MoveItems():
                return self._moved(step, figure(step.count).through(int))
            case steps.Give() | steps.Take():
                verb = "gains" if isinstance(step, steps.Give) else "loses"
                return f"{verb} {figure(step.amount).of(step.item)}"
            case steps.Upgrade():
                return f"gains a level of {plain(step.name)}"
            case steps.Roll():
                self.values[step.name] = figure(step.value)
            case steps.ChooseOne():
                inner = self if step.subject == "self" else replace(self, target=self.target and "it")
                options = [
                    (listed(list(inner.clauses(each.then))) or each.label) + self._condition(each.when)
                    for each in step.options
                ]
                return f"{'choose' if step.subject == 'self' else 'chooses'} one: {'; or '.join(options)}"
        return ""

    def _side_of(self, step: steps.Step) -> str:
        if self._is_own(step):
            return "self"
        is_ally = step.subject in ("allies", "party", "weakest_ally", "chosen_ally")
        return self.side if step.subject == "target" else "allies" if is_ally else "foes"

    def _lasting(self, turns: Figure) -> str:
        if turns.exactly == 1:
            return "for this turn"
        if turns.words:
            return f"for {turns.of('turns')}"
        rounds = turns.through(lambda count: math.ceil(max(1, int(count)) / self.figures.turns_a_round))
        return f"for {rounds.count_of('round', 'rounds')}"

    def _moved(self, step: steps.MoveItems, count: Figure) -> str:
        rules = self.figures.rules
        if step.set:
            wanted = rules.definitions("sets", ItemSet).get(step.set) if rules else None
            what = set_words(rules, step.set)
            count = Figure(wanted.count.least, wanted.count.most) if wanted else Figure(words="their number")
        else:
            spent = "spent " * (step.zones == ("spent",))
            what = count.count_of(*(spent + pieces(step.filter, many=many) for many in (False, True)))
        self.values["moved"] = count
        what += " of the user's choice" * (step.chooser == "actor" and step.to != "self")
        is_recovered = step.zones == ("spent",) and step.into not in ("spent", "gone")
        return f"gets back {what}" if is_recovered else _MOVES[step.into].format(what)


def _adjusted(name: str, amount: Figure) -> str:
    verb, size = ("loses", amount.through(abs)) if amount.is_loss else ("gains", amount)
    if name == "actions":
        return f"{verb} {size.count_of('action', 'actions')}"
    if name == "morale" and amount.is_loss:
        return f"loses {size.of('morale')} (with too little, it runs away)"
    lasts = "" if name in (*TRACKERS, "essence") else f"{meaning_of(name)} until the battle ends"
    return f"{verb} {size.of(plain(name))}{lasts}"
