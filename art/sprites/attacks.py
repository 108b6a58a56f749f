"""Sprites of things that hurt. Every frame must read as the whole picture when shown alone."""

from art.sprites import palette as p
from art.sprites.canvas import (
    Canvas,
    Outline,
    arc,
    bar,
    disc,
    drop,
    mirrored,
    polar,
    poly,
    rect,
    smooth,
    star,
    turned,
)


def _bullet(c: Canvas, x: float, y: float, size: float) -> None:
    def placed(outline: Outline) -> Outline:
        return [(x + a * size, y + b * size) for a, b in outline]

    c.glow(
        p.EMBER, placed(poly(-7, 10, 7, 10, 6, 24, 3, 20, 0, 31 + 5 * c.pulse, -3, 20, -6, 24)), core=5 * size
    )
    c.solid(p.ORANGE, placed(smooth(poly(0, -25, 0, -25, 8, -14, 8, 2, -8, 2, -8, -14))), bevel=5 * size)
    c.solid(p.BRASS, placed(rect(-8, -6, 8, 12, 1)), bevel=4 * size)


def shot(c: Canvas) -> None:
    c.turn = 45
    _bullet(c, 32, 25 - c.sway, 1.1)


def burst(c: Canvas) -> None:
    c.turn = 45
    for place, (x, y) in enumerate(((16, 30), (48, 30), (32, 19))):
        _bullet(c, x, y + (0, 2, 0, -2)[(c.frame + place) % 4], 0.7)


def snipe(c: Canvas) -> None:
    c.solid("183038", disc(32, 32, 23))
    c.solid(p.STEEL, arc(32, 32, 23, 5))
    c.glow(
        p.CYAN,
        *(
            turned(poly(29, 3, 35, 3, 32.6, 24 + 2 * c.pulse, 31.4, 24 + 2 * c.pulse), 90 * n)
            for n in range(4)
        ),
    )
    c.glow(p.ALARM, disc(32, 32, 4.5 - c.pulse))


def slash(c: Canvas) -> None:
    c.turn = -45
    c.glow(p.ALARM, poly(32, -4, 34.5 + 2 * c.pulse, 32, 32, 68, 29.5 - 2 * c.pulse, 32), core=4)
    c.turn = 45 + 7 * c.sway
    c.solid(p.ICE, poly(26, 44, 26, 12, 30, 8, 29, -4, 37, 6, 40, 18, 39, 44), bevel=4)
    c.mark(p.IRON, rect(29, 16, 31, 42))
    c.solid(p.RUST, rect(28, 45, 36, 65, 2))
    c.solid(p.IRON, rect(22, 42, 43, 47, 1))


def bash(c: Canvas) -> None:
    c.glow(p.AMBER, star(32, 30, 26 + 3 * c.pulse, 19, 9, c.frame * 10))
    c.zoom = 0.9 + 0.12 * c.pulse
    c.solid(p.IRON, rect(21, 44, 43, 59, 2))
    c.solid(p.ORANGE, rect(15, 22, 49, 48, 7))
    for x, y in ((14, 17), (23, 14), (32, 15), (41, 18)):
        c.solid(p.STEEL, rect(x, y, x + 8.5, 35, 2.5))
    c.solid(p.STEEL, rect(13, 34, 35, 43, 3))


def claw(c: Canvas) -> None:
    c.turn = 32
    for place, (x, reach) in enumerate(((18, 22), (32, 31), (46, 22))):
        width = 5 + 2.5 * ((c.frame - place) % 4 == 0)
        top, bottom = (x + 3, 32 - reach), (x + 3, 32 + reach)
        c.glow(p.ALARM, smooth([top, top, (x + width - 2, 28), bottom, bottom, (x - width - 3, 30)]), core=5)


def bite(c: Canvas) -> None:
    close = 4 * c.pulse
    c.solid(p.MAW, disc(32, 32, 25, 22 - close))
    for c.turn, places in ((180, (20, 32, 44)), (0, (14, 26, 38, 50))):
        c.lift = close * (1 if c.turn else -1)
        for x in places:
            y = 13 + abs(x - 32) * 0.3
            c.solid(p.BONE, poly(x - 5, y, x + 5, y, x + (32 - x) * 0.08, y + 13 + abs(x - 32) * 0.25))
        c.solid(p.MEAT, smooth(mirrored(40, 4, 54, 10, 61, 27, 51, 18, 40, 14)), bevel=3)


def spit(c: Canvas) -> None:
    c.turn = 225
    c.solid(
        p.ACID,
        drop(32, 39, 15 + c.sway),
        drop(18, 18 - 2 * c.frame + 3, 4),
        drop(46, 22 - 2 * c.frame, 4.5),
        bevel=8,
    )
    c.mark(p.FLARE, disc(37, 45, 3))
    c.mark("5c9418", disc(27, 38, 3 + c.pulse), disc(34, 29, 2))


def flame(c: Canvas) -> None:
    lick, rise = 4 * c.sway, 4 * c.pulse
    tips = poly(
        33 + lick, 3, 33 + lick, 3, 42, 16, 41, 30, 51 - lick / 2, 16 + rise, 51 - lick / 2, 16 + rise
    )
    base = poly(
        57, 42, 46, 60, 18, 60, 7, 43, 15 - lick / 2, 22 - rise, 15 - lick / 2, 22 - rise, 22, 33, 27, 18
    )
    c.glow("e83810", smooth(tips + base), core=90)
    c.glow(
        p.AMBER,
        smooth(poly(32 - lick, 22, 32 - lick, 22, 38, 36, 48, 46, 40, 58, 24, 58, 17, 46, 27, 37)),
        core=10,
    )


