"""Portraits of the bosses who were once people."""

from art.sprites import palette as p
from art.sprites.busts import Bust, Point, box, egg, inside, limb, pair, rod
from art.sprites.monster_portraits import great_eye, teeth

NEW_FLESH, TAUT, FOLD = "f88898", "ffb0b0", "c85868"


def _gaunt_face(bust: Bust, centre: Point, size: float, skin: str, eyes: str) -> None:
    def at(x: float, y: float, z: float) -> Point:
        return centre[0] + x * size, centre[1] + y * size, centre[2] + z * size

    bust.add(egg(at(0, 0.2, 0), (0.9 * size, size, 0.95 * size)), skin, 0.03)
    bust.add(rod(at(0, -0.2, 0.3), at(0, -1, 0.45), 0.66 * size, 0.44 * size), skin, 0.15 * size)
    for x in (-0.38, 0.38):
        bust.cut(egg(at(x, 0.05, 0.95), (0.29 * size, 0.24 * size, 0.4 * size)), p.MAW, 0.08 * size)
        bust.glow(egg(at(x, 0.04, 0.68), 0.14 * size), eyes)
    bust.add(rod(at(0, 0, 0.88), at(0, -0.3, 1), 0.07 * size, 0.12 * size), skin, 0.05 * size)
    bust.cut(egg(at(0, -0.85, 0.92), (0.34 * size, 0.32 * size, 0.5 * size)), p.MAW)
    teeth(bust, at(0, -0.58, 0.88), 0.22 * size, -0.2 * size, 4, 0.07 * size)


def gault() -> Bust:
    bust = Bust(p.AMBER, yaw=-12, nod=2)
    bust.add(rod((-0.8, 0.12, -0.75), (0.85, 0.12, -0.75), 0.42, flat=True), p.TEAL)
    bust.add(pair(rod((0.62, 0.12, -0.75), (0.74, 0.12, -0.75), 0.45, flat=True)), p.BRASS)
    bust.add(rod((0.68, 0.4, -0.7), (0.74, 0.86, -0.7), 0.1, 0.19, flat=True), p.IRON)
    bust.glow(egg((0.74, 0.88, -0.66), (0.2, 0.06, 0.2)), p.EMBER)
    bust.add(rod((-0.7, 0.52, -0.5), (-0.7, 0.52, -0.3), 0.19, flat=True), p.BRASS)
    bust.paint(egg((-0.7, 0.52, -0.3), 0.145), p.WHITE)
    bust.paint(rod((-0.7, 0.52, -0.3), (-0.6, 0.46, -0.3), 0.02), p.RED)
    bust.add(egg((0, -0.8, -0.1), (1.15, 0.62, 0.5)), p.ORANGE)
    bust.paint(pair(box((0.56, -0.7, 0.2), (0.07, 0.6, 0.5), 0)), p.WHITE)
    bust.add(pair(egg((0.62, -0.2, -0.25), (0.32, 0.2, 0.25))), p.MEAT, 0.05)
    _gaunt_face(bust, (0, 0.02, 0.15), 0.44, p.SKIN, p.AMBER)
    bust.add(pair(limb(0.07, 0.03, (0.05, -0.19, 0.58), (0.2, -0.22, 0.53), (0.28, -0.45, 0.48))), p.WHITE)
    bust.add(inside(egg((0, 0.26, 0.15), (0.46, 0.46, 0.49)), box((0, 0.72, 0.15), (1, 0.5, 1))), p.YELLOW)
    bust.add(egg((0, 0.24, 0.2), (0.58, 0.045, 0.62)), p.YELLOW, 0.02)
    bust.add(egg((0, 0.42, 0.15), (0.08, 0.35, 0.5)), p.YELLOW)
    bust.add(egg((0, -0.92, 0.3), (0.3, 0.26, 0.16)), p.IRON)
    for x in (-0.13, 0, 0.13):
        bust.glow(rod((x, -0.82, 0.42), (x, -1, 0.43), 0.045), p.EMBER)
    return bust


