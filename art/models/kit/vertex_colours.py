"""Works out each corner's colour: stains, worn edges and ambient occlusion."""

from dataclasses import replace
from math import cos, sin, sqrt

from mathutils import Vector, noise
from mathutils.bvhtree import BVHTree

from art.models.kit.model import BODY, Corner, Face, Model

RAYS = 40
# A corner inside another shape is not seen, but its colour spreads over faces that are.
BURIED = 0.45
GOLDEN_ANGLE = 2.39996
HEMISPHERE = [
    Vector(
        (sqrt(share) * cos(index * GOLDEN_ANGLE), sqrt(share) * sin(index * GOLDEN_ANGLE), sqrt(1 - share))
    )
    for index, share in enumerate((ray + 0.5) / RAYS for ray in range(RAYS))
]


def _clamp(value: float) -> float:
    return min(1, max(0, value))


def _occluders(model: Model, part: str) -> BVHTree:
    """A moving part casts no shade on the body, since the shade would stay when it left."""
    polygons = [
        [corner.position for corner in face.corners]
        for face in model.faces
        if face.part in (BODY, part) and not face.decal and face.material in ("paint", "flesh")
    ]
    square = ((-9, -9), (9, -9), (9, 9), (-9, 9))
    if model.floor:
        polygons.append([Vector((x, y, -0.01)) for x, y in square])
    if model.wall is not None:
        polygons.append([Vector((x, model.wall + 0.01, z)) for x, z in square])
    numbers = iter(range(sum(map(len, polygons))))
    points = [point for polygon in polygons for point in polygon]
    return BVHTree.FromPolygons(points, [[next(numbers) for _ in polygon] for polygon in polygons])


def _openness(tree: BVHTree, point: Vector, normal: Vector, reach: float) -> float:
    frame = normal.to_track_quat("Z", "Y")
    total = 0.0
    for ray in HEMISPHERE:
        _, facing, _, distance = tree.ray_cast(point + normal * reach * 0.03, frame @ ray, reach)
        if distance is None:
            total += 1
        elif facing.dot(frame @ ray) > 0:
            total += BURIED
        else:
            total += (distance / reach) ** 2
    return total / RAYS


def _colour(model: Model, tree: BVHTree, face: Face, corner: Corner) -> Vector:
    finish, point = corner.finish, corner.position
    colour = Vector(finish.colour)
    if face.material in ("glow", "glass") and finish.stain == finish.colour:
        return colour
    broad = noise.noise(point * 1.3 / model.grain + Vector((3.1, 7.7, 1.3)))
    fine = noise.noise(point * 4.1 / model.grain)
    light = _openness(tree, point, corner.normal, model.grain)
    if face.material == "glow":
        return colour.lerp(
            Vector(finish.stain), _clamp(0.28 + (1 - light) * 1.2 + fine * 1.1 - corner.normal.z * 0.2)
        )
    if face.material == "flesh":
        stain = 0.24 + broad * 0.6 + fine * 1.0 + (1 - light) * 0.6
    else:
        damp = 0.35 * _clamp(1 - point.z / model.grain) if model.floor else 0
        stain = min(0.8, 0.18 + broad * 0.75 + fine * 0.4 + damp + (1 - light) * 0.25)
    colour = colour.lerp(Vector(finish.stain), _clamp(stain))
    if face.worn:
        colour = colour.lerp(Vector(finish.edge), _clamp(0.5 + fine * 0.9))
    return colour * (0.44 + 0.53 * light) * (1 + 0.07 * corner.normal.z + 0.14 * fine)


def bake(model: Model) -> list[Face]:
    trees = {part: _occluders(model, part) for part in model.pivots}

    def painted(face: Face) -> Face:
        corners = (
            replace(each, colour=_colour(model, trees[face.part], face, each)) for each in face.corners
        )
        return replace(face, corners=tuple(corners))

    return [painted(face) for face in model.faces]
