"""The guard who goes on mending: new flesh has burst out of the left half of his uniform."""

from art.models.kit import biped
from art.models.kit import palette as p
from art.models.kit.machined_shapes import FACING, box, lathe, ring
from art.models.kit.model import Model
from art.models.kit.motion import Clip, Pose, add, keyed, swell, wave
from art.models.kit.organic_shapes import horn, lump, tube

_NEW = p.flesh("f0a0a0", "d86c7c")
_TAUT = p.flesh("f8ccc0", "eca0a0")
_FOLD = p.flesh("c85868", "902c48")
_SHIRT = p.paint("6c94c4", "44608c", "a8c4e4")
_BODY = biped.Figure(
    (0, 0, 0.62), (0, 0, 0.85), (-0.24, -0.2, 1.68), (0.46, -0.04, 1.52), (0.56, -0.08, 1.1),
    (0.56, -0.26, 0.74), (0.24, 0, 0.62), (0.3, -0.05, 0.38), (0.31, 0.02, 0.12),
)  # fmt: skip
# Each swells on a bone of its own: centre, then radii.
_GROWTHS = (
    ((0.24, 0.06, 1.86), (0.42, 0.4, 0.42)),
    ((0.14, -0.3, 0.92), (0.42, 0.32, 0.3)),
    ((0.2, -0.29, 1.38), (0.33, 0.26, 0.24)),
    ((0, 0.36, 1.3), (0.44, 0.32, 0.46)),
    ((0.48, -0.12, 2.04), (0.19, 0.2, 0.19)),
    ((0.12, -0.29, 1.76), (0.18, 0.16, 0.16)),
)


def _head(model: Model) -> None:
    """Still his own size, and still smiling."""
    lump(model, (0, -0.02, 0.02), (0.2, 0.17, 0.08), _FOLD, 8, 0.05, crown=_NEW)
    lump(model, (0, -0.02, 0.15), (0.13, 0.13, 0.14), _NEW, 9, 0.02, crown=_TAUT)
    lump(model, (0.1, -0.08, 0.16), (0.1, 0.09, 0.1), _NEW, 7, crown=_TAUT)
    lump(model, (-0.055, -0.13, 0.19), (0.034, 0.02, 0.03), p.MAW, 5, 0)
    lump(model, (-0.055, -0.146, 0.19), (0.017, 0.008, 0.015), p.GLOW_GREEN, 4, 0)
    lump(model, (-0.01, -0.152, 0.15), 0.026, _FOLD, 5, 0)
    grin = [
        (-0.095, -0.1, 0.13, 0),
        (-0.06, -0.13, 0.095, 0.022),
        (0, -0.142, 0.08, 0.026),
        (0.06, -0.135, 0.09, 0),
    ]
    tube(model, grin, p.MAW, sides=4, rough=0)
    biped.teeth(model, (-0.02, -0.165, 0.102), 0.08, 0.022, 4)
    with model.at((-0.03, -0.02, 0.265), (6, -14, 0)):
        lathe(
            model, (0, 0, 0), [(0.085, 0), (0.085, 0.035), (0.12, 0.07), (0, 0.09)], [p.WHITE, p.NAVY, p.NAVY]
        )
        box(model, (0, -0.1, 0), (0.13, 0.09, 0.012), p.BLACK, turn=(14, 0, 0))
        lump(model, (0, -0.1, 0.05), (0.022, 0.01, 0.022), p.BRASS, 4, 0)


def _keys(model: Model) -> None:
    ring(model, (0, 0, -0.08), 0.085, 0.014, p.STEEL, 8)
    for index, lean in enumerate((-34, -4, 28)):
        with model.at((0, -0.012 * index, -0.08), (0, lean, 0)):
            ring(model, (0, 0, -0.11), 0.028, 0.012, p.BRASS, 5)
            box(model, (0, 0, -0.22), (0.02, 0.014, 0.17), p.BRASS)
            box(model, (0.025, 0, -0.275), (0.04, 0.012, 0.05), p.BRASS)


