"""Keeps the painted layers up to date, painting again only those that have changed."""

import math
import time

from direct.showbase.ShowBase import ShowBase
from panda3d.core import OmniBoundingVolume

from crawler.play.game import Game
from crawler.play.layers import LayerComposer
from crawler.play.layout import style
from crawler.play.layout.marks import Layer
from crawler.ui.atlas import Atlas, AtlasFull
from crawler.ui.mesh import InterfaceMesh
from crawler.ui.painting import OutOfTime, Painter, Painting
from crawler.ui.title_picture import TitlePicture

_FRAMES_A_SECOND = 7  # Of a strip of pictures.
_SECONDS_A_FRAME = 0.0025  # A panel full of new words takes several times this.
_MOST_FRAMES_LATE = 12


class Interface:
    def __init__(self, showbase: ShowBase) -> None:
        self._showbase, self._composer = showbase, LayerComposer()
        self.root = root = showbase.render2d.attach_new_node("interface")
        root.node().set_bounds(OmniBoundingVolume())
        root.node().set_final(True)
        self._title_picture = TitlePicture(root)
        self._mesh = InterfaceMesh(root)
        self._layers: dict[str, Layer] = {}  # As they show.
        self._painted: dict[str, Painting] = {}
        self._atlas = Atlas((1, 4))  # The first `show` brings a scale, and starts over.
        self._style = style.current()
        self._painter = Painter(self._atlas, 0.0, self._style)
        self._has_shown = False  # From this atlas.
        self._must_grow = True  # If it fills. Not so once it has held all that shows with room to spare.
        self._size, self._scale, self._frames_late = (0, 0), 0.0, 0
        self._frame: int | None = None  # That of the strips, if any shows.

    def update(self, game: Game, *, at_once: bool = False) -> None:
        """Unless `at_once`, a change that would hold up the frame shows a few frames later, all together."""
        until = math.inf if at_once else time.perf_counter() + _SECONDS_A_FRAME
        window = self._showbase.win
        wide, tall = window.get_x_size() or 1, window.get_y_size() or 1
        if (wide, tall) != self._size:
            self._size = (wide, tall)
            self.root.set_pos_hpr_scale(-1, 0, 1, 0, -90, 0, 2 / wide, 2 / tall, 1)
            game.resize(self._size)
        self._title_picture.show(game.title_picture, self._size)
        self.show(self._composer.layers(game), tall / game.screen.h, game.clock, until)

    def show(self, layers: dict[str, Layer], scale: float, seconds: float, until: float = math.inf) -> None:
        """The layers go from back to front. `scale` is pixels to a point, and `until` a `perf_counter`."""
        frame = int(seconds * _FRAMES_A_SECOND)
        if scale != self._scale or style.current() is not self._style:  # A reload brings a new style too.
            self._scale, self._style, until = scale, style.current(), math.inf
            self._start_over(Atlas())
        elif layers == self._layers and self._frame in (None, frame):
            self._frames_late = 0
            return
        try:
            self._paint(layers, until if self._frames_late < _MOST_FRAMES_LATE else math.inf)
        except OutOfTime:
            self._frames_late += 1
            return
        if not self._has_shown:
            self._has_shown, self._must_grow = True, self._atlas.is_crowded
        paintings = self._painted.values()
        self._layers, self._frames_late = layers, 0
        self._frame = frame if any(painting.moves for painting in paintings) else None
        self._mesh.show(b"".join([painting.corners(frame) for painting in paintings]), self._atlas.texture)

    def close(self) -> None:
        self.root.remove_node()

    def _paint(self, layers: dict[str, Layer], until: float) -> None:
        painted = {}
        try:
            for name, layer in layers.items():
                if (old := self._painted.get(name)) and (old.layer is layer or old.layer == layer):
                    painted[name] = old
                elif layer:
                    painted[name] = self._painter.paint(layer, until)
        except AtlasFull as full:
            self._start_over(self._atlas.larger(full.stamp) if self._must_grow else Atlas())
            self._paint(layers, until)
        else:
            self._painted = painted

    def _start_over(self, atlas: Atlas) -> None:
        """What shows keeps the old atlas meanwhile."""
        self._atlas, self._painter = atlas, Painter(atlas, self._scale, self._style)
        self._painted, self._has_shown, self._must_grow = {}, False, True
