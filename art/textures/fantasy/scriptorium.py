"""Oak, limewash and books."""

import numpy as np

from art.textures.canvas import Canvas, X, Y, band, box, disc, grid, ramp, stripes
from art.textures.fantasy.stonework import age, arch, boards, drawn, inside, lay, moulding, oval, recess

OAK, DARK, GILT, VELLUM = "#75502f", "#1c120b", "#d0a850", "#d2c196"
LEATHERS = ("#8a2f26", "#2f5240", "#2f4468", "#8a6234", "#5c2a3a", "#b8a478", "#4a3020", "#a04a26")
_SHELVES = (0.62, 1.06, 1.5)


def trim() -> Canvas:
    canvas = Canvas("oak", OAK)
    canvas.shade(canvas.noise(0.007, 0.3) * 0.11 + canvas.noise(0.1) * 0.05)
    return canvas


def _panels(canvas: Canvas, low: float, high: float) -> None:
    for left in (0.1, 0.57, 1.04, 1.51):
        recess(canvas, box(left, low, left + 0.39, high), 0.2, 1)
        field = box(left + 0.06, low + 0.06, left + 0.33, high - 0.06)
        canvas.height += field * 0.8
        canvas.shade(field * (0.15 + 0.14 * np.cos((X - left - 0.195) * 70)))


def _case() -> Canvas:
    canvas = trim()
    _panels(canvas, 0.12, 0.48)
    for y in _SHELVES:
        lay(canvas, box(0.09, y, 1.91, y + 0.39), DARK, -1.5)
    moulding(canvas, Y - 0.57, 0.03, OAK)
    return canvas


def _books(canvas: Canvas, left: float, right: float, y: float) -> None:
    while left < right - 0.09:
        wide, tall, roll = canvas.dice.uniform((0.045, 0.22, 0), (0.1, 0.35, 1))
        if roll > 0.07:
            spine = box(left, y, left + wide - 0.006, y + tall)
            lay(canvas, spine, LEATHERS[canvas.dice.integers(len(LEATHERS))], -0.6)
            canvas.shade(-spine * (((X - left) / wide * 2 - 0.8) ** 2 * 0.4 + ramp(Y - y, 0.22, 0.39) * 0.5))
            bands = abs(abs(Y - y - tall / 2) - tall * 0.33) < 0.007
            label = (
                (abs(Y - y - tall * 0.62) < 0.022) * (abs(X - left - wide / 2) < wide * 0.28) * (roll > 0.6)
            )
            canvas.paint(spine * (bands | label) * 0.75, GILT)
        left += wide


def wall() -> Canvas:
    canvas = _case()
    for y in _SHELVES:
        _books(canvas, 0.1, 1.95, y)
    lay(canvas, box(0.97, 0.6, 1.03, 1.9), OAK, 0)
    return canvas


def wall_scrolls() -> Canvas:
    canvas = _case()
    _books(canvas, 0.1, 1.95, _SHELVES[0])
    for y in _SHELVES[1:]:
        for left in (0.1, 0.55, 1, 1.45):
            heap = [(row, each) for row in range(3) for each in range(4 - row)]
            for row, each in heap[: canvas.dice.integers(4, 10)]:
                end = oval(left + 0.08 + each * 0.098 + row * 0.049, y + 0.048 + row * 0.085, 0.047, 0.047)
                lay(canvas, ramp(end, 1, 0.9), VELLUM, -0.5)
                canvas.shade(-0.5 * (end < 0.8) * (end % 0.45 < 0.2))
            lay(canvas, box(left + 0.435, y, left + 0.465, y + 0.4), OAK, 0)
    return canvas


def wall_chart() -> Canvas:
    canvas = trim()
    _panels(canvas, 0.12, 0.48)
    moulding(canvas, Y - 0.57, 0.03, OAK)
    sheet = box(0.3, 0.8, 1.7, 1.8)
    recess(canvas, box(0.09, 0.62, 1.91, 1.89), 0.35, 1)
    lay(canvas, sheet, VELLUM, 0)
    land = canvas.noise(0.1) * 0.7 + (0.85 - X) * 3
    canvas.paint(sheet * (land < 0) * (0.4 + 0.3 * ramp(land, -0.7, 0)), "#4f8088")
    canvas.paint(sheet * (abs(land) < 0.07), "#4a3420")
    turns = np.exp(1j * np.arange(16) * np.pi / 8) * np.tile((0.2, 0.04, 0.11, 0.04), 4)
    canvas.paint(drawn([[(1.4 + each.real, 1.12 + each.imag) for each in turns]]), "#8a2f26")
    canvas.paint(sheet * grid(0.25, 0.25, 0.006) * 0.3, "#4a3420")
    for y in (0.8, 1.8):
        moulding(canvas, Y - y, 0.022, "#3e2816", box(0.25, 0, 1.75, 2))
    return canvas


