"""The beasts that run on the abbey's floors."""

from art.models.kit import creature_palette as c
from art.models.kit import palette as p
from art.models.kit.model import Model
from art.models.kit.motion import Clip, Pose, add, keyed, shift, swell, wave
from art.models.kit.organic_shapes import horn, lump, pipe, tube
from art.models.kit.sea_growth import barnacles, weed


def tomb_rat(model: Model) -> None:
    model.grain = 0.15
    model.bone("root", (0, 0, 0), None)
    model.bone("body", (0, 0.1, 0.15))
    model.bone("head", (0, -0.14, 0.2), "body")
    model.bone("jaw", (0, -0.2, 0.16), "head")
    model.bone("tail", (0, 0.26, 0.14), "body")
    model.bone("tip", (0.1, 0.42, 0.14), "tail")
    trunk = [
        (0, 0.29, 0.14, 0),
        (0, 0.22, 0.17, 0.11),
        (0, 0.1, 0.21, 0.155, 0.145),
        (0, -0.03, 0.21, 0.125),
        (0, -0.13, 0.2, 0.085),
        (0, -0.21, 0.215, 0.085, 0.07),
        (0, -0.31, 0.195, 0.042, 0.034),
        (0, -0.37, 0.185, 0.016),
    ]
    tube(
        model,
        trunk,
        [c.FUR] * 5 + [c.PALE_FUR, c.PALE_FUR, c.PINK],
        "body body body body body+head head head head",
        10,
        0.08,
    )
    tail = [
        (0, 0.25, 0.14, 0.03),
        (0.02, 0.36, 0.1, 0.024),
        (0.12, 0.43, 0.14, 0.02),
        (0.2, 0.4, 0.25, 0.015),
        (0.19, 0.34, 0.35, 0.01),
        (0.13, 0.32, 0.39, 0),
    ]
    tube(model, tail, c.PINK, "body tail tail+tip tip tip tip", 5, 0)
    with model.on("body"):
        for y, z in ((-0.1, 0.28), (-0.04, 0.315), (0.03, 0.33), (0.1, 0.34), (0.17, 0.305)):
            horn(model, (0, y, z - 0.02), (0, y + 0.05, z + 0.07), 0.03, c.OLD_BONE)
    with model.on("head"):
        lump(model, (0, -0.372, 0.188), 0.02, c.PINK, 5, 0)
    with model.on("jaw"):
        tube(
            model,
            [(0, -0.18, 0.16, 0.055, 0.035), (0, -0.27, 0.135, 0.032, 0.018), (0, -0.33, 0.12, 0)],
            [c.PALE_FUR, c.PINK, c.PINK],
            sides=5,
        )
    for _ in model.left_and_right():
        with model.on("head"):
            lump(model, (0.088, -0.165, 0.3), (0.05, 0.014, 0.058), c.FUR, 7, 0, (0, 28, 15))
            lump(model, (0.09, -0.175, 0.3), (0.037, 0.01, 0.044), c.PINK, 6, 0, (0, 28, 15))
            lump(model, (0.048, -0.262, 0.238), (0.026, 0.03, 0.023), p.GLOW_RED, 4, 0)
            horn(model, (0.01, -0.348, 0.18), (0.007, -0.355, 0.11), 0.013, c.OCHRE)
            for z in (0.15, 0.19, 0.23):
                horn(model, (0.02, -0.335, 0.19), (0.15, -0.32, z), 0.004, c.IVORY)
        with model.on("body"):
            for y, out in ((-0.05, 0.125), (0, 0.14), (0.05, 0.15)):
                horn(model, (0.04, y, 0.32), (out - 0.01, y, 0.14), 0.015, c.OLD_BONE, (0.055, 0, 0.03))
        for limb, x, y, girth in (("fore.", 0.16, -0.1, 0.045), ("hind.", 0.2, 0.13, 0.08)):
            model.bone(limb, (0.08, y, 0.18), "body")
            with model.on(limb):
                shank = [
                    (0.07, y, 0.22, girth * 0.7),
                    (x * 0.75, y, 0.14, girth),
                    (x * 0.9, y + 0.03, 0.06, 0.022),
                    (x, y - 0.03, 0.012, 0.02),
                ]
                tube(model, shank, [c.FUR, c.FUR, c.FUR, c.PINK], sides=6)
                for spread in (-0.03, 0.01, 0.045):
                    horn(model, (x, y - 0.02, 0.014), (x + spread, y - 0.1, 0), 0.014, c.PINK)

    def sniffing(time: float) -> Pose:
        return {
            "head": (3 * wave(time, 0, 6) - 5, 0, 14 * wave(time)),
            "tail": (0, 0, 12 * wave(time)),
            "tip": (0, 15 * wave(time, 0.25), 0),
        }

    def bounding(time: float) -> Pose:
        return {
            "body": (7 * wave(time, 0.25), 0, 0),
            "fore.": (40 * wave(time), 0, 0),
            "hind.": (-40 * wave(time), 0, 0),
            "tail": (0, 0, 20 * wave(time)),
        }

    reared = {
        "body": (-35, 0, 0),
        "hind.": (35, 0, 0),
        "fore.": (-30, 0, 0),
        "head": (15, 0, 0),
        "jaw": (35, 0, 0),
        "tail": (35, 0, 0),
    }
    leap = {
        "root": shift(0, -0.32, 0.2),
        "body": (-12, 0, 0),
        "fore.": (-65, 0, 0),
        "hind.": (55, 0, 0),
        "jaw": (45, 0, 0),
    }
    dead = {
        "root": (0, 0, 0, 0, 0, -0.05),
        "body": (0, 100, 0),
        "fore.": (25, 38, 0),
        "hind.": (0, 40, 0),
        "jaw": (25, 0, 0),
        "tail": (0, -50, 0),
    }
    model.clips = {
        "idle": Clip(1.6, sniffing),
        "move": Clip(0.4, bounding),
        "attack": Clip(0.6, keyed((0.3, reared), (0.5, leap)), grounded=False),
        "hit": Clip(0.3, keyed((0.25, add(reared, {"root": (15, 15, 0, 0, 0.1, 0)})))),
        "death": Clip(0.8, keyed((0.25, reared), (0.65, dead), (1, dead))),
    }


