"""Builds The Barrow's models in Blender, and exports each with the default settings.

Run it with Blender's Python, which docs/models.md sets up: `python -m art.barrow.models [NAME...]`.
"""

import sys
from itertools import pairwise
from pathlib import Path

import bpy

from art.barrow import model_textures as paint
from art.barrow.model_kit import (
    Ring,
    adopt,
    ball,
    box,
    hoop,
    joined,
    loft,
    material,
    place,
    start_afresh,
    turned,
)
from art.barrow.wight import wight

FOLDER = Path(__file__).parents[2] / "examples" / "barrow" / "assets" / "models"


def oak_door() -> None:
    stone, oak, iron = (
        material("Stone", paint.stone),
        material("Oak", paint.oak),
        material("Iron", paint.iron),
    )
    frame = [box(stone, (0, 0, 2.43), (2.04, 0.56, 0.38), 0.03), box(stone, (0, 0, 0.005), (1.7, 0.4, 0.04))]
    for x, joints in ((-0.91, (0, 0.85, 1.5, 2.25)), (0.91, (0, 0.6, 1.45, 2.25))):
        for number, (low, high) in enumerate(pairwise(joints)):
            frame.append(
                box(stone, (x, 0, (low + high) / 2), (0.22, 0.52 - number % 2 * 0.06, high - low), 0.025)
            )
        frame.append(box(stone, (x * 1.01, 0, 1.13), (0.26, 0.3, 2.26)))
    joined("Frame", *frame)
    planks = [box(oak, (0.133 + 0.267 * n, 0, 1.135), (0.267, 0.08, 2.23), 0.014) for n in range(6)]
    planks.append(box(oak, (0.8, 0, 1.135), (1.6, 0.03, 2.23)))
    straps = []
    for z in (0.42, 1.85):
        straps += [
            box(iron, (0.7, 0, z), (1.4, 0.1, 0.1)),
            turned(iron, [(0.055, -0.1), (0.055, 0.1)], 6, (0, 0, z)),
        ]
        straps += [box(iron, (0.14 + 0.267 * n, 0, z), (0.04, 0.13, 0.04), turn=(0, 45, 0)) for n in range(5)]
        straps.append(box(iron, (1.4, 0, z), (0.14, 0.104, 0.14), turn=(0, 45, 0)))
    rings = [hoop(iron, (1.36, y, 1.05), 0.09, 0.014) for y in (-0.065, 0.065)]
    handle = joined("Handle", *rings, box(iron, (1.36, 0, 1.15), (0.1, 0.12, 0.1), turn=(0, 45, 0)))
    adopt(place("Leaf", at=(-0.8, 0, 0)), joined("Planks", *planks), joined("Straps", *straps), handle)


def sword() -> None:
    steel, bronze = (
        material("Steel", paint.blade, roughness=0.25),
        material("Bronze", (0.5, 0.28, 0.07), roughness=0.4),
    )
    leather, glove = material("Wrapping", paint.leather), material("Glove", (0.13, 0.07, 0.035))
    edge = [(0.085, 0.03), (0.3, 0.028), (0.52, 0.025), (0.6, 0.017), (0.66, 0)]
    blade = loft(steel, [Ring((0, 0, z), wide, wide / 5) for z, wide in edge], 4, smooth=False)
    arms = [(-0.095, 0.1, 0), (-0.085, 0.095, 0.014), (-0.05, 0.08, 0.009), (0, 0.075, 0.017)]
    guard = loft(
        bronze, [Ring((x, 0, z), r) for x, z, r in arms + [(-x, z, r) for x, z, r in arms[2::-1]]], 6
    )
    grip, pommel = (
        turned(leather, [(0.015, -0.07), (0.017, 0), (0.015, 0.07)], 8),
        ball(bronze, (0, 0, -0.085), 0.026),
    )
    hand = [
        loft(
            glove,
            [
                Ring((0.03, -0.022, z), r, r * 1.2)
                for z, r in ((-0.06, 0), (-0.045, 0.03), (0.035, 0.03), (0.055, 0))
            ],
        )
    ]
    for z in (-0.04, -0.015, 0.01, 0.035):
        curl = (
            (0.042, -0.005, 0.014),
            (0.022, 0.027, 0.014),
            (-0.015, 0.024, 0.013),
            (-0.03, -0.002, 0.012),
            (-0.02, -0.022, 0),
        )
        hand.append(loft(glove, [Ring((x, y, z), r) for x, y, r in curl], 6))
    thumb = (
        (0.025, -0.04, 0.02, 0.018),
        (-0.005, -0.032, 0.047, 0.014),
        (-0.028, -0.014, 0.05, 0.012),
        (-0.035, 0, 0.048, 0),
    )
    hand.append(loft(glove, [Ring((x, y, z), r) for x, y, z, r in thumb], 6))
    held = adopt(
        place("Sword", at=(0.04, 0.2, 0.08), turn=(-24, -3, 8)),
        blade,
        guard,
        grip,
        pommel,
        joined("Hand", *hand),
    )
    x, y, z = held.location
    forearm = ((0.2, -0.3, -0.2, 0.06), (0.09, -0.12, -0.06, 0.046), (0.045, -0.04, -0.005, 0.033))
    loft(leather, [Ring((x + a, y + b, z + c), r) for a, b, c, r in forearm], 10).name = "Bracer"


