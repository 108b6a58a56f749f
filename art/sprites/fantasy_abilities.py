"""Sprites of the fantasy kit's spells, tricks, songs and monsters' attacks."""

from art.sprites import palette as p
from art.sprites.canvas import Canvas, arc, bar, disc, mirrored, polar, poly, rect, smooth, star, turned
from art.sprites.fantasy_things import twinkle


def _arrow(c: Canvas, x: float, top: float, length: float, size: float) -> None:
    def placed(*numbers: float, y: float) -> list[tuple[float, float]]:
        return [(x + (a - 32) * size, y + b * size) for a, b in mirrored(*numbers)]

    c.solid(p.OAK, rect(x - 2.2 * size, top + 8, x + 2.2 * size, top + length))
    c.solid(p.RED, placed(32, -22, 41, -14, 41, 1, 32, -5, y=top + length))
    c.solid(p.STEEL, placed(32, 0, 42, 22, 32, 17, y=top), bevel=4)


def _quaver(c: Canvas, colour: str, x: float, y: float) -> None:
    c.glow(
        colour,
        disc(x, y, 5, 4),
        rect(x + 2.5, y - 16, x + 5, y),
        bar((x + 4, y - 15), (x + 10, y - 10), 3),
        core=4,
    )


def smite(c: Canvas) -> None:
    c.glow(p.AMBER, star(32, 44, 15 + 3 * c.pulse, 8, 9), poly(22, 4, 42, 4, 37, 44, 27, 44), core=8)
    c.turn = 25 + 5 * c.sway
    c.solid(p.OAK, rect(3, 30, 34, 36, 1))
    c.solid(p.WHITE, rect(28, 17, 48, 47, 3), bevel=4)
    c.mark(p.BRASS, rect(28, 21, 48, 24), rect(28, 40, 48, 43), star(38, 32, 6, 2.2, 4))


def prayer(c: Canvas) -> None:
    c.glow(p.AMBER, star(32, 27, 21 + 3 * c.pulse, 15, 14, 6 * c.frame), core=14)
    hand = smooth(poly(32, 8, 32, 8, 37, 11, 41, 34, 49, 45, 41, 53, 32, 44, 32, 44))
    cuff = poly(38, 52, 49, 41, 58, 51, 49, 60)
    for outline, colour in ((hand, p.FAT), (cuff, p.BLUE)):
        c.solid(colour, outline, bevel=4)
        c.solid(colour, [(64 - x, y) for x, y in outline], bevel=4)


def ward(c: Canvas) -> None:
    c.solid("203058", disc(32, 32, 26))
    c.glow(p.CYAN, arc(32, 32, 25, 3.4), core=3)
    c.glow(p.CYAN, *(turned(poly(32, 10, 35, 14, 32, 18, 29, 14), 45 * n + 11 * c.frame) for n in range(8)))
    c.glow(p.ICE, smooth(mirrored(32, 20, 42, 23, 42, 23, 41, 37, 32, 45, 32, 45)), core=9 - 4 * c.pulse)


def fireball(c: Canvas) -> None:
    c.turn, lick = 45, 3 * c.sway
    tips = (
        14,
        12 + lick,
        14,
        12 + lick,
        25,
        21,
        32 + lick,
        -4,
        32 + lick,
        -4,
        40,
        21,
        50,
        10 - lick,
        50,
        10 - lick,
    )
    c.glow(p.ALARM, smooth(poly(13, 44, *tips, 51, 44, 42, 61, 22, 61)), core=26)
    c.glow(p.AMBER, disc(32, 43, 12 + c.pulse), poly(23, 38, 32 - lick, 18, 41, 38), core=10)


def ice_shard(c: Canvas) -> None:
    c.turn = -45
    for x, top, foot, half in ((17, 22, 54, 5), (47, 22, 54, 5), (32, -4, 62, 9)):
        c.solid("78c8f0", poly(x, top, x + half, foot - 12, x, foot, x - half, foot - 12), bevel=3)
        c.mark(p.ICE, poly(x, top + 2, x, foot - 1, x - half + 1, foot - 12))
    c.glint()
    c.turn = 0
    twinkle(c, 46, 14, p.ICE)


