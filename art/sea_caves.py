"""Makes the great bell, the nest, its egg and the pearl of The Drowned Abbey: `python -m art.sea_caves`.

Each is a few turned shapes, so it is written straight to glTF, where Y is up and the front faces +Z.
"""

import json
import math
import struct
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from crawler.folders import levels_folder

Point = tuple[float, float, float]
Profile = Sequence[tuple[float, float]]  # Radius and height, from the bottom up.
BRONZE, GOLD, GREEN, DARK = (0.24, 0.14, 0.05), (0.44, 0.29, 0.09), (0.13, 0.17, 0.1), (0.03, 0.02, 0.01)
OAK, ROPE, PEARL = (0.09, 0.055, 0.03), (0.6, 0.48, 0.28), (0.05, 0.045, 0.09)
LIFT = 0.7  # Metres.
DRIFTWOOD, WEED = (0.3, 0.22, 0.13), (0.05, 0.2, 0.1)
STONES = ((0.5, 0.48, 0.5), (0.36, 0.38, 0.44), (0.62, 0.56, 0.5))


class Shape(NamedTuple):
    triangles: NDArray[np.float64]
    colour: Point
    roughness: float = 0.9


def turned(profile: Profile, sides: int, at: Point = (0, 0, 0)) -> NDArray[np.float64]:
    angles = [(side + 0.5) * math.tau / sides for side in range(sides + 1)]
    rings = [[(r * math.sin(a), y, r * math.cos(a)) for a in angles] for r, y in profile]
    triangles = []
    for low, high in pairwise(rings):
        for (a, b), (d, c) in zip(pairwise(low), pairwise(high), strict=True):
            triangles += [each for each in ((a, b, c), (a, c, d)) if len(set(each)) == 3]
    return np.array(triangles) + at


def box(size: Point, at: Point) -> NDArray[np.float64]:
    corner = math.sqrt(0.5)
    return turned([(0, -0.5), (corner, -0.5), (corner, 0.5), (0, 0.5)], 4) * size + at


