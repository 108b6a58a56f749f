"""Fixtures that span a passage: doors, the window, the grate and the covers."""

from art.models.kit import palette as p
from art.models.kit.machined_shapes import box, oblong, plate, prism, rivets, rod
from art.models.kit.markings import decal, slots, stencil, stripes, stroke, warning
from art.models.kit.model import Model
from art.models.kit.organic_shapes import lump, pipe


def _frame(model: Model, depth: float = 0.44) -> None:
    face = -depth / 2
    for _ in model.left_and_right():
        with model.at((0.925, 0, 0), (90, 0, 0)):
            prism(model, oblong(0, 0, 0.15, depth, 0.035), 2.36, p.IRON, y=1.18, cell=0.9)
        prism(model, [(0.86, 2.37), (0.6, 2.37), (0.86, 2.08)], depth - 0.1, p.IRON, 0.02)
        for _ in model.front_and_back():
            stripes(model, oblong(0.925, 0.45, 0.08, 0.8), face, 0.11)
            rivets(model, [(0.925, z) for z in (1.1, 1.6, 2.1)], face, p.STEEL, 0.028)
    prism(model, oblong(0, 2.475, 2, 0.25), depth + 0.04, p.IRON, 0.03, cell=1)
    box(model, (0, 0, 0.012), (1.72, depth, 0.024), p.DARK, taper=(1, 0.8), cell=1)


def _leaf(model: Model, coat: p.Finish, sign: int) -> None:
    """The leaf at +X, shut against x=0, or its mirror image."""
    with model.at(scale=(sign, 1, 1)):
        box(model, (0.435, 0, 1.19), (0.87, 0.12, 2.34), coat, cell=0.8)
        box(model, (0.065, 0, 1.19), (0.126, 0.17, 2.34), p.DARK, cell=3)
        for _ in model.front_and_back():
            stripes(model, oblong(0.068, 1.19, 0.116, 2.3), -0.085, 0.15)
            plate(
                model,
                [(0.19, 1.42), (0.79, 1.42), (0.79, 1.98), (0.56, 2.24), (0.19, 2.24)],
                -0.06,
                coat,
                0.03,
            )
            plate(
                model,
                [(0.19, 0.14), (0.79, 0.14), (0.79, 0.86), (0.34, 0.86), (0.19, 0.71)],
                -0.06,
                p.IRON,
                0.03,
            )
            slots(model, (0.52, -0.09, 0.42), 0.38, 0.36, 4)
            plate(model, oblong(0.49, 1.14, 0.72, 0.2), -0.06, p.STEEL, 0.035, cell=1)
            decal(model, oblong(0.32, 1.14, 0.22, 0.06), -0.095, p.BLACK)
            rivets(model, [(0.56, 1.14), (0.72, 1.14)], -0.095, p.IRON)
    with model.at((0.47 * sign, 0, 1.76), (0, 0, 0 if sign > 0 else 180)):
        warning(model, (0, -0.09, -0.06), 0.36)


def door(model: Model) -> None:
    model.wear = 160
    _frame(model)
    for name, sign in (("leaf_left", -1), ("leaf_right", 1)):
        with model.part(name):
            _leaf(model, p.TEAL, sign)
    for _ in model.front_and_back():
        plate(model, oblong(0, 2.475, 0.72, 0.17), -0.24, p.DARK, cell=1)
        for x in (-0.66, 0.66):
            slots(model, (x, -0.24, 2.475), 0.36, 0.14, 3)
        with model.part("lamp"):
            plate(model, oblong(0, 2.475, 0.6, 0.1, 0.025), -0.26, p.GLOW)


def broken_door(model: Model) -> None:
    _frame(model)
    with model.part("leaf_left"), model.at((-0.6, 0, 0)):
        _leaf(model, p.RUST, -1)
    with model.part("leaf_right"), model.at((0.6, 0, 0.02), (0, 2.5, 0)):
        _leaf(model, p.RUST, 1)
    for _ in model.front_and_back():
        decal(model, [(-0.3, 2.4), (0.34, 2.39), (0.22, 2.5), (0.3, 2.56), (-0.2, 2.55)], -0.24, p.BLACK)
    pipe(
        model,
        [(-0.1, -0.22, 2.5), (-0.14, -0.32, 2.35), (-0.1, -0.28, 2.1), (-0.18, -0.3, 1.95)],
        0.012,
        p.RED,
        3,
    )
    pipe(
        model, [(0.2, 0.22, 2.5), (0.15, 0.3, 2.2), (-0.2, 0.28, 2.12), (-0.5, 0.2, 2.38)], 0.016, p.RUBBER, 3
    )
    lump(model, (-0.18, -0.3, 1.94), 0.02, p.GLOW_CYAN, 4)
    box(model, (0.3, -0.55, 0.04), (0.5, 0.3, 0.025), p.RUST, turn=(7, 3, 25), taper=(0.9, 0.9))
    box(model, (-0.4, 0.5, 0.035), (0.42, 0.1, 0.07), p.YELLOW, turn=(0, 0, -35))
    box(model, (-0.3, -0.42, 0.02), (0.16, 0.1, 0.04), p.STEEL, turn=(0, 0, 50))


