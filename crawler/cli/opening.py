"""Opens the window while a second thread reads the level and imports the game.

A driver compiles shaders without holding Python's lock, so what `open_display` draws costs little time.
"""

import gc
import json
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, nullcontext, suppress
from threading import Event
from typing import TYPE_CHECKING, TypeVar

# It adds to Panda3D's configuration as it is imported, which is not safe while another thread draws.
import panda3d.bullet  # noqa: F401
from direct.showbase.ShowBase import ShowBase

from crawler.folders import SETTINGS_FILE, home_folder
from crawler.graphics.display import has_display, open_display
from crawler.graphics.heap import keep_heaps_apart
from crawler.graphics.uploads import upload_waiting
from crawler.harness.crash_reports import logging_fatal_signals
from crawler.window_modes import USUAL_SIZE, Size

if TYPE_CHECKING:
    from crawler.content.campaign import Campaign

Ready = TypeVar("Ready")
# How long the thread that draws may wait for one that reads. Python's own 5 ms is half a frame.
_TURN_SECONDS = 0.00005
_UPLOAD_SECONDS = 0.01


def open_with_level(
    level: str, get_ready: Callable[["Campaign"], Ready], *, watching: bool = False, size: Size = USUAL_SIZE
) -> tuple[Ready, Callable[[], ShowBase]]:
    """`get_ready` runs in the second thread too, and must draw nothing.

    Raises the level's Fault. A failure of the display is raised by the function that comes with it.
    """
    display: Future[ShowBase] = Future()
    offscreen, vsync = watching and not has_display(), not watching and _wants_vsync()
    may_read = Event()  # Until then both threads would need Python's lock, and compiling would start late.

    def read() -> Ready:
        may_read.wait()
        return get_ready(_load(level))

    keep_heaps_apart()
    sys.setswitchinterval(_TURN_SECONDS)
    with _no_garbage_collection(), ThreadPoolExecutor(1) as pool:
        ready = pool.submit(read)
        try:
            with nullcontext() if watching else logging_fatal_signals():
                display.set_result(
                    open_display(size, offscreen=offscreen, vsync=vsync, before_compiling=may_read.set)
                )
        except Exception as error:
            display.set_exception(error)
        finally:
            may_read.set()
        while not display.exception() and wait([ready], _UPLOAD_SECONDS).not_done:
            upload_waiting(display.result().win)
    if ready.exception() and not display.exception():
        display.result().destroy()
    return ready.result(), display.result


def _load(level: str) -> "Campaign":
    from crawler.cli.levels import load_level  # noqa: PLC0415 (importing is most of this thread's work)

    return load_level(level)


def _wants_vsync() -> bool:
    """The game reads the settings again with their schema, and reports a damaged file then."""
    with suppress(OSError, ValueError, RecursionError, LookupError, TypeError):
        return bool(json.loads((home_folder() / SETTINGS_FILE).read_bytes())["vsync"])
    return True


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """What is made within is kept to the end, so later collections pass it over too."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
