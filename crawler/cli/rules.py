"""`crawler rules`."""

import random
from pathlib import Path
from typing import Annotated, Any

import typer

from crawler.cli.common import AT_FAULT, AsJson, print_json, reporting
from crawler.content.decisions import VOCABULARY
from crawler.content.loading import read_layer
from crawler.content.noting import noting
from crawler.content.reference import rules_reference
from crawler.content.tables import cell_json
from crawler.rules import RuleBook
from crawler.rules.contexts import Rolling
from crawler.rules.lint import unknown_key
from crawler.rules.problems import suggest, warning

rules = typer.Typer(no_args_is_help=True, rich_markup_mode=None)


@rules.command("eval")
def evaluate(
    files: Annotated[list[Path], typer.Argument(help="Rule files, lowest layer first.")],
    decision: Annotated[str, typer.Option(help="A decision, or a group.")],
    context: Annotated[str, typer.Option(help="A JSON object.")] = "{}",
    as_json: AsJson = False,
) -> None:
    """Evaluate just these layers, and print the trace as JSON."""
    try:
        with noting() as slips:
            facts = cell_json(context)
    except ValueError as error:
        raise typer.BadParameter(f"is not valid JSON: {error}", param_hint="--context") from error
    if not isinstance(facts, dict):
        raise typer.BadParameter("should be an object in braces", param_hint="--context")
    with reporting(as_json), noting() as notes:
        book = RuleBook([read_layer(file) for file in files], VOCABULARY, strict=False)
    problems, name = [*slips, *notes, *book.problems], book.current_id(decision)
    known = {*VOCABULARY.decisions, *(rule.group for rule in book.rules.values())}
    if name != decision:
        problems.append(warning("obsolete-id", f"`{decision}` is obsolete and is read as `{name}`"))
    if name not in known:
        problems.append(warning("unknown-decision", f"the game never asks `{name}`{suggest(name, known)}"))
    for key in facts:
        if message := unknown_key(key, VOCABULARY, None):
            problems.append(warning("unknown-context-key", f"--context: {message}"))
    facts = facts if "roll" in facts else _Lucky(facts)
    diagnostics = [
        {**each.as_json(), "severity": "error" if each.is_error else "warning"} for each in problems
    ]
    print_json({**book.decide(name, facts).as_json(), "diagnostics": diagnostics})
    if any(problem.is_error for problem in problems):
        raise typer.Exit(AT_FAULT)


class _Lucky(Rolling):
    """A context that was given no `roll`. The trace shows the first that it draws."""

    def draw(self) -> float:
        roll = random.random()
        self.setdefault("roll", roll)
        return roll

    def get(self, key: str, default: Any = None) -> Any:
        return self.draw() if key == "roll" and key not in self else super().get(key, default)


@rules.command()
def reference() -> None:
    """Print every decision with its context keys, ops and built-in rules."""
    print(rules_reference(), end="")
