"""Plays a recording back on a new world, and finds the first tick at which the two differ."""

import json
import traceback
from collections.abc import Iterable
from typing import Literal

from crawler.content.campaign import Campaign
from crawler.harness.recording import (
    PARTS,
    Entry,
    Input,
    Segment,
    apply_input,
    part_checksums,
    state_checksum,
)
from crawler.harness.recording_file import Recording, content_digest
from crawler.records import dataclass
from crawler.saves.restoring import restore
from crawler.saves.snapshot import parse_state, state_hash
from crawler.world.command import Command
from crawler.world.world import World


@dataclass(frozen=True)
class Divergence:
    tick: int
    verdict: Literal["differs", "crashes"]
    detail: str


@dataclass(frozen=True)
class ReplayResult:
    verdict: Literal["same", "differs", "crashes"]
    first_tick: int
    last_tick: int
    first_difference: int | None  # The tick that differs or crashes.
    detail: str
    campaign_changed: bool
    state_hash: str


def replay(campaign: Campaign, recording: Recording) -> ReplayResult:
    """Uses up the recording's `start`."""
    world, _ = restore(campaign, recording.start, recording.layers)
    first_tick = world.state.tick
    divergence = play_back(world, recording.entries)
    if divergence is None and recording.unfinished:
        divergence = _attempt(world, recording.unfinished)
    return ReplayResult(
        divergence.verdict if divergence else "same",
        first_tick,
        world.state.tick,
        divergence.tick if divergence else None,
        divergence.detail if divergence else "",
        content_digest(campaign) != recording.content,
        state_hash(world.state),
    )


def world_at(segment: Segment, like: World) -> World:
    """A new world, as `like` was when the segment began."""
    return restore(like.campaign, parse_state(json.loads(segment.start)), like.own_layers)[0]


def play_back(world: World, entries: Iterable[Entry]) -> Divergence | None:
    for entry in entries:
        if crash := _attempt(world, entry.given):
            return crash
        parts = [
            part for part, a, b in zip(PARTS, part_checksums(world), entry.checksums, strict=False) if a != b
        ]
        if not parts and entry.full_checksum is not None and entry.full_checksum != state_checksum(world):
            parts = ["a sleeping actor, a pack or the map, which are compared once a minute"]
        if parts:
            return Divergence(
                world.state.tick, "differs", f"after {_named(entry.given)}, in {'; '.join(parts)}"
            )
    return None


def _attempt(world: World, given: Input) -> Divergence | None:
    try:
        apply_input(world, given)
    except Exception:  # Showing a crash again is what a replay is for.
        return Divergence(
            world.state.tick, "crashes", f"in {_named(given)}\n{traceback.format_exc().rstrip()}"
        )
    world.take_events()
    return None


def _named(given: Input) -> str:
    return "the step" if isinstance(given, Command) else f"the act `{given.kind}`"
