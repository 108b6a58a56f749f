"""What is asked of the window. No window manager is at hand to grant it."""

from types import SimpleNamespace

import pytest
from panda3d.core import WindowProperties

from crawler import window_modes
from crawler.window_modes import WindowModes, comfortable_size


class Window:
    def __init__(self):
        self.now, self.asked = WindowProperties(size=(1000, 600), origin=(2200, 90)), WindowProperties()

    def get_properties(self):
        return self.now

    def get_requested_properties(self):
        return self.asked

    def request_properties(self, wanted):
        self.asked.add_properties(wanted)

    def next_frame(self):
        self.now.add_properties(self.asked)
        self.asked.clear()
        return self.now


@pytest.fixture
def opened(monkeypatch):
    def on(platform, desktop, zoom=1):
        monkeypatch.setattr(window_modes, "GraphicsWindow", Window)
        monkeypatch.setattr(window_modes, "sys", SimpleNamespace(platform=platform))
        pipe = SimpleNamespace(
            get_display_width=lambda: desktop[0],
            get_display_height=lambda: desktop[1],
            get_display_zoom=lambda: zoom,
        )
        window = Window()
        return WindowModes(SimpleNamespace(pipe=pipe, win=window)), window

    return on


@pytest.mark.parametrize(
    ("desktop", "zoom", "size"),
    [
        ((1920, 1080), 1, (1280, 720)),
        ((1366, 768), 1, (1280, 720)),
        ((3840, 1080), 1, (1280, 720)),  # Two monitors, as X11 counts them.
        ((3840, 2160), 1, (2560, 1440)),
        ((2880, 1800), 2, (2560, 1440)),
        ((1920, 1080), 1.5, (1728, 972)),
        ((0, 0), 1, (1280, 720)),
    ],
)
def test_the_window_grows_on_a_dense_screen_and_still_fits(desktop, zoom, size):
    assert comfortable_size(desktop, zoom) == size


@pytest.mark.parametrize(("platform", "full"), [("linux", True), ("win32", False), ("darwin", False)])
def test_borderless_takes_one_monitor_and_the_window_goes_back_where_it_was(opened, platform, full):
    """Panda3D fits a full screen window to one monitor, and elsewhere than X11 its desktop is one monitor."""
    modes, window = opened(platform, (3840, 1080))
    modes.follow("borderless")
    now = window.next_frame()
    assert (now.fullscreen, now.undecorated, tuple(now.size)) == (full, True, (3840, 1080))
    for mode in ("fullscreen", "window"):
        modes.follow(mode)
        now = window.next_frame()
    assert not now.fullscreen and not now.undecorated
    assert (tuple(now.size), tuple(now.origin)) == ((1000, 600), (2200, 90))


def test_a_game_that_starts_full_screen_leaves_it_for_a_window_that_suits_the_screen(opened):
    modes, window = opened("win32", (3840, 2160), zoom=2)
    modes.suit_the_screen()
    modes.follow("fullscreen")
    assert tuple(window.next_frame().size) == (3840, 2160)
    modes.follow("window")
    assert tuple(window.next_frame().size) == (2560, 1440)
