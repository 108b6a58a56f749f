"""Small pictures of the scene alone, for saves."""

import io
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from panda3d.core import (
    Camera,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    Texture,
    WindowProperties,
)
from PIL import Image

_TALL = 216
_WRITER = ThreadPoolExecutor(1, "thumbnails")


class Thumbnail:
    """It is drawn with the next frame, in a corner of the window that the frame then covers.

    A buffer of its own would have another layout, for which a software renderer compiles every shader again.
    """

    def __init__(
        self, window: GraphicsOutput, camera: "NodePath[Camera]", keep: Callable[[bytes], None]
    ) -> None:
        """`keep` is handed a PNG file's bytes, in another thread."""
        (wide, tall), self._texture, self._keep = window.size, Texture("thumbnail"), keep
        scale = min(1.0, _TALL / max(tall, 1))
        size = WindowProperties(size=(max(1, round(wide * scale)), max(1, round(tall * scale))))
        flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_require_parasite
        self._buffer = window.engine.make_output(
            window.pipe, "thumbnail", -5, FrameBufferProperties(), size, flags, window.get_gsg(), window
        )
        self._buffer.add_render_texture(self._texture, GraphicsOutput.RTM_copy_ram)
        self._buffer.set_clear_color(window.get_clear_color())
        self._buffer.make_display_region().camera = camera

    def finish(self) -> None:
        """Once that frame has been drawn."""
        texture = self._texture
        if texture.has_ram_image():
            size, pixels = (
                (texture.get_x_size(), texture.get_y_size()),
                bytes(texture.get_ram_image_as("RGB")),
            )
            _WRITER.submit(self._write, size, pixels)
        self._buffer.engine.remove_window(self._buffer)

    def _write(self, size: tuple[int, int], pixels: bytes) -> None:
        Image.frombytes("RGB", size, pixels, "raw", "RGB", 0, -1).save(png := io.BytesIO(), "PNG")
        self._keep(png.getvalue())
