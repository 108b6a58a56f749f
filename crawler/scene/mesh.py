"""Triangles held in numpy, so that a whole chunk is placed, lit and handed to Panda at once."""

import math
from collections.abc import Sequence
from dataclasses import field
from functools import cached_property
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from panda3d.core import GeomNode, NodePath, OmniBoundingVolume, Texture

from crawler.graphics.formats import triangle_node, triangles_over
from crawler.graphics.states import OwnTexture
from crawler.grid import Square
from crawler.records import dataclass

Floats = NDArray[np.float32]
Triple = tuple[float, float, float]
WHITE: Triple = (1.0, 1.0, 1.0)

# The columns of a vertex. `graphics.formats` lays them out.
POSITION, NORMAL, ALBEDO, TILE, BAKED, FINISH = (
    slice(0, 3),
    slice(3, 6),
    slice(6, 10),
    slice(10, 13),
    slice(13, 17),
    slice(17, 20),
)
COLOUR, GLOW, LIGHT, FLICKER, SWELL, COLUMNS = slice(6, 9), 9, slice(13, 16), 16, 19, 20


@dataclass(frozen=True, eq=False)
class Mesh:
    vertices: Floats
    triangles: NDArray[np.uint32]  # Flat: three indices each.
    # Empty if all of it has the common tiles. Otherwise, in order, each texture and how many indices have it.
    runs: tuple[tuple[OwnTexture | None, int], ...] = ()
    _turned: dict[float, "Mesh"] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(len(self.triangles))

    @cached_property
    def extent(self) -> tuple[float, float, float, float]:
        """West, south, east and north."""
        plan = self.vertices[:, :2]
        west, south, east, north = np.concatenate([plan.min(axis=0), plan.max(axis=0)]).tolist()
        return west, south, east, north

    @cached_property
    def bounds(self) -> tuple[Triple, Triple]:
        """Its lowest and highest corners."""
        points = self.vertices[self.triangles, POSITION]
        return tuple(points.min(axis=0).tolist()), tuple(points.max(axis=0).tolist())

    @property
    def middles(self) -> Floats:
        """Of each triangle."""
        return np.asarray(self.vertices[self.triangles, POSITION].reshape(-1, 3, 3).mean(axis=1))

    @cached_property
    def layers(self) -> frozenset[float]:
        return frozenset(self.vertices[:, TILE.stop - 1].tolist())

    def copy(self) -> "Mesh":
        return Mesh(self.vertices.copy(), self.triangles, self.runs)

    def textured(self, texture: Texture | OwnTexture) -> "Mesh":
        """With a layered texture in place of the common tiles."""
        own = texture if isinstance(texture, OwnTexture) else OwnTexture(texture)
        return Mesh(self.vertices, self.triangles, ((own, len(self.triangles)),))

    def remade(self, vertices: Floats, triangles: NDArray[np.integer[Any]]) -> "Mesh":
        """Other triangles with the same texture. It must have only one."""
        runs = tuple((own, triangles.size) for own, _ in self.runs)
        return Mesh(vertices, triangles.astype(np.uint32).ravel(), runs)

    def only(self, chosen: NDArray[np.bool_]) -> "Mesh":
        """A copy with just these triangles."""
        meshes = []
        for own, has_it in self.by_texture().items():
            used, triangles = np.unique(self.triangles[(chosen & has_it).repeat(3)], return_inverse=True)
            mesh = Mesh(self.vertices[used], triangles.astype(np.uint32))
            meshes.append(mesh.textured(own) if own else mesh)
        return join(meshes)

    def by_texture(self) -> dict[OwnTexture | None, NDArray[np.bool_]]:
        """Which triangles have each texture. None is the common tiles."""
        runs = self.runs or ((None, len(self.triangles)),)
        counts = [count // 3 for _, count in runs]
        textures = dict.fromkeys(own for own, _ in runs)
        return {each: np.repeat([own == each for own, _ in runs], counts) for each in textures}

    def turned(self, heading: float) -> "Mesh":
        """Remembered, because the same few pieces are placed on the same four sides over and over."""
        if not heading:
            return self
        if heading not in self._turned:
            cosine, sine = math.cos(math.radians(heading)), math.sin(math.radians(heading))
            matrix = np.array([[cosine, sine, 0], [-sine, cosine, 0], [0, 0, 1]], np.float32).round(7)
            mesh = self._turned[heading] = self.copy()
            mesh.vertices[:, POSITION] = self.vertices[:, POSITION] @ matrix
            mesh.vertices[:, NORMAL] = self.vertices[:, NORMAL] @ matrix
        return self._turned[heading]

    def moved(self, by: Triple = (0, 0, 0), scale: Triple = (1, 1, 1)) -> "Mesh":
        mesh = self.copy()
        mesh.vertices[:, POSITION] = self.vertices[:, POSITION] * scale + by
        return mesh

    def glowing(self, colour: Triple, *, flickers: bool = False) -> "Mesh":
        """With its glowing parts tinted."""
        mesh, glows = self.copy(), self.vertices[:, GLOW] > 0.5
        mesh.vertices[glows, COLOUR] *= colour
        mesh.vertices[glows, FLICKER] = flickers
        return mesh

    def node(self, name: str) -> GeomNode:
        """It has a Geom for each texture."""
        node = triangle_node(name, np.ascontiguousarray(self.vertices).data, self.triangles.data)
        if self.runs:
            vertices = node.get_geom(0).get_vertex_data()
            node.remove_all_geoms()
            for own, chosen in self.by_texture().items():
                geom = triangles_over(vertices, self.triangles[chosen.repeat(3)].data)
                node.add_geom(geom, own.state()) if own else node.add_geom(geom)
        return node


def set_baked_light(path: "NodePath[GeomNode]", lit: Floats) -> None:
    """Gives a mesh's node the light of these vertices."""
    node = path.node()
    array = node.modify_geom(0).modify_vertex_data().modify_array(0)
    np.frombuffer(cast(bytearray, array), np.float32).reshape(-1, COLUMNS)[:, BAKED] = lit[:, BAKED]
    del array  # It is locked while it is held.
    for other in range(1, node.get_num_geoms()):
        node.modify_geom(other).set_vertex_data(node.get_geom(0).get_vertex_data())


class ChangingMesh:
    """A node whose triangles are replaced from frame to frame. It is never culled."""

    def __init__(self, name: str, parent: NodePath) -> None:
        self.node = parent.attach_new_node(NOTHING.node(name))
        self._geoms = self.node.node()  # Not its Geom: one that is held stays locked against other threads.
        self._geoms.modify_geom(0).set_bounds(OmniBoundingVolume())
        self._geoms.set_bounds(OmniBoundingVolume())
        self.node.hide()

    def show(self, mesh: Mesh) -> None:
        if not mesh:
            self.node.hide()
            return
        self.node.show()
        geom = self._geoms.modify_geom(0)
        geom.modify_vertex_data().modify_array_handle(0).copy_data_from(mesh.vertices.data)
        geom.modify_primitive(0).modify_vertices().modify_handle().copy_data_from(mesh.triangles.data)


NOTHING = Mesh(np.zeros((0, COLUMNS), np.float32), np.zeros(0, np.uint32))


def join(meshes: Sequence[Mesh], places: Sequence[Triple] = ()) -> Mesh:
    if not meshes:
        return NOTHING
    counts = np.array([len(mesh.vertices) for mesh in meshes])
    vertices = np.concatenate([mesh.vertices for mesh in meshes])
    if places:
        vertices[:, POSITION] += np.repeat(np.array(places, np.float32), counts, axis=0)
    starts = (np.cumsum(counts) - counts).astype(np.uint32)
    triangles = np.concatenate([mesh.triangles for mesh in meshes])
    triangles += np.repeat(starts, [len(mesh.triangles) for mesh in meshes])
    if not any(mesh.runs for mesh in meshes):
        return Mesh(vertices, triangles)
    runs = (run for mesh in meshes if mesh for run in mesh.runs or ((None, len(mesh.triangles)),))
    return Mesh(vertices, triangles, tuple(runs))


@dataclass
class Batch:
    """Pieces waiting to be joined."""

    meshes: list[Mesh] = field(default_factory=list)
    places: list[Triple] = field(default_factory=list)
    owners: list[Square] = field(default_factory=list)
    owner: Square = (0, 0)  # The square that pieces are being added for.

    def add(self, mesh: Mesh, at: tuple[float, float], heading: float = 0.0, z: float = 0.0) -> None:
        if mesh:
            self.meshes.append(mesh.turned(heading))
            self.places.append((at[0], at[1], z))
            self.owners.append(self.owner)

    def joined(self) -> Mesh:
        return join(self.meshes, self.places)
