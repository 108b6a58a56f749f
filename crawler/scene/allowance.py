"""How much building and baking one frame may do, so that no frame is much longer than the rest."""

import math
import time

_PYTHON_SECONDS = 0.0018
_LONGEST_FRAME, _SETTLING, _LEAST_SHARE = 0.1, 0.004, 0.25


class Allowance:
    """Python's time and the renderer's come out of the same whole."""

    def __init__(self, texels: int, share: float = 1.0) -> None:
        """`texels` is a whole share of painting."""
        self.endless, self._texels = math.isinf(share), texels
        self._share, self._start = share, time.perf_counter()

    def __bool__(self) -> bool:
        """Whether any is left."""
        return self._share > (time.perf_counter() - self._start) / _PYTHON_SECONDS

    def spend(self, texels: float) -> None:
        """On work for the renderer that takes as long as painting so many texels."""
        self._share -= texels / self._texels


class Pace:
    """Notices when frames are taking longer than they usually do, as in a crowded fight."""

    def __init__(self) -> None:
        self._usual, self._last = 0.0, time.perf_counter()

    def share(self) -> float:
        """Call it once a frame. It is 1 for a usual frame, and less after a long one."""
        now = time.perf_counter()
        seconds, self._last = min(now - self._last, _LONGEST_FRAME), now
        self._usual += (seconds - self._usual) * (_SETTLING if self._usual else 1)
        return min(1.0, max(_LEAST_SHARE, 3 - 2 * seconds / (self._usual or 1)))
