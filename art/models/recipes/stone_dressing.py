"""The fantasy kit's lamps, and its dressing for walls, floors and ceilings."""

from itertools import pairwise
from math import cos, radians, sin
from random import Random

from art.models.kit import old_palette as o
from art.models.kit import palette as p
from art.models.kit.machined_shapes import box, circle, lathe, oblong, plate, prism, ring, rod
from art.models.kit.markings import decal, stroke
from art.models.kit.masonry import (
    candle,
    chain,
    crystal,
    dry_skull,
    frond,
    lancet,
    long_bone,
    loose_stones,
    scroll,
)
from art.models.kit.model import Model
from art.models.kit.organic_shapes import lump, pipe, tube


def _on_wall(model: Model) -> None:
    model.floor, model.wall, model.wear = False, 0, 0


def lamp_chandelier(model: Model) -> None:
    model.floor, model.wear = False, 0
    lathe(model, (0, 0, 0), [(0, -0.08), (0.1, 0)], o.WROUGHT, 6)
    ring(model, (0, 0, -0.48), 0.42, 0.03, o.WROUGHT, 12, (0, 0, 0))
    for _ in model.around(3, 15):
        rod(model, (0, 0, -0.04), (0.42, 0, -0.47), 0.012, o.WROUGHT, 3)
    for index in model.around(6, 45):
        candle(model, (0.42, 0, -0.46), 0.12 + 0.03 * (index % 3))


def lamp_candles(model: Model) -> None:
    _on_wall(model)
    plate(model, lancet(0, -0.42, 0.14, 0.34), 0, o.BRONZE, 0.02)
    for x, y, z in ((-0.17, -0.11, -0.2), (0, -0.17, -0.15), (0.17, -0.11, -0.2)):
        pipe(model, [(0, -0.01, -0.3), (x * 0.8, y * 0.8, -0.33), (x, y, z)], 0.012, o.WROUGHT, 3)
        lathe(model, (x, y, z), [(0, -0.03), (0.055, 0), (0, 0)], o.BRONZE, 5)
        candle(model, (x, y, z), 0.15 + x * 0.15)


def lamp_crystal(model: Model) -> None:
    _on_wall(model)
    lump(model, (0, 0, -0.16), (0.24, 0.11, 0.17), o.SLATE, 6, 0.3)
    for x, height, lean in (
        (0, 0.42, 4),
        (-0.08, 0.3, -38),
        (0.08, 0.33, 40),
        (-0.1, 0.2, -80),
        (0.1, 0.18, 85),
    ):
        crystal(model, (x, -0.06, -0.15), height, o.CRYSTAL, (22, lean, 0))


def fitting_banner(model: Model) -> None:
    _on_wall(model)
    rod(model, (-0.5, -0.06, 2.45), (0.5, -0.06, 2.45), 0.025, o.BRONZE, ends=True)
    hems = ((-0.4, 0.85), (-0.26, 1.02), (-0.12, 0.92), (0, 1.15), (0.14, 0.98), (0.27, 1.08), (0.4, 0.8))
    for index, (left, right) in enumerate(pairwise(hems)):
        finish = p.blend(o.WOAD, o.INK, 0.2 * (index % 2))
        prism(
            model,
            [left, right, (right[0], 2.45), (left[0], 2.45)],
            0.02 - 0.001 * index,
            finish,
            y=-0.05,
            cell=0.9,
        )
    decal(model, oblong(0, 2.31, 0.8, 0.05), -0.06, o.GOLD)
    bell = [(0.2, 1.72), (0.13, 1.82), (0.1, 2.02), (0.03, 2.1)]
    decal(model, [*bell, *((-x, z) for x, z in bell[::-1])], -0.06, o.GOLD)
    decal(model, circle(0, 1.68, 0.04, 6), -0.06, o.GOLD)
    for z in (1.5, 1.36):
        stroke(model, [(0.1 * step - 0.3, z + 0.06 * (step % 2)) for step in range(7)], -0.06, 0.03, o.MARBLE)


