"""Music for the title, fights, the trader and the ending."""

from art.sounds import instruments as i
from art.sounds.score import Score, arpeggio
from art.sounds.signals import Dice, Wave


def title(dice: Dice) -> Wave:
    """D minor. The motif on a piano, a climb on strings, and the motif again with everyone."""
    score = Score(dice, tempo=76, bars=24, hall=4.5)
    verse = "D3+A3+F4 D3+A3+E4 Bb2+F3+D4 Bb2+F3+E4 G2+D3+Bb3 Eb3+G3+Bb3 A2+E3+D4 A2+E3+C#4"
    climb = "Bb2+F3+D4 C3+G3+E4 A2+F3+C4 D3+A3+F4 G2+G3+Bb3 Bb2+F3+D4 Eb3+Bb3+G4 A2+G3+C#4"
    theme = (
        "D5:1.5 F5:.5 E5:2 A4:4 D5:1.5 F5:.5 G5:1 F5 E5:3 r:1 "
        "Bb5:1.5 A5:.5 G5:1 D5 Eb5:3 G5:1 E5:2 D5 C#5:3 r:1"
    )
    rise = "F4:2 G4:1 A4 G4:3 E4:1 A4:2 C5 D5:3 A4:1 Bb4:2 D5 F5:3 E5:.5 F5 G5:2 Eb5 E5:4"
    score.play(i.piano, theme, [0], -2, wet=0.7, echo=0.25, pan=0.15)
    score.play(i.piano, arpeggio(verse, "012.", 1), [0], -7, wet=0.6, pan=-0.2)
    score.play(i.piano, arpeggio(f"{climb} {verse}", "01212121", 0.5), [8], -5, wet=0.5, pan=-0.2)
    score.play(i.pad, verse.replace(" ", ":4 ", 1), [0], -12, spread=0.7)
    score.play(i.pad, climb.replace(" ", ":4 ", 1), [8], -7, spread=0.7)
    score.play(i.strings, rise, [8], 0, wet=0.7, pan=0.2)
    score.play(i.choir, verse.replace(" ", ":4 ", 1), [16], -4, spread=0.7, wet=0.8)
    score.play(i.brass, theme, [16], 0, octave=-1, wet=0.7, pan=-0.1)
    score.play(i.strings, theme, [16], -3, wet=0.8, pan=0.3)
    score.play(i.drone, "D2:8 Bb1 G1:4 Eb2 A1:8", [0], -13, wet=0)
    score.play(i.drone, "Bb1:4 C2 A1 D2 G1 Bb1 Eb2 A1 D2:8 Bb1 G1:4 Eb2 A1:8", [8], -8, wet=0)
    score.play(i.bell, "D3", [0, 16], -5, wet=0.9)
    score.strike(i.heartbeat, "X.......x.......", [*range(4, 16)], -10)
    score.strike(i.tom, "X.....o.x.....oo", [*range(16, 23)], -5, wet=0.5, spread=0.3)
    score.strike(i.tom, "....o.o.ooooxxXX", [15], -6, wet=0.5, spread=0.4)
    score.strike(i.anvil, "............X", [17, 19, 21], -14, wet=1, pan=0.5)
    score.strike(i.crash, "X", [16], -13, wet=0.6)
    return score.master(-19)


def battle(dice: Dice) -> Wave:
    """E Phrygian. A riff, a tune over it, a half-time break and a last chorus."""
    score = Score(dice, tempo=138, bars=32, hall=1.8)
    riff = "E2:.5 E2:.25 E2 G2:.75 E2:.25 E2:.5 F2:1 E2:.5 E2 E2:.25 E2 Bb2:.75 A2 E2:.5 G2 F2"
    chorus = arpeggio("C2 D2 E2 E2 C2 A1 F2 B1", "00000000", 0.5)
    for side in (-0.75, 0.75):
        score.play(i.guitar, riff, [0, 2, 4, 6], -5, pan=side, wet=0.1)
        score.play(i.guitar, "C3:4 D3 E2:6 G2:2 C3:4 A2 F2 B2", [8, 24], -8, pan=side, wet=0.15)
        score.play(i.guitar, riff, [20, 22], -6, pan=side, wet=0.1)
    score.play(i.bass, riff, [0, 2, 4, 6, 16, 18, 20, 22], -3, octave=-1, wet=0)
    score.play(i.bass, chorus, [8, 24], -3, wet=0)
    tune = "E4:1.5 G4 F#4:1 D4:2 A4 B4:1.5 G4 F#4:1 E4:3 r:1 E4:1.5 G4 C5:1 A4:1.5 C5 E5:1 F5:2 C5 B4 D#5"
    score.play(i.brass, tune, [8, 24], 0, wet=0.4, echo=0.25)
    score.play(i.strings, tune, [24], -4, octave=1, wet=0.5, pan=0.25)
    score.play(i.blip, arpeggio("E4+B4+E5+F5 " * 4, "0120130120130132", 0.25), [4, 16, 20], -8, spread=0.7)
    chords = "C4+E4+G4 D4+F#4+A4 E4+G4+B4 E4+G4+B4 C4+E4+G4 C4+E4+A4 C4+F4+A4 B3+D#4+F#4"
    score.play(i.blip, arpeggio(chords, "0120120120120121", 0.25), [24], -10, spread=0.8, echo=0.3)
    score.play(i.glass, "E5:3 G5:1 F5:4 B4:7", [16], -3, wet=0.8, echo=0.4)
    driving = [*range(16), *range(20, 32)]
    score.strike(i.kick, "X..x..X.X.x...x.", driving, -3, wet=0.03)
    score.strike(i.kick, "X.........x.....", [16, 17, 18, 19], -5, wet=0.1)
    score.strike(i.snare, "....X.......X...", [bar for bar in driving if bar % 8 != 7], -5, wet=0.35)
    score.strike(i.snare, "....X...x.xxXoXX", [7, 15, 23, 31], -4, wet=0.35)
    score.strike(i.hat, "X.xoX.x.X.xoX.xo", driving, -17, pan=0.3)
    score.strike(i.anvil, "........X.....o.", [1, 3, 5, 16, 17, 18, 19], -9, pan=-0.3, wet=0.6)
    score.strike(i.crash, "X", [0, 8, 12, 16, 24, 28], -11, spread=0.5)
    return score.master(-18)


