"""Tiles that every theme uses: trims, grime for models, and the shapes of effects."""

import numpy as np

from art.textures.canvas import Canvas, Field, X, Y, band, blur, box, disc, grid, ramp, stripes, words
from crawler.scene.tiles import LABELS


def meat(canvas: Canvas, where: Field) -> None:
    """Lumps, sinews and veins, wet on their ridges."""
    lumps, sinews = abs(blur(canvas.noise(0.13), 0.02)), abs(blur(canvas.noise(0.04, 0.2), 0.008))
    relief = blur(np.sqrt(lumps) * 3.2 + np.sqrt(sinews) * 1.0, 0.008)
    canvas.shade(-0.7 * ramp(blur(where, 0.03), 0, 0.5) * (1 - where))
    canvas.paint(where, "#35090f")
    canvas.paint(where * ramp(relief, 1.6, 4.2), "#711a20")
    canvas.paint(where * ramp(relief, 4.2, 6.8), "#b0554c")
    veins = ramp(abs(blur(canvas.noise(0.16), 0.015)), 0.09, 0.03)
    canvas.paint(where * veins * 0.8, "#3d0f2e")
    canvas.height += (relief + veins * 0.7 - canvas.height) * blur(where, 0.008)
    glints = ramp(np.roll(relief, -2, 0) - np.roll(relief, 2, 0), 0.3, 0.6) * ramp(relief, 2.6, 3.6)
    canvas.paint(where * glints * 0.35, "#ffc9c0")
    canvas.mask += (0.15 + glints * 0.85 - canvas.mask) * where


def _hide(canvas: Canvas) -> None:
    """Laid over a model's own colour, so it is nearly white: wrinkles, veins, and wet ridges."""
    relief = blur(
        np.sqrt(abs(canvas.noise(0.07))) * 1.3 + np.sqrt(abs(canvas.noise(0.02, 0.09))) * 0.6, 0.006
    )
    canvas.paint(band(0, 2), "#e4dcd8")
    canvas.paint(ramp(relief, 1.3, 0.5) * 0.6, "#8a5c60")
    canvas.paint(ramp(abs(blur(canvas.noise(0.12), 0.012)), 0.08, 0.02) * 0.65, "#5e3050")
    canvas.height += relief
    canvas.emboss()
    canvas.mask = 0.08 + ramp(np.roll(relief, -2, 0) - np.roll(relief, 2, 0), 0.1, 0.3) * ramp(
        relief, 1.2, 1.7
    )


def _bulkhead(canvas: Canvas) -> None:
    """The cheeks of a doorway, which part one theme from the next."""
    canvas.paint(band(0, 2), "#5d6468", mask=0.4)
    for left in (0.27, 1.22):
        canvas.paint(box(left, 0.14, left + 0.51, 1.86), "#474e53", -1.5)
        canvas.louvres(left + 0.06, 0.22, left + 0.45, 0.62, "#555c60")
    edges = 1 - box(0.13, 0, 1.87, 2)
    canvas.hazard(edges)
    canvas.height += edges
    canvas.rivets((0.2, 1.8), tuple(np.arange(0.125, 2, 0.25)))
    canvas.weather(1.3, under="#7a4a2c")


