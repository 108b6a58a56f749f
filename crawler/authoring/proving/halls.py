"""Joins areas into halls, in which the able party has the same states wherever it stands.

Near a timer each square is an area, for the plain party's clock. The able party has no clock, so what it
can reach is worked out once for each hall.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace

from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.moves import Move, Tour


class Halls:
    def __init__(
        self, areas: Iterable[Area], moves: Sequence[Move], may_be_in: Callable[[Area], Bdd]
    ) -> None:
        """`may_be_in` gives the states in which the party can be in an area at all."""
        free = dict.fromkeys(
            (move.source, move.target)
            for move in moves
            if _is_quiet(move) and move.able == may_be_in(move.source) == may_be_in(move.target)
        )
        beside: dict[Area, list[Area]] = defaultdict(list)
        for one, other in free:
            beside[one] += [other] if (other, one) in free else []
        self.of: dict[Area, Area] = {}  # One area stands for each hall.
        for first in areas:
            hall = [first]
            for area in hall:
                if area not in self.of:
                    self.of[area] = first
                    hall += beside[area]

    def shortened(self, tour: Tour) -> Tour:
        """Without the steps within a hall, and with one move for all that do the same from it."""
        alike: dict[Hashable, dict[Move, None]] = defaultdict(dict)
        groups: list[list[Hashable]] = []
        for group in tour:
            keys: dict[Hashable, None] = {}
            for move in group:
                source, target = self.of[move.source], self.of[move.target]
                if source is not target or not move.event.is_silent:
                    key = source, target, move.event.likeness, move.is_a_mishap
                    alike[key][move] = keys[key] = None
            groups.append([*keys])
        joined = {key: _joined([*moves]) for key, moves in alike.items()}
        return [[joined[key] for key in keys] for keys in groups if keys]


def _joined(moves: Sequence[Move]) -> Move:
    able = moves[0].event.diagrams.any({move.able for move in moves})
    return moves[0] if able == moves[0].able else replace(moves[0], able=able)


def _is_quiet(move: Move) -> bool:
    stays_on_the_floor = move.source.floor == move.target.floor
    return (
        move.action.verb == "step" and stays_on_the_floor and move.event.is_silent and not move.event.chances
    )
