"""One mesh for a chunk, of which only the patches on squares in view are drawn, nearest first."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath

from crawler.grid import SQUARE, Square
from crawler.scene.mesh import Batch, Mesh, Triple

_EDGE = 0.002  # A wall on the very edge of its square does not touch the next one.


def squares_under(mesh: Mesh, place: Triple) -> list[Square]:
    west, south, east, north = mesh.extent
    x, y = place[0], -place[1]
    columns = range(int((x + west + _EDGE) // SQUARE), int((x + east - _EDGE) // SQUARE) + 1)
    rows = range(int((y - north + _EDGE) // SQUARE), int((y - south - _EDGE) // SQUARE) + 1)
    return [(column, row) for column in columns for row in rows]


class Patches:
    def __init__(self, batch: Batch, mesh: Mesh, number: Callable[[Square], int], parent: NodePath) -> None:
        """`mesh` is the batch, joined. `number` gives a square's number, as sight counts them."""
        self.node = parent.attach_new_node(mesh.node("patches"))
        self._geom = self.node.node().modify_geom(0)
        self._geom.set_bounds(self._geom.get_bounds())  # Fixed, or each change would measure it again.
        groups: dict[frozenset[int], list[NDArray[np.uint32]]] = {}
        start = 0
        for piece, place, owner in zip(batch.meshes, batch.places, batch.owners, strict=True):
            touched = frozenset(map(number, (owner, *squares_under(piece, place))))
            groups.setdefault(touched, []).append(mesh.triangles[start : start + len(piece.triangles)])
            start += len(piece.triangles)
        self._patches = [(touched, np.concatenate(parts).tobytes()) for touched, parts in groups.items()]
        self._drawn: list[tuple[frozenset[int], bytes]] | None = None

    def show(self, distances: dict[int, float]) -> None:
        """`distances` holds the open squares in view."""
        seen = distances.keys()
        drawn = [patch for patch in self._patches if not seen.isdisjoint(patch[0])]
        if drawn == self._drawn:
            return
        self._drawn = drawn
        if not drawn:
            self.node.hide()
            return
        self.node.show()
        ordered = sorted(drawn, key=lambda patch: min(distances.get(each, 1e9) for each in patch[0]))
        indices = self._geom.modify_primitive(0).modify_vertices()
        indices.modify_handle().set_data(b"".join(triangles for _, triangles in ordered))
