"""A tiny corridor of a theme's three textures."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPixmap, QPolygonF

from crawler.editor.qt.pictures import texture_pixmap

_SIDE, _NEAR, _FAR = 64, 14, 50


def swatch(textures: Sequence[Path | None]) -> QPixmap:
    """Of the wall, the floor and the ceiling. One that is missing is hatched."""
    wall, floor, ceiling = (texture_pixmap(each, _SIDE) for each in textures)
    faces = (
        (wall, [(0, 0), (_SIDE, 0), (_SIDE, _SIDE), (0, _SIDE)]),
        (floor, [(0, _SIDE), (_NEAR, _FAR - 6), (_FAR, _FAR - 6), (_SIDE, _SIDE)]),
        (ceiling, [(0, 0), (_NEAR, _NEAR), (_FAR, _NEAR), (_SIDE, 0)]),
    )
    picture = QPixmap(_SIDE, _SIDE)
    picture.fill(QColor(70, 70, 74))
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(0, 0, 0, 110))
        for texture, corners in faces:
            painter.setBrush(
                QBrush(texture) if texture else QBrush(QColor(130, 130, 134), Qt.BrushStyle.BDiagPattern)
            )
            painter.drawPolygon(QPolygonF([QPointF(*each) for each in corners]))
    return picture
