"""Picks the slot that a piece of gear is worn in, or adds one."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QWidget

from crawler.editor.qt import dialogs
from crawler.editor.qt.forms.parts import Choices, Note, across, button, down, tip
from crawler.editor.qt.widgets import named


class SlotPicker(QWidget):
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.box, self._note = named("slot", Choices()), Note("slot cause", is_fault=True)
        self.box.setToolTip(tip("A slot holds one piece. Gear with none shares the unit's spare places."))
        self.box.activated.connect(lambda: self.picked.emit(self.box.currentData()))
        add = button(
            "new slot", "Give every unit a new slot, and put this in it", self._ask, "add", "New slot"
        )
        (label := QLabel("Slot")).setFixedWidth(140)
        self.setLayout(down(across(label, self.box, add), self._note))
        self.setMaximumWidth(560)

    def show_slot(self, slot: str, offered: Sequence[str], working: Collection[str]) -> None:
        self.box.clear()
        for each in dict.fromkeys(("", *offered, slot)):
            self.box.addItem(each or "(none)", each)
        self.box.setCurrentIndex(self.box.findData(slot))
        is_idle = bool(slot) and slot not in working
        self._note.tell("No rule gives units this slot yet. Pick it again to add it." * is_idle)

    def _ask(self) -> None:
        dialogs.ask_text(self, "New slot", "Name of the slot, such as feet:", self.picked.emit)
