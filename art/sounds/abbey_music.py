"""The music of the fantasy kit: one chant, which each track sings in its own mode and at its own pace."""

from math import sin

from art.sounds import instruments as i
from art.sounds import noises
from art.sounds import signals as s
from art.sounds.fantasy_tones import surf
from art.sounds.score import Score, arpeggio
from art.sounds.signals import Dice, Wave
from art.sounds.stone_effects import toll

# Four phrases of eight beats each, in D Dorian.
CALL = "D4:1 A4 B4 A4 G4 F4:.5 G4 A4:2"
ANSWER = "C5:1 A4 G4 F4 E4:.5 F4 E4:1 D4:2"
RISE = "A4:1 C5 D5:1.5 E5:.5 D5:1 C5:.5 B4 A4:2"
CLOSE = "G4:1 A4:.5 G4 F4:1 E4 C4 E4 D4:2"
CHANT = f"{CALL} {ANSWER} {RISE} {CLOSE}"
AEOLIAN = {"B": "Bb"}
PHRYGIAN = {"B": "Bb", "E": "Eb"}
MIXOLYDIAN = {"F": "F#"}
MAJOR = {"F": "F#", "C": "C#"}


def in_mode(notes: str, mode: dict[str, str]) -> str:
    return notes.translate(str.maketrans(mode))


def cantor(dice: Dice, pitch: float, held: float) -> Wave:
    """Three voices in unison, with no vibrato, on a vowel that changes from note to note."""
    seconds = held + 0.25
    voices = [
        s.saw(seconds, pitch * (1 + 0.005 * s.wander(dice, seconds, 5)), dice.random()) for _ in range(3)
    ]
    raw = s.low(s.mix(*voices), 2400) + 0.05 * s.noise(dice, seconds)
    first, second = ((700, 1100), (450, 800), (480, 1600))[dice.integers(3)]
    vowel = s.ring(raw, first, 5) + 0.6 * s.ring(raw, second, 8) + 0.35 * s.ring(raw, 2600, 12)
    tone = vowel + 0.25 * s.low(raw, 300)
    return tone / tone.std() * s.gate(seconds, 0.12, 0.3)


def harp(dice: Dice, pitch: float, held: float) -> Wave:
    life = 0.9 * (262 / pitch) ** 0.4
    place = dice.uniform(1, 1.25)
    modes = [(n, abs(sin(n * place)) / n**1.5, life / n**0.8) for n in range(1, 10)]
    return s.partials(3, pitch, modes)


def organ(dice: Dice, pitch: float, held: float) -> Wave:
    seconds = held + 0.4
    ranks = ((1, 1), (2.002, 0.7), (3, 0.35), (4.005, 0.3), (6, 0.12), (8.01, 0.08))
    return s.mix(*(level * s.sine(seconds, pitch * ratio) for ratio, level in ranks)) * s.gate(
        seconds, 0.3, 0.5
    )


def recorder(dice: Dice, pitch: float, held: float) -> Wave:
    seconds = held + 0.08
    tune = pitch * (1 + 0.003 * s.wander(dice, seconds, 6))
    tone = s.sine(seconds, tune) + 0.08 * s.sine(seconds, 2 * tune) + 0.16 * s.sine(seconds, 3 * tune)
    return (tone + 0.1 * s.band(s.noise(dice, seconds), pitch, 4 * pitch)) * s.gate(seconds, 0.05, 0.1)


def shawm(dice: Dice, pitch: float, held: float) -> Wave:
    seconds = held + 0.03
    reed = s.square(seconds, pitch * (1 + 0.003 * s.wander(dice, seconds, 9)), 0.22)
    return s.low(0.4 * reed + s.ring(reed, 1150, 3), 3500) * s.gate(seconds, 0.02, 0.05)


def tower_bell(dice: Dice, pitch: float, held: float) -> Wave:
    return toll(dice, pitch, 2.2)


def frame_drum(dice: Dice) -> Wave:
    modes = ((1, 1, 0.18), (1.59, 0.7, 0.12), (2.14, 0.5, 0.08), (2.65, 0.3, 0.05))
    return s.mix(s.partials(0.8, dice.uniform(72, 76), modes), 0.5 * noises.burst(dice, 200, 1600, 0.014))


