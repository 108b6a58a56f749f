"""What actors decide: to patrol, notice, hunt, call others, spit, follow, give up and go home."""

import math

from crawler.content.actors import ActorKind
from crawler.grid import SQUARE, Square, centre, heading_of, square_at, turn_between
from crawler.rules import Decision
from crawler.world import walking
from crawler.world.attributes import decide_and_keep
from crawler.world.command import ticks
from crawler.world.edges import gapes_for
from crawler.world.events import Alerted, Fired
from crawler.world.masks import actor_veil
from crawler.world.paths import flood
from crawler.world.roster import THINK_EVERY
from crawler.world.state import ActorState, Point, Projectile
from crawler.world.world import World

_WAKE_EVERY = 30
_ARRIVED = 0.5
_FELT_WITHIN = 2.0  # So near that it does not matter which way a guard faces.
_REPLAN_TICKS = 90


def advance_actors(world: World) -> ActorState | None:
    """Returns the actor that has reached the party, if one has."""
    tick, engaged = world.state.tick, None
    if tick % _WAKE_EVERY == 0:
        wake_those_near(world)
    if tick < world.state.grace_until:
        return None
    awake = world.awake  # One that a thought wakes does not walk until the next tick.
    for actor in world.thinkers[tick % THINK_EVERY]:
        if tick >= actor.staggered_until and _think(world, actor):
            engaged = engaged or actor
    for actor in world.awake:
        if actor.asked is not None:
            walking.find_paths(world)
            break
    for actor in awake:
        if (actor.goal or actor.moving) and tick >= actor.staggered_until:
            walking.stride(world, actor)
    return engaged


def wake_those_near(world: World) -> None:
    x, y, radius = world.state.party.x, world.state.party.y, world.decide("Actor: Wake").number("wakeRadius")
    for actor in world.awake:
        actor.awake = False
    near = [
        actor
        for actor in world.actors
        if (actor.mood != "idle" or (abs(actor.x - x) <= radius and abs(actor.y - y) <= radius))
        and actor.present
    ]
    world.set_awake(near)
    for actor in near:
        actor.awake = True


def eye_of(world: World, actor: ActorState) -> Point:
    return actor.x, actor.y, world.kind(actor.unit).height * 0.85


def hear_shot(world: World, source: tuple[float, float]) -> None:
    """Sound goes round corners and through bars, and stops at whatever else is shut."""

    def carries(square: Square) -> bool:
        barrier = world.plan.barred.get(square)
        if barrier is None or barrier.gap or barrier.sort in world.floor.passage.shots_pass:
            return True
        return barrier.opens and world.stands_clear(barrier)

    listeners = [actor for actor in world.awake if world.kind(actor.unit).hostile and actor.mood != "hunt"]
    ranges = [hunting_rule(world, actor).number("hearRange") / SQUARE for actor in listeners]
    distances = flood(world.plan, square_at(*source), carries, int(max(ranges, default=0)))
    for actor, furthest in zip(listeners, ranges, strict=True):
        if distances.get(actor.square, math.inf) <= furthest:
            alert(world, actor, source)


def alert(world: World, actor: ActorState, goal: tuple[float, float]) -> None:
    if actor.mood == "hunt":
        actor.last_seen = world.state.tick
        return
    _hunt(world, actor, goal)
    world.emit(Alerted(actor.id))
    radius = world.decide("Actor: Guard Cluster", actor.unit, actor=world.kind(actor.unit).facts).number(
        "clusterRadius"
    )
    actor.cluster = actor.cluster or actor.id
    for other in world.awake:
        near = math.hypot(other.x - actor.x, other.y - actor.y) <= radius
        if (
            other.mood != "hunt"
            and (near or other.cluster == actor.cluster)
            and world.kind(other.unit).hostile
        ):
            sees = world.floor.colliders.sees
            if other.cluster == actor.cluster or sees(eye_of(world, actor), eye_of(world, other)):
                other.cluster = actor.cluster
                _hunt(world, other, goal)


def give_up(world: World, actor: ActorState) -> None:
    facts = world.kind(actor.unit).facts
    calm = world.decide("Actor: Guard Return Oscillation Prevented", actor.unit, actor=facts).number(
        "calmSeconds"
    )
    actor.mood, actor.surprised, actor.calm_until = "return", False, world.state.tick + ticks(calm)
    actor.next_plan = 0
    if world.decide("Actor: Guard Cluster", actor.unit, actor=facts).on("disbandOnReturn"):
        actor.cluster = actor.band
    walking.halt(actor)


def hunting_rule(world: World, actor: ActorState) -> Decision:
    name, unit, crouched = "Actor: Guard Hunt Active", actor.unit, world.state.party.crouched
    return world.rules.recall(name, key := (unit.kind, crouched)) or decide_and_keep(
        world, name, key, unit, {"actor": world.kind(unit).facts, "crouched": crouched}
    )


def _hunt(world: World, actor: ActorState, goal: tuple[float, float]) -> None:
    if not actor.awake:
        actor.awake = True
        world.index_actors()
    actor.mood, actor.last_seen, actor.pace, actor.next_plan = "hunt", world.state.tick, 1.0, 0
    actor.next_spit = max(actor.next_spit, world.state.tick + ticks(0.8))
    _go(world, actor, goal)


