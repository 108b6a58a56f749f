"""The king under the hill: a skinned figure 1.8 m tall, and his five actions."""

import math

import bpy
from mathutils import Euler, Vector

from art.barrow import model_textures as paint
from art.barrow.model_kit import Point, Ring, adopt, ball, joined, loft, material, place

Pose = dict[str, Point]  # Degrees about the world's X, Y and Z. `shift` moves the hips, in metres.
SIDES = (("L", 1), ("R", -1))


def _bones() -> dict[str, tuple[Point, Point, str]]:
    bones = {
        "Hips": ((0, 0, 0.95), (0, 0, 1.1), ""),
        "Spine": ((0, 0, 1.1), (0, 0, 1.28), "Hips"),
        "Chest": ((0, 0, 1.28), (0, 0, 1.5), "Spine"),
        "Head": ((0, -0.01, 1.54), (0, -0.01, 1.8), "Chest"),
        "Jaw": ((0, 0, 1.61), (0, -0.1, 1.55), "Head"),
    }
    for side, x in SIDES:
        bones |= {
            f"Arm.{side}": ((x * 0.2, 0, 1.45), (x * 0.28, 0.02, 1.15), "Chest"),
            f"Forearm.{side}": ((x * 0.28, 0.02, 1.15), (x * 0.32, 0, 0.86), f"Arm.{side}"),
            f"Hand.{side}": ((x * 0.32, 0, 0.86), (x * 0.33, 0, 0.7), f"Forearm.{side}"),
            f"Thigh.{side}": ((x * 0.09, 0, 0.93), (x * 0.11, -0.02, 0.5), "Hips"),
            f"Shin.{side}": ((x * 0.11, -0.02, 0.5), (x * 0.12, 0.02, 0.07), f"Thigh.{side}"),
            f"Foot.{side}": ((x * 0.12, 0.02, 0.07), (x * 0.14, -0.17, 0.02), f"Shin.{side}"),
        }
    return bones


def _armature() -> bpy.types.Object:
    rig = bpy.context.view_layer.objects.active = place("Armature", bpy.data.armatures.new("Armature"))
    bpy.ops.object.mode_set(mode="EDIT")
    for name, (head, tail, parent) in _bones().items():
        bone = rig.data.edit_bones.new(name)
        bone.head, bone.tail, bone.parent = head, tail, rig.data.edit_bones.get(parent)
    bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def _upright(rows: list[tuple[float, float, float, float, str]]) -> list[Ring]:
    """Each row is a height, how far back its middle is, half its width and depth, and its bones."""
    return [Ring((0, y, z), wide, deep, bones) for z, y, wide, deep, bones in rows]


def _limbs(side: str, x: int, skin: bpy.types.Material, bone: bpy.types.Material) -> list[bpy.types.Object]:
    def limb(look: bpy.types.Material, rows: list[tuple], sides: int = 7) -> bpy.types.Object:
        rings = []
        for out, y, z, wide, deep, names in rows:
            bones = " ".join(
                each if each in ("Chest", "Hips") else f"{each}.{side}" for each in names.split()
            )
            rings.append(Ring((x * out, y, z), wide, deep, bones))
        return loft(look, rings, sides)

    arm = [
        (0.33, 0, 0.755, 0, 0, "Hand"), (0.33, 0, 0.77, 0.046, 0.014, "Hand"),
        (0.32, 0, 0.86, 0.022, 0.018, "Hand Forearm"), (0.295, 0.01, 1.05, 0.036, 0.034, "Forearm"),
        (0.28, 0.025, 1.15, 0.036, 0.04, "Forearm Arm"), (0.265, 0.015, 1.21, 0.028, 0.03, "Arm"),
        (0.23, 0, 1.36, 0.04, 0.045, "Arm"), (0.205, 0, 1.45, 0.054, 0.056, "Arm Arm Chest"),
        (0.17, 0, 1.49, 0, 0, "Chest"),
    ]  # fmt: skip
    leg = [
        (0.12, 0.02, 0.03, 0.032, 0.04, "Foot"), (0.12, 0.02, 0.12, 0.024, 0.028, "Shin"),
        (0.115, 0.01, 0.34, 0.042, 0.048, "Shin"), (0.11, -0.01, 0.44, 0.034, 0.036, "Shin"),
        (0.11, -0.025, 0.5, 0.048, 0.052, "Shin Thigh"), (0.108, -0.015, 0.57, 0.04, 0.042, "Thigh"),
        (0.09, 0, 0.93, 0.065, 0.07, "Thigh Hips"),
    ]  # fmt: skip
    foot = [
        (0.12, 0.07, 0.03, 0, 0, "Foot"), (0.12, 0.04, 0.035, 0.036, 0.036, "Foot"),
        (0.135, -0.11, 0.022, 0.048, 0.022, "Foot"), (0.14, -0.19, 0.01, 0, 0, "Foot"),
    ]  # fmt: skip
    pieces = [limb(skin, rows) for rows in (arm, leg, foot)]
    for spread, length in ((-0.05, 0.1), (-0.028, 0.17), (-0.008, 0.19), (0.013, 0.18), (0.034, 0.15)):
        top = 0.82 if length < 0.12 else 0.78
        claw = [
            (0.33 + spread * 1.7, 0.055, top - length, 0, 0, "Hand"),
            (0.33 + spread * 1.6, 0.005, top - length * 0.55, 0.009, 0.009, "Hand"),
            (0.33 + spread * 0.8, 0, top, 0.011, 0.011, "Hand"),
        ]
        pieces.append(limb(bone, claw, 4))
    return pieces


