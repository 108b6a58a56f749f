"""Paints the pictures that The Barrow's models wear. Round a limb or a head, the middle is the front."""

import random

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFilter

SIDE = 256


def _noise(seed: int, across: int, down: int) -> np.ndarray:
    """From -1 to 1. It repeats at its edges."""
    cells = np.tile(np.random.default_rng(seed).uniform(-1, 1, (down, across)).astype(np.float32), (3, 3))
    large = np.asarray(Image.fromarray(cells).resize((3 * SIDE, 3 * SIDE), Image.Resampling.BICUBIC))
    return large[SIDE:-SIDE, SIDE:-SIDE]


def _mottled(seed: int, dark: str, light: str, across: int = 4, down: int = 4) -> Image.Image:
    share = 0.5 + sum(_noise(seed + n, across << n, down << n) * 0.3 * 0.7**n for n in range(5))
    low, high = (np.array(ImageColor.getrgb(each)) for each in (dark, light))
    return Image.fromarray((low + (high - low) * share.clip(0, 1)[..., None]).astype(np.uint8))


class _Wash:
    """What is drawn with its pen is laid over the picture in one colour, with soft edges."""

    def __init__(self, picture: Image.Image, colour: str, blur: float = 1.0) -> None:
        self._picture, self._colour, self._blur = picture, colour, blur
        self._mask = Image.new("L", picture.size)

    def __enter__(self) -> ImageDraw.ImageDraw:
        return ImageDraw.Draw(self._mask)

    def __exit__(self, *_: object) -> None:
        self._picture.paste(self._colour, mask=self._mask.filter(ImageFilter.GaussianBlur(self._blur)))


def _cracks(picture: Image.Image, seed: int, count: int, colour: str) -> Image.Image:
    dice = random.Random(seed)
    with _Wash(picture, colour, 0.5) as pen:
        for _ in range(count):
            path = [(dice.uniform(20, SIDE - 20), dice.uniform(0, SIDE - 50))]
            for _ in range(6):
                path.append((path[-1][0] + dice.uniform(-8, 8), path[-1][1] + dice.uniform(2, 9)))
            pen.line(path, 170)
    return picture


def _spiral(x: float, y: float, radius: float) -> list[tuple[float, float]]:
    turns = np.linspace(0, 1, 90)
    return [(x + radius * t * np.cos(t * 17), y + radius * t * np.sin(t * 17)) for t in turns]


def _ragged(picture: Image.Image, seed: int, strips: int, deepest: float, holes: int) -> Image.Image:
    down = np.linspace(0, 1, SIDE)[:, None]
    hem = 1 - deepest * (0.5 + 0.35 * _noise(seed, strips, 1) + 0.2 * _noise(seed + 1, strips * 3, 2))
    worn = _noise(seed + 2, 14, 7) * down > 0.95 - 0.1 * holes
    picture.putalpha(Image.fromarray(((down < hem) & ~worn).astype(np.uint8) * 255))
    return picture.quantize(48, Image.Quantize.FASTOCTREE).convert("RGBA")


def stone() -> Image.Image:
    picture = _cracks(_mottled(1, "#57534b", "#a59f90"), 1, 9, "#2c2a26")
    moss = Image.fromarray(
        (((_noise(8, 5, 5) + _noise(9, 40, 40) * 0.5) - 0.6).clip(0, 0.6) * 255).astype("u1")
    )
    picture.paste("#55653a", mask=moss)
    return picture


def carved_stone() -> Image.Image:
    picture = stone()
    for colour, drop in (("#b8b2a2", 3), ("#2a2723", 0)):
        with _Wash(picture, colour) as pen:
            for x, y in ((64, 64), (192, 64), (64, 192), (192, 192)):
                pen.line(_spiral(x, y + drop, 52), 220, 6)
    return picture


def carving_glow() -> Image.Image:
    picture = Image.new("RGB", (SIDE, SIDE))
    with _Wash(picture, "#9dffc8", 1.5) as pen:
        for x, y in ((64, 64), (192, 64), (64, 192), (192, 192)):
            pen.line(_spiral(x, y, 52), 255, 6)
    return picture


def oak() -> Image.Image:
    return _cracks(_mottled(2, "#3a2412", "#96683a", 14, 1), 2, 6, "#20130a")


def iron() -> Image.Image:
    picture = _mottled(3, "#1f2022", "#505257")
    picture.paste("#6b3d1e", mask=Image.fromarray((_noise(4, 9, 9).clip(0, 0.7) * 255).astype("u1")))
    return picture.resize((128, 128))


def bone() -> Image.Image:
    return _cracks(_mottled(4, "#a89770", "#f1e8cf", 6, 2), 4, 10, "#5f5136").resize((128, 128))


