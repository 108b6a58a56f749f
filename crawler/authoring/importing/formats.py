"""Recognises a map's format from what the file holds, whatever it is called."""

import re
from pathlib import Path

from crawler.authoring.importing import donjon
from crawler.authoring.importing.cells import is_understood
from crawler.authoring.importing.draft import Draft
from crawler.authoring.importing.drawn import read_drawn
from crawler.authoring.importing.ldtk import read_ldtk
from crawler.authoring.importing.report import Report
from crawler.authoring.importing.text_grid import is_text_grid, read_text_grid
from crawler.authoring.importing.tiled import read_tiled
from crawler.authoring.importing.watabou import read_watabou
from crawler.authoring.importing.workbooks import is_workbook, read_workbook
from crawler.content.files import read_bytes, read_json, read_text
from crawler.content.tables import Table, read_table
from crawler.rules.problems import bad_file


def read_drafts(source: Path, within: Path | None, report: Report) -> list[Draft]:
    data = read_bytes(source)
    if is_workbook(data):
        report.format = "workbook"
        return _read_tables(read_workbook(data, source), source, report)
    whole = read_text(source)
    text = whole.lstrip()
    if not text:
        raise bad_file(source, "is empty")
    if re.match(r"<(\?xml|!DOCTYPE|!--|map\b|tileset\b)", text):
        report.format = "Tiled TMX"
        return [read_tiled(source, within, report)]
    # JSON under a comment or a code fence is still JSON, and its error says which line to take out.
    if re.match(r'\{\s*("|\}|$)|\[\s*[\[\]{"]|(//|/\*|```|# ).*\n\s*\{\s*"', text):
        return _read_json_map(source, within, report)
    if is_text_grid(whole, _is_a_cell):
        report.format = "text grid"
        return [read_text_grid(whole, source, report)]
    report.format = "drawn sheet"
    table = read_table(source, _is_a_cell)
    return _read_tables({"": table}, source, report)


def _is_a_cell(text: str) -> bool:
    return text.upper() in donjon.CODES or is_understood(text)


def _read_tables(tabs: dict[str, Table], source: Path, report: Report) -> list[Draft]:
    filled = [table for table in tabs.values() if any(map(any, table))]
    if len(filled) == 1 and donjon.is_donjon_table(filled[0]):
        report.format = "donjon TSV"
        return [donjon.read_donjon_table(filled[0], source, report)]
    return read_drawn(tabs, source, report)


def _read_json_map(source: Path, within: Path | None, report: Report) -> list[Draft]:
    raw = read_json(source)
    fields = raw.keys() if isinstance(raw, dict) else set()
    if "rects" in fields:
        report.format = "Watabou One Page Dungeon"
        return [read_watabou(raw, source, report)]
    if "cells" in fields:
        report.format = "donjon JSON"
        return [donjon.read_donjon_json(raw, source, report)]
    if "layers" in fields:
        report.format = "Tiled JSON"
        return [read_tiled(source, within, report)]
    if "defs" in fields and fields & {"levels", "worlds"}:
        report.format = "LDtk"
        return read_ldtk(raw, source, report)
    if "layerInstances" in fields:
        raise bad_file(source, "is one level of an LDtk project; import the project's `.ldtk` file")
    if "rows" in fields:
        raise bad_file(source, "is a sheet already; `crawler play` takes it as it is")
    raise bad_file(
        source,
        "is JSON, but not a map from Watabou (`rects`), donjon (`cells`), Tiled (`layers`) or LDtk (`defs`)",
    )
