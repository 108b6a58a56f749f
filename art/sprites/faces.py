"""The parts that the fantasy kit's busts share: faces, hoods, beards, locks of hair and skulls."""

from art.sprites import palette as p
from art.sprites.busts import Bust, box, egg, limb, pair, rod


def shoulders(bust: Bust, cloth: str, width: float = 0.88) -> None:
    bust.add(egg((0, -1.0, -0.1), (width, 0.5, 0.48)), cloth)


def hood(bust: Bust, cloth: str, lining: str = p.BLACK, peak: float = 0.86) -> None:
    """Model this before the face, since its hollow is cut from whatever is there."""
    bust.add(egg((0, 0.12, -0.06), (0.58, 0.68, 0.56)), cloth, 0.12)
    bust.add(rod((0, 0.5, 0), (0, peak, 0.05), 0.28, 0.04), cloth, 0.1)
    bust.cut(egg((0, 0.02, 0.42), (0.45, 0.56, 0.5)), lining, 0.03)
    cowl(bust, cloth)


def cowl(bust: Bust, cloth: str) -> None:
    bust.add(pair(limb(0.15, 0.09, (0.4, -0.45, -0.1), (0.33, -0.58, 0.22), (0, -0.72, 0.37))), cloth, 0.02)


def face(bust: Bust, skin: str, brows: str, iris: str, wide: float = 0.36, frown: float = 0) -> None:
    bust.add(rod((0, -0.7, -0.02), (0, -0.2, 0.02), 0.18), skin)
    bust.add(egg((0, 0.1, 0.04), (wide, 0.5, 0.42)), skin, 0.04)
    bust.add(egg((0, -0.25, 0.23), (wide * 0.5, 0.16, 0.18)), skin, 0.1)
    bust.cut(pair(egg((0.16, 0.13, 0.49), (0.11, 0.055, 0.08))), skin, 0.05)
    bust.add(pair(egg((0.15, 0.125, 0.37), (0.078, 0.044, 0.05))), p.WHITE)
    bust.paint(pair(egg((0.145, 0.13, 0.415), 0.042)), iris)
    bust.paint(pair(egg((0.155, 0.168, 0.4), (0.088, 0.013, 0.08))), "281814")
    brow = ((0.07, 0.23 - frown, 0.44), (0.18, 0.245, 0.405), (0.26, 0.21 + frown, 0.33))
    bust.add(pair(limb(0.024, 0.014, *brow)), brows)
    bust.add(rod((0, 0.14, 0.43), (0, -0.03, 0.5), 0.026, 0.05), skin, 0.03)


def lips(bust: Bust, colour: str = "884440", smile: float = 0.02) -> None:
    line = ((0, -0.18, 0.435), (0.06, -0.177, 0.424), (0.115, -0.175 + smile, 0.392))
    bust.add(pair(limb(0.022, 0.008, *line)), colour)


def beard(bust: Bust, colour: str, length: float) -> None:
    bust.add(egg((0, -0.3, 0.21), (0.31, 0.22, 0.27)), colour, 0.02)
    for x, share in ((0, 1), (0.11, 0.85), (0.2, 0.55)):
        tip = (x * 0.7, -0.38 - length * share, 0.47 - x / 3)
        bust.add(pair(rod((x, -0.35, 0.38 - x / 2), tip, 0.1, 0.025)), colour, 0.015)
    bust.cut(box((0, -0.22, 0.5), (0.08, 0.014, 0.07), 0.01), p.MAW)
    moustache(bust, colour)


def moustache(bust: Bust, colour: str) -> None:
    bust.add(pair(limb(0.04, 0.015, (0.03, -0.115, 0.48), (0.13, -0.15, 0.46), (0.21, -0.24, 0.43))), colour)


def locks(bust: Bust, colour: str, down_to: float) -> None:
    for out in (0, 0.06):
        crown = ((0.02, 0.5 + out, 0.3 - out), (0.22 + out, 0.4 + out, 0.3 - out), (0.34 + out, 0.1, 0.22))
        bust.add(pair(limb(0.07, 0.04, *crown, (0.31 + out * 1.5, down_to, 0.3))), colour, 0.01)


def skull(bust: Bust, bone: str, eyes: str) -> None:
    bust.add(rod((0, -0.9, 0), (0, -0.2, 0), 0.1), bone)
    bust.add(egg((0, 0.24, 0), (0.4, 0.42, 0.43)), bone)
    bust.add(box((0, -0.1, 0.22), (0.17, 0.13, 0.18), 0.09), bone, 0.08)
    bust.add(pair(egg((0.26, -0.02, 0.24), (0.11, 0.07, 0.13))), bone, 0.04)
    jaw = limb(0.045, 0.065, (0.3, -0.05, 0.02), (0.24, -0.33, 0.14), (0.05, -0.43, 0.33))
    bust.add(pair(jaw), bone, 0.02)
    bust.cut(pair(egg((0.165, 0.13, 0.4), (0.125, 0.1, 0.17), 16)), p.BLACK)
    bust.glow(pair(egg((0.16, 0.125, 0.29), 0.05)), eyes)
    bust.cut(rod((0, 0.02, 0.43), (0, -0.07, 0.41), 0.02, 0.05), p.BLACK)
    for x in (0.03, 0.09, 0.145):
        for y in (-0.245, -0.345):
            bust.add(pair(box((x, y, 0.38 - x * x * 3), (0.024, 0.04, 0.025), 0.015)), p.BONE)
