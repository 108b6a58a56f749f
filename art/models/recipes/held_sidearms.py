"""Pistols and hand weapons. They are held out ahead of the origin, to bring the hand into view."""

from art.models.kit import palette as p
from art.models.kit.hands import fist, in_hand, left_side
from art.models.kit.machined_shapes import UPWARD, box, circle, lathe, oblong, prism, ring, rivets, rod
from art.models.kit.markings import cross, decal, drips, stripes
from art.models.kit.model import Model
from art.models.kit.organic_shapes import pipe


def _pistol_grip(model: Model, finish: p.Finish) -> None:
    with left_side(model):
        prism(model, [(0.15, 0.01), (0.205, 0.01), (0.235, 0.15), (0.185, 0.15)], 0.04, finish, 0.01)
    pipe(model, [(0, 0.23, 0.1), (0, 0.28, 0.095), (0, 0.3, 0.115), (0, 0.3, 0.145)], 0.005, p.DARK, 4)
    fist(model, (0, 0.195, 0.08), (-12, 0, 0))


def held_revolver(model: Model) -> None:
    in_hand(model, muzzle=(0, 0.6, 0.2))
    _pistol_grip(model, p.WOOD)
    with left_side(model):
        frame = [(0.18, 0.135), (0.35, 0.13), (0.36, 0.228), (0.235, 0.228), (0.2, 0.19)]
        prism(model, frame, 0.036, p.STEEL, 0.007)
        lug = [(0.35, 0.15), (0.56, 0.16), (0.59, 0.19), (0.35, 0.19)]
        prism(model, lug, 0.026, p.IRON, 0.006)
        prism(model, [(0.205, 0.19), (0.225, 0.21), (0.185, 0.245), (0.165, 0.24)], 0.014, p.DARK, 0.003)
    with model.at((0, 0.245, 0.178)):
        lathe(model, (0, 0, 0), [(0, 0), (0.04, 0), (0.04, 0.09), (0, 0.09)], p.DARK, 6, UPWARD)
        for _ in model.around(6, 30, axis=1):
            chamber = [(0, -0.006), (0.004, -0.006), (0.012, -0.005), (0.012, 0), (0.018, 0), (0.018, 0.09)]
            lathe(model, (0, 0, 0.032), chamber, [p.DARK, p.BRASS, p.BRASS, p.IRON, p.STEEL], 6, UPWARD)
    lathe(
        model,
        (0, 0.35, 0.2),
        [(0.021, 0), (0.02, 0.22), (0.023, 0.225), (0.023, 0.25), (0, 0.25)],
        p.STEEL,
        8,
        UPWARD,
    )
    box(model, (0, 0.47, 0.224), (0.012, 0.25, 0.01), p.DARK)
    box(model, (0, 0.58, 0.238), (0.008, 0.024, 0.02), p.GLOW_AMBER, taper=(1, 0.4))


def held_injector(model: Model) -> None:
    in_hand(model, muzzle=(0, 0.6, 0.18))
    _pistol_grip(model, p.TEAL)
    with left_side(model):
        body = [(0.17, 0.14), (0.33, 0.135), (0.33, 0.22), (0.2, 0.22), (0.165, 0.19)]
        prism(model, body, 0.06, p.WHITE, 0.012, cell=0.1)
        decal(model, oblong(0.27, 0.178, 0.062, 0.052, 0.008), -0.028, p.TEAL)
        cross(model, (0.27, -0.028, 0.178), 0.04, p.GLOW_GREEN, 2)
    barrel = [
        (0.036, 0), (0.036, 0.02), (0.029, 0.02), (0.029, 0.13), (0.036, 0.13), (0.036, 0.15), (0.012, 0.18),
        (0.012, 0.2), (0.004, 0.205), (0.002, 0.29),
    ]  # fmt: skip
    coats = [p.STEEL, p.DARK, p.GLOW_GREEN, p.DARK, p.STEEL, p.WHITE, p.RED, p.RED, p.STEEL]
    lathe(model, (0, 0.325, 0.18), barrel, coats, 8, UPWARD)
    for y in (0.375, 0.4, 0.425):
        ring(model, (0, y, 0.18), 0.029, 0.002, p.DARK, 8)
    for y in (0.225, 0.26, 0.295):
        dart = [(0.013, 0), (0.013, 0.012), (0.01, 0.012), (0.01, 0.045), (0.015, 0.066), (0, 0.06)]
        lathe(model, (0.004, y, 0.216), dart, [p.STEEL, p.STEEL, p.GLOW_ACID, p.RED, p.RED], 5, (20, 0, 0))
    lathe(
        model,
        (0, 0.125, 0.185),
        [(0, 0), (0.018, 0), (0.018, 0.008), (0.006, 0.008), (0.006, 0.05)],
        p.STEEL,
        6,
        UPWARD,
    )


def held_blade(model: Model) -> None:
    in_hand(model, muzzle=(-0.1, 0.46, 0.36))
    hand, lean = (0.04, 0.24, 0.03), (-24, -4, 38)
    fist(model, hand, lean)
    with model.at(hand, lean), left_side(model):
        prism(model, oblong(0, 0.005, 0.044, 0.19, 0.01), 0.03, p.WOOD, 0.008)
        box(model, (0, 0, 0.095), (0.056, 0.036, 0.024), p.BRASS, 0.005)
        blade = [(-0.024, 0.1), (0.095, 0.115), (0.118, 0.42), (-0.005, 0.44), (-0.028, 0.41)]
        prism(model, blade, 0.012, p.STEEL, 0.003, cell=0.08)
        edge = [(0.09, 0.114), (0.122, 0.118), (0.144, 0.27), (0.146, 0.415), (0.112, 0.421)]
        prism(model, edge, 0.008, p.paint("dce4e8", "a8b0b4", "ffffff"), 0.003)
        box(model, (-0.022, 0, 0.26), (0.014, 0.018, 0.31), p.IRON, 0.003)
        decal(model, circle(0.018, 0.395, 0.015), -0.004, p.BLACK)
        drips(model, (0.075, -0.004, 0.33), 0.085, 0.15, p.GORE)
        rivets(model, [(0, 0.07), (0, -0.07)], -0.015, p.BRASS, 0.007)


def held_hammer(model: Model) -> None:
    in_hand(model, muzzle=(-0.13, 0.55, 0.36))
    hand, lean = (0.06, 0.24, 0.01), (-30, -4, 30)
    fist(model, hand, lean)
    with model.at(hand, lean), left_side(model):
        haft = [
            (0.023, -0.3),
            (0.023, 0.1),
            (0.026, 0.105),
            (0.019, 0.115),
            (0.019, 0.28),
            (0.028, 0.29),
            (0.028, 0.35),
        ]
        lathe(model, (0, 0, 0), haft, [p.RUBBER, p.DARK, p.DARK, p.RED, p.STEEL, p.STEEL], 7)
        box(model, (0, 0, 0.4), (0.19, 0.1, 0.11), p.IRON, 0.014, cell=0.07)
        stripes(model, oblong(0, 0.4, 0.12, 0.07), -0.048, 0.022)
        for _ in model.left_and_right():
            box(model, (0.115, 0, 0.4), (0.06, 0.124, 0.134), p.STEEL, 0.02, cell=0.07)
        drips(model, (0.118, -0.06, 0.425), 0.04, 0.06, p.GORE)
        rod(model, (0, 0, 0.45), (0, 0, 0.468), 0.022, p.BRASS, 6, ends=True)