def _uniform(model: Model) -> None:
    with model.on("spine"):
        shirt = [
            (-0.16, 0, 0.84, 0.42, 0.42), (-0.19, 0, 1.1, 0.42, 0.46), (-0.2, 0, 1.4, 0.36, 0.38),
            (-0.22, 0, 1.62, 0.27, 0.27), (-0.22, 0, 1.72, 0),
        ]  # fmt: skip
        tube(model, shirt, _SHIRT, sides=10, rough=0.04)
        tie = [
            (-0.25, -0.3, 1.64, 0.025, 0.015),
            (-0.22, -0.39, 1.44, 0.04, 0.015),
            (-0.2, -0.45, 1.26, 0.055, 0.015),
            (-0.19, -0.47, 1.17, 0),
        ]
        tube(model, tie, p.DARK, sides=4, rough=0)
        lump(model, (-0.38, -0.325, 1.4), (0.05, 0.02, 0.06), p.BRASS, 5, 0, (-14, 0, -28))
        for y, z in ((-0.37, 1.5), (-0.45, 1.2), (-0.5, 1.0)):
            horn(model, (-0.14, y + 0.05, z), (0.06, y - 0.14, z + 0.02), 0.075, _SHIRT, (0, -0.04, 0))
        lump(model, (-0.42, -0.3, 1.06), (0.14, 0.12, 0.11), _NEW, 7, crown=_TAUT)
    with model.on("hips"):
        tube(
            model, [(-0.03, 0, 0.74, 0.575, 0.47), (-0.03, 0, 0.84, 0.585, 0.48)], p.RUBBER, sides=12, rough=0
        )
    with model.on("keys"), model.at((-0.33, -0.45, 0.8)):
        _keys(model)


def _swelling(time: float) -> Pose:
    growths = {f"growth{n}": swell(0.06 * wave(time, n * 0.37, 2)) for n in range(len(_GROWTHS))}
    return {**growths, "keys": (0, 12 * wave(time, 0, 2), 0)}


