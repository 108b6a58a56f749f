"""Flat markings laid just off a front face at `y`: stripes, stencils, vents and dials."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, cos, radians, sin

from mathutils import Vector

from art.models.kit.machined_shapes import FACING, anticlockwise, circle, clip, lathe, oblong
from art.models.kit.model import Corner, Model, Point
from art.models.kit.palette import BLACK, BRASS, DARK, RED, WHITE, YELLOW, Finish

# Far enough off the face not to flicker at the end of a corridor.
LIFT = 0.003

# Strokes through a grid laid out like a number pad: 1 is bottom left, 9 is top right.
LETTERS = {
    "0": "17931", "1": "28", "2": "796413", "3": "7931 46", "4": "746 93", "7": "792", "A": "1793 46",
    "B": "1795 4631", "C": "9713", "D": "178621", "E": "9713 45", "F": "971 45", "G": "971365",
    "H": "17 39 46", "I": "28", "K": "17 943", "L": "713", "M": "17593", "N": "1739", "O": "17931",
    "P": "17964", "R": "179643", "S": "974631", "T": "79 82", "U": "7139", "W": "71539", "X": "19 73",
    "Z": "7913", "-": "46", " ": "",
}  # fmt: skip


def decal(model: Model, outline: Sequence[Point], y: float, finish: Finish, layer: int = 1) -> None:
    model.face([Corner(point, finish) for point in anticlockwise(outline, y - LIFT * layer)], decal=True)


def stroke(
    model: Model, path: Sequence[Point], y: float, width: float, finish: Finish, layer: int = 1
) -> None:
    for first, second in pairwise(Vector(point) for point in path):
        along = (second - first).normalized() * width / 2
        across = along.orthogonal()
        start, end = first - along, second + along
        decal(model, [start - across, end - across, end + across, start + across], y, finish, layer)


def stencil(model: Model, words: str, centre: Point, height: float, finish: Finish, layer: int = 1) -> None:
    x, y, z = centre
    for index, letter in enumerate(words):
        middle = x + (index - (len(words) - 1) / 2) * height * 0.85
        for keys in LETTERS[letter].split():
            cells = (divmod(int(key) - 1, 3) for key in keys)
            path = [
                (middle + (column - 1) * height * 0.25, z + (row - 1) * height / 2) for row, column in cells
            ]
            stroke(model, path, y, height * 0.17, finish, layer)


def stripes(
    model: Model, outline: Sequence[Point], y: float, width: float = 0.1, bright: Finish = YELLOW
) -> None:
    """Hazard stripes that fill a convex outline."""
    points = anticlockwise(outline, y - LIFT)
    slant = Vector((0.7071, 0, 0.7071))
    reach = [point.dot(slant) for point in points]
    for index in range(ceil((max(reach) - min(reach)) / width)):
        low = min(reach) + index * width
        band = clip(clip(points, slant, low + width), -slant, -low)
        model.face([Corner(point, DARK if index % 2 else bright) for point in band], decal=True)


def slots(
    model: Model, centre: Point, width: float, height: float, count: int, finish: Finish = BLACK
) -> None:
    x, y, z = centre
    for index in range(count):
        level = z + height * ((index + 0.5) / count - 0.5)
        decal(model, oblong(x, level, width, height / count * 0.5), y, finish, 2)


def warning(model: Model, centre: Point, size: float) -> None:
    """The site's trefoil, black on a yellow triangle."""
    with model.at(centre):
        decal(model, [(-size * 0.62, -size * 0.36), (size * 0.62, -size * 0.36), (0, size * 0.72)], 0, YELLOW)
        for _ in model.around(3, axis=1):
            decal(
                model,
                [(0, -size * 0.03), (-size * 0.15, -size * 0.28), (size * 0.15, -size * 0.28)],
                0,
                BLACK,
                2,
            )


def cross(model: Model, centre: Point, size: float, finish: Finish, layer: int = 1) -> None:
    x, y, z = centre
    decal(model, oblong(x, z, size, size / 3), y, finish, layer)
    decal(model, oblong(x, z, size / 3, size), y, finish, layer)


def dial(model: Model, centre: Point, radius: float, reading: float = 50) -> None:
    x, y, z = centre
    lathe(model, centre, [(radius, -0.03), (radius, 0.03), (0, 0.03)], BRASS, 8, FACING)
    decal(model, circle(x, z, radius * 0.8), y - 0.03, WHITE)
    tip = (x + radius * 0.6 * sin(radians(reading)), z + radius * 0.6 * cos(radians(reading)))
    stroke(model, [(x, z), tip], y - 0.03, radius * 0.16, RED, 2)


def drips(model: Model, centre: Point, width: float, length: float, finish: Finish) -> None:
    """A splash of rust or blood, and the runs that hang from it."""
    x, y, z = centre
    splash = (
        (-0.5, -0.06),
        (-0.34, 0.1),
        (-0.12, 0.06),
        (0.04, 0.2),
        (0.22, 0.08),
        (0.5, 0.02),
        (0.4, -0.14),
        (0.06, -0.3),
        (-0.24, -0.2),
    )
    decal(model, [(x + across * width, z + up * width) for across, up in splash], y, finish)
    for offset, share, half in (
        (-0.36, 0.5, 0.03),
        (-0.1, 1.0, 0.04),
        (0.12, 0.42, 0.05),
        (0.33, 0.72, 0.025),
    ):
        middle, wide, low = x + offset * width, half * width, z - length * share
        decal(
            model,
            [
                (middle - wide * 1.6, z),
                (middle - wide * 0.7, low),
                (middle + wide * 0.7, low),
                (middle + wide * 1.6, z),
            ],
            y - LIFT / 3,
            finish,
        )
