"""`crawler sim`."""

import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mean
from typing import Annotated, Literal

import typer
from rich.console import Console
from rich.progress import Progress

from crawler.cli.common import AsJson, Level, print_json, reporting
from crawler.cli.levels import find_file, load_level
from crawler.content.campaign import Campaign
from crawler.content.candidates import checked_pick
from crawler.content.files import inside
from crawler.content.walkthrough import USUAL_ROUTE, Walkthrough, read_walkthrough
from crawler.faults import Fault
from crawler.harness.encounter import Encounter, Fighter
from crawler.harness.sim import MOST_ROUNDS, Tally, provers_route, simulate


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
    group: Annotated[
        str, typer.Option(help="Fights only this placed group: FLOOR/CLUSTER, or a lone actor's FLOOR/ID.")
    ] = "",
    foe: Annotated[
        list[str] | None, typer.Option(help="Fights only these actors, each NAME or NAME:LEVEL.")
    ] = None,
    member: Annotated[
        list[str] | None, typer.Option(help="The party for --group or --foe, each NAME or NAME:LEVEL.")
    ] = None,
    party: Annotated[
        list[str] | None, typer.Option(help="One of the campaign's candidates. Give it once for each member.")
    ] = None,
) -> None:
    if sum(map(bool, (script, group, foe))) > 1:
        raise typer.BadParameter("give only one of --script, --group and --foe")
    if member and not (group or foe):
        raise typer.BadParameter("it needs --group or --foe", param_hint="--member")
    if member and party:
        raise typer.BadParameter("give only one of --member and --party")
    with reporting(as_json):
        campaign = load_level(level)
        picked = checked_pick(campaign, party or (), campaign.path)
        route: Walkthrough | Encounter
        if group or foe:
            route = Encounter(group, _fighters(campaign, foe), _fighters(campaign, member))
        else:
            route = read_walkthrough(find_file(script)) if script else _own_route(campaign, picked)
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
                party=picked,
                most_rounds=rounds,
                build=build,
                on_game=lambda _: progress.advance(bar),
            )
    if as_json:
        print_json(tally.as_json())
    else:
        _print(tally)


def _own_route(campaign: Campaign, party: Sequence[str]) -> Walkthrough:
    if campaign.path.is_dir() and (path := inside(campaign.path, USUAL_ROUTE, campaign.path)).exists():
        return read_walkthrough(path)
    try:
        return provers_route(campaign, party=party)
    except Fault as fault:
        first = fault.problems[0]
        raise Fault(replace(first, message=f"{first.message}; give one with --script")) from fault


def _fighters(campaign: Campaign, written: list[str] | None) -> tuple[Fighter, ...]:
    """Each is `NAME` or `NAME:LEVEL`."""
    found = []
    for text in written or ():
        parts = None if text in campaign.actor_names else re.fullmatch(r"(.+):(\d{1,6})", text)
        found.append(Fighter(parts[1], int(parts[2])) if parts else Fighter(text))
    return tuple(found)


def _print(tally: Tally) -> None:
    print(f"{tally.wins} of {tally.games} games won; {tally.battles} battles, {tally.rounds} rounds")
    best = (
        f"; the best win {tally.best_score}" * bool(tally.wins) + " (lowest is best)" * tally.lowest_is_best
    )
    print(f"Scores: {min(tally.scores)} to {max(tally.scores)}, mean {mean(tally.scores):.0f}{best}")
    if tally.wins and tally.battles:
        print(f"Winners ended their last battle with {mean(tally.health_left):.0%} of their health")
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
