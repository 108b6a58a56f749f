"""What every command shares: its arguments, its JSON, and its exit status."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated

import typer

from crawler.cli.terminal import also_in_json
from crawler.faults import Fault, bad_file

Level = Annotated[
    str, typer.Argument(help="A campaign folder, one sheet, or the name of a shipped campaign.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
AT_FAULT = 1


def print_json(value: Mapping[str, object]) -> None:
    print(json.dumps({**value, **also_in_json}, indent=2))


@contextmanager
def reporting(as_json: bool = False, **also: object) -> Iterator[None]:
    """Turns a Fault into its message and exit status 1. `also` joins the JSON of such a failure."""
    try:
        try:
            yield
        except OSError as error:
            raise bad_file(error.filename or "", error.strerror or str(error)) from error
    except Fault as fault:
        if as_json:
            print_json({**also, "errors": [problem.as_json() for problem in fault.problems]})
        typer.echo(str(fault), err=True)
        raise typer.Exit(AT_FAULT) from None
