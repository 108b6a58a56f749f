"""The abbey's dead who still walk: a skeleton, a monk and their abbot."""

from math import cos, radians, sin

from art.models.kit import biped, habit
from art.models.kit import creature_palette as c
from art.models.kit import palette as p
from art.models.kit.machined_shapes import FACING, box, lathe, prism, ring, rod
from art.models.kit.markings import cross
from art.models.kit.model import Model, Point
from art.models.kit.motion import Clip, Pose, add, keyed, shift, wave
from art.models.kit.organic_shapes import horn, lump, pipe, tube
from art.models.kit.sea_growth import barnacles, web, weed


def _long_bone(model: Model, bone: str, top: Point, end: Point, radius: float) -> None:
    shares = ((0, 1.7), (0.2, 0.9), (0.8, 0.8), (0.96, 1.7), (1.04, 0))
    path = [
        (*(a + (b - a) * along for a, b in zip(top, end, strict=True)), radius * girth)
        for along, girth in shares
    ]
    with model.on(bone):
        tube(model, path, c.OLD_BONE, sides=4, rough=0)


def skeleton(model: Model) -> None:
    model.grain, model.wear = 0.2, 10
    body = biped.Figure(shoulder=(0.2, 0, 1.43), elbow=(0.26, 0.03, 1.16), wrist=(0.25, -0.2, 1.05))
    biped.skeleton(model, body)
    model.bone("grip", (-0.25, -0.22, 1.04), "forearm.r")
    backbone = [(0, 0.03, 0.95, 0.03), (0, 0.04, 1.12, 0.028), (0, 0.07, 1.35, 0.03), (0, -0.02, 1.6, 0.024)]
    tube(model, backbone, c.OLD_BONE, "hips hips+spine spine head", 4, 0)
    for _ in model.left_and_right():
        _long_bone(model, "arm.", body.shoulder, body.elbow, 0.026)
        _long_bone(model, "forearm.", body.elbow, body.wrist, 0.023)
        _long_bone(model, "thigh.", body.hip, body.knee, 0.032)
        _long_bone(model, "shin.", body.knee, (0.14, 0.02, 0.05), 0.028)
        with model.on("foot."):
            for x in (0.1, 0.15, 0.2):
                horn(model, (0.14, 0.03, 0.03), (x, -0.19, 0), 0.035, c.OLD_BONE)
        with model.on("spine"):
            for z, out in ((1.4, 0.14), (1.33, 0.165), (1.26, 0.16), (1.19, 0.13)):
                rib = [
                    (0, 0.07, z + 0.02),
                    (out, 0.04, z + 0.01),
                    (out * 0.85, -0.09, z - 0.03),
                    (0.01, -0.125, z),
                ]
                pipe(model, rib, 0.019, c.OLD_BONE, 3)
            pipe(model, [(0, -0.11, 1.44), (0.2, 0, 1.46)], 0.02, c.OLD_BONE, 3)
        with model.on("hips"):
            lump(model, (0.085, 0.01, 1.0), (0.085, 0.06, 0.06), c.OLD_BONE, 5, 0, (0, -35, 0))
    with model.on("spine"):
        horn(model, (0, -0.125, 1.45), (0, -0.135, 1.16), 0.032, c.OLD_BONE)
        lump(model, (0, -0.02, 1.3), 0.05, p.GLOW_CYAN, 4, 0)
        lump(model, (-0.21, 0, 1.47), (0.1, 0.1, 0.055), p.RUST, 6, 0, (0, -25, 0))
        cape = [
            (-0.2, 0.07, 1.46),
            (-0.22, 0.16, 0.85),
            (-0.1, 0.17, 1.02),
            (0, 0.2, 0.7),
            (0.08, 0.17, 1.08),
            (0.2, 0.15, 0.95),
            (0.19, 0.07, 1.46),
        ]
        web(model, (0, 0.1, 1.49), cape, c.CRIMSON, c.CRIMSON)
    with model.on("hips"):
        tube(model, [(0, 0, z, 0.16, 0.1) for z in (0.92, 0.97)], c.LEATHER, rough=0)
        rag = [
            (-0.12, -0.07, 0.93),
            (-0.09, -0.13, 0.66),
            (-0.02, -0.14, 0.75),
            (0.04, -0.15, 0.56),
            (0.12, -0.07, 0.93),
        ]
        web(model, (0, -0.11, 0.94), rag, c.CRIMSON, c.CRIMSON)
    with model.at((0, -0.02, 1.52), (0, 5, 0)):
        habit.deaths_head(model, c.OLD_BONE, p.GLOW_CYAN)
        with model.on("head"):
            helm = [(0.1, 0.205), (0.155, 0.19), (0.108, 0.23), (0.075, 0.29), (0, 0.325)]
            lathe(model, (0, -0.015, 0), helm, [p.DARK, p.RUST, p.STEEL, p.STEEL], 8, (-8, 0, 0))
    with model.on("forearm.l"), model.at((0.2, -0.24, 1.08), (0, 0, 20)):
        shield = [(0, 0), (0.21, 0), (0.21, 0.025), (0.18, 0.03), (0.06, 0.045), (0, 0.09)]
        lathe(model, (0, 0, 0), shield, [c.TIMBER, p.IRON, p.STEEL, c.CRIMSON, p.STEEL], 8, FACING)
    with model.on("grip"), model.at((-0.25, -0.22, 1.04), (28, -5, 0)):
        lump(model, (0, 0, 0), 0.045, c.OLD_BONE, 4, 0)
        rod(model, (0, 0, -0.1), (0, 0, 0.06), 0.018, c.LEATHER, 4)
        box(model, (0, 0, 0.06), (0.2, 0.035, 0.03), c.BRONZE)
        blade = [(-0.04, 0.07), (0.04, 0.07), (0.036, 0.62), (0, 0.74), (-0.036, 0.62)]
        prism(model, blade, 0.02, p.STEEL, 0.009)
    raised = {"spine": (-10, 0, -30), "arm.r": (-125, 25, 0), "jaw": (25, 0, 0)}
    cut = add(
        biped.lunge(0.35),
        {
            "spine": (18, 0, 28),
            "arm.r": (-65, 0, 0),
            "forearm.r": (40, 0, 0),
            "grip": (85, 0, 0),
            "jaw": (30, 0, 0),
        },
    )
    buckled = add(biped.crouch(50), {"hips": shift(0, 0, -0.3)})
    heap = {
        "hips": (-20, 0, 0, 0, 0, -0.85),
        "spine": (-65, 15, 0),
        "head": (60, 30, 20, 0.25, -0.05, 0.1),
        "thigh.": (-68, 0, 30),
        "shin.": (0, 110, 0),
        "arm.": (0, -55, 0, 0.06, 0, 0),
        "forearm.": (62, 0, 0),
        "grip": (-92, 0, 0),
        "jaw": (30, 0, 0),
    }
    model.clips = {
        "idle": Clip(
            2.0,
            lambda time: add(
                biped.breathing(time), {"jaw": (14 * max(0, wave(time)) * abs(wave(time, 0, 4)), 0, 0)}
            ),
        ),
        "move": Clip(
            0.8, lambda time: add(biped.walking(time, 26, 8), {"jaw": (8 + 8 * wave(time, 0, 2), 0, 0)})
        ),
        "attack": Clip(0.7, keyed((0.32, raised), (0.5, cut), (0.62, cut))),
        "hit": biped.FLINCH,
        "death": Clip(
            0.9, keyed((0.2, biped.REEL), (0.45, buckled), (0.75, heap), (1, heap)), grounded=False
        ),
    }


