"""Buttons, targets, sockets and floor plates, and the gauge that a timed switch wears."""

from art.models.kit import palette as p
from art.models.kit.machined_shapes import (
    FACING,
    UPWARD,
    box,
    circle,
    lathe,
    oblong,
    plate,
    ring,
    rivets,
    rod,
)
from art.models.kit.markings import decal, stencil, stripes, stroke
from art.models.kit.model import Model

WALL = 0.25


def _wired_board(model: Model, z: float, width: float, height: float) -> None:
    """A striped backing board with its cable, as the lever has."""
    model.wall = WALL
    box(model, (0, 0.235, z), (width, 0.03, height), p.DARK)
    for _ in model.left_and_right():
        stripes(model, oblong(width / 2 - 0.045, z, 0.09, height), 0.22, 0.08)
    rod(model, (0, 0.21, 0), (0, 0.21, z - height / 2), 0.032, p.IRON, 6)
    box(model, (0, 0.21, 0.35), (0.16, 0.08, 0.05), p.STEEL)


def switch_button(model: Model) -> None:
    _wired_board(model, 1.22, 0.7, 0.72)
    box(model, (0, 0.16, 1.22), (0.5, 0.14, 0.62), p.YELLOW, 0.025, cell=0.3)
    rivets(model, [(x, z) for x in (-0.19, 0.19) for z in (0.97, 1.47)], 0.09, p.IRON, 0.018)
    stencil(model, "PUSH", (0, 0.09, 0.99), 0.06, p.BLACK)
    lathe(model, (0, 0.09, 1.26), [(0.21, 0), (0.2, 0.025), (0, 0.025)], p.DARK, 16, FACING)
    with model.part("lamp"):
        ring(model, (0, 0.06, 1.26), 0.165, 0.018, p.GLOW, 16)
    with model.part("cap"):
        profile = [(0.06, 0), (0.06, 0.08), (0.13, 0.08), (0.13, 0.11), (0.09, 0.145), (0, 0.16)]
        lathe(model, (0, 0.065, 1.26), profile, [p.STEEL, *[p.RED] * 4], 16, FACING)


def switch_target(model: Model) -> None:
    """It stands nearer to its wall than the other switches do."""
    model.wall = 0.15
    with model.at((0, model.wall - WALL, 0)):
        _target(model)


def _target(model: Model) -> None:
    rod(model, (0, 0.21, 0), (0, 0.21, 1.0), 0.032, p.IRON, 6)
    box(model, (0, 0.21, 0.35), (0.16, 0.08, 0.05), p.STEEL)
    lathe(model, (0, WALL, 1.4), [(0.5, 0), (0.48, 0.05), (0, 0.05)], p.DARK, 20, FACING)
    with model.at((0, 0, 1.4)):
        for _ in model.around(4, axis=1):
            box(model, (0, 0.17, 0.5), (0.09, 0.16, 0.14), p.YELLOW, 0.015)
    with model.part("lamp"):
        ring(model, (0, 0.18, 1.4), 0.44, 0.026, p.GLOW, 20)
    with model.part("cap"):
        rings = [(0.4, 0.09), (0.32, 0.095), (0.24, 0.1), (0.16, 0.105), (0.085, 0.11)]
        coats = [p.STEEL, p.STEEL, p.WHITE, p.RED, p.WHITE, p.RED]
        lathe(model, (0, 0.15, 1.4), [(0.1, 0.05), (0.4, 0.05), *rings], coats, 20, FACING)
        rod(model, (0, 0.1, 1.4), (0, 0.2, 1.4), 0.1, p.STEEL, 8)
        lathe(model, (0, 0.04, 1.4), [(0.087, 0), (0.05, 0.02), (0, 0.028)], p.GLOW, 20, FACING)


