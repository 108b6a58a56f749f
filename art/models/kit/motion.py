"""Poses and clips. Every bone rests unrotated, so a pose is written in the model's own axes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from math import sin, tau

# A bone's degrees about X, Y and Z; then, if given, its shift in metres; then its swell on each axis.
# About +X, what stands above the joint tips forward and what hangs below it swings back.
Pose = Mapping[str, tuple[float, ...]]
CHANNELS = 9


@dataclass(frozen=True)
class Clip:
    """`pose` takes the share of the clip gone by.

    A grounded clip keeps its lowest point on the floor, or as far under it as the root is shifted down.
    """

    seconds: float
    pose: Callable[[float], Pose]
    grounded: bool = True


def shift(x: float, y: float, z: float) -> tuple[float, ...]:
    return (0, 0, 0, x, y, z)


def swell(amount: float, height: float | None = None) -> tuple[float, ...]:
    return (0, 0, 0, 0, 0, 0, amount, amount, amount if height is None else height)


def wave(time: float, phase: float = 0, cycles: int = 1) -> float:
    return sin(tau * (time * cycles + phase))


def beat(time: float, phase: float = 0, cycles: int = 1) -> float:
    """A heartbeat between 0 and 1: a strong throb, then a weak one."""
    return max(0, wave(time, phase, cycles)) ** 4 + 0.55 * max(0, wave(time, phase - 0.27, cycles)) ** 4


def mix(*shares: tuple[Pose, float]) -> Pose:
    """A weighted sum of poses. A bone named `arm.` poses `arm.l` and, mirrored, `arm.r`."""
    total: dict[str, list[float]] = {}
    mirror = (1, -1, -1, -1, 1, 1, 1, 1, 1)
    for pose, share in shares:
        for name, values in pose.items():
            for bone in (name + "l", name + "r") if name.endswith(".") else (name,):
                channels = total.setdefault(bone, [0.0] * CHANNELS)
                for index, value in enumerate(values):
                    channels[index] += value * share * (mirror[index] if bone == name + "r" else 1)
    return {bone: tuple(channels) for bone, channels in total.items()}


def add(*poses: Pose) -> Pose:
    return mix(*((pose, 1) for pose in poses))


def keyed(*keys: tuple[float, Pose]) -> Callable[[float], Pose]:
    """Ease from rest through the given poses, and back to rest unless the last key is at 1."""
    track = [(0.0, {}), *keys] if keys[-1][0] == 1 else [(0.0, {}), *keys, (1.0, {})]

    def pose(time: float) -> Pose:
        (start, before), (end, after) = next(pair for pair in pairwise(track) if time <= pair[1][0])
        share = (time - start) / (end - start)
        share = share * share * (3 - 2 * share)
        return mix((before, 1 - share), (after, share))

    return pose
