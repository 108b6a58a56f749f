"""Those who live at the abbey, pass through it or haunt it."""

from art.models.kit import biped, habit
from art.models.kit import creature_palette as c
from art.models.kit import palette as p
from art.models.kit.machined_shapes import ACROSS, FACING, box, lathe, ring, rod
from art.models.kit.model import Model, Point
from art.models.kit.motion import Clip, Pose, add, keyed, shift, swell, wave
from art.models.kit.organic_shapes import horn, lump, pipe, tube
from art.models.kit.palette import Finish
from art.models.kit.sea_growth import web, weed

CARRYING = biped.Figure(elbow=(0.28, 0.02, 1.16), wrist=(0.24, -0.22, 1.08))
PRAYING = biped.Figure(elbow=(0.27, -0.03, 1.16), wrist=(0.06, -0.24, 1.17))


def _clips(model: Model, stride: float, swing: float, lying: Pose, way: int = -1) -> None:
    drawn = {"spine": (-5, 0, -28), "arm.r": (-70, 25, 0), "forearm.r": (-20, 0, 0)}
    thrown = add(
        biped.lunge(0.3),
        {"spine": (14, 0, 28), "arm.r": (-90, 0, -20), "forearm.r": (65, 0, 0), "head": (-8, 0, -25)},
    )
    model.clips = {
        "idle": Clip(3.0, lambda time: biped.breathing(time, 0.8)),
        "move": Clip(1.0, lambda time: biped.walking(time, stride, swing)),
        "attack": Clip(0.7, keyed((0.32, drawn), (0.5, thrown), (0.6, thrown))),
        "hit": biped.FLINCH,
        "death": biped.falling(1.8, lying, way),
    }


def _fist(model: Model, body: biped.Figure, finish: Finish = c.COMPLEXION) -> None:
    with model.on("forearm."):
        lump(model, body.wrist, (0.042, 0.06, 0.048), finish, 6, 0)


def _shoe(model: Model, finish: Finish) -> None:
    with model.on("shin."):
        pipe(model, [(0.13, -0.01, 0.3), (0.14, 0.02, 0.04)], 0.042, finish, 4)
    with model.on("foot."):
        box(model, (0.14, -0.08, 0.03), (0.11, 0.28, 0.06), finish, taper=(0.7, 0.7))


def _lantern(model: Model, top: Point) -> None:
    profile = [
        (0, -0.24),
        (0.07, -0.24),
        (0.058, -0.21),
        (0.066, -0.09),
        (0.085, -0.09),
        (0.015, -0.03),
        (0.008, 0.02),
    ]
    lathe(model, top, profile, [c.BRONZE, c.BRONZE, c.GLOW_CANDLE, c.BRONZE, c.BRONZE, p.IRON], 6)


def _pendant(model: Model, centre: Point, finish: Finish) -> None:
    x, y, z = centre
    box(model, centre, (0.024, 0.016, 0.13), finish)
    box(model, (x, y, z + 0.022), (0.08, 0.014, 0.024), finish)


def _beard(model: Model, finish: Finish, length: float) -> None:
    """Drawn about the top of the neck."""
    tube(
        model,
        [(0, -0.035, 0.09, 0.092, 0.08), (0, -0.09, 0.02, 0.075, 0.06), (0, -0.17, -length, 0)],
        finish,
        rough=0,
    )
    for x in (-0.07, 0.07):
        horn(model, (0, -0.128, 0.092), (x, -0.125, 0.05), 0.02, finish)


