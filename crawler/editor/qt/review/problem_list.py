"""The errors and warnings, each with its place."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from crawler.control_characters import shown
from crawler.editor.qt.forms.parts import tip
from crawler.editor.qt.review.findings import Findings
from crawler.editor.qt.review.signs import sign
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace
from crawler.faults import Problem

_MOST_LISTED = 500


class ProblemList(QTreeWidget):
    def __init__(self, workspace: Workspace, findings: Findings) -> None:
        super().__init__()
        named("problems", self)
        self._workspace, self._findings = workspace, findings
        self._listed: list[Problem] = []
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.itemClicked.connect(self._go_to)
        self.itemActivated.connect(self._go_to)
        findings.problems_changed.connect(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_places()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._listed:
            findings, flags = self._findings, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            words = (
                findings.check_failure or "No errors and no warnings." if findings.is_checked else "Checking…"
            )
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().color(QPalette.ColorRole.PlaceholderText))
                painter.drawText(self.viewport().rect(), flags, words)

    def _refresh(self) -> None:
        """Those from before an edit stay, faint, so that the list does not jump."""
        palette = QPalette()
        if not self._findings.is_checked:
            palette.setColor(QPalette.ColorRole.Text, palette.color(QPalette.ColorRole.PlaceholderText))
        elif self._listed is not self._findings.problems:
            self._listed, scrolled = self._findings.problems, self.verticalScrollBar().value()
            self.clear()
            self.addTopLevelItems([*map(self._row, self._listed[:_MOST_LISTED])])
            if (more := len(self._listed) - _MOST_LISTED) > 0:
                self.addTopLevelItem(QTreeWidgetItem([f"And {more:,} more."]))
            self._fit_places()
            self.verticalScrollBar().setValue(scrolled)
        self.setPalette(palette)
        self.viewport().update()

    def _fit_places(self) -> None:
        self.setColumnWidth(1, min(self.sizeHintForColumn(1) + 8, self.width() // 3))

    def _row(self, problem: Problem) -> QTreeWidgetItem:
        row = QTreeWidgetItem([shown(problem.message), where := self._where(problem)])
        row.setIcon(0, sign(is_error=problem.is_error))
        what = f"{'Error' if problem.is_error else 'Warning'} [{problem.code}]"
        for column in (0, 1):
            row.setToolTip(column, tip(f"{what} {where}\n{problem.message}"))
        return row

    def _where(self, problem: Problem) -> str:
        place = problem.place
        if place.floor and place.square:
            return f"{place.floor} {place.square[0]},{place.square[1]}"
        within = place.cell or (place.line and f"line {place.line}") or place.pointer or ""
        return (
            shown(f"{self._workspace.project.label_of(Path(problem.file))} {within}") if problem.file else ""
        )

    def _go_to(self, row: QTreeWidgetItem) -> None:
        if (number := self.indexOfTopLevelItem(row)) < _MOST_LISTED:
            problem = self._listed[number]
            self._workspace.go_to(Path(problem.file) if problem.file else None, problem.place)
