"""What the fantasy themes share: courses of stone, arches, boards, and what grows on them."""

from collections.abc import Iterable, Sequence

import numpy as np
from PIL import Image, ImageDraw

from art.textures.canvas import SIZE, Canvas, Field, X, Y, blur, ramp

Point = tuple[float, float]
ALL = np.ones_like(X)


def drawn(shapes: Iterable[Sequence[Point]], line: float = 0.0) -> Field:
    """Polygons, or with a width of `line`, strokes."""
    picture = Image.new("L", (SIZE, SIZE))
    pen = ImageDraw.Draw(picture)
    for shape in shapes:
        points = [(x * SIZE / 2, SIZE - y * SIZE / 2) for x, y in shape]
        pen.line(points, 255, round(line * SIZE / 2)) if line else pen.polygon(points, 255)
    return np.asarray(picture) / 255


def oval(x: float, y: float, wide: float, tall: float) -> Field:
    """0 in the middle and 1 on the rim."""
    return np.hypot((X - x) / wide, (Y - y) / tall)


def inside(distance: Field, by: float = 0.0) -> Field:
    return ramp(distance, -by + 0.003, -by - 0.003)


def arch(x: float, sill: float, spring: float, half: float, point: float = 0.0) -> Field:
    """The distance from its outline, less than 0 within. With no `point` it is round."""
    return np.maximum(np.hypot(abs(X - x) + point, np.maximum(Y - spring, 0)) - half - point, sill - Y)


def lay(canvas: Canvas, where: Field, colour: str, height: float | Field) -> None:
    """Fresh stone, over whatever joints were there."""
    canvas.paint(where, colour)
    canvas.height += (height - canvas.height) * where


def recess(canvas: Canvas, where: Field, dark: float, deep: float = 2.0) -> None:
    """Sunk, and in the shadow of its own head."""
    lit = ramp(np.roll(blur(where, 0.04), 14, 0), 0.25, 1)
    canvas.height -= where * deep
    canvas.shade(-where * (dark + (1 - dark) * 0.65 * (1 - lit)))


def moulding(canvas: Canvas, distance: Field, wide: float, colour: str, where: Field = ALL) -> None:
    """A roll that lies where the distance is 0."""
    roll = np.sqrt(np.maximum(1 - (distance / wide) ** 2, 0))
    lay(canvas, ramp(roll, 0, 0.3) * where, colour, 1.2 + roll * 1.3)
    canvas.shade(-0.3 * (1 - roll) * (roll > 0) * where)


