"""Draws a floor's things, their patrols, and the square that is chosen for the 3D view and for play."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPolygonF

from crawler.editor.model.floor_view import Fields, is_square, part, square_of
from crawler.editor.model.floors import patrol_field
from crawler.editor.model.marks import Mark, Marks
from crawler.editor.model.squares import Box
from crawler.editor.qt.pages.designer.ground import draw_coloured
from crawler.editor.qt.pages.designer.symbols import TURNS, faded, pen_of, polygon, sprite
from crawler.editor.qt.pages.designer.view import Frame
from crawler.fixtures.registry import THING_TYPES
from crawler.grid import Spot, Square

PATROL = "#d6336c"
_SPOT = "#0aa5b8"
_LEAST_FOR_SYMBOLS, LEAST_FOR_PICTURES = 7, 40  # Pixels.
_MOST_SYMBOLS = 1200


def draw_things(
    painter: QPainter, frame: Frame, marks: Marks, picture: Callable[[Mark], QPixmap | None]
) -> None:
    names = marks.within(frame.seen) if frame.size >= _LEAST_FOR_SYMBOLS else None
    if names is None or (len(names) > _MOST_SYMBOLS and frame.size < 2 * _LEAST_FOR_SYMBOLS):
        draw_coloured(painter, frame, marks.colours())
        return
    for mark in sorted(
        map(marks.mark, names), key=lambda mark: not (mark.thing and mark.thing.claims_square)
    ):
        if frame.size >= LEAST_FOR_PICTURES and (found := picture(mark)):
            _draw_pictured(painter, frame, mark, found)
        else:
            draw_mark(painter, frame, mark)


def draw_mark(painter: QPainter, frame: Frame, mark: Mark) -> None:
    (x, y), size = mark.square, frame.size
    picture = sprite(mark.symbol, size, frame.ratio, mark.facing, mark.stance)
    painter.drawPixmap(frame.left + x * size, frame.top + y * size, picture)


def draw_ghost(painter: QPainter, frame: Frame, mark: Mark) -> None:
    painter.setOpacity(0.7)
    draw_mark(painter, frame, mark)
    painter.setOpacity(1)


def stops_of(fields: Fields) -> list[Square]:
    return [(stop[0], stop[1]) for stop in part(fields, patrol_field(fields), list) if is_square(stop)]


def draw_patrols(painter: QPainter, frame: Frame, things: Mapping[str, Fields], chosen: str | None) -> None:
    keys = {word: key for word in THING_TYPES if (key := patrol_field({"t": word}))}
    for name, fields in things.items() if frame.size >= _LEAST_FOR_SYMBOLS else ():
        if keys.get(str(fields.get("t"))) in fields and (post := square_of(fields)):
            draw_patrol(painter, frame, post, stops_of(fields), name == chosen)


def draw_patrol(
    painter: QPainter, frame: Frame, post: Square, stops: Sequence[Square], is_chosen: bool
) -> None:
    if not stops or not Box.around((post, *stops)).meets(frame.seen):
        return
    points = [frame.middle(square) for square in (post, *stops)]
    painter.setPen(
        pen_of(PATROL, 2, (0.5, 2.2)) if is_chosen else pen_of(faded(PATROL, 0.5), 1.5, (0.5, 2.5))
    )
    painter.drawPolyline(QPolygonF([*points, points[0]] if len(stops) > 1 else points))
    radius = max(7, frame.size * 0.26) if is_chosen else max(1.5, frame.size * 0.1)
    font = painter.font()
    font.setPixelSize(round(radius * 1.3))
    painter.save()
    painter.setFont(font)
    painter.setBrush(faded(PATROL, 1 if is_chosen else 0.6))
    painter.setPen(pen_of("white", 1) if is_chosen else Qt.PenStyle.NoPen)
    for number, at in enumerate(points[1:], 1):
        painter.drawEllipse(at, radius, radius)
        if is_chosen:
            painter.drawText(
                QRectF(at.x() - 20, at.y() - 20, 40, 40), Qt.AlignmentFlag.AlignCenter, str(number)
            )
    painter.restore()


def draw_spot(painter: QPainter, frame: Frame, spot: Spot) -> None:
    """Four corners, and the way that the party would look."""
    painter.save()
    painter.translate(frame.middle(spot.square))
    painter.scale(size := max(frame.size, 10), size)
    painter.setPen(pen_of(_SPOT, 2 / size))
    for _ in range(4):
        painter.drawPolyline(polygon((0.22, 0.5), (0.5, 0.5), (0.5, 0.22)))
        painter.rotate(90)
    if spot.facing:
        painter.rotate(TURNS[spot.facing])
        painter.setBrush(QColor(_SPOT))
        painter.drawPolygon(polygon((0, -0.72), (0.14, -0.54), (-0.14, -0.54)))
    painter.restore()


def _draw_pictured(painter: QPainter, frame: Frame, mark: Mark, picture: QPixmap) -> None:
    """Its model, with its symbol small in a corner."""
    rect, small = frame.rect(mark.square), round(frame.size * 0.42)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(rect.adjusted(1, 1, -1, -1), picture, QRectF(picture.rect()))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    if mark.symbol.letter:
        badge = sprite(mark.symbol, small, frame.ratio, mark.facing, mark.stance)
        painter.drawPixmap(rect.bottomRight() - QPointF(small, small), badge)
