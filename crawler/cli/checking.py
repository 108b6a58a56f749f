"""`crawler check`."""

import typer

from crawler.cli.common import AT_FAULT, AsJson, Level, print_json
from crawler.content.checks import check_level


def check(level: Level, as_json: AsJson = False) -> None:
    """Validate a level: its sheets, rules, actors and abilities. Fails on errors only."""
    problems = check_level(level)
    errors, warnings = ([each for each in problems if each.is_error == wanted] for wanted in (True, False))
    if as_json:
        print_json({"errors": [e.as_json() for e in errors], "warnings": [w.as_json() for w in warnings]})
    else:
        for problem in (*errors, *warnings):
            print(f"{'error' if problem.is_error else 'warning'} [{problem.code}] {problem}")
        print(f"{len(errors)} error(s), {len(warnings)} warning(s)")
    if errors:
        raise typer.Exit(AT_FAULT)
