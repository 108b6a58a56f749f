"""`crawler sim`."""

import sys
from pathlib import Path
from statistics import mean
from typing import Annotated, Literal

import typer
from rich.console import Console
from rich.progress import Progress

from crawler.cli.common import AsJson, Level, print_json, reporting
from crawler.cli.levels import find_file, load_level
from crawler.content.campaign import Campaign
from crawler.content.files import inside
from crawler.content.walkthrough import Walkthrough, parse_walkthrough, read_walkthrough
from crawler.harness.sim import MOST_ROUNDS, Tally, simulate
from crawler.rules.problems import bad_file, suggest


def sim(
    level: Level,
    games: Annotated[int, typer.Option(min=1, max=100_000)] = 20,
    bot: Annotated[Literal["greedy", "random", "masher", "planner"], typer.Option()] = "greedy",
    script: Annotated[
        Path | None, typer.Option(help="The route. By default walks/direct.walk, or else the prover's.")
    ] = None,
    difficulty: str = "",
    seed: Annotated[int, typer.Option(help="Of the first game.")] = 0,
    rounds: Annotated[
        int, typer.Option(min=1, help="A longer battle ends the game unfinished.")
    ] = MOST_ROUNDS,
    as_json: AsJson = False,
    build: Annotated[
        int, typer.Option(min=0, help="Takes this option of every level's pick. By default the route says.")
    ] = 0,
) -> None:
    with reporting(as_json):
        campaign = load_level(level)
        if difficulty and difficulty not in campaign.file.difficulties:
            hint = suggest(difficulty, campaign.file.difficulties)
            raise bad_file(campaign.path, f"there is no difficulty `{difficulty}`{hint}")
        route = read_walkthrough(find_file(script)) if script else _own_route(campaign)
        with Progress(
            console=_progress_console(), transient=True, redirect_stdout=False, redirect_stderr=False
        ) as progress:
            bar = progress.add_task(f"{bot} bot", total=games)
            tally = simulate(
                campaign,
                route,
                games,
                bot,
                seed=seed,
                difficulty=difficulty,
                most_rounds=rounds,
                build=build,
                on_game=lambda: progress.advance(bar),
            )
    if as_json:
        print_json({**vars(tally), "never_fired": tally.never_fired})
    else:
        _print(tally)


def _own_route(campaign: Campaign) -> Walkthrough:
    if (
        campaign.path.is_dir()
        and (path := inside(campaign.path, "walks/direct.walk", campaign.path)).exists()
    ):
        return read_walkthrough(path)
    from crawler.authoring.proving import prove  # noqa: PLC0415 (only a level with no route needs it)

    proof = prove(campaign)
    if proof.verdict != "sound":
        raise bad_file(campaign.path, f"the prover has no route ({proof.verdict}); give one with --script")
    return parse_walkthrough(proof.seeded(0), "the prover's route")


def _print(tally: Tally) -> None:
    print(f"{tally.wins} of {tally.games} games won; {tally.battles} battles, {tally.rounds} rounds")
    best = (
        f"; the best win {tally.best_score}" * bool(tally.wins) + " (lowest is best)" * tally.lowest_is_best
    )
    print(f"Scores: {min(tally.scores)} to {max(tally.scores)}, mean {mean(tally.scores):.0f}{best}")
    if tally.essence_earned:
        print(f"Winners left {tally.essence_unspent / tally.essence_earned:.0%} of their Essence unspent")
    tables = {
        "Endings": tally.endings,
        "Deaths, by floor": tally.deaths_by_floor,
        "Deaths, by encounter": tally.deaths,
        "Unfinished": tally.unfinished,
        "Abilities, items, actions and statuses": tally.abilities,
        "Rules": tally.rules,
    }
    for title, counts in tables.items():
        if rows := sorted(((count, name) for name, count in counts.items() if count), reverse=True):
            print(f"\n{title}", *(f"{count:9}  {name}" for count, name in rows), sep="\n")
    print(f"\nNever fired: {', '.join(tally.never_fired) or 'nothing'}")


def _progress_console() -> Console:
    """A progress bar has to move the cursor. Nothing that an author wrote may be printed on this console."""
    return Console(file=getattr(sys.stderr, "stream", sys.stderr), markup=False)
