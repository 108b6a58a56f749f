"""Machined shapes: boxes, plates, prisms and turned parts. Their bevels are marked as worn."""

from collections.abc import Sequence
from itertools import pairwise, product
from math import ceil, cos, degrees, sin, tau

from mathutils import Vector

from art.models.kit.model import ORIGIN, Corner, Model, Point, area_vector
from art.models.kit.palette import Finish

# Vertex colours can vary only at vertices, so large faces are cut into cells of at most this size.
CELL = 0.7
FACING = (90, 0, 0)  # Turns a lathe's axis from up to the front.
ACROSS = (0, 90, 0)  # Turns it to +X.
UPWARD = (-90, 0, 0)  # Turns a front-facing drawing to face up, with its top toward +Y.


def clip(points: Sequence[Vector], normal: Vector, limit: float) -> list[Vector]:
    """The share of a convex polygon that lies behind a plane."""
    kept = []
    for index, point in enumerate(points):
        last = points[index - 1]
        here, before = point.dot(normal) - limit, last.dot(normal) - limit
        if here * before < 0:
            kept.append(last.lerp(point, before / (before - here)))
        if here <= 0:
            kept.append(point)
    return kept


def anticlockwise(outline: Sequence[Point], y: float) -> list[Vector]:
    """An (x, z) outline as points that face the front."""
    points = [Vector((x, y, z)) for x, z in outline]
    return points if area_vector(points).y < 0 else points[::-1]


def _shell(model: Model, faces: list[tuple[list[Vector], bool]], finish: Finish, cell: float) -> None:
    for axis in (Vector((1, 0, 0)), Vector((0, 1, 0)), Vector((0, 0, 1))):
        reach = [point.dot(axis) for points, _ in faces for point in points]
        low, span = min(reach), max(reach) - min(reach)
        count = ceil(span / cell)
        for index in range(1, count):
            cut = low + span * index / count + 1e-4
            halves = (
                (clip(points, axis * sign, cut * sign), worn) for points, worn in faces for sign in (1, -1)
            )
            faces = [(points, worn) for points, worn in halves if len(points) > 2]
    for points, worn in faces:
        model.face([Corner(point, finish) for point in points], worn)


def _band(near: list[Vector], far: list[Vector], worn: bool) -> list[tuple[list[Vector], bool]]:
    return [([near[index], near[index - 1], far[index - 1], far[index]], worn) for index in range(len(near))]


def _inset(points: list[Vector], amount: float, rise: float) -> list[Vector]:
    moved = []
    for index, point in enumerate(points):
        before = (point - points[index - 1]).normalized()
        after = (points[(index + 1) % len(points)] - point).normalized()
        inward = Vector((0, -1, 0)).cross(before + after) / (1 + before.dot(after))
        moved.append(point + inward * amount + Vector((0, rise, 0)))
    return moved


def oblong(x: float, z: float, width: float, height: float, cut: float = 0) -> list[Point]:
    """A rectangle about (x, z), with its corners cut off if asked."""
    left, right, low, high = x - width / 2, x + width / 2, z - height / 2, z + height / 2
    if not cut:
        return [(left, low), (right, low), (right, high), (left, high)]
    lower = [(left, low + cut), (left + cut, low), (right - cut, low), (right, low + cut)]
    return [*lower, (right, high - cut), (right - cut, high), (left + cut, high), (left, high - cut)]


def circle(x: float, z: float, radius: float, sides: int = 8) -> list[Point]:
    angles = (tau * (index + 0.5) / sides for index in range(sides))
    return [(x + radius * sin(angle), z + radius * cos(angle)) for angle in angles]


