"""Four volunteers who were kept in one room, and grew together."""

from dataclasses import dataclass

from art.models.kit import biped
from art.models.kit import palette as p
from art.models.kit.machined_shapes import oblong
from art.models.kit.markings import decal, stencil
from art.models.kit.model import Model, Point
from art.models.kit.motion import Clip, Pose, add, keyed, shift, swell, wave
from art.models.kit.organic_shapes import horn, lump, tube
from art.models.kit.skull import skull

_GOWN = p.paint("7cb8a8", "4c7868", "b0dcd0")


@dataclass(frozen=True)
class Volunteer:
    """Elbows and wrists are measured from the waist, each as if on the +X side."""

    waist: Point
    lean: Point
    skin: p.Finish
    left: tuple[Point, Point]
    right: tuple[Point, Point]


_VOLUNTEERS = (
    Volunteer(
        (-0.25, 0, 1.1),
        (8, -27, -14),
        p.flesh("a87858", "583430"),
        ((0.2, -0.24, 0.3), (0.1, -0.46, 0.36)),
        ((0.3, -0.1, 0.2), (0.3, -0.28, 0)),
    ),
    Volunteer(
        (-0.04, 0.16, 1.42),
        (-2, -6, 0),
        p.PALE,
        ((0.4, 0, 0.56), (0.46, -0.12, 0.8)),
        ((0.4, -0.04, 0.52), (0.4, -0.16, 0.76)),
    ),
    Volunteer(
        (0.25, 0.02, 1.14),
        (6, 26, 16),
        p.SKIN,
        ((0.3, -0.04, 0.18), (0.3, -0.3, 0.08)),
        ((0.2, -0.24, 0.34), (0.14, -0.44, 0.48)),
    ),
    Volunteer(
        (0.02, -0.12, 0.82),
        (38, 4, 0),
        p.flesh("d8b0a0", "8c5058"),
        ((0.34, -0.14, 0.26), (0.36, -0.4, 0.12)),
        ((0.32, -0.16, 0.24), (0.26, -0.42, 0.2)),
    ),
)
_LEGS = ((0.16, -0.14, -0.12), (0.3, 0.04, 0.1), (0.16, 0.22, 0.3))  # The hip's x and y, and the foot's y.


def _hand(model: Model, elbow: Point, wrist: Point, skin: p.Finish) -> None:
    """Spread, and pointing on from the forearm."""
    x, y, z = wrist
    on_x, on_y, on_z = (far - near for far, near in zip(wrist, elbow, strict=True))
    for spread in (-1, -0.33, 0.33, 1):
        reach = 0.7 - 0.18 * abs(spread)
        tip = (x + on_x * reach + spread * 0.09, y + on_y * reach - 0.03, z + on_z * reach)
        horn(model, (x + spread * 0.025, y, z), tip, 0.02, skin)


def _volunteer(model: Model, index: int, who: Volunteer) -> None:
    spine, head, arm, forearm = f"spine{index}", f"head{index}", f"arm{index}.", f"forearm{index}."
    model.bone(spine, (0, 0, 0), "hips")
    model.bone(head, (0, -0.02, 0.52), spine)
    trunk = [
        (0, 0, -0.14, 0.2),
        (0, 0, 0.08, 0.14, 0.12),
        (0, 0, 0.16, 0.16, 0.125),
        (0, 0, 0.44, 0.2, 0.125),
        (0, -0.01, 0.5, 0.06),
        (0, -0.03, 0.62, 0.045),
    ]
    tube(
        model,
        trunk,
        [p.MEAT, p.RAW, _GOWN, _GOWN, who.skin, who.skin],
        f"hips hips+{spine} {spine} {spine} {spine} {head}",
        6,
        rough=0,
    )
    with model.on(spine):
        decal(model, oblong(0, 0.3, 0.12, 0.14), -0.125, p.WHITE)
        stencil(model, str(index + 1), (0, -0.125, 0.3), 0.085, p.DARK, 2)
    for side in model.left_and_right():
        elbow, wrist = who.left if side > 0 else who.right
        model.bone(arm, (0.18, 0, 0.42), spine)
        model.bone(forearm, elbow, arm)
        limb = [
            (0.12, 0, 0.42, 0.05),
            (0.2, -0.01, 0.42, 0.062),
            (*elbow, 0.05),
            (*wrist, 0.035),
            (*wrist, 0),
        ]
        tube(
            model,
            limb,
            [_GOWN, _GOWN, who.skin, who.skin, who.skin],
            f"{spine} {arm} {arm}+{forearm} {forearm} {forearm}",
            5,
        )
        with model.on(forearm):
            _hand(model, elbow, wrist, who.skin)
    with model.at((0, -0.03, 0.54), (-who.lean[0], -who.lean[1] * 0.5, -who.lean[2]), (1.15, 1.1, 1.1)):
        skull(model, who.skin, p.GLOW_PINK, head, f"jaw{index}")


