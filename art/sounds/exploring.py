"""Footsteps, doors, switches, covers, traps and pickups."""

import numpy as np

from art.sounds import noises
from art.sounds import signals as s
from art.sounds.effect import Effects
from art.sounds.score import chimes
from art.sounds.signals import Dice, Wave

EXPLORING = Effects()


@EXPLORING.add(-28, variants=6, wet=0.2)
def step(dice: Dice) -> Wave:
    heel = s.mix(0.7 * noises.thud(dice.uniform(75, 100), 0.022), noises.burst(dice, 150, 1300, 0.016))
    toe = 0.3 * noises.burst(dice, 500, 4000, 0.022, 0.006)
    return s.mix(
        heel, 0.12 * noises.clang(dice, dice.uniform(210, 300), 0.05), (dice.uniform(0.05, 0.08), toe)
    )


@EXPLORING.add(-29, variants=4)
def crawl_step(dice: Dice) -> Wave:
    duct = s.low(noises.clang(dice, dice.uniform(85, 125), 0.1), 900)
    return s.mix(duct, (0.05, 0.35 * noises.whoosh(dice, 0.28, 900, dice.uniform(1400, 2200))))


@EXPLORING.add(-18)
def door_open(dice: Dice) -> Wave:
    run = 0.5 * noises.motor(dice, 0.65, 48, 85, 92, 78)
    return s.mix(
        0.7 * noises.clang(dice, 260, 0.04),
        0.45 * noises.hiss(dice, 0.45),
        (0.06, run),
        (0.66, 0.3 * noises.slam(dice, 85)),
    )


@EXPLORING.add(-16)
def door_close(dice: Dice) -> Wave:
    run = 0.45 * noises.motor(dice, 0.6, 88, 82, 70, 52)
    return s.mix(run, (0.55, 0.8 * noises.slam(dice, 58)), (0.64, 0.2 * noises.hiss(dice, 0.35)))


@EXPLORING.add(-20)
def door_refuse(dice: Dice) -> Wave:
    buzz = 0.35 * s.band(s.square(0.16, 147) + s.square(0.16, 156), 200, 2000) * s.gate(0.16, 0.005, 0.02)
    return s.mix(
        noises.clang(dice, 190, 0.035),
        (0.08, 0.6 * noises.clang(dice, 170, 0.03)),
        (0.12, buzz),
        (0.33, buzz),
    )


@EXPLORING.add(-19)
def door_unlock(dice: Dice) -> Wave:
    bolt = s.mix(noises.clang(dice, 330, 0.06), noises.thud(110, 0.03))
    return s.mix(
        0.4 * noises.scatter(dice, 0.16, 2200, 5), (0.2, bolt), (0.33, 0.25 * chimes("E5 B5", 0.09, 0.09))
    )


@EXPLORING.add(-20)
def switch_console(dice: Dice) -> Wave:
    chatter = [
        (0.14 + 0.06 * n, 0.25 * noises.beep(pitch, 0.045)) for n, pitch in enumerate((1175, 880, 1397, 1047))
    ]
    return s.mix(
        noises.click(dice),
        (0.07, 0.7 * noises.click(dice, 1400)),
        *chatter,
        (0.42, 0.3 * noises.beep(1760, 0.17)),
    )


@EXPLORING.add(-17)
def switch_lever(dice: Dice) -> Wave:
    ratchet = [(0.045 * n, 0.4 * noises.click(dice, 900 + 90 * n)) for n in range(4)]
    return s.mix(
        *ratchet,
        0.3 * noises.creak(dice, 0.22, 700, 70, 150),
        (0.22, noises.slam(dice, 95)),
        (0.25, 0.2 * noises.arc(dice, 0.3)),
    )


@EXPLORING.add(-18)
def switch_valve(dice: Dice) -> Wave:
    turns = s.mix(
        noises.creak(dice, 0.5, 620, 35, 190, 120), (0.5, noises.creak(dice, 0.45, 660, 60, 260, 70))
    )
    return s.mix(
        turns, (0.92, 0.5 * noises.clang(dice, 140, 0.15)), (0.8, 0.55 * noises.hiss(dice, 1.3, 1200, 0.2))
    )


