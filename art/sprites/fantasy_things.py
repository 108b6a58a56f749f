"""Sprites of the fantasy kit's weapons, clothes and goods. Weapons are drawn upright, then turned."""

from art.sprites import palette as p
from art.sprites.canvas import Canvas, arc, bar, disc, drop, mirrored, poly, rect, smooth, star


def twinkle(c: Canvas, x: float, y: float, colour: str = p.FLARE) -> None:
    c.glow(colour, star(x, y, 4 + 5 * c.pulse, 1.7, 4), core=2)


def sword(c: Canvas) -> None:
    c.turn = 45
    c.solid(p.STEEL, mirrored(32, -5, 38.5, 5, 37.5, 45), bevel=5)
    c.mark(p.IRON, rect(31, 9, 33, 45))
    c.solid(p.LEATHER, rect(29, 47, 35, 61))
    c.solid(p.BRASS, mirrored(32, 43, 43, 44, 48, 40, 48, 48, 42, 50, 32, 50), disc(32, 63, 5))
    c.solid(p.RED, disc(32, 46.5, 2.6))
    c.glint()


def mace(c: Canvas) -> None:
    c.turn, c.zoom = -38 + 5 * c.sway, 0.94
    c.solid(p.OAK, rect(28.5, 24, 35.5, 62, 1), bevel=3)
    c.mark(p.LEATHER, *(rect(28, y, 36, y + 2.4) for y in (46, 50, 54)))
    c.solid(p.STEEL, star(32, 18, 19, 11, 8))
    c.solid(p.IRON, disc(32, 18, 11.5), bevel=8)
    c.solid(p.STEEL, star(32, 18, 5.5, 3.8, 4), disc(32, 62, 4.6), bevel=4)


def dagger(c: Canvas) -> None:
    c.turn, c.zoom = 200 + 4 * c.sway, 0.92
    c.solid(p.WHITE, smooth(mirrored(32, 0, 32, 0, 42, 20, 38, 40, 38, 40)), bevel=7)
    c.solid(p.GORE, rect(28, 42, 36, 56, 1), bevel=3)
    c.solid(p.BRASS, mirrored(32, 38, 42, 37, 47, 32, 46, 42, 32, 44), disc(32, 58, 5.5))
    c.glint()


def staff(c: Canvas) -> None:
    c.turn = 36
    c.solid(p.OAK, poly(28, 24, 36, 24, 34.5, 66, 29.5, 66), arc(32, 14, 11.5, 5, -50, 230), bevel=3)
    c.solid(p.BRASS, rect(27, 27, 37, 32, 1))
    c.glow(p.EMBER, disc(32, 13, 7 + 1.5 * c.pulse), core=7)
    twinkle(c, 32, 13)


def crossbow(c: Canvas) -> None:
    c.turn = 45
    nock = 36 + 3 * c.pulse
    c.solid(p.BONE, bar((8, 27), (32, nock), 1.8), bar((56, 27), (32, nock), 1.8))
    c.solid(p.OAK, mirrored(32, 8, 36, 8, 36, 46, 38.5, 64, 32, 65), bevel=3)
    c.solid(p.IRON, arc(32, 43, 29, 5.5, -148, -32))
    c.solid(p.STEEL, rect(31, 6, 33, nock), mirrored(32, -3, 37, 8, 32, 6))
    c.glint()


def kite_shield(c: Canvas) -> None:
    c.solid(p.STEEL, smooth(mirrored(32, 3, 54, 8, 54, 8, 53, 34, 32, 61, 32, 61)), bevel=3)
    c.solid(p.RED, smooth(mirrored(32, 8, 49.5, 12, 49.5, 12, 48, 33, 32, 54, 32, 54)), bevel=6)
    c.mark(p.BONE, mirrored(32, 16, 37, 18, 39, 30, 43, 35, 32, 35), disc(32, 37, 3), disc(32, 15, 2.2))
    c.glint()