def _legs(model: Model) -> None:
    for side in model.left_and_right():
        for index, (x, y, foot_y) in enumerate(_LEGS):
            thigh, shin, skin = f"thigh{index}.", f"shin{index}.", _VOLUNTEERS[(index + side) % 4].skin
            knee, foot_x = (x + 0.17, foot_y - 0.14, 0.48), x + 0.2
            model.bone(thigh, (x, y, 0.85), "hips")
            model.bone(shin, knee, thigh)
            leg = [(x - 0.04, y, 0.92, 0.17), (*knee, 0.085), (foot_x, foot_y, 0.08, 0.05)]
            tube(model, leg, [p.MEAT, skin, skin], f"hips {thigh}+{shin} {shin}", 6)
            with model.on(shin):
                lump(model, (foot_x, foot_y - 0.06, 0.045), (0.055, 0.13, 0.045), skin, 5, 0)


def _each(**bones: tuple[float, ...]) -> Pose:
    """The same pose for all four."""
    sided = {"arm": ".", "forearm": "."}
    return {f"{bone}{n}{sided.get(bone, '')}": pose for bone, pose in bones.items() for n in range(4)}


def _yearning(time: float) -> Pose:
    pose = {}
    for n in range(4):
        sway, nod = wave(time, n * 0.29), wave(time, n * 0.41, 2)
        pose |= {
            f"spine{n}": (3 * nod, 3 * sway, 0),
            f"head{n}": (5 * nod, 8 * sway, 16 * sway),
            f"jaw{n}": (9 * nod, 0, 0),
            f"arm{n}.": (9 * sway, 0, 4 * nod),
            f"forearm{n}.": (14 * nod, 0, 0),
        }
    return pose


def _shuffling(time: float) -> Pose:
    pose = {"hips": (4, 3 * wave(time), 0)}
    for n in range(len(_LEGS)):
        for side, phase in (("l", n / 2), ("r", n / 2 + 0.5)):
            lift = max(0, wave(time, phase + 0.3))
            pose[f"thigh{n}.{side}"] = (-16 * wave(time, phase) - 12 * lift, 0, 0)
            pose[f"shin{n}.{side}"] = (34 * lift, 0, 0)
    return pose


def subject_two(model: Model) -> None:
    model.span = 0.3
    model.bone("root", (0, 0, 0), None)
    model.bone("hips", (0, 0, 0.9))
    with model.on("hips"):
        lump(model, (0, 0.05, 0.98), (0.48, 0.36, 0.36), p.MEAT, 10, 0.2, crown=p.RAW, ribs=0.08)
        lump(model, (-0.03, 0.14, 1.28), (0.36, 0.27, 0.34), p.MEAT, 8, 0.2, crown=p.RAW)
        biped.boil(model, (0.3, -0.24, 0.94), 0.07)
        biped.boil(model, (-0.03, -0.12, 1.45), 0.07)
        biped.boil(model, (0, 0.4, 1.1), 0.1, (-90, 0, 0))
    for side, x in ((0, -1), (2, 1)):
        for z in (0, 0.16):
            sinew = [
                (0.08 * x, 0.16, 1.66 + z, 0.11),
                (0.25 * x, 0.08, 1.53 + z * 0.7, 0.045),
                (0.4 * x, 0.02, 1.44 + z * 0.5, 0.09),
            ]
            tube(model, sinew, [p.RAW, p.GORE, p.RAW], f"spine1 spine1+spine{side} spine{side}", 5)
    _legs(model)
    for index, who in enumerate(_VOLUNTEERS):
        with model.at(who.waist, who.lean):
            _volunteer(model, index, who)
    opened = add({"hips": (-12, 0, 0)}, _each(spine=(-12, 0, 0), arm=(-25, 0, 40), jaw=(28, 0, 0)))
    embrace = add(
        {"root": shift(0, -0.45, 0), "hips": (12, 0, 0)},
        _each(spine=(18, 0, 0), head=(-24, 0, 0), arm=(-10, 0, -32), forearm=(0, 0, -25), jaw=(28, 0, 0)),
    )
    recoil = add(
        {"root": shift(0, 0.12, 0), "hips": swell(0.03)},
        _each(spine=(-14, 0, 0), head=(-22, 0, 0), arm=(-25, 0, 0), jaw=(24, 0, 0)),
    )
    heap = add(
        {f"thigh{n}.": (0, -68, 0) for n in range(len(_LEGS))},
        {
            "spine0": (25, -55, 0),
            "spine1": (-88, 0, 0),
            "spine2": (20, 58, 0),
            "spine3": (42, 0, 0),
            "root": shift(0, 0, -0.12),
        },
        _each(head=(20, 0, 25), arm=(-30, 10, 40), jaw=(15, 0, 0)),
    )
    model.clips = {
        "idle": Clip(3.2, _yearning),
        "move": Clip(1.2, lambda time: add(_shuffling(time), _yearning(time))),
        "attack": Clip(1.0, keyed((0.32, opened), (0.5, embrace), (0.68, embrace))),
        "hit": Clip(0.4, keyed((0.25, recoil))),
        "death": Clip(1.4, keyed((0.2, recoil), (0.8, heap), (1, heap))),
    }
