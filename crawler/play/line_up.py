"""Where a battle's foes are shown, and from where: one row, in which none hides another or is hidden.

This is for the eye alone. The world's own `places` say where the fallen lie afterwards. Where the ground is
tight the camera steps aside or turns, and failing that the foes and the camera's height shrink together, so
that the foes look as large as ever in a wider passage.
"""

import math
from collections.abc import Iterator, Mapping
from functools import cache, partial, reduce
from typing import Any

import numpy as np

from crawler.grid import CRAWL_HEIGHT, HEADINGS, centre, direction_of, heading_of, square_at, turn_between
from crawler.play.clear_view import At, ClearView, obstacles_near
from crawler.records import dataclass
from crawler.world.edges import gapes_for
from crawler.world.state import BattleState, Point, Unit
from crawler.world.world import PARTY, World

BATTLE_EYE = 1.2  # From low down the foes loom.
_GAP, _LEAST_WIDTH = 0.22, 0.5
_USUAL_RANGE = 3.6
# Each choice, and what it costs. The cheapest way to fit the row is taken.
_SCALES = {
    scale: -5 * math.log(scale) for scale in (1.0, 0.88, 0.76, 0.66, 0.56, 0.47, 0.39, 0.32, 0.25, 0.16)
}
_RANGES = {1.0: 0.0, 0.8: 0.3, 0.62: 0.9}
_FORWARD = (1.0, 0.88, 0.76)  # A foe that a wall would hide comes nearer, to this share of the range.
_COST_OF_A_METRE, _COST_OF_A_DEGREE = 0.3, 0.009
_SQUARES_MOVED, _SQUARES_SEEN = 3, 7


@dataclass(frozen=True)
class Standing:
    """One foe, at the size that it is shown."""

    at: At
    width: float
    height: float


@dataclass(frozen=True)
class LineUp:
    eye: Point
    heading: float
    scale: float
    foes: Mapping[str, Standing]

    def is_crossed_by(self, at: At, width: float) -> bool:
        """Whether a bystander there would stand before a foe or among them."""
        range_, bearing = math.dist(at, self.eye[:2]), heading_of(at[0] - self.eye[0], at[1] - self.eye[1])
        back = max(math.dist(foe.at, self.eye[:2]) + foe.width for foe in self.foes.values())
        return range_ < width or (range_ - width < back and abs(turn_between(self.heading, bearing)) < 70)


def cast_of(world: World, battle: BattleState) -> tuple[str, ...]:
    """Those who are shown, from the middle outward. One that is summoned takes the place of a fallen one."""
    units = _units(world, battle)
    cast = sorted(battle.foes, key=lambda foe: -world.kind(units[foe]).height)
    for newcomer in (unit.id for unit in battle.summoned if unit.id in battle.places):
        place = battle.places[newcomer]
        fallen = [foe for foe in cast if battle.places[foe] == place and not units[foe].standing]
        if fallen:
            cast[cast.index(fallen[0])] = newcomer
        else:
            cast.append(newcomer)
    return tuple(cast)


def arrange(world: World, battle: BattleState, cast: tuple[str, ...], before: LineUp | None = None) -> LineUp:
    """With the line-up from `before` a summoning, the camera stays where it is if it can."""
    party, units = world.state.party, _units(world, battle)
    sizes = {
        foe: (max(kind.width, _LEAST_WIDTH), kind.height) for foe in cast for kind in [world.kind(units[foe])]
    }
    row, tallest = _Row(world, sizes), max(height for _, height in sizes.values())
    usual = max(_USUAL_RANGE, 0.8 * sum(width + _GAP for width, _ in sizes.values()), 1.5 * tallest)
    start, facing = (before.eye[:2], before.heading) if before else ((party.x, party.y), battle.heading)
    stands = {at: math.dist(at, start) * _COST_OF_A_METRE for at in (start, *_camera_stands(world))}
    turns = (facing, *HEADINGS.values(), *(facing + turn for turn in (-45, -25, -12, 12, 25, 45)))
    headings = {each % 360: abs(turn_between(facing, each)) * _COST_OF_A_DEGREE for each in turns}
    for at, heading, scale, share in _cheapest_first(stands, headings, _SCALES, _RANGES):
        eye = (*at, min(party.eye, BATTLE_EYE) * scale)
        if foes := row.fit(eye, heading, scale, usual * share * scale, tallest):
            return LineUp(eye, heading, scale, foes)
    # Boxed in on every side. The row is at least drawn.
    eye, scale = (party.x, party.y, BATTLE_EYE * min(_SCALES)), min(_SCALES)
    return LineUp(eye, facing, scale, row.fit(eye, facing, scale, usual * scale, tallest, regardless=True))


