"""Fixed points over a model: the states that can be reached, and those from which a goal can be."""

import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.events import Outcome, State
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.moves import Move

States = Mapping[Area, Bdd]
Party = Literal["plain", "able"]


@dataclass(frozen=True)
class Step:
    move: Move
    before: State
    outcome: Outcome


def reachable(model: Model, area: Area, state: State) -> dict[Area, Bdd]:
    """All that the able party can get into from here."""
    diagrams = model.diagrams
    found = dict.fromkeys(model.moves_from, diagrams.false) | {area: state.as_set(diagrams)}
    cost, applied_to = dict.fromkeys(found, 1), dict.fromkeys(model.tour, diagrams.false)
    grew = True
    while grew:
        grew = False
        diagrams.spend(len(model.tour) // 100)
        for move in model.tour:
            while (states := found[move.source]) != applied_to[move]:
                applied_to[move] = states
                diagrams.spend(cost[move.source])
                wider = found[move.target] | move.event.after(states & move.able)
                if wider != found[move.target]:
                    found[move.target], grew = wider, True
                    cost[move.target] = diagrams.weigh(wider)
    return found


class Attractor:
    """The states, of those `within` reach, from which a party can get into the `goal`, or with none can win.

    The able party counts on luck. The plain one must get there whatever the chances and forced moves do.
    It remembers how it grew, and so can give a way there.
    """

    def __init__(self, model: Model, within: States, party: Party, goal: States | None = None) -> None:
        self.model, self.within, self.party, self.diagrams = model, within, party, model.diagrams
        self.wins = goal is None
        self.states = dict.fromkeys(within, self.diagrams.false)
        self._with_a_move = dict(self.states)  # Before forced moves are allowed for.
        self._history: dict[Area, list[tuple[int, Bdd, Move | None]]] = defaultdict(list)
        self._clock, self._cost = 0, dict.fromkeys(within, 1)
        self._applied_to: dict[Move, Bdd] = {}
        self._answers, self._chances = map(
            self.diagrams.set_of, (self.diagrams.answers, self.diagrams.chances)
        )
        guards = ((move, move.plain if party == "plain" else move.able) for move in reversed(model.tour))
        self._moves = [
            move for move, guard in guards if guard.satisfiable() and within[move.source].satisfiable()
        ]
        self._forced = {
            area: [m for m in moves if m.is_forced and party == "plain"]
            for area, moves in model.moves_from.items()
        }
        for area, states in (goal or {}).items():
            self._add(area, states, None)

    @property
    def holds_the_start(self) -> bool:
        return self.states[self.model.opening].satisfiable()

    def grow(self) -> "Attractor":
        while self._sweep(self._moves, self.states):
            pass
        return self

    def grow_by_actions(self) -> "Attractor":
        """One action at a time until it holds the start, so that its way from there has the fewest."""
        steps = [
            move
            for move in self._moves
            if move.action.verb in ("begin", "step", "leave") and move.event.is_silent
        ]
        is_step = set(steps)
        actions = [move for move in self._moves if move not in is_step]
        while True:
            while self._sweep(steps, self.states):
                pass
            if self.holds_the_start or not self._sweep(actions, dict(self.states)):
                return self

    def leading_in(self, move: Move, states: Bdd, party: Party) -> Bdd:
        """The states from which a move leads into these, in its target area, or wins if that is the goal."""
        event = move.event
        good = event.before(states) | event.won if self.wins else event.before(states)
        good &= move.plain if party == "plain" else move.able
        if event.branches:
            good = (good.forall if party == "plain" else good.exists)(self._chances).exists(self._answers)
        return good

    def way_from(self, area: Area, state: State) -> Iterator[Step]:
        """For the plain party. Each move leads to a state that was added earlier."""
        while (entry := self._entry(area, state)) and entry[2]:
            clock, _, recorded = entry
            step = next(
                Step(move, state, outcome)
                for move in (recorded, *self.model.moves_from[area])
                if move and move.plain in state
                for outcome in move.event.outcomes(state)
                if (outcome.won and self.wins)
                or (outcome.won is None and self._clock_of(move.target, outcome.state) < clock)
            )
            yield step
            if step.outcome.won:
                return
            area, state = step.move.target, step.outcome.state

    def _entry(self, area: Area, state: State) -> tuple[int, Bdd, Move | None] | None:
        history = self._history[area]
        first = bisect.bisect(history, False, key=lambda entry: entry[1] in state)
        return history[first] if first < len(history) else None

    def _clock_of(self, area: Area, state: State) -> float:
        return entry[0] if (entry := self._entry(area, state)) else float("inf")

    def _sweep(self, moves: Iterable[Move], targets: States) -> bool:
        clock = self._clock
        for count, move in enumerate(moves):
            if count % 100 == 0:
                self.diagrams.spend(1)
            while (states := targets[move.target]) != self._applied_to.get(move):
                self._applied_to[move] = states
                if self.states[move.source] != self.within[move.source]:
                    self.diagrams.spend(self._cost[move.target])
                    self._add(move.source, self.leading_in(move, states, self.party), move)
        return self._clock > clock

    def _add(self, area: Area, states: Bdd, move: Move | None) -> None:
        wider = self._with_a_move[area] | (states & self.within[area])
        if wider == self._with_a_move[area]:
            return
        self._with_a_move[area] = wider
        safe = self._despite_forced_moves(area, wider) if self._forced[area] else wider
        if safe != self.states[area]:
            self._clock += 1
            self.states[area], self._cost[area] = safe, self.diagrams.weigh(safe)
            self._history[area].append((self._clock, safe, move))

    def _despite_forced_moves(self, area: Area, states: Bdd) -> Bdd:
        before = None
        while before != states:
            before = states
            for move in self._forced[area]:
                self.diagrams.spend(self._cost[area])
                event = move.event
                harms = move.able & ~(
                    event.before(states) | (event.won if self.wins else self.diagrams.false)
                )
                states &= ~harms.exists(self._chances).exists(self._answers)
        return states
