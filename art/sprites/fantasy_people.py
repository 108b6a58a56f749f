"""Portraits of the fantasy kit's people and of the six callings."""

from art.sprites import palette as p
from art.sprites.busts import Bust, box, egg, inside, limb, pair, rod
from art.sprites.faces import beard, cowl, face, hood, lips, locks, shoulders
from art.sprites.palette import LEATHER


def monk() -> Bust:
    bust, habit, skin, hair = Bust(p.AMBER, yaw=-16), "70502c", "d0a07c", "c8c8c4"
    shoulders(bust, habit)
    bust.add(egg((0, -0.35, -0.35), (0.55, 0.35, 0.3)), habit, 0.05)
    cowl(bust, habit)
    face(bust, skin, hair, "403020", 0.4, frown=-0.02)
    bust.add(pair(egg((0.19, -0.07, 0.3), 0.11)), "d89478", 0.05)
    bust.add(pair(egg((0.4, 0.06, 0.02), (0.05, 0.11, 0.07))), skin, 0.02)
    fringe = ((0, 0.43, 0.32), (0.2, 0.42, 0.25), (0.33, 0.34, 0.08), (0.35, 0.24, -0.15))
    bust.add(pair(limb(0.055, 0.09, *fringe)), hair, 0.01)
    beard(bust, hair, 0.22)
    for n in range(4):
        bust.add(pair(egg((0.3 - n * 0.085, -0.76 - n * 0.055, 0.4), 0.042)), p.BONE)
    return bust


def nun() -> Bust:
    bust, veil = Bust(p.ICE, yaw=14), "2c3450"
    shoulders(bust, veil, 0.8)
    bust.add(rod((0, 0.28, -0.08), (0, -0.7, -0.2), 0.52, 0.62), veil, 0.05)
    bust.cut(egg((0, -0.1, 0.45), (0.45, 0.72, 0.45)), p.BLACK, 0.03)
    bust.add(egg((0, 0.06, 0), (0.43, 0.58, 0.38)), p.WHITE)
    bust.add(egg((0, -0.66, 0.18), (0.45, 0.32, 0.27)), p.WHITE, 0.08)
    face(bust, "dcb090", "68503c", "305878", 0.33, frown=-0.015)
    bust.add(inside(egg((0, 0.3, 0.04), (0.41, 0.5, 0.45)), box((0, 0.44, 0), (1, 0.11, 1))), p.WHITE)
    lips(bust, "a85c58")
    bust.add(rod((0, -0.8, 0.47), (0, -0.93, 0.47), 0.035, 0.09, flat=True), p.BRASS)
    return bust


def pedlar() -> Bust:
    bust, coat = Bust(p.AMBER, yaw=-18, roll=5), "c89438"
    bust.add(box((0, -0.4, -0.6), (0.75, 0.55, 0.2), 0.1), LEATHER)
    bust.add(rod((-0.8, 0.2, -0.6), (0.8, 0.2, -0.6), 0.17, flat=True), p.BLUE)
    shoulders(bust, coat)
    bust.paint(pair(box((0.52, -0.8, 0), (0.07, 0.5, 1), 0)), LEATHER)
    face(bust, "c88c64", "48301c", "302014", 0.39, frown=-0.02)
    bust.add(egg((0, -0.04, 0.5), 0.075), "cc7860", 0.02)
    beard(bust, "603c20", 0.12)
    cowl(bust, "a03828")
    bust.add(egg((0, 0.43, -0.04), (0.66, 0.045, 0.56)), "a03038")
    bust.add(rod((0, 0.44, 0), (0, 0.8, 0), 0.38, 0.26, flat=True), "a03038", 0.03)
    bust.paint(box((0, 0.54, 0), (0.45, 0.04, 0.45), 0), p.YELLOW)
    bust.add(egg((0.4, 0.74, 0.22), (0.25, 0.06, 0.035), 60), p.BONE)
    bust.add(egg((-0.41, -0.1, 0.1), (0.03, 0.07, 0.07)), p.BRASS)
    for x, colour in ((0.62, p.GREEN), (-0.6, p.AMBER)):
        bust.glow(rod((x, -0.78, 0.33), (x, -0.9, 0.38), 0.04, 0.065), colour)
    return bust


def ghost() -> Bust:
    bust, shroud = Bust("88c0ff", yaw=12, nod=10, roll=-7), "90b8e0"
    shoulders(bust, shroud, 0.72)
    hood(bust, shroud, "184858", 0.72)
    face(bust, "c8ecec", "88b0b8", p.WHITE, 0.32, frown=-0.035)
    bust.paint(pair(egg((0.15, 0.11, 0.42), (0.11, 0.085, 0.12))), "306878")
    bust.glow(pair(egg((0.15, 0.125, 0.39), (0.07, 0.04, 0.05))), p.ICE)
    lips(bust, "508898", -0.02)
    locks(bust, "d8f4f8", -0.85)
    for x, y, size in ((-0.75, 0.5, 0.035), (0.72, 0.1, 0.045), (0.66, 0.68, 0.03), (-0.7, -0.25, 0.03)):
        bust.glow(egg((x, y, 0.1), size), p.ICE)
    return bust


