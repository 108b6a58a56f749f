"""Sprites of things that are carried or worn, and the game's icon."""

from PIL import Image

from art.sprites import palette as p
from art.sprites.canvas import (
    Canvas,
    bar,
    cross,
    disc,
    mirrored,
    polar,
    poly,
    rect,
    smooth,
    star,
    turned,
)


def key_brass(c: Canvas) -> None:
    c.turn = -45
    c.zoom = 0.95
    teeth = (rect(33, 47, 45, 52), rect(33, 56, 45, 62))
    c.solid(
        p.BRASS,
        disc(32, 13, 14),
        rect(28, 24, 36, 64, 1),
        rect(25, 28, 39, 33, 1),
        *teeth,
        holes=[disc(32, 13, 6)],
        bevel=3,
    )
    c.glint()


def key_iron(c: Canvas) -> None:
    c.turn = 45
    blade = poly(27, 24, 38, 24, 38, 36, 44, 40, 38, 45, 44, 50, 38, 55, 42, 60, 32, 67, 27, 62)
    c.solid("8894a0", rect(18, 3, 46, 27, 6), blade, holes=[rect(25, 9, 39, 16, 2)], bevel=3)
    c.mark(p.DARK, rect(30.5, 29, 32.5, 60))
    c.glint()


def keycard(c: Canvas) -> None:
    c.turn = -12
    c.solid(p.WHITE, rect(6, 14, 58, 50, 3))
    c.mark("28a8e0", rect(7, 19, 57, 26))
    c.mark(p.NAVY, rect(11, 29, 26, 46), rect(30, 30, 52, 33))
    c.mark(p.FAT, disc(18.5, 35, 3.4), poly(13, 46, 15, 40, 22, 40, 24, 46))
    c.mark(p.YELLOW, rect(30, 38, 54, 46))
    c.mark(p.BLACK, *(poly(x, 46, x + 4, 38, x + 8, 38, x + 4, 46) for x in (30, 38, 46)))
    c.glint()


def weight(c: Canvas) -> None:
    c.solid(p.BRASS, disc(32, 14, 10), holes=[disc(32, 14, 5)], bevel=2)
    c.solid(p.IRON, poly(17, 21, 47, 21, 57, 58, 7, 58), bevel=3)
    c.mark(p.YELLOW, poly(12, 47, 52, 47, 54, 54, 10, 54))
    c.mark(p.BLACK, *(poly(x, 54, x + 4, 47, x + 9, 47, x + 5, 54) for x in (13, 23, 33, 43)))
    c.mark(p.WHITE, poly(28, 27, 36, 27, 36, 34, 42, 34, 32, 44, 22, 34, 28, 34))
    c.glint()


def cell(c: Canvas) -> None:
    c.turn = 18
    c.solid(p.STEEL, rect(27, 4, 37, 12, 1))
    c.solid(p.DARK, rect(19, 14, 45, 54))
    c.glow(
        p.CYAN,
        *(rect(22, 41 - 7 * n, 42, 46.5 - 7 * n) for n in range((4, 2, 3, 4)[c.frame])),
        core=4 - 2 * c.pulse,
    )
    c.solid(p.YELLOW, rect(17, 9, 47, 18, 2), rect(17, 49, 47, 58, 2))


def medkit(c: Canvas) -> None:
    c.solid(p.IRON, rect(20, 8, 44, 22, 3), holes=[rect(25, 13, 39, 22)])
    c.solid(p.WHITE, rect(5, 18, 59, 56, 4), bevel=3)
    c.solid(p.RED, rect(9, 17, 15, 28), rect(49, 17, 55, 28))
    c.solid("18584c", rect(18, 23, 46, 51, 4), bevel=1)
    c.glow(p.GREEN, cross(32, 37, 10 + c.pulse), core=8 - 4 * c.pulse)
    c.glint()


