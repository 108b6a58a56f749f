"""A sprite's strip, whose frames are clicked in the order that they are to play."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QToolButton, QWidget

from crawler.editor.qt.forms.parts import across, button, discard, down
from crawler.editor.qt.widgets import named

_SIDE = 44


class FramePicker(QWidget):
    picked = Signal(object)  # The frames in order. None given is all of them.

    def __init__(self) -> None:
        super().__init__()
        self._strip: Sequence[QPixmap] = ()
        self._order: list[int] = []
        self._buttons: list[QToolButton] = []
        self._row = across(None)
        (inner := QWidget()).setLayout(self._row)
        self._area = QScrollArea(widgetResizable=True)
        self._area.setFrameShape(QFrame.Shape.NoFrame)
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setWidget(inner)
        self._area.hide()
        self.words = named("frames", QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText))
        self._back = button(
            "Take back",
            "Take the last frame off",
            lambda: self.picked.emit(self._order[:-1]),
            words="Take back",
        )
        self._clear = button(
            "Clear",
            "Play the whole strip, or begin another order",
            lambda: self.picked.emit([]),
            words="Clear",
        )
        self.setLayout(down(self._area, foot := across(self.words, self._back, self._clear)))
        foot.setStretch(0, 1)

    def show_frames(self, strip: Sequence[QPixmap], order: Sequence[int]) -> None:
        self._order = [*order]
        if strip is not self._strip:
            self._show_strip(strip)
        told = " ".join(map(str, order[:24])) + " …" * (len(order) > 24)
        usual = "It plays them all. Click frames to give an order." if strip else "Pick or import a sprite."
        self.words.setText(f"Plays {told}" if order else usual)
        for each in (self._back, self._clear):
            each.setVisible(bool(order))

    def _show_strip(self, strip: Sequence[QPixmap]) -> None:
        self._strip = strip
        while len(self._buttons) > len(strip):
            discard(self._buttons.pop())
        for number in range(len(self._buttons), len(strip)):
            made = button(
                f"frame {number}", "Play this frame next", partial(self._add, number), words=str(number)
            )
            made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            made.setIconSize(QSize(_SIDE, _SIDE))
            made.setAutoRaise(False)
            self._buttons.append(made)
            self._row.insertWidget(number, made)
        for each, frame in zip(self._buttons, strip, strict=True):
            each.setIcon(QIcon(frame))
        self._area.setVisible(bool(strip))
        if strip:
            bar = self._area.horizontalScrollBar().sizeHint().height() * (len(strip) > 4)
            self._area.setFixedHeight(self._buttons[0].sizeHint().height() + bar)

    def _add(self, number: int) -> None:
        self.picked.emit([*self._order, number])
