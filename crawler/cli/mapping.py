"""`crawler map`."""

from pathlib import Path
from typing import Annotated

import typer

from crawler.authoring.map_picture import write_map
from crawler.cli.common import Level, reporting
from crawler.cli.levels import load_level


def map_(
    level: Level,
    output: Annotated[Path, typer.Option("--output", "-o", help="The picture to write, a PNG.")],
) -> None:
    if output.suffix.lower() != ".png":
        raise typer.BadParameter("the picture's name must end in .png", param_hint="-o")
    with reporting():
        write_map(load_level(level), output)
    print(f"Wrote {output}.")
