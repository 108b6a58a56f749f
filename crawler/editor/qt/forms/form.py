"""The editors that pages use. None scrolls by itself: put it in `scrolled`, or in a scroll area.

Each is given a value as it is written, with `show_value`, and answers with the signal `edited`.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from pydantic import BaseModel
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from crawler.editor.model.shapes import ABSENT, ANY, STEPS, TRIGGER, WHEN, Shape, merges_as_rules_do, shape_of
from crawler.editor.qt.forms.field import Context, Holder
from crawler.editor.qt.forms.kinds import make_field
from crawler.editor.qt.forms.parts import down, settle
from crawler.editor.qt.forms.parts import scrolled as scrolled
from crawler.editor.qt.forms.record import RecordField
from crawler.editor.qt.workspace import Workspace
from crawler.places import Keys
from crawler.rules import OpSpec

_NARROWEST, _LINE = 180, 12


class ValueEditor(QWidget):
    """For a value of any shape: see `shape_of`. Its widget is named `key`."""

    edited = Signal(object, object)  # The whole new value, or None for nothing, and the keys of what changed.

    def __init__(self, workspace: Workspace, shape: Shape, key: str = "value", *, floor: str = "") -> None:
        super().__init__()
        self.context = Context(workspace, floor, make_field)
        self.holder = Holder(self.context, shape, key, self)
        self.holder.changed.connect(self._pass_on)
        self.holder.setMinimumWidth(_NARROWEST)  # Deep within, fields give way, and nothing scrolls sideways.
        self.setLayout(down(self.holder, None))
        self._shown: tuple[Any, Any, Mapping[str, Any] | None] = (ABSENT, ABSENT, None)
        self._is_answered = self._is_refused = False
        self.writes_extend = True  # A page that works out each layer's difference itself turns this off.
        workspace.refused.connect(self._note_refusal)

    @property
    def nothing(self) -> Any:
        return None

    def begin(self) -> None:
        """Puts the focus on its first field."""
        self.holder.field.begin()

    @property
    def floor(self) -> str:
        """The one whose things and regions are offered. It may be changed."""
        return self.context.floor

    @floor.setter
    def floor(self, floor: str) -> None:
        self.context.floor = floor

    def show_value(self, raw: Any, inherited: Any = None, sources: Mapping[str, Any] | None = None) -> None:
        """`inherited` shows greyed where nothing is written. `sources` says by key where each is from."""
        self.context.is_layered = (
            self.writes_extend and bool(inherited) and merges_as_rules_do(self.holder.shape)
        )
        self._shown = ABSENT if raw is None else raw, ABSENT if inherited is None else inherited, sources
        self._is_answered = True
        self.holder.put(*self._shown)
        settle()

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, settle)

    def focusNextPrevChild(self, next: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(next)

    def _pass_on(self, raw: Any, keys: Keys) -> None:
        """Unless the page shows a value at once, the form shows the new one, or if refused the old."""
        self._is_answered = self._is_refused = False
        self.edited.emit(self.nothing if raw is ABSENT else raw, tuple(keys))
        if not self._is_answered:
            self._shown = self._shown if self._is_refused else (raw, *self._shown[1:])
            self.holder.put(*self._shown)
            settle()

    def _note_refusal(self) -> None:
        self._is_refused = True


def order_tabs(widget: QWidget) -> None:
    """Rows come and go, so the order of tabbing is worked out when it is needed."""
    for first, second in pairwise(_stops_in(widget)):
        widget.setTabOrder(first, second)


def _stops_in(widget: QWidget) -> Iterator[QWidget]:
    """In reading order. Those whose tops are a few pixels apart are on one line.

    It goes by places, since PySide's wrapper of a layout's item can outlive the item.
    """
    is_a_stop = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
    if is_a_stop and not isinstance(widget, QScrollArea):
        yield widget
    children = widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    shown = [each for each in children if not (each.isHidden() or each.isWindow())]
    lines, line = {}, None
    for top in sorted({each.y() for each in shown}):
        line = lines[top] = top if line is None or top - line >= _LINE else line
    for child in sorted(shown, key=lambda each: (lines[each.y()], each.x())):
        yield from _stops_in(child)


class Form(ValueEditor):
    """Every field of a model but the `hidden`, beginning with those in `first`."""

    def __init__(
        self,
        workspace: Workspace,
        model: type[BaseModel],
        *,
        floor: str = "",
        hidden: Sequence[str] = (),
        first: Sequence[str] = (),
        shapes: Mapping[str, Shape] | None = None,
    ) -> None:
        super().__init__(workspace, shape_of(model), "form", floor=floor)
        self.model, self._hidden, self._first = model, tuple(hidden), tuple(first)
        self._shapes = shapes or {}
        self.context.make = self._make
        self._set_up(self.holder.field)

    def _make(self, context: Context, shape: Shape, key: str, parent: QWidget) -> Any:
        field = make_field(context, shape, key, parent)
        if parent is self.holder:
            self._set_up(field)
        return field

    def _set_up(self, field: QWidget) -> None:
        if isinstance(field, RecordField):
            field.hidden, field.first, field.shapes = self._hidden, self._first, self._shapes

    @property
    def nothing(self) -> Any:
        return {}


class WhenEditor(ValueEditor):
    """With a `decision`, the keys of its context are the ones offered."""

    def __init__(
        self,
        workspace: Workspace,
        *,
        floor: str = "",
        flags_only: bool = False,
        decision: str = "",
        key: str = "when",
    ) -> None:
        super().__init__(workspace, replace(WHEN, flags_only=flags_only), key, floor=floor)
        self.context.decision = decision


class StepsEditor(ValueEditor):
    """`ops` are those that it offers: by default, the steps."""

    def __init__(
        self,
        workspace: Workspace,
        ops: Mapping[str, OpSpec] | None = None,
        *,
        floor: str = "",
        key: str = "then",
    ) -> None:
        super().__init__(workspace, replace(STEPS, ops=ops), key, floor=floor)

    def offer(self, ops: Mapping[str, OpSpec] | None) -> None:
        """Other ops, from the next `show_value` on."""
        self.holder.shape = replace(STEPS, ops=ops)


class TriggerEditor(ValueEditor):
    def __init__(self, workspace: Workspace, *, floor: str = "", key: str = "trigger") -> None:
        super().__init__(workspace, TRIGGER, key, floor=floor)


class RawJson(ValueEditor):
    def __init__(self, workspace: Workspace, *, key: str = "json") -> None:
        super().__init__(workspace, ANY, key)
