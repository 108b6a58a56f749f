"""The props of an old house's cells, library and cellars, and of the caves under it."""

from random import Random

from art.models.kit import old_palette as o
from art.models.kit import palette as p
from art.models.kit.machined_shapes import box, circle, lathe, oblong, prism, rod
from art.models.kit.markings import decal
from art.models.kit.masonry import STONES, dry_skull, long_bone, loose_stones, scroll
from art.models.kit.model import Model
from art.models.kit.organic_shapes import lump, pipe, pool, tube


def prop_bookcase(model: Model) -> None:
    model.wear, dice = 0, Random(model.name)
    box(model, (0, 0.37, 1.15), (1.6, 0.05, 2.3), p.blend(o.OLD_OAK, p.BLACK), cell=3)
    for _ in model.left_and_right():
        box(model, (0.8, 0.18, 1.15), (0.08, 0.44, 2.3), o.OLD_OAK, cell=1.2)
    box(model, (0, 0.16, 2.35), (1.78, 0.48, 0.12), o.OAK, 0.025, cell=2)
    bindings = (o.CRIMSON, o.WOAD, o.LEATHER, o.MOSS, o.VELLUM, o.OAK)
    for shelf in range(4):
        z, x = 0.22 + 0.52 * shelf, -0.75
        box(model, (0, 0.17, z - 0.04), (1.52, 0.4, 0.08), o.OAK, cell=2)
        while x < 0.6:
            width, height = dice.uniform(0.12, 0.17), dice.uniform(0.27, 0.41)
            if dice.random() > 0.14:
                box(model, (x + width / 2, 0.17, z + height / 2), (width, 0.3, height), dice.choice(bindings))
                decal(model, oblong(x + width / 2, z + height * 0.72, width - 0.04, 0.03), 0.02, o.GOLD)
            x += width + 0.012


def prop_table(model: Model) -> None:
    model.wear = 10
    for y, finish in ((-0.25, o.OAK), (0, o.OLD_OAK), (0.25, o.OAK)):
        box(model, (0, y, 0.76), (1.7, 0.245, 0.07), finish, cell=0.9)
    trestle = [
        (-0.32, 0),
        (0.32, 0),
        (0.1, 0.2),
        (0.1, 0.55),
        (0.3, 0.725),
        (-0.3, 0.725),
        (-0.1, 0.55),
        (-0.1, 0.2),
    ]
    for x in (-0.6, 0.6):
        with model.at((x, 0, 0), (0, 0, 90)):
            prism(model, trestle, 0.09, o.OLD_OAK)
    box(model, (0, 0, 0.32), (1.44, 0.06, 0.1), o.OAK, cell=2)
    lathe(
        model, (-0.5, 0.1, 0.795), [(0.06, 0), (0.1, 0.1), (0.045, 0.22), (0.06, 0.27), (0, 0.2)], o.CLAY, 7
    )
    lathe(model, (-0.15, -0.1, 0.795), [(0.07, 0), (0.15, 0.06), (0, 0.02)], p.STEEL, 8)
    lump(model, (-0.15, -0.1, 0.86), (0.1, 0.06, 0.05), o.SACKING, 6)
    box(model, (0.35, -0.08, 0.8), (0.3, 0.36, 0.006), o.VELLUM, turn=(0, 0, -12))
    scroll(model, (0.22, 0.14, 0.83), (0.56, 0.07, 0.83))
    lathe(model, (0.68, 0.2, 0.795), [(0.03, 0), (0.025, 0.14), (0, 0.13)], o.WAX, 5)


def _staves(model: Model, radius: float, height: float, wood: p.Finish, hoop: p.Finish) -> None:
    shares = ((0.8, 0), (0.87, 0.1), (0.91, 0.17), (1, 0.42), (1, 0.58), (0.91, 0.83), (0.87, 0.9), (0.8, 1))
    profile = [(radius * out, height * up) for out, up in (*shares, (0.72, 1), (0.72, 0.96), (0, 0.96))]
    lathe(model, (0, 0, 0), profile, [wood, hoop, wood, wood, wood, hoop, wood, wood, o.INK, o.OLD_OAK], 12)
    for _ in model.around(12, 15):
        seam = [(out * radius, 0, up * height) for out, up in shares[2:6]]
        pipe(model, seam, 0.006, o.INK, 3)


def prop_cask(model: Model) -> None:
    _staves(model, 0.39, 1.0, o.OAK, o.WROUGHT)
    rod(model, (0, -0.3, 0.28), (0, -0.4, 0.28), 0.03, o.BRONZE, ends=True)


