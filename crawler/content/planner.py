"""Makes a plan from a sheet: which way each thing faces, and what is wrong with where it stands."""

import heapq
import math
from collections.abc import Iterator
from functools import cache

from crawler.content.plan import Plan
from crawler.content.sheet import Sheet
from crawler.fixtures.placing import Pose
from crawler.fixtures.thing import Misplaced, Placed, Thing
from crawler.grid import CRAWL, FLOOR, Square
from crawler.rules.problems import Problem, error_at

_DETOUR = 1000  # The cost of going through something that may be shut.


def make_plan(name: str, depth: int, sheet: Sheet) -> tuple[Plan, list[Problem]]:
    rows = sheet.file.rows
    cells = {
        (x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row) if cell in (FLOOR, CRAWL)
    }
    plan, problems = Plan(name, depth, sheet, cells), []
    poses = {thing_id: thing.pose(plan.ground) for thing_id, thing in sheet.things.items()}
    for thing_id, thing in sheet.things.items():
        if fault := _fault(plan, thing, poses[thing_id]):
            problems.append(
                error_at(sheet.origins[thing_id].at(*fault[2:]), fault[0], f"`{thing_id}`: {fault[1]}")
            )
        _add(plan, thing_id, thing, poses[thing_id])
    costs = cache(lambda: _costs_from_the_way_in(plan))

    def approach(square: Square) -> tuple[bool, float]:
        return square not in cells, costs().get(square, math.inf)

    for thing_id, thing in sheet.things.items():
        if (turned := thing.pose_toward(poses[thing_id], approach)) != poses[thing_id]:
            _add(plan, thing_id, thing, turned)
    problems += _crowded_blocks(plan)
    return plan, problems


def _crowded_blocks(plan: Plan) -> Iterator[Problem]:
    taken = {square: placed for square, placed in plan.on.items() if not placed.thing.lies_under_blocks}
    for block in plan.blocks:
        if (other := taken.setdefault(block.square, block)) is not block:
            held = "square {},{} already holds `{}`".format(*block.square, other.local_id)
            message = f"`{block.local_id}`: {held}; a block may begin only on bare floor or a floor plate"
            yield error_at(plan.sheet.origins[block.local_id], "square-taken", message)


def _add(plan: Plan, thing_id: str, thing: Thing, pose: Pose) -> None:
    name, full_id = thing.name or thing.default_name, f"{plan.name}/{thing_id}"
    placed = Placed(
        full_id, plan.name, thing, name, thing.sort, thing.square, pose.at, pose.facing, pose.framed
    )
    plan.things[placed.id] = placed
    if thing.claims_square:
        plan.on[placed.square] = placed
    if thing.slides:
        plan.blocks.append(placed)
    if placed.barrier:
        plan.barred[placed.square] = placed


def _fault(plan: Plan, thing: Thing, pose: Pose) -> Misplaced | None:
    if fault := thing.off_floor(plan.ground):
        return fault
    if thing.claims_square and (other := plan.on.get(thing.square)):
        held = f"square {thing.x},{thing.y} already holds `{other.local_id}`"
        return "square-taken", f"{held}; move one, or skip it in `refinements`"
    return thing.misplaced(pose, plan.ground)


def _costs_from_the_way_in(plan: Plan) -> dict[Square, float]:
    """How soon the party comes to each square, which is not through a locked door."""
    costs = {placed.square: 0.0 for placed in plan.portals("in") or plan.portals("between")}
    frontier = sorted((0.0, square) for square in costs)
    while frontier:
        cost, square = heapq.heappop(frontier)
        for other in plan.ways(square):
            barrier = plan.barred[other].barrier if other in plan.barred else None
            if other not in costs and (barrier is None or barrier.opens or barrier.gap):
                costs[other] = cost + (1 if barrier is None or barrier.obvious else _DETOUR)
                heapq.heappush(frontier, (costs[other], other))
    return costs