def fitting_niche(model: Model) -> None:
    """A hooded saint under a pointed hood of stone."""
    _on_wall(model)
    edge = lancet(0, 1.0, 0.7, 1.25)
    decal(model, edge, -0.01, p.blend(o.SLATE, p.BLACK, 0.75))
    pipe(model, [(x, -0.03, z) for x, z in edge], 0.065, o.SAND, 4)
    box(model, (0, -0.11, 0.96), (0.9, 0.22, 0.1), o.SAND, 0.02)
    robe = [
        (0, -0.09, z, wide, wide * 0.6) for z, wide in ((1, 0.16), (1.35, 0.12), (1.6, 0.15), (1.7, 0.05))
    ]
    tube(model, robe, o.MARBLE, sides=8, rough=0, ribs=0.15)
    lump(model, (0, -0.1, 1.76), (0.085, 0.08, 0.11), o.MARBLE, 6, 0)
    lump(model, (0, -0.15, 1.75), (0.05, 0.04, 0.065), o.SLATE, 5, 0)
    pipe(
        model,
        [(-0.13, -0.1, 1.56), (-0.1, -0.16, 1.42), (0, -0.19, 1.5), (0.1, -0.16, 1.42), (0.13, -0.1, 1.56)],
        0.035,
        o.MARBLE,
        4,
    )
    ring(model, (0, -0.03, 1.8), 0.16, 0.014, o.GOLD, 8)


def fitting_chains(model: Model) -> None:
    _on_wall(model)
    for x, low in ((-0.36, 1.3), (0.36, 1.05)):
        plate(model, circle(x, 2.1, 0.1, 4), 0, o.WROUGHT, 0.03)
        chain(model, (x, -0.05, 2.1), (x, -0.04, low), 0.13)
        ring(model, (x, -0.04, low - 0.08), 0.075, 0.022, p.RUST, 7)
    for start, end in pairwise(((-0.36, 2.1), (-0.15, 1.8), (0.15, 1.8), (0.36, 2.1))):
        chain(model, (start[0], -0.05, start[1]), (end[0], -0.05, end[1]), 0.13)


def fitting_skulls(model: Model) -> None:
    _on_wall(model)
    decal(model, lancet(0, 1.05, 1.0, 1.0), -0.01, p.blend(o.SLATE, p.BLACK, 0.75))
    pipe(model, [(x, -0.03, z) for x, z in lancet(0, 1.05, 1.0, 1.0)], 0.06, o.STONE, 4)
    for z, width, places in ((1.05, 1.16, (-0.3, -0.02, 0.28)), (1.42, 0.94, (-0.17, 0.15))):
        box(model, (0, -0.11, z - 0.035), (width, 0.22, 0.07), o.STONE, cell=2)
        for x in places:
            dry_skull(model, (x, -0.12, z), (0, 0, x * 60))
    long_bone(model, (-0.17, -0.04, 1.66), (0.17, -0.04, 1.86))
    long_bone(model, (0.17, -0.06, 1.66), (-0.17, -0.06, 1.86))


def fitting_scrolls(model: Model) -> None:
    _on_wall(model)
    decal(model, oblong(0, 1.5, 1.1, 0.72), -0.01, o.INK)
    for z in (1.14, 1.5, 1.86):
        box(model, (0, -0.11, z), (1.2, 0.22, 0.04), o.OAK, cell=2)
    for x in (-0.56, -0.19, 0.19, 0.56):
        box(model, (x, -0.1, 1.5), (0.04, 0.2, 0.72), o.OLD_OAK, cell=2)
    for x, z, count in ((-0.38, 1.21, 3), (0, 1.57, 3), (0.38, 1.21, 3), (-0.38, 1.57, 1), (0, 1.21, 2)):
        for across, up in ((-0.06, 0), (0.06, 0), (0, 0.095))[:count]:
            scroll(model, (x + across, 0, z + up), (x + across, -0.25, z + up), 0.055)
            decal(model, circle(x + across, z + up, 0.018, 4), -0.25, o.INK)
    for index, finish in enumerate((o.CRIMSON, o.WOAD, o.MOSS)):
        box(model, (0.26 + 0.075 * index, -0.11, 1.64), (0.065, 0.17, 0.25 - 0.02 * index), finish)


