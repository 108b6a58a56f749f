"""Props for offices, washrooms and quarters."""

from art.models.kit import palette as p
from art.models.kit.machined_shapes import ACROSS, UPWARD, box, circle, lathe, oblong, plate, rod
from art.models.kit.markings import decal, drips, slots, stencil, stroke
from art.models.kit.model import Model
from art.models.kit.organic_shapes import lump, pipe, pool, tube

WALL = 0.4


def prop_locker(model: Model) -> None:
    model.wall = WALL
    box(model, (0, 0.17, 1.02), (1.32, 0.46, 1.86), p.IRON, 0.02, cell=1)
    box(model, (0, 0.2, 0.05), (1.24, 0.4, 0.1), p.DARK, cell=2)
    for index in range(3):
        hinge = -0.62 + index * 0.42
        with model.at((hinge, -0.06, 0), (0, 0, -42 if index == 2 else 0)):
            box(model, (0.2, -0.01, 1.02), (0.39, 0.025, 1.74), p.TEAL, 0.008, cell=0.9)
            for z in (0.36, 1.68):
                slots(model, (0.2, -0.02, z), 0.24, 0.2, 4)
            box(model, (0.33, -0.035, 1.02), (0.035, 0.03, 0.16), p.STEEL)
            stencil(model, f"1{index + 1}", (0.2, -0.023, 1.42), 0.09, p.WHITE)
    decal(model, oblong(0.42, 1.02, 0.37, 1.72), -0.06, p.BLACK)
    lump(model, (0.48, -0.06, 1.15), (0.12, 0.05, 0.42), p.ORANGE, 5)
    drips(model, (-0.02, -0.083, 1.28), 0.2, 0.5, p.GORE)


def prop_desk(model: Model) -> None:
    model.wall = WALL
    box(model, (0, 0.02, 0.75), (1.6, 0.74, 0.06), p.CANVAS, 0.015, cell=0.6)
    box(model, (0.52, 0.04, 0.36), (0.48, 0.66, 0.72), p.OLIVE, cell=0.4)
    box(model, (-0.74, 0.04, 0.36), (0.05, 0.66, 0.72), p.OLIVE)
    box(model, (-0.2, 0.33, 0.48), (1.05, 0.03, 0.48), p.IRON)
    for z in (0.15, 0.37, 0.59):
        plate(model, oblong(0.52, z, 0.43, 0.2), -0.29, p.OLIVE, 0.015)
        box(model, (0.52, -0.315, z + 0.03), (0.16, 0.025, 0.022), p.STEEL)
    with model.at((-0.2, 0.12, 0.78), (0, 0, 10)):
        box(model, (0, 0.02, 0.025), (0.24, 0.22, 0.05), p.DARK)
        box(model, (0, 0.02, 0.24), (0.46, 0.36, 0.38), p.WHITE, 0.025, (90, 0, 0))
        decal(model, oblong(0, 0.25, 0.37, 0.27, 0.025), -0.17, p.GLOW_DEEP)
        stencil(model, "ERROR", (0, -0.17, 0.3), 0.06, p.GLOW_CYAN, 2)
        slots(model, (-0.04, -0.17, 0.19), 0.2, 0.08, 3, p.GLOW_CYAN)
        with model.at((0, -0.33, 0), UPWARD):
            plate(model, oblong(0, 0, 0.46, 0.16), 0, p.WHITE)
            slots(model, (0, -0.018, 0), 0.38, 0.11, 3, p.IRON)
    for x, y, turn in ((0.3, -0.12, 20), (0.42, -0.05, -25), (0.55, 0.18, 5)):
        with model.at((x, y, 0.78 + x * 0.01), (-90, 0, turn)):
            decal(model, oblong(0, 0, 0.2, 0.28), 0, p.WHITE)
    lathe(
        model,
        (-0.62, -0.12, 0.78),
        [(0.04, 0), (0.045, 0.1), (0.035, 0.1), (0, 0.07)],
        [p.RED, p.RED, p.BLACK],
        6,
    )


