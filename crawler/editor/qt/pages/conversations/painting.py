"""Draws a conversation's graph."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPalette, QPen

from crawler.content.conversations import START
from crawler.editor.qt.pages.conversations.boxes import MARK, PAD, Box, Boxes, Choice, Row

_GREEN, _AMBER, _RED, _VIOLET = map(QColor, ("#2f9e44", "#e08a00", "#dc463c", "#9060e0"))
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_NO_PEN, _NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush
# Each mark's meaning, colour and corners, about its middle.
MARKS: dict[str, tuple[str, QColor, list[tuple[float, float]]]] = {
    "when": ("only if", _AMBER, [(0, -5.5), (5.5, 0), (0, 5.5), (-5.5, 0)]),
    "steps": ("has steps", _VIOLET, [(2, -7), (-4.5, 1), (-0.5, 1), (-2, 7), (4.5, -1.5), (0.5, -1.5)]),
    "end": ("ends the talk", _RED, [(-4, -4), (4, -4), (4, 4), (-4, 4)]),
}


def mixed(one: QColor, other: QColor, share: float) -> QColor:
    parts = ((one.red(), other.red()), (one.green(), other.green()), (one.blue(), other.blue()))
    return QColor(*(round(a + (b - a) * share) for a, b in parts))


class GraphPainter:
    def __init__(self, painter: QPainter, palette: QPalette, boxes: Boxes, chosen: Choice | None) -> None:
        self.painter, self.boxes, self.chosen = painter, boxes, chosen or ("", None)
        self.paper, self.ink = palette.base().color(), palette.text().color()
        self.accent, self.faint = palette.highlight().color(), mixed(self.paper, self.ink, 0.55)
        self.font, self.bold = QFont(painter.font()), QFont(painter.font())
        self.bold.setBold(True)

    def graph(self, seen: QRectF, target: str) -> None:
        """`target` is a node to mark, as where the chosen or dragged option leads."""
        boxes = self.boxes
        for name, box in boxes.boxes.items():
            for number, row in enumerate(box.rows):
                if row.option.goto and not row.tag:
                    start, end = outlet(row), boxes.inlet(row.option.goto)
                    if seen.intersects(QRectF(start, end).normalized().adjusted(0, -PAD, 0, PAD)):
                        self.line(start, end, (name, number) == self.chosen)
        for name, box in boxes.boxes.items():
            if seen.intersects(box.rect):
                self._node(name, box, name == target)

    def line(self, start: QPointF, end: QPointF, is_lit: bool) -> None:
        painter, colour = self.painter, self.accent if is_lit else self.faint
        bend, path = QPointF(max(12.0, abs(end.x() - start.x()) / 5), 0), QPainterPath(start)
        path.cubicTo(start + bend, end - bend - QPointF(6, 0), end - QPointF(6, 0))
        painter.strokePath(path, QPen(colour, 2.4 if is_lit else 1.3))
        self._shape(end, [(0, 0), (-7, -4), (-7, 4)], colour)

    def legend(self, corner: QPointF) -> None:
        """Along the foot of the view, from its left."""
        painter, at = self.painter, corner + QPointF(MARK * 0.8, -self.boxes.header / 2)
        painter.fillRect(QRectF(corner - QPointF(0, self.boxes.header), corner + QPointF(1e4, 0)), self.paper)
        for words, colour, corners in MARKS.values():
            self._shape(at, corners, colour)
            self._text(QRectF(at.x() + 10, at.y() - 10, 200, 20), words, self.faint)
            at += QPointF(painter.fontMetrics().horizontalAdvance(words) + 32, 0)
        words = "Drag an option to a node, or to empty space for a new one."
        self._text(QRectF(at.x(), at.y() - 10, 600, 20), words, self.faint)

    def _node(self, name: str, box: Box, is_target: bool) -> None:
        painter, boxes, rect = self.painter, self.boxes, box.rect
        is_lost, is_chosen = boxes.layout.roots[name] != START, name == self.chosen[0]
        tint = _AMBER if is_lost else _GREEN if name == START else self.faint
        header = QRectF(rect.x(), rect.y(), rect.width(), boxes.header)
        painter.fillRect(rect, self.paper)
        painter.fillRect(header, mixed(self.paper, tint, 0.28))
        title, warning = header.adjusted(PAD, 0, -boxes.header, 0), "never reached" if is_lost else ""
        self._text(title, warning, self.ink, _RIGHT)
        room = title.width() - painter.fontMetrics().horizontalAdvance(warning) - PAD
        painter.setFont(self.bold)
        self._text(
            title, painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, int(room)), self.ink
        )
        painter.setFont(self.font)
        middle = boxes.adder(name).center()
        painter.setPen(QPen(self.faint, 1.5))
        for arm in (QPointF(4, 0), QPointF(0, 4)):
            painter.drawLine(middle - arm, middle + arm)
        self._lines(rect.x() + PAD, header.bottom() + PAD / 2, box.lines, "(says nothing)")
        for number, row in enumerate(box.rows):
            self._row(row, (name, number) == self.chosen)
        pen = QPen(self.accent, 2.2) if is_chosen or is_target else QPen(mixed(self.paper, tint, 0.8), 1)
        pen.setStyle(Qt.PenStyle.DashLine if is_target and not is_chosen else Qt.PenStyle.SolidLine)
        painter.setPen(pen)
        painter.setBrush(_NO_BRUSH)
        painter.drawRect(rect)
        for row in box.rows:
            painter.setPen(QPen(self.faint, 1.2))
            painter.setBrush(self.faint if row.option.goto else self.paper)
            painter.drawEllipse(outlet(row), 3.5, 3.5)

    def _row(self, row: Row, is_chosen: bool) -> None:
        painter, rect, option = self.painter, row.rect, row.option
        painter.fillRect(rect, mixed(self.paper, *((self.accent, 0.3) if is_chosen else (self.ink, 0.05))))
        painter.setPen(QPen(mixed(self.paper, self.ink, 0.16), 1))
        painter.drawLine(rect.topLeft(), rect.topRight())
        left, right, middle = rect.left() + PAD, rect.right() - PAD, rect.center().y()
        if option.when is not None:
            self._mark("when", QPointF(left + MARK / 2 - 2, middle))
            left += MARK
        self._lines(left, rect.top() + 2, row.lines, "(no words)")
        if row.tag:
            self._tag(
                row,
                QRectF(right - row.tag_width, middle - self.boxes.line / 2, row.tag_width, self.boxes.line),
            )
            right -= row.tag_width
        for mark in ["end"] * (not option.goto) + ["steps"] * bool(option.steps):
            self._mark(mark, QPointF(right - MARK / 2, middle))
            right -= MARK

    def _tag(self, row: Row, rect: QRectF) -> None:
        painter, colour = self.painter, self.accent if row.option.goto in self.boxes.nodes else _RED
        painter.setPen(_NO_PEN)
        painter.setBrush(mixed(self.paper, colour, 0.22 if colour is self.accent else 0.55))
        painter.drawRoundedRect(rect, 6, 6)
        at = QPointF(rect.left() + 9, rect.center().y())
        painter.setPen(QPen(self.ink, 1.1))
        for stroke in ([(-1, -4), (-4, -1), (-1, 2)], [(-4, -1), (2, -1), (4, 1), (4, 4)]):
            painter.drawPolyline([at + QPointF(*each) for each in stroke])
        self._text(rect.adjusted(MARK + 1, 0, 0, 0), row.tag, self.ink)

    def _lines(self, x: float, y: float, lines: tuple[str, ...], if_empty: str) -> None:
        for number, line in enumerate(lines):
            rect = QRectF(x, y + number * self.boxes.line, 1000, self.boxes.line)
            self._text(rect, line or if_empty, self.ink if line else self.faint)

    def _text(self, rect: QRectF, text: str, colour: QColor, side: Qt.AlignmentFlag = _LEFT) -> None:
        self.painter.setPen(colour)
        self.painter.drawText(rect, side, text)

    def _mark(self, name: str, at: QPointF) -> None:
        self._shape(at, MARKS[name][2], MARKS[name][1])

    def _shape(self, at: QPointF, corners: list[tuple[float, float]], colour: QColor) -> None:
        self.painter.setPen(_NO_PEN)
        self.painter.setBrush(colour)
        self.painter.drawPolygon([at + QPointF(*each) for each in corners])


def outlet(row: Row) -> QPointF:
    return QPointF(row.rect.right(), row.rect.center().y())
