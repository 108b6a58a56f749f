"""Pitched instruments and drums. Each turns a pitch and a held length into one note."""

from collections.abc import Callable

import numpy as np

from art.sounds import noises
from art.sounds import signals as s
from art.sounds.signals import Dice, Wave

Instrument = Callable[[Dice, float, float], Wave]
Drum = Callable[[Dice], Wave]


def _vibrato(dice: Dice, seconds: float, depth: float) -> Wave:
    onset = np.clip(s.clock(seconds) / 0.7, 0, 1)
    return 1 + depth * (onset * s.sine(seconds, dice.uniform(4.6, 5.6)) + 0.4 * s.wander(dice, seconds, 4))


def _section(dice: Dice, pitch: float, seconds: float, spread: float, vibrato: float) -> Wave:
    """Three players who are not quite in tune with each other."""
    return s.mix(
        *(
            s.saw(seconds, pitch * (1 + spread * side) * _vibrato(dice, seconds, vibrato), dice.random())
            for side in (-1, 0.1, 1)
        )
    )


def pad(dice: Dice, pitch: float, held: float) -> Wave:
    seconds = held + 1.6
    raw, opening = _section(dice, pitch, seconds, 0.004, 0.0006), s.gate(seconds, seconds / 2, seconds / 2)
    tone = s.low(raw, 480) * (1 - opening) + s.low(raw, 1300) * opening
    return tone * s.gate(seconds, min(1.3, held / 2), 1.9)


def strings(dice: Dice, pitch: float, held: float) -> Wave:
    seconds = held + 0.35
    raw = _section(dice, pitch, seconds, 0.002, 0.004)
    body = 0.5 * raw + s.ring(raw, 290, 4) + s.ring(raw, 620, 5) + 0.6 * s.ring(raw, 1500, 3)
    return s.low(body, 2800) * s.gate(seconds, min(0.3, held / 3), 0.45)


def choir(dice: Dice, pitch: float, held: float) -> Wave:
    seconds = held + 0.9
    raw = s.low(_section(dice, pitch, seconds, 0.004, 0.005), 2600) + 0.05 * s.noise(dice, seconds)
    vowel = s.ring(raw, 380, 3) * 0.6 + s.ring(raw, 680, 6) + s.ring(raw, 1080, 8) + s.ring(raw, 2750, 12) / 2
    return s.low(vowel, 4000) * s.gate(seconds, min(0.7, held / 2), 1.1)


def brass(dice: Dice, pitch: float, held: float) -> Wave:
    seconds = held + 0.18
    raw, blare = _section(dice, pitch, seconds, 0.003, 0.002), s.decay(seconds, 0.7, 0.07)
    return (s.low(raw, 800) * (1 - blare) + s.low(raw, 3000) * blare) * s.gate(seconds, 0.025, 0.2)


def piano(dice: Dice, pitch: float, held: float) -> Wave:
    life = 1.7 * (262 / pitch) ** 0.5
    modes = []
    for number in range(1, 13):
        ratio = number * np.sqrt(1 + 0.0003 * number**2)
        level = abs(np.sin(number * 0.42)) / number**1.6 / (1 + (pitch * number / 2600) ** 2)
        modes += [(ratio, level, life / 4 / number**0.5), (ratio * 1.0009, level / 2, life / number**0.5)]
    return s.mix(s.unit(s.partials(held + 1.0, pitch, modes)), 0.04 * noises.burst(dice, 100, 900, 0.012))


def electric_piano(dice: Dice, pitch: float, held: float) -> Wave:
    seconds = held + 0.4
    turn = 2 * np.pi * s.cycles(seconds, pitch * (1 + 0.002 * s.wander(dice, seconds, 2)))
    tine = np.sin(turn + (0.3 + 1.2 * s.decay(seconds, 0.35)) * np.sin(turn))
    tine += 0.06 * np.sin(7 * turn) * s.decay(seconds, 0.06)
    return (
        tine * s.decay(seconds, 1.5, 0.003) * s.gate(seconds, 0.001, 0.35) * (1 + 0.15 * s.sine(seconds, 4))
    )


def music_box(dice: Dice, pitch: float, held: float) -> Wave:
    modes = ((1, 1, 0.9), (1.003, 0.3, 1.1), (2, 0.12, 0.4), (5.4, 0.14, 0.09), (8.9, 0.05, 0.03))
    return s.partials(3.2, pitch * dice.uniform(0.997, 1.003), modes)


def bell(dice: Dice, pitch: float, held: float) -> Wave:
    modes = ((0.5, 0.4, 2), (1, 1, 1.6), (1.004, 0.4, 1.8), (1.19, 0.4, 1), (2, 0.5, 0.8), (3, 0.25, 0.5))
    return s.mix(s.partials(6, pitch, [*modes, (4.1, 0.2, 0.25)]), 0.2 * noises.clang(dice, pitch * 3, 0.04))


