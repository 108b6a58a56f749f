"""The values and states that the shaders draw with."""

from functools import cache

from panda3d.core import (
    ColorBlendAttrib,
    CullBinManager,
    NodePath,
    PTA_LVecBase4f,
    SamplerState,
    Shader,
)

from crawler.scene.display import load_shader
from crawler.scene.mesh import Triple
from crawler.scene.textures import tile_texture

SIGHT_METRES = 38.0  # Where the fog has swallowed everything.
LAMP: Triple = (0.55, 0.53, 0.48)
_NEAR_FIRST = "near first"


class Atmosphere:
    """What holds for a whole frame. Writing into an array spares Panda from making new states."""

    def __init__(self, root: NodePath) -> None:
        self._values = PTA_LVecBase4f.empty_array(4)
        bins = CullBinManager.get_global_ptr()
        if bins.find_bin(_NEAR_FIRST) < 0:
            bins.add_bin(_NEAR_FIRST, CullBinManager.BT_front_to_back, 15)
        root.set_bin(_NEAR_FIRST, 0)
        root.set_shader(_shader("solid"))
        root.set_shader_input("frame", self._values)
        self._root, self._tiles, self._quality = root, tile_texture(), ""
        Tint(root)

    def use_quality(self, quality: str) -> None:
        """Filtering the texture is the dearest thing that a software renderer does."""
        if quality != self._quality:
            self._quality, sampler = quality, SamplerState(self._tiles.result().default_sampler)
            if quality == "high":
                sampler.minfilter, sampler.magfilter = (
                    SamplerState.FT_linear_mipmap_linear,
                    SamplerState.FT_linear,
                )
                sampler.anisotropic_degree = 8
            self._root.set_shader_input("tiles", self._tiles.result(), sampler)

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
        values[0] = (*LAMP, seconds * 2.4)
        values[1] = (house_lights, 0, 0, flicker)
        values[2] = (flash_at[0], flash_at[2], -flash_at[1], max(SIGHT_METRES * clearness, 0.01))
        values[3] = (*flash, 0)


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
            node.clear_shader()
            node.clear_bin()
            node.clear_attrib(ColorBlendAttrib.get_class_type())
        elif was == 1:
            make_sheer(node)
            node.clear_depth_write()


def make_sheer(node: NodePath) -> NodePath:
    blend = ColorBlendAttrib
    node.set_shader(_shader("sheer"))
    node.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha))
    node.set_depth_write(False)
    node.set_bin("transparent", 0)
    return node


@cache
def _shader(name: str) -> Shader:
    return load_shader(name)
