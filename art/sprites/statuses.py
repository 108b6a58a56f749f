"""Sprites of states that a unit can be in."""

from art.sprites import palette as p
from art.sprites.canvas import Canvas, arc, bar, disc, drop, mirrored, polar, poly, smooth, star, turned


def oil(c: Canvas) -> None:
    c.solid("54442c", disc(32, 52, 27, 8), bevel=3)
    c.mark(p.VIOLET, disc(32, 52, 17 + 2 * c.frame, 5.5))
    c.mark(p.AMBER, disc(32, 52, 14 + 2 * c.frame, 4.2))
    c.mark("54442c", disc(32, 52, 11 + 2 * c.frame, 3))
    c.solid(p.BRASS, drop(32, 34 + c.sway, 14.5), bevel=1)
    c.solid("342c28", drop(32, 34 + c.sway, 12.5), bevel=7)
    c.mark(p.FLARE, arc(32, 35 + c.sway, 8, 2.4, 130, 200))


def water(c: Canvas) -> None:
    c.solid("3c8cf0", drop(30, 41, 17), bevel=9)
    c.mark(
        p.CYAN,
        smooth(
            poly(14, 42, 22, 38 + 3 * c.sway, 30, 42, 38, 44 - 3 * c.sway, 46, 40, 44, 54, 30, 59, 16, 54)
        ),
    )
    c.mark(p.ICE, bar((27, 22), (21, 33), 2.6))
    for x, lag in ((52, 0), (10, 2)):
        c.solid(p.CYAN, drop(x, 13 + 3 * ((c.frame + lag) % 4), 4.4), bevel=3)


def windup(c: Canvas) -> None:
    """A gauge that fills round a warning."""
    c.solid(p.DARK, disc(32, 32, 28))
    for n in range(8):
        segment = arc(32, 32, 23, 6.5, 45 * n - 86, 45 * n - 49)
        if n < (7, 3, 5, 6)[c.frame]:
            c.glow(p.EMBER if n > 3 else p.AMBER, segment)
        else:
            c.mark(p.IRON, segment)
    c.glow(p.ALARM, mirrored(37.5, 17, 35, 37), disc(32, 43.5, 4), core=5 - 2 * c.pulse)


def brittle(c: Canvas) -> None:
    apart = 1 + 1.6 * c.pulse
    shards = (
        ((-1, -0.5), p.ICE, poly(10, 13, 31, 6, 27, 19, 34, 29, 22, 34, 11, 32)),
        ((1, -0.5), "98c8e8", poly(31, 6, 54, 13, 53, 37, 43, 31, 34, 29, 27, 19)),
        ((-0.7, 0.7), "78a8d0", poly(11, 32, 22, 34, 34, 29, 29, 42, 33, 57, 18, 48)),
        ((0.7, 0.7), p.ICE, poly(34, 29, 43, 31, 53, 37, 46, 49, 33, 57, 29, 42)),
    )
    for (across, down), colour, shard in shards:
        c.solid(colour, [(x + across * apart, y + down * apart) for x, y in shard], bevel=3)


def rage(c: Canvas) -> None:
    c.glow(p.EMBER, star(32, 32, 27 + 2 * c.pulse, 21, 11, 11 * c.frame), core=30)
    c.solid("a81820", smooth(mirrored(44, 11, 53, 28, 47, 48, 38, 55)), bevel=6)
    eye = poly(34, 31, 48, 21, 47, 31, 39, 34)
    c.glow(p.AMBER, eye, [(64 - x, y) for x, y in eye], core=2.5)
    c.solid(p.BONE, mirrored(38, 39, 43, 42, 42, 48, 37, 47), bevel=1)
    c.mark(p.MAW, bar((22, 44), (42, 44), 1.4), *(bar((x, 39), (x, 48), 1) for x in (27, 32, 37)))


def perk(c: Canvas) -> None:
    tail = poly(26, 34, 38, 34, 38, 61, 32, 55, 26, 61)
    c.solid(p.VIOLET, turned(tail, 28), turned(tail, -28))
    c.solid(p.YELLOW, star(32, 29, 26, 12.5, 5), bevel=7)
    c.glint()
    c.glow(p.FLARE, star(*polar(32, 29, 22, (-50, -130, -45, -135)[c.frame]), 4 + 3 * c.pulse, 1.5, 4))


STATUSES = (oil, water, windup, brittle, rage, perk)
