"""Pickups and the things that hold them."""

from art.models.kit import palette as p
from art.models.kit.machined_shapes import FACING, UPWARD, box, circle, lathe, oblong, plate, prism, ring
from art.models.kit.markings import cross, decal, stencil, stripes
from art.models.kit.model import Model
from art.models.kit.organic_shapes import horn, lump, pipe, pool, tube

SMALL = 0.1


def item_key(model: Model) -> None:
    model.grain, model.wear = SMALL, 0
    ring(model, (0, 0, 0.245), 0.052, 0.018, p.BRASS, 8)
    lump(model, (0, 0, 0.245), (0.034, 0.014, 0.034), p.GLOW_AMBER, 6, 0)
    lathe(
        model,
        (0, 0, 0),
        [(0, 0), (0.014, 0.01), (0.014, 0.15), (0.028, 0.16), (0.028, 0.175), (0.014, 0.195)],
        p.BRASS,
        6,
    )
    bit = [
        (0, 0.015),
        (0.07, 0.015),
        (0.07, 0.04),
        (0.04, 0.04),
        (0.04, 0.06),
        (0.06, 0.06),
        (0.06, 0.09),
        (0, 0.09),
    ]
    prism(model, bit, 0.018, p.BRASS, 0.004)


def item_keycard(model: Model) -> None:
    model.grain, model.wear = SMALL, 0
    prism(model, oblong(0, 0.095, 0.29, 0.19, 0.018), 0.016, p.WHITE, 0.004)
    box(model, (0, 0, 0.2), (0.05, 0.022, 0.04), p.STEEL, 0.005)
    for _ in model.around(2):
        decal(model, oblong(0, 0.15, 0.27, 0.035), -0.006, p.GLOW_CYAN)
        decal(model, oblong(-0.085, 0.07, 0.08, 0.095), -0.006, p.NAVY)
        decal(model, circle(-0.085, 0.085, 0.02, 6), -0.006, p.CANVAS, 2)
        decal(model, [(-0.118, 0.025), (-0.052, 0.025), (-0.065, 0.06), (-0.105, 0.06)], -0.006, p.CANVAS, 2)
        stencil(model, "PASS", (0.048, -0.006, 0.09), 0.04, p.DARK)
        stripes(model, oblong(0.048, 0.036, 0.14, 0.025), -0.006, 0.018)


def item_medkit(model: Model) -> None:
    model.grain, model.wear = SMALL, 0
    box(model, (0, 0, 0.11), (0.32, 0.12, 0.22), p.WHITE, 0.022, cell=0.12)
    box(model, (0, 0, 0.112), (0.328, 0.014, 0.224), p.DARK)
    pipe(model, [(-0.06, 0, 0.21), (-0.05, 0, 0.262), (0.05, 0, 0.262), (0.06, 0, 0.21)], 0.012, p.RUBBER)
    for _ in model.around(2):
        plate(model, oblong(0, 0.11, 0.17, 0.16, 0.025), -0.06, p.TEAL, 0.006)
        cross(model, (0, -0.066, 0.11), 0.115, p.GLOW_GREEN)
        for x in (-0.115, 0.115):
            box(model, (x, -0.03, 0.2), (0.03, 0.066, 0.05), p.RED)


def item_cell(model: Model) -> None:
    model.grain, model.wear = SMALL, 0
    profile = [
        (0.07, 0),
        (0.08, 0.012),
        (0.08, 0.065),
        (0.055, 0.07),
        (0.055, 0.135),
        (0.055, 0.2),
        (0.08, 0.205),
        (0.08, 0.25),
        (0.065, 0.265),
        (0.028, 0.265),
        (0.028, 0.295),
        (0, 0.295),
    ]
    lathe(
        model,
        (0, 0, 0),
        profile,
        [
            p.IRON,
            p.YELLOW,
            p.DARK,
            p.GLOW_CYAN,
            p.GLOW_CYAN,
            p.DARK,
            p.YELLOW,
            p.IRON,
            p.IRON,
            p.BRASS,
            p.BRASS,
        ],
    )
    lathe(model, (0, 0, 0.128), [(0.06, 0), (0.06, 0.014)], p.DARK)
    for _ in model.around(4):
        box(model, (0.072, 0, 0.135), (0.018, 0.026, 0.2), p.IRON)


