"""How text is measured, and made to fit, in the fonts of the style in use."""

import re
from collections.abc import Iterator
from functools import lru_cache

from crawler.play.layout import style
from crawler.play.layout.font_chains import FontChain
from crawler.play.layout.font_chains import font as font

ELLIPSIS = "…"
HEADING_SIZE = 24  # Bold text of this size or more is a heading.
_MEASURED_AT = 200
_SMALLEST_SHARE = 0.78
_MOST_LETTERS = 400
# Not the space in a button's name, [Left Click], nor one that French puts beside a mark.
_WORD_GAP = re.compile(r"(?<!«) (?![^\[\] ]{1,12}\]|[»!?:;](?: |$|[.,]))")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# Chinese and Japanese break between any two letters, but not just inside a bracket, or before a stop.
_UNSPACED = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_OPENING = "([「『（【〈《〔［｛“‘"
_CLOSING = (
    ").,!?:;]」』）】〉》〕］｝”’、。，．・：；！？…"
    "ー〜々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ\u3099\u309a"
)


def chain_for(size: float, bold: bool) -> FontChain:
    fonts = style.current().fonts
    return fonts.regular if not bold else fonts.bold if size < HEADING_SIZE else fonts.heading


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def width_of(text: str, size: float, bold: bool = False) -> float:
    return _width(chain_for(size, bold), text, size)


def fitted(text: str, size: float, bold: bool, width: float) -> tuple[str, float]:
    """The line as it is drawn, and its size."""
    return fitted_in(chain_for(size, bold), text, size, width)


def least_width(text: str, size: float, bold: bool = False) -> float:
    """In which it is still drawn whole."""
    return width_of(text, size, bold) * _SMALLEST_SHARE + 0.1


def wrapped(text: str, size: float, width: float) -> tuple[str, ...]:
    return wrapped_in(style.current().fonts.regular, text, size, width)


def fitted_in(chain: FontChain, text: str, size: float, width: float) -> tuple[str, float]:
    text = printable(text[:_MOST_LETTERS])
    wanted = _width(chain, text, size)
    if wanted <= width + 0.01:
        return text, size
    if wanted * _SMALLEST_SHARE <= width:
        return text, size * width / wanted
    size *= _SMALLEST_SHARE
    return _head(chain, text, size, width - _width(chain, ELLIPSIS, size)).rstrip() + ELLIPSIS, size


def wrapped_in(
    chain: FontChain, text: str, size: float, width: float, cuts_words: bool = True
) -> tuple[str, ...]:
    return _lines(chain, str(text), size, width, cuts_words)


# The caches are given plain strings. As a key, a `Phrase` would keep alive all that it was made from.
@lru_cache(maxsize=512)
def _lines(chain: FontChain, text: str, size: float, width: float, cuts_words: bool) -> tuple[str, ...]:
    lines, space = [], _width(chain, " ", size)
    for written in text.splitlines():
        line, used = "", 0.0
        for word, gap in _words(written):
            if used and used + _width(chain, word, size) > width:
                lines.append(line.rstrip())
                line, used = "", 0.0
            while cuts_words and word and _width(chain, word[:_MOST_LETTERS], size) > width:
                lines.append(_head(chain, word[:_MOST_LETTERS], size, width) or word[0])
                word = word[len(lines[-1]) :]
            line, used = f"{line}{word}{gap}", used + _width(chain, word, size) + space * len(gap)
        lines.append(line.rstrip())
    return tuple(lines)


def _words(line: str) -> Iterator[tuple[str, str]]:
    """Each piece that stays whole, with the space after it, if there is one."""
    for word in _WORD_GAP.split(line):
        *pieces, last = _letter_gap().split(word) if word and max(word) >= _UNSPACED[0] else (word,)
        yield from ((piece, "") for piece in pieces)
        yield last, " "


@lru_cache(maxsize=1)
def _letter_gap() -> re.Pattern[str]:
    """It is slow to compile."""
    opening, closing = re.escape(_OPENING), re.escape(_CLOSING)
    return re.compile(f"(?<=[^{opening}])(?=[^{closing}])(?:(?<=[{_UNSPACED}])|(?=[{_UNSPACED}]))")


def _width(chain: FontChain, text: str, size: float) -> float:
    """With a little to spare, since letters are moved onto whole pixels."""
    return _length(chain, str(text)) * size * 1.03


@lru_cache(maxsize=8192)
def _length(chain: FontChain, text: str) -> float:
    return chain.width(printable(text), _MEASURED_AT) / _MEASURED_AT


def _head(chain: FontChain, text: str, size: float, width: float) -> str:
    for count, letter in enumerate(text):
        width -= _width(chain, letter, size)
        if width < 0:
            return text[:count]
    return text
