"""The props of a church and its crypt. Each is whole behind, as it may stand clear of any wall."""

from art.models.kit import old_palette as o
from art.models.kit import palette as p
from art.models.kit.machined_shapes import box, circle, lathe, oblong, plate, prism, ring, rod
from art.models.kit.markings import decal, stroke
from art.models.kit.masonry import candle, flame, lancet, rune, saint
from art.models.kit.model import Model
from art.models.kit.organic_shapes import lump, pipe, tube


def prop_column(model: Model) -> None:
    """Its capital meets a 3 m ceiling. The shaft above that is seen only in a hall, and reaches any vault."""
    model.wear = 10
    box(model, (0, 0, 0.12), (0.8, 0.8, 0.24), o.STONE, 0.025, cell=1)
    shaft = [(0.38, 0.24), (0.38, 0.32), (0.29, 0.42), (0.285, 1.1), (0.275, 1.8), (0.26, 2.42), (0.31, 2.46)]
    coats = [o.SAND, o.SAND, o.STONE, p.blend(o.STONE, o.SAND), o.STONE, o.SAND, o.SLATE, o.SAND]
    lathe(model, (0, 0, 0), [*shaft, (0.26, 2.52), (0.39, 2.84)], coats, 10)
    box(model, (0, 0, 2.92), (0.8, 0.8, 0.16), o.STONE, 0.02, cell=1)
    lathe(model, (0, 0, 0), [(0.3, 3), (0.24, 3.12), (0.24, 4.6), (0.24, 8)], o.STONE, 10)
    for _ in model.around(4, 45):
        pipe(model, [(0.3, 0, 0.24), (0.29, 0, 1.4), (0.28, 0, 2.5), (0.46, 0, 2.85)], 0.055, o.SAND, 4)


def prop_altar(model: Model) -> None:
    model.wear = 10
    box(model, (0, 0, 0.06), (1.7, 0.8, 0.12), o.SLATE, cell=1)
    box(model, (0, 0, 0.5), (1.44, 0.58, 0.76), o.STONE, cell=0.8)
    box(model, (0, 0, 0.94), (1.7, 0.76, 0.12), o.MARBLE, 0.02, cell=1)
    box(model, (0, 0, 0.75), (0.56, 0.78, 0.52), o.CRIMSON, cell=1)
    rune(model, 1, (0, -0.39, 0.76), 0.26, o.GOLD)
    decal(model, oblong(0, 0.52, 0.56, 0.04), -0.39, o.GOLD)
    for _ in model.left_and_right():
        plate(model, lancet(0.5, 0.22, 0.28, 0.55), -0.29, o.SLATE, 0.015)
        lathe(
            model, (0.62, 0.1, 1), [(0.08, 0), (0.02, 0.05), (0.02, 0.18), (0.06, 0.22), (0, 0.22)], o.GOLD, 5
        )
        candle(model, (0.62, 0.1, 1.22), 0.2)
    lathe(model, (0, 0.05, 1.01), [(0.08, 0), (0.025, 0.05), (0.15, 0.13), (0.17, 0.2), (0, 0.12)], o.GOLD, 8)


def prop_pew(model: Model) -> None:
    model.wear = 10
    box(model, (0, 0, 0.44), (1.6, 0.46, 0.06), o.OAK, 0.012, cell=0.9)
    for z in (0.62, 0.86):
        box(model, (0, 0.22 + (z - 0.6) * 0.15, z), (1.6, 0.045, 0.2), o.OAK, 0.01, (-8, 0, 0), cell=0.9)
    box(model, (0, 0.05, 0.16), (1.6, 0.05, 0.08), o.OLD_OAK, cell=2)
    end = [(-0.27, 0), (0.3, 0), (0.32, 1), (0.22, 1.14), (0.11, 1), (0.06, 0.7), (-0.2, 0.64), (-0.27, 0.54)]
    for _ in model.left_and_right():
        with model.at((0.83, 0, 0), (0, 0, 90)):
            prism(model, end, 0.08, o.OLD_OAK, 0.012)
            decal(model, lancet(0, 0.12, 0.24, 0.42), -0.04, o.INK)
    box(model, (0.4, -0.03, 0.495), (0.17, 0.23, 0.05), o.CRIMSON, turn=(0, 0, 20))


