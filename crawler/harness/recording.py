"""Keeps the last minutes of a game: a state to start from, and all that was done to the world since."""

import traceback
import zlib
from collections import deque
from dataclasses import dataclass, field, replace

from crawler.battle.simulation import step
from crawler.play.acts import Act, perform
from crawler.saves.snapshot import state_bytes
from crawler.world.command import Command, ticks
from crawler.world.world import World

ENTRIES_A_REEL = ticks(60)
REELS_KEPT = 5
PARTS = ("the party", "the actors", "the dice, flags, fixtures, shots or battle")
Input = Command | Act
Marks = tuple[int, int, int]  # One for each of the PARTS.


@dataclass(frozen=True, slots=True)
class Entry:
    """Something done, and marks of the state that it left."""

    given: Input
    marks: Marks
    whole: int | None = None  # Now and then, a mark of the entire state.


@dataclass
class Reel:
    tick: int
    start: bytes  # The state, as JSON.
    entries: list[Entry] = field(default_factory=list)


def do(world: World, given: Input) -> None:
    if isinstance(given, Command):
        step(world, given)
    else:
        perform(world, given)


def unfinished_input(error: BaseException) -> Input | None:
    """Observers hear only of what was finished, so the step or act that raised is read from its frame."""
    arguments = {step.__code__: "command", perform.__code__: "act"}
    frames = (frame for frame, _ in traceback.walk_tb(error.__traceback__))
    return next((each.f_locals[arguments[each.f_code]] for each in frames if each.f_code in arguments), None)


def marks_of(world: World) -> Marks:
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


def whole_mark(world: World) -> int:
    return zlib.crc32(state_bytes(world.state))


class Recorder:
    """An observer of a game. It holds one world: a new game or a load starts it afresh."""

    def __init__(self) -> None:
        self.world: World | None = None
        self.reels: deque[Reel] = deque(maxlen=REELS_KEPT)

    def entered(self, world: World) -> None:
        self.world = world
        self.reels.clear()
        self.reels.append(Reel(world.state.tick, state_bytes(world.state)))

    def acted(self, world: World, act: Act) -> None:
        self._note(world, act)

    def stepped(self, world: World, command: Command) -> None:
        self._note(world, command)

    def _note(self, world: World, given: Input) -> None:
        entries = self.reels[-1].entries
        if len(entries) + 1 < ENTRIES_A_REEL:
            entries.append(Entry(given, marks_of(world)))
        else:
            state = state_bytes(world.state)
            entries.append(Entry(given, marks_of(world), zlib.crc32(state)))
            self.reels.append(Reel(world.state.tick, state))
