"""What is under the crosshair, and what the rules say may be done with it."""

import math
from dataclasses import replace
from itertools import product
from typing import Any

from crawler.content.actors import ActorKind
from crawler.fixtures.conditions import Value
from crawler.fixtures.machine import CanPay, HasRoom, Known, PromptFact
from crawler.fixtures.thing import Placed
from crawler.grid import SQUARE, centre, direction_of
from crawler.phrases import phrase
from crawler.records import dataclass
from crawler.rules import Decision
from crawler.world import inventory, masks, shapes
from crawler.world.actors import party_has_room
from crawler.world.colliders import SHOT
from crawler.world.hitboxes import Hitbox, front_most
from crawler.world.shapes import Box
from crawler.world.state import ActorState, Point
from crawler.world.world import World

Target = Placed | ActorState
_GRAZE, _INSIDE = 0.02, 0.3  # Metres below the top of a hitbox, and from its edge to what it holds.


@dataclass(frozen=True)
class Prompt:
    target: Target
    name: str
    verb: str  # Empty when it is refused.
    refusal: str
    decision: Decision

    @property
    def is_calm(self) -> bool:
        return self.decision.on("calm")


def line_of_aim(world: World) -> tuple[Point, Point]:
    party = world.state.party
    (east, north), level = direction_of(party.heading), math.cos(math.radians(party.pitch))
    return party.eye_point, (east * level, north * level, math.sin(math.radians(party.pitch)))


def along(start: Point, direction: Point, distance: float) -> Point:
    return (
        start[0] + direction[0] * distance,
        start[1] + direction[1] * distance,
        start[2] + direction[2] * distance,
    )


def hitbox_of(world: World, target: Target) -> Box | None:
    """None for what cannot be used at all."""
    if isinstance(target, ActorState):
        return shapes.actor_hitbox(world.kind(target.unit), (target.x, target.y))
    if target.thing.slides:
        target = replace(target, at=centre(world.square_of(target)))
    box = shapes.hitbox(world.campaign.plans[target.floor], target)
    return box if box and world.holds(target, "usable") else None


def prompt_for(world: World, target: Target) -> Prompt | None:
    name = target.unit.name if isinstance(target, ActorState) else target.name
    context = prompt_context(world, target)
    decision = world.decide("Interaction: Prompt", **context)
    verb, refusal = (
        phrase(decision.text(op), name=name, key=context["thing"].get("key", "")) if decision.on(op) else ""
        for op in ("offer", "refuse")
    )
    return Prompt(target, name, "" if refusal else verb, refusal, decision) if verb or refusal else None


def current_prompt(world: World) -> Prompt | None:
    return aimed_prompt(world) or _low_prompt(world)


def aimed_prompt(world: World) -> Prompt | None:
    """That of what is right under the crosshair."""
    return prompt_along(world, *line_of_aim(world))


def _low_prompt(world: World) -> Prompt | None:
    """That of the nearest thing straight ahead which the aim passes over, as if the party had looked down."""
    party, rule = world.state.party, world.decide("Interaction: Reach")
    eye, (east, north), reach = party.eye_point, direction_of(party.heading), rule.number("reach")
    tops = []
    for target in _near(world, eye, reach):
        if (box := hitbox_of(world, target)) and (top := box.high[2] - _GRAZE) < party.eye:
            ahead = box.entry((party.x, party.y, top), (east, north, 0))
            tops += [(ahead, top - party.eye)] if ahead else []
    for ahead, drop in sorted(tops):
        length = math.hypot(ahead, drop)
        if length <= reach and 0 < party.pitch - math.degrees(
            math.atan2(drop, ahead + _INSIDE)
        ) <= rule.number("glanceDown"):
            direction = (east * ahead / length, north * ahead / length, drop / length)
            if prompt := prompt_along(world, eye, direction):
                return prompt
    return None


def prompt_along(world: World, eye: Point, direction: Point) -> Prompt | None:
    reach = world.decide("Interaction: Reach").number("reach")
    if not (near := _near(world, eye, reach)):
        return None
    blocker = world.floor.colliders.ray(eye, along(eye, direction, reach), SHOT) if reach else None
    limit = min(reach, blocker.fraction * reach + 0.02) if blocker else reach
    hitboxes: list[Hitbox[Prompt]] = []
    for target in near:
        box = hitbox_of(world, target)
        distance = box.entry(eye, direction) if box else None
        if distance is None or distance > limit:
            continue
        veil = (
            masks.actor_veil(world, target)
            if isinstance(target, ActorState)
            else masks.thing_veil(world, target)
        )
        if veil.allows_use and (prompt := prompt_for(world, target)):
            z_index = _z_index(world, prompt) if veil.keeps_z_index else -math.inf
            hitboxes.append(Hitbox(prompt, z_index, -distance, len(hitboxes)))
    winner = front_most(hitboxes, world.decide)
    return winner.owner if winner else None


def _near(world: World, eye: Point, reach: float) -> list[Target]:
    (east, north, _), plan, furthest = eye, world.plan, 2 * reach + 2
    x, y, span = int(east // SQUARE), int(-north // SQUARE), math.ceil(reach / SQUARE)
    squares = product(range(x - span, x + span + 1), range(y - span, y + span + 1))
    return [
        *filter(None, map(plan.on.get, squares)),
        *[each for each in plan.blocks if math.dist(world.square_of(each), (x, y)) < 2 * span],
        *[actor for actor in world.awake if abs(actor.x - east) + abs(actor.y - north) < furthest],
    ]


def _z_index(world: World, prompt: Prompt) -> float:
    context = {key: prompt.decision.context.get(key) for key in ("thing", "actor")}
    own: float | None = prompt.decision.context["thing"]["ZIndex"]
    return world.decide("Render: ZIndex", None, **context).number("zIndex") if own is None else own


def actor_context(kind: ActorKind, local_id: str, fits: object) -> dict[str, Any]:
    """What the prompt's rules are told of an actor. `fits` is whether the party has room for one more."""
    shared = {key: kind.facts[key] for key in ("name", "flags", "ZIndex", "Mask", "BGM", "Receiver")}
    return {"actor": kind.facts, "thing": {**shared, "id": local_id, "type": "actor", "fits": fits}}


def prompt_context(world: World, target: Target) -> dict[str, Any]:
    if isinstance(target, ActorState):
        local_id = target.id.removeprefix(f"{world.state.floor}/")
        return actor_context(world.kind(target.unit), local_id, party_has_room(world))
    told = world.machine(target).told(world.context_of(target))
    return {"thing": world.facts(target) | {name: _answer(world, target, fact) for name, fact in told}}


def _answer(world: World, placed: Placed, fact: PromptFact) -> Value:
    match fact:
        case Known(value):
            return value
        case CanPay(lock):
            return inventory.can_pay(world, placed, lock)
        case HasRoom(item):
            return inventory.place_for(world, world.state.party.units, item) is not None
