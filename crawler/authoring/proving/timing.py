"""Timed switches: what each party can do before one springs back.

The able party may be anywhere that it could have run to, and the timer may run out at any moment. The plain
party has a clock, which is wound as it throws the switch and which each move runs down at a walking pace. It
moves only while the clock covers the move, and otherwise waits.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from crawler.authoring.proving import coverage, distances
from crawler.authoring.proving.areas import Area, Areas
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.events import Event
from crawler.authoring.proving.execution import Execution
from crawler.authoring.proving.fixture_effects import named
from crawler.authoring.proving.moves import Action, Hurry, Move
from crawler.authoring.proving.situation import Situation, Subject
from crawler.authoring.proving.thing_moves import alike
from crawler.authoring.proving.waits import Waits
from crawler.authoring.proving.zones import Zone
from crawler.content.plan import Plan
from crawler.fixtures.thing import Placed
from crawler.grid import SQUARE, Square
from crawler.world import shapes

# What the plain party is allowed for each action, with the turns to it and away. It does no other in a hurry.
_SECONDS = {"step": 0.0, "use": 2.0, "sight": 2.0, "shoot": 2.0, "push": 2.5}
_IN_A_PANEL, _OPENING_A_DOOR, _A_CORNER = 0.1, 1.0, 0.4
_PANEL_VERBS = ("discard", "apply")


class Timing:
    def __init__(self, areas: Areas, moves: Sequence[Move]) -> None:
        self.areas, self.subject, self.diagrams = areas, areas.subject, areas.subject.diagrams
        self.variables, self.timers = self.subject.variables, self.subject.relevance.timers
        self._span, self._pace = cache(self._squares_across), cache(self._slowest)
        self._tick, self._walk = cache(self._ticking), cache(self._walking)
        self._reach, self._speed = _most(self.subject, coverage.REACH, "reach"), top_speed(self.subject)
        self._metres = {timer: self._within_a_run(timer, moves) for timer in self.timers}
        self._near = {
            area: tuple(each for each in self.timers if self._is_near(each, area)) for area in areas.all
        }
        self._hurry, self._all_stopped_but = cache(self._hurrying), cache(self._stopped)

    def may_be_in(self, area: Area) -> Bdd:
        """Where no timer is running that the party could not have run here from."""
        return self._all_stopped_but(self._near.get(area, tuple(self.timers)))

    def restrain(self, move: Move) -> None:
        if (
            move.action.verb == "carried" or not move.source.zones
        ):  # It takes no time, as in a shop or a talk.
            return
        timers = tuple(each for each in self._near[move.source] if self._may_be_done(each, move))
        stopped = self._all_stopped_but(timers)
        move.able, move.plain = move.able & stopped, move.plain & stopped
        if move.action.verb == "attack" and move.action.target in move.source.threats:
            move.hurries += map(self._fighting_at_once, timers)
        elif timers:
            seconds = self._seconds(move)
            move.hurries += (self._hurry(timer, seconds) for timer in timers)

    def waits(self, moves: Sequence[Move]) -> Iterator[Move]:
        """With several running, any may be the first to run out, and so may the wait of a script.

        The moves have been restrained.
        """
        compiled = {}
        idle = Waits(Situation(self.subject, self.subject.campaign.entrance.floor)).all_idle()
        may_wait = dict.fromkeys(self.areas.all, idle)
        for move in (each for each in moves if each.action.pause):
            in_doubt = move.able & ~self.diagrams.all(each.in_time for each in move.hurries)
            if in_doubt.satisfiable():
                may_wait[move.source] |= in_doubt
                yield replace(move, able=in_doubt, plain=self.diagrams.false, is_forced=True, hurries=[])
        for area in self.areas.all:
            timers = self._near[area]
            if timers and area.zones and not area.is_solid:
                if (key := (area.floor, alike(area), timers)) not in compiled:
                    compiled[key] = self._running_out(area, timers)
                event, enabled = compiled[key]
                action = Action("timeout", timers[0], timers=timers)
                yield Move(area, area, event, action, enabled, enabled & may_wait[area])

    def _running_out(self, area: Area, timers: Sequence[Placed]) -> tuple[Event, Bdd]:
        execution, diagrams = Execution(self.subject, area.floor, area.square), self.diagrams
        rest = enabled = diagrams.any(map(self._running, timers))
        for number, timer in enumerate(timers):
            others = diagrams.any(map(self._running, timers[number + 1 :]))
            first = rest & self._running(timer)
            if others != diagrams.false:
                first &= ~others | execution.maybe(f"the timer of {named(timer)} may run out before another")
            execution.put(self.variables.running(timer.id), 0, first)
            execution.put(self.variables.clock(timer.id), 0, execution.true)
            execution.take(timer, "timeout", only=first)
            rest &= ~first
        return execution.finish(enabled), enabled

    def _running(self, timer: Placed) -> Bdd:
        return self.variables.running(timer.id).now[0]

    def _stopped(self, but: tuple[Placed, ...]) -> Bdd:
        return ~self.diagrams.any(self._running(timer) for timer in self.timers if timer not in but)

    def _hurrying(self, timer: Placed, seconds: float) -> Hurry:
        running, clock = self._running(timer), self.variables.clock(timer.id)
        too_many = 2 ** len(clock.bits)
        units = too_many if math.isinf(seconds) else self.variables.units(timer.id, seconds)
        in_time = ~running | self.diagrams.at_least(clock.now, units + 1)
        tick = self._tick(timer, units) if units and units < too_many else None
        return Hurry(running, in_time, tick, _too_soon(timer))

    def _fighting_at_once(self, timer: Placed) -> Hurry:
        """There is no waiting beside a threat. The party fights, and then counts on no more time."""
        clock, false = self.variables.clock(timer.id), self.diagrams.false
        spent = Event(self.diagrams, dict.fromkeys(clock.bits, false), false, false)
        return Hurry(self._running(timer), self.diagrams.true, spent, _too_soon(timer))

    def _ticking(self, timer: Placed, units: int) -> Event:
        clock, false = self.variables.clock(timer.id), self.diagrams.false
        later = dict(zip(clock.bits, self.diagrams.plus(clock.now, -units), strict=True))
        return Event(self.diagrams, later, false, false)

    def _within_a_run(self, timer: Placed, moves: Sequence[Move]) -> dict[Zone, float] | None:
        """The metres that the able party has to spare at each zone. With None it may be anywhere."""
        subject, campaign = self.subject, self.subject.campaign
        if campaign.is_scripted(timer):
            return None
        reach, speed = self._reach, self._speed
        metres = subject.relevance.timers[timer] * speed
        box = shapes.hitbox(campaign.plans[timer.floor], timer)
        thrown_from = [move.source for move in moves if move.action.target is timer]
        zones = [zone for area in thrown_from for zone in area.zones]
        if box and "shot" in campaign.machines[timer.id].causes:
            # The party may be running while its shot is in the air.
            slowest = -_most(subject, coverage.SHOT, "shotSpeed", sign=-1)
            metres += (
                max(
                    (box.ground_distance(*self.areas.zones[timer.floor].middle(z)) + SQUARE for z in zones),
                    default=0,
                )
                * speed
                / slowest
            )
            start = distances.Start(timer.floor, tuple({zone.square for zone in zones}))
        else:
            near = (
                zone.square for zone in zones if math.dist(zone.square, timer.square) <= reach / SQUARE + 1.5
            )
            start = distances.Start(timer.floor, tuple(set(near)), box, reach)
        found = distances.least_metres(campaign, self.areas.zones, start, metres, reach)
        self.diagrams.spend(len(found) // 10)
        spare = {zone: metres - spent for zone, spent in found.items()}
        sending = ((move.source, move.target) for move in moves if self._sends(move))
        return None if any(all(_is_within(spare, end) for end in ends) for ends in sending) else spare

    def _sends(self, move: Move) -> bool:
        """Whether it may set off a script that moves the party."""
        if not self.variables.landings or move.action.sent_to:
            return False
        return any(bit in move.event.changes for bit in self.variables.sent().bits)

    def _is_near(self, timer: Placed, area: Area) -> bool:
        spare = self._metres[timer]
        return spare is None or _is_within(spare, area)

    def _may_be_done(self, timer: Placed, move: Move) -> bool:
        """Whether even the able party, being near the timer, could do it before that runs out."""
        spare, action = self._metres[timer], move.action
        if timer not in self._near.get(move.target, self.timers):
            return False
        if spare is None or action.verb != "use" or not isinstance(action.target, Placed):
            return True
        reach, (x, y) = self._reach, action.target.square
        zones, span = self.areas.zones[action.target.floor], math.ceil(reach / SQUARE) + 1
        box = shapes.hitbox(zones.plan, action.target)
        around = (
            (x + east, y + south) for east in range(-span, span + 1) for south in range(-span, span + 1)
        )
        return box is None or any(
            spare.get(zone, -1) >= 0 and distances.apart(zones.box(zone), box) <= reach + zones.radius
            for square in around
            for zone in zones.of(square)
        )

    def _seconds(self, move: Move) -> float:
        source, action = move.source, move.action
        if action.verb in _PANEL_VERBS:
            return _IN_A_PANEL
        if action.pause:
            return action.pause.wait.seconds
        return self._walk(source, action.onto) + _SECONDS.get(action.verb, math.inf)

    def _walking(self, source: Area, into: Area | None) -> float:
        """The seconds to cross an area, and to step into the next."""
        onto = into.zones if into else []
        squares = {zone.square for zone in (*source.zones, *onto)}
        leaves_its_square = bool(onto) and len(squares) > 1
        plan = self.subject.campaign.plans[source.floor]
        pace = self._pace(source.floor, crouched=any(map(plan.is_crawl, squares)))
        doors = sum(
            plan.barred[each].id in self.areas.free
            for each in {z.square for z in source.zones} & plan.barred.keys()
        )
        walk = (self._span(source) + leaves_its_square) * SQUARE / pace if pace else math.inf
        turn = _A_CORNER if leaves_its_square and _must_turn(plan, source, onto[0]) else 0.0
        return walk + turn + doors * _OPENING_A_DOOR

    def _slowest(self, floor: str, *, crouched: bool) -> float:
        situation = Situation(self.subject, floor)
        cases = (situation.cases(coverage.SPEEDS, crouched=low, running=False) for low in {False, crouched})
        return min(rule.number("speed") for each in cases for _, rule in each)

    def _squares_across(self, area: Area) -> int:
        """No walk between two of its squares is longer."""
        plan, left = self.subject.campaign.plans[area.floor], {zone.square for zone in area.zones}
        ring: set[Square] = {area.zones[0].square}
        furthest, count = 0, len(left)
        left -= ring
        while ring := {other for square in ring for other in plan.ways(square)} & left:
            left, furthest = left - ring, furthest + 1
        return min(2 * furthest, count - 1)


def _too_soon(timer: Placed) -> str:
    return f"the timer of {named(timer)} may run out too soon"


def _is_within(spare: dict[Zone, float], area: Area) -> bool:
    return not area.zones or any(spare.get(zone, -1) >= 0 for zone in area.zones)


def _must_turn(plan: Plan, source: Area, onto: Zone) -> bool:
    """With rock behind it, the party cannot have come in a straight line."""
    (x, y), (onto_x, onto_y) = source.zones[0].square, onto.square
    return (2 * x - onto_x, 2 * y - onto_y) not in plan.cells


def _most(subject: Subject, decision: str, op: str, sign: int = 1, **known: object) -> float:
    cases = (Situation(subject, floor).cases(decision, **known) for floor in subject.campaign.plans)
    return max(sign * rule.number(op) for each in cases for _, rule in each)


def top_speed(subject: Subject) -> float:
    both = (False, True)
    return max(
        _most(subject, coverage.SPEEDS, "speed", crouched=low, running=runs) for low in both for runs in both
    )
