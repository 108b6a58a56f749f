"""The lens, and where the camera is. In a battle they close on the line-up until it fills the free band."""

import math

from panda3d.core import PerspectiveLens, Vec3

from crawler.play.battle_lens import CLOSEST, battle_band, battle_lens, row_edge
from crawler.play.layout.marks import Rect
from crawler.play.line_up import LineUp
from crawler.scene.mesh import Triple
from crawler.scene.shading import SIGHT_METRES
from crawler.scene.weapon import Corner

_NEAR = 0.04
_RATE = 5.0
# The weapon's size in a battle, and in halves of the film's height where its muzzle and its lowest part are.
_WEAPON_IN_BATTLE, _MUZZLE_ACROSS, _WEAPON_RISE = 0.85, 0.22, 0.88
_USUAL_ASPECT = 16 / 9


class Framing:
    def __init__(self) -> None:
        self.lens = PerspectiveLens()
        self.staged = 0.0  # From 0 in the field to 1 in a battle.
        self._battle = (CLOSEST, 0.0)  # The half field and the shift.
        self._fitted = (1.0, 0.0, 1.0)
        self._row_edge, self._panel_top = 0.0, 1.0
        self.moved = Vec3(0)  # From the party's eye.

    def reset(self) -> None:
        self.staged, self.moved = 0.0, Vec3(0)

    def update(
        self,
        line_up: LineUp | None,
        eye: Triple,
        screen: Rect,
        field_of_view: float,
        aspect: float,
        dt: float,
    ) -> None:
        share, wanted = 1 - math.exp(-dt * _RATE), battle_lens(line_up, screen) if line_up else None
        self.moved += ((Vec3(*line_up.eye) - Vec3(*eye) if line_up else Vec3(0)) - self.moved) * share
        if line_up and wanted:
            (half, shift), follow = self._battle, share if self.staged else 1.0
            self._battle = (half + (wanted[0] - half) * follow, shift + (wanted[1] - shift) * follow)
            self._row_edge += (row_edge(line_up) - self._row_edge) * follow
            self._panel_top = battle_band(screen)[1]
        self.staged += (bool(wanted) - self.staged) * share
        if not wanted and self.staged < 0.002:
            self.reset()
        half = math.tan(math.radians(field_of_view / 2))
        fitted = (half + (self._battle[0] - half) * self.staged, self._battle[1] * self.staged, aspect)
        if fitted != self._fitted:
            half, shift, _ = self._fitted = fitted
            self.lens.set_near_far(_NEAR, SIGHT_METRES + 2)
            self.lens.set_film_size(2 * half * aspect, 2 * half)
            self.lens.set_focal_length(1)
            self.lens.set_film_offset(0, shift)

    def weapon_corner(self) -> Corner:
        """In a battle the weapon stands on the lower panel, to the right of the foes."""
        half, shift, aspect = self._fitted
        size = 1 + (_WEAPON_IN_BATTLE - 1) * self.staged
        right = max(aspect - _USUAL_ASPECT * size, self._row_edge / half - _MUZZLE_ACROSS * size)
        up = 1 - 2 * self._panel_top + size * _WEAPON_RISE
        return Corner(half * size, right * half * self.staged, shift + up * half * self.staged)

    def by_the_party(self) -> tuple[Vec3, float]:
        """A metre ahead of the camera, just above the party's cards, and half the film's height there."""
        half, shift, aspect = self._fitted
        return Vec3(-0.62 * aspect * half, 1, shift + (1.2 - 2 * self._panel_top) * half), half

    def pixels_a_radian(self, tall: int) -> float:
        """In the middle of a picture so many pixels tall."""
        return tall / 2 / self._fitted[0]

    def spread(self, pitch: float, roll: float) -> float:
        """How many degrees to each side the view reaches in plan. It widens as the eye tilts."""
        (half, shift, aspect), tilt = self._fitted, math.radians(pitch)
        ahead = min(math.cos(tilt) - (shift + edge) * math.sin(tilt) for edge in (-half, half))
        return math.degrees(math.atan2(half * aspect, ahead)) + 0.5 + 2 * abs(roll)
