"""Steers along a route. Auto-Walk and walkthroughs both use it, and it changes nothing itself."""

import math
from collections.abc import Collection

from crawler.fixtures.thing import Placed
from crawler.grid import CRAWL, SQUARE, Square, heading_of, turn_between
from crawler.records import dataclass
from crawler.world.crosshair import aimed_prompt
from crawler.world.paths import leads_away, party_route
from crawler.world.world import World

_CORNER, _ARRIVED = 0.45, 0.12
_FACING = 35.0
_LOOK_AHEAD = 5
_PROGRESS = 0.02


@dataclass(slots=True)
class Steering:
    turn: float = 0.0  # Degrees still to go.
    tilt: float = 0.0
    forward: bool = False
    crouch: bool = False
    use: bool = False


class Pilot:
    def __init__(
        self, world: World, goals: Collection[Square], within: Collection[Square] | None = None
    ) -> None:
        self.world, self.goals, self.within = world, goals, within
        self.route: list[Square] = []
        self.squares_passed = 0
        self.idle_ticks = 0  # Since it last got nearer.
        self._nearest = math.inf
        self.has_route = self.plan()

    def plan(self) -> bool:
        """Finds the route afresh, and says whether there is one."""
        route = party_route(self.world, self.goals, self.within)
        self.route, self._nearest = route or [], math.inf
        return route is not None

    def route_holds(self) -> bool:
        """Whether the rest of the route can still be walked."""
        world, passage = self.world, self.world.floor.passage
        return not self.is_waylaid() and all(
            passage.lets(square, passage.crouched, world.will_open) for square in self.route
        )

    def is_waylaid(self) -> bool:
        """Whether a pit or a teleporter on the way has been armed since the route was found."""
        world = self.world
        ahead = (square for square in self.route[:-1] if square != world.state.party.square)
        things = filter(None, map(world.plan.on.get, ahead))
        return any(leads_away(world, placed) or world.holds(placed, "bars") for placed in things)

    def armed_trap(self, square: Square) -> Placed | None:
        placed = self.world.plan.on.get(square)
        return placed if placed and self.world.transition(placed, "touch") else None

    @property
    def arrived(self) -> bool:
        return not self.route

    def steer(self) -> Steering:
        world, state = self.world, self.world.state
        if self._nearest == math.inf:
            self._cut_corners()
        if not self.route:
            return Steering()
        party, plan, goal = state.party, world.plan, self.route[0]
        east, north = (goal[0] + 0.5) * SQUARE - party.x, -(goal[1] + 0.5) * SQUARE - party.y
        distance = math.hypot(east, north)
        if distance < (_CORNER if len(self.route) > 1 else _ARRIVED):
            self._pass(1)
            return self.steer()
        turn = turn_between(party.heading, heading_of(east, north))
        if distance < self._nearest - _PROGRESS:
            self._nearest, self.idle_ticks = distance, 0
        elif abs(turn) > _FACING or state.swings.keys() - state.doorways.keys():
            self._nearest, self.idle_ticks = min(distance, self._nearest), 0
        else:
            self.idle_ticks += 1
        crouch = plan.cells.get(goal) == CRAWL or plan.cells.get(party.square) == CRAWL
        door, use = plan.barred.get(goal), False
        if door and world.holds(door, "opens_freely") and not world.holds(door, "open"):
            prompt = aimed_prompt(world)
            use = prompt is not None and prompt.target is door
        facing = abs(turn) < (_FACING if distance > 0.6 else _FACING / 3)
        return Steering(turn, -party.pitch, facing, crouch, use)

    def _pass(self, count: int) -> None:
        del self.route[:count]
        self.squares_passed += count
        self._nearest, self.idle_ticks = math.inf, 0

    def _cut_corners(self) -> None:
        """Across empty floor it makes straight for a later square."""
        plan, is_clear = self.world.plan, self.world.floor.colliders.is_clear
        here = self.world.state.party.square
        for ahead in range(min(_LOOK_AHEAD, len(self.route) - 1), 0, -1):
            (west, east), (north, south) = (
                sorted(pair) for pair in zip(here, self.route[ahead], strict=True)
            )
            between = [(x, y) for x in range(west, east + 1) for y in range(north, south + 1)]
            if all(is_clear(square) and (square == here or square not in plan.on) for square in between):
                self._pass(ahead)
                return
