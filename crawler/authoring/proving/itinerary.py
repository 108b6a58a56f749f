"""A way through the campaign in plain words, with the squares that it crosses."""

from dataclasses import dataclass
from itertools import groupby, pairwise

from crawler.authoring.proving.attractor import Step
from crawler.authoring.proving.explanation import action_words, place_of
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.zones import Zone
from crawler.fixtures.thing import Placed
from crawler.grid import Square


@dataclass(frozen=True)
class Stop:
    """The party walks a route on one floor, and then does something."""

    words: str
    floor: str
    route: tuple[Square, ...]  # It ends where the party then stands.
    target: Square | None = None  # What is acted on.


class Itinerary:
    def __init__(self, model: Model) -> None:
        self._model, self._told = model, 1
        self.stops: list[Stop] = []

    def add(self, step: Step, pushed: Placed | None, visited: list[Zone]) -> None:
        """`visited` is every zone that the party has been in since the start."""
        zones, self._told, action = visited[self._told - 1 :], len(visited), step.move.action
        runs = [
            (floor, tuple(square for square, _ in groupby(zone.square for zone in run)))
            for floor, run in groupby(zones, lambda zone: zone.floor)
        ]
        if self.stops and len(runs) > 1 and runs[0] == (self.stops[-1].floor, self.stops[-1].route[-1:]):
            del runs[0]  # The last stop has told how the party left that floor.
        if action.verb == "step" and len(runs) > 1 and runs[-1][0] != step.move.source.floor:
            del runs[-1]
            self._told -= 1
        for (floor, route), (to, _) in pairwise(runs):
            self.stops.append(Stop(f"Going to `{to}`", floor, route))
        words, (floor, route) = action_words(self._model, step, pushed), runs[-1]
        on, target = place_of(self._model, step.move)
        if step.outcome.won:
            words += ", which wins"
        is_shown = on == floor and (action.target or action.onto)
        self.stops.append(Stop(words[0].upper() + words[1:], floor, route, target if is_shown else None))
