"""Turns the prover's moves into a walkthrough."""

import textwrap
from collections.abc import Callable, Iterable

from crawler.authoring.proving.areas import NEAREST_USE, Area
from crawler.authoring.proving.attractor import Step
from crawler.authoring.proving.block_moves import BlockTracker
from crawler.authoring.proving.itinerary import Itinerary, Stop
from crawler.authoring.proving.journeys import Journeys
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.moves import Action, Move
from crawler.authoring.proving.outfitting import Extras, Outfit, buying
from crawler.authoring.proving.routes import Router
from crawler.authoring.proving.situation import Situation
from crawler.authoring.proving.sources import Figure
from crawler.authoring.proving.stances import Stance
from crawler.authoring.proving.variables import RECRUITED
from crawler.authoring.proving.zones import Zone
from crawler.control_characters import shown
from crawler.fixtures.thing import Placed
from crawler.rules.quoting import joined
from crawler.world import shapes

_DETOUR, _DETOUR_FOR_A_PRIZE = 24, 80  # Squares.
_AIMED = ("use", "sight", "push", "shoot")
_LOOK_ABOUT_EVERY = 6
_TO_SPARE = 0.1  # Seconds, after a script's wait.
_RESTED_FOR = 30  # Squares walked before a rest is worth another detour.


def winning(model: Model, wins: Journeys) -> str:
    """Where there are monsters, it also takes what is near its way. In a sound campaign that does no harm."""
    fights = any(
        figure.kind.hostile and not figure.is_spawned for figure in model.subject.sources.figures.values()
    )
    writer = _Writer(model, well_equipped=fights)
    for figure in dict.fromkeys(move.action.target for move in model.moves if _is_a_fatal_victory(move)):
        writer.spare(figure)
    while not writer.has_won:
        if (
            all(writer.follow(step) for step in wins.way_from(writer.area, writer.state))
            and not writer.has_won
        ):
            raise AssertionError(f"the proof has no way on from {writer.router.zone}")
    return _script(
        model, "A winning walkthrough.", ["bot planner"] * fights + [*writer.lines, "fight", "expect won"]
    )


def winning_stops(model: Model, wins: Journeys) -> list[Stop]:
    """With no detours."""
    writer = _Writer(model, well_equipped=False, itinerary=(itinerary := Itinerary(model)))
    for step in wins.way_from(writer.area, writer.state):
        writer.follow(step)
    return itinerary.stops


def stops_into_softlock(model: Model, steps: Iterable[Step]) -> list[Stop]:
    """The last is the point of no return."""
    writer = _Writer(model, well_equipped=False, itinerary=(itinerary := Itinerary(model)))
    *earlier, last = steps
    for step in earlier:
        writer.follow(step)
    writer.make(last)
    return itinerary.stops


def _is_a_fatal_victory(move: Move) -> bool:
    return move.action.verb == "attack" and (move.event.lost & move.able).satisfiable()


def into_softlock(model: Model, steps: Iterable[Step], explanation: str) -> str:
    writer, (*earlier, last) = _Writer(model, well_equipped=False), steps
    for figure in model.subject.relevance.figures.values():
        writer.spare(figure)
    for step in earlier:
        writer.follow(step)
    writer.make(last)
    return _script(
        model, f"The shortest way into a softlock. {explanation}", [*writer.lines, "expect not won"]
    )


def _script(model: Model, remark: str, lines: list[str]) -> str:
    difficulty = model.subject.sources.difficulty
    opening = [f"# {line}" for line in textwrap.wrap(shown(remark), 100)] + ["seed 0"]
    if difficulty != model.campaign.default_difficulty:
        opening.append(joined(["difficulty", difficulty]))
    if model.campaign.file.candidates:
        opening.append(joined(["party", *model.campaign.file.party]))
    return "\n".join([*opening, *lines, ""])