def shock(c: Canvas) -> None:
    for n in range(3):
        c.glow(p.CYAN, turned(poly(44, 31, 51, 26, 52, 31, 60, 29, 50, 38, 49, 33), 120 * n + 30 * c.frame))
    c.turn = 4 * c.sway
    c.glow("ffd828", poly(30, 4, 48, 4, 37, 24, 51, 24, 20, 61, 28, 36, 14, 36), core=7 - 3 * c.pulse)


def frost(c: Canvas) -> None:
    arm = [
        poly(32, 3, 35, 8, 34.5, 32, 29.5, 32, 29, 8),
        bar((32, 18), (41, 10), 4),
        bar((32, 18), (23, 10), 4),
    ]
    c.turn = 15 * c.frame
    c.glow(p.CYAN, *(turned(part, 60 * n) for n in range(6) for part in arm), core=3)
    c.solid(p.ICE, star(32, 32, 9, 7.8, 6), bevel=6)


def acid(c: Canvas) -> None:
    c.solid(p.STEEL, rect(6, 44, 58, 58, 2), holes=[disc(32, 42, 17, 11)])
    c.glow(
        "78d018",
        disc(32, 47, 17, 6),
        rect(22, 48, 27, 56 + 3 * c.pulse, 2),
        rect(37, 48, 41, 60 - 3 * c.pulse, 2),
        core=12,
    )
    c.solid(p.ACID, drop(32, 24 + 2 * c.frame, 10), bevel=6)
    for x, lag in ((13, 0), (51, 2)):
        c.glow(p.ACID, arc(x, 36 - 6 * ((c.frame + lag) % 4), 3.4, 2.2))


def grenade(c: Canvas) -> None:
    c.turn = 14 + 5 * c.sway
    c.solid(p.STEEL, arc(20, 14, 6, 2.6))
    c.solid(p.OLIVE, disc(31, 39, 17, 20), bevel=9)
    c.mark(
        "283018",
        *(rect(12, y, 50, y + 1.8) for y in (29, 38, 47)),
        *(rect(x, 20, x + 1.8, 60) for x in (24, 36)),
    )
    c.solid(p.IRON, rect(24, 10, 38, 22, 1))
    c.solid(p.STEEL, poly(25, 6, 41, 6, 53, 24, 53, 43, 49, 43, 48, 26, 38, 12, 25, 12))
    c.glow(p.ALARM, disc(31, 17, 2.5 + 2 * c.pulse))


def fear(c: Canvas) -> None:
    c.turn = 4 * c.sway
    skull = smooth(mirrored(42, 4, 55, 14, 55, 34, 45, 41, 44, 59 + c.pulse, 36, 60 + c.pulse))
    c.glow(p.VIOLET, skull)
    c.solid("cdb8f0", skull, bevel=5)
    eye = poly(35, 28, 48, 19, 50, 30, 40, 35)
    c.mark(
        "20102c",
        eye,
        [(64 - x, y) for x, y in eye],
        poly(32, 33, 35, 40, 29, 40),
        disc(32, 49, 6, 5 + 2 * c.pulse),
    )
    c.glow(p.PINK, disc(43, 28, 2.4), disc(21, 28, 2.4))


def stun(c: Canvas) -> None:
    spiral = [polar(32, 32, 1 + n * 0.3, n * 12 + 90 * c.frame) for n in range(60)]
    c.glow(p.WHITE, *(bar(spiral[n], spiral[n + 2], 4) for n in range(58)))
    for n in range(3):
        c.solid(p.YELLOW, star(*polar(32, 32, 19, 120 * n + 30 * c.frame - 90), 11, 5, 5), bevel=3)


def mark(c: Canvas) -> None:
    edge = 5 + 3 * c.pulse
    corner = poly(
        edge,
        edge,
        edge + 17,
        edge,
        edge + 17,
        edge + 5,
        edge + 5,
        edge + 5,
        edge + 5,
        edge + 17,
        edge,
        edge + 17,
    )
    c.glow(p.ALARM, *(turned(corner, 90 * n) for n in range(4)))
    c.solid(p.RED, star(32, 32, 19, 13.4, 4), bevel=4)
    c.glow(p.FLARE, disc(32, 32, 5))


def spore(c: Canvas) -> None:
    c.solid(p.FAT, poly(27, 36, 37, 36, 41, 59, 23, 59), bevel=4)
    c.solid("a848a0", smooth(mirrored(42, 16 + 2 * c.pulse, 55, 29, 58, 44, 42, 44)), bevel=7)
    c.mark(p.ACID, disc(22, 31, 4), disc(36, 26, 3), disc(45, 35, 3.5), disc(31, 38, 2.5))
    for lag, x in enumerate((11, 39, 25, 53)):
        c.glow(p.ACID, disc(x, 17 - 3.5 * ((c.frame + lag) % 4), 2.8))


def drain(c: Canvas) -> None:
    c.solid(p.RED, drop(32, 36, 11 + c.sway), bevel=7)
    c.turn = -45 * c.frame
    arrow = [
        arc(32, 32, 23, 5, -60, 55),
        [polar(32, 32, 16, -58), polar(32, 32, 30, -58), polar(32, 32, 23, -88)],
    ]
    c.glow(p.VIOLET, *(turned(part, turn) for turn in (0, 180) for part in arrow))


ATTACKS = (
    shot,
    burst,
    snipe,
    slash,
    bash,
    claw,
    bite,
    spit,
    flame,
    shock,
    frost,
    acid,
    grenade,
    fear,
    stun,
    mark,
    spore,
    drain,
)
