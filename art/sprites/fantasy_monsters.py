"""Portraits of the fantasy kit's monsters, in the colours of their models."""

from math import cos, radians, sin

from art.sprites import palette as p
from art.sprites.busts import Bust, Point, box, egg, inside, limb, pair, rod
from art.sprites.faces import hood, shoulders, skull
from art.sprites.monster_portraits import teeth

DROWNED, CORAL, VERDIGRIS, FROND = "98b8b4", "f08468", "58b098", "588830"


def _barnacles(bust: Bust, x: float, y: float, z: float) -> None:
    for across, up, size in ((0, 0, 0.08), (0.13, -0.05, 0.06), (-0.1, -0.07, 0.055)):
        root, mouth = (x + across, y + up, z), (x + across, y + up + size, z + size * 1.2)
        bust.add(rod(root, mouth, size, size * 0.65, flat=True), p.BONE)
        bust.paint(egg(mouth, size * 0.45), p.BLACK)


def _frond(bust: Bust, x: float, y: float, z: float, length: float) -> None:
    path = [(x + 0.03 * (-1) ** n, y - length * n / 4, z + 0.02 * n) for n in range(5)]
    bust.add(limb(0.045, 0.015, *path), FROND)


def _fans(bust: Bust, root: Point, reach: float, degrees: range, web: str, ribs: str) -> None:
    """A ribbed fin or wing on each side."""
    x, y, z = root
    for angle in degrees:
        right, up = reach * cos(radians(angle)), reach * sin(radians(angle))
        tip = (x + right, y + up, z)
        cone = rod((x + right / 4, y + up / 4, z), tip, reach * 0.25, 0.005)
        bust.add(pair(inside(cone, box((0, 0, z), (2, 2, 0.02), 0))), web)
        bust.add(pair(rod(root, tip, 0.05, 0.012)), ribs)


def _serpent(bust: Bust, back: str, belly: str, eyes: str, fangs: float) -> None:
    bust.add(limb(0.38, 0.3, (0, -1.1, -0.1), (0, -0.5, -0.25), (0, 0.1, -0.15)), back)
    for y in (-0.62, -0.78, -0.94):
        bust.add(egg((0, y, 0.02 - (y + 0.6) / 2.5), (0.26, 0.1, 0.16)), belly)
    bust.add(egg((0, 0.24, 0.12), (0.42, 0.24, 0.56)), back, 0.1)
    bust.add(egg((0, -0.34, 0.2), (0.32, 0.14, 0.46)), belly, 0.05)
    bust.cut(egg((0, -0.08, 0.45), (0.33, 0.22, 0.5)), p.MAW)
    bust.glow(egg((0, -0.08, 0), 0.1), eyes)
    teeth(bust, (0, 0.13, 0.6), 0.25, -fangs, 6)
    teeth(bust, (0, -0.32, 0.58), 0.2, fangs * 0.7, 5, 0.03)
    bust.glow(pair(egg((0.25, 0.35, 0.43), (0.1, 0.065, 0.09), 22)), eyes)
    bust.paint(pair(egg((0.25, 0.35, 0.51), (0.016, 0.06, 0.05))), "000000")
    bust.add(pair(rod((0.12, 0.39, 0.48), (0.37, 0.48, 0.32), 0.04)), back, 0.03)


def tomb_rat() -> Bust:
    bust, fur, pink = Bust(p.EMBER, yaw=26, nod=10), "786c60", "d8948c"
    bust.add(egg((0, -0.5, -0.4), (0.75, 0.75, 0.55)), fur)
    bust.add(egg((0, 0.05, 0), (0.45, 0.4, 0.45)), fur, 0.1)
    bust.add(rod((0, 0, 0.15), (0, -0.16, 0.75), 0.3, 0.1), "c0b49c", 0.08)
    bust.add(egg((0, -0.12, 0.85), (0.08, 0.06, 0.06)), pink)
    bust.add(rod((0, -0.3, 0.2), (0, -0.52, 0.55), 0.18, 0.07), "c0b49c", 0.03)
    bust.paint(egg((0, -0.34, 0.48), (0.17, 0.1, 0.26)), p.MAW)
    bust.add(pair(box((0.035, -0.32, 0.76), (0.028, 0.11, 0.02), 0.015)), p.YELLOW)
    bust.add(pair(egg((0.47, 0.48, -0.02), (0.25, 0.28, 0.1), -20)), fur, 0.03)
    bust.cut(pair(egg((0.48, 0.49, 0.09), (0.18, 0.21, 0.1), -20)), pink)
    bust.glow(pair(egg((0.23, 0.16, 0.36), (0.09, 0.065, 0.09), 25)), p.ALARM)
    for y in (0.05, -0.12, -0.3):
        bust.add(pair(rod((0.1, -0.15, 0.68), (0.62, y, 0.66), 0.012, 0.006)), p.BONE)
    for y, z in ((0.38, 0), (0.3, -0.25)):
        bust.add(rod((0, y, z), (0, y + 0.32, z - 0.1), 0.07, 0.01), p.BONE)
    return bust


