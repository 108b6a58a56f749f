"""Where the party can stand to put its crosshair on something, by the game's own rays.

The plain party walks up to a thing, or stands on a given spot and aims at its middle. The able one may stand
anywhere, crouch, and aim at any part of it.
"""

import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import product

from crawler.authoring.proving.areas import NEAREST_USE, Area, Areas
from crawler.authoring.proving.distances import apart
from crawler.authoring.proving.zones import Zone
from crawler.fixtures.conditions import NEVER
from crawler.fixtures.thing import Placed
from crawler.grid import SQUARE, STEPS, Spot, Square, beside, centre, square_at
from crawler.world import shapes
from crawler.world.colliders import SHOT, Colliders
from crawler.world.crosshair import along
from crawler.world.shapes import Box
from crawler.world.state import CROUCHED_EYE, STANDING_EYE, Point
from crawler.world.world import furniture_of

Place = tuple[float, float]
Between = frozenset[Placed | Spot]  # Barriers that must be open, and squares that must hold no block.
_WOBBLE = [(east, north) for east in (-0.13, 0.13) for north in (-0.13, 0.13)]  # Of a walk's end, in metres.
_LEEWAY = 0.06  # Metres by which a walkthrough may miss its spot.


@dataclass(frozen=True)
class Stance:
    zone: Zone
    spot: Place | None = None  # None if it only has to walk up to the thing.
    through: Between = frozenset()
    is_plain: bool = True


