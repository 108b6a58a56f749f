"""Sprites of weapons. Guns are drawn level and pointing right, then turned to fill the frame."""

from art.sprites import palette as p
from art.sprites.canvas import Canvas, bar, cross, disc, drop, poly, rect, smooth, star


def shotgun(c: Canvas) -> None:
    c.turn = -40 - 3 * c.pulse
    c.solid(p.RUST, poly(-1, 29, 16, 27, 24, 28, 24, 37, 17, 37, 2, 44, -1, 41), bevel=3)
    c.solid(p.IRON, rect(22, 35, 31, 43, 2), holes=[rect(24, 37, 29, 41)])
    c.solid(p.STEEL, rect(30, 24, 64, 29.5))
    c.solid(p.STEEL, rect(30, 30, 64, 35.5))
    c.solid(p.RUST, rect(35, 34, 53, 40, 2))
    c.solid(p.BRASS, rect(20, 23.5, 33, 37, 2), bevel=3)
    c.glint()
    c.turn = 0
    for x in (40, 51):
        c.solid(p.RED, rect(x, 42, x + 8, 56, 1), bevel=3)
        c.solid(p.BRASS, rect(x - 0.5, 53, x + 8.5, 59, 1))


def rifle(c: Canvas) -> None:
    c.turn, c.zoom = -43, 0.94
    c.solid(p.STEEL, rect(30, 31, 68, 35), rect(64, 29.5, 70, 36.5, 1))
    c.solid(p.IRON, rect(27, 38, 35, 48, 1), rect(22, 24, 25, 32), rect(35, 24, 38, 32))
    c.solid(
        p.OLIVE, poly(-3, 31, 13, 33, 17, 30, 52, 32, 51, 38, 21, 41, 17, 47, 12, 46, 12, 41, -1, 44), bevel=3
    )
    c.solid(
        p.STEEL,
        poly(14, 18, 20, 20, 36, 20, 41, 16.5, 47, 16.5, 47, 28.5, 41, 28.5, 36, 25.5, 20, 25.5, 14, 27),
        bevel=3,
    )
    c.glow(p.CYAN, rect(46, 17.5, 49, 27.5, 1))
    c.glint()
    c.glow(p.ICE, star(49, 22, 3 + 6 * c.pulse, 1.6, 4, 43))


def revolver(c: Canvas) -> None:
    c.turn, c.zoom = -14 - 7 * c.pulse, 0.92
    c.solid(p.IRON, poly(11, 15, 15, 13, 21, 22, 16, 25), rect(52, 15, 57, 22, 1))
    c.solid(p.IRON, disc(27, 39, 8), holes=[disc(27, 39, 4.6)])
    c.solid(p.RUST, smooth(poly(12, 30, 24, 34, 19, 44, 20, 54, 20, 54, 5, 53, 5, 53, 6, 40)), bevel=4)
    c.solid(
        p.STEEL,
        poly(13, 27, 20, 18, 39, 18, 40, 20, 59, 20, 59, 28, 52, 31, 40, 31, 38, 38, 20, 38, 12, 33),
        bevel=3,
    )
    c.solid(p.BRASS, rect(22, 21, 37, 35, 2), bevel=3)
    c.mark(p.RUST, *(rect(27, y + 1.5 * (c.frame % 2), 36, y + 2 + 1.5 * (c.frame % 2)) for y in (23.5, 29)))


def flamer(c: Canvas) -> None:
    lick = 3 * c.sway
    tongue = poly(
        44, 36, 38, 24, 42, 12 + lick, 42, 12 + lick, 47, 17, 52 + lick, 3, 52 + lick, 3, 61, 20, 56, 34
    )
    c.glow(p.EMBER, smooth(tongue), core=7)
    c.turn = -22
    c.solid(p.IRON, poly(9, 34, 18, 34, 15, 50, 6, 49), rect(4, 28, 32, 37, 2))
    c.solid(p.STEEL, rect(22, 30, 41, 39, 1))
    c.mark(p.MAW, *(rect(x, 32, x + 2.4, 37) for x in (26, 31, 36)))
    c.solid(p.BRASS, poly(40, 32, 48, 28, 48, 42, 40, 38))
    c.solid(p.RED, smooth(rect(17, 40, 42, 54, 3)), smooth(rect(6, 17, 30, 28, 3)), bevel=5)
    c.mark(p.WHITE, rect(27, 40.5, 32, 53.5))


