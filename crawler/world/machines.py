"""How things stand: their machines' states and senses, and where the blocks are."""

from collections.abc import Callable, Mapping
from typing import Any, assert_never

from crawler.fixtures import senses
from crawler.fixtures.machine import Cause, Machine, Transition
from crawler.fixtures.thing import Placed
from crawler.grid import SQUARE, STEPS, Side, Spot, Square, beside, centre
from crawler.world.attributes import Facts
from crawler.world.roster import Roster
from crawler.world.shapes import Box
from crawler.world.state import ActorState, Mover, tidy

_CLEARANCE = 0.01


class Machines(Roster):
    """`World` adds the floor that the party is on."""

    party_width: float

    def machine(self, placed: Placed) -> Machine:
        return self.campaign.machines[placed.id]

    def context_of(self, placed: Placed) -> Facts:
        """What the conditions of a thing's machine read."""
        machine, changed = self.machine(placed), self.state.things.get(placed.id)
        own = machine.start | changed if changed else machine.start
        if machine.senses:
            own = _Sensing(own, machine.senses, lambda sense: self._sensed(placed, sense))
        return Facts(self, None, {"own": own, "flags": self.state.flags})

    def holds(self, placed: Placed, state: str) -> bool:
        """Whether one of the states of a thing's machine holds now."""
        machine = self.campaign.machines[placed.id]
        return machine.holds(state, self.context_of(placed) if state in machine.states else {})

    def transition(self, placed: Placed, cause: Cause) -> Transition | None:
        """The one that this cause would set off now."""
        machine = self.machine(placed)
        return machine.taken(cause, self.context_of(placed)) if cause in machine.causes else None

    def holds_on(self, floor: str, square: Square, state: str) -> bool:
        """Whether a square has a thing on it, in that state."""
        placed = self.campaign.plans[floor].on.get(square)
        return placed is not None and state in self.machine(placed).states and self.holds(placed, state)

    def square_of(self, placed: Placed) -> Square:
        """Where a thing is now. Only a block is ever anywhere but where its sheet puts it."""
        moved: Mapping[str, Any] = self.state.things.get(placed.id, {}) if placed.thing.slides else {}
        return placed.square[0] + moved.get("east", 0), placed.square[1] + moved.get("south", 0)

    def is_sunk(self, block: Placed) -> bool:
        return bool(self.state.things.get(block.id, {}).get("sunk"))

    def block_on(self, spot: Spot, *, sunk: bool = False) -> Placed | None:
        there = (
            each for each in self.campaign.plans[spot.floor].blocks if self.square_of(each) == spot.square
        )
        return next((each for each in there if self.is_sunk(each) == sunk), None)

    def push_side(self, block: Placed) -> Side | None:
        """The way that the party would push a block from where it stands, if the block would go."""
        square, floor = self.square_of(block), block.floor
        if floor != self.state.floor or block.id in self.state.slides:
            return None
        side = next((side for side in STEPS if beside(self.state.party.square, side) == square), None)
        if side is None or self.block_on(onto := Spot(floor, beside(square, side))):
            return None
        trailing = (self.trail_of(each) for each in self.campaign.plans[floor].blocks)
        takes_it = self._bears_a_block(onto) or self.holds_on(floor, onto.square, "gapes")
        return side if takes_it and onto.square not in trailing and not self._has_a_body(onto) else None

    def trail_of(self, block: Placed) -> Square | None:
        """The square that a block is still sliding off."""
        if slide := self.state.slides.get(block.id):
            (x, y), (east, south) = self.square_of(block), STEPS[slide.side]
            return x - east, y - south
        return None

    def is_loose(self, actor: ActorState) -> bool:
        """Remains and followers are moved out of a block's way, so that they cannot spoil a puzzle."""
        return actor.id.endswith(":remains") or "Follower" in self.kind(actor.unit).flags

    def overlaps(self, mover: Mover, width: float, square: Square) -> bool:
        box = Box.around(centre(square), SQUARE / 2, SQUARE / 2, 0, 0)
        return box.ground_distance(mover.x, mover.y) < width / 2 + _CLEARANCE

    def _bears_a_block(self, spot: Spot) -> bool:
        plan = self.campaign.plans[spot.floor]
        placed = plan.on.get(spot.square)
        return plan.is_floor(spot.square) and (placed is None or self.holds(placed, "bears_blocks"))

    def _has_a_body(self, spot: Spot) -> bool:
        state, campaign = self.state, self.campaign
        if spot.floor == state.floor and self.overlaps(state.party, self.party_width, spot.square):
            return True
        for actor in state.actors.get(spot.floor, ()):
            kind, post = self.kind(actor.unit), campaign.things.get(actor.id)
            if not actor.present or self.is_loose(actor) or "Hidden" in kind.flags:
                continue
            # Furniture may stand on the corner between four squares, and is on its own alone.
            if post and "Rooted" in kind.flags:
                if post.square == spot.square:
                    return True
            elif self.overlaps(actor, kind.width, spot.square):
                return True
        return False

    def _can_go_home(self, block: Placed, with_it: tuple[str, ...]) -> bool:
        other = self.block_on(block.spot)
        if other:
            return other.id in with_it
        return self._bears_a_block(block.spot) and not self._has_a_body(block.spot)

    def _sensed(self, placed: Placed, sense: senses.Sense) -> bool:
        state = self.state
        match sense:
            case senses.PartyOn():
                return (state.floor, state.party.square) == (placed.floor, placed.square)
            case senses.BlockOn(spot, sunk):
                return self.block_on(spot, sunk=sunk) is not None
            case senses.Holding(item):
                stacks = (stack for unit in state.party.units for stack in (*unit.pack, *unit.worn))
                return tidy(sum(stack.amount for stack in stacks if stack.item == item)) >= 1
            case senses.Running():
                return placed.id in state.countdowns
            case senses.CanPush():
                return self.push_side(placed) is not None
            case senses.CanReset(blocks):
                return all(self._can_go_home(self.campaign.things[each], blocks) for each in blocks)
            case _:
                assert_never(sense)


class _Sensing(dict[str, Any]):
    """A machine's variables, with each of its senses worked out if it is read."""

    def __init__(
        self,
        own: Mapping[str, Any],
        senses_: Mapping[str, senses.Sense],
        sensed: Callable[[senses.Sense], bool],
    ) -> None:
        super().__init__(own)
        self._senses, self._sensed = senses_, sensed

    def get(self, key: str, default: Any = None) -> Any:
        if key not in self and key in self._senses:
            self[key] = self._sensed(self._senses[key])
        return super().get(key, default)
