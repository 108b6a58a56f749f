"""Readies a model's triangles for a renderer that draws one side of each, and lights only their corners."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from crawler.content.glb.container import Floats, Whole
from crawler.content.glb.reading import Piece
from crawler.scene.mesh import NORMAL, POSITION, Mesh

_LONGEST_EDGE = 0.6
_MOST_SPLITS = 8000  # In one model.
_WELD_METRES = 1e-4


class Shape(NamedTuple):
    points: Floats
    normals: Floats
    triangles: Whole


def placed(piece: Piece, transforms: Floats) -> Shape:
    """A mirror turns triangles inside out, so they are turned back."""
    x, y, z = np.moveaxis(transforms[:, :3, :3], 1, 0)
    cofactors = np.stack([np.cross(y, z), np.cross(z, x), np.cross(x, y)], axis=1)
    is_mirrored = np.sign((x * cofactors[:, 0]).sum(axis=1)).sum() < 0
    normals = (piece.normals[:, None] @ cofactors)[:, 0] * (-1 if is_mirrored else 1)
    lengths = np.linalg.norm(normals, axis=1, keepdims=True)
    normals = np.where(lengths > 1e-30, normals / np.maximum(lengths, 1e-30), (0, 0, 1))
    return Shape(piece.points_at(transforms), normals, piece.triangles[:, :: -1 if is_mirrored else 1])


def backs_needed(pieces: Sequence[Piece], shapes: Sequence[Shape]) -> list[NDArray[np.bool_]]:
    """Blender's materials are two-sided by default, but the inside of a closed shape is never seen."""
    needed = [np.full(len(each.triangles), each.material.two_sided) for each in pieces]
    objects: dict[int, list[int]] = {}
    for number, piece in enumerate(pieces):
        if piece.material.two_sided and piece.material.alpha_mode == "OPAQUE":
            objects.setdefault(piece.place, []).append(number)
    for numbers in objects.values():
        corners = [shapes[number].points[shapes[number].triangles] for number in numbers]
        shown = np.split(_shows_its_back(np.concatenate(corners)), np.cumsum([*map(len, corners)])[:-1])
        for number, each in zip(numbers, shown, strict=True):
            needed[number] = each
    return needed


def _shows_its_back(corners: Floats) -> NDArray[np.bool_]:
    """For each triangle, whether the surface that it is part of is open, or is inside out."""
    _, welded = np.unique(np.rint(corners.reshape(-1, 3) / _WELD_METRES) + 0.0, axis=0, return_inverse=True)
    triangles = welded.reshape(-1, 3)
    starts, ends, count = triangles.ravel(), np.roll(triangles, -1, axis=1).ravel(), int(welded.max()) + 1
    surfaces = np.arange(count)  # Each vertex comes to name the least one that it is joined to.
    while ((here := surfaces[starts]) != (there := surfaces[ends])).any():
        np.minimum.at(surfaces, np.maximum(here, there), np.minimum(here, there))
        while (surfaces[surfaces] != surfaces).any():
            surfaces = surfaces[surfaces]
    is_rim = ~np.isin(starts * count + ends, ends * count + starts)
    of_triangle = surfaces[triangles[:, 0]]
    volumes = np.bincount(of_triangle, np.linalg.det(corners), count)
    return np.asarray(np.isin(of_triangle, surfaces[starts[is_rim]]) | (volumes[of_triangle] < 0))


def with_backs(mesh: Mesh, chosen: NDArray[np.bool_]) -> tuple[Mesh, Whole]:
    """With a second side to the chosen triangles. Also says which vertex each vertex is a copy of."""
    sources = np.arange(len(mesh.vertices))
    if not chosen.any():
        return mesh, sources
    used, backs = np.unique(mesh.triangles.reshape(-1, 3)[chosen, ::-1].ravel(), return_inverse=True)
    triangles = np.concatenate([mesh.triangles, backs + len(sources)])
    vertices = np.concatenate([mesh.vertices, mesh.vertices[used]])
    vertices[len(sources) :, NORMAL] *= -1
    return mesh.remade(vertices, triangles), np.concatenate([sources, used])


def split_finer(mesh: Mesh, among: int) -> Mesh:
    """A door that is one box would be lit only where it meets the walls. It is one of `among` pieces.

    Every long edge is halved in both of its triangles, so no crack opens between them.
    """
    vertices, triangles = mesh.vertices, mesh.triangles.reshape(-1, 3).astype(np.int64)
    corners = vertices[triangles, POSITION]
    area = (np.linalg.norm(corners - np.roll(corners, 1, axis=1), axis=2).max(axis=1) ** 2).sum()
    longest = max(_LONGEST_EDGE, float(np.sqrt(4 * area * among / _MOST_SPLITS)))
    while True:
        corners = vertices[triangles, POSITION]
        edges = np.linalg.norm(np.roll(corners, -1, axis=1) - corners, axis=2)
        if not (is_long := edges.max(axis=1) > longest).any():
            return mesh.remade(vertices, triangles)
        order = (edges[is_long].argmax(axis=1)[:, None] + np.arange(3)) % 3
        start, end, apex = np.take_along_axis(triangles[is_long], order, axis=1).T
        middle = len(vertices) + np.arange(len(start))
        vertices = np.concatenate([vertices, (vertices[start] + vertices[end]) / 2])
        halves = np.column_stack([start, middle, apex]), np.column_stack([middle, end, apex])
        triangles = np.concatenate([triangles[~is_long], *halves])
