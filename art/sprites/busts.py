"""Busts modelled as distance fields, and the ray marcher that lights them.

The picture spans -1 to 1, with x to the right, y up and z toward the viewer.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage

from art.sprites.palette import Field, rgb

Point = tuple[float, float, float]
Shape = Callable[[Field], Field]  # From three rows of coordinates to distances.


def _column(values: Point) -> Field:
    return np.array(values, np.float32)[:, None]


def _length(vectors: Field) -> Field:
    return np.sqrt(np.einsum("ij,ij->j", vectors, vectors) + 1e-12)


def _turn(degrees: float, first: int, second: int) -> Field:
    matrix, angle = np.eye(3, dtype=np.float32), np.radians(degrees)
    matrix[first, first] = matrix[second, second] = np.cos(angle)
    matrix[first, second], matrix[second, first] = np.sin(angle), -np.sin(angle)
    return matrix


def egg(centre: Point, radii: Point | float, roll: float = 0) -> Shape:
    middle, turn = _column(centre), _turn(roll, 0, 1)
    size = _column(radii if isinstance(radii, tuple) else (radii, radii, radii))

    def distance(points: Field) -> Field:
        scaled = turn @ (points - middle) / size
        reach = _length(scaled)
        return reach * (reach - 1) / _length(scaled / size)

    return distance


def box(centre: Point, half: Point, rounding: float = 0.03, roll: float = 0) -> Shape:
    middle, size, turn = _column(centre), _column(half) - rounding, _turn(roll, 0, 1)

    def distance(points: Field) -> Field:
        beyond = np.abs(turn @ (points - middle)) - size
        return _length(np.maximum(beyond, 0)) + np.minimum(beyond.max(axis=0), 0) - rounding

    return distance


def rod(
    start: Point, end: Point, radius: float, end_radius: float | None = None, flat: bool = False
) -> Shape:
    origin, axis = _column(start), _column(end) - _column(start)
    length, growth = float(_length(axis)[0]), 0 if end_radius is None else end_radius - radius

    def distance(points: Field) -> Field:
        along = (axis[:, 0] @ (points - origin)) / length**2
        held = along if flat else np.clip(along, 0, 1)
        side = _length(points - origin - axis * held) - radius - growth * np.clip(along, 0, 1)
        return np.maximum(side, (np.abs(along - 0.5) - 0.5) * length) if flat else side

    return distance


def limb(radius: float, end_radius: float, *path: Point) -> Shape:
    radii = np.linspace(radius, end_radius, len(path)).tolist()
    links = [rod(path[n], path[n + 1], radii[n], radii[n + 1]) for n in range(len(path) - 1)]
    return lambda points: np.minimum.reduce([link(points) for link in links])


def pair(shape: Shape) -> Shape:
    """A shape on the right, with its reflection on the left."""
    return lambda points: shape(np.stack([np.abs(points[0]), points[1], points[2]]))


def inside(shape: Shape, other: Shape) -> Shape:
    return lambda points: np.maximum(shape(points), other(points))


@dataclass(frozen=True)
class Lump:
    shape: Shape
    colour: str
    does: str  # add, glow, cut or paint
    blend: float = 0


class Bust:
    def __init__(
        self, light: str, wet: bool = False, yaw: float = 20, nod: float = 6, roll: float = 0
    ) -> None:
        self.light, self.wet = light, wet
        self.view = _turn(yaw, 0, 2).T @ _turn(nod, 1, 2) @ _turn(roll, 0, 1)
        self.lumps: list[Lump] = []

    def add(self, shape: Shape, colour: str, blend: float = 0) -> None:
        self.lumps.append(Lump(shape, colour, "add", blend))

    def glow(self, shape: Shape, colour: str, blend: float = 0) -> None:
        self.lumps.append(Lump(shape, colour, "glow", blend))

    def cut(self, shape: Shape, colour: str, blend: float = 0.02) -> None:
        self.lumps.append(Lump(shape, colour, "cut", blend))

    def paint(self, shape: Shape, colour: str) -> None:
        """Colours whatever has been modelled so far inside `shape`."""
        self.lumps.append(Lump(shape, colour, "paint"))

    def distance(self, points: Field) -> Field:
        points, total = self.view @ points, np.full(points.shape[1], 9, np.float32)
        for lump in self.lumps:
            if lump.does != "paint":
                total = _join(total, lump.shape(points), lump)[0]
        return total

    def surface(self, points: Field) -> Field:
        """Red, green, blue and glow at each point."""
        points, total = self.view @ points, np.full(points.shape[1], 9, np.float32)
        finish = np.zeros((4, points.shape[1]), np.float32)
        for lump in self.lumps:
            if lump.does == "paint":
                share = np.clip(0.5 - lump.shape(points) / 0.012, 0, 1)
            else:
                total, share = _join(total, lump.shape(points), lump)
            finish += (np.append(rgb(lump.colour), lump.does == "glow")[:, None] - finish) * share
        return finish


def _join(total: Field, distance: Field, lump: Lump) -> tuple[Field, Field]:
    """The smooth union or difference, and how much of it is the new lump's."""
    sign, blend = -1 if lump.does == "cut" else 1, max(lump.blend, 0.004)
    total = sign * total
    share = np.clip(0.5 + 0.5 * (total - distance) / blend, 0, 1)
    return sign * (total + (distance - total) * share - blend * share * (1 - share)), share