def wall_window() -> Canvas:
    canvas = trim()
    _panels(canvas, 0.12, 0.48)
    moulding(canvas, Y - 0.57, 0.03, OAK)
    for x in (0.55, 1, 1.45):
        outline = arch(x, 0.8, 1.58, 0.17, 0.08)
        lay(canvas, glass := inside(outline), "#4a72b0", -1)
        canvas.paint(glass * ramp(Y + canvas.cells(0.1, 0.15) * 0.4, 0.9, 2.3), "#c4dcf0")
        leads = np.maximum(stripes(X * 1.5 + Y, 0.15, 0.14), stripes(X * 1.5 - Y, 0.15, 0.14))
        canvas.paint(glass * leads, "#1a2030")
        canvas.mask += glass
        moulding(canvas, outline - 0.02, 0.026, "#4e331c")
    return canvas


def upper() -> Canvas:
    canvas = Canvas("limewash", "#b8a988")
    age(canvas, "#6b5638", 0.5)
    braces = abs(abs(X - 1) - 0.1 - abs(Y - 1) * 0.9) < 0.07
    frame = np.maximum(np.maximum(grid(1, 2, 0.14), band(0, 0.16)), braces)
    canvas.colour += (trim().colour * 0.75 - canvas.colour) * frame[..., None]
    canvas.height += frame * 1.2
    for x in (0, 1, 2):
        canvas.groove(disc(x, 0.08, 0.018))
    return canvas


def crawl() -> Canvas:
    canvas = Canvas("planks", "#6b4a2d")
    boards(canvas, 8, upright=True)
    return canvas


def floor() -> Canvas:
    canvas = Canvas("floorboards", "#7d5c3a")
    boards(canvas, 9, upright=False)
    age(canvas, DARK, 0.3, upright=False)
    return canvas


def floor_rug() -> Canvas:
    canvas, east, north = floor(), abs(X - 1), abs(Y - 1)
    canvas.paint((east < 0.68) * (north < 0.95) * stripes(X, 0.03), VELLUM)
    edge = np.minimum(0.7 - east, 0.88 - north)
    for within, colour in (
        (0, "#5e1c1c"),
        (0.03, "#b08a44"),
        (0.05, "#23324e"),
        (0.18, "#b08a44"),
        (0.2, "#862a24"),
    ):
        lay(canvas, (edge > within) * 1.0, colour, 0.5)
    lozenges = abs(east % 0.13 - 0.065) + abs(north % 0.13 - 0.065)
    canvas.paint((abs(edge - 0.115) < 0.05) * (lozenges < 0.04) * 0.8, "#c2a868")
    canvas.paint((edge > 0.22) * (lozenges < 0.02) * 0.7, "#c2783a")
    for reach, colour in (
        (0.44, "#b08a44"),
        (0.41, "#23324e"),
        (0.26, "#c2a868"),
        (0.2, "#862a24"),
        (0.08, GILT),
    ):
        canvas.paint((east // 0.03 * 0.03 + north // 0.04 * 0.03 < reach) * 1.0, colour)
    age(canvas, "#6b5a44", 0.3, upright=False)
    return canvas


def ceiling() -> Canvas:
    canvas = crawl()
    joists = stripes(Y + 0.07, 0.5, 0.28)
    recess(canvas, 1 - joists, 0.15)
    lay(canvas, joists, OAK, 0)
    canvas.paint(stripes(Y + 0.025, 0.5, 0.1) * 0.8, "#8a2f26")
    canvas.shade(joists * canvas.noise(0.25, 0.006) * 0.1)
    return canvas


TILES = (wall, wall_scrolls, wall_chart, wall_window, upper, crawl, floor, floor_rug, ceiling, trim)
