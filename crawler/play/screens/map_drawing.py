"""How the automap draws what the party has seen, and nothing more. Each kind of thing has its own shape."""

import math
from collections.abc import Callable, Iterator

from crawler.fixtures.looks import OnAutomap
from crawler.fixtures.thing import Placed
from crawler.grid import SQUARE, STEPS, Square, beside, direction_of
from crawler.phrases import authored, marked, say
from crawler.play.layout import theme
from crawler.play.layout.marks import Box, Colour, Mark, Rect, Shape, Text
from crawler.world import masks
from crawler.world.world import World, is_furniture

_FLOOR, _CRAWL, _WALL = theme.MAP_FLOOR, theme.MAP_CRAWL, theme.MAP_WALL
_LEGEND = marked(("Door", "Locked", "Barrier", "Switch", "Trap", "Stairs", "Item", "Note", "Marker"))
_MECHANISMS = marked(("Button", "Target", "Socket", "Plate", "Block", "Teleporter", "Pit", "Canister"))
_VIOLET, _CRATE = theme.MAP_TELEPORTER, theme.MAP_BLOCK
_LEGEND_ROW, _MOST_ACTORS = 22, 4


def floor(world: World, name: str, shown: set[Square], cell: Callable[[Square], Rect]) -> Iterator[Mark]:
    plan, state = world.campaign.plans[name], world.state

    def is_wall(square: Square) -> bool:
        barrier = plan.barred.get(square)
        return square not in plan.cells or (barrier is not None and not world.holds(barrier, "found"))

    squares = sorted(square for square in shown if not is_wall(square))
    for square in squares:
        rect = cell(square)
        yield Box(rect, _CRAWL if plan.is_crawl(square) else _FLOOR)
        if plan.is_crawl(square):
            yield Box(rect.inset(rect.w * 0.42), _WALL)
    for square in squares:
        rect = cell(square).inset(-1)
        edges = {
            "north": rect.cut_top,
            "south": rect.cut_bottom,
            "west": rect.cut_left,
            "east": rect.cut_right,
        }
        yield from (Box(edges[side](2)[0], _WALL) for side in STEPS if is_wall(beside(square, side)))
        if (placed := plan.on.get(square)) and (look := _look_of(world, placed)):
            yield from _symbol(look.shape, cell(square), placed.north_south, look.hollow)
    for square, _, look in _blocks(world, name):
        if square in shown:
            yield from _symbol(look.shape, cell(square), hollow=look.hollow)
    for square, actor in _actors(world, name):
        if square in shown:
            yield from _actor_symbol(actor, cell(square))
    for marker in state.markers:
        if marker.floor == name and _near_any(marker.square, shown):
            yield from _symbol("Marker", cell(marker.square))
    if name == state.floor and state.party.square in shown:
        origin, party = cell((0, 0)), state.party
        x, y = origin.x + party.x / SQUARE * origin.w, origin.y - party.y / SQUARE * origin.w
        for size, colour in ((origin.w * 0.45 + 5, theme.BLACK), (origin.w * 0.45 + 2, theme.INK)):
            ways = [
                (direction_of(party.heading + turn), share)
                for turn, share in ((0, 1), (140, 1), (180, 0.4), (220, 1))
            ]
            yield Shape(
                tuple((x + east * size * share, y - north * size * share) for (east, north), share in ways),
                colour,
            )


def name_at(world: World, name: str, square: Square) -> str:
    if square not in world.state.seen.get(name, ()):
        return ""
    blocks = [block for place, block, _ in _blocks(world, name) if place == square]
    placed = blocks[-1] if blocks else world.campaign.plans[name].on.get(square)
    if placed and (look := _look_of(world, placed)):
        return f"{authored(placed.name)} ({authored(look.note)})" if look.note else placed.name
    return next((actor for place, actor in _actors(world, name) if place == square), "")


