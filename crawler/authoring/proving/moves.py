"""A move: something that the party does in one area, or that happens to it there."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.events import Event, State
from crawler.authoring.proving.pauses import Pause
from crawler.authoring.proving.prompts import Offers
from crawler.authoring.proving.sources import Figure
from crawler.authoring.proving.stances import Stance
from crawler.fixtures.thing import Placed
from crawler.grid import Side, Spot, Square

Verb = Literal[
    "begin",
    "step",
    "use",
    "sight",
    "attack",
    "buy",
    "leave",
    "discard",
    "apply",
    "wait",
    "happen",
    "push",
    "shoot",
    "timeout",
    "carried",
    "answer",
]


@dataclass(frozen=True, eq=False)
class Action:
    """What a walkthrough or an explanation needs to know of a move."""

    verb: Verb
    target: Placed | Figure | None = None
    item: str = ""
    amount: float = 0.0
    answer: str = ""
    remains: bool = False  # It is the target's remains that are used.
    onto: Area | None = None  # The area stepped into, which stairs then lead on from.
    enters_square: bool = False
    stances: Sequence[tuple[Stance, Bdd]] = ()  # The plain ones, and where each serves.
    offers: Offers | None = None
    sent_to: Spot | None = None  # By a script.
    pause: Pause | None = None  # The one that is waited out.
    square: Square | None = None  # Of the block that is pushed. The target is only one that is like it.
    side: Side | None = None
    timers: tuple[Placed, ...] = ()  # Those that may be waited for.


@dataclass(frozen=True)
class Hurry:
    """What one timer means for the plain party's move."""

    running: Bdd
    in_time: Bdd  # It is not running, or its clock covers the move.
    tick: Event | None  # Runs the clock down.
    reason: str


@dataclass(eq=False)
class Move:
    source: Area
    target: Area
    event: Event
    action: Action
    able: Bdd  # Where any player might make it.
    plain: Bdd  # Where a walkthrough is sure to.
    why_not_plain: str = ""
    is_forced: bool = False  # It may happen whether the party likes it or not.
    hurries: list[Hurry] = field(default_factory=list)

    def begun(self, state: State) -> State | None:
        """The state with its clocks run down, if the plain party can make the move from there."""
        if self.plain not in state or any(each.in_time not in state for each in self.hurries):
            return None
        for tick in filter(None, [each.tick for each in self.hurries if each.running in state]):
            state = next(tick.outcomes(state)).state
        return state

    def in_time_for(self, states: Bdd) -> Bdd:
        """Where the plain party can make the move, and is in these states once its clocks have run down."""
        for hurry in self.hurries:
            states = (hurry.tick.before(states) if hurry.tick else states) & hurry.in_time
        return states & self.plain

    @cached_property
    def at_leisure(self) -> Bdd:
        """Where the plain party can make it with no timer running."""
        return self.plain & ~self.event.diagrams.any(hurry.running for hurry in self.hurries)

    @cached_property
    def is_a_mishap(self) -> bool:
        """It may happen where the party stands, and the plain party neither makes it nor need fear it."""
        return self.source is self.target and not (self.is_forced or self.plain.satisfiable())

    @property
    def is_only_a_step(self) -> bool:
        return self.action.verb in ("begin", "step", "leave") and self.event.is_silent

    @property
    def reasons(self) -> list[str]:
        """Why a verdict that rests on this move is not sure."""
        event, support = self.event, self.event.diagrams.support
        read = frozenset().union(*map(support, (self.able, event.won, event.lost, *event.changes.values())))
        chances = [reason for bit, reason in event.chances.items() if bit in read]
        return [*chances, *([self.why_not_plain] if self.why_not_plain and self.plain != self.able else [])]


Tour = Sequence[Sequence[Move]]  # In groups, each of which is applied until it adds nothing.
