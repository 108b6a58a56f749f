"""Switches and traps of stone, iron and bronze. A rune or a gem shows the state of each."""

from art.models.kit import old_palette as o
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
    ring,
    rivets,
    rod,
)
from art.models.kit.markings import decal, stroke
from art.models.kit.masonry import chain, crystal, lancet, rune, wall_slab
from art.models.kit.model import Model
from art.models.kit.organic_shapes import horn, lump

FACE = 0.19  # Of the tablet that a switch is set in.


def _gem(model: Model, y: float, z: float) -> None:
    lathe(model, (0, y, z), [(0.1, 0), (0.085, 0.03), (0.06, 0.03)], o.BRONZE, 6, FACING)
    with model.part("lamp"):
        lathe(model, (0, y, z), [(0.068, 0.025), (0.045, 0.07), (0, 0.085)], p.GLOW, 6, FACING)


def stone_switch_lever(model: Model) -> None:
    wall_slab(model, 0.72, 0.68, 1.2)
    _gem(model, FACE, 1.66)
    plate(model, oblong(0, 1.2, 0.3, 0.62, 0.06), FACE, o.BRONZE, 0.02)
    decal(model, oblong(0, 1.2, 0.08, 0.48), FACE - 0.02, p.BLACK)
    rivets(model, [(x, z) for x in (-0.09, 0.09) for z in (0.98, 1.42)], FACE - 0.02, o.WROUGHT)
    for x in (-0.08, 0.04):
        lathe(model, (x, 0.09, 1.2), [(0, 0), (0.13, 0), (0.13, 0.04), (0, 0.04)], o.WROUGHT, 8, ACROSS)
    with model.part("handle", (0, 0.03, 1.2)), model.at((0, 0.03, 1.2), (50, 0, 0)):
        shaft = [(0.03, -0.03), (0.024, 0.22), (0.042, 0.23), (0.036, 0.4)]
        lathe(model, (0, 0, 0), shaft, [p.STEEL, o.BRONZE, o.OAK], 6)
        lump(model, (0, 0, 0.43), 0.062, o.GOLD, 6, 0)


def stone_switch_valve(model: Model) -> None:
    """A windlass, whose chain runs up into the vault."""
    model.wall, model.wear = 0.25, 10
    for _ in model.left_and_right():
        box(model, (0.27, 0.18, 0.95), (0.13, 0.14, 1.9), o.OLD_OAK, 0.015)
        chain(model, (0.15, 0.04, 1.2), (0.15, 0.14, 2.6), 0.14)
    for z in (0.5, 1.2, 1.76):
        box(model, (0, 0.17, z), (0.8, 0.16, 0.22), o.OAK, 0.015)
    _gem(model, 0.09, 1.76)
    lathe(model, (0, 0.1, 1.2), [(0.15, 0), (0.15, 0.15), (0, 0.15)], o.WROUGHT, 8, FACING)
    with model.part("wheel", (0, -0.11, 1.2)), model.at((0, -0.11, 1.2)):
        ring(model, (0, 0, 0), 0.27, 0.04, o.OAK, 12)
        lathe(model, (0, 0.06, 0), [(0.08, 0), (0.08, 0.1), (0, 0.13)], o.BRONZE, 6, FACING)
        for index in model.around(6, axis=1):
            spoke = [(0.02, 0.05), (0.02, 0.32), (0.034, 0.4), (0, 0.43)]
            lathe(model, (0, 0, 0), spoke, o.OAK if index else o.CRIMSON, 5)


def stone_switch_console(model: Model) -> None:
    """A lectern of stone, with a rune on the tablet behind it."""
    wall_slab(model, 0.95, 0.8, 1.0)
    box(model, (0, 0.05, 0.08), (0.62, 0.4, 0.16), o.SLATE, 0.02)
    lathe(model, (0, 0.06, 0.16), [(0.2, 0), (0.12, 0.12), (0.11, 0.55), (0.22, 0.75)], o.STONE, 6)
    with model.at((0, -0.01, 0.98), (-58, 0, 0)):
        box(model, (0, 0.04, 0), (0.8, 0.1, 0.5), o.SAND, 0.02)
        decal(model, oblong(0, 0, 0.68, 0.38), -0.01, o.SLATE)
        with model.part("lamp"):
            for index in range(3):
                rune(model, index, (0.21 * (index - 1), -0.01, 0), 0.2, p.GLOW, 2)
    with model.part("screen"):
        decal(model, circle(0, 1.43, 0.25, 12), FACE, p.GLOW_DIM)
        rim = circle(0, 1.43, 0.25, 12)
        stroke(model, [*rim, rim[0]], FACE, 0.02, p.GLOW_HALF, 2)
        rune(model, 1, (0, FACE, 1.43), 0.3, p.GLOW, 2)


