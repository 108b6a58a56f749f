"""`crawler map`."""

from pathlib import Path
from typing import Annotated

import typer

from crawler.authoring.map_picture import write_map
from crawler.cli.common import Language, Level, reporting
from crawler.cli.languages import known_language
from crawler.cli.levels import load_level
from crawler.phrases import ENGLISH, speak
from crawler.play.languages import wording_of


def map_(
    level: Level,
    output: Annotated[Path, typer.Option("--output", "-o", help="The picture to write, a PNG.")],
    language: Language = "",
) -> None:
    if output.suffix.lower() != ".png":
        raise typer.BadParameter("the picture's name must end in .png", param_hint="-o")
    with reporting():
        campaign = load_level(level)
        wording, problems = wording_of(campaign, known_language(campaign, language) or ENGLISH)
        speak(wording)
        write_map(campaign, output)
    for problem in problems:
        typer.echo(str(problem), err=True)
    print(f"Wrote {output}.")
