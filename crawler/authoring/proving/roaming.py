"""Where an actor that moves can get to, and from where a monster can be shot."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import cached_property

from crawler.authoring.proving import coverage
from crawler.authoring.proving.areas import Area, Areas
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.situation import Situation
from crawler.authoring.proving.sources import Figure
from crawler.content.steps import Step
from crawler.fixtures.machine import Strike
from crawler.fixtures.thing import Placed
from crawler.grid import Spot


class Rooms:
    """A floor's areas in groups that no barrier divides. An actor goes anywhere in one."""

    def __init__(self, areas: Areas, floor: str) -> None:
        self.areas, self.floor, self.zones = areas, floor, areas.zones[floor]

    def haunts(self, figure: Figure) -> list[Area]:
        """The areas that it could ever be met in, with its post first."""
        home = self.areas.at(self.floor, figure.square)
        found = [self.room_of[home]]
        for room in found if figure.roams else ():
            found += [other for _, other in self.ways_for(figure, room) if other not in found]
        others = (area for room in found for area in room if not area.is_eventful and area is not home)
        return [home, *others] if figure.roams else [home]

    def ways_for(
        self, figure: Figure, room: tuple[Area, ...]
    ) -> Iterator[tuple[tuple[Area, ...], tuple[Area, ...]]]:
        """The gates on each way out of a room that it fits through, and the room beyond."""
        waiting: list[tuple[Area, ...]] = [
            (gate,) for area in room for gate in self._beside[area] if gate.gate
        ]
        seen = {gates[0] for gates in waiting}
        for gates in waiting:
            if self.zones.fits(gates[-1].zones[0], figure.kind.body):
                for other in self._beside[gates[-1]]:
                    if not other.gate and other not in room:
                        yield gates, self.room_of[other]
                    elif other.gate and other not in seen:
                        seen.add(other)
                        waiting.append((*gates, other))

    def hazards(self, figure: Figure, room: tuple[Area, ...]) -> Iterator[Placed]:
        """The traps and doors that the rules may let strike it while it is in this room."""
        book, machines = self.areas.subject.sources.books[self.floor], self.areas.campaign.machines
        traps, doors = (
            any(isinstance(op, Step) for rule in book.rules_for(name) for op in rule.then)
            for name in (coverage.TRAP_STRIKE, coverage.DOOR_STRIKE)
        )
        if not (traps or doors) or "Hidden" in figure.kind.flags:
            return
        near = (*room, *(other for area in room for other in self._beside[area]))
        squares = [zone.square for area in near for zone in area.zones] if figure.roams else [figure.square]
        for placed in filter(None, map(self.zones.plan.on.get, squares)):
            if (doors and placed.waits) or (traps and Strike() in machines[placed.id].effects("touch")):
                yield placed

    def in_line_with(self, situation: Situation, start: Area, *, roams: bool) -> dict[Area, Bdd]:
        """Where a shot might get from each area to an actor. It allows too much, as it lets shots turn.

        One that roams may be on either side of a block.
        """

        def lets_shots(area: Area) -> Bdd:
            lets = self._lets_shots(situation, area)
            return lets if roams else lets & ~self._has_a_block(situation, area)

        found = self._spread(situation, start, lets_shots)
        return {area: where for area, where in found.items() if not area.is_solid}

    def undivided(self, situation: Situation, figure: Figure, start: Area) -> Bdd:
        """Where no block, pit or teleporter parts this area from another that a roamer in it can get to."""
        room = self.room_of[start]
        sends = {area: self._state(situation, area, "armed") for area in room if self._has(area, "bars")}
        stops = {area: self._has_a_block(situation, area) | sends.get(area, situation.false) for area in room}
        if all(where == situation.false for where in stops.values()):
            return situation.true

        def may_be_crossed(area: Area) -> Bdd:
            is_a_chasm = self._state(situation, area, "gapes").valid() and not figure.kind.body.flies
            return situation.diagrams.truth(area in stops and not is_a_chasm)

        its_range = self._spread(situation, start, may_be_crossed)
        joined = self._spread(situation, start, lambda area: ~stops.get(area, situation.true))
        return situation.diagrams.all(
            joined.get(area, situation.false) | self._has_a_block(situation, area)
            for area in room
            if area in its_range
        )

    def _spread(self, situation: Situation, start: Area, lets: Callable[[Area], Bdd]) -> dict[Area, Bdd]:
        """Where there is a way to each area, through those that let it by."""
        found, waiting = {start: situation.true}, deque([start])
        while waiting:
            area = waiting.popleft()
            onward = found[area] & lets(area)
            situation.diagrams.spend(situation.diagrams.weigh(onward) - 1)
            for other in self._beside[area]:
                if (wider := found.get(other, situation.false) | onward) != found.get(other, situation.false):
                    found[other] = wider
                    waiting += [] if other in waiting else [other]
        return found

    def _has_a_block(self, situation: Situation, area: Area) -> Bdd:
        return situation.block_on(Spot(self.floor, area.zones[0].square))

    def _has(self, area: Area, state: str) -> bool:
        placed = self.zones.plan.on.get(area.zones[0].square) if area.is_eventful else None
        return placed is not None and state in self.areas.campaign.machines[placed.id].states

    def _state(self, situation: Situation, area: Area, state: str) -> Bdd:
        if not self._has(area, state):
            return situation.false
        return situation.state(self.zones.plan.on[area.zones[0].square], state)

    @cached_property
    def room_of(self) -> dict[Area, tuple[Area, ...]]:
        rooms: dict[Area, tuple[Area, ...]] = {}
        for first in self._beside:
            if first not in rooms:
                members = {first: None}
                waiting = [] if first.gate else [first]
                for area in waiting:
                    new = [other for other in self._beside[area] if not other.gate and other not in members]
                    members |= dict.fromkeys(new)
                    waiting += new
                rooms |= dict.fromkeys(members, tuple(members))
        return rooms

    @cached_property
    def _beside(self) -> dict[Area, list[Area]]:
        areas = self.areas
        return {
            area: list(
                dict.fromkeys(areas.of[other] for zone in area.zones for other, _ in self.zones.links(zone))
            )
            for area in areas.all
            if area.floor == self.floor and area.zones
        }

    def _lets_shots(self, situation: Situation, area: Area) -> Bdd:
        gate = area.gate
        if gate is None or gate.gap or gate.sort in self.zones.passage.shots_pass:
            return situation.true
        return situation.state(gate, "open") if gate.opens else situation.false
