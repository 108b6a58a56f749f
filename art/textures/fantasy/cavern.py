"""Sea-worn rock. These tiles are laid 4 m wide, so every measure here is half of what is seen."""

import numpy as np

from art.textures.canvas import Canvas, X, Y, blur, ramp
from art.textures.fantasy.stonework import drawn, facets, lay, moss, oval

ROCK, CLEFT = "#73737a", "#1d1c28"
_WALLS = (0.5, 1.5)  # The middles of the two walls that a tile covers.


def wall() -> Canvas:
    canvas = Canvas("rock", ROCK)
    edge, slope, tone = facets(canvas, 4, 7, 0.5)
    chip, chip_slope, chip_tone = facets(canvas, 9, 16, 0.5)
    canvas.height += (
        slope * 1.2 + chip_slope * 0.35 + abs(canvas.noise(0.16, 0.04)) * 0.6 + canvas.noise(0.02) * 0.12
    )
    canvas.shade(tone * 0.08 + chip_tone * 0.055 + slope * 0.09 - ramp(chip, 0.008, 0) * 0.1)
    canvas.paint(ramp(canvas.noise(0.5, 0.03), 0.3, 2) * 0.4, "#8f7f70")
    canvas.paint(ramp(edge + canvas.noise(0.12) * 0.012, 0.004, -0.008) * 0.8, CLEFT)
    canvas.shade(canvas.noise(0.005) * 0.035 + canvas.noise(0.015, 0.2) * 0.04)
    return canvas


def wall_crystal() -> Canvas:
    canvas = wall()
    for x, y in zip(_WALLS, (0.42, 0.58), strict=True):
        canvas.paint(ramp(oval(x, y + 0.06, 0.42, 0.42), 1, 0) ** 1.5, "#8f78f0")
        canvas.paint(canvas.blot(x, y, 0.13) * 0.8, CLEFT, -1)
        for turn in (1.5, -1.4, 1, -0.9, 0.5, -0.45, 0.05):
            long = canvas.dice.uniform(0.24, 0.34) * (1 - abs(turn) * 0.36)
            way, foot = np.exp(1j * (np.pi / 2 + turn)) * long, complex(x - turn * 0.04, y - 0.04)
            for shape, colour in (
                ((0, 0.07j, 0.78 + 0.14j, 1, 0.74), "#b9a6ff"),
                ((0, -0.07j, 0.78 - 0.14j, 1, 0.74), "#5c42c4"),
                ((0.74, 0.78 + 0.14j, 1, 0.78 - 0.06j), "#eee6ff"),
            ):
                face = drawn([[((foot + way * each).real, (foot + way * each).imag) for each in shape]])
                lay(canvas, face, colour, 2)
                canvas.mask = np.maximum(canvas.mask, face)
    return canvas


def wall_fungus() -> Canvas:
    canvas = wall()
    for middle in _WALLS:
        near = ramp(oval(middle, 0.45, 0.46, 0.48), 1, 0)
        canvas.paint(near * 0.7, "#2b8078")
        specks = ramp(canvas.noise(0.004) + near * 1.5, 3, 3.3) * (near > 0)
        canvas.paint(specks, "#8affdc", mask=1)
        for x, y, size in canvas.dice.uniform(
            (middle - 0.26, 0.14, 0.03), (middle + 0.26, 0.8, 0.08), (12, 3)
        ):
            dome, gills = oval(x, y, size, size * 0.55), oval(x, y, size, size * 0.22)
            cap = ramp(np.where(y < Y, dome, gills), 1, 0.9)
            canvas.shade(-0.6 * np.roll(blur(cap, 0.008), 5, 0))
            lay(canvas, cap, "#23a394", 2.5)
            canvas.paint(cap * (gills < 1) * (0.75 + 0.25 * np.sin((X - x) / size * 24)), "#b0ffe0")
            canvas.mask = np.maximum(canvas.mask, cap)
    return canvas


def floor() -> Canvas:
    """Slabs of rock in rippled sand."""
    canvas = Canvas("cavern floor", "#62636e")
    edge, slope, tone = facets(canvas, 6, 6, 0.5)
    canvas.shade(tone * 0.07 + slope * 0.06)
    canvas.height += ramp(edge, 0, 0.05) + slope * 0.4
    canvas.paint(ramp(edge, 0.016, 0.003) * 0.7, CLEFT)
    moss(canvas, X * 0, "#34605a")
    sand = ramp(canvas.noise(0.16) - canvas.height * 0.5, -0.5, 0.1)
    lay(canvas, sand, "#857c6c", 0.5 + np.sin(Y * np.pi * 26 + blur(canvas.noise(0.1), 0.03) * 4) * 0.16)
    canvas.paint(ramp(canvas.noise(0.008), 2.4, 2.6), "#9a9aa2", 0.7)
    canvas.shade(canvas.noise(0.004) * 0.04)
    return canvas


TILES = (wall, wall_crystal, wall_fungus, floor)
