"""The tabs of an XLSX or ODS workbook, as tables of text."""

import io
import zipfile
import zlib
from pathlib import Path
from xml.parsers.expat import ExpatError

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from crawler.authoring.importing.workbook_limits import refuse_if_huge
from crawler.content.tables import MOST_CELLS, Table, plain_cell
from crawler.rules.problems import bad_file

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, ExpatError, EOFError, ValueError, RuntimeError)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(data: bytes, source: Path) -> dict[str, Table]:
    try:
        if data.startswith(_ZIP):
            refuse_if_huge(data, source)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tabs = {}
        for about in book.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
                continue
            tab = book.get_sheet_by_name(about.name)
            if tab.end and (tab.end[0] + 1) * (tab.end[1] + 1) > MOST_CELLS:
                raise bad_file(source, f"the tab `{about.name}` spans more than {MOST_CELLS:,} cells")
            rows = tab.to_python(skip_empty_area=False)
            tabs[about.name] = [[_text(cell) for cell in row] for row in rows]
    except _DAMAGE as error:
        raise bad_file(source, f"is not a readable XLSX or ODS workbook: {error}") from error
    return tabs


def _text(cell: object) -> str:
    return f"{cell:g}" if isinstance(cell, float) else plain_cell(str(cell))
