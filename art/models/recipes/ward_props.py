"""Props for the laboratories and wards."""

from art.models.kit import palette as p
from art.models.kit.machined_shapes import FACING, box, lathe, oblong, plate, rod
from art.models.kit.markings import cross, decal, stencil, stripes, stroke
from art.models.kit.model import Model
from art.models.kit.organic_shapes import horn, lump, pipe, pool, tube

WALL = 0.4


def prop_tank(model: Model) -> None:
    model.wall = WALL
    lathe(
        model,
        (0, 0, 0),
        [(0.385, 0), (0.385, 0.4), (0.365, 0.43), (0.35, 0.52), (0, 0.52)],
        [p.IRON, p.STEEL, p.STEEL, p.GLOW_GREEN],
        10,
    )
    lathe(model, (0, 0, 0.52), [(0.335, 0), (0.335, 1.3)], p.GLASS_GREEN, 10)
    lathe(
        model,
        (0, 0, 1.82),
        [(0, 0), (0.35, 0), (0.39, 0.04), (0.39, 0.2), (0.16, 0.34), (0, 0.34)],
        [p.GLOW_GREEN, p.STEEL, p.IRON, p.STEEL, p.DARK],
        10,
    )
    box(model, (0, 0.36, 1.17), (0.36, 0.06, 1.3), p.plain("glow", "14502c"), cell=2)
    box(model, (0, -0.34, 0.24), (0.36, 0.1, 0.28), p.DARK)
    stencil(model, "S-01", (0, -0.39, 0.3), 0.07, p.GLOW_GREEN)
    stripes(model, oblong(0, 0.16, 0.34, 0.08), -0.39, 0.05)
    embryo = [
        (0.02, -0.12, 0.82, 0),
        (-0.08, -0.03, 0.8, 0.04),
        (-0.12, 0.05, 0.98, 0.09),
        (-0.06, 0.07, 1.2, 0.14),
        (0, 0.02, 1.36, 0.08),
        (0.05, -0.05, 1.45, 0.14),
        (0.1, -0.16, 1.38, 0.09),
        (0.11, -0.2, 1.33, 0),
    ]
    tube(model, embryo, [p.MEAT, p.MEAT, p.RAW, p.RAW, p.MEAT, p.FAT, p.FAT, p.RAW], sides=7)
    pipe(model, [(-0.05, 0.1, 1.25), (-0.14, 0.12, 1.55), (-0.02, 0.05, 1.83)], 0.02, p.VEIN, 3)
    for side in model.left_and_right():
        lump(model, (0.09 * side + 0.06, -0.19, 1.44), 0.024, p.GLOW_AMBER, 4)
        horn(model, (0.09 - side * 0.05, 0, 1.25), (0.05, -0.2, 1.08), 0.04, p.RAW, (0.08, -0.04, -0.04))
        rod(model, (0.36, 0, 0.42), (0.36, 0, 1.86), 0.028, p.STEEL, 4)
        pipe(
            model,
            [(0.18, 0, 2.08), (0.42, 0.1, 2.2), (0.56, 0.28, 1.95), (0.54, 0.33, 0)],
            0.045,
            p.RUBBER,
            4,
        )


def prop_gurney(model: Model) -> None:
    model.wall = WALL
    box(model, (0, 0, 0.74), (1.74, 0.64, 0.06), p.STEEL, 0.015, cell=1)
    box(model, (0, 0, 0.22), (1.3, 0.46, 0.03), p.IRON)
    for _ in model.left_and_right():
        for y in (-0.24, 0.24):
            rod(model, (0.66, y, 0.1), (0.66, y, 0.72), 0.02, p.STEEL, 4)
            lathe(
                model,
                (0.68, y, 0.06),
                [(0, -0.02), (0.065, -0.02), (0.065, 0.02), (0, 0.02)],
                p.RUBBER,
                6,
                FACING,
            )
    form = (
        (-0.82, 0, 0),
        (-0.76, 0.14, 0.17),
        (-0.64, 0.16, 0.2),
        (-0.52, 0.24, 0.1),
        (-0.3, 0.32, 0.22),
        (0.05, 0.32, 0.16),
        (0.6, 0.28, 0.08),
        (0.74, 0.22, 0.2),
        (0.82, 0, 0),
    )
    with model.at((0, 0, 0.77)):
        tube(
            model,
            [(x, 0, 0, wide, high) for x, wide, high in form],
            [p.LINEN] * 4 + [p.GORE] + [p.LINEN] * 4,
            sides=10,
            rough=0.04,
        )
    decal(
        model,
        [(-0.55, 0.78), (0.7, 0.78), (0.66, 0.56), (0.2, 0.54), (-0.1, 0.48), (-0.5, 0.54)],
        -0.325,
        p.LINEN,
    )
    tube(
        model,
        [
            (-0.3, -0.26, 0.84, 0.045),
            (-0.26, -0.36, 0.72, 0.036),
            (-0.25, -0.36, 0.48, 0.024),
            (-0.25, -0.36, 0.42, 0.04, 0.02),
            (-0.24, -0.35, 0.32, 0),
        ],
        p.SKIN,
        sides=5,
    )
    horn(model, (-0.28, 0, 0.95), (-0.2, -0.08, 1.25), 0.06, p.MEAT, (-0.08, 0, 0))
    pipe(model, [(-0.82, 0.28, 0.75), (-0.82, 0.28, 1.75), (-0.66, 0.26, 1.75)], 0.012, p.STEEL, 3)
    lump(model, (-0.68, 0.26, 1.62), (0.065, 0.03, 0.12), p.GLOW_EMBER, 5, 0)
    pipe(model, [(-0.68, 0.26, 1.52), (-0.64, 0.22, 1.1), (-0.45, 0.15, 0.92)], 0.006, p.RED, 3)


