"""Story flags, things' variables, and the motion and news that follow a change in either."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from crawler.fixtures.conditions import Value
from crawler.fixtures.machine import Set, SetFlag, StartTimer, StopTimer
from crawler.fixtures.thing import Placed
from crawler.grid import Spot
from crawler.world import shapes
from crawler.world.command import STEP_SECONDS, ticks
from crawler.world.events import ThingEvent
from crawler.world.state import Signal
from crawler.world.world import PARTY, World

_DOORWAY_MARGIN = 0.01


def set_flag(world: World, flag: str, value: bool) -> None:
    """The one way a flag changes, whether a switch, a script or a walkthrough does it."""
    if (flag in world.state.flags) == value:
        return
    readers = world.campaign.flag_readers.get(flag, ())
    with _following(world, readers):
        world.state.flags ^= {flag}
    for placed in readers:
        transition = world.transition(placed, "flags")
        for effect in transition.then if transition else ():
            if isinstance(effect, Set):
                set_variable(world, placed, effect.variable, effect.value)
    if pits := [placed.spot for placed in readers if "gapes" in world.machine(placed).states]:
        drop_into_pits(world, pits)
    world.signals.append(
        Signal("flag_changed", str1=flag, num1=float(value), fields={"flag": flag, "value": value})
    )


def change(world: World, placed: Placed, effect: Set | SetFlag | StartTimer | StopTimer) -> None:
    """The effects that a script's order may have too."""
    match effect:
        case Set(variable, value):
            set_variable(world, placed, variable, value)
        case SetFlag(flag, on):
            set_flag(world, flag, on)
        case StartTimer(seconds):
            world.state.countdowns[placed.id] = ticks(seconds)
        case StopTimer():
            world.state.countdowns.pop(placed.id, None)


def set_variable(world: World, placed: Placed, variable: str, value: Value) -> None:
    with _following(world, [placed]):
        world.state.things.setdefault(placed.id, {})[variable] = value


def drop_into_pits(world: World, spots: Iterable[Spot]) -> None:
    """Sinks each block that stands over a hole on one of these squares."""
    for spot in spots:
        if (block := world.block_on(spot)) and world.holds_on(spot.floor, spot.square, "gapes"):
            set_variable(world, block, "sunk", True)
    settle_blocks(world)


def finish_slides_off(world: World, spot: Spot) -> None:
    """Makes room at once for what is about to be put on a square that a block is still leaving."""
    for block in world.campaign.plans[spot.floor].blocks:
        if world.trail_of(block) == spot.square:
            del world.state.slides[block.id]


def settle_blocks(world: World) -> None:
    """A sliding block is solid on both its squares."""
    blocks = world.plan.blocks
    sliding = [each for each in blocks if each.id in world.state.slides]
    standing = (each for each in blocks if not world.is_sunk(each))
    squares = {*map(world.square_of, standing), *filter(None, map(world.trail_of, sliding))}
    world.floor.colliders.set_blocks(squares)


def advance_swings(world: World) -> None:
    state = world.state
    for thing_id, swing in list(state.swings.items()):
        placed = world.plan.things[thing_id]
        if thing_id in state.doorways:
            inside = _bodies_in(world, placed)
            if waiting := [body for body in state.doorways.pop(thing_id) if body in inside]:
                state.doorways[thing_id] = waiting
                continue
        change = STEP_SECONDS / world.decide("Door: Swing", thing=world.facts(placed)).number("swingSeconds")
        swing = round(swing + (change if world.holds(placed, "open") else -change), 6)
        if 0 < swing < 1:
            state.swings[thing_id] = swing
        else:
            del state.swings[thing_id]
        world.floor.colliders.set_screening(placed, not world.stands_clear(placed))


def finish_swings(world: World) -> None:
    """At once, except for the doors that wait for a body."""
    state = world.state
    advance_swings(world)
    for thing_id in [each for each in state.swings if each not in state.doorways]:
        del state.swings[thing_id]
        placed = world.plan.things[thing_id]
        world.floor.colliders.set_screening(placed, not world.holds(placed, "open"))


def settle(world: World) -> None:
    """Makes a floor just built agree with the state, with no sound and no motion."""
    for thing_id in world.floor.furniture:
        world.floor.colliders.set_furniture(thing_id, not world.holds(world.plan.things[thing_id], "broken"))
    settle_blocks(world)
    for placed in world.plan.barred.values():
        if placed.opens:
            world.floor.colliders.set_screening(placed, not world.stands_clear(placed))


def hold_doors_for_bodies(world: World) -> None:
    """A door that was shut from another floor may have been left with an actor in its doorway."""
    squares = {world.state.party.square, *(actor.square for actor in world.actors if actor.present)}
    for square in sorted(squares & world.plan.barred.keys()):
        door = world.plan.barred[square]
        if door.waits and not world.holds(door, "open") and (inside := _bodies_in(world, door, 0.0)):
            world.state.swings.setdefault(door.id, 1.0)
            world.state.doorways.setdefault(door.id, inside)


@contextmanager
def _following(world: World, things: Iterable[Placed]) -> Iterator[None]:
    """Of the things on this floor, moves those that the change opens or shuts, and announces each change."""

    def states(placed: Placed) -> dict[str, bool]:
        return {state: world.holds(placed, state) for state in ("open", *world.machine(placed).announces)}

    here = [placed for placed in things if placed.floor == world.state.floor]
    before = [(states(placed), placed.opens and world.is_open(placed)) for placed in here]
    yield
    for placed, (was, admitted) in zip(here, before, strict=True):
        now = states(placed)
        if "broken" in now:
            world.floor.colliders.set_furniture(placed.id, not now["broken"])
        if placed.opens and now["open"] != was["open"]:
            _begin_to_swing(world, placed, now["open"], admitted)
        for state, (rising, falling) in world.machine(placed).announces.items():
            if now[state] != was[state]:
                world.emit(ThingEvent(placed, rising if now[state] else falling))


def _begin_to_swing(world: World, placed: Placed, opens: bool, admitted: bool) -> None:
    state = world.state
    state.swings.setdefault(placed.id, float(not opens))
    state.doorways.pop(placed.id, None)
    if admitted and (inside := _bodies_in(world, placed)):
        state.doorways[placed.id] = inside


def _bodies_in(world: World, door: Placed, margin: float = _DOORWAY_MARGIN) -> list[str]:
    slab, party = shapes.slab(door), world.state.party
    bodies = [(PARTY, party.x, party.y, world.floor.passage.party.width)]
    bodies += [(a.id, a.x, a.y, world.kind(a.unit).width) for a in world.actors if a.present]
    return [body for body, x, y, width in bodies if slab.ground_distance(x, y) < width / 2 + margin]