def item_vial(model: Model) -> None:
    model.grain, model.wear = SMALL, 0
    lathe(
        model,
        (0, 0, 0.02),
        [(0.058, 0), (0.066, 0.04), (0.044, 0.115), (0, 0.115)],
        [p.GLOW_MOSS, p.GLOW_ACID, p.GLOW_ACID],
    )
    lathe(model, (0, 0, 0.02), [(0.066, 0), (0.075, 0.04), (0.03, 0.18), (0.028, 0.22)], p.GLASS)
    lathe(model, (0, 0, 0), [(0.076, 0), (0.076, 0.02), (0.066, 0.03), (0, 0.03)], p.STEEL)
    lathe(
        model,
        (0, 0, 0.23),
        [(0, 0), (0.038, 0), (0.038, 0.035), (0.026, 0.045), (0.022, 0.07), (0, 0.07)],
        [p.STEEL] * 3 + [p.RED] * 2,
    )


def item_gear(model: Model) -> None:
    model.grain, model.wear = SMALL, 0
    with model.at((0, 0, 0.153)):
        lathe(
            model,
            (0, 0, 0),
            [(0.085, -0.022), (0.12, -0.022), (0.12, 0.022), (0.085, 0.022), (0.085, -0.022)],
            p.STEEL,
            10,
            FACING,
        )
        lathe(
            model,
            (0, 0, 0),
            [(0, -0.035), (0.025, -0.035), (0.042, -0.025), (0.042, 0.025), (0.025, 0.035), (0, 0.035)],
            [p.GLOW_AMBER, p.BRASS, p.BRASS, p.BRASS, p.GLOW_AMBER],
            6,
            FACING,
        )
        for index in model.around(10, axis=1):
            box(model, (0, 0, 0.132), (0.048, 0.042, 0.042), p.STEEL, taper=(0.55, 0.8))
            if index % 2:
                box(model, (0, 0, 0.06), (0.024, 0.02, 0.06), p.BRASS)


def item_essence(model: Model) -> None:
    model.grain, model.wear = SMALL, 0
    lump(model, (0, 0, 0.04), (0.1, 0.1, 0.04), p.MEAT)
    facets = [p.plain("glow", shade) for shade in ("ffb8e8", "f060c0", "a02890")]
    for place, turn, length in (
        ((0, 0, 0.03), (4, 5, 0), 0.28),
        ((0.03, 0, 0.03), (10, 36, 0), 0.18),
        ((-0.03, 0.01, 0.03), (-20, -32, 0), 0.2),
        ((-0.01, -0.03, 0.03), (42, -15, 0), 0.14),
    ):
        with model.at(place, turn, (length,) * 3):
            for index in model.around(5):
                with model.at((0, -0.138, 0.7), (4, 0, 0)):
                    decal(
                        model, [(-0.064, -0.7), (0.064, -0.7), (0.1, 0), (-0.1, 0)], 0, facets[index % 3], 0
                    )
                with model.at((0, -0.138, 0.7), (-24.7, 0, 0)):
                    decal(model, [(-0.1, 0), (0.1, 0), (0, 0.33)], 0, facets[(index + 2) % 3], 0)
    for _ in model.around(4, 20):
        horn(model, (0.07, 0, 0.04), (0.09, 0.04, 0.14), 0.02, p.RAW, (0.035, 0, 0))


def note(model: Model) -> None:
    model.grain, model.wear = SMALL, 0
    box(model, (0, 0.09, 0.035), (0.14, 0.05, 0.07), p.DARK)
    with model.at((0, 0, 0.068), (-70, 0, 0)):
        prism(model, oblong(0, 0, 0.24, 0.32, 0.025), 0.026, p.ORANGE, 0.007)
        decal(model, oblong(0, 0.02, 0.19, 0.23), -0.012, p.GLOW_DEEP)
        for row, length in enumerate((0.08, 0.15, 0.13, 0.155, 0.1, 0.14, 0.06)):
            decal(
                model, oblong(length / 2 - 0.078, 0.11 - row * 0.029, length, 0.011), -0.012, p.GLOW_CYAN, 2
            )
        for x in (-0.06, 0, 0.06):
            plate(model, oblong(x, -0.124, 0.044, 0.026), -0.013, p.DARK, 0.005)


