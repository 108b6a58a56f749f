"""Keeps the painted layers up to date, painting again only those that have changed."""

from direct.showbase.ShowBase import ShowBase
from panda3d.core import ColorAttrib, OmniBoundingVolume, TransparencyAttrib

from crawler.play.game import Game
from crawler.play.layers import LayerComposer
from crawler.ui.painting import Painting


class Interface:
    def __init__(self, showbase: ShowBase) -> None:
        self._showbase, self._composer = showbase, LayerComposer()
        self.root = showbase.render2d.attach_new_node("interface")
        self.root.set_transparency(TransparencyAttrib.M_alpha)
        self.root.set_attrib(ColorAttrib.make_vertex())
        self.root.set_bin("unsorted", 0)
        self.root.node().set_bounds(OmniBoundingVolume())
        self.root.node().set_final(True)
        self._painted: dict[str, Painting] = {}
        self._size = (0, 0)

    def update(self, game: Game) -> None:
        wide, tall = max(1, self._showbase.win.get_x_size()), max(1, self._showbase.win.get_y_size())
        if (wide, tall) != self._size:
            self._size = (wide, tall)
            self.root.set_pos_hpr_scale(-1, 0, 1, 0, 0, 0, 2 / wide, 1, -2 / tall)
            game.resize(self._size)
        scale, before = tall / game.screen.h, self._painted
        self._painted = {}
        for order, (name, layer) in enumerate(self._composer.layers(game).items()):
            if not layer:
                continue
            old = before.get(name)
            same = old is not None and old.scale == scale and (old.layer is layer or old.layer == layer)
            painting = self._painted[name] = before.pop(name) if same else Painting(layer, scale, self.root)
            if painting.node.get_sort() != order:
                painting.node.reparent_to(self.root, order)
            painting.animate(game.clock)
        for stale in before.values():
            stale.node.remove_node()

    def close(self) -> None:
        self.root.remove_node()