def prop_chair(model: Model) -> None:
    model.wall, model.grain = WALL, 0.25
    with model.at(turn=(0, 0, 22)):
        for _ in model.around(5):
            box(model, (0.15, 0, 0.1), (0.3, 0.045, 0.035), p.IRON, turn=(0, 10, 0))
            lathe(
                model,
                (0.28, 0, 0.033),
                [(0, -0.02), (0.035, -0.02), (0.035, 0.02), (0, 0.02)],
                p.RUBBER,
                5,
                (90, 0, 0),
            )
        lathe(
            model,
            (0, 0, 0.1),
            [(0.045, 0), (0.04, 0.16), (0.024, 0.17), (0.024, 0.35)],
            [p.DARK, p.DARK, p.STEEL],
            6,
        )
        box(model, (0, -0.02, 0.48), (0.47, 0.46, 0.09), p.RED, 0.03)
        box(model, (0, 0.23, 0.84), (0.45, 0.08, 0.46), p.RED, 0.03, (-9, 0, 0), (0.82, 1))
        pipe(model, [(0, 0.1, 0.43), (0, 0.25, 0.44), (0, 0.285, 0.85)], 0.028, p.IRON, 4)
        lump(model, (0.08, -0.08, 0.52), (0.09, 0.05, 0.018), p.CANVAS, 5)
        for _ in model.left_and_right():
            pipe(model, [(0.2, 0.04, 0.44), (0.28, 0.04, 0.48), (0.28, 0.04, 0.68)], 0.016, p.STEEL, 4)
            box(model, (0.28, -0.01, 0.69), (0.06, 0.28, 0.035), p.RUBBER)


def prop_server(model: Model) -> None:
    model.wall = WALL
    box(model, (0, 0.06, 1.02), (0.84, 0.66, 2.04), p.DARK, 0.03)
    for x in (-0.38, 0.38):
        box(model, (x, -0.28, 1.02), (0.05, 0.05, 1.94), p.STEEL, cell=1)
    lights = (p.GLOW_GREEN, p.GLOW_GREEN, p.GLOW_AMBER, p.GLOW_DEEP, p.GLOW_GREEN, p.GLOW_RED, p.GLOW_DEEP)
    for row in (0, 1, 2, 4, 5, 6):
        z = 0.22 + row * 0.23
        plate(model, oblong(0, z, 0.68, 0.21), -0.27, p.IRON if row % 3 else p.NAVY)
        slots(model, (-0.13, -0.29, z), 0.32, 0.13, 3)
        for column in range(4):
            decal(
                model,
                oblong(0.1 + column * 0.055, z + 0.03, 0.032, 0.032),
                -0.29,
                lights[(row * 3 + column) % 7],
            )
    decal(model, oblong(0, 0.91, 0.66, 0.2), -0.27, p.BLACK)
    decal(model, oblong(0, 1.86, 0.62, 0.2), -0.27, p.GLOW_DEEP)
    stroke(
        model,
        [(-0.28, 1.85), (-0.1, 1.85), (-0.05, 1.93), (0.02, 1.79), (0.07, 1.85), (0.28, 1.85)],
        -0.27,
        0.014,
        p.GLOW_CYAN,
        2,
    )
    for x, drop, coat in ((-0.22, 0.45, p.RED), (-0.08, 0.62, p.YELLOW), (0.05, 0.3, p.BLUE)):
        pipe(
            model,
            [
                (x, -0.26, 0.92),
                (x, -0.35, 0.85),
                (x + 0.06, -0.35, drop),
                (x + 0.16, -0.33, drop + 0.04),
                (x + 0.22, -0.27, 0.9),
            ],
            0.012,
            coat,
            3,
        )
    for x in (-0.2, -0.08):
        pipe(model, [(x, 0.15, 2.03), (x, 0.18, 2.25), (x, 0.39, 2.4)], 0.04, p.RUBBER)


