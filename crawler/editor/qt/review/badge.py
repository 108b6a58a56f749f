"""The verdict in one word and one colour, with the count of problems."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from crawler.editor.qt.forms.parts import tip
from crawler.editor.qt.review.findings import Findings
from crawler.editor.qt.review.signs import AMBER, GREEN, GREY, RED, draw_sign
from crawler.editor.qt.widgets import named

_COLOURS = {"sound": GREEN, "softlock": RED, "unwinnable": RED, "unknown": AMBER}
_SIGN = 14


class Badge(QAbstractButton):
    """Its size never changes, so that the tabs beside it stay where they are."""

    def __init__(self, findings: Findings) -> None:
        super().__init__()
        named("verdict", self)
        self._findings = findings
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        findings.verdict_changed.connect(self._refresh)
        findings.problems_changed.connect(self.update)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(2 * self._count_width + self._pill_width + 8, self.fontMetrics().height() + 8)

    def paintEvent(self, event: QPaintEvent) -> None:
        findings, tall = self._findings, self.height()
        colour = _COLOURS.get(findings.verdict.kind, GREY) if findings.verdict else None
        pill, bold = (
            QRectF(self.width() - self._pill_width - 4, 2, self._pill_width, tall - 4),
            QFont(self.font()),
        )
        bold.setBold(colour is not None)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            left = pill.left()
            painter.setOpacity(1 if findings.is_checked else 0.4)
            for is_error in (False, True):
                if count := sum(problem.is_error == is_error for problem in findings.problems):
                    left -= self._count_width
                    draw_sign(painter, QRectF(left, (tall - _SIGN) / 2, _SIGN, _SIGN), is_error=is_error)
                    box = QRectF(left + _SIGN + 3, 0, self._count_width, tall)
                    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, str(count) if count < 100 else "99+")
            painter.setOpacity(1)
            painter.setPen(colour or GREY)
            painter.setBrush(colour or Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
            painter.setFont(bold)
            ink = QColor("black" if colour == AMBER else "white") if colour else self.palette().text().color()
            painter.setPen(ink)
            painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, self.text())

    @property
    def _count_width(self) -> int:
        return _SIGN + self.fontMetrics().horizontalAdvance("99+") + 6

    @property
    def _pill_width(self) -> int:
        return round(self.fontMetrics().horizontalAdvance("No verdict: errors") * 1.2) + 16

    def _refresh(self) -> None:
        verdict = self._findings.verdict
        self.setText(verdict.title if verdict else "Proving…")
        self.setToolTip(tip(verdict.explanation if verdict else "Can a player get stuck?"))
