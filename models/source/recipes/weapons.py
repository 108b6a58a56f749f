"""The carbine in the party's hands, and what flies."""

from kit import palette as p
from kit.markings import decal, slots, stripes, stroke
from kit.model import Model
from kit.organs import lump, pipe, tube
from kit.solids import UPWARD, box, lathe, oblong, plate, prism, ring, rod


def _glove(model: Model) -> None:
    """The right hand closes on the grip and the left cups the fore-end; both sleeves leave the view."""
    lump(model, (0.022, -0.022, -0.005), (0.034, 0.048, 0.056), p.RUBBER, 8, 0.04)
    for z in (0.02, -0.006, -0.032):
        finger = [
            (0.036, 0, z, 0.015),
            (0.026, 0.04, z, 0.014),
            (-0.012, 0.042, z, 0.013),
            (-0.028, 0.016, z, 0.012),
            (-0.027, 0.002, z, 0),
        ]
        tube(model, finger, p.RUBBER, sides=5, rough=0)
    tube(
        model,
        [
            (0.015, -0.045, 0.02, 0.022),
            (-0.022, -0.03, 0.04, 0.017),
            (-0.034, 0.012, 0.046, 0.014),
            (-0.032, 0.03, 0.044, 0),
        ],
        p.RUBBER,
        rough=0,
    )
    right = [
        (0.025, -0.04, -0.015, 0.034),
        (0.04, -0.1, -0.04, 0.036),
        (0.042, -0.105, -0.042, 0.047),
        (0.07, -0.2, -0.085, 0.054),
        (0.13, -0.4, -0.18, 0.066),
    ]
    left = [
        (-0.025, 0.29, 0.03, 0.034),
        (-0.06, 0.235, -0.012, 0.034),
        (-0.063, 0.23, -0.016, 0.045),
        (-0.13, 0.13, -0.1, 0.052),
        (-0.25, -0.08, -0.28, 0.066),
    ]
    for sleeve in (right, left):
        tube(model, sleeve, [p.RUBBER, p.RUBBER, p.ORANGE, p.OLIVE, p.OLIVE], sides=8, rough=0.06)
    lump(model, (-0.018, 0.31, 0.04), (0.042, 0.056, 0.03), p.RUBBER, 8, 0.04, (0, 30, 0))
    tube(
        model,
        [
            (-0.036, 0.275, 0.04, 0.022),
            (-0.052, 0.3, 0.08, 0.016),
            (-0.046, 0.345, 0.1, 0.014),
            (-0.042, 0.362, 0.102, 0),
        ],
        p.RUBBER,
        rough=0,
    )
    for y in (0.29, 0.318, 0.346):
        tube(
            model,
            [
                (0, y, 0.03, 0.015),
                (0.04, y + 0.01, 0.05, 0.014),
                (0.047, y + 0.015, 0.09, 0.012),
                (0.04, y + 0.015, 0.105, 0),
            ],
            p.RUBBER,
            sides=5,
            rough=0,
        )


