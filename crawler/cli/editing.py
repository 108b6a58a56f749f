"""`crawler edit`."""

from importlib.util import find_spec
from typing import Annotated

import typer

from crawler.cli.common import AT_FAULT, reporting

_HOW_TO_GET_IT = """The editor needs PySide6, which is not installed. To get it:

    pip install "crawler[editor]"

or, in a checkout, `python3 run.py edit`. The game's installers do not include the editor."""


def edit(
    level: Annotated[
        str, typer.Argument(help="A campaign folder, a pack, one sheet, or the name of a shipped campaign.")
    ] = "",
) -> None:
    if find_spec("PySide6") is None:
        typer.echo(_HOW_TO_GET_IT, err=True)
        raise typer.Exit(AT_FAULT)
    from crawler.editor.qt.starting import run  # noqa: PLC0415 (it imports Qt)

    with reporting():
        run(level)
