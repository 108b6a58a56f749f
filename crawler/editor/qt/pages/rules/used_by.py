"""The list of where a definition is used. A click goes there."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from crawler.editor.model.renaming import Use, uses_of
from crawler.editor.model.use_places import place_of
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace


class UsedBy(QListWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        named("used by", self)
        self.workspace = workspace
        self._uses: list[Use] = []
        self.itemClicked.connect(self._go)
        self.itemActivated.connect(self._go)

    def show_uses(self, kind: str, name: str, floor: str) -> None:
        self._uses = uses_of(self.workspace.project, kind, name, floor)
        self.clear()
        self.addItems([each.label for each in self._uses])
        if not self._uses:
            QListWidgetItem("Nothing names it yet.", self).setFlags(Qt.ItemFlag.NoItemFlags)

    def _go(self, item: QListWidgetItem) -> None:
        if 0 <= (row := self.row(item)) < len(self._uses):
            use = self._uses[row]
            self.workspace.go_to(use.file, place_of(self.workspace.project, use))
