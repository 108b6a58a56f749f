"""The small noises that effects and drums are built from: steel, air, wet meat and current."""

import numpy as np

from art.sounds import signals as s
from art.sounds.signals import Dice, Wave


def thud(pitch: float, life: float) -> Wave:
    seconds = life * 6
    return s.sine(seconds, pitch * (1 + 1.4 * np.exp(-s.clock(seconds) / 0.018))) * s.decay(seconds, life)


def burst(dice: Dice, bottom: float, top: float, life: float, attack: float = 0.0005) -> Wave:
    seconds = life * 7 + attack
    return s.unit(s.band(s.noise(dice, seconds), bottom, top) * s.decay(seconds, life, attack))


def clang(dice: Dice, pitch: float, life: float) -> Wave:
    ratios = np.cumsum([1, *dice.uniform(0.25, 0.95, 13)])
    modes = [(ratio, dice.uniform(0.4, 1) / ratio**0.7, life / ratio**0.55) for ratio in ratios]
    return s.mix(s.unit(s.partials(life * 6, pitch, modes)), 0.5 * burst(dice, pitch, 9000, 0.006))


def slam(dice: Dice, pitch: float) -> Wave:
    return s.mix(thud(pitch, 0.08), 0.7 * clang(dice, pitch * 2.2, 0.14), burst(dice, 100, 1200, 0.04))


def click(dice: Dice, pitch: float = 1800) -> Wave:
    return s.mix(0.6 * clang(dice, pitch, 0.012), 0.5 * burst(dice, 300, 2000, 0.005))


def hiss(dice: Dice, seconds: float, bottom: float = 1800, attack: float = 0.02) -> Wave:
    air = s.band(s.noise(dice, seconds), bottom, 8000) * (1 + 0.2 * s.wander(dice, seconds, 40))
    return air * s.gate(seconds, attack, seconds - attack)


def whoosh(dice: Dice, seconds: float, *pitches: float) -> Wave:
    air = s.sweep(s.low(s.noise(dice, seconds), 6000), s.curve(seconds, *pitches), 2.5)
    return air * s.gate(seconds, seconds * 0.55, seconds * 0.45)


def motor(dice: Dice, seconds: float, *pitches: float) -> Wave:
    pitch = s.curve(seconds, *pitches) * (1 + 0.015 * s.wander(dice, seconds, 25))
    gears = s.band(s.saw(seconds, pitch), 60, 1100) + 0.15 * s.sine(seconds, pitch * 9)
    track = s.band(s.noise(dice, seconds), 120, 1500) * (0.7 + 0.3 * s.sine(seconds, pitch / 5))
    return s.unit(gears + track) * s.gate(seconds, 0.06, 0.08)


def creak(dice: Dice, seconds: float, pitch: float, *slips_a_second: float) -> Wave:
    """Steel that sticks and slips: a train of ticks through a few narrow resonances."""
    rate = s.curve(seconds, *slips_a_second) * (1 + 0.12 * s.wander(dice, seconds, 30))
    ticks = np.diff(np.floor(s.cycles(seconds, rate)), prepend=0)
    body = s.mix(*(s.ring(ticks, pitch * ratio, 35) / ratio for ratio in (1, 1.58, 2.31, 3.4, 4.9)))
    return s.unit(body) * s.gate(seconds, seconds * 0.2, seconds * 0.3)


def bubble(pitch: float, life: float) -> Wave:
    return s.sine(life * 5, s.curve(life * 5, pitch, pitch * 2.1)) * s.decay(life * 5, life, 0.002)


def squelch(dice: Dice, seconds: float, pitch: float = 450) -> Wave:
    slop = s.sweep(s.noise(dice, seconds), pitch * 2 * 2 ** s.wander(dice, seconds, 22), 5)
    slop *= s.decay(seconds, seconds / 2.5, 0.004) * np.abs(s.wander(dice, seconds, 70))
    bubbles = [
        (when * seconds, 0.35 * (1 - when) * bubble(pitch * dice.uniform(0.5, 2), dice.uniform(0.005, 0.016)))
        for when in dice.uniform(0, 0.9, round(seconds * 40))
    ]
    return s.unit(s.mix(s.unit(s.low(slop, 5000)), *bubbles))


def scatter(dice: Dice, seconds: float, pitch: float, count: int, life: float = 0.02) -> Wave:
    """Small hard pieces coming to rest."""
    pieces = [
        (
            when * seconds,
            (1 - when) * dice.uniform(0.3, 1) * clang(dice, pitch * dice.uniform(0.7, 1.6), life),
        )
        for when in dice.uniform(0, 1, count) ** 1.5
    ]
    return s.unit(s.mix(*pieces))


def arc(dice: Dice, seconds: float) -> Wave:
    mains = s.square(seconds, 100 * (1 + 0.05 * s.wander(dice, seconds, 60)), 0.12)
    sparks = s.noise(dice, seconds) * np.clip(s.wander(dice, seconds, 130), 0, 1) ** 2
    return s.band(s.drive(mains + sparks * 1.5, 4), 150, 7000) * s.gate(seconds, 0.003, seconds * 0.7)


def beep(pitch: float, seconds: float) -> Wave:
    return s.unit(s.low(s.square(seconds, pitch), min(pitch * 3, 9000))) * s.gate(seconds, 0.004, 0.02)


def chime(pitch: float, life: float) -> Wave:
    modes = ((1, 1, life), (2, 0.3, life / 2), (3.01, 0.15, life / 3), (4.2, 0.1, life / 6))
    return s.unit(s.partials(life * 6, pitch, modes))
