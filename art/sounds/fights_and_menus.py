"""Shots, wounds, the turns of a battle, trade and the menus."""

from art.sounds import instruments as i
from art.sounds import noises
from art.sounds import signals as s
from art.sounds.effect import Effects
from art.sounds.score import chimes, hertz
from art.sounds.signals import Dice, Wave

FIGHTS_AND_MENUS = Effects()


def _chord(dice: Dice, instrument: i.Instrument, notes: str, held: float) -> Wave:
    return s.unit(s.mix(*(instrument(dice, hertz(note), held) for note in notes.split())))


@FIGHTS_AND_MENUS.add(-13, variants=3, wet=0.35)
def shot(dice: Dice) -> Wave:
    blast = s.mix(
        noises.burst(dice, 900, 9000, 0.014),
        noises.burst(dice, 120, 2200, 0.05),
        noises.thud(dice.uniform(62, 72), 0.05),
    )
    return s.mix(
        s.drive(blast, 4),
        (0.11, 0.2 * noises.click(dice, 1300)),
        (0.4, 0.04 * noises.scatter(dice, 0.2, 3600, 3)),
    )


@FIGHTS_AND_MENUS.add(-22, variants=3)
def shot_wall(dice: Dice) -> Wave:
    pitch = dice.uniform(2200, 3600)
    ricochet = s.sweep(s.noise(dice, 0.3), s.curve(0.3, pitch, pitch * 0.6, pitch * 0.45), 25) * s.decay(
        0.3, 0.12
    )
    return s.mix(
        noises.burst(dice, 400, 6000, 0.014),
        0.5 * noises.clang(dice, pitch / 4, 0.04),
        (0.02, 0.4 * ricochet),
    )


@FIGHTS_AND_MENUS.add(-20, variants=2)
def shot_glass(dice: Dice) -> Wave:
    pane = s.mix(
        noises.clang(dice, 1900, 0.1), 0.5 * noises.thud(190, 0.025), noises.burst(dice, 3000, 11000, 0.02)
    )
    return s.mix(pane, (0.03, 0.35 * noises.scatter(dice, 0.4, 4200, 12, 0.03)))


@FIGHTS_AND_MENUS.add(-18, variants=3, wet=0.15)
def shot_flesh(dice: Dice) -> Wave:
    return s.mix(
        noises.thud(dice.uniform(80, 105), 0.035),
        0.6 * noises.burst(dice, 500, 3000, 0.012),
        noises.squelch(dice, 0.3),
    )


@FIGHTS_AND_MENUS.add(-18, variants=2)
def spit(dice: Dice) -> Wave:
    return s.mix(
        0.6 * noises.squelch(dice, 0.16, 280),
        (0.1, noises.burst(dice, 700, 4000, 0.03)),
        (0.1, 0.7 * noises.whoosh(dice, 0.3, 2800, 900)),
    )


@FIGHTS_AND_MENUS.add(-15, variants=3, wet=0.1)
def party_hurt(dice: Dice) -> Wave:
    throat = s.saw(0.24, s.curve(0.24, 150, 135, 95) * dice.uniform(0.85, 1.2)) + 0.5 * s.noise(dice, 0.24)
    grunt = s.unit(s.ring(throat, 580, 6) + 0.6 * s.ring(throat, 1150, 8)) * s.gate(0.24, 0.015, 0.18)
    return s.mix(
        s.drive(s.mix(noises.thud(64, 0.06), noises.burst(dice, 200, 2500, 0.025)), 2),
        (0.04, 0.8 * s.low(grunt, 2200)),
    )


@FIGHTS_AND_MENUS.add(-18, variants=2)
def shield_hit(dice: Dice) -> Wave:
    field = s.sine(
        0.5, s.curve(0.5, 520, 330, 300) * (1 + 0.4 * s.sine(0.5, dice.uniform(70, 110)))
    ) * s.decay(0.5, 0.13)
    return s.mix(0.7 * field, 0.6 * noises.clang(dice, 850, 0.1), 0.4 * noises.arc(dice, 0.14))


