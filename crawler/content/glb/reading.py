"""A whole model, read and checked: its pieces, their bones, and its clips."""

from functools import cached_property
from pathlib import Path

import numpy as np
from pydantic import ValidationError

from crawler.content.glb import limits, schema
from crawler.content.glb.clips import read_clips
from crawler.content.glb.container import Container, Floats, Whole, pick
from crawler.content.glb.limits import Unusable, damaged, require_within
from crawler.content.glb.materials import Material, Materials
from crawler.content.glb.names import PARTS, plain_name
from crawler.content.glb.tree import TO_Z_UP, Tree, read_tree
from crawler.faults import bad_file
from crawler.records import dataclass

_TRIANGLES, _STRIP, _FAN = 4, 5, 6


@dataclass(frozen=True, eq=False)
class Binding:
    """Ties vertices to nodes. A piece with no skin is tied to its own node alone."""

    places: Whole  # Of the nodes, in the tree.
    matrices: Floats  # From the piece's frame to each node's.
    joints: Whole  # For each vertex, some of the above.
    weights: Floats


@dataclass(frozen=True, eq=False)
class Piece:
    """What one object has of one material."""

    place: int
    material: Material
    points: Floats
    normals: Floats
    colours: Floats  # Linear.
    uvs: Floats  # From the picture's bottom left.
    triangles: Whole
    binding: Binding

    def transforms(self, matrices: Floats) -> Floats:
        """One for each vertex, or one for all. `matrices` are the tree's, in some pose."""
        tied = self.binding
        bones = tied.matrices @ matrices[tied.places]
        return bones if len(bones) == 1 else np.einsum("vj,vjab->vab", tied.weights, bones[tied.joints])

    def points_at(self, transforms: Floats) -> Floats:
        return np.asarray((self.points[:, None] @ transforms[:, :3, :3])[:, 0] + transforms[:, 3, :3])


@dataclass(frozen=True, eq=False)
class ModelFile:
    tree: Tree
    pieces: list[Piece]
    clips: dict[str, Floats]  # Frames, of a pose for each node.
    part_names: list[str]  # For each node, the moving part that it is, or nothing.
    standing: Floats  # A pose for each node: how the model looks when it is not playing a clip.
    bounds: Floats  # Its lowest and highest corners, as it stands.
    actions: tuple[str, ...]  # As the author named them.
    has_shape_keys: bool  # That a clip moves.

    @cached_property
    def parts_around(self) -> list[tuple[str, ...]]:
        """For each node, the parts that it is or is inside, the innermost first."""
        chains: list[tuple[str, ...]] = []
        for name, parent in zip(self.part_names, self.tree.parents, strict=True):
            outer = chains[parent] if parent >= 0 else ()
            chains.append((name, *outer) if name and name not in outer else outer)
        return chains

    @property
    def parts_with_faces(self) -> set[str]:
        return {name for piece in self.pieces for name in self.parts_around[piece.place]}


def read_glb(path: Path) -> ModelFile:
    """Raises Fault."""
    try:
        with np.errstate(all="ignore"):  # What overflows is refused for its size.
            return _read(Container(path))
    except OSError as error:
        raise bad_file(path, f"the model cannot be read: {error.strerror}") from None
    except ValidationError as error:
        first = error.errors()[0]
        place = "/".join(map(str, first["loc"]))[:80]
        cause = f"`{place}`: {first['msg']}" if place else "its description cannot be read"
        raise bad_file(path, str(damaged(cause))) from None
    except Unusable as refusal:
        raise bad_file(path, str(refusal)) from None


