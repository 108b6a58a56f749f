"""Makes a plan from a sheet: which way each thing faces, and what is wrong with where it stands."""

import heapq
import math
from dataclasses import replace

from crawler.content import things
from crawler.content.plan import Placed, Plan
from crawler.content.sheet import Sheet
from crawler.content.things import Thing
from crawler.content.traits import COVER_THICKNESS, TRAITS
from crawler.grid import CRAWL, FLOOR, OPPOSITE, SQUARE, STEPS, Side, Square, beside, centre
from crawler.rules.problems import Problem

LEAST_GAP = 0.6
WIDEST_GAP = SQUARE - 0.3
SWITCH_OFF_WALL = 0.25
FURNITURE_OFF_WALL = 0.4
_DETOUR = 1000  # The cost of going through something that may be shut, when choosing a cover's front.


def make_plan(name: str, depth: int, sheet: Sheet) -> tuple[Plan, list[Problem]]:
    rows = sheet.file.rows
    cells = {
        (x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row) if cell in (FLOOR, CRAWL)
    }
    plan = Plan(name, depth, sheet, cells)
    spanned = {(thing.x, thing.y) for thing in sheet.things.values() if thing.sort in TRAITS}
    problems = []
    for thing_id, thing in sheet.things.items():
        placed = _place(plan, f"{name}/{thing_id}", thing, spanned)
        if fault := _fault(plan, placed):
            problems.append(Problem(fault[0], f"`{thing_id}`: {fault[1]}", str(sheet.path)))
        _add(plan, placed)
    if unfaced := [cover for cover in plan.every(things.Cover) if not cover.thing.front]:
        costs = _costs_from_the_way_in(plan)
        for cover in unfaced:
            front = min(_fronts(cover), key=lambda side: _approach(plan, costs, beside(cover.square, side)))
            _add(plan, replace(cover, facing=front, at=_flush(cover.square, front)))
    return plan, problems


def furniture_spot(plan: Plan, square: Square, side: Side | None) -> tuple[tuple[float, float], Side]:
    """Against a wall, or with no wall in a corner, so that the middle of the square stays clear."""
    wall = _wall(plan, square, side)
    if wall is None:
        x, y = centre(square)
        return (x - SQUARE / 2, y + SQUARE / 2), OPPOSITE[side or "north"]
    return centre(square, wall, SQUARE / 2 - FURNITURE_OFF_WALL), OPPOSITE[wall]


def _add(plan: Plan, placed: Placed[Thing]) -> None:
    plan.things[placed.id] = placed
    if placed.thing.claims_square:
        plan.on[placed.square] = placed
    if placed.sort in TRAITS:
        plan.barred[placed.square] = placed


def _wall(plan: Plan, square: Square, wanted: Side | None) -> Side | None:
    sides = [wanted] if wanted else STEPS
    walls = [side for side in sides if beside(square, side) not in plan.cells]
    # At the end of a passage, the end wall is the one that is seen.
    return next((side for side in walls if OPPOSITE[side] not in walls), walls[0] if walls else None)


def _flush(square: Square, front: Side) -> tuple[float, float]:
    return centre(square, front, (SQUARE - COVER_THICKNESS) / 2)


def _span(plan: Plan, square: Square, spanned: set[Square]) -> tuple[Side, bool]:
    """One end of the passage, and whether walls (or more barriers in a row) close both its flanks."""

    def flank(side: Side) -> int:
        other = beside(square, side)
        return 3 if other not in plan.cells else 2 if other in spanned else 0

    east_west, north_south = (flank("east"), flank("west")), (flank("north"), flank("south"))
    if sum(east_west) >= sum(north_south):
        return "south", all(east_west)
    return "east", all(north_south)


