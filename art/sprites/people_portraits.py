"""Portraits of the party and of those they meet."""

from art.sprites import palette as p
from art.sprites.busts import Bust, box, egg, inside, limb, pair, rod


def _shoulders(bust: Bust, cloth: str, width: float = 0.8) -> None:
    bust.add(egg((0, -1.0, -0.1), (width + 0.15, 0.48, 0.48)), cloth)
    bust.add(rod((0, -0.7, -0.08), (0, -0.2, -0.05), 0.25), p.DARK)
    bust.add(rod((0, -0.7, -0.06), (0, -0.48, -0.06), 0.42, 0.36, flat=True), cloth, 0.03)


def _lenses(bust: Bust, rim: str, glass: str, height: float, radius: float = 0.16) -> None:
    bust.add(pair(rod((0.19, height, 0.2), (0.22, height, 0.55), radius, flat=True)), rim)
    bust.glow(pair(egg((0.22, height, 0.54), (radius * 0.75, radius * 0.75, 0.05))), glass)


def _respirator(bust: Bust, shell: str, filters: str) -> None:
    bust.add(rod((0, -0.08, 0.28), (0, -0.27, 0.45), 0.2, 0.17), shell, 0.03)
    bust.add(pair(rod((0.14, -0.24, 0.38), (0.37, -0.37, 0.56), 0.14, flat=True)), filters)
    bust.cut(pair(egg((0.41, -0.393, 0.592), 0.105)), p.BLACK, 0.005)
    bust.add(rod((0, -0.26, 0.5), (0, -0.3, 0.66), 0.09, flat=True), p.STEEL)
    for x in (-0.04, 0, 0.04):
        bust.paint(box((x, -0.3, 0.68), (0.011, 0.06, 0.06), 0), p.BLACK)


def soldier() -> Bust:
    bust = Bust(p.AMBER)
    _shoulders(bust, p.DARK)
    bust.add(pair(box((0.78, -0.76, 0), (0.32, 0.2, 0.38), 0.12, -22)), p.OLIVE)
    bust.paint(pair(box((0.72, -0.7, 0), (0.05, 0.4, 0.6), 0, -22)), p.YELLOW)
    bust.add(box((0, -0.92, 0.28), (0.4, 0.22, 0.16), 0.06), p.OLIVE)
    bust.add(box((0, 0.02, 0.03), (0.42, 0.44, 0.44), 0.24), p.DARK)
    bust.add(inside(egg((0, 0.28, 0), (0.58, 0.56, 0.62)), box((0, 0.78, 0), (1, 0.5, 1))), p.OLIVE)
    bust.paint(box((0, 0.7, 0), (0.06, 0.3, 1), 0), p.YELLOW)
    bust.add(box((0, 0.31, 0.2), (0.5, 0.05, 0.46), 0.045), p.OLIVE, 0.03)
    bust.add(pair(box((0.49, 0.06, -0.08), (0.09, 0.3, 0.3), 0.07, 8)), p.OLIVE, 0.03)
    bust.add(pair(rod((0.5, 0.05, 0), (0.64, 0.05, 0), 0.14, flat=True)), p.IRON)
    bust.glow(pair(box((0.17, 0.12, 0.44), (0.2, 0.055, 0.06), 0.03, 9)), p.AMBER)
    bust.add(pair(box((0.25, -0.2, 0.34), (0.14, 0.2, 0.17), 0.04, -24)), p.OLIVE)
    bust.add(box((0, -0.23, 0.44), (0.15, 0.21, 0.16), 0.05), p.IRON)
    for y in (-0.15, -0.24, -0.33):
        bust.cut(box((0, y, 0.6), (0.1, 0.02, 0.05), 0.01), p.BLACK, 0.005)
    return bust


def medic() -> Bust:
    bust = Bust(p.GREEN, yaw=-16)
    _shoulders(bust, p.WHITE, 0.7)
    bust.paint(pair(box((0.52, -0.8, 0), (0.08, 0.5, 1), 0)), p.TEAL)
    bust.add(egg((0, 0.2, 0), (0.54, 0.66, 0.54)), p.WHITE)
    bust.cut(box((0, -0.06, 0.55), (0.38, 0.4, 0.32), 0.16), p.DARK)
    bust.paint(box((0, 0.57, 0.5), (0.055, 0.16, 0.4), 0), p.TEAL)
    bust.paint(box((0, 0.57, 0.5), (0.17, 0.052, 0.4), 0), p.TEAL)
    bust.add(egg((0, 0.03, 0.06), (0.4, 0.48, 0.42)), p.DARK)
    bust.add(pair(rod((0.4, 0.08, 0), (0.6, 0.08, 0), 0.17, flat=True)), p.TEAL)
    _lenses(bust, p.STEEL, p.GREEN, 0.14)
    _respirator(bust, p.WHITE, p.TEAL)
    return bust


