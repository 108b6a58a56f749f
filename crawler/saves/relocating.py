"""Moves bodies out of the rock, doors and furniture that an author has since put where they stood."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from crawler.content.campaign import Campaign
from crawler.content.passage import Body, Passage
from crawler.content.plan import Plan
from crawler.fixtures.machine import Travel
from crawler.fixtures.thing import Placed, Post
from crawler.grid import Spot, Square, centre
from crawler.phrases import phrase
from crawler.world import fixtures, walking
from crawler.world.actors import post_of
from crawler.world.footholds import set_down
from crawler.world.paths import footing, search
from crawler.world.solids import solid_around_party, solid_on
from crawler.world.state import CROUCHED_EYE, ActorState, Mover
from crawler.world.world import World

# What never moves may lean on a wall, so only its middle must be in the open.
_MIDDLE = Body(0.1, 0.1)


def ways_of(campaign: Campaign, plan: Plan) -> list[Square]:
    """Where the party can come onto a floor or leave it, or be carried across it."""
    ends = (
        end
        for placed in campaign.things.values()
        for effect in campaign.machines[placed.id].effects("stand")
        if isinstance(effect, Travel)
        for end in (placed.spot, effect.to)
    )
    portals = (placed.square for placed in plan.portals("in", "out", "between"))
    return [*portals, *(end.square for end in ends if end.floor == plan.name)]


def relocate_party(world: World) -> Iterator[str]:
    party, plan = world.state.party, world.plan
    _duck(world)
    fixtures.hold_doors_for_bodies(world)
    fixtures.settle(world)
    if solid_around_party(world) or _is_walled_in(world):
        seen, joined = world.state.seen.get(plan.name, set()), _joined_to_a_way(world)
        free = [square for square in joined if world.floor.colliders.is_clear(square)] or ways_of(
            world.campaign, plan
        )
        safest = min(free, key=lambda s: (s in plan.on, s not in seen, _apart(s, party), s))
        party.x, party.y = centre(safest)
        _duck(world)
        yield phrase(
            "The place where the party stood has changed; it now stands at {x},{y}.", x=safest[0], y=safest[1]
        )


def relocate_actors(world: World) -> None:
    """On every floor visited. An actor whose post or round has changed takes up the new one."""
    campaign, state = world.campaign, world.state
    for floor, actors in state.actors.items():
        passage = world.floor.passage
        if floor != state.floor:
            passage = campaign.passage(
                floor, campaign.rules(floor, state.difficulty, world.own_layers), state.difficulty
            )
            passage.blocks.update(world.square_of(b) for b in passage.plan.blocks if not world.is_sunk(b))
        for actor in (actor for actor in actors if actor.present):
            placed = passage.plan.things.get(actor.id)
            post = placed.thing.post if placed else None
            if placed and post:
                _take_post(world, actor, placed, post)
            if not (post and (actor.x, actor.y) == actor.home):
                _free(world, passage, actor, has_post=bool(post))


def is_open_ground(world: World, at: tuple[float, float]) -> bool:
    return not solid_on(world.floor.passage, Mover(*at, 0.0), _MIDDLE, _any_door)


def _any_door(placed: Placed) -> bool:
    return True


def _apart(square: Square, mover: Mover) -> int:
    return abs(square[0] - mover.square[0]) + abs(square[1] - mover.square[1])


def _duck(world: World) -> None:
    party = world.state.party
    if world.plan.is_crawl(party.square) and not party.crouched:
        party.crouched, party.eye = True, CROUCHED_EYE


def _is_walled_in(world: World) -> bool:
    """Even with every door and cover open, and every block out of the way."""
    passage = replace(world.floor.passage, blocks=set())

    def cost(square: Square) -> float | None:
        return 1.0 if passage.lets(square, passage.crouched, _any_door) else None

    start = footing(world, world.state.party, passage.crouched, _any_door)
    return not search(world.plan, start, set(ways_of(world.campaign, world.plan)), cost).arrives


def _joined_to_a_way(world: World) -> set[Square]:
    """As things stand, so that the party is not put in a cell that it has only seen through glass."""
    passage = world.floor.passage

    found = ring = set(ways_of(world.campaign, world.plan))
    while ring:
        around = {other for square in ring for other in world.plan.ways(square)} - found
        ring = {square for square in around if passage.lets(square, passage.crouched, world.will_open)}
        found |= ring
    return found


def _take_post(world: World, actor: ActorState, placed: Placed, post: Post) -> None:
    home, heading = post_of(world.campaign, placed, post)
    actor.patrol = list(post.patrol)
    if (actor.home, actor.home_heading) != (home, heading):
        actor.home, actor.home_heading = home, heading
        if actor.mood == "idle" or "Rooted" in world.kind(actor.unit).flags:
            (actor.x, actor.y), actor.heading = home, heading
            walking.halt(actor)


def _free(world: World, passage: Passage, actor: ActorState, *, has_post: bool) -> None:
    kind, plan = world.kind(actor.unit), passage.plan
    body = _MIDDLE if "Rooted" in kind.flags else kind.body

    def is_open(placed: Placed) -> bool:
        return placed.waits or world.holds(placed, "open")  # A door waits for whoever is in it.

    if "Hidden" in kind.flags:  # Blocks are pushed over it.
        passage = replace(passage, blocks=set())
    if not solid_on(passage, actor, body, is_open):
        return
    if not has_post:
        fits = (s for s in plan.cells if s not in plan.barred and passage.lets(s, body, is_open))
        actor.home = centre(_nearest(fits, actor, world.state.seen.get(plan.name, set())))
    actor.x, actor.y = actor.home
    if actor.square in passage.blocks or world.holds_on(plan.name, actor.square, "gapes"):
        set_down(world, actor, Spot(plan.name, actor.square))
    walking.halt(actor)


def _nearest(squares: Iterable[Square], mover: Mover, seen: set[Square]) -> Square:
    return min(squares, key=lambda s: (s not in seen, _apart(s, mover)), default=mover.square)
