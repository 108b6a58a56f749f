"""Turns a finished model into Blender objects and writes them as one .glb."""

from math import radians
from pathlib import Path

import bpy
from mathutils import Color, Euler, Vector

from art.models.kit.model import Face, Model, Point, Weights
from art.models.kit.motion import CHANNELS, Pose, add, shift
from art.models.kit.vertex_colours import bake
from art.models.kit.weathering import weathering

FRAME_RATE = 30
ROUGHNESS = {"paint": 0.8, "flesh": 0.25, "glow": 1.0, "glass": 0.05}


def _material(name: str) -> bpy.types.Material:
    """The game reads only the name. The rest is for other viewers."""
    if name not in bpy.data.materials:
        material = bpy.data.materials.new(name)
        material.use_backface_culling = True
        inputs = material.node_tree.nodes["Principled BSDF"].inputs
        inputs["Base Color"].default_value = (1, 1, 1, 1)
        inputs["Roughness"].default_value = ROUGHNESS[name]
        inputs["Alpha"].default_value = 0.3 if name == "glass" else 1
    return bpy.data.materials[name]


def _place(name: str, data: bpy.types.ID | None) -> bpy.types.Object:
    thing = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(thing)
    return thing


def _linear(colour: Vector) -> tuple[float, ...]:
    return (*Color([min(1, channel) for channel in colour]).from_srgb_to_scene_linear(), 1)


def _part(model: Model, part: str, faces: list[Face]) -> bpy.types.Object:
    mesh = bpy.data.meshes.new(part) if faces else None
    thing = _place(part, mesh)
    thing.location = model.pivots[part]
    if mesh is None:
        return thing
    vertices: dict[tuple[Point, Weights], int] = {}
    polygons = [
        [
            vertices.setdefault((each.position.to_tuple(5), each.weights), len(vertices))
            for each in face.corners
        ]
        for face in faces
    ]
    mesh.from_pydata(
        [Vector(point) - thing.location for point, _ in vertices], [], polygons, shade_flat=False
    )
    materials = sorted({face.material for face in faces})
    for name in materials:
        mesh.materials.append(_material(name))
    mesh.polygons.foreach_set("material_index", [materials.index(face.material) for face in faces])
    mesh.normals_split_custom_set([corner.normal for face in faces for corner in face.corners])
    colours = mesh.color_attributes.new("colour", "BYTE_COLOR", "CORNER")
    colours.data.foreach_set(
        "color", [value for face in faces for each in face.corners for value in _linear(each.colour)]
    )
    mesh.color_attributes.active_color = colours
    if model.bones:
        groups = {bone: thing.vertex_groups.new(name=bone) for bone in model.bones}
        for (_, weights), index in vertices.items():
            for bone, share in weights:
                groups[bone].add([index], share, "ADD")
    return thing


def _skeleton(model: Model) -> bpy.types.Object:
    rig = _place("rig", bpy.data.armatures.new("rig"))
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for name, (joint, parent) in model.bones.items():
        bone = rig.data.edit_bones.new(name)
        bone.head, bone.tail = joint, joint + Vector((0, 0.1, 0))
        bone.parent = rig.data.edit_bones[parent] if parent else None
    bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def _strike(rig: bpy.types.Object, pose: Pose) -> None:
    for name, values in {**dict.fromkeys(rig.pose.bones.keys(), (0,) * CHANNELS), **add(pose)}.items():
        bone = rig.pose.bones[name]
        bone.rotation_quaternion = Euler([radians(angle) for angle in values[:3]]).to_quaternion()
        bone.location = values[3:6]
        bone.scale = [1 + amount for amount in values[6:]]


def _lowest(body: bpy.types.Object) -> float:
    return min(
        vertex.co.z for vertex in body.evaluated_get(bpy.context.evaluated_depsgraph_get()).data.vertices
    )


def _animate(model: Model, rig: bpy.types.Object, body: bpy.types.Object) -> None:
    animation = rig.animation_data_create()
    for name, clip in model.clips.items():
        count = round(clip.seconds * FRAME_RATE)
        poses = [clip.pose(frame / count) for frame in range(count + 1)]
        for frame, pose in enumerate(poses if clip.grounded else ()):
            _strike(rig, pose)
            sunk = rig.pose.bones["root"].location.z
            poses[frame] = add(pose, {"root": shift(0, 0, sunk - _lowest(body))})
        animation.action = bpy.data.actions.new(name)
        animation.action.use_fake_user = True
        for frame, pose in enumerate(poses):
            _strike(rig, pose)
            for bone in rig.pose.bones:
                for channel in ("location", "rotation_quaternion", "scale"):
                    bone.keyframe_insert(channel, frame=frame)
        animation.action = None
    _strike(rig, {})


def export(model: Model, path: Path) -> int:
    """Returns the number of triangles written."""
    bpy.data.batch_remove([*bpy.data.objects, *bpy.data.meshes, *bpy.data.armatures, *bpy.data.actions])
    bpy.data.batch_remove(list(bpy.data.materials))
    bpy.context.scene.render.fps = FRAME_RATE
    faces = bake(model)
    faces += weathering(model, faces)
    body, *_ = [_part(model, part, [face for face in faces if face.part == part]) for part in model.pivots]
    if model.bones:
        body.parent = _skeleton(model)
        body.modifiers.new("skin", "ARMATURE").object = body.parent
        _animate(model, body.parent, body)
    bpy.ops.export_scene.gltf(
        filepath=str(path),
        export_vertex_color="ACTIVE",
        export_all_vertex_colors=False,
        export_texcoords=False,
        export_animation_mode="ACTIONS",
    )
    return sum(len(face.corners) - 2 for face in faces)
