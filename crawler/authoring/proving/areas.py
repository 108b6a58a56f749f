"""Joins zones into areas: stretches that the party can cross with nothing to stop it and nothing set off."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from crawler.authoring.proving import coverage, distances, prompts
from crawler.authoring.proving.situation import UNKNOWN, Situation, Subject
from crawler.authoring.proving.sources import Figure
from crawler.authoring.proving.zones import Zone, Zones
from crawler.fixtures.conditions import Value
from crawler.fixtures.machine import Announce, Cause, Set
from crawler.fixtures.thing import Placed
from crawler.grid import SQUARE, Spot, Square
from crawler.world.paths import flood

_SQUARES_A_SHOT, _MOST_TIMED = 12, 600
NEAREST_USE = 0.06  # Metres to spare, beyond the party's own radius, with which a barrier can be reached.


@dataclass(eq=False)
class Area:
    floor: str
    zones: list[Zone] = field(default_factory=list)  # None for the opening, and for a shop's counter.
    gate: Placed | None = None  # The barrier whose slab it is.
    is_solid: bool = False  # The party never fits.
    is_eventful: bool = False  # It lies on one square, and stepping onto that sets something off.
    threats: tuple[Figure, ...] = ()  # A party here must fight these.
    regions: Hashable = ()  # Areas that are alike in this are alike to every trigger's `at`.

    @property
    def square(self) -> Square | None:
        """One that stands for them all."""
        return self.zones[0].square if self.zones else None


# Zones that touch are one area if they agree in these: gate, room to fit, event square, threats, regions,
# and the square of one that a timer may be running on.
_Mark = tuple[Placed | None, bool, Square | None, tuple[Figure, ...], Hashable, Square | None]


class Areas:
    def __init__(self, subject: Subject) -> None:
        self.subject, self.campaign = subject, subject.campaign
        self.zones = {floor: Zones(subject.passage(floor)) for floor in self.campaign.plans}
        self.all: list[Area] = []
        self.of: dict[Zone, Area] = {}
        self.free = {
            placed.id
            for placed in subject.relevance.things.values()
            if placed.opens and self._is_free(placed)
        }
        things = subject.relevance.things.values()
        self._landings = {end for placed in things for end in distances.landings(self.campaign, placed.spot)}
        self._timed = {spot for timer in subject.relevance.timers for spot in self._within_a_walk(timer)}
        for floor, plan in self.campaign.plans.items():
            subject.diagrams.spend(len(plan.cells) // 10)
            self._divide(floor)

    def at(self, floor: str, square: Square) -> Area:
        return self.of[Zone(floor, square)]

    def on(self, floor: str) -> list[Area]:
        return [area for area in self.all if area.floor == floor and area.zones and not area.is_solid]

    def _within_a_walk(self, timer: Placed) -> set[Spot]:
        """Each of these squares is an area of its own, so that the plain party's time is counted closely."""
        speeds = Situation(self.subject, timer.floor).cases(coverage.SPEEDS, crouched=False, running=False)
        metres = self.subject.relevance.timers[timer] * max(rule.number("speed") for _, rule in speeds)
        start = _SQUARES_A_SHOT if "shot" in self.campaign.machines[timer.id].causes else 2
        return distances.squares_near(self.campaign, timer.spot, int(metres / SQUARE) + start, _MOST_TIMED)

    def _divide(self, floor: str) -> None:
        zones, marks = self.zones[floor], self._marks(floor)
        for first in zones:
            if first in self.of:
                continue
            mark = marks[first]
            gate, fits, eventful, threats, regions, _ = mark
            area = self.of[first] = Area(
                floor, [first], gate, not fits, eventful is not None, threats, regions
            )
            self.all.append(area)
            for zone in area.zones:
                for other, on_grid in zones.links(zone):
                    if on_grid and other not in self.of and marks[other] == mark:
                        self.of[other] = area
                        area.zones.append(other)

    def _marks(self, floor: str) -> dict[Zone, _Mark]:
        zones, plan, relevance = self.zones[floor], self.campaign.plans[floor], self.subject.relevance
        triggers = [listener.trigger for listener in relevance.listeners[floor]]
        on_entry = [trigger for trigger in triggers if trigger.event == "square_entered"]
        bounded = [trigger for trigger in triggers if trigger.is_bounded]
        acts = {
            placed.square
            for placed in plan.on.values()
            if placed.id in relevance.things
            and self.campaign.machines[placed.id].causes & {"enter", "stand", "touch", "presence"}
        }
        acts |= relevance.yards.squares[floor] | {
            spot.square for spot in self._landings if spot.floor == floor
        }
        threats: dict[Square, tuple[Figure, ...]] = {}
        for figure, square in self._threatened(floor):
            threats[square] = (*threats.get(square, ()), figure)
        marks: dict[Zone, _Mark] = {}
        for zone in zones:
            square, barrier, fits = zone.square, zones.barrier(zone), zones.fits(zone)
            gate = (
                barrier if barrier and (not fits or (barrier.opens and barrier.id not in self.free)) else None
            )
            eventful = square in acts or any(trigger.covers(square, plan.regions) for trigger in on_entry)
            timed = square if Spot(floor, square) in self._timed else None
            regions = tuple(trigger.covers(square, plan.regions) for trigger in bounded) if bounded else ()
            marks[zone] = (gate, fits, square if eventful else None, threats.get(square, ()), regions, timed)
        return marks

    def _threatened(self, floor: str) -> Iterator[tuple[Figure, Square]]:
        """A monster that never moves, and that there is no fleeing from, cannot be sneaked past."""
        situation, plan = Situation(self.subject, floor), self.campaign.plans[floor]
        for figure in self.subject.relevance.figures.values():
            if figure.floor != floor or not figure.kind.hostile or figure.roams:
                continue
            if "Boss" in figure.kind.flags or self._forbids_flight(situation):
                cases = situation.cases(coverage.HUNT, actor=figure.kind.facts, crouched=UNKNOWN)
                reach = max(each.number("engageDistance") for _, each in cases) / SQUARE
                for x, y in flood(
                    plan, figure.square, lambda square: square not in plan.barred, 2 * int(reach)
                ):
                    if (x - figure.square[0]) ** 2 + (y - figure.square[1]) ** 2 <= reach**2:
                        yield figure, (x, y)

    def _forbids_flight(self, situation: Situation) -> bool:
        """By a rule of the author's. The built-in one is for bosses."""
        hopeless = (each for _, each in situation.cases(coverage.FLEE) if not each.number("fleeChance"))
        return any(each.matched[0].source != self.campaign.base_layers[0].source for each in hopeless)

    def _is_free(self, placed: Placed) -> bool:
        """Whether a barrier can always be opened, whatever has happened, with no effect on anything else."""
        machine, situation = self.campaign.machines[placed.id], Situation(self.subject, placed.floor)
        if self.subject.relevance.is_heard(placed.floor, placed.id) or not machine.causes <= {"use", "sight"}:
            return False
        if any(not test.key.startswith("own.") for test in machine.mentions.tests):
            return False
        near = self.zones[placed.floor].radius + NEAREST_USE
        if not situation.where(coverage.REACH, lambda rule: rule.number("reach") >= near).valid():
            return False
        states: list[dict[str, Value]] = [machine.start]
        leads_to: list[list[int]] = []
        for own in states:
            offers = [where for _, where in prompts.thing_offers(situation, placed, own)]
            seen = situation.false
            if (
                machine.taken("sight", {"own": own})
                and placed.sort not in self.subject.passage(placed.floor).shots_pass
            ):
                facts = situation.facts(placed, own)
                seen = situation.where(
                    coverage.DISCOVERY, lambda rule: rule.number("discoverWithin") >= near, thing=facts
                )
            if len(offers) > 1 or any(where.node_var() is not None for where in (*offers, seen)):
                return False
            causes: list[Cause] = ["sight"] if seen.valid() else ["use"] if offers[0].valid() else []
            leads_to.append([])
            for transition in filter(None, (machine.taken(cause, {"own": own}) for cause in causes)):
                if not all(isinstance(effect, Set | Announce) for effect in transition.then):
                    return False
                after = own | {each.variable: each.value for each in transition.then if isinstance(each, Set)}
                states += [] if after in states else [after]
                leads_to[-1].append(states.index(after))
        opens = {number for number, own in enumerate(states) if machine.holds("open", {"own": own})}
        for _ in states:
            opens |= {number for number, later in enumerate(leads_to) if opens.intersection(later)}
        return len(opens) == len(states)
