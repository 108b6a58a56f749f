"""The growth's later work on people: the guard it armed and the one it stretched."""

from art.models.kit import biped
from art.models.kit import palette as p
from art.models.kit.machined_shapes import box, lathe, oblong, plate, prism, rivets, rod
from art.models.kit.markings import decal, stencil, stripes
from art.models.kit.model import Model
from art.models.kit.motion import Clip, add, keyed
from art.models.kit.organic_shapes import horn, lump, pipe, tube


def _shield(model: Model) -> None:
    outline = [
        (-0.24, -0.72),
        (0.24, -0.72),
        (0.34, -0.52),
        (0.34, 0.5),
        (0.24, 0.64),
        (-0.24, 0.64),
        (-0.34, 0.5),
        (-0.34, -0.52),
    ]
    prism(model, outline, 0.06, p.STEEL, 0.018)
    plate(model, oblong(0, -0.04, 0.58, 0.66), -0.03, p.NAVY, 0.015, cell=0.35)
    stripes(model, oblong(0, -0.48, 0.58, 0.14), -0.03)
    decal(model, oblong(0, 0.45, 0.42, 0.1, 0.02), -0.03, p.BLACK)
    stencil(model, "HALT", (0, -0.045, 0.14), 0.13, p.WHITE)
    rivets(model, [(-0.22, 0.56), (0.22, 0.56), (-0.2, -0.63), (0.2, -0.63)], -0.03, p.IRON)
    lump(model, (0.24, -0.02, -0.14), (0.13, 0.1, 0.22), p.MEAT, 6, 0.25, crown=p.RAW)
    biped.boil(model, (0.22, -0.11, -0.12), 0.05)
    for tip in ((-0.2, -0.08), (-0.08, -0.42), (0.28, 0.42)):
        tube(
            model,
            [
                (0.22, -0.04, -0.14, 0.06),
                (0.11 + tip[0] / 2, -0.05, tip[1] / 2 - 0.13, 0.035),
                (tip[0], -0.045, tip[1], 0),
            ],
            p.MEAT,
            sides=4,
        )


