"""What the party sets off by where it stands and what it looks at."""

import math

from crawler.grid import SQUARE, Spot, Square, square_at
from crawler.world.colliders import SHOT
from crawler.world.crosshair import along, hitbox_of, line_of_aim
from crawler.world.events import Said
from crawler.world.shapes import across
from crawler.world.state import Signal
from crawler.world.step_runner import react
from crawler.world.transitions import note_presence, set_off
from crawler.world.world import World

FURTHEST_DISCOVERY = 6.0
_JUST_INSIDE = 1e-6


def enter_squares_swept(world: World, start: tuple[float, float]) -> None:
    """A move across a corner enters the square between. If that sets anything off, the move ends there."""
    party, left = world.state.party, square_at(*start)
    end, (x, y) = (party.x, party.y), party.square
    if x != left[0] and y != left[1]:
        party.x, party.y = _point_between(start, end)
        acted, left = enter_square(world, left), party.square
        react(world)
        if acted or world.state.frames or _would_stand(world):
            return
        party.x, party.y = end
    if (x, y) != left:
        enter_square(world, left)


def enter_square(world: World, left: Square) -> bool:
    """Says whether a thing there has acted on it."""
    square = world.state.party.square
    world.signals.append(Signal.of_entering(square))
    note_presence(world, [Spot(world.state.floor, left)])
    placed = world.plan.on.get(square)
    return placed is not None and any([set_off(world, placed, "presence"), set_off(world, placed, "enter")])


def stand(world: World) -> bool:
    """Comes after the step's scripts, so that one on the exit's square may end the game in its own way."""
    placed = world.plan.on.get(world.state.party.square)
    return placed is not None and set_off(world, placed, "stand")


def touch(world: World) -> None:
    party = world.state.party
    placed = world.floor.hazards.get(party.square)
    if placed and "touch" in world.machine(placed).causes:
        area = across(placed, SQUARE / 2, placed.thing.touch_depth, 0, 0)
        if area.ground_distance(party.x, party.y) < world.floor.passage.party.width / 2:
            set_off(world, placed, "touch")


def discover(world: World) -> None:
    if world.state.party.square not in world.floor.near_secrets:
        return
    eye, direction = line_of_aim(world)
    hit = world.floor.colliders.ray(eye, along(eye, direction, FURTHEST_DISCOVERY), SHOT)
    if hit is None or hit.barrier is None or not world.transition(hit.barrier, "sight"):
        return
    decision = world.decide("Interaction: Discovery", thing=world.facts(hit.barrier))
    box, distance = hitbox_of(world, hit.barrier), hit.fraction * FURTHEST_DISCOVERY
    if box and hit.at[2] <= box.high[2] and distance <= decision.number("discoverWithin"):
        set_off(world, hit.barrier, "sight")
        world.emit(Said(decision.text("discoveryText")))


def _would_stand(world: World) -> bool:
    placed = world.plan.on.get(world.state.party.square)
    return placed is not None and world.transition(placed, "stand") is not None


def _point_between(start: tuple[float, float], end: tuple[float, float]) -> tuple[float, float]:
    """Where a move across a corner is in the square that it sweeps on the way."""
    ways = [other - one for one, other in zip(start, end, strict=True)]
    corner = [round((one + way / 2) / SQUARE) * SQUARE for one, way in zip(start, ways, strict=True)]
    crossings = [(line - one) / way for line, one, way in zip(corner, start, ways, strict=True)]
    # On its line, just past the edge that it crosses first and just short of the other.
    share, nudge = sum(crossings) / 2, _JUST_INSIDE if crossings[0] <= crossings[1] else -_JUST_INSIDE
    x, y = (one + way * share for one, way in zip(start, ways, strict=True))
    return x + math.copysign(1, ways[0]) * nudge, y - math.copysign(1, ways[1]) * nudge