def pell() -> Bust:
    bust = Bust("b8e8c0", wet=True, yaw=8, nod=2, roll=6)
    bust.add(egg((-0.4, -0.92, 0), (0.7, 0.5, 0.45)), "6c94c4")
    bust.add(rod((-0.3, -0.55, 0.38), (-0.28, -1, 0.46), 0.04, 0.07), p.DARK)
    bust.add(egg((-0.64, -0.76, 0.38), (0.08, 0.1, 0.05)), p.BRASS)
    for centre, radius in (
        ((0.55, 0.28, -0.3), 0.58),
        ((0.55, -0.55, 0.1), 0.5),
        ((0.78, 0.62, 0.05), 0.24),
        ((0.14, -0.8, 0.35), 0.25),
    ):
        bust.add(egg(centre, radius), NEW_FLESH, 0.03)
    bust.add(egg((-0.25, -0.42, 0.1), (0.47, 0.17, 0.4)), FOLD, 0.02)
    bust.add(egg((-0.28, -0.02, 0.15), (0.39, 0.42, 0.38)), TAUT, 0.03)
    bust.add(egg((0, 0.06, 0.36), 0.22), NEW_FLESH, 0.03)
    bust.cut(egg((-0.42, 0.1, 0.5), (0.095, 0.08, 0.12)), p.MAW, 0.03)
    bust.glow(egg((-0.42, 0.1, 0.42), 0.05), p.GREEN)
    bust.add(egg((-0.29, -0.02, 0.53), 0.065), FOLD, 0.03)
    bust.cut(
        inside(egg((-0.3, -0.12, 0.5), (0.23, 0.18, 0.2)), box((-0.3, -0.42, 0.5), (1, 0.3, 1), 0)), p.MAW
    )
    for x in (-0.42, -0.34, -0.26, -0.18):
        bust.add(box((x, -0.15, 0.46), (0.032, 0.04, 0.03), 0.015), p.BONE)
    bust.add(rod((-0.36, 0.34, 0.15), (-0.38, 0.45, 0.15), 0.21, flat=True), p.WHITE)
    bust.add(egg((-0.39, 0.5, 0.15), (0.29, 0.09, 0.29), 8), p.NAVY)
    bust.add(egg((-0.36, 0.33, 0.36), (0.19, 0.03, 0.18), 8), p.DARK)
    bust.add(egg((-0.38, 0.46, 0.42), 0.05), p.BRASS)
    bust.glow(
        limb(0.012, 0.03, (0.36, 0.6, 0.15), (0.43, 0.38, 0.26), (0.56, 0.28, 0.28), (0.6, 0.08, 0.24)),
        p.GREEN,
    )
    bust.glow(limb(0.03, 0.012, (0.4, -0.4, 0.55), (0.58, -0.5, 0.6), (0.75, -0.48, 0.55)), p.GREEN)
    return bust


def orrin() -> Bust:
    bust = Bust(p.CYAN, yaw=6, nod=2)
    bust.add(box((-0.2, -0.92, -0.1), (0.85, 0.34, 0.35), 0.15), p.IRON)
    bust.add(rod((-0.2, -0.7, 0), (-0.2, -0.42, 0), 0.26, 0.3, flat=True), p.RED)
    bust.add(box((-0.78, -0.58, 0), (0.24, 0.04, 0.25)), p.BRASS)
    bust.glow(rod((-0.8, -0.48, 0.08), (-0.8, -0.32, 0.08), 0.13), "3880ff")
    bust.add(rod((-0.8, -0.5, -0.35), (-0.88, 0.7, -0.35), 0.015), p.STEEL)
    bust.glow(egg((-0.88, 0.7, -0.35), 0.04), p.ALARM)
    bust.add(egg((-0.2, 0.26, -0.04), (0.45, 0.46, 0.45)), p.WHITE)
    bust.add(box((-0.2, 0, -0.1), (0.43, 0.27, 0.24), 0.08), p.WHITE)
    bust.paint(box((-0.2, 0.32, 0), (1, 0.045, 1), 0), p.RED)
    bust.add(egg((-0.2, 0.52, 0), (0.045, 0.34, 0.42)), p.BRASS)
    _gaunt_face(bust, (-0.2, 0.02, 0.18), 0.33, "9ca0a4", p.CYAN)
    bust.add(egg((-0.2, 0.23, 0.24), (0.38, 0.045, 0.38)), p.DARK)
    bust.add(box((0.72, -0.12, 0.55), (0.42, 1.0, 0.05), 0.04), p.WHITE)
    for y in (0.66, 0.36, 0.06, -0.24, -0.54, -0.84):
        bust.paint(
            inside(box((0.4, y, 0.55), (0.3, 0.06, 0.1), 0, 35), box((0.38, 0, 0.55), (0.1, 1, 0.1), 0)),
            p.RED,
        )
    bust.add(limb(0.04, 0.11, (0.86, 0.7, 0.6), (0.7, 0.4, 0.6), (0.74, 0, 0.6)), p.MEAT, 0.02)
    bust.add(limb(0.12, 0.08, (0.72, -0.2, 0.6), (0.45, -0.62, 0.62), (0.1, -0.78, 0.3)), p.MEAT, 0.02)
    great_eye(bust, (0.72, -0.08, 0.72), 0.17)
    return bust


def subject_two() -> Bust:
    bust = Bust(p.PINK, wet=True, yaw=4, nod=0)
    bust.add(egg((0, -0.5, -0.45), (0.85, 0.75, 0.45)), p.MEAT)
    bust.add(pair(egg((0.65, -0.75, -0.05), (0.42, 0.35, 0.3))), "7cb8a8", 0.04)
    heads = (
        ((0.03, 0.58, -0.15), p.PALE), ((-0.6, 0.14, 0), "a87858"), ((0.61, 0.2, 0), p.SKIN),
        ((0, -0.36, 0.3), "d8b0a0"),
    )  # fmt: skip
    for (x, y, z), _ in heads:
        bust.add(rod((x * 0.5, y - 0.7, z - 0.25), (x, y, z - 0.1), 0.22, 0.14), p.RAW, 0.08)
    bust.add(pair(limb(0.07, 0.07, (0.1, 0.5, -0.25), (0.3, 0.3, -0.2), (0.55, 0.25, -0.1))), p.GORE, 0.05)
    for centre, skin in heads:
        _gaunt_face(bust, centre, 0.29, skin, p.PINK)
    for x, y in ((0.42, -0.62), (0.55, -0.48), (0.7, -0.46), (0.84, -0.56)):
        bust.add(pair(rod((0.64, -0.88, 0.4), (x, y, 0.5), 0.06, 0.025)), p.PALE, 0.03)
    return bust


BOSSES = (gault, pell, orrin, subject_two)