def weapon(model: Model) -> None:
    model.floor, model.grain, model.wear = False, 0.08, 0
    # Drawn side on, with +X toward the muzzle.
    with model.at(turn=(0, 0, 90)):
        prism(
            model,
            [(-0.12, 0.055), (0.2, 0.055), (0.2, 0.15), (-0.06, 0.15), (-0.12, 0.115)],
            0.062,
            p.IRON,
            0.009,
            cell=0.11,
        )
        prism(
            model,
            [(0.2, 0.055), (0.42, 0.06), (0.46, 0.09), (0.46, 0.14), (0.2, 0.145)],
            0.074,
            p.TEAL,
            0.012,
            cell=0.14,
        )
        prism(model, [(-0.045, -0.07), (0.005, -0.075), (0.035, 0.06), (-0.025, 0.06)], 0.036, p.DARK, 0.008)
        prism(model, [(0.11, -0.06), (0.175, -0.05), (0.16, 0.06), (0.095, 0.06)], 0.04, p.DARK, 0.006)
        prism(
            model,
            [(-0.3, 0.0), (-0.26, 0.0), (-0.12, 0.065), (-0.12, 0.11), (-0.3, 0.11)],
            0.04,
            p.DARK,
            0.008,
        )
        pipe(model, [(0.02, 0, 0.005), (0.075, 0, 0.01), (0.085, 0, 0.06)], 0.005, p.STEEL, 3)
        rod(model, (-0.06, -0.038, 0.09), (-0.06, 0.038, 0.09), 0.011, p.STEEL, 6, ends=True)
        for _ in model.front_and_back():
            plate(model, oblong(0.08, 0.103, 0.19, 0.055, 0.01), -0.031, p.DARK, 0.004)
            for index in range(5):
                decal(model, oblong(0.016 + index * 0.032, 0.103, 0.022, 0.024), -0.033, p.GLOW_CYAN)
            for index in range(4):
                stroke(
                    model,
                    [(0.3 + index * 0.035, 0.108), (0.31 + index * 0.035, 0.122)],
                    -0.035,
                    0.012,
                    p.BLACK,
                )
            stripes(model, oblong(0.245, 0.1, 0.055, 0.06), -0.035, 0.016)
    for index in range(7):
        box(model, (0, 0.06 + index * 0.036, 0.152), (0.03, 0.02, 0.016), p.STEEL, taper=(0.8, 0.8))
    for _ in model.left_and_right():
        box(model, (0.015, -0.02, 0.168), (0.012, 0.04, 0.04), p.DARK, taper=(0.7, 0.4))
    box(model, (0, 0.43, 0.16), (0.014, 0.04, 0.045), p.DARK, taper=(0.5, 0.4))
    box(model, (0, 0.425, 0.184), (0.007, 0.012, 0.007), p.GLOW_AMBER)
    with model.at((0, -0.09, 0.1325), (-59.7, 0, 0)):
        slots(model, (0, 0.004, 0), 0.03, 0.045, 3, p.GLOW_CYAN)
    barrel = [
        (0.026, 0),
        (0.026, 0.03),
        (0.016, 0.035),
        (0.016, 0.1),
        (0.027, 0.105),
        (0.027, 0.16),
        (0.015, 0.16),
        (0, 0.14),
    ]
    lathe(
        model,
        (0, 0.46, 0.113),
        barrel,
        [p.IRON, p.IRON, p.STEEL, p.IRON, p.DARK, p.STEEL, p.BLACK],
        8,
        UPWARD,
    )
    _glove(model)
    model.pivots["muzzle"] = (0, 0.62, 0.113)


def bolt(model: Model) -> None:
    model.floor = False
    path = [(0, -0.4, 0, 0), (0, -0.1, 0, 0.022), (0, 0.1, 0, 0.045), (0, 0.16, 0, 0.03), (0, 0.2, 0, 0)]
    tube(model, path, [p.GLOW_DEEP, p.GLOW_CYAN, p.GLOW, p.GLOW, p.GLOW], rough=0)
    for y, radius in ((0.02, 0.065), (-0.12, 0.045)):
        ring(model, (0, y, 0), radius, 0.006, p.GLOW_CYAN, 6)


def spit(model: Model) -> None:
    model.floor = False
    path = [
        (0, -0.28, 0, 0),
        (0, -0.12, 0, 0.028),
        (0, -0.02, 0, 0.08),
        (0, 0.06, 0, 0.085),
        (0, 0.11, 0, 0.05),
        (0, 0.13, 0, 0),
    ]
    tube(
        model,
        path,
        [p.GLOW_MOSS, p.GLOW_MOSS, p.SAC_ACID, p.GLOW_ACID, p.SAC_ACID, p.GLOW_ACID],
        sides=7,
        rough=0.25,
    )
    for index in model.around(3, axis=1):
        lump(model, (0.08, -0.1 - 0.06 * index, 0), (0.02, 0.035, 0.02), p.GLOW_ACID, 4)
