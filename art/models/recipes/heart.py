"""The boss: the first specimen, burst from its tank."""

from art.models.kit import biped
from art.models.kit import palette as p
from art.models.kit.machined_shapes import box, lathe
from art.models.kit.model import Model
from art.models.kit.motion import Clip, Pose, add, beat, keyed, swell, wave
from art.models.kit.organic_shapes import horn, lump, pool, tube


def _plinth(model: Model) -> None:
    pool(model, (0, 0, 0), (0.97, 0.97), 0.1)
    lathe(model, (0, 0, 0), [(0.74, 0), (0.72, 0.2), (0.68, 0.24), (0.56, 0.24)], p.IRON, 12)
    for index in model.around(12):
        box(model, (0.705, 0, 0.12), (0.02, 0.19, 0.12), p.YELLOW, turn=(0, -5, 0))
        if index % 2:
            horn(model, (0.63, 0, 0.22), (0.7, 0.06, 0.45 + 0.02 * index), 0.07, p.IRON)
    for index in model.around(6, 15):
        root = [
            (0.15, 0, 0.75, 0.14),
            (0.42, 0.05, 0.42, 0.12),
            (0.7, 0, 0.3, 0.085),
            (0.84, -0.06, 0.08, 0.07),
            (0.95, 0.04 * index - 0.1, 0.01, 0),
        ]
        tube(model, root, [p.MEAT, p.RAW, p.MEAT, p.GORE, p.GORE], sides=5, rough=0.2)


def _face(model: Model) -> None:
    with model.on("core"):
        lids = [
            (0, -0.36, 1.86, 0.38, 0.32),
            (0, -0.6, 1.86, 0.32, 0.22),
            (0, -0.65, 1.86, 0.27, 0.16),
            (0, -0.56, 1.86, 0.24, 0.14),
        ]
        tube(model, lids, [p.GORE, p.MEAT, p.RAW, p.MAW], sides=10, rough=0)
        for x, y, z, size in (
            (0.4, -0.4, 2.08, 0.07),
            (-0.42, -0.42, 1.98, 0.085),
            (-0.24, -0.4, 2.2, 0.05),
            (0.46, -0.42, 1.68, 0.055),
            (0.2, 0.52, 1.7, 0.12),
            (-0.25, 0.48, 1.95, 0.09),
        ):
            biped.boil(model, (x, y, z), size, (90 if y < 0 else -90, 0, 0))
        lips = [
            (0, -0.25, 1.3, 0.4, 0.3),
            (0, -0.54, 1.3, 0.34, 0.27),
            (0, -0.6, 1.3, 0.29, 0.22),
            (0, -0.55, 1.3, 0.26, 0.19),
            (0, -0.54, 1.3, 0),
        ]
        tube(model, lips, [p.GORE, p.MEAT, p.RAW, p.MAW, p.MAW], sides=10, rough=0)
        tube(
            model,
            [(0, -0.56, 1.3, 0.17, 0.1), (0, -0.57, 1.3, 0)],
            [p.plain("glow", "280404"), p.GLOW_EMBER],
            sides=8,
            rough=0,
        )
        for index in range(7):
            along = index / 3 - 1
            for sign in (1, -1):
                z = 1.3 + sign * (0.21 - 0.11 * along * along)
                horn(
                    model,
                    (along * 0.23, -0.58, z),
                    (along * 0.2 + 0.02 * sign, -0.68, z - sign * (0.15 - 0.06 * abs(along))),
                    0.038,
                    p.BONE,
                )
    with model.on("eye"):
        biped.eye(model, (0, -0.59, 1.86), 0.25, 0.15)


def _throb(time: float, rate: int, sway: float) -> Pose:
    return {
        "core": (2 * wave(time), 0, 0, *swell(0.07 * beat(time, 0, rate), -0.025 * beat(time, 0, rate))[3:]),
        "eye": (0, 0, 9 * wave(time)),
        "ribs.": (0, 0, 7 * beat(time, -0.05, rate)),
        **{
            f"{bone}.{side}": (sway * wave(time, phase - lag), 0, sway * 0.6 * wave(time, phase + 0.25 - lag))
            for side, phase in (("l", 0), ("r", 0.4))
            for bone, lag in (("arm", 0), ("whip", 0.15))
        },
    }