def _claw(model: Model, size: float) -> None:
    model.bone("arm.", (0.25, -0.2, 0.4), "body")
    with model.on("arm."):
        tube(
            model,
            [(0.22, -0.15, 0.38, 0.05), (0.44, -0.28, 0.33, 0.065), (0.43, -0.38, 0.42, 0.05)],
            [c.UNDERSHELL, c.CARAPACE, c.UNDERSHELL],
            sides=5,
        )
    with model.at((0.47, -0.36, 0.4), (-25, 0, -62), (size,) * 3):
        model.bone("pincer.", (0, -0.2, 0.06), "arm.")
        with model.on("arm."):
            lump(model, (0, -0.11, 0), (0.085, 0.15, 0.115), c.CARAPACE, 8, 0.05)
            tube(
                model,
                [(0, -0.18, -0.04, 0.06), (0, -0.31, -0.07, 0.042), (0, -0.42, -0.01, 0)],
                [c.CARAPACE, c.UNDERSHELL, p.DARK],
                sides=5,
                rough=0,
            )
            for y in (-0.26, -0.32):
                horn(model, (0, y, -0.04), (0, y, 0.015), 0.02, c.IVORY)
        with model.on("pincer."):
            tube(
                model,
                [(0, -0.17, 0.05, 0.055), (0, -0.3, 0.125, 0.04), (0, -0.43, 0.06, 0)],
                [c.CARAPACE, c.UNDERSHELL, p.DARK],
                sides=5,
                rough=0,
            )


