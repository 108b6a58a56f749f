"""Weapons held in two hands. They are seen from behind, above and the left, so their detail is there."""

from art.models.kit import palette as p
from art.models.kit.hands import cupping_hand, in_hand, left_side
from art.models.kit.machined_shapes import UPWARD, box, lathe, oblong, plate, prism, ring, rivets, rod
from art.models.kit.markings import decal, dial, slots, warning
from art.models.kit.model import Model
from art.models.kit.organic_shapes import horn, pipe, tube


def held_shotgun(model: Model) -> None:
    in_hand(model, muzzle=(0, 0.72, 0.135))
    with left_side(model):
        prism(model, [(-0.2, 0), (-0.02, 0.04), (-0.02, 0.135), (-0.2, 0.085)], 0.07, p.WOOD, 0.016)
        body = [(-0.03, 0.04), (0.21, 0.05), (0.21, 0.165), (0.05, 0.17), (-0.03, 0.135)]
        prism(model, body, 0.112, p.STEEL, 0.016, cell=0.12)
        plate(model, oblong(0.1, 0.098, 0.17, 0.06, 0.01), -0.056, p.DARK, 0.005)
    for y in (0.045, 0.083, 0.121, 0.159):
        shell = [
            (0, 0),
            (0.016, 0),
            (0.016, 0.062),
            (0.018, 0.062),
            (0.018, 0.085),
            (0.006, 0.087),
            (0, 0.087),
        ]
        lathe(model, (-0.074, y, 0.06), shell, [p.RED, p.RED, p.BRASS, p.BRASS, p.BRASS, p.DARK], 6)
    for _ in model.left_and_right():
        barrel = [(0.03, 0), (0.029, 0.22), (0.027, 0.45), (0.033, 0.455), (0.033, 0.52), (0.02, 0.52)]
        lathe(model, (0.028, 0.2, 0.135), barrel, [p.IRON, p.IRON, p.STEEL, p.DARK, p.STEEL], 8, UPWARD)
        box(model, (0.028, 0.02, 0.172), (0.014, 0.02, 0.05), p.DARK, 0.003, (35, 0, 0))
    box(model, (0, 0.45, 0.165), (0.014, 0.5, 0.008), p.STEEL)
    box(model, (0, 0.69, 0.177), (0.01, 0.014, 0.016), p.GLOW_AMBER)
    box(model, (0, 0.35, 0.088), (0.104, 0.28, 0.07), p.WOOD, 0.02, cell=0.1)
    box(model, (0, 0.5, 0.12), (0.124, 0.026, 0.098), p.BRASS, 0.02)
    cupping_hand(model)


def held_rifle(model: Model) -> None:
    in_hand(model, muzzle=(0, 1.06, 0.113))
    with left_side(model):
        stock = [(-0.2, 0), (0.05, 0.04), (0.56, 0.062), (0.58, 0.112), (-0.03, 0.118), (-0.2, 0.1)]
        prism(model, stock, 0.07, p.OLIVE, 0.014, cell=0.15)
        for x in (0.41, 0.46, 0.51):
            decal(model, oblong(x, 0.086, 0.032, 0.014, 0.004), -0.035, p.BLACK)
        rivets(model, [(0.02, 0.08), (0.19, 0.08)], -0.035, p.STEEL, 0.008)
    action = [(0, 0), (0.02, 0.005), (0.03, 0.03), (0.03, 0.3), (0.019, 0.33), (0.016, 0.66), (0.014, 0.96)]
    brake = [(0.026, 0.97), (0.026, 1.06), (0, 1.06)]
    lathe(
        model,
        (0, 0, 0.118),
        action + brake,
        [p.STEEL] * 3 + [p.IRON] * 3 + [p.STEEL, p.DARK, p.DARK],
        8,
        UPWARD,
    )
    rod(model, (0, 0.05, 0.125), (-0.07, 0.035, 0.125), 0.007, p.STEEL)
    lathe(model, (-0.076, 0.034, 0.11), [(0, 0), (0.016, 0.008), (0.016, 0.022), (0, 0.03)], p.DARK, 6)
    scope = [
        (0, 0.004), (0.025, 0.006), (0.026, 0), (0.035, 0), (0.035, 0.05), (0.022, 0.08), (0.022, 0.24),
        (0.04, 0.3), (0.04, 0.32), (0.04, 0.38), (0, 0.38),
    ]  # fmt: skip
    coats = [p.GLOW_CYAN, p.BLACK, p.STEEL, p.DARK, p.DARK, p.IRON, p.DARK, p.BRASS, p.DARK, p.DARK]
    lathe(model, (0, 0.08, 0.2), scope, coats, 10, UPWARD)
    for size in ((0.05, 0.002, 0.003), (0.003, 0.002, 0.05)):
        box(model, (0, 0.082, 0.2), size, p.BLACK)
    for y in (0.18, 0.3):
        box(model, (0, y, 0.182), (0.052, 0.018, 0.088), p.IRON, 0.008)
    for end in ((0, 0.24, 0.245), (-0.045, 0.24, 0.2)):
        rod(model, (0, 0.24, 0.2), end, 0.015, p.BRASS, 6, ends=True)
    rod(model, (-0.03, 0.56, 0.075), (-0.036, 0.82, 0.07), 0.008, p.DARK, 4, ends=True)
    cupping_hand(model)