def ball(size: Point, at: Point, sides: int) -> NDArray[np.float64]:
    angles = np.linspace(0, math.pi, sides // 2 + 2)
    return turned([(round(math.sin(a), 6), -math.cos(a)) for a in angles], sides) * size + at


def old_patience() -> Iterator[Shape]:
    """It has lodged in what fell with it of its frame, high enough for the party to stand under."""
    for shape in _bell_and_yoke():
        yield shape._replace(triangles=shape.triangles + np.array((0, LIFT, 0)))
    for x in (-1.38, 1.38):
        yield Shape(box((0.26, 3.4 + LIFT, 0.3), (x, 1.7 + LIFT / 2, 0)), OAK)
        yield Shape(box((0.34, 0.24, 1.3), (x, 0.12, 0)), OAK)
    yield Shape(turned([(0.03, 0.05), (0.03, 0.9 + LIFT)], 5), ROPE)
    yield Shape(turned([(0.3, 0), (0.26, 0.09), (0.16, 0.09), (0.12, 0)], 10), ROPE)


def _bell_and_yoke() -> Iterator[Shape]:
    outline = [(0, 2.3), (0.98, 1.1), (1.12, 1.1), (1.06, 1.28), (0.86, 1.55), (0.72, 1.95), (0.7, 2.08)]
    outline += [(0.63, 2.6), (0.63, 2.72), (0.52, 2.98), (0.28, 3.14), (0, 3.18)]
    coats = (DARK, BRONZE, GOLD, GREEN, BRONZE, GOLD, BRONZE, GOLD, BRONZE, GREEN, GREEN)
    for band, coat in zip(pairwise(outline), coats, strict=True):
        yield Shape(turned(band, 20), coat, 0.35)
    for stud in range(20):
        angle = stud * math.tau / 20
        yield Shape(
            ball((0.04, 0.07, 0.04), (0.67 * math.sin(angle), 2.3, 0.67 * math.cos(angle)), 4), GOLD, 0.35
        )
    yield Shape(box((0.3, 0.7, 0.44), (0, 3.42, 0)), DARK)
    yield Shape(box((3.3, 0.36, 0.36), (0, 3.5, 0)), OAK)
    yield Shape(ball((0.17, 0.22, 0.17), (0, 1.05, 0), 8), DARK)


def timber(length: float, thick: float, heading: float, lean: float, at: Point) -> NDArray[np.float64]:
    cos, sin = math.cos(heading), math.sin(heading)
    plank = box((length, thick, thick * 1.5), (0, 0, 0))
    plank[..., 1] += plank[..., 0] * lean
    return plank @ np.array([(cos, 0, -sin), (0, 1, 0), (sin, 0, cos)]) + at


def empty_nest() -> Iterator[Shape]:
    """Ship's timbers, woven round a bed of weed and smooth stones. It is lower at the front."""
    dice, ahead = np.random.default_rng(3), 0.75
    yield Shape(
        turned([(1.25, 0), (1.1, 0.55), (0.8, 0.5), (0.45, 0.27), (0, 0.22)], 12, (0, 0, ahead)), WEED
    )
    for count, radius, height in ((9, 1.2, 0.25), (9, 1.1, 0.5), (8, 1.15, 0.75), (7, 1.1, 1.0)):
        for number in range(count):
            angle = (number + dice.random() / 2) * math.tau / count
            if height < 0.6 or math.cos(angle) < 0.4:
                at = (radius * math.sin(angle), height, ahead + radius * math.cos(angle))
                plank = timber(
                    dice.uniform(1.3, 1.9), 0.1, angle + dice.normal(0, 0.2), dice.normal(0, 0.18), at
                )
                yield Shape(plank, (OAK, DRIFTWOOD)[number % 2])
    for number in range(7):
        at = (0.55 * math.sin(number * 0.9), 0.4, ahead + 0.55 * math.cos(number * 0.9))
        yield Shape(ball((0.17, 0.11, 0.17), at, 6), STONES[number % 3])


def nest_egg() -> Iterator[Shape]:
    """It lies in the hollow of a nest that is put in the same place."""
    yield Shape(ball((0.24, 0.33, 0.24), (0, 0.62, 0.75), 12), (1, 0.55, 0.7), 0.2)


def black_pearl() -> Iterator[Shape]:
    yield Shape(ball((0.13, 0.13, 0.13), (0, 0.15, 0), 14), PEARL, 0.1)
    yield Shape(turned([(0, 0), (0.12, 0.01), (0.21, 0.07), (0, 0.03)], 10), (0.9, 0.8, 0.76), 0.3)


def as_glb(shapes: Sequence[Shape]) -> bytes:
    data, views, accessors = b"", list[Any](), list[Any]()

    def add(points: NDArray[np.float64]) -> int:
        nonlocal data
        floats = points.reshape(-1, 3).astype("<f4")
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": floats.nbytes})
        kind = {"bufferView": len(accessors), "componentType": 5126, "type": "VEC3", "count": len(floats)}
        accessors.append({**kind, "min": floats.min(0).tolist(), "max": floats.max(0).tolist()})
        data += floats.tobytes()
        return len(accessors) - 1

    primitives, materials = list[Any](), list[Any]()
    for colour, roughness in dict.fromkeys(shape[1:] for shape in shapes):
        corners = np.concatenate([shape.triangles for shape in shapes if shape[1:] == (colour, roughness)])
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        normals = np.repeat(normals / np.linalg.norm(normals, axis=1, keepdims=True), 3, axis=0)
        attributes = {"POSITION": add(corners), "NORMAL": add(normals)}
        primitives.append({"attributes": attributes, "material": len(materials)})
        finish = {"baseColorFactor": [*colour, 1], "roughnessFactor": roughness, "metallicFactor": 0}
        materials.append({"pbrMetallicRoughness": finish})
    scene = {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]}
    mesh = {"meshes": [{"primitives": primitives}], "materials": materials, "accessors": accessors}
    text = json.dumps(
        {**scene, **mesh, "bufferViews": views, "buffers": [{"byteLength": len(data)}]}
    ).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN") + data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body


def main() -> None:
    folder = levels_folder() / "drowned_abbey/assets/models"
    folder.mkdir(parents=True, exist_ok=True)
    for make in (old_patience, empty_nest, nest_egg, black_pearl):
        (folder / f"{make.__name__}.glb").write_bytes(as_glb(list(make())))


if __name__ == "__main__":
    main()
