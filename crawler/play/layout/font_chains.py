"""A line of text set in several fonts, each letter in the first that has it."""

import unicodedata
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from crawler.content.assets import Assets
from crawler.content.interface import InterfaceLook
from crawler.content.stock_font import is_unseen, stock_font
from crawler.faults import Problem

_THICKENING = 0.018  # Ems on each side of a stroke, for bold text in a font that has no bold.
_UNDRAWABLE = (OSError, ValueError, Image.DecompressionBombError)  # What a damaged letter raises.


@lru_cache(maxsize=128)
def font(pixels: float, bold: bool) -> ImageFont.FreeTypeFont:
    """The stock one."""
    return ImageFont.truetype(str(stock_font(bold)), pixels)


class Face(NamedTuple):
    """One font at one weight."""

    sized: Callable[[float], ImageFont.FreeTypeFont]
    letters: Container[int] = ()
    scale: float = 1.0
    drop: float = 0.0  # In ems, like `thickening`.
    thickening: float = 0.0


class FontChain:
    def __init__(self, *faces: Face) -> None:
        """A letter that none has is left to the last."""
        self.faces = faces

    def width(self, text: str, pixels: float) -> float:
        total = 0.0
        for face, run in self._runs(text):
            with suppress(*_UNDRAWABLE):
                total += face.sized(pixels * face.scale).getlength(run)
        return total

    def draw(
        self,
        pen: ImageDraw.ImageDraw,
        at: tuple[float, float],
        text: str,
        pixels: float,
        ink: int | str | tuple[int, ...],
    ) -> None:
        """`at` is the left end of the baseline."""
        x, y = at
        for face, run in self._runs(text):
            with suppress(*_UNDRAWABLE):
                sized, stroke = face.sized(pixels * face.scale), pixels * face.thickening
                pen.text((x, y + round(face.drop * pixels)), run, ink, sized, "ls", stroke_width=stroke)
                x += sized.getlength(run)

    def _runs(self, text: str) -> Iterator[tuple[Face, str]]:
        if len(self.faces) == 1:
            yield self.faces[0], text
            return
        face, run = self.faces[0], ""
        for letter in unicodedata.normalize("NFC", text):
            code, sort = ord(letter), unicodedata.category(letter)
            # A space or accent stays in the font before it, so that a phrase is shaped as one.
            stays = run and (sort in ("Zs", "Cf") or sort[0] == "M") and code in face.letters
            found = face if stays else next((each for each in self.faces if code in each.letters), None)
            if found is None and is_unseen(letter):
                found, letter = (self.faces[-1], " ") if sort == "Zs" else (face, "")
            if (found := found or self.faces[-1]) is not face and run:
                yield face, run
                run = ""
            face, run = found, run + letter
        yield face, run


class Fonts(NamedTuple):
    regular: FontChain
    bold: FontChain
    heading: FontChain


_REGULAR, _BOLD = (FontChain(Face(partial(font, bold=bold))) for bold in (False, True))
STOCK_FONTS = Fonts(_REGULAR, _BOLD, _BOLD)


def fonts_of(assets: Assets, look: InterfaceLook) -> tuple[Fonts, list[Problem]]:
    """With the problems of the fonts that were passed over."""
    if not assets.names("fonts"):
        return STOCK_FONTS, []
    from crawler.content.fonts import fonts_in, read_font  # noqa: PLC0415 (fontTools is slow to import)

    files, problems = fonts_in(assets)
    named = (look.font, look.bold_font, look.heading_font)

    @lru_cache
    def face(name: str, bold: bool) -> Face:
        if not name:
            return Face(partial(font, bold=bold), read_font(stock_font(bold)).letters)
        file = files[name]
        thickens = bold and file.weight < 600 and name not in set(named[1:]) - {look.font}
        sized = partial(file.sized, weight=700 if bold else 400)
        return Face(sized, file.letters, *file.fit(), _THICKENING * thickens)

    def chain(bold: bool, *wanted: str) -> FontChain:
        """The stock font, whose name here is empty, stands first if no font is named."""
        first = [name for name in wanted if name in files] + [""] * (look.font not in files)
        others = sorted(files, key=lambda name: name in named)
        return FontChain(*(face(name, bold) for name in (*dict.fromkeys([*first, *others]), "")))

    regular, bold = chain(False, look.font), chain(True, look.bold_font, look.font)
    return Fonts(regular, bold, chain(True, *reversed(named))), problems
