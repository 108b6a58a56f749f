"""Measures a workbook before it is read. The reader lays out every cell up to the last that is filled,
and writes out each repeated one, so a file of a kilobyte could cost it gigabytes."""

import io
import re
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from xml.parsers import expat

from crawler.content.tables import MOST_CELLS, cell_name
from crawler.places import Place
from crawler.rules.problems import bad_file

MOST_UNPACKED_BYTES = 64 * 2**20
MOST_CELLS_IN_ALL = 4 * MOST_CELLS
MOST_CHARACTERS = 32_000_000
_ODS_CELLS = ("table-cell", "covered-table-cell")
_Attributes = dict[str, str]


@dataclass
class _Measure:
    source: Path
    cells: int = 0  # In the tabs before this one.
    characters: int = 0
    tab: str = ""
    width: int = 0
    height: int = 0

    def begin(self, tab: str) -> None:
        self.cells += self.width * self.height
        self.tab, self.width, self.height = tab, 0, 0

    def fill(self, columns: int, rows: int) -> None:
        """Counting from 1, the cell at this column and row holds something."""
        if columns <= self.width and rows <= self.height:
            return
        self.width, self.height = max(self.width, columns), max(self.height, rows)
        if self.width * self.height > MOST_CELLS:
            cell = cell_name(max(columns - 1, 0), rows - 1)
            message = (
                f"the tab `{self.tab}` spans more than {MOST_CELLS:,} cells, which is the limit; "
                f"it reaches {cell}, so clear any stray cell there"
            )
            raise bad_file(self.source, message, Place(tab=self.tab, cell=cell))
        if self.cells + self.width * self.height > MOST_CELLS_IN_ALL:
            raise bad_file(self.source, f"its tabs span more than the limit of {MOST_CELLS_IN_ALL:,} cells")

    def write(self, characters: int) -> None:
        self.characters += characters
        if self.characters > MOST_CHARACTERS:
            raise bad_file(self.source, f"holds more than the limit of {MOST_CHARACTERS:,} characters")


def refuse_if_huge(data: bytes, source: Path) -> None:
    """Raises Fault past a limit, and whatever the zip and XML readers raise for a damaged file."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise bad_file(source, f"unpacks to more than the limit of {MOST_UNPACKED_BYTES // 2**20} MB")
        if damaged := archive.testzip():  # A part that is larger than it says fails its checksum.
            raise ValueError(f"`{damaged}` in it is damaged")
        book, measure = _Book(archive), _Measure(source)
        if "content.xml" in book.parts:
            _measure_ods(book, measure)
        if workbook := book.ending_in("workbook.xml"):
            _measure_xlsx(book, workbook, measure)
        if book.ending_in("workbook.bin"):
            raise bad_file(source, "is a binary workbook (XLSB); save it as XLSX or ODS")


class _Book:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self.parts = {part.filename.replace("\\", "/").lower(): part for part in archive.infolist()}

    def ending_in(self, name: str) -> str:
        return next((part for part in self.parts if f"/{part}".endswith(f"/{name.lower()}")), "")

    def parse(
        self,
        part: str,
        start: Callable[[str, _Attributes], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        """Elements are named without their prefixes. A part that is not there is empty."""
        if part not in self.parts:
            return
        parser = expat.ParserCreate()
        parser.buffer_text, parser.CharacterDataHandler = True, text
        parser.StartElementHandler = lambda name, attributes: start(name.rpartition(":")[2], attributes)
        if end:
            parser.EndElementHandler = lambda name: end(name.rpartition(":")[2])
        parser.Parse(self._archive.read(self.parts[part]).lstrip(), True)

    def elements(self, part: str, wanted: str) -> list[_Attributes]:
        found: list[_Attributes] = []
        self.parse(part, lambda name, attributes: found.append(attributes) if name == wanted else None)
        return found


def _attribute(attributes: _Attributes, name: str, default: str = "") -> str:
    return next((value for key, value in attributes.items() if key.rpartition(":")[2] == name), default)


def _count(attributes: _Attributes, name: str) -> int:
    return max(1, int(_attribute(attributes, name, "1")[:18]))


def _measure_xlsx(book: _Book, workbook: str, measure: _Measure) -> None:
    lengths: list[int] = []

    def start(name: str, attributes: _Attributes) -> None:
        if name == "si":
            lengths.append(0)

    def text(characters: str) -> None:
        if lengths:
            lengths[-1] += len(characters)

    book.parse(book.ending_in("sharedStrings.xml"), start, text=text)
    links = book.elements(book.ending_in("workbook.xml.rels"), "Relationship")
    targets = {link.get("Id"): link.get("Target", "").lower() for link in links}
    folder = workbook.removesuffix("workbook.xml")
    for sheet in book.elements(workbook, "sheet"):
        if sheet.get("state", "visible") == "visible":  # A hidden tab is never laid out.
            target = targets.get(_attribute(sheet, "id"), "")
            measure.begin(sheet.get("name", ""))
            tab = _XlsxTab(measure, lengths)
            for part in {target.lstrip("/"), folder + target}:
                book.parse(part, tab.start, text=tab.text)


@dataclass
class _XlsxTab:
    measure: _Measure
    shared_lengths: list[int]
    row: int = 0
    column: int = 0
    is_shared: bool = False

    def start(self, name: str, attributes: _Attributes) -> None:
        if name == "c":
            self.column, self.is_shared = self.column + 1, attributes.get("t") == "s"
            if found := re.fullmatch(r"([A-Za-z]+)(\d+)", attributes.get("r", "")[:30]):
                self.column, self.row = 0, int(found[2])
                for letter in found[1].upper():
                    self.column = self.column * 26 + ord(letter) - ord("A") + 1
        elif name == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif name in ("v", "is"):  # A cell with only a colour or a border has neither.
            self.measure.fill(self.column, self.row)

    def text(self, characters: str) -> None:
        if self.is_shared and characters.isdecimal():
            number = int(characters)
            self.measure.write(sum(self.shared_lengths[number : number + 1]))


def _measure_ods(book: _Book, measure: _Measure) -> None:
    tabs = _OdsTabs(measure)
    book.parse("content.xml", tabs.start, tabs.end, tabs.text)


@dataclass
class _OdsTabs:
    """Hidden tabs count too, since the reader lays them all out as it opens the file."""

    measure: _Measure
    row: int = 0
    column: int = 0
    rows_repeated: int = 1
    copies: int = 0  # Of the cell that is being read.

    def start(self, name: str, attributes: _Attributes) -> None:
        if name in _ODS_CELLS:
            repeated = _count(attributes, "number-columns-repeated")
            self.column, self.copies = self.column + repeated, repeated * self.rows_repeated
            if any(key.endswith(("value", "value-type", "formula")) for key in attributes):
                self.measure.fill(self.column, self.row)
                self.text(_attribute(attributes, "string-value") + _attribute(attributes, "formula"))
        elif name == "table-row":
            self.rows_repeated = _count(attributes, "number-rows-repeated")
            self.row, self.column = self.row + self.rows_repeated, 0
        elif name == "table":
            self.measure.begin(_attribute(attributes, "name"))
            self.row = 0
        elif name == "s":  # A run of spaces.
            self.measure.write(_count(attributes, "c") * self.copies)

    def end(self, name: str) -> None:
        if name in _ODS_CELLS:
            self.copies = 0

    def text(self, characters: str) -> None:
        self.measure.write(len(characters) * self.copies)
