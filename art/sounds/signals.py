"""Oscillators, envelopes, filters and rooms. Times are seconds and pitches are hertz."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44100
Wave = NDArray[np.float64]
Dice = np.random.Generator


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def curve(seconds: float, *points: float) -> Wave:
    """Straight lines through evenly spaced points."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def decay(seconds: float, life: float, attack: float = 0.001) -> Wave:
    time = clock(seconds)
    return np.exp(-time / life) * gate(seconds, attack, min(0.05, seconds / 4))


def gate(seconds: float, attack: float, release: float) -> Wave:
    time = clock(seconds)
    return np.sin(np.pi / 2 * np.clip(np.minimum(time / attack, (seconds - time) / release), 0, 1)) ** 2


def cycles(seconds: float, pitch: float | Wave) -> Wave:
    return np.cumsum(pitch * np.ones(round(seconds * RATE))) / RATE


def sine(seconds: float, pitch: float | Wave) -> Wave:
    return np.sin(2 * np.pi * cycles(seconds, pitch))


def saw(seconds: float, pitch: float | Wave, phase: float = 0) -> Wave:
    """A sawtooth whose corner is rounded over two samples, so that high notes do not alias."""
    turn = (cycles(seconds, pitch) + phase) % 1
    step = pitch / RATE
    after, before = np.clip(1 - turn / step, 0, 1), np.clip(1 - (1 - turn) / step, 0, 1)
    return 2 * turn - 1 + after**2 - before**2


def square(seconds: float, pitch: float | Wave, width: float = 0.5) -> Wave:
    return saw(seconds, pitch) - saw(seconds, pitch, width)


def noise(dice: Dice, seconds: float) -> Wave:
    return dice.standard_normal(round(seconds * RATE))


def wander(dice: Dice, seconds: float, turns_a_second: float) -> Wave:
    """A random line between -1 and 1."""
    return curve(seconds, *dice.uniform(-1, 1, max(2, round(seconds * turns_a_second))))


def low(wave: Wave, cutoff: float, order: int = 2) -> Wave:
    return signal.sosfilt(signal.butter(order, cutoff, fs=RATE, output="sos"), wave)


def high(wave: Wave, cutoff: float, order: int = 2) -> Wave:
    return signal.sosfilt(signal.butter(order, cutoff, "high", fs=RATE, output="sos"), wave)


def band(wave: Wave, bottom: float, top: float) -> Wave:
    return unit(low(high(wave, bottom), top))


def ring(wave: Wave, pitch: float, sharpness: float) -> Wave:
    return signal.lfilter(*signal.iirpeak(pitch, sharpness, fs=RATE), wave)


def sweep(wave: Wave, centre: Wave, sharpness: float) -> Wave:
    """A resonance that follows `centre`, made by blending a bank of fixed ones."""
    octaves = np.log2(centre)
    spacing = min(0.3, 1 / sharpness)
    result = np.zeros_like(wave)
    for octave in np.arange(octaves.min(), octaves.max() + spacing, spacing):
        result += ring(wave, 2**octave, sharpness) * np.clip(1 - abs(octaves - octave) / spacing, 0, 1)
    return unit(result)


def unit(wave: Wave) -> Wave:
    return wave / max(np.abs(wave).max(), 1e-9)


def drive(wave: Wave, amount: float) -> Wave:
    return np.tanh(unit(wave) * amount) / np.tanh(amount)


def mix(*parts: Wave | tuple[float, Wave]) -> Wave:
    """Sums waves, each starting at once or at the time it is paired with."""
    placed = [(round(part[0] * RATE), part[1]) if isinstance(part, tuple) else (0, part) for part in parts]
    result = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        result[start : start + len(wave)] += wave
    return result


def room_response(dice: Dice, seconds: float) -> Wave:
    """A tail that falls by 60 dB in `seconds`, the treble sooner than the bass."""
    time, hiss = clock(seconds), noise(dice, seconds)
    bands = ((150, 700, 1.0, 1.0), (700, 2800, 0.7, 0.75), (2800, 8000, 0.35, 0.4))
    tail = sum(
        low(high(hiss, bottom), top) * level * np.exp(-6.9 * time / (seconds * life))
        for bottom, top, level, life in bands
    ) * np.clip((time - 0.012) / 0.02, 0, 1)
    return tail / np.sqrt(np.sum(tail**2))


def room(dice: Dice, wave: Wave, seconds: float = 0.8, wet: float = 0.25) -> Wave:
    return mix(wave, wet * signal.fftconvolve(wave, room_response(dice, seconds)))


def loudness(wave: Wave, window: float = 0.2) -> float:
    """Decibels in the loudest window, with the deep bass discounted as the ear discounts it."""
    power = np.atleast_2d(high(wave, 100, 1) + 0.5 * high(wave, 2000, 1)) ** 2
    size = round(window * RATE)
    running = np.cumsum(np.pad(power.mean(axis=0), size))
    return float(10 * np.log10((running[size:] - running[:-size]).max() / size))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def partials(seconds: float, pitch: float, modes: Sequence[tuple[float, float, float]]) -> Wave:
    """A struck body: each mode is a ratio to `pitch`, a level and a life."""
    time = clock(seconds)
    result = np.zeros_like(time)
    for ratio, level, life in modes:
        if pitch * ratio < 15000:
            result += level * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time / life)
    return result * gate(seconds, 0.001, min(0.15, seconds / 3))
