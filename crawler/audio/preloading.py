"""Decodes sounds in a thread of Panda3D's before they are needed, as one takes 5 to 20 ms."""

from collections.abc import Iterator
from pathlib import Path

from panda3d.core import AudioLoadRequest, AudioManager, Filename, Loader

from crawler.audio.cues import ANY_UNIT, BATTLE, CRIES, firing, sound_for
from crawler.audio.naming import name_heard
from crawler.audio.sound_effects import SoundEffects
from crawler.content.sound_files import UNKNOWN_LENGTH
from crawler.content.sound_library import Library
from crawler.grid import Square
from crawler.play.wielding import shot_of
from crawler.world.world import World

NEAR_SQUARES = 5
LONGEST_FILE = 200_000  # Bytes. A larger one is music, which is streamed.
_ANYWHERE = ("step", "pickup", "refusal", "note", "menu_accept")
_IN_A_FIGHT = ("party_hurt", "foe_hurt", *BATTLE.values(), *ANY_UNIT)


class Preloader:
    """One file at a time. While it `is_busy`, any other call to the manager would wait for it."""

    def __init__(self, manager: AudioManager, effects: SoundEffects) -> None:
        self._manager, self._effects, self._loader = manager, effects, Loader("sounds")
        self._loading: tuple[Path, AudioLoadRequest] | None = None
        self._library = Library(())
        self._place: tuple[str, Square] | None = None
        self._names: list[str] = []  # Waiting, as are the files of the one that is under way.
        self._files: list[Path] = []
        self._asked: set[str] = set()
        self._rest: list[str] | None = None  # Of all the library's names, once a menu has been open.

    @property
    def is_busy(self) -> bool:
        return self._loading is not None and not self._loading[1].done()

    def update(self, library: Library, world: World | None, *, everything: bool) -> None:
        """Wants what is near the party. `everything` is for menus, where the work would not be felt."""
        if self.is_busy:
            return
        self.finish()
        if library is not self._library:
            self._library, self._place, self._rest = library, None, None
            self._names, self._files, self._asked = [], [], set()
        if world and (place := (world.state.floor, world.state.party.square)) != self._place:
            self._place = place
            self._want(sounds_near(world))
        if everything and self._rest is None:
            self._rest = sorted(library.names())
        if not self._files and (names := self._names or (everything and self._rest)):
            self._files = self._unloaded_takes(names.pop(0))
        if self._files:
            path = self._files.pop()
            request = AudioLoadRequest(
                self._manager, Filename.from_os_specific(str(path)).get_fullpath(), False
            )
            self._loader.load_async(request)
            self._loading = path, request

    def finish(self) -> None:
        """Waits for the file that is under way."""
        if self._loading:
            (path, request), self._loading = self._loading, None
            request.wait()
            if 0 < request.get_sound().length() < UNKNOWN_LENGTH:
                self._effects.readable[path] = True

    def _want(self, names: Iterator[str]) -> None:
        new = [name for name in dict.fromkeys(names) if name and name not in self._asked]
        self._asked.update(new)
        self._names += new

    def _unloaded_takes(self, name: str) -> list[Path]:
        takes = next(iter(self._library.find(name)), ())
        return [path for path in takes if path not in self._effects.readable and _is_short(path)]


def sounds_near(world: World) -> Iterator[str]:
    """The names that may soon be called for, the likeliest first. Some have no sound."""
    shot, fired = shot_of(world, "bolt", world.leader.id), firing(world, "bolt", world.leader.id, (0, 0, 0))
    anywhere = (*(sound_for(world, cue) for cue in _ANYWHERE), fired.name, shot.sound, shot.wall.sound)
    yield from (name_heard(world, name) for name in anywhere)
    (x, y), plan, reach = world.state.party.square, world.plan, range(-NEAR_SQUARES, NEAR_SQUARES + 1)
    for square in [(x + east, y + south) for east in reach for south in reach]:
        if placed := plan.on.get(square):
            yield from (name_heard(world, name, square) for name in placed.looks.sounds.values())
            if placed.thing.way == "between":
                yield name_heard(world, sound_for(world, "stairs"), square)
        if plan.is_crawl(square):
            yield name_heard(world, sound_for(world, "crawl_step"), square)
    for actor in world.actors:
        if actor.present and max(abs(actor.square[0] - x), abs(actor.square[1] - y)) <= 2 * NEAR_SQUARES:
            voice = (f"{world.kind(actor.unit).model}_{cry}" for cry in CRIES.values())
            yield from (name_heard(world, name, actor.square) for name in voice)
            yield from (name_heard(world, sound_for(world, cue)) for cue in _IN_A_FIGHT)


def _is_short(path: Path) -> bool:
    try:
        return path.stat().st_size <= LONGEST_FILE
    except OSError:
        return False
