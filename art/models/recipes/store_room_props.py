"""Props for store rooms and corridors."""

from art.models.kit import palette as p
from art.models.kit.machined_shapes import FACING, UPWARD, box, lathe, oblong, plate, prism, rivets, rod
from art.models.kit.markings import decal, drips, stencil, stripes, stroke, warning
from art.models.kit.model import Model, Point
from art.models.kit.organic_shapes import lump, pipe, pool

WALL = 0.4


def _case(model: Model, size: Point, coat: p.Finish, label: str) -> None:
    width, depth, height = size
    box(model, (0, 0, height / 2), size, coat, 0.025, cell=0.5)
    for x in (-0.36, 0.36):
        box(model, (x * width, 0, height / 2 + 0.005), (0.05, depth + 0.02, height + 0.01), p.DARK, cell=2)
    stencil(model, label, (0, -depth / 2, height * 0.6), height * 0.22, p.WHITE)
    stripes(model, oblong(0, height * 0.24, width * 0.56, 0.06), -depth / 2, 0.06)


def prop_crate(model: Model) -> None:
    model.wall = WALL
    box(model, (0, 0, 0.39), (0.68, 0.68, 0.76), p.ORANGE, cell=0.3)
    for z in (0.045, 0.745):
        box(model, (0, 0, z), (0.77, 0.77, 0.09), p.IRON, 0.02, cell=1)
    for index in model.around(4):
        box(model, (0.33, -0.33, 0.39), (0.1, 0.1, 0.62), p.IRON)
        rivets(model, [(-0.32, 0.745), (0.32, 0.745)], -0.385, p.STEEL)
        if index % 2:
            box(model, (0, -0.345, 0.39), (0.82, 0.04, 0.08), p.IRON, turn=(0, 47, 0), cell=1)
        else:
            stencil(model, "B7-04", (0, -0.34, 0.57), 0.1, p.DARK)
            warning(model, (0, -0.34, 0.26), 0.26)
    with model.at((0, 0, 0.79), UPWARD):
        plate(model, oblong(0, 0, 0.6, 0.6, 0.06), 0, p.ORANGE, cell=0.3)


def prop_crates(model: Model) -> None:
    model.wall = WALL
    for place, turn, size, coat, label in (
        ((-0.4, 0.02, 0), 0, (0.9, 0.7, 0.66), p.OLIVE, "C-12"),
        ((0.48, 0, 0), -8, (0.68, 0.62, 0.56), p.TEAL, "LAB"),
        ((-0.3, 0.04, 0.66), 9, (0.72, 0.55, 0.5), p.RUST, "K4"),
    ):
        with model.at(place, (0, 0, turn)):
            _case(model, size, coat, label)


def prop_barrel(model: Model) -> None:
    model.wall = WALL
    profile = [
        (0.3, 0),
        (0.3, 0.03),
        (0.28, 0.04),
        (0.28, 0.26),
        (0.3, 0.285),
        (0.28, 0.31),
        (0.28, 0.6),
        (0.3, 0.625),
        (0.28, 0.65),
        (0.28, 0.87),
        (0.3, 0.88),
        (0.3, 0.91),
        (0.27, 0.91),
        (0.265, 0.86),
        (0, 0.86),
    ]
    lathe(
        model,
        (0, 0.06, 0),
        profile,
        [p.IRON] * 2 + [p.YELLOW] * 3 + [p.DARK] + [p.YELLOW] * 3 + [p.IRON] * 4 + [p.GLOW_MOSS],
        12,
    )
    warning(model, (0, -0.215, 0.42), 0.2)
    drips(model, (0, -0.211, 0.87), 0.14, 0.2, p.GLOW_ACID)
    for x, y, size in ((0.08, 0.02, 0.05), (-0.1, 0.12, 0.035)):
        lump(model, (x, y, 0.865), size, p.GLOW_ACID, 5)
    pool(model, (0.14, -0.12, 0), (0.42, 0.28), finish=p.GLOW_MOSS)


