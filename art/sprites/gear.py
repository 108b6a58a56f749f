"""Sprites of what is worn on the head and body, and of kit."""

from art.sprites import palette as p
from art.sprites.canvas import Canvas, arc, bar, disc, mirrored, polar, poly, rect, smooth, star, turned


def helmet(c: Canvas) -> None:
    c.solid(p.RUST, arc(32, 40, 16, 4, 0, 180))
    c.solid(p.STEEL, rect(28, 53, 36, 59, 1))
    c.solid(p.YELLOW, smooth(mirrored(42, 8, 55, 20, 56, 40, 56, 40)), bevel=8)
    c.solid(p.YELLOW, rect(28, 6, 36, 24, 2), mirrored(57, 36, 61, 42, 32, 45))
    c.solid(p.IRON, disc(32, 27, 8.5))
    c.glow(p.FLARE, disc(32, 27, 5.5))
    c.glint()


def goggles(c: Canvas) -> None:
    c.solid(p.RUST, disc(32, 26, 27, 15), holes=[disc(32, 28, 22, 10)])
    c.solid(p.IRON, rect(26, 32, 38, 39))
    for x in (17.5, 46.5):
        c.solid(p.BRASS, disc(x, 38, 13.5), bevel=3)
        c.solid(p.DARK, disc(x, 38, 9.5))
        c.glow(p.GREEN, disc(x, 38, 8.5), core=22 - 10 * c.pulse)
        c.mark(p.FLARE, bar((x - 6 + 2 * c.frame, 38 + c.frame), (x - 1 + 2 * c.frame, 32 + c.frame), 2.2))


def crown(c: Canvas) -> None:
    c.solid(p.GORE, disc(32, 36, 19, 13), bevel=6)
    c.solid(p.BRASS, mirrored(32, 9, 39, 32, 45, 19, 48, 34, 58, 21, 52, 50), bevel=3)
    c.solid(
        p.BONE,
        disc(32, 9, 4),
        *(disc(32 + side * x, y, 3.2) for side in (1, -1) for x, y in ((13, 18), (25, 20))),
    )
    c.solid(p.YELLOW, rect(10, 46, 54, 56, 2))
    c.glow(p.ALARM, star(32, 38, 7, 4.6, 4), disc(19, 51, 2.4), disc(45, 51, 2.4), core=7 - 4 * c.pulse)
    c.glint()


def apron(c: Canvas) -> None:
    c.solid(
        p.CANVAS,
        arc(32, 15, 9, 3, 170, 370),
        *(bar((32 + 16 * s, 32), (32 + 26 * s, 41 + 3 * c.sway * s), 3.4) for s in (1, -1)),
    )
    c.solid("b87840", mirrored(43, 15, 44, 26, 50, 31, 52, 57, 48, 60), bevel=4)
    c.solid(p.STEEL, rect(25, 32, 28.5, 44), rect(22.5, 29, 31, 34, 1))
    c.solid(p.RED, rect(36, 32, 40, 44, 1))
    c.solid(p.RUST, rect(20, 41, 44, 54, 2))
    c.mark(p.BRASS, disc(24.5, 19, 1.8), disc(39.5, 19, 1.8), rect(31.4, 42, 32.6, 53))


def coat(c: Canvas) -> None:
    for side in (1, -1):
        sleeve = poly(10, 10, 20, 14, 27 + c.pulse, 43, 19 + c.pulse, 45, 13, 26)
        c.solid(p.WHITE, [(32 + side * x, y) for x, y in sleeve], bevel=3)
    c.solid(p.WHITE, mirrored(39, 6, 47, 12, 46, 34, 49 + 1.5 * c.pulse, 59, 34, 60, 32, 46), bevel=3)
    c.solid(p.TEAL, mirrored(38, 7, 32, 30), bevel=1)
    c.solid(p.WHITE, poly(38, 5, 44, 15, 40, 18, 42, 21, 32, 33), poly(26, 5, 20, 15, 24, 18, 22, 21, 32, 33))
    c.mark(p.IRON, disc(32, 37, 1.5), disc(32, 42.5, 1.5), rect(19, 45, 27, 47), rect(37, 45, 45, 47))
    c.mark(p.RED, rect(39, 28, 44, 33))