@FIGHTS_AND_MENUS.add(-15, wet=0.3)
def weak_hit(dice: Dice) -> Wave:
    """A crunch, and two bright notes that are heard above any weapon."""
    crunch = s.drive(s.mix(noises.thud(78, 0.05), noises.scatter(dice, 0.09, 900, 9, 0.006)), 3)
    return s.mix(0.8 * crunch, (0.03, 0.6 * chimes("A6 E7", 0.06, 0.09)))


@FIGHTS_AND_MENUS.add(-20, wet=0.5)
def heal(dice: Dice) -> Wave:
    return s.mix(0.8 * noises.hiss(dice, 0.22, 3000), (0.12, 0.4 * chimes("D5 F#5 A5 D6", 0.07, 0.2)))


@FIGHTS_AND_MENUS.add(-21, wet=0.4)
def status(dice: Dice) -> Wave:
    pitch = s.curve(0.5, 330, 560, 470)
    warble = (s.sine(0.5, pitch) + 0.6 * s.sine(0.5, pitch * 1.41)) * (1 + 0.7 * s.sine(0.5, 19))
    return s.mix(0.3 * warble * s.gate(0.5, 0.04, 0.35), 0.4 * noises.whoosh(dice, 0.4, 700, 3000))


@FIGHTS_AND_MENUS.add(-17, wet=0.5)
def level_up(dice: Dice) -> Wave:
    return s.mix(
        0.5 * chimes("D5 A5 D6 E6 F#6 A6", 0.075, 0.25), (0.3, _chord(dice, i.brass, "D3 A3 D4 F#4", 0.7))
    )


@FIGHTS_AND_MENUS.add(-21, wet=0.15)
def trade(dice: Dice) -> Wave:
    return s.mix(
        noises.scatter(dice, 0.25, 2700, 8, 0.05),
        (0.24, noises.click(dice, 600)),
        (0.27, 0.5 * chimes("G5 D6", 0.07, 0.14)),
    )


@FIGHTS_AND_MENUS.add(-14, wet=0.5)
def battle_start(dice: Dice) -> Wave:
    hit = s.mix(_chord(dice, i.brass, "E2 E3 Bb3 F4", 0.55), 0.8 * i.tom(dice), 0.4 * i.anvil(dice))
    return s.mix(0.6 * noises.whoosh(dice, 0.22, 400, 4000), (0.18, hit))


@FIGHTS_AND_MENUS.add(-16, wet=0.5)
def victory(dice: Dice) -> Wave:
    chords = ((0, "C3 G3 E4", 0.2), (0.25, "D3 A3 F#4", 0.2), (0.5, "E2 E3 B3 G#4 B4", 1.0))
    return s.mix(
        *((when, _chord(dice, i.brass, notes, held)) for when, notes, held in chords),
        (0.5, 0.6 * i.tom(dice)),
    )


@FIGHTS_AND_MENUS.add(-17, wet=0.6)
def defeat(dice: Dice) -> Wave:
    chords = ((0, "D3 A3 F4", 0.7), (0.8, "Bb2 G3 Eb4", 0.7), (1.6, "D2 A2 D3 D4", 1.4))
    beats = [(when, 0.7**n * i.heartbeat(dice)) for n, when in enumerate((0, 0.9, 2.2))]
    return s.mix(*((when, _chord(dice, i.strings, notes, held)) for when, notes, held in chords), *beats)


@FIGHTS_AND_MENUS.add(-31, wet=0)
def menu_move(dice: Dice) -> Wave:
    return s.mix(0.4 * noises.click(dice, 2400), noises.chime(880, 0.014))


@FIGHTS_AND_MENUS.add(-25, wet=0.1)
def menu_accept(dice: Dice) -> Wave:
    return s.mix(0.5 * noises.click(dice), chimes("D5 A5", 0.055, 0.045))


@FIGHTS_AND_MENUS.add(-27, wet=0.1)
def menu_back(dice: Dice) -> Wave:
    return s.mix(0.5 * noises.click(dice, 1200), chimes("A4 D4", 0.055, 0.04))


@FIGHTS_AND_MENUS.add(-24, wet=0.05)
def menu_refuse(dice: Dice) -> Wave:
    return s.mix(0.5 * noises.click(dice, 700), noises.beep(196, 0.07), (0.1, noises.beep(185, 0.12)))