def tide_crab(model: Model) -> None:
    model.grain = 0.25
    model.bone("root", (0, 0, 0), None)
    model.bone("body", (0, 0.1, 0.4))
    with model.on("body"):
        shell = [
            (0, 0.03, 0.24, 0),
            (0, 0.03, 0.3, 0.27, 0.22),
            (0, 0.02, 0.44, 0.36, 0.28),
            (0, 0.02, 0.48, 0.45, 0.35),
            (0, 0.04, 0.6, 0.36, 0.29),
            (0, 0.06, 0.69, 0.18, 0.16),
            (0, 0.06, 0.7, 0),
        ]
        tube(model, shell, [c.UNDERSHELL] * 3 + [c.CARAPACE] * 4, sides=12, rough=0.04)
        lump(model, (0, -0.24, 0.39), (0.1, 0.04, 0.055), c.HOLLOW, 5, 0)
        barnacles(model, (0.17, -0.04, 0.67), (0.3, -0.3, 1), 0.06, 4)
        barnacles(model, (-0.26, -0.08, 0.6), (-0.5, -0.5, 1), 0.04, 2)
        for tip in ((-0.2, 0.12, 0.9), (-0.08, 0.16, 0.93), (0.02, 0.1, 0.84)):
            weed(model, (-0.08, 0.12, 0.66), tip, 0.035)
    for side in model.left_and_right():
        _claw(model, 1.2 if side < 0 else 0.85)
        model.bone("eye.", (0.09, -0.25, 0.53), "body")
        with model.on("eye."):
            pipe(model, [(0.08, -0.24, 0.53), (0.11, -0.3, 0.7)], 0.02, c.UNDERSHELL, 4)
            lump(model, (0.112, -0.305, 0.72), (0.04, 0.04, 0.048), c.GLOW_SEA, 6, 0)
        with model.on("body"):
            horn(model, (0.06, -0.26, 0.45), (0.02, -0.31, 0.31), 0.03, c.IVORY)
            for x, y in ((0.22, -0.25), (0.35, -0.16), (0.42, -0.02), (0.39, 0.15)):
                horn(model, (x * 0.95, y * 0.95, 0.5), (x * 1.3, y * 1.3, 0.58), 0.045, c.UNDERSHELL)
        for pair in range(3):
            y = -0.04 + pair * 0.13
            model.bone(f"leg{pair}.", (0.26, y, 0.36), "body")
            with model.on(f"leg{pair}."):
                shank = [
                    (0.24, y, 0.34, 0.045),
                    (0.48, y * 1.6, 0.42, 0.05),
                    (0.54, y * 1.8, 0.39, 0.035),
                    (0.63, y * 2.1, 0.2, 0.042),
                    (0.6, y * 2.2, 0, 0),
                ]
                tube(
                    model,
                    shank,
                    [c.UNDERSHELL, c.CARAPACE, c.UNDERSHELL, c.CARAPACE, p.DARK],
                    sides=4,
                    rough=0,
                )

    def scuttle(time: float, stride: float) -> Pose:
        pose = {
            "body": (0, stride * 0.15 * wave(time), 0),
            "eye.": (0, 10 * wave(time), 0),
            "arm.": (4 * wave(time, 0.3), 0, 0),
            "pincer.": (12 * wave(time, 0, 2) - 6, 0, 0),
        }
        for pair in range(3):
            for side, sign in (("l", 1), ("r", -1)):
                phase = pair / 2 + sign / 4
                pose[f"leg{pair}.{side}"] = (
                    0,
                    -sign * stride * max(0, wave(time, phase + 0.25)),
                    -sign * stride * wave(time, phase),
                )
        return pose

    gaping = {"body": (-16, 0, 0), "arm.": (-35, 0, 45), "pincer.": (-35, 0, 0)}
    snap = {
        "root": shift(0, -0.3, 0),
        "body": (6, 0, 0),
        "arm.": (0, 0, 22, -0.08, -0.12, 0),
        "pincer.": (22, 0, 0),
    }
    dead = {
        "root": shift(0, 0, -0.27),
        "body": (0, 172, 0),
        "arm.": (10, 0, 30),
        "eye.": (70, 40, 0),
        **{f"leg{pair}.": (0, 65, 0, *swell(-0.3)[3:]) for pair in range(3)},
    }
    model.clips = {
        "idle": Clip(2.0, lambda time: scuttle(time, 1.5)),
        "move": Clip(0.6, lambda time: scuttle(time, 16)),
        "attack": Clip(0.8, keyed((0.33, gaping), (0.5, snap), (0.62, snap))),
        "hit": Clip(
            0.4,
            keyed((0.25, {"root": shift(0, 0.12, 0), "arm.": (-25, 0, -15), "eye.": shift(0, 0.04, -0.1)})),
        ),
        "death": Clip(1.0, keyed((0.3, gaping), (0.7, dead), (1, dead))),
    }
