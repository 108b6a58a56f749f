"""Things of stone, bronze and cold fire that were never alive."""

from mathutils import Vector

from art.models.kit import biped
from art.models.kit import creature_palette as c
from art.models.kit import palette as p
from art.models.kit.machined_shapes import box, lathe, ring, rod
from art.models.kit.model import Model, Point
from art.models.kit.motion import Clip, Pose, add, keyed, shift, swell, wave
from art.models.kit.organic_shapes import horn, lump, pipe, tube
from art.models.kit.sea_growth import barnacles, web, weed


def wisp(model: Model) -> None:
    model.floor, model.grain = False, 0.2
    model.bone("root", (0, 0, 0), None)
    model.bone("body", (0, 0, 1.4))
    model.bone("flame", (0, 0, 1.55), "body")
    model.bone("tail", (0, 0, 1.25), "body")
    model.bone("tip", (0, 0.08, 0.95), "tail")
    model.bone("motes", (0, 0, 1.35), "body")
    fire = [
        (0.06, 0.1, 0.55, 0),
        (-0.05, 0.13, 0.78, 0.03),
        (0.04, 0.08, 1.0, 0.07),
        (0, 0.02, 1.22, 0.15),
        (0, 0, 1.4, 0.21),
        (0, 0.02, 1.56, 0.17),
        (0.04, 0.05, 1.72, 0.08),
        (-0.03, 0.08, 1.92, 0),
    ]
    bones = "tip tip tail+tip tail body body+flame flame flame"
    tube(
        model,
        fire,
        [c.COLD_FIRE] * 3 + [c.SPIRIT, c.GLOW_FROST, c.SPIRIT, c.COLD_FIRE, c.COLD_FIRE],
        bones,
        10,
        0.05,
    )
    tube(model, [(x, y, z, radius * 1.3) for x, y, z, radius in fire], c.MIST, bones, 8)
    for index in model.around(7, 13):
        tongue = [
            (0, 0.12, 1.36, 0.07),
            (0.03, 0.23, 1.52, 0.055),
            (-0.02, 0.2, 1.66, 0.035),
            (0.03, 0.24, 1.76 + 0.05 * (index % 3), 0),
        ]
        if index not in (3, 4):
            tube(
                model,
                tongue,
                [c.SPIRIT, c.COLD_FIRE, c.COLD_FIRE, p.GLOW_VIOLET],
                "body body+flame flame flame",
                4,
                0,
            )
        weed(
            model,
            (0, 0.12, 1.27),
            (0, 0.2, 0.8 + 0.08 * (index % 3)),
            0.035,
            c.COLD_FIRE,
            "body tail tail+tip tip",
        )
    with model.on("body"):
        lump(model, (0, -0.185, 1.32), (0.036, 0.025, 0.055), c.GLOW_NIGHT, 6, 0, (18, 0, 0))
        for _ in model.left_and_right():
            lump(model, (0.078, -0.18, 1.45), (0.058, 0.028, 0.038), c.GLOW_NIGHT, 6, 0, (0, 30, 22))
    with model.on("motes"):
        for index in model.around(6):
            z = 1.4 - 0.4 * (index % 3 > 0) + 0.1 * (index % 2)
            tube(
                model,
                [(0.31, 0, z - 0.04, 0), (0.31, 0, z, 0.04), (0.31, 0.04, z + 0.13, 0)],
                [c.GLOW_FROST, c.GLOW_SEA, c.COLD_FIRE],
                sides=5,
                rough=0,
            )

    def burning(time: float, lean: float = 0) -> Pose:
        return {
            "body": (lean, 5 * wave(time), 0, 0, 0, 0.05 * wave(time)),
            "flame": (
                -lean,
                9 * wave(time, 0, 3),
                14 * wave(time, 0, 2),
                *swell(0, 0.16 * wave(time, 0, 4))[3:],
            ),
            "tail": (lean, 12 * wave(time, 0, 2), 0),
            "tip": (lean, 22 * wave(time, -0.25, 2), 0),
            "motes": (0, 0, 60 * wave(time)),
        }

    drawn = {"body": (-15, 0, 0, 0, 0.15, 0.08, -0.25, -0.25, -0.25), "motes": (0, 0, -90)}
    flare = {
        "body": (15, 0, 0, 0, -0.45, 0, 0.3, 0.3, 0.3),
        "tail": (40, 0, 0),
        "motes": (0, 0, 80, *swell(0.4)[3:]),
    }
    spent = {"body": (0, 0, 0, 0, 0, -1.35, -0.6, -0.6, -0.92), "motes": (0, 0, 170, *swell(1.5)[3:])}
    model.clips = {
        "idle": Clip(2.0, burning, grounded=False),
        "move": Clip(1.2, lambda time: burning(time, 16), grounded=False),
        "attack": Clip(0.7, keyed((0.32, drawn), (0.5, flare)), grounded=False),
        "hit": Clip(0.4, keyed((0.25, add(drawn, {"flame": (-30, 20, 0)}))), grounded=False),
        "death": Clip(1.0, keyed((0.2, {"body": swell(0.35)}), (1, spent)), grounded=False),
    }