def pilgrim() -> Bust:
    bust, cloak = Bust(p.AMBER, yaw=-14), "548444"
    shoulders(bust, cloak)
    hood(bust, cloak, "142010", 0.7)
    face(bust, "d8a07c", "584434", "304030", frown=-0.015)
    bust.add(egg((0.05, 0.44, 0.28), (0.28, 0.1, 0.15), -10), "584434")
    lips(bust, "a86858")
    for n in range(-2, 3):
        bust.add(rod((0, -0.9, 0.5), (n * 0.06, -0.7 - n * n * 0.016, 0.48), 0.02, 0.042), "f0b8a0")
    bust.add(limb(0.04, 0.03, (0.9, -1, 0.2), (0.9, 0.5, 0.2), (0.76, 0.6, 0.3), (0.7, 0.4, 0.35)), LEATHER)
    bust.add(rod((0.7, 0.38, 0.35), (0.7, 0.26, 0.35), 0.03, 0.14, flat=True), p.BRONZE)
    bust.glow(rod((0.7, 0.25, 0.35), (0.7, 0.02, 0.35), 0.1, flat=True), "ffd078")
    return bust


def knight() -> Bust:
    bust = Bust(p.AMBER)
    shoulders(bust, "a02c28")
    bust.paint(box((0, -0.9, 0.3), (0.08, 0.4, 0.4), 0), p.BONE)
    for drop, out in ((0, 0.66), (0.15, 0.8)):
        bust.add(pair(egg((out, -0.7 - drop, 0), (0.33, 0.2, 0.42), -24)), p.STEEL)
    bust.add(rod((0, -0.66, 0), (0, -0.4, 0), 0.44, 0.3, flat=True), p.IRON)
    bust.add(rod((0, -0.38, 0.03), (0, 0.38, 0.03), 0.41, 0.46, flat=True), p.STEEL)
    bust.add(egg((0, 0.38, 0.03), (0.45, 0.32, 0.45)), p.STEEL, 0.02)
    bust.add(rod((0, 0.24, 0.03), (0, 0.32, 0.03), 0.475, flat=True), p.BRASS)
    bust.cut(pair(box((0.21, 0.14, 0.45), (0.16, 0.042, 0.25), 0.02, 4)), p.BLACK, 0.005)
    bust.add(rod((0, 0.5, 0.44), (0, -0.38, 0.44), 0.05), p.BRASS)
    for x in (0.14, 0.24):
        bust.paint(pair(box((x, -0.16, 0.4), (0.016, 0.1, 0.2), 0)), p.BLACK)
    for x in (-0.08, 0.08, 0.24):
        plume = limb(0.07, 0.11, (0, 0.68, 0), (x, 0.86, -0.1), (x * 2 + 0.15, 0.76, -0.45))
        bust.add(plume, p.RED, 0.02)
    return bust


def cleric() -> Bust:
    bust = Bust(p.FLARE, yaw=-16)
    shoulders(bust, p.BONE)
    hood(bust, p.BONE, "806028", 0.7)
    bust.paint(pair(box((0.5, -0.85, 0), (0.08, 0.3, 1), 0)), p.BRASS)
    face(bust, "8c5c3c", "201410", "20140c", 0.35)
    lips(bust, "68302c")
    bust.add(inside(egg((0, 0.12, 0.04), (0.38, 0.54, 0.45)), box((0, 0.38, 0), (1, 0.04, 1))), p.BRASS)
    bust.glow(egg((0, 0.38, 0.43), (0.045, 0.06, 0.04)), p.AMBER)
    for roll in (0, 45, 90, 135):
        bust.add(box((0, -0.8, 0.47), (0.17, 0.024, 0.02), 0.015, roll), p.BRASS)
    bust.glow(egg((0, -0.8, 0.49), (0.08, 0.08, 0.04)), p.AMBER)
    return bust