def prop_sarcophagus(model: Model) -> None:
    model.wear = 10
    box(model, (0, 0, 0.06), (1.78, 0.8, 0.12), o.SLATE, cell=1)
    box(model, (0, 0, 0.4), (1.64, 0.66, 0.56), o.STONE, cell=0.9)
    box(model, (0, 0, 0.74), (1.78, 0.78, 0.13), o.SAND, 0.03, cell=1)
    for _ in model.front_and_back():
        for x in (-0.57, -0.19, 0.19, 0.57):
            decal(model, lancet(x, 0.18, 0.26, 0.42), -0.33, p.blend(o.SLATE, p.BLACK, 0.3))
    body = (
        (-0.5, 0.05, 0.05),
        (-0.4, 0.22, 0.11),
        (0, 0.18, 0.11),
        (0.6, 0.13, 0.06),
        (0.7, 0.12, 0.15),
        (0.76, 0, 0),
    )
    tube(model, [(x, 0, 0.85, wide, high) for x, wide, high in body], o.MARBLE, sides=8, rough=0, ribs=0.12)
    box(model, (-0.64, 0, 0.835), (0.28, 0.42, 0.06), o.STONE)
    lump(model, (-0.6, 0, 0.94), (0.12, 0.095, 0.095), o.MARBLE, 6, 0)
    for _ in model.front_and_back():
        pipe(model, [(-0.38, 0.2, 0.88), (-0.14, 0.19, 0.92), (-0.24, 0, 1.03)], 0.045, o.MARBLE, 4)


def prop_statue(model: Model) -> None:
    model.wear = 10
    box(model, (0, 0, 0.07), (0.8, 0.76, 0.14), o.SLATE, 0.02, cell=1)
    box(model, (0, 0, 0.34), (0.64, 0.6, 0.4), o.STONE)
    box(model, (0, 0, 0.58), (0.74, 0.7, 0.08), o.SAND, 0.02, cell=1)
    rune(model, 2, (0, -0.3, 0.34), 0.22, o.INK)
    with model.at((0, 0.02, 0.62)):
        saint(model)
        for _ in model.left_and_right():
            wing = [
                (0.08, 1.2),
                (0.36, 0.45),
                (0.42, 0.75),
                (0.5, 0.7),
                (0.56, 1.3),
                (0.44, 1.75),
                (0.3, 1.7),
            ]
            prism(model, wing, 0.06, o.MARBLE, 0.015, 0.2)


def prop_lectern(model: Model) -> None:
    model.wear = 0
    stem = [(0.3, 0), (0.28, 0.07), (0.08, 0.16), (0.05, 0.5), (0.1, 0.58), (0.05, 0.66), (0.07, 1.08)]
    lathe(model, (0, 0, 0), stem, o.OLD_OAK, 6)
    with model.at((0, 0, 1.12), (-52, 0, 0)):
        box(model, (0, 0.02, 0), (0.72, 0.04, 0.5), o.OAK, 0.01, cell=1)
        box(model, (0, -0.02, -0.24), (0.72, 0.06, 0.03), o.OLD_OAK, cell=1)
        plate(model, oblong(0, 0, 0.62, 0.42), 0, o.CRIMSON, 0.012)
        for sign in model.left_and_right():
            plate(model, oblong(0.145, 0, 0.29, 0.39), -0.012, o.VELLUM, 0.025)
            for row in range(sign < 0, 6):
                decal(model, oblong(0.145, 0.12 - row * 0.048, 0.19, 0.015), -0.037, o.INK)
        decal(model, oblong(-0.205, 0.125, 0.07, 0.06), -0.037, o.WOAD)
        decal(model, oblong(0.02, -0.1, 0.025, 0.4), -0.05, o.CRIMSON)


def prop_brazier(model: Model) -> None:
    model.wear = 0
    bowl = [(0, 0.62), (0.22, 0.68), (0.36, 0.9), (0.39, 0.93), (0.32, 0.92), (0, 0.96)]
    lathe(model, (0, 0, 0), bowl, [o.WROUGHT, o.WROUGHT, o.BRONZE, o.BRONZE, p.GLOW_EMBER], 10)
    ring(model, (0, 0, 0.34), 0.15, 0.018, o.WROUGHT, 6, (0, 0, 0))
    for index in model.around(3, 30):
        pipe(model, [(0.36, 0, 0), (0.15, 0, 0.34), (0.3, 0, 0.76), (0.38, 0, 1.06)], 0.028, o.WROUGHT, 4)
        flame(model, (0.14, 0, 0.9), 0.3 + 0.07 * index, 5)
        lump(model, (-0.21, 0, 0.95), 0.075, p.SAC_AMBER, 5)
    flame(model, (0, 0, 0.9), 0.58, 6)


