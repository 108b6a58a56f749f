"""Props for the plant rooms."""

from art.models.kit import palette as p
from art.models.kit.machined_shapes import ACROSS, box, lathe, oblong, plate, prism, ring, rod
from art.models.kit.markings import decal, dial, slots, stripes, warning
from art.models.kit.model import Model
from art.models.kit.organic_shapes import pipe

WALL = 0.4


def prop_generator(model: Model) -> None:
    model.wall = WALL
    box(model, (0, 0, 0.07), (1.7, 0.74, 0.14), p.DARK, cell=1)
    stripes(model, oblong(0, 0.07, 1.68, 0.11), -0.37, 0.12)
    box(model, (-0.33, 0.02, 0.59), (0.94, 0.64, 0.9), p.YELLOW, 0.06, cell=0.5)
    plate(model, oblong(-0.52, 0.58, 0.4, 0.62), -0.3, p.IRON)
    slots(model, (-0.52, -0.32, 0.58), 0.3, 0.52, 6)
    plate(model, oblong(-0.11, 0.72, 0.3, 0.36), -0.3, p.DARK)
    dial(model, (-0.11, -0.31, 0.78), 0.085, -30)
    for x, glow in ((-0.18, p.GLOW_GREEN), (-0.11, p.GLOW_GREEN), (-0.04, p.GLOW_RED)):
        decal(model, oblong(x, 0.62, 0.04, 0.04), -0.32, glow)
    warning(model, (-0.11, -0.3, 0.34), 0.2)
    drum = [
        (0.24, 0),
        (0.24, 0.08),
        (0.33, 0.1),
        (0.33, 0.26),
        (0.29, 0.26),
        (0.29, 0.33),
        (0.33, 0.33),
        (0.33, 0.55),
        (0.2, 0.66),
        (0, 0.66),
    ]
    lathe(
        model,
        (0.14, 0.02, 0.5),
        drum,
        [p.BRASS, p.IRON, p.TEAL, p.DARK, p.GLOW_CYAN, p.DARK, p.TEAL, p.IRON, p.STEEL],
        10,
        ACROSS,
    )
    box(model, (0.5, 0.02, 0.2), (0.4, 0.5, 0.14), p.IRON)
    lathe(
        model,
        (-0.55, 0.18, 1.04),
        [(0.05, 0), (0.05, 0.12), (0.11, 0.15), (0.11, 0.55), (0.05, 0.58), (0.05, 0.8), (0, 0.75)],
        p.RUST,
        6,
    )
    pipe(model, [(0.55, 0.05, 0.8), (0.55, 0.08, 1.05), (0.5, 0.25, 1.25), (0.5, 0.39, 1.3)], 0.035, p.RUBBER)


def prop_boiler(model: Model) -> None:
    model.wall, model.wear = WALL, 40
    profile = [
        (0.39, 0),
        (0.39, 0.16),
        (0.35, 0.19),
        (0.35, 0.9),
        (0.375, 0.92),
        (0.375, 0.99),
        (0.35, 1.01),
        (0.35, 1.7),
        (0.375, 1.72),
        (0.37, 1.8),
        (0.27, 1.98),
        (0.12, 2.06),
        (0.12, 2.6),
    ]
    lathe(
        model,
        (0, 0.01, 0),
        profile,
        [p.IRON, p.IRON, p.RUST, p.IRON, p.IRON, p.IRON, p.RED, p.IRON, p.IRON, p.RED, p.RED, p.IRON],
        12,
    )
    prism(model, oblong(0, 0.52, 0.42, 0.44, 0.07), 0.14, p.DARK, 0.02, -0.31)
    for x in (-0.105, -0.035, 0.035, 0.105):
        decal(model, oblong(x, 0.52, 0.04, 0.24), -0.38, p.GLOW_EMBER)
        decal(model, [(x - 0.02, 0.4), (x + 0.02, 0.4), (x, 0.6 - abs(x))], -0.38, p.GLOW_AMBER, 2)
    dial(model, (0, -0.35, 1.48), 0.11, 80)
    warning(model, (0, -0.34, 1.14), 0.15)
    pipe(model, [(0.3, 0, 1.55), (0.54, 0, 1.55), (0.62, 0, 1.47), (0.62, 0, 0)], 0.055, p.STEEL, 6)
    pipe(model, [(-0.3, 0.1, 0.6), (-0.5, 0.1, 0.6), (-0.58, 0.14, 0.68), (-0.58, 0.32, 2.6)], 0.045, p.BRASS)
    rod(model, (0.62, 0, 1.0), (0.62, -0.13, 1.0), 0.025, p.BRASS, 4)
    ring(model, (0.62, -0.13, 1.0), 0.11, 0.018, p.RED, 8)
    box(model, (0.62, -0.13, 1.0), (0.22, 0.02, 0.025), p.RED, turn=(0, 30, 0))


def prop_pipes(model: Model) -> None:
    model.wall = WALL
    for x, radius, coat in ((-0.5, 0.14, p.TEAL), (-0.18, 0.08, p.RUST)):
        flange = radius + 0.035
        profile = [
            (flange, 0),
            (radius, 0.08),
            (radius, 0.9),
            (flange, 0.9),
            (flange, 0.98),
            (radius, 0.99),
            (radius, 1.5),
            (radius, 1.62),
            (radius, 3),
        ]
        lathe(model, (x, 0.22, 0), profile, [p.IRON, coat, p.IRON, p.IRON, p.IRON, coat, p.YELLOW, coat])
    pipe(
        model,
        [
            (0.1, 0.28, 0),
            (0.1, 0.28, 1.1),
            (0.2, 0.28, 1.22),
            (0.5, 0.28, 1.22),
            (0.6, 0.28, 1.34),
            (0.6, 0.28, 3),
        ],
        0.07,
        p.STEEL,
        6,
    )
    pipe(
        model,
        [
            (0.28, 0.34, 0),
            (0.28, 0.34, 0.7),
            (0.34, 0.34, 0.76),
            (0.72, 0.34, 0.76),
            (0.78, 0.34, 0.82),
            (0.78, 0.34, 3),
        ],
        0.03,
        p.BRASS,
        4,
    )
    for z in (0.45, 2.15):
        box(model, (0.05, 0.34, z), (1.6, 0.12, 0.08), p.DARK, cell=1)
    rod(model, (0.35, 0.28, 1.22), (0.35, 0.08, 1.22), 0.035, p.BRASS)
    dial(model, (0.35, 0.08, 1.22), 0.1, -30)  # A wheel would be taken for a valve that can be turned.
    dial(model, (-0.5, 0.07, 1.28), 0.08)
