"""Every static light of a floor: the author's, those that things give off, and those that dressing adds."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Literal

import numpy as np

from crawler.content.campaign import Campaign
from crawler.fixtures.looks import Lamp
from crawler.fixtures.thing import Placed
from crawler.grid import OPPOSITE, STEPS, Side, Square, beside, centre, direction_of
from crawler.records import dataclass
from crawler.scene.layout import Layout
from crawler.scene.mesh import Triple

_WALL_LAMP_HEIGHT, _CRAWL_LAMP_HEIGHT = 2.12, 0.6
_FIRE_HEIGHT = 0.9
_CRAWL_LAMP: Triple = (0.75, 0.24, 0.03)
_ROOM_SPACING, _CORRIDOR_REACH = 3.3, 3  # In squares.


@dataclass(frozen=True, eq=False)
class Light:
    square: Square
    at: Triple
    colour: Triple  # Linear, with its strength.
    radius: float
    fitting: Side | Literal["ceiling"] | None = None
    flickers: bool = False
    owner: str = ""  # The id of an author's own.

    @property
    def casts_shadows(self) -> bool:
        """Of things as well as walls. A thing's own glow does not: it comes from within the thing."""
        return bool(self.fitting or self.owner)


def floor_lights(layout: Layout, campaign: Campaign) -> list[Light]:
    things = layout.plan.things.values()
    lights = [_authored(layout, placed, placed.looks.lamp) for placed in things if placed.looks.lamp]
    if layout.dressed:
        lights += [*_added(layout, lights), *_crawl_lights(layout, lights)]
    for placed in layout.plan.on.values():
        if not placed.thing.mask and (glow := placed.thing.glow(placed, campaign)):
            back_x, back_y = direction_of(placed.heading)
            height = min(glow.height, layout.ceiling(placed.square) - 0.2)
            at = (placed.at[0] - back_x * glow.out, placed.at[1] - back_y * glow.out, height)
            lights.append(Light(placed.square, at, glow.colour, glow.radius))
    return lights + [light for door in things if door.looks.labels for light in _door_lights(layout, door)]


def _door_lights(layout: Layout, door: Placed) -> Iterator[Light]:
    """From its lamp, so that a way on is never lost in the dark."""
    for side in (door.facing, OPPOSITE[door.facing]) if door.framed and not door.thing.mask else ():
        at = (*centre(door.square, side, 0.9), layout.ceiling(door.square) * 0.75)
        yield Light(door.square, at, (0.2, 0.2, 0.17), 3)


def _times(colour: Triple, strength: float) -> Triple:
    return colour[0] * strength, colour[1] * strength, colour[2] * strength


def _overhead(layout: Layout, square: Square, colour: Triple, radius: float, flickers: bool) -> Light:
    """A high lamp hangs on rods, so that the floor gets the same light under any ceiling."""
    height = min(layout.ceiling(square), 3.4) - 0.25
    fitting: Literal["ceiling"] | None = None if square in layout.doorways else "ceiling"
    return Light(square, (*centre(square), height), colour, radius, fitting, flickers)


def _authored(layout: Layout, placed: Placed, lamp: Lamp) -> Light:
    light = _overhead(layout, placed.square, _colour_of(lamp), lamp.radius, lamp.flickers)
    if lamp.burns:
        light = replace(light, at=(*centre(placed.square), _FIRE_HEIGHT), fitting=None)
    return replace(light, owner=placed.id)


def _colour_of(lamp: Lamp) -> Triple:
    red, green, blue = ((value / 255) ** 2.2 for value in bytes.fromhex(lamp.colour[1:]))
    return _times((red, green, blue), lamp.strength * lamp.on)


def relit(lights: Sequence[Light], lamps: Mapping[str, Lamp]) -> list[Light]:
    """With the author's own as they now are. One that has not changed stays the same object."""
    colours = (_colour_of(lamps[each.owner]) if each.owner in lamps else each.colour for each in lights)
    return [
        light if colour == light.colour else replace(light, colour=colour)
        for light, colour in zip(lights, colours, strict=True)
    ]