def stone_switch_button(model: Model) -> None:
    wall_slab(model, 0.86, 0.7, 0.95)
    lathe(model, (0, FACE, 1.24), [(0.24, 0), (0.22, 0.05), (0, 0.05)], o.BRONZE, 12, FACING)
    with model.part("lamp"):
        ring(model, (0, 0.135, 1.24), 0.18, 0.018, p.GLOW, 12)
    with model.part("cap"):
        lathe(
            model, (0, 0.15, 1.24), [(0.15, 0), (0.15, 0.09), (0.125, 0.115), (0, 0.115)], o.MARBLE, 8, FACING
        )
        rune(model, 0, (0, 0.035, 1.24), 0.15, o.INK)


def stone_switch_target(model: Model) -> None:
    """A gong on a beam."""
    model.wall, model.wear = 0.15, 0
    box(model, (0, 0.07, 1.93), (1.16, 0.16, 0.08), o.OLD_OAK, 0.012)
    lathe(model, (0, 0.15, 1.4), [(0.5, 0), (0.48, 0.04), (0, 0.04)], o.SLATE, 16, FACING)
    for x in (-0.2, 0.2):
        chain(model, (x, 0.01, 1.9), (x * 0.9, 0.01, 1.73), 0.08)
    with model.part("lamp"):
        ring(model, (0, 0.1, 1.4), 0.44, 0.022, p.GLOW, 16)
    with model.part("cap"):
        gong = [(0.4, 0), (0.4, 0.05), (0.33, 0.06), (0.3, 0.045), (0.19, 0.06), (0.14, 0.06), (0.085, 0.1)]
        lathe(model, (0, 0.05, 1.4), gong, [o.BRONZE, o.GOLD, p.RUST, o.BRONZE, p.RUST, o.GOLD], 20, FACING)
        lathe(model, (0, -0.05, 1.4), [(0.087, 0), (0, 0.03)], p.GLOW, 10, FACING)


def stone_switch_socket(model: Model) -> None:
    """An offering bowl between two claws."""
    wall_slab(model, 0.8, 0.92, 1.15)
    decal(model, lancet(0, 1.05, 0.48, 0.64), FACE, p.BLACK)
    bowl = [(0, 0.66), (0.1, 0.82), (0.24, 0.98), (0.24, 1.05), (0, 1.05)]
    lathe(model, (0, 0.08, 0), bowl, [o.STONE, o.SAND, o.BRONZE, o.SLATE], 8)
    for sign in model.left_and_right():
        with model.part("jaw_right" if sign > 0 else "jaw_left"):
            rod(model, (0.32, FACE, 1.25), (0.32, 0.04, 1.25), 0.04, o.BRONZE, ends=True)
            for z in (-0.09, 0, 0.09):
                horn(model, (0.32, 0.06, 1.25), (0.22, 0, 1.25 + z), 0.028, o.GOLD, (0.02, -0.02, z / 2))
    with model.part("lamp"):
        edge = lancet(0, 1.05, 0.5, 0.66)
        stroke(model, edge, FACE, 0.026, p.GLOW, 2)


