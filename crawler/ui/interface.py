"""Keeps the painted layers up to date, painting again only those that have changed."""

import math
import time

from direct.showbase.ShowBase import ShowBase
from panda3d.core import ColorAttrib, ColorBlendAttrib, OmniBoundingVolume

from crawler.play.game import Game
from crawler.play.layers import LayerComposer
from crawler.play.layout.marks import Layer
from crawler.ui.atlas import Atlas, AtlasFull
from crawler.ui.batches import Batches
from crawler.ui.painting import OutOfTime, Painter, Painting

_FRAMES_A_SECOND = 7  # Of a strip of pictures.
_SECONDS_A_FRAME = 0.0025  # A panel full of new words takes several times this.
_MOST_FRAMES_LATE = 8


class Interface:
    def __init__(self, showbase: ShowBase) -> None:
        self._showbase, self._composer, self._atlas = showbase, LayerComposer(), Atlas()
        self.root = root = showbase.render2d.attach_new_node("interface")
        blend = ColorBlendAttrib
        root.set_attrib(blend.make(blend.M_add, blend.O_incoming_alpha, blend.O_one_minus_incoming_alpha))
        root.set_attrib(ColorAttrib.make_vertex())
        root.set_bin("unsorted", 0)
        root.node().set_bounds(OmniBoundingVolume())
        root.node().set_final(True)
        self._batches = Batches(root, self._atlas.texture)
        self._painter = Painter(self._atlas, 1)
        self._layers: dict[str, Layer] = {}  # As they show.
        self._painted: dict[str, Painting] = {}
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
        self.show(self._composer.layers(game), tall / game.screen.h, game.clock, until)

    def show(self, layers: dict[str, Layer], scale: float, seconds: float, until: float = math.inf) -> None:
        """The layers go from back to front. `scale` is pixels to a point, and `until` a `perf_counter`."""
        frame = int(seconds * _FRAMES_A_SECOND)
        if scale != self._scale:
            self._scale, until = scale, math.inf
            self._start_over()
        elif layers == self._layers and self._frame in (None, frame):
            self._frames_late = 0
            return
        try:
            self._paint(layers, until if self._frames_late < _MOST_FRAMES_LATE else math.inf)
        except OutOfTime:
            self._frames_late += 1
            return
        except AtlasFull:
            self._paint_afresh(layers)
        paintings = self._painted.values()
        self._layers, self._frames_late = layers, 0
        self._frame = frame if any(painting.moves for painting in paintings) else None
        self._batches.show(paintings, frame)

    def close(self) -> None:
        self.root.remove_node()

    def _paint(self, layers: dict[str, Layer], until: float = math.inf) -> None:
        painted = {}
        for name, layer in layers.items():
            if (old := self._painted.get(name)) and (old.layer is layer or old.layer == layer):
                painted[name] = old
            elif layer:
                painted[name] = self._painter.paint(layer, until)
        self._painted = painted

    def _paint_afresh(self, layers: dict[str, Layer]) -> None:
        """In an atlas that holds only what shows now, with room to spare. It must be done in one frame."""
        self._atlas.clear()
        while True:
            self._start_over()
            try:
                self._paint(layers)
            except AtlasFull as full:
                self._atlas.clear_and_grow(full.stamp)
                continue
            if not self._atlas.is_crowded:
                return
            self._atlas.clear_and_grow()

    def _start_over(self) -> None:
        self._painter, self._painted = Painter(self._atlas, self._scale), {}
