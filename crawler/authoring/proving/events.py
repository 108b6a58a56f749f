"""An event: all that follows from one thing that the party does, as a relation between states."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from oxidd.util import BooleanOperator

from crawler.authoring.proving.diagrams import Bdd, Diagrams, Variable

AND = BooleanOperator.AND


@dataclass(frozen=True)
class State:
    """One state, as the bits that are set in it."""

    bits: frozenset[int]

    @classmethod
    def at_start(cls, diagrams: Diagrams) -> "State":
        values = (
            (bit, each.start >> place & 1)
            for each in diagrams.variables
            for place, bit in enumerate(each.bits)
        )
        return cls(frozenset(bit for bit, value in values if value))

    def __contains__(self, function: Bdd) -> bool:
        """Whether the function holds here, with every chance against."""
        while (bit := function.node_var()) is not None:
            function = (
                function.cofactor_true() if bit in self.bits else function.cofactor_false()
            ) or function
        return function.valid()

    def value_of(self, variable: Variable) -> int:
        return sum(1 << place for place, bit in enumerate(variable.bits) if bit in self.bits)

    def as_set(self, diagrams: Diagrams) -> Bdd:
        return diagrams.cube((bit, bit in self.bits) for each in diagrams.variables for bit in each.bits)


@dataclass(frozen=True)
class Question:
    asked: Bdd
    bits: tuple[int, ...]  # They hold the number of the answer.
    labels: tuple[str, ...]
    offered: tuple[Bdd, ...]  # Where each is.


@dataclass(frozen=True)
class Outcome:
    answers: tuple[str, ...]
    state: State
    won: bool | None  # None while the game goes on.


@dataclass(frozen=True)
class Gift:
    item: str
    source: str  # In words.


@dataclass(eq=False)
class Event:
    """Its functions are over the state before it, the answers and the chances."""

    diagrams: Diagrams
    changes: Mapping[int, Bdd]  # The new value of each bit that may change.
    won: Bdd
    lost: Bdd
    endings: Mapping[str, Bdd] = field(default_factory=dict)
    gifts: Sequence[tuple[Gift, Bdd]] = ()
    questions: Sequence[Question] = ()
    chances: Mapping[int, str] = field(default_factory=dict)  # Why each is not known.
    doubts: Sequence[tuple[Bdd, str]] = ()  # Cases that are not modelled at all, and why.

    @cached_property
    def goes_on(self) -> Bdd:
        return ~(self.won | self.lost)

    @cached_property
    def is_silent(self) -> bool:
        """It never changes, asks or ends anything."""
        return not (self.changes or self.questions or self.endings)

    @cached_property
    def does_nothing(self) -> bool:
        """Every state leads to itself."""
        return self.is_silent and not self.chances and self.goes_on.valid()

    @cached_property
    def likeness(self) -> Hashable:
        """Events for which this is the same lead from each state to the same states."""
        answers = tuple(bit for question in self.questions for bit in question.bits)
        return frozenset(self.changes.items()), self.goes_on, answers, tuple(self.chances)

    @cached_property
    def alters(self) -> Bdd:
        """Where it changes a bit."""
        return self.diagrams.any(self.diagrams.manager.var(bit) ^ new for bit, new in self.changes.items())

    @property
    def branches(self) -> bool:
        return bool(self.questions or self.chances)

    def after(self, states: Bdd, only: Bdd | None = None) -> Bdd:
        """Where these states lead, while the game goes on. `only` narrows them with no pass of its own."""
        only = self.diagrams.true if only is None else only
        if self.is_silent and not self.chances:
            return states & only
        states = states.apply_exists(AND, only & self.goes_on & self._relation, self._forgotten)
        if self._computed:
            states = states.apply_exists(AND, self._unchanged, self._new_bits)
        return states & self._constants

    def before(self, states: Bdd) -> Bdd:
        """What leads into these states, as a function of the state, the answers and the chances."""
        if self.changes:
            states = states.apply_exists(AND, self._constants, self._constant_bits)
        if self._computed:
            states = states.apply_exists(AND, self._unchanged, self._old_bits)
            states = states.apply_exists(AND, self._relation, self._new_bits)
        return states & self.goes_on

    def outcomes(self, state: State) -> Iterator[Outcome]:
        """One for each way of answering."""
        if self.is_silent:
            yield Outcome((), state, None)
            return
        for answers, answered in self._answerings(state, 0):
            won = True if self.won in answered else False if self.lost in answered else None
            set_now = {bit for bit, value in self.changes.items() if value in answered}
            yield Outcome(answers, State(state.bits.difference(self.changes) | set_now), won)

    def _answerings(self, state: State, first: int) -> Iterator[tuple[tuple[str, ...], State]]:
        for number, question in enumerate(self.questions[first:], first):
            if question.asked in state:
                for option, label in enumerate(question.labels):
                    if question.offered[option] not in state:
                        continue
                    picked = {bit for place, bit in enumerate(question.bits) if option >> place & 1}
                    for later, answered in self._answerings(State(state.bits | picked), number + 1):
                        yield (label, *later), answered
                return
        yield (), state

    @cached_property
    def _computed(self) -> list[int]:
        return [bit for bit, value in self.changes.items() if value.node_var() is not None]

    @cached_property
    def _constants(self) -> Bdd:
        values = ((bit, value.valid()) for bit, value in self.changes.items() if bit not in self._computed)
        return self.diagrams.cube(values)

    @cached_property
    def _constant_bits(self) -> Bdd:
        return self.diagrams.set_of(self.changes.keys() - self._computed)

    @cached_property
    def _relation(self) -> Bdd:
        var = self.diagrams.manager.var
        return self.diagrams.all(var(bit + 1).equiv(self.changes[bit]) for bit in self._computed)

    @cached_property
    def _unchanged(self) -> Bdd:
        """Joined with a set and quantified, it renames old bits to new ones or back."""
        var = self.diagrams.manager.var
        return self.diagrams.all(var(bit + 1).equiv(var(bit)) for bit in self._computed)

    @cached_property
    def _old_bits(self) -> Bdd:
        return self.diagrams.set_of(self._computed)

    @cached_property
    def _new_bits(self) -> Bdd:
        return self.diagrams.set_of(bit + 1 for bit in self._computed)

    @cached_property
    def _forgotten(self) -> Bdd:
        answers = (bit for question in self.questions for bit in question.bits)
        return self.diagrams.set_of([*self.changes, *answers, *self.chances])
