"""The party's weapon, and everything in flight."""

from collections.abc import Sequence

from crawler.fixtures.thing import Placed
from crawler.phrases import marked
from crawler.rules import Decision
from crawler.world import field_hits, guards
from crawler.world.attributes import attribute, decide_and_keep
from crawler.world.colliders import SHOT
from crawler.world.command import STEP_SECONDS, ticks
from crawler.world.crosshair import Target, along, hitbox_of, line_of_aim
from crawler.world.events import Fired, Impact, Refused
from crawler.world.shapes import Box
from crawler.world.state import ActorState, Point, Projectile, Unit, tidy
from crawler.world.step_runner import queue
from crawler.world.transitions import set_off
from crawler.world.world import World

FLIGHT_SECONDS = 3
_OVERSHOOT = 1.1


def cool(world: World, for_ticks: int = 1) -> None:
    for unit in world.state.party.units:
        if heat := unit.trackers.get("heat"):
            rate = _shot_rule(world, unit).number("coolRate")
            unit.trackers["heat"] = tidy(max(0.0, heat - rate * STEP_SECONDS * for_ticks))


def fire(world: World) -> None:
    state, party = world.state, world.state.party
    if state.tick < party.next_shot:
        return
    rule, leader = _shot_rule(world, world.leader), world.leader
    party.next_shot = state.tick + ticks(rule.number("shotSeconds"))
    if (heat := _heat_after(leader, rule)) > attribute(world, leader, "heatMax"):
        world.emit(Refused(leader.name, marked("Too hot to fire")))
        return
    leader.trackers["heat"] = heat
    eye, direction = line_of_aim(world)
    velocity = along((0, 0, 0), direction, rule.number("shotSpeed"))
    state.projectiles.append(
        Projectile(state.new_id(), "bolt", eye, velocity, leader.id, eye[:2], ticks(FLIGHT_SECONDS))
    )
    world.emit(Fired("bolt", eye, leader.id))


def too_hot_to_fire(world: World) -> bool:
    leader = world.leader
    return _heat_after(leader, _shot_rule(world, leader)) > attribute(world, leader, "heatMax")


def _shot_rule(world: World, unit: Unit) -> Decision:
    name, worn = "Weapon: Field Shot", tuple([stack.item for stack in unit.worn])
    return world.rules.recall(name, worn) or decide_and_keep(
        world, name, worn, unit, {"weapon": field_hits.weapon_of(world, unit)}
    )


def _heat_after(leader: Unit, rule: Decision) -> float:
    return tidy(leader.trackers.get("heat", 0.0) + rule.number("shotHeat"))


def advance_projectiles(world: World) -> None:
    world.state.projectiles = [
        projectile for projectile in world.state.projectiles if _flies_on(world, projectile)
    ]


def _flies_on(world: World, projectile: Projectile) -> bool:
    start, flight = projectile.at, along((0, 0, 0), projectile.velocity, STEP_SECONDS)
    # Bullet misses a face that a ray only just touches, so the ray looks a little further than the flight.
    wall = world.floor.colliders.ray(start, along(start, flight, _OVERSHOOT), SHOT)
    reach, victim = (wall.fraction * _OVERSHOOT if wall else 1.0), None
    for target, box in _bodies(world, projectile):
        if (entry := box.entry(start, flight)) is not None and entry <= reach:
            reach, victim = entry, (target,)
    projectile.at, projectile.ticks_left = along(start, flight, reach), projectile.ticks_left - 1
    if victim:
        _strike(world, projectile, victim[0])
    elif wall:
        surface = wall.barrier.looks.surface if wall.barrier else "wall"
        world.emit(Impact(projectile.sort, projectile.at, surface, projectile.owner))
    elif projectile.ticks_left > 0:
        return True
    if projectile.sort == "bolt":
        guards.hear_shot(world, projectile.fired_from)  # Only now, so that the first shot finds them unaware.
    return False


def _bodies(world: World, projectile: Projectile) -> Sequence[tuple[Target | None, Box]]:
    """What it can hit; None is the party."""
    party = world.state.party
    if projectile.sort == "spit":
        half = world.floor.passage.party.width / 2
        return [(None, Box.around((party.x, party.y), half, half, 0, party.eye + 0.15))]
    return marks_near(world, projectile.at, 8)


def marks_near(world: World, at: Point, metres: float) -> list[tuple[Target, Box]]:
    """What the party's shot can hit: the floor's things, and the monsters that are about this near."""
    x, y, _ = at
    near = ((a, world.kind(a.unit)) for a in world.awake if abs(a.x - x) + abs(a.y - y) < metres)
    things = ((each, hitbox_of(world, each)) for each in world.campaign.shot_at[world.state.floor])
    return [(each, box) for each, box in things if box] + [
        (actor, Box.around((actor.x, actor.y), kind.width / 2, kind.width / 2, 0, kind.height))
        for actor, kind in near
        if field_hits.can_be_hit(world, actor)
    ]


def _strike(world: World, projectile: Projectile, victim: Target | None) -> None:
    if isinstance(victim, Placed):
        world.emit(Impact(projectile.sort, projectile.at, victim.looks.surface, projectile.owner))
        set_off(world, victim, "shot")
        return
    world.emit(Impact(projectile.sort, projectile.at, "flesh", projectile.owner))
    owner = world.unit(projectile.owner)
    if owner is None:
        return
    if victim:
        land_shot(world, owner, victim, projectile.fired_from)
    elif spit := world.kind(owner).spit:
        standing = [unit for unit in world.state.party.units if unit.standing] or [world.leader]
        target = standing[world.state.dice.below(len(standing))]
        queue(world, spit.then, owner, [target], owner.name, means="Actor: Spit")


def land_shot(world: World, owner: Unit, actor: ActorState, fired_from: tuple[float, float]) -> None:
    weapon = field_hits.weapon_of(world, owner)
    hit = world.decide("Weapon: Field Hit", actor.unit, weapon=weapon, **field_hits.about(world, actor))
    queue(world, hit.ops, owner, [actor.unit], played=True, means="Weapon: Field Hit")
    field_hits.startle(world, actor, "shot", fired_from)
