"""What every command shares: its arguments, its JSON, and its exit status."""

import json
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated

import typer

from crawler.cli.terminal import also_in_json
from crawler.faults import Fault, bad_file
from crawler.unpacked import naming_packs

Level = Annotated[
    str,
    typer.Argument(
        help="A campaign folder, a `.crawl` or zip file, one sheet, or the name of a shipped campaign."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
Language = Annotated[str, typer.Option(help="Such as fr. It needs a catalogue in a `words` folder.")]
AT_FAULT = 1
_QUIET_SECONDS = 2.0


def print_json(value: Mapping[str, object]) -> None:
    print(naming_packs(json.dumps({**value, **also_in_json}, indent=2), in_json=True))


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


def now_and_then() -> Callable[[str], None]:
    """Progress goes to standard error, and only once a run has become long."""
    due = time.monotonic() + _QUIET_SECONDS

    def tell(message: str) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _QUIET_SECONDS
            typer.echo(f"... {message}", err=True)

    return tell
