"""The colours and small signs of problems and verdicts. They read on a light palette and on a dark one."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap

RED, AMBER, GREEN, BLUE, GREY = map(QColor, ("#c62828", "#f2b01e", "#2e7d32", "#1e78e6", "#66696e"))


def draw_sign(painter: QPainter, box: QRectF, *, is_error: bool) -> None:
    """An error is a disc with a cross, and a warning a triangle, so that colour alone does not tell."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.topLeft())
    painter.scale(box.width() / 16, box.height() / 16)
    painter.setPen(QPen(QColor("white" if is_error else "#4a3500"), 1))
    painter.setBrush(RED if is_error else AMBER)
    if is_error:
        painter.drawEllipse(QRectF(1, 1, 14, 14))
    else:
        painter.drawPolygon([QPointF(8, 1), QPointF(15.3, 14.5), QPointF(0.7, 14.5)])
    painter.setPen(QPen(painter.pen().color(), 1.8, c=Qt.PenCapStyle.RoundCap))
    strokes = (
        [(5.4, 5.4, 10.6, 10.6), (10.6, 5.4, 5.4, 10.6)] if is_error else [(8, 6, 8, 9.4), (8, 12, 8, 12.1)]
    )
    for x, y, to_x, to_y in strokes:
        painter.drawLine(QPointF(x, y), QPointF(to_x, to_y))
    painter.restore()


@cache
def sign(*, is_error: bool) -> QIcon:
    picture = QPixmap(48, 48)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        draw_sign(painter, QRectF(picture.rect()), is_error=is_error)
    return QIcon(picture)
