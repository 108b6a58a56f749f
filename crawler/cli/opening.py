"""Opens the window while a second thread reads the level and imports the game.

A driver compiles shaders without holding Python's lock, so what `open_display` draws costs little time.
"""

import gc
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from importlib import import_module
from typing import TYPE_CHECKING

# It adds to Panda3D's configuration as it is imported, which is not safe while another thread draws.
import panda3d.bullet  # noqa: F401
from direct.showbase.ShowBase import ShowBase

from crawler.content.files import read_json, validated
from crawler.folders import home_folder
from crawler.harness.crash_reports import logging_fatal_signals
from crawler.play.settings import SETTINGS_FILE, Settings
from crawler.rules import Fault
from crawler.scene.display import has_display, open_display
from crawler.window_modes import USUAL_SIZE, Size

if TYPE_CHECKING:
    from crawler.content.campaign import Campaign


def open_with_level(
    level: str, *, watching: bool = False, size: Size = USUAL_SIZE
) -> tuple["Campaign", Callable[[], ShowBase]]:
    """Raises the level's Fault. A failure of the display is raised by the function that comes with it."""
    display: Future[ShowBase] = Future()
    offscreen, vsync = watching and not has_display(), not watching and _stored_settings().vsync
    with _no_garbage_collection(), ThreadPoolExecutor(1) as pool:
        campaign = pool.submit(_load, level)
        try:
            with nullcontext() if watching else logging_fatal_signals():
                display.set_result(open_display(size, offscreen=offscreen, vsync=vsync))
        except Exception as error:
            display.set_exception(error)
    if campaign.exception() and not display.exception():
        display.result().destroy()
    return campaign.result(), display.result


def _load(level: str) -> "Campaign":
    from crawler.cli.levels import load_level  # noqa: PLC0415 (importing is most of this thread's work)

    campaign = load_level(level)
    import_module("crawler.app")
    return campaign


def _stored_settings() -> Settings:
    """The game reads them again, and reports a damaged file then."""
    with suppress(Fault):
        return validated(Settings, read_json(path := home_folder() / SETTINGS_FILE), path)
    return Settings()


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """What is made within is kept to the end, so later collections pass it over too."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