def _head(bone: bpy.types.Material, gold: bpy.types.Material) -> list[bpy.types.Object]:
    outline = [
        (1.585, 0.045, 0.085), (1.605, 0.055, 0.092), (1.63, 0.07, 0.096), (1.655, 0.083, 0.098),
        (1.68, 0.082, 0.1), (1.705, 0.086, 0.108), (1.735, 0.087, 0.105), (1.765, 0.074, 0.09),
        (1.79, 0.042, 0.052), (1.8, 0, 0),
    ]  # fmt: skip
    rings = _upright([(z, -0.02, wide, deep, "Head") for z, wide, deep in outline])
    skull = loft(material("Skull", paint.skull), rings, 16)
    for vertex in skull.data.vertices:
        from_socket = (
            Vector((abs(vertex.co.x), vertex.co.y, vertex.co.z)) - Vector((0.04, -0.11, 1.68))
        ).length
        vertex.co.y += max(0.0, 0.03 - from_socket) * 0.8
    eye, hair = material("Eyes", (0, 0, 0), (0.2, 1, 0.75)), material("Hair", paint.hair)
    jaw = [
        (1.525, -0.075, 0, 0, "Jaw"),
        (1.535, -0.06, 0.032, 0.045, "Jaw"),
        (1.575, -0.035, 0.056, 0.072, "Jaw"),
    ]
    locks = [
        (1.36, 0.03, 0.15, 0.14, "Chest"),
        (1.58, 0, 0.115, 0.125, "Head"),
        (1.74, -0.02, 0.09, 0.11, "Head"),
    ]
    beard = [
        (1.36, -0.13, 0.02, 0.03, "Jaw"),
        (1.48, -0.09, 0.04, 0.04, "Jaw"),
        (1.55, -0.06, 0.048, 0.058, "Jaw"),
    ]
    band = [(1.725, -0.02, 0.095, 0.115, "Head"), (1.762, -0.02, 0.097, 0.116, "Head")]
    pieces = [
        skull,
        *(ball(eye, (x * 0.041, -0.1, 1.682), 0.013, "Head") for _, x in SIDES),
        loft(bone, _upright(jaw), 10),
        loft(hair, _upright(locks), 10, (-0.31, 0.31)),
        loft(hair, _upright(beard), 5, (0.25, 0.75)),
        loft(gold, _upright(band), 14),
    ]
    for number in range(7):
        east, north = math.sin(math.tau * number / 7), -math.cos(math.tau * number / 7)
        foot = Ring((east * 0.094, north * 0.113 - 0.02, 1.755), 0.02, None, "Head")
        tip = Ring((east * 0.112, north * 0.13 - 0.02, 1.85 + 0.035 * (number == 0)), 0, None, "Head")
        pieces.append(loft(gold, [foot, tip], 4, smooth=False))
    for number in range(-3, 4):
        at = (number * 0.011, -0.106 + number**2 * 0.0014)
        pieces.append(
            loft(bone, [Ring((*at, 1.57), 0.005, None, "Jaw"), Ring((*at, 1.59), 0, None, "Jaw")], 3)
        )
    return pieces


