"""Tables as spreadsheets save them. `abilities.csv` and drawn sheets are both read here."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path

from crawler.content.files import read_text
from crawler.rules.problems import bad_file

Table = list[list[str]]
MOST_CELLS = 1_000_000
SEPARATORS = ",;\t"
_UNSEEN = str.maketrans("\u00a0\u202f", "  ", "\u200b\ufeff")


def read_table(path: Path, understands: Callable[[str], bool], most: int = MOST_CELLS) -> Table:
    """Rows of trimmed cells. The separator is the one under which the caller `understands` most cells."""
    text = read_text(path)
    if sum(map(text.count, SEPARATORS + "\n")) > most:
        raise bad_file(path, f"has more than the limit of {most:,} cells")
    return best_reading(text, path, understands)[1]


def best_reading(text: str, path: Path, understands: Callable[[str], bool]) -> tuple[str, Table]:
    """The separator, and the rows under it."""
    readings, errors = {}, []
    for mark in SEPARATORS:
        try:
            readings[mark] = split_table(text, mark)
        except csv.Error as error:
            errors.append(error)
    if not readings:
        raise bad_file(path, f"is not a readable table: {errors[0]}")
    return max(
        readings.items(), key=lambda pair: sum(understands(cell) for row in pair[1] for cell in row if cell)
    )


def split_table(text: str, mark: str) -> Table:
    text = masked(text, mark).replace("\r\r\n", "\n")  # Scripts on Windows often double the return.
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True)
    return [[plain_cell(cell.replace("\0", mark)) for cell in row] for row in reader]


def masked(text: str, mark: str) -> str:
    """In a text editor, people write `patrol="3,4 9,4"` without quoting the whole cell. It stays one cell."""
    quoted_value = rf'="[^"\r\n]+"(?=[\s{mark}]|$)'
    return re.sub(quoted_value, lambda found: found[0].replace(mark, "\0"), text)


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
    """A number with a decimal point or a decimal comma. Raises ValueError."""
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
        plain = text.replace(",", "")
        raise ValueError(f"`{text}` could be {plain} or {text.replace(',', '.')}; write one of those")
    if not re.fullmatch(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d{1,2})?", text):
        raise ValueError(f"should be a number, not `{text}`")
    return float(text.replace(",", "."))
