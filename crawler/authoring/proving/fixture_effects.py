"""Takes the transitions of things on every state at once, and notes the signals that scripts may hear."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import assert_never

from crawler.authoring.proving import coverage, goods
from crawler.authoring.proving.diagrams import Bdd, CannotTell
from crawler.authoring.proving.events import Gift, Question
from crawler.authoring.proving.situation import UNKNOWN, Situation, Subject
from crawler.authoring.proving.sources import Figure
from crawler.fixtures import machine
from crawler.fixtures.machine import Access, Cause
from crawler.fixtures.thing import Placed
from crawler.grid import Spot, Square

# Who a signal is about: nobody, the leader, some unit of the party, a given actor, or "anyone".
Who = str | Figure
_HEARD_ON_ARRIVAL = ("floor_entered", "square_entered", "flag_changed", "item_moved")
_TURNING_AWAY = 1.4  # Seconds that the plain party takes to turn round on a pad and set off from a switch.


@dataclass(frozen=True)
class Signal:
    event: str
    when: Bdd
    fields: Mapping[str, str | bool] | None = field(default_factory=dict)  # None if they are not known.
    str1: str = ""
    num1: float = 0.0
    who: Who = ""
    by: Who = ""


def named(placed: Placed) -> str:
    return f"{placed.name} (`{placed.id}`)"


class FixtureEffects(Situation, ABC):
    """An effect that only some states come to is brought about with a guard, `when`."""

    def __init__(self, subject: Subject, floor: str, square: Square | None) -> None:
        """`square` is where the party stands, if that is known."""
        super().__init__(subject, floor)
        self.square, self.relevance = square, subject.relevance
        self.signals: list[Signal] = []
        self.won = self.lost = self.false
        self.endings: dict[str, Bdd] = {}
        self.gifts: list[tuple[Gift, Bdd]] = []
        self.questions: list[Question] = []

    @abstractmethod
    def settle(self) -> None:
        """Runs the scripts that are due."""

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


def destination(transition: machine.Transition) -> Spot | None:
    return next((effect.to for effect in transition.then if isinstance(effect, machine.Travel)), None)
