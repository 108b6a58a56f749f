"""The mechanisms that take up a whole square."""

from itertools import pairwise

from mathutils import Vector

from art.models.kit import palette as p
from art.models.kit.machined_shapes import UPWARD, box, circle, lathe, oblong, plate, ring, rod
from art.models.kit.markings import decal, stencil, stripes, stroke
from art.models.kit.model import Corner, Model
from art.models.kit.organic_shapes import pipe

BLOCK_HEIGHT = 2.56  # Just under a doorway.
HOLE = 0.88  # From a pit's middle to its edge.
SHAFT_ROWS = (0, -0.3, -0.9, -1.6, -2.4, -3.4, -4.6, -6)


def block(model: Model) -> None:
    """A freight crate on skids, alike on all four sides. Its lid is the floor of a pit that it fills."""
    model.wear = 100
    box(model, (0, 0, 1.3), (1.76, 1.76, 2.3), p.ORANGE, cell=0.65)
    box(model, (0, 0, 0.04), (1.6, 1.6, 0.08), p.BLACK, cell=2)
    box(model, (0, 0, 0.21), (1.9, 1.9, 0.28), p.DARK, 0.02, cell=2)
    box(model, (0, 0, BLOCK_HEIGHT - 0.09), (1.9, 1.9, 0.18), p.IRON, 0.02, cell=1)
    for _ in model.around(4):
        box(model, (0.86, -0.86, 1.37), (0.18, 0.18, 2.04), p.IRON, cell=1.1)
        stripes(model, oblong(0, 0.21, 1.8, 0.2), -0.95, 0.22)
        plate(model, oblong(0, 1.3, 1.3, 0.5, 0.08), -0.88, p.DARK, 0.015, cell=2)
        grip = [(-0.5, -0.89, 1.2), (-0.46, -0.945, 1.2), (0.46, -0.945, 1.2), (0.5, -0.89, 1.2)]
        pipe(model, grip, 0.028, p.STEEL, 4)
        stencil(model, "PUSH", (0, -0.895, 1.41), 0.13, p.WHITE)
        for z in (1.75, 1.98):
            stroke(model, [(-0.3, z), (0, z + 0.18), (0.3, z)], -0.88, 0.1, p.WHITE)
        for z in (0.55, 0.8):
            plate(model, oblong(0, z, 1.4, 0.11), -0.88, p.ORANGE, 0.03, cell=2)
        for x in (-0.86, 0.86):
            decal(model, oblong(x, 1.3, 0.05, 0.3), -0.95, p.GLOW_AMBER)
    with model.at((0, 0, BLOCK_HEIGHT), UPWARD):
        plate(model, oblong(0, 0, 1.5, 1.5, 0.12), 0, p.ORANGE, 0.012, cell=0.55)
        for _ in model.around(4, axis=1):
            stroke(model, [(-0.2, 0.36), (0, 0.54), (0.2, 0.36)], -0.012, 0.07, p.WHITE)


def pit(model: Model) -> None:
    model.floor, model.wear = False, 0
    for _ in model.around(4):
        box(model, (-0.06, 0.94, -0.04), (1.88, 0.12, 0.13), p.DARK, cell=1)
        with model.at(turn=UPWARD):
            stripes(model, oblong(-0.06, 0.94, 1.86, 0.11), -0.025, 0.16)
        with model.part("lamp"):
            box(model, (0.94, 0.94, 0.035), (0.1, 0.1, 0.04), p.GLOW, taper=(0.6, 0.6))
            box(model, (0, HOLE, 0), (HOLE * 2, 0.035, 0.056), p.GLOW, cell=2)
        with model.part("shaft"):
            _shaft_wall(model)
    with model.part("shaft"), model.at((0, 0, SHAFT_ROWS[-1]), UPWARD):
        decal(model, oblong(0, 0, 1.9, 1.9), 0, p.plain("glow", "000000"))
    for sign in model.left_and_right():
        with model.part("leaf_right" if sign > 0 else "leaf_left", (HOLE * sign, 0, 0)):
            box(model, (HOLE / 2 + 0.004, 0, -0.015), (HOLE - 0.008, HOLE * 2, 0.05), p.STEEL, cell=0.6)
            with model.at(turn=UPWARD):
                stripes(model, oblong(0.07, 0, 0.11, HOLE * 2), -0.01, 0.16)
                for z in (-0.55, 0, 0.55):
                    plate(model, oblong(0.48, z, 0.56, 0.4, 0.05), -0.01, p.IRON, 0.012)
            for y in (-0.55, 0.55):
                rod(model, (HOLE - 0.04, y - 0.14, 0.01), (HOLE - 0.04, y + 0.14, 0.01), 0.035, p.BRASS, 5)


