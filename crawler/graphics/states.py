"""The ways in which a node can be drawn."""

from typing import Literal, NamedTuple

from panda3d.core import (
    Camera,
    ColorAttrib,
    ColorBlendAttrib,
    CullBinManager,
    GraphicsOutput,
    NodePath,
    OmniBoundingVolume,
    RenderState,
    SamplerState,
    Texture,
)

from crawler.graphics.programs import load_shader

_NEAR_FIRST, _NEAR_SURFACES, _WATER = "near first", "near surfaces", "water"


class OwnTexture(NamedTuple):
    """How some triangles are drawn, apart from the rest of their mesh."""

    tiles: Texture | None = None  # A layered texture, in place of the common tiles.
    # A mask cuts holes and glows. See world.frag.
    way: Literal["solid", "masked", "sheer", "water"] = "solid"

    def state(self) -> RenderState:
        node = NodePath("textured")
        if self.tiles:
            node.set_shader_input("tiles", self.tiles)
        if self.way == "masked":
            node.set_shader(load_shader("masked"))
        elif self.way == "sheer":
            make_sheer(node)
        elif self.way == "water":
            make_sheer(node).set_shader(load_shader("water"))
            node.set_bin(_WATER, 0)
        return node.get_state()


def make_solid(node: NodePath) -> NodePath:
    bins = CullBinManager.get_global_ptr()
    if bins.find_bin(_NEAR_FIRST) < 0:
        bins.add_bin(_NEAR_FIRST, CullBinManager.BT_front_to_back, 15)
        bins.add_bin(_NEAR_SURFACES, CullBinManager.BT_unsorted, 16)
        bins.add_bin(_WATER, CullBinManager.BT_unsorted, 25)  # After all that is solid, and before flames.
    node.set_bin(_NEAR_FIRST, 0)
    node.set_shader(load_shader("textured"))
    node.set_shader_input("sheer", 0.0)
    return node


def give_tiles(node: NodePath, tiles: Texture, *, smooth: bool) -> None:
    """Blending texels is the dearest thing that a software renderer does."""
    sampler = SamplerState(tiles.default_sampler)
    if not smooth:
        sampler.minfilter, sampler.magfilter = SamplerState.FT_nearest_mipmap_nearest, SamplerState.FT_nearest
    node.set_shader_input("tiles", tiles, sampler)


def make_plain(node: NodePath) -> NodePath:
    """Solid, with no texture."""
    node.set_shader(load_shader("plain"))
    return node


def make_sheer(node: NodePath) -> NodePath:
    blend = ColorBlendAttrib
    node.set_shader(load_shader("textured"))
    node.set_shader_input("sheer", 1.0)
    node.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha))
    node.set_depth_write(False)
    node.set_bin("transparent", 0)
    return node


def clear_sheer(node: NodePath) -> None:
    node.clear_shader()
    node.clear_shader_input("sheer")
    node.clear_attrib(ColorBlendAttrib.get_class_type())
    node.clear_depth_write()
    node.clear_bin()


def make_surface(node: NodePath, atlas: Texture, *, smooth: bool, antialiased: bool = False) -> None:
    """Surfaces are drawn after all that stands before them, so that what it hides is not shaded."""
    sampler = SamplerState(atlas.default_sampler)
    sampler.minfilter = sampler.magfilter = SamplerState.FT_linear if smooth else SamplerState.FT_nearest
    node.set_shader(load_shader("antialiased_surface" if antialiased else "surface"))
    node.set_shader_input("atlas", atlas, sampler)
    node.set_bin("opaque" if smooth else _NEAR_SURFACES, 0)


def make_interface(node: NodePath) -> None:
    blend = ColorBlendAttrib
    node.set_shader(load_shader("flat"))
    node.set_attrib(blend.make(blend.M_add, blend.O_incoming_alpha, blend.O_one_minus_incoming_alpha))
    node.set_attrib(ColorAttrib.make_vertex())


def make_caster(node: NodePath) -> NodePath:
    node.set_shader(load_shader("depth"), 1)
    return node


def painting_root(atlas: GraphicsOutput) -> NodePath:
    """What is put under it is painted into the atlas, in order."""
    root = NodePath("painting")
    atlas.make_display_region().camera = root.attach_new_node(Camera("painter"))
    root.node().set_bounds(OmniBoundingVolume())
    root.node().set_final(True)
    root.set_bin("unsorted", 0)
    root.set_depth_test(False)
    root.set_depth_write(False)
    root.set_shader(load_shader("paint"))
    return root
