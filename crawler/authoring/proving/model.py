"""A campaign compiled for the prover: its areas, and every move that can be made in each."""

from collections.abc import Iterator
from functools import cached_property

from crawler.authoring.proving import controls
from crawler.authoring.proving.actor_moves import ActorMoves
from crawler.authoring.proving.anytime_moves import anytime_moves
from crawler.authoring.proving.areas import Area, Areas
from crawler.authoring.proving.block_moves import block_moves
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.districts import District, divide
from crawler.authoring.proving.doorway_moves import doorway_moves
from crawler.authoring.proving.events import Outcome, State
from crawler.authoring.proving.execution import Execution
from crawler.authoring.proving.fixture_effects import Signal
from crawler.authoring.proving.halls import Halls
from crawler.authoring.proving.moves import Action, Move, Tour
from crawler.authoring.proving.ordering import order_variables, side_by_side
from crawler.authoring.proving.roaming import Rooms
from crawler.authoring.proving.sending_moves import put_sending_first, sending_moves
from crawler.authoring.proving.shot_moves import shot_moves
from crawler.authoring.proving.situation import Situation, Subject
from crawler.authoring.proving.talk_moves import refuse_talking_remains
from crawler.authoring.proving.thing_moves import ThingMoves
from crawler.authoring.proving.timing import Timing
from crawler.authoring.proving.variables import HERE
from crawler.authoring.proving.waits import Waits
from crawler.fixtures.machine import Give

_PUSHES_A_STAGE = 25