def drowned_monk(model: Model) -> None:
    model.wear = 0
    body = biped.Figure(neck=(0, -0.08, 1.49), elbow=(0.29, 0, 1.16), wrist=(0.27, -0.2, 0.98))
    biped.skeleton(model, body)
    habit.robe(model, c.SODDEN, c.WEED, rags=0.08, low=0.14)
    habit.mantle(model, c.SODDEN, c.SODDEN)
    habit.cord(model, c.ROPE)
    with model.at(body.neck, (6, -9, 0)):
        habit.hood(model, c.SODDEN, p.LINEN)
        with model.at((0, 0.015, -0.005), scale=(0.92, 0.92, 0.95)):
            habit.deaths_head(model, c.DROWNED, c.GLOW_SEA)
        with model.on("head"):
            weed(model, (0.1, -0.125, 0.24), (0.12, -0.19, -0.25), 0.03)
            barnacles(model, (-0.1, -0.04, 0.24), (-1, -0.3, 0.9), 0.035, 2)
    for side in model.left_and_right():
        habit.sleeve(model, body, c.SODDEN, c.SODDEN)
        biped.hand(model, body, c.DROWNED, 0.14)
        with model.on("shin."):
            pipe(model, [(0.13, -0.02, 0.36), (0.14, 0.02, 0.04)], 0.04, c.DROWNED, 4)
        with model.on("foot."):
            box(model, (0.14, -0.07, 0.025), (0.1, 0.26, 0.05), c.DROWNED, taper=(0.7, 0.7))
        with model.on("forearm."):
            weed(model, (0.32, -0.08, 1.04), (0.33, -0.06, 0.55 + side * 0.08), 0.035)
        with model.on("spine"):
            weed(
                model,
                (0.2, -0.16, 1.44),
                (0.15, -0.22, 0.95 + side * 0.12),
                0.035,
                c.KELP if side > 0 else c.WEED,
            )
    with model.on("spine"):
        barnacles(model, (0.22, -0.07, 1.47), (0.4, -0.6, 1), 0.05, 4)
        with model.at((-0.09, -0.205, 1.35), (-15, 0, 0)):
            for _ in model.around(5, 10, 1):
                horn(model, (0, 0, 0), (0, 0, 0.085), 0.028, c.CORAL)
    with model.on("hips"):
        barnacles(model, (-0.12, -0.16, 0.82), (-0.5, -1, 0.1), 0.035)
        lathe(
            model,
            (0.09, -0.25, 0.46),
            [(0, 0.02), (0.06, 0), (0.035, 0.09), (0, 0.12)],
            [c.GLOW_SEA, c.VERDIGRIS, c.VERDIGRIS],
            6,
        )
    stoop = {"spine": (8, 3, 0), "head": (-8, 0, 0), "jaw": (14, 0, 0)}
    groping = {"arm.l": (-55, 0, 0), "arm.r": (-35, 0, 0)}
    raised = {"spine": (-14, 0, 0), "arm.": (-125, -25, 0), "jaw": (30, 0, 0)}
    clutch = add(
        biped.lunge(0.4), {"spine": (26, 0, 0), "arm.": (-75, 0, -18), "head": (-28, 0, 0), "jaw": (35, 0, 0)}
    )
    model.clips = {
        "idle": Clip(3.0, lambda time: add(stoop, biped.breathing(time, 1.6))),
        "move": Clip(1.3, lambda time: add(stoop, groping, biped.walking(time, 17, 6, 7))),
        "attack": Clip(0.9, keyed((0.32, raised), (0.5, clutch), (0.65, clutch))),
        "hit": biped.FLINCH,
        "death": biped.falling(1.8, {"forearm.": (45, 0, 0), "root": shift(0, 0, -0.05)}),
    }