def rim(dice: Dice) -> Wave:
    return s.mix(noises.thud(260, 0.02), noises.burst(dice, 700, 4000, 0.015))


def abbey_title(dice: Dice) -> Wave:
    """Dorian. The whole chant, sung across the water to a bell."""
    score = Score(dice, tempo=58, bars=9, hall=5)
    score.play(tower_bell, "D3:16 A3 D3:4", [0], -3, wet=0.6)
    score.play(cantor, f"r:2 {CHANT}", [0], 0, octave=-1, wet=0.8)
    score.play(cantor, f"r:2 {RISE} {CLOSE}", [4], -7, wet=1)
    score.play(organ, "D2+A2:10 F2+C3:4 D2+A2 A2+E3:8 C2+G2:6 D2+A2:4", [0], -11)
    score.play(harp, "r:2 " + arpeggio("A3+E4+A4 A3+E4+C5 C3+G3+E4", "01210121", 0.5), [4], -8)
    score.play(surf, "D3:6", [0, 3, 6], -17)
    return score.master(-20)


def abbey_cloister(dice: Dice) -> Wave:
    """Dorian. A harp walks round the garth, and a recorder remembers the chant."""
    score = Score(dice, tempo=76, bars=10, hall=3.5)
    home, fourth, seventh, third = "D3+A3+D4+F4", "G2+D3+B3+D4", "C3+G3+C4+E4", "F3+A3+C4+F4"
    chords = f"{home} {fourth} {home} {third} {home} A2+E3+A3+C4 {fourth} {seventh} {home} {seventh}"
    score.play(harp, arpeggio(chords, "01232.21", 0.5), [0], -2, wet=0.5)
    score.play(recorder, CHANT, [1], -1, octave=1, wet=0.7)
    score.play(organ, "D2+A2:20", [0, 5], -16)
    score.play(i.bell, "D5:1 A5", [9], -12, wet=1)
    return score.master(-21)


def abbey_catacomb(dice: Dice) -> Wave:
    """Phrygian. A burial procession, sung low in fifths."""
    score = Score(dice, tempo=46, bars=6, hall=6)
    score.play(cantor, in_mode(f"{CALL} r:2 {CLOSE}", PHRYGIAN), [1], 0, octave=-1, wet=1)
    score.play(cantor, "G2:1 D3 Eb3 D3 C3 Bb2:.5 C3 D3:2 r:2 C3:2 Bb2:1 G2 F2 Bb2 A2:2", [1], -4, wet=1)
    score.play(organ, "D2:12", [0, 3], -9)
    score.play(tower_bell, "D3:12 Eb3", [0], -5, wet=0.9)
    score.strike(frame_drum, "X.......o.....o.", [*range(6)], -8, wet=0.7)
    return score.master(-22)


def abbey_cistern(dice: Dice) -> Wave:
    """Aeolian. The chant falls in drops, and each drop has its echo."""
    score = Score(dice, tempo=64, bars=8, hall=6)
    score.play(
        harp, in_mode(f"{CALL} r:4 {RISE} r:2 {ANSWER}", AEOLIAN), [0], 0, octave=1, wet=0.9, echo=0.45
    )
    score.play(i.choir, "D3+A3+E4:8 Bb2+F3+D4 F3+C4+G4 G2+D3+Bb3:4 A2+E3+C4", [0], -5, wet=1)
    score.play(i.glass, "A4:4 r:6 E5:3", [2], -10, wet=1)
    score.play(i.drone, "D2:8 Bb1 F2 G2:4 A2", [0], -12, wet=0)
    score.strike(i.drip, "...x......o..X.........o", [0, 2, 3, 5, 6], -14, wet=1.3, echo=0.3)
    return score.master(-22)


def abbey_cavern(dice: Dice) -> Wave:
    """Mixolydian. The sea breathes, and something far off sings half of the chant at half its pace."""
    score = Score(dice, tempo=62, bars=8, hall=7)
    score.play(surf, "D3:8 C3 D3 A2", [0], -9, wet=0.6)
    score.play(i.strings, "D2+A2:8 D2+A2 C2+G2 G2+D3", [0], -6, wet=0.7)
    score.play(i.glass, "r:2 D4 A4 B4 A4 G4 F#4:1 G4 A4:4", [0], -1, wet=1.2, echo=0.3)
    score.play(recorder, in_mode(CLOSE, MIXOLYDIAN), [5], -2, wet=1.2, echo=0.35)
    score.play(i.music_box, "D6:.5 A5 E6:1", [4, 7], -11, wet=1.3, echo=0.5)
    score.strike(frame_drum, "X..o", [0, 2, 4, 6], -10, wet=1)
    return score.master(-22)


