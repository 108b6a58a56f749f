"""What a machine's senses come to in a set of states, and where the blocks are in it."""

from abc import ABC, abstractmethod
from typing import assert_never

from crawler.authoring.proving.diagrams import Bdd, Variable
from crawler.authoring.proving.variables import HERE, Variables
from crawler.fixtures import senses
from crawler.fixtures.thing import Placed
from crawler.grid import Spot, Square


class Sensing(ABC):
    """`Situation` adds the conditions and the rules."""

    variables: Variables
    floor: str
    square: Square | None = None  # Where the party stands, if that is known.
    true: Bdd
    false: Bdd

    @abstractmethod
    def is_(self, variable: Variable, value: int) -> Bdd: ...

    @abstractmethod
    def maybe(self, reason: str) -> Bdd: ...

    @abstractmethod
    def holds_at_least(self, item: str, amount: float = 0.0) -> Bdd: ...

    @abstractmethod
    def state(self, placed: Placed, name: str) -> Bdd: ...

    def sensed(self, placed: Placed, sense: senses.Sense) -> Bdd:
        match sense:
            case senses.PartyOn():
                return self.true if self._is_on(placed.spot) else self.false
            case senses.BlockOn(spot, sunk):
                return self.block_on(spot, sunk=sunk)
            case senses.Holding(item):
                return self.holds_at_least(item, 1)
            case senses.Running():
                matters = placed in self.variables.relevance.timers
                return self.is_(self.variables.running(placed.id), 1) if matters else self.false
            case senses.CanPush():
                return self.true  # A push is a move of its own from each side, which asks `takes_a_block`.
            case senses.CanReset(blocks):
                return self.variables.diagrams.all(self._can_go_home(each, blocks) for each in blocks)
            case _:
                assert_never(sense)

    def block_on(self, spot: Spot, *, sunk: bool = False, but_for: tuple[str, ...] = ()) -> Bdd:
        yards, found = self.variables.relevance.yards, self.false
        if spot.square in yards.squares[spot.floor] and (not sunk or yards.is_pit(spot.floor, spot.square)):
            for each in yards.sets[spot.floor]:
                if spot.square in each.squares and each.first.id not in but_for:
                    found |= self.is_(self.variables.block(each, spot.square, sunk=sunk), 1)
        return found

    def state_on(self, spot: Spot, name: str, when_bare: Bdd) -> Bdd:
        placed = self.variables.campaign.thing_on(spot)
        return self.state(placed, name) if placed else when_bare

    def takes_a_block(self, spot: Spot) -> Bdd:
        room = self.state_on(spot, "bears_blocks", self.true) | self.state_on(spot, "gapes", self.false)
        return room & ~self.block_on(spot) & ~self._has_a_body(spot)

    def _is_on(self, spot: Spot) -> bool:
        return (self.floor, self.square) == (spot.floor, spot.square)

    def _can_go_home(self, block_id: str, with_it: tuple[str, ...]) -> Bdd:
        home = self.variables.campaign.things[block_id].spot
        is_bare = self.state_on(home, "bears_blocks", self.true) & ~self._has_a_body(home)
        return ~self.block_on(home, but_for=with_it) & (self.block_on(home) | is_bare)

    def _has_a_body(self, spot: Spot) -> Bdd:
        """The party, or an actor at its post. One that is only passing is waited for."""
        found = self.true if self._is_on(spot) else self.false
        for figure in self.variables.relevance.in_the_way.get(spot, ()):
            there = self.is_(self.variables.fate(figure), HERE)
            found |= there & self.maybe(f"{figure.label} may be in a block's way") if figure.roams else there
        return found