def held_flamer(model: Model) -> None:
    in_hand(model, muzzle=(0, 0.76, 0.113))
    tank = [
        (0, 0),
        (0.04, 0.008),
        (0.066, 0.04),
        (0.066, 0.1),
        (0.066, 0.13),
        (0.066, 0.22),
        (0.04, 0.255),
        (0, 0.26),
    ]
    lathe(model, (0, -0.02, 0.15), tank, [p.RED] * 3 + [p.WHITE] + [p.RED] * 3, 10, UPWARD)
    box(model, (0, 0.05, 0.06), (0.08, 0.4, 0.07), p.DARK, 0.012, cell=0.2)
    rod(model, (0, 0.17, 0.2), (0, 0.17, 0.245), 0.01, p.BRASS)
    ring(model, (0, 0.17, 0.245), 0.028, 0.007, p.YELLOW, 8, (0, 0, 0))
    box(model, (0, 0.17, 0.245), (0.056, 0.008, 0.008), p.YELLOW)
    with model.at((-0.078, 0.19, 0.17), (-20, 0, -10), (0.25, 0.25, 0.25)):
        dial(model, (0, 0, 0), 0.12, 70)
    rod(model, (0, 0.2, 0.1), (0, 0.42, 0.105), 0.04, p.RUBBER, 7)
    shroud = [
        (0.03, 0),
        (0.05, 0.01),
        (0.05, 0.2),
        (0.034, 0.21),
        (0.034, 0.24),
        (0.072, 0.33),
        (0.076, 0.36),
        (0.06, 0.36),
    ]
    coats = [p.IRON, p.STEEL, p.IRON, p.GLOW_EMBER, p.BRASS, p.DARK, p.DARK]
    lathe(model, (0, 0.39, 0.113), shroud, coats, 8, UPWARD)
    with model.at((0, 0.5, 0.113)):
        for roll in (0, -45, -90):
            with model.at(turn=(0, roll, 0)), model.at((0, 0, 0.0455), UPWARD):
                slots(model, (0, 0.003, 0), 0.02, 0.17, 4, p.GLOW_EMBER)
    hose = [(0, 0.23, 0.16), (0, 0.29, 0.195), (0, 0.36, 0.185), (0, 0.41, 0.15)]
    pipe(model, hose, 0.012, p.BRASS)
    pilot = [(-0.04, 0.42, 0.08), (-0.075, 0.5, 0.07), (-0.1, 0.7, 0.07), (-0.09, 0.76, 0.09)]
    pipe(model, pilot, 0.007, p.BRASS, 4)
    flame = [(-0.09, 0.76, 0.09, 0.006), (-0.088, 0.77, 0.112, 0.016), (-0.085, 0.78, 0.17, 0)]
    tube(model, flame, [p.GLOW_CYAN, p.GLOW_AMBER, p.GLOW_EMBER], sides=5, rough=0)
    cupping_hand(model)


