"""The fantasy kit's held weapons, in a leather glove, and its shots."""

from contextlib import AbstractContextManager

from mathutils import Vector

from art.models.kit import old_palette as o
from art.models.kit import palette as p
from art.models.kit.hands import Glove, cupping_hand, fist, in_hand, left_side
from art.models.kit.machined_shapes import UPWARD, box, lathe, prism, ring, rod
from art.models.kit.masonry import crystal
from art.models.kit.model import Model, Point
from art.models.kit.organic_shapes import horn, lump, tube

_GLOVE = Glove(p.paint("54463c", "342a24"), p.STEEL, cuff=o.BRONZE, sleeve=o.WOAD)


def _upright(model: Model, hand: Point, lean: Point, reach: float) -> AbstractContextManager[None]:
    """Draws the hand, and gives a frame whose Z runs up the handle. The muzzle is `reach` along that."""
    with model.at(hand, lean):
        in_hand(model, muzzle=tuple(model.matrix @ Vector((0, 0, reach))))
    fist(model, hand, lean, glove=_GLOVE)
    return model.at(hand, lean)


def _hilt(model: Model, guard: float) -> None:
    rod(model, (0, 0, -0.08), (0, 0, 0.07), 0.019, o.CRIMSON, 6)
    lump(model, (0, 0, -0.095), (0.03, 0.022, 0.03), o.BRONZE, 6, 0)
    half = [(0, 0.06), (guard * 0.7, 0.07), (guard, 0.088), (guard * 0.95, 0.112), (guard * 0.65, 0.094)]
    prism(model, [*half, (0, 0.1), *((-x, z) for x, z in half[:0:-1])], 0.032, o.GOLD, 0.005)
    lump(model, (0, -0.014, 0.082), 0.013, o.RUBY, 5, 0)


def _blade(model: Model, stations: list[Point]) -> None:
    """Stations are (half width, z). It is a diamond in section, so that it shows a ridge."""
    with model.at(scale=(1, 0.22, 1)):
        lathe(model, (0, 0, 0), stations, o.BLADE, 4, (0, 0, 45))


def held_sword(model: Model) -> None:
    with _upright(model, (0.04, 0.24, 0.01), (-32, -4, 26), 0.68):
        _hilt(model, 0.11)
        _blade(model, [(0.036, 0.09), (0.034, 0.25), (0.031, 0.43), (0.027, 0.61), (0, 0.7)])


def held_dagger(model: Model) -> None:
    with _upright(model, (0.03, 0.26, 0.07), (-42, -4, 24), 0.35):
        _hilt(model, 0.06)
        _blade(model, [(0.02, 0.09), (0.029, 0.17), (0.022, 0.27), (0, 0.37)])


def held_mace(model: Model) -> None:
    with _upright(model, (0.06, 0.24, 0.01), (-30, -4, 30), 0.44):
        haft = [
            (0, -0.16),
            (0.028, -0.14),
            (0.02, -0.11),
            (0.021, 0.09),
            (0.028, 0.1),
            (0.018, 0.115),
            (0.018, 0.28),
        ]
        coats = [o.BRONZE, o.BRONZE, o.LEATHER, o.BRONZE, o.BRONZE, o.OAK, o.BRONZE, o.WROUGHT, o.GOLD]
        lathe(model, (0, 0, 0), [*haft, (0.032, 0.3), (0.03, 0.46), (0, 0.52)], coats, 7)
        for _ in model.around(6, 15):
            flange = [(0.02, 0.3), (0.055, 0.34), (0.095, 0.41), (0.06, 0.45), (0.02, 0.47)]
            prism(model, flange, 0.018, o.BLADE, 0.006)