def thief() -> Bust:
    bust, cloth = Bust(p.VIOLET, yaw=24, nod=9), "484058"
    shoulders(bust, "3c3028", 0.78)
    hood(bust, cloth)
    face(bust, "d0a484", "201820", "2c6c48", 0.34, frown=0.035)
    bust.add(egg((-0.1, 0.42, 0.3), (0.27, 0.1, 0.14), 22), "201820")
    bust.add(inside(egg((0, -0.08, 0.1), (0.39, 0.42, 0.47)), box((0, -0.5, 0), (1, 0.5, 1))), "782838")
    bust.add(rod((0, -0.25, 0.36), (0, -0.62, 0.46), 0.18, 0.03), "782838", 0.05)
    bust.add(egg((-0.68, -0.4, 0.5), (0.07, 0.38, 0.025), 8), p.WHITE)
    bust.add(box((-0.64, -0.7, 0.5), (0.15, 0.03, 0.04), 0.02, 8), p.BRASS)
    bust.add(rod((-0.64, -0.72, 0.5), (-0.6, -1, 0.5), 0.045), LEATHER)
    return bust


def mage() -> Bust:
    bust, robe, hair = Bust(p.CYAN, yaw=-20, nod=1), "3c4ca0", "d8d8d4"
    shoulders(bust, robe)
    face(bust, "d0a888", hair, "285078", 0.34, frown=0.025)
    bust.add(pair(rod((0.33, 0.25, 0), (0.42, -0.5, 0), 0.1, 0.12)), hair)
    beard(bust, hair, 0.55)
    bust.add(egg((0, 0.41, -0.04), (0.78, 0.045, 0.6)), robe)
    bust.add(
        inside(rod((0, 0.4, 0), (0.06, 0.85, -0.05), 0.4, 0.15), box((0, 1, 0), (1, 0.6, 1))), robe, 0.03
    )
    bust.add(rod((0.06, 0.88, -0.05), (0.48, 0.8, -0.05), 0.13, 0.02), robe, 0.05)
    bust.paint(box((0, 0.53, 0), (0.5, 0.045, 0.5), 0), p.BRASS)
    bust.add(rod((0.7, -1, 0.45), (0.72, -0.3, 0.45), 0.04, 0.06), LEATHER)
    bust.glow(egg((0.72, -0.16, 0.45), (0.1, 0.14, 0.1)), p.CYAN)
    return bust


def ranger() -> Bust:
    bust, wool, hair = Bust("c8e070", yaw=18), "7c7440", "a84c20"
    for x, y in ((-0.66, 0.25), (-0.8, 0.12), (-0.9, -0.06)):
        bust.add(rod((-0.5, -0.7, -0.2), (x, y, -0.2), 0.02), p.CANVAS)
        bust.add(egg((x, y, -0.2), (0.055, 0.15, 0.03), 18), p.WHITE)
    shoulders(bust, LEATHER, 0.82)
    hood(bust, wool, "142010", 0.74)
    face(bust, "dcac88", hair, "306030", 0.33, frown=0.015)
    lips(bust, "a05848", 0.01)
    locks(bust, hair, -0.2)
    for n in range(5):
        bust.add(egg((0.33 + 0.025 * (-1) ** n, -0.32 - 0.13 * n, 0.34 + 0.03 * n), 0.085 - n * 0.005), hair)
    bust.add(egg((0, -0.73, 0.46), (0.11, 0.055, 0.03), 35), p.BRASS)
    return bust


def bard() -> Bust:
    bust, velvet, hair = Bust(p.PINK, yaw=-18, nod=2, roll=-6), "883070", "38241c"
    shoulders(bust, p.TEAL, 0.84)
    for x in (0.3, 0.6):
        bust.paint(pair(box((x, -0.85, 0), (0.05, 0.4, 1), 0)), p.YELLOW)
    face(bust, "bc8458", hair, "382010", 0.34, frown=-0.02)
    for x, y in ((0.35, 0.24), (0.4, 0.06), (0.39, -0.12), (0.33, -0.27)):
        bust.add(pair(egg((x, y, 0), (0.12, 0.12, 0.19))), hair, 0.01)
    lips(bust, smile=0.045)
    bust.add(pair(limb(0.026, 0.01, (0.02, -0.11, 0.47), (0.13, -0.12, 0.44), (0.21, -0.05, 0.41))), hair)
    bust.add(rod((0, -0.3, 0.39), (0, -0.44, 0.42), 0.055, 0.015), hair)
    bust.add(pair(egg((0.2, -0.56, 0.2), (0.22, 0.08, 0.22), 20)), p.WHITE)
    bust.add(egg((-0.06, 0.52, 0), (0.58, 0.19, 0.5), 12), velvet)
    bust.add(egg((0.46, 0.72, 0.25), (0.33, 0.08, 0.04), 35), p.WHITE)
    bust.add(egg((0.2, 0.53, 0.44), 0.06), p.BRASS)
    bust.add(rod((0.45, -1.05, 0.5), (0.74, -0.3, 0.45), 0.06), "b87c38")
    bust.add(box((0.79, -0.2, 0.45), (0.08, 0.15, 0.05), 0.03, -25), LEATHER)
    return bust


FANTASY_PEOPLE = (monk, nun, pedlar, ghost, pilgrim, knight, cleric, thief, mage, ranger, bard)
