"""Help > Keys: every shortcut of the window and its pages, read from their actions."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from crawler.editor.qt.widgets import named


class KeyList(QDialog):
    def __init__(self, window: QWidget, groups: Mapping[str, Sequence[QAction]]) -> None:
        super().__init__(window)
        self.setWindowTitle("Keys")
        self.resize(460, 600)
        tree = named("keys", QTreeWidget(columnCount=2))
        tree.setHeaderHidden(True)
        QVBoxLayout(self).addWidget(tree)
        for title, actions in groups.items():
            if keyed := [action for action in actions if action.shortcuts()]:
                group = QTreeWidgetItem(tree, [title])
                for action in keyed:
                    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                    QTreeWidgetItem(group, [action.iconText(), keys])
        tree.expandAll()
        tree.resizeColumnToContents(0)