def lightning(c: Canvas) -> None:
    jag = 2 * c.sway
    c.glow(
        p.VIOLET,
        poly(26, 22, 42, 22, 35 + jag, 35, 47, 35, 22 - jag, 61, 29, 43, 17, 43),
        core=4 - 2 * c.pulse,
    )
    c.solid(
        "687090",
        disc(16, 20, 11, 8),
        disc(30, 14, 13, 10),
        disc(47, 19, 12, 9),
        rect(16, 18, 46, 27),
        bevel=6,
    )


def backstab(c: Canvas) -> None:
    c.solid(
        "585070", disc(24, 22, 10, 11), smooth(poly(4, 60, 4, 60, 6, 33, 42, 33, 46, 60, 46, 60)), bevel=6
    )
    c.glow(p.ALARM, star(28, 46, 8 + 4 * c.pulse, 3.5, 6), core=5)
    c.turn, c.lift = 35, -2 * c.pulse
    c.solid(p.WHITE, poly(32, 17, 42, 17, 41, 34, 37, 46, 33, 34), bevel=4)
    c.solid(p.BRASS, rect(27, 13, 47, 18, 1), rect(34.5, 1, 39.5, 14, 1))


def smoke(c: Canvas) -> None:
    puffs = ((19, 22, 12), (41, 19, 13), (49, 35, 10), (14, 38, 9), (31, 33, 14))
    for n, (x, y, size) in enumerate(puffs):
        c.solid(("9890a8", "b8b4c4")[n % 2], disc(x, y, size + (0, 1, 0, -1)[(c.frame + n) % 4]), bevel=9)
    c.solid(p.DARK, disc(32, 51, 9), rect(29, 39, 35, 45), bevel=6)
    twinkle(c, 34, 37, p.AMBER)


def arrow(c: Canvas) -> None:
    c.turn = 45
    c.glow(p.ICE, *(rect(x, 24 + 3 * c.frame, x + 1.8, 40 + 3 * c.frame) for x in (17, 45)))
    _arrow(c, 32, -3 + c.sway, 65, 1.15)


def volley(c: Canvas) -> None:
    c.turn, c.zoom = 160, 0.92
    for n, x in enumerate((16, 48, 32)):
        _arrow(c, x, (11, 11, 5)[n] + (0, 2, 0, -2)[(c.frame + n) % 4], 44, 0.7)


def snare(c: Canvas) -> None:
    c.solid(p.IRON, rect(8, 49, 56, 56, 2))
    for side in (1, -1):
        teeth = [
            [polar(32, 30, 20, a - 14), polar(32, 30, 9, a), polar(32, 30, 20, a + 14)]
            for a in (-48, -14, 20)
        ]
        for colour, parts in ((p.WHITE, teeth), (p.RUST, [arc(32, 30, 20, 5, -66, 90)])):
            opened = [turned(part, 12 - 9 * c.pulse, (32, 50)) for part in parts]
            c.solid(colour, *([(32 + side * (x - 32), y) for x, y in part] for part in opened))
    c.solid(p.BRASS, disc(32, 51, 6))


def song(c: Canvas) -> None:
    _quaver(c, p.PINK, 11, 23 + 2 * c.sway)
    c.turn = 40
    c.solid(p.LEATHER, rect(29, 3, 35, 32), rect(27, -2, 37, 8, 2))
    c.solid("d89440", smooth(mirrored(32, 22, 40, 27, 50, 46, 43, 61, 32, 62)), bevel=6)
    c.mark(p.MAW, disc(32, 41, 5.5), rect(26, 52, 38, 55))
    c.mark(p.BONE, *(rect(x, 4, x + 0.8, 53) for x in (30, 33.2)))


def lullaby(c: Canvas) -> None:
    c.turn = 5 * c.sway
    c.solid("f0e0a0", disc(30, 33, 26), holes=[disc(42, 26, 21)], bevel=5)
    c.mark(p.LEATHER, arc(15, 33, 3.5, 1.4, 10, 170))
    c.turn = 0
    _quaver(c, p.VIOLET, 39, 32 - 2 * c.pulse)
    twinkle(c, 53, 33, p.ICE)


