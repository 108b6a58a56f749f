"""Pushing blocks and putting them back. Each change is whole at once, and only the slide takes time."""

from collections.abc import Iterable

from crawler.fixtures.thing import Placed
from crawler.grid import Spot, Square, beside
from crawler.world import fixtures
from crawler.world.command import STEP_SECONDS
from crawler.world.footholds import set_down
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
    _clear_the_way(world, spots)
    return spots


def reset(world: World, blocks: Iterable[Placed]) -> list[Spot]:
    """Returns the squares whose load has changed. A block that rested on a sunk one drops in its place."""
    blocks = list(blocks)
    spots = [*(Spot(each.floor, world.square_of(each)) for each in blocks), *(each.spot for each in blocks)]
    for block in blocks:
        world.state.slides.pop(block.id, None)
        _put(world, block, block.square)
        fixtures.finish_slides_off(world, block.spot)
    for block in (each for each in blocks if world.is_sunk(each)):
        fixtures.set_variable(world, block, "sunk", False)
    fixtures.drop_into_pits(world, spots)
    _clear_the_way(world, spots)
    return spots


def advance_slides(world: World) -> None:
    for block_id, slide in list(world.state.slides.items()):
        swing = world.decide("Door: Swing", thing=world.facts(world.plan.things[block_id]))
        slide.share = round(slide.share + STEP_SECONDS / swing.number("swingSeconds"), 6)
        if slide.share >= 1:
            del world.state.slides[block_id]
            fixtures.settle_blocks(world)


def _put(world: World, block: Placed, square: Square) -> None:
    east, south = square[0] - block.square[0], square[1] - block.square[1]
    world.state.things.setdefault(block.id, {}).update(east=east, south=south)


def _clear_the_way(world: World, spots: Iterable[Spot]) -> None:
    """Remains and followers go to the party's square, or on another floor to the nearest that is free."""
    state = world.state
    for spot in spots:
        is_solid = world.block_on(spot) or spot.square in map(world.trail_of, world.plan.blocks)
        for actor in state.actors.get(spot.floor, ()) if is_solid else ():
            width = world.kind(actor.unit).width
            if actor.present and world.is_loose(actor) and world.overlaps(actor, width, spot.square):
                set_down(
                    world, actor, Spot(state.floor, state.party.square) if spot.floor == state.floor else spot
                )
