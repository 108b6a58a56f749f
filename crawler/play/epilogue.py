"""An ending's scene as it plays: which beat is on, where its camera is, and what is to be heard."""

from collections.abc import Sequence

from crawler.content.beats import Beat
from crawler.play.eye import View
from crawler.world.events import Event, Shaken, Sounded
from crawler.world.film_set import film_set, heading_between, point_of, walk_cast
from crawler.world.world import World

_FADE_SECONDS, _SHAKE_SECONDS = 0.7, 2.5
_LEAST_SECONDS, _WORDS_A_SECOND = 3.0, 2.6
_LONGEST_FRAME = 0.1  # Making a set takes a moment, which must not be taken from its beat.


class Epilogue:
    """Once it is over, its last shot stays behind the closing page."""

    def __init__(self, ended: World, beats: Sequence[Beat]) -> None:
        self._ended, self.beats = ended, beats
        self.is_over = False
        self._events: list[Event] = []
        self._cut_to(0)

    @property
    def beat(self) -> Beat:
        return self.beats[self.number]

    @property
    def seconds(self) -> float:
        return self.beat.seconds or _LEAST_SECONDS + len(self.beat.text.split()) / _WORDS_A_SECOND

    @property
    def music(self) -> str | None:
        """None until a beat has named any."""
        named = (beat.music for beat in reversed(self.beats[: self.number + 1]))
        return next((track for track in named if track is not None), None)

    @property
    def darkness(self) -> float:
        """From 0 to 1. Each beat fades in, and all but the last fade out."""
        is_last = self.number == len(self.beats) - 1
        lit_for = self._played if is_last else min(self._played, self.seconds - self._played)
        return max(0.0, 1 - lit_for / _FADE_SECONDS)

    def view(self) -> View:
        beat = self.beat
        at = point_of(beat.camera, beat.to, self._share)
        return View(*at, beat.height, heading_between(at, point_of(beat.look)), beat.pitch)

    def advance(self, seconds: float) -> list[Event]:
        self._played += min(seconds, _LONGEST_FRAME)
        if self._played >= self.seconds:
            self.next()
        walk_cast(self.set, self.beat, self._share)
        events, self._events = self._events, []
        return events

    def next(self) -> None:
        if self.number + 1 < len(self.beats):
            self._cut_to(self.number + 1)
        else:
            self.is_over = True

    def skip(self) -> None:
        if self.number + 1 < len(self.beats):
            self._cut_to(len(self.beats) - 1)
        self.is_over, self._events = True, []

    @property
    def _share(self) -> float:
        return min(1.0, self._played / self.seconds)

    def _cut_to(self, number: int) -> None:
        self.number, self._played = number, 0.0
        self.set = film_set(self._ended, self.beats[: number + 1])
        beat = self.beat
        self._events = [Sounded(beat.sound, None, beat.caption)] if beat.sound else []
        self._events += [Shaken(_SHAKE_SECONDS, beat.shake)] if beat.shake else []
