"""Images for the interface. Text is set by Pillow at the window's own pixels, so it is never markup."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from crawler.play.layout import theme
from crawler.play.layout.typeface import fitted, font
from crawler.ui.atlas import Stamp

_MOST_PIXELS = 4096 * 1024
_FINER = 4  # A button's cap is drawn this many times too large, and shrunk.
PAD = 3  # Pixels round a line of text, for its shadow and for letters that overhang.
_HALO = [min(215, level * 4) for level in range(256)]


class Lettering(NamedTuple):
    """A line's ink, without the empty margin that would cost as much to draw."""

    stamp: Stamp
    corner: tuple[int, int]  # Of the ink, within the margin.
    size: tuple[int, int]  # With the margin.


def _stamp(image: Image.Image) -> Stamp:
    pixels = np.frombuffer(image.tobytes("raw", "BGRA"), np.uint8)
    return Stamp(pixels.reshape(image.height, image.width, 4))


@lru_cache(maxsize=600)
def lettering(text: str, pixels: float, bold: bool, shadow: bool) -> Lettering:
    """White, to be tinted. The middle of its capitals is midway between the margins."""
    face = font(pixels, bold)
    ink = Image.new("L", (round(face.getlength(text)) + 2 * PAD, 2 * round(pixels * 0.75) + 2 * PAD))
    ImageDraw.Draw(ink).text((PAD, ink.height // 2 + round(pixels * 0.31)), text, 255, face, "ls")
    if shadow:
        halo = ink.filter(ImageFilter.BoxBlur(min(2.0, pixels / 14))).point(_HALO)
        image = Image.merge("RGBA", (ink, ink, ink, ImageChops.lighter(ink, halo)))
    else:
        image = Image.merge("RGBA", (*[Image.new("L", ink.size, 255)] * 3, ink))
    inked = image.getbbox() or (0, 0, 1, 1)
    return Lettering(_stamp(image.crop(inked)), inked[:2], ink.size)


@lru_cache(maxsize=64)
def button_cap(label: str, on_pad: bool, wide: int, tall: int) -> Stamp:
    w, h = wide * _FINER, tall * _FINER
    image = Image.new("RGBA", (w, h), (*theme.INK[:3], 0))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, w - 1, h - 1), h / 2 if on_pad else h / 6, theme.INK)
    x, y, r, line, ink = w / 2, h / 2, h * 0.24, round(h * 0.1), theme.BLACK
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
            text, size = fitted(label, h * (0.72 if len(label) == 1 else 0.6), True, w - h * 0.2)
            pen.text((x, y + size * 0.32), text, ink, font(round(size), True), "ms")
    return _stamp(image.reduce(_FINER))


def picture(file: Path | None, wide: int, tall: int, strip: bool) -> tuple[Stamp, ...]:
    """A strip's frames, or else the one picture. Nothing for a file that is missing, damaged or too large."""
    try:
        return _picture(file, file.stat().st_mtime_ns, wide, tall, strip) if file else ()
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return ()


@lru_cache(maxsize=200)
def _picture(file: Path, changed: int, wide: int, tall: int, strip: bool) -> tuple[Stamp, ...]:
    with Image.open(file, formats=["PNG"]) as source:
        if source.width * source.height > _MOST_PIXELS or source.width > 64 * source.height:
            raise ValueError("too large")
        aspect = source.width / source.height
        across = tall * max(1, round(aspect)) if strip else max(1, round(tall * aspect))
        image = source.convert("RGBA").resize((across, tall), Image.Resampling.LANCZOS)
    if strip:
        squares = [(left, 0, left + tall, tall) for left in range(0, across, tall)]
        return tuple(_stamp(image.resize((wide, tall), Image.Resampling.NEAREST, box)) for box in squares)
    spare = max(0, across - wide) / 2  # One that is too wide loses its sides. One too narrow is stretched.
    return (_stamp(image.resize((wide, tall), Image.Resampling.BILINEAR, (spare, 0, across - spare, tall))),)