def _cheapest_first(*choices: Mapping[Any, float]) -> Iterator[list[Any]]:
    """Each way to take one from every table of costs. There are thousands, and few are ever tried."""
    options = [list(each) for each in choices]
    costs = reduce(np.add.outer, [np.array(list(each.values())) for each in choices])
    for number in np.argsort(costs, axis=None, kind="stable"):
        places = np.unravel_index(number, costs.shape)
        yield [each[int(place)] for each, place in zip(options, places, strict=True)]


class _Row:
    def __init__(self, world: World, sizes: Mapping[str, tuple[float, float]]) -> None:
        self._world, self._sizes = world, sizes
        self._gapes = gapes_for(world, world.floor.passage.crouched)
        self._obstacles = cache(partial(obstacles_near, world, _SQUARES_SEEN))
        self._views: dict[tuple[At, bool], ClearView] = {}
        # Each goes to the side that is narrower so far. The first is in the middle.
        self._sides, self._lean = dict[str, int](), 0.0
        for foe, (width, _) in sizes.items():
            side = self._sides[foe] = (1 if self._lean <= 0 else -1) if self._sides else 0
            self._lean += side * (width + _GAP)

    def fit(
        self,
        eye: Point,
        heading: float,
        scale: float,
        range_: float,
        tallest: float,
        regardless: bool = False,
    ) -> dict[str, Standing]:
        """Nothing, unless every foe has ground to stand on and is in clear view."""
        key = (eye[:2], max(tallest * scale, eye[2]) < CRAWL_HEIGHT - 0.1)
        if key not in self._views:
            self._views[key] = ClearView(self._obstacles(in_crawls=key[1]), eye[:2])
        view, foes = self._views[key], {}
        middle, gap = (
            heading - math.degrees(self._lean * scale / 2 / range_),
            math.degrees(_GAP * scale / range_),
        )
        edges = {0: middle}
        for foe, side in self._sides.items():
            width, height = (size * scale for size in self._sizes[foe])
            for share in _FORWARD if side else _FORWARD[:1]:
                spread = math.degrees(math.asin(min(1.0, width / 2 / (range_ * share))))
                bearing = edges[side] + side * (gap + spread)
                east, north = direction_of(bearing)
                at = (eye[0] + east * range_ * share, eye[1] + north * range_ * share)
                depth = range_ * share
                if regardless or (
                    view.depth(bearing, spread) > depth
                    and view.depth(bearing, spread * 0.7) > depth + width / 2
                    and not self._gapes(square_at(*at))
                ):
                    break
            else:
                return {}
            foes[foe] = Standing(at, width, height)
            edges |= {way: bearing + way * spread for way in ((side,) if side else (-1, 1))}
        return foes


def _camera_stands(world: World) -> Iterator[At]:
    """Where the party stands, and the middles of the squares that it could glide to in a straight line."""
    party, body = world.state.party, world.floor.passage.crouched
    (x, y), here, steps = party.square, (party.x, party.y), range(-_SQUARES_MOVED, _SQUARES_MOVED + 1)
    yield here
    body = world.floor.passage.party if world.plan.is_floor(party.square) else body
    for square in (
        (x + east, y + south) for east in steps for south in steps if abs(east) + abs(south) <= _SQUARES_MOVED
    ):
        if square in world.plan.cells and world.floor.colliders.way_is_clear(
            body, here, centre(square), world.open_for(PARTY)
        ):
            yield centre(square)


def _units(world: World, battle: BattleState) -> dict[str, Unit]:
    return {foe: world.actors_by_id[foe].unit for foe in battle.foes} | {
        unit.id: unit for unit in battle.summoned
    }