def prop_powder_keg(model: Model) -> None:
    model.wear = 0
    _staves(model, 0.36, 0.9, p.blend(o.CRIMSON, o.OAK, 0.25), o.WROUGHT)
    for _ in model.front_and_back():
        decal(model, circle(0, 0.45, 0.1), -0.352, o.VELLUM)
        decal(model, [(-0.05, 0.42), (0, 0.38), (0.05, 0.42), (0.01, 0.54)], -0.352, p.GLOW_EMBER, 2)
    pipe(
        model,
        [(0, 0, 0.86), (0.06, -0.1, 0.96), (0.17, -0.26, 0.93), (0.24, -0.3, 0.7), (0.22, -0.31, 0.5)],
        0.013,
        o.SACKING,
        4,
    )


def prop_powder_keg_wreck(model: Model) -> None:
    model.wear = 0
    pool(model, (0, 0, 0), (0.75, 0.39), finish=p.BLACK)
    lathe(model, (0, 0, 0), [(0.29, 0), (0.31, 0.09), (0.27, 0.09), (0, 0.02)], [o.BRONZE, o.INK, o.INK], 10)
    for index in model.around(7):
        char = p.blend(o.CRIMSON, p.BLACK, 0.3 + 0.2 * (index % 3))
        box(
            model,
            (0, 0.29, 0.14),
            (0.15, 0.03, 0.2 + 0.09 * (index % 3)),
            char,
            turn=(-16, 0, 0),
            taper=(0.3, 1),
        )
    for x, heading in ((-0.58, 25), (0.56, -35)):
        box(model, (x, 0, 0.03), (0.5, 0.12, 0.03), o.CRIMSON, turn=(0, 4, heading))


def prop_sacks(model: Model) -> None:
    sack = ((0, 0.2), (0.12, 0.29), (0.42, 0.27), (0.6, 0.13), (0.64, 0.05), (0.75, 0.11), (0.72, 0))
    for place, turn, finish in (
        ((-0.48, 0.05, 0), (0, 5, 0), o.SACKING),
        ((0.02, 0.1, 0), (-5, -4, 40), o.VELLUM),
        ((0.86, -0.02, 0.2), (0, -82, 12), o.SACKING),
    ):
        with model.at(place, turn):
            path = [(0, 0, 0, 0), *((0, 0, z + 0.01, radius * 0.85, radius) for z, radius in sack)]
            tube(model, path, [*[finish] * 5, o.INK, finish, finish], sides=8, rough=0.1)
    pool(model, (0.1, -0.25, 0), (0.25, 0.14), 0.028, o.GOLD)


def prop_pot(model: Model) -> None:
    profile = [
        (0.17, 0),
        (0.3, 0.25),
        (0.35, 0.48),
        (0.345, 0.56),
        (0.28, 0.7),
        (0.14, 0.8),
        (0.14, 0.88),
        (0.2, 0.95),
    ]
    coats = [o.CLAY, o.CLAY, o.VELLUM, o.CLAY, o.CLAY, o.WOAD, o.CLAY, o.CLAY, o.INK]
    lathe(model, (0, 0, 0), [*profile, (0.15, 0.95), (0, 0.75)], coats, 10)
    for _ in model.left_and_right():
        pipe(model, [(0.13, 0, 0.85), (0.3, 0, 0.88), (0.35, 0, 0.76), (0.29, 0, 0.65)], 0.028, o.CLAY, 4)


def prop_pot_wreck(model: Model) -> None:
    model.wear, dice = 0, Random(model.name)
    lathe(model, (0, 0, 0), [(0.17, 0), (0.23, 0.12), (0.2, 0.12), (0, 0.03)], o.CLAY, 8)
    for index in model.around(5):
        with model.at((0, 0.2, 0.1), (-25, 0, 0)):
            prism(model, [(-0.11, 0), (0.11, 0), (0.04, 0.08 + 0.06 * (index % 3))], 0.025, o.CLAY)
    for index in range(9):
        place = ((-1) ** index * dice.uniform(0.25, 0.65), dice.uniform(-0.25, 0.25), 0.03)
        with model.at(place, (80, 0, index * 77)):
            prism(model, [(-0.1, -0.06), (0.11, -0.04), (0, 0.11)], 0.025, o.CLAY if index % 4 else o.VELLUM)


