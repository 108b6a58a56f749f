"""A line above the map, when there is something to know about the whole floor."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget

from crawler.editor.model.importing import drawing_has_changed
from crawler.editor.model.project import LISTING
from crawler.editor.qt.pages.designer import importing
from crawler.editor.qt.pages.designer.desk import Desk
from crawler.editor.qt.pages.designer.symbols import faded
from crawler.editor.qt.widgets import named
from crawler.places import Place


class Banner(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.hide()
        self._desk = desk
        self._outdated = ""  # A floor whose drawing has changed.
        self._words = named("banner", QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText))
        self._again, self._part, self._open = buttons = [
            QPushButton(label) for label in ("Import It Again", "Part from the Drawing", "Open in Files")
        ]
        self._again.clicked.connect(self._import_again)
        self._part.clicked.connect(
            lambda: desk.attempt("Part from the drawing", desk.floor.part_from_drawing)
        )
        self._open.clicked.connect(self._open_file)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 2, 4, 2)
        layout.addWidget(self._words, 1)
        for button in buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            layout.addWidget(button)
        desk.changed.connect(self._show)

    def look_at_the_drawing(self) -> None:
        name = self._desk.floor.name
        self._outdated = name if drawing_has_changed(self._desk.project, name) else ""
        self._show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), faded("#ffb300" if self._open.isHidden() else "#e0102c", 0.22))

    def _show(self) -> None:
        floor = self._desk.floor
        words = (
            floor.fault if floor.name else f"No floor can be read from {LISTING}. Add one, or mend the file."
        )
        is_outdated = floor.is_drawn and self._outdated == floor.name
        self._open.setVisible(bool(words))
        self._part.setVisible(floor.is_drawn)
        self._again.setVisible(is_outdated)
        if is_outdated:
            words = f"{floor.drawing} has changed since it was imported."
        elif floor.is_drawn:
            words = f"The squares come from {floor.drawing}. Things that you change here are kept."
        self._words.setText(words)
        self.setVisible(bool(words))

    def _import_again(self) -> None:
        importing.from_its_drawing(self._desk)
        self.look_at_the_drawing()

    def _open_file(self) -> None:
        project, floor = self._desk.project, self._desk.floor
        path = floor.path if floor.name and project.has(floor.path) else project.folder / LISTING
        self._desk.workspace.go_to(path, Place(line=1))
