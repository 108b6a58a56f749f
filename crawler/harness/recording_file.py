"""A recording as a file: JSON, with one entry a line."""

import hashlib
import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, StrictInt

from crawler.content.campaign import Campaign
from crawler.content.files import parse_json, read_bytes, validated
from crawler.content.writing import atomic_write
from crawler.harness.recording import Checksums, Entry, Input, Recorder, state_checksum
from crawler.play.acts import Act
from crawler.records import dataclass
from crawler.rules import Layer
from crawler.rules.problems import Strict, bad_file
from crawler.saves.migrations import current_version, migrate
from crawler.saves.snapshot import MOST_SAVE_BYTES, level_name, parse_state
from crawler.world.command import Command
from crawler.world.state import WorldState

VERSION = 1
MOST_ENTRIES = 100_000
_Push = Annotated[float, Field(ge=-2, le=2)]
_Degrees = Annotated[float, Field(ge=-1e9, le=1e9)]


@dataclass(frozen=True)
class Recording:
    level: str
    content: str  # A digest of the campaign as it was.
    layers: list[Layer]  # The player's and the slot's own rules.
    start: WorldState
    entries: list[Entry]
    unfinished: Input | None  # What was being done when the game crashed.


class _Step(Strict):
    forward: _Push = 0.0
    right: _Push = 0.0
    turn: _Degrees = 0.0
    tilt: _Degrees = 0.0
    run: bool = False
    crouch: bool = False
    use: bool = False
    fire: bool = False


class _Input(Strict):
    step: _Step = _Step()
    act: Annotated[Act, Field(discriminator="kind")] | None = None

    @property
    def given(self) -> Input:
        return self.act or Command(**vars(self.step))


class _Entry(_Input):
    marks: Checksums
    whole: StrictInt | None = None


class _File(Strict):
    recording: int
    save_version: int
    level: str = Field(pattern=r"^[^\x00]+$", max_length=4000)
    content: str
    layers: dict[str, Any] = Field(max_length=2)
    start: Any
    unfinished: _Input | None
    entries: list[_Entry] = Field(max_length=MOST_ENTRIES)


def content_digest(campaign: Campaign) -> str:
    layers = (*campaign.base_layers, *campaign.difficulty_layers.values(), *campaign.floor_layers.values())
    parts = [
        *(plan.sheet.raw for plan in campaign.plans.values()),
        *(layer.data for layer in layers),
        *(each.model_dump(mode="json") for each in (*campaign.abilities.values(), *campaign.kinds.values())),
    ]
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def write_recording(path: Path, recorder: Recorder, unfinished: Input | None = None) -> None:
    """Raises OSError, or ValueError if no game has begun."""
    world = recorder.world
    if world is None:
        raise ValueError("no game had begun")
    entries = [entry for segment in recorder.segments for entry in segment.entries]
    if entries and unfinished is None:
        entries[-1] = replace(entries[-1], full_checksum=state_checksum(world))
    head = {
        "recording": VERSION,
        "save_version": current_version(),
        "level": level_name(world.campaign),
        "content": content_digest(world.campaign),
        "layers": {f"own layer {n}": layer.data for n, layer in enumerate(world.own_layers, 1)},
        "start": json.loads(recorder.segments[0].start),
        "unfinished": unfinished and _written(unfinished),
    }
    rows = (
        {**_written(each.given), "marks": each.checksums}
        | ({} if each.full_checksum is None else {"whole": each.full_checksum})
        for each in entries
    )
    lines = ",\n".join(map(json.dumps, rows))
    atomic_write(path, f'{json.dumps(head)[:-1]}, "entries": [\n{lines}\n]}}\n'.encode())


def read_recording(path: Path) -> Recording:
    """Raises Fault."""
    data = read_bytes(path, MOST_SAVE_BYTES)
    try:
        raw = parse_json(data)
    except ValueError as error:
        raise bad_file(path, f"is not a whole recording: {error}" if data else "is empty") from error
    if not isinstance(raw, dict) or "recording" not in raw:
        raise bad_file(path, "is not a recording; a crash and `crawler soak --record` write them")
    if raw["recording"] != VERSION or raw.get("save_version") not in range(1, current_version() + 1):
        raise bad_file(path, "was recorded by another version of Crawler; replay it with that one")
    file = validated(_File, raw, path)
    try:
        start = parse_state(migrate({"state": file.start}, file.save_version)["state"])
    except ValueError as error:
        raise bad_file(path, f"`start`: {error}") from error
    return Recording(
        file.level,
        file.content,
        [Layer(source, data) for source, data in file.layers.items()],
        start,
        [_entry(each, migrated=file.save_version != current_version()) for each in file.entries],
        file.unfinished.given if file.unfinished else None,
    )


def _entry(written: _Entry, *, migrated: bool) -> Entry:
    """The last two checksums follow the state's shape, so a migration leaves only the party and actors."""
    if migrated:
        return Entry(written.given, written.marks[:2])
    return Entry(written.given, written.marks, written.whole)


def _written(given: Input) -> dict[str, object]:
    if isinstance(given, Command):
        return {"step": {name: value for name, value in asdict(given).items() if value}}
    return {"act": asdict(given)}
