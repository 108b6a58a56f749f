"""Reads a font that a campaign or a player has brought. Only those who have one import this."""

import io
import logging
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from fontTools.ttLib import TTFont
from PIL import Image, ImageFont

from crawler.content.assets import Assets
from crawler.faults import Fault, Problem, bad_file
from crawler.records import dataclass

MOST_BYTES = 40 * 2**20
MOST_FONTS = 12
_BYTES_KEPT = 64 * 2**20  # Pillow holds a copy of a font for each size.
_TRIED_AT = 200  # Pixels.
# A letter, and its top and bottom in ems as it would stand beside the stock font.
# A font is gauged by the first of these that it has.
_GAUGES = (("国", 0.77, -0.11), ("한", 0.77, -0.11), *((capital, 0.656, 0.0) for capital in "HEНΗ"))

logging.getLogger("fontTools").setLevel(logging.CRITICAL)  # It remarks on flaws that do not matter here.


@dataclass(frozen=True, eq=False)
class FontFile:
    path: Path
    data: bytes  # FreeType would map the file itself, and crash when its author saved over it.
    letters: frozenset[int]
    axes: tuple[tuple[str, float, float, float], ...]  # If it is variable: tag, least, default and most.
    weight: float  # The most that it offers: 400 is regular and 700 bold.

    def sized(self, pixels: float, weight: float = 400) -> ImageFont.FreeTypeFont:
        """The last few are kept."""
        key = (self, pixels, weight if self.axes else 0)
        if font := _sized.pop(key, None):
            _sized[key] = font
            return font
        font = _sized[key] = self._opened(pixels, weight)
        while len(_sized) > 64 or (
            len(_sized) > 3 and sum(len(each[0].data) for each in _sized) > _BYTES_KEPT
        ):
            del _sized[next(iter(_sized))]
        return font

    def _opened(self, pixels: float, weight: float) -> ImageFont.FreeTypeFont:
        font = ImageFont.FreeTypeFont(io.BytesIO(self.data), max(1.0, pixels))
        if self.axes:
            wanted = {"wght": weight}
            font.set_variation_by_axes(
                [min(max(wanted.get(tag, usual), least), most) for tag, least, usual, most in self.axes]
            )
        return font

    def fit(self) -> tuple[float, float]:
        """The factor on its size, and the ems that it is lowered by, to sit as the stock font does."""
        font = self.sized(_TRIED_AT)
        for letter, top, bottom in _GAUGES:
            if ord(letter) in self.letters:
                mask, (_, down) = font.getmask2(letter, "L", anchor="ls")
                if ink := mask.getbbox():
                    scale = min(4.0, max(0.25, (top - bottom) * _TRIED_AT / (ink[3] - ink[1])))
                    return scale, -bottom - (down + ink[3]) * scale / _TRIED_AT
        return 1.0, 0.0

    def damaged(self, letters: Iterable[str]) -> list[str]:
        """Those of these that it claims to have, and that cannot be drawn."""
        font, found = self.sized(16), []
        for letter in letters:
            try:
                if ord(letter) in self.letters:
                    font.getmask(letter)
            except (OSError, ValueError, Image.DecompressionBombError):
                found.append(letter)
        return found


_sized: dict[tuple[FontFile, float, float], ImageFont.FreeTypeFont] = {}  # The last used is last.


def fonts_in(assets: Assets) -> tuple[dict[str, FontFile], list[Problem]]:
    """By name, the top layer's first. A broken one gives way to the one of its name below."""
    fonts: dict[str, FontFile] = {}
    problems: list[Problem] = []
    for layer in reversed(assets.layers):
        for name, path in sorted(assets.held(layer, "fonts").items()):
            try:
                if name not in fonts:
                    if len(fonts) == MOST_FONTS:
                        raise bad_file(path, f"there are too many fonts; the limit is {MOST_FONTS}")
                    fonts[name] = read_font(path)
            except Fault as fault:
                problems += fault.problems
    return fonts, problems


def read_font(path: Path) -> FontFile:
    """The same object until the file changes. Raises Fault."""
    try:
        status = path.stat()
        if status.st_size > MOST_BYTES:
            raise bad_file(
                path, f"the font is {status.st_size / 2**20:,.1f} MB; the limit is {MOST_BYTES >> 20} MB"
            )
        return _read(path, status.st_size, status.st_mtime_ns)
    except Fault:
        raise
    except KeyError as error:
        raise bad_file(path, f"the font is damaged: it lacks {error}") from None
    except Exception as error:  # fontTools raises errors of many classes for a damaged file.
        cause = getattr(error, "strerror", None) or error
        raise bad_file(path, f"it cannot be read as a TrueType or OpenType font: {cause}") from None


@lru_cache(maxsize=MOST_FONTS + 2)
def _read(path: Path, size: int, changed: int) -> FontFile:
    data = path.read_bytes()
    if data[:4] in (b"wOFF", b"wOF2"):  # They are compressed, so the limit on bytes would mean nothing.
        raise bad_file(path, "it is a web font under another name; convert it to TrueType or OpenType")
    tables = TTFont(io.BytesIO(data), fontNumber=0, lazy=True)
    if not any(tag in tables for tag in ("glyf", "CFF ", "CFF2")):
        raise bad_file(path, "the font has no outlines; one made only of bitmaps cannot be used")
    tables.setGlyphOrder([str(number) for number in range(tables["maxp"].numGlyphs)])  # Real names are slow.
    letters = frozenset(tables.getBestCmap() or ())
    if not letters:
        raise bad_file(path, "the font has no Unicode letters")
    variable = tables["fvar"].axes if "fvar" in tables else ()
    axes = tuple((axis.axisTag, axis.minValue, axis.defaultValue, axis.maxValue) for axis in variable)
    fixed = tables["OS/2"].usWeightClass if "OS/2" in tables else 400
    font = FontFile(path, data, letters, axes, next((axis[3] for axis in axes if axis[0] == "wght"), fixed))
    font.fit()  # FreeType may refuse what fontTools has taken.
    return font
