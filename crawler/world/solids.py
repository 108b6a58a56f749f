"""Whether a body overlaps anything solid, by plain geometry. It audits Bullet and takes no part in play."""

from crawler.content.passage import Body, IsOpen, Passage
from crawler.grid import CRAWL_HEIGHT, SQUARE, centre, square_at
from crawler.world import shapes
from crawler.world.state import Mover
from crawler.world.world import PARTY, World

_TOLERANCE = 0.005


def solid_around(world: World, mover: Mover, body: Body, body_id: str) -> str:
    """What the body is inside of, or nothing."""
    return solid_on(world.floor.passage, mover, body, world.open_for(body_id))


def solid_on(passage: Passage, mover: Mover, body: Body, is_open: IsOpen) -> str:
    """The same, on any floor."""
    radius, plan = body.width / 2 - _TOLERANCE, passage.plan
    squares = {
        square_at(mover.x + east, mover.y + north)
        for east in (-radius, radius)
        for north in (-radius, radius)
    }
    for square in sorted(squares):
        barrier = plan.barred.get(square)
        if passage.lets(square, body, is_open):
            boxes = list(shapes.leaves(barrier)) if barrier and barrier.gap and barrier.framed else []
        elif barrier and (plan.is_floor(square) or body.height <= CRAWL_HEIGHT):
            boxes = [shapes.slab(barrier)]
        else:
            boxes = [shapes.Box.around(centre(square), SQUARE / 2, SQUARE / 2, 0, 0)]
        if any(box.ground_distance(mover.x, mover.y) < radius for box in boxes):
            return barrier.id if barrier else f"square {square[0]},{square[1]}"
    return ""


def solid_around_party(world: World) -> str:
    """Furniture stops the party, and nobody else."""
    party, passage = world.state.party, world.floor.passage
    radius = passage.party.width / 2 - _TOLERANCE
    for name, box in world.floor.furniture.items():
        is_near = box.low[0] - radius < party.x < box.high[0] + radius
        if (
            is_near
            and box.ground_distance(party.x, party.y) < radius
            and not world.holds(world.plan.things[name], "broken")
        ):
            return "furniture"
    return solid_around(world, party, passage.crouched if party.crouched else passage.party, PARTY)
