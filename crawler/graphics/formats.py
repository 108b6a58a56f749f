"""How vertices and textures are laid out. A software renderer compiles a shader anew for each layout."""

from panda3d.core import (
    BoundingVolume,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    OmniBoundingVolume,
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
    node = GeomNode(name)
    node.set_bounds_type(BoundingVolume.BT_box)
    node.add_geom(triangles_over(data, indices))
    return node


def triangles_over(data: GeomVertexData, indices: memoryview) -> Geom:
    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().copy_data_from(indices)
    geom = Geom(data)
    geom.add_primitive(triangles)
    geom.set_bounds_type(BoundingVolume.BT_box)
    return geom


def interface_node(corners: bytes) -> GeomNode:
    """Three corners make a triangle. Each has a place on the screen, a colour, and a place in the atlas."""
    columns = GeomVertexArrayFormat()
    columns.add_column("vertex", 2, Geom.NT_float32, Geom.C_point)
    columns.add_column("color", 4, Geom.NT_uint8, Geom.C_color)
    columns.add_column("texcoord", 2, Geom.NT_float32, Geom.C_texcoord)
    data = GeomVertexData("interface", GeomVertexFormat.register_format(columns), Geom.UH_dynamic)
    data.modify_array_handle(0).copy_data_from(corners)
    triangles, geom, node = GeomTriangles(Geom.UH_dynamic), Geom(data), GeomNode("interface")
    triangles.set_nonindexed_vertices(0, data.get_num_rows())
    geom.add_primitive(triangles)
    geom.set_bounds(OmniBoundingVolume())
    node.add_geom(geom)
    node.set_bounds(OmniBoundingVolume())
    return node


def interface_texture(wide: int, tall: int) -> Texture:
    texture = Texture("interface")
    texture.setup_2d_texture(wide, tall, Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    texture.minfilter = texture.magfilter = SamplerState.FT_nearest
    return texture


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
