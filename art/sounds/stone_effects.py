"""The effects of the fantasy kit: oak, iron, rope, stone, water and bells."""

import numpy as np

from art.sounds import instruments as i
from art.sounds import noises
from art.sounds import signals as s
from art.sounds.effect import Effects
from art.sounds.score import hertz
from art.sounds.signals import Dice, Wave

STONE_EFFECTS = Effects()
add = STONE_EFFECTS.add


def knock(dice: Dice, pitch: float) -> Wave:
    modes = ((1, 1, 0.045), (1.7, 0.7, 0.03), (2.9, 0.5, 0.018), (4.4, 0.3, 0.01))
    return s.unit(s.mix(s.partials(0.3, pitch, modes), noises.burst(dice, pitch, 2500, 0.008)))


def boom(dice: Dice, pitch: float = 60) -> Wave:
    return s.mix(noises.thud(pitch, 0.09), noises.burst(dice, 70, 700, 0.07), 0.2 * grit(dice, 0.35))


def grit(dice: Dice, seconds: float) -> Wave:
    grains = s.band(s.noise(dice, seconds), 900, 5000) * np.abs(s.wander(dice, seconds, 160)) ** 4
    return s.unit(grains * s.decay(seconds, seconds / 3))


def grind(dice: Dice, seconds: float) -> Wave:
    rub = s.band(s.noise(dice, seconds), 70, 650) + 0.25 * s.band(s.noise(dice, seconds), 900, 3200)
    return s.unit(rub * (1 + 0.7 * s.wander(dice, seconds, 45))) * s.gate(seconds, 0.04, 0.12)


def chain(dice: Dice, seconds: float, links_a_second: float) -> Wave:
    links = [
        (
            when + dice.uniform(0, 0.02),
            dice.uniform(0.4, 1) * noises.clang(dice, dice.uniform(700, 1500), 0.02),
        )
        for when in np.arange(0, seconds, 1 / links_a_second)
    ]
    return s.unit(s.mix(*links))


def splash(dice: Dice, seconds: float) -> Wave:
    spray = noises.burst(dice, 700, 6000, seconds / 5, 0.02)
    return s.mix(
        spray, 0.6 * noises.whoosh(dice, seconds / 2, 300, 900), 0.6 * noises.squelch(dice, seconds, 700)
    )


def toll(dice: Dice, pitch: float, life: float) -> Wave:
    """A church bell: hum, prime, minor third, fifth and octave, each a pair that beats."""
    tuned = ((0.5, 0.6, 1), (1, 0.8, 0.7), (1.19, 0.8, 0.55), (1.5, 0.3, 0.4), (2, 1, 0.45), (3, 0.5, 0.25))
    modes = [
        (ratio * beat, level * share, life * lasts)
        for ratio, level, lasts in (*tuned, (4.1, 0.35, 0.15), (5.4, 0.2, 0.1))
        for beat, share in ((1, 1), (1.004, 0.5))
    ]
    ringing = s.unit(s.partials(life * 3.5, pitch, modes)) * s.gate(life * 3.5, 0.001, life * 1.5)
    return s.mix(ringing, 0.2 * noises.clang(dice, pitch * 4, 0.03))


def strum(dice: Dice, notes: str, apart: float) -> Wave:
    plucks = [(n * apart, i.pluck(dice, hertz(note), 0.5)) for n, note in enumerate(notes.split())]
    return s.unit(s.mix(*plucks))


def sung(dice: Dice, notes: str, held: float) -> Wave:
    return s.unit(s.mix(*(i.choir(dice, hertz(note), held) for note in notes.split())))


def twang(dice: Dice, pitch: float) -> Wave:
    cord = s.low(s.saw(0.3, pitch * (1 + 0.5 * s.decay(0.3, 0.02))), 1800) * s.decay(0.3, 0.05)
    return s.mix(0.7 * knock(dice, 260), cord, (0.02, 0.5 * noises.whoosh(dice, 0.2, 3000, 1200)))


def blaze(dice: Dice, seconds: float) -> Wave:
    roar = s.band(s.noise(dice, seconds), 70, 900) * s.gate(seconds, 0.05, seconds * 0.8)
    return s.mix(roar, 0.4 * noises.whoosh(dice, seconds / 2, 300, 1600, 500), 0.3 * grit(dice, seconds))


@add(-28, variants=3, wet=0.25)
def stone_step(dice: Dice) -> Wave:
    heel = s.mix(0.7 * noises.thud(dice.uniform(85, 110), 0.018), noises.burst(dice, 200, 1700, 0.012))
    return s.mix(heel, (dice.uniform(0.04, 0.07), 0.3 * grit(dice, 0.12)))


