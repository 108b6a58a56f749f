"""Works back from a goal to the states from which a party can get there."""

import bisect
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import Literal

from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.districts import District
from crawler.authoring.proving.events import Outcome, State
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.moves import Move, Tour
from crawler.authoring.proving.reachability import States
from crawler.authoring.proving.sweeping import Sweeper

Party = Literal["plain", "able"]


@dataclass(frozen=True)
class Step:
    move: Move
    before: State
    outcome: Outcome


class Attractor:
    """The states, of those `within` reach, from which a party can get into the `goal`, or with none can win.

    The able party counts on luck. The plain one must get there whatever the chances and forced moves do.
    It remembers how it grew, and so can give a way there.
    """

    def __init__(
        self,
        model: Model,
        within: States,
        party: Party,
        goal: States | None = None,
        district: District | None = None,
    ) -> None:
        """With a `district`, only moves that begin there are made."""
        self.model, self.within, self.party, self.diagrams = model, within, party, model.diagrams
        self.wins = goal is None
        self.states = dict.fromkeys(model.moves_from, self.diagrams.false)
        self._with_a_move = dict(self.states)  # Before forced moves are allowed for.
        self._history: dict[Area, list[tuple[int, Bdd, Move | None]]] = defaultdict(list)
        self._clock, self._cost = 0, dict.fromkeys(self.states, 1)
        self._applied_to: dict[Move, Bdd] = {}
        self._may_hurry, self._has_hurried = True, False
        tour = district.part_of(model.tour) if district else model.tour
        groups = (
            [m for m in reversed(group) if self._can_make(m) and not (district and district.is_asleep(m))]
            for group in reversed(tour)
        )
        self._tour = [group for group in groups if group]
        self._has_clocks = party == "plain" and any(move.hurries for group in self._tour for move in group)
        self._answers, self._chances, self._clocks = map(
            self.diagrams.set_of, (self.diagrams.answers, self.diagrams.chances, self.diagrams.unwatched)
        )
        self._forced = model.forced_moves if party == "plain" else {}
        for area, states in (goal or {}).items():
            self._add(area, states, None)

    def grant(self, area: Area, states: Bdd) -> None:
        """These are known to be good, whatever forced moves do. A way ends on coming to one."""
        self._with_a_move[area] |= states
        if (wider := self.states[area] | states) != self.states[area]:
            self._clock += 1
            self.states[area], self._cost[area] = wider, self.diagrams.weigh(wider)
            self._history[area].append((self._clock, wider, None))

    @property
    def holds_the_start(self) -> bool:
        return self.states[self.model.opening].satisfiable()

    def grow(self) -> "Attractor":
        if self._has_clocks and not self._has_hurried:
            self._begin_to_hurry()
        self._grow_along(self._tour)
        return self

    def grow_at_leisure(self) -> "Attractor":
        """The plain party first does without timers, and then only waits them out.

        That needs no clocks, and leaves few states for which it must hurry, which `grow` then adds.
        """
        if self._has_clocks and not self._has_hurried:
            self._may_hurry = False
            self._grow_along(self._untimed_tour())
        self._grow_along(self._tour)
        return self

    def grow_by_actions(self) -> "Attractor":
        """One action at a time until it holds the start, so that its way from there has the fewest."""
        steps = [[move for move in group if move.is_only_a_step] for group in self._tour]
        actions = [move for group in self._tour for move in group if not move.is_only_a_step]
        walking = self._sweeper(steps)
        while True:
            while walking.sweep():
                pass
            if self.holds_the_start or not (grown := self._act(actions)):
                return self
            walking.wake(grown)

    def leading_in(self, move: Move, states: Bdd, party: Party) -> Bdd:
        """The states from which a move leads into these, in its target area, or wins if that is the goal."""
        event, good = move.event, states
        if not event.does_nothing:
            good = event.before(states) | event.won if self.wins else event.before(states)
        good = self._in_time(move, good) if party == "plain" else good & move.able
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
                if move and (begun := move.begun(state))
                for outcome in move.event.outcomes(begun)
                if (outcome.won and self.wins)
                or (outcome.won is None and self._clock_of(move.target, outcome.state) < clock)
            )
            yield step
            if step.outcome.won:
                return
            area, state = step.move.target, step.outcome.state

    def _in_time(self, move: Move, states: Bdd) -> Bdd:
        return move.in_time_for(states) if self._may_hurry else states & move.at_leisure

    def _untimed_tour(self) -> Tour:
        return [[move for move in group if move.action.verb != "timeout"] for group in self._tour]

    def _begin_to_hurry(self) -> None:
        self._may_hurry = self._has_hurried = True
        self._applied_to = {move: states for move, states in self._applied_to.items() if not move.hurries}

    def _sweeper(self, tour: Tour) -> Sweeper:
        return Sweeper(self.diagrams, tour, attrgetter("target"), partial(self._apply, self.states))

    def _grow_along(self, tour: Tour) -> None:
        self._sweeper(tour).settle([*reversed(self.model.campaign.plans)], self.model.yards)

    def _act(self, actions: list[Move]) -> set[Area]:
        """Each leads into what it held before any of them. Gives the areas that have grown."""
        self.diagrams.spend(1 + len(actions) // 100)
        return set(filter(None, map(partial(self._apply, dict(self.states)), actions)))

    def _entry(self, area: Area, state: State) -> tuple[int, Bdd, Move | None] | None:
        history = self._history[area]
        first = bisect.bisect(history, False, key=lambda entry: entry[1] in state)
        return history[first] if first < len(history) else None

    def _clock_of(self, area: Area, state: State) -> float:
        return entry[0] if (entry := self._entry(area, state)) else float("inf")

    def _can_make(self, move: Move) -> bool:
        guard = move.plain if self.party == "plain" else move.able
        return guard.satisfiable() and self.within[move.source].satisfiable()

    def _apply(self, targets: States, move: Move) -> Area | None:
        states, held, clock = targets[move.target], self.states[move.source], self._clock
        if states == self._applied_to.get(move) or held == self.within[move.source]:
            return None
        self._applied_to[move] = states
        if states == self.diagrams.false and not move.event.endings:
            return None
        if states == held and move.event.does_nothing and not (self._may_hurry and move.hurries):
            return None
        self.diagrams.spend(self._cost[move.target])
        self._add(move.source, self.leading_in(move, states, self.party), move)
        return move.source if self._clock > clock else None

    def _add(self, area: Area, states: Bdd, move: Move | None) -> None:
        wider = self._with_a_move[area] | (states & self.within[area])
        if wider == self._with_a_move[area]:
            return
        self._with_a_move[area] = wider
        safe = self._despite_forced_moves(area, wider) if area in self._forced else wider
        if safe != self.states[area]:
            self._clock += 1
            made_from = (self._cost[area], self._cost[move.target]) if move else ()
            self.states[area], self._cost[area] = safe, self.diagrams.weigh(safe, *made_from)
            self._history[area].append((self._clock, safe, move))

    def _despite_forced_moves(self, area: Area, states: Bdd) -> Bdd:
        before = None
        while before != states:
            before = states
            for move in self._forced[area]:
                self.diagrams.spend(self._cost[area])
                # A script's wait may have used up the time of any timer.
                event, safe = move.event, states.forall(self._clocks) if move.action.pause else states
                harms = move.able & ~(event.before(safe) | (event.won if self.wins else self.diagrams.false))
                states &= ~harms.exists(self._chances).exists(self._answers)
        return states
