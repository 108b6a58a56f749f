"""The block, pit and teleporter in stone, and what holds or tells something: chest, note and remains."""

from itertools import pairwise

from mathutils import Vector

from art.models.kit import old_palette as o
from art.models.kit import palette as p
from art.models.kit.machined_shapes import (
    ACROSS,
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
from art.models.kit.markings import decal, stroke
from art.models.kit.masonry import crystal, lancet, rune, scroll
from art.models.kit.model import Corner, Model
from art.models.kit.organic_shapes import lump, tube
from art.models.recipes.block_pit_teleporter import BLOCK_HEIGHT, HOLE, SHAFT_ROWS

INLAY = p.plain("glow", "d8b060")


def _hand(model: Model, x: float, z: float) -> None:
    """Inlaid in gold, to show where to push."""
    decal(model, oblong(x, z, 0.19, 0.2, 0.04), -0.91, INLAY)
    stroke(model, [(x - 0.06, z - 0.04), (x - 0.17, z + 0.08)], -0.91, 0.045, INLAY)
    for finger, length in enumerate((0.24, 0.27, 0.25, 0.19)):
        across = 0.05 * finger - 0.075
        stroke(model, [(x + across, z + 0.05), (x + across * 1.35, z + length)], -0.91, 0.038, INLAY)


def stone_block(model: Model) -> None:
    model.wear = 40
    box(model, (0, 0, 1.28), (1.78, 1.78, 2.3), o.SAND, 0.05, cell=0.9)
    for z in (0.14, BLOCK_HEIGHT - 0.14):
        box(model, (0, 0, z), (1.9, 1.9, 0.28), o.STONE, 0.04, cell=1)
    for _ in model.around(4):
        plate(model, lancet(0, 0.45, 1.2, 1.72), -0.89, o.CLAY, 0.02, cell=1)
        stroke(model, [*(edge := lancet(0, 0.45, 1.2, 1.72)), edge[0]], -0.91, 0.06, o.MARBLE)
        decal(model, oblong(0, 0.78, 0.8, 0.26), -0.91, o.WOAD)
        waves = [(0.1 * step - 0.3, 0.74 + 0.08 * (step % 2)) for step in range(7)]
        stroke(model, waves, -0.91, 0.035, o.MARBLE, 2)
        for _ in model.left_and_right():
            box(model, (0.8, -0.86, 1.28), (0.14, 0.1, 2.0), o.STONE, cell=2)
            _hand(model, 0.24, 1.3)
    with model.at((0, 0, BLOCK_HEIGHT), UPWARD):
        plate(model, circle(0, 0, 0.75), 0, o.SAND, 0.012, cell=0.8)


def stone_pit(model: Model) -> None:
    """An oak trapdoor in a kerb of stone."""
    model.floor, model.wear = False, 0
    for side in model.around(4):
        box(model, (-0.06, 0.94, -0.04), (1.88, 0.12, 0.13), (o.MARBLE, o.SAND)[side % 2], cell=1)
        with model.part("lamp"):
            crystal(model, (0.92, 0.92, 0), 0.2, p.GLOW)
            with model.at((0, 0.94, 0.026), UPWARD):
                for index, x in enumerate((-0.5, 0, 0.5)):
                    rune(model, side + index, (x, 0, 0), 0.1, p.GLOW)
        with model.part("shaft"):
            _shaft_wall(model)
    with model.part("shaft"), model.at((0, 0, SHAFT_ROWS[-1]), UPWARD):
        decal(model, oblong(0, 0, 1.9, 1.9), 0, p.plain("glow", "000000"))
    for sign in model.left_and_right():
        with model.part("leaf_right" if sign > 0 else "leaf_left", (HOLE * sign, 0, 0)):
            for index in range(4):
                finish = o.OLD_OAK if index % 2 else o.OAK
                box(model, (0.22 * index + 0.11, 0, -0.015), (0.21, HOLE * 2, 0.05), finish, cell=1)
            with model.at(turn=UPWARD):
                decal(model, oblong(HOLE / 2, 0, HOLE, HOLE * 2), 0.01, p.BLACK)
                for z in (-0.55, 0.55):
                    plate(model, oblong(0.48, z, 0.8, 0.13), -0.01, o.WROUGHT, 0.012, cell=1)
                    rivets(model, [(x, z) for x in (0.2, 0.45, 0.7)], -0.022, p.STEEL)


def _shaft_wall(model: Model) -> None:
    """It darkens downward, and its specks of fungus dim, so that it reads as deep."""
    black = p.plain("paint", "000000")
    coats = [p.blend(o.STONE, black, min(1.0, (-z / 4.6) ** 0.6)) for z in SHAFT_ROWS]
    for (high, upper), (low, lower) in pairwise(zip(SHAFT_ROWS, coats, strict=True)):
        corners = ((-0.9, low, lower), (0.9, low, lower), (0.9, high, upper), (-0.9, high, upper))
        model.face([Corner(Vector((x, 0.9, z)), coat) for x, z, coat in corners])
    for row in range(1, 8):
        z, x = -0.4 * row, 0.3 * (-1) ** row
        stroke(model, [(-0.88, z), (0.88, z)], 0.9, 0.025, black)
        stroke(model, [(x, z), (x, z + 0.38)], 0.9, 0.025, black)
        speck = p.blend(o.SEA_LIGHT, black, 0.2 + row * 0.1)
        decal(model, circle(-x * (1 + row % 3 * 0.6), z - 0.15, 0.05, 5), 0.9, speck)


def stone_teleporter(model: Model) -> None:
    """A circle of runes, with a standing stone at each corner."""
    model.wear = 10
    base = [(0.95, 0), (0.9, 0.05), (0.78, 0.05), (0.75, 0.03), (0, 0.03)]
    lathe(model, (0, 0, 0), base, [o.SAND, o.SAND, o.SAND, o.SLATE], 16)
    for index in model.around(4, 45):
        box(model, (0, 1.13, 0.12), (0.3, 0.24, 0.24), o.SLATE, 0.02)
        box(model, (0, 1.13, 1.05), (0.26, 0.2, 1.7), o.STONE, 0.025, taper=(0.75, 1), cell=0.9)
        with model.part("lamp"):
            crystal(model, (0, 1.13, 1.9), 0.42, p.GLOW)
            with model.at((0, 1.13, 0)):
                for _ in model.front_and_back():
                    for row in range(2):
                        rune(model, index + row, (0, -0.1, 1.15 + 0.35 * row), 0.18, p.GLOW)
    with model.part("lamp"):
        for outer, inner in ((0.72, 0.68), (0.38, 0.35)):
            lathe(model, (0, 0, 0), [(outer, 0.036), (inner, 0.036)], p.GLOW, 16)
        with model.at(turn=UPWARD):
            for index in model.around(8, axis=1):
                rune(model, index, (0, -0.033, 0.52), 0.19, p.GLOW)
    for number in range(3):
        with model.part(f"ring_{number}"):
            ring(model, (0, 0, 0.1 + 0.7 * number), 0.64, 0.014, p.GLOW, 14, (0, 0, 0))
    with model.part("cross"):
        for _ in model.around(4):
            for way in (1, -1):
                stroke(model, [(-0.4, 1.3 - 0.4 * way), (0.4, 1.3 + 0.4 * way)], -0.7, 0.09, p.GLOW)


def stone_chest(model: Model) -> None:
    model.grain, model.wear = 0.25, 10
    box(model, (0, 0, 0.06), (0.94, 0.54, 0.12), o.INK)
    for _ in model.front_and_back():
        for index, finish in enumerate((o.OAK, o.OLD_OAK, o.OAK)):
            box(model, (0, -0.265, 0.075 + 0.15 * index), (0.98, 0.05, 0.148), finish, cell=0.5)
        for x in (-0.33, 0.33):
            plate(model, oblong(x, 0.225, 0.1, 0.45), -0.29, o.WROUGHT, 0.012)
            rivets(model, [(x, 0.1), (x, 0.35)], -0.302, o.GOLD, 0.018)
    for _ in model.left_and_right():
        box(model, (0.465, 0, 0.225), (0.05, 0.48, 0.45), o.OLD_OAK)
        ring(model, (0.5, 0, 0.28), 0.07, 0.013, o.BRONZE, 6, ACROSS)
    plate(model, oblong(0, 0.35, 0.17, 0.19, 0.035), -0.29, o.GOLD, 0.018)
    decal(model, [(-0.02, 0.3), (0.02, 0.3), (0.012, 0.39), (-0.012, 0.39)], -0.308, p.BLACK)
    vault = [(-0.3, 0), (-0.26, 0.12), (-0.11, 0.2), (0.11, 0.2), (0.26, 0.12), (0.3, 0)]
    with model.part("lid", (0, 0.29, 0.45)), model.at((0, 0, 0.45), (0, 0, 90)):
        prism(model, vault, 1.0, o.OAK, 0.012, cell=0.5)
        for y, finish in ((-0.33, o.WROUGHT), (0, o.BRONZE), (0.33, o.WROUGHT)):
            prism(model, [(x * 1.04, z * 1.08 - 0.002) for x, z in vault], 0.09, finish, y=y)


def stone_note(model: Model) -> None:
    """A leaf of vellum, curled at both ends."""
    model.grain, model.wear = 0.1, 0
    with model.at((0, 0, 0.066), (-70, 0, 0)):
        prism(model, oblong(0, 0, 0.23, 0.28), 0.006, o.VELLUM, cell=0.15)
        for z in (-0.135, 0.135):
            scroll(model, (-0.125, -0.008, z), (0.125, -0.008, z), 0.02)
        for row, length in enumerate((0.11, 0.17, 0.15, 0.17, 0.09)):
            decal(model, oblong(length / 2 - 0.085, 0.085 - row * 0.033, length, 0.011), -0.002, o.INK)
        decal(model, circle(0.06, -0.072, 0.027, 7), -0.002, o.CRIMSON)


def stone_remains(model: Model) -> None:
    """A shrouded body, which lies along X beside its pack."""
    model.wear = 0
    stations = (
        (-0.88, 0, 0),
        (-0.78, 0.12, 0.12),
        (-0.6, 0.09, 0.08),
        (-0.48, 0.24, 0.13),
        (-0.1, 0.21, 0.14),
    )
    stations += ((0.3, 0.17, 0.1), (0.68, 0.11, 0.08), (0.8, 0.13, 0.15), (0.86, 0, 0))
    tube(model, [(x, 0, high * 0.9, wide, high) for x, wide, high in stations], o.VELLUM, sides=8, rough=0.08)
    for x, wide, high in (stations[2], *stations[4:7]):
        cord = [(x + along, 0, high * 0.9, wide + 0.018, high + 0.018) for along in (-0.02, 0.02)]
        tube(model, cord, o.LEATHER, sides=8, rough=0)
    lump(model, (0.45, -0.27, 0.12), (0.2, 0.13, 0.13), o.LEATHER, 6)
    rod(model, (0.25, -0.27, 0.27), (0.65, -0.27, 0.27), 0.055, o.WOAD, 6, ends=True)
