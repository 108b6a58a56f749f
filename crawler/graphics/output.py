"""Where the scene is drawn: straight into the window, or first into a scaled or antialiased picture."""

from panda3d.core import (
    Camera,
    CardMaker,
    DisplayRegion,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
    Texture,
)

from crawler.graphics.buffers import close_buffer, open_buffer
from crawler.graphics.programs import load_shader


class Output:
    """The interface is drawn over it afterwards, always at the window's own pixels."""

    def __init__(self, window: GraphicsOutput, camera: "NodePath[Camera]") -> None:
        self._window, self._camera = window, camera
        self._direct: DisplayRegion = camera.node().get_display_region(0)
        self._through: tuple[GraphicsOutput, DisplayRegion] | None = None
        self._chosen: tuple[tuple[int, int], int] | None = None
        self.size = (1, 1)  # Of the scene's picture.

    def use(self, window_size: tuple[int, int], scale: float, samples: int) -> None:
        self.size = (max(1, round(window_size[0] * scale)), max(1, round(window_size[1] * scale)))
        chosen = (self.size, samples) if samples or self.size != window_size else None
        if chosen == self._chosen:
            return
        self.close()
        self._chosen = chosen
        if chosen:
            buffer, texture = open_buffer(self._window, "scene", self.size, samples)
            buffer.set_clear_color(self._window.get_clear_color())
            buffer.set_clear_color_active(True)
            buffer.set_clear_depth_active(True)
            buffer.make_display_region().camera = self._camera
            self._through, self._direct.active = (buffer, self._show(texture)), False

    def set_background(self, colour: tuple[float, float, float]) -> None:
        for target in (self._window, *(self._through or ())[:1]):
            target.set_clear_color((*colour, 1))

    def close(self) -> None:
        if self._through:
            close_buffer(self._through[0])
            self._window.remove_display_region(self._through[1])
        self._through, self._chosen, self._direct.active = None, None, True

    def _show(self, texture: Texture) -> DisplayRegion:
        root, maker, lens = NodePath("output"), CardMaker("scene"), OrthographicLens()
        maker.set_frame_fullscreen_quad()
        lens.set_film_size(2, 2)
        lens.set_near_far(-1, 1)
        card = root.attach_new_node(maker.generate())
        card.set_shader(load_shader("copy"))
        card.set_shader_input("picture", texture)
        card.set_depth_test(False)
        card.set_depth_write(False)
        region = self._window.make_display_region()
        region.camera = root.attach_new_node(Camera("output", lens))
        return region
