"""The serpents that rear out of the floor."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, sin, tau

from mathutils import Vector

from art.models.kit import creature_palette as c
from art.models.kit import palette as p
from art.models.kit.machined_shapes import lathe
from art.models.kit.model import Model, Point
from art.models.kit.motion import Clip, Pose, add, keyed, shift, swell, wave
from art.models.kit.organic_shapes import horn, lump, pool, tube
from art.models.kit.palette import Finish
from art.models.kit.sea_growth import barnacles, web, weed

# From the floor to the back of the head, for a serpent 1.5 m high.
COIL = [
    (0.06, -0.04, 0, 0.16),
    (0.08, -0.06, 0.2, 0.16),
    (0.1, -0.06, 0.4, 0.15),
    (0, 0.06, 0.6, 0.14),
    (-0.1, 0.17, 0.8, 0.13),
    (-0.08, 0.18, 1.0, 0.125),
    (0, 0.1, 1.17, 0.125),
    (0, -0.03, 1.25, 0.13),
]
COIL_BONES = "root root+low low low+middle middle middle+high high head"


def _body(model: Model, back: Finish, belly: Finish, fin: Finish, light: Finish, sides: int) -> None:
    model.bone("root", (0, 0, 0), None)
    for name, parent, index in (
        ("low", "root", 1),
        ("middle", "low", 3),
        ("high", "middle", 5),
        ("head", "high", 7),
    ):
        model.bone(name, COIL[index][:3], parent)
    tube(model, COIL, back, COIL_BONES, sides, 0.03)
    front = [(x, y - r * 0.62, z - max(0, z - 1) * 0.45, r * 0.74, r * 0.62) for x, y, z, r in COIL]
    tube(model, front, belly, COIL_BONES, 6, 0)
    for (start, end), bones in zip(pairwise(front), COIL_BONES.split(), strict=False):
        low, high = Vector(start[:3]), Vector(end[:3])
        scute = [
            (*low.lerp(high, along), start[3] * girth, start[4] * girth)
            for along, girth in ((0.3, 1.16), (0.9, 0.95))
        ]
        with model.on(bones.split("+")[-1]):
            tube(model, scute, [belly, back], rough=0)
    for ((x, y, z, r), (x2, y2, z2, r2)), bones in zip(
        pairwise(COIL[1:]), COIL_BONES.split()[1:], strict=False
    ):
        out = Vector((0, z2 - z, y - y2)).normalized()
        low, high = Vector((x, y, z)), Vector((x2, y2, z2))
        with model.on(bones.split("+")[-1]):
            web(
                model,
                low.lerp(high, 0.5),
                [high + out * (r2 + 0.15), low.lerp(high, 0.4) + out * (r + 0.06), low + out * (r + 0.15)],
                back,
                fin,
            )
            for sign in (-1, 1):
                lump(model, (x + sign * r * 0.88, y - r * 0.35, z), 0.022, light, 4, 0)


def _head(model: Model, back: Finish, belly: Finish, fin: Finish, light: Finish, fangs: float) -> None:
    model.bone("jaw", (0, -0.06, 1.2), "head")
    with model.on("head"):
        brow = [
            (0, 0.04, 1.25, 0.1),
            (0, -0.08, 1.28, 0.155, 0.125),
            (0, -0.22, 1.3, 0.135, 0.08),
            (0, -0.37, 1.29, 0.085, 0.045),
            (0, -0.44, 1.27, 0),
        ]
        tube(model, brow, back, sides=8, rough=0.02)
        lump(model, (0, -0.14, 1.19), (0.105, 0.1, 0.085), p.MAW, 6, 0)
        lump(model, (0, -0.235, 1.185), 0.035, light, 5, 0)
        web(
            model,
            (0, -0.05, 1.3),
            [(0, -0.2, 1.46), (0, -0.1, 1.43), (0, -0.03, 1.53), (0, 0.03, 1.42), (0, 0.14, 1.45)],
            back,
            fin,
        )
    with model.on("jaw"):
        chin = [
            (0, -0.02, 1.18, 0.12, 0.08),
            (0, -0.2, 1.11, 0.125, 0.045),
            (0, -0.36, 1.07, 0.08, 0.03),
            (0, -0.44, 1.08, 0),
        ]
        tube(model, chin, belly, sides=6, rough=0)
    for _ in model.left_and_right():
        model.bone("gill.", (0.12, -0.04, 1.25), "head")
        with model.on("gill."):
            rays = [
                (0.24, 0.05, 1.5),
                (0.24, 0.03, 1.36),
                (0.4, 0.06, 1.36),
                (0.28, 0.03, 1.25),
                (0.41, 0.06, 1.16),
                (0.24, 0.03, 1.15),
                (0.27, 0.03, 1.0),
            ]
            web(model, (0.09, -0.06, 1.25), rays, p.blend(back, fin, 0.6), fin)
            for tip in rays[::2]:
                lump(model, tip, 0.015, light, 4, 0)
                horn(
                    model,
                    (0.11, -0.07, 1.25),
                    Vector(tip) + (Vector(tip) - Vector((0.11, 0, 1.25))) * 0.12,
                    0.016,
                    belly,
                )
        with model.on("head"):
            lump(model, (0.1, -0.255, 1.335), (0.032, 0.045, 0.028), light, 6, 0)
            horn(model, (0.055, -0.3, 1.345), (0.18, -0.13, 1.44), 0.028, back)
        for x, y, share in ((0.025, -0.4, 0.7), (0.062, -0.36, 1), (0.088, -0.29, 0.6), (0.108, -0.22, 0.7)):
            with model.on("head"):
                horn(model, (x, y, 1.275), (x, y - 0.01, 1.26 - fangs * share), 0.016, c.IVORY)
            with model.on("jaw"):
                horn(
                    model,
                    (x * 0.85, y + 0.015, 1.17 + y * 0.22),
                    (x, y - 0.015, 1.18 + y * 0.22 + fangs * share * 0.8),
                    0.014,
                    c.IVORY,
                )


def _clips(model: Model, size: float, loose: Sequence[str] = ()) -> None:
    """`loose` names bones that only sway."""

    def weaving(time: float, depth: float) -> Pose:
        spine = {
            bone: (depth * 0.5 * wave(time, 0.25 - lag), depth * wave(time, -lag), 0)
            for bone, lag in (("low", 0), ("middle", 0.35), ("high", 0.6), ("head", 0.9))
        }
        return add(
            spine,
            {"jaw": (6 * wave(time), 0, 0), "gill.": (0, 0, 10 * wave(time, 0, 2))},
            {bone: (8 * wave(time, 0.3), 8 * wave(time), 0) for bone in loose},
        )

    drawn = {
        "low": (-10, 0, 0),
        "middle": (-12, 0, 0),
        "head": (5, 0, 0),
        "jaw": (-12, 0, 0),
        "gill.": (0, 0, 45),
    }
    struck = {
        "low": (14, 0, 0),
        "middle": (22, 0, 0),
        "high": (5, 0, 0),
        "head": (-46, 0, 0),
        "jaw": (32, 0, 0),
        "gill.": (0, 0, -25),
    }
    howl = {"middle": (-10, 12, 0), "high": (-22, 0, 0), "head": (-25, 0, 20), "jaw": (30, 0, 0)}
    fallen = {
        "low": (10, 75, 0, *shift(-0.05 * size, 0, -0.1 * size)[3:], *swell(-0.1)[6:]),
        "middle": (70, 22, 0),
        "high": (55, 0, 0),
        "jaw": (12, 0, 0),
        "gill.": (0, 0, 70),
    }
    model.clips = {
        "idle": Clip(1.6 + 0.8 * size, lambda time: weaving(time, 4), grounded=False),
        "move": Clip(1.2, lambda time: weaving(time, 10), grounded=False),
        "attack": Clip(0.9, keyed((0.33, drawn), (0.5, struck), (0.62, struck)), grounded=False),
        "hit": Clip(0.4, keyed((0.25, howl)), grounded=False),
        "death": Clip(1.3, keyed((0.3, howl), (0.8, fallen), (1, fallen)), grounded=False),
    }


def _on_ring(share: float, radius: float, z: float) -> Point:
    return radius * cos(tau * share), radius * sin(tau * share), z


def cave_eel(model: Model) -> None:
    model.grain = 0.3
    _body(model, c.EEL, c.EEL_BELLY, c.FIN, p.GLOW_ACID, 8)
    _head(model, c.EEL, c.EEL_BELLY, c.FIN, p.GLOW_ACID, 0.07)
    pool(model, (0, 0, 0), (0.42, 0.42), finish=c.BLACK_WATER)
    for index in range(7):
        height = 0.09 + 0.04 * (index * 2 % 3)
        lump(
            model,
            _on_ring(index / 7, 0.32, height * 0.7),
            (0.13, 0.11, height),
            c.DARK_STONE,
            5,
            0.25,
            (0, 0, index * 51),
            c.STONE,
        )
    barnacles(model, (0.07, -0.35, 0.12), (0, -0.6, 1), 0.035)
    for x in (-0.3, 0.33):
        weed(model, (x, 0.1, 0.1), (x * 1.15, 0.12, 0.5), 0.035)
    _clips(model, 1)


def leviathan(model: Model) -> None:
    with model.at(scale=(2.05, 1.75, 1.7)):
        _body(model, c.ABYSS, c.ABYSS_BELLY, c.CORAL, p.GLOW_CYAN, 12)
        with model.at((0, 0, -0.19), scale=(1.05, 1.15, 1.15)):
            _head(model, c.ABYSS, c.ABYSS_BELLY, c.CORAL, p.GLOW_CYAN, 0.12)
        model.bone("lure", (0, -0.2, 1.36), "head")
        with model.on("lure"):
            stalk = [
                (0, -0.2, 1.35, 0.022),
                (0, -0.24, 1.55, 0.015),
                (0, -0.38, 1.66, 0.012),
                (0, -0.53, 1.63, 0.01),
                (0, -0.58, 1.54, 0.012),
            ]
            tube(model, stalk, c.ABYSS_BELLY, sides=4, rough=0)
            lump(model, (0, -0.58, 1.49), (0.05, 0.058, 0.065), c.GLOW_CANDLE, 8, 0)
        for side in model.left_and_right():
            with model.on("head"):
                horn(model, (0.09, -0.1, 1.36), (0.17, 0.2, 1.62), 0.04, c.OLD_BONE, (0.04, 0.03, -0.04))
                lump(model, (0.14, -0.2, 1.31), 0.018, p.GLOW_CYAN, 4, 0)
            with model.on("jaw"):
                weed(model, (0.08, -0.33, 1.05), (0.11, -0.32, 0.72 + side * 0.05), 0.018)
            with model.on("middle"):
                flipper = [
                    (0.33, 0.05, 0.85),
                    (0.27, 0.02, 0.7),
                    (0.38, -0.02, 0.62),
                    (0.24, 0, 0.58),
                    (0.26, -0.04, 0.45),
                ]
                web(model, (0.06, 0.09, 0.68), flipper, c.ABYSS, c.CORAL)
        with model.on("low"):
            barnacles(model, (0.17, -0.14, 0.3), (1, -0.8, 0), 0.03)
    lathe(
        model,
        (0, 0, 0),
        [(0.95, 0), (0.88, 0.09), (0.8, 0.03), (0.45, 0.02), (0.36, 0.08)],
        [c.BLACK_WATER, c.ABYSS, c.BLACK_WATER, c.BLACK_WATER],
        14,
    )
    for index in range(11):
        share = index / 11
        horn(
            model,
            _on_ring(share, 0.86, 0.05),
            _on_ring(share + 0.045, 0.9, 0.16 + 0.05 * (index % 3)),
            0.06,
            c.FOAM,
            (0, 0, 0.04),
        )
    model.bone("tail", (0.62, 0.25, 0))
    with model.on("tail"):
        tube(
            model,
            [
                (0.64, 0.22, 0.02, 0.15),
                (0.72, 0.25, 0.4, 0.12),
                (0.66, 0.3, 0.75, 0.075),
                (0.7, 0.3, 0.95, 0.02),
            ],
            c.ABYSS,
            sides=7,
            rough=0.03,
        )
        web(
            model,
            (0.67, 0.3, 0.75),
            [(0.46, 0.3, 1.1), (0.64, 0.3, 1.05), (0.74, 0.3, 1.3), (0.79, 0.3, 1.02), (0.95, 0.3, 1.0)],
            c.ABYSS,
            c.CORAL,
        )
    hump = [
        (-0.55, -0.4, 0.02, 0.15),
        (-0.6, -0.3, 0.33, 0.16),
        (-0.64, 0, 0.5, 0.16),
        (-0.6, 0.3, 0.33, 0.16),
        (-0.55, 0.4, 0.02, 0.15),
    ]
    tube(model, hump, c.ABYSS, sides=8, rough=0.03)
    for x, y, z, _ in hump[1:4]:
        horn(model, (x, y, z + 0.08), (x - 0.05, y * 1.5 + 0.08, z + 0.38), 0.08, c.CORAL)
    _clips(model, 1.7, ("lure", "tail"))