@add(-29, variants=2)
def stone_crawl_step(dice: Dice) -> Wave:
    return s.mix(
        0.5 * noises.thud(90, 0.02), 0.5 * noises.whoosh(dice, 0.3, 600, 1500), 0.3 * grit(dice, 0.3)
    )


@add(-27, variants=4, wet=0.3)
def water_step(dice: Dice) -> Wave:
    return splash(dice, dice.uniform(0.32, 0.42))


@add(-22, wet=0.6)
def stone_stairs(dice: Dice) -> Wave:
    return s.mix(*((0.23 * n, 0.78**n * stone_step(dice)) for n in range(6)))


@add(-19)
def stone_door_open(dice: Dice) -> Wave:
    hinge = noises.creak(dice, 0.7, 380, 30, 95, 160, 70)
    return s.mix(0.5 * noises.click(dice, 650), 0.4 * knock(dice, 170), (0.08, hinge))


@add(-17)
def stone_door_close(dice: Dice) -> Wave:
    hinge = 0.4 * noises.creak(dice, 0.55, 360, 130, 80, 35)
    return s.mix(
        hinge, (0.55, knock(dice, 105)), (0.55, 0.6 * boom(dice)), (0.62, 0.3 * noises.click(dice, 650))
    )


@add(-20)
def stone_door_refuse(dice: Dice) -> Wave:
    return s.mix(knock(dice, 130), 0.3 * chain(dice, 0.25, 16), (0.15, 0.8 * knock(dice, 120)))


@add(-19)
def stone_door_unlock(dice: Dice) -> Wave:
    turn = 0.4 * noises.creak(dice, 0.2, 900, 50, 120)
    return s.mix(
        0.4 * chain(dice, 0.12, 30),
        (0.1, turn),
        (0.3, noises.clang(dice, 310, 0.04)),
        (0.3, knock(dice, 150)),
    )


@add(-18)
def portcullis_open(dice: Dice) -> Wave:
    return s.mix(0.7 * chain(dice, 0.8, 15), 0.5 * grind(dice, 0.8), (0.78, 0.5 * noises.slam(dice, 90)))


@add(-15)
def portcullis_close(dice: Dice) -> Wave:
    return s.mix(
        0.5 * chain(dice, 0.55, 30),
        0.3 * grind(dice, 0.55),
        (0.55, noises.slam(dice, 62)),
        (0.55, boom(dice)),
    )


@add(-18)
def stone_switch_lever(dice: Dice) -> Wave:
    return s.mix(
        0.5 * noises.creak(dice, 0.24, 430, 50, 120),
        (0.22, knock(dice, 125)),
        (0.28, 0.3 * chain(dice, 0.3, 20)),
    )


@add(-18)
def stone_switch_valve(dice: Dice) -> Wave:
    pawl = [(0.13 * n, 0.6 * knock(dice, 300 + 12 * n)) for n in range(7)]
    return s.mix(*pawl, 0.5 * noises.creak(dice, 0.9, 240, 25, 60, 30), (0.92, knock(dice, 110)))


@add(-20, wet=0.5)
def stone_switch_console(dice: Dice) -> Wave:
    return s.mix(0.5 * toll(dice, hertz("A5"), 0.25), sung(dice, "D4 A4", 0.2))


@add(-20)
def stone_switch_button(dice: Dice) -> Wave:
    return s.mix(0.6 * grind(dice, 0.2), (0.17, knock(dice, 210)))


@add(-16, wet=0.4)
def stone_switch_target(dice: Dice) -> Wave:
    return toll(dice, hertz("D5"), 0.5)


@add(-19, wet=0.4)
def stone_switch_socket(dice: Dice) -> Wave:
    return s.mix(knock(dice, 420), 0.4 * grind(dice, 0.2), (0.18, 0.6 * strum(dice, "D4 A4 D5", 0.06)))


@add(-22)
def stone_socket_empty(dice: Dice) -> Wave:
    return s.mix(0.5 * grind(dice, 0.18), (0.12, 0.6 * strum(dice, "A4 D4", 0.08)))


@add(-20)
def stone_switch_return(dice: Dice) -> Wave:
    return s.mix(0.5 * chain(dice, 0.25, 28), (0.25, knock(dice, 115)))


@add(-25, wet=0.15)
def stone_timer_tick(dice: Dice) -> Wave:
    return knock(dice, 720)


@add(-19)
def stone_plate_down(dice: Dice) -> Wave:
    return s.mix(0.5 * grind(dice, 0.17), (0.14, boom(dice, 80)))


@add(-22)
def stone_plate_up(dice: Dice) -> Wave:
    return s.mix(0.6 * grind(dice, 0.22), (0.2, knock(dice, 190)))


@add(-18)
def stone_block_push(dice: Dice) -> Wave:
    return s.mix(grind(dice, 0.7), (0.62, 0.4 * boom(dice, 70)))