class Model:
    def __init__(self, subject: Subject) -> None:
        self.subject, self.campaign, self.diagrams = subject, subject.campaign, subject.diagrams
        refuse_talking_remains(subject)
        self.areas = Areas(subject)
        self.rooms = {floor: Rooms(self.areas, floor) for floor in self.campaign.plans}
        self.opening = Area(self.campaign.entrance.floor)  # Before the game has begun.
        self.moves = [
            self._beginning(),
            *(move for floor in self.campaign.plans for move in self._moves_on(floor)),
        ]
        self._timing = timing = Timing(self.areas, self.moves) if subject.relevance.timers else None
        if timing:
            for move in self.moves[1:]:
                timing.restrain(move)
            self.moves += list(timing.waits(self.moves))
        self.doubts = {floor: list(controls.doubts_on(subject, floor)) for floor in self.campaign.plans}
        self.moves_from: dict[Area, list[Move]] = {area: [] for area in (self.opening, *self.areas.all)}
        for move in self.moves:
            self._heed_threats(move)
            self.moves_from[move.source].append(move)
        self.waits = Waits(Situation(subject, self.opening.floor))
        self.waits.stand_still(self.moves)
        put_sending_first(subject, self.moves)
        for carried in [move for move in self.moves if move.action.verb == "carried"]:
            for move in self.moves_from[carried.source]:
                if move.action.verb != "carried":
                    move.able, move.plain = move.able & ~carried.able, move.plain & ~carried.able
        self.diagrams.spend(len(self.moves))
        self._on_the_clock: dict[Move, bool] = {}
        timers = {subject.variables.running(timer.id) for timer in subject.relevance.timers}
        self.districts = divide(self.diagrams, self.opening, self.moves_from)
        runs, apart = side_by_side(subject.variables), self.has_many_districts
        order_variables(self.diagrams, self.opening, self.moves_from, runs, timers, floor_by_floor=apart)

    @property
    def has_many_districts(self) -> bool:
        """Besides the opening."""
        return bool(self.districts[2:])

    @cached_property
    def start(self) -> State:
        return State.at_start(self.diagrams)

    @cached_property
    def halls(self) -> Halls:
        may_be_in = self._timing.may_be_in if self._timing else lambda _: self.diagrams.true
        return Halls(self.moves_from, self.moves, may_be_in)

    @cached_property
    def yards(self) -> set[Area]:
        """The areas of every hall in which a block is pushed."""
        hall_of, pushes = self.halls.of, (move for move in self.moves if move.action.verb == "push")
        halls = {hall_of[area] for move in pushes for area in (move.source, move.target)}
        return {area for area, hall in hall_of.items() if hall in halls}

    @cached_property
    def tour(self) -> list[list[Move]]:
        """The moves in the order of a walk round the dungeon, depth first. Those within one area are a group.

        What is gained in one side room is then carried into the next, so few sweeps reach a fixed point.
        """
        tour: list[list[Move]] = []
        seen, trail = {self.opening}, [self._tour_of(self.opening, self.opening)]
        while trail:
            if (group := next(trail[-1], None)) is None:
                trail.pop()
            elif group:
                tour.append(group)
                if (move := group[0]).target not in seen:
                    seen.add(move.target)
                    trail.append(self._tour_of(move.target, move.source))
        return tour

    @cached_property
    def forced_moves(self) -> dict[Area, list[Move]]:
        found = {area: [move for move in moves if move.is_forced] for area, moves in self.moves_from.items()}
        return {area: moves for area, moves in found.items() if moves}

    @cached_property
    def district_of(self) -> dict[Area, District]:
        return {area: district for district in self.districts for area in district.areas}

    @cached_property
    def widening_tours(self) -> dict[District, list[Tour]]:
        """Each district's tour with more and more of the pushes in it, in the order of their variables.

        All that blocks can do in part of a room is a small diagram. What they can do in a few sweeps of the
        whole room is ragged, and several times as large.
        """
        level, whole = self.diagrams.manager.var_to_level, self.halls.shortened(self.tour)
        tours = {}
        for district in self.districts:
            tour = [group for group in district.part_of(whole) if group[0].target in district.areas]
            pushes = list(dict.fromkeys(m for group in tour for m in group if m.action.verb == "push"))
            pushes.sort(key=lambda move: min(map(level, move.event.changes), default=0))
            # A few that are left over are not worth another pass.
            counts = range(_PUSHES_A_STAGE, len(pushes) - _PUSHES_A_STAGE // 2, _PUSHES_A_STAGE)
            left_out = (set(pushes[count:]) for count in counts)
            stages: list[Tour] = [[[m for m in group if m not in out] for group in tour] for out in left_out]
            tours[district] = [*stages, tour]
        return tours

    def is_on_the_clock(self, move: Move) -> bool:
        """Whether it reads or writes a bit that sets of reached states leave open."""
        if move not in self._on_the_clock:
            event, clocks = move.event, self._clocks
            read = (move.able, event.goes_on, *event.changes.values())
            writes = not event.changes.keys().isdisjoint(self.diagrams.unwatched)
            self._on_the_clock[move] = writes or any(each.exists(clocks) != each for each in read)
        return self._on_the_clock[move]

    @cached_property
    def _clocks(self) -> Bdd:
        return self.diagrams.set_of(self.diagrams.unwatched)

    def quiet_step(self, move: Move, state: State) -> bool:
        """Whether it is a step that the plain party can take here without changing anything."""
        if move.action.verb not in ("step", "leave") or move.plain not in state:
            return False
        return move.event.is_silent or (
            not move.event.chances and [*move.event.outcomes(state)] == [Outcome((), state, None)]
        )

    def region(self, area: Area, state: State) -> set[Area]:
        """Where such steps lead."""
        found, waiting = {area}, [area]
        for each in waiting:
            for move in self.moves_from[each]:
                if move.target not in found and self.quiet_step(move, state):
                    found.add(move.target)
                    waiting.append(move.target)
        return found

    @cached_property
    def _depths(self) -> dict[Area, int]:
        """Moves from the opening, taken either way, so that stairs back up are not mistaken for a way on."""
        beside: dict[Area, list[Area]] = {area: [] for area in self.moves_from}
        for move in self.moves:
            beside[move.source].append(move.target)
            beside[move.target].append(move.source)
        depths, areas = {self.opening: 0}, [self.opening]
        for area in areas:
            for other in beside[area]:
                if other not in depths:
                    depths[other] = depths[area] + 1
                    areas.append(other)
        return depths

    def _tour_of(self, area: Area, came_from: Area) -> Iterator[list[Move]]:
        moves = self.moves_from[area]
        here = [move for move in moves if move.target is area]
        onward = [move for move in moves if move.target not in (area, came_from)]
        yield here
        yield from ([move] for move in sorted(onward, key=lambda move: -self._depths[move.target]))
        yield here if onward else []
        yield from ([move] for move in moves if move.target is came_from and came_from is not area)

    def _beginning(self) -> Move:
        entrance, true = self.campaign.entrance, self.diagrams.true
        execution = Execution(self.subject, entrance.floor, entrance.square)
        things = [placed.spot for placed in self.campaign.things.values() if placed.thing.claims_square]
        execution.tell(things, "presence")
        execution.tell(things, "flags")
        execution.signals = [Signal("game_started", true), Signal("floor_entered", true, str1=entrance.floor)]
        first = self.areas.at(entrance.floor, entrance.square)
        return Move(self.opening, first, execution.finish(true), Action("begin"), true, true)

    def _moves_on(self, floor: str) -> Iterator[Move]:
        things = ThingMoves(self.areas, floor)
        yield from things
        yield from block_moves(self.areas, floor)
        yield from doorway_moves(self.areas, floor)
        for target in self.campaign.shot_at[floor]:
            gives = any(isinstance(each, Give) for each in self.campaign.machines[target.id].effects("shot"))
            if gives or target.id in self.subject.relevance.things:
                yield from shot_moves(things.stances, target)
        for figure in self.subject.relevance.figures.values():
            if figure.floor == floor and figure.square in things.plan.cells:
                yield from ActorMoves(self.areas, self.rooms[floor], things.stances, figure)
        yield from anytime_moves(self.areas, floor)
        yield from sending_moves(self.areas, floor)

    def _heed_threats(self, move: Move) -> None:
        """Beside a monster that it cannot flee from, the plain party can only fight."""
        for figure in move.source.threats:
            if move.action.verb not in ("attack", "carried") and move.plain != self.diagrams.false:
                move.plain &= ~Situation(self.subject, figure.floor).is_(
                    self.subject.variables.fate(figure), HERE
                )
                move.why_not_plain = f"the party may slip past {figure.label}"
