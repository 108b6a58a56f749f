"""Blocks that a save has where the campaign, since edited, has no room for them."""

from collections.abc import Iterator

from crawler.fixtures.thing import Placed
from crawler.grid import Spot
from crawler.phrases import phrase
from crawler.world.actors import post_of
from crawler.world.world import World


def send_stray_blocks_home(world: World) -> Iterator[str]:
    """If one of a floor's blocks does not fit, they all go back, so that none lands on another."""
    state = world.state
    for plan in world.campaign.plans.values():
        places = {(world.square_of(block), world.is_sunk(block)) for block in plan.blocks}
        if len(places) < len(plan.blocks) or not all(_has_room(world, block) for block in plan.blocks):
            for block in plan.blocks:
                state.things.pop(block.id, None)
                state.slides.pop(block.id, None)
            yield phrase(
                "The floor `{floor}` has changed under its blocks, so they are back where they began.",
                floor=plan.name,
            )
    state.slides = {
        block.id: state.slides[block.id] for block in world.plan.blocks if block.id in state.slides
    }


def _has_room(world: World, block: Placed) -> bool:
    campaign, spot = world.campaign, Spot(block.floor, world.square_of(block))
    if not campaign.plans[spot.floor].is_floor(spot.square):
        return False
    placed = campaign.thing_on(spot)
    if world.is_sunk(block):
        return placed is not None and "gapes" in world.machine(placed).states
    if placed is None or spot.square == block.square:
        return True
    return world.holds(placed, "bears_blocks") and not _is_manned(world, placed)


def _is_manned(world: World, placed: Placed) -> bool:
    """Whether it is an actor's post, and the actor is there or about to be put there."""
    if (post := placed.thing.post) is None or "Hidden" in world.campaign.kinds[placed.id].flags:
        return False
    everyone = (actor for actors in world.state.actors.values() for actor in actors)
    actor = next((actor for actor in everyone if actor.id == placed.id), None)
    if actor is None:
        return True
    at = post_of(world.campaign, placed, post)[0]
    return actor.present and actor.mood != "follow" and (actor.home != at or (actor.x, actor.y) == at)
