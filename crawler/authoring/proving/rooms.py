"""The floors as a small graph. Squares between which the party always walks freely are one node."""

from dataclasses import dataclass, field

from crawler.authoring.proving.ledger import Facts, Place
from crawler.authoring.proving.stage import Stage
from crawler.content import things
from crawler.content.plan import Placed
from crawler.world.crosshair import is_locked, prompt_for

FREE, SHUT = 0, -1


@dataclass(eq=False)
class Node:
    floor: str
    squares: list[tuple[int, int]]
    barrier: Placed[things.Thing] | None = None  # A door or cover that is not always passable.
    reads: int = 0  # The facts that decide whether it is.
    eventful: bool = False  # Stepping here is more than a step: stairs, the exit, or a script's square.
    links: list[int] = field(default_factory=list)
    far_end: int | None = None
    needs: dict[int, int] = field(default_factory=dict)


class Rooms:
    def __init__(self, stage: Stage, ample: set[str], nothing: Facts) -> None:
        self.stage, self.ample, self.nothing = stage, ample, nothing
        self.nodes: list[Node] = []
        self.at: dict[Place, int] = {}
        self.scripted = {
            (script.floor, square)
            for script in stage.stakes.scripts
            if script.trigger.event == "square_entered"
            for square in filter(script.trigger.covers, stage.campaign.plans[script.floor].cells)
        }
        for floor in stage.campaign.plans:
            self._divide(floor)
        for (floor, square), number in self.at.items():
            node, plan = self.nodes[number], stage.campaign.plans[floor]
            near = (self.at.get((floor, other), number) for other in plan.ways(square))
            node.links = [other for other in dict.fromkeys([*node.links, *near]) if other != number]
            if end := self.far_end((floor, square)):
                node.far_end = self.at[end]

    def far_end(self, place: Place) -> Place | None:
        campaign = self.stage.campaign
        placed = campaign.plans[place[0]].on.get(place[1])
        stairs = placed.as_a(things.Stairs) if placed else None
        end = campaign.far_end(stairs) if stairs else None
        return (end.floor, end.square) if end else None

    def is_exit(self, place: Place) -> bool:
        placed = self.stage.campaign.plans[place[0]].on.get(place[1])
        return placed is not None and isinstance(placed.thing, things.Exit)

    def reads(self, placed: Placed[things.Thing]) -> int:
        """The facts that a door's or cover's state comes from."""
        bit, latched = self.stage.ledger.bit, self.stage.stakes.is_latched(placed)
        if not isinstance(placed.thing, things.Door | things.Cover):
            return 0
        if isinstance(placed.thing, things.Cover) and not latched:
            return 0
        flags = {wire.flag for wire in self.stage.campaign.wiring.wires.get(placed.id, ())}
        own = (
            bit("moved", placed.id)
            | bit("unlocked", placed.id)
            | bit("key", getattr(placed.thing, "key", ""))
        )
        return own | sum(bit("flag", flag) for flag in flags)

    def passable(self, place: Place, bits: int) -> bool:
        """Counts a barrier as open if the party can open it in passing, at no cost."""
        world = self.stage.load(self.nothing.gaining(bits), place)

        def yields(placed: Placed[things.Thing]) -> bool:
            status, door = world.status(placed), placed.as_a(things.Door)
            if status.open or self.stage.stakes.is_latched(placed):
                return status.open
            prompt = prompt_for(world, placed)
            if prompt is None or prompt.refusal:
                return False
            if door is None:
                return True
            paid = not is_locked(world, door) or door.thing.key in self.ample
            return status.by_hand and not status.sealed and paid

        return world.floor.passage.lets(place[1], world.floor.passage.crouched, yields)

    def _divide(self, floor: str) -> None:
        plan = self.stage.campaign.plans[floor]
        passage = self.stage.load(self.nothing, (floor, (0, 0))).floor.passage
        plain = set()
        for square in plan.cells:
            place, barrier = (floor, square), plan.barred.get(square)
            reads = self.reads(barrier) if barrier else 0
            if not passage.lets(square, passage.crouched, lambda _: True):
                continue
            if barrier and not reads and not self.passable(place, 0):
                continue
            eventful = place in self.scripted or self.is_exit(place) or self.far_end(place) is not None
            if reads or eventful:
                self.at[place] = len(self.nodes)
                self.nodes.append(Node(floor, [square], barrier if reads else None, reads, eventful))
            else:
                plain.add(square)
        for first in plan.cells:
            if first in plain:
                plain.remove(first)
                squares = [first]
                for square in squares:
                    self.at[floor, square] = len(self.nodes)
                    squares += (found := [other for other in plan.ways(square) if other in plain])
                    plain.difference_update(found)
                self.nodes.append(Node(floor, squares))
