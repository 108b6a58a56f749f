"""Pale ashlar with blind arcades, lancets and ivy, a tiled floor and a ribbed vault."""

import numpy as np

from art.textures.canvas import Canvas, X, Y, band, blur, box, disc, grid, ramp, stripes
from art.textures.fantasy.stonework import (
    age,
    arch,
    courses,
    drawn,
    inside,
    lay,
    leaves,
    moss,
    moulding,
    oval,
    recess,
)

STONE, DRESSED, JOINT, STAIN = "#a9a391", "#bdb6a2", "#5e594d", "#4c4c42"


def crawl() -> Canvas:
    canvas = Canvas("ashlar", STONE)
    courses(canvas, 3, 6, 0.009, JOINT, 0.7)
    age(canvas, STAIN, 0.35)
    return canvas


def _plinthed() -> Canvas:
    canvas = crawl()
    canvas.shade(-0.2 * band(0, 0.33))
    moulding(canvas, Y - 0.33, 0.035, DRESSED)
    moss(canvas, ramp(Y, 0.5, 0) * 2.2 - 1.2)
    return canvas


def _shaft(canvas: Canvas, x: float, top: float) -> None:
    moulding(canvas, X - x, 0.04, "#70747a", band(0.37, top))
    lay(
        canvas,
        drawn([[(x - 0.04, top - 0.1), (x + 0.04, top - 0.1), (x + 0.09, top), (x - 0.09, top)]]),
        DRESSED,
        3,
    )
    lay(canvas, box(x - 0.1, top, x + 0.1, top + 0.035) + box(x - 0.07, 0.36, x + 0.07, 0.43), DRESSED, 3.2)


def wall() -> Canvas:
    canvas = _plinthed()
    for x in (0.5, 1.5):
        outline = arch(x, 0.37, 1.3, 0.42, 0.24)
        recess(canvas, inside(outline), 0.24)
        moulding(canvas, outline - 0.03, 0.045, DRESSED, band(1.3, 2))
        moulding(canvas, outline + 0.05, 0.016, STONE, band(1.3, 2))
    for x in (0, 1, 2):
        _shaft(canvas, x, 1.28)
    return canvas


def _opening(half: float) -> Canvas:
    canvas = _plinthed()
    for x in (0, 2):
        _shaft(canvas, x, 1.28)
    outline = arch(1, 0.55, 1.25, half, 0.28)
    lay(canvas, inside(outline), STONE, 1)
    recess(canvas, inside(outline), 0.42)
    moulding(canvas, outline - 0.02, 0.05, DRESSED)
    return canvas


def wall_window() -> Canvas:
    """Two lancets and a roundel, in the colours of the sea."""
    canvas = _opening(0.46)
    roundel = np.hypot(X - 1, Y - 1.66) - 0.125
    lights = np.minimum(
        np.minimum(arch(0.8, 0.66, 1.28, 0.15, 0.16), arch(1.2, 0.66, 1.28, 0.15, 0.16)), roundel
    )
    glass, rising, falling = inside(lights), (X * 1.5 + Y) / 0.15, (X * 1.5 - Y) / 0.15
    pane = canvas.dice.random((64, 64))[rising.astype(int), np.floor(falling).astype(int)]
    lay(canvas, glass, "#2f62c4", -1)
    for least, colour in ((0.35, "#4b9be0"), (0.62, "#8fd8e0"), (0.86, "#f0c860"), (0.95, "#c8464a")):
        canvas.paint(glass * (pane > least), colour)
    canvas.paint(glass * ((rising % 1 < 0.14) | (falling % 1 < 0.14)), "#141a2a")
    canvas.paint(inside(roundel), "#b83a44")
    petals = 0.075 + 0.03 * np.cos(np.arctan2(Y - 1.66, X - 1) * 4)
    canvas.paint(inside(roundel + 0.125 - petals), "#ffd878")
    canvas.mask = glass
    moulding(canvas, lights - 0.014, 0.018, DRESSED)
    return canvas


def wall_saint() -> Canvas:
    canvas = _opening(0.33)
    canvas.paint(inside(arch(1, 0.58, 1.25, 0.3, 0.28)) * 0.45, "#1e3358")
    canvas.paint(disc(1, 1.47, 0.15) * 0.85, "#b8923e", 0.4)
    robe = drawn(
        [
            [
                (0.8, 0.6),
                (0.85, 1),
                (0.82, 1.26),
                (0.93, 1.38),
                (1.07, 1.38),
                (1.18, 1.26),
                (1.15, 1),
                (1.2, 0.6),
            ]
        ]
    )
    figure = np.maximum(robe, oval(1, 1.45, 0.085, 0.11) < 1)
    lay(canvas, figure, DRESSED, blur(figure, 0.04) * 3)
    canvas.shade(
        robe * (np.sin((X - 1) / (2 - Y) * 95) * 0.13 * (Y < 1.08) - ramp(abs(X - 1), 0.06, 0.2) * 0.3)
    )
    canvas.groove((oval(1, 1.43, 0.05, 0.07) < 1) * 0.8)
    canvas.groove(drawn([[(0.86, 1.2), (0.89, 1.07), (1, 1.17), (1.11, 1.07), (1.14, 1.2)]], 0.014))
    return canvas


