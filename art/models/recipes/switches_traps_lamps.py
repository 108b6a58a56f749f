"""Switches, traps and light fittings."""

from art.models.kit import palette as p
from art.models.kit.machined_shapes import (
    ACROSS,
    FACING,
    UPWARD,
    box,
    circle,
    lathe,
    oblong,
    plate,
    prism,
    ring,
    rivets,
    rod,
)
from art.models.kit.markings import decal, dial, slots, stencil, stripes, stroke
from art.models.kit.model import Model
from art.models.kit.organic_shapes import pipe


def _beacon(model: Model, x: float, y: float, z: float) -> None:
    lathe(model, (x, y, z), [(0.07, 0), (0.07, 0.03), (0.05, 0.04)], p.DARK, 8, FACING)
    with model.part("lamp"):
        lathe(model, (x, y, z), [(0.052, 0.035), (0.042, 0.08), (0, 0.1)], p.GLOW, 8, FACING)


def switch_lever(model: Model) -> None:
    model.wall = 0.25
    box(model, (0, 0.235, 1.25), (0.68, 0.03, 1.0), p.DARK)
    for _ in model.left_and_right():
        stripes(model, oblong(0.29, 1.25, 0.1, 1.0), 0.22, 0.08)
        decal(model, oblong(0.09, 1.2, 0.05, 0.44), 0.05, p.BLACK)
        rod(model, (0.1, 0.2, 0), (0.1, 0.2, 0.86), 0.028, p.IRON, 6)
        rivets(model, [(0.175, 0.91), (0.175, 1.6)], 0.06, p.IRON, 0.018)
    rod(model, (0, 0.2, 1.65), (0, 0.2, 2.6), 0.036, p.IRON, 6)
    for z in (0.35, 2.15):
        box(model, (0, 0.2, z), (0.32 if z < 1 else 0.16, 0.1, 0.05), p.STEEL)
    box(model, (0, 0.14, 1.25), (0.46, 0.16, 0.82), p.OLIVE, 0.025, cell=0.3)
    plate(model, oblong(0, 1.2, 0.34, 0.52, 0.04), 0.06, p.STEEL, 0.01)
    stencil(model, "POWER", (0, 0.06, 0.9), 0.05, p.WHITE)
    _beacon(model, 0, 0.06, 1.55)
    rod(model, (-0.14, 0.03, 1.2), (0.14, 0.03, 1.2), 0.05, p.IRON, 8, ends=True)
    # It rests 40 degrees above level, so that a throw of 80 leaves it as far below.
    with model.part("handle", (0, 0.03, 1.2)), model.at((0, 0.03, 1.2), (50, 0, 0)):
        for x in (-0.09, 0.09):
            box(model, (x, 0, 0.17), (0.028, 0.045, 0.34), p.STEEL, 0.006)
        rod(model, (-0.16, 0, 0.34), (0.16, 0, 0.34), 0.036, p.RED, 8, ends=True)


def switch_valve(model: Model) -> None:
    model.wall = 0.25
    rod(model, (0, 0.13, 0), (0, 0.13, 2.3), 0.085, p.TEAL, 8)
    pipe(model, [(0, 0.13, 2.28), (0, 0.14, 2.42), (0, 0.25, 2.5)], 0.085, p.TEAL, 8)
    for z in (0, 0.88, 1.46, 2.2):
        lathe(
            model, (0, 0.13, z), [(0.08, 0), (0.125, 0), (0.125, 0.05), (0.11, 0.065), (0.08, 0.065)], p.IRON
        )
    lathe(
        model,
        (0, 0.13, 0.55),
        [(0.09, 0), (0.09, 0.06), (0.09, 0.1), (0.09, 0.16)],
        [p.YELLOW, p.DARK, p.YELLOW],
    )
    lathe(
        model,
        (0, 0.25, 1.2),
        [(0.19, 0), (0.19, 0.16), (0.16, 0.2), (0.08, 0.25), (0.03, 0.26), (0.03, 0.36)],
        p.BRASS,
        10,
        FACING,
    )
    pipe(model, [(0, 0.13, 1.6), (0.22, 0.13, 1.6), (0.26, 0.13, 1.64), (0.26, 0.13, 1.72)], 0.016, p.BRASS)
    dial(model, (0.26, 0.13, 1.78), 0.11)
    box(model, (-0.26, 0.2, 1.72), (0.22, 0.1, 0.34), p.IRON, 0.015)
    stencil(model, "STEAM", (-0.26, 0.15, 1.62), 0.04, p.YELLOW)
    _beacon(model, -0.26, 0.15, 1.77)
    with model.part("wheel", (0, -0.11, 1.2)), model.at((0, -0.11, 1.2)):
        ring(model, (0, -0.02, 0), 0.28, 0.034, p.RED, 15)
        lathe(model, (0, 0.02, 0), [(0.06, 0), (0.06, 0.04), (0.03, 0.06), (0, 0.06)], p.STEEL, 6, FACING)
        for _ in model.around(5, axis=1):
            rod(model, (0, 0, 0.04), (0, -0.02, 0.27), 0.02, p.RED)
        rod(model, (0, -0.02, 0.275), (0, -0.13, 0.275), 0.022, p.RUBBER, 6, ends=True)


