"""The Barrow's title picture, portraits and sprites: `python -m art.barrow.pictures`."""

from pathlib import Path

from art.barrow.title import title_picture
from art.sprites import palette as p
from art.sprites.busts import Bust, box, egg, inside, limb, pair, render, rod
from art.sprites.canvas import (
    Canvas,
    Outline,
    arc,
    bar,
    disc,
    mirrored,
    poly,
    rect,
    smooth,
    star,
    strip,
    turned,
)

ASSETS = Path(__file__).resolve().parents[2] / "examples/barrow/assets"
LEATHER, LEAF, GRAVE_LIGHT = "6c4628", "5c9c40", "70e0d0"


def _face(bust: Bust, skin: str, brows: str, iris: str, wide: float) -> None:
    bust.add(rod((0, -0.7, -0.05), (0, -0.2, 0), 0.2), skin)
    bust.add(egg((0, 0.1, 0.04), (wide, 0.5, 0.42)), skin, 0.04)
    bust.add(egg((0, -0.26, 0.24), (wide * 0.55, 0.17, 0.19)), skin, 0.1)
    bust.cut(pair(egg((0.16, 0.13, 0.48), (0.11, 0.055, 0.08))), skin, 0.05)
    bust.add(pair(egg((0.155, 0.125, 0.365), (0.075, 0.042, 0.05))), p.WHITE)
    bust.paint(pair(egg((0.15, 0.128, 0.41), 0.04)), iris)
    bust.add(pair(limb(0.028, 0.016, (0.07, 0.205, 0.44), (0.18, 0.235, 0.41), (0.27, 0.2, 0.34))), brows)
    bust.add(rod((0, 0.14, 0.43), (0, -0.04, 0.52), 0.03, 0.058), skin, 0.03)


def delver() -> Bust:
    bust, beard = Bust(p.AMBER), "8c4820"
    bust.add(egg((0, -1.0, -0.1), (0.95, 0.5, 0.48)), LEATHER)
    for tuft in range(-5, 6):
        bust.add(
            egg(
                (tuft * 0.15, -0.56 - abs(tuft) * 0.028, 0.12 - abs(tuft) * 0.02),
                (0.14, 0.15, 0.26),
                tuft * 9,
            ),
            "84786c",
            0.02,
        )
    _face(bust, "c08c68", beard, "283c50", 0.39)
    bust.add(egg((0, -0.32, 0.22), (0.34, 0.27, 0.29)), beard, 0.02)
    bust.add(
        pair(limb(0.085, 0.04, (0.1, -0.45, 0.38), (0.11, -0.64, 0.44), (0.09, -0.82, 0.44))), beard, 0.03
    )
    bust.add(pair(rod((0.11, -0.64, 0.44), (0.107, -0.7, 0.44), 0.075, flat=True)), p.BRASS)
    bust.cut(box((0, -0.23, 0.52), (0.09, 0.014, 0.07), 0.01), p.MAW)
    bust.add(pair(limb(0.048, 0.025, (0.03, -0.13, 0.5), (0.15, -0.17, 0.48), (0.21, -0.29, 0.45))), "a45828")
    bust.add(inside(egg((0, 0.26, 0.02), (0.45, 0.6, 0.48)), box((0, 0.8, 0), (1, 0.5, 1))), "848c94")
    bust.add(rod((0, 0.29, 0.02), (0, 0.39, 0.02), 0.485, flat=True), p.BRASS)
    bust.add(inside(egg((0, 0.26, 0.02), (0.47, 0.63, 0.51)), box((0, 0.8, 0), (0.04, 0.5, 1), 0)), p.BRASS)
    bust.add(box((0, 0.2, 0.51), (0.036, 0.16, 0.02), 0.015), p.BRASS)
    bust.add(pair(box((0.4, 0.05, 0.04), (0.04, 0.28, 0.17), 0.035, -5)), "848c94")
    return bust


