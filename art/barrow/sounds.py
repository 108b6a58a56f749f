"""Remakes The Barrow's music and sounds: `python -m art.barrow.sounds`."""

import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from art.sounds import instruments as i
from art.sounds import noises
from art.sounds import signals as s
from art.sounds.effect import Effect, Effects
from art.sounds.encoding import write_effect, write_loop
from art.sounds.monster_voices import CRIES, Cry, throat
from art.sounds.score import Score
from art.sounds.signals import Dice, Wave

SOUNDS = Path(__file__).resolve().parents[2] / "examples" / "barrow" / "assets" / "sounds"
EFFECTS = Effects()


def flute(dice: Dice, pitch: float, held: float) -> Wave:
    """Wooden and breathy. Each note slides up into tune."""
    seconds = held + 0.12
    time = s.clock(seconds)
    tune = pitch * (1 - 0.025 * np.exp(-time / 0.05) + 0.005 * np.clip(time, 0, 1) * s.sine(seconds, 4.6))
    tone = s.sine(seconds, tune) + 0.14 * s.sine(seconds, 2 * tune) + 0.1 * s.sine(seconds, 3 * tune)
    breath = s.band(s.noise(dice, seconds), pitch, 5 * pitch)
    return (tone + 0.16 * breath) * s.gate(seconds, 0.07, 0.14)


def frame_drum(dice: Dice) -> Wave:
    skin = s.partials(0.8, dice.uniform(70, 74), ((1, 1, 0.2), (1.59, 0.6, 0.12), (2.14, 0.35, 0.08)))
    return s.mix(skin, 0.25 * noises.burst(dice, 200, 1400, 0.012))


def barrow_music(dice: Dice) -> Wave:
    """D Phrygian, in three: a lyre and a flute over an open fifth."""
    score = Score(dice, tempo=84, bars=12, hall=3.2, beats_a_bar=3)
    score.play(i.strings, "D2+A2:6", list(range(0, 12, 2)), -8, spread=0.4, wet=0.5)
    home, flat, low = "D3:1 A3:.5 D4 A3:1", "Eb3:1 G3:.5 Bb3 G3:1", "C3:1 G3:.5 C4 G3:1"
    lyre = " ".join((home, home, flat, home, home, low, low, home, flat, low, flat, home))
    score.play(i.pluck, lyre, [0], -4, pan=-0.3, wet=0.35)
    tune = (
        "D4:2 F4:.5 G4 A4:2 G4:.5 F4 G4:1.5 F4:.5 Eb4:1 D4:2 r:1 "
        "A4:2 Bb4:.5 A4 C5:1.5 Bb4:.5 A4:1 G4:1 A4:.5 G4 F4:1 A4:2 r:1 "
        "Bb4:1.5 A4:.5 G4:1 G4:1 F4:.5 Eb4 C4:1 Eb4:1.5 F4:.5 Eb4:1 D4:2 r:1"
    )
    score.play(flute, tune, [0], 0, pan=0.2, wet=0.6)
    score.strike(frame_drum, "X.......o.x.", list(range(12)), -7, wet=0.3)
    return score.master(-20)


def draught(dice: Dice, pitch: float, held: float) -> Wave:
    """Wind across the mouth of the mound. Each gust fades into the next at constant power."""
    seconds = 2 * held
    wind = s.sweep(s.low(s.noise(dice, seconds), 1200), pitch * 2 ** (0.4 * s.wander(dice, seconds, 0.8)), 5)
    leaves = s.band(s.noise(dice, seconds), 1500, 7000) * (1 + 0.6 * s.wander(dice, seconds, 3))
    return (wind + 0.06 * leaves) * np.sqrt(s.gate(seconds, held, held))


def barrow_air(dice: Dice) -> Wave:
    score = Score(dice, tempo=60, bars=3, hall=3)
    score.play(draught, "D3+A3:4 D3+G3 Eb3+A3", [0], 0, spread=0.7, wet=0.5)
    score.strike(i.drip, "...x......................o..........x", [0], -12, spread=0.8, wet=2)
    return score.master(-32)


def knock(dice: Dice, pitch: float, life: float) -> Wave:
    """On thick wood, whose ringing dies at once."""
    modes = ((1, 1, life), (1.7, 0.6, life / 2), (2.9, 0.4, life / 3), (4.6, 0.2, life / 5))
    return s.mix(s.partials(6 * life, pitch, modes), 0.5 * noises.burst(dice, 150, 1500, 0.012))


@EFFECTS.add(-19, wet=0.35)
def oak_open(dice: Dice) -> Wave:
    hinge = s.low(noises.creak(dice, 0.9, 210, 18, 60, 110, 70, 25), 2200)
    return s.mix(0.5 * noises.click(dice, 700), 0.5 * knock(dice, 160, 0.03), (0.1, hinge))


@EFFECTS.add(-16, wet=0.35)
def oak_shut(dice: Dice) -> Wave:
    hinge = s.low(noises.creak(dice, 0.5, 210, 80, 50, 20), 2200)
    return s.mix(0.4 * hinge, (0.52, knock(dice, 88, 0.09)), (0.62, 0.3 * noises.click(dice, 700)))


@EFFECTS.add(-28, variants=3, wet=0.3)
def stone_step(dice: Dice) -> Wave:
    sole = s.mix(0.6 * noises.thud(dice.uniform(90, 120), 0.014), noises.burst(dice, 250, 1800, 0.012))
    return s.mix(sole, (dice.uniform(0.03, 0.06), 0.3 * noises.burst(dice, 1800, 6500, 0.03, 0.015)))


def wight(cry: Cry, dice: Dice) -> Wave:
    """More breath than voice, with a rattle of bones."""
    voice = s.unit(throat(dice, cry, 1.3, 92, 1.25, 0.3, 1.6))
    bones = s.mix(
        *(
            (dice.uniform(0, cry.seconds / 2), knock(dice, dice.uniform(600, 1300), 0.008))
            for _ in range(16 if cry.name == "death" else 4)
        )
    )
    return s.mix(voice, (cry.seconds * 0.7, 0.3 * s.unit(bones)))


def effects() -> Iterator[Effect]:
    yield from EFFECTS
    yield from (Effect(f"wight_{cry.name}", partial(wight, cry), -17, wet=0.4) for cry in CRIES)


def dice_for(name: str) -> Dice:
    return np.random.default_rng(zlib.crc32(name.encode()))


def main() -> None:
    SOUNDS.mkdir(parents=True, exist_ok=True)
    for effect in effects():
        for number in range(1, effect.variants + 1):
            name = f"{effect.name}_{number}" if effect.variants > 1 else effect.name
            dice = dice_for(name)
            wave = s.room(dice, effect.recipe(dice), 0.5 + 1.6 * effect.wet, effect.wet)
            write_effect(SOUNDS / f"{name}.ogg", wave, effect.level)
    for track in (barrow_music, barrow_air):
        write_loop(SOUNDS / f"{track.__name__}.mp3", track(dice_for(track.__name__)))


if __name__ == "__main__":
    main()
