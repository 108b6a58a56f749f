"""The shape of a wire on the map: a bowed arrow, or a stub with the name of the floor that it goes on to."""

from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from crawler.editor.qt.pages.designer.symbols import faded, pen_of, polygon

_BOW, _MOST_BOW = 0.15, 60  # As a share of its length, and in pixels.


@dataclass(frozen=True)
class Style:
    name: str
    onward: str  # What its source does to its target, in words.
    back: str
    colour: str
    dashes: tuple[float, ...] = ()
    is_minor: bool = False


def point(at: complex) -> QPointF:
    return QPointF(at.real, at.imag)


def number(at: QPointF) -> complex:
    return complex(at.x(), at.y())


@dataclass(frozen=True)
class Arrow:
    """In pixels. It is bowed, so that it does not run along a corridor over the things in it."""

    tail: complex
    bend: complex
    head: complex

    @classmethod
    def between(cls, start: QPointF, end: QPointF, before: float, after: float, bows: bool = True) -> "Arrow":
        """It leaves so many pixels clear at each end."""
        tail, head = number(start), number(end)
        if not (length := abs(head - tail)):
            return cls(tail, tail, tail)
        bend = (tail + head) / 2 + (head - tail) * 1j * min(_BOW, _MOST_BOW / length) * bows
        before, after = min(before, length / 3), min(after, length / 3)
        return cls(tail + _toward(tail, bend) * before, bend, head + _toward(head, bend) * after)

    def at(self, share: float) -> complex:
        return (1 - share) ** 2 * self.tail + 2 * share * (1 - share) * self.bend + share**2 * self.head

    def distance(self, to: QPointF) -> float:
        at, corners = number(to), (self.tail, self.bend, self.head)
        xs, ys = [each.real for each in corners], [each.imag for each in corners]
        if not (min(xs) - 10 < at.real < max(xs) + 10 and min(ys) - 10 < at.imag < max(ys) + 10):
            return float("inf")
        return min(_from_line(at, *ends) for ends in pairwise(self.at(n / 12) for n in range(13)))

    def draw(
        self, painter: QPainter, style: Style, width: float, opacity: float = 1, halo: str = "white"
    ) -> None:
        if self.tail == self.head:
            return
        back = _toward(self.head, self.bend) * (4 + 2.2 * width)
        path = QPainterPath(point(self.tail))
        path.quadTo(point(self.bend), point(self.head + back * 0.7))
        if halo:
            painter.strokePath(path, pen_of(faded(halo, 0.75 * opacity), width + 2))
        painter.strokePath(path, pen_of(faded(style.colour, opacity), width, style.dashes))
        barbs = (self.head, self.head + back * (1 + 0.45j), self.head + back * (1 - 0.45j))
        painter.setPen(pen_of(faded(halo, 0.75 * opacity), 1) if halo else Qt.PenStyle.NoPen)
        painter.setBrush(faded(QColor(style.colour), opacity))
        painter.drawPolygon(polygon(*((each.real, each.imag) for each in barbs)))


def _toward(start: complex, end: complex) -> complex:
    return (end - start) / (abs(end - start) or 1)


def _from_line(at: complex, start: complex, end: complex) -> float:
    share = ((at - start) / (end - start)).real if end != start else 0
    return abs(at - start - (end - start) * max(0, min(1, share)))