def skeleton() -> Bust:
    bust, bone = Bust(p.AMBER, yaw=-18, roll=5), "d8caa0"
    bust.add(egg((0, -1.0, -0.3), (0.8, 0.45, 0.22)), "782028")
    bust.glow(egg((0, -0.86, 0.1), 0.11), p.CYAN)
    for y, wide in ((-0.62, 0.62), (-0.78, 0.46), (-0.93, 0.5)):
        bust.add(pair(limb(0.045, 0.04, (0.03, y - 0.05, 0.28), (0.26, y, 0.24), (wide, y, 0.02))), bone)
    bust.add(egg((-0.7, -0.68, 0), (0.27, 0.17, 0.3), 25), p.RUST)
    bust.add(rod((0.66, -0.68, 0), (0.76, -1.1, 0), 0.11, 0.06), bone)
    skull(bust, bone, p.CYAN)
    bust.add(inside(egg((0, 0.36, 0), (0.44, 0.44, 0.47)), box((0, 0.9, 0), (1, 0.5, 1))), p.RUST)
    bust.add(egg((0, 0.42, -0.02), (0.62, 0.045, 0.58)), p.IRON, 0.03)
    return bust


def drowned_monk() -> Bust:
    bust, habit = Bust(p.SEA_LIGHT, wet=True, yaw=14, roll=-7), "406460"
    shoulders(bust, habit)
    hood(bust, habit)
    skull(bust, DROWNED, p.SEA_LIGHT)
    _frond(bust, 0.3, 0.62, 0.38, 1.1)
    _frond(bust, -0.43, 0.35, 0.3, 0.7)
    _barnacles(bust, 0.6, -0.68, 0.2)
    for angle in range(10, 360, 72):
        tip = (-0.5 + 0.17 * cos(radians(angle)), -0.78 + 0.17 * sin(radians(angle)), 0.38)
        bust.add(rod((-0.5, -0.78, 0.38), tip, 0.05, 0.015), CORAL)
    return bust


def tide_crab() -> Bust:
    bust, shell, under = Bust(p.SEA_LIGHT, wet=True, yaw=10, nod=12), "d85c2c", "e0c498"
    bust.add(egg((0, -0.38, 0), (0.55, 0.28, 0.45)), under)
    bust.add(egg((0, -0.16, -0.05), (0.7, 0.28, 0.55)), shell)
    bust.cut(box((0, -0.42, 0.45), (0.17, 0.09, 0.12)), p.MAW)
    teeth(bust, (0, -0.33, 0.46), 0.13, -0.15, 4)
    bust.add(pair(rod((0.17, -0.05, 0.3), (0.22, 0.3, 0.35), 0.05, 0.035)), under)
    bust.glow(pair(egg((0.22, 0.35, 0.35), 0.09)), p.SEA_LIGHT)
    for x, z in ((0.85, -0.1), (0.68, 0.25)):
        bust.add(pair(limb(0.1, 0.03, (0.4, -0.45, z), (x, -0.58, z), (x, -1, z + 0.1))), shell)
    bust.add(pair(limb(0.08, 0.1, (0.55, -0.25, 0.1), (0.82, -0.15, 0.2), (0.72, 0.1, 0.25))), shell)
    bust.add(pair(egg((0.7, 0.25, 0.25), (0.21, 0.24, 0.15))), shell, 0.03)
    bust.add(pair(limb(0.12, 0.015, (0.78, 0.38, 0.25), (0.78, 0.66, 0.25), (0.58, 0.88, 0.25))), shell, 0.02)
    bust.add(pair(limb(0.08, 0.012, (0.58, 0.38, 0.25), (0.46, 0.55, 0.25), (0.47, 0.74, 0.25))), under)
    _barnacles(bust, -0.02, 0.04, 0.22)
    return bust


