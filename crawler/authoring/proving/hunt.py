"""The lazy party, which hunts for softlocks.

Gains cannot be taken for granted here: the classic softlock is to leave a key behind. So before each risk
this party takes only the least sets of gains that get it there. Nor can they be left out, since a key
picked up long ago may open the way into a trap. So it remembers its *chances*, the gains that it has passed
by, and when a risk needs one it is as if it had been taken then.
"""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from operator import or_

from crawler.authoring.proving.ledger import Facts, each_bit
from crawler.authoring.proving.rooms import FREE, SHUT
from crawler.authoring.proving.search import Move, Search, State

_LAST_RESORT = 10_000  # So that a softlock with no dropping in it is found first.
Least = tuple[int, ...]  # Sets of gains, none of which holds another.


@dataclass(frozen=True, eq=False)
class _Chances:
    ways: tuple[Least, ...]  # For each gain.
    gains: int  # Those that have a way.


@dataclass(frozen=True)
class _Lazy:
    facts: Facts
    cost: int
    least: list[Least]  # For each node.
    chances: _Chances


def any_softlock(search: Search, paying: bool) -> bool:
    return bool(_Hunt(search, paying, shortest=False).run())


def shortest_softlock(search: Search, paying: bool) -> list[Move]:
    """The fewest actions after which the party cannot win, or none if it always can."""
    moves = _Hunt(search, paying, shortest=True).run()
    in_order = search.replayed(moves, reduce(or_, (move.gains for move in moves), 0))
    if in_order is None:
        raise AssertionError("the lazy party went where the eager one cannot")
    return in_order


