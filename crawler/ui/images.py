"""Textures for the interface. Text is set by Pillow at the window's own pixels, so it is never markup."""

from functools import lru_cache
from pathlib import Path

from panda3d.core import SamplerState, Texture
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from crawler.play.layout import theme
from crawler.play.layout.typeface import fitted, font

_MOST_PIXELS = 4096 * 1024
_FINER = 4  # A button's cap is drawn this many times too large, and shrunk.
PAD = 3  # Pixels round a line of text, for its shadow and for letters that overhang.


def _texture(image: Image.Image, smooth: bool = False) -> Texture:
    texture = Texture()
    texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_ram_image(image.tobytes("raw", "BGRA"))
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    texture.minfilter = texture.magfilter = SamplerState.FT_linear if smooth else SamplerState.FT_nearest
    return texture


@lru_cache(maxsize=600)
def text_texture(text: str, pixels: float, bold: bool, shadow: bool) -> Texture:
    """White, to be tinted. The middle of its capitals is the middle of the texture."""
    face = font(pixels, bold)
    ink = Image.new("L", (round(face.getlength(text)) + 2 * PAD, 2 * round(pixels * 0.75) + 2 * PAD))
    ImageDraw.Draw(ink).text((PAD, ink.height // 2 + round(pixels * 0.31)), text, 255, face, "ls")
    if not shadow:
        return _texture(Image.merge("RGBA", (*[Image.new("L", ink.size, 255)] * 3, ink)))
    halo = ink.filter(ImageFilter.BoxBlur(min(2.0, pixels / 14))).point(lambda level: min(215, level * 4))
    return _texture(Image.merge("RGBA", (ink, ink, ink, ImageChops.lighter(ink, halo))))


@lru_cache(maxsize=64)
def button_cap(label: str, on_pad: bool, wide: int, tall: int) -> Texture:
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
    return _texture(image.reduce(_FINER))


def picture(file: Path | None, tall: int, strip: bool) -> Texture | None:
    """None for a file that is missing, damaged or too large."""
    try:
        return _picture(file, file.stat().st_mtime_ns, tall, strip) if file else None
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None


@lru_cache(maxsize=200)
def _picture(file: Path, changed: int, tall: int, strip: bool) -> Texture:
    with Image.open(file, formats=["PNG"]) as image:
        if image.width * image.height > _MOST_PIXELS or image.width > 64 * image.height:
            raise ValueError("too large")
        aspect = image.width / image.height
        wide = tall * max(1, round(aspect)) if strip else max(1, round(tall * aspect))
        return _texture(
            image.convert("RGBA").resize((wide, tall), Image.Resampling.LANCZOS), smooth=not strip
        )