def warden(model: Model) -> None:
    model.span = 0.2
    body = biped.Figure(
        (0, 0, 1.02),
        (0, 0, 1.2),
        (0, -0.02, 1.66),
        (0.3, 0, 1.56),
        (0.4, 0.02, 1.26),
        (0.36, -0.26, 1.14),
        (0.13, 0, 1.0),
        (0.18, -0.05, 0.56),
        (0.21, 0.03, 0.13),
    )
    biped.skeleton(model, body)
    trunk = [
        (0, 0, 0.88, 0),
        (0, 0, 1.0, 0.22, 0.15),
        (0, 0, 1.18, 0.2, 0.15),
        (0, 0, 1.56, 0.26, 0.16),
        (0, -0.01, 1.66, 0.11),
        (0, -0.02, 1.76, 0.08),
    ]
    tube(model, trunk, [p.NAVY] * 4 + [p.MEAT] * 2, "hips hips hips+spine spine spine head")
    with model.on("spine"):
        box(model, (0, 0, 1.42), (0.42, 0.36, 0.4), p.IRON, 0.05, taper=(1.25, 1.05))
        for x in (-0.14, -0.03):
            plate(model, oblong(x, 1.33, 0.1, 0.14), -0.18, p.OLIVE)
        lump(model, (0.2, 0.03, 1.64), (0.22, 0.2, 0.19), p.MEAT, 7, 0.25, crown=p.RAW)
        biped.boil(model, (0.25, -0.11, 1.74), 0.05)
        horn(model, (0.26, 0.05, 1.74), (0.42, 0.1, 1.98), 0.045, p.BONE, (0.04, 0, 0))
    with model.on("head"), model.at((0, -0.03, 1.72), scale=(1, 1.12, 1)):
        lathe(model, (0, 0, 0), [(0.15, 0), (0.135, 0.08), (0.14, 0.18), (0.09, 0.26), (0, 0.28)], p.NAVY)
        box(model, (0, -0.1, 0.13), (0.23, 0.1, 0.1), p.DARK)
        decal(
            model,
            [(-0.1, 0.16), (0, 0.135), (0.1, 0.16), (0.09, 0.125), (0, 0.1), (-0.09, 0.125)],
            -0.15,
            p.GLOW_RED,
        )
        for x in (-0.04, 0.01, 0.05):
            horn(model, (x, -0.12, 0.07), (x * 1.6, -0.2, -0.14 - x), 0.03, p.RAW, (0, -0.03, 0))
    for side in model.left_and_right():
        biped.leg(model, body, (0.125, 0.12, 0.085, 0.095, 0.07), [p.NAVY] * 5)
        biped.boot(model, body, size=1.2)
        with model.on("shin."):
            box(model, (0.19, -0.1, 0.46), (0.11, 0.08, 0.34), p.STEEL, turn=(8, 0, 0), taper=(1.4, 1.3))
        if side > 0:
            biped.arm(
                model, body, (0.13, 0.1, 0.09, 0.12, 0.16), [p.MEAT, p.RAW, p.GORE, p.MEAT, p.MEAT], 8, 0.2
            )
            with model.on("forearm."), model.at((0.21, -0.36, 1.0), (0, 0, 8)):
                _shield(model)
            continue
        biped.arm(model, body, (0.09, 0.085, 0.065, 0.075, 0.05), [p.NAVY] * 5)
        with model.on("arm."):
            box(model, (0.35, 0, 1.6), (0.26, 0.28, 0.16), p.YELLOW, 0.04, (0, 28, 0), (0.75, 0.8))
        with model.on("forearm."), model.at((0.36, -0.3, 1.13), (28, 18, 0)):
            lump(model, (0, 0, 0), 0.07, p.RUBBER, 5)
            rod(model, (0, 0, -0.14), (0, 0, 0.3), 0.024, p.DARK)
            lathe(
                model,
                (0, 0, 0.3),
                [(0, 0), (0.045, 0.02), (0.034, 0.05), (0.034, 0.3), (0, 0.34)],
                [p.STEEL, p.STEEL, p.GLOW_CYAN, p.STEEL],
                5,
            )
    raised = {"spine": (-8, 0, -25), "arm.r": (-115, 20, 0), "forearm.r": (-20, 0, 0)}
    struck = add(
        biped.lunge(0.4),
        {"spine": (14, 0, 28), "arm.r": (-55, 0, 0), "forearm.r": (75, 0, 0), "arm.l": (-10, -10, 20)},
    )
    model.clips = {
        "idle": Clip(2.4, lambda time: add(biped.crouch(6), biped.breathing(time, 0.8))),
        "move": Clip(1.1, lambda time: biped.walking(time, 21, 4)),
        "attack": Clip(0.9, keyed((0.32, raised), (0.5, struck), (0.62, struck))),
        "hit": Clip(0.4, keyed((0.25, add(biped.REEL, {"arm.l": (26, 14, 0), "forearm.l": (25, 0, 0)})))),
        "death": biped.falling(2.0, {"arm.l": (0, 30, 0), "arm.r": (0, 0, -80), "thigh.": (6, 0, 0)}),
    }