def _read(file: Container) -> ModelFile:
    document, materials = file.document, Materials(file)
    tree = read_tree(document)
    drawn = _primitives(file, tree)
    joints = {joint for skin in document.skins for joint in skin.joints}
    require_within(len(joints), limits.MOST_JOINTS, "bones", "Export with Deformation Bones Only")
    require_within(len(document.skins), limits.MOST_SKINS, "armatures")
    pieces = [_piece(file, tree, place, each, materials.get(each.material)) for place, each in drawn]
    bones = {tree.places.get(joint) for joint in joints}
    names = (plain_name(node.name) for node in tree.nodes)
    parts = [name if name in PARTS and place not in bones else "" for place, name in enumerate(names)]
    clips = read_clips(file, tree, may_guess="lid" not in parts)
    # A character's rest has its arms spread. An object's rest is where its author left it.
    pose = next((clips[name][0] for name in ("idle", "move") if name in clips and joints), tree.rest)
    standing = tree.matrices(pose)
    points = np.concatenate([piece.points_at(piece.transforms(standing)) for piece in pieces])
    frames = (each[:: max(1, len(each) // 8)] for each in clips.values())
    if not all((np.abs(tree.matrices(each)) < 1e9).all() for some in frames for each in some):
        raise damaged("a clip throws it endlessly far")
    reach = float(np.nan_to_num(np.abs(points).max(), nan=1e9, posinf=1e9))
    require_within(reach, limits.MOST_METRES, "metres from its origin to its edge", "Scale it down")
    return ModelFile(
        tree,
        pieces,
        clips,
        parts,
        pose,
        np.array([points.min(axis=0), points.max(axis=0)]),
        tuple(action.name for action in document.animations),
        any(each.target.path == "weights" for action in document.animations for each in action.channels),
    )


def _primitives(file: Container, tree: Tree) -> list[tuple[int, schema.Primitive]]:
    """They are counted before any is read."""
    meshes = {
        place: pick(file.document.meshes, node.mesh, "a mesh").primitives
        for place, node in enumerate(tree.nodes)
        if node.mesh is not None
    }
    require_within(sum(map(len, meshes.values())), limits.MOST_PIECES, "pieces", "Join some of its objects")
    drawn, triangles, vertices = [], 0, 0
    for place, each in ((place, each) for place, mesh in meshes.items() for each in mesh):
        if each.mode in (_TRIANGLES, _STRIP, _FAN) and "POSITION" in each.attributes:
            points = file.count(each.attributes["POSITION"])
            corners = points if each.indices is None else file.count(each.indices)
            if corners >= 3:
                drawn.append((place, each))
                triangles += corners // 3 if each.mode == _TRIANGLES else corners - 2
                vertices += points
    require_within(triangles, limits.MOST_TRIANGLES, "triangles", "A Decimate modifier makes fewer")
    require_within(vertices, limits.MOST_VERTICES, "vertices")
    if not drawn:
        raise Unusable("the model has no faces; select some before exporting, or turn Selected Objects off")
    return drawn


def _piece(file: Container, tree: Tree, place: int, primitive: schema.Primitive, material: Material) -> Piece:
    points = file.floats(primitive.attributes["POSITION"], 3) @ TO_Z_UP[:3, :3]
    count, triangles = len(points), _triangles(file, primitive, len(points))

    def column(name: str, absent: float, *widths: int) -> Floats:
        if name not in primitive.attributes:
            return np.full((count, widths[0]), absent, float)
        return file.floats(primitive.attributes[name], *widths, rows=count)[:, : widths[0]]

    normals, colours = column("NORMAL", 0, 3) @ TO_Z_UP[:3, :3], column("COLOR_0", 1, 3, 4).clip(0, 1)
    uvs = column(f"TEXCOORD_{material.uv_set}", 0, 2) @ material.uv_matrix[:2] + material.uv_matrix[2]
    uvs[:, 1] = 1 - uvs[:, 1]
    tied = _binding(file, tree, place, primitive, count)
    if "NORMAL" in primitive.attributes:
        return Piece(place, material, points, normals, colours, uvs, triangles, tied)
    corners, (first, second, third) = triangles.ravel(), points[triangles.T]  # Each face is flat.
    normals = np.cross(second - first, third - first).repeat(3, axis=0)
    tied = Binding(tied.places, tied.matrices, tied.joints[corners], tied.weights[corners])
    apart = np.arange(len(corners)).reshape(-1, 3)
    return Piece(place, material, points[corners], normals, colours[corners], uvs[corners], apart, tied)


def _triangles(file: Container, primitive: schema.Primitive, vertices: int) -> Whole:
    if primitive.indices is None:
        corners = np.arange(vertices)
    else:
        corners = file.indices(primitive.indices, 1, below=vertices).ravel()
    if primitive.mode == _TRIANGLES:
        return corners[: len(corners) // 3 * 3].reshape(-1, 3)
    first = np.arange(len(corners) - 2)
    if primitive.mode == _FAN:
        return corners[np.column_stack([first + 1, first + 2, first * 0])]
    return corners[np.column_stack([first, first + 1 + first % 2, first + 2 - first % 2])]


def _binding(file: Container, tree: Tree, place: int, primitive: schema.Primitive, count: int) -> Binding:
    node, attributes = tree.nodes[place], primitive.attributes
    if node.skin is None or "JOINTS_0" not in attributes or "WEIGHTS_0" not in attributes:
        return Binding(
            np.array([place]), np.eye(4)[None], np.zeros((count, 1), np.int64), np.ones((count, 1))
        )
    skin = pick(file.document.skins, node.skin, "a skin")
    require_within(len(skin.joints), limits.MOST_JOINTS, "bones")
    joints = file.indices(attributes["JOINTS_0"], 4, below=len(skin.joints), rows=count)
    weights = np.maximum(file.floats(attributes["WEIGHTS_0"], 4, rows=count), 0)
    weights[weights.sum(axis=1) == 0, 0] = 1
    matrices = np.tile(np.eye(4), (len(skin.joints), 1, 1))
    if skin.inverse_bind_matrices is not None:
        matrices = TO_Z_UP.T @ file.floats(skin.inverse_bind_matrices, 16).reshape(-1, 4, 4) @ TO_Z_UP
        matrices = matrices[: len(skin.joints)]
        matrices[:, :, 3] = (0, 0, 0, 1)
    if len(matrices) < len(skin.joints) or (np.abs(np.linalg.det(matrices)) < 1e-15).any():
        raise damaged("a bone has no size at rest")
    places = np.array([*map(tree.place, skin.joints)])
    return Binding(places, matrices, joints, weights / weights.sum(axis=1, keepdims=True))
