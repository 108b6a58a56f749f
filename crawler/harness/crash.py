"""When the game crashes: the player's progress is saved, the evidence is kept, and the player is told."""

import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from crawler.harness.crash_reports import (
    NOTE,
    crashes_folder,
    describe_machine,
    logging_fatal_signals,
    new_report_folder,
    write_text,
)
from crawler.harness.recording import Input, Recorder, unfinished_input
from crawler.harness.recording_file import write_recording
from crawler.harness.replay import play_back, world_at
from crawler.phrases import comma_list, marked, say, verbatim
from crawler.play.game import Game
from crawler.rules import Fault
from crawler.saves import slots
from crawler.saves.invariants import flaw_in
from crawler.saves.snapshot import level_name
from crawler.world.command import STEP_SECONDS, ticks
from crawler.world.world import World

CRASHED = 70  # The exit status. By custom, a fault of the program and not of its input.
EARLIER = f"{slots.EMERGENCY} earlier"
_WELL_BEFORE = ticks(10)


class Crashed(SystemExit):
    def __init__(self, note: str) -> None:
        super().__init__(CRASHED)
        self.note = note  # What to tell the player.


@contextmanager
def guarded(game: Game) -> Iterator[Recorder]:
    """Records the game while it runs. A crash ends in Crashed; a Fault goes on, to show its own words."""
    recorder = Recorder()
    if game.world:
        recorder.entered(game.world)
    game.observers.append(recorder)
    try:
        with logging_fatal_signals():
            yield recorder
    except Exception as error:
        if isinstance(error, Fault) and game.world is None:
            raise  # Nothing is lost, and it says all that a report would.
        note = report_crash(game, recorder, error)
        with suppress(OSError, ValueError):  # The console may have gone.
            if not isinstance(error, Fault):
                traceback.print_exception(error)
            print(note, file=sys.stderr)
        if isinstance(error, Fault):
            raise
        raise Crashed(note) from error
    finally:
        game.observers.remove(recorder)


def report_crash(game: Game, recorder: Recorder, error: BaseException) -> str:
    """Each part is tried whatever became of the others. Returns what to tell the player."""
    folder, unfinished = new_report_folder(), unfinished_input(error)
    failures: list[str] = []

    def tried(what: str, write: Callable[[], object]) -> str:
        try:
            write()
        except Exception as trouble:
            failures.append(f"The {what} could not be written: {trouble or type(trouble).__name__}")
            return ""
        return what

    lines: list[str] = [say("Crawler crashed.")]
    kept = []
    if world := game.world:
        # The earlier one first, so that the other is the latest save and is the one that Continue takes.
        tried("earlier emergency save", lambda: lines.extend(_save_earlier(world, recorder)))
        if tried(
            "emergency save",
            lambda: _save(_before_unfinished_input(world, recorder, unfinished), slots.EMERGENCY),
        ):
            lines.insert(1, say("Your game was saved in the slot `{slot}`.", slot=say(slots.EMERGENCY)))
        kept.append(
            tried(
                marked("recording"), lambda: write_recording(folder / "recording.json", recorder, unfinished)
            )
        )
    kept.insert(0, tried("GE Dump", lambda: write_text(folder / "ge-dump.txt", game.dump.text())))
    kept.insert(0, tried(marked("log"), lambda: write_text(folder / "log.txt", _log(game, error, failures))))
    if any(kept):
        lines.append(say("The report ({parts}) is in {folder}", parts=comma_list(kept), folder=folder))
    note = "\n".join([*lines, *failures])
    tried("note", lambda: write_text(crashes_folder() / NOTE, note))
    return note


def _before_unfinished_input(world: World, recorder: Recorder, unfinished: Input | None) -> World:
    """A step that broke off may have taken a key from the floor and given it to nobody, so it is undone."""
    if unfinished:
        with suppress(Exception):
            segment = recorder.segments[-1]
            if play_back(again := world_at(segment, world), segment.entries) is None:
                return again
    return world


def _save_earlier(world: World, recorder: Recorder) -> Iterator[str]:
    """For a crash that the emergency save would only bring on again."""
    if segments := [
        segment for segment in recorder.segments if segment.tick <= world.state.tick - _WELL_BEFORE
    ]:
        _save(world_at(segments[-1], world), EARLIER)
        seconds = (world.state.tick - segments[-1].tick) * STEP_SECONDS
        yield say(
            "Should it crash again, `{slot}` is from {seconds} seconds before.",
            slot=verbatim(EARLIER),
            seconds=round(seconds),
        )


def _save(world: World, name: str) -> None:
    if flaw := flaw_in(world.state):
        raise ValueError(flaw)
    slots.save(world, name)


def _log(game: Game, error: BaseException, failures: list[str]) -> str:
    parts = [describe_machine() + "".join(traceback.format_exception(error)), *failures]
    if world := game.world:
        parts.append(f"{level_name(world.campaign)}, floor `{world.state.floor}`, tick {world.state.tick}")
        parts += world.diagnostics
    return "\n".join([*parts, "", "The last messages:", *map(str, list(game.messages)[-20:]), ""])