def prop_vending(model: Model) -> None:
    model.wall = WALL
    box(model, (0, 0.06, 0.98), (1.0, 0.68, 1.88), p.RED, 0.04, cell=0.65)
    box(model, (0, 0.08, 0.03), (0.9, 0.58, 0.06), p.DARK, cell=1)
    plate(model, oblong(0, 1.72, 0.88, 0.24), -0.28, p.GLOW_EMBER, cell=1)
    stencil(model, "FIZZ", (0, -0.3, 1.72), 0.14, p.GLOW)
    plate(model, oblong(-0.12, 1.05, 0.66, 1.02), -0.28, p.STEEL, 0.015, cell=2)
    decal(model, oblong(-0.12, 1.05, 0.59, 0.95), -0.295, p.GLOW_DEEP)
    for row, coat in enumerate((p.ORANGE, p.WHITE, p.YELLOW, p.RED)):
        z = 0.61 + row * 0.23
        box(model, (-0.12, -0.31, z), (0.59, 0.05, 0.02), p.STEEL)
        for column in range(4):
            if (row * 2 + column) % 5 != 1:
                lathe(
                    model,
                    (-0.335 + column * 0.143, -0.3, z),
                    [(0.042, 0), (0.042, 0.14), (0, 0.15)],
                    [coat, p.STEEL],
                    5,
                )
    plate(model, oblong(0.34, 1.15, 0.18, 0.72), -0.28, p.DARK)
    slots(model, (0.34, -0.3, 1.14), 0.1, 0.36, 4, p.GLOW_AMBER)
    decal(model, oblong(0.34, 1.42, 0.11, 0.05), -0.3, p.GLOW_GREEN)
    plate(model, oblong(-0.12, 0.3, 0.62, 0.24), -0.28, p.IRON)
    decal(model, oblong(-0.12, 0.3, 0.52, 0.13), -0.3, p.BLACK)


def prop_bed(model: Model) -> None:
    model.wall = WALL
    for _ in model.left_and_right():
        pipe(
            model,
            [
                (0.87, -0.36, 0),
                (0.87, -0.36, 0.74),
                (0.87, -0.28, 0.82),
                (0.87, 0.28, 0.82),
                (0.87, 0.36, 0.74),
                (0.87, 0.36, 0),
            ],
            0.025,
            p.TEAL,
        )
        for y in (-0.18, 0, 0.18):
            rod(model, (0.87, y, 0.34), (0.87, y, 0.82), 0.012, p.STEEL, 3)
    box(model, (0, 0, 0.33), (1.74, 0.74, 0.06), p.IRON, cell=1)
    box(model, (0, 0, 0.43), (1.68, 0.7, 0.14), p.WHITE, 0.04, cell=0.6)
    lump(model, (-0.62, 0, 0.54), (0.17, 0.27, 0.065), p.LINEN, 8, 0.1, (0, 8, 10))
    blanket = [
        (x, 0, 0.45, wide, high)
        for x, wide, high in (
            (-0.12, 0, 0),
            (-0.12, 0.37, 0.12),
            (0.02, 0.39, 0.15),
            (0.12, 0.39, 0.11),
            (0.4, 0.39, 0.13),
            (0.62, 0.39, 0.1),
            (0.84, 0.38, 0.11),
            (0.85, 0, 0),
        )
    ]
    tube(model, [(-0.13, 0, 0.45, 0), *blanket[1:]], [p.LINEN] * 3 + [p.OLIVE] * 5, sides=8, rough=0.04)
    box(model, (0.42, -0.375, 0.36), (0.8, 0.02, 0.26), p.OLIVE, turn=(0, 4, 0), cell=0.3)
    pool(model, (-0.32, -0.1, 0.5), (0.22, 0.24))
    drips(model, (-0.32, -0.35, 0.46), 0.24, 0.1, p.GORE)