def _grotesque(model: Model) -> None:
    """A horned head with a spout for a mouth, drawn about the top of the neck."""
    model.bone("jaw", (0, -0.04, 0.02), "head")
    with model.on("head"):
        box(model, (0, -0.05, 0.1), (0.24, 0.22, 0.2), c.STONE, 0.04, taper=(0.85, 0.85))
        box(model, (0, -0.19, 0.055), (0.15, 0.14, 0.075), c.STONE, taper=(0.6, 0.8))
        box(model, (0, -0.14, -0.005), (0.11, 0.12, 0.06), p.GLOW_EMBER)
        for _ in model.left_and_right():
            box(model, (0.06, -0.16, 0.165), (0.12, 0.06, 0.035), c.DARK_STONE, turn=(0, -22, 0))
            lump(model, (0.058, -0.158, 0.125), (0.036, 0.018, 0.02), p.GLOW_AMBER, 4, 0, (0, -20, 0))
            tube(
                model,
                [
                    (0.07, -0.05, 0.17, 0.045),
                    (0.16, -0.02, 0.25, 0.038),
                    (0.17, -0.04, 0.34, 0.025),
                    (0.11, -0.09, 0.41, 0),
                ],
                c.DARK_STONE,
                sides=4,
                rough=0,
            )
            horn(model, (0.1, -0.02, 0.09), (0.25, 0.03, 0.15), 0.045, c.STONE)
            horn(model, (0.055, -0.235, 0.025), (0.055, -0.24, -0.05), 0.018, c.IVORY)
    with model.on("jaw"):
        box(model, (0, -0.13, -0.055), (0.14, 0.2, 0.045), c.STONE, turn=(14, 0, 0))
        horn(model, (0, -0.19, -0.08), (0, -0.21, -0.18), 0.04, c.DARK_STONE)


