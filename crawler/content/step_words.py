"""Steps in words. The story's own are not given away."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import field, replace
from itertools import groupby

from crawler.content import steps
from crawler.content.attribute_names import TRACKERS
from crawler.content.condition_words import Conditions, set_words, sole_chance
from crawler.content.effects import ItemSet
from crawler.content.figures import Figure, Figures, Plural, Reckoning, listed, percent, pieces, plain
from crawler.content.modifier_words import with_meaning
from crawler.phrases import authored, joined, marked, say, say_as
from crawler.records import dataclass
from crawler.rules import When
from crawler.rules.formulas import Formula

_SUBJECTS = marked(
    {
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
)
_MOVES = marked(
    {
        "ready": "readies {things}",
        "worn": "puts on {things}",
        "pack": "packs away {things}",
        "spent": "loses {things} until the battle ends",
        "gone": "gives up {things}",
    }
)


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
            does = listed([words for _, words in run])
            yield say("{who} {does}", who=whom, does=does) if whom else does

    def _whom(self, step: steps.Step) -> str:
        if isinstance(step, steps.Give | steps.Take | steps.Upgrade):
            return say("the party")
        if isinstance(step, steps.Wear):
            return say("this")
        if isinstance(step, steps.Summon) or (isinstance(step, steps.ChooseOne) and step.subject == "self"):
            return ""
        named = say(_SUBJECTS.get(step.subject, ""))
        return named or (self.target if step.subject == "target" else "") or self.owner

    def _is_own(self, step: steps.Step) -> bool:
        return step.subject == "self" or (step.subject == "target" and not self.target)

    def _with_condition(self, step: steps.Step) -> str:
        is_own = self._is_own(step)
        words = self._step(step, Reckoning(self.figures.scope, self.values, not is_own))
        if words and step.when and (chance := sole_chance(step.when)) is not None:
            return say("{chance} of the time {does}", chance=percent(chance), does=words)
        whom = "" if is_own else say("it" if self._side_of(step) == "foes" else "that unit")
        return words and self._only_if(words, step.when, whom)

    def _only_if(self, does: str, when: When | None, whom: str = "") -> str:
        condition = Conditions(self.figures.rules, whom, self.values).words(when) if when else ""
        return say("{does} if {condition}", does=does, condition=condition) if condition else does

    def _step(self, step: steps.Step, reckoning: Reckoning) -> str:
        figure = reckoning.figure
        match step:
            case steps.Damage():
                damage = self.figures.damage(figure(step.amount), step.tag, played=self.played).of(
                    Plural("{count} {tag} damage", "{count} {tag} damage"),
                    marked("{tag} damage equal to {amount}"),
                    tag=plain(step.tag),
                )
                return say(
                    "takes {damage} through armour and shields" if step.pierce else "takes {damage}",
                    damage=damage,
                )
            case steps.Heal():
                side = self._side_of(step)
                health = self.figures.healing(figure(step.amount), side).of(
                    Plural("{count} health", "{count} health"), marked("health equal to {amount}")
                )
                if step.revive and side == "fallen":
                    return say("gets up with {health}", health=health)
                return say(
                    "regains {health}, even if fallen" if step.revive else "regains {health}", health=health
                )
            case steps.Adjust():
                return _adjusted(step.attribute, figure(step.amount))
            case steps.Status():
                self.statuses.setdefault(step.name, figure(step.value))
                if step.turns:
                    return self._lasting(step.name, figure(step.turns))
                return say("gets {status}", status=step.name)
            case steps.Cleanse() if step.name:
                if not self._is_own(step):
                    self.statuses.setdefault(step.name, Figure(1, 1))
                return say("is no longer {status}", status=step.name)
            case steps.Cleanse():
                return say("is cured of every harmful status")
            case steps.Restock() if step.share == 1:
                return say("gets back every use of every ability")
            case steps.Restock():
                share = (
                    figure(step.share) if isinstance(step.share, Formula) else Figure(step.share, step.share)
                )
                part = share.words or percent(max(0.0, min(1.0, share.most)))
                return share.noted(say("gets back up to {share} of each ability's uses", share=part))
            case steps.Summon():
                return say(
                    "calls {units} into the battle",
                    units=figure(step.count).through(int).of_named(step.actor),
                )
            case steps.Wear():
                words = marked("loses {amount}, and with none left is useless until the battle ends")
                return say(words, amount=self._worn(step, figure(step.amount)))
            case steps.MoveItems():
                return self._moved(step, figure(step.count).through(int))
            case steps.Give() | steps.Take():
                words = marked("gains {things}" if isinstance(step, steps.Give) else "loses {things}")
                return say(words, things=figure(step.amount).of_named(step.item))
            case steps.Upgrade():
                return say("gains a level of {name}", name=plain(step.name))
            case steps.Roll():
                self.values[step.name] = figure(step.value)
            case steps.ChooseOne():
                inner = self if step.subject == "self" else replace(self, target=self.target and say("it"))
                options = [
                    self._only_if(listed(list(inner.clauses(each.then))) or authored(each.label), each.when)
                    for each in step.options
                ]
                words = marked(
                    "choose one: {options}" if step.subject == "self" else "chooses one: {options}"
                )
                return say(words, options=joined(say_as("between options", "; or "), options))
        return ""

    def _worn(self, step: steps.Wear, amount: Figure) -> str:
        if step.attribute not in self.attributes:
            return amount.of_stat(step.attribute)
        return amount.of(
            Plural("{count} of its {whole} {stat}", "{count} of its {whole} {stat}"),
            marked("of its {whole} {stat}, as much as {amount}"),
            whole=self.attributes[step.attribute],
            stat=plain(step.attribute),
        )

    def _side_of(self, step: steps.Step) -> str:
        if self._is_own(step):
            return "self"
        is_ally = step.subject in ("allies", "party", "weakest_ally", "chosen_ally")
        return self.side if step.subject == "target" else "allies" if is_ally else "foes"

    def _lasting(self, status: str, turns: Figure) -> str:
        if turns.exactly == 1:
            return say("gets {status} for this turn", status=status)
        rounds = turns.through(lambda count: math.ceil(max(1, int(count)) / self.figures.turns_a_round))
        time = rounds.of(Plural("{count} round", "{count} rounds"), marked("turns equal to {amount}"))
        return say("gets {status} for {time}", status=status, time=time)

    def _moved(self, step: steps.MoveItems, count: Figure) -> str:
        rules = self.figures.rules
        if step.set:
            wanted = rules.definitions("sets", ItemSet).get(step.set) if rules else None
            what = set_words(rules, step.set)
            count = (
                Figure(wanted.count.least, wanted.count.most) if wanted else Figure(words=say("their number"))
            )
        else:
            what = pieces(step.filter, count.how_many)
            what = count.of_things(say("spent {things}", things=what) if step.zones == ("spent",) else what)
        self.values["moved"] = count
        if step.chooser == "actor" and step.to != "self":
            what = say("{things} of the user's choice", things=what)
        is_recovered = step.zones == ("spent",) and step.into not in ("spent", "gone")
        return say("gets back {things}" if is_recovered else _MOVES[step.into], things=what)


def _adjusted(name: str, amount: Figure) -> str:
    size = amount.through(abs) if amount.is_loss else amount
    what = size.of_stat(name)
    if name == "actions":
        what = size.of(Plural("{count} action", "{count} actions"), marked("actions equal to {amount}"))
    if name == "morale" and amount.is_loss:
        return say("loses {amount} (with too little, it runs away)", amount=what)
    if name in (*TRACKERS, "essence"):
        return say("loses {amount}" if amount.is_loss else "gains {amount}", amount=what)
    words = marked(
        "loses {amount} until the battle ends" if amount.is_loss else "gains {amount} until the battle ends"
    )
    return say(words, amount=with_meaning(what, name))
