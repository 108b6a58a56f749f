"""The few shapes that walls, trims and effects are made of."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import Texture

from crawler.records import dataclass
from crawler.scene.mesh import (
    ALBEDO,
    COLOUR,
    COLUMNS,
    FINISH,
    NORMAL,
    POSITION,
    TILE,
    WHITE,
    Mesh,
    Triple,
    join,
)
from crawler.scene.tiles import layer

Span = tuple[float, float]
_SHAFT_FOOT = 0.25
CORNERS = np.array([[(-1, -1), (1, -1)], [(-1, 1), (1, 1)]], np.float32)


@dataclass(frozen=True)
class Paint:
    layer: int
    colour: Triple = WHITE
    glow: float = 0.0
    finish: Triple = (0.0, 0.0, 0.0)
    texture: Texture | None = None  # In place of the common tiles.
    repeats: Span = (1.0, 1.0)  # Of that texture, in 2 m.


@cache
def _lattice(rows: int, columns: int) -> NDArray[np.uint32]:
    first = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).reshape(-1, 1)
    return np.asarray(first + np.array([0, 1, columns + 1, 0, columns + 1, columns]), np.uint32).ravel()


def surface(points: ArrayLike, normals: ArrayLike, places: ArrayLike, paint: Paint) -> Mesh:
    """A lattice of points. From the front, its columns run to the right and its rows upward."""
    rows, columns, _ = np.shape(points)
    vertices = np.zeros((rows, columns, COLUMNS), np.float32)
    vertices[..., POSITION], vertices[..., NORMAL] = points, normals
    vertices[..., ALBEDO], vertices[..., FINISH] = (*paint.colour, paint.glow), paint.finish
    vertices[..., TILE] = paint.layer
    vertices[..., TILE.start : TILE.stop - 1] = places
    mesh = Mesh(vertices.reshape(-1, COLUMNS), _lattice(rows, columns))
    if paint.texture is None:
        return mesh
    mesh.vertices[:, TILE.start : TILE.stop - 1] *= paint.repeats
    return mesh.textured(paint.texture)


def upright(xs: Sequence[float], zs: Sequence[float], paint: Paint, y: float = 0.0) -> Mesh:
    """Faces -Y. The tile covers x from -1 to 1 and z from 0 to 2."""
    x, z = np.meshgrid(xs, zs)
    return surface(np.dstack([x, np.full_like(x, y, float), z]), (0, -1, 0), np.dstack([x + 1, z]) / 2, paint)


def level(xs: Sequence[float], ys: Sequence[float], z: float, paint: Paint, *, up: bool = True) -> Mesh:
    x, y = np.meshgrid(xs, ys if up else ys[::-1])
    points = np.dstack([x, y, np.full_like(x, z, float)])
    return surface(points, (0, 0, 1 if up else -1), np.dstack([x + 1, y + 1]) / 2, paint)


def card(wide: float, tall: float, paint: Paint, rows: Span = (0, 1), columns: Span = (0, 1)) -> Mesh:
    """Faces -Y about the origin, and shows a part of its tile."""
    points = np.insert(CORNERS * (wide / 2, tall / 2), 1, 0, axis=2)
    low, high = np.transpose([columns, rows])
    return surface(points, (0, -1, 0), low + (CORNERS + 1) / 2 * (high - low), paint)


def decal(size: float, z: float, paint: Paint) -> Mesh:
    return surface(np.insert(CORNERS * size / 2, 2, z, axis=2), (0, 0, 1), (CORNERS + 1) / 2, paint)


def sprite(tile: str, radius: float, colour: Triple, forward: float = 0.0) -> Mesh:
    """Adds light, and faces the eye: its normals hold the corners' offsets, as seen from there."""
    offsets = np.insert(CORNERS * radius, 2, forward, axis=2)
    return surface(np.zeros((2, 2, 3)), offsets, (CORNERS + 1) / 2, Paint(layer(tile), colour, 1, (0, 0, 1)))


