"""The gas canister that bursts when shot, and what it leaves."""

from art.models.kit import palette as p
from art.models.kit.machined_shapes import box, lathe, ring, rod
from art.models.kit.markings import decal, dial, stencil
from art.models.kit.model import Model
from art.models.kit.organic_shapes import lump, pool

_RED = p.paint("e03020", "981c14", "f8a888")
_SOOT = p.paint("241c1a", "100c0c", "5c3020")
_RADIUS = 0.3
_FLAT = 0.277  # From the axis to the middle of a side.
_FOOT = [(0.26, 0), (0.26, 0.08), (_RADIUS, 0.16)]
_FLAME = [
    (0, -0.1), (0.055, -0.075), (0.07, -0.02), (0.045, 0.05), (0.028, 0.015), (0.005, 0.125),
    (-0.035, 0.05), (-0.035, 0.005), (-0.06, 0.03), (-0.07, -0.03), (-0.05, -0.08),
]  # fmt: skip


def prop_canister(model: Model) -> None:
    model.wall, model.wear = 0.4, 30
    body = [(_RADIUS, z) for z in (0.3, 0.36, 0.94, 1.0)] + [
        (0.26, 1.12),
        (0.15, 1.21),
        (0.05, 1.23),
        (0.05, 1.36),
    ]
    coats = [p.DARK, _RED, _RED, p.GLOW_RED, _RED, p.GLOW_RED, _RED, _RED, _RED, p.BRASS]
    lathe(model, (0, 0, 0), _FOOT + body, coats, 8)
    for _ in model.around(4):
        decal(
            model,
            [(0, 0.57), (0.11, 0.66), (0.11, 0.82), (0, 0.91), (-0.11, 0.82), (-0.11, 0.66)],
            -_FLAT,
            p.GLOW_AMBER,
        )
        decal(model, [(x, 0.73 + z) for x, z in _FLAME], -_FLAT, p.BLACK, 2)
        stencil(model, "GAS", (0, -_FLAT, 0.46), 0.085, p.WHITE)
    ring(model, (0, 0, 1.37), 0.11, 0.02, p.YELLOW, 8, (0, 0, 0))
    for _ in model.around(2, 45):
        rod(model, (0, 0, 1.36), (0.11, 0, 1.37), 0.016, p.YELLOW, 4)
    dial(model, (0, -0.09, 1.28), 0.06, 110)


def prop_canister_wreck(model: Model) -> None:
    model.wall, model.wear = 0.4, 0
    pool(model, (0, 0, 0), (0.8, 0.4), finish=_SOOT)
    lathe(
        model,
        (0, 0, 0),
        [*_FOOT, (_RADIUS, 0.22), (0.27, 0.2), (0, 0.08)],
        [p.DARK, _SOOT, _RED, _SOOT, _SOOT],
        8,
    )
    for index in model.around(3, 20):
        lump(model, (0.06 + 0.03 * index, 0, 0.14), 0.04, p.GLOW_EMBER, 4)
    for index in model.around(8):
        length, lean = (0.26, 0.12, 0.34, 0.18)[index % 4], (14, 30, 8, 38)[index % 4]
        with model.at((0, -_FLAT + 0.01, 0.21), (lean, 0, 0)):
            petal = [
                (-0.115, 0),
                (0.115, 0),
                (0.06, length * 0.5),
                (0.02 * (index % 3), length),
                (-0.05, length * 0.4),
            ]
            for side in model.front_and_back():
                decal(model, petal, 0, _RED if side > 0 and index % 3 != 1 else _SOOT)
    with model.at((0.6, 0, 0.1), (0, 62, -25)):
        lathe(model, (0, 0, 0), [(0, 0), (0.1, 0), (0.05, 0.04), (0.05, 0.14)], [_SOOT, _RED, p.BRASS], 6)
        ring(model, (0, 0, 0.15), 0.11, 0.02, p.YELLOW, 8, (0, 0, 0))
    for x, y, turn in ((-0.55, -0.1, 20), (-0.42, 0.2, 70), (0.4, -0.24, 130)):
        box(model, (x, y, 0.04), (0.2, 0.12, 0.015), _RED, turn=(14, 12, turn))