def torch() -> None:
    iron, oak = material("Iron", paint.iron), material("Oak", paint.oak)
    box(iron, (0, -0.01, -0.3), (0.09, 0.02, 0.26), 0.006)
    loft(iron, [Ring(at, 0.011) for at in ((0, -0.01, -0.38), (0, -0.09, -0.34), (0, -0.14, -0.26))], 5)
    stave = turned(oak, [(0, -0.42), (0.016, -0.41), (0.026, -0.08)], 7)
    collar = turned(iron, [(0.027, -0.2), (0.033, -0.19), (0.033, -0.16), (0.027, -0.15)], 7)
    pitch = material("Pitch", (0.01, 0.008, 0.006))
    head = turned(pitch, [(0.024, -0.1), (0.046, -0.07), (0.05, 0), (0, 0.01)], 7)
    adopt(place("Torch", at=(0, -0.18, -0.09), turn=(14, 0, 0)), stave, collar, head)
    fire = material("Flame", (0, 0, 0), paint.flame)
    for x, y, tall, lean in ((0, 0, 0.3, 0.02), (0.025, 0.01, 0.19, 0.04), (-0.025, -0.01, 0.22, -0.035)):
        tongue = ((0, 0.025, 0), (0.2, 0.045, 0.2), (0.5, 0.032, -0.3), (0.75, 0.016, 0.4), (1, 0, 1))
        loft(fire, [Ring((x + lean * bend, y - 0.18, -0.1 + tall * up), r) for up, r, bend in tongue], 6)


def stone_lever() -> None:
    stone, iron, oak = (
        material("Stone", paint.stone),
        material("Iron", paint.iron),
        material("Oak", paint.oak),
    )
    carved = material("Carved", paint.carved_stone)
    joined(
        "Standing Stone",
        box(stone, (0, 0.17, 0.78), (0.56, 0.22, 1.6), 0.04),
        box(carved, (0, 0.15, 1.72), (0.44, 0.24, 0.42), 0.04, tile=0.8),
        box(stone, (0, 0.13, 0.1), (0.72, 0.34, 0.22), 0.04),
        *(box(iron, (x, 0.03, 1.15), (0.03, 0.14, 0.3), 0.008) for x in (-0.05, 0.05)),
        turned(iron, [(0, -0.09), (0.025, -0.085), (0.025, 0.085), (0, 0.09)], 6, (0, 0, 1.15), (0, 90, 0)),
    )
    handle = turned(oak, [(0, -0.05), (0.028, -0.04), (0.022, 0.42)], 7, (0, 0, 1.15), (35, 0, 0))
    handle.name = "Handle"
    adopt(handle, ball(material("Bone", paint.bone), (0, 0, 0.45), 0.05))


def barrow_exit() -> None:
    """Four stones and their lintels, open on every side, round a pool of daylight."""
    stone = material("Stone", paint.stone)
    carved = material("Carved", paint.carved_stone, paint.carving_glow)
    for number, (x, y) in enumerate((x, y) for x in (-0.8, 0.8) for y in (-0.8, 0.8)):
        box(carved, (x, y, 1.1), (0.32, 0.32, 2.2), 0.035, (0, 0, 5 - 4 * number), 0.62)
    for y in (-0.8, 0.8):
        box(stone, (0, y, 2.33), (1.98, 0.38, 0.28), 0.04)
        box(stone, (y, 0, 2.35), (0.34, 1.26, 0.24), 0.04)
    turned(stone, [(0.74, 0), (0.7, 0.04), (0, 0.041)], 14)
    turned(material("Daylight", (0, 0, 0), (0.6, 0.9, 0.6)), [(0.5, 0.045), (0, 0.047)], 14)
    beam = material("Sunbeam", (0, 0, 0), (0.75, 1, 0.7))
    beam.node_tree.nodes["Principled BSDF"].inputs["Alpha"].default_value = 0.08
    turned(beam, [(0.5, 0.05), (0.3, 2.55)], 14)


def bone_key() -> None:
    bone = material("Bone", paint.bone, roughness=0.5)
    shaft = turned(bone, [(0, 0), (0.019, 0.01), (0.011, 0.04), (0.01, 0.15), (0.02, 0.2), (0, 0.21)], 7)
    teeth = [
        loft(
            bone, [Ring((0, 0, z), 0.011), Ring((long * 0.7, 0, z), 0.009), Ring((long, 0, z + 0.008), 0)], 5
        )
        for z, long in ((0.025, 0.065), (0.052, 0.045), (0.079, 0.06))
    ]
    knuckles = [ball(bone, (x, 0, 0.2), 0.018) for x in (-0.018, 0.018)]
    joined("Key", shaft, hoop(bone, (0, 0, 0.25), 0.042, 0.011), *teeth, *knuckles)
    turned(material("Sinew", paint.leather), [(0.014, 0.14), (0.018, 0.18)], 7)


def urn() -> None:
    clay = material("Clay", paint.clay)
    outline = [
        (0, 0),
        (0.15, 0.001),
        (0.14, 0.04),
        (0.25, 0.24),
        (0.3, 0.42),
        (0.27, 0.54),
        (0.17, 0.63),
        (0.21, 0.7),
    ]
    pot = turned(clay, [*outline, (0, 0.701)], 14)
    lugs = [hoop(material("Lug", (0.3, 0.13, 0.05)), (x, 0, 0.56), 0.06, 0.018) for x in (-0.26, 0.26)]
    joined("Urn", pot, *lugs)
    top = [(0, -0.01), (0.22, 0), (0.2, 0.03), (0.05, 0.07), (0.04, 0.1), (0.06, 0.12), (0, 0.13)]
    lid = turned(material("Stone", paint.stone), top, 14, (0, -0.2, 0))
    adopt(place("Lid", at=(0, 0.2, 0.7)), lid)


MODELS = (wight, oak_door, sword, torch, stone_lever, barrow_exit, bone_key, urn)

if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for build in MODELS:
        if build.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            start_afresh()
            build()
            bpy.ops.export_scene.gltf(filepath=str(FOLDER / f"{build.__name__}.glb"))
