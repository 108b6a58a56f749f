"""Reads a .glb file into the scene's own vertex format."""

from dataclasses import field
from functools import cached_property
from pathlib import Path

import gltf
import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    Filename,
    Geom,
    GeomNode,
    GeomVertexArrayFormat,
    GeomVertexFormat,
    MaterialAttrib,
    NodePath,
    RenderState,
)

from crawler.graphics.formats import VERTEX_COLUMNS
from crawler.records import dataclass
from crawler.rules.problems import bad_file
from crawler.scene.mesh import (
    COLOUR,
    COLUMNS,
    FINISH,
    GLOW,
    NORMAL,
    NOTHING,
    POSITION,
    TILE,
    Floats,
    Mesh,
    Triple,
    join,
)
from crawler.scene.shapes import Paint, block
from crawler.scene.tiles import layer

_FINISHES: dict[str, Triple] = {"flesh": (0.42, 0, 0), "glass": (0.08, 0.2, 0), "glow": (0, 0, 0)}
_PAINT_FINISH: Triple = (0.03, 0, 0)
# Glass is premultiplied by its cover, and paint makes up for the grime that is laid over it.
_BRIGHTNESS = {"glass": 0.2, "glow": 1.0, "flesh": 1.25}
_TILES = {"glass": "plain", "glow": "plain", "flesh": "hide"}
_HELD_GRAIN = 5  # A weapon is seen from so near that its grime must be finer.
_READABLE = GeomVertexArrayFormat()
_READABLE.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
_READABLE.add_column("normal", 3, Geom.NT_float32, Geom.C_normal)
_READABLE.add_column("color", 4, Geom.NT_float32, Geom.C_color)


@dataclass(frozen=True, eq=False)
class Model:
    body: Mesh
    glass: Mesh = NOTHING
    parts: dict[str, Mesh] = field(default_factory=dict)  # About the model's origin.
    pivots: dict[str, Triple] = field(default_factory=dict)
    rig: NodePath | None = None  # A skinned model, which has nothing else.

    @property
    def meshes(self) -> list[Mesh]:
        return [self.body, *self.parts.values()]

    @cached_property
    def whole(self) -> Mesh:
        return join(self.meshes)


def plain_box() -> Model:
    return Model(block((-0.25, -0.25, 0), (0.25, 0.25, 0.7), Paint(layer("steel"), (0.7, 0.7, 0.7))))


def read_model(path: Path) -> Model:
    """Raises Fault."""
    try:
        root = NodePath(gltf.load_model(Filename.from_os_specific(str(path))))
    except Exception as error:  # The loader lets out whatever its parsers raise.
        raise bad_file(path, f"is not a model that can be read ({error})") from error
    if root.find("**/+Character"):
        return Model(NOTHING, rig=_dressed_rig(root))
    parts, pivots, glass = {}, {}, list[Mesh]()
    for child in root.children:
        pivot = pivots[child.name] = (child.get_x(), child.get_y(), child.get_z())
        solid: list[Mesh] = []
        for node in _geom_nodes(child):
            for geom, state in zip(node.get_geoms(), node.get_geom_states(), strict=True):
                material = _material(state)
                vertices = _vertices(geom, material, _HELD_GRAIN if root.find("muzzle") else 1)
                mesh = Mesh(vertices, _triangles(geom.decompose())).moved(pivot)
                (glass if material == "glass" else solid).append(mesh)
        parts[child.name] = join(solid)
    return Model(parts.pop("body", NOTHING), join(glass), parts, pivots)


def _geom_nodes(root: NodePath) -> list[GeomNode]:
    return [node for path in root.find_all_matches("**") if isinstance(node := path.node(), GeomNode)]


def _material(state: RenderState) -> str:
    attribute = state.get_attrib(MaterialAttrib.get_class_type())
    return str(attribute.material.name) if isinstance(attribute, MaterialAttrib) else "paint"


def _triangles(geom: Geom) -> NDArray[np.uint32]:
    shapes = geom.modify_primitive(0)
    shapes.make_indexed()
    shapes.set_index_type(Geom.NT_uint32)
    return np.frombuffer(shapes.get_vertices().get_handle().get_data(), np.uint32)


def _vertices(geom: Geom, material: str, grain: float = 1) -> Floats:
    data = geom.get_vertex_data().convert_to(GeomVertexFormat.register_format(_READABLE))
    read = np.frombuffer(data.get_array(0).get_handle().get_data(), np.float32).reshape(-1, 10)
    vertices = np.zeros((len(read), COLUMNS), np.float32)
    vertices[:, : NORMAL.stop] = read[:, : NORMAL.stop]
    vertices[:, COLOUR] = read[:, COLOUR] ** (1 / 2.2) * _BRIGHTNESS.get(material, 1.2)
    vertices[:, GLOW] = material == "glow"
    vertices[:, FINISH] = _FINISHES.get(material, _PAINT_FINISH)
    # Models have no texture of their own. This slanted projection lays grime on every face without a seam.
    vertices[:, TILE] = (
        vertices[:, POSITION] @ np.array([[0.6, 0.25, 0], [0.5, -0.3, 0], [0, 0.6, 0]]) * grain
    )
    vertices[:, TILE.stop - 1] = layer(_TILES.get(material, "grime"))
    return vertices


def _dressed_rig(root: NodePath) -> NodePath:
    for node in _geom_nodes(root):
        for index in range(node.get_num_geoms()):
            vertices = _vertices(node.get_geom(index), _material(node.get_geom_state(index)))
            data = node.modify_geom(index).modify_vertex_data()
            columns = GeomVertexFormat(VERTEX_COLUMNS)  # As all other vertices are, and then the joints.
            columns.add_array(GeomVertexArrayFormat("transform_blend", 1, Geom.NT_uint16, Geom.C_index))
            columns.animation = data.format.animation
            data.format = GeomVertexFormat.register_format(columns)
            data.modify_array_handle(0).copy_data_from(vertices.data)
            node.set_geom_state(index, RenderState.make_empty())
    return root