def prop_well(model: Model) -> None:
    model.wear = 0
    wall = [
        (0.39, 0),
        (0.39, 0.3),
        (0.38, 0.33),
        (0.38, 0.62),
        (0.41, 0.64),
        (0.41, 0.76),
        (0.3, 0.76),
        (0.3, 0.55),
    ]
    coats = [o.STONE, o.INK, o.SLATE, o.SAND, o.SAND, o.SAND, o.SLATE, o.WATER]
    with model.at(scale=(1.45, 0.97, 1)):
        lathe(model, (0, 0, 0), [*wall, (0, 0.55)], coats, 10)
    for _ in model.left_and_right():
        box(model, (0.6, 0, 1.0), (0.1, 0.12, 2.0), o.OLD_OAK, cell=1)
    for _ in model.front_and_back():
        box(model, (0, -0.19, 1.98), (1.6, 0.48, 0.05), o.SLATE, turn=(38, 0, 0), cell=0.9)
    rod(model, (-0.6, 0, 1.5), (0.6, 0, 1.5), 0.055, o.OAK, 6)
    rod(model, (-0.14, 0, 1.5), (0.14, 0, 1.5), 0.085, o.SACKING, 6, ends=True)
    pipe(model, [(0.6, 0, 1.5), (0.73, 0, 1.5), (0.74, -0.08, 1.3), (0.87, -0.08, 1.3)], 0.018, o.WROUGHT, 4)
    rod(model, (0, -0.07, 1.5), (0, -0.07, 1.0), 0.012, o.SACKING, 3)
    bucket = [(0, 0), (0.1, 0), (0.12, 0.14), (0.13, 0.2), (0, 0.08)]
    lathe(model, (0, -0.07, 0.92), bucket, [o.OAK, o.OAK, o.WROUGHT, o.INK], 7)


def prop_cot(model: Model) -> None:
    model.wear = 10
    box(model, (0, 0, 0.26), (1.7, 0.72, 0.1), o.OAK, cell=0.9)
    for x, height in ((-0.84, 0.78), (0.84, 0.52)):
        for y in (-0.34, 0.34):
            box(model, (x, y, height / 2), (0.09, 0.09, height), o.OLD_OAK, cell=1)
        box(model, (x, 0, height - 0.15), (0.04, 0.6, 0.2), o.OAK)
    box(model, (0, 0, 0.36), (1.6, 0.66, 0.14), o.SACKING, 0.04, cell=0.9)
    box(model, (0.25, 0, 0.35), (1.0, 0.76, 0.22), o.WOAD, 0.04, cell=0.55)
    box(model, (-0.26, 0, 0.36), (0.16, 0.78, 0.24), o.VELLUM, 0.04, cell=1)
    lump(model, (-0.6, 0, 0.47), (0.16, 0.26, 0.07), o.VELLUM, 7)


def prop_rubble(model: Model) -> None:
    model.wear = 10
    lump(model, (0, 0.08, 0), (0.75, 0.34, 0.26), o.ROCK, 7, 0.15)
    blocks = (
        ((-0.42, 0.05, 0.22), (8, -18, 20)),
        ((0.02, 0.12, 0.4), (-10, 22, -12)),
        ((-0.1, -0.14, 0.14), (14, 5, 8)),
    )
    for (place, turn), finish in zip(blocks, STONES, strict=True):
        box(model, place, (0.5, 0.3, 0.28), finish, 0.03, turn)
    rod(model, (0.3, -0.1, 0.2), (0.7, 0.12, 0.26), 0.21, o.SAND, 8, ends=True)
    loose_stones(model, 10, (0.75, 0.28), 0.15)


def prop_stalagmite(model: Model) -> None:
    model.span = 0.5
    for x, y, height, radius in (
        (0, 0.05, 2.1, 0.34),
        (-0.48, 0, 1.15, 0.27),
        (0.45, 0.05, 0.85, 0.26),
        (0.2, -0.22, 0.4, 0.14),
    ):
        stations = ((-0.01, 1), (0.14, 0.68), (0.34, 0.58), (0.42, 0.42), (0.68, 0.3), (0.92, 0.14), (1, 0))
        path = [(x + 0.04 * up, y, height * up, radius * out) for up, out in stations]
        tube(model, path, [*[o.ROCK] * 3, o.SLATE, o.SAND, o.MARBLE, o.MARBLE], sides=7, rough=0.15)


def prop_bones(model: Model) -> None:
    model.wear, dice = 0, Random(model.name)
    lump(model, (0, 0.08, 0), (0.68, 0.32, 0.24), p.blend(p.BONE, o.INK, 0.6), 7)
    for x, y, z in ((0, 0.05, 0.24), (-0.32, -0.1, 0.12), (0.4, -0.2, 0.02), (0.24, 0.16, 0.18)):
        dry_skull(model, (x, y, z), (-10, x * 40, x * 70))
    for index in range(11):
        x, y = 0.11 * index - 0.55, dice.uniform(-0.34, -0.15)
        long_bone(model, (x, y, 0.04), (x + dice.uniform(-0.28, 0.28), y + 0.33, 0.36 - abs(x) * 0.35))
