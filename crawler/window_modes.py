"""The window's size, and its three modes: window, borderless and full screen."""

import sys

from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsWindow, WindowProperties

Size = tuple[int, int]

USUAL_SIZE = (1280, 720)
_USUAL_DESKTOP = (1920, 1080)
_MOST_OF_THE_DESKTOP = 0.9
_CENTRED = (-2, -2)  # As Panda3D writes the middle of the desktop.


def comfortable_size(desktop: Size, zoom: float) -> Size:
    """The usual size, enlarged for a dense screen. `zoom` is the system's scaling, which many leave at 1."""
    wanted = max(zoom, min(desktop[0] / _USUAL_DESKTOP[0], desktop[1] / _USUAL_DESKTOP[1]))
    room = _MOST_OF_THE_DESKTOP * min(desktop[0] / USUAL_SIZE[0], desktop[1] / USUAL_SIZE[1])
    scale = max(1.0, min(wanted, room))
    return round(USUAL_SIZE[0] * scale), round(USUAL_SIZE[1] * scale)


class WindowModes:
    """It does nothing to a buffer off screen."""

    def __init__(self, showbase: ShowBase) -> None:
        self._pipe = showbase.pipe
        self._window = showbase.win if isinstance(showbase.win, GraphicsWindow) else None
        self._mode = "window"
        self._size: Size | None = None  # This and the origin are what the window goes back to.
        self._origin = _CENTRED

    def suit_the_screen(self) -> None:
        size = comfortable_size(self._desktop(), self._pipe.get_display_zoom())
        if self._window is not None and size != USUAL_SIZE:
            self._size = size
            self._window.request_properties(WindowProperties(size=size, origin=_CENTRED))

    def follow(self, mode: str) -> None:
        window = self._window
        if mode == self._mode or window is None:
            return
        if self._mode == "window" and not window.get_requested_properties().has_size():
            now = window.get_properties()
            self._size = (now.get_x_size(), now.get_y_size())
            self._origin = (max(0, now.get_x_origin()), max(0, now.get_y_origin()))
        # X11's desktop is all the monitors together. There, full screen at the desktop's size is what covers
        # just the window's own monitor, with no border and no change of resolution.
        full = mode == "fullscreen" or (mode == "borderless" and sys.platform not in ("win32", "darwin"))
        wanted = WindowProperties(fullscreen=full, undecorated=mode == "borderless")
        wanted.set_size(*((self._size or USUAL_SIZE) if mode == "window" else self._desktop()))
        wanted.set_origin(*(self._origin if mode == "window" else (0, 0)))
        window.request_properties(wanted)
        self._mode = mode

    def _desktop(self) -> Size:
        return self._pipe.get_display_width(), self._pipe.get_display_height()