def prop_candelabra(model: Model) -> None:
    model.wear = 0
    stem = [(0.26, 0), (0.2, 0.05), (0.035, 0.16), (0.025, 0.7), (0.06, 0.76), (0.025, 0.82), (0.022, 1.55)]
    lathe(model, (0, 0, 0), stem, o.BRONZE, 6)
    for x, z in ((-0.38, 1.4), (-0.19, 1.48), (0, 1.55), (0.19, 1.48), (0.38, 1.4)):
        if x:
            pipe(model, [(0, 0, z - 0.28), (x * 0.8, 0, z - 0.2), (x, 0, z)], 0.016, o.BRONZE, 4)
        lathe(model, (x, 0, z), [(0, -0.03), (0.06, 0), (0, 0)], o.BRONZE, 5)
        candle(model, (x, 0, z), 0.18 + x * 0.1)


def prop_font(model: Model) -> None:
    model.wear = 0
    profile = [(0.38, 0), (0.38, 0.1), (0.2, 0.2), (0.15, 0.55), (0.22, 0.62), (0.41, 0.78), (0.41, 1.04)]
    coats = [o.SLATE, o.STONE, o.STONE, o.SAND, o.STONE, o.MARBLE, o.MARBLE, o.SLATE, o.WATER]
    lathe(model, (0, 0, 0), [*profile, (0.33, 1.04), (0.32, 0.99), (0, 0.99)], coats, 8)
    for index in model.around(8):
        rune(model, index, (0, -0.379, 0.91), 0.14, o.WOAD)
    for radius in (0.1, 0.22):
        lathe(model, (0, 0, 0.995), [(radius, 0), (radius - 0.014, 0)], o.SEA_LIGHT, 10)


def prop_bell(model: Model) -> None:
    model.wear = 10
    for _ in model.left_and_right():
        box(model, (0.66, 0, 0.07), (0.2, 0.78, 0.14), o.OLD_OAK, cell=1)
        box(model, (0.66, 0, 1.05), (0.14, 0.16, 1.9), o.OLD_OAK, 0.015, cell=1)
        rod(model, (0.62, 0, 1.55), (0.34, 0, 1.92), 0.05, o.OLD_OAK, 4)
    box(model, (0, 0, 1.98), (1.7, 0.2, 0.2), o.OAK, 0.02, cell=0.9)
    box(model, (0, 0, 1.92), (0.14, 0.22, 0.34), o.WROUGHT)
    bell = [
        (0, 1.35),
        (0.35, 0.95),
        (0.4, 0.95),
        (0.38, 1.02),
        (0.29, 1.16),
        (0.24, 1.4),
        (0.235, 1.46),
        (0.22, 1.62),
    ]
    coats = [o.INK, o.BRONZE, o.GOLD, o.BRONZE, o.BRONZE, o.GOLD, o.BRONZE, o.BRONZE, o.BRONZE]
    lathe(model, (0, 0, 0), [*bell, (0.14, 1.74), (0, 1.77)], coats, 12)
    lump(model, (0, 0, 0.95), (0.06, 0.06, 0.09), o.WROUGHT, 5, 0)
    pipe(model, [(0, 0, 0.9), (0.02, 0, 0.55), (0, 0, 0.3)], 0.018, o.SACKING, 4)


def prop_shrine(model: Model) -> None:
    model.wear = 0
    box(model, (0, 0, 0.15), (1.3, 0.78, 0.3), o.SLATE, 0.02, cell=1.4)
    box(model, (0, 0.14, 0.55), (1.0, 0.5, 0.5), o.STONE, cell=1)
    prism(model, lancet(0, 0.8, 0.96, 1.4), 0.14, o.STONE, y=0.32)
    decal(model, lancet(0, 0.8, 0.8, 1.28), 0.25, o.WOAD)
    pipe(model, [(x, 0.2, z) for x, z in lancet(0, 0.8, 0.92, 1.38)], 0.07, o.SAND, 4)
    halo = circle(0, 1.6, 0.2, 10)
    stroke(model, [*halo, halo[0]], 0.25, 0.03, o.FIRE, 2)
    with model.at((0, 0.1, 0.8), scale=(0.52, 0.52, 0.52)):
        saint(model)
    for x, y, z, height in (
        (-0.5, -0.25, 0.3, 0.22),
        (-0.36, -0.29, 0.3, 0.12),
        (0.46, -0.26, 0.3, 0.17),
        (0.3, -0.03, 0.8, 0.14),
        (-0.3, -0.03, 0.8, 0.1),
    ):
        candle(model, (x, y, z), height)
