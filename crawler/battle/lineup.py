"""Who joins a battle, and the ground that they take. `play/line_up.py` arranges them for the eye."""

import math

from crawler.content.ops import Team
from crawler.content.passage import Body
from crawler.grid import HEADINGS, SQUARE, Square, direction_of, heading_of, square_at, turn_between
from crawler.world.edges import gapes_for
from crawler.world.events import BattleEvent
from crawler.world.paths import flood, footing
from crawler.world.state import OPPOSITION, PLAYERS, ActorState, BattleState, Signal
from crawler.world.step import resolve
from crawler.world.world import PARTY, World

# Metres ahead and to the right, best first. The narrow ones fit a corridor.
_SPOTS = (
    *((3.4, 0.0), (3.6, -1.5), (3.6, 1.5), (5.0, -0.8), (5.0, 0.8), (4.6, -2.8), (4.6, 2.8)),
    *((2.4, -0.55), (2.6, 0.55), (4.4, 0.5), (4.4, -0.5), (6.4, 0.0), (6.2, -1.8), (6.2, 1.8)),
    *((2.2, -1.4), (2.2, 1.4), (1.5, 0.0)),
)
_ELBOW_ROOM = 0.9
_TEAMS: dict[str, Team] = {PLAYERS: PLAYERS, OPPOSITION: OPPOSITION}


def begin_battle(world: World, engaged: ActorState) -> None:
    state, party = world.state, world.state.party
    foes = _joining(world, engaged)
    heading, spots = _ground(world, heading_of(engaged.x - party.x, engaged.y - party.y), len(foes))
    spots = spots or [(engaged.x, engaged.y)]
    battle = state.battle = BattleState([foe.id for foe in foes], heading, spots)
    # The tall stand behind the short, and a boss in the middle.
    ahead = direction_of(heading)
    taken = sorted(spots[: len(foes)], key=lambda spot: round(spot[0] * ahead[0] + spot[1] * ahead[1], 3))
    by_height = sorted(foes, key=lambda foe: world.kind(foe.unit).height)
    battle.places = {foe.id: taken[min(rank, len(taken) - 1)] for rank, foe in enumerate(by_height)}
    opening = world.decide("Battle: Opening", surprised=any(foe.surprised for foe in foes))
    battle.phases = phase_order(world)
    battle.skip = _TEAMS[opening.text("skipFirstPhase")] if opening.on("skipFirstPhase") else None
    state.projectiles, party.speed = [], 0.0
    for actor in world.awake:
        actor.moving = False
    world.emit(BattleEvent("began"))
    world.signals.append(Signal("battle_started"))
    resolve(world)


def phase_order(world: World) -> list[Team]:
    return [
        _TEAMS[name]
        for name in world.decide("Battle: Team Phase Order", mode="Battle Mode").names("phaseOrder")
    ]


def _joining(world: World, engaged: ActorState) -> list[ActorState]:
    rule, party = world.decide("Battle: Line-Up"), world.state.party
    floods: dict[Body, dict[Square, int]] = {}

    def can_come(actor: ActorState) -> bool:
        body, lets = world.kind(actor.unit).body, world.floor.passage.lets
        if body not in floods:
            start, furthest = (
                footing(world, party, body, world.is_open),
                int(rule.number("joinRadius") / SQUARE),
            )
            gapes = gapes_for(world, body)
            floods[body] = flood(
                world.plan, start, lambda at: lets(at, body, world.is_open) and not gapes(at), furthest
            )
        return footing(world, actor, body, world.is_open) in floods[body]

    willing = [
        actor
        for actor in world.awake
        if actor is not engaged
        and world.kind(actor.unit).hostile
        and (actor.mood == "hunt" or (actor.cluster and actor.cluster == engaged.cluster))
    ]
    willing.sort(key=lambda actor: math.hypot(actor.x - party.x, actor.y - party.y))
    return [engaged, *filter(can_come, willing)][: int(rule.number("mostFoes"))]


def _ground(world: World, bearing: float, wanted: int) -> tuple[float, list[tuple[float, float]]]:
    """The heading nearest the bearing that has spots enough, or else the one that has most."""
    tried = []
    for heading in sorted((bearing, *HEADINGS.values()), key=lambda each: abs(turn_between(bearing, each))):
        tried.append((heading, _spots(world, heading)))
        if len(tried[-1][1]) >= wanted:
            break
    return max(tried, key=lambda each: len(each[1]))


def _spots(world: World, heading: float) -> list[tuple[float, float]]:
    party, (east, north) = world.state.party, direction_of(heading)
    body, clear = world.floor.passage.crouched, world.floor.colliders.way_is_clear
    gapes, is_open = gapes_for(world, body), world.open_for(PARTY)
    spots: list[tuple[float, float]] = []
    for ahead, right in _SPOTS:
        spot = (party.x + east * ahead + north * right, party.y + north * ahead - east * right)
        apart = all(math.dist(spot, other) >= _ELBOW_ROOM for other in spots)
        has_ground = apart and not gapes(square_at(*spot))
        if has_ground and clear(body, (party.x, party.y), spot, is_open, 0.2):
            spots.append(spot)
    return spots
