"""Puts time back into a search that was made with the switches' timers held still.

The search notes how far each move walks and which timers it winds. Here two players make those moves against
the clock. The fast one runs, and loses no time on anything else. The ordinary one walks, and takes a moment
over whatever else it does.
"""

from collections import defaultdict
from dataclasses import dataclass, field

_AN_INSTANT = 1e-3  # Seconds.


@dataclass(frozen=True)
class Effort:
    metres: float = 0.0
    crawled: float = 0.0  # Of those metres.
    deeds: int = 0

    def __sub__(self, other):
        return Effort(self.metres - other.metres, self.crawled - other.crawled, self.deeds - other.deeds)


@dataclass(frozen=True)
class Edge:
    to: int
    effort: Effort
    running: frozenset = frozenset()  # The timers that run after it.
    wound: dict = field(default_factory=dict)  # For each timer, its seconds and the effort made since.
    waits_for: str = ""


@dataclass(frozen=True)
class Pace:
    speed: float
    crawl_speed: float
    seconds_a_deed: float

    def seconds(self, effort):
        walking = (effort.metres - effort.crawled) / self.speed + effort.crawled / self.crawl_speed
        return walking + effort.deeds * self.seconds_a_deed


def paces(world):
    """The fast player's and the ordinary one's, in a world that is not hurried."""

    def speed(crouched=False, running=False):
        return world.decide("Movement: Speeds", crouched=crouched, running=running).number("speed")

    return Pace(speed(running=True), speed(crouched=True), 0), Pace(speed(), speed(crouched=True), 0.3)


class TimedGraph:
    """A moment is a state's number, and the seconds left on its timers with the soonest first."""

    def __init__(self, edges, pace):
        self.edges, self.pace = edges, pace

    def reached_from(self, start, dead_ends=()):
        """Every state that can be reached, at the moments that have the most time left."""
        best, found = defaultdict(list), [start]
        for moment in found:
            yield moment
            for number, clocks in () if moment in dead_ends else self._after(*moment):
                rivals, left = best[number, *(name for _, name in clocks)], [each for each, _ in clocks]
                if not any(all(a >= b - _AN_INSTANT for a, b in zip(r, left, strict=True)) for r in rivals):
                    rivals.append(left)
                    found.append((number, clocks))

    def winners(self, moments, wins):
        """Of these moments. The last found are tried first, as they tend to be nearer to the end."""
        can_win, cannot = set(), set()
        for start in sorted(moments, key=lambda moment: (bool(moment[1]), -moment[0])):
            met = []
            for moment in self.reached_from(start, cannot):
                if moment[0] in wins or moment in can_win:
                    can_win.add(start)
                    break
                met.append(moment)
            else:
                cannot.update(met)
        return can_win

    def _after(self, number, clocks):
        edges = self.edges.get(number, ())
        time_passes = any(edge.waits_for for edge in edges)  # It does not at a question, or in a shop.
        for edge in edges:
            if edge.waits_for and edge.waits_for != clocks[0][1]:
                continue
            spent = self.pace.seconds(edge.effort) + (clocks[0][0] if edge.waits_for else 0)
            older = [(left - spent, name) for left, name in clocks if name != edge.waits_for]
            if time_passes and not edge.waits_for and any(left <= 0 for left, _ in older):
                continue
            older = [(left, name) for left, name in older if name in edge.running - edge.wound.keys()]
            newer = [
                (seconds - self.pace.seconds(since), name) for name, (seconds, since) in edge.wound.items()
            ]
            yield edge.to, _in_order(older + newer)
            if older and newer:  # The player may have dawdled first, so that the older ones run out sooner.
                yield edge.to, _in_order([*almost_out(_in_order(older)), *newer])


def almost_out(clocks):
    """The same timers after as long a wait as leaves them all running."""
    return tuple((left - clocks[0][0] + _AN_INSTANT, name) for left, name in clocks)


def _in_order(clocks):
    return tuple(sorted((max(left, _AN_INSTANT), name) for left, name in clocks))
