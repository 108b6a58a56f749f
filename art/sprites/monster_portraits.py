"""Portraits of the monsters."""

from math import cos, sin, tau

import numpy as np

from art.sprites import palette as p
from art.sprites.busts import Bust, Point, box, egg, inside, limb, pair, rod


def teeth(bust: Bust, centre: Point, width: float, length: float, count: int, radius: float = 0.035) -> None:
    """A row in the arc of a jaw. A negative length hangs down."""
    x, y, z = centre
    for place, along in enumerate(np.linspace(-1, 1, count).tolist()):
        root = (x + along * width, y + along**2 * length * 0.35, z - along**2 * width * 0.4)
        tip = (root[0], root[1] + length * (1 - 0.3 * (place % 2)), root[2] + 0.04)
        bust.add(rod(root, tip, radius, 0.008), p.BONE)


def great_eye(bust: Bust, centre: Point, radius: float) -> None:
    x, y, z = centre
    bust.add(egg((x, y, z - radius * 0.3), (radius * 1.4, radius * 1.15, radius)), p.RAW, 0.06)
    bust.cut(egg((x, y, z + radius * 0.6), (radius * 1.15, radius * 0.75, radius)), p.GORE, 0.03)
    bust.glow(egg((x, y, z - radius * 0.2), radius * 0.95), p.AMBER)
    bust.paint(egg((x, y, z + radius * 0.6), (radius * 0.17, radius * 0.62, radius * 0.6)), "000000")


def mite() -> Bust:
    bust = Bust(p.EMBER, wet=True, yaw=16, nod=14)
    bust.glow(egg((0, 0.4, -0.6), 0.42), p.EMBER)
    for x in (0, 0.27):
        rib = limb(
            0.07,
            0.04,
            (x, 0.1, -0.3),
            (x * 1.1, 0.45, -0.16 - x / 2),
            (x, 0.7, -0.3 - x / 3),
            (0, 0.83, -0.6),
        )
        bust.add(pair(rib), p.MEAT)
    bust.add(egg((0, -0.24, 0.1), (0.45, 0.33, 0.5)), p.MEAT)
    for y, z, width in ((0.1, -0.15, 0.58), (-0.02, 0.18, 0.5)):
        bust.add(egg((0, y, z), (width, 0.2, 0.33)), p.SHELL)
    for y, z, x in ((0.35, -0.3, 0.85), (0.02, 0.05, 0.82), (-0.25, 0.35, 0.66)):
        bust.add(pair(limb(0.09, 0.015, (0.35, -0.2, z), (x, y, z), (x + 0.12, y - 0.65, z + 0.1))), p.SHELL)
    bust.cut(egg((0, -0.37, 0.56), (0.2, 0.13, 0.2)), p.MAW)
    teeth(bust, (0, -0.27, 0.57), 0.13, -0.13, 4)
    bust.add(pair(limb(0.09, 0.01, (0.28, -0.3, 0.45), (0.33, -0.52, 0.66), (0.1, -0.74, 0.72))), p.BONE)
    bust.glow(pair(egg((0.13, -0.11, 0.55), 0.085)), p.AMBER)
    bust.glow(pair(egg((0.3, -0.11, 0.47), 0.055)), p.AMBER)
    return bust


