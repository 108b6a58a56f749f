"""What the party is told to do in one step, whichever device or bot says so."""

from crawler.records import dataclass

TICKS_A_SECOND = 60
STEP_SECONDS = 1 / TICKS_A_SECOND


@dataclass(frozen=True, slots=True)
class Command:
    forward: float = 0.0  # -1 to 1.
    right: float = 0.0
    turn: float = 0.0  # Degrees, anticlockwise.
    tilt: float = 0.0  # Degrees, upward.
    run: bool = False
    crouch: bool = False
    use: bool = False
    fire: bool = False


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_A_SECOND)
