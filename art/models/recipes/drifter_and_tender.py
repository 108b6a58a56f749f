"""Monsters without legs: one drifts and one is rooted."""

from art.models.kit import biped
from art.models.kit import palette as p
from art.models.kit.model import Model
from art.models.kit.motion import Clip, Pose, add, beat, keyed, shift, swell, wave
from art.models.kit.organic_shapes import horn, lump, pool, tube


def _trail(time: float, count: int, sway: float, lean: float = 0) -> Pose:
    return {
        f"{bone}{index}": (
            lean + sway * wave(time, index * 0.37 - lag),
            sway * wave(time, index * 0.61 - lag),
            0,
        )
        for index in range(count)
        for bone, lag in (("feeler", 0), ("tip", 0.2))
    }


def drifter(model: Model) -> None:
    model.span = 0.13
    model.floor, model.grain = False, 0.25
    model.bone("root", (0, 0, 0), None)
    model.bone("body", (0, 0, 1.55))
    model.bone("bell", (0, 0, 1.6), "body")
    with model.on("bell"):
        bell = [
            (0, 0, 1.55, 0),
            (0, 0, 1.56, 0.4),
            (0, 0, 1.66, 0.36),
            (0, 0.02, 1.79, 0.3),
            (0, 0.04, 1.9, 0.17),
            (0, 0.05, 1.93, 0),
        ]
        tube(model, bell, [p.MAW, p.RAW, p.VEIN, p.VEIN, p.PALE, p.PALE], sides=16, rough=0.06, ribs=0.16)
        for _ in model.around(8, 11):
            lump(model, (0.335, 0, 1.71), (0.035, 0.035, 0.055), p.GLOW_PINK, 4, 0, (0, -25, 0))
            horn(model, (0.37, 0, 1.58), (0.39, 0, 1.44), 0.025, p.BONE)
    with model.on("body"):
        lump(model, (0, -0.02, 1.48), (0.22, 0.22, 0.19), p.MEAT, 8)
        eye = [(0, -0.14, 1.47, 0.16), (0, -0.24, 1.47, 0.145, 0.12), (0, -0.24, 1.47, 0.11, 0.09)]
        tube(model, eye, [p.MEAT, p.RAW, p.GORE], sides=8, rough=0.04)
        biped.eye(model, (0, -0.24, 1.47), 0.12, 0.1)
    for index in model.around(6):
        length = 0.72 + 0.14 * (index % 3)
        model.bone(f"feeler{index}", (0.14, 0, 1.4), "body")
        model.bone(f"tip{index}", (0.17, 0, 1.4 - length * 0.5), f"feeler{index}")
        path = [
            (x, 0, 1.44 - length * share, radius)
            for x, share, radius in (
                (0.12, 0, 0.06),
                (0.2, 0.25, 0.04),
                (0.17, 0.5, 0.03),
                (0.12, 0.72, 0.02),
                (0.15, 0.88, 0.032),
                (0.2, 1, 0),
            )
        ]
        tube(
            model,
            path,
            [p.MEAT, p.RAW, p.VEIN, p.VEIN, p.GLOW_PINK, p.GLOW_PINK],
            f"body feeler{index} feeler{index}+tip{index} tip{index} tip{index} tip{index}",
            4,
        )

    def hover(time: float) -> Pose:
        return {
            "root": shift(0, 0, 0.06 * wave(time, -0.2)),
            "bell": swell(-0.09 * wave(time), 0.12 * wave(time)),
        }

    lash = add(
        _trail(0, 6, 8, -32), {"root": shift(0, -0.45, -0.1), "body": (-30, 0, 0), "bell": swell(-0.15, 0.2)}
    )
    wound = add(_trail(0.3, 6, 25), {"root": shift(0, 0.2, 0.08), "body": (-22, 18, 0), "bell": swell(-0.2)})
    fallen = add(
        _trail(0, 6, 4),
        {"root": shift(0, -0.2, -1.36), "body": (-8, 10, 0), "bell": swell(0.1, -0.55)},
        {f"feeler{index}": (88 * wave(index / 6), -88 * wave(index / 6, 0.25), 0) for index in range(6)},
    )
    model.clips = {
        "idle": Clip(2.0, lambda time: add(hover(time), _trail(time, 6, 11)), grounded=False),
        "move": Clip(
            1.0, lambda time: add(hover(time), _trail(time, 6, 10, 14), {"body": (14, 0, 0)}), grounded=False
        ),
        "attack": Clip(
            0.8,
            keyed(
                (0.3, add(_trail(0, 6, 5, 22), {"root": shift(0, 0.15, 0.15), "bell": swell(0.15)})),
                (0.5, lash),
            ),
            grounded=False,
        ),
        "hit": Clip(0.4, keyed((0.25, wound)), grounded=False),
        "death": Clip(1.1, keyed((0.25, wound), (0.8, fallen), (1, fallen)), grounded=False),
    }


