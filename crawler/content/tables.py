"""Tables as spreadsheets save them. `abilities.csv` and drawn sheets are both read here."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from crawler.content.files import parse_json, read_text
from crawler.content.json_slips import slips_in
from crawler.content.noting import MOST_NOTES, note
from crawler.places import Place
from crawler.rules.problems import Problem, bad_file, warning
from crawler.rules.quoting import CURLY, CURLY_MARKS, straightened_json, unquoted

Table = list[list[str]]
MOST_CELLS = 1_000_000
SEPARATORS = ",;\t"
_UNSEEN = str.maketrans("\u00a0\u202f", "  ", "\u200b\ufeff")
_GROUPED_BY_A_POINT = re.compile(
    rf"""(?:^|=\s*["'{CURLY_MARKS}]?)([-+]?[1-9]\d{{0,2}}\.\d{{3}})(?=[\s;"'{CURLY_MARKS}]|$)"""
)
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([ .,])\d{3}(\1\d{3}){0,4}((?!\1)[.,]\d+)?")
_DECIMAL_COMMA = re.compile(r"(?:^|=)-?\d+,\d+(?=[\s;]|$)")


def read_table(path: Path, understands: Callable[[str], bool], most: int = MOST_CELLS) -> Table:
    """Rows of trimmed cells. The separator is the one under which the caller `understands` most cells."""
    separator, rows = best_reading(read_text(path), path, understands, most)
    # Semicolons part the cells where the comma is the decimal mark, and there a point groups thousands.
    if separator == ";" or (
        separator == "\t" and any(_DECIMAL_COMMA.search(cell) for row in rows for cell in row)
    ):
        for problem in islice(_ambiguous_points(rows, path), MOST_NOTES):
            note(problem)
    return rows


def _ambiguous_points(rows: Table, path: Path) -> Iterator[Problem]:
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            for text in _GROUPED_BY_A_POINT.findall(cell) if len(cell) > 4 else ():
                name, large, small = cell_name(x, y), text.replace(".", ""), f"{float(text):g}"
                message = (
                    f"cell {name}: `{text}` could be {large} or {small}, so it is ambiguous; it is read as "
                    f"{small} until you write {large} or {small if small != text else text + '0'}"
                )
                yield warning("ambiguous-number", message, str(path), Place(cell=name))


def best_reading(
    text: str, path: Path, understands: Callable[[str], bool], most: int = MOST_CELLS
) -> tuple[str, Table]:
    """The separator, and the rows under it."""
    if sum(map(text.count, SEPARATORS)) + max(text.count("\n"), text.count("\r") - text.count("\n")) > most:
        raise bad_file(path, f"has more than the limit of {most:,} cells")
    readings = {}
    for mark in SEPARATORS:
        with suppress(csv.Error):
            readings[mark] = split_table(text, mark)
    if not readings:
        raise bad_file(
            path,
            f"has a cell past the limit of {csv.field_size_limit():,} characters; is a quote left open?",
        )
    return max(
        readings.items(), key=lambda pair: sum(understands(cell) for row in pair[1] for cell in row if cell)
    )


def split_table(text: str, mark: str) -> Table:
    text = masked(text, mark).replace("\r\r\n", "\n")  # Scripts on Windows often double the return.
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True)
    return [[plain_cell(_unmasked(cell, mark) if "\0" in cell else cell) for cell in row] for row in reader]


def masked(text: str, mark: str) -> str:
    """In a text editor, people write `patrol="3,4 9,4"` without quoting the whole cell. It stays one cell.

    So does a whole cell in curly quotes, which the `csv` module does not know.
    """
    value, cell = (
        rf'=(?:"[^"\r\n]+"|{CURLY})(?=[\s{mark}]|$)',
        rf"(?<![^{mark}\r\n]) *+{CURLY}(?= *+(?:[{mark}\r\n]|$))",
    )

    def hide(found: re.Match[str]) -> str:
        is_one_cell = "\n" not in found[0] and "\r" not in found[0]
        return found[0].replace(mark, "\0") if is_one_cell else found[0]

    return re.sub(f"{value}|{cell}", hide, text)


def _unmasked(cell: str, mark: str) -> str:
    text = cell.replace("\0", mark).strip()
    return unquoted(text) if text.startswith(tuple(CURLY_MARKS)) else text


def plain_cell(text: str) -> str:
    """Names that look the same must be the same, whether they were typed, pasted or saved on a Mac."""
    return (text if text.isascii() else unicodedata.normalize("NFC", text).translate(_UNSEEN)).strip()


def cell_name(column: int, row: int) -> str:
    """`cell_name(0, 0)` is A1."""
    letters = ""
    while column >= 0:
        letters = chr(ord("A") + column % 26) + letters
        column = column // 26 - 1
    return f"{letters}{row + 1}"


def cell_number(text: str) -> float:
    """A number with a decimal point or comma, and perhaps its thousands grouped. Raises ValueError."""
    if (grouped := _GROUPED.fullmatch(text)) and (grouped[1] == " " or grouped[2] or grouped[3]):
        return float(text.replace(grouped[1], "").replace(",", "."))
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
        plain, small = text.replace(",", ""), text.replace(",", ".")
        raise ValueError(f"`{text}` could be {plain} or {small}, so it is ambiguous; write one of those")
    if not re.fullmatch(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d{1,2})?", text):
        raise ValueError(f"should be a number, not `{text}`")
    return float(text.replace(",", "."))


def cell_json(text: str) -> Any:
    """JSON as a spreadsheet leaves it, with straight quotes or curly. Raises ValueError."""
    data = parse_json(text := straightened_json(text))
    for slip in islice(slips_in(text), MOST_NOTES):
        note(slip)
    return data