def held_arc(model: Model) -> None:
    in_hand(model, muzzle=(0, 0.76, 0.125))
    with left_side(model):
        body = [(-0.14, 0.03), (0.22, 0.04), (0.22, 0.165), (0, 0.165), (-0.14, 0.12)]
        prism(model, body, 0.105, p.BLUE, 0.014, cell=0.15)
        zigzag = [(0.02, 0.09), (0.11, 0.135), (0.11, 0.11), (0.19, 0.122), (0.09, 0.07), (0.09, 0.098)]
        decal(model, zigzag, -0.051, p.YELLOW)
    for y in (0.05, 0.115, 0.18):
        valve = [
            (0.025, 0),
            (0.025, 0.014),
            (0.018, 0.016),
            (0.018, 0.05),
            (0.021, 0.052),
            (0.012, 0.066),
            (0, 0.066),
        ]
        lathe(model, (0, y, 0.163), valve, [p.DARK, p.DARK, p.GLOW_VIOLET, p.STEEL, p.STEEL, p.STEEL], 6)
    rod(model, (0, 0.2, 0.11), (0, 0.4, 0.115), 0.04, p.DARK, 7)
    rod(model, (0, 0.38, 0.125), (0, 0.62, 0.125), 0.022, p.GLOW_VIOLET, 6, ends=True)
    for y, radius in ((0.39, 0.062), (0.46, 0.054), (0.53, 0.046)):
        ring(model, (0, y, 0.125), radius, 0.014, p.COPPER, 10)
    with model.at((0, 0, 0.125)):
        for _ in model.around(3, -20, axis=1):
            prong = [(0, 0.53, 0.04), (0, 0.6, 0.088), (0, 0.7, 0.088)]
            pipe(model, prong, 0.01, p.STEEL, 4)
            horn(model, prong[-1], (0, 0.78, 0.05), 0.016, p.WHITE)
            spark = [(0, 0.77, 0.055), (0.018, 0.765, 0.04), (-0.012, 0.76, 0.02), (0, 0.76, 0)]
            pipe(model, spark, 0.004, p.GLOW, 3)
    lead = [(-0.04, 0.2, 0.15), (-0.06, 0.25, 0.185), (-0.05, 0.33, 0.19), (-0.03, 0.39, 0.17)]
    pipe(model, lead, 0.008, p.RED, 4)
    cupping_hand(model)


def held_cannon(model: Model) -> None:
    in_hand(model, muzzle=(0.02, 0.8, 0.15))
    barrel = [
        (0, 0), (0.05, 0), (0.075, 0.03), (0.075, 0.2), (0.066, 0.21), (0.066, 0.52), (0.074, 0.525),
        (0.074, 0.56), (0.066, 0.565), (0.066, 0.7), (0.074, 0.705), (0.074, 0.74), (0.06, 0.75),
        (0.098, 0.8), (0.098, 0.9), (0.07, 0.9),
    ]  # fmt: skip
    coats = [p.DARK, p.IRON, p.IRON, p.DARK, p.OLIVE, *[p.YELLOW] * 3, p.OLIVE, p.DARK, p.GLOW_AMBER]
    lathe(model, (0.02, -0.1, 0.15), barrel, [*coats, p.DARK, p.IRON, p.DARK, p.STEEL], 10, UPWARD)
    with model.at((0.02, 0.1, 0.14)):
        lathe(model, (0, 0, 0), [(0.06, 0), (0.105, 0.005), (0.105, 0.02), (0.08, 0.02)], p.STEEL, 10, UPWARD)
        lathe(model, (0, 0.15, 0), [(0.06, 0), (0.108, 0), (0.108, 0.02), (0.06, 0.03)], p.STEEL, 10, UPWARD)
        for _ in model.around(6, 10, axis=1):
            shell = [(0.028, 0), (0.028, 0.07), (0.028, 0.09), (0.028, 0.135)]
            lathe(model, (0, 0.018, 0.076), shell, [p.BRASS, p.DARK, p.RED], 6, UPWARD)
    with model.at((0.02, 0.52, 0.213), UPWARD):
        warning(model, (0, 0, 0), 0.04)
    with model.at((-0.06, 0.36, 0.235)):
        box(model, (0.02, 0, -0.04), (0.05, 0.03, 0.04), p.DARK, 0.005)
        ring(model, (0, 0, 0.01), 0.03, 0.005, p.DARK, 8)
        box(model, (0, 0, 0.01), (0.008, 0.004, 0.008), p.GLOW_RED)
    box(model, (0, 0.33, 0.075), (0.09, 0.18, 0.06), p.RUBBER, 0.012)
    cupping_hand(model)