def wave(c: Canvas) -> None:
    curl = 2 * c.sway
    crest = (16, 22, 30, 6, 52 + curl, 10, 56 + curl, 26, 42, 20, 35, 32, 44, 47, 60, 46)
    c.solid("2880b0", smooth(poly(4, 59, 4, 59, 4, 44, *crest, 60, 59, 60, 59)), bevel=8)
    c.mark(p.SEA_LIGHT, arc(42, 36, 18, 2.4, 120, 230), arc(42, 38, 27, 2, 140, 205))
    c.solid(
        p.WHITE,
        *(disc(x + curl, y, size) for x, y, size in ((27, 13, 4), (35, 10, 5.5), (45, 12, 6), (52, 20, 5))),
        bevel=4,
    )


def toll(c: Canvas) -> None:
    c.glow(p.AMBER, *(arc(32, 30, 24 + 3 * c.pulse, 2.4, start, start + 50) for start in (175, -45)), core=2)
    c.turn = 10 * c.sway
    c.solid(p.IRON, disc(32 + 4 * c.sway, 53, 5), arc(32, 10, 4, 3))
    c.solid(p.BRONZE, smooth(mirrored(32, 11, 44, 13, 45, 36, 54, 47, 54, 51, 54, 51, 32, 51)), bevel=7)
    c.mark(p.TEAL, rect(19, 22, 45, 24.5), rect(14, 42, 50, 44.5))


def pincer(c: Canvas) -> None:
    c.turn = 35
    finger = smooth(poly(30, 38, 22, 24, 28, 6, 28, 6, 11, 18, 15, 40))
    c.solid(p.ORANGE, turned(finger, 8 - 20 * c.pulse, (26, 38)), bevel=4)
    c.solid(p.BONE, *(poly(40, y - 3, 33, y, 40, y + 3) for y in (15, 22, 28)))
    c.solid(p.RUST, rect(26, 50, 40, 63, 3), bevel=4)
    c.solid(
        "d05030", smooth(poly(32, 1, 32, 1, 52, 14, 53, 42, 40, 56, 20, 54, 16, 34, 38, 32, 41, 18)), bevel=7
    )
    c.mark(p.BONE, disc(41, 42, 2), disc(33, 47, 1.6), disc(46, 33, 1.5))


def drown(c: Canvas) -> None:
    c.lift = -2 * c.pulse
    fingers = [
        bar((x, 28), (x + (x - 32) * 0.45, top), 4.6) for x, top in ((25, 10), (30, 5), (35, 6), (40, 12))
    ]
    c.solid(
        "a8c0b0", rect(22, 22, 42, 37, 4), rect(26, 34, 38, 48), bar((25, 33), (14, 23), 5), *fingers, bevel=3
    )
    c.lift = 0
    swell = [(x, 43 + 2.5 * (1, 0, -1, 0)[(n + c.frame) % 4]) for n, x in enumerate(range(4, 61, 7))]
    c.solid("185878", [*swell, (56, 60), (8, 60)], bevel=4)
    c.glow(p.SEA_LIGHT, arc(52, 32 - 4 * c.frame, 3.4, 1.5), arc(20, 53, 2.4, 1.3), arc(42, 52, 2, 1.3))


def curse(c: Canvas) -> None:
    c.glow("7830c0", star(32, 32, 27 + 2 * c.pulse, 19, 9, -90 + 10 * c.frame), core=30)
    c.solid(p.BONE, disc(32, 28, 15, 14), rect(23, 34, 41, 49, 3), bevel=6)
    c.mark(p.BLACK, disc(25.5, 30, 4.6), disc(38.5, 30, 4.6), poly(32, 35, 34.5, 40, 29.5, 40))
    c.mark(p.BLACK, *(rect(x, 43, x + 1.2, 49) for x in (27, 31.4, 35.8)))
    c.glow(p.ACID, disc(25.5, 30, 1.5 + c.pulse), disc(38.5, 30, 1.5 + c.pulse))


FANTASY_ABILITIES = (
    smite, prayer, ward, fireball, ice_shard, lightning, backstab, smoke, arrow,
    volley, snare, song, lullaby, wave, toll, pincer, drown, curse,
)  # fmt: skip
