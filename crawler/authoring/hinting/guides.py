"""Chooses what the actions are counted to: the win, or in a large campaign the end of a district."""

from collections.abc import Iterator
from functools import lru_cache

from crawler.authoring.hinting.distances import Distances
from crawler.authoring.proving import findings
from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.diagrams import Bdd, CannotTell
from crawler.authoring.proving.districts import District
from crawler.authoring.proving.journeys import Journeys
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.reachability import Reached

_MOST_NODES_AT_ONCE = 3_000  # In one diagram. With more, hints are worked out for one district at a time.


class _WholeWay:
    def __init__(self, model: Model, reached: Reached) -> None:
        self.model, self.reached = model, reached
        self._last: Distances | None = None

    def onward_from(self, _area: Area, _states: Bdd) -> Iterator[Distances]:
        """A way that races no timer is preferred, and is much less work to find."""
        if self._last:
            yield self._last
            return
        for may_hurry in (False, True) if self.model.subject.relevance.timers else (True,):
            self._last = Distances(self.model, self.reached, may_hurry=may_hurry)
            yield self._last


class _Stretches:
    """Each stretch ends fewer changes of district from a win than it began, so hints cannot go round."""

    def __init__(self, model: Model, reached: Reached) -> None:
        self.model, self.reached = model, reached
        self._journeys = Journeys(model, reached, "plain").grow_at_leisure()
        self._distances = lru_cache(2)(self._to_an_earlier_round)

    def onward_from(self, area: Area, states: Bdd) -> Iterator[Distances]:
        """Without a race, and then with. None if the plain party cannot win from all these states."""
        journeys, district = self._journeys, self.model.district_of[area]
        number = journeys.round_of(area, states)
        if number is None and (number := journeys.grow().round_of(area, states)) is None:
            return
        elsewhere = states.exists(self.model.diagrams.set_of(district.touched))
        for may_hurry in (False, True):
            yield self._distances(district, number, elsewhere, may_hurry=may_hurry)

    def _to_an_earlier_round(
        self, district: District, number: int, elsewhere: Bdd, *, may_hurry: bool
    ) -> Distances:
        exits = {
            area: ~district.alone(elsewhere & ~self._journeys.at(area, before_round=number))
            for area in dict.fromkeys(move.target for move in district.exits)
        }
        return Distances(self.model, self.reached.cores, may_hurry=may_hurry, district=district, exits=exits)


Guide = _WholeWay | _Stretches


def guide_for(model: Model, reached: Reached) -> Guide:
    if not model.has_many_districts or reached.most_nodes <= _MOST_NODES_AT_ONCE:
        return _WholeWay(model, reached)
    if doubt := findings.first_doubt(model, reached):
        raise CannotTell(doubt)
    return _Stretches(model, reached)