def husk() -> Bust:
    bust = Bust(p.ACID, wet=True, yaw=16, roll=-11)
    bust.add(egg((0, -1.0, -0.1), (0.95, 0.45, 0.45)), p.ORANGE)
    bust.add(rod((0, -0.7, -0.05), (0, 0, -0.05), 0.19), p.SKIN, 0.05)
    bust.add(egg((0, 0.36, 0), (0.43, 0.47, 0.48)), p.SKIN)
    bust.add(rod((0, 0.1, 0.18), (0, -0.42, 0.3), 0.3, 0.17), p.SKIN, 0.08)
    bust.add(pair(egg((0.27, 0.06, 0.3), (0.12, 0.08, 0.12))), p.SKIN, 0.05)
    bust.cut(pair(egg((0.36, -0.17, 0.4), (0.13, 0.17, 0.16))), "6c5054", 0.06)
    bust.cut(pair(egg((0.18, 0.24, 0.46), (0.135, 0.11, 0.19), 15)), p.MAW, 0.04)
    bust.cut(pair(rod((0.015, 0.11, 0.5), (0.035, 0.03, 0.48), 0.02, 0.04)), p.MAW)
    bust.cut(egg((0, -0.28, 0.45), (0.16, 0.2, 0.28)), p.MAW)
    bust.glow(pair(egg((0.17, 0.23, 0.33), 0.05)), p.AMBER)
    teeth(bust, (0, -0.1, 0.44), 0.12, -0.1, 5, 0.028)
    teeth(bust, (0, -0.47, 0.42), 0.08, 0.09, 3, 0.028)
    for x, y, z, size in (
        (0.33, 0.62, 0.12, 0.21),
        (0.45, 0.38, 0.05, 0.15),
        (0.55, -0.62, 0.1, 0.26),
        (0.3, -0.5, 0.05, 0.15),
    ):
        bust.add(egg((x, y, z), size), p.MEAT, 0.05)
    bust.add(limb(0.06, 0.05, (0.44, 0.35, 0.1), (0.36, -0.1, 0), (0.42, -0.5, 0.15)), p.GORE, 0.03)
    bust.glow(egg((0.33, 0.65, 0.3), 0.06), p.EMBER)
    return bust


def brute() -> Bust:
    bust = Bust(p.ALARM, wet=True, yaw=-14)
    bust.add(egg((0, -0.1, -0.45), (0.85, 0.8, 0.5)), p.MEAT)
    bust.add(pair(egg((0.8, -0.15, -0.15), 0.45)), p.SKIN, 0.1)
    bust.add(pair(egg((0.38, -0.8, 0), (0.45, 0.34, 0.3))), p.RAW, 0.06)
    bust.add(pair(limb(0.13, 0.01, (0.7, 0.15, -0.1), (0.86, 0.5, -0.05), (0.78, 0.85, 0))), p.BONE, 0.02)
    bust.add(pair(rod((0.28, 0.5, -0.35), (0.38, 0.92, -0.35), 0.1, 0.01)), p.BONE, 0.02)
    bust.add(egg((0, 0.1, 0.25), (0.4, 0.38, 0.38)), p.BONE, 0.03)
    bust.add(box((0, -0.38, 0.36), (0.38, 0.22, 0.3), 0.18), p.MEAT, 0.05)
    bust.cut(pair(egg((0.17, 0.06, 0.6), (0.13, 0.09, 0.14), 20)), p.MAW)
    bust.add(pair(rod((0.04, 0.13, 0.6), (0.3, 0.25, 0.5), 0.06)), p.BONE, 0.03)
    bust.glow(pair(egg((0.16, 0.06, 0.52), 0.055)), p.ALARM)
    bust.cut(egg((0, -0.3, 0.64), (0.29, 0.15, 0.25)), p.MAW)
    teeth(bust, (0, -0.16, 0.6), 0.18, -0.12, 5, 0.04)
    teeth(bust, (0, -0.45, 0.63), 0.12, 0.1, 3, 0.04)
    bust.add(pair(limb(0.075, 0.01, (0.27, -0.44, 0.6), (0.36, -0.25, 0.72), (0.36, -0.02, 0.7))), p.BONE)
    return bust