def _shaft_wall(model: Model) -> None:
    """It darkens downward, and its rows of markers shrink and dim, so that it reads as deep."""
    black = p.plain("paint", "000000")
    coats = [p.blend(p.STEEL, black, min(1.0, (-z / 4.6) ** 0.6)) for z in SHAFT_ROWS]
    for (high, upper), (low, lower) in pairwise(zip(SHAFT_ROWS, coats, strict=True)):
        for left, right in ((-0.9, 0.0), (0.0, 0.9)):
            corners = ((left, low, lower), (right, low, lower), (right, high, upper), (left, high, upper))
            model.face([Corner(Vector((x, 0.9, z)), coat) for x, z, coat in corners])
    for z, shade in (
        (-0.6, "ff9020"),
        (-1.4, "c06414"),
        (-2.3, "80400c"),
        (-3.4, "502808"),
        (-4.8, "301804"),
    ):
        for x in (-0.45, 0.45):
            decal(model, oblong(x, z, 0.3, 0.05), 0.895, p.plain("glow", shade))


def teleporter(model: Model) -> None:
    """The party walks in from any side, so its four horns stand at the corners."""
    base = [(0.95, 0), (0.9, 0.05), (0.76, 0.05), (0.73, 0.03), (0.4, 0.03), (0, 0.03)]
    lathe(model, (0, 0, 0), base, [p.WHITE, p.WHITE, p.STEEL, p.DARK, p.DARK], 16)
    for _ in model.around(4, 45):
        box(model, (1.08, 0, 0.14), (0.32, 0.26, 0.28), p.NAVY, taper=(0.7, 0.7))
        pipe(model, [(1.1, 0, 0.26), (1.16, 0, 1.2), (1.04, 0, 2.0), (0.74, 0, 2.4)], 0.065, p.WHITE, 5)
        with model.part("lamp"):
            for z in (0.9, 1.15, 1.4):
                lathe(model, (1.14, 0, z), [(0.06, -0.04), (0.115, 0), (0.06, 0.04)], p.GLOW, 6)
    crown = [(0.64, 2.36), (0.8, 2.36), (0.82, 2.5), (0.64, 2.5), (0.64, 2.36)]
    lathe(model, (0, 0, 0), crown, p.NAVY, 16)
    with model.part("lamp"):
        lathe(model, (0, 0, 0), [(0.66, 2.352), (0.74, 2.352)], p.GLOW, 16)
        for outer, inner in ((0.7, 0.63), (0.42, 0.38)):
            lathe(model, (0, 0, 0), [(outer, 0.036), (inner, 0.036)], p.GLOW, 16)
        with model.at(turn=UPWARD):
            decal(model, circle(0, 0, 0.15, 8), -0.033, p.GLOW)
    for number in range(3):
        with model.part(f"ring_{number}"):
            ring(model, (0, 0, 0.1 + 0.7 * number), 0.64, 0.014, p.GLOW, 16, (0, 0, 0))
    # Flat and one-sided, so that those on the far side do not show through and make a tangle.
    with model.part("cross"):
        for _ in model.around(4):
            for way in (1, -1):
                stroke(model, [(-0.4, 1.3 - 0.4 * way), (0.4, 1.3 + 0.4 * way)], -0.7, 0.09, p.GLOW)
