"""Wet brick, marked by every tide that has stood in it."""

import numpy as np

from art.textures.canvas import Canvas, X, Y, band, box, disc, grid, ramp, stripes
from art.textures.fantasy.stonework import (
    age,
    arch,
    courses,
    inside,
    lay,
    moss,
    moulding,
    oval,
    recess,
    rings,
)

BRICK, STONE, JOINT, SLIME, SALT = "#86604e", "#87908a", "#2c2e29", "#27452f", "#c2cbb8"


def upper() -> Canvas:
    canvas = Canvas("brick", BRICK)
    courses(canvas, 6, 16, 0.009, JOINT, 1.3)
    age(canvas, SLIME, 0.6)
    return canvas


def _tides(canvas: Canvas) -> Canvas:
    level = Y + Canvas("tide", SALT).noise(0.08, 2) * 0.014
    canvas.paint(ramp(level, 1.05, 0.95) * 0.38 + ramp(level, 0.7, 0.25) * 0.4, SLIME)
    for height, strength in ((1.04, 0.6), (1.22, 0.3), (0.74, 0.25)):
        canvas.paint(ramp(level, height + 0.07, height) * (level > height) * strength, SALT)
    moss(canvas, ramp(level, 0.85, 0.2) * 2.6 - 1, "#3f6b35")
    shells = ramp(canvas.noise(0.007) + canvas.noise(0.08) * 0.7 - abs(level - 0.55) * 5, 1.7, 2)
    canvas.paint(shells * 0.8, SALT, 0.6)
    canvas.mask = (level < 1.04) * 1.0
    return canvas


def _arched() -> Canvas:
    canvas, outline = upper(), arch(1, -1, 1.1, 0.68)
    recess(canvas, inside(outline), 0.25)
    rings(canvas, outline, np.arctan2(Y - 1.1, X - 1), 0.2, 13, STONE)
    lay(canvas, band(1, 1.1) * (abs(X - 1) > 0.64), STONE, 2.4)
    return canvas


def wall() -> Canvas:
    return _tides(_arched())


def wall_drain() -> Canvas:
    canvas, radius = _arched(), oval(1, 1.2, 1, 1)
    _tides(canvas)
    canvas.drips(box(0.82, 0.9, 1.18, 0.95), "#1c3a28", 0.7, mask=1)
    lay(canvas, inside(radius - 0.32), "#060b0a", -3)
    lay(canvas, inside(radius - 0.32) * grid(0.125, 0.4, 0.028), "#5e4632", -1.5)
    moulding(canvas, radius - 0.36, 0.06, STONE)
    return canvas


def wall_sluice() -> Canvas:
    """Its mask is the green daylight beyond the bars."""
    canvas = _tides(_arched())
    outline = arch(1, 1.12, 1.14, 0.54)
    lay(canvas, inside(outline), "#1f7a62", -2)
    rays = np.sin(np.arctan2(Y - 2.1, X - 0.8) * 26) * 0.15
    canvas.paint(inside(outline) * ramp(Y + rays, 1, 1.8), "#a8f5c8")
    bars = inside(outline) * grid(0.125, 0.35, 0.034)
    lay(canvas, bars, "#14201c", -1)
    canvas.mask = inside(outline) - bars
    moulding(canvas, outline - 0.02, 0.04, STONE)
    return canvas


def wall_ring() -> Canvas:
    """For mooring, beside a gauge of the depth."""
    canvas = _arched()
    lay(canvas, box(1.3, 0, 1.44, 1.5), "#b5b8a4", 1)
    canvas.groove(box(1.3, 0, 1.38, 1.5) * stripes(Y, 0.1, 0.25) * 1.4, 0.3)
    _tides(canvas)
    canvas.drips(disc(0.85, 1.36, 0.06), "#6e3a1a", 0.3)
    lay(canvas, disc(0.85, 1.4, 0.06), "#34302c", 1.5)
    moulding(canvas, oval(0.85, 1.25, 1, 1) - 0.14, 0.024, "#3c3632")
    return canvas


def doorway() -> Canvas:
    canvas = Canvas("cistern quoins", STONE)
    courses(canvas, 2, 5, 0.012, JOINT, 1.4)
    age(canvas, SLIME, 0.7)
    return canvas


def floor() -> Canvas:
    canvas = Canvas("setts", "#78827a")
    courses(canvas, 4, 6, 0.016, JOINT, 1.8)
    moss(canvas, X * 0 + 0.3, "#3f6b35")
    age(canvas, SLIME, 0.5, upright=False)
    return canvas


def ceiling() -> Canvas:
    """A shallow dome of brick."""
    canvas, radius = Canvas("cistern dome", BRICK), oval(1, 1, 1, 1)
    ring = (radius / 0.125).astype(int)
    along = (np.arctan2(Y - 1, X - 1) / np.pi / 2 + 0.5) * (ring * 3 + 1) + ring * 0.37
    canvas.shade(canvas.dice.normal(0, 0.1, (16, 64))[ring, along.astype(int)] - 0.35 * ramp(radius, 1, 0))
    canvas.groove(np.maximum(stripes(radius, 0.125, 0.14), along % 1 < 0.06))
    moulding(canvas, 1 - np.maximum(abs(X - 1), abs(Y - 1)), 0.1, STONE)
    age(canvas, SLIME, 0.7, upright=False)
    return canvas


TILES = (wall, wall_drain, wall_sluice, wall_ring, upper, doorway, floor, ceiling)
