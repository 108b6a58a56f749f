"""The colours, fonts and ornament in use. A process shows one campaign at a time, so there is one style."""

from functools import lru_cache

from crawler.content.assets import Assets
from crawler.content.colour_scheme import STOCK, Scheme, is_light, scheme_of
from crawler.content.interface import InterfaceLook, Ornament
from crawler.faults import Problem
from crawler.play.layout.font_chains import STOCK_FONTS, Fonts, fonts_of
from crawler.play.layout.marks import Colour

_PALE_GLASS = 1.2  # Its opacity is multiplied by this, or the dark scene behind would drown dark text.


class Style:
    def __init__(self, scheme: Scheme, fonts: Fonts, ornament: Ornament) -> None:
        self.fonts, self.ornament = fonts, ornament
        self.has_dark_text = not is_light(scheme["text"])
        self._for_stock = {STOCK[role]: colour for role, colour in scheme.items()}
        self.colour = lru_cache(maxsize=512)(self._colour)

    def _colour(self, stock: Colour) -> Colour:
        """What is painted for one of `theme`'s colours, however faded."""
        rgb, alpha = stock[:3], stock[3]
        if self.has_dark_text and rgb == STOCK["glass"]:
            alpha = min(255, round(alpha * _PALE_GLASS))
        return (*self._for_stock.get(rgb, rgb), alpha)


STOCK_STYLE = _current = Style(STOCK, STOCK_FONTS, "stripes")


def style_of(assets: Assets, look: InterfaceLook) -> tuple[Style, list[Problem]]:
    """With the problems of the fonts that were passed over."""
    fonts, problems = fonts_of(assets, look)
    return Style(scheme_of(look.colours), fonts, look.ornament), problems


def current() -> Style:
    return _current


def use(style: Style) -> None:
    global _current
    _current = style
