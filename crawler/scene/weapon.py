"""The weapon in hand."""

import math

from panda3d.core import NodePath, Point3

from crawler.scene.mesh import Triple
from crawler.scene.puppet import Puppet
from crawler.scene.shading import make_sheer
from crawler.scene.shapes import sprite

_GRIP = (0.33, 0.5, -0.42)
# Shrunk toward the eye it looks the same, and is too small to reach into any wall.
_SHRINK = 0.25
_DRAWN_FOR = math.tan(math.radians(62 / 2))
_FLASH_SECONDS = 0.06


class Weapon:
    def __init__(self, camera: NodePath) -> None:
        self.node = camera.attach_new_node("weapon")
        self._puppet = Puppet("weapon", self.node)
        self._muzzle = self._puppet.node.attach_new_node("muzzle")
        self._muzzle.set_pos(*self._puppet.model.pivots.get("muzzle", (0, 0, 0)))
        flash = sprite("flare", 0.2 * _SHRINK, (1.0, 1.7, 2.2))
        self._flash = make_sheer(self._muzzle.attach_new_node(flash.node("flash")))
        self._kick = self._flashing = 0.0

    def fire(self) -> None:
        self._kick, self._flashing = 1.0, _FLASH_SECONDS

    def muzzle_in(self, space: NodePath) -> Point3:
        """Where it seems to be."""
        camera = self.node.get_parent()
        return space.get_relative_point(camera, self._muzzle.get_pos(camera) / _SHRINK)

    def update(
        self, field_of_view: float, sway: tuple[float, float], light: Triple, lowered: float, dt: float
    ) -> None:
        spread = _SHRINK * math.tan(math.radians(field_of_view / 2)) / _DRAWN_FOR
        self.node.set_scale(spread, _SHRINK, spread)
        self._flash.show() if self._flashing > 0 else self._flash.hide()
        x, y, z = _GRIP
        node = self._puppet.node
        node.set_pos(x + sway[0], y - 0.06 * self._kick, z + sway[1] - 0.9 * lowered)
        node.set_hpr(8, 5 * self._kick - 14 * lowered, 0)
        node.hide() if lowered > 0.8 else node.show()
        self._puppet.tint.light((light[0] * 0.7 + 0.1, light[1] * 0.7 + 0.1, light[2] * 0.7 + 0.1), lamp=0.2)
        self._kick, self._flashing = self._kick * math.exp(-dt * 12), self._flashing - dt
