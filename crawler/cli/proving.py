"""`crawler prove`."""

from collections.abc import Callable
from dataclasses import asdict, replace
from decimal import Decimal
from pathlib import Path
from typing import Annotated

import typer

from crawler.authoring import proving
from crawler.cli.common import AT_FAULT, AsJson, Level, now_and_then, print_json, reporting
from crawler.cli.levels import load_level
from crawler.content.campaign import Campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.content.writing import atomic_write
from crawler.control_characters import shown

SEEDS = 12
_MOST_SPELT_OUT = 10**15


def prove(
    level: Level,
    script: Annotated[
        Path | None,
        typer.Option(help="Gets the winning walkthrough, or the shortest one into a softlock."),
    ] = None,
    budget: Annotated[int, typer.Option(min=1, help="Units of work before giving up.")] = proving.BUDGET,
    seeds: Annotated[int, typer.Option(min=1, help="Seeds with which to try the script.")] = SEEDS,
    as_json: AsJson = False,
) -> None:
    seed, notes, tell = None, ["Fights are assumed won."], now_and_then()
    with reporting(as_json, verdict="unknown", states=0):
        campaign = load_level(level)
        proof = proving.prove(campaign, budget, lambda work: tell(f"{work:,} units of work"))
        if script and proof.script:
            proof, seed, note = _try_script(campaign, proof, seeds, tell)
            atomic_write(script, proof.seeded(seed or 0).encode())
            notes.append(f"Wrote {script}, {note}")
        elif script:
            notes.append(f"There is no walkthrough to write, so {script} is left as it was.")
    items = [f"{gift.item} ({gift.source})" for gift in proof.items_never_reached]
    if as_json:
        found = {"verdict": proof.verdict, "states": proof.states, "explanation": proof.explanation}
        out_of_reach = {
            "endings_never_reached": proof.endings_never_reached,
            "items_never_reached": [asdict(gift) for gift in proof.items_never_reached],
        }
        print_json({**found, **out_of_reach, "work": proof.work, "notes": notes, "seed": seed})
    else:
        lists = {"Endings": proof.endings_never_reached, "Items": items}
        missed = [
            f"{what} that no play can reach: {', '.join(names)}." for what, names in lists.items() if names
        ]
        print(
            f"{proof.verdict}: {_counted(proof.states)} state(s)",
            *map(shown, [proof.explanation, *missed, *notes]),
            sep="\n",
        )
    if proof.verdict != "sound":
        raise typer.Exit(AT_FAULT)


def _counted(states: int) -> str:
    return f"{states:,}" if states < _MOST_SPELT_OUT else f"about {Decimal(states):.2e}"


def _try_script(
    campaign: Campaign, proof: proving.Proof, seeds: int, tell: Callable[[str], None]
) -> tuple[proving.Proof, int | None, str]:
    """Plays it with one seed after another while it only loses fights. Any other failure undoes a `sound`."""
    from crawler.harness.walker import walk  # noqa: PLC0415 (a proof alone does without the game)

    first_loss = ""
    for seed in range(seeds):
        tell(f"playing the script with seed {seed}")
        outcome = walk(campaign, parse_walkthrough(proof.seeded(seed)))
        if outcome.passed:
            return proof, seed, f"which passes with seed {seed}."
        if not outcome.lost_a_fight:
            if proof.verdict == "sound":
                explanation = f"The prover cannot tell: its own winning walkthrough fails. {outcome.failure}"
                proof = replace(proof, verdict="unknown", explanation=explanation)
            return (
                replace(proof, script=proof.seeded(seed)),
                None,
                f"but with seed {seed} it fails: {outcome.failure}",
            )
        first_loss = first_loss or outcome.failure
    return proof, None, f"but it passes with none of {seeds} seeds. With seed 0: {first_loss}"
