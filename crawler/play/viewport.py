"""The space that the interface is laid out in, and the devices whose cursor and button names it shows."""

from crawler.play.layout.marks import screen_rect
from crawler.play.settings import Settings
from ge_input import InputHub


class Viewport:
    def __init__(self, settings: Settings, hub: InputHub) -> None:
        self.settings, self.hub = settings, hub
        self.clock = 0.0  # Seconds, for a panel that moves. It runs on while the world is paused.
        self.device_failures: dict[str, str] = {}  # The last cause, by the device's name.
        self.pixels = (1280, 720)
        self.screen = screen_rect(self.pixels, settings.ui_scale)

    def resize(self, pixels: tuple[int, int]) -> None:
        self.pixels, self.screen = pixels, screen_rect(pixels, self.settings.ui_scale)
        self.hub.cursor.aspect = self.screen.w / self.screen.h