def boss(dice: Dice) -> Wave:
    """D Phrygian, in seven. The growth's hymn at three times the pulse, always a beat short."""
    score = Score(dice, tempo=168, bars=24, hall=2.8, beats_a_bar=7)
    riff = "D2:.5 D2 D2 F2:1 D2:.5 Eb2:1 D2:.5 D2 Ab2:1 A2"
    roots = "D2 D2 Bb1 A1 G1 Eb2 Bb1 A1"
    chords = "D3+A3+F4 D3+A3+Eb4 Bb2+F3+Db4 A2+E3+C#4 G3+Bb3+D4 Eb3+Bb3+Gb4 Bb2+F3+D4 A2+G3+C#4"
    for side in (-0.75, 0.75):
        score.play(i.guitar, riff, [0, 1, 2, 3, 14, 15], -5, pan=side, wet=0.1)
        score.play(i.guitar, arpeggio(roots, "000.0.000.0.00", 0.5), [16], -9, octave=1, pan=side, wet=0.1)
    score.play(i.bass, riff, [0, 1, 2, 3, 14, 15], -3, wet=0)
    score.play(i.bass, arpeggio(roots, "00000000000000", 0.5), [4, 16], -3, wet=0)
    hymn = "D4:3 F4:4 Eb4:3 A3:4 Bb3:3 Db4:2 F4 E4:7 G4:3 Bb4:2 A4 Gb4:3 Eb4:2 Bb4 D5:3 F5:2 Eb5 C#5:3 A4:4"
    score.play(i.brass, hymn, [4, 16], 0, wet=0.5, pan=-0.1)
    score.play(i.choir, hymn, [16], -1, octave=1, wet=0.8, pan=0.2)
    score.play(i.choir, chords.replace(" ", ":7 ", 1), [4, 16], -5, spread=0.7, wet=0.7)
    score.play(i.blip, arpeggio(chords, "01201201212012", 0.5), [4, 16], -10, octave=1, spread=0.8)
    score.play(i.strings, "D5+Eb5:7 Eb5+E5 E5+F5 G#5+A5", [12], -7, spread=0.7, wet=0.9)
    score.play(i.bell, "D4:3 F4:4 Eb4:3 A3:4", [0, 12], -4, wet=0.8)
    score.play(i.drone, "D2:14", [12], -7, wet=0)
    driving = [*range(12), *range(14, 24)]
    score.strike(i.kick, "X.x.x.......X...X.x.....x...", driving, -3, wet=0.03)
    score.strike(i.snare, "......X.............X.......", driving, -5, wet=0.4)
    score.strike(i.hat, "X.o.x.X.o.o.X.o.x.o.X.o.x.o.", driving, -18, pan=0.3)
    score.strike(i.tom, "X...........x.......x.x.XxXx", [1, 3, 7, 11, 15, 19, 23], -4, spread=0.5, wet=0.4)
    score.strike(i.heartbeat, "X.......X.......X.......X.......X.......X.......X", [12], -3)
    score.strike(i.crash, "X", [0, 4, 8, 12, 16, 20], -11, spread=0.5)
    return score.master(-17.5)


