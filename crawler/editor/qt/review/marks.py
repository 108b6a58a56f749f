"""What the problems, the verdict and its way draw over the map. The painter's unit is a square."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen

from crawler.editor.model.verdict import Verdict
from crawler.editor.qt.review.findings import Findings
from crawler.editor.qt.review.signs import BLUE, RED, draw_sign
from crawler.editor.qt.review.way import Way
from crawler.editor.qt.workspace import Workspace
from crawler.grid import Square

_OUT_OF_REACH, _HATCH, _STRANDED = QColor(70, 30, 110, 70), QColor(70, 30, 110, 170), QColor(220, 30, 30, 95)
_FROM_BEFORE = 0.35  # The opacity of what was found before the last edit.
_LEAST_SIGN_PIXELS = 12


class Marks(QObject):
    def __init__(self, workspace: Workspace, findings: Findings, way: Way) -> None:
        super().__init__(workspace)
        self._findings, self._way = findings, way
        self._strips: tuple[Verdict | None, dict[tuple[str, str], list[QRectF]]] = (None, {})
        workspace.overlays.append(self._draw_reach)
        workspace.overlays_on_top += [self._draw_way, self._draw_problems]
        for signal in (findings.problems_changed, findings.verdict_changed, way.moved):
            signal.connect(workspace.overlays_changed)

    def _draw_reach(self, painter: QPainter, floor: str) -> None:
        findings, way = self._findings, self._way
        if (verdict := findings.last_verdict) is None:
            return
        painter.setOpacity(1 if findings.verdict is verdict else _FROM_BEFORE)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        hatch = QBrush(_HATCH, Qt.BrushStyle.BDiagPattern)
        hatch.setTransform(painter.transform().inverted()[0])
        layers = [("never_reached", QBrush(_OUT_OF_REACH)), ("never_reached", hatch)]
        if way.number >= 0 and way.steps[way.number].is_stranded:
            layers.append(("stranded", QBrush(_STRANDED)))
        for which, brush in layers:
            painter.setBrush(brush)
            for strip in self._strips_of(verdict, which, floor):
                painter.drawRect(strip)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for square in verdict.no_return.get(floor, ()):
            _ring(painter, square, RED, 0.72)

    def _strips_of(self, verdict: Verdict, which: str, floor: str) -> list[QRectF]:
        if self._strips[0] is not verdict:
            self._strips = verdict, {}
        if (which, floor) not in self._strips[1]:
            self._strips[1][which, floor] = _strips(getattr(verdict, which).get(floor, ()))
        return self._strips[1][which, floor]

    def _draw_way(self, painter: QPainter, floor: str) -> None:
        if (number := self._way.number) < 0:
            return
        *earlier, step = self._way.steps[: number + 1]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(0.45)
        for each in (each for each in earlier if each.floor == floor):
            _line(painter, each.route, BLUE, 0.12)
        painter.setOpacity(1)
        if step.floor == floor and step.route:
            colour = RED if step.is_fatal or step.is_stranded else BLUE
            _line(painter, step.route, QColor("white"), 0.3)
            _line(painter, step.route, colour, 0.18)
            if step.target:
                _ring(painter, step.target, colour, 0.72)
            draw_party(painter, step.route[-1], colour)

    def _draw_problems(self, painter: QPainter, floor: str) -> None:
        painter.setOpacity(1 if self._findings.is_checked else _FROM_BEFORE)
        side = _at_least(painter, _LEAST_SIGN_PIXELS, 0.5)
        here = (each for each in reversed(self._findings.problems) if each.place.floor == floor)
        for square, is_error in {each.place.square: each.is_error for each in here}.items():
            if square:
                box = QRectF(square[0] + 1 - side * 0.7, square[1] - side * 0.3, side, side)
                draw_sign(painter, box, is_error=is_error)


def draw_party(painter: QPainter, square: Square, colour: QColor) -> None:
    radius = _at_least(painter, _LEAST_SIGN_PIXELS, 0.6) / 2
    painter.setPen(QPen(QColor("white"), radius * 0.3))
    painter.setBrush(colour)
    painter.drawEllipse(_middle(square), radius, radius)


def _at_least(painter: QPainter, pixels: float, squares: float) -> float:
    return max(squares, pixels / max(painter.transform().m11(), 0.01))


def _middle(square: Square) -> QPointF:
    return QPointF(square[0] + 0.5, square[1] + 0.5)


def _ring(painter: QPainter, square: Square, colour: QColor, radius: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ink, width in ((QColor("white"), 0.22), (colour, 0.13)):
        painter.setPen(QPen(ink, width))
        painter.drawEllipse(_middle(square), radius, radius)


def _line(painter: QPainter, route: Sequence[Square], colour: QColor, width: float) -> None:
    """It breaks where the party is carried."""
    painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap))
    for (x, y), (to_x, to_y) in pairwise(route):
        if abs(to_x - x) + abs(to_y - y) == 1:
            painter.drawLine(_middle((x, y)), _middle((to_x, to_y)))


def _strips(squares: Iterable[Square]) -> list[QRectF]:
    """Squares that lie side by side are drawn as one."""
    in_rows = enumerate(sorted((y, x) for x, y in squares))
    runs = (
        [at for _, at in run] for _, run in groupby(in_rows, lambda each: (each[1][0], each[1][1] - each[0]))
    )
    return [QRectF(run[0][1], run[0][0], len(run), 1) for run in runs]