def box(
    model: Model,
    centre: Point,
    size: Point,
    finish: Finish,
    bevel: float = 0,
    turn: Point = ORIGIN,
    taper: Point = (1, 1),
    cell: float = CELL,
) -> None:
    """`taper` is the size of the top over that of the bottom, in X and Y."""

    def corner(signs: Sequence[int], proud: int) -> Vector:
        x, y, z = (signs[axis] * (size[axis] / 2 - (0 if axis == proud else bevel)) for axis in range(3))
        return Vector((x * taper[0], y * taper[1], z) if z > 0 else (x, y, z))

    def signed(axis: int, *signs: int) -> list[int]:
        return [signs[(each - axis) % 3] for each in range(3)]

    faces = []
    for axis, sign in product(range(3), (1, -1)):
        ring = ((1, 1), (1, -1), (-1, -1), (-1, 1))
        faces.append(([corner(signed(axis, sign, *pair), axis) for pair in ring], False))
        for other in (1, -1):
            ends = ((1, axis), (-1, axis), (-1, (axis + 1) % 3), (1, (axis + 1) % 3))
            faces.append(([corner(signed(axis, sign, other, end), proud) for end, proud in ends], True))
    faces += [([corner(signs, axis) for axis in range(3)], True) for signs in product((1, -1), repeat=3)]
    outward = [(face if area_vector(face).dot(face[0]) > 0 else face[::-1], worn) for face, worn in faces]
    with model.at(centre, turn):
        _shell(model, outward, finish, cell)


def plate(
    model: Model, outline: Sequence[Point], y: float, finish: Finish, rise: float = 0.02, cell: float = CELL
) -> None:
    """A raised panel with sloping edges and no back, on a front face at `y`."""
    base = anticlockwise(outline, y)
    top = _inset(base, rise, -rise)
    _shell(model, [(top, False), *_band(top, base, True)], finish, cell)


def prism(
    model: Model,
    outline: Sequence[Point],
    depth: float,
    finish: Finish,
    bevel: float = 0,
    y: float = 0,
    cell: float = 9,
) -> None:
    """An (x, z) outline pushed through Y. Only a convex one may be given a `cell`."""
    front, back = anticlockwise(outline, y - depth / 2 + bevel), anticlockwise(outline, y + depth / 2 - bevel)
    face, rear = _inset(front, bevel, -bevel), _inset(back, bevel, bevel)
    bands = [*_band(face, front, True), *_band(front, back, False), *_band(back, rear, True)]
    _shell(model, [(face, False), (rear[::-1], False), *bands], finish, cell)


def lathe(
    model: Model,
    centre: Point,
    profile: Sequence[Point],
    finish: Finish | Sequence[Finish],
    sides: int = 8,
    turn: Point = ORIGIN,
) -> None:
    """A (radius, z) profile, from the bottom up, spun about Z. A list gives each band its finish."""
    finishes = [finish] * (len(profile) - 1) if isinstance(finish, Finish) else finish
    angles = [tau * (index + 0.5) / sides for index in range(sides + 1)]
    with model.at(centre, turn):
        for (low, high), coat in zip(pairwise(profile), finishes, strict=True):
            out, up = high[1] - low[1], low[0] - high[0]
            worn = 0 < abs(out) < 0.045 and 0 < abs(up) < 0.045
            for start, end in pairwise(angles):
                corners = [
                    Corner(
                        Vector((radius * cos(angle), radius * sin(angle), z)),
                        coat,
                        Vector((out * cos(angle), out * sin(angle), up)) if sides > 4 else None,
                    )
                    for (radius, z), angle in ((low, start), (low, end), (high, end), (high, start))
                ]
                model.face(corners, worn)


def rod(
    model: Model, start: Point, end: Point, radius: float, finish: Finish, sides: int = 5, ends: bool = False
) -> None:
    line = Vector(end) - Vector(start)
    turn = [degrees(angle) for angle in line.to_track_quat("Z", "Y").to_euler()]
    count = ceil(line.length / 1.0)
    profile = [(radius, line.length * index / count) for index in range(count + 1)]
    lathe(model, start, [(0, 0), *profile, (0, line.length)] if ends else profile, finish, sides, turn)


def ring(
    model: Model,
    centre: Point,
    radius: float,
    thick: float,
    finish: Finish,
    sides: int = 10,
    turn: Point = FACING,
) -> None:
    profile = [(radius, -thick), (radius + thick, 0), (radius, thick), (radius - thick, 0), (radius, -thick)]
    lathe(model, centre, profile, finish, sides, turn)


def rivets(model: Model, places: Sequence[Point], y: float, finish: Finish, size: float = 0.022) -> None:
    for x, z in places:
        lathe(model, (x, y, z), [(size, 0), (0, size * 0.7)], finish, 4, FACING)
