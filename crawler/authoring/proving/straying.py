"""A monster leaves its pack where it falls, which need not be its post."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from crawler.authoring.proving import telling
from crawler.authoring.proving.board import Board
from crawler.authoring.proving.deeds import Deed
from crawler.authoring.proving.hunt import any_softlock
from crawler.authoring.proving.ledger import Figure
from crawler.authoring.proving.reading import CannotTell
from crawler.authoring.proving.search import Search
from crawler.content import things
from crawler.content.plan import Placed
from crawler.grid import SQUARE, Square

_ADVICE = "make it `Rooted`, or have a script give the item on `unit_defeated`"


def rule_out_strays(search: Search, winnable: bool) -> None:
    """The search took each pack to lie at its post. This tries it beyond each door that can shut again."""
    board = search.board
    loot: dict[Figure, dict[Deed, None]] = {}
    for deed in (deed for deeds in (*board.gains, *board.risks) for deed in deeds):
        if deed.verb == "buy" and deed.figure and board.campaign.kinds[deed.figure.kind].hostile:
            loot.setdefault(deed.figure, {})[deed] = None
    for figure, deeds in loot.items():
        carrier = f"`{figure.id}` carries {telling.listed(deed.item for deed in deeds)}"
        for barrier, beyond in _crossings(search, figure):
            if beyond is None:
                where = f"fits through {telling.named(barrier)}, where the party cannot follow"
                raise CannotTell(f"{carrier} and {where}; {_ADVICE}")
            if winnable and _strands(search, list(deeds), beyond):
                where = f"may fall beyond {telling.named(barrier)}, and be left out of reach"
                raise CannotTell(f"{carrier} and {where}; {_ADVICE}")


def _crossings(search: Search, figure: Figure) -> Iterator[tuple[Placed[things.Thing], int | None]]:
    """Barriers in its range that the party cannot count on, with the node beyond, or None for a tight gap."""
    board, kind = search.board, search.board.campaign.kinds[figure.kind]
    if "Rooted" in kind.flags or not kind.speed:
        return
    world = board.stage.load(board.nothing, (figure.floor, figure.square))
    placed = board.campaign.things.get(figure.id)
    stops = placed.thing.patrol if placed and isinstance(placed.thing, things.Actor) else ()
    unit = board.stage.actor(figure).unit
    leash = world.decide("Actor: Guard Hunt Active", unit, actor=kind.facts, crouched=False).number("leash")
    furthest = 1 + max([leash / SQUARE, *(math.dist(stop, figure.square) for stop in stops)])
    lasting = board.harmless | sum(bit for (sort, _), bit in board.ledger.bits.items() if sort == "unlocked")

    def node_at(square: Square) -> int | None:
        return board.rooms.at.get((figure.floor, square))

    squares, met, tried = [figure.square], {figure.square}, {node_at(figure.square)}
    for square in squares:
        number, barrier = node_at(square), world.plan.barred.get(square)
        if barrier and number is None:
            yield barrier, None
        for other in world.plan.ways(square):
            if other in met or math.dist(other, figure.square) > furthest:
                continue
            if world.floor.passage.lets(other, kind.body, lambda it: node_at(it.square) in search.reached):
                met.add(other)
                squares.append(other)
                shuts = number is not None and board.nodes[number].reads & ~lasting
                if barrier and shuts and (beyond := node_at(other)) is not None and beyond not in tried:
                    tried.add(beyond)
                    yield barrier, beyond


def _strands(search: Search, loot: list[Deed], node: int) -> bool:
    with _lying_at(search.board, loot, node):
        again = Search(search.board, search.budget, search.progress)
        again.states = search.states
        stranded = any_softlock(again, search.board.can_pay)
        search.states = again.states
        if not stranded:
            return False
        # A monster gets no further than the party can without its pack.
        future = again.roam((move.state for move in again.openings()), again.budget)
        return future is None or node in future[0]


@contextmanager
def _lying_at(board: Board, loot: list[Deed], node: int) -> Iterator[None]:
    gains, risks = board.gains, board.risks
    board.gains, board.risks = (
        [[deed for deed in deeds if deed not in loot] for deeds in table] for table in (gains, risks)
    )
    for deed in loot:
        (board.gains if deed.gain else board.risks)[node].append(deed)
    try:
        yield
    finally:
        board.gains, board.risks = gains, risks
