"""The one rule for who passes a barrier, and what sight and shots pass through."""

from collections.abc import Callable
from dataclasses import field

from crawler.content.plan import Plan
from crawler.fixtures.thing import Placed
from crawler.grid import CRAWL, CRAWL_HEIGHT, Square
from crawler.records import dataclass
from crawler.rules import Context, RuleBook


@dataclass(frozen=True)
class Body:
    width: float
    height: float
    flies: bool = False


IsOpen = Callable[[Placed], bool]


@dataclass(frozen=True)
class Passage:
    """A floor's barriers, with its rules applied."""

    plan: Plan
    margin: float
    flyers_pass_gaps: bool
    party: Body
    crouched: Body
    sight_passes: frozenset[str]
    shots_pass: frozenset[str]
    blocks: set[Square] = field(default_factory=set)  # The world keeps it up to date.

    @classmethod
    def of(cls, plan: Plan, rules: RuleBook, context: Context) -> "Passage":
        fit = rules.decide("Movement: Fit", context)
        width = fit.number("partyWidth")
        return cls(
            plan,
            fit.number("gapMargin"),
            fit.on("flyersPassGaps"),
            Body(width, fit.number("partyHeight")),
            Body(width, fit.number("crouchHeight")),
            frozenset(rules.decide("Sight: Exclusion List", context).names("seeThrough")),
            frozenset(rules.decide("Shot: Exclusion List", context).names("shootThrough")),
        )

    def has_headroom(self, square: Square, body: Body) -> bool:
        cell = self.plan.cells.get(square)
        return cell is not None and (cell != CRAWL or body.height <= CRAWL_HEIGHT)

    def lets(self, square: Square, body: Body, is_open: IsOpen) -> bool:
        """Whether a body may pass through a square. Collision, paths, checks and the prover all ask this."""
        if square in self.blocks or not self.has_headroom(square, body):
            return False
        barrier = self.plan.barred.get(square)
        if barrier is None:
            return True
        if barrier.opens:
            return is_open(barrier)
        fits = round(body.width + self.margin, 6) <= round(barrier.gap, 6)
        return fits and (self.flyers_pass_gaps or not body.flies)