class _Writer:
    def __init__(self, model: Model, well_equipped: bool, itinerary: Itinerary | None = None) -> None:
        self._itinerary = itinerary
        self.model, self.router, self.outfit = model, Router(model), Outfit(model)
        self.lines, self.state, self.has_won = self.router.lines, model.start, False
        self.extras = Extras(model, self.outfit) if well_equipped else None
        self._counter: Area | None = model.opening  # Where the party is, while that is no place on the floor.
        self._tried: set[Placed | Figure | None] = set()
        self._blocks = BlockTracker(model.campaign)
        self._walked = 0  # Squares since the last rest.

    @property
    def area(self) -> Area:
        return self._counter or self.model.areas.of[self.router.zone]

    def spare(self, figure: Placed | Figure | None) -> None:
        if isinstance(figure, Figure) and figure.kind.hostile:
            self.router.say("spare", figure.reference if figure.is_spawned else figure.id)

    def follow(self, step: Step) -> bool:
        """Steps that change nothing are left to the router. False if a detour changed the state instead."""
        if step.move.action.verb == "step" and self.model.quiet_step(step.move, step.before):
            return True
        has_time = not (step.move.action.pause or step.move.action.sent_to or self.router.is_hurried)
        return self.make(step, detours=self.extras is not None and has_time)

    def make(self, step: Step, detours: bool = False) -> bool:
        move, router = step.move, self.router
        action = move.action
        if self._counter is None and not self._go(lambda zone: self._can_begin(move, zone), detours):
            return False
        if action.verb == "step":
            onto = self._ways_in(move, router.zone)[0]
            router.travel([(onto, onto if move.target is action.onto else move.target.zones[0])])
        router.halt()
        pushed = self._blocks.follow(action)
        if self._itinerary:
            self._itinerary.add(step, pushed, router.visited)
        if action.verb in ("use", "sight"):
            self._aim(step)
        elif pushed:
            self._put_on_mask(action)
            router.say("push", pushed.local_id, action.side)
        elif action.verb == "shoot" and isinstance(action.target, Placed):
            if self._stances(move, router.zone)[0].through and not router.is_hurried:
                router.say("wait", 1)
            router.say("shoot", action.target.local_id)
        elif action.verb == "timeout":
            timers = self.model.subject.relevance.timers
            router.say("wait", f"{min(max(timers[each] for each in self._running()) + _TO_SPARE, 3600):.10g}")
        elif action.verb == "attack" and isinstance(action.target, Figure):
            router.say("attack", action.target.reference)
        elif action.verb == "buy":
            self.lines.append(buying(action.item, action.amount))
        elif action.verb == "discard":
            self.lines += self.outfit.take_off([action.item])
            self.outfit.carried.pop(action.item, None)
            router.say("discard", action.item)
        elif action.verb == "apply":
            router.say("apply", action.item)
        elif action.sent_to:
            router.say("wait", _TO_SPARE)
        elif action.pause:
            router.say("wait", f"{action.pause.wait.seconds + _TO_SPARE:g}")
        elif action.verb == "answer":
            router.say("answer", action.answer)
        for label in step.outcome.answers:
            router.say("answer", label)
        if (
            action.verb in ("use", "answer")
            and isinstance(action.target, Figure)
            and action.target.recruitable
        ):
            fate = self.model.subject.variables.fate(action.target)
            if step.outcome.state.value_of(fate) == RECRUITED != step.before.value_of(fate):
                self.outfit.join(action.target.kind)
        self.state, self.has_won = step.outcome.state, bool(step.outcome.won)
        router.is_hurried = bool(self._running())
        self._counter = None if move.target.zones else move.target
        if (
            action.sent_to
            and Situation(self.model.subject, move.source.floor).block_on(action.sent_to) not in step.before
        ):
            router.zone = Zone(action.sent_to.floor, action.sent_to.square)
        elif move.target.zones and self.area is not move.target:
            router.zone = move.target.zones[0]
        elif action.verb in ("use", "attack", "answer", "leave") and not (
            self._counter or self.has_won or self._is_carried()
        ):
            router.come_back()
        return True

    def _running(self) -> list[Placed]:
        subject = self.model.subject
        return [
            each
            for each in subject.relevance.timers
            if self.state.value_of(subject.variables.running(each.id))
        ]

    def _is_carried(self) -> bool:
        moves = self.model.moves_from[self.area]
        return any(move.action.verb == "carried" and move.able in self.state for move in moves)

    def _put_on_mask(self, action: Action) -> None:
        gear = next(gear for gear, where in action.offers or () if where in self.state)
        self.lines += () if gear is None else self.outfit.wear_mask(gear)

    def _aim(self, step: Step) -> None:
        action, router = step.move.action, self.router
        target, stance = action.target, self._stances(step.move, self.router.zone)[0]
        reference = target.local_id if isinstance(target, Placed) else target.reference if target else ""
        reference += ":remains" * action.remains
        for gift, where in (gift for move in self._with_sequels(step.move) for gift in move.event.gifts):
            self.lines += (
                self.outfit.make_room(gift.item)
                if where in self.state and gift.item in self.outfit.followed
                else ()
            )
        self._put_on_mask(action)
        spot = stance.spot
        if spot is None and action.verb == "sight":
            spot = self._spot_before(stance.zone, target)
        if spot is None:
            router.say("open" if self._only_opens(target) else "use", reference)
            return
        router.stand(spot)
        router.say("wait", 1) if stance.through else None
        router.say("look", reference)
        if action.verb == "use":
            router.say("press", "Action A")

    def _with_sequels(self, first: Move) -> list[Move]:
        """A use, and all that can be done in the talk or at the counter that it leads to."""
        moves, seen = [first], set()
        for move in moves:
            if not move.target.zones and move.target not in seen:
                seen.add(move.target)
                moves += self.model.moves_from[move.target]
        return moves

    def _only_opens(self, target: Placed | Figure | None) -> bool:
        if not isinstance(target, Placed) or self.model.subject.relevance.is_heard(target.floor, target.id):
            return False
        situation = Situation(self.model.subject, target.floor)
        return situation.state(target, "opens_freely") & ~situation.state(target, "open") in self.state

    def _spot_before(self, zone: Zone, target: Placed | Figure | None) -> tuple[float, float]:
        """As near to a barrier as the party can come, on its own side."""
        zones = self.model.areas.zones[zone.floor]
        x, y = zones.middle(zone)
        if not isinstance(target, Placed):
            return x, y
        slab, gap = shapes.slab(target), zones.radius + NEAREST_USE / 2
        return max(slab.low[0] - gap, min(slab.high[0] + gap, x)), max(
            slab.low[1] - gap, min(slab.high[1] + gap, y)
        )

    def _can_begin(self, move: Move, zone: Zone) -> bool:
        if self.model.areas.of[zone] is not move.source:
            return False
        if move.action.verb == "step":
            return bool(self._ways_in(move, zone))
        if move.action.verb == "attack" and move.action.target and zone.square != move.action.target.square:
            return self.model.areas.at(zone.floor, move.action.target.square) is not move.source
        return bool(self._stances(move, zone)) if move.action.verb in _AIMED else True

    def _stances(self, move: Move, zone: Zone) -> list[Stance]:
        return [
            stance for stance, where in move.action.stances if stance.zone == zone and where in self.state
        ]

    def _ways_in(self, move: Move, zone: Zone) -> list[Zone]:
        areas, action = self.model.areas, move.action
        links = (other for other, on_grid in areas.zones[zone.floor].links(zone) if on_grid)
        ways = (other for other in links if areas.of[other] is action.onto)
        return [other for other in ways if not action.enters_square or other.square != zone.square]

    def _go(self, is_goal: Callable[[Zone], bool], detours: bool) -> bool:
        router, state = self.router, self.state
        while detours and self._fetch_prize():
            pass
        legs = router.find(state, is_goal)
        while detours and legs is not None:
            if self._make_detour():
                if self.state != state:
                    return False
                if (legs := router.find(state, is_goal)) is None:
                    return False
            elif not legs:
                break
            else:
                router.travel(legs[:_LOOK_ABOUT_EVERY])
                self._walked += sum(not onto.part for onto, _ in legs[:_LOOK_ABOUT_EVERY])
                del legs[:_LOOK_ABOUT_EVERY]
        if legs is None:
            raise AssertionError(f"the proof and the squares disagree at {router.zone}")
        router.travel(legs)
        return True

    def _fetch_prize(self) -> bool:
        """Gear, recruits and upgrades are worth a longer way, on the party's own floor."""
        extras, router = self.extras, self.router
        prizes = extras.prizes_on(router.zone.floor) if extras else ()
        legs = router.find(self.state, prizes.__contains__, _DETOUR_FOR_A_PRIZE) if prizes else None
        if extras is None or legs is None or any(onto != end for onto, end in legs):
            return False
        router.travel(legs)
        router.halt()
        self.lines += extras.take(router.zone)
        router.come_back()
        return True

    def _make_detour(self) -> bool:
        extras, router, areas = self.extras, self.router, self.model.areas
        if extras is None:
            return False
        tired = self._walked >= _RESTED_FOR
        gains: dict[Area, dict[Zone, Step]] = {}

        def gain_at(zone: Zone) -> Step | None:
            if (area := areas.of[zone]) not in gains:
                gains[area] = self._gains(area)
            return gains[area].get(zone)

        legs = router.find(
            self.state,
            lambda z: z in extras.left or (tired and z in extras.rests) or bool(gain_at(z)),
            _DETOUR,
        )
        if legs is None:
            return False
        router.travel(legs)
        if gain := gain_at(router.zone):
            self._tried.add(gain.move.action.target)
            return self.make(gain)
        router.halt()
        if router.zone in extras.left:
            self.lines += extras.take(router.zone)
        else:
            router.say("use", extras.rests[router.zone].local_id)
            self._walked = 0
        router.come_back()
        return True

    def _gains(self, area: Area) -> dict[Zone, Step]:
        """Uses that open more of the dungeon, or bring a key or a recruit, and shut nothing."""
        found: dict[Zone, Step] = {}
        model = self.model
        for move in model.moves_from[area]:
            target = move.action.target
            if move.action.verb != "use" or target in self._tried:
                continue
            if isinstance(target, Placed) and model.campaign.machines[target.id].senses:
                continue  # A timer, a socket or a reset is part of a puzzle, and no gain in itself.
            if (
                move.target is not area
                or move.event.branches
                or not move.event.changes
                or move.plain not in self.state
            ):
                continue
            outcome = next(move.event.outcomes(self.state))
            before, after = model.region(area, self.state), model.region(area, outcome.state)
            if outcome.won is None and (
                after > before or (after == before and move.plain not in outcome.state)
            ):
                stances = (
                    stance
                    for stance, where in move.action.stances
                    if where in self.state and stance.spot is None
                )
                found |= {stance.zone: Step(move, self.state, outcome) for stance in stances}
        return found
