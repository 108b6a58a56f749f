"""The Barrow's title picture: a burial mound under the moon. Places are in pixels, with y down."""

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from art.sprites.palette import Field, rgb

WIDE, TALL = 1600, 900
MOON, DOOR = (1190, 215), (1060, 690)  # The menu covers the left third.
_FINER = 2  # Shapes are drawn this many times too large, for smooth edges.


class Painting:
    def __init__(self) -> None:
        self.y, self.x = np.mgrid[:TALL, :WIDE].astype(np.float32)
        self.dice = np.random.default_rng(17)
        self.light = np.zeros((TALL, WIDE, 3), np.float32)

    def noise(self, across: float, down: float, octaves: int = 4) -> Field:
        """About -1 to 1, with features of that many pixels and smaller."""
        total = np.zeros((TALL, WIDE), np.float32)
        for octave in range(octaves):
            shape = int(TALL / down * 2**octave) + 2, int(WIDE / across * 2**octave) + 2
            coarse = Image.fromarray(self.dice.uniform(-1, 1, shape).astype(np.float32))
            total += np.asarray(coarse.resize((WIDE, TALL), Image.Resampling.BICUBIC)) * 0.55**octave
        return total

    def near(self, at: tuple[float, float], across: float, down: float | None = None) -> Field:
        return np.hypot((self.x - at[0]) / across, (self.y - at[1]) / (down or across))

    def lay(self, cover: Field, colour: Field) -> None:
        self.light += (colour - self.light) * np.clip(cover, 0, 1)[..., None]

    def add(self, strength: Field, colour: str) -> None:
        self.light += tint(colour, strength)

    def mask(self, *outlines: list[tuple[float, float]]) -> Field:
        sheet = Image.new("L", (WIDE * _FINER, TALL * _FINER))
        pen = ImageDraw.Draw(sheet)
        for outline in outlines:
            pen.polygon([(x * _FINER, y * _FINER) for x, y in outline], 255)
        return np.asarray(sheet.reduce(_FINER), np.float32) / 255

    def firelight(self) -> Field:
        return 1 / (1 + self.near((DOOR[0], DOOR[1] - 50), 95) ** 3)


def tint(colour: str, strength: Field) -> Field:
    return rgb(colour) * strength[..., None]


def _sky(p: Painting) -> None:
    p.add(np.ones_like(p.y), "070c1c")
    p.add((p.y / 620) ** 2, "22384a")
    stars = np.zeros_like(p.y)
    stars[p.dice.integers(0, 520, 520), p.dice.integers(0, WIDE, 520)] = p.dice.uniform(0.5, 1.6, 520) ** 3
    p.add(ndimage.gaussian_filter(stars, 0.7) * (1 - p.y / 620), "d8e4ff")
    moon = p.near(MOON, 104)
    p.add(0.62 / (1 + moon**2 * 0.42), "7c9cb4")
    seas = np.clip(p.noise(70, 70, 5) * 1.4, 0, 1)
    p.lay((1 - moon) * 70, tint("f4f2dc", 1 - 0.2 * seas - 0.1 * np.clip(moon, 0, 1) ** 4))
    clouds = np.clip(
        p.noise(460, 52, 5) - 0.1 - 0.5 * np.exp(-(p.near((MOON[0], MOON[1] - 30), 190, 80) ** 2)), 0, 1
    )
    lining = np.clip(clouds - np.roll(clouds, 7, 0), 0, 1) * 2.4 / (1 + moon**2 * 0.1)
    p.lay(clouds * 1.15, rgb("111b2c") + tint("8ca4b4", lining + 0.5 / (1 + moon**2 * 0.35)))


def _mist(p: Painting, height: float, depth: float, strength: float) -> None:
    band = np.exp(-(((p.y - height) / depth) ** 2)) * np.clip(0.65 + 0.6 * p.noise(330, 34), 0, 2)
    p.lay(band * strength, tint("7894a4", 0.5 + 0.5 * np.exp(-(((p.x - MOON[0]) / 620) ** 2))))


def _land(p: Painting) -> None:
    for height, rise, colour in ((545, 46, "22364a"), (605, 30, "15242f")):
        p.lay(p.y - height - rise * p.noise(420, 900, 5)[0], rgb(colour))
        _mist(p, height + 62, 42, 0.4)
    swell = np.clip(1 - ((p.x - 1090) / 560) ** 2, 0, 1) ** 1.7
    skyline = 680 - 300 * swell + 6 * p.noise(110, 900)[0] + 2.5 * p.noise(3, 900, 1)[0]
    under = np.maximum(p.y - skyline, 0)
    turf = 1 + 0.3 * p.noise(90, 26) + 0.34 * p.noise(3.5, 11, 2)
    moonlit = (np.exp(-under / 70) * 0.62 + np.exp(-under / 5) * 0.7) * np.exp(-(((p.x - 1230) / 430) ** 2))
    spread = np.maximum(p.y - DOOR[1], 0)
    path = np.exp(-(((p.x - DOOR[0] + spread * 0.5) / (52 + spread * 0.8)) ** 4) - spread / 105) * (
        spread > 0
    )
    lit = rgb("0a1516") + tint("4c7470", moonlit) + tint("d87828", 0.4 * p.firelight() + 0.8 * path)
    p.lay(p.y - skyline, lit * turf[..., None])


