"""Arriving on a square: by stairs, a teleporter or a fall."""

from crawler.fixtures.machine import How
from crawler.grid import HEADINGS, Spot, centre
from crawler.world import actors, automap, fixtures, guards
from crawler.world.events import Carried, FloorEntered
from crawler.world.footholds import set_down
from crawler.world.state import CROUCHED_EYE, Signal
from crawler.world.world import World


def arrive(world: World, spot: Spot, how: How | None) -> None:
    """With no `how`, the game is beginning. Others should call `transitions.carry`, which things notice."""
    state, party = world.state, world.state.party
    start = Spot(state.floor, party.square)
    followers = [actor for actor in world.actors if actor.mood == "follow"]
    if spot.floor != state.floor:
        world.actors[:] = [actor for actor in world.actors if actor.mood != "follow"]
        state.floor = spot.floor
        state.swings, state.doorways, state.traps_ready, state.projectiles = {}, {}, {}, []
        state.slides = {}
        state.actors.setdefault(spot.floor, []).extend(followers)
        world.load_floor()
    fixtures.finish_slides_off(world, spot)
    party.x, party.y = centre(spot.square)
    if spot.facing:
        party.heading, party.pitch = HEADINGS[spot.facing], 0.0
    if world.plan.is_crawl(spot.square):
        party.crouched, party.eye = True, CROUCHED_EYE
    for follower in followers:
        set_down(world, follower, spot)
    actors.populate(world)
    fixtures.hold_doors_for_bodies(world)
    fixtures.settle(world)
    guards.wake_those_near(world)
    automap.take_in_view(world)
    if how in (None, "stairs") or spot.floor != start.floor:
        world.emit(FloorEntered(spot.floor, how == "stairs"))
        world.signals.append(Signal("floor_entered", str1=spot.floor))
    if how and how != "stairs":
        world.emit(Carried(how, start))
    if how:
        world.signals.append(Signal.of_entering(spot.square))
