"""The view's drop through a pit. The world has already moved the party, so this is for the eye alone."""

from crawler.records import dataclass
from crawler.scene.mesh import Triple

SHAFT_SECONDS, LANDS_AFTER, _RISE_SECONDS = 0.52, 0.8, 0.45  # The sound `fall` lands at the same moment.
_DEPTH, _KNEES = 4.2, 0.55
_DARK_SECONDS = 0.14  # On each side of the moment when one floor gives way to the other.


@dataclass
class Fall:
    start: Triple  # Where the eye was.
    hole: tuple[float, float]
    seconds: float = 0.0

    @property
    def in_shaft(self) -> bool:
        return self.seconds < SHAFT_SECONDS

    @property
    def has_landed(self) -> bool:
        return self.seconds >= LANDS_AFTER

    @property
    def is_over(self) -> bool:
        return self.seconds >= LANDS_AFTER + _RISE_SECONDS

    @property
    def clearness(self) -> float:
        """From 1, down to 0 as the floors change, and back."""
        return min(1.0, abs(self.seconds - SHAFT_SECONDS) / _DARK_SECONDS) ** 3

    @property
    def nod(self) -> float:
        """From 0 to 1: how far the view has turned to look down."""
        if self.in_shaft:
            return min(1.0, 2 * self.seconds / SHAFT_SECONDS)
        return max(0.0, 1 - (self.seconds - SHAFT_SECONDS) / (LANDS_AFTER - SHAFT_SECONDS + 0.2)) ** 2

    def in_the_shaft(self) -> Triple:
        """The eye is over the middle of the hole before it is level with the floor."""
        share, (x, y, z) = self.seconds / SHAFT_SECONDS, self.start
        across = 1 - max(0.0, 1 - share / 0.45) ** 2
        return x + (self.hole[0] - x) * across, y + (self.hole[1] - y) * across, z - _DEPTH * share**2

    def above_the_eye(self, headroom: float) -> float:
        """On the floor below: down from the ceiling, and then a bend of the knees."""
        if not self.has_landed:
            return headroom * (LANDS_AFTER - self.seconds) / (LANDS_AFTER - SHAFT_SECONDS)
        share = min(1.0, (self.seconds - LANDS_AFTER) / _RISE_SECONDS)
        return -_KNEES * 6.75 * share * (1 - share) ** 2  # The curve's peak is 1 / 6.75.
