"""A CSV or TSV file, cell by cell. Rows and columns count from 0, as `cell_name` takes them."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from crawler.content.documents.document import LINE_END, Document, refuse_unless_text
from crawler.content.tables import SEPARATORS, Table, best_reading, masked, plain_cell, split_table
from crawler.records import dataclass
from crawler.rules.quoting import CURLY_MARKS

_QUOTED = r'"(?:[^"]|"")*+'
_MAY_PAIR_UP = re.compile(f'="|[{CURLY_MARKS}]')
_LIKE_A_FORMULA = re.compile(r"\s*(?![-+][\d.,]*$)[-=+@]")


@dataclass(frozen=True)
class _Row:
    cells: tuple[str, ...]  # As written, with their quotes and padding.
    end: str


class TableDocument(Document):
    def __init__(self, path: Path, data: bytes | None = None) -> None:
        super().__init__(path, data)
        self._parsed: tuple[str, str, list[_Row]] | None = None  # A text, its separator and its rows.

    @abstractmethod
    def understands(self, cell: str) -> bool:
        """Chooses the separator, as it does for the format's reader."""
        raise NotImplementedError

    @property
    def separator(self) -> str:
        return self._parse()[0]

    @property
    def rows(self) -> Table:
        """As the game reads them."""
        return split_table(self.text, self.separator)

    def set_cell(self, column: int, row: int, value: str) -> None:
        """A cell beyond the table's edge makes the table grow to it."""
        self.set_cells({(column, row): value})

    def set_cells(self, values: dict[tuple[int, int], str]) -> None:
        rows = self._rows()
        for (column, number), value in values.items():
            _refuse_outside(min(column, number))
            old = rows[number].cells[column : column + 1] if number < len(rows) else ()
            if plain_cell(value) == (self._read(old)[0] if old else ""):
                continue
            while number >= len(rows):
                self._insert(rows, len(rows), [])
            if column >= len(rows[number].cells):
                self._widen(rows, number, column + 1)
            cells = list(rows[number].cells)
            cells[column] = self._written(value, cells[column], _example(rows, number, column))
            rows[number] = self._with_cells(rows[number], cells)
        self._store(rows)

    def insert_row(self, at: int, values: Sequence[str] = ()) -> None:
        rows = self._rows()
        _refuse_outside(at, len(rows))
        self._insert(rows, at, values)
        self._store(rows)

    def remove_row(self, at: int) -> None:
        rows = self._rows()
        _refuse_outside(at, len(rows) - 1)
        if not rows.pop(at).end and rows:
            rows[-1] = replace(rows[-1], end="")
        self._store(rows)

    def move_row(self, at: int, to: int) -> None:
        rows = self._rows()
        for each in (at, to):
            _refuse_outside(each, len(rows) - 1)
        cells = [_closed(row.cells) for row in rows]
        cells.insert(to, cells.pop(at))
        self._store([replace(row, cells=each) for row, each in zip(rows, cells, strict=True)])

    def insert_column(self, at: int) -> None:
        """An empty one. Rows that stop short of it stay as they are."""
        _refuse_outside(at)
        self._store(
            [
                self._with_cells(row, [*row.cells[:at], _blank(row), *row.cells[at:]])
                if len(row.cells) > at and row.cells != ("",)
                else row
                for row in self._rows()
            ]
        )

    def remove_column(self, at: int) -> None:
        _refuse_outside(at)
        self._store(
            [self._with_cells(row, [*row.cells[:at], *row.cells[at + 1 :]] or [""]) for row in self._rows()]
        )

    def _parse(self) -> tuple[str, list[_Row]]:
        if self._parsed is None or self._parsed[0] != self.text:
            separator = best_reading(self.text, self.path, self.understands)[0]
            self._parsed = self.text, separator, _written_rows(self.text, separator)
        return self._parsed[1:]

    def _rows(self) -> list[_Row]:
        return list(self._parse()[1])

    def _store(self, rows: list[_Row]) -> None:
        separator = self.separator
        if rows and rows[-1] == _Row(("",), ""):  # An empty last row exists only through its line end.
            rows[-1] = _Row(("",), self.line_end)
        self.text = "".join(separator.join(row.cells) + row.end for row in rows)
        self._parsed = self.text, separator, rows

    def _read(self, cells: Sequence[str]) -> list[str]:
        return next(iter(split_table(self.separator.join(cells), self.separator)), None) or [""]

    def _insert(self, rows: list[_Row], at: int, values: Sequence[str]) -> None:
        near = sorted(range(len(rows)), key=lambda number: abs(number - at + 0.6))
        model = next((rows[number] for number in near if rows[number].cells != ("",)), _Row(("",), ""))
        cells = [_blank(model)] * max(len(values), len(model.cells))
        for column, value in enumerate(values):
            if value:
                lead = " " if column and all(cell.startswith(" ") for cell in model.cells[1:] or [""]) else ""
                cells[column] = self._written(value, lead, _example(rows, at, column))
        end = model.end or self.line_end
        if at == len(rows) and rows and not rows[-1].end:
            rows[-1], end = _Row(_closed(rows[-1].cells), end), ""
        rows.insert(at, self._with_cells(_Row((), end), cells))

    def _widen(self, rows: list[_Row], number: int, width: int) -> None:
        """A table whose rows are all of one length stays so."""
        filled = [at for at, row in enumerate(rows) if row.cells != ("",)]
        even = len({len(rows[at].cells) for at in filled}) == 1
        for at in {number, *filled} if even else {number}:
            row = rows[at]
            rows[at] = replace(row, cells=(*_closed(row.cells), *[_blank(row)] * (width - len(row.cells))))

    def _written(self, value: str, old: str, example: str) -> str:
        """The new cell has the old one's padding. It is quoted if it must be, or if its like are."""
        refuse_unless_text(value)
        body = old.strip(" ")
        lead = old[: len(old) - len(old.lstrip(" "))]
        if _LIKE_A_FORMULA.match(
            value
        ):  # After a space, which readers trim, a spreadsheet takes it for text.
            return lead + _quoted(f" {value.lstrip()}")
        like = body or example.strip(" ")
        typed = '"' in like and not like.startswith('"')  # By hand, as in: door key="Red Key"
        by_habit = like.startswith('"') and (bool(body) or not self._needs_quotes(like[1:-1]))
        if (value and by_habit) or (not value and by_habit and not self._needs_quotes(like[1:-1])):
            return lead + _quoted(value)
        if self._needs_quotes(value) and not (typed and self._read([value, "."]) == [plain_cell(value), "."]):
            return lead + _quoted(value)
        return lead + value + (old[len(old.rstrip(" ")) :] if body else "")

    def _needs_quotes(self, value: str) -> bool:
        return any(mark in value for mark in (self.separator, '"', "\r", "\n"))

    def _with_cells(self, row: _Row, cells: list[str]) -> _Row:
        """Quotes typed by hand in two cells can pair up across them; the row is then quoted in full."""
        alone = len(cells) == 1 and any(mark in cells[0] for mark in SEPARATORS)
        if tuple(cells) != row.cells and (alone or any(map(_MAY_PAIR_UP.search, cells))):
            values = [self._read([cell])[0] for cell in cells]
            if alone or self._read(cells) != values:
                cells = [_quoted(value) if value else "" for value in values]
        return replace(row, cells=tuple(cells))


