"""Paintings gathered into as few draw calls as their order allows."""

from collections.abc import Iterable
from dataclasses import field

from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
    Shader,
    Texture,
)

from crawler.records import dataclass
from crawler.ui.painting import CORNER, Extent, Painting

# Most of the interface's pixels are plates of one colour. A software renderer fills them twice as fast so.
_PLAIN_VERTEX = """#version 150
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 p3d_Color;
flat out vec4 colour;
void main() { gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex; colour = p3d_Color; }
"""
_PLAIN_FRAGMENT = """#version 150
flat in vec4 colour;
out vec4 result;
void main() { result = colour; }
"""


@dataclass
class _Batch:
    """Two draw calls: everything plain, and then everything from the atlas."""

    plain: list[bytes] = field(default_factory=list)
    stamped: list[bytes] = field(default_factory=list)
    covered: list[Extent] = field(default_factory=list)  # By what is stamped.


class Batches:
    def __init__(self, root: NodePath) -> None:
        self._root = root
        self._plain = Shader.make(Shader.SL_GLSL, _PLAIN_VERTEX, _PLAIN_FRAGMENT)
        self._meshes: list[_Mesh] = []  # Plain and stamped, by turns.

    def show(self, paintings: Iterable[Painting], atlas: Texture, frame: int) -> None:
        batches = [_Batch()]
        for painting in paintings:
            if _meets(painting.plain_extent, batches[-1].covered):
                batches.append(_Batch())
            batches[-1].plain.append(painting.plain)
            batches[-1].stamped.append(painting.stamped(frame))
            batches[-1].covered.append(painting.stamped_extent)
        wanted = [b"".join(pieces) for batch in batches for pieces in (batch.plain, batch.stamped)]
        while len(self._meshes) < len(wanted):
            plain, stamped = _Mesh(self._root), _Mesh(self._root)
            plain.node.set_shader(self._plain)
            self._meshes += plain, stamped
        for mesh in self._meshes[1::2]:
            if mesh.node.get_texture() != atlas:
                mesh.node.set_texture(atlas)
        for number, mesh in enumerate(self._meshes):
            mesh.fill(wanted[number] if number < len(wanted) else b"")


def _meets(extent: Extent, others: list[Extent]) -> bool:
    left, top, right, bottom = extent
    return any(left < x1 and x0 < right and top < y1 and y0 < bottom for x0, y0, x1, y1 in others)


class _Mesh:
    def __init__(self, parent: NodePath) -> None:
        columns = GeomVertexArrayFormat()
        columns.add_column("vertex", 2, Geom.NT_float32, Geom.C_point)
        columns.add_column("color", 4, Geom.NT_uint8, Geom.C_color)
        columns.add_column("texcoord", 2, Geom.NT_float32, Geom.C_texcoord)
        geom = Geom(GeomVertexData("interface", GeomVertexFormat.register_format(columns), Geom.UH_dynamic))
        geom.add_primitive(GeomTriangles(Geom.UH_dynamic))
        geom.set_bounds(OmniBoundingVolume())
        self._geoms, self._corners = GeomNode("interface"), b""
        self._geoms.add_geom(geom)
        self._geoms.set_bounds(OmniBoundingVolume())
        self.node = parent.attach_new_node(self._geoms, parent.get_num_children())
        self.node.hide()

    def fill(self, corners: bytes) -> None:
        if corners == self._corners:
            return
        if not (corners and self._corners):
            self.node.show() if corners else self.node.hide()
        self._corners, geom = corners, self._geoms.modify_geom(0)
        geom.modify_vertex_data().modify_array_handle(0).copy_data_from(corners)
        geom.modify_primitive(0).set_nonindexed_vertices(0, len(corners) // CORNER.size)
