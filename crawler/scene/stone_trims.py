"""Trims of masonry and of living rock. As in `trims`, the wall is at y = 0 and they come out toward -Y."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from crawler.scene.mesh import NORMAL, POSITION, TILE, Mesh, join
from crawler.scene.shapes import Paint, block, surface, sweep, tube
from crawler.scene.themes import TrimPaints

CRAG_SHAPES = 5
_kept = lru_cache(maxsize=256)


@_kept
def column(paints: TrimPaints, top: float) -> Mesh:
    """Round, and half sunk in a wall or a corner. Its capital opens toward the ceiling."""
    heights = (0.2, 0.28, 0.36, 1.2, top - 0.85, top - 0.8, top - 0.75, top - 0.5)
    radii = (0.2, 0.21, 0.15, 0.15, 0.14, 0.18, 0.14, 0.25)
    shaft = tube([(0, 0, z) for z in heights], radii, paints.beam, 8)
    foot = block((-0.22, -0.22, 0), (0.22, 0.22, 0.22), paints.plain)
    return join([shaft, foot, block((-0.27, -0.27, top - 0.5), (0.27, 0.27, top), paints.plain)])


@_kept
def arch(paints: TrimPaints, deep: float, *, left: bool, right: bool) -> Mesh:
    """One square's length of a rib under a ceiling at z = 0. It curves down at each end that meets a wall."""
    xs = np.array([-1, -0.85, -0.6, -0.3, 0, 0.3, 0.6, 0.85, 1] if left or right else [-1, 0, 1])
    reach = 1 if left and right else 2
    fall = np.maximum(left * (1 - (1 + xs) / reach), right * (1 - (1 - xs) / reach)).clip(0)
    zs = -deep * (1.15 - np.sqrt(1 - fall**2 * 0.98))
    soffit = sweep([(x, 0.14, z) for x, z in zip(xs, zs, strict=True)], (0, -0.28, 0), 1, paints.beam)
    faces = []
    for way in (1, -1):
        x, z = np.array([xs, xs])[:, ::way], np.array([zs, zs * 0])[:, ::way]
        points = np.dstack([x, np.full_like(x, -0.14 * way), z])
        faces.append(surface(points, (0, -way, 0), np.dstack([z, x]) / 2, paints.beam))
    return join([soffit, *faces])


@_kept
def crag(paints: TrimPaints, seed: int) -> Mesh:
    """Rock that overhangs a wall, from a ceiling at z = 0. Its ends are alike, so that any two meet."""
    dice = np.random.default_rng(seed)
    profile = ((0.02, -0.62), (-0.22, -0.42), (-0.55, -0.26), (-0.85, 0.02))
    points = np.array([[(x, y, z) for x in np.linspace(-1, 1, 6)] for y, z in profile])
    points[1:3, 1:-1] += dice.uniform((-0.12, -0.14, -0.17), (0.12, 0.1, 0.12), (2, 4, 3))
    points[3, 1:-1, 1] += dice.uniform(-0.14, 0.2, 4)
    return _faceted(points, paints.plain)


@_kept
def dripstone(paints: TrimPaints, top: float, seed: int) -> Mesh:
    """A rough pillar that spreads once it is overhead."""
    dice = np.random.default_rng(seed)
    heights = np.array([-0.02, 0.3, 0.9, 1.5, 2.2, (top + 2.4) / 2, top + 0.02])[:, None]
    radii = np.array([0.27, 0.26, 0.19, 0.16, 0.27, 0.48, 0.95])[:, None] * dice.uniform(0.72, 1, (7, 7))
    angles = (np.arange(7) + dice.uniform(-0.3, 0.3, (7, 7))) * math.tau / 7
    rings = np.dstack([radii * np.cos(angles), radii * np.sin(angles), heights + radii * 0])
    return _faceted(np.concatenate([rings, rings[:, :1]], axis=1), paints.plain)


def _faceted(points: NDArray[np.float64], paint: Paint) -> Mesh:
    """A lattice whose triangles are each flat, with the texture laid on from the nearest side."""
    smooth = surface(points, (0, 0, 1), (0, 0), paint)
    vertices = smooth.vertices[smooth.triangles]
    corners = vertices[:, POSITION].reshape(-1, 3, 3)
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    vertices[:, NORMAL] = (normals / np.linalg.norm(normals, axis=1, keepdims=True)).repeat(3, axis=0)
    axes = np.array([(1, 2), (0, 2), (0, 1)])[np.abs(vertices[:, NORMAL]).argmax(axis=1)]
    places = np.take_along_axis(vertices[:, POSITION], axes, axis=1)
    vertices[:, TILE.start : TILE.stop - 1] = places / 2 * paint.repeats
    return smooth.remade(vertices, np.arange(len(vertices)))
