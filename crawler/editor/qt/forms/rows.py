"""One row of a record: a label, a field, a button that resets it, and what is wrong with it."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from crawler.editor.model.shapes import ABSENT, Slot
from crawler.editor.model.step_summary import shortened, summary
from crawler.editor.qt.forms.field import Context, Holder
from crawler.editor.qt.forms.parts import BUTTON, Note, across, button, down, icon, settle, tip
from crawler.editor.qt.widgets import named

_INDENT, _WIDEST_LINE = 6, 560
_NARROW = 170
_TOP = Qt.AlignmentFlag.AlignTop


class Words(QLabel):
    """Plain text that wraps and can be clicked."""

    clicked = Signal()

    def __init__(self, text: str = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setText(text)
        self.setMinimumWidth(30)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()


class Row(QWidget):
    """One that folds makes its field only once it is opened."""

    changed = Signal(object, object)
    dropped = Signal()

    def __init__(
        self, context: Context, slot: Slot, name: str, parent: QWidget, *, is_open: bool | None = None
    ) -> None:
        """`slot` has its label and its help. Given `is_open`, it folds."""
        super().__init__(parent)
        self.context, self.slot, self.name = context, slot, name
        self.is_open = is_open is not False
        self.holder: Holder | None = None
        self.label = named(f"{name} label", Words(slot.label))
        self.reset = button(f"reset {name}", "Take out what is written here", self.dropped.emit, "reset")
        self.reset.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.opener = (
            None if is_open is None else button(f"open {name}", "Show or hide it", self.fold, "shut")
        )
        self.label.clicked.connect(self.fold if self.opener else self.begin)
        self._notes: dict[str, Note] = {}
        self._content, self._body, self._grid = QWidget(self), down(), QGridLayout(self)
        self._content.setLayout(self._body)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(2)
        self._grid.addLayout(across(*filter(None, (self.opener, self.label))), 0, 0, _TOP)
        self._grid.addWidget(self.reset, 0, 2, _TOP)
        self._grid.setColumnStretch(1, 1)
        self._grid.setColumnMinimumWidth(2, BUTTON)
        self.label.setMinimumHeight(BUTTON + 2)
        self._is_wide: bool | None = None
        self._width = _WIDEST_LINE
        self._marked: tuple[Any, ...] = ()
        self._given: tuple[Any, Any, Any, str, bool] = (ABSENT, ABSENT, "", "", False)

    def put(self, raw: Any, below: Any, source: Any, cause: str, can_reset: bool) -> None:
        """`source` is where it comes from, or a table of where each of its own fields does."""
        self._given = raw, below, source, cause, can_reset
        if self.is_open and not self.holder:
            self.holder = Holder(self.context, self.slot.shape, self.name, self._content)
            self.holder.changed.connect(self.changed)
            self._body.insertWidget(0, self.holder)
        if self.holder:
            self.holder.setVisible(self.is_open)
            if self.is_open:
                self.holder.put(raw, below, source if isinstance(source, Mapping) else None)
        if self.holder and self.holder.is_misfit and self.is_open:
            cause = cause or "This is not the kind of value that belongs here."
        if self.opener:
            gist = "" if self.is_open else summary(self.slot.shape, below if raw is ABSENT else raw)
            self._tell("gist", shortened(gist, 60))
        source = "" if isinstance(source, Mapping) else str(source or "")
        self._tell("refusal", cause)
        self._tell("source", f"from {source}" if source and raw is ABSENT else "")
        self._place()
        self._mark(raw is not ABSENT, source, can_reset)

    def fold(self) -> None:
        self.is_open = not self.is_open
        self.put(*self._given)
        settle()

    def begin(self) -> None:
        if not self.is_open:
            self.fold()
        if self.holder:
            self.holder.field.begin()

    def fit_to(self, width: int) -> None:
        self._width = width
        self._place()

    def _tell(self, kind: str, words: str) -> None:
        if words and kind not in self._notes:
            self._notes[kind] = Note(f"{self.name} {kind}", is_fault=kind == "refusal")
            self._notes[kind].setMinimumHeight(BUTTON + 2 if kind == "gist" else 0)
            self._body.addWidget(self._notes[kind])
        if kind in self._notes:
            self._notes[kind].tell(words)

    def _place(self) -> None:
        """With little room, each field goes under its label."""
        has_room = self._width >= _NARROW or self.slot.shape.kind == "truth"
        is_wide = bool(self.is_open and self.holder and (self.holder.field.is_wide or not has_room))
        beside = max(72, min(140, self._width // 3)) - (BUTTON + 2 if self.opener else 0)
        self.label.setFixedWidth(
            max(beside, min(self._width, _WIDEST_LINE) - 3 * BUTTON) if is_wide else beside
        )
        if is_wide != self._is_wide:
            self._is_wide = is_wide
            self._body.setContentsMargins(_INDENT * (is_wide and has_room), 0, 0, 0)
            self._grid.addWidget(self._content, *((1, 0, 1, 3) if is_wide else (0, 1, 1, 1)))
            is_long = is_wide or self.slot.shape.kind in ("prose", "any")
            self.setMaximumWidth(_WIDEST_LINE * (2 if is_long else 1))

    def _mark(self, is_written: bool, source: str, can_reset: bool) -> None:
        if (is_written, source, can_reset, self.is_open) != self._marked:
            self._marked = is_written, source, can_reset, self.is_open
            font = self.label.font()
            font.setBold(is_written)
            self.label.setFont(font)
            self.reset.setVisible(can_reset)
            origin = f"Set in {source}." if source and is_written else ""
            self.setToolTip(tip(f"{self.slot.help}\n{origin}\nIn the file: {self.slot.key}"))
            if self.opener:
                self.opener.setIcon(icon("open" if self.is_open else "shut"))
