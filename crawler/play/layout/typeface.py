"""The game's font, and how text is made to fit."""

import re
from functools import lru_cache
from importlib import resources

from PIL import ImageFont

ELLIPSIS = "…"
_MEASURED_AT = 200
_SMALLEST_SHARE = 0.78
_MOST_LETTERS = 400
_WORD_GAP = re.compile(r" (?![^\[\] ]{1,12}\])")  # Not the one in a button's name: [Left Click].
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@lru_cache(maxsize=128)
def font(pixels: float, bold: bool) -> ImageFont.FreeTypeFont:
    name = f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf"
    return ImageFont.truetype(str(resources.files("font_source_sans_pro") / "files" / name), pixels)


@lru_cache(maxsize=8192)
def _length(text: str, bold: bool) -> float:
    return font(_MEASURED_AT, bold).getlength(_UNPRINTABLE.sub(" ", text)) / _MEASURED_AT


def width_of(text: str, size: float, bold: bool = False) -> float:
    """With a little to spare, since letters are moved onto whole pixels."""
    return _length(text, bold) * size * 1.03


def fitted(text: str, size: float, bold: bool, width: float) -> tuple[str, float]:
    """The line as it is drawn, and its size."""
    text = _UNPRINTABLE.sub(" ", text[:_MOST_LETTERS])
    wanted = width_of(text, size, bold)
    if wanted <= width + 0.01:
        return text, size
    if wanted * _SMALLEST_SHARE <= width:
        return text, size * width / wanted
    size *= _SMALLEST_SHARE
    return _head(text, size, bold, width - width_of(ELLIPSIS, size, bold)).rstrip() + ELLIPSIS, size


@lru_cache(maxsize=512)
def wrapped(text: str, size: float, width: float) -> tuple[str, ...]:
    lines, space = [], width_of(" ", size)
    for written in text.splitlines():
        line, used = "", 0.0
        for word in _WORD_GAP.split(written):
            if used and used + width_of(word, size) > width:
                lines.append(line.rstrip())
                line, used = "", 0.0
            while width_of(word[:_MOST_LETTERS], size) > width:
                lines.append(_head(word[:_MOST_LETTERS], size, False, width) or word[0])
                word = word[len(lines[-1]) :]
            line, used = f"{line}{word} ", used + width_of(word, size) + space
        lines.append(line.rstrip())
    return tuple(lines)


def _head(text: str, size: float, bold: bool, width: float) -> str:
    for count, letter in enumerate(text):
        width -= width_of(letter, size, bold)
        if width < 0:
            return text[:count]
    return text
