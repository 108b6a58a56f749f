"""Finds a way from zone to zone that sets nothing off, and writes it as `walk` and `stand` steps."""

import heapq
import math
from collections.abc import Callable
from itertools import count

from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.events import State
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.zones import Zone
from crawler.fixtures.conditions import NEVER
from crawler.grid import SQUARE, Square
from crawler.rules.quoting import joined

_TRAP_COST = _STAIRS_COST = 40
Leg = tuple[Zone, Zone]  # The zone stepped into, and where that leaves the party.


class Router:
    """It keeps the party's place, and the lines written so far."""

    def __init__(self, model: Model) -> None:
        self.model, self.areas, self.campaign = model, model.areas, model.campaign
        self.visited = [Zone(self.campaign.entrance.floor, self.campaign.entrance.square)]
        self.lines: list[str] = []
        self.is_hurried = False  # A timer is running.
        self._opened: set[str] = set()
        self._trail: list[Zone] = []  # The zones gone through since the last line.
        self._last_stand: tuple[int, str, Square] | None = None  # The number of its line, and where.
        self._heading: tuple[int, int] | None = None
        self._quiet: tuple[State | None, dict[tuple[Area, Area, bool], Area | None]] = (None, {})
        # Left to itself, `walk` might cut across a script's square, or open a door whose state matters.
        self._scripted = {area.floor for area in self.areas.all if self._is_scripted(area)}
        gates = (area.gate for area in self.areas.all if area.gate)
        by_hand = (
            gate for gate in gates if self.campaign.machines[gate.id].condition("opens_freely") != NEVER
        )
        self._careful = self._scripted | {gate.floor for gate in by_hand}

    @property
    def zone(self) -> Zone:
        return self.visited[-1]

    @zone.setter
    def zone(self, zone: Zone) -> None:
        self.visited.append(zone)

    def say(self, *words: object) -> None:
        self.lines.append(joined(words))

    def find(
        self, state: State, is_goal: Callable[[Zone], bool], furthest: float = math.inf
    ) -> list[Leg] | None:
        came: dict[Zone, tuple[Zone, Zone] | None] = {self.zone: None}
        order = count()
        frontier = [(0.0, next(order), self.zone)]
        while frontier and frontier[0][0] <= furthest:
            cost, _, zone = heapq.heappop(frontier)
            if is_goal(zone):
                legs = []
                while link := came[zone]:
                    legs.append((link[1], zone))
                    zone = link[0]
                return legs[::-1]
            for other, on_grid in self.areas.zones[zone.floor].links(zone):
                if on_grid and (end := self._quiet_landing(state, zone, other)) and end not in came:
                    came[end] = (zone, other)
                    heapq.heappush(frontier, (cost + self._cost(other, end), next(order), end))
        return None

    def travel(self, legs: list[Leg]) -> None:
        for onto, end in legs:
            self._step(onto)
            if end != onto:
                self.halt()
                self.zone = end

    def halt(self) -> None:
        """Writes the steps that bring the party to its zone. Only `stand` can stop in a doorway."""
        zones, trail = self.areas.zones[self.zone.floor], self._trail
        last_open = max(
            (n for n, zone in enumerate(trail) if zone.square not in zones.plan.barred), default=-1
        )
        if last_open >= 0:
            self.say("run" if self.is_hurried else "walk", "{},{}".format(*trail[last_open].square))
        for zone in trail[last_open + 1 :]:
            self._open(zone, by_walking=False)
            self._pass_through(zone)
        self._trail, self._heading = [], None

    def _pass_through(self, zone: Zone) -> None:
        """Against a timer, the party does not stop in each part of a doorway."""
        if self.is_hurried and self._last_stand == (len(self.lines), zone.floor, zone.square):
            self.lines.pop()
        self.stand(self.areas.zones[zone.floor].middle(zone))
        self._last_stand = len(self.lines), zone.floor, zone.square

    def stand(self, spot: tuple[float, float]) -> None:
        x, y = (round(each, 3) + 0.0 for each in (spot[0] / SQUARE - 0.5, -spot[1] / SQUARE - 0.5))
        self.say("stand", f"{x:.10g},{y:.10g}")

    def come_back(self) -> None:
        """After a step that may have moved the party about. It matters only where a route must be exact."""
        plan = self.campaign.plans[self.zone.floor]
        placed = plan.on.get(self.zone.square)
        if self.is_hurried:
            return
        if self.zone.floor in self._scripted and not (placed and placed.thing.way in ("between", "out")):
            self._trail = [self.zone]
            self.halt()

    def _step(self, onto: Zone) -> None:
        here, zones = self.zone, self.areas.zones[onto.floor]
        heading = (onto.square[0] - here.square[0], onto.square[1] - here.square[1])
        careful, turns = (
            onto.floor in self._careful,
            heading != (0, 0) and self._heading not in (None, heading),
        )
        # `walk` would go round a trap, and from inside a doorway might not know which side it is on.
        exact = careful and (self._is_trapped(onto) or self._is_trapped(here))
        exact |= not self._trail and here.square in zones.plan.barred
        if exact or (careful and turns):
            self.halt()
        self._open(onto, by_walking=not exact)
        self.zone, self._heading = onto, heading if heading != (0, 0) else self._heading
        if exact:
            self._pass_through(onto)
        else:
            self._trail.append(onto)

    def _open(self, zone: Zone, *, by_walking: bool) -> None:
        """Opens a barrier that the proof takes for granted. `walk` opens plain doors by itself."""
        barrier = self.areas.zones[zone.floor].barrier(zone)
        if barrier is None or barrier.id not in self.areas.free or barrier.id in self._opened:
            return
        machine = self.campaign.machines[barrier.id]
        is_open, is_plain = (
            machine.holds(state, {"own": machine.start}) for state in ("open", "opens_freely")
        )
        if not is_open and not (is_plain and by_walking):
            if by_walking:
                self._trail = [each for each in self._trail if each.square != zone.square]
                self.halt()
            self.say("open", barrier.local_id)
            self._opened.add(barrier.id)

    def _quiet_landing(self, state: State, zone: Zone, onto: Zone) -> Zone | None:
        source, target = self.areas.of[zone], self.areas.of[onto]
        if source is target:
            return onto
        if self._quiet[0] != state:
            self._quiet = (state, {})
        key, known = (source, target, target.is_eventful and onto.square != zone.square), self._quiet[1]
        if key not in known:
            moves = (
                m
                for m in self.model.moves_from[source]
                if (source, m.action.onto, m.action.enters_square) == key
            )
            known[key] = next((move.target for move in moves if self.model.quiet_step(move, state)), None)
        end = known[key]
        return None if end is None else onto if end is target else end.zones[0]

    def _cost(self, onto: Zone, end: Zone) -> float:
        return (
            _STAIRS_COST if end != onto else _TRAP_COST if self._is_trapped(onto) else 0 if onto.part else 1
        )

    def _is_trapped(self, zone: Zone) -> bool:
        placed = self.campaign.plans[zone.floor].on.get(zone.square)
        return (
            not self.is_hurried and placed is not None and "touch" in self.campaign.machines[placed.id].causes
        )

    def _is_scripted(self, area: Area) -> bool:
        placed = area.square and self.campaign.plans[area.floor].on.get(area.square)
        return area.is_eventful and not (placed and placed.thing.way in ("between", "out"))