@add(-15, wet=0.4)
def stone_block_sink(dice: Dice) -> Wave:
    return s.mix(0.5 * grind(dice, 0.45), (0.4, boom(dice, 48)), (0.5, 0.25 * grit(dice, 0.7)))


@add(-19, wet=0.4)
def stone_block_reset(dice: Dice) -> Wave:
    return s.mix(0.5 * strum(dice, "A4 F4 D4", 0.08), 0.5 * grind(dice, 0.5), (0.45, 0.7 * boom(dice)))


@add(-17)
def stone_pit_open(dice: Dice) -> Wave:
    return s.mix(
        noises.click(dice, 500),
        0.5 * noises.creak(dice, 0.3, 300, 60, 150),
        (0.3, knock(dice, 95)),
        (0.44, 0.4 * knock(dice, 100)),
    )


@add(-17)
def stone_pit_shut(dice: Dice) -> Wave:
    return s.mix(0.4 * chain(dice, 0.35, 22), (0.35, knock(dice, 100)), (0.35, 0.6 * boom(dice)))


@add(-15, wet=0.4)
def stone_fall(dice: Dice) -> Wave:
    return s.mix(0.3 * grit(dice, 0.3), 0.5 * noises.whoosh(dice, 0.85, 300, 1300), (0.8, boom(dice, 55)))


@add(-18, wet=0.6)
def stone_teleport(dice: Dice) -> Wave:
    return s.mix(strum(dice, "D4 F4 A4 C5 E5 A5 D6", 0.045), 0.6 * noises.whoosh(dice, 0.7, 300, 3500))


@add(-21, wet=0.5)
def stone_teleporter_on(dice: Dice) -> Wave:
    return s.mix(0.6 * strum(dice, "D4 A4 E5", 0.1), sung(dice, "D3 A3", 0.3))


@add(-22, wet=0.5)
def stone_teleporter_off(dice: Dice) -> Wave:
    return s.mix(strum(dice, "E5 A4 D4", 0.1), 0.5 * noises.whoosh(dice, 0.6, 2000, 250))


@add(-20, wet=0.5)
def stone_cover_found(dice: Dice) -> Wave:
    return s.mix(knock(dice, 160), (0.13, knock(dice, 160)), (0.28, 0.7 * strum(dice, "D5 A5 B5 A5", 0.11)))


@add(-18)
def stone_panel_pull(dice: Dice) -> Wave:
    return s.mix(0.7 * grind(dice, 0.55), (0.5, boom(dice, 72)))


@add(-14)
def stone_trap_plate(dice: Dice) -> Wave:
    spikes = s.mix(noises.whoosh(dice, 0.1, 1500, 5000), (0.07, noises.scatter(dice, 0.06, 1500, 4, 0.1)))
    return s.mix(0.6 * knock(dice, 200), (0.04, spikes), (0.11, boom(dice, 85)))


@add(-15, wet=0.4)
def stone_trap_laser(dice: Dice) -> Wave:
    return s.mix(blaze(dice, 0.6), 0.4 * toll(dice, 932, 0.2), 0.4 * toll(dice, 1319, 0.2))


@add(-23)
def stone_trap_arm(dice: Dice) -> Wave:
    return s.mix(*((0.08 * n, knock(dice, 380 + 60 * n)) for n in range(5)))


@add(-23)
def stone_trap_disarm(dice: Dice) -> Wave:
    return s.mix(*((0.05 * n**1.4, 0.8**n * knock(dice, 620 - 70 * n)) for n in range(5)))


@add(-22, wet=0.12)
def stone_pickup(dice: Dice) -> Wave:
    return s.mix(
        noises.whoosh(dice, 0.14, 700, 2000), (0.08, 0.5 * chain(dice, 0.1, 25)), (0.08, knock(dice, 280) / 2)
    )


@add(-22, wet=0.12)
def stone_trade(dice: Dice) -> Wave:
    return noises.scatter(dice, 0.35, 2800, 10, 0.05)


@add(-17)
def stone_prop_break(dice: Dice) -> Wave:
    pieces = [
        (when, (0.6 - when) * knock(dice, dice.uniform(400, 1300))) for when in dice.uniform(0.03, 0.45, 9)
    ]
    return s.mix(knock(dice, 160), noises.burst(dice, 500, 5000, 0.03), *pieces)


@add(-23)
def stone_prop_search(dice: Dice) -> Wave:
    return s.mix(
        noises.creak(dice, 0.3, 450, 40, 110), (0.25, 0.5 * knock(dice, 240)), (0.3, 0.4 * grit(dice, 0.3))
    )


@add(-12, wet=0.5)
def stone_burst(dice: Dice) -> Wave:
    return s.mix(s.drive(boom(dice, 45), 3), blaze(dice, 1.1), (0.15, 0.4 * stone_prop_break(dice)))


