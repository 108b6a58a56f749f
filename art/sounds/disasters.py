"""A canister that bursts, and the purge."""

import numpy as np

from art.sounds import noises
from art.sounds import signals as s
from art.sounds.effect import Effects
from art.sounds.signals import Dice, Wave

DISASTERS = Effects()


def _fire(dice: Dice, seconds: float, attack: float, release: float) -> Wave:
    roar = s.band(s.noise(dice, seconds), 50, 900) * (1 + 0.5 * s.wander(dice, seconds, 24))
    crackle = s.high(s.noise(dice, seconds), 1800) * np.clip(s.wander(dice, seconds, 220), 0, 1) ** 10
    return (roar + 0.2 * crackle) * s.gate(seconds, attack, release)


@DISASTERS.add(-11, wet=0.45)
def burst(dice: Dice) -> Wave:
    blast = s.mix(
        noises.burst(dice, 35, 800, 0.3), 0.8 * noises.burst(dice, 600, 8000, 0.05), noises.thud(42, 0.18)
    )
    return s.mix(
        s.drive(blast, 4),
        0.5 * noises.clang(dice, 310, 0.25),
        (0.1, 0.4 * _fire(dice, 1.6, 0.1, 1.3)),
        (0.5, 0.22 * noises.scatter(dice, 1.0, 700, 10, 0.06)),
    )


@DISASTERS.add(-16, wet=0.6)
def purge_alarm(dice: Dice) -> Wave:
    """Three rising whoops of a klaxon."""
    pitch = s.curve(0.8, 240, 430, 520, 540)
    horns = s.saw(0.8, pitch) + 0.7 * s.saw(0.8, pitch * 1.19) + 0.5 * s.square(0.8, pitch / 2)
    whoop = s.band(s.drive(horns, 2), 250, 2600) * s.gate(0.8, 0.03, 0.1)
    return s.mix(0.4 * noises.click(dice, 600), *((1.0 * n, whoop) for n in range(3)))


@DISASTERS.add(-12, wet=0.5)
def purge_fire(dice: Dice) -> Wave:
    """Valves bang open, the gas catches, and it burns for five seconds."""
    ignition = s.drive(s.mix(noises.burst(dice, 35, 600, 0.35, 0.03), noises.thud(40, 0.2)), 3)
    return s.mix(
        0.5 * noises.slam(dice, 70),
        0.35 * noises.hiss(dice, 0.9, 1200, 0.3),
        (0.55, s.mix(0.8 * ignition, s.drive(_fire(dice, 5, 0.4, 2.8), 2))),
        (2.4, 0.25 * noises.creak(dice, 1.6, 190, 30, 55, 18)),
    )
