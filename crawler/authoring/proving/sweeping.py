"""Goes along a tour again and again, trying only the moves that may have something new to work on."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Sequence
from itertools import cycle

from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.diagrams import Diagrams
from crawler.authoring.proving.moves import Move, Tour

Apply = Callable[[Move], Area | None]  # Gives the area whose states have grown, if any have.


class Sweeper:
    """`reads` gives the area whose states a move works on."""

    def __init__(self, diagrams: Diagrams, tour: Tour, reads: Callable[[Move], Area], apply: Apply) -> None:
        self._diagrams, self._tour, self._apply = diagrams, tour, apply
        self._is_due = bytearray([True]) * len(tour)
        self._readers: dict[Area, list[int]] = defaultdict(list)
        for number, group in enumerate(tour):
            for area in {reads(move) for move in group}:
                self._readers[area].append(number)

    def settle(self, floors: Sequence[str], yards: Container[Area] = ()) -> None:
        """Goes through the floors and back until nothing is added, and finishes with each before the next.

        A block puzzle takes many sweeps. Carried to other floors half done, it would swell their diagrams.
        With none, all floors are swept together, which is far quicker where switches work doors on others.
        Moves within the `yards`, where blocks are pushed, are likewise finished with before each sweep.
        """
        if not any(move.action.verb == "push" for group in self._tour for move in group):
            while self.sweep():
                pass
            return
        on_floor: dict[str, list[int]] = {floor: [] for floor in floors}
        for number, group in enumerate(self._tour):
            if group:
                on_floor[group[0].source.floor].append(number)
        in_yards = {
            floor: [n for n in groups if (move := self._tour[n][0]).source in yards and move.target in yards]
            for floor, groups in on_floor.items()
        }
        unsettled = set(floors)
        for floor in cycle([*floors, *floors[-2:0:-1]]):
            while self._finish(in_yards[floor]) | self.sweep(on_floor[floor]):
                unsettled = set(floors)
            unsettled.discard(floor)
            if not unsettled:
                return

    def _finish(self, groups: Sequence[int]) -> bool:
        grew = False
        while groups and self.sweep(groups):
            grew = True
        return grew

    def sweep(self, groups: Sequence[int] | None = None) -> bool:
        """Applies each group of moves, or each of these, until it adds nothing. Says whether any did."""
        groups = range(len(self._tour)) if groups is None else groups
        self._diagrams.spend(1 + len(groups) // 100)
        is_due, tour, readers, apply, grew = self._is_due, self._tour, self._readers, self._apply, False
        for number in filter(is_due.__getitem__, groups):
            while is_due[number]:
                is_due[number] = False
                for move in tour[number]:
                    if area := apply(move):
                        grew = True
                        for reader in readers[area]:
                            is_due[reader] = True
        return grew

    def wake(self, areas: Iterable[Area]) -> None:
        """For areas that have grown by other means."""
        for area in areas:
            for reader in self._readers[area]:
                self._is_due[reader] = True
