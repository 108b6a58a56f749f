"""`crawler walk`."""

from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from crawler.authoring.hinting.process import HintProcess
from crawler.authoring.past_winning import cannot_be_won
from crawler.cli.common import AT_FAULT, AsJson, Language, Level, print_json, reporting
from crawler.cli.languages import known_language
from crawler.cli.levels import find_file, load_level
from crawler.cli.rendering import watching_window
from crawler.content.walkthrough import read_walkthrough
from crawler.harness.walker import Walker, begin

Device = Literal["xbox", "nintendo", "playstation", "8bitdo-xbox", "8bitdo-nintendo", "keyboard"]


def walk(
    level: Level,
    script: Annotated[Path, typer.Argument(help="A walkthrough: one step a line.")],
    render: Annotated[
        bool, typer.Option("--render", help="Draw it, off screen if there is no display.")
    ] = False,
    device: Annotated[Device, typer.Option(help="The virtual device that plays.")] = "xbox",
    seed: Annotated[int | None, typer.Option(help="Fixes the dice, whatever the script says.")] = None,
    as_json: AsJson = False,
    language: Language = "",
) -> None:
    told: list[str] = []

    def tell(line: str) -> None:
        told.append(line)
        typer.echo(f"load: {line}", err=True)

    with reporting(as_json, passed=False, ticks=0, seconds=0.0, state_hash=""):
        steps = read_walkthrough(find_file(script))
        game = begin(load_level(level), steps, seed)
        game.languages.ask_for(known_language(game.campaign, language))
        game.saves.cannot_be_won, game.saves.on_report = cannot_be_won, tell
        with closing(HintProcess()) as prover:
            game.hints.prover = prover.ask
            outcome = Walker(game, device, watching_window(game) if render else None).run(steps)
    if as_json:
        print_json({**asdict(outcome), "load_reports": told})
    elif outcome.passed:
        print(f"passed: {outcome.ticks} ticks in {outcome.seconds:.2f} s, state {outcome.state_hash[:12]}")
    if not outcome.passed:
        typer.echo(outcome.failure, err=True)
        raise typer.Exit(AT_FAULT)
