"""Where an actor that moves can get to, and from where a monster can be shot."""

from collections.abc import Iterator
from functools import cached_property

from crawler.authoring.proving.areas import Area, Areas
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.situation import Situation
from crawler.authoring.proving.sources import Figure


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

    def in_line_with(self, situation: Situation, start: Area) -> dict[Area, Bdd]:
        """Where a shot might get from each area to this one. It allows too much, as it lets shots turn."""
        found, waiting = {start: situation.true}, [start]
        while waiting:
            area = waiting.pop()
            onward = found[area] & self._lets_shots(situation, area)
            for other in self._beside[area]:
                if (wider := found.get(other, situation.false) | onward) != found.get(other, situation.false):
                    found[other] = wider
                    waiting.append(other)
        return {area: where for area, where in found.items() if not area.is_solid}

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