def trader(dice: Dice) -> Wave:
    """G minor, swung. The one warm corner of the site, and a slightly crooked one."""
    score = Score(dice, tempo=88, bars=24, hall=1.7)
    verse = "Bb3+D4+A4 Bb3+D4+F4 Bb3+Eb4+G4 A3+Eb4+G4 G3+Bb3+D4 G3+C4+Eb4 G3+C4+D4 F#3+C4+Eb4"
    bridge = "Bb3+Eb4+G4 A3+Eb4+G4 A3+D4+F4 G3+Bb3+D4 G3+C4+Eb4 F#3+C4+Eb4 F3+Bb3+D4 F#3+C4+D4"
    comping = " ".join(f"{chord}:1.667 {chord}:1.333 r:1" for chord in f"{verse} {verse} {bridge}".split())
    score.play(i.electric_piano, comping, [0], -5, spread=0.5)
    walk = "G2:2 D2 G2 Bb1:1 B1 C2:2 G2 F2 C2:1 D2 Eb2:2 Bb1 A1 Eb2 D2 A1 D2:1 C2 Bb1 F#2"
    stroll = (
        "C2:1 D2 Eb2 E2 F2 C2 A1 F2 Bb1 D2 F2 D2 Eb2 G2 Eb2 Bb1 "
        "A1 C2 Eb2 A1 D2 F#2 A2 D2 G2 F2 D2 Bb1 D2:2 F#2"
    )
    score.play(i.pluck, f"{walk} {walk} {stroll}", [0], -3, wet=0.1)
    tune = (
        "G4:1.667 Bb4:.333 A4:2 D4:3 r:1 G4:.667 Bb4:.333 C5:.667 D5:1.333 C5:1 A4:3 r:1 "
        "Bb4:1.667 D5:.333 G5:1 F5 Eb5:1.667 C5:.333 A4:2 C5:.667 Db5:.333 D5:1 A4:2 F#4:3 r:1"
    )
    score.play(i.pluck, tune, [0], -1, pan=0.25, echo=0.2)
    score.play(i.glass, tune, [8], -2, pan=-0.2, wet=0.5)
    fills = "r:6 A5:.667 F5:.333 D5:1 r:6 G5:.667 Eb5:.333 C5:1 r:14 Eb5:.667 C5:.333 A4:1"
    score.play(i.music_box, fills, [8], -7, pan=0.5)
    middle = (
        "Eb5:3 G5:1 F5:1.667 Eb5:.333 C5:2 D5:3 F5:1 Eb5:1.667 D5:.333 Bb4:2 "
        "C5:3 Eb5:1 D5:2 F#4 G4:1 Bb4 D5:2 A4:3"
    )
    score.play(i.piano, middle, [16], 0, pan=0.15, wet=0.5)
    score.strike(i.brush, "o...X...o...X...", [*range(24)], -18, pan=-0.3)
    score.strike(i.kick, "x.......o.......", [*range(8, 24)], -12)
    return score.master(-21)


def ending(dice: Dice) -> Wave:
    """D major. The title's theme in daylight, with one borrowed chord for what was left below."""
    score = Score(dice, tempo=72, bars=20, hall=4)
    verse = "D3+A3+F#4 C#3+A3+E4 B2+F#3+D4 A2+F#3+C#4 G2+D3+B3 F#2+D3+A3 E3+G3+B3 A2+E3+C#4"
    again = "D3+A3+F#4 C#3+A3+E4 B2+F#3+D4 A2+F#3+C#4 G2+D3+B3 G2+D3+Bb3 A2+E3+C#4 D3+A3+F#4"
    coda = "Bb2+F3+D4 C3+G3+E4 G2+D3+Bb3 A2+E3+D4"
    opening = "D5:1.5 F#5:.5 E5:2 A4:4 D5:1.5 F#5:.5 G5:1 F#5 E5:3 r:1 B5:1.5 A5:.5 G5:1 D5"
    first, second = f"{opening} F#5:3 A5:1 G5:2 F#5 E5:4", f"{opening} Bb5:3 G5:1 F#5:2 E5 D5:4"
    score.play(i.piano, f"{first} {second}", [0], -1, wet=0.6, pan=0.15)
    score.play(i.piano, arpeggio(f"{verse} {again}", "0121.121", 0.5), [0], -6, wet=0.5, pan=-0.2)
    score.play(i.strings, second, [8], -2, octave=-1, wet=0.7, pan=-0.15)
    score.play(i.pad, f"{verse} {again} {coda}".replace(" ", ":4 ", 1), [0], -11, spread=0.7)
    score.play(i.choir, f"{again} {coda}".replace(" ", ":4 ", 1), [8], -7, spread=0.7, wet=0.9)
    score.play(i.drone, "D2:4 C#2 B1 A1 G1 G1 A1 D2 Bb1 C2 G1 A1", [8], -10, wet=0)
    score.play(i.music_box, "D5:1.5 F5:.5 E5:2 G5:4 D5:1.5 F5:.5 E5:2 A4:4", [16], -4, echo=0.35, wet=0.8)
    score.strike(i.heartbeat, "x", [17, 18], -14)
    return score.master(-20)


TRACKS = (title, battle, boss, trader, ending)
