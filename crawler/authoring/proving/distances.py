"""How far the party can get while a timer runs: at the very most, and for certain."""

import heapq
import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from crawler.authoring.proving.zones import Zone, Zones
from crawler.content.campaign import Campaign
from crawler.fixtures.machine import Travel
from crawler.grid import SQUARE, STEPS, Spot, Square, beside, centre
from crawler.world.shapes import Box


@dataclass(frozen=True)
class Start:
    """The party is on one of these squares, and within `slack` metres of the box if there is one."""

    floor: str
    squares: tuple[Square, ...]
    box: Box | None = None
    slack: float = 0.0


def landings(campaign: Campaign, spot: Spot) -> Iterator[Spot]:
    placed = campaign.thing_on(spot)
    effects = campaign.machines[placed.id].effects() if placed else ()
    return (Spot(each.to.floor, each.to.square) for each in effects if isinstance(each, Travel))


def squares_near(campaign: Campaign, start: Spot, steps: int, most: int) -> set[Spot]:
    """Along the grid and through any barrier, stairs or teleporter. None at all, if they are too many."""
    found = ring = {start}
    for _ in range(steps):
        around = (Spot(spot.floor, beside(spot.square, side)) for spot in ring for side in STEPS)
        ring = {each for each in around if each.square in campaign.plans[each.floor].cells} - found
        ring |= {end for each in ring for end in landings(campaign, each)} - found
        found = found | ring
        if len(found) > most:
            return set()
        if not ring:
            break
    return found


def least_metres(
    campaign: Campaign, zones: dict[str, Zones], start: Start, furthest: float, reach: float
) -> dict[Zone, float]:
    """No way to a zone is shorter than this, with every door open. Those beyond `furthest` are left out."""
    found: dict[Zone, float] = {}
    order = count()
    waiting = [(0.0, next(order), start)]
    landed: dict[Spot, float] = {}
    while waiting:
        spent, _, start = heapq.heappop(waiting)
        known, way = zones[start.floor].known, (start, furthest - spent + reach + SQUARE)
        if way not in known:
            known[way] = list(_from(zones[start.floor], *way))
        for zone, metres in known[way]:
            found[zone] = min(found.get(zone, math.inf), spent + metres)
            if (placed := campaign.plans[zone.floor].on.get(zone.square)) is None:
                continue
            for end in landings(campaign, placed.spot):
                there = spent + max(0.0, metres - reach * ("use" in campaign.machines[placed.id].causes))
                if there < landed.get(end, math.inf) and there <= furthest:
                    landed[end] = there
                    point = Box.around(centre(end.square), 0, 0, 0, 0)
                    heapq.heappush(waiting, (there, next(order), Start(end.floor, (end.square,), point)))
    return found


def _from(zones: Zones, start: Start, furthest: float) -> Iterator[tuple[Zone, float]]:
    """To get N king's moves away, a body must go at least N - 1 squares, however it cuts the corners."""
    found, ring, moves = set(start.squares), list(start.squares), 0
    while ring and (moves - 1) * SQUARE <= furthest:
        for zone in (zone for square in ring for zone in zones.of(square)):
            straight = apart(start.box, zones.box(zone)) - start.slack if start.box else 0
            yield zone, max(0.0, (moves - 1) * SQUARE, straight)
        passable = [each for each in ring if not moves or zones.fits(Zone(start.floor, each))]
        ring = [
            *{other: None for each in passable for other in zones.kings_moves(each) if other not in found}
        ]
        found.update(ring)
        moves += 1


def apart(one: Box, other: Box) -> float:
    (low, high), (its_low, its_high) = one, other
    east = low[0] - its_high[0] if low[0] > its_high[0] else its_low[0] - high[0]
    north = low[1] - its_high[1] if low[1] > its_high[1] else its_low[1] - high[1]
    return math.hypot(east if east > 0 else 0.0, north if north > 0 else 0.0)
