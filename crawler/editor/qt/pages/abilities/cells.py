"""A row of `abilities.csv` as its cells' text, for what the form cannot read or does not have."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFormLayout, QLabel, QWidget

from crawler.content.abilities import Ability
from crawler.content.tables import cell_name, plain_cell
from crawler.editor.model.ability_list import Row
from crawler.editor.qt.forms.parts import Line, Note, discard, down
from crawler.editor.qt.widgets import named

Column = tuple[str, int | None]  # Its title and its number. A new column has only the first.


class Cells(QWidget):
    edited = Signal(str, object, str)  # A `Column`, and the text.

    def __init__(self) -> None:
        super().__init__()
        self._body = QWidget()
        self._column = down(self._body)
        self.setLayout(self._column)
        self._boxes: dict[Column, tuple[QLabel, Line, Note]] = {}

    def show_row(self, row: Row) -> None:
        if (columns := _columns_of(row)) != [*self._boxes]:
            self._build(columns)
        for (title, number), (label, line, note) in self._boxes.items():
            text = "" if number is None else "".join(row.written[number : number + 1])
            cell = "" if number is None else cell_name(number, row.number)
            label.setText(title or "(no title)")
            label.setToolTip(f"Cell {cell}" if cell and not row.is_stock else "")
            line.setReadOnly(title == "name" and row.has_own_name)
            line.setToolTip("Use Rename, so that whatever uses it follows." * line.isReadOnly())
            if not (line.hasFocus() and plain_cell(line.text()) == text):
                line.hold(text)
                line.setCursorPosition(len(text) * line.hasFocus())
            causes = (each.message for each in row.problems if each.place.cell == cell)
            note.tell("\n".join(each.removeprefix(f"cell {cell}").lstrip(":, ") for each in causes))

    def focus_on(self, number: int | None) -> None:
        for (_, each), (_, line, _) in self._boxes.items():
            if each == number:
                line.setFocus()

    def _build(self, columns: list[Column]) -> None:
        """A column that has just been added keeps its box, which is being typed in."""
        if [title for title, _ in columns] == [title for title, _ in self._boxes]:
            self._boxes = dict(zip(columns, self._boxes.values(), strict=True))
            return
        typed_in = next((title for (title, _), (_, line, _) in self._boxes.items() if line.hasFocus()), None)
        old, self._body, self._boxes = self._body, QWidget(), {}
        layout = QFormLayout(self._body, verticalSpacing=3)
        layout.setContentsMargins(0, 0, 0, 0)
        for title, number in columns:
            name = f"cell {title or cell_name(number or 0, 0)[:-1]}"
            label, line = QLabel(textFormat=Qt.TextFormat.PlainText), named(name, Line())
            self._boxes[title, number] = label, line, (note := Note(f"{name} cause", is_fault=True))
            # A row is known by its name, so that is taken only when it is whole.
            (line.editingFinished if title == "name" else line.textEdited).connect(partial(self._take, line))
            layout.addRow(label, down(line, note))
        discard(old)
        self._column.addWidget(self._body)
        self._body.show()
        for (title, _), (_, line, _) in self._boxes.items():
            if title == typed_in:  # A stock row has become the campaign's, whose file has other columns.
                line.setFocus()

    def _take(self, line: Line, *_: object) -> None:
        column = next((column for column, (_, each, _) in self._boxes.items() if each is line), None)
        if column and line.isModified():
            line.setModified(False)
            self.edited.emit(*column, line.text())


def _columns_of(row: Row) -> list[Column]:
    """The game's own, always in one order, and then the author's and any cell that is under no title."""
    known = dict.fromkeys(("name", "kind", "use", *Ability.field_names(), "comment"))
    titles = [*row.header, *[""] * (len(row.written) - len(row.header))]
    return [
        *(
            (title, titles.index(title) if title in titles else None)
            for title in known
            if title in titles or row.has_own_name
        ),
        *(
            (title, number)
            for number, title in enumerate(titles)
            if title not in known and (title or any(row.written[number : number + 1]))
        ),
    ]
