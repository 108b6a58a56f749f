"""What a thing that bursts reaches, and what it does there."""

import math
from collections.abc import Sequence

from crawler.fixtures.thing import Placed
from crawler.grid import centre
from crawler.world import field_hits, guards
from crawler.world.colliders import SHOT
from crawler.world.events import Shaken
from crawler.world.state import Point
from crawler.world.step_runner import queue
from crawler.world.world import World

_HEIGHT = 0.7  # Under a crawl's ceiling.
_FELT_WITHIN = 4.0  # In radii.


def chain_from(world: World, first: Placed) -> list[Placed]:
    """It, and then each that one before it sets off."""
    whole = [
        each
        for each in world.campaign.bursting[first.floor]
        if each is not first and world.transition(each, "shot")
    ]
    chain = [first]
    for placed in chain:
        radius = _radius(world, placed)
        reached = [each for each in whole if _reaches(world, placed, radius, _middle(each)[:2])]
        whole = [each for each in whole if each not in reached]
        chain += reached
    return chain


def blast(world: World, chain: Sequence[Placed]) -> None:
    """All are hit before any is alerted, so that one victim's cry spoils no other's surprise."""
    party, victims, shake = world.state.party, {}, 0.0
    for placed in chain:
        radius, thing = _radius(world, placed), world.facts(placed)
        for actor in world.actors:
            is_near = actor.present and _reaches(world, placed, radius, (actor.x, actor.y))
            if is_near and field_hits.can_be_hit(world, actor):
                known = field_hits.about(world, actor)
                rule = world.decide("Blast: Hit", actor.unit, thing=thing, team=actor.unit.team, **known)
                queue(world, rule.ops, world.leader, [actor.unit], placed.name)
                actor.surprised |= known["unaware"]
                victims[actor.id] = actor
        if _reaches(world, placed, radius, (party.x, party.y)):
            rule = world.decide("Blast: Hit", thing=thing, team=world.leader.team)
            queue(world, rule.ops, world.leader, party.units, placed.name)
        shake = max(shake, 1 - math.dist(placed.at, (party.x, party.y)) / (radius * _FELT_WITHIN))
    for actor in victims.values():
        field_hits.startle(world, actor, "blast", (party.x, party.y))
    for placed in chain:
        guards.hear_shot(world, centre(placed.square))
    if shake:
        world.emit(Shaken(0.5, 2 * shake))


def would_hit_the_party(world: World, first: Placed) -> bool:
    at = (world.state.party.x, world.state.party.y)
    return any(_reaches(world, each, _radius(world, each), at) for each in chain_from(world, first))


def _radius(world: World, placed: Placed) -> float:
    return world.decide("Blast: Reach", thing=world.facts(placed)).number("blastRadius")


def _reaches(world: World, placed: Placed, radius: float, at: tuple[float, float]) -> bool:
    """It goes where a shot would."""
    start = _middle(placed)
    if math.dist(start[:2], at) > radius:
        return False
    return start[:2] == at or not world.floor.colliders.ray(start, (*at, _HEIGHT), SHOT)


def _middle(placed: Placed) -> Point:
    """A little toward the middle of its square, as it may stand on a corner of the rock."""
    x, y = (at + (middle - at) * 0.2 for at, middle in zip(placed.at, centre(placed.square), strict=True))
    return x, y, _HEIGHT
