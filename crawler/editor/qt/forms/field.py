"""What every field of a form has in common."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any
from weakref import ref

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from crawler.editor.model.floor_view import part
from crawler.editor.model.known_names import KnownNames
from crawler.editor.model.shapes import ABSENT, ANY, TEXT, Shape, fits, is_blank
from crawler.editor.qt.forms.parts import discard, down
from crawler.editor.qt.live_names import LiveNames, live_names
from crawler.editor.qt.workspace import Workspace
from crawler.places import Keys


@dataclass
class Context:
    """One for each form."""

    workspace: Workspace
    floor: str
    make: Callable[["Context", Shape, str, QWidget], "Field"]
    decision: str = ""  # Whose context a condition reads. With none, any.
    values: Mapping[str, Any] = field(default_factory=dict)  # Those of whatever the form is a part of.
    is_layered: bool = False  # It merges as rules do, so `extend` and null have their meanings.

    @property
    def live(self) -> LiveNames:
        return live_names(self.workspace)

    @property
    def names(self) -> KnownNames:
        return self.live.known


def has_focus(widget: QWidget) -> bool:
    """It or something within it has the window's, even while a pop-up is open."""
    focus = widget.window().focusWidget()
    return focus is not None and widget.isAncestorOf(focus)


class Field(QWidget):
    changed = Signal(object, object)  # The new value or ABSENT, and the keys of what changed within it.

    def __init__(self, context: Context, shape: Shape, key: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.context, self.shape, self.key = context, shape, key
        self.raw: Any = ABSENT
        self.below: Any = ABSENT  # What applies if nothing is written.
        self.sources: Mapping[str, Any] = {}  # Where each of its own fields comes from.
        self.is_sending = False
        self.is_as_before = False  # It has the focus, and was last given the value that it already had.
        owner: QWidget | None = parent
        while owner and not isinstance(owner, Field):
            owner = owner.parentWidget()
        self._owner = ref(owner) if isinstance(owner, Field) else lambda: None
        self.build()

    @property
    def value(self) -> Any:
        return self.below if self.raw is ABSENT else self.raw

    @property
    def is_wide(self) -> bool:
        """It goes under its label, and not beside it."""
        return False

    @property
    def values(self) -> dict[str, Any]:
        """What each `$name` stands for here."""
        values: dict[str, Any] = {}
        for each in self.above():
            values = part(each.below, "values", dict) | part(each.raw, "values", dict) | values
        return {**self.context.values, **values}

    @property
    def is_inherited(self) -> bool:
        """It is a part of a list or the like that is not written here."""
        return any(each.raw is ABSENT for each in (self, *self.above()))

    @property
    def is_layered(self) -> bool:
        return self.context.is_layered or any(each.shape.kind == "overrides" for each in self.above())

    def build(self) -> None:
        raise NotImplementedError

    def display(self) -> None:
        """Shows `raw`, or else `below`, and emits nothing."""
        raise NotImplementedError

    def put(self, raw: Any, below: Any = ABSENT) -> None:
        self.is_as_before = has_focus(self) and repr(raw) == repr(self.raw)
        self.raw, self.below = raw, below if below is not None and fits(self.shape, below) else ABSENT
        self.display()

    def send(self, raw: Any, keys: Keys = ()) -> None:
        """The page may answer at once, by showing the value again."""
        if repr(raw) != repr(self.raw):
            self.raw, self.is_sending = raw, True
            try:
                self.changed.emit(raw, keys)
            finally:
                self.is_sending = False

    def choose(self, raw: Any) -> None:
        """As `send`, for a click: it is a step of its own, and what applies anyway is not written."""
        self.context.workspace.project.history.end_run()
        self.send(ABSENT if repr(raw) == repr(self.below) else raw)

    def above(self) -> Iterator["Field"]:
        """The fields that it is within, nearest first."""
        owner = self._owner()
        while owner:
            yield owner
            owner = owner._owner()

    def begin(self) -> None:
        """It has just been added by the author, who will want to fill it in."""
        self.setFocus()


class Holder(QWidget):
    """The shape's own field while the value fits it, and raw JSON while it does not."""

    changed = Signal(object, object)

    def __init__(self, context: Context, shape: Shape, key: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.context, self.shape, self.key = context, shape, key
        self.column = down()
        self.setLayout(self.column)
        self.field = self._made(shape)
        self.is_misfit = False

    def put(self, raw: Any, below: Any = ABSENT, sources: Mapping[str, Any] | None = None) -> None:
        wanted = self.shape if fits(self.shape, raw) else TEXT if is_blank(raw) else ANY
        self.is_misfit = wanted is ANY and self.shape != ANY
        is_being_mended = self.field.shape is ANY and has_focus(self) and repr(raw) == repr(self.field.raw)
        if wanted is not self.field.shape and wanted != self.field.shape and not is_being_mended:
            old, had_focus = self.field, has_focus(self)
            self.field = self._made(wanted)
            self.field.put(raw, below)
            self.field.show()
            if had_focus:
                self.field.begin()
            discard(old)
        self.field.sources = sources or {}
        self.field.put(raw, below)

    def _made(self, shape: Shape) -> Field:
        made = self.context.make(self.context, shape, self.key, self)
        made.changed.connect(self.changed)
        self.column.addWidget(made)
        return made