def pluck(dice: Dice, pitch: float, held: float) -> Wave:
    place = dice.uniform(0.5, 0.65)
    modes = [(n, np.sin(n * place) / n**1.25, 0.8 / (1 + 0.07 * n**1.8)) for n in range(1, 15)]
    return s.partials(held + 0.5, pitch, modes)


def blip(dice: Dice, pitch: float, held: float) -> Wave:
    seconds = held + 0.1
    raw, snap = s.square(seconds, pitch, dice.uniform(0.25, 0.4)), s.decay(seconds, 0.045)
    return (s.low(raw, 900) * (1 - snap) + s.low(raw, 3800) * snap) * s.decay(seconds, 0.12, 0.003)


def glass(dice: Dice, pitch: float, held: float) -> Wave:
    seconds = held + 0.5
    turn = 2 * np.pi * s.cycles(seconds, pitch * _vibrato(dice, seconds, 0.005))
    breath = 0.5 * s.ring(s.noise(dice, seconds), pitch * 2, 30)
    tone = np.sin(turn) + 0.2 * np.sin(2 * turn) + 0.1 * np.sin(3 * turn) + breath
    return tone * s.gate(seconds, min(0.2, held / 3), 0.6)


def bass(dice: Dice, pitch: float, held: float) -> Wave:
    seconds = held + 0.02
    raw, snap = s.saw(seconds, pitch) + 0.5 * s.saw(seconds, pitch * 1.006), s.decay(seconds, 0.08)
    tone = s.low(raw, 320) * (1 - snap) + s.low(raw, dice.uniform(1200, 1700)) * snap
    return s.drive(tone, 1.6) * s.decay(seconds, 0.9, 0.004)


def drone(dice: Dice, pitch: float, held: float) -> Wave:
    seconds = held + 0.5
    tone = s.sine(seconds, pitch) + 0.5 * s.sine(seconds, pitch * 2.003) + 0.2 * s.sine(seconds, pitch * 3)
    return tone * (1 + 0.15 * s.wander(dice, seconds, 1.5)) * s.gate(seconds, 0.3, 0.7)


def guitar(dice: Dice, pitch: float, held: float) -> Wave:
    """A power chord through an overdriven cabinet; short notes are muted with the palm."""
    seconds, muted = held + 0.03, held < 0.25
    chord = s.mix(
        *(s.saw(seconds, pitch * r * dice.uniform(0.997, 1.003), dice.random()) for r in (1, 1.5, 2))
    )
    chord = s.low(chord, 700 if muted else 2400) * s.decay(seconds, 0.06 if muted else 0.8)
    crunch = s.low(s.high(s.drive(chord, 12), 85), 3600, 4)
    return (crunch - 0.5 * s.ring(crunch, 550, 1)) * s.gate(seconds, 0.002, 0.035)


def ventilation(dice: Dice, pitch: float, held: float) -> Wave:
    """Each note fades into the next at constant power."""
    seconds = held + 2
    air = s.noise(dice, seconds)
    duct = s.low(air, 140) + 0.2 * s.low(air, 700) + 0.7 * s.ring(air, pitch * 2, 60)
    return (duct + 0.5 * s.ring(air, pitch * 6, 90)) * np.sqrt(s.gate(seconds, 2, 2))


def kick(dice: Dice) -> Wave:
    return s.mix(s.drive(noises.thud(52, 0.085), 1.8), 0.2 * noises.burst(dice, 1200, 5000, 0.004))


def snare(dice: Dice) -> Wave:
    return s.drive(s.mix(0.7 * noises.thud(185, 0.04), noises.burst(dice, 900, 8000, 0.06)), 1.6)


def hat(dice: Dice) -> Wave:
    return noises.burst(dice, 6500, 13000, dice.uniform(0.012, 0.022))


def brush(dice: Dice) -> Wave:
    return noises.burst(dice, 2000, 7000, 0.05, 0.015)


def tom(dice: Dice) -> Wave:
    return s.mix(
        noises.thud(74, 0.2), 0.4 * noises.thud(121, 0.1), 0.4 * noises.burst(dice, 150, 1600, 0.035)
    )


def anvil(dice: Dice) -> Wave:
    return noises.clang(dice, 440, 0.16)


def crash(dice: Dice) -> Wave:
    return s.mix(noises.burst(dice, 3000, 11000, 0.5), 0.2 * noises.clang(dice, 900, 0.5))


def steam(dice: Dice) -> Wave:
    return noises.hiss(dice, 0.5, 2400, 0.06)


def heartbeat(dice: Dice) -> Wave:
    return s.low(s.drive(s.mix(noises.thud(50, 0.07), (0.24, 0.7 * noises.thud(60, 0.055))), 2.5), 400)


def drip(dice: Dice) -> Wave:
    return noises.bubble(dice.uniform(700, 1500), 0.012)


def groan(dice: Dice) -> Wave:
    return noises.creak(dice, 3, dice.uniform(170, 290), 14, dice.uniform(30, 70), 45, 11)


def breath(dice: Dice) -> Wave:
    return s.mix(noises.whoosh(dice, 1.6, 450, 1000), (1.7, 0.8 * noises.whoosh(dice, 2, 800, 280)))
