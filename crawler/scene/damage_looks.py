"""The trails, sprays and shapes that a campaign's `damage` can name, and the drawing of them."""

import colorsys
import math
import zlib
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from crawler.content.appearances import Shape, SprayName, Trail
from crawler.records import dataclass
from crawler.scene import particles
from crawler.scene.mesh import Mesh, Triple
from crawler.scene.particles import Particles, Spray
from crawler.scene.strokes import Points, Strokes, ribbon
from crawler.world.world import World

_JET = Spray("smoke", (2.0, 0.7, 0.1), 2, 0.12, 0.15, 0.32, -1.5, 2, 0.8, 0.2, spread=0.02)
SPRAYS: dict[SprayName, Spray] = {
    "sparks": particles.SPARKS,
    "shards": particles.SHARDS,
    "blood": particles.BLOOD,
    "acid": particles.ACID,
    "flash": particles.BURST,
    "dust": particles.DUST,
    "motes": particles.MOTES,
    "flames": Spray("smoke", (2.2, 0.75, 0.1), 22, 0.2, 0.25, 0.75, -4.5, 2, -0.5, 0.3, spread=0.2),
    "embers": Spray("halo", (3.0, 1.6, 0.3), 8, 0.05, 0.7, 0.8, -2.5, spread=0.25),
    "frost": Spray("smoke", (0.35, 0.55, 0.8), 6, 0.3, 0.3, 0.8, 0.8, 3, 0.8, 0.2, spread=0.2),
    "splash": Spray("splat", (0.55, 0.95, 0.05), 14, 0.14, 1.0, 0.7, 6, growth=0.3, cover=0.85, spread=0.2),
    "fumes": Spray("smoke", (0.62, 0.2, 0.85), 12, 0.34, 0.3, 1.1, -0.35, 2, 0.9, 0.65, spread=0.22),
    "fireball": Spray("smoke", (2.6, 1.3, 0.35), 10, 0.42, 1.3, 0.45, -1, 5, 0.9, 0.5, spread=0.16),
    "smoke": Spray("smoke", (0.06, 0.05, 0.05), 7, 0.4, 1.0, 1.2, -0.9, 3, 1.2, 0.8, spread=0.3),
    "star": Spray("flare", (2.4, 2.0, 1.2), 1, 0.42, 0, 0.22, growth=0.4),
}


@dataclass(frozen=True)
class Sketch:
    """Draws about a point, flat to the eye. Its unit is about a metre of the foe that is struck."""

    at: Points
    eye: Points
    size: float
    dice: np.random.Generator

    def line(self, across: ArrayLike, up: ArrayLike, widths: ArrayLike, colour: Triple) -> Mesh:
        right = np.cross(self.at - self.eye, (0, 0, 1))
        flat = np.outer(np.asarray(across), right / np.linalg.norm(right)) + np.outer(
            np.asarray(up), (0, 0, 1)
        )
        return ribbon(self.at + flat * self.size, np.multiply(widths, self.size), colour, self.eye)

    def ray(self, turn: float, lengths: ArrayLike, widths: ArrayLike, colour: Triple) -> Mesh:
        return self.line(
            np.multiply(lengths, math.cos(turn)), np.multiply(lengths, math.sin(turn)), widths, colour
        )

    def ring(self, radius: float, width: float, colour: Triple, squash: float = 1.0, sides: int = 28) -> Mesh:
        turns = np.linspace(0, math.tau, sides + 1)
        return self.line(radius * np.cos(turns), radius * squash * np.sin(turns), width, colour)

    def turns(self, count: int) -> list[float]:
        """Round the circle, unevenly."""
        return [(number + self.dice.uniform(0, 0.7)) * math.tau / count for number in range(count)]


def _spikes(sketch: Sketch, colour: Triple) -> list[Mesh]:
    return [sketch.ray(turn, (0.12, 0.25, 0.5), (0, 0.07, 0), colour) for turn in sketch.turns(6)]


def _slash(sketch: Sketch, colour: Triple) -> list[Mesh]:
    along = np.linspace(-1, 1, 15)
    bow, widths = 0.2 * (1 - along**2), 0.24 * (1 - along**2)
    return [
        sketch.line(along * 0.7 - bow + gap, along * 0.65 + bow - gap - 0.1, widths * thin, colour)
        for gap, thin in ((0, 1), (0.17, 0.4))
    ]


