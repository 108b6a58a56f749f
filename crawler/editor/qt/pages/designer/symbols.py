"""Draws the symbols that things declare, in the shapes and colours that `crawler map` gives them."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from crawler.fixtures.looks import Symbol
from crawler.grid import STEPS, Side

_LEAST_FOR_LETTERS = 11  # Pixels.
TURNS: dict[Side, int] = {"north": 0, "east": 90, "south": 180, "west": 270}


def pen_of(colour: QColor | str, width: float, dashes: tuple[float, ...] = ()) -> QPen:
    pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    if dashes:
        pen.setDashPattern(dashes)
    return pen


def faded(colour: QColor | str, opacity: float) -> QColor:
    paler = QColor(colour)
    paler.setAlphaF(opacity)
    return paler


def polygon(*corners: tuple[float, float]) -> QPolygonF:
    return QPolygonF([QPointF(*corner) for corner in corners])


def blank_pixmap(width: float, height: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(math.ceil(width * ratio), math.ceil(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@lru_cache(maxsize=1024)
def sprite(symbol: Symbol, size: int, ratio: float, facing: Side = "south", stance: str = "") -> QPixmap:
    """One square's picture. `stance` is `wall` for what has its back to one, or `faces` to show its front."""
    pixmap = blank_pixmap(size, size, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(size / 2, size / 2)
        painter.scale(size, size)
        painter.setPen(pen_of(QColor(symbol.colour).darker(150), 0.035))
        painter.setBrush(QColor(symbol.colour))
        scale = _take_stance(painter, symbol, facing, stance)
        _draw_shape(painter, symbol, facing in ("east", "west"))
        if symbol.letter and size * scale >= _LEAST_FOR_LETTERS:
            _draw_letter(painter, symbol.letter)
    return pixmap


def _take_stance(painter: QPainter, symbol: Symbol, facing: Side, stance: str) -> float:
    """Draws what joins it to its wall or shows its front, and makes room for that. Gives the new scale."""
    east, south = STEPS[facing]
    if stance == "wall" and symbol.shape == "bar":
        painter.translate(east * 0.27, south * 0.27)
        return 1
    painter.save()
    painter.rotate(TURNS[facing])
    if stance == "faces":
        painter.drawPolygon(polygon((0, -0.49), (0.25, -0.22), (-0.25, -0.22)))
    elif stance == "wall" and symbol.letter:
        painter.drawRect(QRectF(-0.27, 0.39, 0.54, 0.11))
    painter.restore()
    if stance == "wall":
        back = 0.12 if symbol.letter else 0.23
        painter.translate(-east * back, -south * back)
    scale = {"wall": 0.86 if symbol.letter else 1, "faces": 0.7 if symbol.shape == "box" else 0.86, "on": 0.7}
    painter.scale(scale.get(stance, 1), scale.get(stance, 1))
    return scale.get(stance, 1)


def _around(across: float, down: float) -> QRectF:
    return QRectF(-across, -down, 2 * across, 2 * down)


def _draw_shape(painter: QPainter, symbol: Symbol, upright: bool) -> None:
    match symbol.shape:
        case "bar":
            painter.drawRect(_around(0.22, 0.5) if upright else _around(0.5, 0.22))
        case "box":
            half = 0.43 if symbol.letter else 0.23
            painter.drawRoundedRect(_around(half, half), 0.1, 0.1)
        case "diamond":
            painter.drawPolygon(polygon((0, -0.47), (0.47, 0), (0, 0.47), (-0.47, 0)))
        case "dot":
            painter.drawEllipse(QPointF(0.3, -0.3), 0.14, 0.14)
        case "hole":
            painter.setPen(pen_of("#e0a800", 0.08))
            painter.drawRect(_around(0.4, 0.4))
        case "pad" | "portal":
            painter.drawEllipse(_around(0.3, 0.3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(pen_of(symbol.colour, 0.07))
            corner = 0.1 if symbol.shape == "pad" else 0.43
            painter.drawRoundedRect(_around(0.43, 0.43), corner, corner)
        case _:
            painter.drawEllipse(_around(0.37, 0.37))


def _draw_letter(painter: QPainter, letter: str) -> None:
    font, path = QFont(), QPainterPath()
    font.setPixelSize(100)
    font.setBold(True)
    path.addText(0, 0, font, letter)
    bounds = path.boundingRect()
    scale = min(0.0044, 0.7 / max(bounds.width(), 1))
    painter.scale(scale, scale)
    painter.fillPath(path.translated(-bounds.center()), QColor("white"))