def shaft(wide: float, tall: float, colour: Triple) -> Mesh:
    """Light in the air, hanging from the origin. Like a sprite, but it turns only about its upright."""
    mesh = sprite("shaft", wide / 2, colour)
    places = np.array([(0.12, _SHAFT_FOOT), (0.88, _SHAFT_FOOT), (0.32, 1), (0.68, 1)])  # The rest is dark.
    mesh.vertices[:, TILE.start : TILE.stop - 1] = places
    mesh.vertices[:, NORMAL.start], mesh.vertices[:, NORMAL.start + 1] = (places[:, 0] - 0.5) * wide, 0
    mesh.vertices[:2, POSITION.start + 2], mesh.vertices[:2, COLOUR] = -tall * (1 - _SHAFT_FOOT), 0
    return mesh


def halo(radius: float, colour: Triple, forward: float) -> Mesh:
    """A sprite of the `halo` tile, cut to the round part that shows."""
    angles = np.arange(8) * math.tau / 8
    rim = np.column_stack([np.cos(angles), np.sin(angles)])[[[5, 6, 7, 0], [4, 3, 2, 1]]] * 0.84
    offsets = np.insert(rim * radius, 2, forward, axis=2)
    return surface(np.zeros((2, 4, 3)), offsets, (rim + 1) / 2, Paint(layer("halo"), colour, 1, (0, 0, 1)))


def sweep(profile: Sequence[Triple], along: Triple, steps: int, paint: Paint) -> Mesh:
    """Flat faces. With `along` to the right, the profile runs upward."""
    corners, way = np.array(profile, np.float32), np.array(along, np.float32)
    edges, shares = corners[1:] - corners[:-1], np.arange(steps + 1) / steps
    normals = edges[:, [2, 0, 1]] * way[[1, 2, 0]] - edges[:, [1, 2, 0]] * way[[2, 0, 1]]
    normals /= np.sqrt((normals * normals).sum(axis=1, keepdims=True))
    # Indexed by face, then by its two long edges, then by the steps along them.
    points = np.stack([corners[:-1], corners[1:]], axis=1)[:, :, None] + shares[:, None] * way
    places = np.empty((len(edges), 2, steps + 1, 2))
    places[..., 0] = 0.5 + np.sqrt((edges * edges).sum(axis=1))[:, None, None] * [[0.25], [-0.25]]
    places[..., 1] = shares * math.hypot(*along) / 2
    return join([surface(*face, paint) for face in zip(points, normals, places, strict=True)])


def block(low: Triple, high: Triple, paint: Paint, steps: int = 1) -> Mesh:
    (west, south, bottom), (east, north, top) = low, high
    plan = [(west, south), (west, north), (east, north), (east, south), (west, south)]
    sides = sweep([(x, y, bottom) for x, y in plan], (0, 0, top - bottom), steps, paint)
    lids = [level((west, east), (south, north), z, paint, up=z == top) for z in (bottom, top)]
    return join([sides, *lids])


def _cross(one: NDArray[np.float64], other: NDArray[np.float64]) -> NDArray[np.float64]:
    """Several times quicker than numpy's own, for a few vectors."""
    after, before = (1, 2, 0), (2, 0, 1)
    return np.asarray(
        one.take(after, -1) * other.take(before, -1) - one.take(before, -1) * other.take(after, -1)
    )


def tube(path: ArrayLike, radii: ArrayLike, paint: Paint, sides: int = 6) -> Mesh:
    spine = np.array(path, float)
    legs = np.concatenate([spine[:1], spine, spine[-1:]])
    legs = legs[1:] - legs[:-1]
    onward = legs[:-1] + legs[1:]
    onward /= np.linalg.norm(onward, axis=1, keepdims=True)
    first = _cross(onward, np.eye(3)[np.abs(onward).max(axis=0).argmin()])
    first /= np.linalg.norm(first, axis=1, keepdims=True)
    angles = np.arange(sides + 1)[:, None] * (math.tau / sides)
    normals = first[:, None] * np.cos(angles) + _cross(onward, first)[:, None] * np.sin(angles)
    run = np.cumsum(np.linalg.norm(legs[:-1], axis=1))
    places = np.empty((len(spine), sides + 1, 2))
    places[..., 0], places[..., 1] = 0.15 + angles.T * np.max(radii) / 2, run[:, None] / 2
    return surface(spine[:, None] + normals * np.reshape(radii, (-1, 1, 1)), normals, places, paint)
