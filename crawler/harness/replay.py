"""Plays a recording back on a new world, and finds the first tick at which the two part."""

import json
import traceback
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from crawler.content.campaign import Campaign
from crawler.harness.recording import PARTS, Entry, Input, Reel, do, marks_of, whole_mark
from crawler.harness.recording_file import Recording, content_digest
from crawler.saves.restoring import restore
from crawler.saves.snapshot import parse_state, state_hash
from crawler.world.command import Command
from crawler.world.world import World


@dataclass(frozen=True)
class Parting:
    tick: int
    verdict: Literal["differs", "crashes"]
    detail: str


@dataclass(frozen=True)
class Replayed:
    verdict: Literal["same", "differs", "crashes"]
    first_tick: int
    last_tick: int
    first_difference: int | None  # The tick that differs or crashes.
    detail: str
    campaign_changed: bool
    state_hash: str


def replay(campaign: Campaign, recording: Recording) -> Replayed:
    """Uses up the recording's `start`."""
    world, _ = restore(campaign, recording.start, recording.layers)
    first_tick = world.state.tick
    parting = play_back(world, recording.entries)
    if parting is None and recording.unfinished:
        parting = _attempt(world, recording.unfinished)
    return Replayed(
        parting.verdict if parting else "same",
        first_tick,
        world.state.tick,
        parting.tick if parting else None,
        parting.detail if parting else "",
        content_digest(campaign) != recording.content,
        state_hash(world.state),
    )


def world_at(reel: Reel, like: World) -> World:
    """A new world, as `like` was when the reel began."""
    return restore(like.campaign, parse_state(json.loads(reel.start)), like.own_layers)[0]


def play_back(world: World, entries: Iterable[Entry]) -> Parting | None:
    for entry in entries:
        if crash := _attempt(world, entry.given):
            return crash
        parts = [part for part, a, b in zip(PARTS, marks_of(world), entry.marks, strict=True) if a != b]
        if not parts and entry.whole is not None and entry.whole != whole_mark(world):
            parts = ["a sleeping actor, a pack or the map, which are compared once a minute"]
        if parts:
            return Parting(world.state.tick, "differs", f"after {_named(entry.given)}, in {'; '.join(parts)}")
    return None


def _attempt(world: World, given: Input) -> Parting | None:
    try:
        do(world, given)
    except Exception:  # Showing a crash again is what a replay is for.
        return Parting(world.state.tick, "crashes", f"in {_named(given)}\n{traceback.format_exc().rstrip()}")
    world.take_events()
    return None


def _named(given: Input) -> str:
    return "the step" if isinstance(given, Command) else f"the act `{given.kind}`"
