"""The whole interface as one mesh, which is one draw call."""

from panda3d.core import NodePath, Texture

from crawler.graphics.formats import interface_node
from crawler.graphics.states import make_interface
from crawler.ui.painting import CORNER


class InterfaceMesh:
    def __init__(self, parent: NodePath) -> None:
        self._node, self._corners = parent.attach_new_node(interface_node(b"")), b""
        make_interface(self._node)
        self._node.hide()

    def show(self, corners: bytes, atlas: Texture) -> None:
        self._node.set_texture(atlas)
        if corners == self._corners:
            return
        self._node.show() if corners else self._node.hide()
        self._corners, geom = corners, self._node.node().modify_geom(0)
        geom.modify_vertex_data().modify_array_handle(0).copy_data_from(corners)
        geom.modify_primitive(0).set_nonindexed_vertices(0, len(corners) // CORNER.size)
