"""Monsters that were once people."""

from art.models.kit import biped
from art.models.kit import palette as p
from art.models.kit.machined_shapes import FACING, box, lathe
from art.models.kit.model import Model
from art.models.kit.motion import Clip, add, keyed, wave
from art.models.kit.organic_shapes import horn, lump, tube
from art.models.kit.skull import skull


def husk(model: Model) -> None:
    model.span = 0.17
    body = biped.Figure(
        neck=(0, -0.1, 1.5), shoulder=(0.21, -0.04, 1.42), elbow=(0.28, -0.02, 1.14), wrist=(0.28, -0.14, 0.9)
    )
    biped.skeleton(model, body)
    trunk = [
        (0, 0, 0.82, 0),
        (0, 0.01, 0.92, 0.185, 0.125),
        (0, 0, 1.08, 0.15, 0.11),
        (0, -0.01, 1.28, 0.2, 0.145),
        (0, -0.03, 1.44, 0.215, 0.13),
        (0, -0.08, 1.51, 0.07),
        (0, -0.11, 1.6, 0.05),
    ]
    tube(model, trunk, [p.ORANGE] * 5 + [p.MEAT, p.SKIN], "hips hips hips+spine spine spine spine head", 8)
    with model.on("hips"), model.at((0, 0.005, 1.0), scale=(1, 0.72, 1)):
        lathe(model, (0, 0, 0), [(0.19, -0.03), (0.178, 0.035)], p.RUBBER)
        box(model, (0, -0.18, 0), (0.06, 0.02, 0.06), p.STEEL)
        box(model, (0.17, -0.08, -0.07), (0.08, 0.14, 0.14), p.CANVAS)
    for side in model.left_and_right():
        biped.leg(
            model,
            body,
            (0.1, 0.098, 0.072, 0.078, 0.055),
            [p.ORANGE, p.ORANGE, p.ORANGE if side > 0 else p.GORE, p.ORANGE, p.RUST],
        )
        biped.boot(model, body)
        with model.on("shin."):
            lathe(model, (0.131, -0.016, 0.33), [(0.084, 0), (0.087, 0.05)], p.WHITE, 6)
        if side > 0:
            biped.arm(
                model, body, (0.075, 0.068, 0.052, 0.043, 0.03), [p.ORANGE, p.ORANGE, p.GORE, p.SKIN, p.SKIN]
            )
            biped.hand(model, body, p.SKIN)
            continue
        biped.arm(model, body, (0.12, 0.075, 0.06, 0.1, 0.07), [p.MEAT, p.RAW, p.GORE, p.MEAT, p.RAW], 8, 0.2)
        with model.on("forearm."):
            for x, y, z in ((0.03, -0.04, 0.42), (-0.04, -0.02, 0.55), (0.02, 0.04, 0.58)):
                horn(
                    model,
                    (0.28 + x, -0.14 + y, 0.94),
                    (0.25 + x * 2, -0.24 + y * 3, z),
                    0.042,
                    p.BONE,
                    (0.03, -0.06, 0),
                )
            biped.boil(model, (0.3, -0.15, 1.05), 0.035)
    with model.on("spine"):
        lump(model, (-0.02, -0.105, 1.26), (0.13, 0.06, 0.17), p.GORE, 6)
        biped.boil(model, (-0.02, -0.15, 1.26), 0.04)
        for z in (1.19, 1.26, 1.33):
            for sign in (-1, 1):
                horn(
                    model,
                    (-0.02 + sign * 0.125, -0.12, z + 0.02),
                    (-0.02 + sign * 0.025, -0.195, z - 0.02),
                    0.018,
                    p.BONE,
                    (sign * 0.02, -0.025, 0),
                )
        lump(model, (-0.17, 0.02, 1.53), (0.15, 0.15, 0.14), p.MEAT, 7, 0.25, crown=p.RAW)
        biped.boil(model, (-0.2, -0.1, 1.57), 0.05)
        for tip in ((0.02, -0.19, 1.47), (0.14, -0.13, 1.36), (-0.16, -0.09, 1.05)):
            horn(model, (-0.15, -0.12, 1.44), tip, 0.03, p.VEIN, (0, -0.05, -0.01))
        biped.boil(model, (-0.1, 0.14, 1.5), 0.055, (-90, 0, 0))
        horn(model, (-0.2, 0.04, 1.6), (-0.33, 0.1, 1.8), 0.035, p.BONE, (-0.03, 0, 0))
    with model.at((0.01, -0.11, 1.5), (4, 14, 0)):
        skull(model, p.SKIN, p.GLOW_AMBER)
        with model.on("head"), model.at((0, -0.015, 0.205), (-10, 0, 0), (1, 1.2, 1)):
            lathe(
                model,
                (0, 0, 0),
                [(0, 0), (0.112, 0), (0.102, 0.012), (0.095, 0.05), (0.06, 0.09), (0, 0.1)],
                p.YELLOW,
                10,
            )
            box(model, (0, -0.11, 0.005), (0.14, 0.06, 0.012), p.YELLOW)
            lathe(
                model,
                (0, -0.085, 0.05),
                [(0.028, 0), (0.028, 0.03), (0, 0.032)],
                [p.DARK, p.plain("glow", "fff0c0")],
                6,
                FACING,
            )
    slump = {"spine": (8, -4, 0), "arm.l": (-14, 0, 0), "head": (-10, 0, 0)}
    reaching = {"spine": (6, 0, 0), "arm.l": (-50, 0, 0), "head": (-8, 0, 0)}
    raised = {"spine": (-14, 0, -32), "arm.r": (-155, 20, 0), "forearm.r": (-45, 0, 0), "jaw": (25, 0, 0)}
    struck = add(
        biped.lunge(0.4),
        {
            "spine": (26, 0, 30),
            "arm.r": (-100, 0, -15),
            "arm.l": (25, 0, 0),
            "head": (-25, 0, -20),
            "jaw": (25, 0, 0),
        },
    )
    model.clips = {
        "idle": Clip(
            2.4, lambda time: add(slump, biped.breathing(time, 1.6), {"jaw": (9 * wave(time, 0, 3), 0, 0)})
        ),
        "move": Clip(1.1, lambda time: add(slump, reaching, biped.walking(time, 22, 12, 7))),
        "attack": Clip(0.8, keyed((0.32, raised), (0.5, struck), (0.62, struck))),
        "hit": biped.FLINCH,
        "death": biped.falling(1.8, {"spine": (-6, 0, 0), "thigh.l": (-25, 0, 0), "shin.l": (50, 0, 0)}),
    }


