"""Every static light of a floor: the author's, those that things give off, and those that dressing adds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from crawler.content import theme
from crawler.content.campaign import Campaign
from crawler.fixtures.looks import Lamp
from crawler.fixtures.thing import Placed
from crawler.grid import OPPOSITE, STEPS, Side, Square, beside, centre, direction_of
from crawler.records import dataclass
from crawler.scene.lamp_places import lamp_places
from crawler.scene.layout import Layout
from crawler.scene.mesh import Triple
from crawler.scene.themes import linear

_WALL_LAMP_HEIGHT, _CRAWL_LAMP_HEIGHT = 2.12, 0.6
_FIRE_HEIGHT = 0.9


@dataclass(frozen=True, eq=False)
class Light:
    square: Square
    at: Triple
    colour: Triple  # Linear, with its strength.
    radius: float
    fitting: Side | Literal["ceiling"] | None = None
    flickers: bool = False
    model: str = ""  # Of its fitting.
    owner: str = ""  # The id of an author's own.

    @property
    def casts_shadows(self) -> bool:
        """Of things as well as walls. A thing's own glow does not: it comes from within the thing."""
        return bool(self.fitting or self.owner)


def floor_lights(layout: Layout, campaign: Campaign) -> list[Light]:
    things = layout.plan.things.values()
    lights = [_authored(layout, placed, placed.looks.lamp) for placed in things if placed.looks.lamp]
    if layout.dressed:
        lights += [
            each for each in (*_added(layout, lights), *_crawl_lights(layout, lights)) if any(each.colour)
        ]
    for placed in layout.plan.on.values():
        if not placed.thing.mask and (glow := placed.thing.glow(placed, campaign)):
            back_x, back_y = direction_of(placed.heading)
            height = min(glow.height, layout.ceiling(placed.square) - 0.2)
            at = (placed.at[0] - back_x * glow.out, placed.at[1] - back_y * glow.out, height)
            colour = layout.theme(placed.square).glows.get(placed.thing.model_name(placed, campaign))
            lights.append(Light(placed.square, at, colour or glow.colour, glow.radius))
    return lights + [light for door in things if door.looks.labels for light in _door_lights(layout, door)]


def _door_lights(layout: Layout, door: Placed) -> Iterator[Light]:
    """From its lamp, so that a way on is never lost in the dark."""
    for side in (door.facing, OPPOSITE[door.facing]) if door.framed and not door.thing.mask else ():
        at = (*centre(door.square, side, 0.9), layout.ceiling(door.square) * 0.75)
        yield Light(door.square, at, (0.2, 0.2, 0.17), 3)


def _overhead(layout: Layout, square: Square, colour: Triple, radius: float, flickers: bool) -> Light:
    """A high lamp hangs on rods, so that the floor gets the same light under any ceiling."""
    height = min(layout.ceiling(square), 3.4) - 0.25
    fitting: Literal["ceiling"] | None = None if square in layout.doorways else "ceiling"
    return Light(
        square,
        (*centre(square), height),
        colour,
        radius,
        fitting,
        flickers,
        layout.theme(square).lamps.ceiling.model,
    )


def _authored(layout: Layout, placed: Placed, lamp: Lamp) -> Light:
    light = _overhead(layout, placed.square, _colour_of(lamp), lamp.radius, lamp.flickers)
    if lamp.burns:
        light = replace(light, at=(*centre(placed.square), _FIRE_HEIGHT), fitting=None)
    return replace(light, owner=placed.id)


def _colour_of(lamp: Lamp) -> Triple:
    return linear(lamp.colour, lamp.strength * lamp.on)


def relit(lights: Sequence[Light], lamps: Mapping[str, Lamp]) -> list[Light]:
    """With the author's own as they now are. One that has not changed stays the same object."""
    colours = (_colour_of(lamps[each.owner]) if each.owner in lamps else each.colour for each in lights)
    return [
        light if colour == light.colour else replace(light, colour=colour)
        for light, colour in zip(lights, colours, strict=True)
    ]


def _added(layout: Layout, authored: list[Light]) -> Iterator[Light]:
    for square, side in lamp_places(layout, [(light.square, int(light.radius / 2)) for light in authored]):
        lamps = layout.theme(square).lamps
        if side:
            yield _on_wall(layout, square, side, lamps.wall, _WALL_LAMP_HEIGHT, 5.5)
        else:
            strength = lamps.ceiling.strength * (0.7 + 0.45 * layout.chance(*square, "strength"))
            flickers = layout.chance(*square, "flicker") < lamps.ceiling.flickering
            yield _overhead(layout, square, linear(lamps.ceiling.colour, strength), 6.5, flickers)


def _crawl_lights(layout: Layout, authored: list[Light]) -> Iterator[Light]:
    """Only deep inside, where no glow can fall on a room's floor."""
    plan, own = layout.plan, {light.square for light in authored}
    for y, x in (np.argwhere(layout.crawl) - 1).tolist():
        square = (x, y)
        deep = not any(plan.is_floor(beside(square, side)) for side in STEPS)
        side = next((side for side in STEPS if layout.is_bare_wall(square, side)), None)
        if side and deep and (x + y) % 3 == 0 and square not in own and square not in plan.on:
            yield _on_wall(layout, square, side, layout.theme(square).lamps.crawl, _CRAWL_LAMP_HEIGHT, 3.2)


def _on_wall(
    layout: Layout, square: Square, side: Side, lamp: theme.Lamp, height: float, radius: float
) -> Light:
    at, flickers = (*centre(square, side, 0.55), height), layout.chance(*square, "flicker") < lamp.flickering
    return Light(square, at, linear(lamp.colour, lamp.strength), radius, side, flickers, lamp.model)