def exo(c: Canvas) -> None:
    for side in (1, -1):

        def out(x: float, y: float, side: int = side) -> tuple[float, float]:
            return 32 + side * x, y

        bend = 2 * c.pulse
        c.solid(p.STEEL, bar(out(20, 16), out(24, 32), 5), bar(out(7, 42), out(12, 56), 6))
        c.solid(p.ORANGE, bar(out(24, 32), out(22, 46 - bend), 9), bar(out(6, 57), out(19, 57), 6))
        c.solid(p.IRON, disc(*out(24, 31), 4), disc(*out(10, 48), 4))
    c.solid(
        p.IRON,
        mirrored(39, 30, 38, 38, 43, 40, 40, 45),
        rect(23, 5, 41, 18, 3),
        holes=[rect(27, 9, 37, 18, 1)],
    )
    c.solid(p.ORANGE, mirrored(32, 17, 42, 14, 47, 24, 40, 35), bevel=3)
    c.solid(p.YELLOW, poly(44, 9, 56, 11, 59, 22, 46, 22), poly(20, 9, 8, 11, 5, 22, 18, 22))
    c.solid(p.DARK, disc(32, 26, 6))
    c.glow(p.CYAN, disc(32, 26, 4.5), core=7 - 5 * c.pulse)


def gauntlet(c: Canvas) -> None:
    c.turn = -12
    for x, top in ((19, 10), (26.5, 6), (34, 8), (41.5, 14)):
        c.solid(p.STEEL, rect(x, top + 3 * c.pulse, x + 6.5, 30, 2))
        c.mark(p.IRON, rect(x, top + 8 + 1.5 * c.pulse, x + 6.5, top + 9.4 + 1.5 * c.pulse))
    c.solid(p.STEEL, poly(20, 44, 9, 32, 8, 24, 13, 23, 21, 33))
    c.solid(p.BLUE, poly(18, 25, 49, 25, 48, 40, 43, 47, 22, 47, 18, 41), bevel=4)
    c.solid(p.BRASS, poly(21, 46, 44, 46, 47, 58, 18, 58), *(disc(x, 26, 2.8) for x in (22, 29.7, 37.3, 45)))
    c.glow(p.AMBER, disc(33, 37, 4.5), core=6 - 3 * c.pulse)


def badge(c: Canvas) -> None:
    c.solid(p.BRASS, mirrored(32, 4, 41, 9, 50, 6, 56, 14, 51, 24, 54, 42, 45, 54, 32, 60), bevel=4)
    c.solid(p.NAVY, disc(32, 30, 15))
    c.solid(p.WHITE, star(32, 30.5, 13, 5.4, 5))
    c.mark(p.RUST, rect(24, 49, 40, 52))
    c.glint()


def banner(c: Canvas) -> None:
    def waved(*numbers: float) -> list[tuple[float, float]]:
        return [(x, y + (x - 14) / 16 * (c.sway if x > 45 else -1.5 * c.sway)) for x, y in poly(*numbers)]

    c.solid(p.RED, waved(14, 11, 36, 9, 60, 13, 49, 27, 59, 43, 36, 40, 14, 42), bevel=4)
    c.mark(
        p.YELLOW, *(waved(21, y + 7, 31, y, 41, y + 7, 41, y + 12, 31, y + 5, 21, y + 12) for y in (14, 24))
    )
    c.solid(p.STEEL, rect(9, 8, 14.5, 60, 1))
    c.solid(p.BRASS, disc(11.7, 7.5, 4.4))


