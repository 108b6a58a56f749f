"""A move: something that the party does in one area, or that happens to it there."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.events import Event
from crawler.authoring.proving.pauses import Pause
from crawler.authoring.proving.prompts import Offers
from crawler.authoring.proving.sources import Figure
from crawler.authoring.proving.stances import Stance
from crawler.fixtures.thing import Placed

Verb = Literal[
    "begin", "step", "use", "sight", "attack", "buy", "leave", "discard", "apply", "wait", "happen"
]


@dataclass(frozen=True, eq=False)
class Action:
    """What a walkthrough or an explanation needs to know of a move."""

    verb: Verb
    target: Placed | Figure | None = None
    item: str = ""
    amount: float = 0.0
    remains: bool = False  # It is the target's remains that are used.
    onto: Area | None = None  # The area stepped into, which stairs then lead on from.
    enters_square: bool = False
    stances: Sequence[tuple[Stance, Bdd]] = ()  # The plain ones, and where each serves.
    offers: Offers | None = None
    pause: Pause | None = None  # The one that is waited out.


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
