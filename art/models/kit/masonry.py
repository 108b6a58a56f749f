"""Shapes that the fantasy kit's models share: arches, planks, chains, flames, runes and bones."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from mathutils import Vector

from art.models.kit import old_palette as o
from art.models.kit import palette as p
from art.models.kit.machined_shapes import box, circle, lathe, plate, prism, rod
from art.models.kit.markings import decal, stroke
from art.models.kit.model import ORIGIN, Corner, Model, Point, area_vector
from art.models.kit.organic_shapes import lump, tube

STONES = (o.STONE, o.SAND, p.blend(o.STONE, o.SLATE))
# Half of a doorway's opening, from where the arch springs to its point.
ARCH = ((0.85, 1.85), (0.77, 2.13), (0.48, 2.33), (0, 2.46))
# An anchor, a bell, a wave and a moon: each is a few strokes on a square from -1 to 1.
_RUNES = (
    (((0, 1), (0, -1)), ((-0.8, -0.3), (0, -1), (0.8, -0.3)), ((-0.4, 0.55), (0.4, 0.55))),
    (((-0.9, -0.5), (-0.45, 0.6), (0, 1), (0.45, 0.6), (0.9, -0.5), (-0.9, -0.5)), ((0, -0.2), (0, -1))),
    (((-0.8, 0), (-0.3, 0.6), (0.3, 0), (0.8, 0.6)), ((-0.6, -0.6), (0.6, -0.6))),
    (((0.5, 1), (-0.6, 0.5), (-0.6, -0.5), (0.5, -1)), ((0.2, 0), (0.5, 0))),
)


def archway(model: Model, depth: float = 0.44) -> None:
    """Dressed stone that fills a passage round a pointed opening."""
    model.wear = 20
    outside = ((1, 1.85), (1, 2.6), (0.56, 2.6), (0, 2.6))
    for sign in model.left_and_right():
        for course in range(4):
            size = (0.15, depth - 0.07 * (course % 2), 0.4625)
            box(model, (0.925, 0, 0.4625 * (course + 0.5)), size, STONES[(course + sign) % 3], 0.015)
        for index, (inner, outer) in enumerate(zip(pairwise(ARCH), pairwise(outside), strict=True)):
            prism(
                model,
                [*inner, *outer[::-1]],
                depth - 0.02 - 0.02 * index + 0.001 * sign,
                STONES[(index + sign) % 3],
                0.015,
            )
    prism(model, [(-0.08, 2.41), (0.08, 2.41), (0.13, 2.6), (-0.13, 2.6)], depth + 0.04, o.SAND, 0.015)


def lancet(x: float, foot: float, width: float, height: float) -> list[Point]:
    """The outline of a pointed window."""
    half = [(0.5, 0), (0.5, height - width * 0.8), (0.34, height - width * 0.34)]
    whole = [*half, (0, height), *((-across, up) for across, up in half[::-1])]
    return [(x + across * width, foot + up) for across, up in whole]


def wall_slab(model: Model, foot: float, width: float, height: float, wall: float = 0.25) -> None:
    """The pointed tablet that a switch is set in. Its face is 0.06 m off the wall."""
    model.wall, model.wear = wall, 10
    plate(model, lancet(0, foot, width, height), wall, o.SAND, 0.04)
    plate(model, lancet(0, foot + 0.08, width - 0.16, height - 0.18), wall - 0.04, o.SLATE, 0.02)


def rune(model: Model, number: int, centre: Point, size: float, finish: p.Finish, layer: int = 1) -> None:
    x, y, z = centre
    for line in _RUNES[number % len(_RUNES)]:
        path = [(x + across * size / 2, z + up * size / 2) for across, up in line]
        stroke(model, path, y, size * 0.13, finish, layer)


def sheet(model: Model, points: Sequence[Point], finish: p.Finish) -> None:
    """A polygon that shows from both sides."""
    for side in (list(points), list(points)[::-1]):
        # A hair apart, since Blender drops the second of two faces on the same vertices.
        lift = area_vector([Vector(point) for point in side]).normalized() * 0.0005
        model.face([Corner(Vector(point) + lift, finish) for point in side], decal=True)


def frond(
    model: Model, top: Point, length: float, width: float, finish: p.Finish, heading: float = 0
) -> None:
    """A ribbon of weed that hangs from `top`."""
    rows = [(0, 0.4, 0), (0.5, 1, 0.35), (-0.3, 0.8, 0.7), (0.4, 0, 1)]
    with model.at(top, (0, 0, heading)):
        edges = [[((x + way * half) * width / 2, 0, -z * length) for way in (-1, 1)] for x, half, z in rows]
        for high, low in pairwise(edges):
            sheet(model, [*high, *low[::-1]], finish)


def chain(model: Model, start: Point, end: Point, link: float = 0.11) -> None:
    line = Vector(end) - Vector(start)
    count = max(1, round(line.length / link))
    for index in range(count):
        near, far = (Vector(start) + line * (index + share) / count for share in (-0.15, 1.15))
        wide, thin = (link * 0.3, link * 0.1)[:: 1 if index % 2 else -1]
        path = [(*near, 0), (*near.lerp(far, 0.5), wide, thin), (*far, 0)]
        tube(model, path, o.WROUGHT, sides=4, rough=0)


def flame(model: Model, foot: Point, height: float, sides: int = 4) -> None:
    path = [(0, 0, 0, 0), (0, 0, height * 0.28, height * 0.24), (0, 0, height, 0)]
    with model.at(foot):
        tube(model, path, [o.FIRE, o.FIRE, p.GLOW_AMBER], sides=sides, rough=0)


def candle(model: Model, foot: Point, height: float) -> None:
    lathe(model, foot, [(0.028, 0), (0.022, height), (0, height)], o.WAX, 5)
    flame(model, (foot[0], foot[1], foot[2] + height), 0.1)


def crystal(model: Model, foot: Point, height: float, finish: p.Finish, turn: Point = ORIGIN) -> None:
    lathe(model, foot, [(height * 0.12, 0), (height * 0.19, height * 0.7), (0, height)], finish, 4, turn)


def dry_skull(model: Model, foot: Point, turn: Point = ORIGIN) -> None:
    with model.at(foot, turn):
        lump(model, (0, 0.01, 0.11), (0.095, 0.1, 0.09), p.BONE, 6, 0)
        box(model, (0, -0.06, 0.07), (0.08, 0.07, 0.14), p.BONE, taper=(1.8, 1))
        for x in (-0.033, 0.033):
            decal(model, circle(x, 0.105, 0.028, 5), -0.095, p.BLACK)
        decal(model, [(-0.013, 0.05), (0.013, 0.05), (0, 0.08)], -0.095, p.BLACK)
        stroke(model, [(-0.03, 0.025), (0.03, 0.025)], -0.095, 0.008, p.BLACK)


def long_bone(model: Model, start: Point, end: Point) -> None:
    stations = ((0, 0), (0.06, 0.036), (0.2, 0.016), (0.8, 0.016), (0.94, 0.036), (1, 0))
    path = [(*Vector(start).lerp(Vector(end), share), radius) for share, radius in stations]
    tube(model, path, p.BONE, sides=3, rough=0)


def scroll(model: Model, start: Point, end: Point, radius: float = 0.035) -> None:
    rod(model, start, end, radius, o.VELLUM, 5, ends=True)


def loose_stones(model: Model, count: int, reach: Point, size: float) -> None:
    dice = Random(model.name)
    for index in range(count):
        side = size * dice.uniform(0.5, 1)
        place = (dice.uniform(-1, 1) * reach[0], dice.uniform(-1, 1) * reach[1], side * 0.22)
        turn = (dice.uniform(-12, 12), dice.uniform(-12, 12), dice.uniform(0, 180))
        box(model, place, (side * 1.4, side, side * 0.6), STONES[index % 3], turn=turn, taper=(0.7, 0.65))


def saint(model: Model) -> None:
    """A hooded figure of marble at prayer, 1.75 m tall."""
    robe = ((0, 0.3, 0.25), (0.7, 0.22, 0.18), (1.05, 0.19, 0.15), (1.36, 0.25, 0.15), (1.48, 0.08, 0.08))
    tube(model, [(0, 0, *station) for station in robe], o.MARBLE, sides=12, rough=0.03, ribs=0.16)
    lump(model, (0, -0.02, 1.58), (0.14, 0.15, 0.18), o.MARBLE, 7, 0)
    lump(model, (0, -0.12, 1.56), (0.085, 0.065, 0.11), o.SLATE, 5, 0)
    for _ in model.left_and_right():
        sleeve = [
            (0.2, 0, 1.36, 0.06),
            (0.24, -0.1, 1.06, 0.085),
            (0.06, -0.23, 1.16, 0.08),
            (0, -0.25, 1.34, 0),
        ]
        tube(model, sleeve, o.MARBLE, sides=5, rough=0)