def arc(c: Canvas) -> None:
    c.turn = -30
    c.solid(p.IRON, poly(10, 34, 20, 34, 17, 53, 7, 52))
    c.glow(p.VIOLET, rect(24, 27, 48, 36))
    for side in (1, -1):
        prong = poly(42, 5, 47, 14, 59, 11, 49, 9, 46, 3)
        c.solid(p.STEEL, [(x, 31.5 + side * y) for x, y in prong])
    for x, half in ((28, 11), (34.5, 9.5), (41, 8)):
        c.solid(p.ORANGE, rect(x, 31.5 - half, x + 4, 31.5 + half, 1.5))
    c.solid(p.BLUE, poly(4, 27, 10, 21, 26, 21, 26, 41, 4, 39), bevel=3)
    c.mark(p.YELLOW, poly(7, 34, 16, 25, 16, 30, 24, 28, 14, 38, 14, 33))
    jag = (4, -4, 3, -3)[c.frame]
    spark = poly(57, 21, 56 + jag, 28, 56 - jag, 35, 57, 42)
    c.glow(p.CYAN, *(bar(spark[n], spark[n + 1], 3.2) for n in range(3)), core=1.5)


def cleaver(c: Canvas) -> None:
    c.turn, c.zoom = -35 + 5 * c.sway, 0.92
    c.solid(p.RUST, rect(1, 22, 24, 31, 3), bevel=3)
    c.mark(p.BRASS, disc(8, 26.5, 1.6), disc(16, 26.5, 1.6))
    c.solid(p.STEEL, poly(22, 21, 54, 18, 58, 22, 57, 46, 40, 48, 24, 46), holes=[disc(51, 25, 2.8)], bevel=2)
    c.mark(p.WHITE, poly(24, 41, 40, 43, 57, 41, 57, 46, 40, 48, 24, 46))
    c.mark(p.MEAT, smooth(poly(35, 48, 37, 36, 42, 41, 46, 31, 50, 39, 56, 37, 57, 47)))
    c.glint()
    c.turn = 0
    c.solid(p.MEAT, drop(50, 47 + 2.5 * c.frame, 3.5))


def hammer(c: Canvas) -> None:
    c.turn = -40 + 6 * c.sway
    c.solid(p.RED, rect(28.5, 20, 35.5, 62, 1), bevel=3)
    c.solid(p.IRON, rect(27.5, 48, 36.5, 65, 2), rect(27, 24, 37, 31, 1))
    c.solid(p.IRON, rect(19, 9, 45, 26))
    c.mark(p.YELLOW, *(poly(x, 24, x + 5, 11, x + 9, 11, x + 4, 24) for x in (23, 32)))
    c.solid(p.STEEL, rect(14, 7.5, 23, 27.5, 2.5), rect(41, 7.5, 50, 27.5, 2.5), bevel=3)


def injector(c: Canvas) -> None:
    c.turn = -25
    c.solid(p.STEEL, poly(50, 28, 65, 30, 50, 32), rect(2, 25, 6, 35, 1), rect(4, 28.5, 12, 31.5))
    c.solid(p.TEAL, poly(13, 35, 25, 35, 21, 55, 9, 54), bevel=3)
    c.solid(p.RED, poly(15, 11, 25, 11, 22, 23, 18, 23), rect(48, 26, 54, 34, 1))
    c.solid("18584c", rect(28, 23, 48, 37))
    c.glow(p.GREEN, rect(30 + 7 * c.pulse, 24.5, 46, 35.5), core=7)
    c.solid(p.WHITE, rect(9, 20, 30, 39, 3), rect(45, 21.5, 50, 38.5, 1), bevel=3)
    c.mark(p.TEAL, cross(19.5, 29.5, 6))
    c.turn = 0
    c.glow(p.GREEN, drop(57, 30 + 4 * c.frame, 3))


def cannon(c: Canvas) -> None:
    c.turn = -35
    c.solid(p.IRON, poly(13, 38, 22, 38, 20, 53, 11, 52), rect(36, 38, 43, 50, 1), rect(37, 17, 42, 26, 1))
    c.solid(p.OLIVE, rect(5, 24, 52, 40, 2), bevel=6)
    c.mark(p.YELLOW, rect(38, 24.5, 42, 39.5))
    c.solid(p.IRON, poly(47, 24, 52, 20, 59, 20, 59, 44, 52, 44, 47, 40), rect(2, 22, 8, 42, 2), bevel=4)
    c.solid(p.DARK, rect(13, 19, 34, 45, 2))
    for y in (20.5, 28.5, 36.5):
        c.solid(p.BRASS, rect(15, y, 26, y + 7))
        c.solid(p.RED, poly(25, y, 29, y, 33, y + 3.5, 29, y + 7, 25, y + 7))
    c.glow(p.AMBER, disc(58, 32, 2 + 2.5 * c.pulse, 9), core=3)
    c.glint()


WEAPONS = (shotgun, rifle, revolver, flamer, arc, cleaver, hammer, injector, cannon)
