"""The carbine in the party's hands, and what flies."""

from art.models.kit import palette as p
from art.models.kit.hands import cupping_hand
from art.models.kit.machined_shapes import UPWARD, box, lathe, oblong, prism, ring, rivets, rod
from art.models.kit.markings import decal, dial, slots, stripes
from art.models.kit.model import Model
from art.models.kit.organic_shapes import lump, pipe, tube

_BORE = 0.113  # The height of the barrel.


def _barrel(model: Model) -> None:
    """A shroud, then coils that glow between their fins, then the muzzle."""
    profile, coats = [(0.04, 0), (0.056, 0.015), (0.056, 0.14), (0.046, 0.14)], [p.DARK, p.IRON, p.DARK]
    for start in (0.14, 0.195, 0.25):
        profile += [
            (0.046, start + 0.04),
            (0.052, start + 0.04),
            (0.052, start + 0.055),
            (0.046, start + 0.055),
        ]
        coats += [p.GLOW_CYAN, p.DARK, p.STEEL, p.DARK]
    profile += [(0.028, 0.35), (0.042, 0.36), (0.036, 0.42)]
    lathe(model, (0, 0.2, _BORE), profile, [*coats, p.DARK, p.DARK, p.IRON], 8, UPWARD)
    for x, z in ((0, 0.052), (-0.052, -0.008)):
        rod(model, (x, 0.3, _BORE + z), (x, 0.5, _BORE + z), 0.007, p.BRASS, 3)
    box(model, (0, 0.585, _BORE + 0.055), (0.01, 0.035, 0.04), p.DARK, taper=(0.6, 0.4))
    box(model, (0, 0.58, _BORE + 0.078), (0.008, 0.012, 0.008), p.GLOW_AMBER)


def weapon(model: Model) -> None:
    model.floor, model.grain, model.wear = False, 0.08, 0
    # Drawn side on, with +X toward the muzzle.
    with model.at(turn=(0, 0, 90)):
        body = [(-0.16, 0.03), (0.21, 0.04), (0.21, 0.16), (-0.03, 0.16), (-0.16, 0.11)]
        prism(model, body, 0.085, p.TEAL, 0.012, cell=0.2)
        with model.at(turn=(0, 0, 180)):
            stripes(model, oblong(-0.17, 0.105, 0.05, 0.08), -0.041, 0.018)
            rivets(model, [(-0.12, 0.135), (0, 0.135)], -0.042, p.STEEL, 0.007)
    with model.at((0, 0.1, 0.16), (-90, 0, 0)):
        decal(model, oblong(0, 0, 0.046, 0.17), 0, p.BLACK)
        slots(model, (0, 0.001, 0), 0.03, 0.15, 6, p.GLOW_CYAN)
    cell = [(0, 0), (0.022, 0), (0.022, 0.02), (0.027, 0.02), (0.027, 0.115), (0.018, 0.13)]
    lathe(model, (-0.06, -0.01, 0.085), cell, [p.DARK, p.STEEL, p.DARK, p.ORANGE, p.STEEL], 6, UPWARD)
    hose = [(-0.06, 0.12, 0.085), (-0.078, 0.16, 0.07), (-0.075, 0.2, 0.09), (-0.045, 0.235, 0.125)]
    pipe(model, hose, 0.009, p.RED, 4)
    with model.at((-0.045, 0.185, 0.175), (-20, 0, 12), (0.25, 0.25, 0.25)):
        dial(model, (0, 0, 0), 0.11, 40)
    _barrel(model)
    cupping_hand(model)
    model.pivots["muzzle"] = (0, 0.62, _BORE)


def bolt(model: Model) -> None:
    model.floor = False
    path = [(0, -0.4, 0, 0), (0, -0.1, 0, 0.022), (0, 0.1, 0, 0.045), (0, 0.16, 0, 0.03), (0, 0.2, 0, 0)]
    tube(model, path, [p.GLOW_DEEP, p.GLOW_CYAN, p.GLOW, p.GLOW, p.GLOW], rough=0)
    for y, radius in ((0.02, 0.065), (-0.12, 0.045)):
        ring(model, (0, y, 0), radius, 0.006, p.GLOW_CYAN, 6)


def spit(model: Model) -> None:
    model.floor = False
    path = [
        (0, -0.28, 0, 0),
        (0, -0.12, 0, 0.028),
        (0, -0.02, 0, 0.08),
        (0, 0.06, 0, 0.085),
        (0, 0.11, 0, 0.05),
        (0, 0.13, 0, 0),
    ]
    tube(
        model,
        path,
        [p.GLOW_MOSS, p.GLOW_MOSS, p.SAC_ACID, p.GLOW_ACID, p.SAC_ACID, p.GLOW_ACID],
        sides=7,
        rough=0.25,
    )
    for index in model.around(3, axis=1):
        lump(model, (0.08, -0.1 - 0.06 * index, 0), (0.02, 0.035, 0.02), p.GLOW_ACID, 4)
