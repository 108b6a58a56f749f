"""Takes what a child has drawn off screen."""

from direct.showbase.ShowBase import ShowBase
from PIL import Image

from crawler.editor.children.messages import Message


def screenshot(showbase: ShowBase) -> Image.Image:
    showbase.graphics_engine.render_frame()
    texture = showbase.win.get_screenshot()
    size, pixels = (texture.get_x_size(), texture.get_y_size()), bytes(texture.get_ram_image_as("RGB"))
    return Image.frombytes("RGB", size, pixels, "raw", "RGB", 0, -1)


def as_message(picture: Image.Image) -> Message:
    return {"size": picture.size, "data": picture.tobytes()}
