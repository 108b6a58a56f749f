"""Makes a Panda3D character of a model that has clips. Its objects are joints just as its bones are."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from panda3d.core import (
    AnimBundle,
    AnimBundleNode,
    AnimChannelMatrixXfmTable,
    AnimGroup,
    Character,
    CharacterJoint,
    CPTA_float,
    Geom,
    GeomNode,
    GeomVertexAnimationSpec,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    JointVertexTransform,
    Mat4,
    NodePath,
    PartGroup,
    PTA_float,
    RenderState,
    SparseArray,
    TransformBlend,
    TransformBlendTable,
)

from crawler.content.glb.clips import FRAME_RATE
from crawler.content.glb.container import Floats, Whole
from crawler.content.glb.reading import ModelFile, Piece
from crawler.content.glb.tree import ROTATION, SCALE, TRANSLATION, rotation_matrices
from crawler.graphics.formats import VERTEX_COLUMNS, triangles_over
from crawler.graphics.states import OwnTexture
from crawler.scene.mesh import NORMAL, POSITION, Mesh, join
from crawler.scene.model_shapes import placed

_UNMOVED = (0.0, 0, 0, 0, 0, 0, 1, 1, 1, 1)
_STILL = 1e-5


class _Skeleton:
    """A joint for each node, and where need be one more under it, for a piece that was bound elsewhere."""

    def __init__(self, parents: Sequence[int]) -> None:
        self.parents = list(parents)
        self.bound_at: dict[int, Floats] = {}  # Where each joint stands when the vertices are as written.
        self._added: dict[int, list[int]] = defaultdict(list)

    def joint(self, place: int, bound_at: Floats) -> int:
        self.bound_at.setdefault(place, bound_at)
        for joint in (place, *self._added[place]):
            if np.abs(self.bound_at[joint] - bound_at).max() < 1e-4:
                return joint
        self._added[place].append(len(self.parents))
        self.parents.append(place)
        self.bound_at[len(self.parents) - 1] = bound_at
        return len(self.parents) - 1

    def build(self, character: Character) -> list[JointVertexTransform]:
        bundle, joints = character.get_bundle(0), list[CharacterJoint]()
        top = PartGroup(bundle, "<skeleton>")
        for number, parent in enumerate(self.parents):
            above = self.bound_at.get(parent, np.eye(4))
            local = self.bound_at.setdefault(number, above) @ np.linalg.pinv(above)
            group = joints[parent] if parent >= 0 else top
            joints.append(CharacterJoint(character, bundle, group, str(number), Mat4(*local.ravel())))
        return [*map(JointVertexTransform, joints)]

    def clip(self, name: str, frames: Floats) -> AnimBundleNode:
        added = np.tile(_UNMOVED, (len(frames), len(self.parents) - frames.shape[1], 1))
        tracks = np.ascontiguousarray(_as_panda_has_them(np.hstack([frames, added])).transpose(1, 2, 0), "f4")
        moves = (np.ptp(tracks, axis=2) > _STILL).tolist()
        bundle, groups = AnimBundle(name, FRAME_RATE, len(frames)), list[AnimGroup]()
        top = AnimGroup(bundle, "<skeleton>")
        for number, parent in enumerate(self.parents):
            table = AnimChannelMatrixXfmTable(groups[parent] if parent >= 0 else top, str(number))
            for letter, track, moving in zip("xyzhprijk", tracks[number], moves[number], strict=True):
                table.set_table(letter, CPTA_float(PTA_float(track if moving else track[:1])))
            groups.append(table)
        return AnimBundleNode(name, bundle)


def make_rig(file: ModelFile, pieces: Sequence[tuple[Piece, Mesh, Whole]]) -> NodePath:
    """Each piece comes with its mesh, and with which of its vertices each of the mesh's is.

    The rig always has an `idle`, though that may be one frame.
    """
    skeleton, rest = _Skeleton(file.tree.parents), file.tree.matrices(file.tree.rest)
    groups: dict[OwnTexture | None, list[tuple[Mesh, Floats]]] = defaultdict(list)
    for piece, mesh, sources in pieces:
        tied = piece.binding
        into_model = tied.matrices[0] @ rest[tied.places[0]]
        ties = np.zeros((len(sources), 8))  # Four joints, and their weights.
        joints = np.zeros(len(tied.places))
        for used in np.flatnonzero(np.bincount(tied.joints.ravel())):
            joints[used] = skeleton.joint(tied.places[used], np.linalg.inv(tied.matrices[used]) @ into_model)
        count = tied.joints.shape[1]
        ties[:, :count], ties[:, 4 : 4 + count] = joints[tied.joints[sources]], tied.weights[sources]
        groups[mesh.runs[0][0] if mesh.runs else None].append(
            (_unposed(piece, mesh, sources, into_model), ties)
        )
    character = Character("rig")
    transforms, node = skeleton.build(character), GeomNode("skin")
    for own, each in groups.items():  # Apart, since Panda3D would move all of shared vertices for each Geom.
        mesh, ties = join([mesh for mesh, _ in each]), np.concatenate([ties for _, ties in each])
        geom = triangles_over(_skinned(mesh, ties, transforms), mesh.triangles.data)
        node.add_geom(geom, own.state() if own else RenderState.make_empty())
    character.add_child(node)
    for name, frames in {"idle": file.standing[None], **file.clips}.items():
        character.add_child(skeleton.clip(name, frames))
    root = NodePath("model")
    root.attach_new_node(character)
    return root


def _unposed(piece: Piece, mesh: Mesh, sources: Whole, into_model: Floats) -> Mesh:
    shape, mesh, backs = placed(piece, into_model[None]), mesh.copy(), slice(len(piece.points), None)
    mesh.vertices[:, POSITION], mesh.vertices[:, NORMAL] = shape.points[sources], shape.normals[sources]
    mesh.vertices[backs, NORMAL] *= -1
    return mesh


def _skinned(mesh: Mesh, ties: Floats, transforms: Sequence[JointVertexTransform]) -> GeomVertexData:
    distinct, rows = np.unique(ties, axis=0, return_inverse=True)
    table, numbers = TransformBlendTable(), []
    for tie in distinct.tolist():
        blend = TransformBlend()
        for joint, weight in zip(tie[:4], tie[4:], strict=True):
            if weight:
                blend.add_transform(transforms[int(joint)], weight)
        numbers.append(table.add_blend(blend))
    table.set_rows(SparseArray.lower_on(len(ties)))
    size, indices = 2 if len(distinct) < 2**16 else 4, GeomVertexArrayFormat()
    indices.add_column(
        "transform_blend", 1, Geom.NT_uint16 if size == 2 else Geom.NT_uint32, Geom.C_index, 0, size
    )
    columns, animation = GeomVertexFormat(VERTEX_COLUMNS), GeomVertexAnimationSpec()
    columns.add_array(indices)
    animation.set_panda()
    columns.animation = animation
    data = GeomVertexData("skin", GeomVertexFormat.register_format(columns), Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(mesh.vertices.data)
    data.modify_array_handle(1).copy_data_from(np.array(numbers, f"u{size}")[rows.ravel()].data)
    data.set_transform_blend_table(table)
    return data


def _as_panda_has_them(poses: Floats) -> Floats:
    """A place, a heading, pitch and roll, and a scale."""
    (xx, xy, xz), (yx, yy, yz), _ = np.moveaxis(rotation_matrices(poses[..., ROTATION]), (-2, -1), (0, 1))
    heading, pitch = np.arctan2(-yx, yy), np.arctan2(yz, np.hypot(yx, yy))
    right, ahead = xx * np.cos(heading) + xy * np.sin(heading), xy * np.cos(heading) - xx * np.sin(heading)
    roll = np.arctan2(ahead * np.sin(pitch) - xz * np.cos(pitch), right)
    turns = np.degrees(np.stack([heading, pitch, roll], axis=-1))
    return np.concatenate([poses[..., TRANSLATION], turns, poses[..., SCALE]], axis=-1)