def brute(model: Model) -> None:
    model.span = 0.22
    body = biped.Figure(
        (0, 0.12, 0.95),
        (0, 0.1, 1.2),
        (0, -0.32, 1.76),
        (0.48, -0.05, 1.82),
        (0.6, 0.06, 1.28),
        (0.56, -0.2, 0.72),
        (0.2, 0.12, 0.92),
        (0.3, -0.04, 0.52),
        (0.31, 0.12, 0.14),
    )
    biped.skeleton(model, body)
    trunk = [
        (0, 0.12, 0.74, 0),
        (0, 0.12, 0.92, 0.31, 0.23),
        (0, 0.08, 1.12, 0.28, 0.24),
        (0, 0.05, 1.38, 0.35, 0.3),
        (0, 0.02, 1.68, 0.5, 0.38),
        (0, 0, 1.96, 0.46, 0.36),
        (0, 0, 2.14, 0.24, 0.22),
        (0, 0, 2.18, 0),
    ]
    tube(
        model,
        trunk,
        [p.NAVY, p.NAVY, p.GORE, p.MEAT, p.MEAT, p.RAW, p.SKIN, p.SKIN],
        "hips hips hips+spine spine spine spine spine spine",
        12,
        ribs=0.08,
    )
    for _ in model.left_and_right():
        biped.leg(model, body, (0.18, 0.2, 0.135, 0.15, 0.1), [p.NAVY, p.NAVY, p.GORE, p.SKIN, p.MEAT])
        biped.toes(model, body, 0.36, 0.11, p.SKIN)
        biped.arm(
            model, body, (0.26, 0.19, 0.135, 0.21, 0.13), [p.SKIN, p.MEAT, p.GORE, p.RAW, p.MEAT], 8, 0.14
        )
        with model.on("forearm."), model.at(body.wrist, (-25, 0, 0)):
            lathe(
                model,
                (0, 0, 0),
                [(0.12, -0.03), (0.185, -0.02), (0.185, 0.03), (0.185, 0.08), (0.185, 0.13), (0.12, 0.14)],
                [p.IRON, p.IRON, p.YELLOW, p.IRON, p.IRON],
                6,
            )
            lump(model, (0, 0, -0.18), (0.18, 0.19, 0.21), p.SKIN, 6, crown=p.MEAT)
            for x in (-0.09, 0, 0.09):
                horn(model, (x, -0.09, -0.27), (x * 1.3, -0.2, -0.42), 0.055, p.BONE)
        with model.on("arm."):
            horn(model, (0.52, -0.05, 1.95), (0.72, 0, 2.24), 0.08, p.BONE, (0.06, 0, 0))
        with model.on("spine"):
            lump(model, (0.2, -0.26, 1.56), (0.23, 0.13, 0.17), p.MEAT, 6, turn=(0, -18, 12), crown=p.SKIN)
            for z, reach in ((1.36, 0.27), (1.24, 0.23)):
                horn(
                    model,
                    (reach, -0.1, z + 0.05),
                    (0.04, -0.29 + (1.36 - z) * 0.5, z - 0.04),
                    0.04,
                    p.BONE,
                    (0.06, -0.07, 0),
                )
            for y, z in ((0.05, 2.08), (0.26, 1.88)):
                horn(model, (0.17, y, z), (0.28, y + 0.22, z + 0.22), 0.07, p.BONE, (0, 0, 0.04))
    with model.on("spine"):
        biped.boil(model, (0, -0.2, 1.3), 0.1)
        biped.boil(model, (0, 0.36, 1.65), 0.13, (-90, 0, 0))
    with model.at((0, -0.33, 1.69), scale=(1.7, 1.35, 1.3)):
        skull(model, p.BONE, p.GLOW_RED)
        with model.on("jaw"):
            for x in (-1, 1):
                horn(
                    model,
                    (0.05 * x, -0.07, -0.02),
                    (0.1 * x, -0.18, 0.1),
                    0.022,
                    p.BONE,
                    (0.02 * x, -0.03, -0.02),
                )
    raised = {"spine": (-22, 0, 0), "arm.": (-105, 0, 0), "forearm.": (-75, 0, 0), "jaw": (30, 0, 0)}
    struck = add(
        biped.crouch(32),
        {
            "root": (0, 0, 0, 0, -0.35, 0),
            "spine": (42, 0, 0),
            "arm.": (-68, 0, -18),
            "head": (-35, 0, 0),
            "jaw": (30, 0, 0),
        },
    )
    model.clips = {
        "idle": Clip(2.6, lambda time: add(biped.breathing(time, 1.5), {"jaw": (8 * wave(time), 0, 0)})),
        "move": Clip(1.3, lambda time: add(biped.walking(time, 22, 22, 6), {"spine": (8, 0, 0)})),
        "attack": Clip(1.0, keyed((0.34, raised), (0.5, struck), (0.68, struck))),
        "hit": biped.FLINCH,
        "death": biped.falling(
            2.2,
            {
                "root": (-8, 0, 0),
                "head": (-40, 0, 0),
                "thigh.": (-14, 0, 0),
                "forearm.": (20, 0, 0),
                "arm.": (-8, 0, 0),
            },
            1,
        ),
    }
