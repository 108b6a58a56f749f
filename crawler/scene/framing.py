"""The lens. In a battle it zooms and shifts until the line-up fills the band that the interface leaves."""

import math

from panda3d.core import PerspectiveLens

from crawler.content.grid import direction_of
from crawler.scene.shading import SIGHT_METRES
from crawler.world.world import World

BATTLE_BAND = (0.12, 0.65)  # Shares of the window's height, from its top.
_NEAR = 0.04
_CLOSEST, _WIDEST = 0.36, 1.15  # Like every angle here, as tangents: of half the vertical field.
_HEADROOM, _TOES = 0.32, 0.2  # Metres, for the pointer over a target and the ring under it.
_LEAST_HEIGHT = 1.2  # So that there is a room to see behind a lone mite.
_RATE = 5.0


class Framing:
    def __init__(self) -> None:
        self.lens = PerspectiveLens()
        self.staged = 0.0  # From 0 in the field to 1 in a battle.
        self._battle = (_CLOSEST, 0.0)  # The half field and the shift.
        self._fitted = (1.0, 0.0, 1.0)

    def update(
        self, world: World, eye_height: float, pitch: float, field_of_view: float, aspect: float, dt: float
    ) -> None:
        share, wanted = 1 - math.exp(-dt * _RATE), _line_up(world, eye_height, pitch, aspect)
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


def _line_up(world: World, eye_height: float, pitch: float, aspect: float) -> tuple[float, float] | None:
    """The fallen count too, so that the view holds still through a battle."""
    battle, party = world.state.battle, world.state.party
    if battle is None or not battle.places:
        return None
    units = {unit.id: unit for unit in battle.summoned}
    (east, north), across, heights = direction_of(battle.heading), 0.0, []
    cosine, sine = math.cos(math.radians(pitch)), math.sin(math.radians(pitch))
    for unit_id, (x, y) in battle.places.items():
        kind = world.kind(units.get(unit_id) or world.actors_by_id[unit_id].unit)
        ahead = (x - party.x) * east + (y - party.y) * north
        aside = abs((x - party.x) * north - (y - party.y) * east) + kind.width / 2 + _TOES
        for out, z in (
            (ahead - kind.width / 2 - _TOES, 0.0),
            (ahead, max(kind.height, _LEAST_HEIGHT) + _HEADROOM),
        ):
            depth = max(0.3, out * cosine + (z - eye_height) * sine)
            heights.append(((z - eye_height) * cosine - out * sine) / depth)
            across = max(across, aside / depth)
    top, bottom = BATTLE_BAND
    half = max((max(heights) - min(heights)) / (2 * (bottom - top)), across / aspect)
    half = min(_WIDEST, max(_CLOSEST, half))
    return half, (max(heights) + min(heights)) / 2 - half * (1 - top - bottom)
