"""`crawler words`."""

from pathlib import Path
from typing import Annotated

import typer

from crawler.authoring.translating import write_translation
from crawler.cli.common import AsJson, Level, print_json, reporting
from crawler.cli.levels import load_level


def words(
    level: Level,
    output: Annotated[
        Path, typer.Option("--output", "-o", help="The catalogue to write or update, such as words/fr.po.")
    ],
    interface: Annotated[
        bool,
        typer.Option("--interface", help="List the interface's phrases too, for a language not shipped."),
    ] = False,
    as_json: AsJson = False,
) -> None:
    if output.suffix.lower() not in (".po", ".pot"):
        raise typer.BadParameter("the catalogue's name must end in .po", param_hint="-o")
    with reporting(as_json):
        tally = write_translation(load_level(level), output, with_interface=interface)
    if as_json:
        print_json(tally._asdict())
    else:
        unused = f" {tally.unused} no longer used are kept at its end." if tally.unused else ""
        print(f"Wrote {output}: {tally.translated} of {tally.texts} texts are translated.{unused}")
