"""Keeps a level's sheets in step with the drawings that they were imported from."""

from contextlib import suppress
from pathlib import Path

from crawler.authoring.importing.destination import Origin, home_of, listed_sheets, origin_of
from crawler.authoring.importing.importer import digest_of, import_map
from crawler.authoring.importing.report import Report
from crawler.content.loading import find_level
from crawler.rules.problems import Fault


def drawings_of(level_path: str | Path) -> list[Path]:
    """The files to watch. A file that is broken or leads out of the campaign's folder adds none."""
    with suppress(Fault):
        return list(dict.fromkeys(origin.drawing for origin in _origins(find_level(level_path)).values()))
    return []


def reimport_stale(level_path: str | Path) -> Report:
    """Imports again each sheet whose drawing has changed. Raises Fault, leaving that sheet as it was."""
    level, report = find_level(level_path), Report()
    done: set[Path] = set()
    for sheet, origin in _origins(level).items():
        if sheet.resolve() in done or not origin.drawing.is_file():
            continue
        if digest_of(origin.drawing) != origin.digest:
            # A workbook goes to the folder, since its tabs link to each other and may have grown in number.
            output = level if origin.tab and level.is_dir() else sheet
            report.extend(import_map(origin.drawing, output, level if level.is_dir() else home_of(level)))
            done.update(path.resolve() for path in report.sheets)
    return report


def _origins(level: Path) -> dict[Path, Origin]:
    sheets, home = (listed_sheets(level), level) if level.is_dir() else ([level], home_of(level))
    return {sheet: origin for sheet in sheets if (origin := origin_of(sheet, home))}
