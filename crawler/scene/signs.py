"""An author's sign. Its words are painted onto a texture, so nothing in them can act as markup."""

import textwrap
from functools import cache

from panda3d.core import Texture
from PIL import Image, ImageDraw, ImageFont

from crawler.scene.textures import layered_texture

SIGN_METRES = (1.5, 0.5625)
_WIDE, _TALL, _MARGIN = 512, 192, 26
_TEXTURE_SIZE = (512, 256)  # Like every other, its sides are powers of two.
SIGN_ROWS = (1 - _TALL / _TEXTURE_SIZE[1], 1.0)  # The part of it that the sign fills.
_SIZES = (84, 68, 56, 46, 38, 30, 24, 18)
_MOST_LETTERS = 300
_INK, _GROUND, _EDGE = (240, 228, 190, 255), (24, 30, 36, 255), (214, 160, 36, 255)
_font = cache(ImageFont.load_default)


def sign_texture(text: str) -> Texture:
    picture = Image.new("RGBA", _TEXTURE_SIZE, _GROUND)
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((7, 7, _WIDE - 8, _TALL - 8), 10, outline=_EDGE, width=6)
    for size in _SIZES:
        font, columns = _font(size), int((_WIDE - 2 * _MARGIN) / (size * 0.6))
        lines = [
            line
            for written in text[:_MOST_LETTERS].splitlines()
            for line in textwrap.wrap(written, columns, break_long_words=size == _SIZES[-1])
        ]
        widest = max(map(font.getlength, lines), default=0)
        if widest <= _WIDE - 2 * _MARGIN and len(lines) * size * 1.12 <= _TALL - _MARGIN * 1.5:
            break
    pen.multiline_text(
        (_WIDE / 2, _TALL / 2), "\n".join(lines), _INK, font, "mm", 0, "center", stroke_width=size / 40
    )
    return layered_texture("sign", [picture])
