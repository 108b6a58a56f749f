"""Asks what a trial game begins with."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFormLayout,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QLineEdit,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from crawler.content.campaign import Campaign
from crawler.content.names import pick_list
from crawler.editor.children.starts import MOST, Outfit
from crawler.editor.qt.party_picker import PartyPicker
from crawler.editor.qt.widgets import named
from crawler.rules.marks import Refers

_ON, _OFF = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class _Ticks(QTreeWidget):
    """A click anywhere on a row ticks it. Those that are ticked at first come first."""

    def __init__(self, title: str, names: Iterable[str], ticked: dict[str, float], *, counted: bool) -> None:
        super().__init__()
        named(title.lower(), self)
        self._counted, self._rows = counted, list[QTreeWidgetItem]()
        self.setHeaderLabels([title, "Amount"] if counted else [title])
        self.setRootIsDecorated(False)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for name in dict.fromkeys([*ticked, *names]):
            self._rows.append(row := QTreeWidgetItem(self, [name]))
            row.setCheckState(0, _ON if name in ticked else _OFF)
            self._offer_amount(row, ticked.get(name, 1))
        self._before = _OFF
        self.itemPressed.connect(lambda row: setattr(self, "_before", row.checkState(0)))
        self.itemClicked.connect(lambda row: row.setCheckState(0, _OFF if self._before == _ON else _ON))
        self.itemChanged.connect(lambda row: self._offer_amount(row, 1))

    def ticked(self) -> dict[str, float]:
        boxes = {row.text(0): self.itemWidget(row, 1) for row in self._rows if row.checkState(0) == _ON}
        return {name: box.value() if isinstance(box, QDoubleSpinBox) else 1 for name, box in boxes.items()}

    def narrow(self, words: str) -> None:
        for row in self._rows:
            row.setHidden(words.casefold() not in row.text(0).casefold())

    def untick(self) -> None:
        for row in self._rows:
            row.setCheckState(0, _OFF)

    def _offer_amount(self, row: QTreeWidgetItem, amount: float) -> None:
        if row.checkState(0) == _OFF:
            self.removeItemWidget(row, 1)
        elif self._counted and not self.itemWidget(row, 1):
            box = named("amount", QDoubleSpinBox(minimum=0.01, maximum=MOST))
            box.setValue(amount)
            self.setItemWidget(row, 1, box)


class OutfitDialog(QDialog):
    def __init__(
        self, parent: QWidget, campaign: Campaign, outfit: Outfit, then: Callable[[Outfit, bool], object]
    ) -> None:
        """`then` is also told whether to play at once."""
        super().__init__(parent)
        self.setWindowTitle("Play with")
        self._difficulty, self._essence = (
            named("difficulty", QComboBox()),
            named("money", QSpinBox(maximum=MOST)),
        )
        self._difficulty.addItem("The usual one", "")
        for name in campaign.file.difficulties:
            self._difficulty.addItem(name, name)
        self._difficulty.setCurrentIndex(max(0, self._difficulty.findData(outfit.difficulty)))
        self._difficulty.setEnabled(bool(campaign.file.difficulties))
        self._party = PartyPicker()
        self._party.offer(campaign, outfit.party)
        self._essence.setValue(outfit.essence)
        flags, items = (pick_list(campaign, Refers(kind)) for kind in ("flag", "item"))
        self._flags = _Ticks("Flags", flags, dict.fromkeys(outfit.flags, 1), counted=False)
        self._items = _Ticks("Items", items, outfit.items, counted=True)
        search = named("search", QLineEdit(placeholderText="Find a flag or an item", clearButtonEnabled=True))
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        play = buttons.addButton("Play", QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.addButton("Clear", QDialogButtonBox.ButtonRole.ResetRole).clicked.connect(self._clear)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        play.clicked.connect(lambda: then(self._outfit(), True))
        buttons.button(kinds.Ok).clicked.connect(lambda: then(self._outfit(), False))
        column, form, lists = QVBoxLayout(self), QFormLayout(), QHBoxLayout()
        form.addRow("&Difficulty", self._difficulty)
        form.addRow("&Party", self._party)
        form.setRowVisible(self._party, self._party.has_candidates)
        form.addRow("More &money", self._essence)
        column.addWidget(QLabel("Play from Here (F5) begins with these. They are not part of the campaign."))
        column.addLayout(form)
        column.addWidget(search)
        column.addLayout(lists)
        column.addWidget(buttons)
        for ticks in (self._flags, self._items):
            lists.addWidget(ticks)
            search.textChanged.connect(ticks.narrow)
        play.setDefault(True)
        search.setFocus()
        self.resize(640, 440)

    def _clear(self) -> None:
        self._flags.untick()
        self._items.untick()
        self._essence.setValue(0)
        self._party.clear()
        self._difficulty.setCurrentIndex(0)

    def _outfit(self) -> Outfit:
        return Outfit(
            difficulty=self._difficulty.currentData(),
            party=[*self._party.picked],
            flags=[*self._flags.ticked()],
            items=self._items.ticked(),
            essence=self._essence.value(),
        )
