"""Two searches over the board.

A *gain* only opens doors and can never be lost, so whether a state can still win is decided by a party that
takes every gain it meets, without branching. But gains cannot be taken for granted in the hunt for
softlocks: the classic one is to leave a key behind. So that hunt follows the laziest party instead, which
before each *risk* takes only the least sets of gains that get it there.
"""

import heapq
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from crawler.authoring.proving.board import Board
from crawler.authoring.proving.deeds import Deed
from crawler.authoring.proving.ledger import Facts, each_bit
from crawler.authoring.proving.reading import CannotTell
from crawler.authoring.proving.rooms import FREE, SHUT
from crawler.authoring.proving.stage import Outcome

_TELL_EVERY = 500
_WORK_A_STATE = 500  # Routes weighed that count as one state against the budget.
_LAST_RESORT = 10_000  # So that a softlock with no dropping in it is found first.
Least = tuple[int, ...]  # Sets of gains, none of which holds another.


class State(NamedTuple):
    facts: Facts
    node: int


class Move(NamedTuple):
    gains: int  # Taken first.
    node: int  # Where the party stands for the deed.
    deed: Deed
    outcome: Outcome

    @property
    def state(self) -> State:
        return State(self.outcome.facts, self.node if self.deed.lands is None else self.deed.lands)


@dataclass(frozen=True)
class _Lazy:
    facts: Facts
    cost: int
    least: list[Least]  # For each node, and then for each gain.


