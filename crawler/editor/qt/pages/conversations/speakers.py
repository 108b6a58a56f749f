"""Asks who speaks a conversation."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from crawler.editor.model.story.speakers import Speaker
from crawler.editor.qt.widgets import named

_HELP = "Tick those who speak it: one actor where it stands, or every actor of a name."


class SpeakersDialog(QDialog):
    """`then` is given each speaker whose tick has changed, with whether it is now ticked."""

    def __init__(
        self,
        parent: QWidget,
        talk: str,
        speakers: list[Speaker],
        then: Callable[[dict[Speaker, bool]], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Who speaks it")
        self._talk, self._then, self._was_ticked = talk, then, False
        self._speakers = sorted(
            speakers, key=lambda each: (each.talk != talk, not each.floor, each.is_hostile)
        )
        self.search = named("speaker search", QLineEdit(placeholderText="Search"))
        self.list = named("speakers", QListWidget())
        for each in self._speakers:
            other = f", who now speaks {each.talk}" if each.talk not in ("", talk) else ""
            item = QListWidgetItem(each.label + other, self.list)
            item.setCheckState(Qt.CheckState.Checked if each.talk == talk else Qt.CheckState.Unchecked)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        layout = QVBoxLayout(self)
        words = _HELP if speakers else "No actor can be read. Place one on the Designer page first."
        for widget in (QLabel(words), self.search, self.list, buttons):
            layout.addWidget(widget)
        self.resize(520, 460)
        self.search.textChanged.connect(self._narrow)
        self.list.itemPressed.connect(self._note_tick)
        self.list.itemClicked.connect(self._tick)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(self._answer)

    def _narrow(self, words: str) -> None:
        for item in map(self.list.item, range(self.list.count())):
            item.setHidden(words.casefold() not in item.text().casefold())

    def _note_tick(self, item: QListWidgetItem) -> None:
        self._was_ticked = item.checkState() == Qt.CheckState.Checked

    def _tick(self, item: QListWidgetItem) -> None:
        """A click on the words counts, as one on the box does."""
        item.setCheckState(Qt.CheckState.Unchecked if self._was_ticked else Qt.CheckState.Checked)

    def _answer(self) -> None:
        ticks = (
            self.list.item(row).checkState() == Qt.CheckState.Checked for row in range(self.list.count())
        )
        pairs = zip(self._speakers, ticks, strict=True)
        self._then({each: is_on for each, is_on in pairs if is_on != (each.talk == self._talk)})