def _go(world: World, actor: ActorState, goal: tuple[float, float]) -> None:
    if "Rooted" not in world.kind(actor.unit).flags:
        walking.head_for(world, actor, goal)


def _think(world: World, actor: ActorState) -> bool:
    kind, party = world.kind(actor.unit), world.state.party
    distance = math.hypot(party.x - actor.x, party.y - actor.y)
    if kind.mask and not actor_veil(world, actor).keeps_logic:
        walking.halt(actor)
        return False
    if "Follower" in kind.flags and _follow(world, actor, distance):
        return False
    engaged = kind.hostile and _guard(world, actor, kind, distance)
    if actor.mood == "return":
        _go_home(world, actor)
    elif actor.mood == "idle" and actor.patrol:
        _patrol(world, actor, kind)
    return engaged


def _guard(world: World, actor: ActorState, kind: ActorKind, distance: float) -> bool:
    party, tick, rule = world.state.party, world.state.tick, hunting_rule(world, actor)
    at = (party.x, party.y)
    if distance <= rule.number("engageDistance") and world.floor.colliders.way_is_clear(
        kind.body, (actor.x, actor.y), at, world.open_for(actor.id)
    ):
        return True
    sees = distance <= rule.number("sightRange") and tick >= actor.hiding_until
    bearing = heading_of(party.x - actor.x, party.y - actor.y) if sees else 0.0
    if sees and actor.mood != "hunt":
        facing = abs(turn_between(actor.heading, bearing)) <= rule.number("sightAngle") / 2
        sees = tick >= actor.calm_until and (facing or distance <= _FELT_WITHIN)
    if sees and world.floor.colliders.sees(eye_of(world, actor), party.eye_point):
        alert(world, actor, at)
        if tick >= actor.next_plan:
            actor.next_plan = tick + ticks(rule.number("retargetSeconds"))
            _go(world, actor, at)
        if not actor.moving:
            actor.heading = bearing
        if kind.spit and distance <= kind.spit.range and tick >= actor.next_spit:
            actor.next_spit = tick + ticks(kind.spit.seconds)
            _spit(world, actor, kind.spit.speed)
    if actor.mood == "hunt":
        lost = tick - actor.last_seen > ticks(rule.number("giveUpSeconds"))
        if lost or math.dist((actor.x, actor.y), actor.home) > rule.number("leash"):
            give_up(world, actor)
    return False


def _spit(world: World, actor: ActorState, speed: float) -> None:
    mouth, party = eye_of(world, actor), world.state.party
    line = (party.x - mouth[0], party.y - mouth[1], party.eye - 0.25 - mouth[2])
    scale = speed / (math.hypot(*line) or 1.0)
    velocity = (line[0] * scale, line[1] * scale, line[2] * scale)
    spit = Projectile(world.state.new_id(), "spit", mouth, velocity, actor.id, mouth[:2], ticks(5))
    world.state.projectiles.append(spit)
    world.emit(Fired("spit", mouth, actor.id))


def _travel(world: World, actor: ActorState, goal: tuple[float, float]) -> bool:
    """Says whether it is there. Shut out, it waits and tries again now and then, and does not pace."""
    if math.dist((actor.x, actor.y), goal) <= _ARRIVED:
        walking.halt(actor)
        return True
    if not actor.path and not actor.moving and world.state.tick >= actor.next_plan:
        actor.next_plan = world.state.tick + _REPLAN_TICKS
        _go(world, actor, goal)
    return False


def _go_home(world: World, actor: ActorState) -> None:
    if _travel(world, actor, actor.home):
        actor.mood, actor.heading = "idle", actor.home_heading


def _patrol(world: World, actor: ActorState, kind: ActorKind) -> None:
    name, key = "Actor: Guard Patrol", actor.unit.kind
    rule = world.rules.recall(name, key) or decide_and_keep(
        world, name, key, actor.unit, {"actor": kind.facts}
    )
    stops = [*map(centre, actor.patrol), actor.home]
    actor.pace = rule.number("patrolPace")
    stop = stops[actor.stop % len(stops)]
    # It leaves out a stop that a block or an open pit has taken.
    is_taken = square_at(*stop) in world.floor.passage.blocks or gapes_for(world, kind.body)(square_at(*stop))
    if world.state.tick >= actor.next_plan and (is_taken or _travel(world, actor, stop)):
        walking.halt(actor)
        actor.stop = (actor.stop + 1) % len(stops)
        actor.next_plan = world.state.tick + ticks(rule.number("patrolPause"))


def _follow(world: World, actor: ActorState, distance: float) -> bool:
    party = world.state.party
    if actor.mood != "follow":
        if distance > 3 * SQUARE or not world.floor.colliders.sees(eye_of(world, actor), party.eye_point):
            return False
        actor.mood, actor.pace = "follow", 1.0
    rank = [other.id for other in world.awake if other.mood == "follow"].index(actor.id) + 1
    rule = world.decide("Actor: Follower Spacing", actor.unit, actor=world.kind(actor.unit).facts)
    if distance > rank * rule.number("followSpacing"):
        _go(world, actor, (party.x, party.y))
    else:
        walking.halt(actor)
    return True
