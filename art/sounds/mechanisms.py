"""Puzzle switches, timers, blocks, teleporters and pits."""

import numpy as np

from art.sounds import noises
from art.sounds import signals as s
from art.sounds.effect import Effects
from art.sounds.score import chimes
from art.sounds.signals import Dice, Wave

MECHANISMS = Effects()


def _scrape(dice: Dice, seconds: float) -> Wave:
    grit = s.band(s.noise(dice, seconds), 90, 1400) * (0.65 + 0.35 * s.wander(dice, seconds, 45))
    return s.mix(grit * s.gate(seconds, 0.06, 0.15), 0.5 * noises.creak(dice, seconds, 170, 28, 55, 34))


def _shimmer(seconds: float, *pitches: float) -> Wave:
    pitch = s.curve(seconds, *pitches)
    voices = sum(s.sine(seconds, pitch * ratio) / ratio for ratio in (1, 1.007, 1.5, 2.01, 3.02))
    return s.unit(voices * (0.75 + 0.25 * s.sine(seconds, 17)))


@MECHANISMS.add(-20)
def switch_button(dice: Dice) -> Wave:
    return s.mix(
        noises.click(dice, 950),
        (0.05, s.mix(0.8 * noises.thud(130, 0.03), 0.6 * noises.clang(dice, 310, 0.04))),
        (0.11, 0.25 * noises.beep(880, 0.12)),
    )


@MECHANISMS.add(-16, wet=0.4)
def switch_target(dice: Dice) -> Wave:
    """A bell, to be known from across a room and over the shot."""
    return s.mix(
        0.6 * noises.clang(dice, 620, 0.1), noises.chime(1175, 0.22), (0.12, noises.click(dice, 700))
    )


@MECHANISMS.add(-19)
def switch_socket(dice: Dice) -> Wave:
    return s.mix(
        0.5 * noises.clang(dice, 520, 0.03),
        (0.06, 0.3 * noises.motor(dice, 0.22, 120, 190)),
        (0.27, s.mix(noises.click(dice, 800), 0.7 * noises.thud(120, 0.03))),
        (0.34, 0.35 * chimes("D5 A5", 0.09, 0.12)),
    )


@MECHANISMS.add(-21)
def socket_empty(dice: Dice) -> Wave:
    return s.mix(
        noises.click(dice, 800),
        (0.04, 0.3 * noises.motor(dice, 0.22, 190, 110)),
        (0.2, 0.3 * chimes("A5 D5", 0.09, 0.1)),
    )


@MECHANISMS.add(-19)
def plate_down(dice: Dice) -> Wave:
    return s.mix(
        0.3 * _scrape(dice, 0.2), (0.14, noises.slam(dice, 80)), (0.2, 0.5 * noises.click(dice, 700))
    )


@MECHANISMS.add(-22)
def plate_up(dice: Dice) -> Wave:
    return s.mix(
        0.6 * noises.click(dice, 600),
        0.3 * noises.hiss(dice, 0.25),
        (0.16, s.mix(noises.clang(dice, 240, 0.06), 0.5 * noises.thud(140, 0.025))),
    )


@MECHANISMS.add(-18)
def switch_return(dice: Dice) -> Wave:
    spring = s.sine(0.4, 190 * (1 + 0.12 * s.sine(0.4, 26))) * s.decay(0.4, 0.1)
    return s.mix(
        noises.click(dice, 1100),
        (0.05, 0.8 * noises.slam(dice, 115)),
        (0.06, 0.4 * spring),
        (0.16, 0.3 * noises.beep(311, 0.22)),
    )


@MECHANISMS.add(-27, wet=0.08)
def timer_tick(dice: Dice) -> Wave:
    return s.mix(noises.click(dice, 1500), 0.8 * noises.chime(1245, 0.022), 0.4 * noises.thud(260, 0.012))


@MECHANISMS.add(-17)
def block_push(dice: Dice) -> Wave:
    return s.mix(0.5 * noises.thud(70, 0.05), 0.8 * _scrape(dice, 0.75), (0.68, 0.4 * noises.slam(dice, 55)))


