"""How many actions from a win each state is, for the plain party.

A hint is an action that leaves one fewer. So hints cannot go round in a circle, and none is needless.
"""

import bisect
from collections.abc import Iterator
from functools import cache

from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.attractor import Attractor, Party, Step
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.districts import District
from crawler.authoring.proving.events import State
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.moves import Move
from crawler.authoring.proving.reachability import States

WALKING = ("step", "leave")


class Distances(Attractor):
    """It keeps clear of every case that the model has a doubt about."""

    def __init__(
        self,
        model: Model,
        reached: States,
        *,
        may_hurry: bool = True,
        district: District | None = None,
        exits: States | None = None,
    ) -> None:
        """Unless it `may_hurry`, the party waits out every timer.

        With a `district`, leaving it for one of the states in `exits` is an action, and as good as a win.
        """
        self.model, self.diagrams, self._district = model, model.diagrams, district
        self._doubts, self.idle = cache(self._doubts_of), cache(self._idle)
        within = {area: states & ~self._doubts_in(area) for area, states in reached.items()}
        super().__init__(model, within, "plain", district=district)
        for area, states in (exits or {}).items():
            self.grant(area, states)
        self._may_hurry = may_hurry
        self._layers: list[States] = [dict(self.states)]  # Those within 0, 1, 2 and so on.
        self._only_walking = False
        self._walks = self._sweeper([[m for m in each if self.idle(m).satisfiable()] for each in self._tour])
        self._actions = [m for group in self._tour for m in group if not self.idle(m).valid()]
        self._applied_when: dict[bool, dict[Move, Bdd]] = {False: {}, True: {}}

    def knows(self, area: Area) -> bool:
        return self._district is None or area in self._district.areas

    def of(self, area: Area, state: State) -> int | None:
        """None if the plain party cannot win from there."""
        while self.states[area] not in state:
            if not self._add_layer():
                return None
        return bisect.bisect(self._layers, False, key=lambda layer: layer[area] in state)

    def surely_wins(self, area: Area, states: Bdd) -> bool:
        while (states & ~self.states[area]).satisfiable():
            if not self._add_layer():
                return False
        return True

    def useful(self, area: Area, state: State, distance: int) -> Iterator[Step]:
        """The actions in an area after which a win is nearer than `distance`."""
        nearer = self._layers[distance - 1]
        for move in self.model.moves_from[area]:
            if self.idle(move) in state or (begun := move.begun(state)) is None:
                continue
            if move.event.chances and self.leading_in(move, nearer[move.target], "plain") not in state:
                continue
            if self._doubts(move) not in state:
                outcomes = sorted(move.event.outcomes(begun), key=lambda outcome: len(outcome.answers))
                for each in outcomes:
                    if each.won or (each.won is None and nearer[move.target] in each.state):
                        yield Step(move, state, each)
                        break

    def walked(self, move: Move, state: State, distance: int) -> State | None:
        """The state after a move that is only walking. None if it takes time that a timer cannot spare."""
        begun = move.begun(state) if self.idle(move) in state else None
        return begun if begun and self._layers[distance][move.target] in begun else None

    def leading_in(self, move: Move, states: Bdd, party: Party) -> Bdd:
        if self._only_walking:
            return self._in_time(move, states) & self.idle(move)
        return super().leading_in(move, states, party) & ~self._doubts(move)

    def _add_layer(self) -> bool:
        self._applied_to = self._applied_when[False]
        if not (grown := self._act(self._actions)):
            return False
        self._only_walking, self._applied_to = True, self._applied_when[True]
        self._walks.wake(grown)
        while self._walks.sweep():
            pass
        self._only_walking = False
        self._layers.append(dict(self.states))
        return True

    def _idle(self, move: Move) -> Bdd:
        """Where it is only walking: it changes, asks and ends nothing, however the dice fall."""
        diagrams, event = self.diagrams, move.event
        if move.action.verb not in WALKING or not self.knows(move.target):
            return diagrams.false
        same = diagrams.all(diagrams.manager.var(bit).equiv(value) for bit, value in event.changes.items())
        asks = diagrams.any(question.asked for question in event.questions)
        return ~self._in_any_case(~same | asks | ~event.goes_on | self._doubts(move))

    def _doubts_of(self, move: Move) -> Bdd:
        return self._in_any_case(self.diagrams.any(where for where, _ in move.event.doubts))

    def _doubts_in(self, area: Area) -> Bdd:
        forced = (move.able & self._doubts(move) for move in self.model.moves_from[area] if move.is_forced)
        of_floor = (where for where, _ in self.model.doubts[area.floor] if area.zones)
        return self._in_any_case(self.diagrams.any([*forced, *of_floor]))

    def _in_any_case(self, where: Bdd) -> Bdd:
        if where.node_var() is None:
            return where
        return where.exists(self.diagrams.set_of([*self.diagrams.answers, *self.diagrams.chances]))
