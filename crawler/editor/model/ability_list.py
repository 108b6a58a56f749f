"""The rows of `abilities.csv`, the campaign's over the stock ones, faulty ones included."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import starmap, zip_longest
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from crawler.content.abilities import Ability
from crawler.content.ability_rows import MOST_ABILITIES, header_row, origin_of_row, read_row
from crawler.content.cell_values import read_ability_cell
from crawler.content.documents import AbilityTable
from crawler.content.documents.ability_table import COMMA_LISTS
from crawler.content.styles import stock_folders
from crawler.content.tables import cell_name, split_table
from crawler.editor.model.project import Project
from crawler.faults import Fault, Problem
from crawler.folders import common_folder
from crawler.places import Place
from crawler.rules.quoting import split_list

FILE = "abilities.csv"
TRUTHS = tuple(name for name, field in Ability.model_fields.items() if field.annotation is bool)


@dataclass(frozen=True)
class Row:
    path: Path
    number: int  # From 0, as `cell_name` counts.
    header: tuple[str, ...]
    written: tuple[str, ...]
    is_repeated: bool = False  # An earlier row has its name.

    @cached_property
    def cells(self) -> dict[str, str]:
        """Those that are filled, by their titles."""
        return {title: cell for title, cell in zip(self.header, self.written, strict=False) if title and cell}

    @property
    def name(self) -> str:
        return self.cells.get("name", "")

    @property
    def has_own_name(self) -> bool:
        """Without one, it can be edited only cell by cell."""
        return bool(self.name) and not self.is_repeated

    @property
    def key(self) -> str:
        return self.name if self.has_own_name else f"{self.name or 'No name'} (row {self.number + 1})"

    @property
    def is_stock(self) -> bool:
        return self.path.is_relative_to(common_folder())

    def replaces_stock(self, style: str) -> bool:
        return not self.is_stock and self.key in stock_rows(style)

    @property
    def kind(self) -> str:
        return str(self.raw.get("kind", "ability"))

    @property
    def is_archived(self) -> bool:
        return self.raw.get("archived") is True

    @cached_property
    def raw(self) -> dict[str, Any]:
        """What the cells mean, as JSON. One that cannot be read is its text."""
        known = Ability.field_names()
        return {title: meaning_of(title, cell) for title, cell in self.cells.items() if title in known}

    @property
    def ability(self) -> Ability | None:
        return self._read[0]

    @property
    def problems(self) -> list[Problem]:
        """Those that show in the row alone."""
        if not self.is_repeated:
            return self._read[1]
        place = Place(cell=cell_name(self.header.index("name"), self.number))
        message = f"cell {place.cell}: `{self.name}` is defined twice"
        return [Problem("duplicate-id", message, str(self.path), place=place), *self._read[1]]

    @property
    def is_faulty(self) -> bool:
        return any(each.is_error for each in self.problems)

    @property
    def needs_its_cells(self) -> bool:
        """Whether it has a fault that no form can show: a cell that cannot be read, or is under no title."""
        strays = (cell for title, cell in zip_longest(self.header, self.written) if not title)
        return not self.has_own_name or any(strays) or not all(starmap(_is_readable, self.cells.items()))

    def column_of(self, cell: str | None) -> int | None:
        """Of a cell such as `C7`, if it is in this row."""
        columns = range(max(len(self.header), len(self.written)))
        return next((column for column in columns if cell_name(column, self.number) == cell), None)

    @cached_property
    def _read(self) -> tuple[Ability | None, list[Problem]]:
        origin = origin_of_row(self.path, self.header, self.number)
        return read_row(self.written, self.number, self.header, origin)


def meaning_of(title: str, cell: str) -> Any:
    with suppress(ValueError):
        value = read_ability_cell(title, cell)
        if title in TRUTHS:
            return TypeAdapter(bool).validate_python(value)
        return split_list(value) if title in COMMA_LISTS else _with_whole_numbers(value)
    return cell


def _is_readable(title: str, cell: str) -> bool:
    try:
        read_ability_cell(title, cell)
    except ValueError:
        return False
    return True


def rows_of(project: Project) -> dict[str, Row]:
    """By their keys. If the campaign's file cannot be read, there are only the stock ones."""
    with suppress(Fault):
        return stock_rows(project.style) | own_rows(project)
    return stock_rows(project.style)


def own_rows(project: Project) -> dict[str, Row]:
    """Raises Fault if the file is no table of abilities."""
    if not project.has(FILE):
        return {}
    table = project.known[project.path_of(FILE)]
    assert isinstance(table, AbilityTable)
    return _rows_in(table.path, table.text, table.separator)


def fault_of(project: Project) -> str:
    """Why no row of the campaign's file can be shown."""
    try:
        own_rows(project)
    except Fault as fault:
        return f"{FILE}: {fault.problems[0].message}"
    return next((f"{FILE} {each.message}" for each in project.unreadable if each.file.endswith(FILE)), "")


@cache
def stock_rows(style: str = "") -> dict[str, Row]:
    rows: dict[str, Row] = {}
    for table in (AbilityTable.read(folder / FILE) for folder in stock_folders(style)):
        rows |= _rows_in(table.path, table.text, table.separator)
    return rows


@lru_cache(maxsize=4)
def _rows_in(path: Path, text: str, separator: str) -> dict[str, Row]:
    table = split_table(text, separator)
    top = header_row(table, path)
    header, rows = tuple(cell.casefold() for cell in table[top]), dict[str, Row]()
    for number, cells in enumerate(table[top + 1 :], top + 1):
        if any(cells) and tuple(cell.casefold() for cell in cells) != header:
            row = _row(path, number, header, tuple(cells))
            row = replace(row, is_repeated=True) if row.key in rows else row
            rows[row.key] = row
    return rows


_row = lru_cache(maxsize=2 * MOST_ABILITIES)(Row)  # So that typing in one row reads no other again.


def _with_whole_numbers(value: Any) -> Any:
    """The shorthand reads every number as a float."""
    if isinstance(value, dict):
        return {key: _with_whole_numbers(each) for key, each in value.items()}
    if isinstance(value, list):
        return [*map(_with_whole_numbers, value)]
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 1e15 else value