def spitter() -> Bust:
    bust = Bust(p.ACID, wet=True, yaw=24)
    bust.add(egg((0, 0.3, -0.55), 0.6), p.GORE)
    for x, y, z in ((0, 0.62, -0.22), (0.33, 0.45, -0.27), (0.42, 0.1, -0.3), (0.22, 0.72, -0.5)):
        bust.glow(pair(egg((x, y, z), 0.2)), "70a818")
    bust.add(egg((0, -0.95, -0.15), (0.75, 0.55, 0.5)), p.BILE, 0.05)
    bust.add(limb(0.3, 0.37, (0, -0.7, -0.1), (0, -0.05, 0), (0, -0.05, 0.35)), p.BILE, 0.1)
    bust.glow(egg((0, -0.62, 0.2), 0.24), "70a818")
    bust.add(egg((0, -0.08, 0.6), (0.4, 0.4, 0.17)), p.RAW, 0.05)
    bust.cut(egg((0, -0.08, 0.76), (0.28, 0.28, 0.35)), p.MAW, 0.04)
    bust.glow(egg((0, -0.08, 0.46), 0.11), p.ACID)
    for turn in range(8):
        x, y = cos(turn * tau / 8 + 0.4), sin(turn * tau / 8 + 0.4)
        bust.add(
            rod((x * 0.31, y * 0.31 - 0.08, 0.7), (x * 0.16, y * 0.16 - 0.08, 0.84), 0.05, 0.008), p.BONE
        )
    bust.glow(rod((0, -0.38, 0.74), (0, -0.72, 0.76), 0.015, 0.045), p.ACID)
    return bust


def drifter() -> Bust:
    bust = Bust(p.PINK, wet=True, yaw=-10, nod=0, roll=7)
    bust.add(inside(egg((0, 0.25, 0), (0.8, 0.62, 0.6)), box((0, 0.75, 0), (1, 0.5, 1))), p.VEIN)
    for angle in (0.2, 0.65, 1.15):
        x, z = sin(angle), cos(angle)
        rib = limb(
            0.06, 0.03, (x * 0.8, 0.26, z * 0.6), (x * 0.64, 0.62, z * 0.48), (x * 0.2, 0.85, z * 0.15)
        )
        bust.add(pair(rib), p.PALE, 0.05)
        bust.glow(pair(egg((sin(angle + 0.23) * 0.77, 0.42, cos(angle + 0.23) * 0.58), 0.05)), p.PINK)
        bust.add(
            pair(rod((x * 0.8, 0.25, z * 0.6), (x * 0.84, 0.25 - angle * 0.25, z * 0.6), 0.045, 0.008)),
            p.BONE,
        )
    bust.add(egg((0, -0.05, 0), (0.46, 0.4, 0.42)), p.MEAT, 0.05)
    for x, sway in ((-0.36, -0.2), (-0.18, 0.08), (0.02, -0.08), (0.2, 0.12), (0.38, 0.22)):
        path = [(x * (1 + n * 0.12) + sway * sin(n * 0.9), -0.25 - n * 0.16, 0.12) for n in range(6)]
        bust.add(limb(0.08, 0.025, *path), p.RAW, 0.04)
    great_eye(bust, (0, -0.06, 0.36), 0.25)
    return bust


def sentry() -> Bust:
    bust = Bust(p.ALARM, yaw=-22, nod=9)
    bust.add(box((0, -0.72, 0), (0.58, 0.4, 0.42), 0.07), p.WHITE)
    bust.paint(box((0, -0.66, 0.4), (0.5, 0.1, 0.1), 0), p.YELLOW)
    for x in (-0.4, -0.13, 0.14, 0.41):
        bust.paint(
            inside(box((x, -0.66, 0.4), (0.05, 0.3, 0.1), 0, -35), box((0, -0.66, 0.4), (0.5, 0.1, 0.1), 0)),
            p.BLACK,
        )
    bust.add(pair(box((0.82, -0.6, 0), (0.2, 0.24, 0.4), 0.06)), p.NAVY)
    bust.add(pair(rod((0.82, -0.6, 0.3), (0.82, -0.6, 0.7), 0.1, flat=True)), p.IRON)
    bust.cut(pair(egg((0.82, -0.6, 0.7), 0.065)), p.BLACK)
    bust.add(rod((0, -0.4, 0), (0, 0, 0), 0.17), p.DARK)
    bust.add(box((0, 0.2, 0), (0.52, 0.32, 0.44), 0.07), p.NAVY)
    bust.add(box((0, 0.55, 0.1), (0.56, 0.05, 0.52)), p.WHITE)
    bust.add(rod((-0.14, 0.16, 0.4), (-0.14, 0.16, 0.6), 0.25, flat=True), p.STEEL)
    bust.glow(egg((-0.14, 0.16, 0.58), (0.18, 0.18, 0.09)), p.ALARM)
    bust.glow(box((0.3, 0.24, 0.44), (0.09, 0.035, 0.02), 0.01), p.ALARM)
    for y in (0.1, 0.02):
        bust.paint(box((0.3, y, 0.44), (0.1, 0.018, 0.05), 0), p.BLACK)
    bust.add(rod((-0.4, 0.55, -0.2), (-0.44, 0.92, -0.2), 0.02), p.STEEL)
    bust.add(limb(0.17, 0.04, (0.4, -0.32, 0.2), (0.52, -0.1, 0.1), (0.54, 0.3, 0.2)), p.MEAT, 0.03)
    return bust


