"""A line above the map, when there is something to know about the whole floor."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget

from crawler.editor.model.project import LISTING
from crawler.editor.qt.pages.designer.desk import Desk
from crawler.editor.qt.pages.designer.symbols import faded
from crawler.editor.qt.widgets import named
from crawler.places import Place


class Banner(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__(visible=False)
        self._desk = desk
        self._do: Callable[[], object] = self._part
        self.words = named("banner", QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText))
        self.button = QPushButton()
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.button.clicked.connect(lambda: self._do())
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 2, 4, 2)
        layout.addWidget(self.words, 1)
        layout.addWidget(self.button)
        desk.changed.connect(self._show)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), faded("#ffb300" if self._do == self._part else "#e0102c", 0.22))

    def _show(self) -> None:
        floor = self._desk.floor
        words = (
            floor.fault if floor.name else f"No floor can be read from {LISTING}. Add one, or mend the file."
        )
        self._do = self._open_file if words else self._part
        self.button.setText("Open in Files" if words else "Part from the Drawing")
        if floor.is_drawn:
            words = f"The squares come from {floor.drawing}. Things and wires that you change here are kept."
        self.words.setText(words)
        self.setVisible(bool(words))

    def _part(self) -> None:
        self._desk.attempt("Part from the drawing", self._desk.floor.part_from_drawing)

    def _open_file(self) -> None:
        project, floor = self._desk.project, self._desk.floor
        path = floor.path if floor.name and project.has(floor.path) else project.folder / LISTING
        self._desk.workspace.go_to(path, Place(line=1))
