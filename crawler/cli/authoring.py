"""The commands that make a level: `import`, `new` and `map`."""

from pathlib import Path
from typing import Annotated

import typer

from crawler.authoring.importing import Report, import_map
from crawler.cli.common import AsJson, print_json, reporting


def import_(
    source: Annotated[Path, typer.Argument(help="A drawn sheet, or a map from Tiled, Watabou or donjon.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="A sheet (.json), or a campaign's folder.")],
    as_json: AsJson = False,
) -> None:
    """Converts a map to a sheet, keeping the sheet's `added` and `refinements`."""
    with reporting(as_json, not_understood=[]):
        report = import_map(source, output)
    if as_json:
        print_json(report.as_json())
    else:
        _print_report(source, report)


def _print_report(source: Path, report: Report) -> None:
    sections = {"Placed": report.placed, "Not understood": report.not_understood, "Warnings": report.warnings}
    for title, lines in sections.items():
        if lines:
            print(f"{title}:", *lines, sep="\n  ")
    print(f"Read {source} ({report.format}) and wrote {', '.join(map(str, report.sheets))}.")
