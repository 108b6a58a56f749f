"""Draws one small triangle in each of the ways that the game draws.

A driver compiles a shader only as it is first used, and a software renderer takes a tenth of a second over
each. Here that happens while another thread reads the level, and not in the first frame or in play.
The two large buffers take as long to open, so they are drawn into here and then put by for the scene.
"""

import struct
from array import array
from collections.abc import Callable

from panda3d.core import Camera, GraphicsOutput, NodePath, OmniBoundingVolume, PTA_LVecBase4f

from crawler.graphics import states
from crawler.graphics.buffers import USUAL_SHADOW_PIXELS, atlas_size, open_buffer, put_by, shadows_size
from crawler.graphics.formats import (
    VERTEX_COLUMNS,
    blank_table,
    blank_tiles,
    interface_node,
    interface_texture,
    triangle_node,
)
from crawler.graphics.programs import JOB_ROWS, MOST_LAYERS
from crawler.graphics.renderer import is_software

# Mesa lays vertices out one way for its first few draws and another way ever after, and compiles for each.
_SETTLING_DRAWS = 8


def warm_up(window: GraphicsOutput, overlay: NodePath, before_compiling: Callable[[], None]) -> None:
    """`overlay` is where the interface is drawn."""
    shadow_buffer, shadows = open_buffer(window, "shadows", shadows_size(USUAL_SHADOW_PIXELS))
    atlas_buffer, atlas = open_buffer(window, "atlas", atlas_size(window))
    tiles, values = blank_tiles("tiles", (64, 64), 1), PTA_LVecBase4f.empty_array(max(JOB_ROWS, MOST_LAYERS))

    casters = states.make_caster(NodePath("casters"))
    shadow_buffer.make_display_region().camera = casters.attach_new_node(Camera("light"))
    for _ in range(_SETTLING_DRAWS):
        _triangle(casters)

    job = _triangle(states.painting_root(atlas_buffer))
    job.set_shader_inputs(job=values, tiles=tiles, stains=tiles, shadows=shadows)
    job.set_shader_input("reaches", blank_table("reaches", 64, 48))

    scene, region = states.make_solid(NodePath("scene")), window.make_display_region()
    region.camera = scene.attach_new_node(Camera("eye"))
    scene.set_shader_inputs(frame=values, own=values, means=values)
    states.give_tiles(scene, tiles, smooth=not is_software(window.get_gsg().driver_renderer))
    _triangle(scene)
    states.make_plain(_triangle(scene))
    states.make_sheer(_triangle(scene))
    states.make_surface(_triangle(scene), atlas, smooth=True)

    corners = b"".join(struct.pack("=2f4B2f", x, y, *[0] * 6) for x, y in ((0, 0), (1e-4, 0), (0, 1e-4)))
    interface = overlay.attach_new_node(interface_node(corners))
    interface.set_p(90)
    interface.set_texture(interface_texture(64, 64))
    states.make_interface(interface)

    before_compiling()
    window.engine.render_frame()
    interface.remove_node()
    window.remove_display_region(region)
    put_by(atlas_buffer)
    put_by(shadow_buffer)


def rarer_ways(parent: NodePath, *, own_models: bool = False, water: bool = False) -> NodePath:
    """The ways that no first frame needs: a sign, a figure that fades, a stroke over what it strikes."""
    root = parent.attach_new_node("warming")
    states.make_sheer(_triangle(root)).clear_depth_write()
    states.make_sheer(_triangle(root)).set_depth_test(False)
    _triangle(root).set_shader_input("tiles", blank_tiles("sign", (64, 64), 1))
    for way in ("masked", "sheer") if own_models else ():
        _triangle(root).set_state(states.OwnTexture(blank_tiles("model", (64, 64), 1), way).state())
    if water:
        _triangle(root).set_state(states.OwnTexture(way="water").state())
    return root


def _triangle(parent: NodePath) -> NodePath:
    """Too small to cover a pixel."""
    rest = [0.0] * (VERTEX_COLUMNS.stride // 4 - 3)
    vertices = array("f", [each for x, z in ((0, 0), (1e-4, 0), (0, 1e-4)) for each in (x, 2, z, *rest)])
    node = triangle_node("triangle", memoryview(vertices), memoryview(array("I", [0, 1, 2])))
    node.set_bounds(OmniBoundingVolume())
    return parent.attach_new_node(node)
