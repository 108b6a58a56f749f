"""Starts the editor."""

from PySide6.QtWidgets import QApplication

from crawler.editor.model.project import Project
from crawler.editor.qt.window import EditorWindow


def run(level: str) -> None:
    application = QApplication([])
    application.setStyle("Fusion")
    window = EditorWindow(Project(level))
    window.resize(1366, 768)
    window.show()
    application.exec()
