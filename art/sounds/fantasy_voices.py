"""The monsters of the fantasy kit: a voice for each, and what is heard when it falls."""

from collections.abc import Callable
from functools import partial

import numpy as np

from art.sounds import noises
from art.sounds import signals as s
from art.sounds.effect import Effect
from art.sounds.monster_voices import CRIES, Cry, clicking, throat
from art.sounds.signals import Dice, Wave
from art.sounds.stone_effects import boom, grind, knock, splash, toll

Remains = Callable[[Dice], Wave]


def _rattle(dice: Dice, seconds: float, pitch: float) -> Wave:
    moments = np.linspace(0, seconds, round(seconds * 22))
    knocks = [
        (when + dice.uniform(0, 0.025), dice.uniform(0.3, 1) * knock(dice, pitch * dice.uniform(0.7, 1.6)))
        for when in moments
    ]
    return s.unit(s.mix(*knocks))


def _under_water(dice: Dice, voice: Wave) -> Wave:
    seconds = len(voice) / s.RATE
    muffled = s.unit(s.low(voice, 1100)) * (1 + 0.5 * s.wander(dice, seconds, 28))
    return s.mix(muffled, 0.4 * noises.squelch(dice, seconds * 0.8, 380))


def _chanted(cry: Cry) -> Cry:
    """The same cry, held near one note as a psalm is."""
    return Cry(cry.name, cry.seconds, tuple(pitch**0.3 for pitch in cry.pitches), cry.mouth, cry.attack)


def tomb_rat(dice: Dice, cry: Cry) -> Wave:
    seconds = cry.seconds * 0.55
    tune = 2300 * cry.bend(seconds) * (1 + 0.08 * s.wander(dice, seconds, 50))
    squeak = (s.sine(seconds, tune) + 0.3 * s.sine(seconds, 2 * tune)) * np.clip(
        2 * s.sine(seconds, 12), 0, 1
    )
    return s.mix(squeak * cry.swell(seconds), 0.5 * throat(dice, cry, 0.5, 800, 0.35, 0.5, 1))


def skeleton(dice: Dice, cry: Cry) -> Wave:
    return s.mix(_rattle(dice, cry.seconds * 0.8, 750), 0.4 * throat(dice, cry, 0.9, 140, 0.9, 0.3, 4))


def drowned_monk(dice: Dice, cry: Cry) -> Wave:
    return _under_water(dice, throat(dice, _chanted(cry), 1.2, 110, 1.1, 0.2, 0.2))


def tide_crab(dice: Dice, cry: Cry) -> Wave:
    claws = [(when, knock(dice, 520)) for when in (0, 0.11)]
    return s.mix(
        *claws, 0.8 * clicking(dice, cry, 0.9, 1150, 22), 0.4 * noises.squelch(dice, cry.seconds, 950)
    )


def wisp(dice: Dice, cry: Cry) -> Wave:
    seconds = cry.seconds * 1.1
    tune = 880 * cry.bend(seconds) ** 0.6 * (1 + 0.012 * s.sine(seconds, 6))
    glass = s.mix(*(s.sine(seconds, tune * ratio) / ratio**2 for ratio in (1, 1.007, 1.5, 3)))
    return s.mix(0.5 * glass * cry.swell(seconds), 0.35 * noises.scatter(dice, seconds * 0.6, 3000, 6, 0.07))


def gargoyle(dice: Dice, cry: Cry) -> Wave:
    return s.mix(throat(dice, cry, 1, 210, 1.15, 1, 0.6), 0.6 * grind(dice, cry.seconds))


def cave_eel(dice: Dice, cry: Cry) -> Wave:
    hiss = s.sweep(s.noise(dice, cry.seconds), 2800 * cry.bend(cry.seconds), 4) * cry.swell(cry.seconds)
    return s.mix(hiss, 0.4 * throat(dice, cry, 1, 75, 0.8, 0.9, 0.8), 0.4 * splash(dice, 0.3))


def bell_golem(dice: Dice, cry: Cry) -> Wave:
    bell = toll(dice, 175 * cry.pitches[0], cry.seconds * 0.5)
    return s.mix(bell, 0.35 * clicking(dice, cry, 1, 210, 45), 0.4 * boom(dice))


def drowned_abbot(dice: Dice, cry: Cry) -> Wave:
    """A cantor, and the brothers who answer him a fifth and an octave above."""
    parts = ((0, 73.4, 1), (0.08, 110, 0.55), (0.14, 146.8, 0.4))
    choir = [
        (late, level * throat(dice, _chanted(cry), 1.5, pitch, 1.25, 0.25, 0.15))
        for late, pitch, level in parts
    ]
    return s.mix(_under_water(dice, s.mix(*choir)), 0.3 * toll(dice, 587, cry.seconds * 0.4))


def leviathan(dice: Dice, cry: Cry) -> Wave:
    seconds = cry.seconds * 1.6
    song = s.low(s.saw(seconds, 240 * cry.bend(seconds) ** 1.4), 900) * cry.swell(seconds)
    return s.mix(throat(dice, cry, 1.6, 41, 2.3, 1, 0.4), 0.3 * song, 0.4 * splash(dice, seconds * 0.6))


def _body(dice: Dice) -> Wave:
    return noises.thud(110, 0.03)


def _bones(dice: Dice) -> Wave:
    return _rattle(dice, 0.5, 480)


def _water(dice: Dice) -> Wave:
    return splash(dice, 0.6)


def _sparks(dice: Dice) -> Wave:
    return noises.hiss(dice, 0.4, 3000)


def perform(voice: Callable[[Dice, Cry], Wave], remains: Remains, cry: Cry, dice: Dice) -> Wave:
    wave = s.unit(voice(dice, cry))
    if cry.name == "attack":
        return s.mix(wave, (0.08, 0.5 * noises.whoosh(dice, 0.22, 500, 2400, 700)))
    if cry.name == "death":
        return s.mix(wave, (0.6 * len(wave) / s.RATE, 0.6 * s.unit(remains(dice))))
    return wave


MONSTERS: tuple[tuple[Callable[[Dice, Cry], Wave], float, Remains], ...] = (
    (tomb_rat, -21, _body),
    (skeleton, -18, _bones),
    (drowned_monk, -17, _water),
    (tide_crab, -19, _bones),
    (wisp, -20, _sparks),
    (gargoyle, -16, boom),
    (cave_eel, -18, _water),
    (bell_golem, -15, boom),
    (drowned_abbot, -14, _water),
    (leviathan, -13, _water),
)
FANTASY_VOICES = [
    Effect(f"{voice.__name__}_{cry.name}", partial(perform, voice, remains, cry), level, wet=0.35)
    for voice, level, remains in MONSTERS
    for cry in CRIES
]