def courses(canvas: Canvas, across: int, rows: int, joint: float, mortar: str, rough: float = 1.0) -> None:
    """Squared stones in running bond."""
    wide, tall = 2 / across, 2 / rows
    row = (Y // tall).astype(int)
    along = (X + (np.arange(rows) % 2 / 2 + canvas.dice.uniform(0.1, 0.35, rows))[row] * wide) % 2
    stone = (row, (along // wide).astype(int) % across)
    edge = np.minimum(wide / 2 - abs(along % wide - wide / 2), tall / 2 - abs(Y % tall - tall / 2))
    edge -= np.maximum(canvas.noise(0.03), -0.3) * 0.0035 * rough
    tone = canvas.dice.normal(1, 0.045 + 0.03 * rough, (rows, across, 1))
    canvas.colour *= (tone + canvas.dice.normal(0, 0.012, (rows, across, 1)) * (1.5, 0, -1.5))[stone]
    canvas.height += np.sqrt(ramp(edge, 0, joint * 3)) + canvas.noise(0.04) * 0.09 * rough
    canvas.paint(ramp(edge, joint, joint * 0.4), mortar)


def facets(canvas: Canvas, across: int, rows: int, stray: float) -> tuple[Field, Field, Field]:
    """Irregular stones: the distance from a joint, a slope across each, and a tone for each."""
    column, row = (each.ravel() for each in np.meshgrid(range(across), range(rows)))
    xs = (column + row % 2 / 2 + canvas.dice.uniform(-stray, stray, row.shape)) * 2 / across
    ys = (row + canvas.dice.uniform(-stray, stray, row.shape)) * 2 / rows
    wavy_x, wavy_y = X + canvas.noise(0.06) * 0.006, Y + canvas.noise(0.06) * 0.006
    nearest, second, slope, tone = ALL * 9, ALL * 9, ALL * 0, ALL * 0
    for x, y, (lean, tilt, own) in zip(xs, ys, canvas.dice.normal(size=(len(xs), 3)), strict=True):
        east, north = ((wavy_x - x + 1) % 2 - 1) * across / rows, (wavy_y - y + 1) % 2 - 1
        distance = np.sqrt(east * east + north * north)
        nearer = distance < nearest
        second, nearest = np.minimum(second, np.maximum(nearest, distance)), np.minimum(nearest, distance)
        slope, tone = np.where(nearer, east * lean + north * tilt, slope), np.where(nearer, own, tone)
    return second - nearest, slope * rows, tone


def boards(canvas: Canvas, count: int, *, upright: bool) -> None:
    across, along = (X, Y) if upright else (Y, X)
    wide = 2 / count
    board = (across // wide).astype(int)
    grain = canvas.noise(0.006, 0.25) if upright else canvas.noise(0.25, 0.006)
    canvas.shade(canvas.dice.normal(0, 0.09, count)[board] + grain * 0.08)
    ends = (along + canvas.dice.uniform(0, 2, count)[board]) % 2
    canvas.groove(np.maximum(across % wide < 0.012, (ends < 0.01) * (not upright)) * 1.0, 0.8)


def age(canvas: Canvas, stain: str, amount: float, *, upright: bool = True) -> None:
    runs = canvas.noise(0.03, 0.4) if upright else canvas.noise(0.12)
    canvas.paint(ramp(runs + canvas.noise(0.2), 0.2, 3.2) * amount, stain)
    canvas.shade(canvas.noise(0.12) * 0.035 + canvas.noise(0.008) * 0.03)


def moss(canvas: Canvas, damp: Field, colour: str = "#47602f") -> None:
    tufts = canvas.noise(0.1) * 0.6 + canvas.noise(0.01) * 0.5 - canvas.height * 0.6
    canvas.paint(ramp(tufts + damp, 0.6, 1.5) * 0.8, colour)


def leaves(canvas: Canvas, places: Sequence[Point], size: float, colours: Sequence[str]) -> None:
    outline = np.array([(0, -1.2), (0.45, -0.3), (1, 0), (0.6, 0.75), (0, 0.5), (-0.6, 0.75), (-1, 0)])
    outline = np.vstack([outline, (-0.45, -0.3)]) @ (1, 1j)
    for number, colour in enumerate(colours):
        shapes = []
        for x, y in places[number :: len(colours)]:
            turned = outline * size * canvas.dice.uniform(0.7, 1.2) * np.exp(1j * canvas.dice.normal(0, 0.7))
            shapes.append([(x + each.real, y + each.imag) for each in turned])
        where = drawn(shapes)
        canvas.shade(-0.45 * np.roll(blur(where, 0.008), 4, 0))
        lay(canvas, where, colour, 2 + number * 0.25)


def skull(canvas: Canvas, x: float, y: float, size: float) -> None:
    lean, dull = canvas.dice.normal(0, 0.07) * size, canvas.dice.uniform(0, 0.3)
    head = np.minimum(
        oval(x, y, size, size * 0.95), oval(x + lean, y - size * 0.65, size * 0.62, size * 0.62)
    )
    where = ramp(head, 1, 0.92)
    lay(canvas, where, "#e2d3aa", 1 + np.sqrt(ramp(head, 1, 0)))
    canvas.shade(-where * (dull + head**3 * 0.3))
    eyes = np.hypot(abs(X - x - lean) - size * 0.42, Y - y + size * 0.2) < size * 0.26
    nose = oval(x + lean, y - size * 0.6, size * 0.11, size * 0.17) < 1
    teeth = (y - size * 0.92 > Y) * ((X - x) / size % 0.26 < 0.08) * where
    canvas.paint(np.maximum(eyes | nose, teeth * 0.7), "#1c120a", -0.5)


def candle(canvas: Canvas, x: float, y: float, tall: float) -> None:
    lay(canvas, ((abs(X - x) < 0.02) & (y < Y) & (y + tall > Y)) * 1.0, "#e8d2a0", 0.5)
    canvas.paint(ramp(oval(x, y + tall + 0.04, 0.017, 0.04), 1.1, 0.7), "#fff0b8")


def rings(canvas: Canvas, distance: Field, angle: Field, wide: float, count: int, colour: str) -> None:
    """The wedges of an arch, from where the distance is 0 outward."""
    where = inside(distance, -wide) * (1 - inside(distance)) * (angle > 0)
    wedge = angle / np.pi * count
    lay(canvas, where, colour, 1.7)
    canvas.shade(where * canvas.dice.normal(0, 0.08, 64)[wedge.astype(int)])
    canvas.groove(where * (wedge % 1 < 0.1), 0.7)
