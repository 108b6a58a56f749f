"""The tools that paint floor, crawl and rock."""

from collections.abc import Collection

from PySide6.QtGui import QPainter

from crawler.editor.model.squares import Box, flood, line, straightened
from crawler.editor.qt.pages.designer.ground import CHOSEN, COLOURS, NAMES, draw_box, draw_squares
from crawler.editor.qt.pages.designer.symbols import faded
from crawler.editor.qt.pages.designer.tools.tool import Tool
from crawler.editor.qt.pages.designer.view import Frame, Pointer
from crawler.grid import ROCK, Square


class PaintTool(Tool):
    takes_right_button = True

    def squares(self, start: Pointer, pointer: Pointer) -> Collection[Square]:
        raise NotImplementedError

    def release(self, start: Pointer, pointer: Pointer) -> None:
        cell = self._cell(start)
        cells = dict.fromkeys(self.squares(start, pointer), cell)
        self.desk.attempt(
            f"Paint {NAMES[cell]}", lambda: self.desk.follow_growth(self.desk.floor.paint(cells))
        )

    def draw(self, painter: QPainter, frame: Frame, pointer: Pointer | None) -> None:
        if pointer:
            start = self.start or pointer
            colour = faded(COLOURS[self._cell(start)], 0.85 if self.start else 0.55)
            draw_squares(painter, frame, self.squares(start, pointer), colour)
            draw_box(painter, frame.rect(pointer.square), CHOSEN)

    def _cell(self, start: Pointer) -> str:
        return ROCK if start.is_right else self.desk.cell


class Brush(PaintTool):
    name, key = "Brush", "B"
    hint = "Drag to paint. The right button paints rock."

    def forget(self) -> None:
        self._stroke: set[Square] = set()
        self._last: Square | None = None

    def move(self, pointer: Pointer) -> None:
        if self.start:
            self._stroke.update(line(self._last or self.start.square, pointer.square))
            self._last = pointer.square

    def squares(self, start: Pointer, pointer: Pointer) -> Collection[Square]:
        return self._stroke.union(line(self._last or start.square, pointer.square))


class Line(PaintTool):
    name, key = "Line", "L"
    hint = "Drag out a passage. Shift keeps it straight. The right button paints rock."

    def squares(self, start: Pointer, pointer: Pointer) -> Collection[Square]:
        end = straightened(start.square, pointer.square) if pointer.shift else pointer.square
        return line(start.square, end)

    def remark(self, pointer: Pointer) -> str:
        return str(len(self.squares(self.start, pointer))) if self.start else ""


class Rectangle(PaintTool):
    name, key = "Rectangle", "R"
    hint = "Drag out a room. Shift paints only its rim. The right button paints rock."

    def squares(self, start: Pointer, pointer: Pointer) -> Collection[Square]:
        box = Box.between(start.square, pointer.square)
        return list(box.rim() if pointer.shift else box.squares())

    def draw(self, painter: QPainter, frame: Frame, pointer: Pointer | None) -> None:
        if pointer and self.start and not pointer.shift:
            rect = frame.rect_of(Box.between(self.start.square, pointer.square))
            painter.fillRect(rect, faded(COLOURS[self._cell(self.start)], 0.85))
            draw_box(painter, rect, CHOSEN)
        else:
            super().draw(painter, frame, pointer)

    def remark(self, pointer: Pointer) -> str:
        return "{2} x {3}".format(*Box.between(self.start.square, pointer.square)) if self.start else ""


class Fill(PaintTool):
    name, key = "Fill", "F"
    hint = "Click to paint all the like squares that touch. The right button paints rock."

    def forget(self) -> None:
        self._found: tuple[object, set[Square]] = None, set()

    def squares(self, start: Pointer, pointer: Pointer) -> Collection[Square]:
        rows = self.desk.floor.rows
        if self._found[0] is not rows or pointer.square not in self._found[1]:
            self._found = rows, flood(rows, pointer.square)
        return self._found[1]
