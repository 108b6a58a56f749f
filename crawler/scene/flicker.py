"""How far flickering lamps have dipped, at a time in seconds. None dips sharply over three times a second."""

import math


def _stutter(seconds: float) -> float:
    """A failing tube: mostly steady, and now and then nearly out."""
    fails = math.sin(seconds * 0.9) + math.sin(seconds * 2.3) > 0.9
    return 0.7 if fails and math.sin(seconds * 17) > 0.2 else 0.05 + 0.05 * math.sin(seconds * 7)


def _waver(seconds: float) -> float:
    """A flame."""
    return (
        0.1 + 0.05 * math.sin(seconds * 3.1) + 0.03 * math.sin(seconds * 7.7) + 0.02 * math.sin(seconds * 13)
    )


FLICKERS = {"stutter": _stutter, "waver": _waver}
