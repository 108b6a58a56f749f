"""Draws one sprite frame from bevelled, outlined shapes. Coordinates run from 0 to 64, y down."""

from collections.abc import Callable, Iterable
from math import cos, radians, sin, tau

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from art.sprites.palette import BLACK, Field, rgb

FRAME, FRAMES = 64, 4
Spot = tuple[float, float]
Outline = list[Spot]


def poly(*numbers: float) -> Outline:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def mirrored(*numbers: float) -> Outline:
    """The right half of an outline, from top to bottom, joined to its reflection."""
    half = poly(*numbers)
    return half + [(FRAME - x, y) for x, y in reversed(half)]


def rect(left: float, top: float, right: float, bottom: float, corner: float = 0) -> Outline:
    upper = poly(left, top + corner, left + corner, top, right - corner, top, right, top + corner)
    return upper + poly(
        right, bottom - corner, right - corner, bottom, left + corner, bottom, left, bottom - corner
    )


def polar(x: float, y: float, reach: float, degrees: float) -> Spot:
    return x + reach * cos(radians(degrees)), y + reach * sin(radians(degrees))


def disc(x: float, y: float, radius: float, height: float | None = None) -> Outline:
    return [(x + radius * cos(n * tau / 40), y + (height or radius) * sin(n * tau / 40)) for n in range(40)]


def star(x: float, y: float, outer: float, inner: float, points: int, turn: float = -90) -> Outline:
    return [polar(x, y, inner if n % 2 else outer, turn + n * 180 / points) for n in range(points * 2)]


def arc(x: float, y: float, radius: float, width: float, start: float = 0, end: float = 360) -> Outline:
    angles = np.linspace(start, end, 40).tolist()
    outer = [polar(x, y, radius + width / 2, angle) for angle in angles]
    return outer + [polar(x, y, radius - width / 2, angle) for angle in reversed(angles)]


def bar(start: Spot, end: Spot, width: float) -> Outline:
    across = np.degrees(np.arctan2(end[1] - start[1], end[0] - start[0])) + 90
    return [
        polar(*spot, side * width / 2, across)
        for spot, side in ((start, 1), (end, 1), (end, -1), (start, -1))
    ]


def cross(x: float, y: float, reach: float) -> Outline:
    arm = poly(reach, -reach * 0.36, reach, reach * 0.36, reach * 0.36, reach * 0.36)
    return [(x + a, y + b) for quarter in range(4) for a, b in turned(arm, 90 * quarter, (0, 0))]


def turned(outline: Outline, degrees: float, about: Spot = (32, 32)) -> Outline:
    c, s, (x, y) = cos(radians(degrees)), sin(radians(degrees)), about
    return [(x + (a - x) * c - (b - y) * s, y + (a - x) * s + (b - y) * c) for a, b in outline]


def smooth(outline: Outline) -> Outline:
    """Rounds the corners. A corner given twice stays sharp."""
    points = np.array(outline)
    for _ in range(3):
        following = np.roll(points, -1, axis=0)
        points = np.stack([0.75 * points + 0.25 * following, 0.25 * points + 0.75 * following], 1).reshape(
            -1, 2
        )
    return [(x, y) for x, y in points.tolist()]


def drop(x: float, y: float, size: float) -> Outline:
    outline = poly(0, -2, 0, -2, 0.5, -0.9, 1.2, 0.1, 0.6, 1.1, -0.6, 1.1, -1.2, 0.1, -0.5, -0.9)
    return smooth([(x + a * size, y + b * size) for a, b in outline])


