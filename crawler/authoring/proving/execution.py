"""Runs triggers and their steps in the world's own order, on every state at once, to make an event."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from crawler.authoring.proving import goods
from crawler.authoring.proving.diagrams import Bdd, CannotTell
from crawler.authoring.proving.events import Event, Gift, Question
from crawler.authoring.proving.fixture_effects import FixtureEffects, Signal, Who
from crawler.authoring.proving.situation import UNKNOWN, Subject
from crawler.authoring.proving.sources import Figure, Listener, spawn_id
from crawler.authoring.proving.variables import HERE, NOT_YET
from crawler.authoring.proving.waits import Waits
from crawler.content import steps
from crawler.content.effects import ItemSet, Relation
from crawler.content.scene_steps import MoveParty, Wait, Work
from crawler.fixtures.machine import Access
from crawler.fixtures.sending import written_landing
from crawler.grid import Spot, Square
from crawler.world.item_sets import passes
from crawler.world.step_runner import MOST_STEPS_AT_ONCE

_PARTY = ("leader", "member")


@dataclass(frozen=True)
class Frame:
    steps: Sequence[steps.Step]
    when: Bdd
    source: str
    by_the_party: bool = True  # The player answers its questions, and not the dice.
    signal: Any = None  # As a context has it.
    depth: int = 0
    is_script: bool = False  # Its `target` is the party.
    script: str = ""  # Its key.
    floor: str = ""  # Once it has waited, the one on which it began.


class Execution(FixtureEffects):
    """A step that only some states come to is run with a guard, so each state sees the world's order."""

    def __init__(self, subject: Subject, floor: str, square: Square | None) -> None:
        super().__init__(subject, floor, square)
        self.frames: deque[Frame] = deque()
        self.sliding_off: Spot | None = None  # The square that a block has just been pushed from.
        self._steps_run = 0
        self._put_off = self.false  # Where the frame being run has come to a `wait`.

    def settle(self) -> None:
        """Runs whatever is due, as `step_runner.run_effects` does."""
        self._react(0)
        while self.frames:
            frame, self._put_off = self.frames.popleft(), self.false
            self._run(frame, frame.steps, frame.when)

    def finish(self, enabled: Bdd) -> Event:
        """Ends the tick. The event need only be right where it is `enabled`."""
        self.settle()
        if self.square and (underfoot := self.campaign.plans[self.floor].on.get(self.square)):
            stays = self.is_(self.variables.sent(), 0) if self.variables.landings else self.true
            self.take(underfoot, "stand", only=stays)
            self.settle()
        changes = {}
        for variable, word in self.written.items():
            for bit, old, new in zip(variable.bits, variable.now, word, strict=True):
                if (old ^ new) & enabled != self.false:
                    on, off = new & enabled, ~new & enabled
                    changes[bit] = self.false if on == self.false else self.true if off == self.false else new
        endings = {name: where for name, where in self.endings.items() if where & enabled != self.false}
        questions = [each for each in self.questions if each.asked & enabled != self.false]
        self.diagrams.spend(1 + self._steps_run)
        return Event(
            self.diagrams,
            changes,
            self.won,
            self.lost,
            endings,
            self.gifts,
            questions,
            self.chances,
            self.doubts,
        )

    def trigger(self, listener: Listener, signal: Signal, depth: int) -> Bdd:
        """Queues its steps if it reacts, and returns where it does."""
        told: Any = UNKNOWN
        if signal.fields is not None:
            told = {"str1": signal.str1, "num1": signal.num1} if signal.str1 or signal.who else None
        when, rule, owner = signal.when, listener.rule, listener.owner
        if isinstance(owner, Figure) and signal.who is not owner:
            when &= self.is_(self.variables.fate(owner), HERE)
        when &= self.holds(listener.when, {"signal": told}, listener.label)
        key = self.campaign.script_key(self.floor, rule) if rule else ""
        when &= Waits(self).is_idle(key)
        if rule and rule.once and when != self.false:
            done = self.variables.done(key)
            when &= self.is_(done, 0)
            self.put(done, 1, when)
        runs = when & self.where("Story: Limits", lambda limits: depth < limits.number("triggerDepth"))
        if runs != self.false:
            self.frames.append(
                Frame(
                    listener.steps,
                    runs,
                    listener.label,
                    not isinstance(owner, Figure),
                    told,
                    depth,
                    rule is not None,
                    key,
                )
            )
        return when

    def _react(self, depth: int) -> None:
        signals, self.signals = self.signals, []
        for signal in signals:
            consumed = self.false
            for listener in self.relevance.listeners[self.floor] if signal.when != self.false else ():
                if listener.trigger.event != signal.event:
                    continue
                when = (
                    signal.when
                    & self._matches(listener, signal)
                    & (~consumed if listener.rule else self.true)
                )
                if when != self.false:
                    reacts = self.trigger(listener, replace(signal, when=when), depth)
                    consumed |= reacts if listener.rule and listener.rule.consume else self.false

    def _matches(self, listener: Listener, signal: Signal) -> Bdd:
        trigger = listener.trigger
        if signal.fields is None:
            return (
                self.maybe(f"{listener.label} {listener.unfollowed}") if listener.unfollowed else self.false
            )
        if not trigger.accepts(signal.fields, self.campaign.plans[self.floor].qualified):
            return self.false
        if self.square and not trigger.covers(self.square, self.campaign.plans[self.floor].regions):
            return self.false
        if listener.owner == "anyone":
            return self.maybe(f"{listener.label} {listener.unfollowed}")
        if (
            isinstance(listener.owner, Figure)
            and signal.who
            and signal.who is not listener.owner
            and not listener.unfollowed
        ):
            return self.false
        whose: Relation = "any" if listener.rule or trigger.by or not signal.who else "self"
        related = self._related(listener, signal.who, trigger.who or whose)
        related &= self._related(listener, signal.by, trigger.by or "any")
        if trigger.is_bounded and not self.square:
            related &= self.maybe(f"{listener.label} asks where the party stands")
        return related

    def _related(self, listener: Listener, other: Who, relation: Relation) -> Bdd:
        owner, sources = listener.owner, self.subject.sources
        if relation == "any" or not other:
            return self.diagrams.truth(relation == "any")
        if relation != "self":
            return self.diagrams.truth(((owner in _PARTY) == (other in _PARTY)) == (relation == "ally"))
        if owner not in _PARTY or other not in _PARTY:
            return self.diagrams.truth(owner is other)
        if owner == other == "leader" or len(sources.party) + len(sources.recruits) == 1:
            return self.true
        return self.maybe(f"{listener.label} asks which of the party it happened to")

    def _run(self, frame: Frame, todo: Iterable[steps.Step], when: Bdd) -> None:
        for step in todo:
            when &= ~self._put_off
            self._steps_run += 1
            if self._steps_run >= MOST_STEPS_AT_ONCE:
                raise CannotTell(
                    f"{frame.source} is among scripts that may run {MOST_STEPS_AT_ONCE} steps at once"
                )
            if self.relevance.heeds(step):
                holds = when & self.holds(step.when, {"signal": frame.signal}, frame.source)
                if holds != self.false:
                    self._apply(frame, step, holds)
            if not isinstance(step, steps.Give | steps.SetFlag | Work):
                self.signals += [Signal(event, when, None) for event in step.raises]
            self._react(frame.depth + 1)

    def _apply(self, frame: Frame, step: steps.Step, when: Bdd) -> None:
        match step:
            case steps.SetFlag():
                self.set_flag(step.flag, step.value, when)
            case steps.Give() | steps.Take():
                self._move_item(frame, step, when)
            case steps.Upgrade() if self.relevance.follows(Access("upgrade", step.name)):
                variable = self.variables.upgrade(step.name)
                rises = when & ~self.is_(variable, self.relevance.upgrade_levels[step.name])
                self.put(variable, self.diagrams.plus(self.get(variable), 1), rises)
            case steps.ChooseOne() if step.chooser == "subject" and self._asks_several(frame):
                self.doubt(when, f"{frame.source} lets each of its targets answer a `chooseOne`")
            case steps.ChooseOne():
                for option, picked in zip(step.options, self._ask(frame, step, when), strict=False):
                    self._run(frame, option.then, when & picked)
            case Work():
                worked = self.campaign.plans[frame.floor or self.floor].qualified(step.thing)
                if placed := self.relevance.things.get(worked):
                    self.take(placed, step.do, only=when)
            case MoveParty():
                end = written_landing(step.to, frame.floor or self.floor, self.campaign)
                if isinstance(end, Spot):
                    self.put(self.variables.sent(), self.variables.landings.index(end) + 1, when)
            case Wait():
                Waits(self).begin(frame.script, frame.floor or self.floor, step, frame.source, when)
                self._put_off |= when
            case steps.Spawn() if frame.floor not in ("", self.floor):
                pass
            case steps.Spawn():
                self._spawn(frame, step, when)
            case steps.EndGame():
                self._end(step.ending, step.won, when)
            case steps.Damage() if frame.is_script:
                self._end(
                    self.campaign.file.defeat.name,
                    False,
                    when & self.maybe(f"{frame.source} does enough damage to fell the party"),
                )
            case steps.MoveItems():
                for item in self._movable(step):
                    self.doubt(
                        when & self.holds_at_least(item),
                        f"{frame.source} moves items, and `{item}` may be one",
                    )
            case _ if any(map(self.relevance.follows, step.writes())):
                self.doubt(when, f"{frame.source} has a `{step.op}` step, which is not modelled")

    def _asks_several(self, frame: Frame) -> bool:
        sources = self.subject.sources
        return not frame.is_script or len(sources.party) + len(sources.recruits) > 1

    def _move_item(self, frame: Frame, step: steps.Give | steps.Take, when: Bdd) -> None:
        amount, followed = step.amount.constant, step.item in self.variables.scales
        if step.item not in self.campaign.abilities or (amount is not None and round(amount, 6) <= 0):
            return
        if amount is None and followed:
            self.doubt(when, f"{frame.source} moves an amount of `{step.item}` that is worked out in play")
        elif isinstance(step, steps.Give):
            self.give(Gift(step.item, frame.source), amount or 1, when)
        elif followed and amount and self.campaign.script_may_take(step.item):
            goods.take(self, step.item, amount, when)

    def _movable(self, step: steps.MoveItems) -> Iterator[str]:
        sets = self.subject.sources.books[self.floor].definitions("sets", ItemSet)
        which = sets[step.set].filter if step.set in sets else step.filter
        for item in self.relevance.items:
            if item not in self.campaign.kept_items and passes(self.campaign.abilities[item], which):
                yield item

    def _ask(self, frame: Frame, step: steps.ChooseOne, when: Bdd) -> list[Bdd]:
        """Where each option is the one picked. An answer that is not on offer counts as the first that is."""
        labels, diagrams = tuple(option.label for option in step.options), self.diagrams
        offered = tuple(
            self.holds(each.when, {"signal": frame.signal}, frame.source) for each in step.options
        )
        firsts = [where & ~diagrams.any(offered[:number]) for number, where in enumerate(offered)]
        if len(set(labels)) == 1:
            return firsts
        width = range((len(labels) - 1).bit_length())
        if frame.by_the_party:
            first = sum(len(question.bits) for question in self.questions)
            bits = tuple(diagrams.shared_bit(diagrams.answers, first + place) for place in width)
            self.questions.append(Question(when & diagrams.any(offered), bits, labels, offered))
            word = tuple(map(diagrams.manager.var, bits))
        else:
            word = tuple(self.maybe(f"the dice answer a `chooseOne` in {frame.source}") for _ in width)
        last = len(labels) - 1
        asked = [*(diagrams.equals(word, number) for number in range(last)), diagrams.at_least(word, last)]
        picks = [one & where for one, where in zip(asked, offered, strict=True)]
        return [
            pick | (fallback & ~diagrams.any(picks)) for pick, fallback in zip(picks, firsts, strict=True)
        ]

    def _spawn(self, frame: Frame, step: steps.Spawn, when: Bdd) -> None:
        figure, plan = (
            self.subject.sources.figures.get(spawn_id(self.floor, step)),
            self.campaign.plans[self.floor],
        )
        passage = self.subject.passage(self.floor)
        if (
            figure is None
            or step.at in plan.barred
            or not passage.lets(step.at, figure.kind.body, lambda _: False)
        ):
            return
        stays = not figure.roams and (figure.id in self.relevance.figures or plan.blocks)
        if stays or self.relevance.figure_matters(figure):
            self.doubt(
                when & self._has_no_footing(figure, Spot(self.floor, step.at)),
                f"{frame.source} may spawn {figure.label} where a block or an open pit is",
            )
        if figure.id in self.relevance.figures:
            fate = self.variables.fate(figure)
            self.doubt(
                when & ~self.is_(fate, NOT_YET), f"{frame.source} may spawn {figure.label} more than once"
            )
            self.put(fate, HERE, when)
        self.gifts += [
            (Gift(item, f"`{figure.id}`"), when) for item in figure.goods if item not in self.variables.scales
        ]

    def _has_no_footing(self, figure: Figure, spot: Spot) -> Bdd:
        """It is then set down on some other square."""
        placed = self.campaign.thing_on(spot)
        falls = placed and placed.id in self.relevance.things and not figure.kind.body.flies
        gapes = self.state_on(spot, "gapes", self.false) if falls else self.false
        return self.true if spot == self.sliding_off else self.block_on(spot) | gapes
