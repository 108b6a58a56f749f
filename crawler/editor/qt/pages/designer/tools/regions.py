"""The tool that draws, moves and resizes regions."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from crawler.editor.model.squares import Box, offset
from crawler.editor.qt.pages.designer.desk import only_region
from crawler.editor.qt.pages.designer.ground import CHOSEN, box_of, colour_of, draw_box, draw_tag, label_of
from crawler.editor.qt.pages.designer.symbols import faded, pen_of
from crawler.editor.qt.pages.designer.tools.tool import Tool
from crawler.editor.qt.pages.designer.view import Frame, Pointer

Grip = tuple[int, int]  # Which edges are held: -1 is the west or north one, and 1 the other. With none, all.
_REACH = 6  # Pixels.
_CURSORS = {
    (0, 0): Qt.CursorShape.SizeAllCursor,
    (1, 0): Qt.CursorShape.SizeHorCursor,
    (0, 1): Qt.CursorShape.SizeVerCursor,
    (1, 1): Qt.CursorShape.SizeFDiagCursor,
    (1, -1): Qt.CursorShape.SizeBDiagCursor,
}


class Regions(Tool):
    name, key = "Region", "G"
    hint = (
        "Drag out a region, or click one and drag it or its edges. Name it and choose its theme on the right."
    )

    def forget(self) -> None:
        self._grip: Grip | None = None

    def press(self, pointer: Pointer) -> None:
        self._grip = self._grip_at(pointer)

    def move(self, pointer: Pointer) -> None:
        if not self.start:
            grip = self._grip_at(pointer)
            self.desk.view.show_cursor(_CURSORS[max(grip, (-grip[0], -grip[1]))] if grip else self.cursor)

    def release(self, start: Pointer, pointer: Pointer) -> None:
        desk, number = self.desk, self.desk.region
        if not pointer.is_dragged_from(start):
            desk.select(only_region(self._next_under(pointer)))
        elif not all((box := self._dragged(start, pointer))[2:]):
            desk.workspace.told.emit("A region lies within the floor.")
        elif self._grip and number is not None:
            region = desk.floor.regions[number] | box._asdict()
            desk.attempt("Change a region", lambda: desk.floor.set_region(number, region))
        else:
            desk.attempt("Add a region", lambda: only_region(desk.floor.add_region(box._asdict())))

    def draw_still(self, painter: QPainter, frame: Frame) -> None:
        regions = [each for each in self.desk.floor.regions.values() if box_of(each).meets(frame.seen)]
        for region in regions:
            draw_box(painter, frame.rect_of(box_of(region)), colour_of(region), 0.08)
        for region in regions:
            rect = frame.rect_of(box_of(region))
            if rect.width() > 36:
                room = int(rect.width()) - 10
                label = painter.fontMetrics().elidedText(label_of(region), Qt.TextElideMode.ElideRight, room)
                draw_tag(painter, rect.topLeft(), label, faded(colour_of(region).darker(150), 0.9))

    def draw(self, painter: QPainter, frame: Frame, pointer: Pointer | None) -> None:
        box = self._selected()
        if self.start and pointer and pointer.is_dragged_from(self.start):
            box = self._dragged(self.start, pointer)
        if box:
            draw_box(painter, rect := frame.rect_of(box), CHOSEN, 0.12)
            painter.setPen(pen_of(CHOSEN, 1.5))
            painter.setBrush(QColor("white"))
            for across, down in ((a, d) for a in (0, 0.5, 1) for d in (0, 0.5, 1) if (a, d) != (0.5, 0.5)):
                at = rect.topLeft() + QPointF(across * rect.width(), down * rect.height())
                painter.drawRect(QRectF(at.x() - 3, at.y() - 3, 6, 6))

    def remark(self, pointer: Pointer) -> str:
        is_dragging = self.start and pointer.is_dragged_from(self.start)
        return "{2} x {3}".format(*self._dragged(self.start, pointer)) if self.start and is_dragging else ""

    def _selected(self) -> Box | None:
        number = self.desk.region
        return None if number is None else box_of(self.desk.floor.regions[number])

    def _grip_at(self, pointer: Pointer) -> Grip | None:
        if (box := self._selected()) is None:
            return None
        rect, at = self.desk.view.frame.rect_of(box), pointer.at
        if not rect.adjusted(-_REACH, -_REACH, _REACH, _REACH).contains(at):
            return None
        reach = min(_REACH, rect.width() / 4, rect.height() / 4)
        across = (at.x() > rect.right() - reach) - (at.x() < rect.left() + reach)
        return across, (at.y() > rect.bottom() - reach) - (at.y() < rect.top() + reach)

    def _dragged(self, start: Pointer, pointer: Pointer) -> Box:
        box, grip, size = self._selected(), self._grip, self.desk.view.square_size
        if box is None or grip is None:
            return Box.between(start.square, pointer.square).within(self.desk.bounds)
        if grip == (0, 0):
            box = box.moved(offset(start.square, pointer.square))
            return box._replace(x=max(0, box.x), y=max(0, box.y))
        edge = self.desk.view.frame.square_at(pointer.at - QPointF(*grip) * size / 2)
        first, last = [box.x, box.y], list(box.last)
        for axis in (0, 1):
            if grip[axis] < 0:
                first[axis] = max(0, min(edge[axis], last[axis]))
            elif grip[axis] > 0:
                last[axis] = max(edge[axis], first[axis])
        return Box.between((first[0], first[1]), (last[0], last[1]))

    def _next_under(self, pointer: Pointer) -> int | None:
        """The smallest there, and at each further click the next."""
        boxes = {number: box_of(region) for number, region in self.desk.floor.regions.items()}
        under = sorted(
            (n for n in boxes if boxes[n].holds(pointer.square)), key=lambda n: boxes[n].w * boxes[n].h
        )
        chosen = self.desk.region
        return under[(under.index(chosen) + 1) % len(under) if chosen in under else 0] if under else None
