"""`abilities.csv`, by an ability's name and a column's title."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from crawler.content.ability_rows import header_row, is_title
from crawler.content.cell_values import read_ability_cell
from crawler.content.documents.table_document import TableDocument
from crawler.content.tables import Table, plain_cell
from crawler.rules.quoting import split_list

COMMA_LISTS = ("tags", "phases", "wearers", "replaces")


class AbilityTable(TableDocument):
    """A value is the cell's text, or the number, truth value, list or dictionary that it stands for."""

    def understands(self, cell: str) -> bool:
        return is_title(cell)

    @property
    def names(self) -> list[str]:
        return list(self._index(self.rows)[2])

    def get(self, name: str) -> dict[str, str]:
        """The filled cells of one row, by their titles in small letters."""
        _, titles, numbers = self._index(rows := self.rows)
        return {
            title: cell
            for title, cell in zip(titles, rows[_row(numbers, name)], strict=False)
            if title and cell
        }

    def set(self, name: str, title: str, value: Any) -> None:
        """Adds the column if there is none. None empties the cell."""
        top, titles, numbers = self._index(rows := self.rows)
        row, title = _row(numbers, name), title.casefold()
        column = titles.index(title) if title in titles else max(map(len, rows))
        old = "".join(rows[row][column : column + 1])
        text = cell_text(title, value, old, self._decimal_mark(rows))
        if title == "name" and plain_cell(text) != name:
            _refuse_name(text, numbers)
        if title in titles:
            self.set_cell(column, row, text)
        elif text:
            capitals = all(cell[0].isupper() for cell in rows[top] if cell)
            headers = [at for at, each in enumerate(rows) if [cell.casefold() for cell in each] == titles]
            heading = dict.fromkeys(
                ((column, at) for at in headers), title.capitalize() if capitals else title
            )
            self.set_cells({**heading, (column, row): text})

    def add(self, name: str, values: Mapping[str, Any] | None = None, after: str | None = None) -> None:
        """A new row below the ability `after`, or below the last."""
        with self._all_or_nothing():
            if not self.text.strip():
                self.text = f"name{self.line_end}"
            top, titles, numbers = self._index(self.rows)
            _refuse_name(name, numbers)
            at = max(numbers.values(), default=top) if after is None else _row(numbers, after)
            self.insert_row(at + 1, [*[""] * titles.index("name"), name])
            for title, value in (values or {}).items():
                self.set(plain_cell(name), title, value)

    def remove(self, name: str) -> None:
        self.remove_row(_row(self._index(self.rows)[2], name))

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        before = self.text
        try:
            yield
        except Exception:
            self.text = before
            raise

    def _index(self, rows: Table) -> tuple[int, list[str], dict[str, int]]:
        """The header's row, its titles, and each ability's row. Of two with one name, the first counts."""
        top = header_row(rows, self.path)
        titles, numbers = [cell.casefold() for cell in rows[top]], dict[str, int]()
        column = titles.index("name")
        for number, row in enumerate(rows[top + 1 :], top + 1):
            if any(row[column : column + 1]) and [cell.casefold() for cell in row] != titles:
                numbers.setdefault(row[column], number)
        return top, titles, numbers

    def _decimal_mark(self, rows: Table) -> str:
        marks = (found[1] for row in rows for cell in row if (found := re.fullmatch(r"-?\d+([.,])\d+", cell)))
        return next(marks, "," if self.separator == ";" else ".")


def _row(numbers: dict[str, int], name: str) -> int:
    if name not in numbers:
        raise LookupError(f"no ability is named `{name}`")
    return numbers[name]


def _refuse_name(name: str, numbers: dict[str, int]) -> None:
    if not plain_cell(name) or plain_cell(name) in numbers:
        raise ValueError(
            f"there is an ability `{name}` already" if plain_cell(name) else "a name cannot be empty"
        )


def cell_text(title: str, value: Any, old: str = "", decimal_mark: str = ".") -> str:
    """The first that the game reads as `value`: the old text, the shorthand, or JSON."""
    if title in COMMA_LISTS and isinstance(value, list | tuple):
        entries = (each if split_list(each) == [each] else f"“{each}”" for each in value)
        return old if split_list(old) == list(value) else ",".join(entries)
    if value is None or isinstance(value, str):
        return value or ""
    full = json.dumps(value, ensure_ascii=False, allow_nan=False)
    value = json.loads(full)
    short = (
        [] if old.startswith(("{", "[")) else [*_own_shorthand(title, value), _shorthand(value, decimal_mark)]
    )
    for text in (old, *short):
        with suppress(ValueError):
            if text and _meaning(read_ability_cell(title, text)) == _meaning(value):
                return text
    return full if value or not isinstance(value, list | dict) else ""


def _meaning(value: Any) -> str:
    """A cell's `4` is read as 4.0, but its `1` is not read as true."""
    return json.dumps(json.loads(json.dumps(value), parse_int=float), sort_keys=True)


def _own_shorthand(title: str, value: Any) -> list[str]:
    """For the columns that have one. A value of the wrong form has none."""
    with suppress(TypeError, LookupError, ValueError, AttributeError):
        if title == "frames" and len(value) > 2:
            return [f"{value[0]}..{value[-1]}"]
        if title == "modifiers":
            return ["; ".join(_modifier(**each) for each in value)]
        if title == "effects":
            [effect] = value
            trigger = {"op" if key == "event" else key: each for key, each in effect["trigger"].items()}
            return [f"{_shorthand(trigger)} -> {_shorthand(effect['then'])}".strip()]
    return []


def _modifier(property: str, operation: str, value: Any = True, **more: Any) -> str:
    return _shorthand({"op": property, operation: value, **more})


def _shorthand(value: Any, decimal_mark: str = ".") -> str:
    if isinstance(value, dict):
        pairs = [f"{key}={_shorthand(each)}" for key, each in value.items() if key != "op"]
        return " ".join([str(value["op"]), *pairs] if "op" in value else pairs)
    if isinstance(value, list):
        return ("; " if any(isinstance(each, dict) for each in value) else " ").join(map(_shorthand, value))
    if isinstance(value, str):
        return value if re.fullmatch(r"[\w$+.-]+", value) else json.dumps(value, ensure_ascii=False)
    text = json.dumps(value).removesuffix(".0")
    # `1,234` could be a thousand and more, and `1,2340` could not.
    return (f"{text}0" if re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", text) else text).replace(".", decimal_mark)