def vial(c: Canvas) -> None:
    c.solid("5c8494", mirrored(39, 12, 39, 24, 53, 52, 49, 59))
    c.glow(
        "80d820",
        poly(22, 37 + 1.5 * c.sway, 42, 37 - 1.5 * c.sway, 49.5, 52, 47, 56, 17, 56, 14.5, 52),
        core=16,
    )
    c.mark(
        p.FLARE,
        disc(28, 51 - 3 * c.frame, 2),
        disc(37, 51 - 3 * ((c.frame + 2) % 4), 1.6),
        bar((28.5, 20), (28.5, 27), 1.6),
    )
    c.solid(p.RED, rect(26, 4, 38, 12, 1))
    c.solid(p.STEEL, rect(22, 11, 42, 16, 1))


def stim(c: Canvas) -> None:
    c.turn = 45
    c.solid(
        p.STEEL,
        poly(30.5, 16, 32, -5, 33.5, 16),
        rect(27, 11, 37, 18, 2),
        rect(29.5, 44, 34.5, 60),
        rect(24, 58 - 2 * c.pulse, 40, 63 - 2 * c.pulse, 1),
    )
    c.solid(p.WHITE, rect(23, 16, 41, 48, 2))
    c.glow(p.EMBER, rect(26, 19, 38, 44 - 6 * c.pulse), core=8)
    c.mark(p.DARK, *(rect(26, y, 31, y + 1.5) for y in (24, 30, 36)))
    c.solid(p.IRON, rect(18, 46, 46, 51, 1))


def armour(c: Canvas) -> None:
    c.solid(p.OLIVE, mirrored(32, 17, 38, 15, 40, 7, 50, 9, 50, 26, 52, 34, 48, 58, 32, 60), bevel=3)
    c.solid(p.STEEL, poly(47, 9, 57, 13, 61, 28, 50, 26), poly(17, 9, 7, 13, 3, 28, 14, 26))
    c.solid(p.STEEL, mirrored(45, 22, 46, 34, 32, 41), bevel=3)
    c.solid(p.IRON, rect(20, 44, 44, 48, 1), rect(21, 51, 43, 55, 1))
    c.mark(p.YELLOW, mirrored(32, 30, 42, 25, 42, 29, 32, 35))
    c.glint()


def visor(c: Canvas) -> None:
    c.solid(p.STEEL, smooth(mirrored(44, 5, 56, 20, 56, 46, 44, 59, 38, 59)), bevel=6)
    c.solid(p.DARK, mirrored(59, 22, 59, 38, 40, 44, 36, 39), rect(26, 48, 38, 57, 2))
    c.glow(p.CYAN, mirrored(55, 26, 55, 35, 41, 39.5, 37, 35), core=12)
    c.mark(p.ICE, poly(*(n for x, y in poly(0, 35, 4, 26, 9, 26, 5, 35) for n in (x + 12 + 10 * c.frame, y))))


def boots(c: Canvas) -> None:
    c.turn = 3 * c.sway
    c.solid(p.RUST, poly(18, 9, 39, 9, 38, 30, 46, 37, 56, 40, 58, 51, 16, 51, 19, 32), bevel=4)
    c.solid(p.STEEL, poly(46, 37, 56, 40, 58, 50, 44, 50), rect(16, 6, 41, 13, 1))
    c.solid(p.IRON, poly(15, 49, 59, 49, 58, 57, 34, 57, 31, 54, 28, 57, 15, 57))
    c.mark(p.YELLOW, rect(29, 18, 38, 21), rect(29, 25, 38, 28), bar((32, 36), (40, 32), 3))
    c.glow(
        p.CYAN,
        *(poly(4 + 2 * ((c.frame + n) % 3), y, 15, y - 2, 15, y + 2) for n, y in enumerate((22, 32, 42))),
    )


def charm(c: Canvas) -> None:
    c.turn = 7 * c.sway
    c.solid(p.RUST, bar((32, 24), (18, 6), 3), bar((32, 24), (46, 6), 3), bevel=1)
    c.solid(p.BRASS, star(32, 39, 21, 15, 8), disc(32, 19, 4), bevel=3)
    c.solid(p.DARK, disc(32, 39, 11))
    c.glow(p.VIOLET, disc(32, 39, 9), core=13 - 6 * c.pulse)