def monk(model: Model) -> None:
    model.wear = 0
    biped.skeleton(model, CARRYING)
    habit.robe(model, c.RUSSET, c.RUSSET, 1.22)
    habit.mantle(model, c.LEATHER, c.RUSSET, 1.32)
    habit.cord(model, c.ROPE, 1.22)
    with model.at(CARRYING.neck, scale=(1.1, 1.1, 1.05)), model.on("head"):
        habit.face(model, c.GREY_HAIR)
        _beard(model, c.GREY_HAIR, 0.14)
        ring(model, (0, -0.012, 0.205), 0.092, 0.024, c.GREY_HAIR, 8, (-16, 0, 0))
    with model.on("spine"):
        ring(model, (0, 0.01, 1.52), 0.125, 0.05, c.LEATHER, 8, (18, 0, 0))
        lump(model, (0, 0.17, 1.42), (0.13, 0.08, 0.16), c.LEATHER, 6, 0)
        _pendant(model, (0, -0.205, 1.2), c.GOLD)
    for _ in model.left_and_right():
        habit.sleeve(model, CARRYING, c.RUSSET, c.RUSSET)
        _fist(model, CARRYING)
        _shoe(model, c.LEATHER)
    with model.on("forearm.r"):
        _lantern(model, (-0.24, -0.27, 1.05))
    with model.on("forearm.l"), model.at((0.21, -0.27, 1.17), (12, 0, 25)):
        box(model, (0, 0, 0), (0.18, 0.07, 0.24), c.CRIMSON, 0.008)
        box(model, (0.01, 0, 0), (0.175, 0.045, 0.245), c.IVORY)
        box(model, (0, -0.035, 0), (0.06, 0.01, 0.06), c.GOLD, turn=(0, 45, 0))
    _clips(model, 17, 6, {"forearm.": (65, 0, 0)})


def nun(model: Model) -> None:
    model.wear = 0
    with model.at(scale=(0.96, 0.96, 0.96)):
        biped.skeleton(model, PRAYING)
        habit.robe(model, c.SLATE, c.SLATE, 0.98, low=0.05)
        habit.cord(model, c.IVORY, 0.98)
        with model.at(PRAYING.neck), model.on("head"):
            habit.face(model, c.BROWN_HAIR)
            habit.hood(model, c.SLATE, c.IVORY, c.IVORY)
            tube(model, [(0, -0.02, z, 0.104, 0.116) for z in (0.2, 0.27)], c.IVORY, sides=8, rough=0)
        veil = [
            (0, 0.1, 1.72, 0.1, 0.07),
            (0, 0.1, 1.5, 0.2, 0.1),
            (0, 0.15, 1.15, 0.24, 0.07),
            (0, 0.18, 0.98, 0),
        ]
        tube(model, veil, c.SLATE, "head head+spine spine spine", 8, 0)
        with model.on("spine"):
            tube(
                model,
                [(0, -0.03, 1.34, 0.22, 0.15), (0, -0.02, 1.47, 0.2, 0.135), (0, -0.02, 1.55, 0.08)],
                c.IVORY,
                sides=10,
                rough=0,
            )
        with model.on("hips"):
            _pendant(model, (-0.08, -0.21, 0.76), c.GOLD)
            pipe(
                model,
                [(-0.12, -0.14, 1.02), (-0.08, -0.205, 0.82), (-0.02, -0.165, 1.02)],
                0.009,
                c.CRIMSON,
                3,
            )
        for _ in model.left_and_right():
            habit.sleeve(model, PRAYING, c.SLATE, c.IVORY)
            _fist(model, PRAYING)
            _shoe(model, p.DARK)
        with model.on("forearm.r"):
            candle = [
                (0, 0),
                (0.07, 0.025),
                (0.02, 0.025),
                (0.02, 0.14),
                (0, 0.14),
                (0.024, 0.175),
                (0, 0.25),
            ]
            lathe(
                model,
                (0, -0.28, 1.19),
                candle,
                [c.GOLD, c.GOLD, c.IVORY, c.IVORY, p.GLOW_AMBER, c.GLOW_CANDLE],
                6,
            )
    _clips(model, 14, 1, {"forearm.": (45, 0, 0)})


def _traveller(model: Model, tunic: Finish, trim: Finish, hose: Finish) -> None:
    biped.skeleton(model, CARRYING)
    trunk = [
        (0, 0, 0.68, 0.25, 0.2),
        (0, 0, 0.75, 0.24, 0.19),
        (0, 0, 1.04, 0.18, 0.14),
        (0, 0, 1.25, 0.2, 0.15),
        (0, 0, 1.44, 0.21, 0.13),
        (0, -0.01, 1.52, 0.06),
    ]
    tube(model, trunk, [trim] + [tunic] * 5, "hips hips hips+spine spine spine spine", 8, 0.03)
    with model.on("hips"):
        tube(model, [(0, 0, z, 0.2, 0.16) for z in (0.99, 1.05)], c.LEATHER, sides=8, rough=0)
        box(model, (0, -0.15, 1.02), (0.06, 0.02, 0.07), c.GOLD)
        lump(model, (0.17, -0.13, 0.9), (0.07, 0.055, 0.085), c.LEATHER, 5)
    for _ in model.left_and_right():
        biped.leg(model, CARRYING, (0.09, 0.088, 0.068, 0.07, 0.052), [hose] * 5, 5)
        biped.boot(model, CARRYING, c.LEATHER)
        biped.arm(model, CARRYING, (0.075, 0.07, 0.058, 0.058, 0.045), [tunic] * 4 + [trim])
        _fist(model, CARRYING)


