"""Monsters that the growth made from nothing."""

from art.models.kit import biped
from art.models.kit import palette as p
from art.models.kit.model import Model
from art.models.kit.motion import Clip, Pose, add, beat, keyed, shift, swell, wave
from art.models.kit.organic_shapes import horn, lump, tube


def _scuttle(time: float, stride: float) -> Pose:
    pose = {"body": (0, stride * 0.12 * wave(time), 0), "fang.": (0, 0, 12 * wave(time, 0, 2))}
    for pair in range(3):
        for side, sign in (("l", 1), ("r", -1)):
            phase = pair / 2 + sign / 4
            pose[f"leg{pair}.{side}"] = (
                0,
                -sign * stride * max(0, wave(time, phase + 0.25)),
                -sign * stride * wave(time, phase),
            )
    return pose


def mite(model: Model) -> None:
    model.span = 0.09
    model.grain = 0.15
    model.bone("root", (0, 0, 0), None)
    model.bone("body", (0, 0, 0.2))
    model.bone("tail", (0, 0.06, 0.22), "body")
    with model.on("body"):
        lump(model, (0, -0.03, 0.19), (0.095, 0.14, 0.07), p.MEAT)
        for y, z, size in ((-0.11, 0.225, 0.09), (-0.04, 0.245, 0.11), (0.03, 0.26, 0.115)):
            lump(
                model, (0, y, z), (size, 0.075, 0.045), p.SHELL, 8, 0.05, (28, 0, 0), p.blend(p.SHELL, p.BONE)
            )
            horn(model, (0, y, z + 0.03), (0, y + 0.04, z + 0.1), 0.02, p.BONE)
        lump(model, (0, -0.16, 0.17), (0.05, 0.03, 0.035), p.MAW, 5)
        biped.teeth(model, (0, -0.19, 0.195), 0.06, 0.028, 4)
    with model.on("tail"):
        lump(model, (0, 0.15, 0.31), (0.105, 0.105, 0.14), p.SAC_AMBER, 10, 0.05, (-45, 0, 0), p.GLOW_AMBER)
        lump(model, (0, 0.145, 0.305), (0.128, 0.128, 0.15), p.MEAT, 12, 0.05, (-45, 0, 0), p.RAW, 0.4)
        horn(model, (0, 0.23, 0.39), (0, 0.13, 0.52), 0.03, p.BONE, (0, 0.05, 0.03))
    for _ in model.left_and_right():
        model.bone("fang.", (0.05, -0.15, 0.18), "body")
        with model.on("fang."):
            horn(model, (0.055, -0.14, 0.18), (0.02, -0.28, 0.1), 0.024, p.BONE, (0.04, -0.02, 0.02))
        with model.on("body"):
            lump(model, (0.03, -0.178, 0.212), 0.015, p.GLOW_AMBER, 5, 0)
            lump(model, (0.066, -0.152, 0.218), 0.011, p.GLOW_AMBER, 4, 0)
        for pair, spread in enumerate((-1, 0, 1)):
            y = -0.02 + spread * 0.06
            model.bone(f"leg{pair}.", (0.07, y, 0.19), "body")
            with model.on(f"leg{pair}."):
                shank = [
                    (0.06, y, 0.18, 0.028),
                    (0.14, y + spread * 0.06, 0.27, 0.02),
                    (0.18, y + spread * 0.09, 0.3, 0.03),
                    (0.235, y + spread * 0.14, 0.17, 0.02),
                    (0.25, y + spread * 0.18, 0, 0),
                ]
                tube(model, shank, [p.MEAT, p.RAW, p.SHELL, p.SHELL, p.BONE], sides=4)
    reared = {"body": (-32, 0, 0), "leg0.": (-30, -30, 0), "fang.": (0, 0, 35)}
    pounce = {"root": shift(0, -0.28, 0.16), "body": (15, 0, 0), "tail": (45, 0, 0), "fang.": (0, 0, -20)}
    curled = {
        "body": (0, 172, 0),
        "tail": (-55, 0, 0, *swell(-0.35)[3:]),
        **{f"leg{pair}.": (0, 80, 0, *swell(-0.15)[3:]) for pair in range(3)},
    }
    model.clips = {
        "idle": Clip(1.2, lambda time: add(_scuttle(time, 2), {"tail": swell(0.1 * beat(time))})),
        "move": Clip(0.4, lambda time: _scuttle(time, 20)),
        "attack": Clip(
            0.6, keyed((0.3, add(reared, {"root": shift(0, 0.05, 0.08)})), (0.5, pounce)), grounded=False
        ),
        "hit": Clip(0.3, keyed((0.25, add(reared, {"root": shift(0, 0.12, 0), "body": (10, 20, 0)})))),
        "death": Clip(0.8, keyed((0.25, reared), (0.65, curled), (1, curled))),
    }