def engineer() -> Bust:
    bust = Bust(p.EMBER, yaw=22)
    _shoulders(bust, p.ORANGE, 0.85)
    bust.paint(pair(box((0.55, -0.8, 0), (0.07, 0.5, 1), 0)), p.WHITE)
    bust.add(box((0, -0.02, 0.04), (0.39, 0.42, 0.4), 0.3), "a86c4c")
    bust.add(egg((0, -0.3, 0.2), (0.39, 0.34, 0.35)), "54301c", 0.02)
    bust.cut(box((0, -0.27, 0.56), (0.11, 0.018, 0.08), 0.01), p.MAW)
    bust.add(pair(limb(0.065, 0.04, (0.04, -0.16, 0.52), (0.17, -0.2, 0.51), (0.22, -0.33, 0.48))), "6c4024")
    bust.add(rod((0, 0.1, 0.44), (0, -0.06, 0.53), 0.05, 0.08), "b8785c", 0.02)
    bust.add(box((0, 0.14, 0.02), (0.42, 0.06, 0.42), 0.05), p.DARK)
    _lenses(bust, p.BRASS, p.CYAN, 0.14, 0.145)
    bust.add(pair(egg((0.46, 0.03, 0), (0.13, 0.22, 0.19))), p.RED)
    bust.add(inside(egg((0, 0.36, 0), (0.51, 0.48, 0.54)), box((0, 0.85, 0), (1, 0.5, 1))), p.YELLOW)
    bust.add(egg((0, 0.37, 0.08), (0.62, 0.05, 0.68)), p.YELLOW, 0.03)
    bust.add(inside(egg((0, 0.38, 0), (0.5, 0.52, 0.58)), box((0, 0.85, 0), (0.08, 0.5, 1))), p.YELLOW)
    bust.add(rod((0, 0.58, 0.4), (0, 0.58, 0.64), 0.13, flat=True), p.DARK)
    bust.glow(egg((0, 0.58, 0.63), (0.1, 0.1, 0.05)), p.FLARE)
    return bust


def scout() -> Bust:
    bust = Bust(p.CYAN, yaw=-24, nod=10)
    _shoulders(bust, p.NAVY, 0.62)
    bust.add(egg((0, 0.14, -0.04), (0.58, 0.66, 0.6)), p.NAVY, 0.15)
    bust.add(rod((0, 0.5, 0), (0, 0.64, 0.36), 0.25, 0.16), p.NAVY, 0.12)
    bust.cut(egg((0, 0.06, 0.52), (0.43, 0.52, 0.55)), p.BLACK, 0.05)
    bust.add(egg((0, 0.06, 0.06), (0.35, 0.46, 0.38)), p.DARK)
    bust.add(box((0, 0.2, 0.36), (0.3, 0.11, 0.1), 0.05), p.IRON)
    for x, y, radius in ((-0.16, 0.17, 0.12), (0.16, 0.17, 0.12), (0, 0.37, 0.085)):
        bust.add(rod((x, y, 0.3), (x, y, 0.6), radius, flat=True), p.IRON)
        bust.glow(egg((x, y, 0.59), (radius * 0.72, radius * 0.72, 0.04)), p.CYAN)
    for y, reach in ((-0.13, 0.3), (-0.3, 0.38), (-0.48, 0.44)):
        fold = limb(0.1, 0.15, (reach, y + 0.02, 0.1), (reach * 0.6, y - 0.04, 0.34), (0, y - 0.05, 0.43))
        bust.add(pair(fold), p.RUST, 0.015)
    bust.add(rod((-0.62, -0.7, -0.3), (-0.9, 0.6, -0.3), 0.06, 0.035), p.IRON)
    return bust


