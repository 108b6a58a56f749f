"""The way on foot from the party to the nearest action that brings a win closer."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count

from crawler.authoring.hinting.distances import Distances
from crawler.authoring.proving.attractor import Step
from crawler.authoring.proving.diagrams import CannotTell
from crawler.authoring.proving.events import State
from crawler.authoring.proving.from_save import Translation
from crawler.authoring.proving.moves import Move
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


_Trail = tuple[Leg, "_Trail"] | None  # The last leg, and those before it.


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
        errand = later = self._find(start, state)
        if errand is None:
            raise CannotTell("the proof and the squares disagree")
        while later and self._only_treads(later.step) and not self.is_hurried(later.step.outcome.state):
            after = later.step.outcome.state
            later = self._find(later.legs[-1].end, after)
            direct = later and self._find(start, after, later.step.move)
            if direct is None or self._after_walking(self._approach(direct), state) != after:
                break
            errand = direct
        return errand

    def is_hurried(self, state: State) -> bool:
        subject = self.model.subject
        return any(state.value_of(subject.variables.running(each.id)) for each in subject.relevance.timers)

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
            if move.action.verb == "step" and move.able in state and distances.knows(move.target)
        )
        return not self.is_hurried(state) and any(
            each.won is False or (each.won is None and distances.of(move.target, each.state) is None)
            for move in steps
            for each in move.event.outcomes(state)
        )

    def is_fussy(self, errand: Errand) -> bool:
        """Whether the same action, done from earlier on the way, would be of no use."""
        step, distances = errand.step, self.distances
        distance, action = distances.of(step.move.source, step.before) or 0, step.move.action
        twins = (
            move
            for area in {self.areas.of[leg.start] for leg in errand.legs}
            for move in self.model.moves_from[area]
            if action.target and (move.action.verb, move.action.target) == (action.verb, action.target)
            if move.able in step.before and move.target is move.source and not action.side
        )
        return any(distances.of(move.target, step.outcome.state) not in range(distance) for move in twins)

    def _find(self, start: Zone, state: State, only: Move | None = None) -> Errand | None:
        """The nearest useful action, or the way to this one. On foot, only clocks change the state."""
        distance = self.distances.of(self.areas.of[start], state)
        if not distance:
            return None
        useful = cache(lambda area, now: list(self.distances.useful(area, now, distance)))
        walked = cache(lambda move, now: self.distances.walked(move, now, distance))
        done: set[tuple[Zone, State]] = set()
        order = count()
        frontier: list[tuple[float, int, Zone, State, _Trail]] = [(0.0, next(order), start, state, None)]
        while frontier:
            cost, _, zone, now, trail = heapq.heappop(frontier)
            if (zone, now) in done:
                continue
            done.add((zone, now))
            for step in useful(self.areas.of[zone], now):
                if only in (None, step.move) and (legs := self._begun_from(zone, step)) is not None:
                    while trail:
                        leg, trail = trail
                        legs.append(leg)
                    return Errand(legs[::-1], step, zone)
            for leg, move in self._legs_from(zone):
                if later := walked(move, now) if move else now:
                    heapq.heappush(
                        frontier, (cost + self._cost(leg), next(order), leg.end, later, (leg, trail))
                    )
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
                    yield Leg(zone, onto, onto if move.target is target else move.target.zones[0]), move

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
