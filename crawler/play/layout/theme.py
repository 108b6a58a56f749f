"""The interface's colours, and the small pieces that every screen is made of."""

from collections.abc import Iterator

from crawler.content.colour_scheme import STOCK
from crawler.play.layout import style
from crawler.play.layout.marks import Align, Box, Colour, Mark, Rect, Shape, Text
from crawler.play.layout.typeface import ELLIPSIS, wrapped


def _role(name: str, alpha: int = 255) -> Colour:
    """Marks hold the stock colour of a role. The painter puts the campaign's in its place."""
    return (*STOCK[name], alpha)


INK, FAINT, AMBER = _role("text"), _role("faint_text"), _role("accent")
RED, GREEN, BLUE = _role("bad"), _role("good"), _role("info")
BLACK = _role("backing")  # It is pale where the text is dark.
OVER_SCENE = _role("over_scene")  # For what has no plate under it. It is pale in every scheme.
NIGHT = _role("night")  # What a scene fades to.
PLATE, GLASS, CLEAR = _role("panel", 246), _role("glass", 196), _role("glass", 0)
SHADE = _role("shade", 150)
ROW, LIT_ROW, RULE = _role("row", 235), _role("lit_row", 245), _role("edge")
HEALTH, WOUND, HEAT = _role("health"), _role("low_health"), _role("heat")
NO_SPRITE = _role("no_sprite")
MAP_FLOOR, MAP_CRAWL, MAP_WALL = _role("map_floor"), _role("map_crawl"), _role("map_wall")
MAP_TELEPORTER, MAP_BLOCK = _role("map_teleporter"), _role("map_block")
TAGS = {
    name: _role(f"tag_{name.lower()}") for name in ("weak", "resists", "immune", "Protector", "Protected")
}

FOOTER = 32.0
WINDOW_FRAME = 84  # A window's height beyond what is inside it.
LEADING = 1.32


def faded(colour: Colour, share: float) -> Colour:
    return (*colour[:3], round(colour[3] * max(0.0, min(1.0, share))))


def outline(rect: Rect, colour: Colour, thick: float = 1) -> Iterator[Box]:
    for cut in (rect.cut_top, rect.cut_bottom, rect.cut_left, rect.cut_right):
        yield Box(cut(thick)[0], colour)


def ornament(rect: Rect) -> Iterator[Mark]:
    """The band that trims a heading."""
    match style.current().ornament:
        case "stripes":
            yield from _stripes(rect)
        case "diamonds":
            yield from _diamonds(rect)
        case "line":
            yield Box(rect.centred(rect.w, 2), AMBER)


def _diamonds(rect: Rect) -> Iterator[Mark]:
    """Three, in a gap in a line."""
    (x, y), reach = rect.middle, rect.h / 2
    side = rect.w / 2 - reach * 6.5
    if side > 0:
        yield from (Box(cut(side)[0].centred(side, 1), AMBER) for cut in (rect.cut_left, rect.cut_right))
        for at, size in ((x - reach * 3.8, reach * 0.7), (x, reach), (x + reach * 3.8, reach * 0.7)):
            yield Shape(((at - size * 1.6, y), (at, y + size), (at + size * 1.6, y), (at, y - size)), AMBER)


def _stripes(rect: Rect) -> Iterator[Mark]:
    """Hazard tape."""
    for number in range(int((rect.w - rect.h) // (rect.h * 3)) + 1):
        x, wide = rect.x + number * rect.h * 3, rect.h * 1.5
        corners = (
            (x, rect.bottom),
            (x + wide, rect.bottom),
            (x + wide + rect.h, rect.y),
            (x + rect.h, rect.y),
        )
        yield Shape(corners, AMBER)


def window(rect: Rect, title: str, aside: str = "") -> Iterator[Mark]:
    yield Box(rect, PLATE)
    yield from outline(rect, RULE)
    yield from ornament(Rect(rect.x + 20, rect.y + 1, 96, 6))
    head = Rect(rect.x + 20, rect.y + 12, rect.w - 40, 38)
    right, left = head.cut_right(head.w * 0.4 if aside else 0)
    yield Text(left, title, 26, INK, bold=True)
    if aside:
        yield Text(right, aside, 18, AMBER, "right", bold=True)
    yield Box(Rect(head.x, head.bottom + 2, head.w, 1), RULE)


def inside(window_rect: Rect) -> Rect:
    return window_rect.inset(20).cut_top(44)[1]


def bar(rect: Rect, share: float, colour: Colour) -> Iterator[Box]:
    yield Box(rect, BLACK)
    if share > 0:
        yield Box(rect._replace(w=rect.w * min(1.0, share)), colour)


def height_of(text: str, size: float, width: float) -> float:
    return len(wrapped(text, size, width)) * size * LEADING


def paragraph(
    rect: Rect, text: str, size: float = 17, colour: Colour = INK, align: Align = "left"
) -> Iterator[Text]:
    """It shrinks to fit, down to 13 points."""
    while size > 13 and height_of(text, size, rect.w) > rect.h + 0.01:
        size -= 1
    lines, step = wrapped(text, size, rect.w), size * LEADING
    room = max(1, int((rect.h + 0.01) / step))
    for number, line in enumerate(lines[:room]):
        more = ELLIPSIS if number == room - 1 and len(lines) > room else ""
        yield Text(
            Rect(rect.x, rect.y + number * step, rect.w, step),
            line + more,
            size,
            colour,
            align,
            False,
        )


def scroll_bar(track: Rect, first: int, shown: int, total: int) -> Iterator[Box]:
    if total > shown:
        yield Box(track, ROW)
        length = max(12.0, track.h * shown / total)
        yield Box(track._replace(y=track.y + (track.h - length) * first / (total - shown), h=length), AMBER)
