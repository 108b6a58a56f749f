"""The way on foot from the party to the nearest action that brings a win closer."""

import heapq
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import count

from crawler.authoring.hinting.distances import Distances
from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.diagrams import CannotTell
from crawler.authoring.proving.events import State
from crawler.authoring.proving.from_save import Translation
from crawler.authoring.proving.moves import Move
from crawler.authoring.proving.reachability import Step
from crawler.authoring.proving.sources import Figure
from crawler.authoring.proving.zones import Zone
from crawler.fixtures.thing import Placed

# In squares. A secret is given away only if there is no other way.
_TRAP_COST, _STAIRS_COST, _SECRET_COST = 40, 40, 10_000


@dataclass(frozen=True)
class Leg:
    start: Zone
    onto: Zone
    end: Zone  # Elsewhere, if what stands on `onto` carries the party off.


@dataclass(frozen=True)
class Errand:
    legs: list[Leg]
    step: Step
    end: Zone  # Where the action is begun.


class Ways:
    def __init__(self, distances: Distances, present: Translation) -> None:
        self.distances, self.present, self.world = distances, present, present.world
        self.model, self.areas = distances.model, distances.model.areas

    def next_errand(self, start: Zone, state: State) -> Errand:
        """A script's square that lies on the way to something else is no errand of its own."""
        errand = later = self._nearest(start, state)
        while self._only_treads(later.step):
            after = later.step.outcome.state
            later = self._nearest(later.legs[-1].end, after)
            direct = self._find(start, after, partial(_if_in, later.step))
            if direct is None or self._after_walking(self._approach(direct), state) != after:
                break
            errand = direct
        return errand

    def secret_on(self, zone: Zone) -> Placed | None:
        """A barrier that the proof takes for granted, and that a player might walk past."""
        barrier = self.areas.zones[zone.floor].barrier(zone)
        is_free = barrier is not None and barrier.id in self.areas.free
        return barrier if barrier and is_free and not self.world.will_open(barrier) else None

    def is_perilous(self, errand: Errand) -> bool:
        """Whether there is a step off its way after which the plain party cannot win."""
        state, distances = errand.step.before, self.distances
        passed = {self.areas.of[zone] for zone in (errand.end, *(leg.start for leg in errand.legs))}
        steps = (
            move
            for area in passed
            for move in self.model.moves_from[area]
            if move.action.verb == "step" and move.able in state
        )
        return any(
            each.won is False or (each.won is None and distances.of(move.target, each.state) is None)
            for move in steps
            for each in move.event.outcomes(state)
        )

    def _nearest(self, start: Zone, state: State) -> Errand:
        distance = self.distances.of(self.areas.of[start], state)
        useful = cache(lambda area: list(self.distances.useful(area, state, distance or 0)))
        if not distance or (found := self._find(start, state, useful)) is None:
            raise CannotTell("the proof and the squares disagree")
        return found

    def _find(self, start: Zone, state: State, steps_in: Callable[[Area], list[Step]]) -> Errand | None:
        came: dict[Zone, Leg | None] = {}
        order = count()
        frontier: list[tuple[float, int, Zone, Leg | None]] = [(0.0, next(order), start, None)]
        idle = cache(lambda move: self.distances.idle(move) in state and move.plain in state)
        while frontier:
            cost, _, zone, by = heapq.heappop(frontier)
            if zone in came:
                continue
            came[zone] = by
            for step in steps_in(self.areas.of[zone]):
                if (last := self._begun_from(zone, step)) is not None:
                    end = zone
                    while leg := came[zone]:
                        last.append(leg)
                        zone = leg.start
                    return Errand(last[::-1], step, end)
            for leg, move in self._legs_from(zone):
                if leg.end not in came and (move is None or idle(move)):
                    heapq.heappush(frontier, (cost + self._cost(leg), next(order), leg.end, leg))
        return None

    def _legs_from(self, zone: Zone) -> Iterator[tuple[Leg, Move | None]]:
        """Each with its move, if it leaves the area."""
        source = self.areas.of[zone]
        for onto in (other for other, on_grid in self.areas.zones[zone.floor].links(zone) if on_grid):
            if (target := self.areas.of[onto]) is source:
                yield Leg(zone, onto, onto), None
                continue
            enters = target.is_eventful and onto.square != zone.square
            for move in self.model.moves_from[source]:
                action = move.action
                if action.verb == "step" and action.onto is target and action.enters_square == enters:
                    yield Leg(zone, onto, onto if move.target is target else self._landing(move)), move

    def _landing(self, move: Move) -> Zone:
        return move.target.zones[0]

    def _begun_from(self, zone: Zone, step: Step) -> list[Leg] | None:
        """None if the action cannot be done from here. A step is itself one more leg."""
        action = step.move.action
        if action.verb == "step":
            return next(([leg] for leg, move in self._legs_from(zone) if move is step.move), None)
        if isinstance(action.target, Figure) and (action.target.roams or action.verb == "attack"):
            body = self.present.body_of(action.target)
            square = body.square if body else action.target.square
            is_here = any(each.square == square for each in step.move.source.zones)
            return [] if zone.square == square or not is_here else None
        stances = [stance.zone for stance, where in action.stances if where in step.before]
        return [] if not stances or zone in stances else None

    def _only_treads(self, step: Step) -> bool:
        move, outcome = step.move, step.outcome
        return (
            move.action.verb == "step" and outcome.won is None and not (outcome.answers or move.event.chances)
        )

    def _approach(self, errand: Errand) -> list[Leg]:
        return errand.legs[:-1] if errand.step.move.action.verb == "step" else errand.legs

    def _after_walking(self, legs: list[Leg], state: State) -> State | None:
        """None unless the party is sure to get through with no choice to make."""
        for leg in legs:
            moves = [move for each, move in self._legs_from(leg.start) if each == leg]
            if (move := next((m for m in moves if m is None or m.plain in state), ...)) is ...:
                return None
            if move and self.distances.idle(move) not in state:
                step = Step(move, state, next(move.event.outcomes(state)))
                if not self._only_treads(step) or any(where in state for where, _ in move.event.doubts):
                    return None
                state = step.outcome.state
        return state

    def _cost(self, leg: Leg) -> float:
        onto = leg.onto
        placed = self.model.campaign.plans[onto.floor].on.get(onto.square)
        if self.secret_on(onto):
            return _SECRET_COST
        if leg.end != onto:
            return _STAIRS_COST
        return 0 if onto.part else _TRAP_COST if placed and self.world.transition(placed, "touch") else 1


def _if_in(step: Step, area: Area) -> list[Step]:
    return [step] if area is step.move.source else []
