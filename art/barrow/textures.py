"""Paints The Barrow's textures, in several sizes and kinds of file: `python -m art.barrow.textures`."""

from pathlib import Path

import numpy as np
from PIL import Image

from art.textures.canvas import Canvas, X, Y, blur, ramp

FOLDER = Path(__file__).resolve().parents[2] / "examples/barrow/assets/textures"


def _stones(canvas: Canvas, across: int, rows: int, joint: float, mortar: str) -> None:
    """Rough courses of stones, each the ground that is nearest to one point."""
    column, row = (each.ravel() for each in np.meshgrid(range(across), range(rows)))
    xs = (column + row % 2 * 0.5 + canvas.dice.uniform(-0.28, 0.28, row.shape)) * 2 / across
    ys = (row + canvas.dice.uniform(-0.16, 0.16, row.shape)) * 2 / rows
    wavy_x, wavy_y = X + canvas.noise(0.07) * 0.008, Y + canvas.noise(0.07) * 0.008
    east, north = ((at[..., None] - middles + 1) % 2 - 1 for at, middles in ((wavy_x, xs), (wavy_y, ys)))
    distances = ((east * across / rows) ** 4 + north**4) ** 0.25
    nearest, second = np.moveaxis(np.sort(distances)[..., :2], -1, 0)
    stone = distances.argmin(axis=-1)
    canvas.colour *= (canvas.dice.normal(1, 0.09, (len(xs), 1)) + canvas.dice.normal(0, 0.02, (len(xs), 3)))[
        stone
    ]
    canvas.height += np.sqrt(ramp(second - nearest, 0, joint * 5)) * 1.6 + canvas.noise(0.04) * 0.16
    canvas.paint(ramp(second - nearest, joint * 1.3, joint * 0.6), mortar)
    canvas.shade(canvas.noise(0.15) * 0.06 + canvas.noise(0.008) * 0.05)


def _moss(canvas: Canvas, amount: float) -> None:
    damp = canvas.noise(0.2) + canvas.noise(0.012) * 0.5 - canvas.height * 0.7
    canvas.paint(ramp(damp, 1 - amount, 1.9 - amount) * 0.8, "#4a5a2c")


def drystone() -> Canvas:
    canvas = Canvas("drystone", "#8a8478")
    _stones(canvas, 4, 8, 0.014, "#25211b")
    _moss(canvas, 0.5)
    return canvas


def spirals() -> Canvas:
    """A standing stone in the wall, with a carving."""
    canvas = drystone()
    outline = ((X - 1) / 0.52) ** 4 + ((Y - 0.7) / 1.12) ** 4 + canvas.noise(0.1) * 0.06
    slab = ramp(outline, 1, 0.94)
    canvas.paint(ramp(outline, 1.25, 1), "#25211b")
    canvas.paint(slab, "#938f86")
    canvas.height += (2.2 + canvas.noise(0.06) * 0.14 - canvas.height) * slab
    canvas.shade(slab * (canvas.noise(0.1) * 0.06 + canvas.noise(0.008) * 0.04))
    for x, y, way in ((0.8, 1.05, 1), (1.2, 1.05, -1), (1, 1.4, 1)):
        radius, angle = np.hypot(X - x, Y - y), np.arctan2(Y - y, X - x)
        canvas.groove(
            blur(((radius / 0.07 + way * angle / np.pi / 2) % 1 < 0.36) * (radius < 0.19) * 1.0, 0.003)
        )
    return canvas


def flags() -> Canvas:
    canvas = Canvas("flags", "#7b7466")
    _stones(canvas, 3, 4, 0.016, "#33291d")
    canvas.height *= 0.6
    _moss(canvas, -0.1)
    return canvas


def capstones() -> Canvas:
    canvas = Canvas("capstones", "#67625a")
    _stones(canvas, 1, 4, 0.012, "#1b1814")
    return canvas


def root_bark() -> Canvas:
    canvas = Canvas("root bark", "#5c452c")
    grain = canvas.noise(0.01, 0.2)
    canvas.height += grain * 0.5
    canvas.shade(grain * 0.15)
    return canvas


def main() -> None:
    for paint, ending, pixels in (
        (drystone, "jpg", 512),
        (spirals, "jpg", 512),
        (flags, "webp", 400),
        (capstones, "jpg", 300),
        (root_bark, "png", 96),
    ):
        canvas = paint()
        canvas.emboss()
        picture = canvas.picture(512).convert("RGB").resize((pixels, pixels), Image.Resampling.LANCZOS)
        picture.save(FOLDER / f"{paint.__name__}.{ending}", quality=85)


if __name__ == "__main__":
    main()
