"""Each theme's walls, floors and ceiling. A painter makes the plain tile, then adds what its name asks."""

from collections.abc import Callable

import numpy as np

from art.textures.canvas import Canvas, X, Y, band, blur, box, disc, grid, ramp, stripes, words
from art.textures.common import meat

BLOOD = "#470b0b"


def _skirting(canvas: Canvas, colour: str) -> None:
    canvas.paint(band(0, 0.18), colour, 1.6)
    canvas.shade(-0.35 * ramp(Y + canvas.noise(0.08) * 0.1, 0.6, 0))


def _notice(canvas: Canvas, heading: str, line: str, colour: str) -> None:
    canvas.paint(box(0.56, 1.26, 1.44, 1.8), "#d8d3c2", 1.2)
    canvas.paint(box(0.59, 1.57, 1.41, 1.77), colour)
    canvas.paint(words(heading, 1, 1.67, 0.15), "#f3eee0")
    for row, text in enumerate(line.split("/")):
        canvas.paint(words(text, 1, 1.48 - row * 0.125, 0.1), "#1e1e20")


def _screen(canvas: Canvas, heading: str, colour: str) -> None:
    canvas.mask *= 0
    canvas.paint(box(0.58, 1.2, 1.42, 1.84), "#2b2f34", 2)
    canvas.paint(box(0.64, 1.32, 1.36, 1.78), "#0a1a1c", -1.2, mask=1)
    canvas.paint(words(heading, 1, 1.69, 0.105), colour)
    bars = box(0.69, 1.37, 1.31, 1.6) * stripes(X, 0.05, 0.7) * (1.39 + canvas.cells(0.05, 2) * 0.2 > Y)
    canvas.paint(bars * 0.8, colour)
    for number, lamp in enumerate(("#ff4a30", "#ffc040", colour)):
        canvas.paint(disc(0.7 + number * 0.08, 1.26, 0.018), lamp, mask=1)


def _bloodied(canvas: Canvas) -> None:
    """An arc of spray that thins along its way, and runs."""
    start, slope, bend = canvas.dice.uniform((1.0, -0.4, -0.5), (1.45, 0.4, -0.1))
    off = abs(Y - start - slope * (X - 1) - bend * (X - 1) ** 2) + ramp(abs(X - 1), 0.55, 1) * 0.6
    streak = ramp(canvas.noise(0.03) * 0.045 + 0.13 - 0.085 * X - off, 0, 0.02)
    canvas.drips(streak, BLOOD, 0.14, mask=1)
    canvas.paint(ramp(canvas.noise(0.01) - off * 7, 0.7, 0.9), BLOOD, mask=1)


def _grating(canvas: Canvas, colour: str, low: float = 0.3) -> None:
    canvas.paint(box(low, low, 2 - low, 2 - low), colour, 0.8)
    inside = box(low + 0.07, low + 0.07, 1.93 - low, 1.93 - low)
    canvas.paint(inside * (1 - grid(0.125, 0.0625, 0.028)), "#0e0d0c", -1.2, mask=0)


