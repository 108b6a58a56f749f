"""Every file of a level that can be edited, each opened as a document of its format."""

from contextlib import suppress
from pathlib import Path

from crawler.authoring.importing import drawings_of
from crawler.authoring.importing.cells import is_understood
from crawler.authoring.importing.drawn import grid_tops
from crawler.content.documents import AbilityTable, Document, JsonDocument, TableDocument, WalkthroughDocument
from crawler.content.loading import RULES_FILE, find_level
from crawler.content.tables import plain_cell
from crawler.grid import ROCK, Square
from crawler.rules import Fault, Problem


class DrawingDocument(TableDocument):
    """A floor drawn in a CSV or TSV file, by square. A title above the grid takes no part."""

    def understands(self, cell: str) -> bool:
        return is_understood(cell)

    def square(self, square: Square) -> str:
        (x, y), rows = square, self.rows
        grid = rows[grid_tops({"": rows})[""] :]
        return grid[y][x] if 0 <= y < len(grid) and 0 <= x < len(grid[y]) else ""

    def set_squares(self, cells: dict[Square, str]) -> None:
        """Each gets a cell's text, such as `.` or `door a`."""
        if any(min(square) < 0 for square in cells):
            raise LookupError("a square's x and y are 0 or more")
        before, top = self.text, grid_tops({"": self.rows})[""]
        self.set_cells({(x, top + y): text for (x, y), text in cells.items()})
        rows = self.rows
        if top < len(rows) and not any(rows[top]):  # An empty first row would move every square up.
            self.set_cell(0, top, ROCK)
        if any(map(plain_cell, cells.values())) and grid_tops({"": self.rows})[""] != top:
            self.text = before
            raise ValueError("the first row would read as a title; put `#` or `.` in one of its cells")


def open_document(path: Path) -> Document:
    """Raises Fault if the file cannot be read as text, or has no writer."""
    return _writer_of(path).read(path)


def can_be_edited(path: Path) -> bool:
    return _kind_of(path) is not None


def new_document(path: Path) -> Document:
    return _writer_of(path)(path)


def _writer_of(path: Path) -> type[Document]:
    if (kind := _kind_of(path)) is None:
        raise Fault(Problem("bad-file", "only JSON, CSV, TSV and `.walk` files can be edited", str(path)))
    return kind


def open_documents(level: str | Path) -> tuple[dict[Path, Document], list[Problem]]:
    """A campaign with errors opens too. The problems are those of files that are not text at all."""
    path, documents, problems = find_level(level), {}, list[Problem]()
    if path.is_dir():
        files = [file for file in sorted(path.rglob("*")) if _is_its_own(file, path)]
    else:
        files = [path, path.with_name(f"{path.stem}.{RULES_FILE}"), *drawings_of(path)]
    for file in files:
        try:
            if _kind_of(file) and file.is_file():
                documents[file] = open_document(file)
        except Fault as fault:
            problems += fault.problems
    return documents, problems


def _is_its_own(file: Path, folder: Path) -> bool:
    hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
    with suppress(OSError, RuntimeError):
        return not hidden and file.resolve().is_relative_to(folder.resolve())
    return False


def _kind_of(path: Path) -> type[Document] | None:
    if path.name == "abilities.csv":
        return AbilityTable
    kinds = {
        ".json": JsonDocument,
        ".csv": DrawingDocument,
        ".tsv": DrawingDocument,
        ".walk": WalkthroughDocument,
    }
    return kinds.get(path.suffix.lower())
