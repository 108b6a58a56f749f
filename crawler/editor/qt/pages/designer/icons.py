"""The tool bar's icons. Each is drawn on a grid of 20 by 20, in the palette's colour for text."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPalette
from PySide6.QtWidgets import QApplication

from crawler.editor.qt.pages.designer.arrows import Style
from crawler.editor.qt.pages.designer.symbols import blank_pixmap, faded, pen_of, polygon

Drawing = Callable[[QPainter], None]


def icon(name: str) -> QIcon:
    return _drawn(_DRAWINGS[name])


def swatch(colour: str) -> QIcon:
    def draw(painter: QPainter) -> None:
        painter.setBrush(QColor(colour))
        painter.setPen(pen_of("#808080", 1))
        painter.drawRoundedRect(QRectF(3, 3, 14, 14), 2, 2)

    return _drawn(draw)


def stroke(style: Style | None) -> QIcon:
    """A sample of a wire, or with no style an arrow that leads off the page."""

    def draw(painter: QPainter) -> None:
        if style:
            painter.setPen(pen_of(style.colour, 2.4, style.dashes))
            painter.drawLine(QLineF(1, 10, 19, 10))
        else:
            _strokes((5, 15, 15, 5), (8, 5, 15, 5, 15, 12))(painter)

    return _drawn(draw)


def _drawn(drawing: Drawing) -> QIcon:
    made = QIcon()
    for size in (16, 20, 40, 64):
        pixmap = blank_pixmap(size, size, 1)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(size / 20, size / 20)
            painter.setPen(pen_of(QApplication.palette().color(QPalette.ColorRole.WindowText), 1.4))
            drawing(painter)
        made.addPixmap(pixmap)
    return made


def _solid(painter: QPainter, opacity: float = 1) -> None:
    painter.setBrush(faded(painter.pen().color(), opacity))


def _strokes(*strokes: tuple[float, ...]) -> Drawing:
    """Each is a run of x and y."""

    def draw(painter: QPainter) -> None:
        for stroke in strokes:
            painter.drawPolyline(polygon(*zip(stroke[::2], stroke[1::2], strict=True)))

    return draw


def _select(painter: QPainter) -> None:
    _solid(painter, 0.25)
    painter.drawPolygon(polygon((5, 2), (5, 15), (8.3, 12), (10.8, 17.6), (13, 16.6), (10.6, 11.2), (15, 11)))


def _room(painter: QPainter) -> None:
    painter.setPen(pen_of(painter.pen().color(), 1.5, (1.3, 2.1)))
    painter.drawRect(QRectF(2.5, 3.5, 15, 13))


def _brush(painter: QPainter) -> None:
    painter.drawPolygon(polygon((15.5, 2.5), (17.5, 4.5), (10, 13), (7, 10)))
    _solid(painter)
    tip = QPainterPath(QPointF(6, 12))
    tip.cubicTo(3, 12, 5, 16, 2, 17)
    tip.cubicTo(6, 18, 8.5, 17, 8, 14)
    tip.closeSubpath()
    painter.drawPath(tip)


def _line(painter: QPainter) -> None:
    _solid(painter)
    painter.drawLine(QLineF(4, 16, 16, 4))
    painter.drawRects([QRectF(2.8, 14.8, 2.4, 2.4), QRectF(14.8, 2.8, 2.4, 2.4)])


def _rectangle(painter: QPainter) -> None:
    _solid(painter, 0.3)
    painter.drawRect(QRectF(2.5, 4.5, 15, 11))


def _fill(painter: QPainter) -> None:
    painter.drawPolyline(polygon((6, 2), (14.5, 10.5), (8.5, 16.5), (2.5, 10.5), (8.3, 4.7)))
    _solid(painter)
    painter.drawPolygon(polygon((3, 11), (14, 11), (8.5, 16.5)))
    painter.drawEllipse(QPointF(17, 16), 1, 1.5)


def _place(painter: QPainter) -> None:
    painter.drawEllipse(QPointF(10, 10), 7.5, 7.5)
    _strokes((10, 6.5, 10, 13.5), (6.5, 10, 13.5, 10))(painter)


def _wire(painter: QPainter) -> None:
    curve = QPainterPath(QPointF(4, 16))
    curve.cubicTo(14, 16, 5, 5, 16, 5)
    painter.drawPath(curve)
    _strokes((14, 2, 17, 5, 14, 8))(painter)
    _solid(painter)
    painter.drawEllipse(QPointF(4, 16), 2, 2)


def _region(painter: QPainter) -> None:
    painter.drawRect(QRectF(2.5, 3.5, 15, 13))
    _solid(painter)
    painter.drawRect(QRectF(2.5, 3.5, 8, 3.5))
    _strokes((9, 16, 17, 8), (13.5, 16, 17, 12.5))(painter)


def _patrol(painter: QPainter) -> None:
    stops = (4, 16), (5, 4), (16, 6), (15, 15)
    _solid(painter)
    for stop in stops:
        painter.drawEllipse(QPointF(*stop), 1.5, 1.5)
    painter.setPen(pen_of(painter.pen().color(), 1.1))
    painter.drawPolyline(polygon(*stops))


def _turn(painter: QPainter) -> None:
    painter.drawArc(QRectF(3.5, 3.5, 13, 13), 25 * 16, 290 * 16)
    _strokes((16.8, 3, 16.3, 7.5, 12, 7))(painter)


def _mirror(painter: QPainter) -> None:
    painter.drawPolygon(polygon((12.5, 4), (12.5, 16), (18, 16)))
    _solid(painter)
    painter.drawPolygon(polygon((7.5, 4), (7.5, 16), (2, 16)))


def _flip(painter: QPainter) -> None:
    painter.translate(20, 0)
    painter.rotate(90)
    _mirror(painter)


def _below(painter: QPainter) -> None:
    painter.drawPolyline(polygon((2.5, 12.5), (10, 17), (17.5, 12.5)))
    _solid(painter, 0.3)
    painter.drawPolygon(polygon((10, 3), (17.5, 7.5), (10, 12), (2.5, 7.5)))


def _more(painter: QPainter) -> None:
    _solid(painter)
    painter.setPen(Qt.PenStyle.NoPen)
    for x in (4, 10, 16):
        painter.drawEllipse(QPointF(x, 10), 1.6, 1.6)


_DRAWINGS: dict[str, Drawing] = {
    "select": _select,
    "room": _room,
    "brush": _brush,
    "line": _line,
    "rectangle": _rectangle,
    "fill": _fill,
    "place": _place,
    "wire": _wire,
    "region": _region,
    "patrol": _patrol,
    "turn": _turn,
    "mirror": _mirror,
    "flip": _flip,
    "below": _below,
    "more": _more,
    "fit": _strokes(
        (3, 7, 3, 3, 7, 3), (13, 3, 17, 3, 17, 7), (17, 13, 17, 17, 13, 17), (7, 17, 3, 17, 3, 13)
    ),
    "plus": _strokes((10, 4, 10, 16), (4, 10, 16, 10)),
    "minus": _strokes((4, 10, 16, 10)),
    "up": _strokes((10, 16, 10, 4), (5, 9, 10, 4, 15, 9)),
    "down": _strokes((10, 4, 10, 16), (5, 11, 10, 16, 15, 11)),
}
