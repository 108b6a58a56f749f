"""What the window asks of each of its pages."""

from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace
from crawler.places import Place


class Page(QMainWindow):
    """It may have docks and tool bars of its own, whose places are remembered."""

    title: ClassVar[str]
    needs_a_campaign: ClassVar[bool] = True  # It is not offered for a lone sheet.

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setObjectName(self.title)
        self.workspace, self.project = workspace, workspace.project
        self.menu_actions: list[QAction] = []  # For the page's own menu. They work only while it is shown.
        self._is_stale = True
        workspace.changed.connect(self._notice)

    def refresh(self) -> None:
        """Shows the project as it now is. It is called after each change, or when next the page is shown."""

    def reveal(self, file: Path | None, place: Place) -> bool:
        """Selects what is written there, if that is this page's to edit."""
        return False

    def reveal_name(self, kind: str, name: str) -> bool:
        return False

    def command(self, name: str) -> None:
        """`cut`, `copy`, `paste`, `duplicate`, `delete`, `select all` or `find`, from the Edit menu."""

    def add_dock(self, title: str, widget: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = named(title, QDockWidget(title, self))
        dock.setWidget(widget)
        self.addDockWidget(area, dock)
        return dock

    def catch_up(self) -> None:
        if self._is_stale:
            self._is_stale = False
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.catch_up()

    def _notice(self, files: frozenset[Path]) -> None:
        self._is_stale = True
        if self.isVisible():
            self.catch_up()