def legend_entries(world: World, name: str) -> list[str]:
    """A mechanism is listed once it is on the map, so the legend is short and gives nothing away."""
    plan, seen = world.campaign.plans[name], world.state.seen.get(name, set())
    looks = [_look_of(world, placed) for square, placed in plan.on.items() if square in seen]
    looks += [look for square, _, look in _blocks(world, name) if square in seen]
    shapes = {look.shape for look in looks if look}
    return [*_LEGEND, *(shape for shape in _MECHANISMS if shape in shapes)]


def actors_near(world: World, name: str, square: Square) -> list[str]:
    """For the legend: the names of the nearest few that are on the map."""
    seen = world.state.seen.get(name, set())
    nearest = sorted(_actors(world, name), key=lambda each: math.dist(each[0], square))
    return sorted(list(dict.fromkeys(actor for place, actor in nearest if place in seen))[:_MOST_ACTORS])


def legend_height(entries: list[str], actors: list[str]) -> float:
    return _LEGEND_ROW * (math.ceil(len(entries) / 2) + len(actors))


def legend(rect: Rect, entries: list[str], actors: list[str]) -> Iterator[Mark]:
    for actor in actors:
        row, rect = rect.cut_top(20, _LEGEND_ROW - 20)
        symbol, words = row.cut_left(20, 6)
        yield from _actor_symbol(actor, symbol)
        yield Text(words, actor, 15, theme.FAINT)
    for number, name in enumerate(entries):
        row = Rect(rect.x + number % 2 * rect.w / 2, rect.y + number // 2 * _LEGEND_ROW, rect.w / 2, 20)
        symbol, words = row.cut_left(20, 6)
        yield from _symbol(name, symbol)
        yield Text(words, say(name), 15, theme.FAINT)


def _near_any(square: Square, shown: set[Square]) -> bool:
    return square in shown or any(beside(square, side) in shown for side in STEPS)


def _actors(world: World, name: str) -> Iterator[tuple[Square, str]]:
    """Only those that stay put."""
    for actor in world.state.actors.get(name, ()):
        if actor.present and is_furniture(world.kind(actor.unit)) and masks.actor_veil(world, actor).alpha:
            yield actor.square, authored(actor.unit.name)


def _blocks(world: World, name: str) -> Iterator[tuple[Square, Placed, OnAutomap]]:
    """Where they stand now. One that has sunk comes before one that may stand on it."""
    for block in sorted(world.campaign.plans[name].blocks, key=lambda block: not world.is_sunk(block)):
        if look := _look_of(world, block):
            yield world.square_of(block), block, look


def _look_of(world: World, placed: Placed) -> OnAutomap | None:
    if (
        world.holds(placed, "present")
        and world.holds(placed, "found")
        and masks.thing_veil(world, placed).alpha
    ):
        return next((each for each in placed.looks.automap if world.holds(placed, each.state)), None)
    return None


def _actor_symbol(actor: str, rect: Rect) -> Iterator[Mark]:
    """With its initial, if there is room."""
    yield from _symbol("Actor", rect)
    if rect.w >= 18:
        yield Text(rect, actor.removeprefix("The ")[:1], rect.w * 0.62, theme.BLACK, "centre", True)


def _symbol(name: str, rect: Rect, north_south: bool = True, hollow: bool = False) -> Iterator[Mark]:
    (x, y), size = rect.middle, rect.w

    def polygon(sides: int, radius: float, colour: Colour, turn: float = 0) -> Iterator[Shape]:
        angles = [math.tau * (number + turn) / sides for number in range(sides)]
        for share, paint in ((1, colour), (0.55, _FLOOR))[: 1 + hollow]:
            reach = radius * size * share
            yield Shape(
                tuple((x + math.sin(angle) * reach, y - math.cos(angle) * reach) for angle in angles), paint
            )

    def disc(radius: float, colour: Colour) -> Shape:
        return next(polygon(12, radius, colour))

    def slab(start: float, end: float, colour: Colour) -> Box:
        along, thick = (start - 0.5) * size, size * 0.24
        if north_south:
            return Box(Rect(x + along, y - thick / 2, (end - start) * size, thick), colour)
        return Box(Rect(x - thick / 2, y + along, thick, (end - start) * size), colour)

    match name:
        case "Door":
            yield from (slab(a, b, theme.GREEN) for a, b in (((0, 0.22), (0.78, 1)) if hollow else ((0, 1),)))
        case "Locked":
            yield slab(0, 1, theme.RED)
            yield Box(rect.inset(size * 0.22), theme.RED)
            yield Box(rect.inset(size * 0.41), theme.BLACK)
        case "Barrier":
            yield from (slab(start, start + 0.2, theme.BLUE) for start in (0.04, 0.4, 0.76))
        case "Switch":
            yield from polygon(4, 0.4, theme.AMBER)
        case "Button":
            yield from polygon(12, 0.28, theme.AMBER)
            yield Box(Rect(x - size * 0.42, y + size * 0.12, size * 0.84, size * 0.2), theme.AMBER)
        case "Target":
            yield from (disc(radius, paint) for radius, paint in ((0.44, theme.AMBER), (0.3, _FLOOR)))
            yield from () if hollow else (disc(0.17, theme.AMBER),)
        case "Socket":
            yield Box(rect.inset(size * 0.16), theme.AMBER)
            yield Box(Rect(x - size * 0.19, y - size * 0.35, size * 0.38, size * 0.53), _FLOOR)
            yield from (disc(0.14, theme.GREEN),) if hollow else ()
        case "Plate":
            yield from theme.outline(rect.inset(size * 0.1), theme.AMBER, max(1, size * 0.08))
            yield from () if hollow else (Box(rect.inset(size * 0.3), theme.AMBER),)
        case "Block":
            yield Box(rect.inset(size * 0.06), _CRATE)
            yield Box(rect.inset(size * (0.15 if hollow else 0.36)), _FLOOR)
        case "Teleporter":
            yield from (disc(radius, paint) for radius, paint in ((0.46, _VIOLET), (0.35, _FLOOR)))
            yield from () if hollow else polygon(4, 0.3, _VIOLET)
        case "Pit":
            yield Box(rect.inset(size * 0.06), theme.FAINT if hollow else theme.RED)
            yield Box(rect.inset(size * 0.15), _FLOOR if hollow else theme.BLACK)
            yield from (Box(rect.inset(size * 0.46, size * 0.15), theme.FAINT),) if hollow else ()
        case "Canister":
            yield Box(rect.inset(size * 0.3, size * 0.16), theme.RED)
            yield Box(rect.inset(size * 0.3, size * 0.43), theme.AMBER)
        case "Trap":
            yield from polygon(3, 0.42, theme.RED)
        case "Stairs":
            for step in range(3):
                yield Box(
                    Rect(
                        x + (step * 0.24 - 0.36) * size,
                        y + (0.12 - step * 0.24) * size,
                        size * 0.24,
                        size * 0.24 * (step + 1),
                    ),
                    theme.INK,
                )
        case "Item":
            yield Box(rect.inset(size * 0.2, size * 0.41), theme.GREEN)
            yield Box(rect.inset(size * 0.41, size * 0.2), theme.GREEN)
        case "Note":
            yield from polygon(4, 0.32, theme.INK, 0.5)
        case "Actor":
            yield from polygon(12, 0.42, theme.BLUE)
        case "Marker":
            yield Box(Rect(x - size * 0.25, y - size * 0.45, max(1.5, size * 0.1), size * 0.9), theme.INK)
            yield Shape(
                (
                    (x - size * 0.15, y - size * 0.45),
                    (x + size * 0.45, y - size * 0.2),
                    (x - size * 0.15, y + size * 0.05),
                ),
                theme.AMBER,
            )