@EXPLORING.add(-20, wet=0.5)
def cover_found(dice: Dice) -> Wave:
    knock = s.low(noises.clang(dice, 150, 0.04), 1200)
    return s.mix(knock, (0.13, knock), (0.28, 0.45 * chimes("D5 F5 E5 A5", 0.11, 0.25)))


@EXPLORING.add(-18)
def panel_pull(dice: Dice) -> Wave:
    drag = s.mix(
        0.5 * noises.creak(dice, 0.45, 310, 40, 110, 60), 0.35 * noises.whoosh(dice, 0.45, 500, 1200)
    )
    return s.mix(
        noises.click(dice, 700),
        (0.04, drag),
        (0.5, 0.7 * noises.slam(dice, 72)),
        (0.66, 0.25 * noises.slam(dice, 80)),
    )


@EXPLORING.add(-18)
def grate_pull(dice: Dice) -> Wave:
    bounces = [
        (when, level * noises.clang(dice, 370, 0.11))
        for when, level in ((0.4, 1), (0.55, 0.5), (0.65, 0.3), (0.71, 0.2))
    ]
    return s.mix(
        0.6 * noises.creak(dice, 0.3, 950, 80, 310),
        (0.22, 0.4 * noises.scatter(dice, 0.3, 1800, 6)),
        *bounces,
    )


@EXPLORING.add(-14)
def trap_plate(dice: Dice) -> Wave:
    return s.mix(
        noises.click(dice, 600),
        (0.06, noises.slam(dice, 70)),
        (0.07, 0.7 * noises.clang(dice, 1300, 0.15)),
        (0.08, noises.arc(dice, 0.45)),
    )


@EXPLORING.add(-15)
def trap_laser(dice: Dice) -> Wave:
    beam = s.low(s.saw(0.45, 260 + 3200 * np.exp(-s.clock(0.45) / 0.06)), 6000) * s.decay(0.45, 0.16)
    return s.mix(beam, 0.6 * noises.arc(dice, 0.5), (0.1, 0.35 * noises.hiss(dice, 0.6, 3500)))


@EXPLORING.add(-23)
def trap_arm(dice: Dice) -> Wave:
    return s.mix(
        noises.click(dice, 800),
        0.5 * noises.motor(dice, 0.6, 60, 170, 240),
        (0.5, 0.25 * noises.beep(1245, 0.1)),
    )


@EXPLORING.add(-23)
def trap_disarm(dice: Dice) -> Wave:
    return s.mix(noises.click(dice, 800), noises.motor(dice, 1.1, 240, 120, 60, 30) * s.decay(1.1, 0.5))


@EXPLORING.add(-22, variants=2, wet=0.12)
def pickup(dice: Dice) -> Wave:
    return s.mix(
        0.6 * noises.whoosh(dice, 0.12, 900, 2400),
        (0.07, noises.click(dice, 1100)),
        (0.09, 0.4 * chimes("A5 E6", 0.06, 0.06)),
    )


@EXPLORING.add(-26, wet=0.1)
def note(dice: Dice) -> Wave:
    crinkle = noises.hiss(dice, 0.4, 1400, 0.1) * np.abs(s.wander(dice, 0.4, 90)) ** 3
    return s.mix(crinkle, (0.2, 0.4 * noises.whoosh(dice, 0.2, 1200, 3200)))


@EXPLORING.add(-22, wet=0.6)
def stairs(dice: Dice) -> Wave:
    treads = [
        (0.23 * n, 0.78**n * s.mix(step(dice), 0.4 * noises.clang(dice, 230 - 14 * n, 0.09)))
        for n in range(6)
    ]
    return s.mix(*treads, 0.3 * noises.whoosh(dice, 1.5, 400, 130))