def _body() -> list[bpy.types.Object]:
    skin, bone = material("Skin", paint.withered_skin), material("Bone", paint.bone)
    gold, cloth = material("Gold", (0.62, 0.4, 0.08), roughness=0.3), material("Shroud", paint.shroud)
    trunk = [
        (0.92, 0, 0.13, 0.085, "Hips"), (1.0, 0, 0.135, 0.085, "Hips"), (1.1, 0.01, 0.09, 0.06, "Spine"),
        (1.2, 0, 0.135, 0.1, "Spine Chest"), (1.32, 0, 0.165, 0.12, "Chest"), (1.43, 0, 0.18, 0.105, "Chest"),
        (1.49, 0, 0.14, 0.07, "Chest"), (1.52, 0, 0.04, 0.04, "Chest"), (1.6, 0, 0.032, 0.035, "Head"),
    ]  # fmt: skip
    kilt = [
        (0.42, 0, 0.22, 0.19, "Hips Thigh.L Thigh.R"),
        (0.75, 0, 0.19, 0.15, "Hips"),
        (1, 0, 0.138, 0.09, "Hips"),
    ]
    belt = [(0.97, 0, 0.16, 0.112, "Hips"), (1.025, 0, 0.15, 0.102, "Hips")]
    cloak = [
        (0.15, 0.12, 0.33, 0.2, "Hips"), (0.7, 0.09, 0.3, 0.18, "Hips"),
        (1.15, 0.05, 0.28, 0.15, "Spine Chest"), (1.44, 0.02, 0.26, 0.13, "Chest"),
        (1.52, 0.01, 0.15, 0.09, "Chest"),
    ]  # fmt: skip
    mantle = [(1.3, 0, 0.29, 0.15, "Chest"), (1.48, 0, 0.255, 0.115, "Chest"), (1.55, 0, 0.07, 0.06, "Chest")]
    return [
        loft(material("Ribs", paint.ribs), _upright(trunk), 12),
        loft(cloth, _upright(kilt), 16, folds=0.1),
        loft(gold, _upright(belt), 12),
        loft(cloth, _upright(cloak), 12, (-0.24, 0.24), 0.1),
        loft(cloth, _upright(mantle), 16, (-0.39, 0.39), 0.05),
        *(ball(gold, (x * 0.125, -0.085, 1.49), 0.03, "Chest") for _, x in SIDES),
        *_head(bone, gold),
        *(piece for side, x in SIDES for piece in _limbs(side, x, skin, bone)),
    ]


STOOP: Pose = {
    "shift": (0, 0, -0.025), "Spine": (6, 0, 0), "Chest": (8, 0, 0), "Head": (-12, 4, 0), "Jaw": (8, 0, 0),
    "Arm.L": (-16, -6, 0), "Forearm.L": (-38, 0, 0), "Arm.R": (-26, 6, 0), "Forearm.R": (-52, 0, 0),
    "Hand.L": (18, 0, 0), "Hand.R": (30, 0, 0), "Thigh.L": (-16, -3, 0), "Shin.L": (20, 0, 0),
    "Foot.L": (-4, 0, 0), "Thigh.R": (-4, 3, 0), "Shin.R": (18, 0, 0), "Foot.R": (-14, 0, 0),
}  # fmt: skip


def _stride(ahead: str, behind: str, way: int) -> tuple[Pose, Pose]:
    reach = STOOP | {
        "Arm.L": (-48 - 8 * way, 0, 0),
        "Arm.R": (-48 + 8 * way, 0, 0),
        "Chest": (12, 3 * way, 6 * way),
    }
    planted = {f"Thigh.{ahead}": (-28, 0, 0), f"Shin.{ahead}": (10, 0, 0), f"Thigh.{behind}": (14, 0, 0)}
    passing = {f"Thigh.{ahead}": (-4, 0, 0), f"Thigh.{behind}": (-24, 0, 0), f"Shin.{behind}": (58, 0, 0)}
    return reach | planted | {"shift": (0, 0, -0.06)}, reach | passing | {"shift": (0, 0, -0.01)}


