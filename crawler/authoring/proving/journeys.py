"""Works back from a goal one district at a time, in rounds. Each round allows one more change of district."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.attractor import Attractor, Party, Step
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.districts import District, Patch, states_in
from crawler.authoring.proving.events import State
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.reachability import Reached, States


@dataclass(frozen=True, eq=False)
class _Stage(Patch):
    """From its states, its attractor knows a way to the goal or to an earlier stage."""

    attractor: Attractor
    round: int


class Journeys:
    """The states, of those `reached`, from which a party can get into the `goal`, or with none can win.

    Within a district the party makes for one way out. So until it is `completed`, it leaves out the states
    in which chance decides which way out the plain party must take.
    """

    def __init__(self, model: Model, reached: Reached, party: Party, goal: States | None = None) -> None:
        self.model, self.reached, self.party, self.diagrams = model, reached, party, model.diagrams
        self._goal, self._may_hurry, self.rounds = goal, False, 0
        self._stages: dict[District, list[_Stage]] = {district: [] for district in model.districts}
        # By the area that they lead to, or None for the goal. Each of these holds all before it.
        self._latest: dict[District, dict[Area | None, _Stage]] = {each: {} for each in model.districts}
        self._aimed_at: dict[tuple[District, Area], Bdd] = {}

    @property
    def holds_the_start(self) -> bool:
        return self.at(self.model.opening).satisfiable()

    def at(self, area: Area, before_round: int | None = None) -> Bdd:
        stages: Iterable[_Stage] = self._latest[self.model.district_of[area]].values()
        if before_round is not None:
            every = self._stages[self.model.district_of[area]]
            stages = {each.attractor: each for each in every if each.round < before_round}.values()
        return states_in(self.diagrams, stages, area) & self.reached[area]

    def left_out(self, of: States) -> Iterator[tuple[Area, Bdd]]:
        """Each area in which it lacks some of these states, and those that it lacks."""
        diagrams = self.diagrams

        @cache
        def outside(states: Bdd, *parts: tuple[Bdd, Bdd]) -> Bdd:
            for backdrop, core in parts:
                if states != diagrams.false:
                    diagrams.spend(diagrams.weigh(backdrop))
                    states = (states & ~backdrop) | (states & ~core)
            return states

        for area, states in of.items():
            stages = reversed(self._latest[self.model.district_of[area]].values())
            if (
                left := outside(states, *((each.backdrop, each.cores[area]) for each in stages))
            ).satisfiable():
                yield area, left

    def grow_at_leisure(self) -> "Journeys":
        """The plain party only waits timers out."""
        while self.add_round():
            pass
        return self

    def grow(self) -> "Journeys":
        return self.hurrying().grow_at_leisure()

    def hurrying(self) -> "Journeys":
        """From now on the plain party may race timers."""
        if not self._may_hurry and self.model.subject.relevance.timers:
            self._may_hurry = True
            for district, latest in self._latest.items():
                for aim, stage in list(latest.items()):
                    self._note(district, aim, stage.backdrop, stage.attractor.grow())
            self.rounds += bool(self.rounds)
        return self

    def add_round(self) -> bool:
        """False if there was nothing to add."""
        if self.rounds == 0:
            for district in self._stages:
                self._begin(district)
        else:
            aims = dict.fromkeys((each, move.target) for each in self._stages for move in each.exits)
            known = {area: self.at(area) for area in dict.fromkeys(area for _, area in aims)}
            if not (
                due := [aim for aim in aims if known[aim[1]] != self._aimed_at.get(aim, self.diagrams.false)]
            ):
                return False
            for district, area in due:
                self._aimed_at[district, area] = known[area]
                self._make_for(district, area, known[area])
        self.rounds += 1
        return True

    def completed(self) -> Attractor:
        """With the whole campaign at once, which is slow."""
        whole = Attractor(self.model, self.reached, self.party, self._goal)
        for area in self.reached:
            whole.grant(area, self.at(area))
        whole.grow_at_leisure().grow()
        for district in self._stages:
            self._latest[district].clear()
            self._note(district, None, self.diagrams.true, whole)
        return whole

    def round_of(self, area: Area, states: Bdd) -> int | None:
        """The first by which it held all of these states."""
        for stage in self._stages[self.model.district_of[area]]:
            states &= ~(stage.backdrop & stage.cores[area])
            if not states.satisfiable():
                return stage.round
        return None

    def way_from(self, area: Area, state: State) -> Iterator[Step]:
        """For the plain party."""
        while (stage := self._stage_of(area, state)) and not (self._goal and self._goal[area] in state):
            for step in stage.attractor.way_from(area, state):
                yield step
                if step.outcome.won:
                    return
                area, state = step.move.target, step.outcome.state

    def _stage_of(self, area: Area, state: State) -> _Stage | None:
        stages = self._stages[self.model.district_of[area]]
        return next((each for each in stages if each.cores[area] in state and each.backdrop in state), None)

    def _begin(self, district: District) -> None:
        if self._goal is None:
            is_here = any(move.event.won.satisfiable() for move in district.moves)
            goal, within = None, self.reached.cores
        else:
            goal, within = {area: self._goal[area] for area in district.areas}, self.reached
            is_here = any(states.satisfiable() for states in goal.values())
        if is_here:
            self._grow(
                district, None, self.diagrams.true, Attractor(self.model, within, self.party, goal, district)
            )

    def _make_for(self, district: District, aim: Area, states: Bdd) -> None:
        diagrams, stage = self.diagrams, self._latest[district].get(aim)
        exits = [move for move in district.exits if move.target is aim]
        diagrams.spend(diagrams.weigh(states) * len(exits))
        entering = (
            (move, move.event.before(states) & move.able & self.reached[move.source]) for move in exits
        )
        if all(before.imp(self.at(move.source)).valid() for move, before in entering):
            return
        backdrop, core = district.split(states, self.reached[aim])
        if stage and (stage.cores[aim] & backdrop & self.reached[aim]).imp(states).valid():
            attractor = stage.attractor
        else:
            attractor = Attractor(self.model, self.reached.cores, self.party, self._goal and {}, district)
        attractor.grant(aim, core)
        self._grow(district, aim, backdrop, attractor)

    def _grow(self, district: District, aim: Area | None, backdrop: Bdd, attractor: Attractor) -> None:
        attractor.grow_at_leisure()
        self._note(district, aim, backdrop, attractor.grow() if self._may_hurry else attractor)

    def _note(self, district: District, aim: Area | None, backdrop: Bdd, attractor: Attractor) -> None:
        stage = _Stage(backdrop, dict(attractor.states), attractor, self.rounds)
        self._stages[district].append(stage)
        self._latest[district].pop(aim, None)
        self._latest[district][aim] = stage
