"""The security chief, who cannot put down a shield as tall as a door."""

from art.models.kit import biped
from art.models.kit import palette as p
from art.models.kit.machined_shapes import FACING, box, lathe, oblong, prism, rivets, rod
from art.models.kit.markings import decal, slots, stencil, stripes
from art.models.kit.model import Model
from art.models.kit.motion import Clip, add, keyed
from art.models.kit.organic_shapes import horn, lump, pipe, tube
from art.models.kit.skull import skull

_COAT = p.paint("4c5058", "303238", "888c94")
_BODY = biped.Figure(
    (0, 0, 1.05), (0, 0, 1.22), (0, -0.02, 1.7), (0.28, 0, 1.6), (0.36, 0.03, 1.3),
    (0.35, -0.16, 1.12), (0.11, 0, 1.02), (0.13, -0.03, 0.58), (0.14, 0.02, 0.13),
)  # fmt: skip
_BEACON = (-0.3, 0.02, 1.72)


def _shield(model: Model) -> None:
    """Drawn from the floor up: a pointed centre panel between two that fold back."""
    outline = [(-0.19, 0.1), (0.19, 0.1), (0.19, 2.0), (0, 2.16), (-0.19, 2.0)]
    prism(model, outline, 0.07, p.WHITE, 0.018, cell=0.5)
    for _ in model.left_and_right():
        with model.at((0.18, 0.005, 0), (0, 0, 32)):
            prism(model, [(0, 0.1), (0.17, 0.2), (0.17, 1.82), (0, 2.0)], 0.05, p.RED, 0.014, cell=0.7)
            stripes(model, oblong(0.085, 1.0, 0.13, 1.5), -0.025, 0.13, p.WHITE)
        horn(model, (0.12, 0, 0.14), (0.14, 0, 0), 0.05, p.STEEL)
        for z in (0.42, 0.58, 0.74):
            decal(model, [(0, z), (0.16, z - 0.1), (0.16, z - 0.18), (0, z - 0.08)], -0.035, p.RED)
        for z, reach in ((1.02, 0.07), (1.2, 0.12), (1.56, 0.13)):
            rib = [
                (0.2, 0.2, z + 0.1, 0.05),
                (0.35, 0.07, z + 0.06, 0.042),
                (0.26, -0.06, z, 0.032),
                (reach, -0.08, z - 0.06, 0),
            ]
            tube(model, rib, [p.MEAT, p.RAW, p.BONE, p.BONE], sides=4, rough=0)
    stencil(model, "CHIEF", (0, -0.035, 1.86), 0.075, p.DARK)
    rivets(model, [(0, 2.06), (-0.13, 1.97), (0.13, 1.97)], -0.035, p.BRASS)
    lump(model, (0, -0.02, 1.38), (0.19, 0.07, 0.2), p.MEAT, 8, 0.15, crown=p.RAW)
    biped.eye(model, (0, -0.075, 1.38), 0.12, 0.085)
    for x, z in ((-0.08, 1.76), (0.1, 1.7), (0.03, 0.86), (-0.1, 0.98)):
        horn(model, (x / 2, -0.04, 1.38 + (z - 1.38) * 0.3), (x, -0.04, z), 0.045, p.MEAT, (x / 3, -0.01, 0))
    lump(model, (0, 0.12, 1.25), (0.22, 0.14, 0.5), p.MEAT, 7, 0.2, ribs=0.1)


def _greatcoat(model: Model) -> None:
    coat = [
        (0, 0.03, 0.42, 0.33, 0.27),
        (0, 0.03, 0.47, 0.325, 0.265),
        (0, 0.03, 0.48, 0.32, 0.26),
        (0, 0.01, 0.85, 0.25, 0.2),
        (0, 0, 1.14, 0.19, 0.15),
        (0, -0.01, 1.45, 0.26, 0.19),
        (0, 0, 1.64, 0.27, 0.15),
        (0, 0, 1.69, 0.11),
        (0, 0.01, 1.78, 0.14),
    ]
    coats = [p.RED, p.RED, *[_COAT] * 5, p.RED, p.RED]
    tube(model, coat, coats, "hips hips hips hips hips+spine" + " spine" * 4, 10, rough=0)
    with model.on("spine"):
        tube(model, [(0, 0, 1.11, 0.21, 0.17), (0, 0, 1.19, 0.213, 0.17)], p.WHITE, sides=10, rough=0)
        box(model, (0, -0.17, 1.15), (0.09, 0.02, 0.09), p.BRASS)
        pipe(model, [(-0.2, -0.1, 1.65), (-0.11, -0.2, 1.46), (0.1, -0.15, 1.2)], 0.024, p.WHITE, 4)
        rivets(model, [(-0.11, 1.33), (-0.02, 1.52)], -0.18, p.BRASS, 0.025)
        box(model, (-0.3, 0, 1.68), (0.22, 0.22, 0.06), p.BRASS, 0.015, (0, -8, 0))
        box(model, (-0.2, -0.17, 1.53), (0.09, 0.06, 0.14), p.YELLOW, 0.012, (-12, 0, -14))
        slots(model, (-0.205, -0.205, 1.53), 0.05, 0.07, 3)
        box(model, (-0.08, 0.24, 1.45), (0.3, 0.14, 0.36), p.OLIVE, 0.02)
        rod(model, (-0.19, 0.25, 1.6), (-0.25, 0.27, 2.2), 0.009, p.STEEL, 3)
        lump(model, (-0.25, 0.27, 2.2), 0.022, p.GLOW_RED, 4, 0)
        lathe(model, _BEACON, [(0.085, -0.02), (0.085, 0.03), (0.07, 0.035)], p.DARK)
        lump(model, (0.2, -0.06, 1.56), (0.2, 0.2, 0.22), p.MEAT, 7, 0.2, crown=p.RAW)
        for z in (1.5, 1.25, 0.95):
            tube(
                model,
                [(0.08, -0.08, z - 0.08, 0.09), (0.18, -0.16, z, 0.04), (0.3, -0.21, z + 0.06, 0.08)],
                p.MEAT,
                "hips+spine spine forearm.l",
                5,
            )
    with model.on("beacon"):
        lathe(
            model, _BEACON, [(0.068, 0.03), (0.064, 0.14), (0.04, 0.18), (0, 0.19)], p.plain("glow", "2870ff")
        )
        box(model, (_BEACON[0], _BEACON[1], 1.81), (0.05, 0.14, 0.07), p.GLOW_CYAN)


