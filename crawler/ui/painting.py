"""One layer of marks as nodes, in pixels with y down. Edges fall on whole pixels, so they are sharp."""

from array import array
from collections.abc import Sequence
from functools import cache

from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
    Texture,
    TextureStage,
)

from crawler.play.layout.marks import Box, ButtonCap, Colour, Layer, Picture, Rect, Shape, Text
from crawler.play.layout.typeface import fitted
from crawler.ui import images

_GREY: Colour = (104, 104, 104, 255)
_FRAMES_A_SECOND = 7
Pixels = tuple[int, int, int, int]  # Left, top, right, bottom.


class Painting:
    def __init__(self, layer: Layer, scale: float, parent: NodePath) -> None:
        self.layer, self.scale = layer, scale
        self.node = parent.attach_new_node("layer")
        self._flat = array("f")
        self._over = self.node.attach_new_node("over", 1)
        self._strips: list[tuple[NodePath, Sequence[int], int]] = []
        self._frame = -1
        for mark in layer:
            match mark:
                case Box():
                    self._box(self._pixels(mark.rect), mark.colour, mark.fades_to or mark.colour)
                case Shape():
                    self._shape(mark)
                case Text() if mark.text.strip():
                    self._text(mark)
                case Picture():
                    self._picture(mark)
                case ButtonCap():
                    left, top, right, bottom = place = self._pixels(mark.rect)
                    self._card(place, images.button_cap(mark.label, mark.on_pad, right - left, bottom - top))
        if self._flat:
            self.node.attach_new_node(_triangles(self._flat), 0)

    def animate(self, seconds: float) -> None:
        frame = int(seconds * _FRAMES_A_SECOND)
        if frame != self._frame:
            self._frame = frame
            for card, order, count in self._strips:
                card.set_tex_offset(TextureStage.get_default(), order[frame % len(order)] % count / count, 0)

    def _pixels(self, rect: Rect) -> Pixels:
        left, top, right, bottom = (
            round(edge * self.scale) for edge in (rect.x, rect.y, rect.right, rect.bottom)
        )
        return left, top, max(right, left + 1), max(bottom, top + 1)

    def _box(self, place: Pixels, colour: Colour, at_right: Colour) -> None:
        (left, top, right, bottom), a, b = place, _as_floats(colour), _as_floats(at_right)
        for x, y, tint in (
            (left, top, a),
            (left, bottom, a),
            (right, top, b),
            (right, top, b),
            (left, bottom, a),
            (right, bottom, b),
        ):
            self._flat.extend((x, 0, y, *tint, 0, 0))

    def _shape(self, shape: Shape) -> None:
        corners, tint = shape.corners, _as_floats(shape.colour)
        for number in range(1, len(corners) - 1):
            for x, y in (corners[0], corners[number], corners[number + 1]):
                self._flat.extend((x * self.scale, 0, y * self.scale, *tint, 0, 0))

    def _text(self, mark: Text) -> None:
        text, size = fitted(mark.text, mark.size, mark.bold, mark.rect.w)
        texture = images.text_texture(
            text, max(4.0, round(size * self.scale * 2) / 2), mark.bold, mark.shadow
        )
        (left, top, right, bottom), wide, tall = (
            self._pixels(mark.rect),
            texture.get_x_size(),
            texture.get_y_size(),
        )
        x = {
            "left": left - images.PAD,
            "centre": (left + right - wide) // 2,
            "right": right - wide + images.PAD,
        }[mark.align]
        y = (top + bottom - tall) // 2
        self._card((x, y, x + wide, y + tall), texture).set_color_scale(*_as_floats(mark.colour))

    def _picture(self, mark: Picture) -> None:
        left, top, right, bottom = place = self._pixels(mark.rect)
        texture = images.picture(mark.file, bottom - top, mark.frames is not None)
        if texture is None:
            if mark.grey_box:
                self._box(self._pixels(mark.rect.inset(3)), _GREY, _GREY)
            return
        card, stage = self._card(place, texture), TextureStage.get_default()
        share = (right - left) / texture.get_x_size()
        if mark.frames is not None:
            count = texture.get_x_size() // texture.get_y_size()
            card.set_tex_scale(stage, 1 / count, 1)
            self._strips.append((card, mark.frames or range(count), count))
        elif share < 1:
            card.set_tex_scale(stage, share, 1)
            card.set_tex_offset(stage, (1 - share) / 2, 0)
        if mark.dim:
            card.set_color_scale(0.45, 0.45, 0.45, 1)

    def _card(self, place: Pixels, texture: Texture) -> NodePath:
        left, top, right, bottom = place
        card = self._over.attach_new_node("card")
        _unit_square().instance_to(card)
        card.set_pos_hpr_scale(left, 0, top, 0, 0, 0, right - left, 1, bottom - top)
        card.set_texture(texture)
        return card


def _as_floats(colour: Colour) -> tuple[float, float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255, colour[3] / 255


@cache
def _format() -> GeomVertexFormat:
    columns = GeomVertexArrayFormat()
    columns.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
    columns.add_column("color", 4, Geom.NT_float32, Geom.C_color)
    columns.add_column("texcoord", 2, Geom.NT_float32, Geom.C_texcoord)
    return GeomVertexFormat.register_format(columns)


def _triangles(corners: "array[float]") -> GeomNode:
    data = GeomVertexData("interface", _format(), Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(corners)
    triangles, geom, node = GeomTriangles(Geom.UH_static), Geom(data), GeomNode("interface")
    triangles.add_next_vertices(data.get_num_rows())
    geom.add_primitive(triangles)
    node.add_geom(geom)
    node.set_bounds(OmniBoundingVolume())
    return node


@cache
def _unit_square() -> NodePath:
    corners = ((0, 0), (0, 1), (1, 0), (1, 0), (0, 1), (1, 1))
    return NodePath(
        _triangles(array("f", [each for x, y in corners for each in (x, 0, y, 1, 1, 1, 1, x, y)]))
    )
