"""Paints The Drowned Abbey's turf and tall windows: `python -m art.textures.abbey_grounds`."""

import numpy as np
from PIL import Image

from art.textures.canvas import Canvas, X, Y, band, ramp
from art.textures.fantasy import cloister
from art.textures.fantasy.cloister import DRESSED, STONE
from art.textures.fantasy.stonework import arch, inside, lay, leaves, moulding
from crawler.folders import levels_folder
from crawler.scene.tiles import TILE_PIXELS


def turf() -> Canvas:
    canvas = Canvas("turf", "#4f7040")
    canvas.paint(ramp(canvas.noise(0.25), -0.5, 2) * 0.6, "#6f8a48")
    canvas.shade(canvas.noise(0.006, 0.02) * 0.13 + canvas.noise(0.05) * 0.06)
    canvas.height += canvas.noise(0.012) * 0.4
    for count, size, colours in ((60, 0.028, ("#3a5a30", "#7a9a52")), (12, 0.02, ("#e6e2c8", "#d8c060"))):
        leaves(canvas, [(x, y) for x, y in canvas.dice.uniform(0.05, 1.95, (count, 2))], size, colours)
    return canvas


def _window(foot: float) -> Canvas:
    """The two metres of a tall window that begin at a height."""
    canvas, height = cloister.upper() if foot == 2 else cloister.crawl(), Y + foot
    outline = arch(1, 3.1 - foot, 4.8 - foot, 0.62, 0.45)
    lay(canvas, inside(outline), STONE, 1)
    canvas.shade(-0.4 * inside(outline))
    moulding(canvas, outline - 0.03, 0.07, DRESSED)
    rose = np.hypot(X - 1, height - 5.2) - 0.24
    lancets = np.minimum(*(arch(x, 3.25 - foot, 4.6 - foot, 0.22, 0.22) for x in (0.72, 1.28)))
    lights = np.minimum(lancets, rose)
    glass, rising, falling = inside(lights), (X * 1.5 + height) / 0.24, (X * 1.5 - height) / 0.24
    pane = np.random.default_rng(7).random((64, 64))[rising.astype(int), np.floor(falling).astype(int)]
    lay(canvas, glass, "#28509c", -1)
    for least, colour in ((0.3, "#3c80bc"), (0.6, "#70b8c0"), (0.8, "#d8b058"), (0.93, "#b04048")):
        canvas.paint(glass * (pane > least), colour)
    canvas.paint(glass * ((rising % 1 < 0.12) | (falling % 1 < 0.12)), "#141a2a")
    canvas.paint(inside(rose), "#a03440")
    petals = 0.14 + 0.06 * np.cos(np.arctan2(height - 5.2, X - 1) * 6)
    canvas.paint(inside(rose + 0.24 - petals), "#f0c868")
    canvas.mask = glass
    moulding(canvas, lights - 0.02, 0.026, DRESSED)
    return canvas


def _buttress(foot: float) -> Canvas:
    canvas = cloister.upper() if foot == 2 else cloister.crawl()
    above = band(0.23 if foot == 2 else 0, 2)
    canvas.shade(-0.35 * ramp(abs(X - 1), 0.45, 0.2) * above)
    for x, wide in ((0.85, 0.07), (1.15, 0.07), (1, 0.1)):
        moulding(canvas, X - x, wide, DRESSED, above)
    return canvas


def _parapet() -> Canvas:
    canvas = cloister.crawl()
    for x in (0.25, 0.75, 1.25, 1.75):
        outline = arch(x, 0.5, 1.15, 0.17, 0.1)
        canvas.shade(-0.4 * inside(outline))
        moulding(canvas, outline - 0.02, 0.035, DRESSED)
    for y in (0.35, 1.7):
        moulding(canvas, Y - y, 0.08, DRESSED)
    return canvas


def _picture(canvas: Canvas) -> Image.Image:
    canvas.emboss()
    canvas.mask = (canvas.mask * 4).round() / 4
    return canvas.picture(TILE_PIXELS)


def clerestory() -> Image.Image:
    """Four metres wide and eight tall. The lowest two are hidden by a theme's `wall`."""
    wall = Image.new("RGBA", (2 * TILE_PIXELS, 4 * TILE_PIXELS), (0, 0, 0, 0))
    for column, bay in enumerate((_window, _buttress)):
        for row, canvas in enumerate((_parapet(), bay(4), bay(2), cloister.crawl())):
            wall.paste(_picture(canvas), (column * TILE_PIXELS, row * TILE_PIXELS))
    return wall


def main() -> None:
    folder = levels_folder() / "drowned_abbey/assets/textures"
    for name, picture in (("turf", _picture(turf())), ("clerestory", clerestory())):
        picture.save(folder / f"{name}.webp", quality=80, exact=True)


if __name__ == "__main__":
    main()