class _Hunt:
    """Unless it must find the `shortest` way, it goes first where chances are most, which covers the rest."""

    def __init__(self, search: Search, paying: bool, shortest: bool) -> None:
        self.search, self.board, self.paying, self.shortest = search, search.board, paying, shortest
        self._pool: dict[Least, Least] = {}
        self._chances: dict[tuple[Least, ...], _Chances] = {}

    def run(self) -> list[Move]:
        search, none = self.search, self._as_chances([()] * self.board.harmless.bit_length())
        trail = [(-1, move, none) for move in search.openings() if move.outcome.won is None]
        frontier = [(0, 0, number) for number in range(len(trail))]
        cheapest: dict[tuple[State, _Chances], int] = {}
        done: dict[Facts, list[_Lazy]] = {}
        while frontier:
            _, cost, number = heapq.heappop(frontier)
            state, chances = trail[number][1].state, trail[number][2]
            alike = done.setdefault(Facts(state.facts.bits & ~self.board.harmless, state.facts.amounts), [])
            if any(self._covers(lazier, state, chances, cost) for lazier in alike):
                continue
            if not search.can_win(state, self.paying):
                moves = []
                while number >= 0:
                    number, move, _ = trail[number]
                    moves.append(move)
                return moves[::-1]
            search.count()
            alike.append(lazy := _Lazy(state.facts, cost, *self._least(state, chances)))
            rank = (
                0
                if self.shortest
                else -(lazy.chances.gains | state.facts.bits & self.board.harmless).bit_count()
            )
            for move in self._moves(state, lazy):
                total = cost + move.gains.bit_count() + (_LAST_RESORT if move.deed.verb == "drop" else 1)
                if move.outcome.won is None and total < cheapest.get(
                    key := (move.state, lazy.chances), total + 1
                ):
                    cheapest[key] = total
                    heapq.heappush(frontier, (rank, total, len(trail)))
                    trail.append((number, move, lazy.chances))
        return []

    def _as_chances(self, ways: list[Least]) -> _Chances:
        key = tuple(map(self._pool.setdefault, ways, ways))
        if key not in self._chances:
            self._chances[key] = _Chances(key, sum(1 << gain for gain, way in enumerate(key) if way))
        return self._chances[key]

    def _covers(self, lazier: _Lazy, state: State, chances: _Chances, cost: int) -> bool:
        """Whether a state already searched can turn into this one by gains alone, with the same chances."""
        bits, known = state.facts.bits, lazier.chances.ways
        extra = bits & ~lazier.facts.bits
        if lazier.facts.bits & ~bits or (self.shortest and lazier.cost + extra.bit_count() > cost):
            return False
        if chances.gains & ~bits & ~lazier.chances.gains:
            return False
        wanted = (lazier.least[state.node], *(known[bit.bit_length() - 1] for bit in each_bit(extra)))
        if not all(_within(ways, extra) for ways in wanted):
            return False
        return chances is lazier.chances or all(
            _within(known[gain], way | bits)
            for gain, ways in enumerate(chances.ways)
            if ways is not known[gain] and not bits >> gain & 1
            for way in ways
        )

    def _least(self, state: State, chances: _Chances) -> tuple[list[Least], _Chances]:
        """The least sets of gains with which the party can come to each node, and to each gain."""
        search, board, (facts, first), nodes = self.search, self.board, state, len(self.board.nodes)
        least: list[Least] = [()] * (nodes + len(chances.ways))
        frontier = [
            ((rest := way & ~facts.bits).bit_count(), rest, nodes + gain)
            for gain, ways in enumerate(chances.ways)
            if not facts.bits >> gain & 1
            for way in ways
        ]
        if board.need(first, facts) == FREE:
            frontier.append((0, 0, first))
        else:
            least[first] = (0,)
        heapq.heapify(frontier)
        needs: dict[int, int] = {}
        waiting: dict[int, list[tuple[int, int]]] = {}  # By gain: a door, and the gains that got to it.
        plain, links, push = search.plain, search.links, heapq.heappush
        while frontier:
            size, gains, node = heapq.heappop(frontier)
            if old := least[node]:
                search.count_work(len(old))
                if gains in old or _within(old, gains):
                    continue
            least[node] = (*old, gains)
            if node >= nodes:
                for door, before in waiting.get(node, ()):
                    push(frontier, ((both := before | gains).bit_count(), both, door))
                continue
            for gain in search.gains[node]:
                if not gain & (facts.bits | gains):
                    push(frontier, (size + 1, gains | gain, nodes + gain.bit_length() - 1))
            for other in links[node]:
                if (known := least[other]) and not known[0] & ~gains:
                    continue
                need = FREE if plain[other] else needs.get(other)
                if need is None:
                    need = needs[other] = board.need(other, facts)
                if need == FREE or (need != SHUT and need & gains):
                    push(frontier, (size, gains, other))
                elif need != SHUT:
                    for key in (nodes + bit.bit_length() - 1 for bit in each_bit(need)):
                        waiting.setdefault(key, []).append((other, gains))
                        for way in least[key]:
                            push(frontier, ((both := way | gains).bit_count(), both, other))
        return list(map(self._pool.setdefault, least[:nodes], least)), self._as_chances(least[nodes:])

    def _moves(self, state: State, lazy: _Lazy) -> Iterator[Move]:
        search, board, facts = self.search, self.board, state.facts
        held_up = board.need(state.node, facts) != FREE
        for deed in board.drops:
            yield from (Move(0, state.node, deed, each) for each in board.outcomes(deed, facts))
        for node, least in enumerate(lazy.least):
            if not least or not (held_up or board.risks[node] or search.eventful[node]):
                continue
            for deed in search.deeds_at(node, facts, held_up):
                need = FREE if deed.enters is None else board.door_need(deed.enters, facts.bits)
                ways: Iterable[int] = () if need == SHUT else least
                if need > 0:
                    openers = [
                        way for bit in each_bit(need) for way in lazy.chances.ways[bit.bit_length() - 1]
                    ]
                    ways = [gains | way for gains in ways for way in openers]
                for gains in ways:
                    before = facts.gaining(gains)
                    for outcome in board.outcomes(deed, before):
                        if outcome.facts != before or deed.lands is not None:
                            yield Move(gains, node, deed, outcome)


def _within(ways: Least, gains: int) -> bool:
    return any(not way & ~gains for way in ways)
