"""Writes the sky over the open courts of The Drowned Abbey: thin moonlit cloud, and stars between."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from crawler.folders import levels_folder

PIXELS, STARS = 1024, 260
DEEP, CLOUD, STAR = np.array([16, 26, 58]), np.array([62, 80, 124]), np.array([235, 240, 255])


def clouds(dice: np.random.Generator) -> NDArray[np.float64]:
    """From 0 to 1. It is made of waves, so it repeats without a seam."""
    waves = np.fft.fftfreq(PIXELS, 1 / PIXELS)
    weight = (1 + np.hypot(waves[:, None] * 1.6, waves[None, :])) ** -2.0
    field = np.fft.ifft2(np.fft.fft2(dice.normal(size=(PIXELS, PIXELS))) * weight).real
    return np.clip((field - field.mean()) / field.std() * 0.3 + 0.25, 0, 1)


def stars(dice: np.random.Generator) -> NDArray[np.float64]:
    field, across = np.zeros((PIXELS, PIXELS)), np.arange(PIXELS)
    for x, y in dice.integers(8, PIXELS - 8, (STARS, 2)):
        width = 1 + dice.random() ** 4 * 2.2
        field += np.outer(np.exp(-(((across - y) / width) ** 2)), np.exp(-(((across - x) / width) ** 2)))
    return np.clip(field * 1.3, 0, 1)


def main() -> None:
    dice = np.random.default_rng(40)
    cloud = clouds(dice)[..., None]
    star = stars(dice)[..., None] * (1 - cloud) ** 2
    sky = (DEEP + (CLOUD - DEEP) * cloud) * (1 - star) + STAR * star
    path = levels_folder() / "drowned_abbey/assets/textures/night_sky.webp"
    Image.fromarray(sky.astype(np.uint8)).save(path, quality=90)


if __name__ == "__main__":
    main()
