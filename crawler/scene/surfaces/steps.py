"""Painting one surface, in steps so small that any frame has time for one. Each step yields its cost."""

import math
from collections.abc import Callable, Generator, Iterator

from panda3d.core import NodePath

from crawler.graphics.programs import MOST_LIGHTS
from crawler.grid import centre
from crawler.scene.baking import Baker
from crawler.scene.lights import Light
from crawler.scene.surfaces.atlas import Slot
from crawler.scene.surfaces.painter import Painter
from crawler.scene.surfaces.surface import Surface

# Works out what stands in a light's way, in steps too, and returns it.
Casters = Callable[[int], Generator[float, None, list[NodePath]]]

# Costs are in texels that three lights fall on.
_JOB_COST, _FACE_COST, _MOST_IN_A_BAND = 1500, 11_000, 24_000


def paint_in_steps(
    painter: Painter, baker: Baker, casters: Casters | None, surface: Surface, slot: Slot
) -> Iterator[float]:
    """With no `casters`, only walls and shut doors cast shadows on it."""
    lights = _lights_on(surface, baker)
    casting = [number for number in lights if casters and baker.lights[number].casts_shadows]
    painter.make_room(lights, casting)
    for number in casting:
        if casters and not painter.has_shadow_map(number):
            nodes = yield from casters(number)
            for _ in painter.take_shadow_map(number, baker.lights[number], nodes):
                yield _FACE_COST
    cost = slot.wide * slot.tall * (2 + len(lights)) / 5
    rows = math.ceil(slot.tall / math.ceil(cost / _MOST_IN_A_BAND))
    for first in range(0, slot.tall, rows):
        band = range(first, min(first + rows, slot.tall))
        painter.paint(surface, slot, band, baker, lights, shadowed=bool(casters))
        yield _JOB_COST + cost * len(band) / slot.tall


def _lights_on(surface: Surface, baker: Baker) -> list[int]:
    lights, (x, y, z), (east, north, up) = baker.lights, surface.corner, surface.normal
    spans = [sorted((at, at + across + up)) for at, across, up in zip(*surface[1:4], strict=True)]

    def falls_on_it(light: Light) -> bool:
        nearest = [min(max(at, low), high) for at, (low, high) in zip(light.at, spans, strict=True)]
        in_front = (light.at[0] - x) * east + (light.at[1] - y) * north + (light.at[2] - z) * up
        return math.dist(nearest, light.at) < light.radius * 0.98 and in_front > -0.5 and any(light.colour)

    found = [each for each in baker.lights_on(surface.square) if falls_on_it(lights[each])]
    if len(found) > MOST_LIGHTS:
        middle = centre(surface.square)
        found.sort(key=lambda each: math.dist(lights[each].at[:2], middle) / lights[each].radius)
    return found[:MOST_LIGHTS]
