"""Keeps the last minutes of a game: a state to start from, and all that was done to the world since."""

import traceback
import zlib
from collections import deque
from dataclasses import field, replace

from crawler.battle.simulation import step
from crawler.play.acts import Act, perform
from crawler.records import dataclass
from crawler.saves.snapshot import state_bytes
from crawler.world.command import Command, ticks
from crawler.world.world import World

ENTRIES_A_SEGMENT = ticks(60)
SEGMENTS_KEPT = 5
PARTS = ("the party", "the actors", "the dice, flags, fixtures, shots or battle")
Input = Command | Act
Checksums = tuple[int, int, int]  # One for each of the PARTS.


@dataclass(frozen=True, slots=True)
class Entry:
    """Something done, and checksums of the state that it left."""

    given: Input
    checksums: tuple[int, ...]
    full_checksum: int | None = None  # Now and then, a checksum of the entire state.


@dataclass
class Segment:
    """About a minute of play: the state at its start, and each input since."""

    tick: int
    start: bytes  # The state, as JSON.
    entries: list[Entry] = field(default_factory=list)


def apply_input(world: World, given: Input) -> None:
    if isinstance(given, Command):
        step(world, given)
    else:
        perform(world, given)


def unfinished_input(error: BaseException) -> Input | None:
    """Observers hear only of what was finished, so the step or act that raised is read from its frame."""
    arguments = {step.__code__: "command", perform.__code__: "act"}
    frames = (frame for frame, _ in traceback.walk_tb(error.__traceback__))
    return next((each.f_locals[arguments[each.f_code]] for each in frames if each.f_code in arguments), None)


def part_checksums(world: World) -> Checksums:
    """Cheap enough for every tick, as it leaves out sleeping actors, other floors and most of the map."""
    state = world.state
    fighting = [world.actors_by_id[foe] for foe in state.battle.foes] if state.battle else []
    poses = [(a.x, a.y, a.heading, a.unit.hp, len(a.mood), len(a.unit.pack)) for a in world.awake]
    rest = state_bytes(replace(state, actors={"": fighting}, seen={}))
    # The party is the second field, and the dice the third.
    cut = rest.index(b',"dice":{"seed":')
    return (
        zlib.crc32(rest[:cut]),
        hash(tuple(poses)) % 2**32,  # Numbers hash alike in every process, which text does not.
        zlib.crc32(rest[cut:], len(state.seen.get(state.floor, ()))),
    )


def state_checksum(world: World) -> int:
    return zlib.crc32(state_bytes(world.state))


class Recorder:
    """An observer of a game. It holds one world: a new game or a load starts it afresh."""

    def __init__(self) -> None:
        self.world: World | None = None
        self.segments: deque[Segment] = deque(maxlen=SEGMENTS_KEPT)

    def entered(self, world: World) -> None:
        self.world = world
        self.segments.clear()
        self.segments.append(Segment(world.state.tick, state_bytes(world.state)))

    def acted(self, world: World, act: Act) -> None:
        self._note(world, act)

    def stepped(self, world: World, command: Command) -> None:
        self._note(world, command)

    def _note(self, world: World, given: Input) -> None:
        entries = self.segments[-1].entries
        if len(entries) + 1 < ENTRIES_A_SEGMENT:
            entries.append(Entry(given, part_checksums(world)))
        else:
            state = state_bytes(world.state)
            entries.append(Entry(given, part_checksums(world), zlib.crc32(state)))
            self.segments.append(Segment(world.state.tick, state))
