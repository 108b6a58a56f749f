"""How each sort of thing is drawn, on map pictures and in the Tiled tileset."""

from functools import cache

from PIL import ImageDraw, ImageFont

from crawler.fixtures.looks import KEY_GOLD, PIT_BLACK, TELEPORT_VIOLET, WIRE_BLUE, Symbol
from crawler.fixtures.registry import THING_SYMBOLS
from crawler.play.layout import typeface

PAPER, INK, FAINT_INK = "#ffffff", "#1c1f26", "#5c6370"
ROCK, GRID = "#343a46", "#cfc9ba"
ALARM = "#e0102c"
Point = tuple[float, float]


SYMBOLS = {
    "floor": Symbol("floor", "ground", "#f3efe4"),
    "crawl": Symbol("crawl", "ground", "#bcd3c4", "~"),
    "unreachable": Symbol("cannot be reached", "hatched", "#f6cdcd"),
    "stranded": Symbol("where the party is stuck", "ground", "#ffe3a3"),
    **THING_SYMBOLS,
    "opens": Symbol("opens or toggles", "arrow", WIRE_BLUE),
    "locks": Symbol("locks", "arrow", ALARM),
    "wants_on": Symbol("opens when this is on", "arrow", "#1a9641"),
    "wants_off": Symbol("opens when this is off", "dashed_arrow", "#d9480f"),
    "resets": Symbol("puts back", "dashed_arrow", WIRE_BLUE),
    "teleport": Symbol("teleports to", "arrow", TELEPORT_VIOLET),
    "fall": Symbol("falls to", "dashed_arrow", PIT_BLACK),
    "teleport_landing": Symbol("arrival by teleporter", "ring", TELEPORT_VIOLET),
    "fall_landing": Symbol("landing from a pit", "ring", PIT_BLACK),
    "unlocks": Symbol("key for", "arrow", KEY_GOLD),
    "softlock": Symbol("point of no return", "ring", ALARM),
}


@cache
def font(size: float) -> ImageFont.FreeTypeFont:
    return typeface.font(max(round(size), 1), False)


def draw_symbol(
    pen: ImageDraw.ImageDraw, symbol: Symbol, at: Point, size: float, upright: bool = False
) -> None:
    """`at` is the middle of a square `size` wide. An `upright` bar spans a passage that runs east to west."""
    x, y = at

    def around(across: float, down: float) -> tuple[float, float, float, float]:
        return x - across * size, y - down * size, x + across * size, y + down * size

    match symbol.shape:
        case "ground" | "hatched":
            pen.rectangle(around(0.5, 0.5), symbol.colour, GRID if size >= 8 else None)
            if symbol.shape == "hatched":
                pen.line(around(0.5, 0.5), "#dc8f8f", max(1, round(size / 20)))
        case "bar":
            pen.rectangle(around(0.27, 0.5) if upright else around(0.5, 0.27), symbol.colour)
        case "disc":
            pen.ellipse(around(0.38, 0.38), symbol.colour)
        case "box":
            half = 0.45 if symbol.letter else 0.25
            pen.rounded_rectangle(around(half, half), size / 8, symbol.colour)
        case "diamond":
            pen.regular_polygon((x, y, size * 0.48), 4, 45, symbol.colour)
        case "dot":
            pen.circle((x + size * 0.3, y - size * 0.3), size * 0.15, symbol.colour, INK)
        case "ring":
            pen.ellipse(around(0.5, 0.5), None, symbol.colour, max(2, round(size / 12)))
        case "pad":
            pen.rounded_rectangle(around(0.46, 0.46), size / 8, None, symbol.colour, max(1, round(size / 14)))
            pen.ellipse(around(0.3, 0.3), symbol.colour)
        case "hole":
            pen.rectangle(around(0.44, 0.44), symbol.colour, "#e0a800", max(1, round(size / 12)))
        case "portal":
            pen.ellipse(around(0.47, 0.47), None, symbol.colour, max(1, round(size / 16)))
            pen.ellipse(around(0.33, 0.33), symbol.colour)
        case "arrow" | "dashed_arrow":
            draw_arrow(pen, (x - size * 0.8, y), (x + size * 0.8, y), symbol, size, bow=0)
    if symbol.letter and size >= 12:
        colour = FAINT_INK if symbol.shape == "ground" else PAPER
        height = size * (0.48 if len(symbol.letter) < 3 else 0.36)
        pen.text(at, symbol.letter, colour, font(height), "mm", stroke_width=size / 100)


def draw_arrow(
    pen: ImageDraw.ImageDraw, start: Point, end: Point, symbol: Symbol, size: float, bow: float = 0.15
) -> None:
    """Bowed, so that it does not run along a corridor over the things in it."""
    tail, head = complex(*start), complex(*end)
    if tail == head:
        return
    middle = (tail + head) / 2 + (head - tail) * 1j * bow
    curve = [
        (1 - t) ** 2 * tail + 2 * t * (1 - t) * middle + t**2 * head for t in (n / 400 for n in range(401))
    ]
    curve = [at for at in curve if min(abs(at - tail), abs(at - head)) >= size * 0.32]
    if len(curve) < 2:
        return
    tip, back = curve[-1], (middle - head) / abs(middle - head) * size * 0.34
    barbs = [tip, tip + back * (1 + 0.42j), tip + back * (1 - 0.42j)]
    shaft = [(at.real, at.imag) for at in curve if abs(at - tip) >= size * 0.2]
    width, colour = max(1, round(size / 15)), symbol.colour
    strokes = [shaft[::16] + shaft[-1:]]  # Pillow draws many short wide strokes with a ragged edge.
    pen.line(strokes[0], PAPER, width * 2)
    if symbol.shape == "dashed_arrow":
        dash = max(1, round(400 * size * 0.16 / abs(head - tail)))
        strokes = [shaft[first : first + dash + 1 : dash] for first in range(0, len(shaft), 2 * dash)]
    for stroke in strokes:
        pen.line(stroke, colour, width)
    pen.polygon([(at.real, at.imag) for at in barbs], colour, PAPER)
