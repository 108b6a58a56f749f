"""Picks the order of the variables, on which the size of every diagram depends.

Those that one move reads and writes go together. Where floors are districts, so does each floor. Otherwise
the groups follow the dungeon: each comes soon after the barrier that it lies behind, with short side branches
before long ones.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import TypeVar

from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.arranging import tightened
from crawler.authoring.proving.diagrams import Bdd, Diagrams, Variable
from crawler.authoring.proving.moves import Move
from crawler.authoring.proving.variables import Variables
from crawler.grid import STEPS
from crawler.grid import beside as next_to

Node = TypeVar("Node", bound=Hashable)
Run = tuple[Variable, ...]  # They stay side by side.

_ONE_MOVE, _GATE, _BEHIND = 96, 24, 24  # The strengths of ties.


def side_by_side(variables: Variables) -> Iterator[list[Variable]]:
    """The variables of each thing with its flag, and of each yard across its shorter side."""
    yards, campaign = variables.relevance.yards, variables.campaign
    of_thing: dict[str, list[Variable]] = defaultdict(list)
    for (sort, name, *_), variable in variables.all_made():
        if sort in ("own", "running", "clock", "fate", "whereabouts", "stock"):
            of_thing[name].append(variable)
    switches = Counter(
        wire.flag for placed in campaign.things.values() if (wire := placed.thing.wire(placed))
    )
    for placed in campaign.things.values():
        if (wire := placed.thing.wire(placed)) and switches[wire.flag] == 1:
            of_thing[placed.id][:0] = filter(None, [variables.made("flag", wire.flag)])
    for floor, squares in yards.squares.items():
        neighbours = {
            each: [s for side in STEPS if (s := next_to(each, side)) in squares] for each in squares
        }
        for yard in _trees(sorted(squares), neighbours):
            is_tall = len({x for x, _ in yard}) < len({y for _, y in yard})
            run: list[Variable] = []
            for square in sorted(yard, key=lambda each: each[::-1] if is_tall else each):
                name = "{},{}".format(*square)
                keys = (
                    (sort, each.first.id, name) for each in yards.sets[floor] for sort in ("block", "sunk")
                )
                run += filter(None, (variables.made(*key) for key in keys))
                if thing := campaign.plans[floor].on.get(square):
                    run += of_thing.pop(thing.id, ())
            yield run
    yield from of_thing.values()


def order_variables(
    diagrams: Diagrams,
    opening: Area,
    moves_from: Mapping[Area, Sequence[Move]],
    runs: Iterable[Sequence[Variable]] = (),
    timers: Collection[Variable] = (),
    *,
    floor_by_floor: bool = False,
) -> None:
    """Each of the `runs` is kept together, in its own order.

    Every move that is far from one of the `timers` asks that it has stopped, which ties nothing to it.
    """
    run_of: dict[Variable, Run] = {variable: (variable,) for variable in diagrams.variables if variable.bits}
    for run in map(tuple, runs):
        run_of |= dict.fromkeys(run, run)
    survey = _Survey(diagrams, run_of, timers)
    survey.walk(opening, moves_from)
    parts = _by_floors(survey) if floor_by_floor else [_by_groups(survey)]
    best = (run for part in parts for run in tightened(part, survey.ties))
    state = (bit for run in best for variable in run for bit in variable.bits)
    bits = [*diagrams.answers, *diagrams.chances, *state]
    diagrams.manager.set_var_order([each for bit in bits for each in (bit, bit + 1)])


class _Survey:
    """What the moves say of which runs of variables depend on each other."""

    def __init__(
        self, diagrams: Diagrams, run_of: Mapping[Variable, Run], timers: Collection[Variable]
    ) -> None:
        self.runs = list(dict.fromkeys(run_of.values()))
        self.ties: dict[frozenset[Run], int] = {}
        self.together: dict[Run, dict[Run, None]] = defaultdict(dict)
        self.behind: list[tuple[Run, Run]] = []  # What opens a barrier, and what is met next beyond it.
        self.floor_of: dict[Run, str] = {}  # Where each is first written.
        self._owner = {bit: run for variable, run in run_of.items() for bit in variable.bits}
        self._support, self._timers = diagrams.support, {bit for each in timers for bit in each.bits}

    def walk(self, opening: Area, moves_from: Mapping[Area, Sequence[Move]]) -> None:
        last_gate: dict[Area, list[Run]] = {opening: []}
        areas, seen = [opening], set()
        for area in areas:
            for move in moves_from.get(area, ()):
                if move.target not in last_gate:
                    gate = self._read_by(move.able)
                    last_gate[move.target] = gate or last_gate[area]
                    self._note_behind(last_gate[area], gate[:1])
                    self._tie(gate, _GATE)
                    areas.append(move.target)
                # The first move sets every plate and door at once, which ties none to another.
                if move.event.changes and move.event not in seen and area is not opening:
                    seen.add(move.event)
                    self._note_behind(last_gate[area], self._note_writing(move)[:1])

    def _note_writing(self, move: Move) -> list[Run]:
        changes = move.event.changes
        written = list(dict.fromkeys(self._owner[bit] for bit in changes))
        is_plain = move.plain.satisfiable()
        read = self._read_by(*changes.values(), move.plain if is_plain else move.able)
        for run in (*written[1:], *read):
            self.together[written[0]][run] = self.together[run][written[0]] = None
        self._tie([*written, *read], _ONE_MOVE if is_plain else _GATE)
        self._tie(written, _ONE_MOVE if is_plain else _GATE)
        for bit, value in changes.items():
            self._tie([self._owner[bit], *self._read_by(value)], _ONE_MOVE)
        for run in written if is_plain and move.action.verb != "timeout" else ():
            self.floor_of.setdefault(run, move.source.floor)
        return written

    def _note_behind(self, gate: Sequence[Run], beyond: Sequence[Run]) -> None:
        if gate and beyond:
            self.behind.append((gate[0], beyond[0]))
            self._tie([gate[0], beyond[0]], _BEHIND)

    def _tie(self, runs: Iterable[Run], strength: int) -> None:
        if len(tie := frozenset(runs)) > 1:
            self.ties[tie] = max(self.ties.get(tie, 0), 1 + 4 * strength // len(tie) ** 2)

    def _read_by(self, *functions: Bdd) -> list[Run]:
        bits = sorted(frozenset().union(*map(self._support, functions)) - self._timers)
        return list(dict.fromkeys(self._owner[bit] for bit in bits if bit in self._owner))


def _by_groups(survey: _Survey) -> list[Run]:
    """It suits a dungeon whose switches work doors on other floors."""
    groups = _trees(survey.runs, survey.together)
    group_of = {run: number for number, group in enumerate(groups) for run in group}
    beside: dict[int, dict[int, None]] = defaultdict(dict)
    for one, other in ((group_of[gate], group_of[run]) for gate, run in survey.behind):
        beside[one][other] = beside[other][one] = None
    first_met = dict.fromkeys([*(group_of[gate] for gate, _ in survey.behind), *range(len(groups))])
    orders = [
        [number for tree in _trees(first_met, beside) for number in tree],
        _by_narrowest_front(first_met, beside),
    ]
    return [run for number in min(orders, key=lambda order: _width(order, beside)) for run in groups[number]]


def _by_floors(survey: _Survey) -> Iterator[list[Run]]:
    """What nothing writes, and then each floor's. A few items would join most variables in one group."""
    floor_of = dict(survey.floor_of)
    for run in (met := list(floor_of)):
        for other in survey.together[run]:
            if other not in floor_of:
                floor_of[other] = floor_of[run]
                met.append(other)
    yield [run for run in survey.runs if run not in floor_of]
    for floor in dict.fromkeys(floor_of.values()):
        here = [run for run in met if floor_of[run] == floor]
        near = {run: [each for each in survey.together[run] if floor_of[each] == floor] for run in here}
        yield [run for group in _trees(here, near) for run in group]


