"""The ways off a floor. The party walks in from any side, so all that stands is at the corners."""

from art.models.kit import palette as p
from art.models.kit.machined_shapes import UPWARD, box, circle, oblong, plate, rod
from art.models.kit.markings import decal, stencil, stripes, stroke
from art.models.kit.model import Model
from art.models.kit.organic_shapes import pipe

DECK = -0.04


def _gantry(model: Model, coat: p.Finish, light: p.Finish, word: str, way: int) -> None:
    """`way` is 1 for arrows that point up and -1 for down."""
    with model.at(turn=UPWARD):
        plate(model, oblong(0, 0, 1.96, 1.96), 0, p.IRON, -DECK, cell=0.7)
        for _ in model.around(4, axis=1):
            stripes(model, oblong(0, 0.85, 1.5, 0.14), DECK, 0.16)
    for _ in model.around(4):
        box(model, (0.86, -0.86, 1.15), (0.14, 0.14, 2.3), coat, cell=0.8)
        box(model, (0.86, -0.86, 0.17), (0.24, 0.24, 0.26), p.DARK, taper=(0.7, 0.7))
        box(model, (0, -0.86, 2.42), (1.9, 0.16, 0.3), p.DARK, cell=1)
        for _ in model.left_and_right():
            rod(model, (0.84, -0.86, 1.95), (0.52, -0.86, 2.3), 0.035, coat, 4)
            pipe(
                model,
                [(0.82, -0.86, 1.05), (0.62, -0.86, 1.05), (0.56, -0.86, 0.98), (0.56, -0.86, 0.04)],
                0.022,
                p.STEEL,
                3,
            )
            arrow = [(-0.09, -0.05 * way), (0, 0.05 * way), (0.09, -0.05 * way)]
            stroke(model, [(0.6 + x, 2.42 + z) for x, z in arrow], -0.94, 0.05, light)
            for z in (1.35, 1.5, 1.65):
                decal(
                    model,
                    [(0.81, z - 0.05 * way), (0.91, z - 0.05 * way), (0.86, z + 0.05 * way)],
                    -0.93,
                    light,
                )
        stencil(model, word, (0, -0.94, 2.42), 0.17, light)


def _deck_arrows(model: Model, light: p.Finish) -> None:
    for _ in model.around(4, axis=1):
        stroke(model, [(-0.14, 0.7), (0, 0.58), (0.14, 0.7)], DECK, 0.045, light)


def stairs_down(model: Model) -> None:
    _gantry(model, p.YELLOW, p.GLOW_AMBER, "DOWN", -1)
    with model.at(turn=UPWARD):
        _deck_arrows(model, p.GLOW_AMBER)
        plate(model, oblong(0, 0, 1.04, 1.04), DECK, p.STEEL, 0.015, cell=2)
        decal(model, oblong(0, 0, 0.92, 0.92), DECK - 0.015, p.BLACK)
        # Rings of light that shrink and fade make the flat hatch read as a shaft.
        for half, shade in ((0.43, "ffb030"), (0.3, "a86418"), (0.2, "64360c"), (0.13, "3c1e08")):
            edge = oblong(0, 0, half * 2, half * 2)
            stroke(model, [*edge, edge[0]], DECK - 0.015, half * 0.07, p.plain("glow", shade), 2)


def stairs_up(model: Model) -> None:
    _gantry(model, p.BLUE, p.GLOW_CYAN, "UP", 1)
    with model.at(turn=UPWARD):
        _deck_arrows(model, p.GLOW_CYAN)
        plate(model, oblong(0, 0, 1.0, 1.0, 0.2), DECK, p.STEEL, 0.015)
    with model.at(turn=(0, 0, 45)):
        for x in (-0.18, 0.18):
            rod(model, (x, 0.92, 0.04), (x, 0.92, 2.58), 0.024, p.YELLOW, 4)
        for rung in range(8):
            rod(model, (-0.18, 0.92, 0.3 + rung * 0.29), (0.18, 0.92, 0.3 + rung * 0.29), 0.018, p.STEEL, 3)
    with model.at((0, 0, 2.57), (90, 0, 0)):
        plate(model, oblong(0, 0, 1.58, 1.58), 0, p.IRON, 0.03, cell=2)
        edge = oblong(0, 0, 0.95, 0.95)
        decal(model, edge, -0.03, p.GLOW_DEEP)
        stroke(model, [*edge, edge[0]], -0.03, 0.05, p.GLOW_CYAN, 2)


def exit(model: Model) -> None:
    _gantry(model, p.WHITE, p.GLOW_GREEN, "EXIT", 1)
    with model.at(turn=UPWARD):
        _deck_arrows(model, p.GLOW_GREEN)
        plate(model, circle(0, 0, 0.54, 12), DECK, p.STEEL, 0.015, cell=2)
        for layer, (radius, finish) in enumerate(
            ((0.46, p.GLOW_GREEN), (0.39, p.DARK), (0.2, p.GLOW_GREEN)), 1
        ):
            decal(model, circle(0, 0, radius, 12), DECK - 0.015, finish, layer)
    for _ in model.around(4):
        rod(model, (0.77, -0.77, 0.4), (0.77, -0.77, 1.9), 0.025, p.GLOW_GREEN, 4)
