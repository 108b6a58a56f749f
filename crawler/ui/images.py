"""Images for the interface. Text is set by Pillow at the window's own pixels, so it is never markup."""

from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from crawler.content.pictures import stamp_of
from crawler.faults import Fault
from crawler.play.layout.font_chains import FontChain
from crawler.play.layout.marks import Colour
from crawler.play.layout.picture_files import decoded
from crawler.play.layout.typeface import fitted_in
from crawler.ui.atlas import Stamp

_WIDEST = 8192  # Pixels, of a line.
_FINER = 4  # A button's cap is drawn this many times too large, and shrunk.
PAD = 3  # Pixels round a line of text, for its shadow and for letters that overhang.
_HALO = [min(215, level * 4) for level in range(256)]
Part = Literal["ink", "halo", "shadowed"]  # The last is the ink in a black halo.


class Lettering(NamedTuple):
    """A line's ink, without the empty margin that would cost as much to draw."""

    stamp: Stamp
    corner: tuple[int, int]  # Of the ink, within the margin.
    size: tuple[int, int]  # With the margin.


def _stamp(image: Image.Image) -> Stamp:
    pixels = np.frombuffer(image.tobytes("raw", "BGRA"), np.uint8)
    return Stamp(pixels.reshape(image.height, image.width, 4))


@lru_cache(maxsize=600)
def lettering(chain: FontChain, text: str, pixels: float, part: Part) -> Lettering:
    """White, to be tinted. The middle of its capitals is midway between the margins."""
    wide, tall = round(chain.width(text, pixels)) + 2 * PAD, 2 * round(pixels * 0.75) + 2 * PAD
    spare = round(pixels) if len(chain.faces) > 1 else 0  # For the flourishes of a campaign's font.
    ink = Image.new("L", (min(wide, _WIDEST) + 2 * spare, tall + 2 * spare))
    chain.draw(ImageDraw.Draw(ink), (spare + PAD, ink.height // 2 + round(pixels * 0.31)), text, pixels, 255)
    halo = ink if part == "ink" else ink.filter(ImageFilter.BoxBlur(min(2.0, pixels / 14))).point(_HALO)
    if part == "shadowed":
        image = Image.merge("RGBA", (ink, ink, ink, ImageChops.lighter(ink, halo)))
    else:
        image = Image.merge("RGBA", (*[Image.new("L", ink.size, 255)] * 3, halo))
    inked = image.getbbox() or (0, 0, 1, 1)
    return Lettering(_stamp(image.crop(inked)), (inked[0] - spare, inked[1] - spare), (wide, tall))


@lru_cache(maxsize=64)
def button_cap(
    label: str, on_pad: bool, wide: int, tall: int, chain: FontChain, cap: Colour, ink: Colour
) -> Stamp:
    w, h = wide * _FINER, tall * _FINER
    image = Image.new("RGBA", (w, h), (*cap[:3], 0))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, w - 1, h - 1), h / 2 if on_pad else h / 6, cap)
    x, y, r, line = w / 2, h / 2, h * 0.24, round(h * 0.1)
    match label if on_pad else "":
        case "Cross":
            pen.line((x - r, y - r, x + r, y + r), ink, line)
            pen.line((x - r, y + r, x + r, y - r), ink, line)
        case "Circle":
            pen.circle((x, y), r * 1.2, None, ink, line)
        case "Square":
            pen.rectangle((x - r, y - r, x + r, y + r), None, ink, line)
        case "Triangle":
            pen.regular_polygon((x, y, r * 1.45), 3, 0, None, ink, line)
        case _:
            text, size = fitted_in(chain, label, h * (0.72 if len(label) == 1 else 0.6), w - h * 0.2)
            left = x - int(chain.width(text, round(size)) / 2 + 0.5)
            chain.draw(pen, (left, y + size * 0.32), text, round(size), ink)
    return _stamp(image.reduce(_FINER))


def picture(file: Path | None, wide: int, tall: int, strip: bool) -> tuple[Stamp, ...]:
    """A strip's frames, or else the one picture. Nothing for a file that is missing, damaged or too large."""
    try:
        return _picture(file, stamp_of(file), wide, tall, strip) if file else ()
    except Fault:
        return ()


@lru_cache(maxsize=200)
def _picture(file: Path, stamp: tuple[int, int], wide: int, tall: int, strip: bool) -> tuple[Stamp, ...]:
    try:
        source = decoded(file, strip=strip)
    except Fault:
        return ()
    if not strip:  # One of another shape loses its sides, or its top and bottom.
        return (_stamp(ImageOps.fit(source, (wide, tall), Image.Resampling.LANCZOS)),)
    across = tall * max(1, round(source.width / source.height))
    image = source.resize((across, tall), Image.Resampling.LANCZOS)
    squares = [(left, 0, left + tall, tall) for left in range(0, across, tall)]
    return tuple(_stamp(image.resize((wide, tall), Image.Resampling.NEAREST, box)) for box in squares)