def chest(model: Model) -> None:
    model.grain = 0.25
    box(model, (0, 0, 0.06), (0.96, 0.56, 0.12), p.DARK)
    for _ in model.front_and_back():
        box(model, (0, -0.26, 0.24), (0.98, 0.05, 0.42), p.OLIVE, cell=0.35)
        stripes(model, oblong(0, 0.09, 0.8, 0.08), -0.285, 0.07)
    for _ in model.left_and_right():
        box(model, (0.47, 0, 0.24), (0.05, 0.5, 0.42), p.OLIVE)
        pipe(
            model,
            [(0.49, -0.1, 0.34), (0.54, -0.09, 0.29), (0.54, 0.09, 0.29), (0.49, 0.1, 0.34)],
            0.014,
            p.STEEL,
            4,
        )
        for y in (-0.255, 0.255):
            box(model, (0.46, y, 0.22), (0.11, 0.11, 0.44), p.IRON, 0.02)
        plate(model, oblong(0.28, 0.38, 0.08, 0.12), -0.285, p.STEEL)
    stencil(model, "STORES", (0, -0.285, 0.23), 0.09, p.WHITE)
    plate(model, oblong(0, 0.38, 0.22, 0.1), -0.285, p.DARK, 0.015)
    with model.part("lid", (0, 0.29, 0.45)):
        box(model, (0, 0, 0.525), (1.03, 0.62, 0.15), p.OLIVE, 0.03, taper=(0.96, 0.9), cell=0.4)
        for x in (-0.28, 0.28):
            box(model, (x, 0, 0.535), (0.09, 0.65, 0.16), p.IRON, 0.015, taper=(1, 0.9))
        with model.at((0, 0, 0.45), FACING):
            plate(model, oblong(0, 0, 0.84, 0.42, 0.05), 0, p.RUBBER, 0.015, cell=1)
        box(model, (0, -0.3, 0.51), (0.3, 0.03, 0.035), p.GLOW_AMBER)
        with model.at((0, 0, 0.6), UPWARD):
            stencil(model, "B7", (0, 0, 0), 0.18, p.YELLOW)


def body_bag(model: Model) -> None:
    model.grain = 0.25
    cloth = p.Finish("flesh", p.rgb("44504c"), p.rgb("202826"), p.rgb("44504c"))
    form = (
        (-0.9, 0, 0),
        (-0.85, 0.13, 0.09),
        (-0.72, 0.17, 0.125),
        (-0.58, 0.19, 0.085),
        (-0.45, 0.28, 0.135),
        (-0.2, 0.27, 0.14),
        (0.05, 0.24, 0.11),
        (0.3, 0.22, 0.1),
        (0.45, 0.19, 0.1),
        (0.68, 0.16, 0.07),
        (0.8, 0.16, 0.135),
        (0.88, 0.12, 0.11),
        (0.9, 0, 0),
    )
    tube(model, [(x, 0, max(half, 0.05), wide, half) for x, wide, half in form], cloth, sides=10, rough=0.06)
    pipe(model, [(x, 0, half * 1.97) for x, _, half in form[1:-1]], 0.012, p.BRASS, 3)
    for x, wide, half in (form[5], form[7]):
        tube(
            model,
            [(x + along, 0, half, wide * 1.08 + 0.015, half * 1.08 + 0.015) for along in (-0.035, 0.035)],
            p.ORANGE,
            sides=10,
            rough=0,
        )
    pool(model, (-0.3, -0.2, 0), (0.45, 0.32))
    tube(
        model,
        [
            (-0.42, -0.2, 0.13, 0.05),
            (-0.36, -0.36, 0.045, 0.036),
            (-0.24, -0.44, 0.03, 0.026),
            (-0.17, -0.47, 0.025, 0.045, 0.02),
            (-0.13, -0.49, 0.02, 0),
        ],
        p.SKIN,
        sides=5,
    )
    for spread in (-0.04, 0, 0.04):
        horn(
            model,
            (-0.17, -0.47 + spread * 0.6, 0.025),
            (-0.06 + spread, -0.52 + spread, 0.005),
            0.013,
            p.SKIN,
            (0, 0, 0.03),
        )
    box(model, (0.8, -0.17, 0.1), (0.08, 0.008, 0.12), p.YELLOW, turn=(-15, 15, 0))
