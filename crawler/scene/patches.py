"""One mesh for a chunk, of which only the triangles that could show are handed to the renderer."""

from collections.abc import Callable, Set

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Geom, GeomNode, NodePath

from crawler.graphics.states import make_plain, make_sheer
from crawler.grid import SQUARE, Square
from crawler.scene.mesh import GLOW, NOTHING, POSITION, TILE, Batch, Floats, Mesh, Triple, set_baked_light
from crawler.scene.shading import PLAIN_LAYERS
from crawler.scene.view import ROAM_METRES, Viewpoint

_EDGE = 0.002  # A wall on the very edge of its square does not touch the next one.
_LEAST_PIXELS = 3.0  # A triangle that covers fewer is left out. In fog it must cover more.
_FOGGY_METRES = 14.0
_GLOW_WEIGHT = 40  # A speck that glows shows as much as this many that do not.


def squares_under(mesh: Mesh, place: Triple) -> list[Square]:
    west, south, east, north = mesh.extent
    x, y = place[0], -place[1]
    columns = range(int((x + west + _EDGE) // SQUARE), int((x + east - _EDGE) // SQUARE) + 1)
    rows = range(int((y - north + _EDGE) // SQUARE), int((y - south - _EDGE) // SQUARE) + 1)
    return [(column, row) for column in columns for row in rows]


class Patches:
    """A patch is the pieces that stand on the same squares. It is drawn while any of those is in view."""

    def __init__(
        self, batch: Batch, mesh: Mesh, number: Callable[[Square], int], parent: NodePath, *, sheer: bool
    ) -> None:
        """`mesh` is the batch, joined. `number` gives a square's number, as sight counts them."""
        self.node = parent.attach_new_node("patches")
        self._textured = _Part(Mesh(mesh.vertices, mesh.triangles).node("textured"), self.node)
        self._plain = self._another_part("plain")
        make_plain(self._plain.node)
        self._own: list[
            tuple[_Part, NDArray[np.bool_]]
        ] = []  # Each with the triangles that have its texture.
        for own, chosen in mesh.by_texture().items() if mesh.runs else ():
            if own:
                self._own.append((part := self._another_part("own"), chosen))
                part.node.set_state(own.state())
        self._parts = [self._textured, self._plain, *(part for part, _ in self._own)]
        groups: dict[frozenset[Square], int] = {}
        patch_of = [
            groups.setdefault(frozenset((owner, *squares_under(piece, place))), len(groups))
            for piece, place, owner in zip(batch.meshes, batch.places, batch.owners, strict=True)
        ]
        self._touched = [frozenset(map(number, touched)) for touched in groups]
        self._squares = frozenset[int]().union(*self._touched)
        self._patch_of = np.repeat(patch_of, [len(piece.triangles) // 3 for piece in batch.meshes])
        self._triangles = mesh.triangles.reshape(-1, 3)
        self._corners = mesh.vertices[self._triangles[:, 0], POSITION].T.copy()
        self._normals, self._areas = _normals_and_areas(mesh.vertices[:, POSITION], self._triangles)
        self._areas[mesh.vertices[self._triangles[:, 0], GLOW] > 0.5] *= _GLOW_WEIGHT
        layers = mesh.vertices[self._triangles[:, 0], TILE.stop - 1]
        self._is_sheer, self._is_grime = sheer, (layers[:, None] == PLAIN_LAYERS).any(axis=1)
        if sheer:
            make_sheer(self.node)
        self._viewpoint: Viewpoint | None = None
        self._seen: frozenset[int] | None = None

    def light(self, lit: Floats) -> None:
        set_baked_light(self._textured.node, lit)
        for part in self._parts[1:]:
            part.geom.set_vertex_data(self._textured.geom.get_vertex_data())

    def show(self, open_in_view: Set[int], viewpoint: Viewpoint) -> None:
        seen = self._squares & open_in_view
        if seen and viewpoint is not self._viewpoint:
            self._sort(viewpoint)
        elif seen == self._seen:
            return
        self._seen = seen
        shown = np.array([not seen.isdisjoint(touched) for touched in self._touched])
        for part in self._parts:
            part.show(shown)

    def _another_part(self, name: str) -> "_Part":
        part = _Part(NOTHING.node(name), self.node)
        part.geom.set_bounds(self._textured.geom.get_bounds())
        return part

    def _sort(self, viewpoint: Viewpoint) -> None:
        self._viewpoint = viewpoint
        toward = np.array(viewpoint.eye, np.float32)[:, None] - self._corners
        square = (toward * toward).sum(axis=0)
        metres = np.sqrt(square) + 0.01
        facing = np.minimum(((toward * self._normals).sum(axis=0) + ROAM_METRES + 0.02) / metres, 1)
        least = _LEAST_PIXELS * (1 + (square / _FOGGY_METRES**2) ** 2)
        could_show = self._areas * facing * viewpoint.pixels_a_radian**2 > least * square
        within, grime_within = viewpoint.textured_metres
        textured = self._is_sheer | (metres < np.where(self._is_grime, grime_within, within))
        shares = []
        # These keep their texture however far off they are. An author's model may be all small triangles.
        for part, has_it in self._own:
            shares.append((part, (facing > 0) & has_it))
            could_show &= ~has_it
        shares += [(self._textured, could_show & textured), (self._plain, could_show & ~textured)]
        for part, chosen in shares:
            rows = np.flatnonzero(chosen)
            part.triangles, part.patch_of = self._triangles.take(rows, axis=0), self._patch_of.take(rows)


class _Part:
    """The triangles that one shader draws."""

    def __init__(self, node: GeomNode, parent: NodePath) -> None:
        self.node = parent.attach_new_node(node)
        self.node.hide()
        self._geoms = node
        self.geom.set_bounds(self.geom.get_bounds())  # Fixed, or each change would measure it again.
        self.triangles, self.patch_of = np.zeros((0, 3), np.uint32), np.zeros(0, np.intp)

    @property
    def geom(self) -> Geom:
        """It is never kept, since one that is held stays locked against other threads."""
        return self._geoms.modify_geom(0)

    def show(self, patches: NDArray[np.bool_]) -> None:
        drawn = self.triangles.compress(patches.take(self.patch_of), axis=0)
        if len(drawn):
            self.geom.modify_primitive(0).modify_vertices().modify_handle().copy_data_from(drawn.data)
        self.node.show() if len(drawn) else self.node.hide()


def _normals_and_areas(points: Floats, triangles: NDArray[np.uint32]) -> tuple[Floats, Floats]:
    first, second, third = (points.take(triangles[:, corner], axis=0).T for corner in range(3))
    (ax, ay, az), (bx, by, bz) = second - first, third - first
    normals = np.array([ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx])
    lengths = np.sqrt((normals * normals).sum(axis=0)) + 1e-12
    return normals / lengths, lengths / 2
