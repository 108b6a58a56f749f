"""The moves of pushing blocks, and keeping track of which block is which along a way through them."""

from collections.abc import Iterator

from crawler.authoring.proving import coverage, prompts
from crawler.authoring.proving.areas import NEAREST_USE, Areas
from crawler.authoring.proving.execution import Execution
from crawler.authoring.proving.fixture_effects import Signal, named
from crawler.authoring.proving.moves import Action, Move
from crawler.authoring.proving.stances import Stance
from crawler.authoring.proving.thing_moves import has_a_free_aim
from crawler.authoring.proving.yards import BlockSet
from crawler.authoring.proving.zones import Zone, Zones
from crawler.content.campaign import Campaign
from crawler.fixtures.machine import Reset
from crawler.fixtures.thing import Placed
from crawler.grid import OPPOSITE, Side, Spot, Square, beside


def block_moves(areas: Areas, floor: str) -> Iterator[Move]:
    yards, zones = areas.subject.relevance.yards, areas.zones[floor]
    for blocks in yards.sets[floor]:
        for square in blocks.squares:
            for side in yards.pushes(floor, square):
                for stance in _stances(zones, square, beside(square, OPPOSITE[side])):
                    if not areas.of[stance.zone].is_solid:
                        yield _push(areas, blocks, square, side, stance)


def _stances(zones: Zones, square: Square, behind: Square) -> Iterator[Stance]:
    """A barrier on the square behind a block may let the party reach through from its far side."""
    touching, barrier = dict(zones.links(Zone(zones.plan.name, square))), zones.plan.barred.get(behind)
    for zone in zones.of(behind):
        if zone in touching:
            yield Stance(zone, is_plain=touching[zone])
        elif barrier and zone.part and (barrier.gap or barrier.sort in zones.passage.shots_pass):
            yield Stance(zone, is_plain=False)


def _push(areas: Areas, blocks: BlockSet, square: Square, side: Side, stance: Stance) -> Move:
    block, area = blocks.first, areas.of[stance.zone]
    execution = Execution(areas.subject, block.floor, area.square)
    start, end = Spot(block.floor, square), Spot(block.floor, beside(square, side))
    here, there = (execution.variables.block(blocks, spot.square) for spot in (start, end))
    near = areas.zones[block.floor].radius + NEAREST_USE
    offers = prompts.thing_offers(execution, block, {"free": True, "sunk": False})
    able = execution.is_(here, 1) & execution.takes_a_block(end)
    able &= execution.diagrams.any(where for _, where in offers)
    able &= execution.where(coverage.REACH, lambda rule: rule.number("reach") >= near)
    plain = able & has_a_free_aim(execution, area) if stance.is_plain else execution.false
    execution.signals.append(
        Signal("thing_used", execution.true, {"thing": block.id}, block.name, by="leader")
    )
    execution.sliding_off = start
    execution.put(here, 0, execution.true)
    execution.put(there, 1, execution.true)
    execution.move_blocks([start, end], execution.true)
    action = Action(
        "push", block, stances=[(stance, execution.true)], offers=offers, square=square, side=side
    )
    why = f"{named(block)} may be pushed from the side of a doorway, or through bars"
    return Move(area, area, execution.finish(able), action, able, plain, why)


class BlockTracker:
    """Which block stands on each square, as one action follows another."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._on = {block.spot: block for plan in campaign.plans.values() for block in plan.blocks}

    def follow(self, action: Action) -> Placed | None:
        """Returns the block that the action pushes."""
        target = action.target
        if not isinstance(target, Placed):
            return None
        if action.square and action.side:
            block = self._on.pop(Spot(target.floor, action.square), target)
            self._on[Spot(target.floor, beside(action.square, action.side))] = block
            return block
        effects = self._campaign.machines[target.id].effects("use") if action.verb == "use" else ()
        going = {
            self._campaign.things[name] for each in effects if isinstance(each, Reset) for name in each.blocks
        }
        self._on = {spot: block for spot, block in self._on.items() if block not in going}
        self._on |= {block.spot: block for block in going}
        return None
