"""The editors that pages use. None scrolls by itself: put it in `scrolled`, or in a scroll area.

Each is given a value as it is written, with `show_value`, and answers with the signal `edited`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import BaseModel
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from crawler.editor.model.shapes import ABSENT, ANY, STEPS, TRIGGER, WHEN, Shape, shape_of
from crawler.editor.qt.forms.field import Context, Holder
from crawler.editor.qt.forms.kinds import make_field
from crawler.editor.qt.forms.parts import down
from crawler.editor.qt.forms.parts import scrolled as scrolled
from crawler.editor.qt.forms.record import RecordField
from crawler.editor.qt.workspace import Workspace
from crawler.places import Keys
from crawler.rules import OpSpec


class ValueEditor(QWidget):
    """For a value of any shape: see `shape_of`. Its widget is named `key`."""

    edited = Signal(object, object)  # The whole new value, or None for nothing, and the keys of what changed.

    def __init__(self, workspace: Workspace, shape: Shape, key: str = "value", *, floor: str = "") -> None:
        super().__init__()
        self.context = Context(workspace, floor, make_field)
        self.holder = Holder(self.context, shape, key, self)
        self.holder.changed.connect(self._pass_on)
        self.setLayout(down(self.holder, None))
        self.setFocusProxy(self.holder)

    @property
    def floor(self) -> str:
        """The one whose things and regions are offered. It may be changed."""
        return self.context.floor

    @floor.setter
    def floor(self, floor: str) -> None:
        self.context.floor = floor

    def show_value(self, raw: Any, inherited: Any = None, sources: Mapping[str, Any] | None = None) -> None:
        """`inherited` shows greyed where nothing is written. `sources` says by key where each is from."""
        self.context.is_layered = bool(inherited)
        if isinstance(self.holder.field, RecordField):
            self.holder.field.sources = sources or {}
        self.holder.put(ABSENT if raw is None else raw, ABSENT if inherited is None else inherited)

    def _pass_on(self, raw: Any, keys: Keys) -> None:
        self.edited.emit(None if raw is ABSENT else raw, tuple(keys))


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
    ) -> None:
        super().__init__(workspace, shape_of(model), "form", floor=floor)
        self.model, self._hidden, self._first = model, tuple(hidden), tuple(first)
        self.context.make = self._make
        self._set_up(self.holder.field)

    def _make(self, context: Context, shape: Shape, key: str, parent: QWidget) -> Any:
        field = make_field(context, shape, key, parent)
        if parent is self.holder:
            self._set_up(field)
        return field

    def _set_up(self, field: QWidget) -> None:
        if isinstance(field, RecordField):
            field.hidden, field.first = self._hidden, self._first

    def _pass_on(self, raw: Any, keys: Keys) -> None:
        super()._pass_on({} if raw is ABSENT else raw, keys)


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


class TriggerEditor(ValueEditor):
    def __init__(self, workspace: Workspace, *, floor: str = "", key: str = "trigger") -> None:
        super().__init__(workspace, TRIGGER, key, floor=floor)


class RawJson(ValueEditor):
    def __init__(self, workspace: Workspace, *, key: str = "json") -> None:
        super().__init__(workspace, ANY, key)