def common_tile(name: str) -> Canvas:
    canvas = Canvas(name, "#ffffff")
    radius, angle = np.hypot(X - 1, Y - 1), np.arctan2(Y - 1, X - 1)
    canvas.mask += 1
    match name:
        case "grime":
            canvas.shade(canvas.noise(0.1) * 0.04 + canvas.noise(0.01) * 0.035 - 0.07)
            canvas.paint(ramp(canvas.noise(0.03, 0.2) + canvas.noise(0.2), 0.8, 3.5) * 0.45, "#6b5a48")
            canvas.paint(ramp(canvas.noise(0.012) + canvas.noise(0.1) * 0.7, 2.3, 2.7) * 0.6, "#5d5148")
        case "steel":
            canvas.paint(band(0, 2), "#c4c4c4")
            canvas.groove(grid(1, 2, 0.02))
            canvas.rivets((0.08, 0.92, 1.08, 1.92), tuple(np.arange(0.125, 2, 0.25)))
            canvas.weather(1.3, upright=False, under="#7a4a2c")
        case "rib":
            canvas.paint(band(0, 2), "#c4c4c4")
            canvas.paint(box(0.9, 0, 1.1, 2), "#8e8e8e", -1.5)
            for y in np.arange(0.125, 2, 0.25):
                canvas.paint(disc(1, y, 0.05), "#2a2a2a", -1)
            canvas.rivets((0.86, 1.14), tuple(np.arange(0.25, 2, 0.5)))
            canvas.weather(1.5, under="#7a4a2c")
        case "hazard":
            canvas.hazard(band(0, 2))
            canvas.weather(1.4, upright=False)
        case "duct":
            canvas.paint(band(0, 2), "#83898c", mask=0.5)
            canvas.shade(canvas.cells(0.5, 2) * 0.2 - 0.1 + canvas.noise(0.3, 0.01) * 0.03)
            canvas.paint(stripes(X + 0.03, 0.5, 0.12), "#666b70", 1.5)
            canvas.rivets((0.5, 1, 1.5), tuple(np.arange(0.1, 2, 0.2)), 0.012)
            canvas.weather(1.5, under="#7a4a2c")
        case "flesh":
            meat(canvas, band(0, 2))
            canvas.emboss()
        case "hide":
            _hide(canvas)
        case "bulkhead":
            _bulkhead(canvas)
        case "numerals":
            canvas.paint(band(0, 2), "#23282b", mask=0)
            for digit in range(10):
                canvas.stencil(
                    words(str(digit), digit % 4 / 2 + 0.25, digit // 4 / 1.5 + 1 / 3, 0.66), "#e6e0c8"
                )
            canvas.weather(0.8)
        case "shaft":
            across = abs(X - 1) / (0.98 - 0.3 * Y)
            streaks = np.interp((X - 1) / (0.98 - 0.3 * Y), X[0] * 3 - 3, canvas.noise(0.02, 9)[0])
            canvas.mask = (
                ramp(across, 1, 0.35) * ramp(Y, 0, 2) ** 1.6 * ramp(Y, 2, 1.9) * (0.8 + 0.09 * streaks)
            )
        case "labels":
            canvas.paint(band(0, 2), "#1a1a1a")
            for row, label in enumerate(LABELS):
                canvas.paint(words(label, 1, 1.875 - row / 4, 0.22, 0.05), "#ffffff")
        case "halo":
            canvas.mask = ramp(radius, 1, 0) ** 2.4
        case "smoke":
            canvas.mask = ramp(radius, 0.95, 0.1) ** 1.5 * ramp(canvas.noise(0.15), -2.5, 1.5)
        case "flare":
            rays = 0.45 + 0.5 * abs(np.cos(angle * 3.5)) ** 6 + canvas.noise(0.1) * 0.04
            canvas.mask = ramp(radius / rays, 1, 0.15) ** 1.5
        case "ring":
            canvas.mask = ramp(abs(radius - 0.86), 0.07, 0.04) * (np.cos(angle * 4) < 0.8)
            canvas.mask += ramp(radius, 0.3, 0.86) ** 3 * (radius < 0.86) * 0.3
        case "splat":
            drops = ramp(canvas.noise(0.025) - radius * 1.6, 0.55, 0.7)
            canvas.mask = np.maximum(canvas.blot(1, 1, 0.62), drops) * ramp(radius, 1, 0.9)
            canvas.shade(-ramp(blur(canvas.mask, 0.08), 0.4, 1) * 0.4 + canvas.noise(0.05) * 0.05)
        case "smear":
            lane = abs(X - 1 + 0.12 * np.sin(Y * 3))
            streaks = ramp(canvas.noise(0.015, 0.5) + 1.4 - lane * 7, -0.6, 0.8)
            canvas.mask = np.maximum(streaks * ramp(Y, 0.05, 1.2) * (Y < 1.6), canvas.blot(1.1, 1.55, 0.33))
            canvas.mask *= ramp(radius, 1, 0.9)
    return canvas
