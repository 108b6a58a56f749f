"""The font that comes with the game, and the letters that need none."""

import unicodedata
from importlib import resources
from pathlib import Path


def stock_font(bold: bool) -> Path:
    name = f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf"
    return Path(str(resources.files("font_source_sans_pro") / "files" / name))


def is_unseen(letter: str) -> bool:
    """A space, a control or a variation selector needs no font."""
    sort = unicodedata.category(letter)
    return (
        sort[0] == "Z" or sort in ("Cc", "Cf", "Cs") or "VARIATION SELECTOR" in unicodedata.name(letter, "")
    )
