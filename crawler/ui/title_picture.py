"""A campaign's picture behind the title. It has a texture of its own, since the atlas is kept small."""

from contextlib import suppress
from pathlib import Path

from panda3d.core import NodePath
from PIL import Image, ImageOps

from crawler.faults import Fault
from crawler.graphics.formats import interface_texture
from crawler.play.layout import style
from crawler.play.layout.picture_files import decoded
from crawler.ui.mesh import InterfaceMesh
from crawler.ui.painting import card


class TitlePicture:
    def __init__(self, parent: NodePath) -> None:
        node = parent.attach_new_node("title picture")
        node.set_bin("background", 0)
        self._mesh = InterfaceMesh(node)
        self._shown: object = None

    def show(self, file: Path | None, size: tuple[int, int]) -> None:
        """It covers a window of that many pixels, and loses its sides, or its top and bottom, to do so."""
        wanted = file and (file, size, style.current())  # A reload brings a new style.
        if wanted == self._shown:
            return
        self._shown = wanted
        if file is None:
            self._mesh.show(b"", interface_texture(1, 1))
            return
        image, texture = Image.new("RGBA", size, "black"), interface_texture(*size)
        with suppress(Fault):  # It has been removed or spoilt since the title was opened.
            image.alpha_composite(ImageOps.fit(decoded(file, large=True), size, Image.Resampling.BICUBIC))
        texture.set_ram_image(image.tobytes("raw", "BGRA"))
        self._mesh.show(card((0, 0), size, (0, 0)), texture)
