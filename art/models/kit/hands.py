"""The party's gloved hands, as seen on a held weapon that points along +Y."""

from contextlib import AbstractContextManager
from typing import NamedTuple

from art.models.kit import palette as p
from art.models.kit.model import ORIGIN, Model, Point
from art.models.kit.organic_shapes import lump, tube


class Glove(NamedTuple):
    hide: p.Finish
    knuckles: p.Finish
    cuff: p.Finish
    sleeve: p.Finish

    @property
    def up_the_arm(self) -> list[p.Finish]:
        return [self.hide, self.hide, self.cuff, self.sleeve, self.sleeve]


HAZARD_SUIT = Glove(p.RUBBER, p.IRON, p.STEEL, p.YELLOW)


def in_hand(model: Model, muzzle: Point) -> None:
    model.floor, model.grain, model.wear = False, 0.08, 0
    model.pivots["muzzle"] = muzzle


def left_side(model: Model) -> AbstractContextManager[None]:
    """Draw side on, with +X toward the muzzle and the front toward the eye. Letters would be mirrored."""
    return model.at(turn=(0, 0, 90), scale=(1, -1, 1))


def cupping_hand(model: Model, glove: Glove = HAZARD_SUIT) -> None:
    """The left hand, under a fore-end that is 0.3 m ahead of the grip."""
    sleeve = [
        (-0.035, 0.27, 0.03, 0.034),
        (-0.075, 0.225, -0.005, 0.034),
        (-0.078, 0.22, -0.009, 0.046),
        (-0.11, 0.175, -0.05, 0.05),
        (-0.26, -0.02, -0.24, 0.066),
    ]
    tube(model, sleeve, glove.up_the_arm, sides=6, rough=0.06)
    lump(model, (-0.03, 0.305, 0.04), (0.046, 0.06, 0.032), glove.hide, 6, 0.04, (0, 30, 0))
    for y, reach in ((0.275, 0.1), (0.305, 0.114), (0.335, 0.108)):
        finger = [
            (-0.045, y - 0.005, 0.04, 0.017),
            (-0.07, y + 0.005, 0.075, 0.016),
            (-0.062, y + 0.015, reach, 0.014),
            (-0.05, y + 0.018, reach + 0.012, 0),
        ]
        tube(model, finger, [glove.hide, glove.knuckles, glove.hide, glove.hide], sides=4, rough=0)


def fist(
    model: Model,
    place: Point,
    turn: Point = ORIGIN,
    elbow: Point = (0.12, -0.42, -0.2),
    glove: Glove = HAZARD_SUIT,
) -> None:
    """The right hand, shut on an upright handle at `place`. `elbow` is measured from there."""
    with model.at(place):
        shares = ((0.05, 0.036), (0.17, 0.033), (0.18, 0.046), (0.32, 0.05), (1, 0.066))
        sleeve = [(0.012 + elbow[0] * s, elbow[1] * s, elbow[2] * s, radius) for s, radius in shares]
        tube(model, sleeve, glove.up_the_arm, sides=7, rough=0.06)
    with model.at(place, turn):
        lump(model, (0.01, -0.02, -0.004), (0.04, 0.054, 0.056), glove.hide, 7, 0.04)
        for z in (0.02, -0.008, -0.036):
            finger = [
                (0.03, 0.02, z, 0.016),
                (0, 0.042, z, 0.016),
                (-0.032, 0.024, z, 0.016),
                (-0.034, -0.006, z, 0.014),
                (-0.028, -0.016, z, 0),
            ]
            tube(
                model,
                finger,
                [glove.hide, glove.knuckles, glove.knuckles, glove.hide, glove.hide],
                sides=5,
                rough=0,
            )
        thumb = [
            (0, -0.04, 0.02, 0.022),
            (-0.032, -0.018, 0.044, 0.018),
            (-0.034, 0.026, 0.048, 0.015),
            (-0.03, 0.04, 0.048, 0),
        ]
        tube(model, thumb, [glove.hide, glove.hide, glove.knuckles, glove.knuckles], sides=5, rough=0)
