"""Where to set down an actor that is put somewhere, and did not walk there."""

import math

from crawler.grid import CRAWL_HEIGHT, Spot, Square, centre
from crawler.world.paths import flood
from crawler.world.state import ActorState
from crawler.world.world import World

_FURTHEST = 16  # Squares.


def set_down(world: World, actor: ActorState, near: Spot) -> None:
    """In the middle of the nearest square that has room and ground for it, behind no barrier if it can be."""
    plan, kind, party = world.campaign.plans[near.floor], world.kind(actor.unit), world.state.party
    trails = {world.trail_of(block) for block in plan.blocks}

    def has_room(square: Square) -> bool:
        return (
            (plan.is_floor(square) or kind.height <= CRAWL_HEIGHT or "Rooted" in kind.flags)
            and square not in plan.barred
            and square not in trails
            and not world.block_on(Spot(near.floor, square))
            and (kind.body.flies or not world.holds_on(near.floor, square, "gapes"))
        )

    square = near.square
    if square not in plan.cells or not has_room(square):
        steps = flood(plan, square, lambda each: each not in plan.barred, _FURTHEST)
        joined = [each for each in steps if each in plan.cells and has_room(each)]
        square = min(
            joined or filter(has_room, plan.cells),
            key=lambda each: (
                steps.get(each, math.dist(each, near.square)),
                math.dist(each, party.square),
                each,
            ),
            default=square,
        )
    actor.x, actor.y = centre(square)
    actor.goal, actor.path = None, []
    if actor.id not in world.campaign.things and actor.mood != "follow":
        actor.home = actor.x, actor.y