def _petals(angle: float) -> Pose:
    return {
        f"petal{index}": (-angle * wave(index / 5, 0.05), angle * wave(index / 5, 0.3), 0)
        for index in range(5)
    }


def tender(model: Model) -> None:
    model.span = 0.13
    model.grain = 0.3
    model.bone("root", (0, 0, 0), None)
    model.bone("stalk", (0, 0, 0.25))
    model.bone("neck", (0, 0.05, 0.7), "stalk")
    model.bone("bulb", (0, 0, 1.1), "neck")
    pool(model, (0, 0, 0), (0.48, 0.48), 0.12)
    stalk = [
        (0, 0, 0, 0.26),
        (0, 0, 0.2, 0.24),
        (0, 0.02, 0.38, 0.2),
        (0, 0.07, 0.6, 0.1),
        (0, 0.05, 0.82, 0.085),
        (0, 0, 0.98, 0.15),
        (0, 0, 1.08, 0.2),
        (0, 0, 1.08, 0),
    ]
    tube(
        model,
        stalk,
        [p.GORE, p.MEAT, p.RAW, p.FAT, p.RAW, p.MEAT, p.MEAT, p.MAW],
        "root root stalk stalk+neck neck neck neck neck",
        12,
        ribs=0.22,
    )
    with model.on("bulb"):
        lump(model, (0, 0, 1.24), (0.14, 0.14, 0.19), p.SAC_GREEN, 10, 0.05)
    for index in model.around(5, 18):
        model.bone(f"petal{index}", (0.14, 0, 1.03), "neck")
        with model.on(f"petal{index}"):
            petal = [
                (0.12, 0, 1.0, 0.04, 0.06),
                (0.27, 0, 1.1, 0.035, 0.14),
                (0.35, 0, 1.26, 0.025, 0.11),
                (0.33, 0, 1.4, 0.018, 0.04),
                (0.25, 0, 1.5, 0),
            ]
            tube(model, petal, [p.MEAT, p.RAW, p.FAT, p.RAW, p.BONE], sides=6, rough=0.05)
            for x, z in ((0.25, 1.13), (0.33, 1.28)):
                horn(model, (x, 0, z), (x - 0.1, 0, z + 0.06), 0.02, p.BONE)
        tube(
            model,
            [
                (0.12, 0.05, 0.28, 0.08),
                (0.28, 0.1, 0.15, 0.06),
                (0.38, 0.06, 0.04, 0.04),
                (0.46, 0.12, 0.01, 0),
            ],
            p.MEAT,
            sides=4,
        )
        lump(model, (0.21, -0.08, 0.2 + 0.07 * (index % 3)), 0.055, p.SAC_GREEN, 5)
        with model.on("neck"):
            tube(
                model,
                [(0.12, 0.09, 1.02, 0.022), (0.24, 0.17, 0.95, 0.014), (0.26, 0.19, 0.74, 0.008)],
                p.RAW,
                sides=3,
            )
            lump(model, (0.26, 0.19, 0.72), (0.022, 0.022, 0.04), p.GLOW_GREEN, 4, 0)

    def sway(time: float, angle: float) -> Pose:
        bend = {
            "stalk": (angle * wave(time), angle * wave(time, 0.25), 0),
            "neck": (12 + angle * wave(time, -0.15), 0, 0),
        }
        return add(bend, _petals(9 * wave(time)), {"bulb": swell(0.12 * beat(time))})

    shut = add(_petals(-28), {"stalk": (-14, 0, 0), "neck": (-14, 0, 0)})
    bloom = add(_petals(48), {"stalk": (14, 0, 0), "neck": (34, 0, 0), "bulb": swell(0.45)})
    wilted = add(
        _petals(-18), {"stalk": (58, 20, 0, *swell(-0.15)[3:]), "neck": (52, 0, 0), "bulb": swell(-0.85)}
    )
    model.clips = {
        "idle": Clip(2.6, lambda time: sway(time, 4), grounded=False),
        "move": Clip(1.2, lambda time: sway(time, 11), grounded=False),
        "attack": Clip(1.0, keyed((0.3, shut), (0.5, bloom), (0.7, bloom)), grounded=False),
        "hit": Clip(0.4, keyed((0.25, add(shut, {"neck": (-12, 14, 0)}))), grounded=False),
        "death": Clip(
            1.3,
            keyed((0.25, add(_petals(50), {"neck": (-25, 0, 0)})), (0.85, wilted), (1, wilted)),
            grounded=False,
        ),
    }
