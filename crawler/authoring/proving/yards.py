"""Where blocks can ever be, and which of them the proof need not tell apart."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from crawler.authoring.proving import coverage
from crawler.authoring.proving.sources import Sources
from crawler.fixtures.machine import Reset
from crawler.fixtures.thing import Placed
from crawler.grid import OPPOSITE, STEPS, Side, Square, beside


@dataclass(frozen=True, eq=False)
class BlockSet:
    """Blocks that are alike to every rule and button. A state says only which squares hold one of them."""

    blocks: tuple[Placed, ...]
    squares: tuple[Square, ...]

    @property
    def first(self) -> Placed:
        return self.blocks[0]


class Yards:
    def __init__(self, sources: Sources) -> None:
        self.sources, self.campaign = sources, sources.campaign
        self.sets: dict[str, list[BlockSet]] = {}
        self.squares: dict[str, set[Square]] = {}
        for floor, plan in self.campaign.plans.items():
            alike: dict[Hashable, list[Placed]] = {}
            for block in plan.blocks:
                alike.setdefault(self._likeness(block), []).append(block)
            self.sets[floor] = [BlockSet(tuple(each), self._yard(each)) for each in alike.values()]
            self.squares[floor] = {square for each in self.sets[floor] for square in each.squares}

    def set_of(self, block_id: str) -> BlockSet:
        block = self.campaign.things[block_id]
        return next(each for each in self.sets[block.floor] if block in each.blocks)

    def is_pit(self, floor: str, square: Square) -> bool:
        placed = self.campaign.plans[floor].on.get(square)
        return placed is not None and "gapes" in self.campaign.machines[placed.id].states

    def pushes(self, floor: str, square: Square) -> Iterator[Side]:
        """The ways that a block there might ever go."""
        plan = self.campaign.plans[floor]
        for side in STEPS:
            onto = beside(square, side)
            placed = plan.on.get(onto)
            takes_it = placed is None or "bears_blocks" in self.campaign.machines[placed.id].states
            if takes_it and plan.is_floor(onto) and beside(square, OPPOSITE[side]) in plan.cells:
                yield side

    def _yard(self, blocks: list[Placed]) -> tuple[Square, ...]:
        squares = [block.square for block in blocks]
        found = set(squares)
        for square in squares:
            for onto in (beside(square, side) for side in self.pushes(blocks[0].floor, square)):
                squares += [] if onto in found else [onto]
                found.add(onto)
        return tuple(squares)

    def _likeness(self, block: Placed) -> Hashable:
        campaign, floor = self.campaign, block.floor
        buttons = frozenset(
            wire.switch
            for wire in campaign.wires_to(block)
            if any(isinstance(each, Reset) for each in campaign.machines[wire.switch].effects())
        )
        book = self.sources.books[floor]
        whens = (
            rule.when.mentions()
            for name in coverage.ABOUT_THINGS
            for rule in book.rules_for(name)
            if rule.when
        )
        triggers = (each.trigger for each in self.sources.listeners if each.floor == floor)
        is_named = any(each.named or "thing.id" in each.keys for each in whens) or any(
            trigger.thing and campaign.plans[floor].qualified(trigger.thing) == block.id
            for trigger in triggers
        )
        facts = (value for key, value in block.fixed_facts.items() if key != "id" or is_named)
        return buttons, *facts
