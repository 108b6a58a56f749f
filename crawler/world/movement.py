"""The party's one body: turning, crouching and sliding along what it meets."""

import math
from functools import partial

from crawler.grid import SQUARE, centre, direction_of, square_at
from crawler.world import edges
from crawler.world.attributes import decide_and_keep
from crawler.world.colliders import FURNITURE, SKIN
from crawler.world.command import STEP_SECONDS, Command
from crawler.world.shapes import Box
from crawler.world.state import CROUCHED_EYE, STANDING_EYE
from crawler.world.world import PARTY, World

STEEPEST_PITCH = 85.0
_SPEEDS = "Movement: Speeds"
_EYE_SPEED = 6.0  # Metres a second: the eye is under a crawl's roof before the view can reach it.


def move_party(world: World, command: Command) -> bool:
    """Says whether it may have left its square."""
    party, passage = world.state.party, world.floor.passage
    party.heading = (party.heading + command.turn) % 360
    pitch = party.pitch + command.tilt
    party.pitch = pitch if abs(pitch) < STEEPEST_PITCH else math.copysign(STEEPEST_PITCH, pitch)
    crouched = party.crouched = command.crouch or (party.crouched and under_a_crawl(world))
    if to_go := (CROUCHED_EYE if crouched else STANDING_EYE) - party.eye:
        party.eye += max(-_EYE_SPEED * STEP_SECONDS, min(_EYE_SPEED * STEP_SECONDS, to_go))
    party.speed, forward, right, running = 0.0, command.forward, command.right, command.run
    if not (forward or right):
        return False
    rule = world.rules.recall(_SPEEDS, key := (crouched, running)) or decide_and_keep(
        world, _SPEEDS, key, None, {"crouched": crouched, "running": running}
    )
    push = math.hypot(forward, right)
    stride = rule.number("speed") * STEP_SECONDS / (push if push > 1 else 1.0)
    east, north = direction_of(party.heading)
    x, y = start = (party.x, party.y)
    end = (x + (east * forward + north * right) * stride, y + (north * forward - east * right) * stride)
    body, is_open = passage.crouched if crouched else passage.party, world.open_for(PARTY)
    reached = world.floor.colliders.slide(body, start, end, is_open, FURNITURE)
    if crosses := square_at(reached[0], reached[1]) != square_at(x, y):
        slide = partial(world.floor.colliders.slide, body, start, is_open=is_open, also=FURNITURE)
        reached = edges.kept_off(edges.bars_the_party(world), start, end, slide)
    party.x, party.y = reached
    party.speed = math.dist(start, reached) / STEP_SECONDS
    return crosses


def under_a_crawl(world: World) -> bool:
    party, reach = world.state.party, world.floor.passage.party.width / 2 + SKIN
    squares = {
        square_at(party.x + east, party.y + north) for east in (-reach, reach) for north in (-reach, reach)
    }
    return any(
        Box.around(centre(square), SQUARE / 2, SQUARE / 2, 0, 0).ground_distance(party.x, party.y) < reach
        for square in squares
        if world.plan.is_crawl(square)
    )