class Search:
    def __init__(self, board: Board, budget: int, progress: Callable[[int], None] | None) -> None:
        self.board, self.budget, self.progress = board, budget, progress
        self.states, self._work = 0, 0
        self.reached: set[int] = set()
        self._links = [node.links + ([] if node.far_end is None else [node.far_end]) for node in board.nodes]
        self._plain = [not node.reads and not node.eventful for node in board.nodes]
        self._gains = [[deed.gain for deed in deeds] for deeds in board.gains]
        self._eventful = [[x for x in node.links if board.nodes[x].eventful] for node in board.nodes]
        self._fullest: dict[Facts, list[tuple[int, State]]] = {}
        self._regions: dict[State, int] = {}
        self._wins: dict[bool, dict[State, bool]] = {False: {}, True: {}}
        self._pool: dict[Least, Least] = {}

    def openings(self) -> list[Move]:
        board = self.board
        return [Move(0, 0, board.opening, each) for each in board.outcomes(board.opening, board.start)]

    def spread(self, state: State, allowed: int = -1) -> tuple[Facts, list[int], int]:
        """Takes every allowed gain in reach. Returns the facts then, the nodes, and those first at hand."""
        board, (facts, first) = self.board, state
        if board.need(first, facts) != FREE:
            return facts, [first], 1 << first
        bits, plain, need = facts.bits, self._plain, board.need
        region, met, at_hand, found, done = [first], {first}, 0, 0, 0
        waiting: list[tuple[int, int]] = []
        while True:
            while done < len(region):
                node, done = region[done], done + 1
                for gain in self._gains[node]:
                    found |= gain
                for other in self._links[node]:
                    if other not in met:
                        met.add(other)
                        wanted = FREE if plain[other] else need(other, facts)
                        if wanted == FREE:
                            region.append(other)
                        elif wanted != SHUT:
                            waiting.append((other, wanted))
            at_hand = at_hand or sum(1 << node for node in region)
            bits |= found & allowed
            region += [node for node, wanted in waiting if wanted & bits]
            if done == len(region):
                return Facts(bits, facts.amounts), region, at_hand
            waiting = [each for each in waiting if not each[1] & bits]

    def fullest(self, state: State) -> State:
        """The one state that stands for all those that differ from this only by gains in reach."""
        known = self._fullest.setdefault(state.facts, [])
        for nodes, full in known:
            if nodes >> state.node & 1:
                return full
        facts, region, at_hand = self.spread(state)
        full = State(facts, min(region))
        known.append((at_hand, full))
        if full not in self._regions:
            self._regions[full] = sum(1 << node for node in region)
            self.reached.update(region)
        return full

    def region(self, full: State) -> list[int]:
        return [bit.bit_length() - 1 for bit in each_bit(self._regions[full])]

    def deeds_at(self, node: int, facts: Facts, held_up: bool) -> Iterator[Deed]:
        """A party that is `held_up` stands where it could not freely come back to, so every step counts."""
        board = self.board
        yield from board.risks[node]
        if held_up:
            yield from board.gains[node]
            yield from (board.steps[other] for other in board.nodes[node].links)
            if board.nodes[node].far_end is not None:
                yield board.steps[node]
        else:
            yield from (board.steps[x] for x in self._eventful[node] if board.need(x, facts) == SHUT)

    def eager_moves(self, full: State, paying: bool) -> Iterator[Move]:
        board, facts = self.board, full.facts
        held_up = board.need(full.node, facts) != FREE
        # From a room before from a doorway, so that a winning route stays out of closing doors.
        for node in sorted(self.region(full), key=self._plain.__getitem__, reverse=True):
            for deed in self.deeds_at(node, facts, held_up):
                barred = deed.enters is not None and board.door_need(deed.enters, facts.bits) != FREE
                if not barred and (paying or not deed.price):
                    for outcome in board.outcomes(deed, facts):
                        yield Move(0, node, deed, outcome)

    def can_win(self, state: State, paying: bool) -> bool:
        wins = self._wins[paying]
        full = self.fullest(state)
        if full not in wins:
            self._seek(full, paying, wins)
        return wins[full]

    def winning_moves(self, state: State, paying: bool) -> list[Move]:
        """With as few risks as can be."""
        return self._seek(self.fullest(state), paying, {})

    def _seek(self, first: State, paying: bool, wins: dict[State, bool]) -> list[Move]:
        came: dict[State, tuple[State, Move] | None] = {first: None}
        queue = [first]
        for state in queue:
            self._count()
            for move in self.eager_moves(state, paying):
                after = None if move.outcome.won is not None else self.fullest(move.state)
                if move.outcome.won or (after and wins.get(after)):
                    moves, wins[state] = [move], True
                    while link := came[state]:
                        state, move = link
                        moves.append(move)
                        wins[state] = True
                    return moves[::-1]
                if after and after not in came and after not in wins:
                    came[after] = (state, move)
                    queue.append(after)
        wins.update(dict.fromkeys(queue, False))
        return []

    def roam(self, states: Iterable[State], most: int) -> tuple[set[int], int] | None:
        """Every node that can be got to and every fact that can come to hold, unless that takes too long."""
        queue = list(dict.fromkeys(map(self.fullest, states)))
        met, nodes, bits = set(queue), set(), 0
        for state in queue:
            if len(queue) > most:
                return None
            nodes.update(self.region(state))
            bits |= state.facts.bits
            for move in self.eager_moves(state, True):
                nodes.add(move.node if move.deed.enters is None else move.deed.enters)
                if move.outcome.won is None and (after := self.fullest(move.state)) not in met:
                    met.add(after)
                    queue.append(after)
        return nodes, bits

    def shortest_softlock(self, paying: bool) -> list[Move]:
        """The fewest actions after which the party cannot win, or none if it always can."""
        trail: list[tuple[int, Move]] = [(-1, move) for move in self.openings() if move.outcome.won is None]
        frontier = [(0, number) for number in range(len(trail))]
        cheapest: dict[State, int] = {}
        done: dict[Facts, list[_Lazy]] = {}
        while frontier:
            cost, number = heapq.heappop(frontier)
            state = trail[number][1].state
            alike = done.setdefault(Facts(state.facts.bits & ~self.board.harmless, state.facts.amounts), [])
            if any(self._covers(lazier, state, cost) for lazier in alike):
                continue
            if not self.can_win(state, paying):
                moves = []
                while number >= 0:
                    number, move = trail[number]
                    moves.append(move)
                return moves[::-1]
            self._count()
            alike.append(lazy := _Lazy(state.facts, cost, self._least(state)))
            for move in self._lazy_moves(state, lazy.least):
                total = cost + move.gains.bit_count() + (_LAST_RESORT if move.deed.verb == "drop" else 1)
                if move.outcome.won is None and total < cheapest.get(after := move.state, total + 1):
                    cheapest[after] = total
                    heapq.heappush(frontier, (total, len(trail)))
                    trail.append((number, move))
        return []

    def _covers(self, lazier: _Lazy, state: State, cost: int) -> bool:
        """Whether a state already searched can turn into this one by gains alone, and as soon."""
        bits, least, nodes = state.facts.bits, lazier.least, len(self.board.nodes)
        extra = bits & ~lazier.facts.bits
        if lazier.facts.bits & ~bits or lazier.cost + extra.bit_count() > cost:
            return False
        wanted = (state.node, *(nodes + bit.bit_length() - 1 for bit in each_bit(extra)))
        return all(any(not gains & ~extra for gains in least[each]) for each in wanted)

    def _least(self, state: State) -> list[Least]:
        """The least sets of gains with which the party can come to each node, and to each gain."""
        board, (facts, first), nodes = self.board, state, len(self.board.nodes)
        least: list[Least] = [()] * (nodes + board.harmless.bit_length())
        if board.need(first, facts) != FREE:
            least[first] = (0,)
            return least
        needs: dict[int, int] = {}
        waiting: dict[int, list[tuple[int, int]]] = {}  # By gain: a door, and the gains that got to it.
        plain, links, push = self._plain, self._links, heapq.heappush
        frontier = [(0, 0, first)]
        while frontier:
            size, gains, node = heapq.heappop(frontier)
            if old := least[node]:
                self._count_work(len(old))
                if any(not each & ~gains for each in old):
                    continue
            least[node] = (*old, gains)
            if node >= nodes:
                for door, before in waiting.get(node, ()):
                    push(frontier, ((both := before | gains).bit_count(), both, door))
                continue
            for gain in self._gains[node]:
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
        return list(map(self._pool.setdefault, least, least))

    def _lazy_moves(self, state: State, least: list[Least]) -> Iterator[Move]:
        board, facts, nodes = self.board, state.facts, len(self.board.nodes)
        held_up = board.need(state.node, facts) != FREE
        for deed in board.drops:
            yield from (Move(0, state.node, deed, each) for each in board.outcomes(deed, facts))
        for node in range(nodes):
            if not least[node] or not (held_up or board.risks[node] or self._eventful[node]):
                continue
            for deed in self.deeds_at(node, facts, held_up):
                need = FREE if deed.enters is None else board.door_need(deed.enters, facts.bits)
                ways: Iterable[int] = () if need == SHUT else least[node]
                if need > 0:
                    openers = [way for bit in each_bit(need) for way in least[nodes + bit.bit_length() - 1]]
                    ways = [gains | way for gains in ways for way in openers]
                for gains in ways:
                    before = facts.gaining(gains)
                    for outcome in board.outcomes(deed, before):
                        if outcome.facts != before or deed.lands is not None:
                            yield Move(gains, node, deed, outcome)

    def _count_work(self, amount: int) -> None:
        self._work += amount
        if self._work >= _WORK_A_STATE:
            self._work = 0
            self._count()

    def _count(self) -> None:
        self.states += 1
        if self.states > self.budget:
            raise CannotTell(f"the search passed its budget of {self.budget:,} states")
        if self.progress and self.states % _TELL_EVERY == 0:
            self.progress(self.states)