def survivor() -> Bust:
    bust = Bust(p.ICE, yaw=14, roll=-5)
    _shoulders(bust, p.YELLOW, 0.68)
    bust.paint(pair(box((0.48, -0.8, 0), (0.07, 0.5, 1), 0)), p.DARK)
    bust.add(box((0, 0.14, -0.04), (0.54, 0.68, 0.52), 0.44), p.YELLOW, 0.1)
    bust.add(box((0, 0.2, 0.34), (0.44, 0.31, 0.18), 0.13), p.DARK)
    bust.cut(box((0, 0.2, 0.55), (0.37, 0.24, 0.36), 0.12), p.BLACK, 0.01)
    bust.add(egg((0, 0.14, 0.14), (0.36, 0.42, 0.36)), "d8a888")
    bust.add(egg((-0.1, 0.4, 0.34), (0.26, 0.07, 0.13), 12), "48281c")
    bust.paint(pair(egg((0.15, 0.17, 0.45), (0.115, 0.08, 0.2))), "8c5850")
    bust.paint(pair(egg((0.15, 0.18, 0.45), (0.085, 0.048, 0.2))), p.WHITE)
    bust.paint(pair(egg((0.15, 0.185, 0.45), (0.04, 0.042, 0.2))), "182830")
    bust.paint(pair(box((0.15, 0.29, 0.45), (0.09, 0.016, 0.2), 0, -14)), "48281c")
    _respirator(bust, p.DARK, p.IRON)
    return bust


def trader() -> Bust:
    bust = Bust(p.AMBER, yaw=-18, nod=2, roll=5)
    bust.add(box((0, -0.5, -0.6), (0.72, 0.5, 0.2), 0.1), p.CANVAS)
    _shoulders(bust, p.OLIVE)
    bust.add(egg((0, 0.05, 0.04), (0.41, 0.5, 0.44)), p.DARK)
    bust.add(rod((0, -0.72, 0), (0, -0.3, -0.02), 0.56, 0.4, flat=True), p.GORE, 0.03)
    bust.add(box((-0.2, -0.85, 0.45), (0.13, 0.25, 0.07), 0.05, -10), p.GORE, 0.03)
    _lenses(bust, p.BRASS, p.CYAN, 0.13)
    _respirator(bust, p.IRON, p.BRASS)
    bust.add(egg((0, 0.39, 0), (0.88, 0.05, 0.74)), p.CANVAS)
    bust.add(rod((0, 0.4, 0), (0, 0.82, 0), 0.45, 0.35, flat=True), p.CANVAS, 0.04)
    bust.cut(egg((0, 0.88, 0), (0.14, 0.14, 0.6)), p.CANVAS, 0.08)
    bust.paint(box((0, 0.52, 0), (0.6, 0.06, 0.6), 0), p.RUST)
    for x, y, colour in ((0.5, -0.8, p.GREEN), (0.66, -0.76, p.PINK), (-0.55, -0.8, p.AMBER)):
        bust.glow(rod((x, y, 0.36), (x, y - 0.14, 0.4), 0.045), colour)
    return bust


def drone() -> Bust:
    bust = Bust(p.CYAN, yaw=18, nod=16, roll=-8)
    bust.add(egg((0, -0.05, 0), (0.54, 0.5, 0.52)), p.YELLOW)
    bust.paint(box((0, -0.55, 0), (1, 0.3, 1), 0), p.IRON)
    bust.paint(pair(box((0.14, 0.4, 0), (0.04, 0.2, 1), 0)), p.DARK)
    bust.add(rod((0, -0.03, 0.3), (0, -0.03, 0.56), 0.3, flat=True), p.DARK)
    bust.glow(egg((0, -0.03, 0.54), (0.21, 0.21, 0.1)), p.CYAN)
    bust.add(pair(rod((0.4, 0.1, 0), (0.68, 0.35, 0), 0.06)), p.IRON)
    bust.add(pair(rod((0.68, 0.36, 0), (0.68, 0.5, 0), 0.29, flat=True)), p.STEEL)
    bust.cut(pair(rod((0.68, 0.42, 0), (0.68, 0.6, 0), 0.23, flat=True)), p.BLACK)
    bust.add(pair(box((0.68, 0.48, 0), (0.22, 0.02, 0.04), 0.015)), p.WHITE)
    bust.add(pair(limb(0.06, 0.035, (0.3, -0.4, 0.1), (0.46, -0.62, 0.25), (0.28, -0.74, 0.45))), p.STEEL)
    bust.add(rod((0, 0.4, -0.1), (0, 0.78, -0.1), 0.02), p.STEEL)
    bust.glow(egg((0, 0.8, -0.1), 0.05), p.ALARM)
    return bust


PEOPLE = (soldier, medic, engineer, scout, survivor, trader, drone)