def _added(layout: Layout, authored: list[Light]) -> Iterator[Light]:
    own, served, bare = {light.square for light in authored}, set(), _bare_walls(layout)
    for light in authored:
        served |= _within(layout, light.square, int(light.radius / 2))
    for room in layout.rooms:
        if not own.isdisjoint(room):
            served.update(room)
            continue
        for square in _spread_over(room):
            served |= _within(layout, square, _CORRIDOR_REACH)
            yield _key_light(layout, square)
        walls = [wall for _, wall in sorted(chain.from_iterable(map(bare.__getitem__, bare.keys() & room)))]
        yield from (_accent(layout, *wall) for wall in _apart(walls, 1 + len(walls) // 9))
    for first in layout.plan.cells:
        if first in served or first not in layout.roomy:
            continue
        # The lamp goes as far into the dark stretch as still reaches its first square.
        dark = _within(layout, first, _CORRIDOR_REACH - 1) - served
        square = max(dark, key=lambda other: (len(_within(layout, other, 2) - served), other))
        served |= _within(layout, square, _CORRIDOR_REACH)
        side = next((side for side in STEPS if layout.is_bare_wall(square, side)), None)
        on_wall = side and layout.chance(*square, "on wall") < 0.4
        yield _accent(layout, square, side) if side and on_wall else _key_light(layout, square)


def _bare_walls(layout: Layout) -> dict[Square, list[tuple[float, tuple[Square, Side]]]]:
    """Those of each square, each with a roll that says how soon it is picked for a lamp."""
    walls: dict[Square, list[tuple[float, tuple[Square, Side]]]] = {}
    for side in STEPS:
        xs, ys = layout.bare_walls(side)
        for x, y, roll in zip(
            xs.tolist(), ys.tolist(), layout.chances(xs, ys, f"accent {side}").tolist(), strict=True
        ):
            walls.setdefault((x, y), []).append((roll, ((x, y), side)))
    return walls


def _crawl_lights(layout: Layout, authored: list[Light]) -> Iterator[Light]:
    """Only deep inside, where no glow can fall on a room's floor."""
    plan, own = layout.plan, {light.square for light in authored}
    for y, x in (np.argwhere(layout.crawl) - 1).tolist():
        square = (x, y)
        deep = not any(plan.is_floor(beside(square, side)) for side in STEPS)
        side = next((side for side in STEPS if layout.is_bare_wall(square, side)), None)
        if side and deep and (x + y) % 3 == 0 and square not in own and square not in plan.on:
            yield Light(square, (*centre(square, side, 0.55), _CRAWL_LAMP_HEIGHT), _CRAWL_LAMP, 3.2, side)


def _apart(walls: list[tuple[Square, Side]], most: int) -> list[tuple[Square, Side]]:
    chosen: list[tuple[Square, Side]] = []
    for wall in walls:
        if len(chosen) == most:
            break
        if all(math.dist(wall[0], other) > 3 for other, _ in chosen):
            chosen.append(wall)
    return chosen


def _spread_over(room: list[Square]) -> list[Square]:
    def stops(values: list[int]) -> set[int]:
        low, span = min(values), max(values) - min(values) + 1
        count = max(1, round(span / _ROOM_SPACING - 0.1))
        return {low + int((step + 0.5) * span / count) for step in range(count)}

    xs, ys = stops([x for x, _ in room]), stops([y for _, y in room])
    return [(x, y) for x, y in room if x in xs and y in ys]


def _within(layout: Layout, start: Square, steps: int) -> set[Square]:
    reached, edge, roomy = {start}, {start}, layout.roomy
    for _ in range(steps):
        around = {each for x, y in edge for each in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))}
        edge = (around & roomy) - reached
        reached |= edge
    return reached


def _key_light(layout: Layout, square: Square) -> Light:
    colour = _times(layout.theme(square).key, 0.7 + 0.45 * layout.chance(*square, "strength"))
    return _overhead(layout, square, colour, 6.5, layout.chance(*square, "flicker") < 0.12)


def _accent(layout: Layout, square: Square, side: Side) -> Light:
    at = (*centre(square, side, 0.55), _WALL_LAMP_HEIGHT)
    return Light(square, at, _times(layout.theme(square).accent, 1.15), 5.5, side)
