"""The monsters. Each has one throat, and each cry is a length and a shape of pitch put through it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from art.sounds import instruments as i
from art.sounds import noises
from art.sounds import signals as s
from art.sounds.effect import Effect
from art.sounds.signals import Dice, Wave


@dataclass(frozen=True)
class Cry:
    name: str
    seconds: float
    pitches: tuple[float, ...]
    mouth: tuple[float, ...]  # 0 is shut and 1 wide open.
    attack: float

    def bend(self, seconds: float) -> Wave:
        return s.curve(seconds, *self.pitches)

    def swell(self, seconds: float) -> Wave:
        return s.gate(seconds, seconds * self.attack, seconds * 0.55)


CRIES = (
    Cry("alert", 0.9, (0.75, 0.9, 1.25, 1.35, 1.15), (0.1, 0.5, 1, 0.9, 0.5), 0.25),
    Cry("attack", 0.5, (1, 1.45, 1.2, 0.85), (0.4, 1, 0.9, 0.1), 0.08),
    Cry("hurt", 0.32, (1.7, 1.55, 1.05), (1, 0.7, 0.3), 0.03),
    Cry("death", 1.5, (1.5, 1.55, 1.1, 0.95, 0.6, 0.4), (0.9, 1, 0.7, 0.6, 0.2, 0), 0.03),
)


def throat(dice: Dice, cry: Cry, stretch: float, pitch: float, size: float, rasp: float, air: float) -> Wave:
    """Vocal folds through three moving formants; `size` is the tract's length against a human's."""
    seconds = cry.seconds * stretch
    tune = (
        pitch
        * cry.bend(seconds)
        * (1 + 0.03 * s.wander(dice, seconds, 14) + rasp * 0.1 * s.wander(dice, seconds, 170))
    )
    folds = s.saw(seconds, tune) * (1 + rasp * s.sine(seconds, tune / 2)) + air * s.noise(dice, seconds)
    folds *= 1 + 0.6 * rasp * s.sine(seconds, 27 + 8 * s.wander(dice, seconds, 9))
    mouth = s.curve(seconds, *cry.mouth)
    formants = ((300 + 520 * mouth, 1.0), (850 + 600 * mouth, 0.7), (2400 + 250 * mouth, 0.3))
    voice = s.mix(*(level * s.sweep(folds, centre / size, 7) for centre, level in formants))
    return s.low(s.drive(voice, 1 + 2.5 * rasp), min(5500 / size, 9000)) * cry.swell(seconds)


def clicking(dice: Dice, cry: Cry, stretch: float, pitch: float, rate: float) -> Wave:
    seconds = cry.seconds * stretch
    return noises.creak(dice, seconds, pitch, *(rate * bend**2 for bend in cry.pitches))


def mite(dice: Dice, cry: Cry) -> Wave:
    return s.mix(clicking(dice, cry, 0.6, 2100, 42), 0.4 * throat(dice, cry, 0.5, 1250, 0.33, 0.3, 0.2))


def husk(dice: Dice, cry: Cry) -> Wave:
    return throat(dice, cry, 1.25, 98, 1.1, 0.55, 0.45)


def brute(dice: Dice, cry: Cry) -> Wave:
    return s.mix(throat(dice, cry, 1.4, 52, 1.9, 1, 0.35), 0.45 * throat(dice, cry, 1.3, 109, 1.35, 0.9, 0.5))


def spitter(dice: Dice, cry: Cry) -> Wave:
    voice = throat(dice, cry, 1, 170, 0.9, 0.6, 0.7)
    gargle = voice * np.abs(s.wander(dice, len(voice) / s.RATE, 45))
    return s.mix(gargle, 0.7 * noises.squelch(dice, cry.seconds, 330))


def drifter(dice: Dice, cry: Cry) -> Wave:
    seconds = cry.seconds * 1.4
    tune = 430 * cry.bend(seconds) * (1 + 0.025 * s.sine(seconds, 7))
    wail = s.mix(*(s.sine(seconds, tune * ratio) / ratio**2 for ratio in (1, 1.06, 1.5, 2.12)))
    return (0.4 * wail + s.sweep(s.noise(dice, seconds), tune * 3, 9)) * cry.swell(seconds)


def sentry(dice: Dice, cry: Cry) -> Wave:
    if cry.name == "attack":
        rounds = [
            (
                0.12 + 0.075 * n,
                s.drive(s.mix(noises.burst(dice, 400, 7000, 0.016), noises.thud(120, 0.02)), 3),
            )
            for n in range(4)
        ]
        return s.mix(0.4 * noises.motor(dice, 0.18, 200, 420), *rounds)
    stepped = 900 * 2 ** (np.round(np.log2(cry.bend(cry.seconds)) * 5) / 5)
    signal = s.low(s.square(cry.seconds, stepped), 3500) * np.clip(4 * s.sine(cry.seconds, 11), 0, 1)
    works = noises.motor(dice, 0.4, 150, 330) if cry.name == "alert" else noises.arc(dice, cry.seconds * 0.7)
    return s.mix(0.5 * signal * cry.swell(cry.seconds), 0.6 * works)


def warden(dice: Dice, cry: Cry) -> Wave:
    """A guard's voice through a broken loudhailer."""
    voice = throat(dice, cry, 1.1, 82, 1.15, 0.35, 0.15)
    seconds = len(voice) / s.RATE
    hailer = s.band(s.drive(voice * s.sine(seconds, 57) * (1.1 + s.sine(seconds, 4.5)), 5), 260, 2600)
    return s.mix(
        0.35 * noises.hiss(dice, 0.07, 1200, 0.002),
        (0.03, hailer),
        0.35 * noises.motor(dice, seconds, 45, 70, 40),
    )


