"""Fields for colours, squares, target expressions, a script's occasion, and unions."""

from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QColorDialog

from crawler.content.targets import MODES
from crawler.editor.model.field_words import plain_words
from crawler.editor.model.floor_view import is_square
from crawler.editor.model.occasions import occasions_of
from crawler.editor.model.shapes import ABSENT, NUMBER, Shape, Slot, fits, fresh, slots_in
from crawler.editor.model.target_modes import expression_like, modes_in
from crawler.editor.qt import dialogs
from crawler.editor.qt.forms.field import Field, Holder
from crawler.editor.qt.forms.parts import Choices, Note, across, button, discard, down, grey
from crawler.editor.qt.forms.simple import ChoiceField, PointField, TextField, as_typed, number_in
from crawler.editor.qt.widgets import named
from crawler.fixtures.thing import Thing
from crawler.places import Keys

_WHOLE = Shape("number", whole=True)
_MODE = Shape(
    "record",
    slots=(
        Slot("mode", Shape("choice", choices=MODES), True, label="Picks", help="What one pick takes in."),
        Slot("cost", NUMBER, default=1, label="Units each", help="The ability's units that one pick uses."),
        Slot("least", _WHOLE, default=1, label="At least", help="How many picks must be made."),
        Slot("most", _WHOLE, label="At most", help="How many picks may be made, up to 9."),
    ),
)


class ColourField(TextField):
    """Where a colour may be brighter than white, it may also be three numbers."""

    def build(self) -> None:
        super().build()
        self.swatch = button(f"pick {self.key}", "Choose a colour", self._pick)
        self.swatch.setAutoRaise(False)
        self.swatch.setIconSize(QSize(14, 14))
        self.row.insertWidget(0, self.swatch)

    @property
    def colour(self) -> QColor:
        if isinstance(self.value, list) and not any(isinstance(each, str) for each in self.value):
            return QColor.fromRgbF(*(max(0, min(1, each / max(1, *self.value))) for each in self.value))
        return QColor(self.value) if isinstance(self.value, str) else QColor()

    def read(self, text: str) -> Any:
        numbers = [number_in(each) for each in text.replace(",", " ").split()]
        return numbers if len(numbers) == len(self.shape.parts) > 0 and None not in numbers else text

    def display(self) -> None:
        super().display()
        picture = QPixmap(28, 28)
        picture.fill(self.colour if self.colour.isValid() else QColor(0, 0, 0, 0))
        self.swatch.setIcon(QIcon(picture))

    def _pick(self) -> None:
        dialog = QColorDialog(self.colour if self.colour.isValid() else QColor("white"), self)
        dialog.colorSelected.connect(self._take_picked)
        dialogs.show(dialog)

    def _take_picked(self, colour: QColor) -> None:
        self.line.hold(colour.name())
        self.choose(colour.name())


class SquareField(PointField):
    def build(self) -> None:
        super().build()
        self.cause = Note(f"{self.key} cause", is_fault=True)
        self.column.addWidget(self.cause)
        self.here = button(
            f"pick {self.key}", "Take the square that was Shift-clicked on the map", self._pick, "here"
        )
        self.row.addWidget(self.here)

    def display(self) -> None:
        super().display()
        square = tuple(self.raw) if is_square(self.raw) else None
        is_rock = square and self.context.names.rock_at((square[0], square[1]), self.context.floor)
        self.cause.tell("that square is rock" if is_rock else "")

    def _pick(self) -> None:
        if spot := self.context.workspace.spot:
            self.here.setFocus()
            self.choose([*list(self.value or fresh(self.shape))[:-2], *spot.square])
        else:
            self.context.workspace.told.emit("Click a square on the map first")


class OccasionField(ChoiceField):
    """What a thing's script runs on."""

    def choices(self) -> list[Any]:
        for each in self.above():
            if each.shape.model and issubclass(each.shape.model, Thing):
                return occasions_of(each.shape.model, each.value if isinstance(each.value, dict) else {})
        return occasions_of(Thing, {})

    def words(self, choice: Any) -> str:
        return super().words(choice) + ("" if choice in self.offered else " (not for this thing)")


class TargetsField(TextField):
    """The expression as it is written, over a list of its modes."""

    def build(self) -> None:
        super().build()
        self.modes = Holder(self.context, Shape("list", parts=(_MODE,)), f"{self.key} modes", self)
        self.modes.changed.connect(self._take_modes)
        self.column.addWidget(self.modes)

    @property
    def is_wide(self) -> bool:
        return True

    def display(self) -> None:
        super().display()
        self.line.setPlaceholderText(as_typed(self.below) or "its user")
        modes = modes_in(as_typed(self.value))
        self.modes.setVisible(modes is not None)
        self.modes.put(modes or ABSENT)

    def _take_modes(self, modes: Any, keys: Keys) -> None:
        expression = expression_like(as_typed(self.value), modes or [])
        self.line.hold(expression)
        self.send(expression if expression or self.below else ABSENT, keys)


class EitherField(Field):
    def build(self) -> None:
        self.box = named(f"{self.key} kind", Choices())
        self.box.addItems([_branch_words(each) for each in self.shape.parts])
        self.box.setMaximumWidth(260)
        self.box.activated.connect(self._switch)
        self.column = down(across(self.box))
        self.setLayout(self.column)
        self.holder: Holder | None = None

    @property
    def is_wide(self) -> bool:
        return bool(self.holder and self.holder.field.is_wide)

    def display(self) -> None:
        if self.value is not ABSENT:
            self.box.setCurrentIndex(
                next(n for n, each in enumerate(self.shape.parts) if fits(each, self.value))
            )
        shape = self.shape.parts[self.box.currentIndex()]
        if self.holder is None or self.holder.shape is not shape:
            if self.holder:
                discard(self.holder)
            self.holder = Holder(self.context, shape, self.key, self)
            self.holder.changed.connect(self.send)
            self.column.addWidget(self.holder)
            self.holder.show()
        self.holder.put(self.raw, self.below)
        grey(self.box, self.raw is ABSENT)

    def begin(self) -> None:
        if self.holder:
            self.holder.field.begin()

    def _switch(self, number: int) -> None:
        """It takes what it can from the other."""
        shape, old = self.shape.parts[number], self.value
        if old is ABSENT or fits(shape, old):
            self.display()
        elif shape.kind == "point":
            self.choose([*old, *old][: len(shape.parts)])
        elif isinstance(old, dict):
            self.choose(next((each for each in old.values() if fits(shape, each)), fresh(shape)))
        else:
            self.choose({each.key: old for each in slots_in(shape) if fits(each.shape, old)} or fresh(shape))


def _branch_words(shape: Shape) -> str:
    if shape.kind == "point":
        return "A square" if len(shape.parts) == 2 else "A rectangle"
    return plain_words(shape.model.__name__ if shape.model else shape.kind)