def prop_toilet(model: Model) -> None:
    model.wall, model.grain = WALL, 0.25
    with model.at((0, -0.06, 0), scale=(1, 1.3, 1)):
        bowl = [
            (0.15, 0),
            (0.11, 0.08),
            (0.12, 0.2),
            (0.19, 0.33),
            (0.195, 0.39),
            (0.21, 0.395),
            (0.2, 0.425),
            (0.135, 0.425),
            (0.1, 0.31),
            (0, 0.31),
        ]
        lathe(model, (0, 0, 0), bowl, [p.WHITE] * 4 + [p.DARK] * 3 + [p.CANVAS, p.GORE], 10)
    box(model, (0, 0.25, 0.22), (0.22, 0.28, 0.44), p.WHITE)
    box(model, (0, 0.3, 0.64), (0.44, 0.2, 0.4), p.WHITE, 0.025, taper=(1.08, 1))
    box(model, (0.01, 0.285, 0.86), (0.5, 0.22, 0.045), p.WHITE, 0.012, (0, 3, 0))
    box(model, (-0.14, 0.185, 0.77), (0.1, 0.025, 0.025), p.BRASS)
    drips(model, (0.06, 0.2, 0.82), 0.2, 0.26, p.RUST)
    pipe(model, [(0.2, 0.33, 0.5), (0.32, 0.35, 0.46), (0.32, 0.37, 0)], 0.018, p.BRASS, 4)
    lathe(model, (-0.5, 0.33, 0.72), [(0, -0.06), (0.06, -0.06), (0.06, 0.06), (0, 0.06)], p.WHITE, 7, ACROSS)
    box(model, (-0.5, 0.35, 0.77), (0.16, 0.1, 0.04), p.STEEL)
    decal(model, [(-0.56, 0.72), (-0.44, 0.72), (-0.44, 0.44), (-0.56, 0.4)], 0.275, p.WHITE)


def prop_sink(model: Model) -> None:
    model.wall, model.grain = WALL, 0.25
    with model.at((0, 0.13, 0.66), scale=(1.3, 1, 1)):
        basin = [(0.04, 0), (0.18, 0.06), (0.25, 0.18), (0.25, 0.21), (0.2, 0.215), (0.15, 0.13), (0, 0.13)]
        lathe(model, (0, 0, 0), basin, [p.WHITE] * 4 + [p.CANVAS, p.GORE], 10)
    box(model, (0, 0.345, 0.87), (0.64, 0.11, 0.14), p.WHITE, 0.02)
    pipe(
        model,
        [
            (0, 0.13, 0.68),
            (0, 0.13, 0.42),
            (0, 0.19, 0.35),
            (0, 0.26, 0.42),
            (0, 0.28, 0.5),
            (0, 0.34, 0.5),
            (0, 0.36, 0),
        ],
        0.026,
        p.STEEL,
    )
    pipe(model, [(0, 0.34, 0.93), (0, 0.33, 1.05), (0, 0.22, 1.06), (0, 0.19, 1.0)], 0.016, p.STEEL)
    for x, coat in ((-0.13, p.RED), (0.13, p.BLUE)):
        lathe(model, (x, 0.34, 0.94), [(0.015, 0), (0.035, 0.04), (0, 0.055)], [p.STEEL, coat], 5)
    plate(model, oblong(0, 1.52, 0.6, 0.72), WALL, p.IRON)
    decal(model, oblong(0, 1.52, 0.52, 0.64), 0.38, p.flesh("7c98a4", "384854"))
    for path in (
        [(-0.05, 1.66), (-0.25, 1.72)],
        [(0.14, 1.72), (0.12, 1.83)],
        [(0.18, 1.52), (0.25, 1.5)],
        [(0.02, 1.42), (-0.12, 1.22)],
    ):
        stroke(model, [(0.08, 1.58), *path], 0.38, 0.007, p.WHITE, 2)
    decal(model, circle(0.08, 1.58, 0.04, 5), 0.38, p.BLACK, 3)
    drips(model, (0.08, 0.375, 1.55), 0.14, 0.3, p.GORE)
    box(model, (0.46, 0.35, 1.15), (0.11, 0.1, 0.2), p.TEAL, 0.015)
