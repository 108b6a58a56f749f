"""Squares that a body's middle keeps off, though they are no solid: a pit's, or a refusing teleporter's."""

from collections.abc import Callable

from crawler.content.passage import Body
from crawler.grid import Square, square_at
from crawler.world.world import World

At = tuple[float, float]
Forbids = Callable[[Square], bool]


def bars_the_party(world: World) -> Forbids:
    return lambda square: world.holds_on(world.state.floor, square, "bars")


def gapes_for(world: World, body: Body) -> Forbids:
    return lambda square: not body.flies and world.holds_on(world.state.floor, square, "gapes")


def kept_off(forbids: Forbids, start: At, end: At, slide: Callable[[At], At]) -> At:
    """Where a move gets to, along the edge if need be. A body that is on such a square may leave it."""
    for goal in (end, (end[0], start[1]), (start[0], end[1])):
        if not _crosses(forbids, start, reached := slide(goal)):
            return reached
    return start


def _crosses(forbids: Forbids, start: At, end: At) -> bool:
    here, there = square_at(*start), square_at(*end)
    return here != there and any(map(forbids, {there, (there[0], here[1]), (here[0], there[1])} - {here}))
