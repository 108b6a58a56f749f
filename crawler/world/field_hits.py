"""What follows when a shot, blast, trap or door hits a monster outside a battle."""

from collections.abc import Iterable
from typing import Any

from crawler.rules import Op
from crawler.world import guards, retreat
from crawler.world.command import ticks
from crawler.world.events import HitBy, Staggered
from crawler.world.state import ActorState, Unit
from crawler.world.step_runner import queue
from crawler.world.world import World


def can_be_hit(world: World, actor: ActorState) -> bool:
    kind = world.kind(actor.unit)
    return kind.hostile and actor.unit.standing and "Hidden" not in kind.flags


def about(world: World, actor: ActorState) -> dict[str, Any]:
    """What the rules of a hit are told of its victim."""
    return {"actor": world.kind(actor.unit).facts, "unaware": actor.mood != "hunt"}


def hit(world: World, actor: ActorState, by: HitBy, ops: Iterable[Op], source: str) -> None:
    """By a thing. The leader is its author, though the leader's power adds nothing."""
    queue(world, ops, world.leader, [actor.unit], source)
    party = world.state.party
    startle(world, actor, by, (party.x, party.y))


def startle(world: World, actor: ActorState, by: HitBy, toward: tuple[float, float]) -> None:
    actor.surprised |= actor.mood != "hunt"
    _stagger(world, actor, by)
    guards.alert(world, actor, toward)
    retreat.take_cover(world, actor)


def weapon_of(world: World, unit: Unit) -> dict[str, Any]:
    """What rules read as `weapon`."""
    for stack in unit.worn:
        if (gear := world.campaign.abilities[stack.item]).held:
            return {"name": gear.name, "tags": gear.tags}
    return {"name": "", "tags": ()}


def _stagger(world: World, actor: ActorState, by: HitBy) -> None:
    tick, weapon = world.state.tick, weapon_of(world, world.leader)
    if tick < actor.steady_until:
        return
    rule = world.decide("Actor: Stagger", actor.unit, hitBy=by, weapon=weapon, **about(world, actor))
    if seconds := rule.number("staggerSeconds"):
        actor.staggered_until, actor.moving = tick + ticks(seconds), False
        actor.steady_until = actor.staggered_until + ticks(rule.number("steadySeconds"))
        world.emit(Staggered(actor.id, seconds, by))
