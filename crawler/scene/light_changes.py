"""Watches for what changes the static light: a script at a lamp, a door, a block, a thing that breaks."""

import math
from collections.abc import Container, Iterator
from dataclasses import field
from itertools import cycle, islice, product

from crawler.fixtures.thing import Placed
from crawler.grid import SQUARE, Square, centre
from crawler.records import dataclass
from crawler.scene.baking import Baker
from crawler.scene.casters import can_move_its_shadow, pose_of
from crawler.scene.lights import Light, relit
from crawler.world.lamps import lamp_of
from crawler.world.state import LampChange
from crawler.world.world import World

_LOOKED_AT = 2  # Of the things that seem to be at rest, in each frame.
_HALF_DIAGONAL = SQUARE * 0.71


@dataclass
class Change:
    squares: set[Square] = field(default_factory=set)  # Their surfaces are out of date.
    vertices: set[Square] = field(default_factory=set)  # So are the vertices on these.
    fittings: set[Square] = field(default_factory=set)  # A lamp on each has changed.
    blocked: set[int] = field(default_factory=set)  # Lights that now have something else in their way.


class LightChanges:
    """It keeps the baker up to date with the world."""

    def __init__(self, world: World, baker: Baker) -> None:
        self._world, self._baker = world, baker
        self._movers = {each.id: each for each in world.plan.things.values() if can_move_its_shadow(each)}
        self._poses = {name: pose_of(world, placed) for name, placed in self._movers.items()}
        self._in_turn, self._stirred = cycle(self._movers), set[str]()
        for name, placed in self._movers.items():
            if placed.screens_light:
                baker.stops.screen(placed, not self._poses[name][1])
        self._lamps: dict[str, LampChange] = {}
        self._follow_lamps()

    def notice(self, *thing_ids: str) -> None:
        """They may have moved."""
        self._stirred.update(thing_ids)

    def take(self, *, lamps_too: bool, thorough: bool) -> Change | None:
        change = Change()
        for number in self._follow_lamps() if lamps_too else ():
            change.vertices |= self._baker.reach(number).squares
            change.fittings.add(self._baker.lights[number].square)
        names = self._movers.keys() & self._stirred
        names.update(self._movers if thorough else islice(self._in_turn, min(_LOOKED_AT, len(self._movers))))
        self._stirred.clear()
        for name in names:
            self._follow_thing(self._movers[name], change)
        change.squares |= change.vertices
        return change if change.squares else None

    def _follow_lamps(self) -> list[int]:
        state, baker, before = self._world.state, self._baker, self._baker.lights
        if state.lamps == self._lamps:
            return []
        self._lamps, things = dict(state.lamps), self._world.plan.things.values()
        baker.lights = relit(before, {each.id: lamp for each in things if (lamp := lamp_of(state, each))})
        return [number for number, light in enumerate(baker.lights) if light is not before[number]]

    def _follow_thing(self, placed: Placed, change: Change) -> None:
        before, pose, baker = self._poses[placed.id], pose_of(self._world, placed), self._baker
        if pose == before:
            return
        self._poses[placed.id], cells = pose, self._world.plan.cells
        screened = placed.screens_light and baker.stops.screen(placed, not pose[1])
        for square in {before[0], pose[0]}:
            for number in baker.near(*centre(square), _HALF_DIAGONAL):
                light, reach = baker.lights[number], baker.known_reach(number)
                if (reach and square not in reach.squares) or not (screened or light.casts_shadows):
                    continue
                change.blocked.add(number)
                if screened:
                    baker.forget(number)
                (change.vertices if screened else change.squares).update(_behind(square, light, cells))


def _behind(square: Square, light: Light, cells: Container[Square]) -> Iterator[Square]:
    """Those on which something that stands in a square could cast a light's shadow."""
    span, (toward, metres) = math.ceil(light.radius / SQUARE), _bearing(light, square)
    columns, rows = (range(each - span, each + span + 1) for each in light.square)
    for other in filter(cells.__contains__, product(columns, rows)):
        angle, far = _bearing(light, other)
        in_line = abs(math.remainder(angle - toward, math.tau)) <= _span(metres) + _span(far)
        if in_line and metres - 2 * _HALF_DIAGONAL < far < light.radius + _HALF_DIAGONAL:
            yield other


def _bearing(light: Light, square: Square) -> tuple[float, float]:
    x, y = centre(square)
    return math.atan2(y - light.at[1], x - light.at[0]), math.hypot(x - light.at[0], y - light.at[1])


def _span(metres: float) -> float:
    """Half the angle that a square fills, from so far."""
    return math.asin(_HALF_DIAGONAL / metres) if metres > _HALF_DIAGONAL else math.pi