def prop_shelf(model: Model) -> None:
    model.wall = WALL
    for x in (-0.75, 0.75):
        for y in (-0.08, 0.37):
            box(model, (x, y, 1), (0.05, 0.05, 2), p.BLUE, cell=1)
        rod(model, (x, -0.08, 0.7), (x, 0.37, 1.3), 0.015, p.BLUE, 3)
    for z in (0.15, 0.7, 1.25, 1.8):
        box(model, (0, 0.145, z), (1.5, 0.48, 0.05), p.ORANGE, cell=0.8)
    for x, z, width, height, coat, turn in (
        (-0.42, 0.175, 0.5, 0.36, p.OLIVE, 0),
        (0.3, 0.175, 0.42, 0.28, p.CANVAS, 12),
        (0.42, 0.725, 0.44, 0.34, p.CANVAS, -6),
        (-0.48, 1.275, 0.36, 0.3, p.CANVAS, 8),
        (0.2, 1.825, 0.6, 0.22, p.TEAL, 4),
    ):
        with model.at((x, 0.15, z), (0, 0, turn)):
            box(model, (0, 0, height / 2), (width, 0.34, height), coat)
            decal(model, oblong(-width / 5, height * 0.4, 0.12, 0.07), -0.17, p.WHITE)
            box(model, (0, 0, height - 0.02), (width + 0.02, 0.36, 0.05), coat)
    for x, z, coat in (
        (-0.55, 0.725, p.RED),
        (-0.33, 0.725, p.WHITE),
        (-0.1, 0.725, p.RED),
        (0.55, 1.275, p.YELLOW),
    ):
        lathe(
            model,
            (x, 0.06, z),
            [(0.085, 0), (0.085, 0.2), (0.03, 0.25), (0.03, 0.29), (0, 0.29)],
            [coat, coat, p.DARK, p.DARK],
            6,
        )
    for index, coat in enumerate((p.NAVY, p.RED, p.WHITE)):
        box(model, (index * 0.085, 0.1, 1.42), (0.06, 0.25, 0.3), coat, turn=(0, -7 * index, 0))


def prop_barrier(model: Model) -> None:
    model.wall = WALL
    with model.at(turn=(0, 0, 90)):
        prism(
            model,
            [
                (-0.3, 0),
                (0.3, 0),
                (0.3, 0.14),
                (0.12, 0.4),
                (0.1, 0.9),
                (-0.1, 0.9),
                (-0.12, 0.4),
                (-0.3, 0.14),
            ],
            1.6,
            p.paint("9c9a90", "5c5648"),
            0.03,
        )
    with model.at((0, -0.11, 0.65), (-2.3, 0, 0)):
        stripes(model, oblong(0, 0.13, 1.5, 0.18), 0, 0.13)
        stencil(model, "KEEP OUT", (-0.1, 0, -0.1), 0.13, p.RED)
        stroke(model, [(0.62, 0.02), (0.55, -0.08), (0.6, -0.14), (0.52, -0.24)], 0, 0.012, p.DARK)
    for _ in model.left_and_right():
        decal(model, oblong(0.42, 0.045, 0.24, 0.09), -0.3, p.BLACK)
        box(model, (0.62, 0, 0.94), (0.14, 0.1, 0.09), p.YELLOW, 0.012)
        lathe(
            model,
            (0.62, 0, 1.06),
            [(0, -0.04), (0.075, -0.025), (0.09, -0.02), (0.09, 0.02), (0.075, 0.025), (0, 0.04)],
            [p.GLOW_AMBER, p.DARK, p.DARK, p.DARK, p.GLOW_AMBER],
            8,
            FACING,
        )


def prop_debris(model: Model) -> None:
    model.wall = WALL
    concrete = p.paint("8c8a82", "4c463c")
    pool(model, (0, 0, 0), (0.88, 0.4), 0.025, p.paint("54504a"))
    for x, y, size, turn in (
        (-0.3, 0.08, 0.3, 20),
        (0.1, -0.1, 0.2, 65),
        (-0.62, -0.12, 0.15, 40),
        (0.42, -0.24, 0.1, 10),
        (-0.22, -0.27, 0.09, 50),
        (0.7, -0.1, 0.08, 30),
    ):
        box(
            model,
            (x, y, size * 0.52),
            (size * 1.5, size * 1.2, size * 0.8),
            concrete,
            size * 0.14,
            (9, 7, turn),
            (0.7, 0.8),
        )
    with model.at((0.38, 0.2, 0.45), (-20, 0, -6)):
        prism(
            model,
            [
                (-0.36, -0.45),
                (0.36, -0.45),
                (0.36, 0.2),
                (0.2, 0.14),
                (0.08, 0.4),
                (-0.1, 0.3),
                (-0.36, 0.46),
            ],
            0.04,
            p.TEAL,
            0.008,
        )
        stripes(model, oblong(0, -0.1, 0.68, 0.14), -0.02)
    with model.at((-0.3, 0.15, 0.48), (0, 32, 8)):
        box(model, (0, 0, 0), (1.2, 0.025, 0.14), p.RUST)
        for z in (-0.07, 0.07):
            box(model, (0, 0, z), (1.2, 0.13, 0.02), p.RUST)
    pipe(model, [(-0.35, 0, 0.2), (-0.45, -0.1, 0.42), (-0.62, -0.2, 0.48)], 0.012, p.RUST, 3)
    pipe(model, [(0.1, -0.1, 0.12), (0.16, -0.2, 0.32), (0.14, -0.32, 0.4)], 0.012, p.RUST, 3)
