"""The weapon in hand: changing it, and aiming, firing and swinging it."""

import math
from typing import Literal

import numpy as np
from panda3d.core import Mat4, NodePath, Point3, Vec3

from crawler.graphics.states import make_plain, make_sheer
from crawler.records import dataclass
from crawler.scene.art import Art
from crawler.scene.mesh import Triple
from crawler.scene.puppet import Puppet
from crawler.scene.shading import Tint, is_plain
from crawler.scene.shapes import sprite

Move = Literal["fire", "swing", "dip"]

_GRIP = Vec3(0.33, 0.5, -0.42)
# Shrunk toward the eye it looks the same, and is too small to reach into any wall.
_SHRINK = 0.25
_DRAWN_FOR = math.tan(math.radians(62 / 2))
_FLASH_SECONDS, _LOWER_SECONDS, _RAISE_SECONDS = 0.09, 0.1, 0.18
_TIP_WITH_NO_MUZZLE = (0, 0.5, 0.2)
# For each move, its seconds, and at each: how far it is aimed, metres ahead, and its heading, pitch and roll.
_MOVES: dict[Move, tuple[tuple[float, ...], ...]] = {
    "fire": ((0, 1, 0, 0, 0, 0), (0.04, 1, -0.09, 0, 7, 0), (0.25, 1, 0, 0, 0, 0), (0.5, 0, 0, 0, 0, 0)),
    "swing": (
        (0, 0, 0, 0, 0, 0),
        (0.07, 0, -0.05, -10, 20, 16),
        (0.16, 1, 0.12, 14, -4, -30),
        (0.25, 1, 0.1, 18, -14, -44),
        (0.5, 0, 0, 0, 0, 0),
    ),
    "dip": ((0, 0, 0, 0, 0, 0), (0.14, 0, -0.08, 12, -22, -12), (0.45, 0, 0, 0, 0, 0)),
}


@dataclass(frozen=True)
class Corner:
    """Where on the film the weapon is drawn. In a battle it must clear the panels and the foes."""

    half: float  # The tangent of half the vertical field.
    right: float = 0.0  # Tangents, from where it would be in the field.
    up: float = 0.0


class Weapon:
    _art: Art

    def __init__(self, camera: NodePath) -> None:
        self.node = camera.attach_new_node("weapon")
        self.model = self._wanted = ""
        self._puppets: dict[str, Puppet] = {}
        self._muzzle = NodePath("muzzle")
        self._flash = make_sheer(
            self._muzzle.attach_new_node(sprite("flare", 0.24 * _SHRINK, (1, 1, 1)).node("flash"))
        )
        self._flash_tint = Tint(self._flash)
        self._grime = True
        self._move: Move = "dip"
        self._seconds, self._lowered = math.inf, 0.0
        self._target: Point3 | None = None  # From the camera.

    @property
    def move(self) -> Move | None:
        """The one under way."""
        return self._move if self._seconds < _MOVES[self._move][-1][0] else None

    def begin(self, art: Art, model: str) -> None:
        """On a new floor it is in hand at once."""
        for puppet in self._puppets.values():
            puppet.node.detach_node()
        self._art, self._puppets, self.model = art, {}, ""
        self.take(model, at_once=True)

    def take(self, model: str, *, at_once: bool = False) -> None:
        """The one in hand goes down first, unless the change is `at_once`."""
        self._wanted = model
        if at_once:
            self._change()
            self._lowered = 0.0

    def show_grime(self, shown: bool) -> None:
        self._grime = shown
        plain = not shown and all(map(is_plain, self._puppets[self.model].model.meshes))
        make_plain(self.node) if plain else self.node.clear_shader()

    def use(self, move: Move, flash: Triple = (0, 0, 0), target: Point3 | None = None) -> None:
        """A model with no muzzle swings where another would fire. An empty hand does either, unseen."""
        can_fire = not self.model or "muzzle" in self._puppets[self.model].model.pivots
        self._move, self._seconds, self._target = (
            "swing" if move == "fire" and not can_fire else move,
            0.0,
            target,
        )
        self._flash_tint.glow(flash)

    def muzzle_in(self, space: NodePath, scale: float = 1.0) -> Point3:
        """Where it seems to be, among figures that are drawn at this scale."""
        camera = self.node.get_parent()
        return space.get_relative_point(camera, self._muzzle.get_pos(camera) * (scale / _SHRINK))

    def update(self, corner: Corner, sway: tuple[float, float], light: Triple, dt: float) -> None:
        if self._wanted != self.model and self._lowered == 1:
            self._change()
        change = dt / _LOWER_SECONDS if self._wanted != self.model else -dt / _RAISE_SECONDS
        self._lowered = min(1.0, max(0.0, self._lowered + change))
        spread, right, up = (_SHRINK * each for each in (corner.half / _DRAWN_FOR, corner.right, corner.up))
        self.node.set_mat(Mat4(spread, 0, 0, 0, right, _SHRINK, up, 0, 0, 0, spread, 0, 0, 0, 0, 1))
        flashes = self.model and self._move == "fire" and self._seconds < _FLASH_SECONDS
        self._flash.show() if flashes else self._flash.hide()
        puppet = self._puppets[self.model]
        self._pose(puppet.node, _GRIP + Vec3(sway[0], 0, sway[1] - 0.7 * self._lowered**2))
        puppet.tint.light((light[0] * 0.7 + 0.1, light[1] * 0.7 + 0.1, light[2] * 0.7 + 0.1), lamp=0.2)
        self._seconds += dt

    def _pose(self, node: NodePath, grip: Vec3) -> None:
        aim = ahead = heading = pitch = roll = 0.0
        if self.move:
            times, *tracks = zip(*_MOVES[self._move], strict=True)
            aim, ahead, heading, pitch, roll = (
                float(np.interp(self._seconds, times, each)) for each in tracks
            )
        if aim and self._target is not None:
            seen = self.node.get_relative_point(self.node.get_parent(), self._target)
            across, up = seen.x / seen.y, seen.z / seen.y
            if self._move == "swing":  # The whole arm goes some of the way.
                grip = grip + Vec3(across * 1.1 + 0.35 - grip.x, 0, 0) * aim * 0.6
            else:
                heading += (math.degrees(math.atan2(grip.x - across * 3, 3 - grip.y)) - 8) * aim * 0.6
                pitch += math.degrees(math.atan2(up * 3 - grip.z, 3 - grip.y)) * aim * 0.6
        node.set_pos_hpr(grip + Vec3(0, ahead, 0), Vec3(8 + heading, pitch - 14 * self._lowered, roll))

    def _change(self) -> None:
        if self.model in self._puppets:
            self._puppets[self.model].node.detach_node()
        self.model = self._wanted
        if self.model not in self._puppets:
            self._puppets[self.model] = Puppet(self._art.model_or_none(self.model), self.node)
        puppet = self._puppets[self.model]
        puppet.node.reparent_to(self.node)
        self._muzzle.reparent_to(puppet.node)
        self.show_grime(self._grime)
        self._muzzle.set_pos(*puppet.model.pivots.get("muzzle", _TIP_WITH_NO_MUZZLE))
