"""The moves of walking about, and of using and finding things."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from functools import cache

from crawler.authoring.proving import coverage, prompts
from crawler.authoring.proving.areas import Area, Areas
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.events import Event
from crawler.authoring.proving.execution import Execution
from crawler.authoring.proving.fixture_effects import Signal, destination, named
from crawler.authoring.proving.moves import Action, Move
from crawler.authoring.proving.situation import Situation
from crawler.authoring.proving.stances import Stance, Stances, by_area
from crawler.fixtures.machine import Cause, Give, Strike
from crawler.fixtures.thing import Placed
from crawler.grid import Spot, Square
from crawler.world import shapes
from crawler.world.shapes import Box


class Approach:
    """From which areas something can be aimed at, at each reach that the rules may give."""

    def __init__(self, stances: Stances, box: Box, square: Square) -> None:
        self._square = square
        self._within = cache(lambda reach: by_area(stances.areas, stances.around(box, square, reach)))

    def areas(self, reaches: list[tuple[Bdd, float]]) -> list[Area]:
        return list(dict.fromkeys(area for _, reach in reaches for area in self._within(reach)))

    def stances(
        self, situation: Situation, area: Area, reaches: list[tuple[Bdd, float]]
    ) -> list[tuple[Stance, Bdd]]:
        found = [
            (stance, where & situation.is_clear(stance.through))
            for where, reach in reaches
            for stance in self._within(reach).get(area, ())
        ]
        in_a_doorway = area.gate is not None and area.gate.square != self._square
        if not in_a_doorway and not any(stance.through for stance, _ in found):
            return found
        sure = has_a_free_aim(situation, area) if in_a_doorway else situation.true
        plain = [
            (each, where & sure & _none_offer(situation, each.through))
            for each, where in found
            if each.is_plain
        ]
        return [*plain, *((replace(stance, is_plain=False), where) for stance, where in found)]


def has_a_free_aim(situation: Situation, area: Area) -> Bdd:
    """A door that is waiting to shut on the party takes its crosshair."""
    if not (area.gate and area.gate.opens):
        return situation.true
    return situation.state(area.gate, "open") & _none_offer(situation, [area.gate])


def _none_offer(situation: Situation, between: Iterable[Placed | Spot]) -> Bdd:
    """An open door that offers to be shut takes the crosshair from what lies beyond it."""
    offers = (prompts.thing_offers(situation, each) for each in between if isinstance(each, Placed))
    return ~situation.diagrams.any(where for each in offers for _, where in each)


def reaches(situation: Situation) -> list[tuple[Bdd, float]]:
    return [(where, rule.number("reach")) for where, rule in situation.cases(coverage.REACH)]


def alike(area: Area) -> Hashable:
    """An event is the same in areas for which this is the same."""
    return area.regions, area.square if area.is_eventful else None


class ThingMoves:
    """Of one floor."""

    def __init__(self, areas: Areas, floor: str) -> None:
        self.areas, self.floor, self.subject = areas, floor, areas.subject
        self.campaign, self.diagrams = areas.campaign, areas.subject.diagrams
        self.plan, self.stances = self.campaign.plans[floor], Stances(areas, floor)
        self.nothing = Event(self.diagrams, {}, self.diagrams.false, self.diagrams.false)
        self._entries = cache(self._entering)

    def __iter__(self) -> Iterator[Move]:
        yield from self._steps()
        for placed in self.plan.on.values():
            machine, matters = self.campaign.machines[placed.id], placed.id in self.subject.relevance.things
            gives = any(isinstance(effect, Give) for effect in machine.effects("use"))
            if (
                (box := shapes.hitbox(self.plan, placed))
                and (matters or gives)
                and placed.id not in self.areas.free
            ):
                approach = Approach(self.stances, box, placed.square)
                yield from self._aimed(placed, approach, "use")
                if (
                    "sight" in machine.causes
                    and placed.sort not in self.subject.passage(self.floor).shots_pass
                ):
                    yield from self._aimed(placed, approach, "sight")
            if matters and any(not isinstance(effect, Strike) for effect in machine.effects("touch")):
                yield self._touch(placed)
            yield from self._carrying(placed)

    def _steps(self) -> Iterator[Move]:
        zones, areas, true = self.areas.zones[self.floor], self.areas, self.diagrams.true
        for area in areas.on(self.floor):
            ways: dict[tuple[Area, bool], bool] = {}
            for zone in area.zones:
                for other, on_grid in zones.links(zone):
                    if (onto := areas.of[other]) is not area and not onto.is_solid:
                        key = onto, onto.is_eventful and other.square != zone.square
                        ways[key] = ways.get(key, False) or on_grid
            for (onto, enters), on_grid in ways.items():
                opens = self._admits(onto, enters)
                why = f"the party may slip sideways onto {place_of(onto)}"
                left = area.square if self._feels_the_party(area) else None
                quiet = [(onto, self.nothing, true)]
                for target, event, where in self._entries(onto, left) if enters or left else quiet:
                    action = Action("step", onto=onto, enters_square=enters)
                    plain = opens & where if on_grid else self.diagrams.false
                    yield Move(area, target, event, action, opens & where, plain, why)
                if enters and area.gate and area.gate.waits and not area.gate.framed:
                    yield from self._retreat(area, onto)

    def _admits(self, area: Area, enters: bool) -> Bdd:
        now = Situation(self.subject, self.floor)
        opens = now.state(area.gate, "open") if area.gate else now.true
        if not (enters and area.square):
            return opens
        spot = Spot(self.floor, area.square)
        return opens & ~now.block_on(spot) & ~now.state_on(spot, "bars", now.false)

    def _feels_the_party(self, area: Area) -> bool:
        placed = self.plan.on.get(area.square) if area.is_eventful and area.square else None
        return placed is not None and "presence" in self.campaign.machines[placed.id].causes

    def _carrying(self, placed: Placed) -> Iterator[Move]:
        """Where one of these can be made, no other move can."""
        area = self.areas.at(self.floor, placed.square)
        for to in filter(None, self._destinations(placed, "stand")):
            execution = Execution(self.subject, self.floor, placed.square)
            where = execution.take(placed, "stand", to)
            yield Move(
                area,
                self._landing(to, area),
                execution.finish(where),
                Action("carried", placed),
                where,
                where,
            )

    def _entering(self, area: Area, left: Square | None) -> list[tuple[Area, Event, Bdd]]:
        """`left` is the square stepped off, if a thing there notices."""
        square, found = area.zones[0].square, []
        placed = self.plan.on.get(square) if area.is_eventful else None
        for to in self._destinations(placed, "enter") if placed else [None]:
            execution = Execution(self.subject, self.floor, left)
            execution.step_onto(square)
            where = execution.take(placed, "enter", to) if placed else execution.true
            if where != execution.false:
                found.append((self._landing(to, area), execution.finish(where), where))
        return found

    def _retreat(self, doorway: Area, beyond: Area) -> Iterator[Move]:
        """A door that fills its square waits for a party with one foot on the next, which can step back."""
        if (
            beyond.square
            and doorway.square
            and doorway.gate
            and not self.plan.on.get(beyond.square, doorway.gate).thing.way
        ):
            execution = Execution(self.subject, self.floor, beyond.square)
            execution.step_onto(beyond.square)
            execution.settle()
            execution.step_onto(doorway.square)
            why = f"the party may step back through {named(doorway.gate)} as it shuts"
            yield Move(
                doorway,
                doorway,
                execution.finish(execution.true),
                Action("happen"),
                execution.true,
                execution.false,
                why,
            )

    def _aimed(self, placed: Placed, approach: Approach, cause: Cause) -> Iterator[Move]:
        groups: dict[Hashable, list[Area]] = {}
        for area in approach.areas(_ranges(Situation(self.subject, self.floor), placed, cause)):
            groups.setdefault(alike(area), []).append(area)
        for group in groups.values():
            for to in self._destinations(placed, cause):
                yield from self._aimed_from(group, placed, approach, cause, to)

    def _aimed_from(
        self,
        group: list[Area],
        placed: Placed,
        approach: Approach,
        cause: Cause,
        to: Spot | None,
    ) -> Iterator[Move]:
        execution, diagrams = Execution(self.subject, self.floor, group[0].square), self.diagrams
        in_range = _ranges(execution, placed, cause)
        stances = {area: approach.stances(execution, area, in_range) for area in group}
        offers: prompts.Offers = [(None, execution.state(placed, "usable"))]
        unfound = execution.false
        if cause == "use":
            offers, unfound = prompts.thing_offers(execution, placed), self._found_first(execution, placed)
            fields = {"thing": placed.id}
            execution.signals.append(Signal("thing_used", execution.true, fields, placed.name, by="leader"))
        enabled = diagrams.any(where for _, where in offers) & execution.take(placed, cause, to)
        event = execution.finish(enabled)
        if enabled == diagrams.false or (event.is_silent and not to and not event.gifts and not event.doubts):
            return
        for area, found in stances.items():
            plain = [(stance, where) for stance, where in found if stance.is_plain]
            action = Action("use" if cause == "use" else "sight", placed, stances=plain, offers=offers)
            able, sure = (enabled & diagrams.any(where for _, where in each) for each in (found, plain))
            why = f"{named(placed)} may be within reach from {place_of(area)}"
            yield Move(area, self._landing(to, area), event, action, able, sure & ~unfound, why)

    def _found_first(self, situation: Situation, placed: Placed) -> Bdd:
        """Where aiming at it would set off its `sight` before it could be used."""
        guards = [each.when for each in self.campaign.machines[placed.id].transitions if each.on == "sight"]
        if not guards or placed.sort in self.subject.passage(self.floor).shots_pass:
            return situation.false
        waiting = self.diagrams.any(
            situation.holds(when, {"own": situation.own(placed)}, placed.id) for when in guards
        )
        return waiting & self.diagrams.any(
            where for where, within in _ranges(situation, placed, "sight") if within
        )

    def _touch(self, placed: Placed) -> Move:
        area, execution = (
            self.areas.at(self.floor, placed.square),
            Execution(self.subject, self.floor, placed.square),
        )
        execution.take(placed, "touch")
        why = f"{named(placed)} acts when it is touched"
        return Move(
            area,
            area,
            execution.finish(execution.true),
            Action("happen"),
            execution.true,
            execution.false,
            why,
            True,
        )

    def _destinations(self, placed: Placed, cause: Cause) -> list[Spot | None]:
        transitions = self.campaign.machines[placed.id].transitions
        return list(dict.fromkeys([None, *(destination(each) for each in transitions if each.on == cause)]))

    def _landing(self, to: Spot | None, otherwise: Area) -> Area:
        return self.areas.at(to.floor, to.square) if to else otherwise


def _ranges(situation: Situation, placed: Placed, cause: Cause) -> list[tuple[Bdd, float]]:
    if cause != "sight":
        return reaches(situation)
    cases = situation.cases(coverage.DISCOVERY, thing=situation.facts(placed))
    return [(where, rule.number("discoverWithin")) for where, rule in cases]


def place_of(area: Area) -> str:
    x, y = area.zones[0].square
    return (
        f"{x},{y} on `{area.floor}`" if len(area.zones) < 4 else f"the part of `{area.floor}` round {x},{y}"
    )
