"""Sprites of abilities that protect, mend, summon or look."""

from art.sprites import palette as p
from art.sprites.canvas import Canvas, arc, bar, cross, disc, mirrored, polar, poly, rect, smooth, star


def shield(c: Canvas) -> None:
    c.glow(p.CYAN, [polar(32, 32, 29, 60 * n + 30) for n in range(6)], core=3)
    c.mark("1c4c84", [polar(32, 32, 24.5, 60 * n + 30) for n in range(6)])
    for place, (x, y) in enumerate([*(polar(32, 32, 14, 60 * n) for n in range(6)), (32, 32)]):
        lit = place == 6 or place % 3 == c.frame - 1
        c.mark(p.ICE if lit else "3c9ce0", [polar(x, y, 7, 60 * n + 30) for n in range(6)])


def guard(c: Canvas) -> None:
    c.solid(p.STEEL, mirrored(32, 4, 55, 11, 54, 36, 45, 51, 32, 60), bevel=3)
    c.solid(p.NAVY, mirrored(32, 11, 49, 16, 48, 35, 41, 47, 32, 53))
    c.mark(p.YELLOW, mirrored(32, 19, 46, 28, 45, 36, 32, 27), mirrored(32, 32, 43, 39, 39, 45, 32, 40))
    c.glint()


def heal(c: Canvas) -> None:
    c.glow(p.GREEN, cross(32, 32, 23 + 2.5 * c.pulse), core=11)
    for lag, (x, y) in enumerate(((12, 12), (52, 52), (52, 12), (12, 52))):
        c.glow(p.GREEN, cross(x, y, 2.5 + (c.frame + lag) % 4), core=2)


def revive(c: Canvas) -> None:
    c.zoom = 0.94 + 0.08 * c.pulse
    c.solid(p.RED, smooth(mirrored(32, 19, 32, 19, 41, 6, 57, 9, 61, 28, 48, 45, 32, 59, 32, 59)), bevel=7)
    trace = poly(4, 33, 20, 33, 26, 21 - 3 * c.pulse, 35, 45 + 2 * c.pulse, 41, 31, 60, 31)
    c.glow(p.FLARE, *(bar(trace[n], trace[n + 1], 4) for n in range(5)), *(disc(*spot, 2) for spot in trace))


def rally(c: Canvas) -> None:
    for place, y in enumerate((37, 21, 5)):
        chevron = mirrored(32, y, 55, y + 13, 55, y + 23, 32, y + 10.5)
        if place == c.frame - 1:
            c.glow(p.AMBER, chevron, core=4)
        else:
            c.solid(p.YELLOW, chevron, bevel=3)


def vent(c: Canvas) -> None:
    for x, lag in ((18, 0), (46, 2), (32, 1)):
        rise = (c.frame + lag) % 4
        puffs = [
            disc(x + (x - 32) * 0.25 + (-1) ** (n + rise) * 1.5, 37 - n * (6 + rise * 0.5), 3 + n * 1.7)
            for n in range(4)
        ]
        c.solid(p.ICE, *puffs, bevel=5)
    c.solid(p.IRON, rect(8, 39, 56, 59, 3))
    c.glow(p.EMBER, *(rect(x, 44, x + 5, 54) for x in (14, 24.5, 35, 45)))


def drone(c: Canvas) -> None:
    c.lift = 1.5 * c.sway
    c.solid(
        p.IRON,
        bar((15, 17), (26, 33), 5),
        bar((49, 17), (38, 33), 5),
        bar((25, 44), (19, 57), 4),
        bar((39, 44), (45, 57), 4),
    )
    c.solid(p.YELLOW, disc(32, 36, 17, 15), bevel=7)
    c.solid(p.DARK, disc(32, 37, 9))
    c.glow(p.CYAN, disc(32, 37, 6))
    c.solid(p.ICE, *(disc(x, 15, (12, 7)[c.frame % 2], 2.8) for x in (15, 49)))


def turret(c: Canvas) -> None:
    kick = (0, 3, 0, 2)[c.frame]
    c.solid(p.IRON, poly(12, 44, 40, 44, 48, 58, 4, 58))
    c.mark(p.YELLOW, *(poly(x, 56, x + 3, 50, x + 7, 50, x + 4, 56) for x in (10, 18, 26, 34)))
    c.turn = -25
    c.solid(
        p.STEEL, *(rect(28, y, 60 - kick, y + 4.5) for y in (23, 30)), rect(44 - kick, 21, 48 - kick, 36.5)
    )
    if kick:
        c.glow(p.AMBER, star(57, 29, 9, 4, 6, 20 * kick), core=3)
    c.turn = 0
    c.solid(p.ORANGE, poly(10, 45, 9, 29, 18, 19, 31, 19, 40, 33, 40, 45), bevel=4)
    c.solid(p.DARK, disc(24, 33, 7))
    c.glow(p.ALARM, disc(24, 33, 4))


def dice(c: Canvas) -> None:
    c.turn = (-12, 4, 16, 2)[c.frame]
    c.solid(p.WHITE, smooth(rect(9, 9, 55, 55, 5)), bevel=4)
    faces = ((0, 2, 4, 6, 8), (2, 4, 6), (0, 2, 3, 5, 6, 8), (0, 2, 6, 8))
    c.mark("a81820", *(disc(20 + 12 * (pip % 3), 20 + 12 * (pip // 3), 4.6) for pip in faces[c.frame]))


def scan(c: Canvas) -> None:
    c.solid(p.IRON, disc(32, 32, 28))
    c.solid("0c3c24", disc(32, 32, 24), bevel=1)
    angle = 90 * c.frame - 45
    c.mark(
        "1c8848",
        arc(32, 32, 12, 24, angle - 70, angle),
        arc(32, 32, 13, 1.6),
        rect(9, 31.3, 55, 32.7),
        rect(31.3, 9, 32.7, 55),
    )
    c.glow(p.GREEN, arc(32, 32, 12, 24, angle - 22, angle), arc(32, 32, 23.5, 1.6))
    c.glow(p.ALARM, disc(21, 40, 3.6), disc(25, 19, 2.6))


SUPPORT = (shield, guard, heal, revive, rally, vent, drone, turret, dice, scan)
