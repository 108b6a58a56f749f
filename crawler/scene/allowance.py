"""How much building and baking one frame may do, so that no frame is much longer than the rest."""

import math
import time

_PYTHON_SECONDS = 0.0018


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
