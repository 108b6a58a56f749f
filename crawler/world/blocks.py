"""Pushing blocks and putting them back. Each change is whole at once, and only the slide takes time."""

from collections.abc import Iterable

from crawler.fixtures.thing import Placed
from crawler.grid import Spot, Square, beside, centre
from crawler.world import fixtures, walking
from crawler.world.command import STEP_SECONDS
from crawler.world.state import Slide
from crawler.world.world import World


def push(world: World, block: Placed) -> list[Spot]:
    """Returns the squares whose load has changed."""
    start = world.square_of(block)
    if (side := world.push_side(block)) is None:
        return []
    world.state.slides[block.id] = Slide(side)
    _put(world, block, end := beside(start, side))
    spots = [Spot(block.floor, start), Spot(block.floor, end)]
    fixtures.drop_into_pits(world, spots)
    return spots


def reset(world: World, blocks: Iterable[Placed]) -> list[Spot]:
    """Returns the squares whose load has changed. A block that rested on a sunk one drops in its place."""
    blocks = list(blocks)
    spots = [*(Spot(each.floor, world.square_of(each)) for each in blocks), *(each.spot for each in blocks)]
    for block in blocks:
        world.state.slides.pop(block.id, None)
        _put(world, block, block.square)
    for block in (each for each in blocks if world.is_sunk(each)):
        fixtures.set_variable(world, block, "sunk", False)
    fixtures.drop_into_pits(world, spots)
    return spots


def advance_slides(world: World) -> None:
    for block_id, slide in list(world.state.slides.items()):
        swing = world.decide("Door: Swing", thing=world.facts(world.plan.things[block_id]))
        slide.share = round(slide.share + STEP_SECONDS / swing.number("swingSeconds"), 6)
        if slide.share >= 1:
            del world.state.slides[block_id]
            fixtures.settle_blocks(world)


def _put(world: World, block: Placed, square: Square) -> None:
    state, left = world.state, world.square_of(block)
    east, south = square[0] - block.square[0], square[1] - block.square[1]
    state.things.setdefault(block.id, {}).update(east=east, south=south)
    for actor in state.actors.get(block.floor, ()):
        if (
            actor.present
            and world.is_loose(actor)
            and world.overlaps(actor, world.kind(actor.unit).width, square)
        ):
            here = block.floor == state.floor
            actor.x, actor.y = actor.home = (state.party.x, state.party.y) if here else centre(left)
            walking.halt(actor)
