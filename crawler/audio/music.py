"""Streams long sounds, loops them without a gap, and crossfades between them."""

import logging
from collections.abc import Iterator
from math import pi, sin
from pathlib import Path

from panda3d.core import AudioManager, MovieAudioCursor, UserDataAudio

from crawler.audio.samples import Samples, pieces
from crawler.content.sound_files import UnreadableSoundError, open_sound
from crawler.content.sound_library import ROOT, Library
from crawler.records import dataclass

log = logging.getLogger(__name__)

SECONDS_AHEAD = 4.0  # Music plays on through a stall of about this long, such as a floor loading.
SECONDS_AT_START = 0.4
SECONDS_A_FRAME = 0.08  # Decoded beyond what the frame used up, until the stream is far enough ahead.


@dataclass(frozen=True)
class Track:
    name: str
    crossfade: float = 3.0
    loop: bool = True
    root: str = ROOT


class Stream:
    """Panda's own looping would play an mp3's padding, so the passes are joined here and fed to it as one."""

    def __init__(self, manager: AudioManager, path: Path, loop: bool) -> None:
        cursor = open_sound(path)
        self.path, self.loop = path, loop
        self.fade = 0.0  # From 0, silent, to 1.
        self._rate, self._fed = cursor.audio_rate(), 0.0
        self._pieces = self._passes(cursor)
        self._queue = UserDataAudio(self._rate, cursor.audio_channels())
        self.sound = manager.get_sound(self._queue, False, AudioManager.SM_stream)
        self.sound.set_volume(0)
        self.feed(SECONDS_AT_START)
        self.sound.play()

    def feed(self, most_seconds: float) -> None:
        goal = min(self.sound.get_time() + SECONDS_AHEAD, self._fed + most_seconds)
        while self._fed < goal:
            piece = next(self._pieces, None)
            if piece is None:
                self._queue.done()
                return
            self._queue.append(piece.tobytes())  # type: ignore[call-overload]  # The stubs lack bytes.
            self._fed += len(piece) / self._rate

    def _passes(self, opened: MovieAudioCursor) -> Iterator[Samples]:
        try:
            yield from pieces(self.path, opened)
            while self.loop:
                yield from pieces(self.path)
        except UnreadableSoundError as problem:  # The file was removed or replaced while it played.
            log.warning("%s", problem)


class Deck:
    """Plays the track that is wanted, while those wanted before it fade away."""

    def __init__(self, manager: AudioManager) -> None:
        self.streams: list[Stream] = []
        self._manager = manager
        self._wanted: Track | None = None
        self._library: Library | None = None
        self._leading: Stream | None = None
        self._crossfade = 0.0

    def update(self, wanted: Track | None, library: Library, volume: float, dt: float) -> None:
        if wanted != self._wanted or library is not self._library:
            self._wanted, self._library = wanted, library
            self._leading = self._stream_of(wanted, library) if wanted else None
            if wanted:  # Silence has no rule of its own, so the last track leaves as it came.
                self._crossfade = wanted.crossfade
        step = dt / self._crossfade if self._crossfade > 0 else 1.0
        for stream in self.streams[:]:
            leads = stream is self._leading
            stream.fade = min(max(stream.fade + (step if leads else -step), 0), 1)
            if stream.fade == 0 and not leads:
                stream.sound.stop()
                self.streams.remove(stream)
                continue
            # A quarter sine keeps the power of the two tracks constant, where straight lines would dip.
            stream.sound.set_volume(volume * sin(stream.fade * pi / 2))
            stream.feed(dt + SECONDS_A_FRAME)

    def close(self) -> None:
        for stream in self.streams:
            stream.sound.stop()
        self.streams.clear()
        self._wanted = self._leading = None

    def _stream_of(self, track: Track, library: Library) -> Stream | None:
        for path, *_ in library.find(track.name, track.root):
            for stream in self.streams:  # One that is still fading comes back from where it is.
                if (stream.path, stream.loop) == (path, track.loop):
                    return stream
            try:
                self.streams.append(Stream(self._manager, path, track.loop))
            except UnreadableSoundError as problem:
                log.warning("%s", problem)
            else:
                return self.streams[-1]
        log.warning("No layer has a playable track named %r under %s", track.name, track.root)
        return None
