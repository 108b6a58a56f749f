"""Says which rule files cannot be read, and leads to their text."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from crawler.editor.model.story.layers import Layers
from crawler.editor.qt.forms.parts import Note, across, button
from crawler.editor.qt.workspace import Workspace


class Unreadable(QWidget):
    """It takes no room while all can be read."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._paths: list[Path] = []
        self.note = Note("unreadable", is_fault=True)
        mend = button(
            "mend",
            "Go to its text",
            lambda: workspace.go_to(self._paths[0]),
            "go",
            "Mend it on the Files page",
        )
        self.setLayout(layout := across(self.note, mend))
        layout.setContentsMargins(6, 4, 6, 0)
        self.hide()

    def show_files(self, layers: Layers) -> None:
        self._paths = [file.path for file in layers.faults() if file.path]
        names = ", ".join(path.name for path in self._paths)
        self.note.tell(f"Not shown here, as it cannot be read as a rule file: {names}")
        self.setVisible(bool(self._paths))
