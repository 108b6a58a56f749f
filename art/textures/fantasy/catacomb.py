"""Ochre tufa, cut into shelves for the dead."""

import numpy as np

from art.textures.canvas import Canvas, Field, X, Y, band, blur, box, disc, ramp, stripes, words
from art.textures.fantasy.stonework import (
    age,
    arch,
    candle,
    courses,
    drawn,
    facets,
    inside,
    lay,
    moulding,
    oval,
    recess,
    rings,
    skull,
)

TUFA, PALE, JOINT, SOOT, BONE = "#94846a", "#aa9a7c", "#40321f", "#2e2317", "#cfbf96"


def crawl() -> Canvas:
    canvas = Canvas("tufa", TUFA)
    courses(canvas, 4, 8, 0.01, JOINT, 1.6)
    age(canvas, SOOT, 0.45)
    return canvas


def _hollow(canvas: Canvas, outline: Field) -> None:
    lay(canvas, inside(outline), "#54412a", 1)
    recess(canvas, inside(outline), 0.45, 2.5)


def _shelf(canvas: Canvas, sill: float) -> None:
    """A long niche under a shallow arch."""
    _hollow(canvas, np.maximum(np.maximum(abs(X - 1) - 0.72, sill - Y), Y - sill - 0.5 + (X - 1) ** 2 * 0.26))
    lay(canvas, box(0.22, sill - 0.07, 1.78, sill), PALE, 2.2)


def _bones(canvas: Canvas, left: float, right: float, y: float) -> None:
    for _ in range(3):
        one, other = (
            (x + canvas.dice.normal(0, 0.05), y + canvas.dice.uniform(0.025, 0.12)) for x in (left, right)
        )
        knobs = sum(disc(x, z + by, 0.02) for x, z in (one, other) for by in (-0.012, 0.012))
        bone = np.minimum(drawn([[one, other]], 0.026) + knobs, 1)
        canvas.shade(-0.6 * blur(bone, 0.012))
        lay(canvas, bone, BONE, 0.3)


def wall() -> Canvas:
    canvas = crawl()
    for sill in (0.4, 1.22):
        _shelf(canvas, sill)
    girth = np.interp(
        X, (0.36, 0.42, 0.52, 0.6, 0.72, 1.1, 1.5, 1.58, 1.64), (0, 0.17, 0.18, 0.12, 0.23, 0.2, 0.1, 0.17, 0)
    )
    rise = (Y - 0.4) / (blur(girth, 0.015) + 1e-3)
    shroud = ((rise > 0) & (rise < 1) & (girth > 0)) * 1.0
    lay(canvas, shroud, "#a89a7c", 0)
    canvas.shade(shroud * (np.clip(rise, 0, 1) * 0.5 - 0.45 - 0.3 * stripes(X + Y * 0.6, 0.11, 0.16)))
    skull(canvas, 0.56, 1.35, 0.1)
    _bones(canvas, 0.8, 1.2, 1.22)
    _bones(canvas, 1.15, 1.58, 1.22)
    return canvas


