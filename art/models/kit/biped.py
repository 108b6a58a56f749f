"""The skeleton, limbs and clips that everything on two legs shares."""

from collections.abc import Sequence
from dataclasses import dataclass

from mathutils import Vector

from art.models.kit import palette as p
from art.models.kit.machined_shapes import box
from art.models.kit.model import Model, Point
from art.models.kit.motion import Clip, Pose, add, keyed, swell, wave
from art.models.kit.organic_shapes import horn, lump, tube
from art.models.kit.palette import Finish

BLISTER = [p.plain("glow", shade) for shade in ("701008", "e86014", "ffe080")]


@dataclass(frozen=True)
class Figure:
    """Joints; the paired ones are given for the +X side."""

    hips: Point = (0, 0, 0.95)
    spine: Point = (0, 0, 1.12)
    neck: Point = (0, -0.02, 1.52)
    shoulder: Point = (0.22, 0, 1.44)
    elbow: Point = (0.28, 0.03, 1.16)
    wrist: Point = (0.29, -0.08, 0.92)
    hip: Point = (0.1, 0, 0.93)
    knee: Point = (0.125, -0.04, 0.52)
    ankle: Point = (0.14, 0.02, 0.12)


def skeleton(model: Model, figure: Figure) -> None:
    model.bone("root", (0, 0, 0), None)
    model.bone("hips", figure.hips)
    model.bone("spine", figure.spine, "hips")
    model.bone("head", figure.neck, "spine")
    for _ in model.left_and_right():
        model.bone("arm.", figure.shoulder, "spine")
        model.bone("forearm.", figure.elbow, "arm.")
        model.bone("thigh.", figure.hip, "hips")
        model.bone("shin.", figure.knee, "thigh.")
        model.bone("foot.", figure.ankle, "shin.")


def _stations(joints: Sequence[Point], radii: Point) -> list[Point]:
    top, middle, end = (Vector(joint) for joint in joints)
    cap = top + (top - middle).normalized() * radii[0] * 0.8
    places = (cap, top, top.lerp(middle, 0.5), middle, middle.lerp(end, 0.4), end)
    return [(*place, radius) for place, radius in zip(places, (0, *radii), strict=True)]


def arm(
    model: Model, figure: Figure, radii: Point, coats: Sequence[Finish], sides: int = 6, ribs: float = 0
) -> None:
    """Five radii and five finishes, from the shoulder to the wrist."""
    path = _stations((figure.shoulder, figure.elbow, figure.wrist), radii)
    bones = "arm.+spine arm. arm. arm.+forearm. forearm. forearm."
    tube(model, path, [coats[0], *coats], bones, sides, ribs=ribs)


def leg(model: Model, figure: Figure, radii: Point, coats: Sequence[Finish], sides: int = 6) -> None:
    """Five radii and five finishes, from the hip to the ankle."""
    path = _stations((figure.hip, figure.knee, figure.ankle), radii)
    tube(model, path, [coats[0], *coats], "hips thigh.+hips thigh. thigh.+shin. shin. shin.+foot.", sides)


def boot(model: Model, figure: Figure, finish: Finish = p.RUBBER, size: float = 1) -> None:
    x, y, _ = figure.ankle
    with model.on("foot."), model.at((x, y, 0), (0, 0, 8), (size, size, size)):
        box(model, (0, -0.05, 0.045), (0.13, 0.28, 0.09), finish, taper=(0.8, 0.8))
        tube(
            model,
            [(0, -0.03, 0.07, 0.062, 0.11), (0, 0, 0.14, 0.062, 0.068), (0, -0.01, 0.26, 0.082)],
            finish,
            rough=0,
        )


def toes(model: Model, figure: Figure, length: float, thick: float, finish: Finish) -> None:
    x, y, z = figure.ankle
    with model.on("foot."):
        tube(
            model,
            [
                (x, y, z + thick, thick * 0.8),
                (x, y - length * 0.2, thick * 0.5, thick * 1.5),
                (x, y - length * 0.2, 0, 0),
            ],
            finish,
            sides=5,
            rough=0,
        )
        for spread in (-0.4, 0, 0.4):
            horn(
                model,
                (x + spread * thick * 1.8, y - length * 0.3, thick * 0.7),
                (x + spread * length * 0.7, y - length, 0),
                thick * 0.6,
                p.BONE,
            )


def hand(
    model: Model, figure: Figure, finish: Finish, fingers: float = 0.08, nails: Finish | None = None
) -> None:
    with model.on("forearm."), model.at(figure.wrist):
        lump(model, (0, -0.01, -0.035), (0.036, 0.056, 0.07), finish, 5)
        for y in (-0.045, -0.01, 0.025):
            horn(
                model,
                (0.005, y, -0.06),
                (-0.03, y * 1.8 - 0.01, -0.08 - fingers),
                0.02,
                nails or finish,
                (0.025, 0, 0),
            )
        horn(model, (-0.01, -0.04, -0.02), (-0.04, -0.09, -0.05 - fingers * 0.5), 0.022, nails or finish)


