"""`crawler prove`."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from crawler.authoring import proving
from crawler.cli.common import AT_FAULT, AsJson, Level, print_json, reporting
from crawler.cli.levels import load_level
from crawler.content.campaign import Campaign
from crawler.content.files import atomic_write
from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.walker import walk

SEEDS = 12
_QUIET_SECONDS = 2.0


def prove(
    level: Level,
    script: Annotated[
        Path | None,
        typer.Option(help="Gets the winning walkthrough, or the shortest one into a softlock."),
    ] = None,
    budget: Annotated[int, typer.Option(min=1, help="States to search before giving up.")] = proving.BUDGET,
    seeds: Annotated[int, typer.Option(min=1, help="Seeds with which to try the script.")] = SEEDS,
    as_json: AsJson = False,
) -> None:
    """Prove that the exit stays in reach whatever the party does. Fails unless it does."""
    seed, notes, tell = None, ["Fights are assumed won."], _now_and_then()
    with reporting(as_json, verdict="unknown", states=0):
        campaign = load_level(level)
        proof = proving.prove(campaign, budget, lambda states: tell(f"searched {states:,} states"))
        if script and proof.script:
            seed, failure = _find_seed(campaign, proof, seeds, tell)
            atomic_write(script, proof.seeded(seed or 0).encode())
            notes.append(
                f"Wrote {script}, but it passes with none of {seeds} seeds. With seed 0: {failure}"
                if seed is None
                else f"Wrote {script}, which passes with seed {seed}."
            )
        elif script:
            notes.append(f"There is no walkthrough to write, so {script} is left as it was.")
    if as_json:
        found = {"verdict": proof.verdict, "states": proof.states, "explanation": proof.explanation}
        print_json({**found, "notes": notes, "seed": seed})
    else:
        print(f"{proof.verdict}: {proof.states:,} state(s) searched", proof.explanation, *notes, sep="\n")
    if proof.verdict != "sound":
        raise typer.Exit(AT_FAULT)


def _find_seed(
    campaign: Campaign, proof: proving.Proof, seeds: int, tell: Callable[[str], None]
) -> tuple[int | None, str]:
    """The first seed with which the script passes, or else how it failed with the first."""
    failures = []
    for seed in range(seeds):
        tell(f"playing the script with seed {seed}")
        outcome = walk(campaign, parse_walkthrough(proof.seeded(seed)))
        if outcome.passed:
            return seed, ""
        failures.append(outcome.failure)
    return None, failures[0]


def _now_and_then() -> Callable[[str], None]:
    """Progress goes to standard error, and only once a run has become long."""
    due = time.monotonic() + _QUIET_SECONDS

    def tell(message: str) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _QUIET_SECONDS
            typer.echo(f"... {message}", err=True)

    return tell