def sample(c: Canvas) -> None:
    c.solid("34606c", rect(14, 12, 50, 54, 2))
    swell = 2 * c.pulse
    c.solid(p.MEAT, smooth(star(32, 33, 17 + swell, 10, 6, 8 * c.sway)), bevel=5)
    c.glow(p.AMBER, disc(32, 33, 6, 4 + swell / 2))
    c.mark(p.MAW, disc(32 + 2 * c.sway, 33, 1.4, 4))
    c.mark(p.ICE, rect(17, 18, 19, 34))
    c.solid(p.STEEL, rect(11, 5, 53, 15, 2), rect(11, 51, 53, 59, 2))
    c.mark(p.YELLOW, rect(14, 8.5, 50, 12))


def scrap(c: Canvas) -> None:
    c.solid(p.RUST, poly(6, 12, 30, 5, 34, 14, 40, 16, 36, 40, 12, 44))
    c.mark(p.FAT, disc(12, 16, 1.8), disc(26, 12, 1.8))
    teeth = [turned(rect(33, 16, 41, 30, 1), 45 * n + 11.25 * c.frame, (37, 38)) for n in range(8)]
    c.solid(p.STEEL, disc(37, 38, 16), *teeth, holes=[disc(37, 38, 6)])
    c.solid(p.BRASS, [polar(14, 50, 10, 60 * n) for n in range(6)], holes=[disc(14, 50, 4)])


def essence(c: Canvas) -> None:
    for lean, tip, width in ((-36, 24, 6), (34, 20, 6.5), (0, 3, 9)):
        crystal = mirrored(32, tip, 32 + width, tip + 13, 32 + width * 0.6, 56)
        c.glow(p.PINK, turned(crystal, lean, (32, 56)), core=14 - 6 * c.pulse)
        c.mark(
            "b0309c",
            turned(
                poly(32, tip, 32 + width, tip + 13, 32 + width * 0.6, 56, 34, 56, 34, tip + 15),
                lean,
                (32, 56),
            ),
        )
    c.solid(p.MEAT, disc(32, 55, 16, 5), bevel=4)
    c.glow(p.FLARE, star(*((48, 13), (15, 18), (44, 9), (19, 11))[c.frame], 7, 1.8, 4))


def icon() -> Image.Image:
    """A blast door, ajar, and what looks through it."""
    c = Canvas(scale=8)
    c.solid(p.GORE, rect(6, 6, 58, 58, 8))
    c.solid(p.MEAT, disc(32, 14, 14, 9), disc(32, 50, 14, 9), bevel=6)
    c.solid(p.RAW, disc(32, 32, 20, 15), bevel=5)
    c.solid(p.MAW, disc(32, 32, 16, 11.5))
    c.glow(p.EMBER, disc(32, 32, 15, 10.5), core=60)
    c.glow(p.AMBER, disc(32, 32, 9.5), core=12)
    c.mark(p.MAW, smooth(poly(32, 22, 32, 22, 36, 32, 32, 42, 32, 42, 28, 32)))
    for c.turn in (0, 180):
        c.solid(p.IRON, poly(6, 6, 26, 6, 26, 13, 16, 25, 16, 39, 26, 51, 26, 58, 6, 58), bevel=1.5)
        c.mark(p.YELLOW, rect(8, 19, 14.5, 45))
        c.mark(p.BLACK, *(poly(8, y + 4, 14.5, y, 14.5, y + 3.5, 8, y + 7.5) for y in (20, 28, 36)))
        c.solid(p.STEEL, disc(18, 13, 1.6), disc(18, 51, 1.6))
    c.turn = 0
    c.solid(p.STEEL, rect(2, 2, 62, 62, 10), holes=[rect(6, 6, 58, 58, 8)], bevel=1.5)
    return c.image(256)


ITEMS = (
    key_brass,
    key_iron,
    keycard,
    weight,
    cell,
    medkit,
    vial,
    stim,
    armour,
    visor,
    boots,
    charm,
    sample,
    scrap,
    essence,
)