def wisp() -> Bust:
    bust, flame = Bust(p.BLUE, yaw=12), "2868e0"
    for x, top in ((-0.5, 0.45), (-0.28, 0.78), (0.3, 0.66), (0.52, 0.38)):
        tongue = ((x * 0.5, -0.25, 0), (x * 1.1, top * 0.3, 0), (x * 0.9, top * 0.7, 0), (x * 1.15, top, 0))
        bust.glow(limb(0.19, 0.005, *tongue), flame, 0.06)
    for x, low in ((-0.2, -0.78), (0.02, -0.98), (0.22, -0.72)):
        bust.glow(limb(0.13, 0.005, (x, -0.3, 0), (x + 0.08, -0.58, 0), (x - 0.04, low, 0)), flame, 0.08)
    crest = limb(0.28, 0.005, (0, 0.1, 0.1), (0.07, 0.45, 0.1), (-0.05, 0.7, 0.1), (0.04, 0.97, 0.1))
    bust.glow(crest, "58b0f8", 0.08)
    bust.glow(egg((0, -0.05, 0.12), (0.33, 0.4, 0.34)), "a0dcff", 0.12)
    bust.paint(pair(egg((0.16, 0.06, 0.4), (0.125, 0.06, 0.2), 28)), "081838")
    bust.paint(egg((0, -0.21, 0.4), (0.055, 0.13, 0.2)), "081838")
    for x, y in ((-0.75, -0.45), (0.78, -0.3)):
        bust.glow(rod((x, y, 0), (x, y + 0.18, 0), 0.06, 0.008), p.SEA_LIGHT)
    return bust


def gargoyle() -> Bust:
    bust, stone, dark = Bust(p.VIOLET, yaw=16), "8c92a4", "585e70"
    _fans(bust, (0.45, -0.45, -0.45), 1.2, range(35, 90, 18), "505880", dark)
    shoulders(bust, stone, 0.75)
    bust.add(pair(egg((0.6, -0.78, 0), 0.3)), "8c9458", 0.06)
    bust.add(box((0, 0.05, 0.05), (0.36, 0.36, 0.36), 0.16), stone, 0.08)
    bust.add(box((0, -0.06, 0.42), (0.21, 0.1, 0.17), 0.06), stone, 0.04)
    bust.add(box((0, -0.42, 0.32), (0.22, 0.08, 0.24), 0.05), stone, 0.04)
    bust.glow(egg((0, -0.26, 0.3), (0.2, 0.09, 0.16)), p.EMBER)
    bust.add(pair(rod((0.15, -0.14, 0.54), (0.14, -0.34, 0.58), 0.04, 0.008)), p.BONE)
    bust.paint(pair(egg((0.07, -0.03, 0.59), 0.035)), p.BLACK)
    bust.glow(pair(egg((0.18, 0.15, 0.4), (0.095, 0.05, 0.05), 20)), p.AMBER)
    bust.add(pair(box((0.18, 0.24, 0.4), (0.19, 0.045, 0.09), 0.03, 22)), dark)
    horn = limb(0.12, 0.012, (0.22, 0.35, 0.1), (0.45, 0.52, 0.1), (0.48, 0.74, 0.15), (0.32, 0.92, 0.2))
    bust.add(pair(horn), dark)
    bust.add(pair(rod((0.34, 0.05, 0.05), (0.66, 0.22, 0), 0.1, 0.01)), stone)
    bust.glow(limb(0.022, 0.012, (0.1, -0.66, 0.27), (-0.04, -0.8, 0.35), (0.08, -0.95, 0.39)), p.AMBER)
    return bust


def cave_eel() -> Bust:
    bust = Bust(p.ACID, wet=True, yaw=24, nod=4, roll=-8)
    _fans(bust, (0.28, 0.15, -0.1), 0.66, range(-35, 70, 32), "d86488", "702c58")
    _serpent(bust, "685c9c", "e0d498", p.ACID, 0.15)
    return bust


