"""`crawler check`."""

from dataclasses import replace

import typer

from crawler.cli.common import AT_FAULT, AsJson, Level, print_json
from crawler.cli.levels import drawings_imported
from crawler.content.checks import check_level
from crawler.rules import Problem


def check(level: Level, as_json: AsJson = False) -> None:
    with drawings_imported(level) as failed_imports:
        problems = check_level(level)
    problems += map(_stale, failed_imports)
    errors, warnings = ([each for each in problems if each.is_error == wanted] for wanted in (True, False))
    if as_json:
        print_json({"errors": [e.as_json() for e in errors], "warnings": [w.as_json() for w in warnings]})
    else:
        for problem in (*errors, *warnings):
            print(f"{'error' if problem.is_error else 'warning'} [{problem.code}] {problem}")
        print(f"{len(errors)} error(s), {len(warnings)} warning(s)")
    if errors:
        raise typer.Exit(AT_FAULT)


def _stale(error: Problem) -> Problem:
    """Only a warning: the sheet is what the game reads, and it may be sound."""
    message = f"the changed drawing cannot be imported, so its last import was checked: {error.message}"
    return replace(error, code="stale-drawing", message=message, is_error=False)
