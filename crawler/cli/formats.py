"""`crawler schema` and `crawler migrate`."""

from pathlib import Path
from typing import Annotated

import typer

from crawler.authoring import migration
from crawler.cli.common import AsJson, print_json, reporting
from crawler.content.schemas import all_schemas
from crawler.content.writing import write_json


def schema(
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder to write to.")] = Path("schemas"),
    as_json: AsJson = False,
) -> None:
    schemas = all_schemas()
    with reporting(as_json):
        for name, content in schemas.items():
            write_json(output / name, content)
    _list("written", [str(output / name) for name in schemas], as_json)


def migrate(
    path: Annotated[Path, typer.Argument(help="A campaign folder or one file.")], as_json: AsJson = False
) -> None:
    with reporting(as_json):
        changes = migration.migrate(path)
    _list("changes", changes, as_json)


def _list(key: str, lines: list[str], as_json: bool) -> None:
    if as_json:
        print_json({key: lines})
    else:
        print("\n".join(lines) or f"no {key}")
