"""`crawler soak` and `crawler replay`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from crawler.cli.common import AT_FAULT, AsJson, Level, print_json, reporting
from crawler.cli.levels import load_level
from crawler.cli.rendering import watching_window
from crawler.content.loading import find_level
from crawler.harness import replay as replaying
from crawler.harness.recording_file import read_recording
from crawler.harness.soak import Soak, SoakResult
from crawler.rules.problems import Fault, bad_file
from crawler.unpacked import is_pack


def soak(
    level: Level,
    steps: Annotated[int, typer.Option(min=1, help="How many frames of input to play.")] = 100_000,
    seed: Annotated[int, typer.Option(help="The same seed plays the same game.")] = 0,
    record: Annotated[
        Path | None, typer.Option(help="Gets a recording of the last minutes, for `crawler replay`.")
    ] = None,
    render: Annotated[
        bool, typer.Option("--render", help="Draw it, off screen if there is no display.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    with reporting(as_json, passed=False, steps=0):
        run = Soak(load_level(level), seed)
        result = run.run(steps, watching_window if render else None)
        if not as_json:
            print(_told(result))
        if not result.passed:
            typer.echo(result.failure, err=True)
        if record and run.recorder.world:
            run.record(record)
    if as_json:
        print_json(asdict(result))
    if not result.passed:
        raise typer.Exit(AT_FAULT)


def _told(result: SoakResult) -> str:
    memory = "too short a soak to tell"
    if growth := result.memory_growth:
        resident = "" if growth.megabytes is None else f", {growth.megabytes:+} MB resident"
        memory = f"{growth.blocks:+,} blocks{resident}"
    lines = [
        f"{'passed' if result.passed else 'failed'}: {result.steps:,} steps in {result.seconds:.1f} s",
        "met: " + ", ".join(f"{count:,} {name.replace('_', ' ')}" for name, count in result.counts.items()),
        f"floors: {', '.join(result.floors)}",
        f"panels: {', '.join(result.panels)}",
        f"memory: {memory}",
    ]
    return "\n".join(lines)


def replay(
    file: Annotated[Path, typer.Argument(help="A recording, from a crash or a soak.")],
    level: Annotated[
        str | None, typer.Option(help="Where the campaign is, if not where it was when recorded.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    with reporting(as_json, verdict=None):
        recording = read_recording(file)
        try:
            path = find_level(level or recording.level)
        except (Fault, OSError) as error:
            if level or is_pack(Path(recording.level)):
                raise
            message = f"its campaign `{recording.level}` is not here; say where it is with --level"
            raise bad_file(file, message) from error
        result = replaying.replay(load_level(path), recording)
    if as_json:
        print_json(asdict(result))
    elif result.verdict == "same":
        print(f"same: ticks {result.first_tick} to {result.last_tick}, state {result.state_hash[:12]}")
    if result.campaign_changed:
        typer.echo("The campaign has changed since this was recorded.", err=True)
    if result.verdict != "same":
        typer.echo(f"{file}: tick {result.first_difference} {result.verdict} {result.detail}", err=True)
        raise typer.Exit(AT_FAULT)
