"""The reach check: walk from the entrance, throwing every switch and taking every key that is met.

It is hopeful: it never spends a key or throws a lock. `crawler prove` is the strict one.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import combinations

from crawler.content.campaign import Campaign
from crawler.content.passage import Passage
from crawler.fixtures.machine import Give, Machine, PayLock, Set, SetFlag, Travel
from crawler.fixtures.thing import Placed
from crawler.grid import Spot, Square
from crawler.rules import Problem
from crawler.rules.problems import warning_at

_MOST_FLAGS = 10  # With more, their combinations are too many to try.
_MOST_TRIES = 8  # Uses of one thing, one after another.


class Reach:
    def __init__(
        self,
        campaign: Campaign,
        passages: Mapping[str, Passage],
        flags: Collection[str],
        items: Collection[str],
        landings: Iterable[Spot] = (),
    ) -> None:
        """`flags` and `items` are what scripts may hand out, and `landings` where they may send the party."""
        self.campaign, self.passages = campaign, passages
        self.flags, self.items = set(flags), set(items)
        self.squares: set[tuple[str, Square]] = set()
        for name in campaign.file.starters:
            self.items.update(campaign.kinds[name].pack)
        # A shot may carry through bars or across a pit, so every target is taken to be in range.
        shot_at = {each.id for on_floor in campaign.shot_at.values() for each in on_floor}
        self._worked_from_afar = shot_at | campaign.scripted
        for thing_id in self._worked_from_afar:
            list(self._visit(campaign.things[thing_id]))
        waiting = [(spot.floor, spot.square) for spot in (campaign.entrance.spot, *landings)]
        while any(self._lets(*spot) for spot in waiting):
            waiting = list(self._flood(waiting))

    def opens(self, placed: Placed) -> bool:
        return _can_open(self.campaign.machines[placed.id], self.flags, self.items)

    def problems(self) -> Iterator[Problem]:
        campaign = self.campaign
        for plan in campaign.plans.values():
            for placed in plan.things.values():
                is_reached = placed.id in self._worked_from_afar or (plan.name, placed.square) in self.squares
                if placed.thing.wire(placed) and not is_reached:
                    message = f"`{placed.local_id}` cannot be reached from the entrance"
                    yield warning_at(campaign.origin_of(placed), "unreachable-switch", message)
            for placed in plan.barred.values():
                machine = campaign.machines[placed.id]
                # One that nothing at all would open is meant to stay shut.
                if (
                    placed.opens
                    and not self.opens(placed)
                    and _can_open(machine, machine.flags_read, campaign.abilities)
                ):
                    keys = (f"no `{each.item}`" for each in machine.effects() if isinstance(each, PayLock))
                    cause = next(keys, "no switch that opens it")
                    message = f"`{placed.local_id}` never opens: {cause} can be reached"
                    yield warning_at(campaign.origin_of(placed), "never-opens", message)

    def _lets(self, floor: str, square: Square) -> bool:
        return self.passages[floor].lets(square, self.passages[floor].crouched, self.opens)

    def _flood(self, frontier: list[tuple[str, Square]]) -> set[tuple[str, Square]]:
        held_up = set()
        while frontier:
            floor, square = spot = frontier.pop()
            if spot in self.squares:
                continue
            if not self._lets(floor, square):
                held_up.add(spot)
                continue
            self.squares.add(spot)
            plan = self.campaign.plans[floor]
            frontier += [(floor, other) for other in plan.ways(square)]
            if placed := plan.on.get(square):
                frontier += self._visit(placed)
        return held_up

    def _visit(self, placed: Placed) -> Iterator[tuple[str, Square]]:
        if placed.thing.post:
            self.items.update(self.campaign.kinds[placed.id].pack)
        for effect in self.campaign.machines[placed.id].effects():
            match effect:
                case SetFlag(flag, True):
                    self.flags.add(flag)
                case Give(item):
                    self.items.add(item)
                case Travel(to):
                    yield to.floor, to.square


def _can_open(machine: Machine, flags: Collection[str], items: Collection[str]) -> bool:
    """With any of these flags on, and by as many uses as it takes."""
    helpful = [flag for flag in machine.flags_read if flag in flags]
    held = {item for item in machine.mentions.items if item in items}
    if len(helpful) > _MOST_FLAGS or not machine.causes.isdisjoint(("open", "toggle")):
        return True
    for on in (set(some) for count in range(len(helpful) + 1) for some in combinations(helpful, count)):
        own = dict(machine.start)
        context = {"own": own, "flags": on, "run": {"artifacts": held}}
        for _ in range(_MOST_TRIES):
            if machine.holds("open", context):
                return True
            use = machine.taken("use", context)
            if use is None or any(isinstance(each, PayLock) and each.item not in items for each in use.then):
                break
            own.update({each.variable: each.value for each in use.then if isinstance(each, Set)})
    return False