class Canvas:
    def __init__(self, frame: int = 0, scale: int = 4) -> None:
        self.frame, self.scale = frame, scale
        self.pulse = (0, 0.55, 1, 0.45)[frame]
        self.sway = (0, 1, 0, -1)[frame]
        self.turn, self.zoom, self.lift = 0.0, 1.0, 0.0  # These move whatever is drawn next.
        size = FRAME * scale
        self.pixels = np.zeros((size, size, 4), np.float32)  # Premultiplied by alpha.
        self.halo = np.zeros((size, size, 4), np.float32)
        self.y, self.x = np.mgrid[:size, :size] / scale

    def solid(
        self, colour: str, *outlines: Outline, holes: Iterable[Outline] = (), bevel: float = 2.2
    ) -> None:
        """A thing with a dark edge, lit from the upper left."""
        mask = self._mask(outlines, holes)
        self._lay(rgb(BLACK), self._depth(~mask) <= 1.1)
        height = np.sin(np.minimum(self._depth(mask) / bevel, 1) * np.pi / 2) * bevel
        down, right = np.gradient(ndimage.gaussian_filter(height, self.scale / 3) * self.scale)
        light = (0.36 * (0.8 * down + 0.6 * right) + (30 - self.y) / 170)[..., None]
        base = rgb(colour)
        self._lay(np.where(light > 0, base + (1 - base) * light * 1.1, base * (1 + light)), mask)

    def glow(self, colour: str, *outlines: Outline, core: float = 6) -> None:
        """Light, which is white hot `core` pixels in from its edge and throws a halo."""
        mask = self._mask(outlines)
        heat = np.clip(self._depth(mask) / core, 0, 1)[..., None] ** 1.4
        self._lay(rgb(colour) + (1 - rgb(colour)) * heat * 0.85, mask)
        self.halo[mask] = [*rgb(colour), 1]

    def mark(self, colour: str, *outlines: Outline) -> None:
        """Flat paint on what is already there."""
        self._lay(rgb(colour), self._mask(outlines) * self.pixels[..., 3])

    def glint(self) -> None:
        """A band of light that crosses the sprite over the last three frames."""
        band = np.abs(self.x + self.y - (-20, 42, 64, 86)[self.frame]) < 4
        self._lay(rgb("ffffff"), 0.45 * band * (self.pixels[..., :3].max(axis=2) > 0.2))

    def image(self, size: int = FRAME) -> Image.Image:
        top, self.pixels = self.pixels, np.zeros_like(self.pixels)
        margin = np.minimum(np.minimum(self.x, FRAME - self.x), np.minimum(self.y, FRAME - self.y))
        halo = ndimage.gaussian_filter(self.halo, (3 * self.scale, 3 * self.scale, 0))
        self.pixels += halo * np.clip((margin - 1) / 5, 0, 1)[..., None]
        self._lay(rgb(BLACK), 0.7 * (self._depth(top[..., 3] < 0.5) <= 0.9))
        result = np.clip(top + self.pixels * (1 - top[..., 3:]), 0, 1)
        picture = Image.frombytes("RGBa", result.shape[:2], (result * 255).astype(np.uint8).tobytes())
        return picture.resize((size, size), Image.Resampling.BOX).convert("RGBA")

    def _depth(self, mask: np.ndarray) -> Field:
        return ndimage.distance_transform_edt(mask) / self.scale

    def _lay(self, colour: Field, cover: np.ndarray) -> None:
        self.pixels *= 1 - cover[..., None].astype(np.float32)
        self.pixels[..., :3] += colour * cover[..., None]
        self.pixels[..., 3] += cover

    def _mask(self, outlines: Iterable[Outline], holes: Iterable[Outline] = ()) -> np.ndarray:
        sheet = Image.new("1", self.pixels.shape[:2])
        for fill, group in ((1, outlines), (0, holes)):
            for outline in group:
                points = (np.array(turned(outline, self.turn)) - 32) * self.zoom + (32, 32 - self.lift)
                ImageDraw.Draw(sheet).polygon((points * self.scale).ravel().tolist(), fill)
        return np.array(sheet)


def strip(draw: Callable[[Canvas], None]) -> Image.Image:
    sheet = Image.new("RGBA", (FRAME * FRAMES, FRAME))
    for frame in range(FRAMES):
        canvas = Canvas(frame)
        draw(canvas)
        sheet.paste(canvas.image(), (frame * FRAME, 0))
    return sheet