@MECHANISMS.add(-14, wet=0.45)
def block_sink(dice: Dice) -> Wave:
    return s.mix(
        0.4 * _scrape(dice, 0.45),
        0.3 * noises.whoosh(dice, 0.45, 700, 200),
        (0.42, s.drive(noises.slam(dice, 46), 2)),
        (0.5, 0.2 * noises.scatter(dice, 0.6, 900, 9)),
    )


@MECHANISMS.add(-18, wet=0.4)
def block_reset(dice: Dice) -> Wave:
    return s.mix(
        0.5 * noises.motor(dice, 0.55, 45, 90, 130),
        0.3 * noises.hiss(dice, 0.5),
        (0.48, 0.8 * noises.slam(dice, 62)),
    )


@MECHANISMS.add(-16, wet=0.55)
def teleport(dice: Dice) -> Wave:
    return s.mix(
        0.5 * noises.arc(dice, 0.18),
        0.7 * noises.thud(60, 0.09),
        _shimmer(0.8, 220, 1320, 1760, 1760) * s.decay(0.8, 0.25, 0.02),
        0.4 * noises.whoosh(dice, 0.4, 4000, 500),
    )


@MECHANISMS.add(-21, wet=0.4)
def teleporter_on(dice: Dice) -> Wave:
    rise = _shimmer(0.9, 80, 260, 440, 440) * s.gate(0.9, 0.35, 0.35)
    return s.mix(noises.click(dice, 800), 0.3 * noises.arc(dice, 0.25), 0.7 * rise)


@MECHANISMS.add(-22, wet=0.4)
def teleporter_off(dice: Dice) -> Wave:
    return s.mix(noises.click(dice, 800), 0.8 * _shimmer(1.0, 440, 200, 100, 55) * s.decay(1.0, 0.4, 0.01))


@MECHANISMS.add(-16, wet=0.55)
def pit_open(dice: Dice) -> Wave:
    return s.mix(
        0.7 * noises.click(dice, 550),
        (0.03, 0.4 * noises.creak(dice, 0.3, 480, 60, 220)),
        (0.32, noises.slam(dice, 78)),
        (0.38, 0.7 * noises.slam(dice, 88)),
        (0.6, 0.2 * noises.clang(dice, 180, 0.12)),
    )


@MECHANISMS.add(-18)
def pit_shut(dice: Dice) -> Wave:
    return s.mix(
        0.5 * noises.motor(dice, 0.4, 60, 95, 105),
        (0.36, 0.8 * noises.slam(dice, 84)),
        (0.48, 0.6 * noises.click(dice, 650)),
    )


@MECHANISMS.add(-15, wet=0.4)
def fall(dice: Dice) -> Wave:
    """The landing comes when the view lands: see `crawler/scene/falling.py`."""
    rush = noises.whoosh(dice, 0.85, 250, 600, 1700) * np.minimum(1, 0.3 + s.clock(0.85))
    landing = s.mix(noises.thud(58, 0.09), 0.8 * noises.burst(dice, 90, 1500, 0.05))
    return s.mix(0.6 * rush, (0.8, s.drive(landing, 2)), (0.86, 0.25 * noises.scatter(dice, 0.4, 1200, 7)))


@MECHANISMS.add(-23)
def prop_search(dice: Dice) -> Wave:
    return s.mix(
        0.6 * noises.creak(dice, 0.22, 420, 60, 90),
        (0.15, noises.scatter(dice, 0.5, 900, 9)),
        (0.62, 0.7 * noises.thud(150, 0.03)),
    )


@MECHANISMS.add(-15, wet=0.35)
def prop_break(dice: Dice) -> Wave:
    return s.mix(
        noises.burst(dice, 300, 5000, 0.06),
        0.9 * noises.thud(85, 0.08),
        (0.05, 0.8 * noises.scatter(dice, 0.7, 620, 22, 0.03)),
    )
