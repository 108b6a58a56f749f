"""The five floors. Each bends the title's motif (root, third, second, fifth below) its own way."""

from art.sounds import instruments as i
from art.sounds.score import Score, arpeggio
from art.sounds.signals import Dice, Wave


def security(dice: Dice) -> Wave:
    """A minor. A night watch that nobody keeps: a ticking pulse and a tune over the intercom."""
    score = Score(dice, tempo=84, bars=24, hall=3.5)
    home = "A2+E3+B3+C4:8 F2+E3+A3+C4 D3+F3+A3+E4 E2+E3+A3+B3:4 E2+E3+G#3+B3"
    away = "F2+F3+A3+E4:8 C3+G3+B3+E4 Bb2+F3+A3+D4 E2+D3+G#3+B3"
    score.play(i.pad, home, [0, 8], -7, spread=0.6)
    score.play(i.pad, away, [16], -5, spread=0.6)
    pulse = "0..0..0.0..0..1."
    score.play(i.bass, arpeggio("A1+E2 F1+C2 D2+A1 E2+B1", pulse, 0.5), [0, 8], -6, wet=0.15)
    score.play(i.drone, "F1:8 C2 Bb1 E2", [16], -10, wet=0)
    score.play(i.electric_piano, "r:8 A4:1.5 C5:.5 B4:2 E4:4 r:8 A4:1.5 C5:.5 B4:6", [0], -3, echo=0.45)
    tune = "A4:1.5 C5:.5 B4:2 E4:3 r:1 A4:1.5 C5:.5 E5:1 D5 C5:3 r:1 F5:1.5 E5:.5 D5:2 A4:3 C5:1 B4:4 G#4"
    score.play(i.electric_piano, tune, [8], 0, echo=0.4, pan=-0.15)
    score.play(i.glass, "E5:3 C5:1 A4:4 G4:2 B4 E5:4 F5:3 E5:1 D5:2 A4 B4:6", [16], -2, wet=0.8, pan=0.2)
    chords = "A3+C4+E4+F4 G3+B3+E4+G4 F3+Bb3+D4+A4 E3+G#3+D4+B3"
    score.play(i.blip, arpeggio(chords, "0123.2130123.21.", 0.5), [16], -9, spread=0.7, echo=0.4)
    score.strike(i.hat, "x.o.x.o.x.o.x.oo", [*range(4, 22)], -22, pan=0.4)
    score.strike(i.kick, "X.....o.........", [*range(8, 22)], -8)
    score.strike(i.anvil, "............x...", [9, 11, 13, 15, 17, 19, 21], -16, pan=-0.5, wet=1, echo=0.4)
    score.strike(i.groan, "..X", [1, 14, 22], -15, spread=0.9, wet=1.5)
    return score.master(-21)


def plant(dice: Dice) -> Wave:
    """C Phrygian. The machines keep time, stop for four bars, and start again."""
    score = Score(dice, tempo=96, bars=28, hall=2.6)
    running = [*range(16), *range(20, 28)]
    riff = "C2:.75 C2:.25 r:.5 C2 Eb2 C2 Db2:1 C2:.75 C2:.25 r:.5 C2 G2 F2 Db2:1"
    lifted = "Ab1:.75 Ab1:.25 r:.5 Ab1 C2 Ab1 Eb2:1 Bb1:.75 Bb1:.25 r:.5 Bb1 F2 Bb1 Db2:1"
    score.play(i.bass, riff, [0, 2, 4, 6, 8, 10, 20, 22], -4, wet=0.1)
    score.play(i.bass, lifted, [12, 14, 24, 26], -4, wet=0.1)
    score.play(i.pad, "C3+G3+Eb4:8 C3+G3+Bb3 Ab2+Eb3+C4:4 Bb2+F3+Db4 Ab2+Eb3+C4 Bb2+F3+Db4", [8, 20], -8)
    call = "C4:1.5 Eb4:.5 Db4:2 G3:4 r:1 C4 Eb4 F4 G4:3 F4:1"
    answer = "Eb4:3 C4:1 Db4:2 F4 Ab4:1.5 G4:.5 Eb4:2 Db4:4"
    score.play(i.pluck, call, [4], -3, echo=0.45, pan=0.2)
    score.play(i.strings, f"{call} {answer}", [8], -1, octave=-1, wet=0.5, pan=-0.15)
    score.play(i.brass, f"{call} {answer}", [20], -1, wet=0.6, echo=0.25)
    score.play(i.choir, "F3+C4+Ab4:8 Db3+Db4+F4:4 G3+Db4+F4", [16], -5, spread=0.6, wet=0.9)
    score.play(i.bell, "C5:1.5 Eb5:.5 Db5:2 Ab4:4 F4:8", [16], -6, wet=0.9)
    score.play(i.blip, arpeggio("C4+G4+C5 " * 8, "0.10.20.10.20.1.", 0.25), [20], -13, spread=0.8, echo=0.3)
    score.strike(i.kick, "X.....x.X.......", running, -6)
    score.strike(i.anvil, "....X......o..x.", running[2:], -12, pan=-0.35, wet=0.5)
    score.strike(i.steam, "..x.......X.....", running, -19, pan=0.5)
    score.strike(i.hat, "x.ooX.o.x.ooX.o.", running[8:], -21, pan=0.2)
    score.strike(i.tom, "........o.o.xxXX", [7, 19, 27], -7, spread=0.4, wet=0.4)
    score.strike(i.groan, "X", [16, 18], -12, spread=0.8, wet=1.2)
    return score.master(-20)


