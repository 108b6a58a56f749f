"""The states that the able party can reach, worked out one district at a time."""

from collections.abc import Hashable, Mapping
from functools import cache
from itertools import cycle, groupby

from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.districts import District, Patch, states_in
from crawler.authoring.proving.events import State
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.moves import Move, Tour
from crawler.authoring.proving.sweeping import Sweeper

States = Mapping[Area, Bdd]


class Reached(dict[Area, Bdd]):
    """The states in each area. Its `cores` hold those and more, and say little of other districts."""

    def __init__(self, model: Model, patches: Mapping[District, list[Patch]]) -> None:
        diagrams, hall_of = model.diagrams, model.halls.of
        self.cores: dict[Area, Bdd] = {}
        for district, its in patches.items():

            @cache
            def joined(*cores: Bdd, district: District = district) -> tuple[Bdd, Bdd]:
                its = patches[district]
                states = diagrams.any(patch.backdrop & core for patch, core in zip(its, cores, strict=True))
                diagrams.spend(sum(diagrams.weigh(patch.backdrop) for patch in its))
                return states, diagrams.any(map(district.alone, cores))

            for area in district.areas:
                self[area], self.cores[area] = joined(*(patch.cores[hall_of[area]] for patch in its))

    @property
    def most_nodes(self) -> int:
        return max(states.node_count() for states in set(self.values()))

    def holds(self, others: States) -> bool:
        return all(states.imp(self[area]).valid() for area, states in others.items())


def reachable(model: Model, area: Area, state: State) -> Reached:
    """All that the able party can get into from here."""
    return reachable_from(model, {area: state.as_set(model.diagrams)})


def reachable_from(model: Model, starts: States) -> Reached:
    return _Search(model).run(starts)


class _Search:
    """Floods each district from every hall that it is entered by, again whenever more states come there."""

    def __init__(self, model: Model) -> None:
        self.model, self.diagrams, self._hall_of = model, model.diagrams, model.halls.of
        self._clocks = self.diagrams.set_of(self.diagrams.unwatched)
        self._entering: dict[Area, Bdd] = {}
        self._due: dict[Area, None] = {}
        self._floods: dict[District, dict[Area, _Flood]] = {district: {} for district in model.districts}

    def run(self, starts: States) -> Reached:
        model = self.model
        for area, states in starts.items():
            self._arrive(area, states)
        # Districts take turns as a walk meets them, so that a hub carries each wing's gains to the next.
        met = groupby(model.district_of[group[0].source] for group in model.tour)
        turns = cycle([*(district for district, _ in met), *model.districts])
        while self._due:
            district = next(turns)
            while hall := next((each for each in self._due if each in district.areas), None):
                del self._due[hall]
                self._enter(district, hall, self._entering[hall])
        patches = {district: [each.patch for each in its.values()] for district, its in self._floods.items()}
        return Reached(model, patches)

    def _arrive(self, area: Area, states: Bdd) -> None:
        before = self._entering.get(hall := self._hall_of[area], self.diagrams.false)
        if (wider := before | states.exists(self._clocks)) != before:
            self._entering[hall], self._due[hall] = wider, None

    def _enter(self, district: District, hall: Area, states: Bdd) -> None:
        diagrams, here = self.diagrams, self._floods[district]
        diagrams.spend(cost := diagrams.weigh(states))
        if states.imp(states_in(diagrams, (each.patch for each in here.values()), hall)).valid():
            return
        district.wake_for(states)
        backdrop, core = district.split(states)
        if hall not in here or not (here[hall].source & backdrop).imp(states).valid():
            here[hall] = _Flood(self.model, district, hall)
        patch = here[hall].spread(backdrop, core)
        for other in [each for each in here if each is not hall]:
            diagrams.spend(cost)
            if self._entering[other].imp(backdrop & patch.cores[other]).valid():
                del here[other]
        for move in district.exits:
            diagrams.spend(cost)
            after = move.event.after(patch.cores[self._hall_of[move.source]], move.able)
            self._arrive(move.target, after & patch.backdrop)


class _Flood:
    """All that is reached within a district from one of its halls."""

    def __init__(self, model: Model, district: District, hall: Area) -> None:
        self.model, self.diagrams, self._district, self._hall = model, model.diagrams, district, hall
        self._hall_of, self._tours = model.halls.of, model.widening_tours[district]
        self._clocks = self.diagrams.set_of(self.diagrams.unwatched)
        self._found = dict.fromkeys((self._hall_of[area] for area in district.areas), self.diagrams.false)
        self._cost = dict.fromkeys(self._found, 1)
        self._applied_to: dict[Move, Bdd] = {}
        self._latest: dict[Hashable, tuple[Bdd, Bdd]] = {}
        self.source = self.diagrams.false  # The cores that it has been given.
        self.patch = Patch(self.diagrams.false, self._found)

    def spread(self, backdrop: Bdd, core: Bdd) -> Patch:
        """Mishaps are tried even if the core is not new, since the backdrop may have woken some."""
        self.source |= core
        if self._add(self._hall, core, self.diagrams.weigh(core)):
            for tour in self._tours:
                self._settle(tour)
            self._tours = self._tours[-1:]
        while self._try_mishaps():
            self._settle(self._tours[-1])
        self.patch = Patch(backdrop, self._found)
        return self.patch

    def _settle(self, tour: Tour) -> None:
        """Most mishaps can happen all over a floor and add nothing, so they are tried only at the end."""
        fruitful = self._district.fruitful
        groups = [[move for move in group if not move.is_a_mishap or move in fruitful] for group in tour]
        sweeper = Sweeper(self.diagrams, groups, lambda move: self._hall_of[move.source], self._apply)
        sweeper.settle([*self.model.campaign.plans], self.model.yards)

    def _try_mishaps(self) -> bool:
        mishaps = (move for group in self._tours[-1] for move in group if move.is_a_mishap)
        fruitful = [move for move in mishaps if not self._district.is_asleep(move) and self._apply(move)]
        self._district.fruitful.update(fruitful)
        return bool(fruitful)

    def _apply(self, move: Move) -> Area | None:
        source, target = self._hall_of[move.source], self._hall_of[move.target]
        states = self._found[source]
        if states == self._applied_to.get(move, self.diagrams.false):
            return None
        self._applied_to[move] = states
        is_timed = self.model.is_on_the_clock(move)
        if states == self._found[target] and move.event.does_nothing and not is_timed:
            return None
        # The same thing can be done all over a floor, and many halls have the same states.
        done = self._latest.get(key := (move.event.likeness, move.able))
        if done is None or done[0] != states:
            self.diagrams.spend(self._cost[source])
            after = move.event.after(states, move.able)
            done = self._latest[key] = states, after.exists(self._clocks) if is_timed else after
        return self._add(target, done[1], self._cost[source])

    def _add(self, hall: Area, states: Bdd, cost: int) -> Area | None:
        if (wider := self._found[hall] | states) == self._found[hall]:
            return None
        self._found[hall], self._cost[hall] = wider, self.diagrams.weigh(wider, cost, self._cost[hall])
        return hall
