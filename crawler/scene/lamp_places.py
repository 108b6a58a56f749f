"""Where dressing puts lamps, so that no room or corridor is left dark."""

import math
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from operator import itemgetter

import numpy as np

from crawler.grid import STEPS, Side, Square
from crawler.scene.layout import Layout
from crawler.world.rooms import Grid, Numbers, Rooms, Whole

Place = tuple[Square, Side | None]  # With no side, it is overhead.
Wall = tuple[int, int, int, int]  # Its room, column, row and side.
_ROOM_SPACING, _CORRIDOR_REACH = 3.3, 3  # In squares.
_SIDES = list(STEPS)


def lamp_places(layout: Layout, authored: list[tuple[Square, int]]) -> Iterator[Place]:
    """`authored` are the author's own lamps, each with the steps that its light is good for."""
    ground, own, served = _Ground(layout), np.zeros_like(layout.roomy), set[int]()
    for (x, y), steps in authored:
        served |= ground.within([ground.number(x, y)], steps)
        own[y + 1, x + 1] = True
    xs, ys, sizes = rooms = layout.spaces.rooms
    numbers, room_of = ground.number(xs, ys), np.arange(len(sizes)).repeat(sizes)
    is_lit = np.logical_or.reduceat(own[ys + 1, xs + 1], rooms.starts).repeat(sizes)
    overhead = _is_a_stop(xs, rooms) & _is_a_stop(ys, rooms) & ~is_lit
    in_rooms: list[list[Place]] = [[] for _ in sizes]
    for room, x, y in np.array([room_of, xs, ys]).T[overhead].tolist():
        in_rooms[room].append(((x, y), None))
    walls = _walls_in_order(layout, xs[~is_lit], ys[~is_lit], room_of[~is_lit])
    for room, its_own in groupby(walls, itemgetter(0)):
        in_rooms[room] += _apart(layout, list(its_own))
    yield from chain.from_iterable(in_rooms)
    served |= ground.within(numbers[overhead].tolist(), _CORRIDOR_REACH).union(numbers[is_lit].tolist())
    for first in ground.in_reading_order:
        if first not in served:
            # The lamp goes as far into the dark stretch as still reaches its first square.
            dark = ground.within({first}, _CORRIDOR_REACH - 1) - served
            best = first
            if len(dark) > 1:
                best = max(dark, key=lambda other: (len(ground.within({other}, 2) - served), other))
            served |= ground.within({best}, _CORRIDOR_REACH)
            square = ground.square(best)
            side = next((side for side in STEPS if layout.is_bare_wall(square, side)), None)
            yield (
                square,
                side if layout.chance(*square, "on wall") < layout.theme(square).lamps.on_walls else None,
            )


class _Ground:
    """The roomy squares as numbers, which are quicker to search than pairs, and sort as pairs do."""

    def __init__(self, layout: Layout) -> None:
        self._height = len(layout.roomy)
        ys, xs = np.nonzero(layout.roomy)
        self.in_reading_order: list[int] = (xs * self._height + ys).tolist()
        self._roomy = set(self.in_reading_order)

    def number(self, x: Numbers, y: Numbers) -> Numbers:
        return (x + 1) * self._height + y + 1

    def square(self, number: int) -> Square:
        return number // self._height - 1, number % self._height - 1

    def within(self, starts: Iterable[int], steps: int) -> set[int]:
        reached, edge, height, roomy = set(starts), starts, self._height, self._roomy
        for _ in range(steps):
            before, edge = edge, []
            for at in before:
                for other in (at + 1, at - 1, at + height, at - height):
                    if other in roomy and other not in reached:
                        reached.add(other)
                        edge.append(other)
        return reached


def _is_a_stop(values: Whole, rooms: Rooms) -> Grid:
    """Which of the rooms' columns, or rows, have lamps. They are evenly spaced within each room."""
    low = np.minimum.reduceat(values, rooms.starts).repeat(rooms.sizes)
    spans = np.maximum.reduceat(values, rooms.starts).repeat(rooms.sizes) - low + 1
    stops = np.zeros((spans.max(initial=0) + 1,) * 2, bool)
    for span in set(spans.tolist()):
        count = max(1, round(span / _ROOM_SPACING - 0.1))
        stops[span, [int((step + 0.5) * span / count) for step in range(count)]] = True
    return np.asarray(stops[spans, values - low])


def _walls_in_order(layout: Layout, xs: Whole, ys: Whole, room_of: Whole) -> Iterator[Wall]:
    """The bare ones of these squares, room after room, and shuffled within each."""
    bare = layout.bare_walls()
    sides, at = np.nonzero([bare[side][ys + 1, xs + 1] for side in _SIDES])
    rolls = np.array([layout.spaces.chances(xs, ys, f"accent {side}") for side in _SIDES])[sides, at]
    order = np.lexsort((rolls, room_of[at]))
    return zip(*(each[order].tolist() for each in (room_of[at], xs[at], ys[at], sides)), strict=True)


def _apart(layout: Layout, walls: list[Wall]) -> list[Place]:
    chosen: list[Place] = []
    spacing = layout.theme(walls[0][1:3]).lamps.wall_spacing
    for _, x, y, side in walls:
        if all(math.dist((x, y), other) > spacing / 3 for other, _ in chosen):
            chosen.append(((x, y), _SIDES[side]))
            if len(chosen) > len(walls) // spacing:
                break
    return chosen