def window(model: Model) -> None:
    _frame(model, 0.32)
    box(model, (0, 0, 0.37), (1.72, 0.2, 0.7), p.TEAL)
    box(model, (0, 0, 0.75), (1.72, 0.34, 0.1), p.STEEL, 0.025)
    for _ in model.front_and_back():
        decal(model, oblong(0, 1.58, 1.72, 1.58), 0, p.GLASS)
        stripes(model, oblong(0, 0.63, 1.7, 0.1), -0.1, 0.12)
        stroke(
            model,
            [(-0.83, 0.82), (0.83, 0.82), (0.83, 2.33), (-0.83, 2.33), (-0.83, 0.82)],
            -0.01,
            0.05,
            p.RUBBER,
        )
        for _ in model.left_and_right():
            plate(model, oblong(0.42, 0.3, 0.72, 0.42, 0.06), -0.1, p.TEAL, 0.025, cell=1)
            slots(model, (0.42, -0.125, 0.3), 0.44, 0.24, 3)
        for crack in (
            [(0.6, 1.42), (0.66, 1.5), (0.8, 1.56)],
            [(0.44, 1.38), (0.42, 1.54), (0.33, 1.66)],
            [(0.34, 1.2), (0.2, 1.23), (0.08, 1.15)],
            [(0.52, 1.08), (0.47, 0.96)],
            [(0.64, 1.2), (0.78, 1.08)],
        ):
            stroke(model, [(0.5, 1.25), *crack], -0.002, 0.005, p.LINEN)
    for _ in model.around(2):
        stencil(model, "STAND CLEAR", (0, -0.18, 2.475), 0.1, p.YELLOW)


def grate(model: Model) -> None:
    _frame(model, 0.3)
    for index in range(8):
        x = -0.735 + 0.21 * index
        rod(model, (x, 0, 0), (x, 0, 2.36), 0.024, p.STEEL, 6)
    for z in (0.3, 1.1, 2.02):
        box(model, (0, 0, z), (1.72, 0.085, 0.1), p.RUST, 0.015, cell=0.9)
        for _ in model.front_and_back():
            rivets(model, [(-0.735 + 0.21 * index, z) for index in (0, 2, 5, 7)], -0.042, p.STEEL)
    box(model, (0, 0, 1.05), (0.42, 0.11, 0.36), p.DARK, 0.015)
    for _ in model.around(2):
        warning(model, (0, -0.055, 1.0), 0.26)


def _vent(model: Model, height: float, slats: int) -> None:
    for _ in model.left_and_right():
        box(model, (0.95, 0, height / 2), (0.1, 0.16, height), p.IRON, 0.02, cell=1.4)
    box(model, (0, 0, height - 0.04), (1.82, 0.16, 0.08), p.IRON, cell=1)
    for _ in model.front_and_back():
        stripes(model, oblong(0, height - 0.04, 1.8, 0.07), -0.08, 0.12)
    with model.part("leaf"):
        top = height - 0.08
        for x in (-0.86, 0, 0.86):
            box(model, (x, 0, top / 2), (0.08, 0.11, top - 0.16), p.STEEL, 0.012, cell=1.4)
        for z in (0.045, top - 0.045):
            box(model, (0, 0, z), (1.8, 0.12, 0.09), p.STEEL, 0.015, cell=1)
            for _ in model.front_and_back():
                rivets(model, [(x, z) for x in (-0.84, -0.42, 0.42, 0.84)], -0.06, p.BRASS, 0.028)
        for index in range(slats):
            z = 0.09 + (top - 0.18) * (index + 0.5) / slats
            # One slat hangs loose: the tell that this vent comes off.
            sag = 5 if index == 2 else 0
            box(model, (-0.43, 0, z), (0.8, 0.07, 0.014), p.STEEL, turn=(35, 0, 0), cell=1)
            box(
                model,
                (0.43, 0, z - sag * 0.007),
                (0.8, 0.07, 0.014),
                p.RUST if sag else p.STEEL,
                turn=(35, sag, 0),
                cell=1,
            )


def cover_grate(model: Model) -> None:
    _vent(model, 1.1, 7)


def cover_grate_tall(model: Model) -> None:
    _vent(model, 2.6, 17)


def cover_panel(model: Model) -> None:
    model.wear = 0
    with model.part("leaf"):
        # As deep as the plate may be thick, so that the seam shows on both of its faces.
        for x in (-0.975, 0.975):
            box(model, (x, 0, 0.55), (0.012, 0.03, 1.072), p.BLACK, cell=3)
        for z in (0.02, 1.08):
            box(model, (0, 0, z), (1.95, 0.03, 0.012), p.BLACK, cell=3)
