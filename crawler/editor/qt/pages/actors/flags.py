"""An actor's flags, each with what it means and the granter that it comes from."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QGridLayout, QWidget

from crawler.content.actors import ACTOR_FLAGS
from crawler.editor.model.actor_list import Actor
from crawler.editor.qt import dialogs
from crawler.editor.qt.forms.parts import Note, Tick, across, button, discard, down
from crawler.editor.qt.widgets import named
from crawler.rules.spelling import spelt

_INVENTED = "Your own: it means what your rules make of it."


class Flags(QWidget):
    switched = Signal(str, bool)  # The flag, as it is written.

    def __init__(self) -> None:
        super().__init__()
        self._rows: dict[str, tuple[Tick, Note]] = {}
        self._written: dict[str, str] = {}
        self._grid = QGridLayout()
        self._grid.setColumnStretch(1, 1)
        self._grid.setColumnMinimumWidth(0, 126)
        add = button("add flag", "One of your own, for rules to read", self._ask, "add", "Add a flag")
        self.setLayout(column := down(across(add, None)))
        column.insertLayout(0, self._grid)
        self._grid.setVerticalSpacing(0)

    def show_actor(self, actor: Actor) -> None:
        self._written = {spelt(flag, ACTOR_FLAGS): flag for flag in actor.flags}
        granted = {spelt(flag, ACTOR_FLAGS): giver for flag, giver in actor.granted_flags.items()}
        wanted = dict.fromkeys((*ACTOR_FLAGS, *self._written))
        for flag in self._rows.keys() - wanted.keys():
            for widget in self._rows.pop(flag):
                discard(widget)
        for flag in wanted:
            box, note = self._rows.get(flag) or self._add_row(flag)
            box.setChecked(flag in self._written)
            box.setEnabled(flag not in granted)
            meaning = ACTOR_FLAGS.get(flag, _INVENTED)
            note.tell(f"{meaning} From {granted[flag]}." if flag in granted else meaning)

    def _add_row(self, flag: str) -> tuple[Tick, Note]:
        box, note = named(f"flag {flag}", Tick(flag.replace("&", "&&"))), Note(f"meaning of {flag}")
        palette = box.palette()
        palette.setColor(
            QPalette.ColorGroup.Disabled, QPalette.ColorRole.WindowText, palette.placeholderText().color()
        )
        box.setPalette(palette)
        box.clicked.connect(partial(self._switch, flag))
        self._grid.addWidget(box, row := self._grid.rowCount(), 0, Qt.AlignmentFlag.AlignTop)
        self._grid.addWidget(note, row, 1)
        self._rows[flag] = box, note
        return box, note

    def _switch(self, flag: str, *_: object) -> None:
        self.switched.emit(self._written.get(flag, flag), self._rows[flag][0].isChecked())

    def _ask(self) -> None:
        dialogs.ask_text(
            self, "Add a flag", "Name:", lambda flag: self.switched.emit(spelt(flag, ACTOR_FLAGS), True)
        )
