"""Picks the order of the variables, on which the size of every diagram depends.

Those that one move reads and writes go together. Such groups follow the dungeon: each comes soon after
the barrier that it lies behind, with short side branches before long ones.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import TypeVar

from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.diagrams import Bdd, Diagrams, Variable
from crawler.authoring.proving.moves import Move
from crawler.authoring.proving.variables import Variables
from crawler.grid import STEPS
from crawler.grid import beside as next_to

Node = TypeVar("Node", bound=Hashable)


def in_rows(variables: Variables) -> Iterator[list[Variable]]:
    """For each yard, its squares' variables across its shorter side, each with its floor plate's."""
    yards, campaign = variables.relevance.yards, variables.campaign
    for floor, squares in yards.squares.items():
        neighbours = {
            each: [s for side in STEPS if (s := next_to(each, side)) in squares] for each in squares
        }
        for yard in _trees(sorted(squares), neighbours):
            is_tall = len({x for x, _ in yard}) < len({y for _, y in yard})
            keys: list[tuple[str, ...]] = []
            for square in sorted(yard, key=lambda each: each[::-1] if is_tall else each):
                name = "{},{}".format(*square)
                keys += [
                    (sort, each.first.id, name) for each in yards.sets[floor] for sort in ("block", "sunk")
                ]
                if (placed := campaign.plans[floor].on.get(square)) and (wire := placed.thing.wire(placed)):
                    keys.append(("flag", wire.flag))
            yield [variable for key in keys if (variable := variables.made(*key))]


def order_variables(
    diagrams: Diagrams,
    opening: Area,
    moves_from: Mapping[Area, Sequence[Move]],
    runs: Iterable[Sequence[Variable]] = (),
    timers: Collection[Variable] = (),
) -> None:
    """Each of the `runs` is kept together, in its own order.

    Every move that is far from one of the `timers` asks that it has stopped, which ties nothing to it.
    """
    owner = {bit: variable for variable in diagrams.variables for bit in variable.bits}

    def read_by(*functions: Bdd) -> list[Variable]:
        bits = sorted(frozenset().union(*map(diagrams.support, functions)))
        read = dict.fromkeys(owner[bit] for bit in bits if bit in owner)
        return [variable for variable in read if variable not in timers]

    together: dict[Variable, dict[Variable, None]] = defaultdict(dict)
    behind: list[tuple[Variable, Variable]] = []
    last_gate: dict[Area, list[Variable]] = {opening: []}
    areas, seen = [opening], set()
    for area in areas:
        for move in moves_from.get(area, ()):
            changes = move.event.changes
            if move.target not in last_gate:
                gate = read_by(move.able)
                last_gate[move.target] = gate or last_gate[area]
                behind += zip(last_gate[area][:1], gate, strict=False)
                areas.append(move.target)
            if changes and move.event not in seen:
                seen.add(move.event)
                written = list(dict.fromkeys(owner[bit] for bit in changes))
                for variable in (
                    *written[1:],
                    *read_by(*changes.values(), move.plain if move.plain.satisfiable() else move.able),
                ):
                    together[written[0]][variable] = together[variable][written[0]] = None
                behind += [(gate, written[0]) for gate in last_gate[area][:1]]
    groups = _trees(diagrams.variables, together)
    group_of = {variable: number for number, group in enumerate(groups) for variable in group}
    beside: dict[int, dict[int, None]] = defaultdict(dict)
    for one, other in ((group_of[gate], group_of[variable]) for gate, variable in behind):
        beside[one][other] = beside[other][one] = None
    first_met = dict.fromkeys([*(group_of[gate] for gate, _ in behind), *range(len(groups))])
    orders = [
        [number for tree in _trees(first_met, beside) for number in tree],
        _by_narrowest_front(first_met, beside),
    ]
    best = min(orders, key=lambda order: _width(order, beside))
    ordered = [variable for number in best for variable in groups[number]]
    run_of = {variable: run for run in runs for variable in run}
    ordered = list(dict.fromkeys(each for variable in ordered for each in run_of.get(variable, [variable])))
    bits = [*diagrams.answers, *diagrams.chances, *(bit for variable in ordered for bit in variable.bits)]
    diagrams.manager.set_var_order([each for bit in bits for each in (bit, bit + 1)])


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
