"""Draws the map, from the rock up to the selection."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap

from crawler.editor.model.floor_view import FloorView, square_of
from crawler.editor.model.marks import Mark
from crawler.editor.model.placeables import model_of, naming_field
from crawler.editor.qt.pages.designer import ground, things
from crawler.editor.qt.pages.designer.desk import Desk
from crawler.editor.qt.pages.designer.symbols import faded, pen_of
from crawler.editor.qt.pages.designer.view import Frame
from crawler.editor.qt.pages.designer.wires import Wires


class Layers:
    def __init__(self, desk: Desk, wires: Wires) -> None:
        self._desk, self._wires = desk, wires
        self.shows_below = True
        self._outlined, self._outline = desk.selection.squares, ground.outline_of(())

    def draw(self, painter: QPainter, frame: Frame) -> None:
        desk, floor = self._desk, self._desk.floor
        ground.draw_rock(painter, frame, desk.bounds)
        if self.shows_below and (below := desk.neighbour(1)):
            ground.draw_below(painter, frame, FloorView(desk.project, below).rows)
        ground.draw_open_squares(painter, frame, floor.rows)
        ground.draw_grid(painter, frame)
        ground.draw_regions(painter, frame, floor.regions.values())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw_overlays(painter, frame, desk.workspace.overlays)
        things.draw_patrols(painter, frame, floor.things, desk.thing)
        things.draw_things(painter, frame, desk.marks, self._picture_of)
        self._wires.draw(painter, frame)
        self._draw_overlays(painter, frame, desk.workspace.overlays_on_top)
        self._draw_selection(painter, frame)

    def _picture_of(self, mark: Mark) -> QPixmap | None:
        """Only for actors, items and props, which their symbols do not tell apart."""
        model = mark.thing and naming_field(type(mark.thing)) and model_of(mark.thing, self._desk.campaign)
        return self._desk.workspace.models.picture(model) if model else None

    def _draw_overlays(
        self, painter: QPainter, frame: Frame, overlays: list[Callable[[QPainter, str], None]]
    ) -> None:
        for overlay in overlays:
            painter.save()
            painter.setTransform(frame.in_squares, True)
            overlay(painter, self._desk.floor.name)
            painter.restore()

    def _draw_selection(self, painter: QPainter, frame: Frame) -> None:
        selection, floor, seen = self._desk.selection, self._desk.floor.contents, frame.seen
        if selection.squares is not self._outlined:
            self._outlined, self._outline = selection.squares, ground.outline_of(selection.squares)
        if selection.squares:
            ground.draw_squares(painter, frame, selection.squares, faded(ground.CHOSEN, 0.22))
            ground.draw_outline(painter, frame, self._outline, ground.CHOSEN)
        squares = {square_of(floor.things[name]) for name in selection.things} - selection.squares
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(pen_of(ground.CHOSEN, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRects([frame.rect(each) for each in squares if each and seen.holds(each)])
        painter.drawRects([frame.rect_of(ground.box_of(floor.regions[each])) for each in selection.regions])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
