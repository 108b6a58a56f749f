"""One window's known names, which are read again only when they are wanted and the editing has paused."""

from PySide6.QtCore import QObject, QTimer, Signal

from crawler.editor.model.known_names import KnownNames
from crawler.editor.qt.workspace import Workspace

_PAUSE_MILLISECONDS = 700


class LiveNames(QObject):
    refreshed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.known = KnownNames(workspace.project)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.refresh)
        self._is_closed = False
        workspace.changed.connect(self._put_off)
        workspace.closing.connect(self._close)

    def want(self) -> None:
        if self.known.is_stale and not (self._timer.isActive() or self._is_closed):
            self._timer.start(_PAUSE_MILLISECONDS // (7 if self.known.is_unread else 1))

    def refresh(self) -> None:
        self._timer.stop()
        self.known.refresh()
        self.refreshed.emit()

    def _put_off(self) -> None:
        if self._timer.isActive():
            self._timer.start(_PAUSE_MILLISECONDS)

    def _close(self) -> None:
        self._is_closed = True
        self._timer.stop()


def live_names(workspace: Workspace) -> LiveNames:
    kept = workspace.property("names")
    if not isinstance(kept, LiveNames):
        workspace.setProperty("names", kept := LiveNames(workspace))
    return kept
