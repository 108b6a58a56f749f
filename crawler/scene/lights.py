"""Every static light of a floor: the author's, those that things give off, and those that dressing adds."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from crawler.content import things
from crawler.content.campaign import Campaign
from crawler.content.plan import Placed
from crawler.grid import OPPOSITE, STEPS, Side, Square, beside, centre, direction_of
from crawler.scene.layout import Layout
from crawler.scene.mesh import Triple

_WALL_LAMP_HEIGHT, _CRAWL_LAMP_HEIGHT = 2.12, 0.6
_CRAWL_LAMP: Triple = (0.75, 0.24, 0.03)
_ROOM_SPACING, _CORRIDOR_REACH = 3.3, 3  # In squares.
# By model: the colour, the radius and the height of the light that it gives off.
_GLOWS: dict[str, tuple[Triple, float, float]] = {
    "stairs_down": ((0.8, 0.42, 0.08), 5, 1.9),
    "stairs_up": ((0.12, 0.55, 0.85), 5, 1.9),
    "exit": ((0.1, 0.9, 0.3), 6, 1.9),
    "choke": ((0.36, 0.1, 0.04), 3.5, 1.3),
    "switch_console": ((0.12, 0.28, 0.36), 3, 1.6),
    "switch_lever": ((0.26, 0.2, 0.1), 2.6, 1.8),
    "switch_valve": ((0.26, 0.2, 0.1), 2.6, 1.8),
    "prop_tank": ((0.05, 0.3, 0.12), 4, 1.1),
    "prop_vending": ((0.55, 0.16, 0.08), 3.5, 1.5),
    "prop_server": ((0.06, 0.25, 0.42), 3, 1.3),
    "prop_boiler": ((0.7, 0.22, 0.03), 3.5, 0.6),
    "prop_pod": ((0.55, 0.2, 0.03), 3.5, 0.8),
    "prop_growth": ((0.4, 0.1, 0.03), 3, 0.9),
}


@dataclass(frozen=True, eq=False)
class Light:
    square: Square
    at: Triple
    colour: Triple  # Linear, with its strength.
    radius: float
    fitting: Side | Literal["ceiling"] | None = None
    flickers: bool = False


def model_name(placed: Placed[things.Thing], campaign: Campaign) -> str:
    """Of a fixture or prop."""
    if prop := placed.as_a(things.Prop):
        return f"prop_{prop.thing.model}"
    if stairs := placed.as_a(things.Stairs):
        end = campaign.far_end(stairs)
        falls = end is not None and campaign.plans[end.floor].depth > campaign.plans[placed.floor].depth
        return "stairs_down" if falls else "stairs_up"
    return placed.sort


def floor_lights(layout: Layout, campaign: Campaign) -> list[Light]:
    lights = [_authored(layout, placed) for placed in layout.plan.every(things.Light)]
    if layout.dressed:
        lights += [*_added(layout, lights), *_crawl_lights(layout, lights)]
    for placed in layout.plan.on.values():
        if not placed.thing.mask and (glow := _GLOWS.get(model_name(placed, campaign))):
            colour, radius, height = glow
            out = 0.55 if isinstance(placed.thing, things.Prop | things.Switch) else 0
            back_x, back_y = direction_of(placed.heading)
            height = min(height, layout.ceiling(placed.square) - 0.2)
            at = (placed.at[0] - back_x * out, placed.at[1] - back_y * out, height)
            lights.append(Light(placed.square, at, colour, radius))
    return lights + [light for door in layout.plan.every(things.Door) for light in _door_lights(layout, door)]


def _door_lights(layout: Layout, door: Placed[things.Door]) -> Iterator[Light]:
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


def _authored(layout: Layout, placed: Placed[things.Light]) -> Light:
    light = placed.thing
    red, green, blue = ((value / 255) ** 2.2 for value in bytes.fromhex(light.color[1:]))
    return _overhead(
        layout, placed.square, _times((red, green, blue), light.strength), light.radius, light.flicker
    )


def _added(layout: Layout, authored: list[Light]) -> Iterator[Light]:
    own, served = {light.square for light in authored}, set()
    for light in authored:
        served |= _within(layout, light.square, int(light.radius / 2))
    for room in layout.rooms:
        if not own.isdisjoint(room):
            served.update(room)
            continue
        for square in _spread_over(room):
            served |= _within(layout, square, _CORRIDOR_REACH)
            yield _key_light(layout, square)
        walls = [(square, side) for square in room for side in STEPS if layout.is_bare_wall(square, side)]
        walls.sort(key=lambda wall: layout.chance(wall[0][0], wall[0][1], f"accent {wall[1]}"))
        yield from (_accent(layout, *wall) for wall in _apart(walls, 1 + len(walls) // 9))
    for first in layout.plan.cells:
        if first in served or not layout.is_roomy(first):
            continue
        # The lamp goes as far into the dark stretch as still reaches its first square.
        dark = _within(layout, first, _CORRIDOR_REACH - 1) - served
        square = max(dark, key=lambda other: (len(_within(layout, other, 2) - served), other))
        served |= _within(layout, square, _CORRIDOR_REACH)
        side = next((side for side in STEPS if layout.is_bare_wall(square, side)), None)
        on_wall = side and layout.chance(*square, "on wall") < 0.4
        yield _accent(layout, square, side) if side and on_wall else _key_light(layout, square)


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
        if len(chosen) < most and all(math.dist(wall[0], other) > 3 for other, _ in chosen):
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
    reached, edge, cells, doorways = {start}, [start], layout.plan.cells, layout.doorways
    for _ in range(steps):
        around = {each for x, y in edge for each in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))}
        edge = [each for each in around - reached if cells.get(each) == "." and each not in doorways]
        reached.update(edge)
    return reached


def _key_light(layout: Layout, square: Square) -> Light:
    colour = _times(layout.theme(square).key, 0.7 + 0.45 * layout.chance(*square, "strength"))
    return _overhead(layout, square, colour, 6.5, layout.chance(*square, "flicker") < 0.12)


def _accent(layout: Layout, square: Square, side: Side) -> Light:
    at = (*centre(square, side, 0.55), _WALL_LAMP_HEIGHT)
    return Light(square, at, _times(layout.theme(square).accent, 1.15), 5.5, side)