def gargoyle(model: Model) -> None:
    model.wear, model.grain = 0, 0.3
    body = biped.Figure(
        (0, 0.1, 0.66),
        (0, 0.06, 0.8),
        (0, -0.17, 1.19),
        (0.25, -0.07, 1.1),
        (0.37, -0.04, 0.82),
        (0.33, -0.25, 0.6),
        (0.13, 0.1, 0.64),
        (0.25, -0.16, 0.46),
        (0.23, 0.1, 0.13),
    )
    biped.skeleton(model, body)
    model.bone("tail", (0, 0.2, 0.62), "hips")
    trunk = [
        (0, 0.12, 0.52, 0),
        (0, 0.1, 0.64, 0.18, 0.14),
        (0, 0.05, 0.8, 0.14, 0.12),
        (0, -0.03, 1.0, 0.25, 0.19),
        (0, -0.07, 1.15, 0.23, 0.16),
        (0, -0.16, 1.26, 0.07),
    ]
    tube(
        model,
        trunk,
        [c.DARK_STONE] * 2 + [c.STONE] * 2 + [c.LICHEN, c.STONE],
        "hips hips hips+spine spine spine head",
        8,
    )
    with model.at(body.neck, scale=(1.1, 1.1, 1.1)):
        _grotesque(model)
    with model.on("spine"):
        pipe(
            model,
            [(0.1, -0.225, 1.05), (0.02, -0.225, 0.98), (0.05, -0.175, 0.91), (-0.01, -0.1, 0.82)],
            0.013,
            p.GLOW_AMBER,
            3,
        )
    with model.on("tail"):
        tube(
            model,
            [
                (0, 0.18, 0.62, 0.06),
                (0.05, 0.42, 0.36, 0.045),
                (0.25, 0.52, 0.25, 0.03),
                (0.42, 0.45, 0.38, 0.02),
                (0.43, 0.44, 0.4, 0.07),
                (0.5, 0.4, 0.55, 0),
            ],
            c.DARK_STONE,
            sides=4,
            rough=0,
        )
    for _ in model.left_and_right():
        biped.leg(model, body, (0.12, 0.12, 0.08, 0.065, 0.045), [c.STONE] * 4 + [c.DARK_STONE], 5)
        biped.toes(model, body, 0.27, 0.06, c.DARK_STONE)
        biped.arm(model, body, (0.11, 0.075, 0.055, 0.08, 0.05), [c.LICHEN] + [c.STONE] * 4, 5)
        biped.hand(model, body, c.DARK_STONE, 0.14, c.IVORY)
        root, knuckle = (0.12, 0.1, 1.1), (0.4, 0.2, 1.58)
        model.bone("wing.", root, "spine")
        with model.on("wing."):
            rim = [
                (0.63, 0.22, 1.2),
                (0.54, 0.25, 1.17),
                (0.57, 0.3, 0.76),
                (0.44, 0.27, 0.98),
                (0.33, 0.3, 0.7),
                (0.24, 0.2, 0.98),
                root,
            ]
            web(model, knuckle, rim, c.SLATE, c.STONE)
            tube(
                model,
                [(*root, 0.055), (0.24, 0.16, 1.3, 0.036), (*knuckle, 0.045), (0.36, 0.14, 1.74, 0)],
                c.STONE,
                sides=4,
                rough=0,
            )
            for tip in rim[:5:2]:
                horn(model, knuckle, tip, 0.028, c.STONE, (0.03, -0.01, 0.02))
    raised = {"spine": (-18, 0, 0), "arm.": (-115, -25, 0), "wing.": (0, 25, -15), "jaw": (22, 0, 0)}
    rake = add(
        biped.crouch(8),
        {
            "root": shift(0, -0.42, 0),
            "spine": (24, 0, 0),
            "arm.": (-65, 0, -15),
            "head": (-24, 0, 0),
            "wing.": (0, 10, 45),
            "jaw": (25, 0, 0),
        },
    )
    model.clips = {
        "idle": Clip(
            3.0,
            lambda time: add(
                biped.breathing(time, 0.6),
                {"wing.": (0, 3 * wave(time), 6 * wave(time)), "tail": (0, 0, 12 * wave(time))},
            ),
        ),
        "move": Clip(
            1.0,
            lambda time: add(
                biped.walking(time, 20, 18, 5),
                {"wing.": (0, 8, 20 * wave(time, 0, 2)), "tail": (10, 0, 20 * wave(time))},
            ),
        ),
        "attack": Clip(0.8, keyed((0.32, raised), (0.5, rake), (0.62, rake))),
        "hit": Clip(0.4, keyed((0.25, add(biped.REEL, {"wing.": (0, 0, -30)})))),
        "death": biped.falling(
            1.5,
            {
                "spine": (-15, 0, 0),
                "head": (-25, 0, 0),
                "wing.": (0, 20, -25),
                "thigh.": (40, -20, 0),
                "shin.": (-50, 0, 0),
                "forearm.": (45, 0, 0),
                "tail": (-40, 0, 0),
            },
            1,
        ),
    }


def _spar(model: Model, bone: str, top: Point, end: Point, radius: float) -> None:
    """A squared timber, lashed with rope at its top."""
    start, finish = Vector(top), Vector(end)
    with model.on(bone):
        rod(model, top, end, radius, c.TIMBER, 4, ends=True)
        turns = [
            (*start.lerp(finish, along), radius * girth)
            for along, girth in ((-0.14, 0), (-0.05, 1.2), (0.07, 1.05), (0.18, 1.25), (0.26, 0.9))
        ]
        tube(model, turns, [c.ROPE, c.ROPE, c.LEATHER, c.ROPE, c.ROPE], sides=5, rough=0)


def _rung(share: float) -> Pose:
    return {"spine": (-12 * share, 6 * share, 0), "clapper": (0, 30 * share, 0)}


