"""Turns readings of a captured pointer into movement, without assuming that a warp happened."""

from math import hypot

Point = tuple[float, float]


class MouseLook:
    """Movement is measured from the last reading, never from the centre, so a still mouse gives none.

    A warp may work, be ignored, or be reported as done and then undone by the next real movement. So the
    pointer is warped only from far out, and the first fresh reading shows which end it started from.
    """

    def __init__(self) -> None:
        self._last: Point | None = None
        self._warp_target: Point | None = None
        self._last_warp_worked = True

    def reset(self) -> None:
        """Drop the next delta: the pointer jumps when it is captured and when the mode changes."""
        self._last = self._warp_target = None

    def delta(self, pointer: Point) -> Point:
        origin, target = self._last or pointer, self._warp_target
        if pointer == target:
            return 0.0, 0.0
        delta = pointer[0] - origin[0], pointer[1] - origin[1]
        if target is not None:
            if_warped = pointer[0] - target[0], pointer[1] - target[1]
            # The shorter movement is the likelier, and warps that have been working get the benefit of doubt.
            benefit = 3 if self._last_warp_worked else 1
            self._last_warp_worked = hypot(*if_warped) < benefit * hypot(*delta)
            delta = if_warped if self._last_warp_worked else delta
        self._last, self._warp_target = pointer, None
        return delta

    def warp_wanted(self, width: int, height: int) -> tuple[int, int] | None:
        """Where to warp a confined pointer, if it has strayed."""
        if self._last is None or self._warp_target is not None:
            return None
        across, down = self._last[0] / width - 0.5, self._last[1] / height - 0.5
        if abs(across) < 0.2 and abs(down) < 0.35:
            return None
        # Into the other half, up or down: from the centre, a fast sideways sweep could land back where the
        # pointer was, and look like a warp that failed.
        target = width // 2, round(height * (0.3 if down > 0 else 0.7))
        self._warp_target = target
        return target
