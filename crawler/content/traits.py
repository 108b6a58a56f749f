"""The one table of what each barrier stops, and the one rule for who passes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from crawler.content.plan import Placed, Plan
from crawler.content.things import Thing
from crawler.grid import CRAWL, CRAWL_HEIGHT, Square
from crawler.rules import Context, RuleBook

COVER_THICKNESS = 0.08


@dataclass(frozen=True)
class Traits:
    bodies: Literal["never", "when open", "through the gap"]
    thickness: float


# What sight and shots pass through is in the rules `Sight: Exclusion List` and `Shot: Exclusion List`.
TRAITS = {
    "door": Traits("when open", 0.2),
    "cover_panel": Traits("when open", COVER_THICKNESS),
    "cover_grate": Traits("when open", COVER_THICKNESS),
    "broken_door": Traits("through the gap", 0.2),
    "window": Traits("never", 0.2),
    "grate": Traits("never", 0.12),
    "choke": Traits("never", 0.8),
}


@dataclass(frozen=True)
class Body:
    width: float
    height: float
    flies: bool = False


IsOpen = Callable[[Placed[Thing]], bool]


@dataclass(frozen=True)
class Passage:
    """The traits table with a floor's rules applied."""

    plan: Plan
    margin: float
    flyers_pass_gaps: bool
    party: Body
    crouched: Body
    sight_passes: frozenset[str]
    shots_pass: frozenset[str]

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

    def lets(self, square: Square, body: Body, is_open: IsOpen) -> bool:
        """Whether a body may pass through a square. Collision, paths, checks and the prover all ask this."""
        cell = self.plan.cells.get(square)
        if cell is None or (cell == CRAWL and body.height > CRAWL_HEIGHT):
            return False
        barrier = self.plan.barred.get(square)
        if barrier is None:
            return True
        match TRAITS[barrier.sort].bodies:
            case "when open":
                return is_open(barrier)
            case "through the gap":
                fits = round(body.width + self.margin, 6) <= round(barrier.gap, 6)
                return fits and (self.flyers_pass_gaps or not body.flies)
        return False