def _place(plan: Plan, thing_id: str, thing: Thing, spanned: set[Square]) -> Placed[Thing]:
    square = (thing.x, thing.y)
    name = thing.name or thing.default_name
    placed = Placed(thing_id, plan.name, thing, name, thing.sort, square, centre(square), "south")
    if thing.sort in TRAITS or isinstance(thing, things.Trap):
        facing, framed = _span(plan, square, spanned)
        placed = replace(placed, facing=facing, framed=framed)
    match thing:
        case things.BrokenDoor():
            return replace(placed, gap=min(thing.gap, WIDEST_GAP))
        case things.Cover() if front := next((side for side in _fronts(placed) if side == thing.front), None):
            return replace(placed, facing=front, at=_flush(square, front))
        case things.Switch() if wall := _wall(plan, square, thing.side) or _wall(plan, square, None):
            return replace(
                placed, facing=OPPOSITE[wall], at=centre(square, wall, SQUARE / 2 - SWITCH_OFF_WALL)
            )
        case things.Prop():
            at, facing = furniture_spot(plan, square, thing.side)
            return replace(placed, at=at, facing=facing)
        case things.Entrance():
            return replace(placed, facing=thing.facing)
        case things.Stairs() | things.Exit() | things.Actor():
            way_off = next((side for side in STEPS if beside(square, side) in plan.cells), placed.facing)
            return replace(placed, facing=getattr(thing, "facing", None) or way_off)
    return placed


def _fronts(cover: Placed[Thing]) -> list[Side]:
    return [cover.facing, OPPOSITE[cover.facing]] if cover.framed else list(STEPS)


def _fault(plan: Plan, placed: Placed[Thing]) -> tuple[str, str] | None:
    thing, where = placed.thing, f"{placed.square[0]},{placed.square[1]}"
    if isinstance(thing, things.Switch) and not plan.is_floor(placed.square):
        ground = "a crawl" if plan.is_crawl(placed.square) else "rock"
        return "switch-off-floor", f"a switch needs a full square of floor, and {where} is {ground}"
    if placed.square not in plan.cells:
        return "bad-file", f"square {where} is rock; move the thing, or make the square `.` in `rows`"
    if thing.claims_square and placed.square in plan.on:
        other = plan.on[placed.square].local_id
        return (
            "square-taken",
            f"square {where} already holds `{other}`; move one, or skip it in `refinements`",
        )
    if isinstance(thing, things.BrokenDoor) and thing.gap < LEAST_GAP:
        return "gap-too-small", f"`gap` is {thing.gap:g} m, and must be {LEAST_GAP} m or more"
    if isinstance(thing, things.Cover) and thing.front and thing.front != placed.facing:
        sides = " or ".join(_fronts(placed))
        return "bad-front", f"`front` is `{thing.front}`, and must be along the passage: {sides}"
    if isinstance(thing, things.Actor) and (
        rock := [stop for stop in thing.patrol if stop not in plan.cells]
    ):
        return "bad-file", f"its `patrol` goes to {rock[0][0]},{rock[0][1]}, which is rock"
    return None


def _approach(plan: Plan, costs: dict[Square, float], square: Square) -> tuple[bool, float]:
    return square not in plan.cells, costs.get(square, math.inf)


def _costs_from_the_way_in(plan: Plan) -> dict[Square, float]:
    """A cover faces the side that the party comes to first, which is not through a locked door."""
    entrances = plan.every(things.Entrance)
    ways_in = entrances if entrances else plan.every(things.Stairs)
    costs = {placed.square: 0.0 for placed in ways_in}
    frontier = sorted((0.0, square) for square in costs)
    while frontier:
        cost, square = heapq.heappop(frontier)
        for other in plan.ways(square):
            if other in costs:
                continue
            barrier = plan.barred.get(other)
            if barrier and TRAITS[barrier.sort].bodies == "never":
                continue
            plain = barrier is None or isinstance(barrier.thing, things.BrokenDoor)
            if barrier and isinstance(barrier.thing, things.Door):
                plain = not (barrier.thing.key or barrier.thing.sealed)
            costs[other] = cost + (1 if plain else _DETOUR)
            heapq.heappush(frontier, (costs[other], other))
    return costs