def _written_rows(text: str, separator: str) -> list[_Row]:
    """Cuts the text where the `csv` module does."""
    cell = re.compile(rf'( *(?:{_QUOTED}"?)?[^{separator}\r\n]*)({separator}|{LINE_END}|\Z)')
    rows, cells = [], []
    for found in cell.finditer(masked(text, separator)):
        cells.append(text[found.start() : found.end(1)])
        if found[2] != separator:
            if found[2] or cells != [""]:
                rows.append(_Row(tuple(cells), found[2]))
            cells = []
    return rows


def _example(rows: list[_Row], number: int, column: int) -> str:
    """The nearest filled cell of the column, or else of the row."""
    above, below = rows[max(number - 20, 0) : number][::-1], rows[number : number + 20]
    near = [cell for row in (*above, *below) for cell in row.cells[column : column + 1]]
    beside = [cell for row in (*below[:1], *above[:1]) for cell in row.cells]
    return next((cell for cell in (*near, *beside) if cell.strip(' "')), "")


def _blank(row: _Row) -> str:
    return '""' if all(cell.startswith('"') for cell in row.cells) and len(row.cells) > 1 else ""


def _quoted(value: str) -> str:
    # Without the space, `="` would be taken for the start of a value quoted by hand.
    return '"' + value.replace('"', '""') + (' "' if value.endswith("=") else '"')


def _closed(cells: tuple[str, ...]) -> tuple[str, ...]:
    """A quote left open at the end of the file would swallow whatever is written after it."""
    return (*cells[:-1], cells[-1] + '"') if re.fullmatch(rf" *{_QUOTED}", cells[-1]) else cells


def _refuse_outside(number: int, most: float = float("inf")) -> None:
    if not 0 <= number <= most:
        raise LookupError(f"there is no row or column {number}")
