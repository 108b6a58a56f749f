"""The lens. In a battle it zooms and shifts until the line-up fills the band that the interface leaves."""

import math

from panda3d.core import PerspectiveLens

from crawler.play.line_up import CLOSEST, battle_lens
from crawler.scene.shading import SIGHT_METRES
from crawler.world.world import World

_NEAR = 0.04
_RATE = 5.0


class Framing:
    def __init__(self) -> None:
        self.lens = PerspectiveLens()
        self.staged = 0.0  # From 0 in the field to 1 in a battle.
        self._battle = (CLOSEST, 0.0)  # The half field and the shift.
        self._fitted = (1.0, 0.0, 1.0)

    def update(self, world: World, field_of_view: float, aspect: float, dt: float) -> None:
        battle, share = world.state.battle, 1 - math.exp(-dt * _RATE)
        wanted = battle_lens(world, battle, aspect) if battle and battle.places else None
        if wanted:
            (half, shift), follow = self._battle, share if self.staged else 1.0
            self._battle = (half + (wanted[0] - half) * follow, shift + (wanted[1] - shift) * follow)
        self.staged += (bool(wanted) - self.staged) * share
        if not wanted and self.staged < 0.002:
            self.staged = 0.0
        half = math.tan(math.radians(field_of_view / 2))
        fitted = (half + (self._battle[0] - half) * self.staged, self._battle[1] * self.staged, aspect)
        if fitted != self._fitted:
            half, shift, _ = self._fitted = fitted
            self.lens.set_near_far(_NEAR, SIGHT_METRES + 2)
            self.lens.set_film_size(2 * half * aspect, 2 * half)
            self.lens.set_focal_length(1)
            self.lens.set_film_offset(0, shift)

    def spread(self, pitch: float, roll: float) -> float:
        """How many degrees to each side the view reaches in plan. It widens as the eye tilts."""
        (half, shift, aspect), tilt = self._fitted, math.radians(pitch)
        ahead = min(math.cos(tilt) - (shift + edge) * math.sin(tilt) for edge in (-half, half))
        return math.degrees(math.atan2(half * aspect, ahead)) + 0.5 + 2 * abs(roll)