def _march(bust: Bust, points: Field) -> Field:
    """Moves each point back until it meets the bust or passes behind it."""
    moving = np.arange(points.shape[1])
    for _ in range(60):
        step = bust.distance(points[:, moving])
        points[2, moving] -= step * 0.9
        moving = moving[(step > 0.002) & (points[2, moving] > -1.4)]
    return points


def _mottle(points: Field, scale: float) -> Field:
    lattice = np.random.default_rng(5).uniform(-1, 1, (16, 16, 16)).astype(np.float32)
    return ndimage.map_coordinates(lattice, points * scale + 40, mode="grid-wrap")


def _shade(bust: Bust, points: Field) -> tuple[Field, Field]:
    """The lit colour of each surface point, and the light that it gives off."""
    here, finish = bust.distance(points), bust.surface(points)
    normal = np.stack([bust.distance(points + 0.004 * axis[:, None]) - here for axis in np.eye(3, dtype="f")])
    normal /= _length(normal)
    openness = np.mean([np.clip(bust.distance(points + normal * r) / r, 0, 1) for r in (0.04, 0.1, 0.2)], 0)
    key = np.array((-0.68, 0.56, 0.47), np.float32)
    lifted = points + normal * 0.02
    gaps = [bust.distance(lifted + key[:, None] * r) * 6 / r for r in np.geomspace(0.03, 0.9, 10).tolist()]
    sun = np.clip(np.min(gaps, axis=0), 0, 1)
    normal += np.stack([_mottle(points + n, 13) for n in range(3)]) * (0.17 if bust.wet else 0.02)
    normal /= _length(normal)
    light = rgb(bust.light)[:, None] ** 2.2
    grime = 1 + 0.25 * (_mottle(points, 6) + 0.8 * _mottle(points, 23))
    if bust.wet:
        grime *= 1 - 0.55 * np.exp(-((_mottle(points, 4.5) / 0.07) ** 2))  # Veins.
    else:
        streaks = _mottle(points * _column((1, 0.3, 1)), 17) + _mottle(points, 3)
        grime *= 1 - 0.6 * np.clip(streaks * 2 - 0.9, 0, 1)
    albedo = finish[:3] ** 2.2 * grime
    lamp = (0.5 + 0.5 * light) * sun
    colour = albedo * (
        1.45 * lamp * np.clip(key @ normal, 0, 1) + _column((0.035, 0.045, 0.07)) * openness**2
    )
    halfway = (key + np.array((0, 0, 1))) / np.linalg.norm(key + np.array((0, 0, 1)))
    colour += lamp * np.clip(halfway @ normal, 0, 1) ** 50 * (0.4 if bust.wet else 0.16)
    rim = np.clip(np.array((0.9, 0.25, -0.3)) @ normal, 0, 1) ** 2
    colour += light * rim * (0.8 + albedo) * openness
    core = np.clip(normal[2], 0, 1)
    glow = finish[3] * (finish[:3] ** 2.2 * (0.25 + 0.9 * core**3) + 0.3 * core**14)
    return colour * (1 - 0.8 * finish[3]) + glow, glow


def render(bust: Bust, size: int, blinds: bool = True) -> Image.Image:
    wide = size * 2
    y, x = np.mgrid[1 : -1 : wide * 1j, -1 : 1 : wide * 1j].astype(np.float32)
    points = _march(bust, np.stack([x.ravel(), y.ravel(), np.full(x.size, 1.8, np.float32)]))
    hit = points[2] > -1.4
    slats = 0.8 + 0.2 * (np.sin((y + 0.25 * x) * 26) > 0) if blinds else 0.9
    pool = np.exp(-((x - 0.35) ** 2 + (y - 0.3) ** 2) / 0.6) * slats
    picture = 0.004 + 0.13 * np.outer(rgb(bust.light) ** 2.2, pool.ravel())
    glow = np.zeros_like(picture)
    picture[:, hit], glow[:, hit] = _shade(bust, points[:, hit])
    picture = picture.reshape(3, wide, wide) * np.clip(1.25 + y, 0.3, 1)
    picture += 0.5 * ndimage.gaussian_filter(glow.reshape(3, wide, wide), (0, wide / 30, wide / 30))
    pixels = np.tanh(np.maximum(picture, 0) * 1.15) ** (1 / 2.2) * 255
    return Image.fromarray(pixels.transpose(1, 2, 0).astype(np.uint8)).reduce(2)