def quarantine(dice: Dice) -> Wave:
    """E minor, in three. A ward's lullaby on a music box, over a heart monitor."""
    score = Score(dice, tempo=76, bars=32, hall=5, beats_a_bar=3)
    verse = "E5:2 G5:1 F#5:2 B4:1 E5:1 G5 A5 G5:3 C6:2 B5:1 A5:2 E5:1 F#5:1 G5 F#5 D#5:3"
    close = "E5:2 G5:1 F#5:2 B4:1 E5:1 G5 C6 B5:3 A5:2 F5:1 C5:2 F5:1 D#5:2 F#5:1 E5:3"
    score.play(i.music_box, f"{verse} {close}", [0], -1, wet=0.8, pan=0.2)
    chords = "E3+B3+G4 D#3+B3+F#4 C3+G3+E4 C3+G3+E4 A2+E3+C4 A2+E3+C4 B2+F#3+A3 B2+F#3+D#4"
    ending = "E3+B3+G4 D#3+B3+F#4 C3+G3+E4 G2+G3+D4 F2+F3+C4 F2+F3+A3 B2+F#3+A3 E2+E3+B3"
    score.play(i.piano, arpeggio(chords, "0.2", 1), [0, 24], -7, wet=0.7, pan=-0.25)
    score.play(i.piano, arpeggio(ending, "012", 1), [8], -5, wet=0.7, pan=-0.25)
    score.play(i.pad, ending.replace(" ", ":3 ", 1), [8], -11, spread=0.6)
    drift = "C3+G3+Eb4:6 Ab2+Ab3+Eb4 E3+B3+G4 B2+A3+D#4"
    score.play(i.choir, drift, [16], -4, spread=0.7, wet=1)
    score.play(i.glass, "G5:3 Eb5:2 D5:1 C5:3 B4 E5:2 G5:1 Bb5:3 A5:2 F#5:1 D#5:3", [16], -4, wet=1, echo=0.3)
    score.play(i.strings, verse, [24], -3, octave=-2, wet=0.6)
    score.play(i.music_box, "r:3 B5:6 E6 C6 B5:3", [24], -9, echo=0.5, wet=1)
    score.play(i.drone, "E2:6 C2 A1 B1 E2 C2 F1 B1:3 E2 C2:6 Ab1 E2 B1 E2 C2 A1 B1", [0], -14, wet=0)
    score.play(i.blip, "B5:.15", [*range(22), 23, 26, 30], -25, pan=-0.7, wet=0.7)
    score.strike(i.breath, "X", [3, 11, 17, 21, 28], -18, spread=0.8, wet=1)
    score.strike(i.heartbeat, "X", [*range(16, 24)], -10)
    return score.master(-22)


