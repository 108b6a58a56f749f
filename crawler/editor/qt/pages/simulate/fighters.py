"""A short list of actors, each with a level: one side of an encounter."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QSpinBox, QToolButton, QVBoxLayout, QWidget

from crawler.editor.model.simulations import Fighters
from crawler.editor.qt.widgets import named


def narrow_box(name: str) -> QComboBox:
    """A long entry does not widen the page."""
    box = named(name, QComboBox(minimumContentsLength=8, maxVisibleItems=20))
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


class FighterList(QWidget):
    """For the noun `foe`, its widgets are named `foe 1`, `foe 1 level`, `remove foe 1` and `add foe`."""

    def __init__(self, noun: str, most: int) -> None:
        super().__init__()
        self._noun, self._most = noun, most
        self._levels: Mapping[str, int] = {}
        self._rows: list[tuple[QWidget, QComboBox, QSpinBox]] = []
        self._usual: Fighters = ()
        self._add = named(f"add {noun}", QPushButton(f"Add a {noun}"))
        self._add.clicked.connect(self._add_one)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(3)
        self._column.addWidget(self._add)

    @property
    def fighters(self) -> Fighters:
        return tuple((actor.currentText(), level.value()) for _, actor, level in self._rows)

    def offer(self, levels: Mapping[str, int], usual: list[str]) -> None:
        """`levels` are the actors' own. The list follows `usual` until the author changes it."""
        wanted = tuple((name, levels[name]) for name in usual if name in levels)
        if (levels, wanted) != (self._levels, self._usual):
            own = () if self.fighters == self._usual else self.fighters
            self._levels, self._usual = levels, wanted
            self._put(tuple(each for each in own if each[0] in levels) or wanted)

    def _add_one(self) -> None:
        self._put((*self.fighters, self.fighters[-1] if self._rows else next(iter(self._levels.items()))))
        self._rows[-1][1].setFocus()

    def _remove(self, place: int) -> None:
        self._put(self.fighters[:place] + self.fighters[place + 1 :])
        self._add.setFocus()

    def _put(self, fighters: Fighters) -> None:
        for row, _, _ in self._rows:
            row.hide()
            row.deleteLater()
        self._rows = []
        for place, (name, level) in enumerate(fighters):
            self._add_row(place, name, level, is_alone=len(fighters) == 1)
        self._add.setEnabled(bool(self._levels) and len(fighters) < self._most)

    def _add_row(self, place: int, name: str, level: int, *, is_alone: bool) -> None:
        label = f"{self._noun} {place + 1}"
        actor = narrow_box(label)
        spin = named(f"{label} level", QSpinBox(minimum=1, maximum=99, value=level, prefix="Level "))
        remove = named(f"remove {label}", QToolButton())
        remove.setText("\N{MULTIPLICATION SIGN}")
        remove.setToolTip(f"Remove this {self._noun}")
        remove.setEnabled(not is_alone)
        remove.clicked.connect(partial(self._remove, place))
        with QSignalBlocker(actor):
            actor.addItems([*self._levels])
            actor.setCurrentText(name)
        actor.currentTextChanged.connect(lambda chosen: spin.setValue(self._levels[chosen]))
        line = QHBoxLayout(row := QWidget())
        line.setContentsMargins(0, 0, 0, 0)
        line.setSpacing(3)
        line.addWidget(actor, 1)
        line.addWidget(spin)
        line.addWidget(remove)
        self._column.insertWidget(place, row)
        for widget in (actor, spin, remove):
            QWidget.setTabOrder(self._add.previousInFocusChain() or self, widget)
        self._rows.append((row, actor, spin))