def pedlar(model: Model) -> None:
    model.wear = 20
    _traveller(model, c.OCHRE, c.CRIMSON, c.SLATE)
    with model.at(CARRYING.neck), model.on("head"):
        habit.face(model, c.BROWN_HAIR)
        _beard(model, c.BROWN_HAIR, 0.05)
        hat = [(0, 0), (0.21, 0), (0.11, 0.025), (0.1, 0.06), (0.06, 0.15), (0, 0.16)]
        lathe(
            model,
            (0, -0.01, 0.215),
            hat,
            [c.CRIMSON, c.CRIMSON, c.GOLD, c.CRIMSON, c.CRIMSON],
            8,
            (-12, -7, 0),
        )
        weed(model, (0.09, -0.03, 0.27), (0.2, 0.1, 0.47), 0.035, c.IVORY)
    with model.on("spine"):
        ring(model, (0, -0.01, 1.5), 0.09, 0.04, c.CRIMSON, 6, (15, 0, 0))
        box(model, (0, 0.28, 1.26), (0.52, 0.3, 0.68), c.TIMBER, 0.04)
        lathe(
            model,
            (0, 0.28, 1.69),
            [(0, -0.4), (0.1, -0.39), (0.1, -0.2), (0.1, 0.2), (0.1, 0.39), (0, 0.4)],
            [c.IVORY, c.SEA_BLUE, c.IVORY, c.SEA_BLUE, c.IVORY],
            6,
            ACROSS,
        )
        lathe(model, (0.35, 0.18, 1.3), [(0, -0.02), (0.11, 0), (0.11, 0.03), (0, 0.01)], p.COPPER, 8, FACING)
        rod(model, (0.35, 0.17, 1.4), (0.35, 0.2, 1.6), 0.014, p.IRON, 3)
        _lantern(model, (-0.37, 0.18, 1.6))
        box(model, (0, -0.27, 1.09), (0.42, 0.24, 0.06), c.TIMBER)
        for x, glow in ((-0.13, p.GLOW_RED), (0, p.GLOW_GREEN), (0.13, p.GLOW_CYAN)):
            lathe(
                model,
                (x, -0.32, 1.12),
                [(0.025, 0), (0.048, 0.04), (0.014, 0.09), (0.018, 0.13), (0, 0.13)],
                [glow, glow, c.ROPE, c.ROPE],
                5,
            )
        for _ in model.left_and_right():
            pipe(
                model,
                [(0.19, -0.36, 1.11), (0.13, -0.11, 1.46), (0.13, 0, 1.51), (0.13, 0.15, 1.48)],
                0.016,
                c.LEATHER,
                3,
            )
    _clips(model, 22, 3, {"forearm.": (70, 0, 0), "foot.": (55, 0, 0)}, 1)


def pilgrim(model: Model) -> None:
    model.wear = 0
    _traveller(model, p.CANVAS, c.RUSSET, c.RUSSET)
    habit.mantle(model, c.MOSS, c.MOSS, 1.26)
    with model.at(CARRYING.neck), model.on("head"):
        habit.face(model, c.BROWN_HAIR)
        habit.hood(model, c.MOSS, c.MOSS, c.LEATHER)
    with model.on("spine"):
        cloak = [
            (0.27, 0.04, 1.3),
            (0.34, 0.12, 0.55),
            (0.19, 0.27, 0.5),
            (0, 0.33, 0.46),
            (-0.19, 0.27, 0.5),
            (-0.34, 0.12, 0.55),
            (-0.27, 0.04, 1.3),
        ]
        web(model, (0, 0.2, 1.36), cloak, c.MOSS, c.MOSS)
        scallop = [
            (-0.055, -0.2, 1.39),
            (-0.035, -0.195, 1.425),
            (0, -0.2, 1.44),
            (0.035, -0.195, 1.425),
            (0.055, -0.2, 1.39),
        ]
        web(model, (0, -0.21, 1.34), scallop, c.CORAL, c.IVORY)
    with model.on("forearm.r"):
        pipe(
            model,
            [
                (-0.24, -0.25, 0.1),
                (-0.24, -0.25, 1.1),
                (-0.25, -0.25, 1.75),
                (-0.29, -0.31, 1.84),
                (-0.31, -0.39, 1.78),
            ],
            0.019,
            c.TIMBER,
            4,
        )
        _lantern(model, (-0.31, -0.39, 1.77))
    _clips(model, 24, 8, {"forearm.l": (65, 0, 0)})