def bell_golem(model: Model) -> None:
    model.wear = 20
    body = biped.Figure(
        (0, 0, 0.95),
        (0, 0, 1.1),
        (0, 0, 1.95),
        (0.54, 0, 1.92),
        (0.64, 0.06, 1.4),
        (0.61, -0.14, 0.95),
        (0.22, 0, 0.95),
        (0.3, -0.1, 0.55),
        (0.3, 0.02, 0.14),
    )
    biped.skeleton(model, body)
    model.bone("clapper", (0, -0.1, 1.3), "spine")
    with model.on("spine"):
        bell = [
            (0, 1.3),
            (0.46, 0.95),
            (0.53, 0.95),
            (0.52, 1.02),
            (0.44, 1.13),
            (0.41, 1.2),
            (0.35, 1.45),
            (0.33, 1.7),
            (0.32, 1.77),
            (0.24, 1.88),
            (0, 1.92),
        ]
        coats = [
            p.GLOW_EMBER,
            c.BRONZE,
            c.GOLD,
            c.VERDIGRIS,
            c.GOLD,
            c.BRONZE,
            c.BRONZE,
            c.VERDIGRIS,
            c.BRONZE,
            c.VERDIGRIS,
        ]
        lathe(model, (0, 0, 0), bell, coats, 12)
        crack = [
            (0.02, -0.325, 1.52, 0),
            (-0.05, -0.35, 1.41, 0.02),
            (0.06, -0.37, 1.31, 0.026),
            (-0.04, -0.405, 1.18, 0.032),
            (0.05, -0.455, 1.09, 0.04),
            (0, -0.505, 0.97, 0.055),
        ]
        tube(model, [(*station, station[3] * 0.5) for station in crack], p.GLOW_AMBER, sides=4, rough=0)
        horn(model, (0.06, -0.375, 1.31), (0.2, -0.325, 1.36), 0.016, p.GLOW_AMBER)
        box(model, (0, 0, 2.0), (1.2, 0.24, 0.2), c.TIMBER, 0.025, cell=2)
        ring(model, (0, 0, 2.17), 0.11, 0.035, c.VERDIGRIS, 6)
        barnacles(model, (-0.3, -0.32, 1.14), (-0.6, -0.7, 0.5), 0.04)
        weed(model, (0.36, -0.13, 2.08), (0.33, -0.2, 1.5), 0.04)
        for _ in model.left_and_right():
            box(model, (0.17, 0, 1.98), (0.07, 0.27, 0.27), p.IRON)
            with model.at((0.125, -0.295, 1.6), (0, -16, 24)):
                box(model, (0, 0, 0), (0.16, 0.04, 0.085), c.HOLLOW)
                box(model, (0, -0.008, 0), (0.11, 0.04, 0.04), c.GLOW_CANDLE)
    with model.on("clapper"):
        rod(model, (0, -0.1, 1.3), (0, -0.14, 0.8), 0.03, p.IRON, 4)
        lump(model, (0, -0.14, 0.76), 0.095, p.SAC_AMBER, 6, 0)
    for _ in model.left_and_right():
        _spar(model, "arm.", body.shoulder, body.elbow, 0.09)
        _spar(model, "forearm.", body.elbow, body.wrist, 0.105)
        _spar(model, "thigh.", body.hip, body.knee, 0.11)
        _spar(model, "shin.", body.knee, body.ankle, 0.115)
        with model.on("forearm."):
            fist = [(0, -0.2), (0.17, -0.27), (0.12, -0.17), (0.1, -0.02), (0, 0.04)]
            lathe(model, body.wrist, fist, [p.GLOW_EMBER, c.VERDIGRIS, c.BRONZE, c.BRONZE], 7, (-22, 0, 0))
        with model.on("foot."):
            box(model, (0.3, -0.06, 0.08), (0.28, 0.44, 0.16), c.TIMBER, taper=(0.8, 0.7))
    raised = {"spine": (-16, 0, 0), "arm.": (-140, 0, 0), "forearm.": (-30, 0, 0), "clapper": (-20, 0, 0)}
    tolled = add(
        biped.crouch(20),
        {"root": shift(0, -0.3, 0), "spine": (24, 0, 0), "arm.": (-75, 0, -22), "clapper": (-40, 0, 0)},
    )
    dropped = {
        "root": shift(0, 0, -0.05),
        "spine": (-14, 10, 0),
        "thigh.": (-88, 0, 25),
        "shin.": (-12, 0, 0),
        "arm.": (0, -25, 0, 0.05, 0, -0.15),
        "forearm.": (-35, -15, 0),
        "clapper": (-70, 0, 0),
    }
    model.clips = {
        "idle": Clip(
            3.0,
            lambda time: {
                "spine": (0, 2 * wave(time), 0),
                "clapper": (0, 14 * wave(time, 0.2), 0),
                "forearm.": (-4 * wave(time), 0, 0),
            },
        ),
        "move": Clip(
            1.4, lambda time: add(biped.walking(time, 18, 14, 7), {"clapper": (0, 25 * wave(time), 0)})
        ),
        "attack": Clip(1.1, keyed((0.34, raised), (0.5, tolled), (0.68, tolled))),
        "hit": Clip(0.5, keyed((0.2, _rung(1)), (0.45, _rung(-0.6)), (0.7, _rung(0.3)))),
        "death": Clip(1.3, keyed((0.2, biped.REEL), (0.45, biped.crouch(40)), (0.72, dropped), (1, dropped))),
    }
