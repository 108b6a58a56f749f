"""Robes, hoods and heads for the abbey's people, living and dead."""

from dataclasses import replace

from mathutils import Vector, noise

from art.models.kit import biped
from art.models.kit import creature_palette as c
from art.models.kit.machined_shapes import box
from art.models.kit.model import Corner, Model
from art.models.kit.organic_shapes import horn, lump, pipe, tube
from art.models.kit.palette import Finish


def robe(
    model: Model, finish: Finish, hem: Finish, girth: float = 1, rags: float = 0, low: float = 0.08
) -> None:
    """A gown for the standard figure. Each side of its skirt follows a leg, and `rags` tears the hem."""

    def draped(corner: Corner) -> Corner:
        x, y, z = corner.position / model.matrix.median_scale
        if z > 0.7:
            return corner
        pull, left = (0.8 if z < 0.4 else 0.65), min(1, max(0, 0.5 + x * 3))
        shares = (("hips", 1 - pull), ("thigh.l", pull * left), ("thigh.r", pull * (1 - left)))
        torn = rags * noise.cell(Vector((x, y, 0)) * 40) if z < low + 0.03 else 0
        return replace(corner, position=corner.position + Vector((0, 0, torn)), weights=shares)

    first = len(model.faces)
    skirt = [
        (low + 0.2, 0, 0),
        (low, 0.3, 0.26),
        (low + 0.16, 0.28, 0.24),
        (0.62, 0.25, 0.2),
        (1.04, 0.19, 0.155),
    ]
    path = [(0, 0, z, x * girth, y * girth) for z, x, y in skirt]
    with model.on("hips"):
        tube(model, path[1:], [hem, finish, finish, finish], sides=14, rough=0.02, ribs=0.13)
        tube(model, [(0, 0, low + 0.2, 0), (0, 0, low + 0.21, 0.22 * girth, 0.18 * girth)], finish, rough=0)
    model.faces[first:] = [
        replace(face, corners=tuple(map(draped, face.corners))) for face in model.faces[first:]
    ]
    chest = [
        (0, 0, 1.0, 0.18 * girth, 0.145 * girth),
        (0, 0, 1.18, 0.205 * girth, 0.165 * girth),
        (0, 0, 1.43, 0.21, 0.13),
        (0, -0.01, 1.52, 0.06),
    ]
    tube(model, chest, finish, "hips spine spine spine", 8, 0.02)


def sleeve(model: Model, body: biped.Figure, finish: Finish, cuff: Finish, lining: Finish = c.HOLLOW) -> None:
    """A wide sleeve, dark within."""
    top, elbow, wrist = Vector(body.shoulder), Vector(body.elbow), Vector(body.wrist)
    path = [
        (*top + Vector((-0.03, 0, 0.05)), 0),
        (*top, 0.072),
        (*elbow, 0.07),
        (*elbow.lerp(wrist, 0.7), 0.075, 0.1),
        (*elbow.lerp(wrist, 0.92), 0.075, 0.115),
        (*elbow.lerp(wrist, 0.7), 0),
    ]
    bones = "spine arm. arm.+forearm. forearm. forearm. forearm."
    tube(model, path, [finish] * 4 + [cuff, lining], bones, rough=0)
    with model.on("forearm."):
        pipe(model, [elbow.lerp(wrist, 0.7), wrist], 0.028, cuff, 3)


def mantle(model: Model, finish: Finish, hem: Finish, low: float = 1.28) -> None:
    path = [(0, 0, low, 0.34, 0.215), (0, 0, 1.45, 0.3, 0.17), (0, -0.01, 1.55, 0.09)]
    with model.on("spine"):
        tube(model, path, [hem, finish, finish], sides=10, rough=0.03)


def cord(model: Model, finish: Finish, girth: float = 1) -> None:
    """A belt of rope with a knotted end."""
    y = -0.165 * girth
    with model.on("hips"):
        tube(model, [(0, 0, z, 0.205 * girth, 0.17 * girth) for z in (1.0, 1.045)], finish, sides=8, rough=0)
        pipe(model, [(0.06, y, 1.03), (0.08, y * 1.25, 0.85), (0.09, y * 1.5, 0.6)], 0.015, finish, 3)
        lump(model, (0.09, y * 1.5, 0.6), 0.03, finish, 4, 0)


def hood(model: Model, finish: Finish, rim: Finish, lining: Finish = c.HOLLOW) -> None:
    """A pointed hood, drawn about the top of the neck."""
    path = [
        (0, 0.21, 0.17, 0),
        (0, 0.08, 0.14, 0.11, 0.135),
        (0, -0.03, 0.13, 0.14, 0.175),
        (0, -0.115, 0.13, 0.125, 0.175),
        (0, -0.03, 0.13, 0.1, 0.14),
        (0, 0.02, 0.13, 0),
    ]
    with model.on("head"):
        tube(model, path, [finish, finish, finish, rim, lining, lining], sides=10, rough=0)


def deaths_head(model: Model, bone: Finish, eyes: Finish) -> None:
    """A bare skull with lights in its sockets and a `jaw`, drawn about the top of the neck."""
    model.bone("jaw", (0, -0.01, 0.08), "head")
    cranium = [
        (0, -0.07, 0.065, 0.048, 0.05),
        (0, -0.035, 0.11, 0.088, 0.09),
        (0, -0.02, 0.19, 0.098, 0.11),
        (0, -0.01, 0.25, 0.072, 0.085),
        (0, 0, 0.275, 0),
    ]
    with model.on("head"):
        tube(model, cranium, bone, sides=8, rough=0)
        lump(model, (0, -0.045, 0.05), (0.05, 0.06, 0.055), c.HOLLOW, 4, 0)
        biped.teeth(model, (0, -0.12, 0.072), 0.07, 0.028, 4)
        horn(model, (0, -0.116, 0.095), (0, -0.124, 0.135), 0.017, c.HOLLOW)
        for x in (-0.042, 0.042):
            lump(model, (x, -0.108, 0.155), (0.036, 0.022, 0.032), c.HOLLOW, 6, 0, (0, -x * 400, x * 400))
            lump(model, (x, -0.128, 0.153), (0.018, 0.01, 0.015), eyes, 4, 0)
    with model.on("jaw"):
        chin = [
            (-0.075, -0.01, 0.09),
            (-0.055, -0.06, 0.015),
            (0, -0.115, 0),
            (0.055, -0.06, 0.015),
            (0.075, -0.01, 0.09),
        ]
        pipe(model, chin, 0.02, bone, 4)


def face(model: Model, brows: Finish, skin: Finish = c.COMPLEXION, dark: Finish = c.HOLLOW) -> None:
    """A living head, drawn about the top of the neck."""
    head = [
        (0, 0, -0.02, 0.05),
        (0, -0.04, 0.03, 0.058, 0.07),
        (0, -0.025, 0.09, 0.088, 0.1),
        (0, -0.02, 0.19, 0.094, 0.105),
        (0, -0.01, 0.25, 0.068, 0.08),
        (0, 0, 0.272, 0),
    ]
    with model.on("head"):
        tube(model, head, skin, sides=8, rough=0)
        horn(model, (0, -0.122, 0.105), (0, -0.118, 0.175), 0.025, skin)
        box(model, (0, -0.112, 0.068), (0.044, 0.01, 0.008), c.CRIMSON if dark is c.HOLLOW else dark)
        for x in (-0.038, 0.038):
            box(model, (x, -0.114, 0.152), (0.019, 0.012, 0.018), dark)
            box(model, (x, -0.115, 0.178), (0.042, 0.014, 0.011), brows, turn=(0, x * 250, x * 250))
