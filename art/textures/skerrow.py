"""Paints the town in which The Drowned Abbey's endings are set: `python -m art.textures.skerrow`.

A wall is eight metres square, and shows two houses with the sky above them. Only sky and windows glow.
"""

import random
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

FOLDER = Path(__file__).resolve().parents[2] / "levels/drowned_abbey/assets/textures"
METRES, PIXELS = 8, 1024
SKY, STAR, LIT = (9, 13, 28, 255), (120, 126, 150, 255), (128, 88, 36, 255)
OAK, SLATE, DOOR = (52, 38, 30, 0), (56, 62, 78, 0), (44, 74, 92, 0)
Colour = tuple[int, int, int, int]
Point = tuple[float, float]


class Wall:
    """Drawn in metres, from the bottom left."""

    def __init__(self, seed: int) -> None:
        self.image = Image.new("RGBA", (PIXELS, PIXELS), SKY)
        self.pen, self.dice = ImageDraw.Draw(self.image), random.Random(seed)
        for _ in range(70):
            x, y, size = self.dice.uniform(0, 8), self.dice.uniform(0.5, 8), self.dice.uniform(0.008, 0.028)
            self.box(x, y, x + size, y + size, STAR)

    def shape(self, points: list[Point], colour: Colour) -> None:
        self.pen.polygon(_in_pixels(points), colour)

    def box(self, left: float, low: float, right: float, high: float, colour: Colour) -> None:
        self.shape([(left, low), (right, low), (right, high), (left, high)], colour)

    def beam(self, *points: Point, wide: float = 0.13, colour: Colour = OAK) -> None:
        self.pen.line(_in_pixels(list(points)), colour, round(wide * PIXELS / METRES), "curve")

    def save(self, name: str) -> None:
        """With a grain on all that does not glow."""
        pixels = np.array(self.image).astype(float)
        blotches = Image.fromarray(np.random.default_rng(1).integers(215, 256, (64, 64), np.uint8))
        grain = np.array(blotches.resize(self.image.size, Image.Resampling.BICUBIC)) / 255
        pixels[..., :3] *= np.where(pixels[..., 3] > 0, 1, grain)[..., None]
        Image.fromarray(pixels.astype(np.uint8)).save(FOLDER / f"{name}.webp", quality=88, exact=True)


def _in_pixels(points: list[Point]) -> list[Point]:
    return [(x * PIXELS / METRES, PIXELS - y * PIXELS / METRES) for x, y in points]


def _window(wall: Wall, x: float, y: float) -> None:
    wall.box(x - 0.42, y - 0.08, x + 0.42, y + 0.88, OAK)
    for left in (x - 0.34, x + 0.03):
        for low in (y, y + 0.43):
            wall.box(left, low, left + 0.31, low + 0.37, LIT)


def _stone_storey(wall: Wall, left: float) -> None:
    wall.box(left, 0, left + 4, 2.3, (58, 56, 58, 0))
    for row in range(8):
        for column in range(-1, 8):
            x, grey = left + (column + row % 2 / 2) / 2, wall.dice.randint(104, 140)
            start, end = max(x + 0.02, left), min(x + 0.48, left + 4)
            if start < end:
                wall.box(start, row * 0.29, end, row * 0.29 + 0.26, (grey, grey, grey - 6, 0))


def _house(wall: Wall, left: float, eaves: float, plaster: Colour) -> None:
    middle, right, ridge = left + 2, left + 4, eaves + 1.9
    wall.box(left + 2.8, eaves, left + 3.3, ridge + 0.1, (96, 70, 60, 0))
    wall.shape([(left, 0), (right, 0), (right, eaves), (middle, ridge), (left, eaves)], plaster)
    _stone_storey(wall, left)
    for height in (2.35, eaves):
        wall.beam((left, height), (right, height), wide=0.18)
    for post in (0.06, 1.2, 2.8, 3.94):
        wall.beam((left + post, 2.3), (left + post, eaves))
    wall.beam((left, 2.3), (left + 1.2, eaves))
    wall.beam((right, 2.3), (left + 2.8, eaves))
    wall.beam((middle, eaves), (middle, ridge))
    wall.beam((left, eaves), (middle, ridge), (right, eaves), wide=0.26, colour=SLATE)
    wall.box(left + 0.45, 0, left + 1.65, 2.1, OAK)
    for plank in range(4):
        wall.box(left + 0.55 + plank / 4, 0, left + 0.78 + plank / 4, 2, DOOR)
    _window(wall, left + 2.8, 0.95)
    _window(wall, middle, 2.8)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    street = Wall(1)
    _house(street, 0, 4.4, (206, 196, 172, 0))
    _house(street, 4, 3.9, (190, 148, 120, 0))
    street.save("skerrow_houses")
    Wall(2).save("skerrow_sky")


if __name__ == "__main__":
    main()
