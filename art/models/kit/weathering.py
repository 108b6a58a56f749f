"""Rust runs and chipped paint, laid over baked faces whose vertices are too few to show them."""

from dataclasses import replace
from random import Random

from mathutils import Vector
from mathutils.interpolate import poly_3d_calc

from art.models.kit.model import Corner, Face, Model, area_vector

LIFT = 0.0012  # Under every marking, over the paint.
RUST = Vector((0.26, 0.15, 0.08))
DOWN = Vector((0, 0, -1))
TRIES = 600


def _points(face: Face) -> list[Vector]:
    return [corner.position for corner in face.corners]


def _is_bare_paint(face: Face) -> bool:
    first = face.corners[0]
    flat = all((corner.normal - first.normal).length < 1e-3 for corner in face.corners)
    return flat and face.material == "paint" and not face.decal and not face.worn and first.normal.z > -0.5


def _holds(face: Face, point: Vector) -> bool:
    points, normal = _points(face), face.corners[0].normal
    return all(
        (end - points[index - 1]).cross(point - end).dot(normal) > -1e-7 for index, end in enumerate(points)
    )


def _corner(face: Face, point: Vector, stain: Vector, share: float) -> Corner:
    shares = poly_3d_calc(_points(face), point)
    under = sum((corner.colour * each for corner, each in zip(face.corners, shares, strict=True)), Vector())
    first = face.corners[0]
    return replace(first, position=point + first.normal * LIFT, colour=under.lerp(stain, share))


def _marks(face: Face, dice: Random, grain: float) -> list[list[tuple[Vector, float]]]:
    """Triangles of (point, share of stain): a run that fades out on all sides, or a chip at an edge."""
    points, normal = _points(face), face.corners[0].normal
    index = dice.randrange(len(points))
    start = points[index - 1].lerp(points[index], dice.random())
    if abs(normal.z) < 0.3 and dice.random() < 0.8:
        start = start.lerp(sum(points, Vector()) / len(points), dice.uniform(0, 0.4))
        across = normal.cross(DOWN).normalized()
        down = across.cross(normal)
        half = across * grain * dice.uniform(0.06, 0.2)
        tip = (start + down * grain * dice.uniform(0.3, 0.9), 0.0)
        return [[(start + half, 0), (start, 0.85), tip], [(start, 0.85), (start - half, 0), tip]]
    along = (points[index] - points[index - 1]).normalized() * grain * dice.uniform(0.05, 0.2)
    inward = normal.cross(along) * dice.uniform(0.2, 0.5)
    return [[(start - along, 0.8), (start + along, 0.8), (start + inward + along * dice.uniform(-1, 1), 0.6)]]


def weathering(model: Model, faces: list[Face]) -> list[Face]:
    """Up to about `model.wear` triangles of marks, the same on every build."""
    dice = Random(model.name)
    bare = [face for face in faces if _is_bare_paint(face)]
    # The front is what players see, so it gets most.
    odds = [area_vector(_points(face)).length * (1 + 3 * abs(face.corners[0].normal.y)) for face in bare]
    marks: list[Face] = []
    taken: list[Vector] = []
    for face in dice.choices(bare, odds, k=TRIES) if bare else ():
        triangles = _marks(face, dice, model.grain)
        points = [point for triangle in triangles for point, _ in triangle]
        # Marks lie in one plane, so two that overlapped would flicker.
        crowded = any((point - other).length < model.grain * 0.3 for point in points for other in taken)
        if len(marks) < model.wear and not crowded and all(_holds(face, point) for point in points):
            taken += points
            for triangle in triangles:
                corners = [_corner(face, point, RUST, share) for point, share in triangle]
                if area_vector([point for point, _ in triangle]).dot(face.corners[0].normal) < 0:
                    corners.reverse()
                marks.append(replace(face, corners=tuple(corners), decal=True))
    return marks