def held_staff(model: Model) -> None:
    with _upright(model, (0.05, 0.24, 0.02), (-40, -4, 22), 0.5):
        stations = (
            (0, -0.4, 0.02),
            (0, 0.1, 0.021),
            (0.01, 0.2, 0.018),
            (-0.008, 0.3, 0.021),
            (0, 0.39, 0.032),
        )
        tube(model, [(x, 0, z, radius) for x, z, radius in stations], o.OAK, sides=7, rough=0.1)
        for z in (0.09, 0.35):
            ring(model, (0, 0, z), 0.026, 0.008, o.GOLD, 7, (0, 0, 0))
        for _ in model.around(3, 20):
            horn(model, (0.012, 0, 0.37), (0.025, 0, 0.54), 0.02, o.OAK, (0.045, 0, 0))
        crystal(model, (0, 0, 0.39), 0.21, p.sac("ffe080", "f07018"))


def held_crossbow(model: Model) -> None:
    in_hand(model, muzzle=(0, 0.6, 0.135))
    with left_side(model):
        stock = [(-0.12, 0), (0.05, 0.05), (0.54, 0.07), (0.56, 0.12), (0.02, 0.12), (-0.12, 0.09)]
        prism(model, stock, 0.056, o.OAK, 0.01)
        for x in (0.16, 0.5):
            box(model, (x, 0, 0.092), (0.04, 0.062, 0.068), o.BRONZE, 0.005)
    for _ in model.left_and_right():
        limb = [
            (0, 0.52, 0.1, 0.012, 0.022),
            (0.13, 0.5, 0.108, 0.01, 0.018),
            (0.25, 0.43, 0.125, 0.008, 0.012),
        ]
        tube(model, [*limb, (0.28, 0.43, 0.13, 0)], [o.WROUGHT, p.STEEL, p.STEEL, o.GOLD], sides=4, rough=0)
        rod(model, (0.25, 0.43, 0.127), (0, 0.2, 0.128), 0.003, o.VELLUM, 3)
    ring(model, (0, 0.595, 0.09), 0.04, 0.006, o.WROUGHT, 6, (0, 0, 0))
    with model.at((0, 0.41, 0.133), scale=(0.7, 0.8, 0.7)):
        _quarrel(model)
    cupping_hand(model, _GLOVE)
    fist(model, (0, 0.02, 0.02), (-25, 0, 0), glove=_GLOVE)


def _quarrel(model: Model) -> None:
    shaft = [(0, -0.25), (0.01, -0.25), (0.01, 0.17), (0.026, 0.17), (0, 0.26)]
    lathe(model, (0, 0, 0), shaft, [o.SACKING, o.SACKING, o.BLADE, o.BLADE], 4, UPWARD)
    for _ in model.around(3, axis=1):
        with model.at(turn=(0, 0, 90)):
            prism(model, [(-0.24, 0), (-0.25, 0.045), (-0.18, 0.04), (-0.12, 0)], 0.004, o.CRIMSON)


def quarrel(model: Model) -> None:
    model.floor, model.wear = False, 0
    _quarrel(model)
    tube(
        model,
        [(0, -0.7, 0, 0), (0, -0.26, 0, 0.014), (0, -0.25, 0, 0)],
        [p.GLOW_DIM, o.FIRE, o.FIRE],
        sides=4,
        rough=0,
    )


def _comet(model: Model, tail: p.Finish, body: p.Finish, head: p.Finish) -> None:
    model.floor = False
    stations = ((-0.45, 0), (-0.2, 0.035), (-0.02, 0.085), (0.06, 0.085), (0.12, 0.05), (0.14, 0))
    tube(
        model,
        [(0, y, 0, radius) for y, radius in stations],
        [tail, tail, body, head, head, head],
        sides=7,
        rough=0.2,
    )
    for index in model.around(4, axis=1):
        horn(model, (0.05, 0.02, 0), (0.1, -0.2 - 0.04 * index, 0), 0.035, body)
        lump(model, (0.06, -0.28 - 0.05 * index, 0.04), 0.016, head, 4)


def ember_bolt(model: Model) -> None:
    _comet(model, p.GLOW_EMBER, p.GLOW_AMBER, o.FIRE)


def brine(model: Model) -> None:
    _comet(model, o.WATER, o.CRYSTAL, o.SEA_LIGHT)
