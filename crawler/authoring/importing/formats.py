"""Recognises a map's format from what the file holds, whatever it is called."""

from pathlib import Path

from crawler.authoring.importing.cells import read_cell
from crawler.authoring.importing.draft import Draft
from crawler.authoring.importing.drawn import read_drawn
from crawler.authoring.importing.report import Report
from crawler.authoring.importing.workbooks import is_workbook, read_workbook
from crawler.content.files import read_bytes
from crawler.content.tables import read_table


def read_drafts(source: Path, report: Report) -> list[Draft]:
    data = read_bytes(source)
    if is_workbook(data):
        report.format = "workbook"
        return read_drawn(read_workbook(data, source), source, report)
    report.format = "drawn sheet"
    return read_drawn(
        {"": read_table(source, lambda text: read_cell(text).ground is not None)}, source, report
    )
