"""What the eye can see of a floor. Squares are given by their numbers, as `Sight` counts them."""

import math
from collections.abc import Set
from typing import NamedTuple

from crawler.scene.mesh import Triple

ROAM_METRES = 0.6  # How far the eye may go before what depends on its place is worked out again.


class Viewpoint(NamedTuple):
    eye: Triple
    pixels_a_radian: float
    textured_metres: tuple[float, float]  # See `Quality`.

    def serves_for(self, other: "Viewpoint") -> bool:
        same_zoom = abs(self.pixels_a_radian - other.pixels_a_radian) < 0.1 * self.pixels_a_radian
        near = math.dist(self.eye, other.eye) < ROAM_METRES
        return same_zoom and near and self.textured_metres == other.textured_metres


class View(NamedTuple):
    """A part that has not changed stays the same object."""

    point: Viewpoint = Viewpoint((0, 0, 0), 0, (0, 0))
    seen: Set[int] = frozenset()  # The open squares in view.
    around: Set[int] = frozenset()  # Those that a turn would show.
    likely: Set[int] = frozenset()  # Those that a turn would show with the nearest doors open.
    opened_panels: Set[int] = frozenset()
