"""What the scene adds to the models of switches, pits and teleporters."""

import math
from dataclasses import replace
from functools import cache

from crawler.content.campaign import Campaign
from crawler.fixtures.machine import PutIn, StartTimer
from crawler.fixtures.thing import Placed
from crawler.grid import SQUARE, centre
from crawler.scene.layout import Layout
from crawler.scene.mesh import POSITION, Mesh, Triple, join
from crawler.scene.models import Model
from crawler.scene.shapes import Paint, decal, shaft, sprite
from crawler.scene.stand_in_parts import as_gauge
from crawler.scene.tiles import layer

# By a switch's motion: where the item in it stands, and how large it is shown.
_SEATS: dict[str, tuple[Triple, float]] = {"grip": ((0, 0.03, 1.05), 0.38), "tread": ((0, 0, 0.09), 0.55)}


def fitted(model: Model, layout: Layout, placed: Placed, campaign: Campaign) -> Model:
    """With a gauge if its machine has a timer, and with the item that it can hold."""
    for effect in campaign.machines[placed.id].effects():
        if isinstance(effect, StartTimer) and "bar" not in model.parts:
            gauge = as_gauge(layout.model(campaign.file.gauge, placed.square))
            model = _with_gauge(model, gauge, SQUARE / 2 - math.dist(placed.at, centre(placed.square)))
        elif isinstance(effect, PutIn) and (seat := _SEATS.get(placed.looks.motion)):
            model = _with_item(model, layout.model(campaign.model_of_item(effect.item), placed.square), *seat)
    return model


def _with_gauge(switch: Model, gauge: Model, off_wall: float) -> Model:
    shift = (0, min(0.0, off_wall - (gauge.body or gauge.whole).extent[3]), 0)
    body, bar = join([switch.body, gauge.body.moved(shift)]), gauge.parts["bar"].moved(shift)
    return replace(switch, body=body, parts=switch.parts | {"bar": bar}, pivots=switch.pivots | gauge.pivots)


def _with_item(switch: Model, item: Model, at: Triple, size: float) -> Model:
    """The item's model stands at `at`, scaled so that its longest side is `size`."""
    mesh = item.whole
    if not mesh:
        return switch
    points = mesh.vertices[:, POSITION]
    scale = size / max(float((points.max(axis=0) - points.min(axis=0)).max()), 1e-3)
    return replace(switch, parts={**switch.parts, "item": mesh.moved(at, (scale, scale, scale))})


@cache
def painted_pit(model: Model) -> Model:
    """For one that a mask can hide. The floor is whole under it, so its hole is only a black patch."""
    mouth = decal(1.8, 0.004, Paint(layer("plain"), (0, 0, 0), 1))
    return replace(model, parts={**model.parts, "shaft": mouth})


@cache
def teleporter(model: Model) -> Model:
    """The light in it is white, and takes its colour with the rest of the glow."""
    return replace(model, parts={**model.parts, "haze": _column_of_light()})


def _column_of_light() -> Mesh:
    grey = (0.42, 0.42, 0.42)
    pieces = [
        decal(2.0, 0.056, Paint(layer("halo"), grey, 1)),
        shaft(2.0, 2.3, grey).moved((0, 0, 2.35)),
        sprite("halo", 0.9, grey).moved((0, 0, 1.2)),
    ]
    return join(pieces)
