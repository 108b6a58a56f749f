"""The reach check: walk from the entrance, throwing every switch and taking every key that is met.

It is hopeful: it never spends a key or throws a lock. `crawler prove` is the strict one.
"""

from collections.abc import Collection, Iterator, Mapping

from crawler.content import things
from crawler.content.campaign import Campaign
from crawler.content.plan import Placed
from crawler.content.traits import Passage
from crawler.content.wiring import switch_flag
from crawler.grid import Square
from crawler.rules import Problem
from crawler.rules.problems import warning


class Reach:
    def __init__(
        self,
        campaign: Campaign,
        passages: Mapping[str, Passage],
        flags: Collection[str],
        items: Collection[str],
    ) -> None:
        """`flags` and `items` are what scripts may hand out."""
        self.campaign, self.passages = campaign, passages
        self.flags, self.items = set(flags), set(items)
        self.squares: set[tuple[str, Square]] = set()
        for name in campaign.file.party:
            self.items.update(campaign.kinds[name].pack)
        waiting = [(campaign.entrance.floor, campaign.entrance.square)]
        while any(self._lets(*spot) for spot in waiting):
            waiting = list(self._flood(waiting))

    def opens(self, placed: Placed[things.Thing]) -> bool:
        thing, wiring = placed.thing, self.campaign.wiring
        start = wiring.state(placed, ())
        if start.open or not isinstance(thing, things.Door):
            return True
        if not start.by_hand:
            return any(wire.does != "lock" and wire.flag in self.flags for wire in wiring.wires[placed.id])
        return not start.sealed and (not thing.key or thing.key in self.items)

    def problems(self) -> Iterator[Problem]:
        for plan in self.campaign.plans.values():
            file = str(plan.sheet.path)
            for switch in plan.every(things.Switch):
                if (plan.name, switch.square) not in self.squares:
                    message = f"`{switch.local_id}` cannot be reached from the entrance"
                    yield warning("unreachable-switch", message, file)
            for door in plan.every(things.Door):
                start = self.campaign.wiring.state(door, ())
                if not self.opens(door) and not (start.sealed and start.by_hand):
                    cause = f"no `{door.thing.key}`" if start.by_hand else "no switch that opens it"
                    yield warning(
                        "never-opens", f"`{door.local_id}` never opens: {cause} can be reached", file
                    )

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

    def _visit(self, placed: Placed[things.Thing]) -> list[tuple[str, Square]]:
        if switch := placed.as_a(things.Switch):
            self.flags.add(switch_flag(switch))
        elif isinstance(placed.thing, things.Item):
            self.items.add(placed.thing.item)
        elif isinstance(placed.thing, things.Actor):
            self.items.update(self.campaign.kinds[placed.id].pack)
        elif (stairs := placed.as_a(things.Stairs)) and (end := self.campaign.far_end(stairs)):
            return [(end.floor, end.square)]
        return []
