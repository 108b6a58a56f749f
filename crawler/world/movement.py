"""The party's one body: turning, crouching and sliding along what it meets."""

import math
from functools import partial

from crawler.grid import SQUARE, centre, direction_of, square_at
from crawler.world import edges
from crawler.world.colliders import FURNITURE, SKIN
from crawler.world.command import STEP_SECONDS, Command
from crawler.world.shapes import Box
from crawler.world.state import CROUCHED_EYE, STANDING_EYE
from crawler.world.world import PARTY, World

STEEPEST_PITCH = 85.0
_EYE_SPEED = 6.0  # Metres a second: the eye is under a crawl's roof before the view can reach it.


def move_party(world: World, command: Command) -> None:
    party, passage = world.state.party, world.floor.passage
    party.heading = (party.heading + command.turn) % 360
    party.pitch = max(-STEEPEST_PITCH, min(STEEPEST_PITCH, party.pitch + command.tilt))
    party.crouched = command.crouch or (party.crouched and under_a_crawl(world))
    to_go = (CROUCHED_EYE if party.crouched else STANDING_EYE) - party.eye
    party.eye += max(-_EYE_SPEED * STEP_SECONDS, min(_EYE_SPEED * STEP_SECONDS, to_go))
    party.speed = 0.0
    if not (command.forward or command.right):
        return
    speed = world.decide("Movement: Speeds", crouched=party.crouched, running=command.run).number("speed")
    stride = speed * STEP_SECONDS / max(1.0, math.hypot(command.forward, command.right))
    east, north = direction_of(party.heading)
    start = (party.x, party.y)
    end = (
        party.x + (east * command.forward + north * command.right) * stride,
        party.y + (north * command.forward - east * command.right) * stride,
    )
    body = passage.crouched if party.crouched else passage.party
    slide = partial(world.floor.colliders.slide, body, start, is_open=world.open_for(PARTY), also=FURNITURE)
    party.x, party.y = edges.kept_off(edges.bars_the_party(world), start, end, slide)
    party.speed = math.dist(start, (party.x, party.y)) / STEP_SECONDS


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