def switch_console(model: Model) -> None:
    model.wall = 0.25
    with model.at(turn=(0, 0, 90)):
        side = [(0.25, 0), (-0.08, 0), (-0.02, 0.72), (-0.26, 0.86), (-0.26, 0.94), (0.02, 1.08), (0.02, 1.6)]
        prism(model, [*side, (-0.07, 1.66), (-0.07, 1.8), (0.25, 1.84)], 0.84, p.BLUE, 0.02)
        for y in (-0.44, 0.44):
            prism(
                model,
                [(0.25, 0), (-0.12, 0), (-0.06, 1.0), (-0.03, 1.7), (0.25, 1.7)],
                0.05,
                p.IRON,
                0.012,
                y,
            )
    plate(model, oblong(0, 1.34, 0.76, 0.5, 0.04), 0.02, p.DARK, cell=1)
    with model.at((0, -0.12, 1.01), (-63.4, 0, 0)):
        plate(model, oblong(-0.1, 0, 0.54, 0.24), 0, p.DARK, 0.01)
        for index in range(21):
            decal(
                model,
                oblong(-0.31 + index % 7 * 0.07, index // 7 * 0.065 - 0.065, 0.055, 0.048),
                -0.012,
                p.WHITE if index % 8 else p.ORANGE,
            )
        stripes(model, oblong(0.28, 0, 0.17, 0.2), 0, 0.04)
        lathe(model, (0.28, 0, 0), [(0.05, 0), (0.05, 0.03), (0.035, 0.045), (0, 0.045)], p.RED, 8, FACING)
    with model.at((0, -0.05, 0.36), (-4.8, 0, 0)):
        plate(model, oblong(0, 0.06, 0.64, 0.46, 0.05), 0, p.BLUE)
        slots(model, (0, -0.02, 0.06), 0.44, 0.3, 5)
        stripes(model, oblong(0, -0.28, 0.8, 0.12), 0, 0.08)
    stencil(model, "ACCESS", (-0.1, -0.07, 1.73), 0.065, p.WHITE)
    _beacon(model, 0.29, -0.06, 1.73)
    pipe(model, [(-0.25, 0.18, 1.8), (-0.25, 0.2, 2.6)], 0.03, p.RUBBER)
    with model.part("screen"):
        decal(model, oblong(0, 1.34, 0.66, 0.41, 0.03), 0, p.GLOW_DIM)
        decal(model, oblong(0, 1.5, 0.58, 0.03), 0, p.GLOW, 2)
        for row, length in enumerate((0.24, 0.16, 0.22, 0.1, 0.19)):
            decal(model, oblong(-0.29 + length / 2, 1.43 - row * 0.055, length, 0.02), 0, p.GLOW_HALF, 2)
        stroke(
            model,
            [(0.04, 1.2), (0.04, 1.43), (0.28, 1.43), (0.28, 1.2), (0.16, 1.2), (0.16, 1.32), (0.1, 1.32)],
            0,
            0.012,
            p.GLOW,
            2,
        )
        decal(model, circle(0.22, 1.37, 0.028, 4), 0, p.GLOW, 2)


def trap_plate(model: Model) -> None:
    with model.at(turn=UPWARD):
        plate(model, oblong(0, 0, 1.7, 1.7), 0, p.DARK, 0.02, cell=0.9)
        for _ in model.around(4, axis=1):
            stripes(model, oblong(-0.06, 0.765, 1.52, 0.11), -0.02, 0.11)
        with model.part("plate"):
            plate(model, oblong(0, 0, 1.3, 1.3, 0.1), -0.02, p.IRON, 0.03, cell=0.45)
            for _ in model.around(4, axis=1):
                plate(model, oblong(0.3, 0.3, 0.48, 0.48, 0.06), -0.05, p.STEEL, 0.012)
                for x, z in ((0.2, 0.2), (0.4, 0.2), (0.2, 0.4), (0.4, 0.4)):
                    decal(model, circle(x, z, 0.055, 6), -0.062, p.BLACK)
                    lathe(model, (x, -0.062, z), [(0.028, 0), (0, 0.06)], p.BRASS, 4, FACING)
        with model.part("lit"):
            for _ in model.around(4, axis=1):
                plate(model, oblong(0, 0.68, 1.0, 0.04), -0.02, p.GLOW_RED, 0.014, cell=3)
                decal(model, oblong(0, 0.3, 0.03, 0.44), -0.05, p.GLOW_RED)


def trap_laser(model: Model) -> None:
    heights = (0.3, 0.7, 1.1, 1.5, 1.9)
    for _ in model.left_and_right():
        with model.at((1, 0, 0), (0, 0, -90)):
            plate(model, oblong(0, 1.12, 0.52, 2.24), 0, p.DARK, 0.02, cell=1.2)
            for x in (-0.19, 0.19):
                stripes(model, oblong(x, 1.12, 0.09, 2.18), -0.02, 0.14)
            box(model, (0, -0.05, 1.12), (0.24, 0.1, 2.1), p.STEEL, 0.025, cell=1.2)
            rod(model, (0, -0.04, 2.15), (0, -0.04, 2.6), 0.03, p.RUBBER)
            for z in heights:
                lathe(
                    model,
                    (0, -0.1, z),
                    [(0.08, 0), (0.06, 0.06), (0.04, 0.06), (0, 0.03)],
                    [p.IRON, p.BRASS, p.BLACK],
                    6,
                    FACING,
                )
                with model.part("lit"):
                    lathe(model, (0, -0.15, z), [(0.04, 0), (0, 0.04)], p.GLOW_RED, 6, FACING)
    with model.part("lit"):
        for z in heights:
            lathe(model, (0, 0, z), [(0.011, -0.85), (0.011, 0.85)], p.GLOW_RED, 4, ACROSS)


def lamp_ceiling(model: Model) -> None:
    model.floor = False
    with model.at(turn=FACING):
        plate(model, oblong(0, 0, 1.16, 0.42, 0.05), 0, p.IRON, 0.06, cell=2)
        for z in (-0.07, 0.07):
            rod(model, (-0.46, -0.085, z), (0.46, -0.085, z), 0.036, p.GLOW, 5)
        decal(model, oblong(0, 0, 0.92, 0.26), -0.06, p.GLOW_HALF)
        for x in (-0.49, 0.49):
            box(model, (x, -0.09, 0), (0.07, 0.08, 0.28), p.STEEL)
        for x in (-0.17, 0.17):
            pipe(
                model,
                [(x, -0.04, -0.16), (x, -0.13, -0.12), (x, -0.13, 0.12), (x, -0.04, 0.16)],
                0.012,
                p.DARK,
                3,
            )


def lamp_torch(model: Model) -> None:
    model.floor, model.wall = False, 0
    plate(model, oblong(0, -0.3, 0.12, 0.26, 0.04), 0, p.DARK, 0.02)
    pipe(model, [(0, -0.02, -0.36), (0, -0.1, -0.32), (0, -0.15, -0.22)], 0.012, p.DARK, 4)
    rod(model, (0, -0.09, -0.5), (0, -0.18, -0.14), 0.022, p.WOOD, 5, ends=True)
    lathe(model, (0, -0.18, -0.17), [(0.025, 0), (0.055, 0.09), (0, 0.09)], p.DARK, 6)
    flame = [(0.03, 0), (0.058, 0.05), (0.035, 0.14), (0, 0.25)]
    lathe(model, (0, -0.18, -0.085), flame, [p.GLOW, p.GLOW_AMBER, p.GLOW_AMBER], 6)


def lamp_wall(model: Model) -> None:
    model.floor, model.wall = False, 0
    plate(model, oblong(0, 0, 0.46, 0.28, 0.07), 0, p.IRON, 0.035)
    plate(model, oblong(0, 0, 0.35, 0.18, 0.055), -0.035, p.GLOW, 0.055)
    for x in (-0.07, 0.07):
        pipe(model, [(x, -0.03, -0.1), (x, -0.1, -0.05), (x, -0.1, 0.05), (x, -0.03, 0.1)], 0.01, p.DARK, 3)
    pipe(model, [(-0.19, -0.03, 0), (-0.13, -0.1, 0), (0.13, -0.1, 0), (0.19, -0.03, 0)], 0.01, p.DARK, 3)
    box(model, (0, -0.06, 0.135), (0.38, 0.14, 0.02), p.STEEL, turn=(14, 0, 0))
