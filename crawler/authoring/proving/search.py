"""The eager party, which decides whether a state can still win.

A *gain* only opens doors and can never be lost, so this party takes every gain that it meets, without
branching. It branches only on *risks*, which are all other deeds.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from crawler.authoring.proving.board import Board
from crawler.authoring.proving.deeds import Deed
from crawler.authoring.proving.ledger import Facts, each_bit
from crawler.authoring.proving.reading import CannotTell
from crawler.authoring.proving.rooms import FREE, SHUT
from crawler.authoring.proving.stage import Outcome

_TELL_EVERY = 500
_WORK_A_STATE = 500  # Routes weighed that count as one state against the budget.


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


class Search:
    def __init__(self, board: Board, budget: int, progress: Callable[[int], None] | None) -> None:
        self.board, self.budget, self.progress = board, budget, progress
        self.states, self._work = 0, 0
        self.reached: set[int] = set()
        self.links = [node.links + ([] if node.far_end is None else [node.far_end]) for node in board.nodes]
        self.plain = [not node.reads and not node.eventful for node in board.nodes]
        self.gains = [[deed.gain for deed in deeds] for deeds in board.gains]
        self.eventful = [[x for x in node.links if board.nodes[x].eventful] for node in board.nodes]
        self._fullest: dict[Facts, list[tuple[int, State]]] = {}
        self._regions: dict[State, int] = {}
        self._wins: dict[bool, dict[State, bool]] = {False: {}, True: {}}

    def openings(self) -> list[Move]:
        board = self.board
        return [Move(0, 0, board.opening, each) for each in board.outcomes(board.opening, board.start)]

    def spread(self, state: State, allowed: int = -1) -> tuple[Facts, list[int], int]:
        """Takes every allowed gain in reach. Returns the facts then, the nodes, and those first at hand."""
        board, (facts, first) = self.board, state
        if board.need(first, facts) != FREE:
            return facts, [first], 1 << first
        bits, plain, need = facts.bits, self.plain, board.need
        region, met, at_hand, found, done = [first], {first}, 0, 0, 0
        waiting: list[tuple[int, int]] = []
        scripted = 0
        while True:
            while done < len(region):
                node, done = region[done], done + 1
                for gain in self.gains[node]:
                    found |= gain
                for other in self.links[node]:
                    if other not in met:
                        met.add(other)
                        wanted = FREE if plain[other] else need(other, facts)
                        if wanted == FREE:
                            region.append(other)
                        elif wanted != SHUT:
                            waiting.append((other, wanted))
                        else:
                            scripted |= board.steps[other].reads
            at_hand = at_hand or sum(1 << node for node in region)
            bits |= found & allowed
            region += [node for node, wanted in waiting if wanted & bits]
            if done == len(region):
                after = Facts(bits, facts.amounts)
                if (
                    scripted & bits & ~facts.bits
                ):  # A square whose script gives a gain is plain once it is held.
                    after, region, _ = self.spread(State(after, first), allowed)
                return after, region, at_hand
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
            yield from (board.steps[x] for x in self.eventful[node] if board.need(x, facts) == SHUT)

    def eager_moves(self, full: State, paying: bool) -> Iterator[Move]:
        board, facts = self.board, full.facts
        held_up = board.need(full.node, facts) != FREE
        # From a room before from a doorway, so that a winning route stays out of closing doors.
        for node in sorted(self.region(full), key=self.plain.__getitem__, reverse=True):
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
            self.count()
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

    def everywhere(self, starts: list[State], most: int) -> set[int] | None:
        """The nodes that some play gets to. The search ends early once it has met all that are linked."""
        linked = list(dict.fromkeys(state.node for state in starts))
        known = set(linked)
        for node in linked:
            linked += set(self.links[node]) - known
            known.update(self.links[node])
        found = self.roam(starts, most, known)
        return found[0] if found else None

    def roam(
        self, states: Iterable[State], most: int, enough: set[int] | None = None
    ) -> tuple[set[int], int] | None:
        """Every node that can be got to and every fact that can come to hold, unless that takes too long."""
        queue = list(dict.fromkeys(map(self.fullest, states)))
        met, nodes, bits = set(queue), set[int](), 0
        for state in queue:
            if len(queue) > most:
                return None
            if enough and enough <= nodes:
                break
            nodes.update(self.region(state))
            bits |= state.facts.bits
            for move in self.eager_moves(state, True):
                nodes.add(move.node if move.deed.enters is None else move.deed.enters)
                if move.outcome.won is None and (after := self.fullest(move.state)) not in met:
                    met.add(after)
                    queue.append(after)
        return nodes, bits

    def replayed(self, moves: list[Move], allowed: int) -> list[Move] | None:
        """The same risks, with each allowed gain taken as soon as it is in reach, if that gets there."""
        board, line = self.board, moves[:1]
        for move in moves[1:]:
            state, enters = line[-1].state, move.deed.enters
            facts, region, _ = self.spread(state, allowed)
            if move.node not in region or (enters is not None and board.door_need(enters, facts.bits)):
                return None
            wanted = move.outcome
            risky = wanted.facts.bits & ~board.harmless, wanted.facts.amounts, wanted.won
            for outcome in board.outcomes(move.deed, facts):
                if (outcome.facts.bits & ~board.harmless, outcome.facts.amounts, outcome.won) == risky:
                    line.append(Move(facts.bits & ~state.facts.bits, move.node, move.deed, outcome))
                    break
        return line if len(line) == len(moves) else None

    def count_work(self, amount: int) -> None:
        self._work += amount
        if self._work >= _WORK_A_STATE:
            self._work = 0
            self.count()

    def count(self) -> None:
        self.states += 1
        if self.states > self.budget:
            raise CannotTell(f"the search passed its budget of {self.budget:,} states")
        if self.progress and self.states % _TELL_EVERY == 0:
            self.progress(self.states)
