"""Runs the transitions of things' machines: what each effect does to the world."""

from collections.abc import Iterable
from typing import assert_never

from crawler.fixtures import machine
from crawler.fixtures.thing import Placed
from crawler.grid import Spot
from crawler.world import blasts, blocks, fixtures, inventory
from crawler.world.command import ticks
from crawler.world.events import Said, ThingEvent
from crawler.world.handlers import end_game
from crawler.world.state import Ending
from crawler.world.step_runner import queue, run_effects
from crawler.world.travel import arrive
from crawler.world.world import World

LODGED = "(item)"  # Saved among a thing's variables, in case an edit changes what it takes.


def set_off(world: World, placed: Placed, cause: machine.Cause) -> bool:
    """Says whether any transition was taken."""
    transition = world.transition(placed, cause)
    for effect in transition.then if transition else ():
        _bring_about(world, placed, effect)
    return transition is not None


def note_presence(world: World, spots: Iterable[Spot]) -> None:
    """Tells the things on these squares that the party or a block has come or gone."""
    for spot in spots:
        if placed := world.campaign.thing_on(spot):
            set_off(world, placed, "presence")


def carry(world: World, to: Spot, how: machine.How) -> None:
    start = Spot(world.state.floor, world.state.party.square)
    arrive(world, to, how)
    note_presence(world, (start, to))
    if placed := world.campaign.thing_on(to):
        set_off(world, placed, "arrive")


def carry_as_scripted(world: World) -> bool:
    """Makes the move that a `moveParty` step has asked for, and says whether there was one."""
    to, world.state.sent_to = world.state.sent_to, None
    if to and world.block_on(to):
        world.diagnose(f"the party was not moved, as a block is on {to.square[0]},{to.square[1]}")
    elif to:
        carry(world, to, "teleport")
    return to is not None


def count_down(world: World, for_ticks: int = 1) -> None:
    countdowns = world.state.countdowns
    for thing_id in list(countdowns):
        countdowns[thing_id] -= for_ticks
        if countdowns[thing_id] <= 0:
            del countdowns[thing_id]
            set_off(world, world.campaign.things[thing_id], "timeout")


def _bring_about(world: World, placed: Placed, effect: machine.Effect) -> None:
    state = world.state
    match effect:
        case machine.Set() | machine.SetFlag() | machine.StartTimer() | machine.StopTimer():
            fixtures.change(world, placed, effect)
        case machine.Give(item, amount):
            inventory.give(world, item, amount)
        case machine.PayLock():
            inventory.pay_lock(world, placed, effect)
        case machine.PutIn(item):
            inventory.put_in(world, item)
            state.things.setdefault(placed.id, {})[LODGED] = item
        case machine.TakeBack(item):
            state.things.get(placed.id, {}).pop(LODGED, None)
            inventory.give(world, item, 1.0)
        case machine.Push():
            note_presence(world, blocks.push(world, placed))
        case machine.Reset(ids):
            note_presence(world, blocks.reset(world, (world.campaign.things[each] for each in ids)))
        case machine.Travel(to, how):
            run_effects(world)  # This floor's scripts see what happened on it.
            if not state.ending:
                carry(world, to, how)
        case machine.Win(ending):
            end_game(world, Ending(ending))
        case machine.Strike():
            _strike(world, placed)
        case machine.Burst():
            _burst(world, placed)
        case machine.Read(text):
            if placed.id not in state.journal:
                state.journal.append(placed.id)
            world.emit(Said(text, "page", placed.name))
        case machine.Announce(what):
            world.emit(ThingEvent(placed, what))
        case _:
            assert_never(effect)


def _burst(world: World, first: Placed) -> None:
    chain = blasts.chain_from(world, first)
    for placed in chain[1:]:
        transition = world.transition(placed, "shot")
        for effect in transition.then if transition else ():
            if not isinstance(effect, machine.Burst):
                _bring_about(world, placed, effect)
    blasts.blast(world, chain)


def _strike(world: World, trap: Placed) -> None:
    state = world.state
    if state.tick >= state.traps_ready.get(trap.id, 0):
        strike = world.decide("Trap: Strike", thing=world.facts(trap))
        state.traps_ready[trap.id] = state.tick + ticks(strike.number("rearmSeconds"))
        world.emit(ThingEvent(trap, "struck"))
        queue(world, strike.ops, world.leader, state.party.units, trap.name)