def fitting_fungus(model: Model) -> None:
    _on_wall(model)
    shelves = (
        (-0.3, 0.5, 0.24),
        (-0.05, 0.72, 0.2),
        (-0.42, 0.9, 0.14),
        (0.3, 1.25, 0.22),
        (0.5, 1.45, 0.14),
    )
    for x, z, radius in (*shelves, (0.15, 1.56, 0.11), (0.4, 0.3, 0.12)):
        cap = [(0, -radius * 0.5), (radius * 0.9, -0.02), (radius, 0.01), (0, radius * 0.4)]
        lathe(model, (x, -0.01, z), cap, [o.WEED, o.SEA_LIGHT, o.FUNGUS], 8, (10, x * 20, 0))


def scatter_bones(model: Model) -> None:
    model.wear = 0
    dry_skull(model, (0.42, 0.25, -0.02), (-15, 20, 30))
    for start, end in (
        ((-0.5, -0.2), (-0.1, -0.38)),
        ((-0.3, -0.45), (-0.22, -0.08)),
        ((0.1, 0.5), (-0.2, 0.36)),
    ):
        long_bone(model, (*start, 0.025), (*end, 0.03))
    for x in (0.2, 0.29, 0.4):
        pipe(model, [(x, -0.3, 0), (x + 0.05, -0.2, 0.06), (x + 0.02, -0.06, 0)], 0.013, p.BONE, 3)


def scatter_leaves(model: Model) -> None:
    model.wear, dice = 0, Random(model.name)
    for index in range(30):
        place = (dice.triangular(-0.65, 0.65), dice.triangular(-0.65, 0.65), 0.016 + index * 0.0005)
        with model.at(place, (-90 + dice.uniform(-12, 12), 0, dice.uniform(0, 360))):
            leaf = [(-0.08, 0), (-0.02, -0.04), (0.09, 0), (-0.02, 0.04)]
            decal(model, leaf, 0, (p.ORANGE, o.OAK, p.YELLOW, o.MOSS)[index % 4])


def scatter_pebbles(model: Model) -> None:
    model.wear = 0
    loose_stones(model, 13, (0.58, 0.58), 0.13)


def hanging_stalactites(model: Model) -> None:
    model.floor, model.wear = False, 0
    for x, y, length in (
        (0.45, 0.3, 0.8),
        (0.22, 0.48, 0.45),
        (0.6, 0, 0.4),
        (-0.5, -0.35, 0.62),
        (-0.25, -0.5, 0.3),
    ):
        stations = ((0.02, 0.32), (-0.2, 0.18), (-0.6, 0.09), (-1, 0))
        path = [(x, y, z * length, radius * length) for z, radius in stations]
        tube(model, path, [o.ROCK, o.ROCK, o.SAND, o.MARBLE], sides=6, rough=0.2)


def hanging_weed(model: Model) -> None:
    model.floor, model.wear, dice = False, 0, Random(model.name)
    for index in range(14):
        top = (dice.uniform(-0.7, 0.7), dice.uniform(-0.7, 0.7), 0)
        frond(model, top, dice.uniform(0.35, 0.85), 0.12, o.WEED if index % 3 else o.MOSS, index * 53)


def hanging_cobweb(model: Model) -> None:
    model.floor, model.wear = False, 0
    angles = [radians(angle) for angle in (4, 32, 62, 90, 120, 150, 176)]
    with model.at((0.25, 0.3, 0), (0, 0, 25)):
        for _ in model.front_and_back():
            for angle in angles:
                stroke(model, [(0, 0), (0.68 * cos(angle), -0.68 * sin(angle))], 0, 0.008, o.WEB)
            for reach in (0.16, 0.3, 0.44, 0.58):
                thread = [(reach * cos(angle), -reach * sin(angle)) for angle in angles]
                stroke(model, thread[: 5 if reach > 0.5 else 7], 0, 0.007, o.WEB)