def watch(c: Canvas) -> None:
    c.solid(
        p.BRASS, disc(32, 9, 6), rect(28, 12, 36, 18), bar((44, 22), (50, 15), 6), holes=[disc(32, 8.5, 3)]
    )
    c.solid(p.BRASS, disc(32, 38, 22), bevel=4)
    c.solid(p.BONE, disc(32, 38, 17), bevel=1)
    c.mark(p.DARK, *(bar(polar(32, 38, 12.5, 30 * n), polar(32, 38, 15.5, 30 * n), 1.6) for n in range(12)))
    c.mark(p.BLACK, bar((32, 38), polar(32, 38, 9, 210), 3))
    c.mark(p.RED, bar((32, 38), polar(32, 38, 14, 90 * c.frame - 60), 2.6), disc(32, 38, 2.6))


def bandolier(c: Canvas) -> None:
    c.turn = 42
    c.solid(p.RUST, rect(0, 25, 64, 39, 3), bevel=3)
    for x in (10, 19.5, 29, 38.5):
        c.solid(p.ORANGE, poly(x + 0.5, 23, x + 1.5, 17, x + 3.7, 14, x + 6, 17, x + 7, 23))
        c.solid(p.BRASS, rect(x, 22, x + 7.5, 47, 1), bevel=3)
    c.solid(p.OLIVE, rect(7, 29, 49, 36))
    c.solid(p.STEEL, rect(51, 23, 61, 41, 2), holes=[rect(54, 27, 58, 37)])
    c.glint()


def backpack(c: Canvas) -> None:
    c.lift = c.sway
    c.solid(p.CANVAS, rect(5, 34, 16, 54, 3), rect(48, 34, 59, 54, 3))
    c.solid(p.OLIVE, rect(13, 17, 51, 58, 5), bevel=5)
    c.solid(p.CANVAS, rect(22, 43, 42, 55, 2), mirrored(51, 17, 50, 32, 44, 37))
    c.solid(p.TEAL, rect(9, 6, 55, 18, 4), bevel=5)
    c.solid(p.RUST, rect(20, 5.5, 24.5, 40), rect(39.5, 5.5, 44, 40), bevel=1)
    c.solid(p.BRASS, rect(19, 31, 25.5, 37, 1), rect(38.5, 31, 45, 37, 1))


def collar(c: Canvas) -> None:
    spikes = (turned(poly(28, 14, 32, 3, 36, 14), turn, (32, 31)) for turn in (-110, -66, -22, 22, 66, 110))
    c.solid(p.WHITE, *spikes)
    c.solid(p.IRON, disc(32, 31, 21), holes=[disc(32, 29, 13)], bevel=4)
    c.solid(p.YELLOW, rect(20, 42, 44, 59, 3))
    c.solid(p.DARK, disc(32, 50.5, 6.4))
    c.glow(p.ALARM, disc(32, 50.5, 3 + 2 * c.pulse), core=4)
    c.glint()


def heart(c: Canvas) -> None:
    c.solid(p.BLUE, bar((21, 26), (17, 8), 7), bar((42, 24), (55, 18), 6), bevel=3)
    c.solid(p.RAW, arc(37, 20, 8, 7, 150, 340), bar((33, 12), (31, 4), 4), bar((41, 12), (44, 5), 4), bevel=3)
    c.zoom = 0.94 + 0.1 * c.pulse
    c.solid(
        p.MEAT, smooth(poly(12, 21, 27, 18, 34, 24, 48, 20, 55, 36, 46, 54, 39, 62, 22, 52, 10, 37)), bevel=8
    )
    vein = poly(35, 24, 33, 35, 39, 44, 39, 55)
    c.mark(p.VEIN, *(bar(vein[n], vein[n + 1], 2.6) for n in range(3)), bar((39, 44), (47, 40), 2))
    c.glow(p.AMBER, disc(23, 35, 3.5 + c.pulse), core=4)


GEAR = (
    helmet,
    goggles,
    crown,
    apron,
    coat,
    exo,
    gauntlet,
    badge,
    banner,
    watch,
    bandolier,
    backpack,
    collar,
    heart,
)