def hedge_witch() -> Bust:
    bust, wool, hair = Bust("c8d878", yaw=-18), "486038", "c8c4b8"
    bust.add(egg((0, -1.02, -0.1), (0.84, 0.52, 0.48)), wool)
    bust.add(egg((0, 0.12, -0.06), (0.58, 0.72, 0.56)), wool, 0.12)
    bust.add(rod((0, 0.5, -0.1), (0.14, 0.9, -0.3), 0.3, 0.04), wool, 0.1)
    bust.cut(egg((0, 0.02, 0.42), (0.45, 0.58, 0.5)), "182010", 0.03)
    _face(bust, "c8a080", "847c70", "2c4820", 0.33)
    bust.add(pair(egg((0.18, -0.04, 0.33), 0.085)), "cc9078", 0.05)
    bust.add(
        pair(limb(0.018, 0.009, (0, -0.19, 0.445), (0.06, -0.185, 0.435), (0.12, -0.155, 0.4))), "884440"
    )
    for out in (0, 0.055):
        lock = (
            (0.02, 0.5 + out, 0.3),
            (0.22 + out, 0.38 + out, 0.32),
            (0.33 + out, 0.1, 0.26),
            (0.3 + out, -0.35, 0.3),
        )
        bust.add(pair(limb(0.055, 0.035, *lock, (0.32 + out * 1.6, -0.8, 0.38))), hair, 0.01)
    for at, (x, y) in enumerate(
        ((-0.42, 0.42), (-0.3, 0.56), (-0.13, 0.65), (0.06, 0.66), (0.24, 0.6), (0.38, 0.47))
    ):
        bust.add(egg((x, y, 0.33), (0.11, 0.05, 0.04), -x * 90 + 35 * (-1) ** at), LEAF)
        bust.add(egg((x + 0.06, y - 0.03, 0.38), 0.034), p.RED)
    bust.add(egg((0, -0.72, 0.31), (0.11, 0.11, 0.05)), p.BRASS)
    bust.glow(egg((0, -0.72, 0.35), 0.06), p.AMBER)
    return bust


def wight() -> Bust:
    bust, bone = Bust(GRAVE_LIGHT, yaw=14, nod=9), "a8b0a0"
    bust.add(egg((0, -1.05, -0.1), (0.9, 0.5, 0.42)), "38404c")
    bust.cut(egg((0, -0.7, 0.36), (0.34, 0.42, 0.3)), p.BLACK)
    bust.add(rod((0, -0.9, 0), (0, -0.2, 0), 0.1), bone)
    for y in (-0.68, -0.82, -0.96):
        bust.add(pair(limb(0.04, 0.03, (0, y - 0.04, 0.24), (0.2, y, 0.22), (0.36, y + 0.05, 0.12))), bone)
    bust.add(egg((0, 0.24, 0), (0.4, 0.42, 0.43)), bone)
    bust.add(box((0, -0.1, 0.22), (0.17, 0.13, 0.18), 0.09), bone, 0.08)
    bust.add(pair(egg((0.26, -0.02, 0.24), (0.11, 0.07, 0.13))), bone, 0.04)
    bust.add(
        pair(limb(0.045, 0.065, (0.3, -0.05, 0.02), (0.24, -0.36, 0.14), (0.05, -0.46, 0.33))), bone, 0.02
    )
    bust.cut(pair(egg((0.165, 0.13, 0.4), (0.125, 0.095, 0.17), 18)), p.BLACK)
    bust.glow(pair(egg((0.16, 0.125, 0.29), 0.052)), GRAVE_LIGHT)
    bust.cut(rod((0, 0.02, 0.43), (0, -0.07, 0.41), 0.02, 0.05), p.BLACK)
    for x in (0.03, 0.09, 0.145):
        for y in (-0.245, -0.375):
            bust.add(pair(box((x, y, 0.38 - x * x * 3), (0.024, 0.04, 0.025), 0.015)), p.BONE)
    for out, low in ((0, -0.5), (0.07, -0.72), (0.13, -0.4)):
        bust.add(
            pair(limb(0.04, 0.012, (0.36, 0.36, -out), (0.44 + out, 0, -out), (0.44 + out * 1.5, low, 0.05))),
            "78848c",
        )
    bust.add(rod((0, 0.36, 0), (0, 0.48, 0), 0.44, flat=True), "907838")
    for x, z, top in ((0, 0.41, 0.86), (0.24, 0.33, 0.76), (0.4, 0.06, 0.8)):
        bust.add(pair(rod((x, 0.46, z), (x * 1.14, top, z * 1.1), 0.065, 0.008)), "907838", 0.02)
    return bust


def _sword(c: Canvas) -> None:
    c.solid(p.STEEL, mirrored(32, -3, 37, 6, 36.5, 45), bevel=4)
    c.mark(p.IRON, rect(31.2, 12, 32.8, 45))
    c.solid(LEATHER, rect(29.5, 47, 34.5, 60))
    c.solid(p.BRASS, mirrored(32, 44, 40, 44, 44, 41, 44, 46, 40, 49, 32, 49), disc(32, 62, 4.4))


def sword(c: Canvas) -> None:
    c.turn = 45
    _sword(c)
    c.glint()


def sword_cut(c: Canvas) -> None:
    sweep = arc(16, 50, 42, 3, -96, 12)[:40] + arc(9, 57, 42 - 2 * c.pulse, 0, -78, 2)[40:]
    c.glow(p.ICE, sweep, core=4)
    c.turn, c.zoom, c.lift = 50 + 9 * c.sway, 0.86, -3
    _sword(c)


def _flame(x: float, size: float, lean: float) -> Outline:
    half = (1.5 * lean, -34, 1.5 * lean, -34, 7, -18, 13 + lean, -25, 13 + lean, -25, 20, -2, 12, 12)
    return smooth(
        [
            (x + a * size, 44 + b * size)
            for a, b in poly(*half, -12, 12, -20, -3, lean - 12, -21, lean - 12, -21, -7, -13)
        ]
    )