def _rings(sketch: Sketch, colour: Triple) -> list[Mesh]:
    return [sketch.ring(0.42, 0.16, colour), sketch.ring(0.22, 0.07, colour)]


def _crystals(sketch: Sketch, colour: Triple) -> list[Mesh]:
    lengths = sketch.dice.uniform(0.5, 0.85, 9)
    return [
        sketch.ray(turn, np.array((0.05, 0.4, 1)) * length, (0.02, 0.24, 0), colour)
        for turn, length in zip(sketch.turns(9), lengths, strict=True)
    ]


def _forks(sketch: Sketch, colour: Triple) -> list[Mesh]:
    out, forks = np.linspace(0, 0.8, 7), []
    for turn in sketch.turns(5):
        kinks = sketch.dice.uniform(0.03, 0.13, 7) * (0, 1, -1, 1, -1, 1, -1)
        cosine, sine = math.cos(turn), math.sin(turn)
        forks.append(
            sketch.line(out * cosine - kinks * sine, out * sine + kinks * cosine, 0.11 - out * 0.1, colour)
        )
    return forks


def _blast_wave(sketch: Sketch, colour: Triple) -> list[Mesh]:
    return [sketch.ring(0.8, 0.14, colour, squash=0.25)]


def _diamond(sketch: Sketch, colour: Triple) -> list[Mesh]:
    cross = [sketch.ray(turn * math.pi / 2, (0, 0.2, 0.7), (0.1, 0.12, 0), colour) for turn in range(4)]
    return [sketch.ring(0.42, 0.14, colour, sides=4), *cross]


@dataclass(frozen=True)
class DamageLook:
    colour: Triple  # Of its lines, the light that it throws, and the flush of what it strikes.
    trail: Trail
    sprays: tuple[Spray, ...]
    shape: Callable[[Sketch, Triple], list[Mesh]] | None
    growth: float


_SHAPES: dict[Shape, Callable[[Sketch, Triple], list[Mesh]] | None] = {
    "": None,
    "spikes": _spikes,
    "slash": _slash,
    "rings": _rings,
    "crystals": _crystals,
    "forks": _forks,
    "wave": _blast_wave,
    "diamond": _diamond,
}


def look_of(world: World, tag: str) -> DamageLook:
    """A tag that the campaign does not describe is a diamond, in a colour that its name picks."""
    blow = world.campaign.file.blow(tag)
    colour = blow.colour or colorsys.hsv_to_rgb(zlib.crc32(tag.encode()) % 360 / 360, 0.85, 2.4)
    motes = Spray("flare", colour, 12, 0.08, 1.0, 0.6, 0, 3, spread=0.15)
    sprays = (motes,) if blow.sprays is None else tuple(SPRAYS[name] for name in blow.sprays)
    return DamageLook(colour, blow.trail, sprays, _SHAPES[blow.shape], blow.growth)


class DamagePainter:
    def __init__(self, sprays: Particles, strokes: Strokes) -> None:
        self._sprays, self._strokes, self._dice = sprays, strokes, np.random.default_rng(0)

    def land(self, look: DamageLook, at: Triple, eye: Triple, size: float) -> None:
        for spray in look.sprays:
            self._sprays.emit(spray, at, scale=size)
        if look.shape and math.dist(at[:2], eye[:2]) > 0.01:
            sketch = Sketch(np.array(at), np.array(eye), size, self._dice)
            self._strokes.add(look.shape(sketch, look.colour), at, 0.38, look.growth)

    def trail(self, look: DamageLook, start: Triple, end: Triple, eye: Triple, size: float) -> None:
        path, shares = np.linspace(start, end, 14), np.linspace(0, 1, 14)
        if look.trail == "jet":
            for (x, y, z), share in zip(path, shares, strict=True):
                self._sprays.emit(_JET, (x, y, z), scale=size * (0.3 + 1.3 * share))
        elif look.trail:
            if look.trail == "lightning":
                path[1:-1] += self._dice.normal(0, 0.09 * size, (12, 3)) * (0.25 + shares[1:-1, None])
            widths = size * (0.025 + 0.06 * shares)
            self._strokes.add([ribbon(path, widths, look.colour, np.array(eye))], end, 0.26)
