"""Plays short sounds, placed in the world or at the listener."""

import logging
import random
from math import cos, dist, radians, sin
from pathlib import Path

from panda3d.core import AudioManager, AudioSound, Filename

from crawler.content.sound_files import UnreadableSoundError, open_sound
from crawler.content.sound_library import Library
from crawler.records import dataclass

log = logging.getLogger(__name__)

Place = tuple[float, float, float]

FULL_VOLUME_METRES = 3.0
EARSHOT_METRES = 36.0
MOST_VOICES = 24
PITCH_SPREAD = 0.05


@dataclass(frozen=True)
class Cue:
    name: str
    place: Place | None = None  # Without one, it is heard in both ears alike.
    volume: float = 1.0
    delay: float = 0.0
    optional: bool = False  # Its name comes from content that need not have a sound.
    otherwise: str = ""  # The name to play if no layer has this one.


class SoundEffects:
    def __init__(self, manager: AudioManager) -> None:
        self.playing: list[tuple[Cue, AudioSound]] = []
        self._manager = manager
        self._listener: Place = (0, 0, 0)
        self._waiting: list[tuple[float, Cue]] = []
        self._last_take: dict[str, Path] = {}
        self.readable: dict[Path, bool] = {}  # Of each file that has been opened.
        self._missing: set[str] = set()
        self._dice = random.Random()  # Cosmetic, and so apart from the game's dice.
        manager.set_cache_limit(256)

    def listen(self, place: Place, heading: float) -> None:
        self._listener = place
        forward = (-sin(radians(heading)), cos(radians(heading)), 0)
        self._manager.audio_3d_set_listener_attributes(*place, 0, 0, 0, *forward, 0, 0, 1)

    def update(self, cues: list[Cue], library: Library, volume: float, dt: float) -> None:
        self.playing = [voice for voice in self.playing if voice[1].status() == AudioSound.PLAYING]
        # An ability that hits four units alike is one sound, not one sound four times as loud.
        fresh = [(cue.delay, cue) for cue in dict.fromkeys(cues)]
        waiting = [(left - dt, cue) for left, cue in self._waiting] + fresh
        self._waiting = [(left, cue) for left, cue in waiting if left > 0]
        for left, cue in waiting:
            if left <= 0 and volume > 0:
                self._play(cue, library, volume)

    def close(self) -> None:
        for _, sound in self.playing:
            sound.stop()
        self.playing.clear()
        self._waiting.clear()

    def _play(self, cue: Cue, library: Library, volume: float) -> None:
        distance = dist(cue.place, self._listener) if cue.place else 0
        if distance >= EARSHOT_METRES or (path := self._choose(cue, library)) is None:
            return
        file = Filename.from_os_specific(str(path))
        sound = self._manager.get_sound(file, cue.place is not None, AudioManager.SM_heuristic)
        if cue.place:
            sound.set_3d_attributes(*cue.place, 0, 0, 0)
            sound.set_3d_min_distance(FULL_VOLUME_METRES)
        if cue.place or path.stem != cue.name:  # Stings and menus stay in tune.
            sound.set_play_rate(1 + self._dice.uniform(-PITCH_SPREAD, PITCH_SPREAD))
        # OpenAL's fall with distance never reaches nothing, so the edge of earshot is eased here.
        sound.set_volume(volume * cue.volume * (1 - (distance / EARSHOT_METRES) ** 4))
        if len(self.playing) >= MOST_VOICES:
            self.playing.pop(0)[1].stop()
        sound.play()
        self.playing.append((cue, sound))

    def _choose(self, cue: Cue, library: Library) -> Path | None:
        """A variant from the winning layer, other than the one played last."""
        name = cue.otherwise if cue.otherwise and not library.find(cue.name) else cue.name
        for takes in library.find(name):
            if readable := [take for take in takes if self._can_read(take)]:
                others = [take for take in readable if take != self._last_take.get(name)]
                self._last_take[name] = self._dice.choice(others or readable)
                return self._last_take[name]
        if not cue.optional and name not in self._missing:
            self._missing.add(name)
            log.warning("No layer has a playable sound named %r", name)
        return None

    def _can_read(self, path: Path) -> bool:
        if path not in self.readable:
            try:
                open_sound(path)
            except UnreadableSoundError as problem:
                log.warning("%s", problem)
                self.readable[path] = False
            else:
                self.readable[path] = True
        return self.readable[path]
