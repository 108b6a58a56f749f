"""What `check` says of fonts: those that are broken, and the letters that none has."""

import unicodedata
from collections.abc import Iterator

from crawler.content.names import Names
from crawler.content.noting import MOST_NOTES
from crawler.content.stock_font import is_unseen, stock_font
from crawler.content.texts import ShownText, texts_of, translations_of
from crawler.faults import Problem
from crawler.places import Place
from crawler.rules.problems import warning_at

_QUOTED = 40  # Letters of a text.


def font_problems(names: Names) -> Iterator[Problem]:
    campaign = names.campaign
    texts = [*texts_of(campaign, names.holders), *translations_of(campaign)]
    used = {letter for letter in set("".join(map(_letters, texts))) if not is_unseen(letter)}
    doubtful = {letter for letter in used if not is_surely_in_stock(letter)}
    if not doubtful and not campaign.assets.names("fonts"):
        return
    from crawler.content.fonts import fonts_in, read_font  # noqa: PLC0415 (fontTools is slow to import)

    fonts, problems = fonts_in(campaign.assets)
    yield from problems
    for font in fonts.values():
        if damaged := font.damaged(sorted(used)):
            cause = f"the font is damaged, and cannot draw {_listed(damaged[:20])}"
            yield Problem("bad-file", cause, str(font.path))
    every = [*fonts.values(), read_font(stock_font(False))]
    yield from _where_used(
        {each for each in doubtful if all(ord(each) not in font.letters for font in every)}, texts
    )


def is_surely_in_stock(letter: str) -> bool:
    """These spare most campaigns the reading of any font."""
    return letter <= "ÿ" or letter in "‘’“”–—…−•←↑→↓Œœ"


def _where_used(missing: set[str], texts: list[ShownText]) -> Iterator[Problem]:
    """Each letter once, at the first text that has it. The last warning takes all that are left."""
    count = 0
    for shown in texts:
        text = _letters(shown)
        if here := [letter for letter in dict.fromkeys(text) if letter in missing]:
            missing, count = missing.difference(here), count + 1
            start = max(0, text.index(here[0]) - _QUOTED // 2)
            quoted = "…" * (start > 0) + text[start : start + _QUOTED] + "…" * (len(text) > start + _QUOTED)
            message = (
                f"{_where(shown.origin.place)}no font has {_listed(here)}, in `{' '.join(quoted.split())}`"
            )
            if count == MOST_NOTES and missing:
                message, missing = f"{message}, nor {' '.join(sorted(missing))} in later texts", set()
            yield warning_at(shown.origin, "missing-letter", f"{message}; put one that does in assets/fonts/")


def _where(place: Place) -> str:
    words = f"cell {place.cell}" if place.cell else f"line {place.line}" if place.line else place.pointer
    return f"{words}: " if words else ""


def _letters(shown: ShownText) -> str:
    return unicodedata.normalize("NFC", f"{shown.text} {shown.plural}".strip())


def _listed(letters: list[str]) -> str:
    return ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in letters)
