"""Every effect but the monsters' voices. A function's name is its file's name."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.sound import instruments as i
from tools.sound import materials as m
from tools.sound import signals as s
from tools.sound.score import hertz
from tools.sound.signals import Dice, Wave

Recipe = Callable[[Dice], Wave]


@dataclass(frozen=True)
class Effect:
    name: str
    recipe: Recipe
    level: float  # Decibels over the loudest fifth of a second.
    variants: int = 1
    wet: float = 0.25


EFFECTS: list[Effect] = []


def effect(level: float, variants: int = 1, wet: float = 0.25) -> Callable[[Recipe], Recipe]:
    def register(recipe: Recipe) -> Recipe:
        EFFECTS.append(Effect(recipe.__name__, recipe, level, variants, wet))
        return recipe

    return register


def _chimes(notes: str, apart: float, life: float) -> Wave:
    return s.mix(*((place * apart, m.chime(hertz(note), life)) for place, note in enumerate(notes.split())))


def _chord(dice: Dice, instrument: i.Instrument, notes: str, held: float) -> Wave:
    return s.unit(s.mix(*(instrument(dice, hertz(note), held) for note in notes.split())))


def _slam(dice: Dice, pitch: float) -> Wave:
    return s.mix(m.thud(pitch, 0.08), 0.7 * m.clang(dice, pitch * 2.2, 0.14), m.burst(dice, 100, 1200, 0.04))


@effect(-28, variants=6, wet=0.2)
def step(dice: Dice) -> Wave:
    heel = s.mix(0.7 * m.thud(dice.uniform(75, 100), 0.022), m.burst(dice, 150, 1300, 0.016))
    toe = 0.3 * m.burst(dice, 500, 4000, 0.022, 0.006)
    return s.mix(heel, 0.12 * m.clang(dice, dice.uniform(210, 300), 0.05), (dice.uniform(0.05, 0.08), toe))


@effect(-29, variants=4)
def crawl_step(dice: Dice) -> Wave:
    duct = s.low(m.clang(dice, dice.uniform(85, 125), 0.1), 900)
    return s.mix(duct, (0.05, 0.35 * m.whoosh(dice, 0.28, 900, dice.uniform(1400, 2200))))


@effect(-18)
def door_open(dice: Dice) -> Wave:
    run = 0.5 * m.motor(dice, 0.65, 48, 85, 92, 78)
    return s.mix(
        0.7 * m.clang(dice, 260, 0.04), 0.45 * m.hiss(dice, 0.45), (0.06, run), (0.66, 0.3 * _slam(dice, 85))
    )


@effect(-16)
def door_close(dice: Dice) -> Wave:
    run = 0.45 * m.motor(dice, 0.6, 88, 82, 70, 52)
    return s.mix(run, (0.55, 0.8 * _slam(dice, 58)), (0.64, 0.2 * m.hiss(dice, 0.35)))


@effect(-20)
def door_refuse(dice: Dice) -> Wave:
    buzz = 0.35 * s.band(s.square(0.16, 147) + s.square(0.16, 156), 200, 2000) * s.gate(0.16, 0.005, 0.02)
    return s.mix(
        m.clang(dice, 190, 0.035), (0.08, 0.6 * m.clang(dice, 170, 0.03)), (0.12, buzz), (0.33, buzz)
    )


@effect(-19)
def door_unlock(dice: Dice) -> Wave:
    bolt = s.mix(m.clang(dice, 330, 0.06), m.thud(110, 0.03))
    return s.mix(
        0.4 * m.scatter(dice, 0.16, 2200, 5), (0.2, bolt), (0.33, 0.25 * _chimes("E5 B5", 0.09, 0.09))
    )


@effect(-20)
def switch_console(dice: Dice) -> Wave:
    chatter = [
        (0.14 + 0.06 * n, 0.25 * m.beep(pitch, 0.045)) for n, pitch in enumerate((1175, 880, 1397, 1047))
    ]
    return s.mix(m.click(dice), (0.07, 0.7 * m.click(dice, 1400)), *chatter, (0.42, 0.3 * m.beep(1760, 0.17)))


@effect(-17)
def switch_lever(dice: Dice) -> Wave:
    ratchet = [(0.045 * n, 0.4 * m.click(dice, 900 + 90 * n)) for n in range(4)]
    return s.mix(
        *ratchet,
        0.3 * m.creak(dice, 0.22, 700, 70, 150),
        (0.22, _slam(dice, 95)),
        (0.25, 0.2 * m.arc(dice, 0.3)),
    )


@effect(-18)
def switch_valve(dice: Dice) -> Wave:
    turns = s.mix(m.creak(dice, 0.5, 620, 35, 190, 120), (0.5, m.creak(dice, 0.45, 660, 60, 260, 70)))
    return s.mix(turns, (0.92, 0.5 * m.clang(dice, 140, 0.15)), (0.8, 0.55 * m.hiss(dice, 1.3, 1200, 0.2)))


@effect(-20, wet=0.5)
def cover_found(dice: Dice) -> Wave:
    knock = s.low(m.clang(dice, 150, 0.04), 1200)
    return s.mix(knock, (0.13, knock), (0.28, 0.45 * _chimes("D5 F5 E5 A5", 0.11, 0.25)))


@effect(-18)
def panel_pull(dice: Dice) -> Wave:
    drag = s.mix(0.5 * m.creak(dice, 0.45, 310, 40, 110, 60), 0.35 * m.whoosh(dice, 0.45, 500, 1200))
    return s.mix(
        m.click(dice, 700), (0.04, drag), (0.5, 0.7 * _slam(dice, 72)), (0.66, 0.25 * _slam(dice, 80))
    )


@effect(-18)
def grate_pull(dice: Dice) -> Wave:
    bounces = [
        (when, level * m.clang(dice, 370, 0.11))
        for when, level in ((0.4, 1), (0.55, 0.5), (0.65, 0.3), (0.71, 0.2))
    ]
    return s.mix(
        0.6 * m.creak(dice, 0.3, 950, 80, 310), (0.22, 0.4 * m.scatter(dice, 0.3, 1800, 6)), *bounces
    )


@effect(-14)
def trap_plate(dice: Dice) -> Wave:
    return s.mix(
        m.click(dice, 600),
        (0.06, _slam(dice, 70)),
        (0.07, 0.7 * m.clang(dice, 1300, 0.15)),
        (0.08, m.arc(dice, 0.45)),
    )


@effect(-15)
def trap_laser(dice: Dice) -> Wave:
    beam = s.low(s.saw(0.45, 260 + 3200 * np.exp(-s.clock(0.45) / 0.06)), 6000) * s.decay(0.45, 0.16)
    return s.mix(beam, 0.6 * m.arc(dice, 0.5), (0.1, 0.35 * m.hiss(dice, 0.6, 3500)))


@effect(-23)
def trap_arm(dice: Dice) -> Wave:
    return s.mix(m.click(dice, 800), 0.5 * m.motor(dice, 0.6, 60, 170, 240), (0.5, 0.25 * m.beep(1245, 0.1)))


@effect(-23)
def trap_disarm(dice: Dice) -> Wave:
    return s.mix(m.click(dice, 800), m.motor(dice, 1.1, 240, 120, 60, 30) * s.decay(1.1, 0.5))


@effect(-22, variants=2, wet=0.12)
def pickup(dice: Dice) -> Wave:
    return s.mix(
        0.6 * m.whoosh(dice, 0.12, 900, 2400),
        (0.07, m.click(dice, 1100)),
        (0.09, 0.4 * _chimes("A5 E6", 0.06, 0.06)),
    )


@effect(-26, wet=0.1)
def note(dice: Dice) -> Wave:
    crinkle = m.hiss(dice, 0.4, 1400, 0.1) * np.abs(s.wander(dice, 0.4, 90)) ** 3
    return s.mix(crinkle, (0.2, 0.4 * m.whoosh(dice, 0.2, 1200, 3200)))


@effect(-22, wet=0.6)
def stairs(dice: Dice) -> Wave:
    treads = [
        (0.23 * n, 0.78**n * s.mix(step(dice), 0.4 * m.clang(dice, 230 - 14 * n, 0.09))) for n in range(6)
    ]
    return s.mix(*treads, 0.3 * m.whoosh(dice, 1.5, 400, 130))


@effect(-13, variants=3, wet=0.35)
def shot(dice: Dice) -> Wave:
    blast = s.mix(
        m.burst(dice, 900, 9000, 0.014), m.burst(dice, 120, 2200, 0.05), m.thud(dice.uniform(62, 72), 0.05)
    )
    return s.mix(
        s.drive(blast, 4), (0.11, 0.2 * m.click(dice, 1300)), (0.4, 0.04 * m.scatter(dice, 0.2, 3600, 3))
    )


@effect(-22, variants=3)
def shot_wall(dice: Dice) -> Wave:
    pitch = dice.uniform(2200, 3600)
    ricochet = s.sweep(s.noise(dice, 0.3), s.curve(0.3, pitch, pitch * 0.6, pitch * 0.45), 25) * s.decay(
        0.3, 0.12
    )
    return s.mix(
        m.burst(dice, 400, 6000, 0.014), 0.5 * m.clang(dice, pitch / 4, 0.04), (0.02, 0.4 * ricochet)
    )


@effect(-20, variants=2)
def shot_glass(dice: Dice) -> Wave:
    pane = s.mix(m.clang(dice, 1900, 0.1), 0.5 * m.thud(190, 0.025), m.burst(dice, 3000, 11000, 0.02))
    return s.mix(pane, (0.03, 0.35 * m.scatter(dice, 0.4, 4200, 12, 0.03)))


@effect(-18, variants=3, wet=0.15)
def shot_flesh(dice: Dice) -> Wave:
    return s.mix(
        m.thud(dice.uniform(80, 105), 0.035), 0.6 * m.burst(dice, 500, 3000, 0.012), m.squelch(dice, 0.3)
    )


@effect(-18, variants=2)
def spit(dice: Dice) -> Wave:
    return s.mix(
        0.6 * m.squelch(dice, 0.16, 280),
        (0.1, m.burst(dice, 700, 4000, 0.03)),
        (0.1, 0.7 * m.whoosh(dice, 0.3, 2800, 900)),
    )


@effect(-15, variants=3, wet=0.1)
def party_hurt(dice: Dice) -> Wave:
    throat = s.saw(0.24, s.curve(0.24, 150, 135, 95) * dice.uniform(0.85, 1.2)) + 0.5 * s.noise(dice, 0.24)
    grunt = s.unit(s.ring(throat, 580, 6) + 0.6 * s.ring(throat, 1150, 8)) * s.gate(0.24, 0.015, 0.18)
    return s.mix(
        s.drive(s.mix(m.thud(64, 0.06), m.burst(dice, 200, 2500, 0.025)), 2), (0.04, 0.8 * s.low(grunt, 2200))
    )


@effect(-18, variants=2)
def shield_hit(dice: Dice) -> Wave:
    field = s.sine(
        0.5, s.curve(0.5, 520, 330, 300) * (1 + 0.4 * s.sine(0.5, dice.uniform(70, 110)))
    ) * s.decay(0.5, 0.13)
    return s.mix(0.7 * field, 0.6 * m.clang(dice, 850, 0.1), 0.4 * m.arc(dice, 0.14))


@effect(-20, wet=0.5)
def heal(dice: Dice) -> Wave:
    return s.mix(0.8 * m.hiss(dice, 0.22, 3000), (0.12, 0.4 * _chimes("D5 F#5 A5 D6", 0.07, 0.2)))


@effect(-21, wet=0.4)
def status(dice: Dice) -> Wave:
    pitch = s.curve(0.5, 330, 560, 470)
    warble = (s.sine(0.5, pitch) + 0.6 * s.sine(0.5, pitch * 1.41)) * (1 + 0.7 * s.sine(0.5, 19))
    return s.mix(0.3 * warble * s.gate(0.5, 0.04, 0.35), 0.4 * m.whoosh(dice, 0.4, 700, 3000))


@effect(-17, wet=0.5)
def level_up(dice: Dice) -> Wave:
    return s.mix(
        0.5 * _chimes("D5 A5 D6 E6 F#6 A6", 0.075, 0.25), (0.3, _chord(dice, i.brass, "D3 A3 D4 F#4", 0.7))
    )


@effect(-21, wet=0.15)
def trade(dice: Dice) -> Wave:
    return s.mix(
        m.scatter(dice, 0.25, 2700, 8, 0.05),
        (0.24, m.click(dice, 600)),
        (0.27, 0.5 * _chimes("G5 D6", 0.07, 0.14)),
    )


@effect(-14, wet=0.5)
def battle_start(dice: Dice) -> Wave:
    hit = s.mix(_chord(dice, i.brass, "E2 E3 Bb3 F4", 0.55), 0.8 * i.tom(dice), 0.4 * i.anvil(dice))
    return s.mix(0.6 * m.whoosh(dice, 0.22, 400, 4000), (0.18, hit))


@effect(-16, wet=0.5)
def victory(dice: Dice) -> Wave:
    chords = ((0, "C3 G3 E4", 0.2), (0.25, "D3 A3 F#4", 0.2), (0.5, "E2 E3 B3 G#4 B4", 1.0))
    return s.mix(
        *((when, _chord(dice, i.brass, notes, held)) for when, notes, held in chords),
        (0.5, 0.6 * i.tom(dice)),
    )


@effect(-17, wet=0.6)
def defeat(dice: Dice) -> Wave:
    chords = ((0, "D3 A3 F4", 0.7), (0.8, "Bb2 G3 Eb4", 0.7), (1.6, "D2 A2 D3 D4", 1.4))
    beats = [(when, 0.7**n * i.heartbeat(dice)) for n, when in enumerate((0, 0.9, 2.2))]
    return s.mix(*((when, _chord(dice, i.strings, notes, held)) for when, notes, held in chords), *beats)


@effect(-31, wet=0)
def menu_move(dice: Dice) -> Wave:
    return s.mix(0.4 * m.click(dice, 2400), m.chime(880, 0.014))


@effect(-25, wet=0.1)
def menu_accept(dice: Dice) -> Wave:
    return s.mix(0.5 * m.click(dice), _chimes("D5 A5", 0.055, 0.045))


@effect(-27, wet=0.1)
def menu_back(dice: Dice) -> Wave:
    return s.mix(0.5 * m.click(dice, 1200), _chimes("A4 D4", 0.055, 0.04))


@effect(-24, wet=0.05)
def menu_refuse(dice: Dice) -> Wave:
    return s.mix(0.5 * m.click(dice, 700), m.beep(196, 0.07), (0.1, m.beep(185, 0.12)))