def warden() -> Bust:
    bust = Bust(p.BLUE, yaw=16)
    bust.add(box((0, -0.92, 0), (0.95, 0.36, 0.4), 0.2), p.IRON)
    bust.add(rod((0, -0.6, 0), (0, 0, 0), 0.3), p.GORE, 0.05)
    bust.add(rod((0, -0.18, 0), (0, 0.4, 0), 0.54, 0.48, flat=True), p.NAVY)
    bust.add(egg((0, 0.38, 0), (0.49, 0.44, 0.49)), p.NAVY, 0.02)
    bust.paint(box((0, 0.7, 0), (0.07, 0.3, 1), 0), p.WHITE)
    bust.add(box((0, 0.17, 0.36), (0.42, 0.19, 0.2), 0.06), p.DARK)
    bust.glow(pair(box((0.16, 0.17, 0.55), (0.19, 0.04, 0.03), 0.015, 16)), p.ALARM)
    for x, sway, length in ((-0.2, -0.08, 0.2), (-0.04, 0.07, 0.27), (0.12, -0.04, 0.17), (0.25, 0.08, 0.23)):
        path = [(x + sway * sin(n * 1.4), -0.12 - n * length, 0.46 + 0.04 * n) for n in range(4)]
        bust.add(limb(0.085, 0.02, *path), p.RAW, 0.02)
    for x, y, z, size in ((0.68, -0.48, 0.05, 0.33), (0.52, -0.2, 0.1, 0.19), (0.8, -0.7, 0.3, 0.2)):
        bust.add(egg((x, y, z), size), p.MEAT, 0.05)
    bust.add(limb(0.1, 0.01, (0.72, -0.25, 0), (0.88, 0.05, 0), (0.86, 0.42, 0)), p.BONE)
    bust.glow(egg((0.6, -0.42, 0.35), 0.075), p.EMBER)
    return bust


def stalker() -> Bust:
    bust = Bust(p.VIOLET, wet=True, yaw=-18, roll=13)
    bust.add(pair(limb(0.13, 0.09, (0, -0.95, -0.1), (0.55, -0.72, -0.1), (0.8, -1.1, 0))), p.PALE)
    bust.add(
        pair(limb(0.09, 0.01, (0.52, -0.7, -0.15), (0.76, -0.2, -0.2), (0.74, 0.35, -0.2))), p.PALE, 0.04
    )
    bust.add(rod((0, -1, -0.1), (0, 0, -0.1), 0.15, 0.11), p.VEIN, 0.08)
    bust.add(egg((0, 0.42, -0.02), (0.37, 0.5, 0.45)), p.PALE, 0.03)
    bust.add(rod((0, 0.15, 0.15), (0, -0.55, 0.35), 0.29, 0.08), p.PALE, 0.08)
    for x, y, z, size in ((0.17, 0.17, 0.38, 0.07), (0.23, 0.38, 0.32, 0.052), (0.08, 0.44, 0.39, 0.042)):
        bust.cut(pair(egg((x, y, z + 0.04), size * 1.6)), p.MAW, 0.03)
        bust.glow(pair(egg((x, y, z - 0.02), size)), p.CYAN)
    bust.cut(egg((0, -0.24, 0.45), (0.11, 0.29, 0.2)), p.GORE)
    for y in (-0.06, -0.16, -0.26, -0.36):
        bust.add(pair(rod((0.11, y, 0.41), (0.02, y - 0.04, 0.48), 0.025, 0.006)), p.BONE)
    return bust


