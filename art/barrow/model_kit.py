"""Shapes and materials made as one would make them by hand in Blender, with nothing applied or baked."""

import math
import random
import tempfile
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import bpy  # isort: skip  # It must come before the other two of Blender's modules.
import bmesh
from mathutils import Euler, Vector
from PIL import Image

Point = tuple[float, float, float]
Painting = Callable[[], Image.Image]
_SCRATCH = tempfile.TemporaryDirectory()


class Ring(NamedTuple):
    at: Point
    wide: float
    deep: float | None = None  # By default it is round.
    bones: str = ""  # Those that move it, in equal shares.


def start_afresh() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)


def _picture_node(material: bpy.types.Material, painting: Painting) -> bpy.types.Node:
    picture = painting()
    path = Path(_SCRATCH.name, painting.__name__).with_suffix(".png" if picture.mode == "RGBA" else ".jpg")
    picture.save(path, quality=85, optimize=True)
    node = material.node_tree.nodes.new("ShaderNodeTexImage")
    node.image = bpy.data.images.load(str(path), check_existing=True)
    return node


def material(
    name: str, colour: Painting | Point, glow: Painting | Point | None = None, roughness: float = 0.9
) -> bpy.types.Material:
    """A picture's alpha cuts holes."""
    made = bpy.data.materials.new(name)
    tree = made.node_tree
    inputs = tree.nodes["Principled BSDF"].inputs
    inputs["Roughness"].default_value, inputs["Emission Strength"].default_value = roughness, glow is not None
    for socket, source in (("Base Color", colour), ("Emission Color", glow)):
        if isinstance(source, tuple):
            inputs[socket].default_value = (*source, 1)
        elif source:
            node = _picture_node(made, source)
            tree.links.new(node.outputs["Color"], inputs[socket])
            if node.image.depth == 32:
                clip = tree.nodes.new("ShaderNodeMath")
                clip.operation = "ROUND"
                tree.links.new(node.outputs["Alpha"], clip.inputs[0])
                tree.links.new(clip.outputs[0], inputs["Alpha"])
    return made


def place(
    name: str, data: bpy.types.ID | None = None, at: Point = (0, 0, 0), turn: Point = (0, 0, 0)
) -> bpy.types.Object:
    """`turn` is in degrees about X, Y and Z."""
    thing = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(thing)
    thing.location, thing.rotation_euler = at, Euler([*map(math.radians, turn)])
    return thing


def adopt(parent: bpy.types.Object, *children: bpy.types.Object) -> bpy.types.Object:
    for child in children:
        child.parent = parent
    return parent


def joined(name: str, *things: bpy.types.Object) -> bpy.types.Object:
    with bpy.context.temp_override(active_object=things[0], selected_editable_objects=things):
        bpy.ops.object.join()
    things[0].name = name
    return things[0]


def box(
    look: bpy.types.Material,
    at: Point,
    size: Point,
    bevel: float = 0.0,
    turn: Point = (0, 0, 0),
    tile: float = 1,
) -> bpy.types.Object:
    """Its picture repeats every `tile` metres."""
    shape, dice = bmesh.new(), random.Random(str(at))
    bmesh.ops.create_cube(shape, size=1)
    bmesh.ops.scale(shape, vec=size, verts=shape.verts)
    if bevel:
        bmesh.ops.bevel(shape, geom=shape.edges[:], offset=bevel, affect="EDGES")
    shape.normal_update()
    places, shift = (
        shape.loops.layers.uv.new("UVMap"),
        Vector((dice.random(), dice.random()) if tile == 1 else (0.25, 0.25)),
    )
    for face in shape.faces:
        across, up = ((1, 2), (0, 2), (0, 1))[max(range(3), key=lambda axis: abs(face.normal[axis]))]
        for loop in face.loops:
            loop[places].uv = Vector((loop.vert.co[across], loop.vert.co[up])) / tile + shift
    mesh = bpy.data.meshes.new("Cube")
    shape.to_mesh(mesh)
    mesh.materials.append(look)
    return place("Cube", mesh, at, turn)


def loft(
    look: bpy.types.Material,
    rings: Sequence[Ring],
    sides: int = 8,
    arc: tuple[float, float] = (0, 1),
    folds: float = 0.0,
    *,
    smooth: bool = True,
) -> bpy.types.Object:
    """A skin over rings, with the picture's foot at the first. `arc` is measured in turns from the back."""
    middles, points, count = [Vector(ring.at) for ring in rings], [], sides + 1
    front = Vector((0, -1, 0))
    for number, ring in enumerate(rings):
        along = (middles[min(number + 1, len(rings) - 1)] - middles[max(number - 1, 0)]).normalized()
        front = front - along * front.dot(along)
        front = front.normalized() if front.length > 0.05 else along.orthogonal().normalized()
        for step in range(count):
            turn, swell = math.tau * (arc[0] + (arc[1] - arc[0]) * step / sides), 1 + folds * (step % 2)
            out = along.cross(front) * ring.wide * math.sin(turn) + front * (
                ring.deep or ring.wide
            ) * math.cos(turn)
            points.append(middles[number] - out * swell)
    heights = [0.0]
    for before, after in pairwise(middles):
        heights.append(heights[-1] + (after - before).length)
    firsts = [number * count + step for number in range(len(rings) - 1) for step in range(sides)]
    mesh = bpy.data.meshes.new("Cylinder")
    mesh.from_pydata(
        points, [], [(n, n + 1, n + count + 1, n + count) for n in firsts], shade_flat=not smooth
    )
    for loop, corner in zip(mesh.loops, mesh.uv_layers.new(name="UVMap").data, strict=True):
        corner.uv = loop.vertex_index % count / sides, heights[loop.vertex_index // count] / heights[-1]
    mesh.materials.append(look)
    thing = place("Cylinder", mesh)
    for number, ring in enumerate(rings):
        for bone in (bones := ring.bones.split()):
            group = thing.vertex_groups.get(bone) or thing.vertex_groups.new(name=bone)
            group.add(range(number * count, (number + 1) * count), 1 / len(bones), "ADD")
    shape = bmesh.new()
    shape.from_mesh(mesh)
    bmesh.ops.remove_doubles(shape, verts=shape.verts, dist=1e-5)
    shape.to_mesh(mesh)
    return thing


def turned(
    look: bpy.types.Material,
    outline: Sequence[tuple[float, float]],
    sides: int = 10,
    at: Point = (0, 0, 0),
    turn: Point = (0, 0, 0),
) -> bpy.types.Object:
    """As on a lathe. The outline is radii and heights, rising."""
    thing = loft(look, [Ring((0, 0, z), radius) for radius, z in outline], sides)
    thing.location, thing.rotation_euler = at, Euler([*map(math.radians, turn)])
    return thing


def ball(look: bpy.types.Material, at: Point, radius: float, bones: str = "") -> bpy.types.Object:
    x, y, z = at
    outline = ((0, -1), (0.85, -0.5), (0.85, 0.5), (0, 1))
    return loft(look, [Ring((x, y, z + up * radius), out * radius, None, bones) for out, up in outline], 6)


def hoop(look: bpy.types.Material, at: Point, radius: float, thickness: float) -> bpy.types.Object:
    """It stands upright, facing -Y."""
    turns = (math.tau * step / 10 for step in range(12))
    x, y, z = at
    return loft(
        look, [Ring((x + radius * math.sin(t), y, z + radius * math.cos(t)), thickness) for t in turns], 5
    )