def _crozier(model: Model) -> None:
    """Drawn about the hand that holds it."""
    rod(model, (0, 0, -1.08), (0, 0, 0.42), 0.018, c.VERDIGRIS)
    lump(model, (0, 0, 0.42), 0.042, c.GOLD, 6, 0)
    turns = [(radians(angle), 0.135 - angle * 0.00016) for angle in range(0, 401, 40)]
    curl = [(-0.135 + reach * cos(angle), 0, 0.6 + reach * sin(angle), reach * 0.2) for angle, reach in turns]
    tube(model, [(0, 0, 0.42, 0.022), *curl], c.GOLD, sides=4, rough=0)
    lump(model, (-0.135, 0, 0.605), 0.048, c.GLOW_SEA, 6, 0)
    weed(model, (-0.23, 0, 0.58), (-0.22, 0, 0.12), 0.025)


def _mitre(model: Model) -> None:
    """Drawn about the top of the neck."""
    with model.on("head"):
        tube(model, [(0, -0.015, z, 0.112, 0.122) for z in (0.195, 0.24)], c.GOLD, sides=8, rough=0)
        for y, lean in ((-0.085, -7), (0.06, 7)):
            with model.at((0, y, 0.23), (lean, 0, 0)):
                prism(
                    model, [(-0.1, 0), (0.1, 0), (0.13, 0.13), (0, 0.31), (-0.13, 0.13)], 0.08, c.IVORY, 0.014
                )
                if y < 0:
                    cross(model, (0, -0.04, 0.13), 0.15, c.GOLD)
                    lump(model, (0, -0.045, 0.13), (0.026, 0.014, 0.034), c.GLOW_SEA, 4, 0)
        barnacles(model, (0.1, -0.11, 0.29), (0.7, -1, 0), 0.025, 2)
        with model.at((0, 0.2, 0.24)):
            ring(model, (0, 0, 0), 0.27, 0.011, c.GLOW_SEA, 14)
            for index in model.around(12, 0, 1):
                if index not in (2, 5, 6, 7):
                    horn(model, (0, 0, 0.27), (0, 0, 0.39 - 0.05 * (index % 2)), 0.016, c.GLOW_SEA)
    for _ in model.left_and_right():
        model.bone("weed.", (0.1, 0, 0.3), "head")
        streaming = "head head+weed. weed. weed."
        weed(model, (0.1, -0.03, 0.36), (0.34, 0.06, 0.02), 0.04, c.WEED, streaming)
        weed(model, (0.1, -0.07, 0.24), (0.15, -0.2, -0.25), 0.026, c.WEED, streaming)
        weed(model, (0.06, 0.09, 0.36), (0.2, 0.36, -0.2), 0.045, c.KELP, streaming)


