"""Exports the awkward models in `tests/models/exports/`, and notes where Blender itself puts their vertices.

Run it with Blender's Python, which docs/models.md sets up: `python -m art.model_samples`.
"""

import json
import math
from pathlib import Path

import bpy
from PIL import Image

from art.barrow.model_kit import Point, Ring, adopt, box, loft, material, place, start_afresh

FOLDER = Path(__file__).parents[1] / "tests" / "models" / "exports"
Points = list[list[float]]
Measured = dict[str, Points]


def _points(frame: int = 1, only: str = "") -> Points:
    bpy.context.scene.frame_set(frame)
    posed = (each.evaluated_get(bpy.context.evaluated_depsgraph_get()) for each in bpy.data.objects)
    return [
        [round(each, 4) for each in thing.matrix_world @ vertex.co]
        for thing in posed
        if thing.type == "MESH" and thing.name.startswith(only)
        for vertex in thing.data.vertices
    ]


def _cube(name: str, at: Point, size: Point, colour: Point = (0.8, 0.1, 0.1)) -> bpy.types.Object:
    thing = box(material("Material", colour), at, size)
    thing.name = name
    return thing


def _act(thing: bpy.types.Object, name: str, owner: bpy.types.bpy_struct, **tracks: dict[int, Point]) -> None:
    animation = thing.animation_data_create()
    animation.action = bpy.data.actions.new(name)
    animation.action.use_fake_user = True
    for channel, keys in tracks.items():
        for frame, value in keys.items():
            setattr(owner, channel, value)
            owner.keyframe_insert(channel, frame=frame)


def cube() -> Measured:
    """One solid mesh, as large as a door, with nothing named."""
    _cube("Cube", (0, 0, 1.3), (2, 0.3, 2.6))
    return {}


def nested() -> Measured:
    """Turned, stretched and mirrored parents, with a part deep among them."""
    outer, inner = place("Outer", at=(0.2, -0.1, 0.5), turn=(10, 20, 30)), place("Inner", turn=(0, 45, 0))
    outer.scale, inner.scale = (1, 2, 0.5), (-1, 1, 1)
    leaf = adopt(
        _cube("Leaf_Left.001", (0.3, 0.2, 0.4), (0.2, 0.3, 0.4)), _cube("Stud", (0, 0, 1), (0.1,) * 3)
    )
    adopt(outer, adopt(inner, leaf), _cube("Post", (-0.5, 0, 0), (0.1, 0.2, 1)))
    return {"all": _points(), "post": _points(only="Post"), "pivot": [list(leaf.matrix_world.translation)]}


def portcullis() -> Measured:
    adopt(place("Gate"), _cube("Bars", (0, 0, 1.2), (1.8, 0.1, 2.4)))
    _cube("Lintel", (0, 0, 2.5), (2, 0.4, 0.2), (0.1, 0.1, 0.8))
    return {}


def skinned() -> Measured:
    """In centimetres, on its side, with two skins and a hat on a bone, as a character from Mixamo arrives."""
    rig = bpy.context.view_layer.objects.active = place("Armature", bpy.data.armatures.new("Armature"))
    bpy.ops.object.mode_set(mode="EDIT")
    hips, chest = rig.data.edit_bones.new("Hips"), rig.data.edit_bones.new("Chest")
    hips.tail, chest.head, chest.tail, chest.parent = (0, 90, 0), (0, 90, 0), (0, 160, 0), hips
    bpy.ops.object.mode_set(mode="OBJECT")
    rig.rotation_euler.x, rig.scale, rig.location.x = math.pi / 2, (0.01,) * 3, 0.1
    bpy.context.view_layer.update()
    look = material("Skin", (0.1, 0.7, 0.1))
    for x in (-0.2, 0.2):
        rows = ((0, "Hips"), (0.9, "Hips Chest"), (1.6, "Chest"))
        skin = loft(look, [Ring((x, 0, z), 0.15, None, bones) for z, bones in rows], 4)
        skin.parent, skin.matrix_parent_inverse = rig, rig.matrix_world.inverted()
        skin.modifiers.new("Armature", "ARMATURE").object = rig
    hat = _cube("Hat", (0, 10, 0), (40, 20, 30))
    hat.parent, hat.parent_type, hat.parent_bone = rig, "BONE", "Chest"
    hips, chest = rig.pose.bones
    hips.rotation_mode = chest.rotation_mode = "XYZ"
    still, measured = (0, 0, 0), {}
    for name, bone, tracks in (
        ("Idle", chest, {"rotation_euler": {1: (0.2, 0, 0), 13: (0.2, 0.5, 0), 25: (0.2, 0, 0)}}),
        ("Armature|Run", chest, {"rotation_euler": {1: still, 25: (0, 0, 1)}}),
        ("Armature|Walk", hips, {"location": {1: still, 13: (0, 10, 60), 25: (0, 0, 120)}}),
        ("Attack.001", chest, {"rotation_euler": {1: still, 13: (1, 0.4, 0.3), 25: still}}),
        (
            "Die",
            hips,
            {"rotation_euler": {1: still, 25: (-1.5, 0.3, 0)}, "scale": {1: (1, 1, 1), 25: (1, 0.5, 2)}},
        ),
    ):
        _act(rig, name, bone, **tracks)
        measured |= {f"{name} {seconds}": _points(round(1 + 24 * seconds)) for seconds in (0, 0.5, 1)}
        rig.animation_data.action = None
        bone.location, bone.rotation_euler, bone.scale = still, still, (1, 1, 1)
    return measured


