"""The interface's colours, and the small pieces that every screen is made of."""

from collections.abc import Iterator

from crawler.play.layout.marks import Align, Box, Colour, Mark, Rect, Shape, Text
from crawler.play.layout.typeface import ELLIPSIS, wrapped

INK: Colour = (232, 226, 208, 255)
FAINT: Colour = (150, 160, 166, 255)
AMBER: Colour = (244, 178, 48, 255)
RED: Colour = (240, 104, 88, 255)
GREEN: Colour = (126, 208, 130, 255)
BLUE: Colour = (110, 186, 240, 255)
BLACK: Colour = (6, 9, 12, 255)
PLATE: Colour = (13, 19, 24, 246)
GLASS: Colour = (8, 12, 16, 196)
CLEAR: Colour = (8, 12, 16, 0)
SHADE: Colour = (3, 5, 8, 150)
ROW: Colour = (27, 37, 45, 235)
LIT_ROW: Colour = (74, 57, 20, 245)
RULE: Colour = (58, 74, 86, 255)
HEALTH: Colour = (58, 132, 78, 255)
WOUND: Colour = (176, 48, 40, 255)
HEAT: Colour = (228, 120, 40, 255)

FOOTER = 32.0
WINDOW_FRAME = 84  # A window's height beyond what is inside it.
LEADING = 1.32


def faded(colour: Colour, share: float) -> Colour:
    return (*colour[:3], round(colour[3] * max(0.0, min(1.0, share))))


def outline(rect: Rect, colour: Colour, thick: float = 1) -> Iterator[Box]:
    for cut in (rect.cut_top, rect.cut_bottom, rect.cut_left, rect.cut_right):
        yield Box(cut(thick)[0], colour)


def stripes(rect: Rect) -> Iterator[Mark]:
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
    yield from stripes(Rect(rect.x + 20, rect.y + 1, 96, 6))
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