def wall_skulls() -> Canvas:
    canvas = crawl()
    outline = arch(1, 0.25, 1.1, 0.7)
    _hollow(canvas, outline)
    for row, y in enumerate((0.4, 0.78, 1.16, 1.54)):
        count = (7, 7, 7, 5)[row]
        for x in (np.arange(count) - count // 2) * 0.19 + 1:
            skull(canvas, x, y + canvas.dice.normal(0, 0.008), 0.088)
        ends = np.hypot((X + Y // 0.065 * 0.035) % 0.07 - 0.035, Y % 0.065 - 0.032)
        stack = band(y + 0.1, y + 0.25) * inside(outline, 0.02) * ramp(ends, 0.03, 0.024)
        lay(canvas, stack, "#9c8a62", 0.2)
    rings(canvas, outline, np.arctan2(Y - 1.1, X - 1), 0.16, 15, PALE)
    return canvas


def wall_candles() -> Canvas:
    """Its mask is the glow within the niche."""
    canvas = crawl()
    outline = arch(1, 0.8, 1.3, 0.4)
    _hollow(canvas, outline)
    glow = inside(outline) * ramp(oval(1, 1.02, 0.55, 0.7), 1, 0) ** 1.4
    canvas.paint(glow, "#d9822b")
    skull(canvas, 1, 0.93, 0.095)
    for x, tall in ((0.68, 0.12), (0.76, 0.24), (0.84, 0.16), (1.17, 0.28), (1.25, 0.1), (1.32, 0.18)):
        candle(canvas, x, 0.8, tall)
    rings(canvas, outline, np.arctan2(Y - 1.3, X - 1), 0.15, 9, PALE)
    lay(canvas, box(0.52, 0.72, 1.48, 0.8), PALE, 2.4)
    canvas.drips(box(0.66, 0.78, 0.86, 0.8) + box(1.15, 0.78, 1.34, 0.8), "#dcc896", 0.07)
    canvas.mask = inside(outline)
    return canvas


def wall_tombs() -> Canvas:
    canvas = crawl()
    for sill, line in ((0.36, "IN PACE"), (1.18, "MARE DEDIT")):
        lay(canvas, box(0.28, sill, 1.72, sill + 0.52), "#a39a86", 2)
        canvas.groove(
            box(0.33, sill + 0.05, 1.67, sill + 0.47) - box(0.345, sill + 0.065, 1.655, sill + 0.455)
        )
        canvas.paint(words(line, 1, sill + 0.33, 0.15, 0.01) * 0.8, "#5c2a1c", -0.5)
        wave = abs(Y - sill - 0.16 - 0.025 * np.sin(X * 36)) < 0.011
        canvas.groove(wave * box(0.6, 0, 1.4, 2), 0.6)
    canvas.groove(canvas.cracks(0.5) * 0.7)
    age(canvas, SOOT, 0.3)
    return canvas


def upper() -> Canvas:
    canvas = crawl()
    flaking = ramp(canvas.noise(0.04), -1.5, -0.8) * 0.8
    canvas.paint(band(0.04, 0.25) * flaking, "#7a3320")
    canvas.paint((abs(Y - 0.09 - abs(X % 0.25 - 0.125) * 0.9) < 0.018) * flaking, "#d2b878")
    return canvas


def doorway() -> Canvas:
    canvas = crawl()
    for x in (0.2, 1.8):
        _hollow(canvas, abs(X - x) - 0.12)
        for y in np.arange(0.15, 2, 0.25):
            skull(canvas, x, y, 0.092)
    return canvas


def floor() -> Canvas:
    canvas = Canvas("catacomb floor", "#6c6558")
    edge, _, tone = facets(canvas, 4, 4, 0.36)
    canvas.shade(tone * 0.08)
    canvas.height += np.sqrt(ramp(edge, 0, 0.07)) + canvas.noise(0.04) * 0.1
    canvas.paint(ramp(edge, 0.03, 0.012), JOINT)
    age(canvas, "#94845e", 0.5, upright=False)
    return canvas


def floor_grave() -> Canvas:
    canvas = floor()
    lay(canvas, box(0.52, 0.12, 1.48, 1.88), JOINT, 0)
    lay(canvas, box(0.55, 0.15, 1.45, 1.85), "#7e7a70", 1.3)
    cross = (
        box(0.97, 0.35, 1.03, 1.7) + box(0.72, 1.37, 1.28, 1.43) + (abs(oval(1, 1.4, 1, 1) - 0.19) < 0.016)
    )
    canvas.groove(np.minimum(cross, 1) + box(0.6, 0.2, 1.4, 1.8) - box(0.62, 0.22, 1.38, 1.78), 0.7)
    age(canvas, SOOT, 0.3, upright=False)
    return canvas


def ceiling() -> Canvas:
    canvas = Canvas("catacomb ceiling", "#6e6452")
    courses(canvas, 5, 12, 0.01, JOINT, 1.4)
    age(canvas, SOOT, 0.7, upright=False)
    moulding(canvas, abs(X - 1) - 1, 0.06, TUFA)
    return canvas


TILES = (wall, wall_skulls, wall_candles, wall_tombs, upper, crawl, doorway, floor, floor_grave, ceiling)