def rigid() -> Measured:
    """Two objects keyed with no armature, each with an action of Blender's naming."""
    body, wing = _cube("Cube", (0, 0, 1), (0.4,) * 3), _cube("Wing", (0.5, 0, 0), (0.6, 0.3, 0.05))
    adopt(body, wing).scale = (-1, 1, 1)
    _act(body, "CubeAction", body, location={1: (0, 0, 1), 13: (0, 0.2, 1.4), 25: (0, 0, 1)})
    _act(wing, "WingAction", wing, rotation_euler={1: (0, 0, 0), 13: (1.2, 0.5, 0), 25: (0, 0, 0)})
    return {f"idle {seconds}": _points(round(1 + 24 * seconds)) for seconds in (0, 0.5)}


def quarters() -> Image.Image:
    """Red and green above, blue and yellow below."""
    colours = bytes((255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 0))
    return Image.frombytes("RGB", (2, 2), colours).resize((50, 30), Image.Resampling.NEAREST)


def left_half() -> Image.Image:
    colours = bytes((255, 0, 0, 255, 0, 0, 0, 0))
    return Image.frombytes("RGBA", (2, 1), colours).resize((1500, 7), Image.Resampling.NEAREST)


def top_half() -> Image.Image:
    return Image.frombytes("RGB", (1, 2), bytes((0, 255, 0, 0, 0, 0))).resize(
        (32, 32), Image.Resampling.NEAREST
    )


def swatches() -> Measured:
    """Cards 0.4 m square that face -Y, each with one kind of material."""
    names = (
        "factor",
        "picture",
        "moved",
        "corners",
        "emission",
        "glow map",
        "blend",
        "mask",
        "back",
        "no back",
    )
    looks = {name: material(name, (1, 0, 0)) for name in names}
    looks |= {
        "factor": material("Material.001", (0.05, 0.2, 0.8)),
        "picture": material("Picture", quarters),
        "moved": material("Moved", quarters),
        "emission": material("Lantern", (0.8, 0.8, 0.8), (1, 0.2, 0)),
        "glow map": material("Runes", (0.2, 0, 0), top_half),
        "mask": material("Rags", left_half),
    }
    tree = looks["moved"].node_tree
    mapping, uv = tree.nodes.new("ShaderNodeMapping"), tree.nodes.new("ShaderNodeUVMap")
    mapping.inputs["Location"].default_value, mapping.inputs["Rotation"].default_value = (
        (1, 0, 0),
        (0, 0, math.pi / 2),
    )
    tree.links.new(uv.outputs[0], mapping.inputs[0])
    tree.links.new(mapping.outputs[0], tree.nodes["Image Texture"].inputs[0])
    tree = looks["corners"].node_tree
    tree.links.new(
        tree.nodes.new("ShaderNodeVertexColor").outputs[0], tree.nodes["Principled BSDF"].inputs[0]
    )
    looks["blend"].node_tree.nodes["Principled BSDF"].inputs["Alpha"].default_value = 0.5
    looks["no back"].use_backface_culling = True
    measured = {}
    for number, (name, look) in enumerate(looks.items()):
        at = (number % 4 * 0.45 - 0.675, 0, 1.95 - number // 4 * 0.45)
        bpy.ops.mesh.primitive_plane_add(
            size=0.4, location=at, rotation=(math.pi / 2, 0, math.pi * ("back" in name))
        )
        mesh, measured[name] = bpy.context.object.data, [list(at)]
        mesh.materials.append(look)
        if name == "corners":
            colours = mesh.color_attributes.active_color = mesh.color_attributes.new(
                "Color", "BYTE_COLOR", "CORNER"
            )
            colours.data.foreach_set("color", (0, 1, 0, 1) * 4)
    return measured


EXPORTS = {
    "cube": (cube, {}),
    "draco": (cube, {"export_draco_mesh_compression_enable": True}),
    "no_normals": (nested, {"export_normals": False}),
    "nested": (nested, {}),
    "portcullis": (portcullis, {}),
    "skinned": (skinned, {}),
    "rigid": (rigid, {}),
    "rigid_curves": (rigid, {"export_force_sampling": False}),
    "swatches": (swatches, {}),
    "swatches_webp": (swatches, {"export_image_format": "WEBP"}),
}

if __name__ == "__main__":
    measured = {}
    for name, (build, options) in EXPORTS.items():
        start_afresh()
        measured[build.__name__] = build()
        bpy.ops.export_scene.gltf(filepath=str(FOLDER / f"{name}.glb"), **options)
    (FOLDER / "measured.json").write_text(json.dumps(measured) + "\n")