def _actions() -> dict[str, dict[int, Pose]]:
    """Poses by frame."""
    breath = STOOP | {"Chest": (3, 0, 3), "Head": (-10, -6, 8), "Jaw": (20, 0, 0), "Forearm.L": (-48, 0, 0)}
    (left, left_passing), (right, right_passing) = _stride("L", "R", 1), _stride("R", "L", -1)
    raised = STOOP | {
        "Chest": (-10, 0, -22), "Arm.R": (-150, 25, 0), "Forearm.R": (-50, 0, 0), "Arm.L": (-55, -25, 0),
        "Jaw": (32, 0, 0), "Head": (-4, 0, 16),
    }  # fmt: skip
    struck = STOOP | {
        "shift": (0, -0.16, -0.09), "Spine": (16, 0, 8), "Chest": (14, 0, 20), "Head": (-26, 0, -20),
        "Arm.R": (-88, 0, 12), "Forearm.R": (-8, 0, 0), "Arm.L": (10, -25, 0), "Jaw": (36, 0, 0),
        "Thigh.L": (-42, 0, 0), "Shin.L": (44, 0, 0), "Thigh.R": (10, 0, 0),
    }  # fmt: skip
    hurt = STOOP | {
        "shift": (0, 0.06, -0.04), "Spine": (-8, 0, 0), "Chest": (-10, 6, 10), "Head": (-26, 10, 0),
        "Jaw": (34, 0, 0), "Arm.L": (-30, -35, 0), "Arm.R": (-40, 35, 0),
    }  # fmt: skip
    buckled = hurt | {"shift": (0, 0.12, -0.33), "Hips": (-22, 0, 0)}
    buckled |= {f"{bone}.{side}": (x, 0, 0) for side in "LR" for bone, x in (("Thigh", -32), ("Shin", 92))}
    fallen: Pose = {
        "shift": (0, 0.1, -0.82), "Hips": (-90, 0, 0), "Head": (4, 0, 35), "Jaw": (30, 0, 0),
        "Arm.L": (8, -50, 0), "Forearm.L": (0, -40, 0), "Arm.R": (8, 25, 0), "Thigh.L": (-18, -10, 0),
        "Shin.L": (45, 0, 0), "Thigh.R": (4, 9, 0),
    }  # fmt: skip
    bounced = fallen | {"shift": (0, 0.1, -0.78), "Chest": (9, 0, 0)}
    return {
        "Idle": {1: STOOP, 30: breath, 61: STOOP},
        "Walk": {1: left, 8: left_passing, 15: right, 22: right_passing, 29: left},
        "Attack": {1: STOOP, 7: raised, 11: struck, 14: struck, 21: STOOP},
        "Hurt": {1: STOOP, 4: hurt, 12: STOOP},
        "Death": {1: STOOP, 5: hurt, 13: buckled, 21: fallen, 24: bounced, 28: fallen},
    }


def _key(rig: bpy.types.Object, pose: Pose, frame: int) -> None:
    for bone in rig.pose.bones:
        rest = bone.bone.matrix_local.to_quaternion()
        turn = Euler([*map(math.radians, pose.get(bone.name, (0, 0, 0)))]).to_quaternion()
        bone.rotation_quaternion = rest.inverted() @ turn @ rest
        bone.keyframe_insert("rotation_quaternion", frame=frame)
        if bone.parent is None:
            bone.location = rest.inverted() @ Vector(pose["shift"])
            bone.keyframe_insert("location", frame=frame)


def wight() -> None:
    rig, body = _armature(), joined("Wight", *_body())
    body.modifiers.new("Armature", "ARMATURE").object = adopt(rig, body)
    animation = rig.animation_data_create()
    for name, poses in _actions().items():
        animation.action = bpy.data.actions.new(name)
        animation.action.use_fake_user = True
        for frame, pose in poses.items():
            _key(rig, pose, frame)