def teeth(model: Model, centre: Point, width: float, length: float, count: int) -> None:
    """A curved row that hangs from `centre`, or stands on it if `length` is negative."""
    x, y, z = centre
    for index in range(count):
        along = index / (count - 1) - 0.5
        root = (x + along * width, y + along * along * width * 1.3, z)
        horn(
            model,
            root,
            (root[0], root[1] - abs(length) * 0.2, z - length * (0.75 + abs(along))),
            width / count * 0.65,
            p.BONE,
        )


def boil(model: Model, centre: Point, radius: float, turn: Point = (90, 0, 0)) -> None:
    """A blister, hottest in the middle, in a puckered rim of flesh."""
    with model.at(centre, turn, (radius,) * 3):
        tube(
            model,
            [(0, 0, -0.9, 1.6), (0, 0, 0.25, 1.15), (0, 0, 0.1, 0.85)],
            [p.GORE, p.RAW, p.GORE],
            sides=7,
            rough=0,
        )
        tube(model, [(0, 0, 0, 0.95), (0, 0, 0.6, 0.62), (0, 0, 0.85, 0)], BLISTER, sides=7, rough=0)


def eye(model: Model, centre: Point, width: float, height: float) -> None:
    """A great slit eye that looks to the front; the sizes are halves."""
    with model.at(centre, (90, 0, 0), (width, height, height)):
        tube(model, [(0, 0, 0, 1), (0, 0, 0.45, 0.62), (0, 0, 0.62, 0)], BLISTER, sides=10, rough=0)
        tube(model, [(0, 0, 0.46, 0.2, 0.86), (0, 0, 0.72, 0)], p.MAW, sides=6, rough=0)


def breathing(time: float, depth: float = 1) -> Pose:
    rise, sway = wave(time) * depth, wave(time, 0.25) * depth
    return {
        "spine": (2 * rise, sway, 0, *swell(0.012 * rise)[3:]),
        "head": (-3 * rise, 3 * sway, 7 * sway),
        "arm.": (-2 * sway, -2 - 2 * rise, 0),
        "forearm.": (-4 - 3 * rise, 0, 0),
    }


def walking(time: float, stride: float, swing: float, roll: float = 3) -> Pose:
    pose = {
        "hips": (0, roll * wave(time, 0.25), -5 * wave(time)),
        "spine": (4, -roll * wave(time, 0.25), 9 * wave(time)),
    }
    for side, phase in (("l", 0), ("r", 0.5)):
        reach, lift = wave(time, phase), max(0, wave(time, phase + 0.3))
        pose[f"thigh.{side}"] = (-stride * (reach + 0.45 * lift), 0, 0)
        pose[f"shin.{side}"] = (stride * 1.8 * lift, 0, 0)
        pose[f"foot.{side}"] = (stride * (0.6 * reach - 0.7 * lift), 0, 0)
        pose[f"arm.{side}"] = (swing * reach, 0, 0)
        pose[f"forearm.{side}"] = (swing * (0.4 * reach - 0.6), 0, 0)
    return pose


def crouch(angle: float) -> Pose:
    return {"thigh.": (-angle, 0, 0), "shin.": (2 * angle, 0, 0), "foot.": (-angle, 0, 0)}


def lunge(distance: float) -> Pose:
    legs = {
        "thigh.l": (-38, 0, 0),
        "shin.l": (36, 0, 0),
        "thigh.r": (18, 0, 0),
        "shin.r": (12, 0, 0),
        "foot.r": (-20, 0, 0),
    }
    return {"root": (0, 0, 0, 0, -distance, 0), **legs}


REEL: Pose = add(
    crouch(10),
    {
        "root": (0, 0, 0, 0, 0.12, 0),
        "spine": (-20, 5, 12),
        "head": (-24, -10, 0),
        "arm.": (-22, -22, 0),
        "forearm.": (-25, 0, 0),
    },
)
FLINCH = Clip(0.4, keyed((0.25, REEL)))


def falling(height: float, lying: Pose, way: int = -1) -> Clip:
    """Reel, buckle and topple: backward, or on the face if `way` is 1. The body ends across the origin."""
    kneel = add(crouch(48), {"spine": (24, 0, -10), "head": (25, 12, 0), "root": (way * 14, 0, 0)})
    sprawl = {"arm.l": (0, -50, 0), "arm.r": (0, 24, 0), "thigh.": (0, -10, 0), "head": (0, 0, 45)}
    flat = add(sprawl, lying, {"root": (way * 89, 0, 0, 0, way * height * 0.5, -0.04 * height)})
    bounce = add(flat, {"spine": (-way * 7, 0, 0), "thigh.": (way * 8, 0, 0)})
    return Clip(1.2, keyed((0.15, REEL), (0.42, kneel), (0.74, flat), (0.84, bounce), (1, flat)))