def ghost(model: Model) -> None:
    model.floor = False
    biped.skeleton(model, PRAYING)
    for unused in [bone for bone in model.bones if bone.startswith(("thigh", "shin", "foot"))]:
        del model.bones[unused]
    model.bone("trail", (0, 0.03, 0.6), "hips")
    shroud = [
        (0.05, 0.25, 0, 0),
        (-0.04, 0.14, 0.25, 0.09),
        (0, 0.04, 0.6, 0.23, 0.19),
        (0, 0, 1.04, 0.19, 0.155),
        (0, 0, 1.43, 0.22, 0.14),
        (0, -0.01, 1.53, 0.06),
    ]
    bones = "trail trail hips+trail hips+spine spine spine"
    tube(
        model,
        shroud,
        [c.GLOW_NIGHT, c.DIM_SPIRIT, c.DIM_SPIRIT, c.SPIRIT, c.SPIRIT, c.SPIRIT],
        bones,
        14,
        0.03,
        0.15,
    )
    tube(
        model,
        [(0, 0.06, 0.15, 0.34, 0.3), (0, 0.02, 0.7, 0.28, 0.23), (0, 0, 1.3, 0.22, 0.17)],
        c.MIST,
        "trail hips spine",
        10,
    )
    for index in model.around(8, 10):
        weed(
            model,
            (0, 0.16, 0.8),
            (0, 0.27, 0.08 + 0.1 * (index % 3)),
            0.05,
            c.DIM_SPIRIT,
            "hips hips+trail trail trail",
        )
    habit.mantle(model, c.SPIRIT, c.DIM_SPIRIT, 1.3)
    with model.at(PRAYING.neck, (8, 0, 0)):
        habit.hood(model, c.DIM_SPIRIT, c.SPIRIT, c.GLOW_NIGHT)
        habit.face(model, c.DIM_SPIRIT, c.PALE_SPIRIT, c.GLOW_NIGHT)
    for _ in model.left_and_right():
        habit.sleeve(model, PRAYING, c.DIM_SPIRIT, c.SPIRIT, c.DIM_SPIRIT)
        with model.on("forearm."):
            lump(model, (0.025, -0.26, 1.23), (0.026, 0.045, 0.09), c.GLOW_FROST, 5, 0, (20, -12, 0))

    def drifting(time: float, lean: float = 0) -> Pose:
        return {
            "hips": (lean, 0, 0, 0, 0, 0.04 * wave(time)),
            "trail": (lean, 9 * wave(time, 0.1), 12 * wave(time)),
            "head": (3 * wave(time), 4 * wave(time, 0.25), 0),
        }

    spread = {
        "arm.": (-20, -45, 40),
        "forearm.": (20, 0, 40),
        "head": (-20, 0, 0),
        "root": shift(0, 0.1, 0.1),
    }
    rush = {
        "root": shift(0, -0.45, 0),
        "hips": (18, 0, 0),
        "arm.": (-70, 0, 10),
        "forearm.": (50, 0, 0),
        "head": (-20, 0, 0),
    }
    model.clips = {
        "idle": Clip(3.0, drifting, grounded=False),
        "move": Clip(1.5, lambda time: drifting(time, 9), grounded=False),
        "attack": Clip(0.8, keyed((0.32, spread), (0.5, rush)), grounded=False),
        "hit": Clip(0.4, keyed((0.25, add(spread, {"hips": (-12, 0, 0)}))), grounded=False),
        "death": Clip(
            1.4,
            keyed((0.3, spread), (1, {"hips": (0, 0, 0, 0, 0, -0.9, *swell(0.2, -0.96)[6:])})),
            grounded=False,
        ),
    }