def laboratories(dice: Dice) -> Wave:
    """F sharp minor, in five. An experiment still running, with chords that slip by thirds."""
    score = Score(dice, tempo=104, bars=24, hall=3.8, beats_a_bar=5)
    first = "F#3+C#4+G#4+A4 D3+A3+F#4+G#4 D3+A3+E4+F4 C#3+G#3+F4+B4"
    second = "B2+F#3+D4+C#5 G3+D4+F#4+B4 Bb2+F3+Db4+C5 C#3+G#3+F4+D5"
    order = "01231213210123121323"
    score.play(i.blip, arpeggio(first, order, 0.5), [0, 8], -6, spread=0.6, echo=0.42)
    score.play(i.pluck, arpeggio(second, order, 0.5), [16], -5, spread=0.6, echo=0.35)
    score.play(i.drone, "F#1:10 D2 D2 C#2", [0], -11, wet=0)
    roots = "F#1 D2 D2 C#2 B1 G1 Bb1 C#2"
    score.play(i.bass, arpeggio(roots, "0..0..0.0.0..0..0...", 0.5), [8], -6, wet=0.1)
    score.play(i.pad, f"{first} {second}".replace(" ", ":10 ", 1), [8], -8, spread=0.7)
    score.play(i.music_box, "r:10 F#5:1.5 A5 G#5:2 C#5:5 r:10 F5:1.5 G#5 B5:7", [0], -6, echo=0.45, wet=0.8)
    tune = "F#5:1.5 A5 G#5:2 C#5:5 F#5:1.5 A5 B5:2 G#5:5 A5:1.5 F5 E5:2 D5:3 A4:2 B4:3 C#5:2 G#4:5"
    score.play(i.glass, tune, [8], -1, wet=0.7, echo=0.25)
    reply = "D5:3 C#5:2 F#4:5 B4:1.5 D5 F#5:2 E5:3 D5:2 Db5:3 C5:2 F5:5 D5:3 C#5:2 G#4:4"
    score.play(i.strings, reply, [16], -1, wet=0.7, pan=-0.2)
    score.strike(i.hat, "x.o.oox.o.oox.o.x.oo", [*range(4, 23)], -21, spread=0.6)
    score.strike(i.kick, "X.....x.............", [*range(8, 23)], -8)
    score.strike(i.brush, "............X.......", [*range(12, 23)], -16, wet=0.7, echo=0.3)
    score.strike(i.drip, "...x.....o....X", [0, 2, 5, 7, 14, 23], -19, spread=0.9, wet=1.2)
    return score.master(-21)


def growth(dice: Dice) -> Wave:
    """D Phrygian, at a resting pulse. The walls breathe, and have learned the tune."""
    score = Score(dice, tempo=54, bars=16, hall=6)
    score.strike(i.heartbeat, "X...x...X...x...", [*range(16)], -6, wet=0.25)
    score.play(i.drone, "D2:16 Bb1:8 A1 D2 Eb2 G1 A1", [0], -10, wet=0.1)
    chords = "D3+A3:8 D3+A3+Eb4 Bb2+F3+Db4 A2+E3+Bb3 D3+A3+F4 Eb3+Bb3+Gb4 G2+D3+Bb3+Eb4 A2+E3+C#4"
    score.play(i.choir, chords, [0], -4, spread=0.7, wet=0.9)
    low_call = "r:4 D3:1.5 F3:.5 Eb3:2 A2:6 r:2 Bb2:1.5 Db3:.5 C3:2 F3:4 E3:3 Eb3:1 C#3:3"
    score.play(i.strings, low_call, [0], -2, wet=0.6, pan=-0.25)
    hymn = "D5:1.5 F5:.5 Eb5:2 A4:4 Bb4:1.5 Eb5:.5 Gb5:2 F5 Eb5 D5:3 Eb5:1 Bb4:2 G4 Bb4 A4:5"
    score.play(i.choir, hymn, [8], 0, wet=1, pan=0.15)
    score.play(i.strings, hymn, [8], -6, octave=-1, wet=0.8, pan=-0.3)
    score.play(i.glass, "A5+Bb5:7 r:9 E6+F6:7", [2], -18, spread=0.9, wet=1.5)
    score.play(i.bell, "D3:16 Bb2 D3:8 Eb3 G3", [0], -6, wet=0.9)
    score.strike(i.tom, "X.........o..x..", [*range(8, 15)], -7, wet=0.7, spread=0.4)
    score.strike(i.breath, "X", [*range(0, 16, 2)], -15, spread=0.6, wet=0.8)
    score.strike(i.drip, ".x....o......X", [1, 3, 6, 7, 12, 15], -19, spread=0.9, wet=1.4)
    return score.master(-20)


def room_tone(dice: Dice) -> Wave:
    """Ventilation, mains hum, and the building settling a long way off."""
    score = Score(dice, tempo=60, bars=8, hall=4)
    score.play(i.ventilation, "G1+G1:4 " * 8, [0], 0, spread=0.9, wet=0.3)
    score.strike(i.groan, "..X", [2], -11, pan=-0.7, wet=2)
    score.strike(i.groan, "..o", [6], -15, pan=0.7, wet=2)
    score.strike(i.drip, ".x.......o", [0, 4, 5], -17, spread=0.8, wet=2)
    return score.master(-31)


TRACKS = (security, plant, quarantine, laboratories, growth, room_tone)
