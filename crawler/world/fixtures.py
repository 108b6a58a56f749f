"""Story flags, and the doors, covers and traps that follow them."""

from crawler.content import things
from crawler.content.plan import Placed
from crawler.content.traits import TRAITS
from crawler.world import shapes
from crawler.world.command import STEP_SECONDS
from crawler.world.events import ThingEvent
from crawler.world.state import Signal
from crawler.world.world import PARTY, World

_DOORWAY_MARGIN = 0.01


def set_flag(world: World, flag: str, value: bool) -> None:
    """The one way a flag changes, whether a switch, a script or a walkthrough does it."""
    state, wiring = world.state, world.campaign.wiring
    if (flag in state.flags) == value:
        return
    worked = [
        world.campaign.things[thing_id] for thing_id in dict.fromkeys(wiring.worked_by_flag.get(flag, ()))
    ]
    before = [
        (world.status(placed).open, placed.floor == state.floor and world.is_open(placed))
        for placed in worked
    ]
    state.flags ^= {flag}
    for switch in wiring.switches_by_flag.get(flag, ()):
        if switch.floor == state.floor:
            world.emit(ThingEvent(switch, "thrown"))
    for placed, (was_open, admitted) in zip(worked, before, strict=True):
        if world.status(placed).open != was_open:
            _begin_to_move(world, placed, admitted)
    world.signals.append(
        Signal("flag_changed", str1=flag, num1=float(value), fields={"flag": flag, "value": value})
    )


def move_by_hand(world: World, placed: Placed[things.Thing]) -> None:
    admitted = world.is_open(placed)
    world.state.moved[placed.id] = not world.status(placed).open
    _begin_to_move(world, placed, admitted)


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
        swing = round(swing + (change if world.status(placed).open else -change), 6)
        if 0 < swing < 1:
            state.swings[thing_id] = swing
        else:
            del state.swings[thing_id]
        world.floor.colliders.set_screening(placed, not world.stands_clear(placed))


def settle(world: World) -> None:
    """Makes a floor just built agree with the state, with no sound and no motion."""
    for placed in world.plan.barred.values():
        if TRAITS[placed.sort].bodies == "when open":
            world.floor.colliders.set_screening(placed, not world.stands_clear(placed))


def hold_doors_for_bodies(world: World) -> None:
    """A door that was shut from another floor may have been left with an actor in its doorway."""
    squares = {world.state.party.square, *(actor.square for actor in world.actors if actor.present)}
    for square in sorted(squares & world.plan.barred.keys()):
        door = world.plan.barred[square]
        if door.sort == "door" and not world.status(door).open and (inside := _bodies_in(world, door, 0.0)):
            world.state.swings.setdefault(door.id, 1.0)
            world.state.doorways.setdefault(door.id, inside)


def _begin_to_move(world: World, placed: Placed[things.Thing], admitted: bool) -> None:
    state, opens = world.state, world.status(placed).open
    if isinstance(placed.thing, things.Cover):
        state.moved[placed.id] = True
        state.found.add(placed.id)
    if placed.floor != state.floor:
        return
    if isinstance(placed.thing, things.Trap):
        world.emit(ThingEvent(placed, "disarmed" if opens else "armed"))
        return
    state.swings.setdefault(placed.id, float(not opens))
    state.doorways.pop(placed.id, None)
    if admitted and (inside := _bodies_in(world, placed)):
        state.doorways[placed.id] = inside
    world.emit(ThingEvent(placed, "opened" if opens else "shut"))


def _bodies_in(world: World, door: Placed[things.Thing], margin: float = _DOORWAY_MARGIN) -> list[str]:
    slab, party = shapes.slab(door), world.state.party
    bodies = [(PARTY, party.x, party.y, world.floor.passage.party.width)]
    bodies += [(a.id, a.x, a.y, world.kind(a.unit).width) for a in world.actors if a.present]
    return [body for body, x, y, width in bodies if slab.ground_distance(x, y) < width / 2 + margin]
