"""Puts into the window all that its children keep up to date: problems, the verdict and play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QMenu, QTabWidget, QWidget

from crawler.editor.qt.play.controls import PlayControls
from crawler.editor.qt.play.trial import Trial
from crawler.editor.qt.review.badge import Badge
from crawler.editor.qt.review.dock import ProblemsDock
from crawler.editor.qt.review.findings import Findings
from crawler.editor.qt.workspace import Workspace


def add_review_and_play(
    window: QMainWindow, workspace: Workspace, tabs: QTabWidget, menu: QMenu
) -> tuple[Findings, Trial]:
    findings, trial = Findings(workspace), Trial(workspace)
    dock, badge, controls = (
        ProblemsDock(workspace, findings),
        Badge(findings),
        PlayControls(workspace, trial, menu),
    )
    menu.addSeparator()
    dock.add_actions(menu)
    dock.script_ready.connect(trial.watch)
    workspace.play_wanted.connect(trial.play_from_here)
    badge.clicked.connect(dock.bring_up)
    row = QHBoxLayout(corner := QWidget(tabs))
    row.setContentsMargins(0, 0, 0, 0)
    row.addWidget(badge)
    row.addWidget(controls)
    tabs.setCornerWidget(corner)
    window.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, dock)
    window.statusBar().addPermanentWidget(controls.status)
    return findings, trial