def mail(c: Canvas) -> None:
    c.solid(p.STEEL, mirrored(32, 15, 39, 7, 50, 10, 60, 27, 51, 32, 46, 25, 46, 42, 50, 58, 32, 58), bevel=5)
    rings = [(x + 2.5 * (y % 2), y) for y in range(12, 58, 5) for x in range(5, 60, 5)]
    c.mark(p.DARK, *(arc(x, y, 1.8, 0.9, 0, 180) for x, y in rings))
    c.solid(p.LEATHER, rect(17, 39, 47, 45))
    c.solid(p.BRASS, rect(28, 38, 36, 46, 1), holes=[rect(30.5, 40.5, 33.5, 43.5)])
    c.glint()


def robe(c: Canvas) -> None:
    c.turn = 2 * c.sway
    c.solid("4850b0", mirrored(32, 8, 44, 8, 59, 34, 49, 41, 42, 26, 48, 59, 32, 60), bevel=5)
    c.mark(p.BRASS, rect(30.5, 16, 33.5, 60), rect(16, 55, 48, 58))
    c.solid(p.NAVY, smooth(mirrored(32, 3, 43, 5, 43, 13, 32, 22)))
    c.solid(p.BONE, rect(21, 31, 43, 34), bar((37, 33), (39 + c.sway, 47), 2.2))
    c.glint()


def hood(c: Canvas) -> None:
    c.solid("587c40", smooth(mirrored(32, 3, 32, 3, 48, 14, 52, 38, 46, 43, 60, 55, 60, 55, 32, 61)), bevel=6)
    c.mark(p.BLACK, smooth(mirrored(32, 14, 32, 14, 44, 25, 43, 39, 32, 47)))
    c.solid(p.BRASS, disc(32, 50, 4))
    c.glint()


def ring(c: Canvas) -> None:
    c.solid(p.YELLOW, disc(32, 39, 20), holes=[disc(32, 39, 13)], bevel=3.5)
    c.solid(p.BRASS, rect(21, 14, 43, 26, 4))
    c.solid(p.RED, mirrored(32, 5, 39, 5, 44, 12, 32, 23), bevel=5)
    twinkle(c, 40, 12)


def amulet(c: Canvas) -> None:
    c.turn = 4 * c.sway
    c.solid(p.BRASS, arc(32, 9, 17, 2.8, -15, 195))
    c.solid(p.BRASS, star(32, 41, 19, 14, 8), bevel=4)
    c.glow(p.SEA_LIGHT, disc(32, 41, 8 + c.pulse), core=9)


def _bubbles(c: Canvas, colour: str, *columns: float) -> None:
    c.mark(colour, *(disc(x, 52 - (c.frame * 4 + n * 7) % 16, 2.2) for n, x in enumerate(columns)))


def potion_red(c: Canvas) -> None:
    c.solid(p.OAK, rect(27, 4, 37, 13, 1))
    c.solid("a8c0c8", disc(32, 40, 20), rect(26, 12, 38, 26), rect(23, 11, 41, 16, 1), bevel=4)
    c.solid(p.RED, arc(32, 40, 8.3, 16.6, -25 + 6 * c.sway, 205 + 6 * c.sway), disc(32, 41, 15, 9), bevel=6)
    _bubbles(c, p.RAW, 26, 33, 39)
    c.mark(p.WHITE, arc(32, 40, 14, 2.4, 195, 240))


def potion_blue(c: Canvas) -> None:
    c.solid(p.OAK, rect(28, 3, 36, 12, 1))
    c.solid(p.BRASS, arc(20, 24, 7, 3), arc(44, 24, 7, 3))
    c.solid("a8c0c8", smooth(mirrored(32, 12, 37, 12, 36, 22, 52, 30, 44, 54, 36, 60)), bevel=3)
    c.solid("2868f0", smooth(poly(16, 29 + c.sway, 48, 29 - c.sway, 42, 52, 32, 60, 22, 52)), bevel=6)
    c.solid(p.BRASS, rect(25, 11, 39, 16, 1), rect(23, 56, 41, 61, 1))
    _bubbles(c, p.ICE, 27, 32, 38)