def bell_golem() -> Bust:
    bust = Bust(p.EMBER, yaw=-16, nod=0)
    bust.add(egg((0, 0.25, 0), (0.44, 0.3, 0.44)), p.BRONZE)
    bust.add(rod((0, 0.25, 0), (0, -0.5, 0), 0.43, 0.52, flat=True), p.BRONZE, 0.02)
    bust.add(rod((0, -0.42, 0), (0, -0.74, 0), 0.5, 0.7, flat=True), p.BRONZE, 0.05)
    for y, half, colour in ((0.33, 0.04, VERDIGRIS), (-0.58, 0.11, p.YELLOW), (-0.58, 0.06, VERDIGRIS)):
        bust.paint(box((0, y, 0), (1, half, 1), 0), colour)
    bust.cut(pair(box((0.2, 0.08, 0.44), (0.15, 0.075, 0.14), 0.02, 16)), p.BLACK, 0.005)
    bust.glow(pair(box((0.19, 0.08, 0.35), (0.1, 0.035, 0.04), 0.02, 16)), "ffe498")
    crack = ((0, -0.08, 0.47), (-0.1, -0.25, 0.48), (0.06, -0.4, 0.52), (-0.05, -0.72, 0.68))
    bust.glow(limb(0.012, 0.03, *crack), p.AMBER)
    bust.glow(egg((0, -0.86, 0.1), 0.14), p.EMBER)
    bust.add(box((0, 0.62, 0), (0.9, 0.12, 0.17)), "785838")
    bust.add(pair(box((0.2, 0.6, 0), (0.05, 0.16, 0.19), 0.01)), p.IRON)
    bust.add(pair(box((0.85, -0.2, 0), (0.09, 0.8, 0.1), 0.03, 5)), "785838")
    bust.add(pair(rod((0.8, 0.3, 0), (0.79, 0.44, 0), 0.15, flat=True)), p.CANVAS)
    bust.add(pair(limb(0.04, 0.04, (0.08, 0.72, 0), (0.12, 0.85, 0), (0, 0.93, 0))), VERDIGRIS)
    return bust


def drowned_abbot() -> Bust:
    bust = Bust(p.SEA_LIGHT, wet=True, yaw=-12, nod=4)
    shoulders(bust, "703890", 1)
    bust.add(egg((0, -0.3, -0.4), (0.68, 0.6, 0.14)), "703890", 0.05)
    bust.add(pair(limb(0.13, 0.1, (0.5, -0.52, -0.1), (0.34, -0.68, 0.26), (0.16, -1, 0.4))), p.BRASS)
    skull(bust, DROWNED, p.SEA_LIGHT)
    mitre = inside(rod((0, 0.42, 0), (0, 0.9, 0.16), 0.45, 0.08), box((0, 0.86, 0), (1, 0.5, 1), 0))
    bust.add(mitre, p.BONE)
    bust.paint(box((0, 0.86, 0.3), (0.06, 0.5, 0.4), 0), p.BRASS)
    bust.add(rod((0, 0.33, 0), (0, 0.44, 0), 0.47, flat=True), p.BRASS)
    bust.glow(egg((0, 0.62, 0.42), (0.06, 0.085, 0.05)), p.SEA_LIGHT)
    for x, y, z, length in (
        (-0.42, 0.34, 0.2, 0.8),
        (0.43, 0.34, 0.15, 0.6),
        (-0.1, -0.45, 0.38, 0.4),
        (0.08, -0.45, 0.38, 0.5),
    ):
        _frond(bust, x, y, z, length)
    for x, y in ((0.68, -0.2), (0.9, -0.15), (0.98, -0.45)):
        bust.add(rod((0.74, -0.66, 0.1), (x, y, 0.1), 0.06, 0.02), CORAL)
    _barnacles(bust, -0.7, -0.72, 0.18)
    return bust


def leviathan() -> Bust:
    bust, hide = Bust(p.CYAN, wet=True, yaw=-16, nod=2), "30688c"
    _fans(bust, (0.25, 0, -0.2), 0.9, range(-50, 50, 30), CORAL, hide)
    _serpent(bust, hide, "b0d4cc", p.AMBER, 0.22)
    bust.add(pair(limb(0.09, 0.01, (0.24, 0.4, 0), (0.45, 0.62, -0.1), (0.52, 0.95, -0.1))), p.BONE)
    lure = ((0, 0.42, 0.2), (0.04, 0.8, 0.25), (-0.04, 0.92, 0.45), (-0.08, 0.8, 0.65))
    bust.add(limb(0.04, 0.018, *lure), "b0d4cc")
    bust.glow(egg((-0.08, 0.72, 0.66), 0.1), "ffe498")
    for x in (-0.24, 0.24):
        _frond(bust, x, -0.4, 0.4, 0.5)
    return bust


FANTASY_MONSTERS = (
    tomb_rat, skeleton, drowned_monk, tide_crab, wisp, gargoyle, cave_eel, bell_golem,
    drowned_abbot, leviathan,
)  # fmt: skip