def stalker(dice: Dice, cry: Cry) -> Wave:
    whisper = throat(dice, cry, 1.15, 520, 0.6, 0.4, 2.2)
    return s.mix(0.6 * whisper, clicking(dice, cry, 1.3, 640, 15))


def tender(dice: Dice, cry: Cry) -> Wave:
    """Three soft voices a sour interval apart, as if soothing someone."""
    return s.mix(
        *(
            (0.05 * n, throat(dice, cry, 1.25, pitch, 0.9, 0.05, 0.12))
            for n, pitch in enumerate((262, 311, 370))
        )
    )


def heart(dice: Dice, cry: Cry) -> Wave:
    crowd = [0.35 * throat(dice, cry, 1.9, pitch, 1.15, 0.3, 0.3) for pitch in (147, 156, 220)]
    beats = [(when, 1.2 * i.heartbeat(dice)) for when in np.arange(0, cry.seconds * 1.9, 0.7)]
    return s.mix(throat(dice, cry, 2, 36, 2.6, 1, 0.3), *crowd, *beats)


def gault(dice: Dice, cry: Cry) -> Wave:
    """A bellow, with a works whistle and steam behind it."""
    seconds = cry.seconds * 1.3
    tune = 620 * cry.bend(seconds) ** 0.3
    whistle = s.mix(*(s.sweep(s.noise(dice, seconds), tune * ratio, 40) for ratio in (1, 1.26, 1.5)))
    steam = 0.3 * whistle * cry.swell(seconds) + 0.2 * noises.hiss(dice, seconds, 2200, 0.1)
    return s.mix(throat(dice, cry, 1.4, 64, 1.6, 0.8, 0.3), steam, 0.3 * noises.clang(dice, 170, 0.1))


def pell(dice: Dice, cry: Cry) -> Wave:
    """A friendly voice under too much flesh, and his keys."""
    muffled = s.unit(s.low(throat(dice, cry, 1.4, 124, 1.45, 0.15, 0.1), 750))
    wobble = 1 + 0.4 * s.sine(len(muffled) / s.RATE, 6.5)
    keys = noises.scatter(dice, cry.seconds * 0.6, 3100, 9, 0.04)
    return s.mix(muffled * wobble, 0.4 * noises.squelch(dice, cry.seconds, 210), (0.1, 0.3 * keys))


def orrin(dice: Dice, cry: Cry) -> Wave:
    """A radio's call tones and a level voice, over the ring of the shield."""
    voice = throat(dice, cry, 1.2, 70, 1.3, 0.5, 0.25)
    radio = s.band(s.drive(voice, 6), 700, 3000)
    call = s.mix(noises.beep(1400, 0.05), (0.06, noises.beep(1050, 0.05)))
    static = noises.hiss(dice, 0.12, 1200, 0.002)
    end = len(voice) / s.RATE * 0.85
    return s.mix(0.3 * call, (0.08, voice + 0.5 * radio), 0.5 * noises.slam(dice, 62), (end, 0.25 * static))


def subject_two(dice: Dice, cry: Cry) -> Wave:
    """Four people, never quite together."""
    people = ((0, 78, 1.35), (0.07, 117, 1.1), (0.15, 196, 0.9), (0.2, 277, 0.8))
    return s.mix(*((late, throat(dice, cry, 1.4, pitch, size, 0.35, 0.3)) for late, pitch, size in people))


def perform(voice: Callable[[Dice, Cry], Wave], cry: Cry, dice: Dice) -> Wave:
    """The cry, with the blow that goes with an attack and the fall that goes with a death."""
    wave = s.unit(voice(dice, cry))
    if cry.name == "attack":
        return s.mix(wave, (0.08, 0.55 * noises.whoosh(dice, 0.22, 500, 2400, 700)))
    if cry.name == "death":
        steel = voice in (sentry, warden, gault, orrin)
        remains = noises.scatter(dice, 0.5, 420, 9, 0.07) if steel else noises.squelch(dice, 0.5, 300)
        return s.mix(wave, (0.7 * len(wave) / s.RATE, 0.55 * s.mix(noises.thud(68, 0.06), remains)))
    return wave


LEVELS = {
    mite: -20, husk: -17, brute: -14, spitter: -17, drifter: -18,
    sentry: -18, warden: -16, stalker: -18, tender: -18, heart: -13,
    gault: -14, pell: -15, orrin: -15, subject_two: -14,
}  # fmt: skip
VOICES = [
    Effect(f"{voice.__name__}_{cry.name}", partial(perform, voice, cry), level, wet=0.35)
    for voice, level in LEVELS.items()
    for cry in CRIES
]
