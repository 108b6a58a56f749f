"""The commands that make a level: `import` and `new`."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from crawler.authoring.importing import Report, import_map
from crawler.authoring.new_campaign import new_campaign
from crawler.cli.common import AsJson, print_json, reporting
from crawler.content.styles import generated_style, style_names
from crawler.faults import bad_file
from crawler.unpacked import UNCHANGEABLE, pack_around

_STYLES = f"Its stock: {' or '.join(style_names())}"


def import_(
    source: Annotated[
        Path, typer.Argument(help="A drawn sheet, a text grid, or a map from Tiled, LDtk, Watabou or donjon.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="A sheet (.json), or a campaign's folder.")],
    as_json: AsJson = False,
    style: Annotated[
        str,
        typer.Option(
            help=f"{_STYLES}. A generated dungeon's is {generated_style()} without it.", show_default=False
        ),
    ] = "",
) -> None:
    with reporting(as_json, not_understood=[]):
        if pack_around(output) or (output.suffix.lower() == ".crawl" and not output.is_dir()):
            raise bad_file(output, UNCHANGEABLE)
        report = import_map(source, output, style=style)
    if as_json:
        print_json(report.as_json())
    else:
        _print_report(source, report)


def new(
    name: Annotated[Path, typer.Argument(help="The folder to make.")],
    tiled: Annotated[
        bool, typer.Option("--tiled", help="Draw its floor in Tiled, not in a spreadsheet.")
    ] = False,
    style: Annotated[
        str, typer.Option(help=f"{_STYLES}. The first is the usual one.", show_default=False)
    ] = "",
) -> None:
    with reporting():
        drawing = new_campaign(name, tiled, style)
    folder = _quoted(name)
    print(f"Made {name}. Open {drawing} in {'Tiled' if tiled else 'a spreadsheet'}, and run:")
    steps = {
        f"crawler play {folder} --watch": "play it; each save of the drawing shows at once",
        f"crawler check {folder}": "find slips; every command reads the drawing as you last saved it",
        f"crawler prove {folder}": "find out whether anybody can get stuck",
        f"crawler map {folder} -o map.png": "see it from above",
    }
    for command, purpose in steps.items():
        print(f"  {command:{max(map(len, steps))}}  # {purpose}")


def _quoted(path: Path) -> str:
    """Double quotes are the ones that every shell takes."""
    return str(path) if re.fullmatch(r"[\w./\\:-]+", str(path)) else f'"{path}"'


def _print_report(source: Path, report: Report) -> None:
    sections: dict[str, Sequence[object]] = {
        "Placed": report.placed,
        "Not understood": report.not_understood,
        "Warnings": report.warnings,
    }
    for title, lines in sections.items():
        if lines:
            print(f"{title}:", *lines, sep="\n  ")
    print(f"Read {source} ({report.format}) and wrote {', '.join(map(str, report.sheets))}.")
