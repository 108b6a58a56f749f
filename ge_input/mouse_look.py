"""Turns readings of a captured pointer into movement, without trusting that a warp happened."""

from math import dist, hypot

Point = tuple[float, float]


class MouseLook:
    """Movement is measured from the last reading, never from the centre, so a still mouse gives none.

    A warp may work, be ignored, or be reported as done and then undone by the next real movement. So the
    pointer is warped only from far out, and the first fresh reading shows which end it started from.
    """

    def __init__(self) -> None:
        self._last: Point | None = None
        self._warp_target: Point | None = None
        self._last_delta: Point = (0.0, 0.0)
        self._warps_have_worked = False

    def reset(self) -> None:
        """Drop the next delta: the pointer jumps when it is captured and when the mode changes."""
        self._last = self._warp_target = None

    def delta(self, pointer: Point) -> Point:
        origin, target = self._last or pointer, self._warp_target
        if pointer in (origin, target):
            # A sweep could land on the very pixel it left, but one lost frame is better than a spin.
            self._warps_have_worked &= target in (None, pointer)
            self._last, self._last_delta = origin, (0.0, 0.0)
            return self._last_delta
        delta = pointer[0] - origin[0], pointer[1] - origin[1]
        if target is not None:
            if_warped = pointer[0] - target[0], pointer[1] - target[1]
            if self._warp_worked(if_warped, delta):
                delta, self._warps_have_worked = if_warped, True
        self._last, self._last_delta, self._warp_target = pointer, delta, None
        return delta

    def warp_wanted(self, width: int, height: int) -> tuple[int, int] | None:
        """Where to warp a confined pointer, if it has strayed."""
        centre = width // 2, height // 2
        if self._last is None or self._warp_target is not None:
            return None
        if dist(self._last, centre) < min(width, height) / 5:
            return None
        self._warp_target = centre
        return centre

    def _warp_worked(self, if_warped: Point, if_not: Point) -> bool:
        if not self._warps_have_worked:
            return hypot(*if_warped) < hypot(*if_not)
        # Once trusted, a warp is doubted only if the pointer is about where it was and the hand was slow.
        stayed_put = hypot(*if_not) < hypot(*if_warped) / 4
        return not stayed_put or dist(if_warped, self._last_delta) < dist(if_not, self._last_delta)
