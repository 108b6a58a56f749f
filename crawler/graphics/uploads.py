"""Textures that the main thread hands to the driver while it waits for the first view to be built."""

from collections import deque

from panda3d.core import GraphicsOutput, Texture

waiting: deque[Texture] = deque()  # Any thread may add to it. One that is left is sent when first drawn.


def upload_waiting(window: GraphicsOutput) -> None:
    if waiting:
        while waiting:
            waiting.popleft().prepare(window.get_gsg().prepared_objects)
        window.engine.render_frame()