def switch_socket(model: Model) -> None:
    """The game stands the item on the seat, at (0, 0.02, 1.05)."""
    _wired_board(model, 1.28, 0.92, 0.98)
    box(model, (0, 0.07, 0.95), (0.72, 0.34, 0.14), p.TEAL, 0.025, cell=0.3)
    box(model, (0, 0.1, 1.66), (0.72, 0.28, 0.12), p.TEAL, 0.025, cell=0.3)
    plate(model, oblong(0, 1.31, 0.6, 0.6), 0.22, p.BLACK, 0.01)
    stencil(model, "INSERT", (0, -0.1, 0.95), 0.06, p.WHITE)
    lathe(model, (0, 0.04, 1.02), [(0.135, 0), (0.115, 0.03), (0, 0.03)], p.BRASS, 12)
    for sign in model.left_and_right():
        box(model, (0.32, 0.13, 1.31), (0.08, 0.2, 0.6), p.TEAL, 0.015, cell=0.3)
        with model.part("jaw_right" if sign > 0 else "jaw_left"):
            rod(model, (0.25, 0.06, 1.25), (0.36, 0.06, 1.25), 0.018, p.STEEL, 6)
            box(model, (0.245, 0.05, 1.25), (0.03, 0.12, 0.16), p.BRASS, 0.008)
    with model.part("lamp"):
        edge = oblong(0, 1.32, 0.46, 0.48, 0.09)
        stroke(model, [*edge, edge[0]], 0.21, 0.022, p.GLOW)
        decal(model, [(-0.09, 1.695), (0, 1.625), (0.09, 1.695)], -0.04, p.GLOW)


def switch_floor_plate(model: Model) -> None:
    """Round, pale and smooth, where the trap is square, dark and spiked."""
    model.wear = 30
    rim = [(0.92, 0), (0.88, 0.035), (0.74, 0.035), (0.74, 0.004), (0, 0.004)]
    lathe(model, (0, 0, 0), rim, [p.BLUE, p.BLUE, p.BLACK, p.BLACK], 24)
    with model.at(turn=UPWARD), model.part("lamp"):
        for _ in model.around(12, axis=1):
            plate(model, oblong(0, 0.805, 0.28, 0.075), -0.035, p.GLOW, 0.014, cell=3)
    with model.part("plate"):
        top = [(0.71, 0), (0.71, 0.07), (0.68, 0.09), (0.56, 0.09), (0.28, 0.09), (0, 0.09)]
        lathe(model, (0, 0, 0), top, [p.BRASS, p.BRASS, p.BRASS, p.WHITE, p.WHITE], 24)
        with model.at(turn=UPWARD):
            for _ in model.around(4, axis=1):
                stroke(model, [(-0.11, 0.46), (0, 0.35), (0.11, 0.46)], -0.09, 0.05, p.NAVY)
            decal(model, circle(0, 0, 0.22, 16), -0.09, p.NAVY)
            decal(model, circle(0, 0, 0.15, 16), -0.09, p.WHITE, 2)


def timer_gauge(model: Model) -> None:
    """It hangs above a switch. Its `bar` begins at x = -0.24, and the game shortens it."""
    model.wall, model.wear = WALL, 10
    box(model, (0, 0.125, 2.07), (0.78, 0.25, 0.2), p.IRON, 0.02, cell=0.4)
    decal(model, oblong(0.05, 2.07, 0.6, 0.12), 0, p.BLACK)
    for way in (1, -1):
        hourglass = [(-0.355, 2.07 + 0.06 * way), (-0.315, 2.07), (-0.275, 2.07 + 0.06 * way)]
        decal(model, hourglass, 0, p.GLOW_CYAN)
    for step in range(1, 6):
        decal(model, oblong(-0.24 + 0.58 * step / 6, 2.07, 0.014, 0.11), 0, p.BLACK, 3)
    with model.part("bar", (-0.24, 0, 2.07)):
        decal(model, oblong(0.05, 2.07, 0.58, 0.09), 0, p.GLOW, 2)


def item_weight(model: Model) -> None:
    model.grain, model.wear = 0.1, 0
    box(model, (0, 0, 0.1), (0.28, 0.28, 0.2), p.IRON, 0.018, taper=(0.7, 0.7))
    lathe(model, (0, 0, 0.2), [(0.045, 0), (0.035, 0.02), (0, 0.02)], p.BRASS)
    ring(model, (0, 0, 0.255), 0.042, 0.013, p.BRASS, 10)
    for _ in model.around(4):
        with model.at((0, -0.121, 0.1), (-14.4, 0, 0)):
            stencil(model, "20", (0, 0, 0.018), 0.06, p.WHITE)
            stripes(model, oblong(0, -0.055, 0.22, 0.035), 0, 0.025)