def drowned_abbot(model: Model) -> None:
    model.wear = 0
    body = biped.Figure(elbow=(0.31, 0, 1.17), wrist=(0.35, -0.22, 1.12))
    with model.at(scale=(1.2, 1.2, 1.2)):
        biped.skeleton(model, body)
        habit.robe(model, c.IVORY, c.WEED, 1.05, low=0)
        habit.mantle(model, c.PURPLE, c.GOLD, 1.25)
        with model.at(body.neck):
            habit.deaths_head(model, c.DROWNED, c.GLOW_SEA)
            _mitre(model)
            with model.on("jaw"):
                for x in (-0.035, 0.005, 0.04):
                    weed(model, (x, -0.11, 0.01), (x, -0.25, -0.24 + abs(x) * 2), 0.02)
        for side in model.left_and_right():
            habit.sleeve(model, body, c.PURPLE, c.GOLD)
            with model.at((0.35, -0.22, 1.12), (-70, 0, 0)):
                biped.hand(model, biped.Figure(wrist=(0, 0, 0)), c.DROWNED, 0.11 if side > 0 else 0.02)
            stole = [(0.1, -0.2, 1.28), (0.1, -0.185, 1.03), (0.11, -0.24, 0.62), (0.12, -0.29, 0.28)]
            tube(
                model,
                [(*place, 0.06, 0.014) for place in stole],
                [c.GOLD, c.CRIMSON, c.CRIMSON, c.GOLD],
                "spine hips thigh. thigh.",
                4,
                0,
            )
            with model.on("spine"):
                collar = [
                    (0.12, -0.07, 1.52),
                    (0.25, 0.02, 1.7),
                    (0.15, 0.1, 1.68),
                    (0.11, 0.16, 1.8),
                    (0, 0.16, 1.72),
                ]
                web(model, (0, 0.08, 1.48), collar, c.PURPLE, c.PURPLE)
                barnacles(model, (0.23, -0.08, 1.46), (0.5, -0.6, 1), 0.05, 4 if side > 0 else 2)
            with model.on("hips"):
                cope = [
                    (0.27, -0.04, 1.3),
                    (0.54, -0.04, 0.2),
                    (0.44, 0.16, 0.32),
                    (0.32, 0.34, 0.06),
                    (0.14, 0.35, 0.22),
                    (0, 0.42, 0.04),
                    (0, 0.19, 1.3),
                ]
                web(model, (0.2, 0.17, 1.3), cope, c.PURPLE, c.PURPLE)
                barnacles(model, (0.24, -0.13, 0.42 + side * 0.14), (1, -0.8, 0.2), 0.042, 2)
            with model.on("thigh."):
                for y, z in ((-0.262, 0.55), (-0.283, 0.4)):
                    lump(model, (0.115, y, z), (0.026, 0.012, 0.04), c.GLOW_SEA, 4, 0)
            with model.on("forearm."):
                weed(model, (0.35, -0.14, 1.05), (0.36, -0.14, 0.55), 0.035)
        with model.on("spine"):
            for tip in ((0.42, 0.02, 1.72), (0.31, 0.05, 1.78), (0.46, -0.03, 1.56)):
                horn(model, (0.27, 0.02, 1.44), tip, 0.03, c.CORAL, (0.03, 0, -0.02))
            box(model, (0, -0.19, 1.12), (0.03, 0.02, 0.17), c.GLOW_SEA)
            box(model, (0, -0.19, 1.15), (0.1, 0.018, 0.03), c.GLOW_SEA)
        model.bone("grip", (-0.35, -0.28, 1.1), "forearm.r")
        with model.on("grip"), model.at((-0.35, -0.28, 1.12)):
            _crozier(model)

    def adrift(time: float) -> Pose:
        return {
            "weed.l": (8 * wave(time), -12 * wave(time, 0.2), 0),
            "weed.r": (8 * wave(time, 0.4), 12 * wave(time, 0.5), 0),
            "jaw": (10 + 8 * wave(time), 0, 0),
        }

    def gliding(time: float) -> Pose:
        sway = {"root": (0, 2 * wave(time), 0), "weed.": (25, 0, 0), "arm.r": (-14, 0, 0), "grip": (14, 0, 0)}
        return add(adrift(time), biped.walking(time, 10, 4), sway)

    raised = {
        "spine": (-12, 0, -20),
        "arm.r": (-95, 15, 0),
        "grip": (70, 0, 0),
        "arm.l": (-50, -40, 0),
        "jaw": (30, 0, 0),
    }
    smite = {
        "root": shift(0, -0.35, 0),
        "spine": (20, 0, 22),
        "arm.r": (-55, 0, 0),
        "forearm.r": (40, 0, 0),
        "grip": (65, 0, 0),
        "head": (-18, 0, -18),
        "jaw": (35, 0, 0),
        "weed.": (30, -20, 0),
    }
    model.clips = {
        "idle": Clip(3.0, lambda time: add(adrift(time), biped.breathing(time, 0.8))),
        "move": Clip(1.4, gliding),
        "attack": Clip(1.0, keyed((0.33, raised), (0.5, smite), (0.65, smite)), grounded=False),
        "hit": Clip(0.4, biped.FLINCH.pose, grounded=False),
        "death": biped.falling(
            2.4, {"forearm.": (50, 0, 0), "grip": (-50, 0, 0), "root": shift(0, 0, -0.18)}
        ),
    }
