"""The dock with the problems, the verdict's reasons and its way."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QPalette
from PySide6.QtWidgets import (
    QDockWidget,
    QHBoxLayout,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from crawler.editor.qt.review.findings import Findings
from crawler.editor.qt.review.marks import Marks
from crawler.editor.qt.review.problem_list import ProblemList
from crawler.editor.qt.review.way import Way
from crawler.editor.qt.widgets import add_action, named
from crawler.editor.qt.workspace import Workspace

_LINES_TALL = 5


class _Panes(QSplitter):
    def sizeHint(self) -> QSize:
        return QSize(900, self.fontMetrics().height() * (_LINES_TALL + 1))

    def minimumSizeHint(self) -> QSize:
        return QSize(300, self.fontMetrics().height() * _LINES_TALL)


class ProblemsDock(QDockWidget):
    script_ready = Signal(str)  # A walkthrough to watch in the game's window.

    def __init__(self, workspace: Workspace, findings: Findings) -> None:
        super().__init__("Problems")
        named("Problems", self)
        self._workspace, self._findings = workspace, findings
        self.way, self._reasons = (
            Way(workspace, findings),
            named("explanation", QPlainTextEdit(readOnly=True)),
        )
        self._marks = Marks(workspace, findings, self.way)
        self._step, self._watch = (
            named("step through", QPushButton("Step Through")),
            named("watch", QPushButton("Watch")),
        )
        self._step.setToolTip("Follow the way into the softlock, or else a way to win, on the map (F8)")
        self._watch.setToolTip("Watch that way in the game's window, and then take over (Ctrl+F8)")
        self._actions: list[QAction] = []
        verdict, panes = QWidget(), _Panes(Qt.Orientation.Horizontal)
        row, buttons = QHBoxLayout(verdict), QVBoxLayout()
        row.setContentsMargins(0, 0, 4, 0)
        row.addWidget(self._reasons)
        row.addLayout(buttons)
        buttons.setSpacing(2)
        buttons.addWidget(self._step)
        buttons.addWidget(self._watch)
        buttons.addStretch()
        for pane in (ProblemList(workspace, findings), verdict, self.way):
            panes.addWidget(pane)
        panes.setChildrenCollapsible(False)
        panes.setSizes([900, 1200, 1100])
        self.setWidget(panes)
        self._step.clicked.connect(self.way.begin)
        self._watch.clicked.connect(self._ask_for_the_script)
        findings.verdict_changed.connect(self._refresh)
        findings.problems_changed.connect(self._refresh)
        findings.progressed.connect(
            lambda work: self._reasons.setPlainText(f"Proving… {work:,} units of work.")
        )
        self._refresh()

    def add_actions(self, menu: QMenu) -> None:
        add_action(menu, "&Check and Prove Again", "F7", self._findings.look_again)
        self._actions = [
            add_action(menu, "&Next Step of the Way", "F8", lambda: self._move(1)),
            add_action(menu, "Step &Back", "Shift+F8", lambda: self._move(-1)),
            add_action(menu, "&Watch the Way", "Ctrl+F8", self._ask_for_the_script),
        ]
        self._refresh()

    def bring_up(self) -> None:
        self.show()
        self.raise_()

    def _move(self, steps: int) -> None:
        self.bring_up()
        self.way.begin() if self.way.isHidden() else self.way.move_by(steps)

    def _ask_for_the_script(self) -> None:
        told = self._workspace.told
        if not self.way.steps:  # This question takes the place of any that it is waiting on.
            self.way.put_away()
        told.emit("Writing the walkthrough…")
        self._findings.ask_about_the_way(
            "script",
            lambda said: self.script_ready.emit(said["script"]),
            lambda why: told.emit(f"The walkthrough could not be written. {why}"),
        )

    def _refresh(self) -> None:
        findings, palette = self._findings, QPalette()
        verdict, last = findings.verdict, findings.last_verdict
        if verdict:
            lines = [f"{verdict.title}. {verdict.explanation}", *verdict.lines[1:]]
            if verdict.kind not in ("errors", "failed") and any(each.is_error for each in findings.problems):
                lines.append("What has errors was left out, as play would leave it out.")
            lines += ["Fights are assumed won."] * (verdict.kind == "sound")
        else:
            lines = ["Proving…", *([f"Before this edit: {last.title}. {last.explanation}"] if last else [])]
            palette.setColor(QPalette.ColorRole.Text, palette.color(QPalette.ColorRole.PlaceholderText))
        self._reasons.setPalette(palette)
        if (text := "\n".join(lines)) != self._reasons.toPlainText():
            self._reasons.setPlainText(text)
        has_a_way = bool(verdict and verdict.has_a_way)
        for button in (self._step, self._watch):
            button.setEnabled(has_a_way)
        for action in self._actions:
            action.setEnabled(has_a_way)
