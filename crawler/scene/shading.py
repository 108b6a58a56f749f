"""The values that the shaders draw with."""

import math

from panda3d.core import NodePath, PTA_LVecBase4f, Texture

from crawler.content.theme import FARTHEST_FOG
from crawler.graphics.states import clear_sheer, give_tiles, make_sheer, make_solid
from crawler.scene.mesh import Mesh, Triple
from crawler.scene.textures import mean_colours
from crawler.scene.tiles import layer

SIGHT_METRES = FARTHEST_FOG
_DRIFT = 2.0  # How fast the fog of one theme gives way to the next, each second.
PLAIN_LAYERS = (layer("plain"), layer("grime"))


class Atmosphere:
    """What holds for a whole frame. Writing into an array spares Panda from making new states."""

    def __init__(self, root: NodePath) -> None:
        self._values = PTA_LVecBase4f.empty_array(5)
        make_solid(root).set_shader_input("frame", self._values)
        self._root, self.brightness = root, 1.0
        self._air: tuple[float, ...] = (0, 0, 0, SIGHT_METRES, 0, 0, 0)  # The fog, its depth, and the lamp.
        Tint(root)

    @property
    def fog(self) -> Triple:
        return self._air[0], self._air[1], self._air[2]

    def use_tiles(self, tiles: Texture, *, smooth: bool) -> None:
        give_tiles(self._root, tiles, smooth=smooth)
        self._root.set_shader_input("means", mean_colours(tiles))

    def drift_toward(self, fog: Triple, fog_metres: float, lamp: Triple, dt: float) -> None:
        if (wanted := (*fog, fog_metres, *lamp)) != self._air:
            left = math.exp(-dt * _DRIFT) if math.dist(wanted, self._air) > 1e-3 else 0.0
            self._air = tuple(to + (now - to) * left for now, to in zip(self._air, wanted, strict=True))

    def set(
        self,
        seconds: float,
        flicker: float,
        house_lights: float,
        flash_at: Triple,
        flash: Triple,
        clearness: float = 1.0,
    ) -> None:
        """`flash_at` is from the eye: to the right, ahead and up. At a `clearness` of 0 the fog hides all."""
        values = self._values
        values[0] = (self._air[4], self._air[5], self._air[6], seconds * 2.4)
        values[1] = (house_lights, self.brightness**2, 0, flicker)
        values[2] = (flash_at[0], flash_at[2], -flash_at[1], max(self._air[3] * clearness, 0.01))
        values[3], values[4] = (*flash, 0), (*self.fog, 0)


class Tint:
    """What is particular to one node: the light about it, the colour of its glow, a flush, a veil."""

    def __init__(self, node: NodePath) -> None:
        self._values, self._node, self._alpha = PTA_LVecBase4f.empty_array(3), node, 1.0
        self.light((0, 0, 0))
        self._values[1], self._values[2] = (1, 1, 1, 1), (0, 0, 0, 0)
        node.set_shader_input("own", self._values)

    def light(self, colour: Triple, lamp: float = 1.0) -> None:
        self._values[0] = (*colour, lamp)

    def glow(self, colour: Triple) -> None:
        self._values[1] = (*colour, self._alpha)

    def flush(self, colour: Triple) -> None:
        self._values[2] = (*colour, float(self._alpha < 1))

    def veil(self, alpha: float) -> None:
        if alpha == self._alpha:
            return
        node, was, self._alpha = self._node, self._alpha, alpha
        for row, value in ((1, alpha), (2, float(alpha < 1))):
            red, green, blue = (self._values[row][column] for column in range(3))
            self._values[row] = (red, green, blue, value)
        if alpha == 1:
            clear_sheer(node)
        elif was == 1:
            make_sheer(node)
            node.clear_depth_write()


def is_plain(mesh: Mesh) -> bool:
    """Whether its texture is only grime, which a slow renderer can do without."""
    return not mesh.runs and mesh.layers.issubset(PLAIN_LAYERS)
