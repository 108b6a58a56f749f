"""The interface's colours by role. What a campaign leaves out is worked out from what it gives."""

from collections.abc import Callable, Mapping

Rgb = tuple[int, int, int]
Scheme = dict[str, Rgb]
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)

# No two are alike, since a mark names its role by its stock colour.
STOCK: Scheme = {
    "panel": (13, 19, 24),
    "text": (232, 226, 208),
    "backing": (6, 9, 12),
    "over_scene": (232, 226, 209),
    "glass": (8, 12, 16),
    "shade": (3, 5, 8),
    "night": (6, 9, 13),
    "row": (27, 37, 45),
    "edge": (58, 74, 86),
    "faint_text": (150, 160, 166),
    "accent": (244, 178, 48),
    "lit_row": (74, 57, 20),
    "good": (126, 208, 130),
    "bad": (240, 104, 88),
    "info": (110, 186, 240),
    "health": (58, 132, 78),
    "low_health": (176, 48, 40),
    "heat": (228, 120, 40),
    "no_sprite": (104, 104, 104),
    "map_floor": (46, 62, 72),
    "map_crawl": (26, 36, 44),
    "map_wall": (176, 190, 196),
    "map_teleporter": (186, 130, 255),
    "map_block": (214, 126, 62),
    "tag_weak": (122, 82, 8),
    "tag_resists": (34, 74, 112),
    "tag_immune": (66, 72, 80),
    "tag_protector": (112, 56, 150),
    "tag_protected": (48, 38, 62),
}


def contrast(one: Rgb, other: Rgb) -> float:
    """As WCAG measures it: from 1, for the same brightness, to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def is_light(colour: Rgb) -> bool:
    return contrast(colour, _BLACK) > contrast(colour, _WHITE)


def _luminance(colour: Rgb) -> float:
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _mixed(one: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def _apart(colour: Rgb, other: Rgb, least: float) -> Rgb:
    """The colour, made only as much lighter or darker as that contrast with the other needs."""
    pole = _BLACK if is_light(other) else _WHITE
    steps = (_mixed(colour, pole, step / 40) for step in range(40))
    return next((each for each in steps if contrast(each, other) >= least), pole)


# A recipe is the roles that a colour is made from, and how. It is handed the stock colour and then those.
_Recipe = tuple[tuple[str, ...], Callable[..., Rgb]]


def _between(one: str, other: str, share: float) -> _Recipe:
    return (one, other), lambda _, start, end: _mixed(start, end, share)


def _against(role: str, least: float) -> _Recipe:
    return (role,), lambda stock, other: _apart(stock, other, least)


def _under_text(share: float) -> _Recipe:
    """A tint of the panel, kept far enough from the text."""
    return ("panel", "text"), lambda _, panel, text: _apart(_mixed(panel, text, share), text, 4.5)


_RECIPES: dict[str, _Recipe] = {
    "text": _against("panel", 11),
    "backing": (("panel",), lambda _, panel: _mixed(panel, _WHITE if is_light(panel) else _BLACK, 0.4)),
    "over_scene": (("text", "backing"), lambda _, *both: max(both, key=_luminance)),
    "glass": _between("panel", "backing", 0.5),
    "shade": (("panel",), lambda _, panel: _mixed(panel, _BLACK, 0.92)),
    "night": (("shade",), lambda _, shade: shade),
    "row": _under_text(0.09),
    "edge": _between("panel", "text", 0.3),
    "faint_text": (("text", "row"), lambda _, text, row: _apart(_mixed(text, row, 0.38), row, 4.5)),
    "accent": _against("row", 4.5),
    "lit_row": (
        ("panel", "accent", "text"),
        lambda _, panel, accent, text: _apart(_mixed(panel, accent, 0.24), text, 4.5),
    ),
    **dict.fromkeys(("good", "bad", "info"), _against("row", 4.5)),
    **dict.fromkeys(("health", "low_health"), _against("text", 5.5)),
    "heat": _against("backing", 3),
    "no_sprite": _between("panel", "text", 0.4),
    "map_floor": _between("backing", "text", 0.19),
    "map_crawl": _between("backing", "text", 0.09),
    "map_wall": _between("backing", "text", 0.78),
    **dict.fromkeys(("map_teleporter", "map_block"), _against("map_floor", 3)),
    **{role: _against("text", 5) for role in STOCK if role.startswith("tag_")},
}


def scheme_of(given: Mapping[str, str]) -> Scheme:
    """From colours written `#rrggbb`. A role stays as it is until one that it is made from changes."""
    scheme: Scheme = {}
    for role, stock in STOCK.items():
        sources, make = _RECIPES.get(role, ((), lambda same: same))
        if role in given:
            red, green, blue = bytes.fromhex(given[role][1:])
            scheme[role] = red, green, blue
        elif any(scheme[each] != STOCK[each] for each in sources):
            scheme[role] = make(stock, *(scheme[each] for each in sources))
        else:
            scheme[role] = stock
    return scheme