def heart(model: Model) -> None:
    model.span = 0.22
    model.bone("root", (0, 0, 0), None)
    model.bone("core", (0, 0, 0.8))
    model.bone("eye", (0, -0.35, 1.86), "core")
    _plinth(model)
    mass = [
        (0, 0, 0.2, 0.5),
        (0, 0, 0.55, 0.3),
        (0.03, 0, 0.85, 0.3),
        (0.03, 0, 1.12, 0.46, 0.42),
        (0, 0, 1.42, 0.6, 0.5),
        (0, 0, 1.72, 0.68, 0.56),
        (0, 0, 2.0, 0.65, 0.53),
        (0, 0, 2.22, 0.46, 0.38),
        (0, 0, 2.3, 0),
    ]
    tube(
        model,
        mass,
        [p.GORE, p.GORE, p.VEIN, p.MEAT, p.MEAT, p.MEAT, p.MEAT, p.RAW, p.FAT],
        "root root root+core core core core core core core",
        20,
        0.07,
        0.09,
    )
    _face(model)
    with model.on("core"):
        lump(model, (0.36, 0, 2.18), (0.3, 0.32, 0.25), p.MEAT, 10, crown=p.RAW, ribs=0.1)
        lump(model, (-0.38, 0.02, 2.14), (0.27, 0.3, 0.22), p.VEIN, 10, crown=p.MEAT, ribs=0.1)
        arch = [
            (-0.12, -0.12, 2.15, 0.18),
            (-0.14, -0.12, 2.45, 0.14),
            (0.02, -0.02, 2.62, 0.14),
            (0.22, 0.16, 2.55, 0.13),
            (0.26, 0.34, 2.2, 0.13),
        ]
        tube(model, arch, [p.MEAT, p.RAW, p.RAW, p.MEAT, p.GORE], sides=8)
        for x, y, z, lean, coat in (
            (-0.1, -0.08, 2.52, -0.12, p.RAW),
            (0.1, 0.04, 2.52, 0.08, p.MEAT),
            (-0.42, 0.05, 2.3, -0.16, p.VEIN),
            (0.46, -0.08, 2.32, 0.18, p.VEIN),
        ):
            vessel = [
                (x, y, z - 0.05, 0.1),
                (x + lean * 0.5, y, z + 0.14, 0.07),
                (x + lean, y - 0.04, z + 0.26, 0.09),
                (x + lean, y - 0.04, z + 0.255, 0.06),
                (x + lean * 0.8, y - 0.03, z + 0.2, 0),
            ]
            tube(model, vessel, [coat, coat, p.FAT, p.GLOW_EMBER, p.GLOW_AMBER])
        for _ in model.around(4, 45):
            tube(
                model,
                [
                    (0.46, 0, 2.2, 0.05),
                    (0.6, 0.06, 1.95, 0.045),
                    (0.6, -0.05, 1.65, 0.04),
                    (0.5, 0.05, 1.35, 0.03),
                    (0.33, 0, 1.0, 0.02),
                ],
                p.VEIN,
                sides=4,
            )
    for _ in model.left_and_right():
        model.bone("ribs.", (0.45, 0.2, 1.4), "core")
        model.bone("arm.", (0.55, 0.1, 1.6), "core")
        model.bone("whip.", (0.86, 0.05, 2.1), "arm.")
        with model.on("ribs."):
            for z, reach in ((1.02, 0.52), (1.26, 0.68), (1.52, 0.76)):
                rib = [
                    (reach - 0.2, 0.25, z + 0.1, 0.06),
                    (reach, -0.05, z + 0.08, 0.055),
                    (reach - 0.08, -0.42, z, 0.045),
                    (reach - 0.36, -0.66, z + 0.02, 0),
                ]
                tube(model, rib, p.BONE, sides=5, rough=0.04)
        limb = [
            (0.5, 0.12, 1.55, 0.19),
            (0.78, 0.12, 1.76, 0.13),
            (0.85, 0.06, 2.1, 0.105),
            (0.82, -0.1, 2.42, 0.085),
            (0.8, -0.34, 2.52, 0.11),
            (0.8, -0.44, 2.48, 0),
        ]
        tube(
            model,
            limb,
            [p.GORE, p.MEAT, p.RAW, p.MEAT, p.RAW, p.GORE],
            "core arm. arm.+whip. whip. whip. whip.",
            8,
            ribs=0.2,
        )
        with model.on("whip."):
            horn(model, (0.8, -0.36, 2.52), (0.74, -0.74, 1.95), 0.09, p.BONE, (0.02, -0.16, 0.1))
            for y, z in ((0.12, 2.2), (-0.02, 2.44)):
                horn(model, (0.84, y, z), (0.9, y + 0.18, z + 0.18), 0.045, p.BONE)
    reared = {
        "core": (-13, 0, 0, *swell(0.06)[3:]),
        "arm.": (-30, 0, 10),
        "whip.": (-35, 0, 0),
        "ribs.": (0, 0, 30),
    }
    struck = {"core": (20, 0, 0), "arm.": (55, 0, -20), "whip.": (5, 0, 0), "ribs.": (0, 0, -10)}
    wince = {
        "core": (-9, 5, 0, *swell(-0.08, 0.03)[3:]),
        "eye": swell(0, -0.8),
        "arm.": (-15, 14, 0),
        "ribs.": (0, 0, -8),
    }
    spent = {
        "core": (24, 12, 0, 0, 0, -0.45, 0.08, -0.1, -0.52),
        "eye": swell(-0.4, -0.95),
        "arm.": (40, 60, 0),
        "whip.": (30, 30, 0),
        "ribs.": (0, 0, 45),
    }
    model.clips = {
        "idle": Clip(2.4, lambda time: _throb(time, 2, 6), grounded=False),
        "move": Clip(1.4, lambda time: _throb(time, 2, 15), grounded=False),
        "attack": Clip(1.1, keyed((0.34, reared), (0.5, struck), (0.66, struck)), grounded=False),
        "hit": Clip(0.5, keyed((0.25, wince)), grounded=False),
        "death": Clip(
            2.2,
            keyed(
                (0.12, wince),
                (0.3, add(reared, {"core": swell(0.12)})),
                (0.42, wince),
                (0.85, spent),
                (1, spent),
            ),
            grounded=False,
        ),
    }
