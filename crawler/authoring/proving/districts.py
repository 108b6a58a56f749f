"""Cuts a campaign into districts, so that each is worked on without the variables of the others.

While the party is in one district, most of the state cannot change. A set of states is then a `backdrop`,
which stays as it is, joined with a `core`, which is a far smaller diagram and is all that moves need.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.diagrams import Bdd, Diagrams, Variable
from crawler.authoring.proving.moves import Move, Tour

_MOST_SHARED = 0.4  # Of the bits that moves write, if the floors are to be districts.


class District:
    def __init__(
        self, diagrams: Diagrams, moves_from: Mapping[Area, Sequence[Move]], areas: list[Area]
    ) -> None:
        self.diagrams, self.areas = diagrams, dict.fromkeys(areas)
        self.moves = [move for area in areas for move in moves_from[area]]
        self.exits = [move for move in self.moves if move.target not in self.areas]
        self.written: set[int] = set()
        self.touched: set[int] = set()
        self._heed([move for move in self.moves if not move.is_a_mishap])
        self._asleep: dict[Hashable, list[Move]] = defaultdict(list)  # Mishaps that no state has yet allowed.
        for move in (each for each in self.moves if each.is_a_mishap):
            self._asleep[move.event.likeness].append(move)
        self.fruitful: set[Move] = set()  # Mishaps that have been seen to lead somewhere new.
        self._linked: list[Variable] = []  # Those of other districts that a core has had to keep.

    def is_asleep(self, move: Move) -> bool:
        """Whether it can change nothing in any state that the district has been entered in, or after."""
        return move.is_a_mishap and move.event.likeness in self._asleep

    def wake_for(self, states: Bdd) -> None:
        """Many mishaps turn on what is done elsewhere. While they sleep, that stays in the backdrop."""
        diagrams = self.diagrams
        while self._asleep:
            diagrams.spend(diagrams.weigh(states) * (1 + len(self._asleep) // 10))
            later = states.exists(diagrams.set_of(self.written))
            able = {key: diagrams.any({move.able for move in moves}) for key, moves in self._asleep.items()}
            waking = [
                key for key in able if (able[key] & self._asleep[key][0].event.alters & later).satisfiable()
            ]
            if not waking:
                return
            self._heed([move for key in waking for move in self._asleep.pop(key)])

    def _heed(self, moves: Sequence[Move]) -> None:
        events = {move.event for move in moves}
        hurries = {hurry for move in moves for hurry in move.hurries}
        events |= {hurry.tick for hurry in hurries if hurry.tick}
        self.written |= {bit for event in events for bit in event.changes}
        self.touched |= self.written | self.diagrams.joint_support(
            [
                *(guard for move in moves for guard in (move.able, move.plain)),
                *(each for event in events for each in (event.won, event.lost, *event.changes.values())),
                *(each for hurry in hurries for each in (hurry.running, hurry.in_time)),
            ]
        )

    def alone(self, states: Bdd) -> Bdd:
        """What they say of the bits that are read or written here."""
        every = (bit for each in self.diagrams.variables for bit in each.bits)
        return states.exists(self.diagrams.set_of(bit for bit in every if bit not in self.touched))

    def part_of(self, tour: Tour) -> Tour:
        return [group for group in tour if group and group[0].source in self.areas]

    def split(self, states: Bdd, among: Bdd | None = None) -> tuple[Bdd, Bdd]:
        """A backdrop that no move here can change, and a core. The states are just those that are in both.

        If they are `among` others, that need hold only there.
        """
        diagrams, level = self.diagrams, self.diagrams.manager.var_to_level
        loose = [each for each in diagrams.variables if each.bits and self.touched.isdisjoint(each.bits)]
        if not loose:
            return diagrams.true, states
        loose.sort(key=lambda variable: level(variable.bits[0]))
        cost, core = diagrams.weigh(states), states
        backdrop = states.exists(diagrams.set_of(self.written))

        cared_for = backdrop if among is None else backdrop & among

        def needed(variables: Sequence[Variable]) -> Iterator[Variable]:
            nonlocal core
            diagrams.spend(cost)
            wider = core.exists(diagrams.set_of(bit for each in variables for bit in each.bits))
            if wider == core or wider & cared_for == states:
                core = wider
            elif len(variables) == 1:
                yield variables[0]
            else:
                yield from needed(variables[: len(variables) // 2])
                yield from needed(variables[len(variables) // 2 :])

        linked = self._linked
        self._linked = [*needed([each for each in loose if each not in linked]), *needed(linked)]
        return backdrop, core


@dataclass(frozen=True, eq=False)
class Patch:
    """Some states in each of a district's areas: those that are in both the backdrop and the area's core."""

    backdrop: Bdd
    cores: Mapping[Area, Bdd]


def states_in(diagrams: Diagrams, patches: Iterable[Patch], area: Area) -> Bdd:
    return diagrams.any(patch.backdrop & patch.cores[area] for patch in patches)


def divide(diagrams: Diagrams, opening: Area, moves_from: Mapping[Area, Sequence[Move]]) -> list[District]:
    """The opening, and each floor. Floors that share much of their state are quicker as one district."""
    on_floor: dict[str, list[Area]] = {}
    for area in (each for each in moves_from if each is not opening):
        on_floor.setdefault(area.floor, []).append(area)
    floors = [District(diagrams, moves_from, areas) for areas in on_floor.values()]
    running = {hurry.running.node_var() for floor in floors for move in floor.moves for hurry in move.hurries}
    written = {bit for floor in floors for bit in floor.written} - running
    touching = Counter(bit for floor in floors for bit in floor.touched & written)
    has_blocks = any(move.action.verb == "push" for floor in floors for move in floor.moves)
    if not has_blocks and sum(count > 1 for count in touching.values()) > _MOST_SHARED * len(written):
        floors = [District(diagrams, moves_from, [area for floor in floors for area in floor.areas])]
    return [District(diagrams, moves_from, [opening]), *floors]