def wall_ivy() -> Canvas:
    canvas, climb = wall(), np.linspace(0, 1, 26)
    stems = []
    for lean, tall in canvas.dice.uniform((-0.7, 0.9), (0.7, 1.9), (9, 2)):
        sway = np.sin(climb * 9 + tall * 20) * 0.07
        stems.append(list(zip(0.95 + lean * climb**0.7 + sway, climb * tall, strict=True)))
    canvas.paint(drawn(stems, 0.014), "#3d2f20", 1)
    places = [tuple(point + canvas.dice.normal(0, 0.05, 2)) for stem in stems for point in stem[3:] * 2]
    leaves(canvas, places, 0.042, ("#24401f", "#33592a", "#4a7535", "#668c42"))
    return canvas


def upper() -> Canvas:
    canvas = crawl()
    lay(canvas, band(0, 0.2), STONE, 0.4)
    canvas.shade(-0.35 * band(0, 0.2))
    lay(canvas, (abs(X % 0.125 - 0.0625) + abs(Y - 0.11) < 0.056) * 1.0, DRESSED, 1.5)
    for y in (0.025, 0.2):
        moulding(canvas, Y - y, 0.028, DRESSED)
    return canvas


def doorway() -> Canvas:
    canvas = crawl()
    for x, wide in ((0.07, 0.07), (0.2, 0.04), (1.8, 0.04), (1.93, 0.07)):
        moulding(canvas, X - x, wide, DRESSED)
    return canvas


def floor() -> Canvas:
    canvas = Canvas("cloister floor", "#a39b86")
    rising, falling = (X + Y) % 2, (X - Y) % 2
    canvas.paint((rising // 0.5 + falling // 0.5) % 2, "#565c62")
    canvas.shade(
        canvas.dice.normal(0, 0.06, (4, 4))[(rising // 0.5).astype(int), (falling // 0.5).astype(int)]
    )
    canvas.groove(np.maximum(stripes(rising, 0.5, 0.035), stripes(falling, 0.5, 0.035)), 0.6)
    border = grid(2, 2, 0.2)
    lay(canvas, border, "#85533f", 0)
    canvas.shade(border * (canvas.cells(0.25, 0.25) - 0.5) * 0.25)
    canvas.groove(grid(2, 2, 0.225) - border * (1 - grid(0.25, 0.25, 0.012)), 0.6)
    canvas.groove(canvas.cracks(0.2) * 0.6)
    age(canvas, STAIN, 0.4, upright=False)
    return canvas


def floor_moss() -> Canvas:
    canvas = floor()
    moss(canvas, ramp(oval(1, 1, 1, 1), 1, 0.2) * 3 - 2)
    places = [(x, y) for x, y in canvas.dice.uniform(0.2, 1.8, (24, 2))]
    leaves(canvas, places, 0.04, ("#6b4a22", "#94702c", "#4a6a30"))
    return canvas


def floor_rose() -> Canvas:
    canvas, radius, angle = floor(), oval(1, 1, 1, 1), np.arctan2(Y - 1, X - 1)
    for reach, colour in ((0.8, "#3f454c"), (0.77, "#a8894a"), (0.69, "#34486a")):
        lay(canvas, inside(radius - reach), colour, 0)
    ray = angle / np.pi * 4 % 1
    star = inside(radius - 0.25 / (1 - 0.62 * abs(ray * 2 - 1)))
    canvas.paint(star, "#c2b898")
    canvas.shade(-0.3 * star * (ray < 0.5))
    canvas.groove(grid(0.0625, 0.0625, 0.008) * (radius < 0.77) * 0.4, 0.4)
    age(canvas, STAIN, 0.3, upright=False)
    return canvas


def ceiling() -> Canvas:
    """One bay of a vault, with stars painted between its ribs."""
    canvas, east, north = Canvas("cloister vault", "#41557e"), abs(X - 1), abs(Y - 1)
    stars = np.sqrt(abs(X % 0.25 - 0.125)) + np.sqrt(abs(Y % 0.25 - 0.125)) < 0.2
    canvas.paint(stars * 1.0, "#e0c070")
    age(canvas, STONE, 0.5, upright=False)
    canvas.shade(-0.5 * ramp(abs(east - north), 0.35, 0))
    moulding(canvas, 1 - np.maximum(east, north), 0.08, DRESSED)
    for wide, colour in ((0.12, STONE), (0.05, DRESSED)):
        moulding(canvas, east - north, wide, colour)
    boss = oval(1, 1, 1, 1) - 0.16 - 0.025 * np.cos(np.arctan2(Y - 1, X - 1) * 8)
    lay(canvas, inside(boss), "#c4a050", 3 + np.cos(boss * 70) * 0.5)
    return canvas


def trim() -> Canvas:
    canvas = Canvas("dressed stone", DRESSED)
    canvas.shade((canvas.cells(2, 0.4) - 0.5) * 0.16)
    canvas.groove(stripes(Y, 0.4, 0.03), 0.6)
    age(canvas, STAIN, 0.35, upright=False)
    return canvas


TILES = (
    wall,
    wall_window,
    wall_saint,
    wall_ivy,
    upper,
    crawl,
    doorway,
    floor,
    floor_moss,
    floor_rose,
    ceiling,
    trim,
)  # fmt: skip
