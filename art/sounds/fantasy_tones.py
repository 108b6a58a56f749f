"""The background loops of the fantasy kit."""

import numpy as np

from art.sounds import instruments as i
from art.sounds import signals as s
from art.sounds.score import Score
from art.sounds.signals import Dice, Wave


def draught(dice: Dice, pitch: float, held: float) -> Wave:
    """Each gust fades into the next at constant power."""
    seconds = 2 * held
    air = s.noise(dice, seconds)
    moan = s.sweep(s.low(air, 1200), pitch * 2 ** (0.3 * s.wander(dice, seconds, 0.8)), 6)
    return (moan + 0.6 * s.band(air, 50, 220)) * np.sqrt(s.gate(seconds, held, held))


def surf(dice: Dice, pitch: float, held: float) -> Wave:
    """One wave, which gathers and drains away."""
    seconds = 1.7 * held
    air = s.noise(dice, seconds)
    foam = s.band(air, 600, 3000) * s.curve(seconds, 0, 0.05, 0.35, 0.15, 0.05, 0)
    return (s.band(air, 50, 3 * pitch) + foam) * s.gate(seconds, seconds * 0.4, seconds * 0.6)


def lapping(dice: Dice, pitch: float, held: float) -> Wave:
    seconds = 2 * held
    water = s.sweep(s.low(s.noise(dice, seconds), 2000), pitch * 2 ** s.wander(dice, seconds, 9), 4)
    return water * (1 + 0.7 * s.wander(dice, seconds, 3)) * np.sqrt(s.gate(seconds, held, held))


def stone_room_tone(dice: Dice) -> Wave:
    score = Score(dice, tempo=80, bars=4, hall=3)
    score.play(draught, "D4:4 E4 C4 A3", [0], 0)
    return score.master(-31)


def water_tone(dice: Dice) -> Wave:
    score = Score(dice, tempo=80, bars=4, hall=3.5)
    score.play(lapping, "A4:4 G4 B4 F4", [0], 0, wet=0.7)
    score.play(draught, "D3:4 D3 C3 D3", [0], -4)
    score.strike(i.drip, "..x......X...o.........x....o.......X..o.........x.......o", [0], -5, wet=1.2)
    return score.master(-31)


def cave_tone(dice: Dice) -> Wave:
    score = Score(dice, tempo=70, bars=4, hall=5)
    score.play(surf, "D3:8 C3", [0], 0, wet=0.7)
    score.play(draught, "A2:4 C3 A2 G2", [0], -6)
    score.strike(i.drip, ".....x..................X....o...................x", [0], -10, wet=1.5)
    return score.master(-31)


TONES = (stone_room_tone, water_tone, cave_tone)