def _tread(canvas: Canvas) -> None:
    flip = ((X // 0.1 + Y // 0.1) % 2) * 2 - 1
    across, along = X % 0.1 - 0.05, (Y % 0.1 - 0.05) * flip
    canvas.height += ((abs(across - along) < 0.014) & (abs(across + along) < 0.06)) * 0.5


def _tiling(canvas: Canvas, where: np.ndarray, wide: float, tall: float, broken: bool) -> None:
    canvas.shade(where * (canvas.cells(wide, tall) - 0.5) * 0.13)
    canvas.mask += where * 0.7
    canvas.paint(where * blur(grid(wide, tall, 0.016), 0.004) * 0.8, "#55584c", -0.3, mask=0)
    if broken:
        off_middle = np.hypot((X // wide + 0.5) * wide - 1, (Y // tall + 0.5) * tall - 1)
        lost = where * (canvas.cells(wide, tall) > 0.4 + off_middle * 0.7)
        canvas.paint(lost, "#57503f", -1.4, mask=0)
        canvas.height += lost * stripes(Y, 0.035) * 0.3
        canvas.groove(canvas.cracks(0.7) * where, 0.4)


def security(canvas: Canvas, name: str) -> None:
    if name.startswith("wall"):
        canvas.paint(band(0, 2), "#8a949b", mask=0.25)
        canvas.paint(band(0, 1.0), "#35546b", 0.6)
        for left in (0.12, 1.12):
            canvas.paint(box(left, 0.32, left + 0.76, 0.86), "#2e4a5f", -0.9)
        canvas.stencil(band(1.04, 1.13), "#dc8a25")
        canvas.groove(grid(2, 2, 0.03) + box(0.992, 0, 1.008, 1))
        canvas.rivets((0.07, 1.93), (0.28, 0.92, 1.24, 1.9))
        _skirting(canvas, "#272c31")
    elif name == "upper":
        canvas.paint(band(0, 2), "#636d76")
        canvas.paint(band(0.02, 0.2), "#39424a", 1.4)
        canvas.paint(band(0.06, 0.16) * stripes(X, 0.125, 0.6), "#15181b", -1)
        canvas.groove(grid(1, 2, 0.025))
        canvas.rivets((0.08, 0.92, 1.08, 1.92), (0.32, 1.1, 1.9))
    elif name.startswith("floor"):
        canvas.paint(band(0, 2), "#646a6e", mask=0.5)
        canvas.shade((canvas.cells(1, 1) - 0.5) * 0.2)
        _tread(canvas)
        canvas.height *= 1 - grid(1, 1, 0.2)
        canvas.groove(grid(1, 1, 0.025))
        canvas.rivets((0.06, 0.94, 1.06, 1.94), (0.06, 0.94, 1.06, 1.94))
    else:
        canvas.paint(band(0, 2), "#5d656c")
        canvas.paint(grid(1, 1, 0.09), "#363c42", 1.5)
        canvas.louvres(1.2, 0.2, 1.8, 0.8, "#4d555c")
    match name:
        case "wall_worn":
            for x, y in canvas.dice.normal((0.9, 1.45), (0.3, 0.16), (7, 2)):
                canvas.paint(canvas.blot(x, y, 0.05) * 0.8, "#b9bcbc", -0.3)
                canvas.paint(disc(x, y, 0.017), "#101010", -1)
            _bloodied(canvas)
        case "wall_fitting":
            canvas.drips(box(0.5, 1.3, 1.5, 1.33) * 0.6, "#4b3421", 0.2)
            canvas.louvres(0.45, 1.3, 1.55, 1.82, "#6d777e")
        case "wall_sign":
            _notice(canvas, "NOTICE", "SHOW PASS/AT ALL TIMES", "#23508c")
        case "wall_lit":
            _screen(canvas, "LOCKDOWN", "#5fd8ff")
        case "floor_worn":
            canvas.paint(canvas.blot(1, 1, 0.6) * 0.6, "#25221d", mask=1)
        case "floor_fitting":
            _grating(canvas, "#54595d")
    canvas.weather()


def tile(canvas: Canvas, name: str) -> None:
    if name.startswith("wall"):
        canvas.paint(band(0, 2), "#b9c0b0")
        canvas.paint(band(0, 1), "#4f8f7f")
        canvas.paint(band(0.875, 1), "#1f3a38")
        _tiling(canvas, band(0, 2), 0.25, 0.25, name == "wall_fitting")
        _skirting(canvas, "#243533")
    elif name.startswith("floor"):
        canvas.paint(band(0, 2), "#9b9f90")
        canvas.paint((X // (1 / 3) + Y // (1 / 3)) % 2, "#3d504c")
        _tiling(canvas, band(0, 2), 1 / 3, 1 / 3, name == "floor_worn")
    else:
        canvas.paint(band(0, 2), "#8b9184")
        canvas.paint(ramp(canvas.noise(0.1), 1.1, 1.15), "#67675a", -0.4)
        canvas.groove(canvas.cracks(0.6), 0.4)
        canvas.paint(band(0, 0.08) if name == "upper" else grid(1, 1, 0.04), "#2c4441", 1)
    match name:
        case "wall_worn":
            _bloodied(canvas)
        case "wall_sign":
            _notice(canvas, "HYGIENE", "WASH HANDS/REPORT RASHES", "#1f7a55")
        case "wall_lit":
            canvas.mask *= 0
            canvas.paint(box(0.6, 1.2, 1.4, 1.8), "#5a6468", 1.5)
            canvas.paint(box(0.64, 1.24, 1.36, 1.76), "#12402e", -0.6, mask=1)
            canvas.paint(np.maximum(box(0.96, 1.46, 1.04, 1.72), box(0.87, 1.55, 1.13, 1.63)), "#8dffc0")
            canvas.paint(words("EYE WASH", 1, 1.35, 0.12), "#8dffc0")
        case "floor_fitting":
            canvas.paint(canvas.blot(1, 1, 0.55) * 0.6, "#3f3018", mask=1)
            canvas.paint(disc(1, 1, 0.2), "#74777a", 0.7)
            canvas.paint(disc(1, 1, 0.16) * stripes(X, 0.05), "#0b0b0b", -1)
    canvas.weather(1.1, upright="floor" not in name, under="#6a6450")


def plant(canvas: Canvas, name: str) -> None:
    if name.startswith("wall") or name == "upper":
        canvas.paint(band(0, 2), "#8a6b4c" if name != "upper" else "#6c5a49", mask=0.15)
        canvas.height += np.clip(np.sin(X * np.pi * 10) * 2, -1, 1) * 0.7
        canvas.shade(np.clip(np.sin(X * np.pi * 10) * 2, -1, 1) * 0.08)
        canvas.drips(band(1.86, 2) * 0.8, "#6b3418", 0.35)
        canvas.height *= 1 - band(1.86, 2)
        canvas.paint(band(1.86, 2), "#48423d", 2)
        canvas.rivets(tuple(np.arange(0.125, 2, 0.25)), (1.93,))
        if name != "upper":
            canvas.height *= 1 - band(0, 0.92)
            canvas.paint(band(0, 0.92), "#77736a", 2)
            canvas.hazard(band(0.72, 0.88))
            canvas.groove(box(0, 0, 0.015, 0.92) + canvas.cracks(0.4) * band(0, 0.7))
            _skirting(canvas, "#4a463f")
    elif name.startswith("floor"):
        canvas.paint(band(0, 2), "#6b6055", mask=0.4)
        _tread(canvas)
        canvas.paint(ramp(canvas.noise(0.15), 0.3, 1.8) * 0.6, "#6e3c1e", mask=0)
        canvas.groove(grid(2, 1, 0.03))
    else:
        canvas.paint(band(0, 2), "#574c42")
        canvas.paint(stripes(X, 0.25), "#463d36", -1.4)
    match name:
        case "wall_worn":
            canvas.drips(canvas.blot(0.9, 1.55, 0.2), "#231a12", 0.5, mask=1)
        case "wall_fitting":
            canvas.height *= 1 - box(0.58, 1, 1.42, 1.82)
            canvas.paint(box(0.58, 1, 1.42, 1.82), "#5b6159", 2.5)
            canvas.paint(disc(1, 1.41, 0.35), "#0f0e0d", -2)
            blades = stripes(np.arctan2(Y - 1.41, X - 1) + np.hypot(X - 1, Y - 1.41) * 2, np.pi / 3, 0.55)
            canvas.paint(np.maximum(disc(1, 1.41, 0.32) * blades, disc(1, 1.41, 0.08)), "#6f6a60", 1)
            canvas.rivets((0.64, 1.36), (1.06, 1.76))
        case "wall_sign":
            canvas.height *= 1 - box(0.56, 1.26, 1.44, 1.8)
            _notice(canvas, "DANGER", "LIVE STEAM/KEEP CLEAR", "#b3261c")
        case "wall_lit":
            canvas.height *= 1 - box(0.58, 1.2, 1.42, 1.84)
            _screen(canvas, "PRESSURE", "#ffb03a")
        case "floor_worn":
            canvas.paint(canvas.blot(1, 1, 0.7) * 0.75, "#191612", mask=1)
        case "floor_fitting":
            _grating(canvas, "#5f574c", 0.12)
    canvas.weather(1.4, upright="floor" not in name, under="#7a3d1b")


def quarantine(canvas: Canvas, name: str) -> None:
    canvas.paint(band(0, 2), "#8e8c80" if name.startswith("wall") else "#6c6b63", mask=0.1)
    canvas.height += canvas.noise(0.012) * 0.07
    if name.startswith("wall") or name == "upper":
        courses = np.maximum(stripes(Y, 0.4, 0.04), stripes(X + Y // 0.4 % 2 * 0.5, 1, 0.016))
        canvas.shade((canvas.cells(2, 0.4) - 0.5) * 0.1)
        if name != "upper":
            canvas.stencil(band(0.18, 1.0), "#b79a2c")
            canvas.stencil(band(1.0, 1.1), "#232220")
            _skirting(canvas, "#2f2e2a")
        canvas.groove(courses * 0.8)
    else:
        canvas.groove(grid(2, 2, 0.03) + canvas.cracks(0.5) * 0.6)
    match name:
        case "wall_worn":
            for claw in range(4):
                gash = abs(X - 0.7 - claw * 0.11 - (Y - 1.3) * 0.45) < 0.022 * ramp(abs(Y - 1.3), 0.5, 0)
                canvas.paint(gash * 1.0, "#2b1a16", -1.5)
            _bloodied(canvas)
        case "wall_fitting":
            canvas.stencil(words("ISOLATION", 1, 1.66, 0.27), "#8f1f18")
            canvas.stencil(words("NO RETURN PAST THIS LINE", 1, 1.38, 0.115), "#232220")
        case "wall_sign":
            _notice(canvas, "BIOHAZARD", "SUITS MUST/STAY SEALED", "#b3261c")
        case "wall_lit":
            _screen(canvas, "BREACH", "#ff5040")
        case "floor_worn":
            canvas.paint(canvas.blot(1, 1, 0.55) * 0.7, "#3f4a1c", mask=1)
        case "floor_fitting":
            canvas.hazard(box(0.3, 0.3, 1.7, 1.7))
            _grating(canvas, "#55564f", 0.46)
    canvas.weather(1.15, upright="floor" not in name, under="#5f5c52")


def laboratory(canvas: Canvas, name: str) -> None:
    if name.startswith("wall"):
        canvas.paint(band(0, 2), "#b4bec4", mask=0.45)
        canvas.paint(band(0, 0.62), "#707f8c", 0.8)
        canvas.paint(band(0.34, 0.48) * stripes(X, 0.0625) * stripes(X - 0.19, 1, 0.62), "#222a31", -1)
        canvas.paint(band(0.92, 1.08), "#1f8f9c", -0.6)
        canvas.paint(band(0.85, 0.88), "#1f8f9c")
        canvas.groove(grid(1, 2, 0.02))
        _skirting(canvas, "#2d3740")
    elif name.startswith("floor"):
        canvas.paint(band(0, 2), "#77878f", mask=0.8)
        canvas.shade((canvas.cells(1, 1) - 0.5) * 0.12)
        corners = abs((X + 0.5) % 1 - 0.5) + abs((Y + 0.5) % 1 - 0.5)
        canvas.groove(grid(1, 1, 0.018) * (corners > 0.17))
        canvas.paint((corners < 0.17) * 1.0, "#24505a", -0.5)
    else:
        canvas.paint(band(0, 2), "#8e9aa2")
        canvas.shade((canvas.cells(1, 1) - 0.5) * 0.16)
        canvas.paint((1 - grid(1, 1, 0.3)) * (1 - grid(0.0625, 0.0625, 0.036)), "#4a545c", -0.3)
        canvas.paint(grid(1, 1, 0.05), "#46525c", 1)
    match name:
        case "wall_worn":
            _bloodied(canvas)
        case "wall_fitting":
            canvas.paint(box(0.3, 1.2, 1.7, 1.85), "#566470", 1.5)
            for left in np.arange(0.36, 1.6, 0.325):
                for bottom in (1.25, 1.545):
                    canvas.paint(box(left, bottom, left + 0.3, bottom + 0.26), "#9eabb3", 1)
                    canvas.paint(box(left + 0.08, bottom + 0.05, left + 0.22, bottom + 0.08), "#252b30", 1)
                    canvas.paint(box(left + 0.09, bottom + 0.14, left + 0.21, bottom + 0.2), "#e2dcc0")
        case "wall_sign":
            _notice(canvas, "CAUTION", "LIVE CULTURES/DO NOT FEED", "#c26a12")
        case "wall_lit":
            _screen(canvas, "MASS +412%", "#6dffb0")
        case "floor_worn":
            canvas.groove(canvas.cracks(0.9), 0.5)
        case "floor_fitting":
            _grating(canvas, "#69767e", 0.55)
    canvas.weather(0.7, upright="floor" not in name, under="#5a6268")


def growth(canvas: Canvas, name: str) -> None:
    """Security, under meat. The meat is the same at the edges of every tile, so that they join."""
    security(canvas, "wall" if name.startswith("wall") else "floor" if "floor" in name else name)
    canvas.colour = canvas.colour * 0.45 + canvas.colour.mean(2, keepdims=True) * (0.5, 0.42, 0.38)
    canvas.height *= 0
    upright = name.startswith("wall") or name == "upper"
    joining = Canvas(f"spread {upright}", "#000")
    middle = ramp(np.hypot(X - 1, Y - 1), 1, 0.3)
    more = {"wall_worn": 2.5, "wall_sign": -2.2, "wall_lit": 3, "floor_worn": 2.2, "floor_fitting": 1.2}
    if upright:
        cover = blur(joining.noise(0.09, 0.3), 0.012) + (abs(Y - 1) * 2.2 - 1.3 if "wall" in name else 0.8)
    else:
        # Roots, which leave most of the floor plain enough for a monster to show against.
        cover = 0.14 - abs(blur(joining.noise(0.25), 0.04)) + (name == "ceiling") * 0.5
    if name == "wall_sign":
        canvas.stencil(words("IT HEARS", 1, 1.2, 0.26, 0.02), "#d8cfc0")
    own_dice, canvas.dice = canvas.dice, joining.dice
    meat(canvas, ramp(cover + middle * more.get(name, 0), 0, 0.05))
    canvas.dice = own_dice
    if name in ("wall_lit", "wall_fitting"):
        canvas.mask *= name != "wall_lit"
        for x, y, size in canvas.dice.uniform((0.45, 0.6, 0.05), (1.55, 1.6, 0.13), (7, 3)):
            dome = np.sqrt(ramp(np.hypot(X - x, (Y - y) * 0.8), size, 0))
            canvas.paint(disc(x, y, size * 1.35) * 0.8, "#3a0810")
            canvas.paint(ramp(dome, 0, 0.3), "#c8401c", mask=0.6)
            canvas.paint(ramp(dome, 0.45, 1), "#ffc45a" if name == "wall_lit" else "#d8a878", mask=1)
            canvas.height += dome * 2
    canvas.emboss()


PAINTERS: dict[str, Callable[[Canvas, str], None]] = {
    painter.__name__: painter for painter in (security, tile, plant, quarantine, laboratory, growth)
}
