"""What every field of a form has in common."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from crawler.editor.model.shapes import ABSENT, ANY, Shape, fits
from crawler.editor.qt.forms.parts import discard, down
from crawler.editor.qt.workspace import Workspace
from crawler.places import Keys


@dataclass
class Context:
    """One for each form."""

    workspace: Workspace
    floor: str
    make: Callable[["Context", Shape, str, QWidget], "Field"]
    decision: str = ""  # Whose context a condition reads. With none, any.
    is_layered: bool = False  # It lies over what it inherits, so `extend` and null have their meanings.


class Field(QWidget):
    changed = Signal(object, object)  # The new value or ABSENT, and the keys of what changed within it.
    is_wide: ClassVar[bool] = False  # It goes under its label, and not beside it.

    def __init__(self, context: Context, shape: Shape, key: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.context, self.shape, self.key = context, shape, key
        self.raw: Any = ABSENT
        self.below: Any = ABSENT  # What applies if nothing is written.
        self._is_sending = False
        self.build()

    @property
    def value(self) -> Any:
        return self.below if self.raw is ABSENT else self.raw

    def build(self) -> None:
        raise NotImplementedError

    def display(self) -> None:
        """Shows `raw`, or else `below`, and emits nothing."""
        raise NotImplementedError

    def put(self, raw: Any, below: Any = ABSENT) -> None:
        self.raw, self.below = raw, below if fits(self.shape, below) and below is not None else ABSENT
        self.display()

    def send(self, raw: Any, keys: Keys = ()) -> None:
        """The page may answer at once, by showing the value again."""
        if repr(raw) != repr(self.raw):
            self._is_sending = True
            try:
                self.put(raw, self.below)
                self.changed.emit(raw, keys)
            finally:
                self._is_sending = False

    def choose(self, raw: Any, keys: Keys = ()) -> None:
        """As `send`, but what applies anyway is not written."""
        self.send(ABSENT if repr(raw) == repr(self.below) else raw, keys)

    def above(self) -> Iterator["Field"]:
        widget = self.parentWidget()
        while widget:
            if isinstance(widget, Field):
                yield widget
            widget = widget.parentWidget()

    def begin(self) -> None:
        """It has just been added by the author, who will want to fill it in."""
        self.setFocus()


class Holder(QWidget):
    """The shape's own field while the value fits it, and raw JSON while it does not."""

    changed = Signal(object, object)

    def __init__(self, context: Context, shape: Shape, key: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.context, self.shape, self.key = context, shape, key
        self.field = self._made(shape)
        self.setLayout(down(self.field))

    @property
    def is_misfit(self) -> bool:
        return self.field.shape is not self.shape

    def put(self, raw: Any, below: Any = ABSENT) -> None:
        is_mending = self.is_misfit and self.isAncestorOf(self.window().focusWidget())
        wanted = self.shape if fits(self.shape, raw) and not (is_mending and raw is not ABSENT) else ANY
        if wanted is not self.field.shape:
            old, self.field = self.field, self._made(wanted)
            discard(old)
            if layout := self.layout():
                layout.addWidget(self.field)
            self.field.show()
        self.field.put(raw, below)

    def _made(self, shape: Shape) -> Field:
        field = self.context.make(self.context, shape, self.key, self)
        field.changed.connect(self.changed)
        self.setFocusProxy(field)
        return field