def stone_switch_floor_plate(model: Model) -> None:
    model.wear = 0
    rim = [(0.92, 0), (0.88, 0.035), (0.74, 0.035), (0.74, 0.004), (0, 0.004)]
    lathe(model, (0, 0, 0), rim, [o.SLATE, o.SLATE, p.BLACK, p.BLACK], 16)
    with model.at(turn=UPWARD), model.part("lamp"):
        for _ in model.around(8, axis=1):
            plate(model, [(-0.2, 0.795), (0, 0.74), (0.2, 0.795), (0, 0.85)], -0.035, p.GLOW, 0.014, cell=3)
    with model.part("plate"):
        top = [(0.71, 0), (0.71, 0.07), (0.68, 0.09), (0.6, 0.09), (0.28, 0.09), (0, 0.09)]
        lathe(model, (0, 0, 0), top, [o.BRONZE, o.BRONZE, o.BRONZE, o.MARBLE, o.MARBLE], 16)
        with model.at(turn=UPWARD):
            for index in model.around(8, axis=1):
                decal(model, [(-0.07, 0.17), (0.07, 0.17), (0, 0.4 if index % 2 else 0.55)], -0.09, o.WOAD)


def stone_timer_gauge(model: Model) -> None:
    model.wall, model.wear = 0.25, 0
    box(model, (0, 0.125, 2.07), (0.82, 0.25, 0.2), o.STONE, 0.02, cell=0.5)
    decal(model, oblong(0.05, 2.07, 0.6, 0.12), 0, p.BLACK)
    for way in (1, -1):
        decal(model, [(-0.365, 2.07 + 0.06 * way), (-0.32, 2.07), (-0.275, 2.07 + 0.06 * way)], 0, o.FIRE)
    for step in range(1, 6):
        decal(model, oblong(-0.24 + 0.58 * step / 6, 2.07, 0.02, 0.12), 0, o.BRONZE, 3)
    with model.part("bar", (-0.24, 0, 2.07)):
        decal(model, oblong(0.05, 2.07, 0.58, 0.09), 0, p.GLOW, 2)


def stone_trap_plate(model: Model) -> None:
    model.wear = 10
    with model.at(turn=UPWARD):
        plate(model, oblong(0, 0, 1.7, 1.7), 0, o.SLATE, 0.02, cell=0.9)
        with model.part("plate"):
            for _ in model.around(4, axis=1):
                plate(model, oblong(0.335, 0.335, 0.62, 0.62, 0.04), -0.02, o.WROUGHT, 0.03)
                for x, z in ((0.2, 0.2), (0.47, 0.2), (0.2, 0.47), (0.47, 0.47)):
                    decal(model, circle(x, z, 0.065, 6), -0.05, p.BLACK)
                    lathe(model, (x, -0.05, z), [(0.032, 0), (0, 0.11)], o.BLADE, 4, FACING)
        with model.part("lit"):
            for _ in model.around(4, axis=1):
                teeth = [(-0.7 + 0.175 * index, 0.7 + 0.08 * (index % 2)) for index in range(9)]
                stroke(model, teeth, -0.02, 0.035, p.GLOW_RED)
                decal(model, oblong(0, 0.33, 0.035, 0.62), -0.02, p.GLOW_RED)


def stone_trap_laser(model: Model) -> None:
    """A ward: a circle of fiery runes between the crystals of two standing stones."""
    model.wear = 10
    heights = (0.3, 0.7, 1.1, 1.5, 1.9)
    for _ in model.left_and_right():
        with model.at((1, 0, 0), (0, 0, -90)):
            plate(model, lancet(0, 0, 0.56, 2.4), 0, o.SAND, 0.04, cell=1.2)
            plate(model, lancet(0, 0.08, 0.36, 2.2), -0.04, o.SLATE, 0.04, cell=1.2)
            for index, z in enumerate(heights):
                lathe(model, (0, -0.08, z), [(0.09, 0), (0.06, 0.04), (0, 0.04)], o.BRONZE, 6, FACING)
                with model.part("lit"):
                    crystal(model, (0, -0.1, z), 0.2, p.GLOW_RED, FACING)
                    if index:
                        rune(model, index, (0, -0.08, z - 0.2), 0.15, p.GLOW_RED)
    with model.part("sigil"), model.at((0, 0, 1.1)):
        for radius in (0.82, 0.6):
            ring(model, (0, 0, 0), radius, 0.013, p.GLOW_EMBER, 14)
        for _ in model.around(5, axis=1):
            rod(model, (0, 0, 0.6), (0.353, 0, -0.485), 0.011, p.GLOW_RED, 3)
        for _ in model.front_and_back():
            for index in model.around(10, axis=1):
                rune(model, index, (0, 0, 0.71), 0.14, p.GLOW_AMBER)
