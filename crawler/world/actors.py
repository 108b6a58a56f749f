"""Actors coming and going: placed by a sheet, spawned, recruited, or fallen."""

from dataclasses import replace

from crawler.content.campaign import Campaign
from crawler.fixtures.thing import Placed, Post
from crawler.grid import HEADINGS, Spot, Square, centre
from crawler.world.attributes import worked_out
from crawler.world.events import UnitEvent
from crawler.world.footholds import set_down
from crawler.world.inventory import gain_essence
from crawler.world.state import OPPOSITION, PLAYERS, ActorState, Unit, tidy
from crawler.world.units import earn, keep_within_limits, keeping_the_unhurt_whole, new_unit
from crawler.world.world import World, is_furniture

MOST_ACTORS = 25_000


def populate(world: World) -> None:
    """Brings in the sheet's actors that this game has not met yet."""
    world.state.actors.setdefault(world.state.floor, [])
    known = {actor.id for actors in world.state.actors.values() for actor in actors}
    for placed, post in world.plan.posts:
        if placed.id not in known:
            actor = _add(world, placed.id, placed.id, *post_of(world.campaign, placed, post))
            actor.patrol, actor.band = list(post.patrol), post.cluster
            actor.cluster = actor.band
    world.index_actors()


def post_of(campaign: Campaign, placed: Placed, post: Post) -> tuple[tuple[float, float], float]:
    """Where its sheet stands an actor, and its heading there."""
    at, facing = placed.at, placed.facing
    if is_furniture(campaign.kinds[placed.id]):
        pose = campaign.plans[placed.floor].ground.as_furniture(placed.square, post.side)
        at, facing = pose.at, pose.facing
    return at, HEADINGS[post.facing or facing]


def spawn(world: World, kind: str, square: Square, cluster: str = "") -> None:
    """Beside the square, if a block or an open pit has it just now."""
    body, passage = world.campaign.kinds[kind].body, replace(world.floor.passage, blocks=set())
    if (
        len(world.actors) >= MOST_ACTORS
        or square in world.plan.barred
        or not passage.lets(square, body, world.is_open)
    ):
        world.diagnose(f"`{kind}` was not spawned: there is no room on {square[0]},{square[1]}")
        return
    actor = _add(world, f"{world.state.floor}/spawn#{world.state.new_id()}", kind, centre(square), 180.0)
    set_down(world, actor, Spot(world.state.floor, square))
    actor.band = actor.cluster = cluster
    actor.awake = True
    world.index_actors()


def party_has_room(world: World) -> bool:
    return len(world.state.party.units) < world.decide("Inventory: Capacity").number("partySize")


def recruit(world: World, actor: ActorState) -> None:
    """The unit moves to the party, and an empty record stays so that it is not placed again."""
    unit, actor.mood = actor.unit, "gone"
    actor.unit = Unit(unit.id, unit.kind, unit.name, OPPOSITION)
    unit.id, unit.team = f"unit#{world.state.new_id()}", PLAYERS
    with keeping_the_unhurt_whole(world):
        world.state.party.units.append(unit)
    gain_essence(world, unit.essence)
    unit.essence = 0.0
    keep_within_limits(world, unit)
    world.index_actors()
    world.emit(UnitEvent(unit.id, unit.name, "joined"))


def remove_beaten(world: World, actor: ActorState) -> None:
    """A fallen or routed actor pays its reward and leaves its pack behind."""
    unit, kind = actor.unit, world.kind(actor.unit)
    actor.mood, actor.moving = "gone" if unit.fled else "dead", False
    world.state.kills += not unit.fled
    rewards = world.decide("Battle: Rewards", unit, actor=kind.facts)
    gain_essence(world, tidy(unit.essence * rewards.number("essenceRate")))
    unit.essence = 0.0
    if xp := tidy(worked_out(world, unit, kind.xp) * rewards.number("xpRate")):
        world.emit(UnitEvent(unit.id, unit.name, "earned", xp))
        for member in world.state.party.units:
            earn(world, member, xp)
    if unit.pack:
        named = world.decide("Actor: Remains", unit, actor=kind.facts).text("leaveActor")
        if (remains := world.campaign.remains(named)) != named and named:
            world.diagnose(f"`Actor: Remains` names `{named}`, which is no actor; a {remains} is left")
        bag = _add(world, f"{unit.id}:remains", remains, (actor.x, actor.y), actor.heading)
        bag.unit.pack, unit.pack, bag.awake = unit.pack, [], True
        if world.holds_on(world.state.floor, bag.square, "gapes"):
            set_down(world, bag, Spot(world.state.floor, bag.square))
    world.index_actors()


def _add(world: World, actor_id: str, kind: str, at: tuple[float, float], heading: float) -> ActorState:
    unit = new_unit(world, actor_id, kind, OPPOSITION)
    actor = ActorState(*at, heading, unit, at, heading, beat=len(world.actors))
    world.actors.append(actor)
    return actor
