"""Arriving on a floor."""

from crawler.fixtures.thing import Placed
from crawler.grid import HEADINGS, centre
from crawler.world import actors, automap, fixtures, guards
from crawler.world.events import FloorEntered
from crawler.world.state import CROUCHED_EYE, Signal
from crawler.world.world import World


def arrive(world: World, spot: Placed, *, by_stairs: bool) -> None:
    state, party = world.state, world.state.party
    followers = [actor for actor in world.actors if actor.mood == "follow"]
    if spot.floor != state.floor:
        world.actors[:] = [actor for actor in world.actors if actor.mood != "follow"]
        state.floor = spot.floor
        state.swings, state.doorways, state.traps_ready, state.projectiles = {}, {}, {}, []
        state.actors.setdefault(spot.floor, []).extend(followers)
        world.load_floor()
    party.x, party.y = centre(spot.square)
    party.heading, party.pitch = HEADINGS[spot.facing], 0.0
    if world.plan.is_crawl(spot.square):
        party.crouched, party.eye = True, CROUCHED_EYE
    for follower in followers:
        follower.x, follower.y, follower.path, follower.goal = party.x, party.y, [], None
    actors.populate(world)
    fixtures.hold_doors_for_bodies(world)
    fixtures.settle(world)
    guards.wake_those_near(world)
    automap.take_in_view(world)
    world.emit(FloorEntered(spot.floor, by_stairs))
    world.signals.append(Signal("floor_entered", str1=spot.floor))
    if by_stairs:
        world.signals.append(Signal.of_entering(spot.square))
