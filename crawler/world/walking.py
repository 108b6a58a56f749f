"""How actors get about: a shared budget for finding paths, and a stride along them each tick."""

import math
from functools import partial

from crawler.grid import SQUARE, Square, centre, heading_of, square_at
from crawler.world import edges
from crawler.world.command import STEP_SECONDS
from crawler.world.paths import footing, search
from crawler.world.state import ActorState
from crawler.world.world import World

# In squares looked at. Requests wait their turn, so a crowd that wants paths at once causes no hitch.
_EFFORT_A_TICK, _EFFORT_A_CHASE, _EFFORT_A_JOURNEY = 120, 250, 700
_CORNER = 0.3
_LANES = (0.0, 0.7, -0.7, 0.35, -0.35)  # Shares of the room to spare, so that a crowd does not walk as one.


def head_for(world: World, actor: ActorState, goal: tuple[float, float]) -> None:
    same_square = actor.goal is not None and square_at(*actor.goal) == square_at(*goal)
    actor.goal = goal
    if actor.asked is None and not (same_square and actor.path):
        actor.asked = world.state.tick


def halt(actor: ActorState) -> None:
    actor.goal, actor.asked, actor.path = None, None, []


def find_paths(world: World) -> None:
    effort, asking = 0, [each for each in world.awake if each.asked is not None]
    for actor in sorted(asking, key=lambda each: each.asked or 0):
        if effort >= _EFFORT_A_TICK:
            return
        effort += _find_path(world, actor)


def stride(world: World, actor: ActorState) -> None:
    """Along its path, and then straight at its goal for as long as nothing is in the way."""
    actor.moving = False
    if actor.goal is None or (actor.asked is not None and not actor.path):
        return
    kind = world.kind(actor.unit)
    x, y = actor.goal
    if actor.path:
        x, y = centre(square := actor.path[0])
        if square not in world.plan.barred:
            spare = max(0.0, 0.65 - kind.width / 2)
            x, y = x + _LANES[actor.beat % 5] * spare, y + _LANES[actor.beat // 2 % 5] * spare
    east, north = x - actor.x, y - actor.y
    distance, length = math.hypot(east, north), kind.speed * actor.pace * STEP_SECONDS
    if distance <= (_CORNER if actor.path else max(length, 1.0 if actor.mood == "hunt" else 0.05)):
        del actor.path[:1]
        actor.moving = bool(actor.path)
        return
    start = (actor.x, actor.y)
    end = (actor.x + east / distance * length, actor.y + north / distance * length)
    is_open = world.open_for(actor.unit.id)
    actor.x, actor.y = world.floor.colliders.slide(kind.body, start, end, is_open)
    if actor.x // SQUARE != start[0] // SQUARE or -actor.y // SQUARE != -start[1] // SQUARE:
        slide = partial(world.floor.colliders.slide, kind.body, start, is_open=is_open)
        actor.x, actor.y = edges.kept_off(edges.gapes_for(world, kind.body), start, end, slide)
    actor.heading = heading_of(east, north)
    actor.moving = abs(actor.x - start[0]) + abs(actor.y - start[1]) > length * 0.2
    if not actor.moving:
        (actor.x, actor.y), actor.path = start, []


def _find_path(world: World, actor: ActorState) -> int:
    actor.asked = None
    if actor.goal is None:
        return 0
    body, is_open, lets = world.kind(actor.unit).body, world.open_for(actor.id), world.floor.passage.lets
    gapes = edges.gapes_for(world, body)

    def cost(square: Square) -> float | None:
        return 1.0 if lets(square, body, is_open) and not gapes(square) else None

    most = _EFFORT_A_CHASE if actor.mood == "hunt" else _EFFORT_A_JOURNEY
    start = footing(world, actor, body, is_open)
    found = search(world.plan, start, [square_at(*actor.goal)], cost, most)
    # With no way through it keeps to the nearest square, and from there presses up to the glass or bars.
    actor.path = found.squares[1:]
    first = centre(actor.path[0]) if actor.path else None
    if first and not world.floor.colliders.way_is_clear(
        body, (actor.x, actor.y), first, is_open, body.width / 2
    ):
        actor.path = found.squares
    return found.effort + 5
