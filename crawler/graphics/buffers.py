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

from crawler.rules import Fault, Problem

# In the order in which they are drawn, all before the window.
Purpose = Literal["shadows", "atlas", "scene"]
_SORTS = {"shadows": -30, "atlas": -20, "scene": -10}


def open_buffer(
    window: GraphicsOutput, purpose: Purpose, size: tuple[int, int], samples: int = 0
) -> tuple[GraphicsOutput, Texture]:
    """It is never cleared unless it is told to be. `shadows` holds depth, and the others colour."""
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


def close_buffer(buffer: GraphicsOutput) -> None:
    texture = buffer.get_texture()
    buffer.engine.remove_window(buffer)
    texture.release_all()
