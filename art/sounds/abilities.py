"""What the party's abilities sound like. `ability_flame` goes with any ability whose sprite is `flame`."""

from art.sounds import noises
from art.sounds import signals as s
from art.sounds.effect import Effect
from art.sounds.fights_and_menus import shot
from art.sounds.signals import Dice, Wave


def burst(dice: Dice) -> Wave:
    return s.mix(*((0.085 * n, shot(dice)) for n in range(3)))


def snipe(dice: Dice) -> Wave:
    bolt = s.mix(noises.click(dice, 900), (0.13, noises.click(dice, 1200)))
    return s.mix(shot(dice), 0.8 * noises.burst(dice, 80, 1500, 0.16), (0.55, 0.3 * bolt))


def turret(dice: Dice) -> Wave:
    return s.mix(
        noises.clang(dice, 240, 0.05),
        (0.08, 0.5 * noises.motor(dice, 0.35, 120, 260)),
        (0.45, 0.3 * noises.beep(1320, 0.1)),
    )


def drone(dice: Dice) -> Wave:
    return s.mix(
        noises.motor(dice, 0.7, 110, 300, 340, 320),
        (0.4, 0.3 * noises.beep(1568, 0.06)),
        (0.5, 0.3 * noises.beep(2093, 0.09)),
    )


def slash(dice: Dice) -> Wave:
    return s.mix(noises.whoosh(dice, 0.18, 900, 4500, 1800), (0.1, 0.4 * noises.clang(dice, 2300, 0.12)))


def bash(dice: Dice) -> Wave:
    return s.mix(
        0.5 * noises.whoosh(dice, 0.15, 300, 1100),
        (0.12, s.mix(noises.thud(70, 0.06), 0.7 * noises.clang(dice, 180, 0.06))),
    )


def flame(dice: Dice) -> Wave:
    roar = s.band(s.noise(dice, 0.9), 90, 1600) * (1 + 0.5 * s.wander(dice, 0.9, 35)) * s.gate(0.9, 0.08, 0.6)
    return s.mix(0.5 * noises.thud(60, 0.08), roar, 0.15 * noises.scatter(dice, 0.8, 2500, 20, 0.002))


def shock(dice: Dice) -> Wave:
    return s.mix(noises.burst(dice, 1500, 10000, 0.02), noises.arc(dice, 0.55))


def frost(dice: Dice) -> Wave:
    return s.mix(noises.hiss(dice, 0.6, 3500), (0.12, 0.6 * noises.scatter(dice, 0.6, 3400, 18, 0.05)))


def acid(dice: Dice) -> Wave:
    return s.mix(noises.squelch(dice, 0.35, 600), (0.1, 0.6 * noises.hiss(dice, 0.9, 2800, 0.1)))


def grenade(dice: Dice) -> Wave:
    blast = s.mix(
        noises.burst(dice, 40, 700, 0.25), 0.7 * noises.burst(dice, 500, 6000, 0.05), noises.thud(48, 0.14)
    )
    return s.mix(s.drive(blast, 3), (0.25, 0.15 * noises.scatter(dice, 0.8, 1200, 14)))


def shield(dice: Dice) -> Wave:
    pitch = s.curve(0.6, 110, 290, 330, 330)
    return s.mix(s.low(s.saw(0.6, pitch) + s.saw(0.6, pitch * 1.51), 1800) * s.gate(0.6, 0.1, 0.35))


def guard(dice: Dice) -> Wave:
    return s.mix(
        0.5 * noises.clang(dice, 410, 0.04),
        (0.1, noises.clang(dice, 230, 0.09)),
        (0.1, noises.thud(90, 0.04)),
    )


def vent(dice: Dice) -> Wave:
    return s.mix(noises.click(dice, 700), (0.03, noises.hiss(dice, 0.9, 1100)))


def scan(dice: Dice) -> Wave:
    return s.mix(*((0.2 * n, 0.45**n * noises.chime(1320, 0.09)) for n in range(3)))


def dice(dice: Dice) -> Wave:
    return s.mix(
        *((0.55 * (1 - 0.72**n), 0.85**n * noises.click(dice, dice.uniform(900, 1500))) for n in range(8))
    )


LEVELS = {
    shot: -15, burst: -14, snipe: -13, turret: -20, drone: -21, slash: -19, bash: -16, flame: -16, shock: -18,
    frost: -20, acid: -20, grenade: -12, shield: -21, guard: -20, vent: -22, scan: -23, dice: -24,
}  # fmt: skip
ABILITIES = [Effect(f"ability_{recipe.__name__}", recipe, level) for recipe, level in LEVELS.items()]
