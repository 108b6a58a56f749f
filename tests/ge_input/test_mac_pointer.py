"""A window that treats the pointer as Panda3D's Cocoa window does, by its source."""

from types import SimpleNamespace

import pytest
from panda3d.core import WindowProperties

from ge_input.panda import PandaInput


class CocoaWindow:
    """In relative mode the cursor is frozen, and movement counts only if it is frozen inside the window."""

    def __init__(self, cursor):
        self.properties = WindowProperties(open=True, foreground=True, minimized=False, size=(400, 300))
        self.properties.set_mouse_mode(WindowProperties.M_absolute)
        self._put(*cursor)

    def _put(self, x, y):
        self.pointer = SimpleNamespace(x=x, y=y, in_window=0 <= x < 400 and 0 <= y < 300)

    def hand_moves(self, dx, dy):
        assert self.properties.mouse_mode == WindowProperties.M_relative
        self.pointer.x, self.pointer.y = self.pointer.x + dx, self.pointer.y + dy

    def move_pointer(self, device, x, y):
        assert self.properties.mouse_mode != WindowProperties.M_relative, "a warp unfreezes the cursor"
        self._put(x, y)

    def __getattr__(self, name):
        return {
            "get_pointer": lambda device: self.pointer,
            "get_properties": lambda: self.properties,
            "get_requested_properties": WindowProperties,
            "request_properties": self.properties.add_properties,
            "get_x_size": self.properties.get_x_size,
            "get_y_size": self.properties.get_y_size,
            "get_keyboard_map": lambda: SimpleNamespace(get_num_buttons=lambda: 0),
        }[name]


@pytest.mark.parametrize("cursor", [(50, 50), (900, 600), (200, -10)], ids=["inside", "outside", "title bar"])
def test_the_mouse_looks_wherever_the_pointer_was_at_capture(hub, cursor):
    nothing = SimpleNamespace(get_devices=list, doEvents=list)
    devices = PandaInput(SimpleNamespace(win=None, devices=nothing, eventMgr=nothing), hub)
    devices._window = window = CocoaWindow(cursor)
    devices.capture_mouse(True)
    for _ in range(3):
        devices.update()
        assert hub.poll(0.01).mouse_delta == (0, 0)
    window.hand_moves(7, -2)
    devices.update()
    assert hub.poll(0.01).mouse_delta == (7, -2) and devices.mouse_mode == "relative"
    devices._listener.ignore_all()
