"""Pickups that stand for weapons, helmets and armour."""

from art.models.kit import palette as p
from art.models.kit.machined_shapes import ACROSS, box, lathe, oblong, plate, prism
from art.models.kit.markings import decal, slots, stripes
from art.models.kit.model import Model
from art.models.kit.organic_shapes import pipe


def item_weapon(model: Model) -> None:
    model.grain, model.wear = 0.1, 0
    prism(model, [(-0.145, 0), (-0.085, 0), (-0.05, 0.14), (-0.11, 0.14)], 0.04, p.WOOD, 0.009)
    body = [(-0.14, 0.125), (0.05, 0.115), (0.05, 0.205), (-0.11, 0.205), (-0.15, 0.17)]
    prism(model, body, 0.056, p.STEEL, 0.01, cell=0.1)
    barrel = [
        (0.03, 0),
        (0.03, 0.02),
        (0.024, 0.02),
        (0.024, 0.07),
        (0.032, 0.075),
        (0.032, 0.115),
        (0.016, 0.115),
        (0, 0.09),
    ]
    coats = [p.DARK, p.DARK, p.GLOW_AMBER, p.DARK, p.IRON, p.STEEL, p.BLACK]
    lathe(model, (0.045, 0, 0.168), barrel, coats, 8, ACROSS)
    prism(model, [(0.005, 0.04), (0.05, 0.05), (0.04, 0.12), (0, 0.12)], 0.032, p.IRON, 0.005)
    pipe(model, [(-0.07, 0, 0.075), (-0.02, 0, 0.075), (0.005, 0, 0.09)], 0.006, p.DARK, 4)
    for x in (-0.09, 0.14):
        box(model, (x, 0, 0.21), (0.02, 0.012, 0.024), p.DARK, taper=(0.5, 1))
    for _ in model.front_and_back():
        stripes(model, oblong(0.012, 0.16, 0.045, 0.055), -0.026, 0.016)
        slots(model, (-0.07, -0.023, 0.165), 0.08, 0.045, 2, p.GLOW_AMBER)


def item_helmet(model: Model) -> None:
    model.grain, model.wear = 0.1, 0
    with model.at(scale=(1, 1.1, 1)):
        shell = [
            (0.1, 0),
            (0.13, 0.012),
            (0.122, 0.04),
            (0.128, 0.15),
            (0.132, 0.165),
            (0.11, 0.225),
            (0.06, 0.265),
            (0, 0.275),
        ]
        lathe(model, (0, 0, 0), shell, [p.DARK, p.IRON, p.WHITE, p.DARK, p.WHITE, p.WHITE, p.WHITE], 10)
    pipe(
        model,
        [(0, -0.135, 0.18), (0, -0.09, 0.25), (0, 0, 0.28), (0, 0.09, 0.25), (0, 0.14, 0.17)],
        0.02,
        p.ORANGE,
        4,
    )
    box(model, (0, -0.1, 0.125), (0.21, 0.1, 0.075), p.DARK, 0.014)
    decal(model, oblong(0, 0.125, 0.17, 0.036, 0.01), -0.149, p.GLOW_CYAN)
    box(model, (0, -0.125, 0.045), (0.08, 0.06, 0.07), p.IRON, 0.012)
    slots(model, (0, -0.15, 0.045), 0.044, 0.044, 3)
    for _ in model.left_and_right():
        lathe(model, (0.115, 0, 0.11), [(0.046, 0), (0.04, 0.03), (0, 0.034)], [p.IRON, p.ORANGE], 6, ACROSS)


def item_armour(model: Model) -> None:
    model.grain, model.wear = 0.1, 0
    box(model, (0, 0, 0.115), (0.19, 0.11, 0.23), p.OLIVE, 0.022, taper=(1.15, 1.1), cell=0.12)
    box(model, (0, 0, 0.025), (0.204, 0.124, 0.036), p.RUBBER, 0.008)
    for _ in model.left_and_right():
        pipe(
            model,
            [(0.068, -0.045, 0.21), (0.068, -0.03, 0.275), (0.068, 0.03, 0.275), (0.068, 0.045, 0.21)],
            0.02,
            p.OLIVE,
            4,
        )
        box(model, (0.118, 0, 0.245), (0.085, 0.12, 0.05), p.STEEL, 0.012, (0, 35, 0), (0.75, 0.8))
    for _ in model.front_and_back():
        breast = [(-0.085, 0.21), (-0.085, 0.14), (0, 0.1), (0.085, 0.14), (0.085, 0.21)]
        plate(model, breast, -0.057, p.STEEL, 0.014)
        plate(model, oblong(0, 0.072, 0.13, 0.034), -0.055, p.IRON, 0.008)
        for _ in model.left_and_right():
            decal(model, [(0, 0.14), (0.055, 0.168), (0.055, 0.19), (0, 0.162)], -0.07, p.GLOW_AMBER)
