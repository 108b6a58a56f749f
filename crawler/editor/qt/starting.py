"""Starts the editor, and hands over from one window to the next."""

import gc
import sys
import traceback
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication

from crawler.content.writing import atomic_write
from crawler.editor.model.project import Project
from crawler.editor.model.recovery import editor_folder
from crawler.editor.qt import dialogs
from crawler.editor.qt.opening import Welcome
from crawler.editor.qt.window import EditorWindow
from crawler.editor.qt.workspace import BACKGROUND
from crawler.faults import Fault


class Editor:
    """It has one window at a time."""

    def __init__(self, project: Project | None, background: Collection[str] = BACKGROUND) -> None:
        self._background = background
        self.window = self._shown(project)

    def open(self, level: Path) -> None:
        """The window before it has seen to its unsaved work."""
        try:
            project = Project(level)
        except Fault as fault:
            dialogs.tell(self.window, "It cannot be opened", str(fault))
            return
        before = self.window
        if isinstance(before, EditorWindow):
            before.finish()
        self.window = self._shown(project)
        before.close()
        before.deleteLater()

    def tell_of_a_fault(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """An edit that raised has been rolled back, so work can go on."""
        report, log = "".join(traceback.format_exception(kind, error, trace)), editor_folder() / "fault.txt"
        print(report, file=sys.stderr)
        with suppress(OSError):
            atomic_write(log, report.encode(errors="backslashreplace"))
        if isinstance(self.window, EditorWindow):
            self.window.saving.keep()
        if QApplication.activeModalWidget() is None:
            text = f"That went wrong in the editor itself. Your work is safe.\n\nThe details are in {log}"
            dialogs.tell(self.window, "A fault in the editor", text)

    def _shown(self, project: Project | None) -> EditorWindow | Welcome:
        window = EditorWindow(project, self._background) if project else Welcome()
        window.level_chosen.connect(self.open)
        window.show()
        window.activateWindow()
        if isinstance(window, EditorWindow):
            window.saving.offer_what_was_left()
        return window


def run(level: str) -> None:
    """Raises Fault if there is no such level."""
    project = Project(level) if level else None
    application = QApplication(["crawler"])
    application.setStyle("Fusion")
    editor = Editor(project)
    sys.excepthook = editor.tell_of_a_fault
    gc.freeze()  # Looking through all that has been imported would hold up every tenth edit or so.
    application.exec()