def ember(c: Canvas) -> None:
    c.glow(p.EMBER, _flame(32, 1.08, 3 * c.sway), core=22)
    c.glow(p.AMBER, _flame(32, 0.62 + 0.08 * c.pulse, -3 * c.sway), core=7)
    c.solid("48241c", poly(20, 52, 25, 44, 36, 42, 44, 49, 41, 58, 26, 59))
    c.mark(p.EMBER, bar((26, 47), (33, 52), 1.6), bar((33, 52), (41, 49), 1.6), bar((33, 52), (31, 58), 1.6))
    c.glow(p.AMBER, disc(12, 22 - 3 * c.frame, 1.8), disc(53, 17 - 2 * c.frame, 1.5))


def _leaf(x: float, y: float, length: float, degrees: float) -> Outline:
    upright = poly(0, 0, 0, 0, 0.34, -0.35, 0.2, -0.75, 0, -1, 0, -1, -0.2, -0.75, -0.34, -0.35)
    return turned(smooth([(x + a * length, y + b * length) for a, b in upright]), degrees, (x, y))


def mend(c: Canvas) -> None:
    c.glow(p.GREEN, arc(32, 32, 24, 2.4 + 1.2 * c.pulse), core=3)
    c.zoom = 1 + 0.05 * c.pulse
    c.solid(p.RED, smooth(mirrored(32, 24, 38, 14, 51, 19, 49, 35, 32, 51)), bevel=7)
    c.zoom = 1
    c.solid(LEAF, _leaf(32, 56, 22, 62), _leaf(32, 56, 22, -62))
    c.glow(p.FLARE, star(46, 16, 6 + 4 * c.pulse, 1.8, 4), core=2)


def claw(c: Canvas) -> None:
    c.turn = 28
    for x in (20, 32, 44):
        c.glow(
            GRAVE_LIGHT,
            poly(x - 2, 34, x + 2.4, 40, x, 57 + 4 * c.pulse - abs(x - 32) / 3, x - 2.6, 42),
            core=4,
        )
    c.lift = -1.5 * c.sway
    c.solid("8c9488", smooth(poly(25, 2, 39, 2, 40, 10, 48, 21, 16, 21, 24, 10)), bevel=4)
    for x, out in ((21, -4), (32, 0), (43, 4)):
        c.solid(p.BONE, poly(x - 3.4, 17, x + 3.4, 17, x + out + 4, 29, x + out * 0.2, 45, x + out - 3.6, 29))
        c.solid("a8b0a0", disc(x + out, 28, 4, 3), disc(x, 18, 4.2, 3.4))


def bone_key(c: Canvas) -> None:
    c.turn = -45
    shaft = (
        rect(29, 22, 35, 60),
        disc(29, 61, 3.6),
        disc(35, 61, 3.6),
        rect(34, 44, 44, 48, 1),
        rect(34, 52, 42, 56, 1),
    )
    c.solid(p.BONE, *shaft, bevel=3)
    c.solid(p.BONE, disc(32, 12, 12.5, 11), rect(25, 16, 39, 28, 2), bevel=5)
    c.mark(p.BLACK, disc(27, 13, 3.4), disc(37, 13, 3.4), poly(32, 17, 34, 21, 30, 21))
    c.mark(p.BLACK, *(rect(x, 24, x + 1, 28) for x in (28, 31.5, 35)))
    c.glint()


def herb(c: Canvas) -> None:
    c.turn = 16 + 3 * c.sway
    c.solid("487030", bar((32, 60), (32, 16), 3), bar((32, 48), (27, 59), 2.4), bar((32, 48), (37, 59), 2.4))
    for y, length, spread in ((43, 25, 68), (33, 22, 52), (24, 16, 42)):
        c.solid(LEAF, _leaf(32, y, length, spread), _leaf(32, y, length, -spread), bevel=3)
    c.solid(p.VIOLET, disc(32, 8, 3.6), disc(28.5, 13, 3.4), disc(35.5, 13, 3.4))
    c.solid(p.CANVAS, rect(27.5, 47, 36.5, 52, 1))


def main() -> None:
    for kind in ("pictures", "portraits", "sprites"):
        (ASSETS / kind).mkdir(parents=True, exist_ok=True)
    title_picture().save(ASSETS / "pictures/barrow.jpg", quality=86, optimize=True)
    for model in (delver, hedge_witch, wight):
        render(model(), 128, blinds=False).save(ASSETS / f"portraits/{model.__name__}.png", optimize=True)
    for draw in (sword_cut, ember, mend, claw, bone_key, sword, herb):
        strip(draw).save(ASSETS / f"sprites/{draw.__name__}.png", optimize=True)


if __name__ == "__main__":
    main()
