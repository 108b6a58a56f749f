"""The variables of a state: flags, things' own, amounts, scripts done, and what became of actors."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from crawler.authoring.proving.diagrams import Diagrams, Variable
from crawler.authoring.proving.pauses import pauses_in
from crawler.authoring.proving.relevance import Relevance
from crawler.authoring.proving.sources import Figure, Listener, every_step
from crawler.authoring.proving.yards import BlockSet
from crawler.content import steps
from crawler.content.scene_steps import MoveParty
from crawler.fixtures.machine import Give, PayLock
from crawler.fixtures.sending import written_landing
from crawler.grid import Spot, Square

_MILLIONTHS = 1_000_000  # Amounts are rounded to six decimals.
_FINEST_TIME, _MOST_TIME_UNITS = 0.05, 4000
HERE, BEATEN, RECRUITED, NOT_YET = range(4)  # What has become of an actor.


@dataclass(frozen=True)
class Scale:
    """How an item is counted: in the largest unit that all its amounts are multiples of."""

    unit: int  # In millionths.
    plenty: int  # More than the campaign can give or take without repeating itself. Counts stop here.

    def count(self, amount: float) -> int:
        return round(amount * _MILLIONTHS) // self.unit

    def amount(self, count: int) -> float:
        return count * self.unit / _MILLIONTHS


class Variables:
    """Each is made when it is first asked for."""

    def __init__(self, relevance: Relevance, diagrams: Diagrams) -> None:
        self.relevance, self.diagrams = relevance, diagrams
        self.sources, self.campaign = relevance.sources, relevance.campaign
        self.scales = {item: self._scale(item) for item in relevance.items}
        self.endless = {item for item in relevance.items if self._may_come_again(item)}
        self.landings = list(dict.fromkeys(self._landings()))  # Where scripts send the party.
        self.pauses = pauses_in(relevance)
        self._made: dict[tuple[str, ...], Variable] = {}

    def flag(self, name: str) -> Variable:
        return self._variable(("flag", name), 2)

    def done(self, script_key: str) -> Variable:
        return self._variable(("done", script_key), 2)

    def sent(self) -> Variable:
        """0, or the number of the landing that the party is about to be sent to."""
        return self._variable(("sent", ""), len(self.landings) + 1)

    def waiting(self, script_key: str, count: int) -> Variable:
        return self._variable(("waiting", script_key), count)

    def own(self, thing_id: str, name: str) -> Variable:
        """It holds the place of its value among those that the machine declares."""
        return self._variable(("own", thing_id, name), len(self.campaign.machines[thing_id].variables[name]))

    def upgrade(self, name: str) -> Variable:
        return self._variable(("upgrade", name), self.relevance.upgrade_levels[name] + 1)

    def held(self, item: str) -> Variable:
        scale = self.scales[item]
        return self._variable(("held", item), scale.plenty + 1, scale.count(self._at_the_start(item)))

    def stored(self, item: str) -> Variable:
        """What the party has sold or put in chests."""
        return self._variable(("stored", item), self.scales[item].plenty + 1)

    def stock(self, figure: Figure, item: str) -> Variable:
        count = self.scales[item].count(figure.kind.pack[item])
        return self._variable(("stock", figure.id, item), count + 1, count)

    def fate(self, figure: Figure) -> Variable:
        count = 4 if figure.is_spawned else 3 if figure.recruitable else 2
        return self._variable(("fate", figure.id), count, NOT_YET if figure.is_spawned else HERE)

    def whereabouts(self, figure: Figure, places: int) -> Variable:
        """For one that roams, or its remains. 0 is its post."""
        return self._variable(("whereabouts", figure.id), places)

    def block(self, blocks: BlockSet, square: Square, *, sunk: bool = False) -> Variable:
        """Whether one of these blocks stands on the square, or lies in its pit."""
        begins_there = not sunk and any(block.square == square for block in blocks.blocks)
        return self._variable(
            ("sunk" if sunk else "block", blocks.first.id, "{},{}".format(*square)), 2, begins_there
        )

    def running(self, thing_id: str) -> Variable:
        return self._variable(("running", thing_id), 2)

    def clock(self, thing_id: str) -> Variable:
        """The time that the plain party can count on. It says nothing of which states can be reached."""
        if not self.made("clock", thing_id):
            seconds = self.relevance.timers[self.campaign.things[thing_id]]
            clock = self._variable(("clock", thing_id), self.units(thing_id, seconds) + 1)
            self.diagrams.unwatched += clock.bits
        return self._made["clock", thing_id]

    def units(self, thing_id: str, seconds: float) -> int:
        """Of a timer's clock, rounded up."""
        unit = max(_FINEST_TIME, self.relevance.timers[self.campaign.things[thing_id]] / _MOST_TIME_UNITS)
        return math.ceil(round(seconds / unit, 6))

    def made(self, *key: str) -> Variable | None:
        return self._made.get(key)

    def all_made(self) -> list[tuple[tuple[str, ...], Variable]]:
        return list(self._made.items())

    def _variable(self, key: tuple[str, ...], count: int, start: int = 0) -> Variable:
        if key not in self._made:
            self._made[key] = self.diagrams.variable(count, start)
        return self._made[key]

    def _landings(self) -> Iterator[Spot]:
        for source in self.relevance.kept:
            sendings = (step for step in steps.all_steps(source.steps) if isinstance(step, MoveParty))
            ends = (written_landing(step.to, source.floor, self.campaign) for step in sendings)
            yield from (end for end in ends if isinstance(end, Spot))

    def _at_the_start(self, item: str) -> float:
        return sum(kind.pack.get(item, 0) + kind.worn.count(item) for kind in self.sources.party)

    def _may_come_again(self, item: str) -> bool:
        """Whether anything could give it more than once, so that its count could come to `plenty`."""
        relevance = self.relevance
        scripted = every_step(
            each
            for each in relevance.kept
            if not (isinstance(each, Listener) and each.rule and each.rule.once)
        )
        if any(isinstance(step, steps.Give) and step.item == item for step in scripted):
            return True
        # A thing that is used up as it gives cannot give twice.
        machines = (self.campaign.machines[thing_id] for thing_id in relevance.things)
        return any(
            any(isinstance(each, Give) and each.item == item for each in transition.then)
            and not machine.spends(transition)
            for machine in machines
            for transition in machine.transitions
        )

    def _scale(self, item: str) -> Scale:
        amounts = [round(amount * _MILLIONTHS) for amount in self._amounts(item) if amount > 0]
        unit = math.gcd(_MILLIONTHS, *amounts)
        return Scale(unit, sum(-(-amount // _MILLIONTHS) for amount in amounts) * _MILLIONTHS // unit + 1)

    def _amounts(self, item: str) -> Iterator[float]:
        relevance = self.relevance
        yield self._at_the_start(item)
        for thing_id in relevance.things:
            for effect in self.campaign.machines[thing_id].effects():
                if isinstance(effect, Give | PayLock) and effect.item == item:
                    yield effect.amount
        for figure in relevance.figures.values():
            yield figure.kind.pack.get(item, 0) + figure.kind.worn.count(item)
        for step in every_step(relevance.kept):
            if isinstance(step, steps.Give | steps.Take) and step.item == item:
                yield step.amount.constant or 0