def pell(model: Model) -> None:
    model.span = 0.3
    biped.skeleton(model, _BODY)
    model.bone("keys", (-0.33, -0.45, 0.8), "hips")
    trunk = [
        (0, 0, 0.42, 0),
        (-0.02, 0, 0.54, 0.44, 0.36),
        (-0.03, 0, 0.78, 0.55, 0.45),
        (0.06, 0, 0.86, 0.54, 0.44),
        (0.1, 0, 1.15, 0.52, 0.44),
        (0.14, 0, 1.55, 0.42, 0.36),
        (0.14, 0, 1.8, 0),
    ]
    tube(
        model,
        trunk,
        [p.NAVY] * 3 + [_NEW, _FOLD, _FOLD, _NEW],
        "hips hips hips" + " spine" * 4,
        12,
        rough=0.02,
    )
    _uniform(model)
    for index, (centre, radii) in enumerate(_GROWTHS):
        model.bone(f"growth{index}", centre, "spine")
        with model.on(f"growth{index}"):
            lump(model, centre, radii, _NEW, 11 if radii[0] > 0.3 else 8, 0.07, crown=_TAUT)
    seams = {
        "growth0": [(0.26, -0.33, 1.74), (0.3, -0.34, 1.88), (0.22, -0.29, 2.06), (0.16, -0.14, 2.22)],
        "growth1": [(-0.06, -0.57, 0.98), (0.08, -0.62, 0.92), (0.24, -0.61, 0.95), (0.42, -0.52, 0.86)],
        "growth2": [(0.12, -0.5, 1.5), (0.22, -0.55, 1.4), (0.32, -0.53, 1.36), (0.42, -0.46, 1.3)],
    }
    for bone, seam in seams.items():
        with model.on(bone):
            tube(
                model,
                [(*spot, radius) for spot, radius in zip(seam, (0, 0.028, 0.028, 0), strict=True)],
                p.SAC_GREEN,
                sides=4,
                rough=0,
            )
    for side in model.left_and_right():
        if side > 0:
            biped.leg(model, _BODY, (0.24, 0.25, 0.21, 0.23, 0.19), [p.NAVY, p.NAVY, _FOLD, _NEW, _FOLD], 8)
            with model.on("foot."):
                lump(model, (0.32, -0.06, 0.1), (0.23, 0.28, 0.11), _NEW, 8, 0.05, crown=_TAUT)
            biped.arm(model, _BODY, (0.25, 0.24, 0.15, 0.23, 0.14), [_TAUT, _NEW, _FOLD, _NEW, _FOLD], 9)
            with model.on("forearm."):
                lump(model, (0.57, -0.32, 0.58), (0.2, 0.22, 0.24), _NEW, 8, 0.08, crown=_TAUT)
                for x in (0.46, 0.57, 0.68):
                    lump(model, (x, -0.44, 0.42), (0.065, 0.07, 0.1), _TAUT, 5)
            continue
        biped.leg(model, _BODY, (0.2, 0.19, 0.13, 0.11, 0.08), [p.NAVY] * 5, 7)
        biped.boot(model, _BODY, size=1.25)
        reach = [
            (0.36, -0.04, 1.58, 0),
            (0.46, -0.04, 1.5, 0.11),
            (0.6, -0.06, 1.28, 0.085),
            (0.6, -0.06, 1.27, 0.06),
            (0.66, -0.1, 1.12, 0.055),
            (0.66, -0.32, 1.04, 0.04),
        ]
        tube(model, reach, [_SHIRT] * 3 + [p.SKIN] * 3, "spine arm. arm. arm. arm.+forearm. forearm.")
        with model.on("forearm."):
            lump(model, (0.66, -0.35, 1.04), 0.06, p.SKIN, 5)
            lathe(
                model,
                (0.66, -0.28, 1.06),
                [(0.025, 0), (0.025, 0.18), (0.055, 0.24), (0, 0.245)],
                [p.DARK, p.STEEL, p.plain("glow", "fff0c0")],
                6,
                FACING,
            )
    with model.on("head"), model.at(_BODY.neck, (0, -10, 0), (1.15, 1.15, 1.15)):
        _head(model)
    raised = {
        "spine": (-12, -8, 24),
        "arm.l": (-130, -20, 0),
        "forearm.l": (-40, 0, 0),
        "growth0": swell(0.1),
    }
    struck = {
        "root": (0, 0, 0, 0, -0.4, 0),
        "spine": (24, 6, -26),
        "arm.l": (-70, 0, 10),
        "forearm.l": (15, 0, 0),
        "growth1": swell(0.18),
    }
    quiver = {f"growth{n}": swell(0.16 * (-1) ** n) for n in range(len(_GROWTHS))}
    slumped = {
        "hips": (-8, 0, 0), "thigh.": (-78, -24, 0), "spine": (18, 14, 0, 0, 0, 0, 0.15, 0.15, -0.42),
        "head": (30, -25, 0), "arm.": (-25, -40, 0), "root": (0, 0, 0, 0, 0, -0.1),
    }  # fmt: skip
    model.clips = {
        "idle": Clip(3.0, lambda time: add(biped.breathing(time, 1.2), _swelling(time))),
        "move": Clip(1.4, lambda time: add(biped.walking(time, 18, 10, 8), _swelling(time))),
        "attack": Clip(1.0, keyed((0.32, raised), (0.5, struck), (0.66, struck))),
        "hit": Clip(0.4, keyed((0.25, add(quiver, {"spine": (-10, 4, 8), "head": (-20, 0, 0)})))),
        "death": Clip(
            1.3,
            keyed(
                (0.2, add(quiver, {"spine": (-12, 0, 0)})),
                (0.75, slumped),
                (0.86, add(slumped, quiver)),
                (1, slumped),
            ),
        ),
    }
