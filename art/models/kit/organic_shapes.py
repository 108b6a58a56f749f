"""Grown shapes: limbs, lumps, horns and pools, smooth shaded and roughened by noise."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import cos, inf, pi, sin, tau

from mathutils import Vector, noise

from art.models.kit.model import ORIGIN, Corner, Model, Point, Weights, area_vector
from art.models.kit.palette import GORE, MEAT, Finish, blend


def _skin(model: Model, rings: list[list[Corner]]) -> None:
    quads = [
        (low[index - 1], low[index], high[index], high[index - 1])
        for low, high in pairwise(rings)
        for index in range(len(low))
    ]
    normals: dict[Point, Vector] = defaultdict(Vector)
    for quad in quads:
        facing = area_vector([corner.position for corner in quad]).normalized()
        for corner in quad:
            normals[corner.position.to_tuple(5)] += facing
    for quad in quads:
        model.face(
            [
                Corner(each.position, each.finish, normals[each.position.to_tuple(5)], each.weights)
                for each in quad
            ]
        )


def _shares(bones: str) -> Weights:
    names = bones.split("+")
    return tuple((name, 1 / len(names)) for name in names)


def _knotted(
    path: Sequence[Point], finishes: Sequence[Finish], weights: Sequence[Weights], span: float
) -> Iterator[tuple[Point, Finish, Weights]]:
    """The stations, and between far ones another that lies on the curve through their neighbours."""
    centres = [Vector(station[:3]) for station in (path[0], *path, path[-1])]
    for index, station in enumerate(path):
        yield station, finishes[index], weights[index]
        if index + 1 < len(path) and (centres[index + 2] - centres[index + 1]).length > span:
            before, start, end, after = centres[index : index + 4]
            middle = (start + end) * 0.5625 - (before + after) * 0.0625
            girth = 0.52 + 0.16 * noise.noise(middle * 11)
            radii = [(station[axis] + path[index + 1][axis]) * girth for axis in (3, -1)]
            shares = tuple((bone, share / 2) for bone, share in weights[index] + weights[index + 1])
            yield (*middle, *radii), blend(finishes[index], finishes[index + 1]), shares


def _headings(centres: Sequence[Vector]) -> list[Vector]:
    """Each stretch's direction. One that doubles back lines a mouth, and keeps the last heading."""
    headings: list[Vector] = []
    for start, end in pairwise(centres):
        way = (end - start).normalized()
        doubles_back = headings and (way.length < 0.5 or way.dot(headings[-1]) < -0.5)
        headings.append(headings[-1] if doubles_back else way)
    return headings


def tube(
    model: Model,
    path: Sequence[Point],
    finish: Finish | Sequence[Finish],
    bones: str = "",
    sides: int = 6,
    rough: float = 0.12,
    ribs: float = 0,
) -> None:
    """A skin over stations (x, y, z, radius), or (x, y, z, half width, half depth). Radius 0 shuts an end.

    `bones` names one bone a station, apart by spaces; `a+b` shares a station between two.
    `ribs` sinks and darkens every other side, which reads as bundled muscle.
    """
    finishes = [finish] * len(path) if isinstance(finish, Finish) else finish
    weights = [_shares(names) for names in bones.split()] or [()] * len(path)
    path, finishes, weights = zip(
        *_knotted(path, finishes, weights, model.span if rough else inf), strict=True
    )
    centres = [Vector(station[:3]) for station in path]
    headings = _headings(centres)
    across = Vector((1, 0, 0) if abs(headings[0].x) < 0.9 else (0, 1, 0))
    rings = []
    for index, (station, coat, shares) in enumerate(zip(path, finishes, weights, strict=True)):
        centre = centres[index]
        along = (headings[max(index - 1, 0)] + headings[min(index, len(headings) - 1)]).normalized()
        across = (across - along * across.dot(along)).normalized()
        ring = []
        for side in range(sides):
            angle = tau * (side + 0.5) / sides
            offset = across * station[3] * cos(angle) + along.cross(across) * station[-1] * sin(angle)
            sunk = bool(ribs and side % 2)
            bulge = 1 + rough * 2 * noise.noise((centre + offset) * 11.3) - ribs * sunk
            shade = replace(coat, colour=coat.stain) if sunk else coat
            ring.append(Corner(centre + offset * bulge, shade, weights=shares))
        rings.append(ring)
    _skin(model, rings)


def pipe(model: Model, path: Sequence[Point], radius: float, finish: Finish, sides: int = 5) -> None:
    tube(model, [(*point, radius) for point in path], finish, sides=sides, rough=0)


def lump(
    model: Model,
    centre: Point,
    radii: Point | float,
    finish: Finish,
    sides: int = 7,
    rough: float = 0.15,
    turn: Point = ORIGIN,
    crown: Finish | None = None,
    ribs: float = 0,
) -> None:
    """An ellipsoid, whose colour runs to `crown` at the top."""
    x, y, z = (radii, radii, radii) if isinstance(radii, int | float) else radii
    count = max(3, round(sides * 0.55))
    angles = [pi * index / count for index in range(count + 1)]
    path = [(0, 0, -z * cos(angle), x * round(sin(angle), 6), y * round(sin(angle), 6)) for angle in angles]
    finishes = [crown if crown and angle > pi * 0.6 else finish for angle in angles]
    with model.at(centre, turn):
        tube(model, path, finishes, sides=sides, rough=rough, ribs=ribs)


def horn(
    model: Model, root: Point, tip: Point, radius: float, finish: Finish, bend: Point | None = None
) -> None:
    """A tooth or claw; `bend` pushes its middle aside."""
    if bend is None:
        tube(model, [(*root, radius), (*tip, 0)], finish, sides=3, rough=0)
        return
    middle = Vector(root).lerp(Vector(tip), 0.5) + Vector(bend)
    tube(model, [(*root, radius), (*middle, radius * 0.7), (*tip, 0)], finish, sides=4, rough=0)


def pool(model: Model, centre: Point, radii: Point, height: float = 0.012, finish: Finish = GORE) -> None:
    """A ragged spill on the floor; given some height, a mat of growth."""
    edge = []
    for index in range(14):
        way = Vector((cos(tau * index / 14), sin(tau * index / 14), 0))
        reach = min(1, 0.8 + 0.45 * noise.noise(way * 2.3 + Vector(centre) * 3) - height * 0.6 * (index % 2))
        edge.append(Corner(Vector((way.x * radii[0] * reach, way.y * radii[1] * reach, 0.004)), finish))
    top = Corner(Vector((0, 0, height)), MEAT if height > 0.03 else finish)
    with model.at(centre):
        _skin(model, [edge, [top] * len(edge)])