@add(-16, variants=2, wet=0.2)
def crossbow_shot(dice: Dice) -> Wave:
    return twang(dice, dice.uniform(120, 140))


@add(-21, variants=2)
def stone_shot_wall(dice: Dice) -> Wave:
    return s.mix(knock(dice, dice.uniform(600, 800)), 0.5 * grit(dice, 0.25), (0.13, 0.3 * knock(dice, 950)))


@add(-19)
def stone_shield_hit(dice: Dice) -> Wave:
    return s.mix(knock(dice, 150), 0.5 * noises.clang(dice, 520, 0.07))


@add(-20, wet=0.5)
def stone_heal(dice: Dice) -> Wave:
    return s.mix(strum(dice, "F4 A4 C5 F5", 0.07), 0.5 * sung(dice, "F4 C5", 0.2))


@add(-17, wet=0.5)
def stone_level_up(dice: Dice) -> Wave:
    return s.mix(strum(dice, "D4 A4 B4 D5 F#5 A5", 0.08), (0.48, 0.7 * toll(dice, hertz("D6"), 0.3)))


@add(-15, wet=0.4)
def stone_battle_start(dice: Dice) -> Wave:
    horn = s.unit(s.mix(i.brass(dice, hertz("D3"), 0.5), i.brass(dice, hertz("A3"), 0.5)))
    return s.mix(i.tom(dice), (0.16, i.tom(dice)), (0.16, horn))


@add(-17, wet=0.5)
def stone_victory(dice: Dice) -> Wave:
    return s.mix(
        strum(dice, "D4 A4 B4 A4", 0.15),
        (0.6, strum(dice, "D4 F#4 A4 D5", 0.03)),
        (0.4, sung(dice, "D3 A3 F#4", 0.7)),
    )


@add(-17, wet=0.6)
def stone_defeat(dice: Dice) -> Wave:
    return s.mix(
        toll(dice, hertz("D3"), 0.9),
        (0.3, 0.6 * sung(dice, "Eb3 Bb3", 0.6)),
        (1.2, 0.6 * sung(dice, "D3 A3", 1)),
    )


@add(-13, wet=0.6)
def great_bell(dice: Dice) -> Wave:
    return toll(dice, hertz("D3"), 2.2)


@add(-17)
def sword_swing(dice: Dice) -> Wave:
    return s.mix(noises.whoosh(dice, 0.18, 700, 3200), (0.14, 0.6 * noises.clang(dice, 1250, 0.1)))


@add(-16)
def ability_mace(dice: Dice) -> Wave:
    return s.mix(0.6 * noises.whoosh(dice, 0.2, 250, 800), (0.17, boom(dice, 85)), (0.17, knock(dice, 190)))


@add(-19)
def ability_dagger(dice: Dice) -> Wave:
    return s.mix(noises.whoosh(dice, 0.1, 1800, 4800), (0.08, 0.4 * noises.clang(dice, 2400, 0.04)))


@add(-17)
def ability_staff(dice: Dice) -> Wave:
    return s.mix(blaze(dice, 0.4), 0.25 * toll(dice, hertz("A5"), 0.12))


@add(-14)
def ability_fireball(dice: Dice) -> Wave:
    return s.mix(blaze(dice, 0.9), (0.25, 0.7 * boom(dice, 52)))


@add(-17)
def ability_ice_shard(dice: Dice) -> Wave:
    return s.mix(noises.whoosh(dice, 0.2, 2000, 5000), (0.16, noises.scatter(dice, 0.35, 2600, 12, 0.05)))


@add(-14, wet=0.5)
def ability_lightning(dice: Dice) -> Wave:
    return s.mix(s.drive(grit(dice, 0.25), 6), (0.06, grind(dice, 1) * s.decay(1, 0.3)), boom(dice, 50))


@add(-16, wet=0.5)
def ability_smite(dice: Dice) -> Wave:
    return s.mix(boom(dice, 75), toll(dice, hertz("A4"), 0.25), 0.7 * sung(dice, "D4 A4", 0.15))


@add(-20, wet=0.5)
def ability_prayer(dice: Dice) -> Wave:
    return s.mix(0.3 * toll(dice, hertz("D6"), 0.2), sung(dice, "D3 A3 D4", 0.4))


@add(-17)
def ability_volley(dice: Dice) -> Wave:
    return s.mix(*((0.1 * n, twang(dice, 150 + 18 * n)) for n in range(3)))


@add(-19, wet=0.4)
def ability_song(dice: Dice) -> Wave:
    return s.mix(strum(dice, "D3 A3 D4 F4", 0.025), (0.24, strum(dice, "G3 D4 G4 B4", 0.025)))


@add(-21, wet=0.5)
def ability_lullaby(dice: Dice) -> Wave:
    return strum(dice, "A4 F4 G4 D4", 0.2)