def bread(c: Canvas) -> None:
    c.glow(
        p.BONE,
        *(
            arc(x, 15 - c.frame, 5, 1.6, 100 + 180 * (n % 2), 250 + 180 * (n % 2))
            for n, x in enumerate((22, 30, 44))
        ),
    )
    c.turn = -14
    c.solid("c08438", smooth(poly(3, 50, 5, 28, 32, 21, 59, 28, 61, 50, 32, 55)), bevel=9)
    c.mark("f0d8a0", *(smooth(bar((x - 3, 42), (x + 4, 26), 4.5)) for x in (19, 32, 45)))


def coins(c: Canvas) -> None:
    for x, foot, count in ((39, 42, 6), (18, 50, 4)):
        for n in range(count):
            c.solid(p.YELLOW, disc(x + n % 2, foot - 5 * n, 12, 6))
    c.solid(p.YELLOW, disc(44, 48, 12))
    c.mark(p.RUST, star(44, 48, 7, 3, 4))
    c.glint()


def gem(c: Canvas) -> None:
    c.solid("20a860", mirrored(32, 11, 47, 11, 59, 26, 32, 58), bevel=2)
    c.mark("80f0b0", poly(18, 12, 32, 12, 22, 26, 6, 26), poly(32, 12, 42, 26, 22, 26))
    c.mark("40d080", poly(22, 26, 42, 26, 32, 56))
    c.mark("107040", poly(42, 26, 58, 26, 32, 57))
    c.glint()
    twinkle(c, 46, 15)


def scroll(c: Canvas) -> None:
    c.turn = -10
    c.solid(p.BONE, rect(15, 12, 49, 52))
    c.mark(p.LEATHER, *(rect(20, y, 44 - y % 7, y + 1.8) for y in (21, 26, 31, 36)))
    c.solid("c8b484", rect(10, 7, 54, 16, 3), rect(10, 48, 54, 57, 3), bevel=4)
    c.solid(p.RED, star(41, 45, 7, 5.6, 9), bevel=3)
    c.glint()


def stone(c: Canvas) -> None:
    c.turn = 4 * c.sway
    c.solid(p.STONE, poly(7, 42, 13, 24, 29, 14, 47, 18, 57, 35, 52, 50, 22, 54), bevel=6)
    c.mark("a8acac", poly(14, 25, 29, 15, 45, 19, 35, 30, 20, 33))
    c.mark(p.IRON, poly(37, 34, 56, 35, 51, 49, 31, 52))
    c.mark(p.WEED, smooth(poly(8, 42, 18, 40, 28, 52, 20, 53)))


def relic(c: Canvas) -> None:
    c.glow(p.AMBER, star(32, 24, 19 + 3 * c.pulse, 12, 12), core=14)
    cup = mirrored(32, 17, 49, 17, 46, 31, 35, 39, 35, 50, 46, 56, 46, 60, 32, 60)
    c.solid(p.BRASS, cup, disc(32, 44, 6, 3), bevel=5)
    c.solid(p.TEAL, disc(32, 26, 4), disc(22.5, 24, 2.4), disc(41.5, 24, 2.4))


def holy_water(c: Canvas) -> None:
    c.glow(p.FLARE, arc(32, 36, 23, 1.6 + 1.6 * c.pulse), core=2)
    c.solid(p.ICE, drop(32, 42, 15), bevel=8)
    c.solid(p.BRASS, rect(27, 14, 37, 21, 1), rect(30, 4, 34, 15), rect(26, 7, 38, 10.5))
    c.mark(p.BLUE, star(32, 43, 9, 3, 4))


FANTASY_THINGS = (
    sword, mace, dagger, staff, crossbow, kite_shield, mail, robe, hood, ring, amulet,
    potion_red, potion_blue, bread, coins, gem, scroll, stone, relic, holy_water,
)  # fmt: skip
