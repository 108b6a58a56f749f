"""How vertices and textures are laid out. A software renderer compiles a shader anew for each layout."""

from panda3d.core import (
    BoundingVolume,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    SamplerState,
    Texture,
)

TILE_LEVELS = 7  # Of smaller and smaller copies.

# shaders/world.vert says what each column means.
VERTEX_COLUMNS = GeomVertexArrayFormat(
    "vertex", 3, Geom.NT_float32, Geom.C_point, "normal", 3, Geom.NT_float32, Geom.C_normal
)
for _name, _count in (("albedo", 4), ("tile", 3), ("baked", 4), ("finish", 3)):
    VERTEX_COLUMNS.add_column(_name, _count, Geom.NT_float32, Geom.C_other)
VERTICES = GeomVertexFormat.register_format(VERTEX_COLUMNS)


def triangle_node(name: str, vertices: memoryview, indices: memoryview) -> GeomNode:
    data = GeomVertexData(name, VERTICES, Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(vertices)
    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().copy_data_from(indices)
    geom = Geom(data)
    geom.add_primitive(triangles)
    geom.set_bounds_type(BoundingVolume.BT_box)
    node = GeomNode(name)
    node.set_bounds_type(BoundingVolume.BT_box)
    node.add_geom(geom)
    return node


def blank_tiles(name: str, size: tuple[int, int], count: int) -> Texture:
    texture = Texture(name)
    texture.setup_2d_texture_array(*size, count, Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.make_ram_image()
    for level in range(1, TILE_LEVELS):
        texture.make_ram_mipmap_image(level)
    texture.minfilter, texture.magfilter = SamplerState.FT_linear_mipmap_nearest, SamplerState.FT_linear
    return texture


def blank_table(name: str, columns: int, rows: int) -> Texture:
    """Of numbers, for a shader to look up."""
    texture = Texture(name)
    texture.setup_2d_texture(columns, rows, Texture.T_float, Texture.F_r32)
    texture.minfilter = texture.magfilter = SamplerState.FT_nearest
    texture.make_ram_image()
    return texture
