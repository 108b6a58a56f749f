"""The feel of sticks, triggers, repeats and combos."""

from dataclasses import dataclass
from math import hypot

from ge_input.controls import InputDataError, Stick

_RANGES = {
    "left_dead_zone": (0.0, 0.9),
    "right_dead_zone": (0.0, 0.9),
    "outer_dead_zone": (0.0, 0.5),
    "trigger_dead_zone": (0.0, 0.9),
    "response_curve": (0.2, 5.0),
    "press_threshold": (0.05, 1.0),
    "release_threshold": (0.01, 1.0),
    "repeat_delay": (0.01, 10.0),
    "repeat_rate": (0.1, 100.0),
    "combo_window": (0.01, 10.0),
    "cursor_speed": (0.01, 20.0),
}


@dataclass(frozen=True, slots=True)
class Tuning:
    left_dead_zone: float = 0.18
    right_dead_zone: float = 0.18
    outer_dead_zone: float = 0.04  # Worn sticks do not reach the rim.
    trigger_dead_zone: float = 0.08
    response_curve: float = 1.5  # An exponent: above 1 gives finer control near the centre.
    press_threshold: float = 0.5
    release_threshold: float = 0.35  # Lower than the press, so that a trembling stick does not chatter.
    repeat_delay: float = 0.4
    repeat_rate: float = 10.0
    combo_window: float = 0.35
    cursor_speed: float = 1.2  # Window heights a second at full tilt.

    def __post_init__(self) -> None:
        for name, (lowest, highest) in _RANGES.items():
            if not lowest <= getattr(self, name) <= highest:
                raise InputDataError(f"{name} must be from {lowest} to {highest}, not {getattr(self, name)}")
        if self.release_threshold > self.press_threshold:
            raise InputDataError("release_threshold must not be above press_threshold")
        if max(self.left_dead_zone, self.right_dead_zone) + self.outer_dead_zone >= 1:
            raise InputDataError("a stick's dead zone and outer_dead_zone leave it no travel")

    def shape_stick(self, stick: Stick, x: float, y: float) -> tuple[float, float]:
        """Dead zones and curve act on the distance from the centre, so the direction is kept."""
        inner = self.left_dead_zone if stick == "left" else self.right_dead_zone
        tilt = hypot(x, y)
        if tilt <= inner:
            return 0.0, 0.0
        travel = min(1.0, (tilt - inner) / (1 - self.outer_dead_zone - inner))
        shaped = travel**self.response_curve
        return x / tilt * shaped, y / tilt * shaped

    def unshape_stick(self, stick: Stick, x: float, y: float) -> tuple[float, float]:
        """Where to put a stick so that `shape_stick` gives (x, y), cut to the unit circle."""
        inner = self.left_dead_zone if stick == "left" else self.right_dead_zone
        shaped = hypot(x, y)
        if shaped == 0:
            return 0.0, 0.0
        travel = shaped ** (1 / self.response_curve)
        tilt = 1.0 if shaped >= 1 else inner + travel * (1 - self.outer_dead_zone - inner)
        return x / shaped * tilt, y / shaped * tilt

    def shape_trigger(self, pull: float) -> float:
        return max(0.0, (pull - self.trigger_dead_zone) / (1 - self.trigger_dead_zone))

    def unshape_trigger(self, magnitude: float) -> float:
        return self.trigger_dead_zone + magnitude * (1 - self.trigger_dead_zone) if magnitude else 0.0
