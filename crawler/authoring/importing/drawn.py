"""Drawn sheets: a table with one cell a square."""

from collections import Counter
from pathlib import Path

from crawler.authoring.importing.cells import Cell, read_cell, unknown_word
from crawler.authoring.importing.draft import Draft, Mark, refuse_past_the_limit
from crawler.authoring.importing.report import Report
from crawler.content.sheet import MOST_THINGS
from crawler.content.tables import Table, cell_name
from crawler.grid import FLOOR, ROCK
from crawler.places import Place
from crawler.rules.problems import bad_file

_MOST_SLIPS = 2000


def grid_tops(tabs: dict[str, Table]) -> dict[str, int]:
    """For each tab, the row that is y = 0."""
    texts = Counter(text for table in tabs.values() for row in table for text in row if text)
    label_uses: Counter[str] = Counter()
    for text, count in texts.items():
        for thing in read_cell(text).things:
            label_uses.update(dict.fromkeys(thing.labels, count))
    return {
        tab: next((y for y in range(len(table)) if _starts_the_grid(table, y, label_uses)), len(table))
        for tab, table in tabs.items()
    }


def read_drawn(tabs: dict[str, Table], source: Path, report: Report) -> list[Draft]:
    drafts, tops = [], grid_tops(tabs)
    for tab, table in tabs.items():
        prefix = f"{tab}!" if len(tabs) > 1 else ""
        draft = _read_grid(table, tops[tab], tab, prefix, source, report)
        if any(cell != ROCK for cell in draft.cells.values()):
            drafts.append(draft)
        elif len(tabs) > 1 and any(map(any, table)):
            report.warn(
                "no-floor",
                f"the tab `{tab}` has no floor drawn on it, and is left out",
                source,
                Place(tab=tab),
            )
    for draft in drafts if len(drafts) > 1 else ():
        draft.title = draft.tab
    if not drafts:
        raise bad_file(
            source, "no floor is drawn in it; put `.` in a cell of its own for each square of floor"
        )
    return drafts


def _starts_the_grid(table: Table, y: int, label_uses: Counter[str]) -> bool:
    filled = {x: text for x, text in enumerate(table[y]) if text}
    below = (
        read_cell(text).ground for row in table[y + 1 : y + 2] for x in filled for text in row[x : x + 1]
    )
    stands_apart = len(filled) == 1 and y + 1 < len(table) and all(each in (ROCK, None) for each in below)
    return any(not _reads_as_a_title(read_cell(text), label_uses, stands_apart) for text in filled.values())


def _reads_as_a_title(cell: Cell, label_uses: Counter[str], stands_apart: bool) -> bool:
    """`Exit Strategy` parses as an exit, but with a label that no other cell has.

    With as short a label as in `Block C`, it must also stand apart from all floor.
    """
    if cell.ground is None:
        return True
    labels = [label for thing in cell.things for label in thing.labels]
    return any(label_uses[label] == 1 and (len(label) > 2 or stands_apart) for label in labels) and not any(
        thing.fields.keys() - {"kind"} for thing in cell.things
    )


def _read_grid(table: Table, top: int, tab: str, prefix: str, source: Path, report: Report) -> Draft:
    draft, unknown = Draft(tab), []
    for y, row in enumerate(table[top:]):
        for x, text in enumerate(row):
            if not text:
                continue
            cell = read_cell(text)
            if cell.ground is None:
                unknown.append((x, y))
            else:
                refuse_past_the_limit(x + 1, y + 1, source)
                draft.cells[x, y] = cell.ground
            if faults := cell.faults if cell.ground else (unknown_word(text),):
                place = f"{prefix}{cell_name(x, top + y)}"
                report.not_understood += [f"{place}: `{text:.80}`: {fault}" for fault in faults]
                if len(report.not_understood) > _MOST_SLIPS:
                    first = report.not_understood[0]
                    raise bad_file(source, f"over {_MOST_SLIPS:,} cells are not understood, from {first}")
            if len(draft.marks) + len(cell.things) > MOST_THINGS:
                raise bad_file(source, f"a floor has more than the limit of {MOST_THINGS:,} things")
            if cell.things:
                name = cell_name(x, top + y)
                draft.marks += [
                    Mark(thing.t, (x, y), dict(thing.fields), thing.labels, prefix + name, name)
                    for thing in cell.things
                ]
    # A misspelt thing was meant to stand on floor, but a remark in the margin was not.
    width, height = (max((square[axis] for square in draft.cells), default=0) for axis in (0, 1))
    inside = [(x, y) for x, y in unknown if x <= width and y <= height and draft.neighbours((x, y))]
    draft.cells.update(dict.fromkeys(inside, FLOOR))
    for y in range(1, height):
        across = (x for x in range(width + 1) if draft.is_open((x, y - 1)) and draft.is_open((x, y + 1)))
        if not any(table[top + y]) and (cut := next(across, None)) is not None:
            message = f"{prefix}row {top + y + 1} is empty, so it is rock and cuts the floor in two"
            report.warn("empty-row", message, source, draft.place_of((cut, y), cell_name(cut, top + y)))
    return draft