class Stances:
    """Of one floor."""

    def __init__(self, areas: Areas, floor: str) -> None:
        self.areas, self.zones, self.plan = areas, areas.zones[floor], areas.campaign.plans[floor]
        self.furniture = furniture_of(areas.campaign, self.plan)
        self.yard = areas.subject.relevance.yards.squares[floor]
        self.colliders = cache(self._colliders)
        self._solids_by, self._screens_between = cache(self._solids), cache(self._screens)
        contents, known = self.zones.known.get("stances", (None, {}))
        self._known: dict[Hashable, list[Stance]] = known if contents == self._contents() else {}
        self.zones.known["stances"] = self._contents(), self._known

    def around(self, box: Box, square: Square, reach: float) -> Iterator[Stance]:
        """For something on this square, whose hitbox this is."""
        own = self.plan.barred.get(square)
        in_reach = reach >= _height_apart(box) and not self._is_kept_off(box, reach)
        walked_up = list(self._walked_up(square, own, reach)) if in_reach else []
        yield from walked_up
        served = {self.areas.of[stance.zone] for stance in walked_up}
        for zone in self._zones_near(square, box, reach):
            area = self.areas.of[zone]
            if area not in served and not area.is_solid and self._may_reach(zone, box, reach):
                for stance in self._recalled(self._from, zone, box, own and own.square, reach):
                    yield stance
                    if stance.is_plain and not stance.through:
                        served.add(area)

    def in_line_with(self, box: Box, square: Square, sure: float, furthest: float) -> Iterator[Stance]:
        """For a shot that carries at least `sure` metres. It looks on only from squares that have a line."""
        squares, met = [square], {square}
        for each in squares:
            zones = [zone for zone in self.zones.of(each) if not self.areas.of[zone].is_solid]
            shots = (self._recalled(self._shots_from, zone, box, sure, furthest) for zone in zones)
            found = [stance for each in shots for stance in each]
            self.areas.subject.diagrams.spend(1 if found else 20)
            yield from found
            barrier = self.plan.barred.get(each)
            if found or (barrier and barrier.sort in self.zones.passage.shots_pass) or not zones:
                new = [s for side in STEPS if (s := beside(each, side)) in self.plan.cells and s not in met]
                squares += new
                met.update(new)

    def _contents(self) -> Hashable:
        """All that `_from` and `_shots_from` depend on, beyond the layout of the zones."""
        free = frozenset(square for square, each in self.plan.barred.items() if each.id in self.areas.free)
        furniture = tuple((box, self._is_breakable(name)) for name, box in self.furniture.items())
        return free, furniture, frozenset(self.yard)

    def _recalled(self, find: Callable[..., Iterator[Stance]], *asked: Hashable) -> list[Stance]:
        """Those that an earlier proof found are given this campaign's barriers."""
        if (key := (find.__name__, *asked)) not in self._known:
            self._known[key] = list(find(*asked))

        def ours(through: Between) -> Between:
            return frozenset(it if isinstance(it, Spot) else self.plan.barred[it.square] for it in through)

        return [
            replace(each, through=ours(each.through)) if each.through else each for each in self._known[key]
        ]

    def _is_breakable(self, furniture: str) -> bool:
        return self.areas.campaign.machines[furniture].condition("broken") != NEVER

    def _shots_from(self, zone: Zone, box: Box, sure: float, furthest: float) -> Iterator[Stance]:
        if zone.square not in self.plan.barred:
            (x, y), eye = (
                self.zones.middle(zone),
                CROUCHED_EYE if self.plan.is_crawl(zone.square) else STANDING_EYE,
            )
            lines = [
                self._line(zone, (x + east, y + north, eye), box.middle, box, sure, ())
                for east, north in _WOBBLE
            ]
            through = frozenset[Placed | Spot]().union(*filter(None, lines))
            if None not in lines and through == self._not_free(through):
                yield Stance(zone, None, through)
                if not through:
                    return
        yield from self._by_any_aim(zone, box, None, furthest, [])

    def _is_kept_off(self, box: Box, reach: float) -> bool:
        """Furniture is solid, so a short reach may not get to it."""
        is_short = reach < 2 * self.zones.radius
        return is_short and any(not apart(solid, box) for solid in self.furniture.values())

    def _not_free(self, through: Between) -> Between:
        return frozenset(each for each in through if isinstance(each, Spot) or each.id not in self.areas.free)

    def _walked_up(self, square: Square, own: Placed | None, reach: float) -> Iterator[Stance]:
        zones, areas, slab = self.zones, self.areas, Zone(self.plan.name, square)
        if own and reach < zones.radius + NEAREST_USE:
            return
        for anchor in [zone for zone, on_grid in zones.links(slab) if on_grid] if own else [slab]:
            area = areas.of[anchor]
            carries_off = (
                anchor == slab and area.is_eventful and self.plan.on[square].thing.way
                if square in self.plan.on
                else False
            )
            if (
                area.is_solid
                or carries_off
                or (anchor.square != square and anchor.square in self.plan.barred)
            ):
                continue
            yield Stance(anchor)
            for zone, on_grid in zones.links(anchor) if anchor.square == square else ():
                if on_grid and areas.of[zone] is area and zone.square not in self.plan.barred:
                    yield Stance(zone)

    def _zones_near(self, square: Square, box: Box, reach: float) -> Iterator[Zone]:
        """Those that are not beyond rock, nearest first."""
        squares, slack = [square], reach + self.zones.radius
        for each in squares:
            for other in (beside(each, side) for side in STEPS):
                if (
                    other in self.plan.cells
                    and other not in squares
                    and apart(_square_box(other), box) <= slack
                ):
                    squares.append(other)
        return (zone for each in squares for zone in self.zones.of(each))

    def _may_reach(self, zone: Zone, box: Box, reach: float) -> bool:
        out = self.zones.radius if self._fills_its_square(zone) else 0.0
        return apart(self.zones.box(zone), box) <= reach + out

    def _from(self, zone: Zone, box: Box, own_square: Square | None, reach: float) -> Iterator[Stance]:
        own = self.plan.barred[own_square] if own_square else None
        inside, low = self.zones.barrier(zone), self.plan.is_crawl(zone.square)
        found: list[Between] = []
        eye = CROUCHED_EYE if low else STANDING_EYE
        for x, y in self._spots(zone, box, reach, _LEEWAY):
            through = self._line(zone, (x, y, eye), box.middle, box, reach - _LEEWAY, (own, inside))
            if through is not None and through == self._not_free(through):
                found.append(through)
                yield Stance(zone, (x, y), through)
                break
        yield from self._by_any_aim(zone, box, own, reach, found)

    def _by_any_aim(
        self, zone: Zone, box: Box, own: Placed | None, reach: float, found: list[Between]
    ) -> Iterator[Stance]:
        inside, low = self.zones.barrier(zone), self.plan.is_crawl(zone.square)
        for x, y in self._spots(zone, box, reach, 0.0) if frozenset() not in found else ():
            for eye in (CROUCHED_EYE,) if low else (STANDING_EYE, CROUCHED_EYE):
                for aim in _aims((x, y, eye), box):
                    through = self._line(zone, (x, y, eye), aim, box, reach, (own, inside))
                    if through is not None:
                        through = self._not_free(through)
                        if not any(other <= through for other in found):
                            found.append(through)
                            yield Stance(zone, (x, y), through, is_plain=False)
                        if not through:
                            return

    def _spots(self, zone: Zone, box: Box, reach: float, leeway: float) -> list[Place]:
        """With leeway, the zone's middle comes first. The rest are nearest first."""
        radius, axes = self.zones.radius + leeway, []
        for (low, high), aim in zip(self.zones.spans(zone), box.middle, strict=False):
            # A door waits for a body that only overlaps it, whose middle may be over the next square.
            out = self.zones.radius if not leeway and self._fills_its_square(zone) else 0.0
            ends = (low - out + leeway, high + out - leeway)
            marks = (*ends, low + radius, high - radius, (low + high) / 2, aim)
            axes.append({round(max(ends[0], min(ends[1], mark)), 4) for mark in marks})
        solids, middle = self._solids_by(zone, is_plain=leeway > 0), self.zones.middle(zone)
        if leeway and self.yard:  # A walkthrough keeps clear of wherever a block may be.
            near = (each for each in self.yard if each != zone.square and math.dist(each, zone.square) < 2)
            solids = [*solids, *map(_square_box, near)]
        spots = [
            (x, y)
            for x, y in product(*axes)
            if box.ground_distance(x, y) <= reach
            and all(each.ground_distance(x, y) >= radius - 1e-3 for each in solids)
        ]
        return sorted(
            spots,
            key=lambda spot: (not (leeway and math.dist(spot, middle) < 0.01), box.ground_distance(*spot)),
        )

    def _fills_its_square(self, zone: Zone) -> bool:
        barrier = self.zones.barrier(zone)
        return barrier is not None and not barrier.framed

    def _solids(self, zone: Zone, *, is_plain: bool) -> list[Box]:
        """The able party may stand where furniture that can be broken was."""
        x, y = zone.square
        near = [(x + east, y + south) for east in (-1, 0, 1) for south in (-1, 0, 1)]
        inside, here = self.zones.barrier(zone), _square_box(zone.square)
        rock = [_square_box(square) for square in near if square not in self.plan.cells]
        barriers = [each for each in map(self.plan.barred.get, near) if each and each is not inside]
        if inside and inside.gap and inside.framed:
            rock += shapes.leaves(inside)
        within = 2 * self.zones.radius + _LEEWAY
        furniture = (
            box
            for name, box in self.furniture.items()
            if apart(box, here) < within and (is_plain or not self._is_breakable(name))
        )
        solids = (*rock, *map(shapes.slab, barriers), *furniture)
        return [solid for solid in solids if apart(solid, here) < within]

    def _line(
        self, zone: Zone, eye: Point, aim: Point, box: Box, reach: float, ignored: tuple[Placed | None, ...]
    ) -> Between | None:
        """The barriers that must be open for the crosshair to get there, or None if it cannot."""
        length = math.dist(eye, aim) or 1.0
        way = ((aim[0] - eye[0]) / length, (aim[1] - eye[1]) / length, (aim[2] - eye[2]) / length)
        distance = box.entry(eye, way)
        if distance is None or distance > reach:
            return None
        if distance > 0.03 and not self.colliders().sees(eye, along(eye, way, distance - 0.02), SHOT):
            return None
        end, met = along(eye, way, distance), []
        for each, solid in self._screens_between(square_at(*eye[:2]), square_at(*end[:2])):
            if isinstance(each, Spot):
                counts = each.square not in (zone.square, square_at(*box.middle[:2]))
            else:
                counts = each not in ignored
            if counts and (entry := solid.entry(eye, way)) is not None and entry < distance - 0.02:
                met.append(each)
        return frozenset(met)

    def _screens(self, corner: Square, opposite: Square) -> list[tuple[Placed | Spot, Box]]:
        """In this rectangle, the barriers that stop a shot while they are shut, and where blocks may be."""
        spans = (range(min(ends), max(ends) + 1) for ends in zip(corner, opposite, strict=True))
        squares, passes = [(x, y) for x, y in product(*spans)], self.zones.passage.shots_pass
        barriers = filter(None, map(self.plan.barred.get, squares))
        return [
            *((each, shapes.slab(each)) for each in barriers if each.opens and each.sort not in passes),
            *(
                (
                    Spot(self.plan.name, each),
                    Box.around(centre(each), SQUARE / 2, SQUARE / 2, shapes.BOTTOM, shapes.TOP),
                )
                for each in self.yard.intersection(squares)
            ),
        ]

    def _colliders(self) -> Colliders:
        colliders = Colliders(self.zones.passage, {})
        for barrier in self.plan.barred.values():
            colliders.set_screening(barrier, not barrier.opens)
        return colliders


def by_area(areas: Areas, stances: Iterator[Stance]) -> dict[Area, list[Stance]]:
    grouped: dict[Area, list[Stance]] = {}
    for stance in stances:
        grouped.setdefault(areas.of[stance.zone], []).append(stance)
    return grouped


def _height_apart(box: Box) -> float:
    """From the nearer of the standing and the crouching eye."""
    return min(max(0.0, box.low[2] - eye, eye - box.high[2]) for eye in (STANDING_EYE, CROUCHED_EYE))


@lru_cache(maxsize=4096)
def _square_box(square: Square) -> Box:
    return Box.around(centre(square), SQUARE / 2, SQUARE / 2, 0, 0)


def _aims(eye: Point, box: Box) -> list[Point]:
    """Its nearest point, and its upright edges and middle at the nearest height."""
    (west, south, bottom), (east, north, top) = box
    west, south, east, north = west + 0.01, south + 0.01, east - 0.01, north - 0.01
    z = max(bottom + 0.01, min(top - 0.01, eye[2]))
    nearest = max(west, min(east, eye[0])), max(south, min(north, eye[1]))
    places = nearest, (west, south), (west, north), (east, south), (east, north), box.middle[:2]
    return [(x, y, z) for x, y in dict.fromkeys(places)]
