"""What each weapon sounds like. `ability_shotgun` goes with any weapon whose sprite is `shotgun`."""

from art.sounds import noises
from art.sounds import signals as s
from art.sounds.effect import Effect
from art.sounds.signals import Dice, Wave


def shotgun(dice: Dice) -> Wave:
    blast = s.mix(
        noises.burst(dice, 600, 7000, 0.035), noises.burst(dice, 70, 1300, 0.11), noises.thud(54, 0.08)
    )
    rack = s.mix(
        noises.click(dice, 520), 0.4 * noises.whoosh(dice, 0.14, 900, 2200), (0.15, noises.click(dice, 760))
    )
    return s.mix(s.drive(blast, 5), (0.45, 0.4 * rack))


def rifle(dice: Dice) -> Wave:
    crack = s.drive(
        s.mix(
            noises.burst(dice, 1800, 12000, 0.012), noises.burst(dice, 200, 3000, 0.04), noises.thud(84, 0.04)
        ),
        5,
    )
    echoes = [(0.16 * n, 0.4**n * s.low(crack, 2600 / n)) for n in (1, 2, 3)]
    bolt = s.mix(noises.click(dice, 900), (0.13, noises.click(dice, 1200)))
    return s.mix(crack, *echoes, (0.65, 0.25 * bolt))


def revolver(dice: Dice) -> Wave:
    bang = s.drive(s.mix(noises.burst(dice, 350, 6000, 0.03), noises.thud(96, 0.045)), 5)
    return s.mix(
        bang,
        0.14 * noises.clang(dice, 1500, 0.12),
        (0.3, 0.2 * noises.click(dice, 2100)),
        (0.36, 0.25 * noises.click(dice, 1600)),
    )


def flamer(dice: Dice) -> Wave:
    jet = s.sweep(s.noise(dice, 1.1), s.curve(1.1, 220, 800, 600, 250), 1.2) * s.gate(1.1, 0.1, 0.5)
    roar = s.drive(jet * (1 + 0.5 * s.wander(dice, 1.1, 45)), 2)
    return s.mix(
        0.4 * noises.click(dice, 1500),
        0.25 * noises.hiss(dice, 0.9, 2500),
        (0.06, s.mix(roar, 0.6 * noises.thud(58, 0.08))),
    )


def arc(dice: Dice) -> Wave:
    charge = s.sine(0.14, s.curve(0.14, 700, 3400)) * s.gate(0.14, 0.05, 0.01)
    strike = s.mix(
        noises.burst(dice, 1200, 11000, 0.025), 0.6 * noises.thud(110, 0.03), 0.9 * noises.arc(dice, 0.5)
    )
    return s.mix(0.25 * charge, (0.12, strike))


def cleaver(dice: Dice) -> Wave:
    chop = s.mix(
        noises.thud(130, 0.025), 0.7 * noises.squelch(dice, 0.2), 0.35 * noises.clang(dice, 1500, 0.08)
    )
    return s.mix(0.7 * noises.whoosh(dice, 0.18, 600, 3200, 1200), (0.15, chop))


def hammer(dice: Dice) -> Wave:
    blow = s.drive(s.mix(noises.slam(dice, 56), 0.4 * noises.clang(dice, 520, 0.1)), 2)
    return s.mix(0.5 * noises.whoosh(dice, 0.24, 180, 800, 350), (0.2, blow))


def injector(dice: Dice) -> Wave:
    puff = s.mix(noises.burst(dice, 1500, 8000, 0.03), 0.7 * noises.bubble(380, 0.014))
    return s.mix(
        puff, 0.4 * noises.whoosh(dice, 0.16, 4200, 2000), (0.17, 0.35 * noises.hiss(dice, 0.25, 4000))
    )


def cannon(dice: Dice) -> Wave:
    tube = s.unit(s.ring(noises.burst(dice, 60, 900, 0.1), 150, 5))
    boom = s.mix(
        noises.burst(dice, 40, 900, 0.22),
        0.7 * noises.burst(dice, 500, 5000, 0.03),
        noises.thud(44, 0.16),
        tube,
    )
    return s.mix(
        s.drive(boom, 4),
        (0.6, 0.15 * noises.motor(dice, 0.22, 90, 150)),
        (0.8, 0.25 * noises.clang(dice, 260, 0.05)),
    )


LEVELS = {
    shotgun: -12, rifle: -13, revolver: -14, flamer: -15, arc: -17, cleaver: -17, hammer: -14, injector: -20,
    cannon: -12,
}  # fmt: skip
WEAPONS = [Effect(f"ability_{recipe.__name__}", recipe, level) for recipe, level in LEVELS.items()]