def leather() -> Image.Image:
    picture = _mottled(5, "#33200f", "#7a5230")
    with _Wash(picture, "#170d06", 2) as pen:
        for y in range(-64, SIDE + 64, 32):
            pen.line((0, y, SIDE, y + 32), 220, 6)
    return picture.resize((128, 128))


def blade() -> Image.Image:
    picture = _mottled(6, "#89919a", "#dfe5ea", 6, 3)
    with _Wash(picture, "#3e444c", 3) as pen:
        for x in (0, 128, 256):
            pen.rectangle((x - 18, 60, x + 18, SIDE), 210)
    with _Wash(picture, "#e3bf62", 0.6) as pen:
        for x, y in ((x, y) for x in (0, 128, 256) for y in range(130, 240, 16)):
            pen.line((x - 11, y, x + 11, y + 5, x - 11, y + 10), 255, 2)
    return picture


def clay() -> Image.Image:
    picture = _mottled(7, "#74401f", "#c08550")
    with _Wash(picture, "#2b1a10", 0.7) as pen:
        for y in (62, 68, 108, 114, 168):
            pen.line((0, y, SIDE, y), 230, 2)
        for y in (76, 84, 92):
            pen.line([(x, y + x // 8 % 2 * 8) for x in range(0, SIDE + 1, 8)], 230, 2)
        for x in range(16, SIDE, 32):
            pen.line([(x + (a - x) * 0.6, b) for a, b in _spiral(x, 141, 21)], 230, 1)
    return _cracks(picture, 7, 4, "#2b1a10")


def flame() -> Image.Image:
    heat = (np.linspace(0, 1, SIDE)[:, None] + 0.25 * _noise(8, 7, 2)).clip(0, 1)
    bands = ((255, 255, 255), (70, 170, 245), (5, 40, 190))
    return Image.fromarray(np.dstack([np.interp(heat, (0, 0.5, 1), each) for each in bands]).astype("u1"))


def withered_skin() -> Image.Image:
    return _cracks(_mottled(9, "#3f4a44", "#9aa592", 9, 3), 9, 22, "#232a2a")


def ribs() -> Image.Image:
    picture = withered_skin()
    with _Wash(picture, "#141819", 7) as pen:
        pen.polygon(((128, 120), (92, 175), (104, 215), (152, 215), (164, 175)), 225)
    for colour, drop, width in (("#121516", 8, 7), ("#cfcdb2", 0, 6)):
        with _Wash(picture, colour, 1.3) as pen:
            for way, rib in ((way, rib) for way in (-1, 1) for rib in range(6)):
                start, y = 4 + max(0, rib - 3) * 11, 58 + rib * 16 + drop
                along = np.linspace(0, 1, 12)
                pen.line([(128 + way * (start + t * 100), y + 13 * np.sin(t * 4)) for t in along], 235, width)
            pen.line((70, 30 + drop, 128, 42 + drop, 186, 30 + drop), 235, width)
    with _Wash(picture, "#cfcdb2", 1.3) as pen:
        pen.line((128, 42, 128, 122), 235, 8)
    return picture


def skull() -> Image.Image:
    picture = _cracks(_mottled(10, "#7d846c", "#d6d4b8"), 10, 12, "#3a3d32")
    with _Wash(picture, "#2a302c", 7) as pen:
        for x in (82, 174):
            pen.ellipse((x - 17, 182, x + 17, 250), 220)
    with _Wash(picture, "#050708", 2) as pen:
        for way in (-1, 1):
            socket = ((6, 128), (20, 112), (38, 108), (42, 138), (31, 162), (11, 156))
            pen.polygon([(128 + way * x, y) for x, y in socket], 255)
        pen.polygon(((128, 160), (118, 200), (128, 195), (138, 200)), 255)
        pen.rectangle((94, 222, 162, SIDE), 255)
    with _Wash(picture, "#e6dfbd", 0.6) as pen:
        for x in range(96, 160, 8):
            pen.rounded_rectangle((x + 1, 220, x + 6, 252), 2, 255)
    return picture


def shroud() -> Image.Image:
    picture = _mottled(11, "#1d1420", "#6a3038", 8, 2)
    with _Wash(picture, "#a88a45", 0.7) as pen:
        for y in (118, 140):
            pen.line((0, y, SIDE, y), 170, 2)
        pen.line([(x, 123 + x // 8 % 2 * 12) for x in range(0, SIDE + 1, 8)], 170, 2)
    return _ragged(picture, 11, 12, 0.4, 5)


def hair() -> Image.Image:
    return _ragged(_mottled(12, "#6c7470", "#e4e8e0", 16, 1), 12, 26, 0.75, 0).resize((128, 128))