def abbey_battle(dice: Dice) -> Wave:
    """Dorian. The chant as a stamping dance, on a shawm and then in the choir."""
    score = Score(dice, tempo=138, bars=16, hall=2)
    roots = "D3+A3+D4 D3+A3+D4 F3+C4+F4 D3+A3+D4 A2+E3+A3 G2+D3+G3 C3+G3+C4 D3+A3+D4"
    score.play(i.pluck, arpeggio(roots, "00201021", 0.5), [0, 8], -4, wet=0.15)
    score.play(i.strings, "D2+A2:8 F2+C3:4 D2+A2 A2+E3 G2+D3 C2+G2 D2+A2", [0, 8], -8)
    score.play(shawm, CHANT, [0], 0, wet=0.3)
    score.play(cantor, CHANT, [8], -1, octave=-1)
    score.play(recorder, CHANT, [8], -5, octave=1)
    score.strike(frame_drum, "X..x..x.X...x.o.", [*range(16)], -2)
    score.strike(rim, "....X..o..o.X..o", [*range(16)], -11)
    score.strike(i.tom, "........o.oxx.XX", [7, 15], -5)
    score.play(i.bell, "D4", [0, 8], -7)
    return score.master(-19)


def abbey_boss(dice: Dice) -> Wave:
    """Phrygian, in seven. Full organ and choir, under bells rung in alarm."""
    score = Score(dice, tempo=168, bars=12, hall=3.2, beats_a_bar=7)
    call = "D4:2 A4 Bb4:3 A4:2 G4:1 F4 G4:3 A4:7 C5:2 A4 G4:3 F4:2 Eb4 C4:1 Eb4:2 D4:7"
    score.play(cantor, call, [0, 6], 0, octave=-1, wet=0.6)
    score.play(i.brass, call, [6], -2, wet=0.5)
    score.play(organ, "D2+D3+A3:7 Eb2+Eb3+Bb3 D2+D3+A3 C2+C3+G3 Eb2+Eb3+Bb3 D2+D3+A3", [0, 6], -6)
    score.play(i.pluck, "D3:1 D3:.5 D3 A3:1 D3:.5 D3 Eb3:1 D3 C3", [*range(12)], -6, wet=0.15)
    score.play(i.bell, "D5:2 Bb4 A4:3", [2, 5, 8, 11], -6, wet=0.7)
    score.play(tower_bell, "D3", [0, 3, 6, 9], -4)
    score.strike(frame_drum, "X.....o.X.....o.X...x...x.o.", [*range(12)], -2)
    score.strike(i.tom, "X...............X", [*range(12)], -6, wet=0.5)
    return score.master(-19)


def abbey_ending(dice: Dice) -> Wave:
    """Major. The tide has gone out, and the bells ring down the scale."""
    score = Score(dice, tempo=66, bars=10, hall=4.5)
    chords = (
        "D3+A3+F#4 D3+A3+F#4 F#2+C#3+A3 G2+D3+B3 D3+A3+F#4 F#2+C#3+A3 G2+D3+B3 A2+E3+A3 G2+D3+B3 D3+A3+F#4"
    )
    score.play(cantor, in_mode(CHANT, MAJOR), [0], 0, wet=0.8)
    score.play(harp, arpeggio(chords, "01210121", 0.5), [0], -4, wet=0.5)
    score.play(i.choir, chords.replace(" ", ":4 ", 1), [0], -9, wet=0.8)
    score.play(i.music_box, "D6:.5 C#6 B5 A5 G5 F#5 E5 D5", [8, 9], -4, wet=0.9)
    score.play(i.drone, "D2:8 F#2:4 G2 D2 F#2 G2 A2 G2 D2", [0], -13, wet=0)
    return score.master(-20)


TRACKS = (
    abbey_title, abbey_cloister, abbey_catacomb, abbey_cistern, abbey_cavern,
    abbey_battle, abbey_boss, abbey_ending,
)  # fmt: skip