def stalker(model: Model) -> None:
    model.span = 0.15
    body = biped.Figure(
        (0, 0.06, 1.25),
        (0, 0.06, 1.42),
        (0, -0.1, 1.92),
        (0.17, -0.02, 1.84),
        (0.26, 0.08, 1.36),
        (0.24, -0.12, 0.98),
        (0.08, 0.06, 1.22),
        (0.13, -0.14, 0.76),
        (0.13, 0.14, 0.26),
    )
    biped.skeleton(model, body)
    trunk = [
        (0, 0.06, 1.13, 0),
        (0, 0.06, 1.26, 0.135, 0.085),
        (0, 0.08, 1.4, 0.055, 0.05),
        (0, 0.06, 1.56, 0.1, 0.085),
        (0, 0.03, 1.72, 0.14, 0.12),
        (0, 0, 1.86, 0.165, 0.09),
        (0, -0.06, 1.93, 0.045),
        (0, -0.15, 2.02, 0.035),
    ]
    tube(
        model,
        trunk,
        [p.VEIN, p.PALE, p.GORE, p.GORE, p.VEIN, p.PALE, p.PALE, p.VEIN],
        "hips hips hips+spine spine spine spine spine head",
        8,
    )
    for _ in model.left_and_right():
        biped.leg(model, body, (0.06, 0.062, 0.045, 0.042, 0.026), [p.PALE, p.PALE, p.VEIN, p.PALE, p.VEIN])
        biped.arm(model, body, (0.056, 0.034, 0.04, 0.036, 0.022), [p.PALE, p.PALE, p.VEIN, p.PALE, p.MEAT])
        biped.hand(model, body, p.MEAT, 0.42, p.BONE)
        with model.on("foot."):
            tube(
                model,
                [(0.13, 0.16, 0.3, 0), (0.13, 0.14, 0.25, 0.036), (0.13, 0.03, 0.03, 0.026)],
                p.PALE,
                sides=5,
            )
            for x in (0.07, 0.13, 0.2):
                horn(model, (0.13, 0.04, 0.04), (x, -0.17, 0), 0.026, p.BONE)
        with model.on("forearm."):
            horn(model, body.elbow, (0.29, 0.25, 1.56), 0.03, p.BONE)
        with model.on("spine"):
            for z, reach in ((1.55, 0.1), (1.63, 0.125), (1.71, 0.145), (1.79, 0.15)):
                horn(
                    model,
                    (reach * 0.9, 0.05, z + 0.04),
                    (0.012, -0.005 - reach * 0.75, z - 0.04),
                    0.022,
                    p.BONE,
                    (0.05, -0.04, 0),
                )
            horn(model, (0.12, 0.03, 1.86), (0.26, 0.16, 2.16), 0.035, p.PALE, (0.03, 0.03, 0))
        with model.on("head"):
            for x, y, z, size in (
                (0.042, -0.255, 2.09, 0.022),
                (0.058, -0.225, 2.135, 0.016),
                (0.024, -0.25, 2.145, 0.012),
            ):
                lump(model, (x, y, z), size, p.GLOW_CYAN, 4, 0)
            for z in (2.02, 1.98, 1.94, 1.9):
                horn(model, (0.04 - (2.02 - z) * 0.15, -0.265, z), (0.002, -0.305, z - 0.015), 0.013, p.BONE)
    with model.on("head"):
        skull = [
            (0, -0.26, 1.82, 0),
            (0, -0.235, 1.94, 0.042),
            (0, -0.2, 2.07, 0.075),
            (0, -0.16, 2.15, 0.08),
            (0, -0.05, 2.18, 0.05),
            (0, 0.14, 2.15, 0),
        ]
        tube(model, skull, p.PALE, sides=8, rough=0.04)
        lump(model, (0, -0.262, 1.96), (0.032, 0.028, 0.1), p.MAW, 5)
    with model.on("spine"):
        lump(model, (0, -0.06, 1.67), (0.04, 0.04, 0.11), p.GLOW_DEEP, 5, crown=p.GLOW_CYAN)
        pipe(model, [(0, 0.12, 1.35), (0, 0.15, 1.7), (0, 0.06, 1.9)], 0.022, p.BONE, 3)
    coiled = add(biped.crouch(22), {"spine": (-12, 0, 0), "arm.": (-110, 0, 55), "forearm.": (-50, 0, 0)})
    struck = add(biped.lunge(0.5), {"spine": (38, 0, 0), "arm.": (-105, 0, -22), "head": (-38, 0, 0)})
    twitch = keyed((0.4, {}), (0.44, {"head": (0, 42, 0)}), (0.7, {"head": (0, 46, 0)}), (0.75, {}))
    model.clips = {
        "idle": Clip(2.8, lambda time: add(biped.breathing(time), twitch(time))),
        "move": Clip(
            0.9,
            lambda time: add(
                biped.walking(time, 28, 18), biped.crouch(10), {"spine": (22, 0, 0), "head": (-24, 0, 0)}
            ),
        ),
        "attack": Clip(0.7, keyed((0.32, coiled), (0.5, struck), (0.6, struck))),
        "hit": biped.FLINCH,
        "death": biped.falling(2.2, {"head": (-25, 0, 0), "forearm.": (18, 0, 0), "foot.": (30, 0, 0)}, 1),
    }