def spitter(model: Model) -> None:
    model.span = 0.18
    body = biped.Figure(
        (0, 0.12, 0.6),
        (0, 0.02, 0.72),
        (0, -0.2, 1.0),
        (0.17, -0.14, 0.82),
        (0.26, -0.14, 0.62),
        (0.2, -0.32, 0.54),
        (0.18, 0.12, 0.58),
        (0.37, -0.12, 0.44),
        (0.33, 0.14, 0.1),
    )
    biped.skeleton(model, body)
    model.bone("sac", (0, 0.16, 0.9), "spine")
    model.bone("throat", (0, -0.22, 0.88), "spine")
    trunk = [
        (0, 0.46, 0.28, 0),
        (0, 0.28, 0.44, 0.1),
        (0, 0.1, 0.58, 0.24, 0.2),
        (0, -0.06, 0.76, 0.22, 0.19),
        (0, -0.16, 0.96, 0.11),
        (0, -0.22, 1.1, 0.085),
        (0, -0.32, 1.15, 0.115),
        (0, -0.44, 1.13, 0.085),
        (0, -0.5, 1.12, 0.115),
        (0, -0.44, 1.13, 0),
    ]
    tube(
        model,
        trunk,
        [p.GORE, p.MEAT, p.BILE, p.BILE, p.MEAT, p.BILE, p.BILE, p.MEAT, p.RAW, p.MAW],
        "hips hips hips spine spine+head head head head head head",
        8,
    )
    model.span = 9
    with model.on("sac"):
        lump(model, (0, 0.2, 1.03), (0.32, 0.32, 0.35), p.SAC_ACID, 14, 0.06, (-25, 0, 0))
        with model.at((0, 0.2, 1.03), (-25, 0, 0)):
            for _ in model.around(6, 30):
                vein = [
                    (0.16, 0, -0.32, 0.09),
                    (0.3, 0.02, -0.13, 0.055),
                    (0.31, -0.03, 0.1, 0.035),
                    (0.19, 0.03, 0.29, 0.026),
                    (0.02, 0.02, 0.36, 0.03),
                ]
                tube(model, vein, [p.MEAT, p.MEAT, p.GORE, p.VEIN, p.VEIN], sides=4)
    with model.on("throat"):
        lump(model, (0, -0.25, 0.88), (0.12, 0.12, 0.15), p.SAC_ACID, 9)
    with model.on("head"), model.at((0, -0.49, 1.12), (98, 0, 0)):
        lump(model, (0, 0, -0.02), 0.045, p.GLOW_ACID, 5)
        for _ in model.around(6):
            horn(model, (0.095, 0, 0), (0.07, 0, 0.13), 0.026, p.BONE, (0.04, 0, 0))
    model.span = 0.18
    for _ in model.left_and_right():
        biped.leg(model, body, (0.12, 0.125, 0.07, 0.065, 0.04), [p.BILE, p.BILE, p.MEAT, p.BILE, p.GORE])
        biped.toes(model, body, 0.28, 0.055, p.BILE)
        biped.arm(model, body, (0.05, 0.036, 0.032, 0.03, 0.022), [p.BILE, p.BILE, p.MEAT, p.BILE, p.MEAT], 4)
        biped.hand(model, body, p.MEAT, 0.1, p.BONE)
        with model.on("head"):
            biped.boil(model, (0.072, -0.365, 1.225), 0.036, (55, 0, 35))
    gulp = {"spine": (-18, 0, 0), "head": (-25, 0, 0), "sac": swell(0.18), "throat": swell(0.5)}
    spat = add(
        biped.crouch(10),
        {"spine": (24, 0, 0), "head": (-22, 0, 0, 0, -0.1, 0.04), "sac": swell(-0.22), "throat": swell(-0.3)},
    )
    burst = {
        "root": (0, 86, 0, -0.5, 0, -0.08),
        "sac": swell(-0.55),
        "throat": swell(-0.5),
        "spine": (25, 0, 0),
        "head": (10, 30, 0),
        "thigh.": (0, 35, 0),
    }
    model.clips = {
        "idle": Clip(
            2.0,
            lambda time: add(
                biped.breathing(time), {"sac": swell(0.05 * wave(time)), "throat": swell(0.2 * beat(time))}
            ),
        ),
        "move": Clip(0.9, lambda time: add(biped.walking(time, 20, 12, 8), {"sac": (0, 8 * wave(time), 0)})),
        "attack": Clip(0.9, keyed((0.34, gulp), (0.5, spat), (0.65, spat))),
        "hit": biped.FLINCH,
        "death": Clip(1.1, keyed((0.3, add(gulp, {"sac": swell(0.15)})), (0.75, burst), (1, burst))),
    }