def _width(order: Sequence[int], neighbours: Mapping[int, Iterable[int]]) -> int:
    """A guess at a diagram's size: at each cut it must remember those above that have a neighbour below."""
    place = {node: number for number, node in enumerate(order)}
    closes = Counter(max([place[node], *map(place.__getitem__, neighbours[node])]) for node in order)
    return sum(2**waiting for waiting in accumulate(1 - closes[number] for number in range(len(order))))


def _by_narrowest_front(nodes: Iterable[int], neighbours: Mapping[int, Iterable[int]]) -> list[int]:
    """For dungeons that are no tree: each time, the one that leaves the fewest waiting on a neighbour."""
    left = {node: set(neighbours[node]) - {node} for node in nodes}
    order: dict[int, None] = {}
    front: dict[int, None] = {}

    def widening(node: int) -> int:
        placed = (other for other in neighbours[node] if other in order)
        return bool(left[node]) - sum(len(left[other]) == 1 for other in placed)

    for first in left:
        front |= {} if first in order else {first: None}
        while front:
            del front[node := min(front, key=widening)]
            order[node] = None
            for other in neighbours[node]:
                left[other].discard(node)
                front |= {} if other in order else {other: None}
    return list(order)


def _trees(nodes: Iterable[Node], neighbours: Mapping[Node, Iterable[Node]]) -> list[list[Node]]:
    """Each connected part, depth first, with the smaller branches first."""
    children: dict[Node, list[Node]] = {}
    trees = []
    for root in nodes:
        if root in children:
            continue
        children[root], by_breadth = [], [root]
        for node in by_breadth:
            children[node] = [other for other in neighbours.get(node, ()) if other not in children]
            children |= {other: [] for other in children[node]}
            by_breadth += children[node]
        size: dict[Node, int] = {}
        for node in reversed(by_breadth):
            size[node] = 1 + sum(size[child] for child in children[node])
        tree, waiting = [], [root]
        while waiting:
            tree.append(node := waiting.pop())
            waiting += sorted(children[node], key=size.__getitem__, reverse=True)
        trees.append(tree)
    return trees
