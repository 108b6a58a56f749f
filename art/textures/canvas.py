"""A tile being painted: colour, relief and a mask. Places are in metres from the bottom left."""

import zlib

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFont

Field = NDArray[np.float64]
SIZE = 512  # Twice the size that is saved, for smooth edges.
X, Y = np.meshgrid((np.arange(SIZE) + 0.5) * 2 / SIZE, 2 - (np.arange(SIZE) + 0.5) * 2 / SIZE)
_ACROSS, _DOWN = np.meshgrid(np.fft.fftfreq(SIZE, 2 / SIZE), np.fft.fftfreq(SIZE, 2 / SIZE))


def rgb(colour: str) -> Field:
    return np.array(ImageColor.getrgb(colour)) / 255


def blur(field: Field, wide: float, tall: float | None = None) -> Field:
    """Wraps round, so that what it makes tiles."""
    kernel = np.exp(-2 * np.pi**2 * ((_ACROSS * wide) ** 2 + (_DOWN * (tall or wide)) ** 2))
    return np.fft.ifft2(np.fft.fft2(field) * kernel).real


def ramp(field: Field, low: float, high: float) -> Field:
    return np.clip((field - low) / (high - low), 0, 1)


def box(left: float, bottom: float, right: float, top: float) -> Field:
    return ((left <= X) & (right > X) & (bottom <= Y) & (top > Y)).astype(float)


def band(bottom: float, top: float) -> Field:
    return box(0, bottom, 2, top)


def disc(x: float, y: float, radius: float) -> Field:
    return (np.hypot(X - x, Y - y) < radius).astype(float)


def stripes(along: Field, pitch: float, share: float = 0.5) -> Field:
    return (along % pitch < pitch * share).astype(float)


def grid(wide: float, tall: float, gap: float) -> Field:
    return np.maximum(stripes(X + gap / 2, wide, gap / wide), stripes(Y + gap / 2, tall, gap / tall))


def words(text: str, x: float, y: float, tall: float, weight: float = 0.035) -> Field:
    picture, size = Image.new("L", (SIZE, SIZE)), tall * SIZE / 2
    ImageDraw.Draw(picture).text(
        (x * SIZE / 2, SIZE - y * SIZE / 2),
        text,
        255,
        ImageFont.load_default(size),
        "mm",
        stroke_width=size * weight,
    )
    return np.asarray(picture) / 255


class Canvas:
    def __init__(self, name: str, colour: str) -> None:
        self.dice = np.random.default_rng(zlib.crc32(name.encode()))
        self.colour = np.ones((SIZE, SIZE, 3)) * rgb(colour)
        self.height = np.zeros((SIZE, SIZE))
        self.mask = np.zeros((SIZE, SIZE))

    def noise(self, wide: float, tall: float | None = None) -> Field:
        """Three octaves, with a mean of 0 and a spread of about 1."""
        total = np.zeros((SIZE, SIZE))
        for octave in range(3):
            scale = 2.6**-octave
            part = blur(self.dice.normal(size=total.shape), wide * scale, (tall or wide) * scale)
            total += (part - part.mean()) / part.std() * 0.55**octave
        return total / total.std()

    def cells(self, wide: float, tall: float) -> Field:
        """One random value from 0 to 1 for each cell of a grid."""
        return self.dice.random((64, 64))[(X // wide).astype(int), (Y // tall).astype(int)]

    def paint(self, where: Field, colour: str, lift: float = 0.0, mask: float | None = None) -> None:
        self.colour += (rgb(colour) - self.colour) * where[..., None]
        self.height += where * lift
        if mask is not None:
            self.mask += (mask - self.mask) * where

    def shade(self, amount: Field) -> None:
        self.colour *= 1 + amount[..., None]

    def groove(self, where: Field, depth: float = 1.0) -> None:
        self.height -= where * depth
        self.shade(-0.5 * where)

    def rivets(self, xs: tuple[float, ...], ys: tuple[float, ...], radius: float = 0.016) -> None:
        for x in xs:
            for y in ys:
                self.paint(disc(x, y, radius), "#8d9094", 0.8)

    def stencil(self, where: Field, colour: str) -> None:
        self.paint(where * ramp(self.noise(0.025), -2.0, -1.2) * 0.92, colour)

    def hazard(self, where: Field, colour: str = "#d9a621") -> None:
        self.paint(where, "#1d1c1c")
        self.stencil(where * stripes(X + Y, 0.25), colour)

    def louvres(self, left: float, bottom: float, right: float, top: float, colour: str) -> None:
        self.paint(box(left, bottom, right, top), colour, 1.0)
        inside = box(left + 0.05, bottom + 0.05, right - 0.05, top - 0.05)
        self.paint(inside * stripes(Y - bottom, 0.07, 0.55), "#0d0e10", -1.5)
        self.rivets((left + 0.025, right - 0.025), (bottom + 0.025, top - 0.025), 0.011)

    def drips(self, source: Field, colour: str, length: float, mask: float | None = None) -> None:
        """Runs down from wherever `source` is."""
        keep = np.exp(-2 / SIZE / (length * np.exp(self.noise(0.012, 9)[0] * 0.9)))
        run = source.copy()
        for row in range(1, SIZE):
            run[row] = np.maximum(run[row], run[row - 1] * keep)
        self.paint(ramp(run, 0.2, 0.75) * 0.9, colour, mask=mask)

    def blot(self, x: float, y: float, radius: float) -> Field:
        return ramp(1 - np.hypot(X - x, Y - y) / radius + self.noise(radius / 7) * 0.3, 0.1, 0.2)

    def cracks(self, amount: float) -> Field:
        return ramp(abs(self.noise(0.2)), 0.05, 0.015) * ramp(self.noise(0.25), 1 - amount, 1.5 - amount)

    def weather(self, wear: float = 1.0, *, upright: bool = True, under: str = "#5c4a3c") -> None:
        """Chips the edges, stains the hollows, and lights the relief from above."""
        soft = blur(self.height, 0.005)
        edges = ramp(abs(soft - blur(self.height, 0.03)), 0.02, 0.25)
        chips = ramp(self.noise(0.02) * 0.7 + self.noise(0.15) * 0.6 + edges * 0.9, 2.5 - wear * 0.6, 2.7)
        self.paint(chips * 0.85, under, -0.25)
        stains = self.noise(0.025, 0.5) if upright else self.noise(0.1)
        self.paint(ramp(stains + self.noise(0.25), 0.4, 3.2) * 0.42 * wear, "#33261a")
        self.shade(self.noise(0.2) * 0.035 + self.noise(0.008) * 0.03)
        self.emboss()

    def emboss(self) -> None:
        soft = blur(self.height, 0.005)
        slope = (
            np.roll(soft, -1, 0) - np.roll(soft, 1, 0) + 0.5 * (np.roll(soft, -1, 1) - np.roll(soft, 1, 1))
        )
        hollow = np.minimum(soft - blur(self.height, 0.035), 0)
        self.shade(np.clip(slope * 0.8, -0.55, 0.6) + np.maximum(hollow * 0.4, -0.5))

    def picture(self, size: int) -> Image.Image:
        channels = np.dstack([self.colour, self.mask])
        small = channels.reshape(size, SIZE // size, size, SIZE // size, 4).mean((1, 3))
        return Image.fromarray((np.clip(small, 0, 1) * 255).round().astype(np.uint8))
