"""What must hold of blocks, pits, plates and timers. It reads the bare state, and uses plain geometry."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from crawler.content.campaign import Campaign
from crawler.fixtures.thing import Placed
from crawler.grid import FLOOR, SQUARE, Square, centre
from crawler.world.state import ActorState, Mover
from crawler.world.world import World

_TOLERANCE = 0.005
Where = tuple[str, Square]  # A floor, and a square of it.


class MechanismAudit:
    """Of one world. `audit` is called after every step and act."""

    def __init__(self, world: World, scripted_flags: frozenset[str]) -> None:
        self.world, campaign = world, world.campaign
        things = campaign.things.values()
        self._blocks = [placed for placed in things if placed.thing.slides]
        self._pits = {(p.floor, p.square): p for p in things if "gapes" in campaign.machines[p.id].states}
        self._plates = _plates_with_own_flags(campaign, scripted_flags)
        self._remember()

    def audit(self, *, stepped: bool) -> str:
        """What is amiss, or nothing."""
        faults = [*self._misplaced_blocks(), *self._wrong_plates(), *self._walkers(), *self._timers(stepped)]
        self._remember()
        return "; ".join(faults)

    def _remember(self) -> None:
        state = self.world.state
        self._countdowns = dict(state.countdowns)
        self._was_fighting, self._was_being_sent = bool(state.battle), bool(state.sent_to)
        self._holes = self._holes_here()
        self._squares = {actor.id: actor.square for actor in self.world.actors} if self._pits else {}

    def _holes_here(self) -> set[Where]:
        here = (where for where in self._pits if where[0] == self.world.state.floor)
        return {where for where in here if self.world.holds(self._pits[where], "armed")}

    def _places(self, *, sunk: bool) -> Iterator[tuple[Placed, Where]]:
        for block in self._blocks:
            own: Mapping[str, Any] = self.world.state.things.get(block.id, {})
            if bool(own.get("sunk")) == sunk:
                x, y = block.square[0] + own.get("east", 0), block.square[1] + own.get("south", 0)
                yield block, (block.floor, (x, y))

    def _misplaced_blocks(self) -> Iterator[str]:
        for sunk in (False, True):
            taken: dict[Where, str] = {}
            for block, where in self._places(sunk=sunk):
                if taken.setdefault(where, block.id) != block.id:
                    yield f"the block `{block.id}` is on `{taken[where]}`"
                if sunk and where not in self._pits:
                    yield f"the block `{block.id}` has sunk where there is no pit"
                if not sunk:
                    yield from (f"the block `{block.id}` is {wrong}" for wrong in self._wrong_with(where))

    def _wrong_with(self, where: Where) -> Iterator[str]:
        world, (floor, square) = self.world, where
        plan, state = world.campaign.plans[floor], world.state
        if plan.cells.get(square) != FLOOR:
            yield "in rock"
        if square in plan.barred:
            yield "in a doorway"
        if where in self._pits and world.holds(self._pits[where], "armed"):
            yield "above an open pit"
        if floor == state.floor and _reaches_into(state.party, world.floor.passage.party.width, square):
            yield "on the party"
        for actor in state.actors.get(floor, ()):
            if actor.present and _reaches_into(actor, SQUARE, square) and self._is_under(actor, square):
                yield f"on `{actor.id}`"

    def _is_under(self, actor: ActorState, square: Square) -> bool:
        """What never moves may lean on a block, and furniture stands on the edge of its square."""
        kind, post = self.world.kind(actor.unit), self.world.campaign.things.get(actor.id)
        if "Hidden" in kind.flags:
            return False
        if "Rooted" in kind.flags:
            return square == (post.square if post and (actor.x, actor.y) == actor.home else actor.square)
        return _reaches_into(actor, kind.width, square)

    def _wrong_plates(self) -> Iterator[str]:
        state = self.world.state
        loads = {(state.floor, state.party.square), *(where for _, where in self._places(sunk=False))}
        for flag, plate in self._plates.items():
            loaded = (plate.floor, plate.square) in loads or bool(state.things.get(plate.id, {}).get("holds"))
            if loaded != (flag in state.flags):
                yield f"the plate `{plate.id}` is {'up under a load' if loaded else 'down under nothing'}"

    def _walkers(self) -> Iterator[str]:
        """A pit may open under one, and a follower lands wherever the party does."""
        state = self.world.state
        holes = self._holes and self._holes & self._holes_here()
        for actor in self.world.actors if holes else ():
            has_come = (state.floor, actor.square) in holes and self._squares.get(actor.id) != actor.square
            if has_come and self._needs_ground(actor) and actor.square != state.party.square:
                yield f"`{actor.id}` has come to stand over an open pit"

    def _needs_ground(self, actor: ActorState) -> bool:
        return actor.present and not self.world.kind(actor.unit).body.flies

    def _timers(self, stepped: bool) -> Iterator[str]:
        """A script may start or stop one at any time, so only a count that has gone down says anything."""
        state = self.world.state
        due = int(stepped and not self._was_fighting and not self._was_being_sent)
        for thing_id, before in self._countdowns.items():
            passed = before - state.countdowns.get(thing_id, before)
            if passed > due:
                yield f"the timer of `{thing_id}` ran for {passed} ticks, when {due} had passed"


def _plates_with_own_flags(campaign: Campaign, scripted_flags: frozenset[str]) -> dict[str, Placed]:
    """By flag. One that a script or another switch also sets says nothing of the plate's load."""
    wires = [(wire.flag, each) for each in campaign.things.values() if (wire := each.thing.wire(each))]
    flags = [*scripted_flags, *(flag for flag, _ in wires)]
    return {flag: each for flag, each in wires if each.thing.lies_under_blocks and flags.count(flag) == 1}


def _reaches_into(mover: Mover, width: float, square: Square) -> bool:
    x, y = centre(square)
    east, north = (max(0.0, abs(apart) - SQUARE / 2) for apart in (mover.x - x, mover.y - y))
    return math.hypot(east, north) < width / 2 - _TOLERANCE
