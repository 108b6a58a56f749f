"""The growth across a passage."""

from art.models.kit import biped
from art.models.kit import palette as p
from art.models.kit.model import Model
from art.models.kit.motion import Clip, Pose, beat, swell
from art.models.kit.organic_shapes import horn, tube

KNOTS = {"low": (-0.2, 0, 0.72), "east": (0.56, 0, 1.3), "west": (-0.55, 0, 1.62), "high": (0.2, 0, 2.14)}


def _pulse(time: float) -> Pose:
    return {name: swell(0.16 * beat(time, -0.09 * index)) for index, name in enumerate(KNOTS)}


def choke(model: Model) -> None:
    model.span = 0.5
    model.bone("root", (0, 0, 0), None)
    for name, place in KNOTS.items():
        model.bone(name, place)
    # Each sinew runs from the wall through a knot or two and back; between them they leave the middle open.
    sinews = (
        (
            "root root low low east east root",
            [
                (-1, 0, -0.05, 0.42),
                (-0.6, 0, 0.36, 0.2),
                (-0.2, 0, 0.72, 0.3),
                (0.2, 0.05, 1.02, 0.15),
                (0.56, 0, 1.3, 0.25),
                (0.8, 0, 1.65, 0.14),
                (1.05, 0, 1.95, 0.36),
            ],
        ),
        (
            "root root west west high high root",
            [
                (-1.08, 0, 0.95, 0.36),
                (-0.76, 0, 1.3, 0.14),
                (-0.55, 0, 1.62, 0.25),
                (-0.2, -0.05, 1.98, 0.12),
                (0.2, 0, 2.14, 0.25),
                (0.58, 0, 2.36, 0.15),
                (1, 0, 2.65, 0.4),
            ],
        ),
        (
            "root root low low west west root",
            [
                (0.6, 0, -0.1, 0.46),
                (0.3, -0.06, 0.32, 0.19),
                (-0.15, -0.08, 0.72, 0.26),
                (-0.4, 0.08, 1.18, 0.11),
                (-0.56, 0.05, 1.65, 0.2),
                (-0.62, 0, 2.15, 0.13),
                (-0.8, 0, 2.68, 0.42),
            ],
        ),
        (
            "root east east high high root root",
            [
                (1.08, 0, 0.45, 0.4),
                (0.74, 0.04, 0.92, 0.15),
                (0.55, 0.06, 1.35, 0.2),
                (0.42, -0.08, 1.8, 0.09),
                (0.18, 0, 2.16, 0.19),
                (0.02, 0, 2.4, 0.15),
                (-0.1, 0, 2.66, 0.4),
            ],
        ),
    )
    for (bones, path), tendon in zip(sinews, (p.FAT, p.RAW, p.VEIN, p.FAT), strict=True):
        tube(model, path, [p.GORE, p.RAW, p.MEAT, tendon, p.MEAT, tendon, p.GORE], bones, 10, 0.25, ribs=0.25)
    for _ in model.left_and_right():
        wall = [
            (1, 0, z, radius, radius * 2.2)
            for z, radius in ((-0.02, 0.25), (0.6, 0.13), (1.3, 0.17), (2, 0.12), (2.62, 0.24))
        ]
        tube(model, wall, [p.GORE, p.MEAT, p.GORE, p.MEAT, p.GORE], sides=5, rough=0.35)
    for z in (0, 2.6):
        tube(
            model,
            [(-1, 0, z, 0.5, 0.2), (-0.3, 0, z, 0.62, 0.17), (0.4, 0, z, 0.45, 0.14), (1, 0, z, 0.55, 0.2)],
            [p.GORE, p.MEAT, p.MEAT, p.GORE],
            sides=5,
            rough=0.35,
        )
    strands = (
        ("root", (-1, 0.1, 0.7), "low", (-0.3, 0.1, 0.8)),
        ("root", (-0.25, -0.1, 0), "low", (-0.25, -0.05, 0.6)),
        ("root", (1, -0.1, 0.25), "low", (0, 0, 0.75)), ("root", (-1, -0.1, 2.1), "west", (-0.6, 0, 1.7)),
        ("root", (1, 0.1, 1.25), "east", (0.6, 0, 1.3)), ("root", (1, -0.1, 2.0), "high", (0.3, 0, 2.1)),
        ("root", (0.5, 0.1, 0.2), "east", (0.42, 0, 1.15)),
        ("root", (-0.7, 0.1, 2.4), "high", (0.1, 0.1, 2.15)),
    )  # fmt: skip
    for anchor, start, knot, end in strands:
        middle = ((start[0] + end[0]) / 2, start[1], (start[2] + end[2]) / 2 - 0.06)
        tube(
            model,
            [(*start, 0.09), (*middle, 0.022), (*end, 0.08)],
            [p.MEAT, p.FAT, p.MEAT],
            f"{anchor} {anchor}+{knot} {knot}",
            4,
        )
    for side in model.front_and_back():
        for name, (x, _, z) in KNOTS.items():
            with model.on(name):
                size = 0.13 if name == "low" else 0.09
                biped.boil(model, (x, -0.16 - size, z + 0.04 * side), size)
    for name, root, tip in (
        ("west", (-0.38, 0, 1.7), (-0.22, -0.05, 1.66)), ("west", (-0.4, 0, 1.45), (-0.22, 0.05, 1.47)),
        ("east", (0.42, 0, 1.42), (0.23, -0.05, 1.5)), ("east", (0.44, 0, 1.7), (0.25, 0.04, 1.7)),
        ("high", (0.05, 0, 2.0), (0.03, 0, 1.82)), ("low", (0.05, 0, 1.0), (0, 0, 1.28)),
    ):  # fmt: skip
        with model.on(name):
            horn(model, root, tip, 0.045, p.BONE)
    model.clips["idle"] = Clip(1.6, _pulse, grounded=False)
