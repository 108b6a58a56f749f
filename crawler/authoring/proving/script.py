"""Turns the search's moves into a walkthrough, square by square."""

import heapq
import shlex
from collections.abc import Callable

from crawler.authoring.proving.deeds import Deed
from crawler.authoring.proving.extras import Extras, buying
from crawler.authoring.proving.ledger import Place, each_bit
from crawler.authoring.proving.rooms import FREE
from crawler.authoring.proving.search import Move, Search, State
from crawler.content import things
from crawler.grid import STEPS, beside

_TRAP_COST, _DETOUR = 40, 24
_RESTED_FOR = 30  # Squares walked before a rest is worth another detour.


def with_gains(search: Search, moves: list[Move], *, all_of_them: bool) -> list[Move]:
    """Gives a winning line the gains that it needs, or all, for the sake of what they lead to."""
    allowed = search.board.harmless
    for bit in () if all_of_them else each_bit(allowed):
        if search.replayed(moves, allowed & ~bit):
            allowed &= ~bit
    return search.replayed(moves, allowed) or moves


class Writer:
    def __init__(self, search: Search, well_equipped: bool) -> None:
        self.search, self.board, self.campaign = search, search.board, search.board.campaign
        self.facts, self.place = self.board.start, self.board.opening.place
        self.lines: list[str] = []
        self.opened: set[str] = set()
        self._heading: tuple[int, int] | None = (
            None  # Of the last step, if no `walk` has been written for it.
        )
        self.extras = Extras(self.board, well_equipped)
        self._walked = 0  # Squares since the last rest.

    def follow(self, moves: list[Move]) -> list[str]:
        for move in moves:
            while wanted := move.gains & ~self.facts.bits:
                self._go(lambda place: self._gain_at(place, wanted) is not None)
                if deed := self._gain_at(self.place, wanted):
                    self._do(deed)
                    self.facts = self.facts.gaining(deed.gain)
            if move.deed.verb not in ("begin", "drop"):
                self._go(self._stands_for(move))
                self._do(move.deed, move.outcome.answers)
            else:
                self._answer(move.outcome.answers)
            self.facts = move.outcome.facts
        return self.lines

    def _say(self, *words: object) -> None:
        self.lines.append(shlex.join(map(str, words)))

    def _answer(self, answers: tuple[str, ...]) -> None:
        for label in answers:
            self._say("answer", label)

    def _gain_at(self, place: Place, wanted: int) -> Deed | None:
        deeds = self.board.gains[self.board.rooms.at[place]]
        return next((deed for deed in deeds if deed.gain & wanted and place[1] in deed.stances), None)

    def _stands_for(self, move: Move) -> Callable[[Place], bool]:
        deed, at = move.deed, self.board.rooms.at

        def stands(place: Place) -> bool:
            if at[place] != move.node:
                return False
            return place[1] in deed.stances if deed.enters is None else bool(self._way_into(deed, place))

        return stands

    def _way_into(self, step: Deed, place: Place) -> list[Place]:
        near = [(place[0], square) for square in (place[1], *self.campaign.plans[place[0]].ways(place[1]))]
        return [each for each in near if self.board.rooms.at.get(each) == step.enters]

    def _do(self, deed: Deed, answers: tuple[str, ...] = ()) -> None:
        here = self.place[1]
        if deed.verb == "step":
            self._step_onto(self._way_into(deed, self.place)[0])
        elif deed.verb == "brush":
            self._say("face", next(side for side in STEPS if beside(here, side) == deed.square))
            self._say("hold", "Move Forward", 0.4)
        elif figure := deed.figure:
            hostile = self.campaign.kinds[figure.kind].hostile
            if hostile and self.lines[-1:] != [shlex.join(["attack", figure.reference])]:
                self._say("attack", figure.reference)
            if deed.verb != "attack":
                self._use(deed, figure.reference + ":remains" * hostile)
        elif deed.thing:
            self._use(deed, deed.thing.local_id)
        self._answer(answers)
        if deed.verb == "buy" and deed.figure:
            slot = self.board.ledger.slots.get((deed.figure.id, deed.item))
            stock = self.campaign.kinds[deed.figure.kind].pack[deed.item]
            self.lines.append(
                buying(deed.item, min(1.0, stock if slot is None else self.facts.amounts[slot]))
            )
        if deed.verb == "brush":
            self._walk(self.place)

    def _use(self, deed: Deed, reference: str) -> None:
        stance = deed.stances[self.place[1]]
        if stance == "beside":
            self._say("use", reference)
            return
        self._say("look", reference)
        if stance == "pressed":
            self._say("hold", "Move Forward", 0.6)
            self._say("look", reference)
        self._say("press", "Action A")

    def _walk(self, place: Place) -> None:
        """Not onto stairs: the party has just come by them, and would be taken back."""
        line = f"walk {place[1][0]},{place[1][1]}"
        if self.lines[-1:] != [line] and not self.board.rooms.far_end(place):
            self.lines.append(line)

    def _step_onto(self, place: Place) -> None:
        if place == self.place:
            self._say("use", self.campaign.plans[place[0]].on[place[1]].local_id)
        else:
            self._open(place)
            self.lines.append(f"walk {place[1][0]},{place[1][1]}")
        self.place = self.board.rooms.far_end(place) or place

    def _open(self, place: Place) -> None:
        """`walk` opens plain doors by itself, but neither covers nor locks."""
        barrier = self.campaign.plans[place[0]].barred.get(place[1])
        if barrier is None or barrier.id in self.opened or self.board.stakes.is_latched(barrier):
            return
        thing = barrier.thing
        by_key = isinstance(thing, things.Door) and thing.key in self.board.ample and not thing.open
        if isinstance(thing, things.Cover) or (by_key and self.campaign.wiring.state(barrier, ()).by_hand):
            self.opened.add(barrier.id)
            self._walk(self.place)
            self._say("use", barrier.local_id)

    def _go(self, is_goal: Callable[[Place], bool]) -> None:
        route = self._route(is_goal) or []
        done = 0
        while done < len(route):
            # A detour is looked for every few squares, and the way on is then found afresh.
            if done % 4 == 0 and self._make_detour():
                route, done = self._route(is_goal) or [], 0
                continue
            self._travel(route[done + 1 : done + 2])
            done += 1
        if not is_goal(self.place):
            raise AssertionError(f"the search and the squares disagree at {self.place}")
        if self._heading is not None:
            self._walk(self.place)
        self._heading = None

    def _make_detour(self) -> bool:
        extras, tired = self.extras, self._walked >= _RESTED_FOR
        if not extras.left and not extras.rests:
            return False
        detour = self._route(lambda place: place in extras.left or (tired and place in extras.rests), _DETOUR)
        if detour:
            self._travel(detour[1:])
            self._walk(self.place)
            if self.place in extras.left:
                self.lines += extras.take(self.place)
            else:
                self._say("use", extras.rests[self.place].local_id)
                self._walked = 0
            self._heading = None
        return bool(detour)

    def _travel(self, places: list[Place]) -> None:
        self._walked += len(places)
        for place in places:
            (x, y), (to_x, to_y) = self.place[1], place[1]
            heading = (to_x - x, to_y - y)
            if self._heading not in (None, heading) and self._must_steer():
                self._walk(self.place)
            if self.board.rooms.far_end(place):
                if self._heading and self._must_steer():
                    self._walk(self.place)
                self._step_onto(place)
                self._heading = None
            else:
                self._open(place)
                self.place, self._heading = place, heading

    def _must_steer(self) -> bool:
        """Left to itself, `walk` might cut across a script's square or open a door that a script minds."""
        board, floor = self.board, self.place[0]
        return any(
            node.floor == floor
            and (
                (floor, node.squares[0]) in board.rooms.scripted
                or (node.barrier and board.stakes.is_latched(node.barrier))
            )
            and board.need(number, self.facts) != FREE
            for number, node in enumerate(board.nodes)
        )

    def _route(self, is_goal: Callable[[Place], bool], furthest: float = float("inf")) -> list[Place] | None:
        """The party's place, and then each square to step on. From stairs it goes on at their far end."""
        rooms = self.board.rooms
        free = set(self.search.spread(State(self.facts, rooms.at[self.place]), 0)[1])
        held_up = self.board.need(rooms.at[self.place], self.facts) != FREE
        came: dict[Place, tuple[Place, Place] | None] = {self.place: None}
        frontier = [(0, self.place)]
        while frontier and frontier[0][0] <= furthest:
            cost, place = heapq.heappop(frontier)
            if is_goal(place):
                route = []
                while link := came[place]:
                    place, stepped_on = link
                    route.append(stepped_on)
                return [place, *route[::-1]]
            floor, plan = place[0], self.campaign.plans[place[0]]
            squares = (*plan.ways(place[1]), *([place[1]] if rooms.far_end(place) else ()))
            for square in () if held_up else squares:
                end = rooms.far_end((floor, square)) or (floor, square)
                if rooms.at.get((floor, square)) in free and end not in came:
                    came[end] = (place, (floor, square))
                    thing = plan.on[square].thing if square in plan.on else None
                    dear = isinstance(thing, things.Trap) or end != (floor, square)
                    heapq.heappush(frontier, (cost + (_TRAP_COST if dear else 1), end))
        return None
