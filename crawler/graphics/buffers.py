"""Pictures that are drawn off screen, into textures."""

from typing import Literal

from panda3d.core import (
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    SamplerState,
    Texture,
    WindowProperties,
)

from crawler.faults import Fault, Problem
from crawler.graphics.renderer import is_software

# In the order in which they are drawn, all before the window.
Purpose = Literal["shadows", "atlas", "scene"]
_SORTS = {"shadows": -30, "atlas": -20, "scene": -10}

PAGE = 256  # The atlas is shared out in square pages.
_SOFTWARE_PAGES, _CARD_PAGES = (16, 6), (16, 16)
SHADOW_COLUMNS, SHADOW_ROWS = 2, 7  # Of maps, each a row of six square faces.
USUAL_SHADOW_PIXELS = 256
_put_by: dict[str, GraphicsOutput] = {}  # By purpose.


def atlas_size(window: GraphicsOutput) -> tuple[int, int]:
    """It has a spare strip at the side, since rows a power of two apart fight over a processor's cache."""
    columns, rows = _SOFTWARE_PAGES if is_software(window.get_gsg().driver_renderer) else _CARD_PAGES
    return columns * PAGE + 16, rows * PAGE


def shadows_size(face_pixels: int) -> tuple[int, int]:
    return SHADOW_COLUMNS * 6 * face_pixels, SHADOW_ROWS * face_pixels


def open_buffer(
    window: GraphicsOutput, purpose: Purpose, size: tuple[int, int], samples: int = 0
) -> tuple[GraphicsOutput, Texture]:
    """It is never cleared unless it is told to be. `shadows` holds depth, and the others colour."""
    if spare := _put_by.pop(purpose, None):
        if spare.get_gsg() == window.get_gsg() and tuple(spare.size) == size:
            spare.active = True
            return spare, spare.get_texture()
        close_buffer(spare)
    wanted, texture = FrameBufferProperties(), Texture(purpose)
    wanted.depth_bits, wanted.multisamples = {"shadows": 16, "atlas": 0, "scene": 24}[purpose], samples
    if purpose != "shadows":
        wanted.rgb_color = True
        wanted.set_rgba_bits(8, 8, 8, 8)
    buffer = window.engine.make_output(
        window.pipe,
        purpose,
        _SORTS[purpose],
        wanted,
        WindowProperties(size=size),
        GraphicsPipe.BF_refuse_window,
        window.get_gsg(),
        window,
    )
    if buffer is None:
        message = f"The graphics driver refused a picture of {size[0]} x {size[1]} pixels. Update the driver."
        raise Fault(Problem("no-graphics", message))
    buffer.add_render_texture(
        texture, buffer.RTM_bind_or_copy, buffer.RTP_depth if purpose == "shadows" else buffer.RTP_color
    )
    buffer.disable_clears()
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    texture.minfilter = texture.magfilter = (
        SamplerState.FT_shadow if purpose == "shadows" else SamplerState.FT_linear
    )
    return buffer, texture


def put_by(buffer: GraphicsOutput) -> None:
    """For the next `open_buffer` with its purpose."""
    buffer.remove_all_display_regions()
    buffer.active, _put_by[buffer.name] = False, buffer


def close_buffer(buffer: GraphicsOutput) -> None:
    texture = buffer.get_texture()
    buffer.engine.remove_window(buffer)
    texture.release_all()
