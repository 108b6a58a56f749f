"""An author's sign. Its words are painted onto a texture, so nothing in them can act as markup."""

from panda3d.core import Texture
from PIL import Image, ImageDraw

from crawler.content.theme import Signs
from crawler.play.layout import style
from crawler.play.layout.typeface import printable, wrapped_in
from crawler.scene.textures import layered_texture

SIGN_METRES = (1.5, 0.5625)
_WIDE, _TALL, _MARGIN = 512, 192, 26
_TEXTURE_SIZE = (512, 256)  # Like every other, its sides are powers of two.
SIGN_ROWS = (1 - _TALL / _TEXTURE_SIZE[1], 1.0)  # The part of it that the sign fills.
_SIZES = (84, 68, 56, 46, 38, 30, 24, 18)
_LEADING = 1.12
_MOST_LETTERS = 300


def sign_texture(text: str, colours: Signs) -> Texture:
    return layered_texture("sign", [sign_picture(text, colours)])


def sign_picture(text: str, colours: Signs) -> Image.Image:
    """In the interface's bold font, as large as will fit."""
    chain, room = style.current().fonts.bold, _WIDE - 2 * _MARGIN
    picture = Image.new("RGBA", _TEXTURE_SIZE, colours.ground)
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((7, 7, _WIDE - 8, _TALL - 8), 10, outline=colours.edge, width=6)
    for size in _SIZES:
        lines = [
            printable(line)
            for line in wrapped_in(chain, text[:_MOST_LETTERS], size, room, size == _SIZES[-1])
        ]
        most = int((_TALL - _MARGIN * 1.5) / (size * _LEADING))
        if len(lines) <= most and all(chain.width(line, size) <= room for line in lines):
            break
    lines = lines[:most]
    for number, line in enumerate(lines):
        middle = _TALL / 2 + (number - (len(lines) - 1) / 2) * size * _LEADING
        chain.draw(
            pen, ((_WIDE - chain.width(line, size)) / 2, middle + size * 0.31), line, size, colours.ink
        )
    return picture