def _stone(p: Painting, grain: Field, *corners: float) -> None:
    points = np.array(corners, float).reshape(-1, 2)
    edges = zip(points, np.roll(points, -1, 0), strict=True)
    rough = [spot + p.dice.normal(0, 1.2, 2) for a, b in edges for spot in np.linspace(a, b, 4, False)]
    cover = p.mask([tuple(spot) for spot in rough])
    down, right = np.gradient(ndimage.gaussian_filter(cover, 4) * 9 + grain * 1.3)
    side = np.sign(DOOR[0] - points[:, 0].mean())
    moon = np.clip(0.17 + 0.9 * down - 0.6 * right * np.sign(MOON[0] - points[:, 0].mean()), 0.03, 1)
    fire = np.clip(0.5 - 1.2 * right * side - 0.9 * down, 0.05, 1.6) * p.firelight()
    p.lay(cover, (tint("8098a8", moon) + tint("f09038", fire)) * (1 + 0.2 * grain)[..., None])


def _stones(p: Painting) -> None:
    x, y = DOOR
    grain = p.noise(26, 34, 5)
    for depth, colour in enumerate(("5c240c", "9c4814", "dc8428", "ffc860", "fff0b8")):
        wide, top, foot = 56 * 0.76**depth, y - 62 - 82 * 0.76**depth, y - 62 + 64 * 0.76**depth
        passage = p.mask([(x - wide, foot), (x - wide * 0.9, top), (x + wide * 0.9, top), (x + wide, foot)])
        p.lay(ndimage.gaussian_filter(passage, 1 + depth * 0.5), tint(colour, 1 + 0.13 * grain))
    for side in (-1, 1):
        for away, tall in ((330, 30), (268, 42), (205, 56), (142, 84)):
            at, foot = x + side * away, y + 8 - away * 0.05
            _stone(
                p,
                grain,
                at - 28,
                foot,
                at - 27,
                foot - tall * 0.8,
                at - 6,
                foot - tall,
                at + 25,
                foot - tall * 0.85,
                at + 30,
                foot,
            )
        _stone(
            p,
            grain,
            x + side * 52,
            y + 6,
            x + side * 46,
            y - 142,
            x + side * 96,
            y - 144,
            x + side * 110,
            y + 9,
        )
    _stone(p, grain, x - 128, y - 134, x - 120, y - 178, x - 30, y - 196, x + 112, y - 184, x + 134, y - 140)
    turns = np.linspace(0, 15, 90)
    for at, sign in ((x - 58, 1), (x, -1), (x + 58, 1)):
        spiral = [
            [(at + sign * (t * 1.1 + out) * np.cos(t), y - 162 + (t * 1.1 + out) * np.sin(t)) for t in turns]
            for out in (0, 2.4)
        ]
        p.lay(p.mask(spiral[0] + spiral[1][::-1]) * 0.85, rgb("0a0c10"))
    _mist(p, 730, 34, 0.2)
    _stone(p, grain, 655, 752, 664, 596, 690, 566, 722, 590, 738, 756)
    _stone(p, grain, 1392, 800, 1404, 570, 1446, 520, 1486, 556, 1500, 806)
    _stone(p, grain, 520, 716, 516, 640, 538, 618, 560, 644, 568, 718)
    p.add(0.3 / (1 + p.near((x, y - 62), 70) ** 2), "ff9838")


def _thorn_tree(p: Painting) -> None:
    limbs = []

    def grow(start: complex, way: complex, length: float, thick: float) -> None:
        end, side = start + way * length, way * 1j * thick
        limbs.append(
            [(z.real, z.imag) for z in (start + side, end + side * 0.72, end - side * 0.72, start - side)]
        )
        for turn in (-0.45, 0.5) if thick > 0.55 else ():
            bent = way * np.exp(1j * (turn + p.dice.normal(0, 0.22))) - 0.13  # The wind is from the right.
            grow(end - way, bent / abs(bent), length * p.dice.uniform(0.62, 0.86), thick * 0.68)

    grow(1268 + 440j, np.exp(-1.62j), 70, 9)
    p.lay(p.mask(*limbs), rgb("070d13"))


def _grass(p: Painting) -> None:
    blades = []
    for x, foot in zip(p.dice.uniform(0, WIDE, 3000), p.dice.uniform(756, TALL + 30, 3000), strict=True):
        if abs(x - DOOR[0] + (foot - DOOR[1]) * 0.5) > (foot - DOOR[1]) * p.dice.uniform(0.4, 1.1):
            tall, lean = p.dice.uniform(0.15, 0.5) * (foot - 700), p.dice.normal(-0.25, 0.2)
            bend = x + lean * tall * 0.3, foot - tall * 0.6
            blades.append(
                [
                    (x - 1.6, foot),
                    (bend[0] - 1, bend[1]),
                    (x + lean * tall, foot - tall),
                    (bend[0] + 1, bend[1]),
                    (x + 1.6, foot),
                ]
            )
    _mist(p, 800, 46, 0.17)
    p.lay(p.mask(*blades), rgb("04090b"))


def title_picture() -> Image.Image:
    painting = Painting()
    for paint in (_sky, _land, _thorn_tree, _stones, _grass):
        paint(painting)
    corners = 1 - 0.3 * painting.near((1000, 430), 1050, 700) ** 2
    return Image.fromarray((np.clip(painting.light * corners[..., None], 0, 1) * 255).astype(np.uint8))