def tender() -> Bust:
    bust = Bust(p.GREEN, wet=True, yaw=-14, nod=0)
    bust.add(limb(0.36, 0.16, (0, -1.15, -0.2), (0.08, -0.65, -0.25), (0, 0, -0.15)), p.MEAT)
    for turn in range(5):
        x, y = sin(turn * tau / 5), cos(turn * tau / 5)
        bust.add(egg((x * 0.44, y * 0.44 + 0.08, 0), (0.25, 0.4, 0.13), -72 * turn), p.RAW, 0.04)
        bust.paint(egg((x * 0.46, y * 0.46 + 0.08, 0.1), (0.1, 0.28, 0.2), -72 * turn), p.FAT)
        for reach, size in ((0.78, 0.06), (0.52, 0.045)):
            root, tip = (
                (x * reach, y * reach + 0.08, 0.08),
                (x * (reach - 0.16), y * (reach - 0.16) + 0.08, 0.4),
            )
            bust.add(rod(root, tip, size, 0.008), p.BONE)
    bust.add(egg((0, 0.08, 0.05), (0.34, 0.34, 0.16)), p.GORE, 0.04)
    bust.glow(egg((0, 0.08, 0.22), 0.24), p.GREEN)
    bust.glow(pair(egg((0.24, -0.88, 0), 0.08)), p.GREEN)
    return bust


def heart() -> Bust:
    bust = Bust(p.ALARM, wet=True, yaw=10, nod=0)
    bust.add(rod((0, 0.05, -0.15), (0.04, -0.7, -0.1), 0.66, 0.36), p.MEAT)
    bust.add(egg((0.4, 0.45, -0.15), 0.34), p.RAW, 0.06)
    bust.add(egg((-0.42, 0.42, -0.1), 0.3), p.VEIN, 0.06)
    for x, lean, colour in ((-0.42, -0.2, p.VEIN), (-0.08, -0.06, p.RAW), (0.25, 0.14, p.MEAT)):
        bust.add(rod((x, 0.5, -0.05), (x + lean, 0.86, 0.1), 0.13, 0.11), colour, 0.04)
        bust.cut(egg((x + lean * 1.2, 0.92, 0.18), 0.08), p.MAW)
    bust.add(pair(limb(0.05, 0.03, (0.3, 0.55, 0.2), (0.52, 0.2, 0.25), (0.42, -0.2, 0.3))), p.VEIN, 0.02)
    great_eye(bust, (0, 0.2, 0.44), 0.27)
    bust.cut(egg((0, -0.42, 0.42), (0.34, 0.19, 0.3)), p.MAW, 0.04)
    teeth(bust, (0, -0.25, 0.43), 0.27, -0.17, 7, 0.042)
    teeth(bust, (0, -0.6, 0.33), 0.2, 0.15, 5, 0.042)
    for y, x in ((0.05, 0.88), (-0.3, 0.8), (-0.62, 0.68)):
        rib = limb(
            0.08,
            0.015,
            (x - 0.3, y + 0.1, -0.4),
            (x, y + 0.06, -0.05),
            (x - 0.05, y - 0.04, 0.3),
            (x - 0.28, y - 0.18, 0.5),
        )
        bust.add(pair(rib), p.BONE)
    return bust


MONSTERS = (mite, husk, brute, spitter, drifter, sentry, warden, stalker, tender, heart)
