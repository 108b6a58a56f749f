"""Shallow things that dressing hangs on bare walls. The wall is at y = 0, and nothing here collides."""

from art.models.kit import palette as p
from art.models.kit.machined_shapes import box, lathe, oblong, plate, rod
from art.models.kit.markings import decal, dial, slots, stripes, stroke, warning
from art.models.kit.model import Model
from art.models.kit.organic_shapes import pipe


def _on_wall(model: Model) -> None:
    model.wall, model.wear = 0, 16


def fitting_fuses(model: Model) -> None:
    _on_wall(model)
    box(model, (-0.15, -0.09, 1.4), (0.62, 0.18, 0.8), p.OLIVE, 0.02, cell=1)
    box(model, (0.42, -0.06, 1.25), (0.3, 0.12, 0.4), p.IRON, cell=1)
    warning(model, (-0.15, -0.18, 1.52), 0.2)
    slots(model, (-0.15, -0.18, 1.17), 0.4, 0.18, 3)
    slots(model, (0.42, -0.12, 1.25), 0.18, 0.26, 4, p.STEEL)
    for x in (-0.4, -0.3):
        rod(model, (x, -0.04, 1.8), (x, -0.04, 2.36), 0.026, p.STEEL, 4, ends=True)
    pipe(
        model, [(0.42, -0.05, 1.05), (0.36, -0.08, 0.7), (0.1, -0.08, 0.66), (0, -0.06, 1)], 0.02, p.RUBBER, 3
    )
    rod(model, (-0.32, -0.04, 0), (-0.32, -0.04, 1), 0.03, p.STEEL, 4)


def fitting_fire(model: Model) -> None:
    _on_wall(model)
    plate(model, oblong(0, 1.15, 0.4, 0.9), 0, p.DARK, 0.015, cell=1)
    stripes(model, oblong(0, 1.53, 0.36, 0.1), -0.015, 0.07, p.RED)
    bottle = [
        (0, 0),
        (0.09, 0),
        (0.09, 0.2),
        (0.09, 0.21),
        (0.09, 0.33),
        (0.09, 0.34),
        (0.08, 0.46),
        (0.03, 0.52),
    ]
    lathe(model, (0, -0.11, 0.8), bottle, [p.RED, p.RED, p.RED, p.WHITE, p.RED, p.RED, p.RED], 6)
    box(model, (0.02, -0.11, 1.36), (0.14, 0.04, 0.07), p.STEEL, turn=(0, -14, 0))
    pipe(model, [(-0.02, -0.11, 1.34), (-0.14, -0.12, 1.26), (-0.13, -0.12, 0.95)], 0.016, p.RUBBER, 3)


def fitting_gas(model: Model) -> None:
    _on_wall(model)
    for x, tall, coat in ((-0.27, 1.35, p.TEAL), (0, 1.35, p.RUST), (0.27, 1.05, p.YELLOW)):
        profile = [
            (0.115, 0),
            (0.115, tall - 0.22),
            (0.11, tall - 0.1),
            (0.04, tall),
            (0.04, tall + 0.1),
            (0, tall + 0.1),
        ]
        lathe(model, (x, -0.13, 0), profile, [coat, p.WHITE, coat, p.BRASS, p.BRASS], 6)
    box(model, (0, -0.125, 0.72), (0.84, 0.25, 0.05), p.DARK, cell=1)


def fitting_meters(model: Model) -> None:
    _on_wall(model)
    box(model, (0, -0.05, 1.45), (0.95, 0.1, 0.46), p.IRON, 0.015, cell=1)
    for x, reading in ((-0.29, -50), (0, 20), (0.29, 110)):
        dial(model, (x, -0.1, 1.47), 0.11, reading)
        rod(model, (x, -0.05, 0), (x, -0.05, 1.23), 0.028, p.RUST if x else p.TEAL, 4)


def fitting_board(model: Model) -> None:
    _on_wall(model)
    plate(model, oblong(0, 1.52, 1.2, 0.76), 0, p.DARK, 0.03, cell=2)
    decal(model, oblong(0, 1.52, 1.08, 0.64), -0.03, p.CANVAS)
    for x, z, turn, paper in (
        (-0.36, 1.58, 5, p.LINEN),
        (-0.02, 1.48, -7, p.WHITE),
        (0.33, 1.6, 11, p.YELLOW),
    ):
        with model.at((x, -0.03, z), (0, turn, 0)):
            decal(model, oblong(0, 0, 0.24, 0.32), 0, paper, 2)
            for line in (0.08, 0.02, -0.04):
                stroke(model, [(-0.08, line), (0.04 + line / 2, line)], 0, 0.014, p.BLACK, 3)


def fitting_duct(model: Model) -> None:
    _on_wall(model)
    box(model, (0.5, -0.1, 1.55), (0.44, 0.2, 1.5), p.STEEL, cell=0.8)
    box(model, (0.3, -0.125, 0.55), (0.9, 0.25, 0.6), p.IRON, 0.02, cell=1)
    slots(model, (0.3, -0.25, 0.55), 0.72, 0.44, 5)
    for z in (1.3, 1.8, 2.3):
        box(model, (0.5, -0.11, z), (0.49, 0.22, 0.05), p.IRON, cell=1)
