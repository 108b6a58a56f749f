"""Finding a way across the grid. What may be crossed is always `lets`'s to say."""

import heapq
import math
from collections.abc import Callable, Collection

from crawler.content.passage import Body, IsOpen
from crawler.content.plan import Plan
from crawler.fixtures.machine import Travel, Win
from crawler.fixtures.thing import Placed
from crawler.grid import STEPS, Square, beside, centre
from crawler.records import dataclass
from crawler.world.state import Mover
from crawler.world.world import PARTY, World

Cost = Callable[[Square], float | None]  # Of entering a square; None where it cannot be.
_TRAP_COST, _CRAWL_COST = 40.0, 2.0


@dataclass(frozen=True)
class Search:
    squares: list[Square]  # From the start. If no goal was reached, to the nearest square that was.
    arrives: bool
    effort: int


def search(
    plan: Plan, start: Square, goals: Collection[Square], cost: Cost, most: float = math.inf
) -> Search:
    """A*, which gives up after looking at `most` squares."""
    aim_x, aim_y = next(iter(goals))
    slack = max(abs(x - aim_x) + abs(y - aim_y) for x, y in goals)
    came: dict[Square, Square | None] = {start: None}
    spent, effort = {start: 0.0}, 0
    nearest = (abs(start[0] - aim_x) + abs(start[1] - aim_y), start)
    frontier = [(0.0, nearest[0], start)]
    while frontier and effort < most:
        _, left, square = heapq.heappop(frontier)
        effort += 1
        if square in goals:
            return Search(_back_from(square, came), True, effort)
        if left < nearest[0]:
            nearest = (left, square)
        for other in plan.ways(square):
            if other not in came and (price := cost(other)) is not None:
                came[other], spent[other] = square, spent[square] + price
                left = abs(other[0] - aim_x) + abs(other[1] - aim_y)
                heapq.heappush(frontier, (spent[other] + max(0, left - slack), left, other))
    return Search(_back_from(nearest[1], came), False, effort)


def flood(
    plan: Plan, start: Square, passable: Callable[[Square], bool], furthest: int, goal: Square | None = None
) -> dict[Square, int]:
    """How many squares' walk away each square is, up to `furthest` or until `goal` is found."""
    distances, ring = {start: 0}, [start]
    for distance in range(1, furthest + 1):
        if not ring or goal in distances:
            break
        found = [other for square in ring for other in plan.ways(square) if other not in distances]
        ring = [square for square in dict.fromkeys(found) if passable(square)]
        distances.update(dict.fromkeys(ring, distance))
    return distances


def footing(world: World, mover: Mover, body: Body, is_open: IsOpen) -> Square:
    """A body in the near half of a barred square belongs to the square on its own side."""
    square = mover.square
    barrier = world.plan.barred.get(square)
    if barrier is None or world.floor.passage.lets(square, body, is_open):
        return square
    east, north = mover.x - barrier.at[0], mover.y - barrier.at[1]
    sides = [beside(square, side) for side in STEPS if beside(square, side) in world.plan.ways(square)]
    middle = centre(square)

    def toward(other: Square) -> float:
        return (centre(other)[0] - middle[0]) * east + (centre(other)[1] - middle[1]) * north

    own_side = max(sides, key=toward, default=square)
    return own_side if toward(own_side) > 0 else square


def leads_away(world: World, placed: Placed) -> bool:
    """Whether stepping on it would now take the party elsewhere, or end the game."""
    transitions = filter(None, (world.transition(placed, "enter"), world.transition(placed, "stand")))
    return any(isinstance(effect, Travel | Win) for each in transitions for effect in each.then)


def party_route(
    world: World, goals: Collection[Square], within: Collection[Square] | None = None
) -> list[Square] | None:
    """A route as things stand: through doors that open by hand, round armed traps, and over no stairs."""
    passage, plan = world.floor.passage, world.plan

    will_open = world.will_open

    def cost(square: Square) -> float | None:
        if not passage.lets(square, passage.crouched, will_open) or (
            within is not None and square not in within
        ):
            return None
        if placed := plan.on.get(square):
            if world.holds(placed, "bars") or (square not in goals and leads_away(world, placed)):
                return None
            if world.transition(placed, "touch"):
                return _TRAP_COST
        return _CRAWL_COST if plan.is_crawl(square) else 1.0

    if not goals:
        return None
    start = footing(world, world.state.party, passage.crouched, world.open_for(PARTY))
    found = search(plan, start, goals, cost)
    return found.squares if found.arrives else None


def _back_from(end: Square, came: dict[Square, Square | None]) -> list[Square]:
    squares = [end]
    while (before := came[squares[-1]]) is not None:
        squares.append(before)
    return squares[::-1]
