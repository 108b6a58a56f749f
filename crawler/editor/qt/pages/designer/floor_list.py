"""The dock that lists the floors, shallowest first, and adds, renames, reorders, resizes and removes them."""

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtWidgets import QListWidget, QWidget

from crawler.editor.model.floor_view import FloorView, floor_names
from crawler.editor.qt.forms.parts import down
from crawler.editor.qt.pages.designer.desk import Desk
from crawler.editor.qt.widgets import named


class FloorList(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._listed: dict[str, str] = {}
        self.list = named("floors", QListWidget())
        self.setLayout(down(self.list))
        self.list.currentRowChanged.connect(lambda row: desk.show_floor(list(self._listed)[row]))
        desk.changed.connect(self._show)

    def sizeHint(self) -> QSize:
        return QSize(200, 170)

    def _show(self) -> None:
        project = self._desk.project
        listed = {name: FloorView(project, name).title for name in floor_names(project)}
        with QSignalBlocker(self.list):
            if list(listed.items()) != list(self._listed.items()):
                self._listed = listed
                self.list.clear()
                self.list.addItems(list(listed.values()))
            if self._desk.floor.name in listed:
                self.list.setCurrentRow(list(listed).index(self._desk.floor.name))
