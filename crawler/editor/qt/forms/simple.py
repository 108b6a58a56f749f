"""Fields for text, numbers, truth, choices and points."""

import re
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from crawler.editor.model.field_words import choice_words
from crawler.editor.model.shapes import ABSENT, fresh, is_blank, truth_of
from crawler.editor.qt.forms.field import Field
from crawler.editor.qt.forms.parts import Choices, Line, Lines, Note, Tick, across, down, grey, tip
from crawler.editor.qt.widgets import named

_NUMBER = re.compile(r"[+-]?(\d{1,15}([.,]\d*)?|[.,]\d+)(e[+-]?\d{1,2})?")


def number_in(text: str) -> int | float | None:
    if not _NUMBER.fullmatch(text := text.strip()):
        return None
    return int(text) if text.lstrip("+-").isdigit() else float(text.replace(",", "."))


def as_typed(raw: Any) -> str:
    if isinstance(raw, list | tuple):
        return ", ".join(map(as_typed, raw))
    if isinstance(raw, bool):
        return str(raw).lower()
    if isinstance(raw, float) and raw.is_integer() and abs(raw) < 1e15:
        return str(int(raw))
    return "" if raw is ABSENT or raw is None else str(raw)


class TextField(Field):
    """Each key that is typed is sent at once. Emptied, it goes back to what is inherited."""

    def build(self) -> None:
        self.line, self.cause = named(self.key, Line()), Note(f"{self.key} cause", is_fault=True)
        self.row = across(self.line)
        self.column = down(self.row, self.cause)
        self.setLayout(self.column)
        self.setFocusProxy(self.line)
        self.line.textEdited.connect(self._take)
        self.line.editingFinished.connect(self._fill_if_kept)
        self._kept = ""

    def begin(self) -> None:
        self.line.setFocus()
        self.line.selectAll()

    def read(self, text: str) -> Any:
        """Raises ValueError with the cause."""
        return text

    def display(self) -> None:
        text = self._kept = as_typed(self.raw)
        if not (self.line.hasFocus() and self._is_being_typed(text)):
            self.line.hold(text)
            self.cause.tell("")
        is_emptied = self.raw is None or self.raw == ""
        self.line.setPlaceholderText("(nothing)" if is_emptied and self.below else as_typed(self.below))

    def _is_being_typed(self, text: str) -> bool:
        """A file may keep `1.` as 1, and drop the space after a word that is only half a name."""
        try:
            return self.is_sending or as_typed(self.read(self.line.text())).strip() == text.strip()
        except ValueError:
            return self.is_as_before

    def _fill_if_kept(self) -> None:
        """A number of a square or a list cannot be left empty."""
        if not self.line.text():
            self.line.hold(self._kept)

    def _take(self, text: str) -> None:
        try:
            raw = self.read(text) if text else ABSENT
        except ValueError as error:
            self.cause.tell(str(error))
        else:
            self.cause.tell("")
            self.send(raw)


class NumberField(TextField):
    def read(self, text: str) -> Any:
        if is_blank(text):
            return text
        if (number := number_in(text)) is None:
            raise ValueError("should be a whole number" if self.shape.whole else "should be a number")
        return number


class PlainField(TextField):
    """A number if it reads as one, and otherwise text."""

    def read(self, text: str) -> Any:
        return text if (number := number_in(text)) is None else number


class ScalarField(PlainField):
    def read(self, text: str) -> Any:
        return {"true": True, "false": False}.get(text, super().read(text))


class ProseField(Field):
    def build(self) -> None:
        self.box = named(self.key, Lines())
        self.row = across(self.box)
        self.setLayout(self.row)
        self.setFocusProxy(self.box)
        self.box.textChanged.connect(lambda: self.send(self.box.words or ABSENT))

    def display(self) -> None:
        text = as_typed(self.raw)
        if not (self.box.hasFocus() and (self.is_sending or text.strip() == self.box.words.strip())):
            self.box.hold(text)
        self.box.setPlaceholderText(as_typed(self.below))


class TruthField(Field):
    def build(self) -> None:
        self.box = named(self.key, Tick())
        self.setLayout(across(self.box, None))
        self.setFocusProxy(self.box)
        self.box.clicked.connect(lambda: self.choose(self.box.isChecked()))

    def display(self) -> None:
        self.box.setChecked(bool(truth_of(self.value)))
        grey(self.box, self.raw is ABSENT)


class ChoiceField(Field):
    def build(self) -> None:
        self.box = named(self.key, Choices())
        self._listed: list[Any] = []
        self.offered: list[Any] = []
        self.setLayout(across(self.box))
        self.setFocusProxy(self.box)
        self.box.activated.connect(self._take)

    def choices(self) -> list[Any]:
        return [True, False] if self.shape.kind == "truth" else list(self.shape.choices)

    def words(self, choice: Any) -> str:
        if isinstance(choice, bool):
            return "Yes" if choice else "No"
        return "(not set)" if choice is ABSENT else self._told(choice)[0] or "(none)"

    def _told(self, choice: Any) -> tuple[str, str]:
        return choice_words(as_typed(choice), tuple(self.offered))

    def display(self) -> None:
        offered = self.choices()
        listed = [*([ABSENT] if self.shape.optional and self.below is ABSENT else []), *offered]
        listed += [] if self.value in listed else [self.value]
        if (listed, offered) != (self._listed, self.offered):
            self._listed, self.offered = listed, offered
            self.box.clear()
            for number, choice in enumerate(listed):
                self.box.addItem(self.words(choice))
                self.box.setItemData(number, tip(self._told(choice)[1]), Qt.ItemDataRole.ToolTipRole)
        self.box.setCurrentIndex(listed.index(self.value))
        grey(self.box, self.raw is ABSENT)

    def _take(self, number: int) -> None:
        if self._listed[number] != self.value:
            self.choose(self._listed[number])


class PointField(Field):
    """A square, a place or another short row. A square's boxes are named `KEY x` and `KEY y`."""

    def build(self) -> None:
        is_place = all(each.kind == "number" for each in self.shape.parts)
        names = ("x", "y", "to x", "to y") if is_place else tuple(str(n + 1) for n in range(4))
        self.column = down()
        self.setLayout(self.column)
        self.parts = []
        for number, (shape, name) in enumerate(zip(self.shape.parts, names, strict=False)):
            self.parts.append(part := self.context.make(self.context, shape, f"{self.key} {name}", self))
            part.changed.connect(lambda raw, _, number=number: self._take(number, raw))
            if number % 2 == 0 or not is_place:
                self.row = across()
                self.column.addLayout(self.row)
            if is_place:
                self.row.addWidget(QLabel(name[-1] if number % 2 else name))
            self.row.addWidget(part, 1)
        self.setFocusProxy(self.parts[0])
        named(self.key, self)

    def display(self) -> None:
        for number, part in enumerate(self.parts):
            raw = self.raw[number] if self.raw else ABSENT
            part.put(raw, self.below[number] if self.below else ABSENT)

    def _take(self, number: int, raw: Any) -> None:
        parts = list(self.value or fresh(self.shape))
        parts[number] = fresh(self.shape.parts[number]) if raw is ABSENT else raw
        self.send(parts, (number,))