def prop_lab_bench(model: Model) -> None:
    model.wall = WALL
    box(model, (0, 0.07, 0.44), (1.66, 0.64, 0.88), p.WHITE, cell=0.6)
    box(model, (0, 0.03, 0.9), (1.76, 0.74, 0.06), p.DARK, 0.015, cell=0.9)
    for x in (-0.54, 0, 0.54):
        plate(model, oblong(x, 0.37, 0.5, 0.52), -0.25, p.TEAL, 0.015)
        plate(model, oblong(x, 0.75, 0.5, 0.17), -0.25, p.WHITE, 0.015)
        for z in (0.56, 0.75):
            decal(model, oblong(x, z, 0.16, 0.025), -0.265, p.DARK)
    box(model, (0, 0.3, 1.48), (1.6, 0.2, 0.035), p.STEEL, cell=1)
    for x, y, z, glow in (
        (0.2, -0.1, 0.93, p.GLOW_ACID),
        (0.42, 0.1, 0.93, p.GLOW_PINK),
        (-0.55, 0.3, 1.5, p.GLOW_CYAN),
    ):
        lathe(
            model,
            (x, y, z),
            [(0.08, 0), (0.05, 0.09), (0.022, 0.16), (0.026, 0.23)],
            [glow, p.LINEN, p.LINEN],
            6,
        )
    for x, coat in ((-0.25, p.RUST), (0.3, p.WHITE), (0.5, p.RUST)):
        lathe(
            model,
            (x, 0.3, 1.5),
            [(0.055, 0), (0.055, 0.13), (0.03, 0.19), (0, 0.19)],
            [coat, p.DARK, p.DARK],
            5,
        )
    box(model, (0.68, -0.08, 0.97), (0.22, 0.07, 0.08), p.ORANGE)
    for x in (0.61, 0.68, 0.75):
        rod(model, (x, -0.08, 1), (x, -0.08, 1.12), 0.016, p.GLOW_RED, 4)
    with model.at((-0.45, 0, 0.93), (0, 0, 60)):
        box(model, (0, 0, 0.02), (0.17, 0.24, 0.04), p.WHITE)
        pipe(model, [(0, 0.09, 0.03), (0, 0.13, 0.18), (0, 0.08, 0.3), (0, 0, 0.32)], 0.032, p.WHITE, 4)
        box(model, (0, -0.01, 0.13), (0.14, 0.17, 0.016), p.IRON)
        rod(model, (0, -0.04, 0.18), (0, 0.02, 0.44), 0.026, p.STEEL, ends=True)
    pool(model, (-0.08, -0.12, 0.93), (0.2, 0.16))
    lump(model, (-0.08, -0.1, 0.97), (0.09, 0.07, 0.05), p.RAW, 5)


def prop_aid(model: Model) -> None:
    model.wall = WALL
    box(model, (0, 0.12, 0.98), (0.96, 0.56, 1.84), p.WHITE, 0.05, cell=0.65)
    box(model, (0, 0.1, 0.07), (1.0, 0.6, 0.14), p.DARK, cell=1)
    plate(model, oblong(0, 1.58, 0.5, 0.5, 0.05), -0.16, p.DARK, cell=1)
    cross(model, (0, -0.18, 1.58), 0.4, p.GLOW_GREEN)
    stencil(model, "FIRST AID", (0, -0.16, 1.22), 0.09, p.TEAL)
    plate(model, oblong(0, 0.9, 0.66, 0.42), -0.16, p.STEEL, cell=2)
    decal(model, oblong(0, 0.9, 0.58, 0.34), -0.18, p.BLACK)
    pulse = [(-0.26, 0.88), (-0.1, 0.88), (-0.05, 1.02), (0.02, 0.78), (0.07, 0.88), (0.26, 0.88)]
    stroke(model, pulse, -0.18, 0.018, p.GLOW_GREEN, 2)
    box(model, (0, -0.24, 0.6), (0.74, 0.2, 0.06), p.STEEL, 0.01, cell=1)
    decal(model, oblong(0, 0.34, 0.86, 0.16), -0.16, p.TEAL)
    for _ in model.left_and_right():
        arm = [(0.48, 0, 1.45), (0.62, -0.05, 1.4), (0.62, -0.2, 1.1), (0.46, -0.3, 0.95)]
        pipe(model, arm, 0.028, p.STEEL)
        rod(model, arm[-1], (0.38, -0.34, 0.86), 0.012, p.GLOW_CYAN)
