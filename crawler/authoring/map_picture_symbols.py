"""How each sort of thing is drawn, on map pictures and in the Tiled tileset."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from PIL import ImageDraw, ImageFont

from crawler.content import things
from crawler.content.campaign import Campaign
from crawler.content.plan import Placed

PAPER, INK, FAINT_INK = "#ffffff", "#1c1f26", "#5c6370"
ROCK, GRID = "#343a46", "#cfc9ba"
WIRE, KEY_WIRE, ALARM = "#1668dc", "#b07800", "#e0102c"
Point = tuple[float, float]


@dataclass(frozen=True)
class Symbol:
    meaning: str
    shape: Literal["ground", "hatched", "bar", "disc", "box", "diamond", "dot", "ring", "arrow"]
    colour: str
    letter: str = ""


SYMBOLS = {
    "floor": Symbol("floor", "ground", "#f3efe4"),
    "crawl": Symbol("crawl", "ground", "#bcd3c4", "~"),
    "unreachable": Symbol("cannot be reached", "hatched", "#f6cdcd"),
    "stranded": Symbol("where the party is stuck", "ground", "#ffe3a3"),
    "entrance": Symbol("entrance", "box", "#1d8a45", "IN"),
    "exit": Symbol("exit", "box", "#111111", "OUT"),
    "stairs": Symbol("stairs", "box", "#6b46c1", "ST"),
    "door": Symbol("door", "bar", "#8a5a2b", "D"),
    "door_keyed": Symbol("door with a lock", "bar", KEY_WIRE, "K"),
    "door_worked": Symbol("door worked by a switch", "bar", WIRE, "D"),
    "door_sealed": Symbol("sealed door", "bar", "#555555", "X"),
    "broken_door": Symbol("broken door", "bar", "#b08968", "B"),
    "cover_panel": Symbol("secret panel", "bar", "#b5179e", "P"),
    "cover_grate": Symbol("vent", "bar", "#b5179e", "V"),
    "window": Symbol("window", "bar", "#1a9cb7", "W"),
    "grate": Symbol("grate", "bar", "#66768a", "G"),
    "choke": Symbol("choke", "bar", "#8c1c3a", "C"),
    "switch_lever": Symbol("lever", "disc", WIRE, "L"),
    "switch_console": Symbol("console", "disc", WIRE, "C"),
    "switch_valve": Symbol("valve", "disc", WIRE, "V"),
    "trap_plate": Symbol("pressure plate", "diamond", "#e8590c", "P"),
    "trap_laser": Symbol("laser grid", "diamond", "#e8590c", "L"),
    "key": Symbol("key", "disc", KEY_WIRE, "K"),
    "item": Symbol("item", "disc", "#0c8577", "+"),
    "hostile": Symbol("hostile actor", "disc", "#c92a2a", "H"),
    "actor": Symbol("other actor", "disc", "#5c940d", "A"),
    "prop": Symbol("prop", "box", "#aaa392", ""),
    "note": Symbol("note", "disc", "#7a7466", "n"),
    "light": Symbol("light", "dot", "#ffc400"),
    "opens": Symbol("opens or toggles", "arrow", WIRE),
    "locks": Symbol("locks", "arrow", ALARM),
    "unlocks": Symbol("key for", "arrow", KEY_WIRE),
    "softlock": Symbol("point of no return", "ring", ALARM),
}


def symbol_name(campaign: Campaign, placed: Placed[things.Thing]) -> str:
    thing = placed.thing
    if isinstance(thing, things.Door):
        start = campaign.wiring.state(placed, ())
        if not start.by_hand:
            return "door_worked"
        return "door_sealed" if start.sealed else "door_keyed" if thing.key else "door"
    if isinstance(thing, things.Item) and thing.item in campaign.keys:
        return "key"
    if isinstance(thing, things.Actor) and "Hostile" in campaign.kinds[placed.id].flags:
        return "hostile"
    return placed.sort if placed.sort in SYMBOLS else "prop"


@cache
def font(size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(max(size, 1))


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
        case "arrow":
            draw_arrow(pen, (x - size * 0.8, y), (x + size * 0.8, y), symbol.colour, size, bow=0)
    if symbol.letter and size >= 12:
        colour = FAINT_INK if symbol.shape == "ground" else PAPER
        height = size * (0.48 if len(symbol.letter) < 3 else 0.36)
        pen.text(at, symbol.letter, colour, font(height), "mm", stroke_width=size / 100)


def draw_arrow(
    pen: ImageDraw.ImageDraw, start: Point, end: Point, colour: str, size: float, bow: float = 0.15
) -> None:
    """Bowed, so that it does not run along a corridor over the things in it."""
    tail, head = complex(*start), complex(*end)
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
    shaft = shaft[::16] + shaft[-1:]  # Pillow draws many short wide strokes with a ragged edge.
    width = max(1, round(size / 15))
    pen.line(shaft, PAPER, width * 2)
    pen.line(shaft, colour, width)
    pen.polygon([(at.real, at.imag) for at in barbs], colour, PAPER)
