"""Turns readings of a captured pointer into movement, without trusting that a warp happened."""

from math import dist

Point = tuple[float, float]
_PIXELS_OF_DOUBT = 24


class MouseLook:
    """Movement is measured from the last reading, never from the centre, so a still mouse gives none.

    A warp may work, be ignored, or be reported as done and then undone by the next real movement. So the
    pointer is warped only from far out, and the first fresh reading shows which end it started from.
    """

    def __init__(self) -> None:
        self._last: Point | None = None
        self._warp_target: Point | None = None
        self._warps_have_worked = False

    def reset(self) -> None:
        """Drop the next delta: the pointer jumps when it is captured and when the mode changes."""
        self._last = self._warp_target = None

    def delta(self, pointer: Point) -> Point:
        origin, target = self._last or pointer, self._warp_target
        if target is not None:
            if pointer in (origin, target):
                return 0.0, 0.0
            from_origin = dist(pointer, origin)
            if dist(pointer, target) < from_origin:
                self._warps_have_worked = True
                origin = target
            elif self._warps_have_worked and from_origin > _PIXELS_OF_DOUBT:
                origin = target  # A fast sweep, which has come all the way out again.
        self._last, self._warp_target = pointer, None
        return pointer[0] - origin[0], pointer[1] - origin[1]

    def warp_wanted(self, width: int, height: int) -> tuple[int, int] | None:
        """Where to warp a confined pointer, if it has strayed."""
        centre = width // 2, height // 2
        if self._last is None or self._warp_target is not None:
            return None
        if dist(self._last, centre) < min(width, height) / 5:
            return None
        self._warp_target = centre
        return centre
