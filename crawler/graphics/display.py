"""Opens the window, or a buffer off screen, with the one OpenGL profile that every system offers."""

import os
import sys
from collections.abc import Callable

from direct.showbase.ShowBase import ShowBase
from panda3d.core import Shader, load_prc_file_data

from crawler.faults import Fault, Problem
from crawler.graphics.heap import keep_heaps_apart
from crawler.graphics.programs import PROGRAMS, load_shader
from crawler.graphics.renderer import is_software
from crawler.graphics.warming import warm_up

_CONFIG = """
gl-version 3 2
depth-bits 24
framebuffer-alpha false
framebuffer-stencil false
textures-power-2 none
print-pipe-types false
notify-level-audio fatal
notify-level-device fatal
notify-level-egldisplay fatal
notify-level-x11display fatal
notify-level-glgsg error
model-cache-dir
loader-support-entry-points false
"""


class _Stage(ShowBase):
    def createBaseAudioManagers(self) -> None:
        """`Audio` opens the one device that the game needs."""


def has_display() -> bool:
    return sys.platform in ("win32", "darwin") or bool(os.environ.get("DISPLAY"))


def open_display(
    size: tuple[int, int],
    *,
    offscreen: bool,
    vsync: bool = True,
    title: str = "Crawler",
    before_compiling: Callable[[], None] = lambda: None,
) -> ShowBase:
    """Raises Fault if there is nothing to draw on, or the shaders do not compile there."""
    if not offscreen and not has_display():
        raise _fault("There is no display to open a window on (DISPLAY is not set).")
    keep_heaps_apart()
    settings = [
        _CONFIG,
        f"load-display {'pandagl' if has_display() else 'p3headlessgl'}",
        f"win-size {size[0]} {size[1]}",
        f"sync-video {str(vsync).lower()}",
        # With no window to wait for, a driver queues frames by the dozen, and memory with them.
        "gl-finish true" if offscreen else "",
        f"window-title {' '.join(title.split())}",
    ]
    load_prc_file_data("crawler", "\n".join(settings))
    showbase = _Stage(windowType="none")
    showbase.windowType = "offscreen" if offscreen else "onscreen"
    try:
        showbase.open_default_window()
    except Exception as error:  # Panda raises nothing more exact.
        showbase.destroy()
        raise _fault(
            "Could not open a window with OpenGL 3.2. Check the display, and update the graphics driver."
        ) from error
    showbase.disable_mouse()
    for unused in ("resetPrevTransform", "ivalLoop", "collisionLoop", "audioLoop"):
        showbase.task_mgr.remove(unused)
    showbase.cam2dp.node().get_display_region(0).active = False
    showbase.set_background_color(0, 0, 0, 1)
    if is_software(showbase.win.get_gsg().driver_renderer):
        # Panda3D adds an unused colour buffer to the shadow maps for Intel's sake. Here it is 30 MB to clear.
        load_prc_file_data("software", "gl-force-fbo-color false")
    try:
        load_shader("copy").prepare(showbase.win.get_gsg().prepared_objects)  # It alone is not drawn with.
        warm_up(showbase.win, showbase.render2d, before_compiling)
        for name in PROGRAMS:
            require_shader(showbase, name, load_shader(name))
    except Fault:
        showbase.destroy()
        raise
    # Nothing reads these buffers, and a software renderer takes a millisecond to clear each.
    showbase.win.set_clear_stencil_active(False)
    showbase.cam2d.node().get_display_region(0).set_clear_depth_active(False)
    return showbase


def require_shader(showbase: ShowBase, name: str, shader: Shader) -> None:
    device = showbase.win.get_gsg()
    if not shader.is_prepared(device.prepared_objects):
        shader.prepare(device.prepared_objects)
        showbase.graphics_engine.render_frame()
    if shader.get_error_flag() or not device.supports_glsl:
        raise _fault(
            f"The `{name}` shader does not compile on {device.driver_renderer} "
            f"(OpenGL {device.driver_version}). Crawler needs OpenGL 3.2; update the graphics driver."
        )


def _fault(message: str) -> Fault:
    return Fault(Problem("no-graphics", message))
