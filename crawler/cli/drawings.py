"""Imports each drawing of a level that has changed, and says so."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from crawler.authoring.importing.watching import Update, unsaved_by, update_sheets
from crawler.cli.terminal import also_in_json
from crawler.content.files import as_if_saved
from crawler.rules.problems import Problem

_MOST_LINES = 10


@contextmanager
def imported_again(level: str | Path) -> Iterator[list[Problem]]:
    """Yields the errors of the drawings that cannot be imported."""
    updates = update_sheets(level)
    if updates:
        also_in_json["drawings"] = [update.as_json() for update in updates]
    for update in updates:
        typer.echo("\n  ".join([_headline(update), *_details(update)]), err=True)
    with as_if_saved(unsaved_by(updates)):
        yield [error for each in updates if each.outcome == "failed" for error in each.errors]


def _headline(update: Update) -> str:
    drawing, sheets = update.drawing, ", ".join(sheet.name for sheet in update.report.sheets)
    return {
        "imported": f"{drawing} has changed, so it was imported again to {sheets}.",
        "unsaved": f"{drawing} has changed, so it was imported again, for this run only:",
        "failed": f"{drawing} has changed and cannot be imported, so its last import is used:",
        "missing": f"{drawing} is missing, so its last import is used.",
    }[update.outcome]


def _details(update: Update) -> list[str]:
    """Without the faults of the new sheets, which loading them reports."""
    report = update.report
    lines = [
        *map(str, update.errors),
        *(f"not understood: {line}" for line in report.not_understood),
        *(f"warning: {each.message}" for each in report.warnings if Path(each.file) not in report.sheets),
        *(f"placed: {line}" for line in report.placed),
    ]
    rest = len(lines) - _MOST_LINES
    return [*lines[:_MOST_LINES], f"and {rest} more, which `crawler import` lists"] if rest > 0 else lines
