"""A loop being written. Whatever rings past its end wraps to its start, so it has no seam."""

import re

import numpy as np
from scipy import fft, ndimage

from art.sounds import noises
from art.sounds import signals as s
from art.sounds.instruments import Drum, Instrument
from art.sounds.signals import Dice, Wave

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCENTS = {"X": 1.0, "x": 0.65, "o": 0.35}
TAKES = 3  # Repeats of a note draw on this many renderings, so that they do not sound stamped out.


def hertz(name: str) -> float:
    found = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not found:
        raise ValueError(f"{name!r} is not a note such as C4, F#2 or Bb3")
    key = SEMITONES[found[1]] + {"#": 1, "b": -1, "": 0}[found[2]] + 12 * (int(found[3]) + 1)
    return float(440 * 2 ** ((key - 69) / 12))


def chimes(notes: str, apart: float, life: float) -> Wave:
    return s.mix(
        *((place * apart, noises.chime(hertz(note), life)) for place, note in enumerate(notes.split()))
    )


def arpeggio(chords: str, order: str, beats: float) -> str:
    """Notes that pick through each chord in `order`, a string of positions with `.` for a rest."""
    return " ".join(
        f"{'r' if position == '.' else chord.split('+')[int(position)]}:{beats}"
        for chord in chords.split()
        for position in order
    )


class Score:
    """Levels are decibels of a part at its loudest, relative to the tune at 0. Bars count from 0."""

    def __init__(self, dice: Dice, tempo: float, bars: int, hall: float, beats_a_bar: int = 4) -> None:
        self.dice, self.hall, self.beats_a_bar = dice, hall, beats_a_bar
        self.beat = 60 / tempo
        self.size = round(bars * beats_a_bar * self.beat * s.RATE)
        self.dry, self.send = np.zeros((2, self.size)), np.zeros((2, self.size))

    def play(
        self,
        instrument: Instrument,
        notes: str,
        bars: list[int],
        level: float,
        *,
        pan: float = 0,
        spread: float = 0,
        wet: float = 0.4,
        echo: float = 0,
        octave: int = 0,
    ) -> None:
        """Plays `notes` from each of `bars`: `D4:2` is two beats, `r` rests, `+` joins a chord.

        A note without a length keeps that of the note before it.
        """
        part = np.zeros((2, self.size))
        takes: dict[tuple[str, float, int], Wave] = {}
        for bar in bars:
            beat, length = float(bar * self.beats_a_bar), 1.0
            for word in notes.split():
                chord, _, written = word.partition(":")
                length = float(written or length)
                for place, name in enumerate([] if chord == "r" else chord.split("+")):
                    take = (name, length, int(self.dice.integers(TAKES)))
                    if take not in takes:
                        takes[take] = instrument(self.dice, hertz(name) * 2**octave, length * self.beat)
                    side = (-1) ** place if "+" in chord else self.dice.uniform(-1, 1)
                    stress = self.dice.uniform(0.85, 1) * (1 if beat % 1 == 0 else 0.82)
                    self._place(part, takes[take] * stress, beat, pan + spread * side)
                beat += length
        self._add(part, level, wet, echo)

    def strike(
        self,
        drum: Drum,
        pattern: str,
        bars: list[int],
        level: float,
        *,
        pan: float = 0,
        spread: float = 0,
        wet: float = 0.2,
        echo: float = 0,
    ) -> None:
        """Plays a pattern of sixteenths (`X` hard, `x` firm, `o` soft, `.` rest) from each of `bars`."""
        part = np.zeros((2, self.size))
        takes = [drum(self.dice) for _ in range(TAKES + 2)]
        for bar in bars:
            for step, mark in enumerate(pattern):
                if mark != ".":
                    hit = takes[self.dice.integers(len(takes))] * ACCENTS[mark]
                    side = pan + spread * self.dice.uniform(-1, 1)
                    self._place(part, hit, bar * self.beats_a_bar + step / 4, side)
        self._add(part, level, wet, echo)

    def master(self, level: float) -> Wave:
        """Both channels, at an average of `level` decibels, with peaks eased under the ceiling."""
        responses = np.stack([s.room_response(self.dice, self.hall) for _ in range(2)])
        responses = 0.92 * responses + 0.38 * responses[::-1]  # A hall any wider cancels itself in mono.
        spectrum = fft.rfft(self.dry) + fft.rfft(self.send) * fft.rfft(responses, self.size)
        # Less rumble and more presence, so that the music survives small speakers.
        spectrum *= np.interp(fft.rfftfreq(self.size, 1 / s.RATE), (20, 70, 800, 2500), (0, 0.9, 1, 1.7))
        wave = fft.irfft(spectrum, self.size)
        wave *= s.gain(level) / np.sqrt(np.mean(wave**2))
        excess = ndimage.maximum_filter1d(np.maximum(np.abs(wave).max(axis=0) / 0.78, 1), 1501, mode="wrap")
        return wave / ndimage.uniform_filter1d(excess, 1501, mode="wrap")

    def _place(self, part: Wave, wave: Wave, beat: float, pan: float) -> None:
        angle = (np.clip(pan, -1, 1) + 1) * np.pi / 4
        stereo = np.outer([np.cos(angle), np.sin(angle)], wave)
        start = round(beat * self.beat * s.RATE) % self.size
        fits = min(len(wave), self.size - start)
        part[:, start : start + fits] += stereo[:, :fits]
        part[:, : len(wave) - fits] += stereo[:, fits:]

    def _add(self, part: Wave, level: float, wet: float, echo: float) -> None:
        part *= s.gain(level - s.loudness(part, 0.4))
        if echo:
            source, delay = part.mean(axis=0), round(0.75 * self.beat * s.RATE)
            for repeat in range(1, 5):
                part[repeat % 2] += np.roll(source, delay * repeat) * echo**repeat * 1.3
        self.dry += part
        self.send += part * wet
