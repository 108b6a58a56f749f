"""Arriving on a floor, and what stepping onto a square sets off."""

from crawler.content import things
from crawler.content.plan import Placed
from crawler.grid import HEADINGS, centre
from crawler.world import actors, automap, fixtures, guards
from crawler.world.command import ticks
from crawler.world.events import FloorEntered, ThingEvent
from crawler.world.handlers import end_game
from crawler.world.shapes import across
from crawler.world.state import CROUCHED_EYE, Ending, Signal
from crawler.world.step_runner import queue, run_effects
from crawler.world.world import World


def arrive(world: World, spot: Placed[things.Thing], *, by_stairs: bool) -> None:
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


def take_stairs(world: World, stairs: Placed[things.Stairs]) -> None:
    if end := world.campaign.far_end(stairs):
        run_effects(world)  # This floor's scripts see what happened on it.
        if not world.state.ending:
            arrive(world, end, by_stairs=True)


def enter_square(world: World) -> None:
    x, y = square = world.state.party.square
    world.signals.append(Signal("square_entered", str1=f"{x},{y}"))
    placed = world.plan.on.get(square)
    if placed and (stairs := placed.as_a(things.Stairs)):
        take_stairs(world, stairs)


def win_at_the_exit(world: World) -> None:
    """Comes after the step's scripts, so that one on the exit's square may end the game in its own way."""
    placed = world.plan.on.get(world.state.party.square)
    if placed and isinstance(placed.thing, things.Exit):
        end_game(world, Ending("Escaped"))


def spring_traps(world: World) -> None:
    state, party = world.state, world.state.party
    trap = world.plan.on.get(party.square)
    if (
        trap is None
        or not isinstance(trap.thing, things.Trap)
        or state.tick < state.traps_ready.get(trap.id, 0)
    ):
        return
    danger = across(trap, 1.0, 0.05 if trap.thing.kind == "laser" else 0.5, 0, 0)
    if (
        not world.status(trap).open
        and danger.ground_distance(party.x, party.y) < world.floor.passage.party.width / 2
    ):
        strike = world.decide("Trap: Strike", thing=world.facts(trap))
        state.traps_ready[trap.id] = state.tick + ticks(strike.number("rearmSeconds"))
        world.emit(ThingEvent(trap, "struck"))
        queue(world, strike.ops, world.leader, party.units, trap.name)
