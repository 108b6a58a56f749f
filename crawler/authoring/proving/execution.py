"""Runs transitions, triggers and steps in the world's own order, on every state at once, to make an event."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, assert_never

from crawler.authoring.proving import coverage, goods
from crawler.authoring.proving.diagrams import Bdd, CannotTell
from crawler.authoring.proving.events import Event, Gift, Question
from crawler.authoring.proving.situation import UNKNOWN, Situation, Subject
from crawler.authoring.proving.sources import Figure, Listener, spawn_id
from crawler.authoring.proving.variables import HERE, NOT_YET
from crawler.authoring.proving.waits import Waits
from crawler.content import steps
from crawler.content.effects import ItemSet, Relation
from crawler.content.scene_steps import MoveParty, Wait, Work
from crawler.fixtures import machine
from crawler.fixtures.machine import Access, Cause
from crawler.fixtures.sending import written_landing
from crawler.fixtures.thing import Placed
from crawler.grid import Spot, Square
from crawler.world.item_sets import passes
from crawler.world.step_runner import MOST_STEPS_AT_ONCE

# Who a signal is about: nobody, the leader, some unit of the party, a given actor, or "anyone".
Who = str | Figure
_HEARD_ON_ARRIVAL = ("floor_entered", "square_entered", "flag_changed", "item_moved")
_TURNING_AWAY = 1.4  # Seconds that the plain party takes to turn round on a pad and set off from a switch.
_PARTY = ("leader", "member")


@dataclass(frozen=True)
class Signal:
    event: str
    when: Bdd
    fields: Mapping[str, str | bool] | None = field(default_factory=dict)  # None if they are not known.
    str1: str = ""
    num1: float = 0.0
    who: Who = ""
    by: Who = ""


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


def named(placed: Placed) -> str:
    return f"{placed.name} (`{placed.id}`)"


class Execution(Situation):
    """A step that only some states come to is run with a guard, so each state sees the world's order."""

    def __init__(self, subject: Subject, floor: str, square: Square | None) -> None:
        """`square` is where the party stands, if that is known."""
        super().__init__(subject, floor)
        self.square, self.relevance = square, subject.relevance
        self.signals: list[Signal] = []
        self.frames: deque[Frame] = deque()
        self.won = self.lost = self.false
        self.endings: dict[str, Bdd] = {}
        self.gifts: list[tuple[Gift, Bdd]] = []
        self.questions: list[Question] = []
        self.sliding_off: Spot | None = None  # The square that a block has just been pushed from.
        self._steps_run = 0
        self._put_off = self.false  # Where the frame being run has come to a `wait`.

    def take(self, placed: Placed, cause: Cause, to: Spot | None = None, only: Bdd | None = None) -> Bdd:
        """Takes the transitions that send the party `to` there, or nowhere. Returns where they apply."""
        chosen, rest = [], self.true if only is None else only
        for transition in self.campaign.machines[placed.id].transitions:
            if transition.on == cause:
                holds = self.holds(transition.when, {"own": self.own(placed)}, f"`{placed.id}`")
                chosen += [(transition, rest & holds)] if destination(transition) == to else []
                rest &= ~holds
        for transition, when in chosen:
            for effect in transition.then if when != self.false else ():
                self._bring_about(placed, effect, when)
        return self.diagrams.any(when for _, when in chosen) | (self.false if to else rest)

    def step_onto(self, square: Square, floor: str | None = None) -> None:
        left = [Spot(self.floor, self.square)] if self.square else []
        self.floor, self.square = floor or self.floor, square
        self.signals.append(Signal("square_entered", self.true, str1=f"{square[0]},{square[1]}"))
        self.tell([*left, Spot(self.floor, square)], "presence")

    def tell(self, spots: Iterable[Spot], cause: Cause, only: Bdd | None = None) -> None:
        """Sets off the things that matter on these squares."""
        for placed in filter(None, map(self.campaign.thing_on, spots)):
            if placed.id in self.relevance.things:
                self.take(placed, cause, only=only)

    def move_blocks(self, spots: Sequence[Spot], when: Bdd) -> None:
        """What follows once blocks have come to these squares or left them."""
        self._drop_into_pits(spots, when)
        self.tell(spots, "presence", when)

    def carry(self, to: Spot, how: machine.How) -> None:
        """As `transitions.carry` does, once this floor's scripts have run."""
        asked = len(self.questions)
        self.settle()
        listeners = (each for floor in (self.floor, to.floor) for each in self.relevance.listeners[floor])
        if any(each.trigger.event in _HEARD_ON_ARRIVAL for each in listeners):
            where = f"{to.square[0]},{to.square[1]} on `{to.floor}`"
            for question in self.questions[asked:]:
                self.doubt(question.asked, f"a script's question is still open as the party goes to {where}")
        if how == "stairs" or to.floor != self.floor:
            self.signals.append(Signal("floor_entered", self.true, str1=to.floor))
        self.step_onto(to.square, to.floor)
        self.tell([to], "arrive")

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

    def set_flag(self, name: str, value: bool, when: Bdd) -> None:
        if not self.relevance.follows(Access("flag", name)):
            return
        variable = self.variables.flag(name)
        changes = when & self.is_(variable, not value)
        self.put(variable, int(value), when)
        readers = [
            each for each in self.campaign.flag_readers.get(name, ()) if each.id in self.relevance.things
        ]
        for reader in readers:
            self.take(reader, "flags", only=changes)
        self._drop_into_pits([reader.spot for reader in readers], changes)
        self.signals.append(
            Signal("flag_changed", changes, {"flag": name, "value": value}, name, float(value))
        )

    def give(self, gift: Gift, amount: float, when: Bdd, *, announced: bool = True) -> None:
        self.gifts.append((gift, when))
        if gift.item in self.variables.scales:
            goods.add(self, self.variables.held(gift.item), gift.item, amount, when)
        if announced:
            self.note_moved(gift.item, "pack", amount, when)

    def note_moved(self, item: str, into: str, amount: float, when: Bdd) -> None:
        self.signals.append(
            Signal("item_moved", when, {"item": item, "into": into}, item, amount, "member", "member")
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

    def _bring_about(self, placed: Placed, effect: machine.Effect, when: Bdd) -> None:
        match effect:
            case machine.Set(name, value):
                if placed.id in self.relevance.things:
                    values = self.campaign.machines[placed.id].variables[name]
                    self.put(self.variables.own(placed.id, name), values.index(value), when)
            case machine.SetFlag(flag, on):
                self.set_flag(flag, on, when)
            case machine.Give(item, amount):
                self.give(Gift(item, f"`{placed.id}`"), amount, when)
            case machine.PayLock():
                goods.pay(self, effect, self.facts(placed), when)
            case machine.PutIn(item) | machine.TakeBack(item):
                self._lend(item, when, back=isinstance(effect, machine.TakeBack))
            case machine.StartTimer() | machine.StopTimer():
                self._wind(placed, effect, when)
            case machine.Reset(blocks):
                self._reset(blocks, when)
            case machine.Push():
                raise CannotTell(f"{named(placed)} is pushed, and is no block")
            case machine.Travel(to, how):
                self.carry(to, how)
            case machine.Win(ending):
                self._end(ending, True, when)
            case machine.Strike() | machine.Burst() | machine.Read() | machine.Announce():
                pass  # A strike's steps are a routine, which may run at any time.
            case _:
                assert_never(effect)

    def _lend(self, item: str, when: Bdd, *, back: bool) -> None:
        if item in self.variables.scales and back:
            goods.add(self, self.variables.held(item), item, 1, when)
        elif item in self.variables.scales:
            goods.take(self, item, 1, when)
        self.note_moved(item, "pack" if back else "gone", 1, when)

    def _wind(self, placed: Placed, effect: machine.StartTimer | machine.StopTimer, when: Bdd) -> None:
        if placed not in self.relevance.timers:
            return
        variables = self.variables
        self.put(variables.running(placed.id), isinstance(effect, machine.StartTimer), when)
        if isinstance(effect, machine.StartTimer):
            swings = Situation(self.subject, self.floor).cases(coverage.SWING, thing=UNKNOWN)
            lost = max(_TURNING_AWAY, *(rule.number("swingSeconds") for _, rule in swings))
            left = -variables.units(placed.id, lost - effect.seconds)
            self.put(variables.clock(placed.id), max(0, left), when)

    def _reset(self, block_ids: Sequence[str], when: Bdd) -> None:
        yards, spots = self.relevance.yards, []
        for blocks in dict.fromkeys(map(yards.set_of, block_ids)):
            floor, homes = blocks.first.floor, {block.square for block in blocks.blocks}
            for square in blocks.squares:
                self.put(self.variables.block(blocks, square), square in homes, when)
                if yards.is_pit(floor, square):
                    self.put(self.variables.block(blocks, square, sunk=True), 0, when)
                spots.append(Spot(floor, square))
        self.move_blocks(spots, when)

    def _drop_into_pits(self, spots: Iterable[Spot], when: Bdd) -> None:
        yards = self.relevance.yards
        for floor, square, _ in spots:
            if square in yards.squares[floor] and yards.is_pit(floor, square):
                gapes = when & self.state_on(Spot(floor, square), "gapes", self.false)
                for blocks in (each for each in yards.sets[floor] if square in each.squares):
                    falls = gapes & self.is_(self.variables.block(blocks, square), 1)
                    self.put(self.variables.block(blocks, square), 0, falls)
                    self.put(self.variables.block(blocks, square, sunk=True), 1, falls)

    def _end(self, name: str, won: bool, when: Bdd) -> None:
        when &= ~(self.won | self.lost)
        self.endings[name] = self.endings.get(name, self.false) | when
        self.won, self.lost = (self.won | when, self.lost) if won else (self.won, self.lost | when)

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
                    "Fallen", False, when & self.maybe(f"{frame.source} does enough damage to fell the party")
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


def destination(transition: machine.Transition) -> Spot | None:
    return next((effect.to for effect in transition.then if isinstance(effect, machine.Travel)), None)
