"""How every command reads a level: it first imports each drawing that has changed, and says so."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from crawler.authoring.importing.watching import Update, unsaved_by, update_sheets
from crawler.cli.common import also_in_json
from crawler.content.campaign import Campaign
from crawler.content.files import as_if_saved
from crawler.content.loading import load_campaign

_MOST_LINES = 10


def load_level(level: str | Path) -> Campaign:
    with drawings_imported(level):
        campaign = load_campaign(level)
    for problem in [each for each in campaign.problems if each.is_error][:_MOST_LINES]:
        typer.echo(f"left out: {problem}", err=True)
    return campaign


@contextmanager
def drawings_imported(level: str | Path) -> Iterator[list[Update]]:
    """Within this block the level reads as its drawings now are, even where its sheets cannot be written."""
    updates = update_sheets(level)
    if updates:
        also_in_json["drawings"] = [update.as_json() for update in updates]
    for update in updates:
        typer.echo("\n  ".join([_headline(update), *_details(update)]), err=True)
    with as_if_saved(unsaved_by(updates)):
        yield updates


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
