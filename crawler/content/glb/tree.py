"""A model's objects and bones: whose child each is, and where it stands."""

import numpy as np

from crawler.content.glb import limits, schema
from crawler.content.glb.container import Floats, pick
from crawler.content.glb.limits import damaged, require_within
from crawler.records import dataclass

# A pose is ten numbers. The rotation is a quaternion, with its real part last.
TRANSLATION, ROTATION, SCALE = slice(0, 3), slice(3, 7), slice(7, 10)
TO_Z_UP = np.array([[1.0, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]])
_LEAST_SCALE, _MOST_SCALE = 1e-4, 1e6  # A scale of 0 could not be undone.


@dataclass(frozen=True, eq=False)
class Tree:
    """A parent comes before its children."""

    nodes: list[schema.Node]
    parents: list[int]  # -1 for none.
    places: dict[int, int]  # From a node's number in the file to its place in these lists.
    rest: Floats  # A pose for each.

    def place(self, number: int) -> int:
        if number not in self.places:
            raise damaged("it has a bone that is not in its scene")
        return self.places[number]

    def matrices(self, poses: Floats) -> Floats:
        """From each node's frame to the model's."""
        matrices = pose_matrices(poses)
        for place, parent in enumerate(self.parents):
            if parent >= 0:
                matrices[place] = matrices[place] @ matrices[parent]
        return matrices


def read_tree(document: schema.Document) -> Tree:
    require_within(len(document.nodes), limits.MOST_NODES, "objects and bones", "Join some of its objects")
    nodes, parents, places = list[schema.Node](), list[int](), dict[int, int]()
    roots = pick(document.scenes, document.scene, "a scene").nodes if document.scenes else ()
    waiting = [(number, -1) for number in reversed(roots)]
    while waiting:
        number, parent = waiting.pop()
        if number in places:
            raise damaged("an object has two parents, or is its own")
        places[number] = len(nodes)
        nodes.append(node := pick(document.nodes, number, "an object"))
        parents.append(parent)
        waiting += [(child, places[number]) for child in reversed(node.children)]
    return Tree(nodes, parents, places, tidied(np.array([*map(_pose_of, nodes)], float).reshape(-1, 10)))


def tidied(poses: Floats) -> Floats:
    """From poses as the file has them, with Y up."""
    poses = poses[..., [0, 2, 1, 3, 5, 4, 6, 7, 9, 8]] * (1, -1, 1, 1, -1, 1, 1, 1, 1, 1)
    lengths = np.linalg.norm(poses[..., ROTATION], axis=-1, keepdims=True)
    poses[..., ROTATION] = np.where(lengths > 1e-9, poses[..., ROTATION] / (lengths + 1e-30), (0, 0, 0, 1))
    poses[..., SCALE] = np.copysign(
        np.abs(poses[..., SCALE]).clip(_LEAST_SCALE, _MOST_SCALE), poses[..., SCALE]
    )
    return poses


def rotation_matrices(quaternions: Floats) -> Floats:
    x, y, z, w = np.moveaxis(quaternions, -1, 0)
    rows = [
        [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)],
        [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)],
        [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)],
    ]
    return np.moveaxis(np.array(rows), (0, 1), (-2, -1))


def pose_matrices(poses: Floats) -> Floats:
    matrices = np.zeros((*poses.shape[:-1], 4, 4))
    matrices[..., :3, :3] = poses[..., SCALE, None] * rotation_matrices(poses[..., ROTATION])
    matrices[..., 3, :3], matrices[..., 3, 3] = poses[..., TRANSLATION], 1
    return matrices


def _pose_of(node: schema.Node) -> tuple[float, ...]:
    if node.matrix is None:
        return (*node.translation, *node.rotation, *node.scale)
    matrix = np.reshape(node.matrix, (4, 4)).clip(-1e9, 1e9)
    scale = np.linalg.norm(matrix[:3, :3], axis=1) * (np.copysign(1, np.linalg.det(matrix[:3, :3])), 1, 1)
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = matrix[:3, :3] / np.where(scale, scale, 1)[:, None]
    # Each row is the quaternion times one of its own four numbers, so the longest is the surest.
    rows = [
        (1 + xx - yy - zz, xy + yx, xz + zx, yz - zy),
        (xy + yx, 1 - xx + yy - zz, yz + zy, zx - xz),
        (xz + zx, yz + zy, 1 - xx - yy + zz, xy - yx),
        (yz - zy, zx - xz, xy - yx, 1 + xx + yy + zz),
    ]
    return (*matrix[3, :3], *rows[np.diagonal(rows).argmax()], *scale)