def _head(model: Model) -> None:
    """A white helmet with its visor up, so that the man still shows."""
    skull(model, p.PALE, p.GLOW_CYAN)
    with model.on("head"), model.at((0, -0.015, 0.185), scale=(1, 1.15, 1)):
        lathe(
            model,
            (0, 0, 0),
            [(0, 0), (0.118, 0), (0.116, 0.03), (0.1, 0.085), (0.06, 0.125), (0, 0.135)],
            [p.DARK, p.RED, p.WHITE, p.WHITE, p.WHITE],
            10,
        )
        box(model, (0, -0.125, 0.012), (0.19, 0.09, 0.014), p.DARK, turn=(8, 0, 0))
        box(model, (0, 0.01, 0.13), (0.022, 0.19, 0.07), p.BRASS, taper=(0.5, 0.65))
        box(model, (0, 0.075, -0.06), (0.23, 0.08, 0.14), p.WHITE, taper=(0.85, 0.7))
        lump(model, (0, -0.105, 0.065), (0.028, 0.012, 0.032), p.BRASS, 5, 0)
        for x in (-0.1, 0.1):
            box(model, (x, -0.005, -0.055), (0.022, 0.1, 0.12), p.WHITE)


def _body(model: Model) -> None:
    biped.skeleton(model, _BODY)
    model.bone("beacon", _BEACON, "spine")
    _greatcoat(model)
    for side in model.left_and_right():
        biped.leg(model, _BODY, (0.09, 0.085, 0.075, 0.085, 0.065), [_COAT] * 3 + [p.RUBBER] * 2)
        biped.boot(model, _BODY, size=1.2)
        if side > 0:
            biped.arm(
                model, _BODY, (0.12, 0.1, 0.09, 0.12, 0.14), [p.MEAT, p.RAW, p.GORE, p.MEAT, p.MEAT], 8, 0.2
            )
            with model.on("forearm.l"), model.at((0.43, -0.28, 0), (0, 0, 14), (0.92, 1, 0.98)):
                _shield(model)
            continue
        biped.arm(model, _BODY, (0.095, 0.085, 0.07, 0.07, 0.07), [_COAT] * 4 + [p.RED])
        with model.on("forearm."), model.at(_BODY.wrist, (30, 0, 0)):
            lump(model, (0, -0.04, 0), 0.06, p.WHITE, 5)
            hailer = [(0, 0), (0.05, 0), (0.05, 0.1), (0.06, 0.16), (0.125, 0.3), (0.11, 0.3), (0, 0.16)]
            lathe(model, (0, 0.02, 0.1), hailer, [p.DARK, p.RED, p.WHITE, p.WHITE, p.RED, p.DARK], 8, FACING)
    with model.at((0, -0.02, 1.72), scale=(1.15, 1.1, 1.1)):
        _head(model)


def orrin(model: Model) -> None:
    model.span = 0.22
    with model.at((-0.125, 0, 0), scale=(0.9, 0.95, 0.94)):  # He and the shield are centred together.
        _body(model)
    drawn = {
        "root": (0, 0, 0, 0, 0.1, 0),
        "spine": (-5, 0, 24),
        "arm.l": (-14, 0, 0),
        "arm.r": (-50, 0, 0),
        "jaw": (25, 0, 0),
    }
    struck = add(
        biped.lunge(0.55),
        {"spine": (10, 0, -24), "arm.l": (-45, 0, 0), "forearm.l": (38, 0, 12), "head": (0, 0, 20)},
    )
    braced = {"root": (0, 0, 0, 0, 0.12, 0), "spine": (-4, 0, -22), "head": (14, 0, 0), "arm.r": (10, 16, 0)}
    model.clips = {
        "idle": Clip(
            2.4,
            lambda time: add(
                {"beacon": (0, 0, 720 * time)},
                biped.breathing(time, 0.3),
                {"forearm.l": (1.2, 0, 0), "arm.l": (0, 0.6, 0)},
            ),
        ),
        "move": Clip(
            1.1,
            lambda time: add(
                biped.walking(time, 17, 0, 1),
                {
                    "spine": (-4, 0, 0),
                    "arm.l": (-14, 0, 0),
                    "forearm.l": (12, 0, 0),
                    "beacon": (0, 0, 360 * time),
                },
            ),
        ),
        "attack": Clip(0.9, keyed((0.32, drawn), (0.5, struck), (0.64, struck))),
        "hit": Clip(0.4, keyed((0.25, braced))),
        "death": biped.falling(2.0, {"arm.l": (0, 38, 0), "arm.r": (0, 0, -60), "thigh.": (6, 0, 0)}),
    }
