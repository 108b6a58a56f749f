"""What is under the crosshair, and what the rules say may be done with it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from crawler.content import things
from crawler.content.plan import Placed
from crawler.content.wiring import switch_flag
from crawler.grid import CRAWL_HEIGHT, DOORWAY_HEIGHT, SQUARE, direction_of
from crawler.rules import Decision
from crawler.world import inventory, masks, shapes
from crawler.world.actors import party_has_room
from crawler.world.colliders import SHOT
from crawler.world.events import Said, ThingEvent
from crawler.world.hitboxes import Hitbox, front_most
from crawler.world.shapes import Box
from crawler.world.state import ActorState, Point
from crawler.world.world import World

Target = Placed[things.Thing] | ActorState
_FURTHEST_DISCOVERY = 6.0


@dataclass(frozen=True)
class Prompt:
    target: Target
    name: str
    verb: str  # Empty when it is refused.
    refusal: str
    decision: Decision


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
        kind = world.kind(target.unit)
        half = max(kind.width / 2, 0.35)
        return (
            None
            if "Hidden" in kind.flags
            else Box.around((target.x, target.y), half, half, 0, max(kind.height, 0.9))
        )
    top = CRAWL_HEIGHT if world.plan.is_crawl(target.square) else DOORWAY_HEIGHT
    match target.thing:
        case things.Door() | things.Cover() if target.sort == "door" or not world.status(target).open:
            slab = shapes.slab(target)
            return Box((*slab.low[:2], 0), (*slab.high[:2], top))
        case things.Switch():
            return shapes.across(target, 0.35, 0.25, 0.6, 1.8)
        case things.Item() | things.Note() if target.id not in world.state.taken:
            return Box.around(target.at, 0.35, 0.35, 0, 1.0)
        case things.Stairs():
            return Box.around(target.at, 0.8, 0.8, 0, 0.3)
    return None


def prompt_for(world: World, target: Target) -> Prompt | None:
    name = target.unit.name if isinstance(target, ActorState) else target.name
    context = _context(world, target)
    decision = world.decide("Interaction: Prompt", **context)
    verb, refusal = (
        decision.text(op).replace("{name}", name).replace("{key}", context["thing"].get("key", ""))
        if decision.on(op)
        else ""
        for op in ("offer", "refuse")
    )
    return Prompt(target, name, "" if refusal else verb, refusal, decision) if verb or refusal else None


def current_prompt(world: World) -> Prompt | None:
    return prompt_along(world, *line_of_aim(world))


def prompt_along(world: World, eye: Point, direction: Point) -> Prompt | None:
    reach = world.decide("Interaction: Reach").number("reach")
    blocker = world.floor.colliders.ray(eye, along(eye, direction, reach), SHOT) if reach else None
    limit = min(reach, blocker.fraction * reach + 0.02) if blocker else reach
    hitboxes: list[Hitbox[Prompt]] = []
    for target in _near(world, eye, reach):
        box = hitbox_of(world, target)
        distance = box.entry(eye, direction) if box else None
        if distance is None or distance > limit:
            continue
        veil = (
            masks.actor_veil(world, target)
            if isinstance(target, ActorState)
            else masks.thing_veil(world, target)
        )
        if (veil.alpha or veil.render_only) and (prompt := prompt_for(world, target)):
            z_index = _z_index(world, prompt) if veil.keeps_z_index else -math.inf
            hitboxes.append(Hitbox(prompt, z_index, -distance, len(hitboxes)))
    winner = front_most(hitboxes, world.decide)
    return winner.owner if winner else None


def discover_panels(world: World) -> None:
    if world.state.party.square not in world.floor.near_panels:
        return
    eye, direction = line_of_aim(world)
    hit = world.floor.colliders.ray(eye, along(eye, direction, _FURTHEST_DISCOVERY), SHOT)
    if hit is None or hit.barrier is None or world.is_found(hit.barrier):
        return
    decision = world.decide("Interaction: Discovery", thing=world.facts(hit.barrier))
    box = hitbox_of(world, hit.barrier)
    if (
        box
        and hit.at[2] <= box.high[2]
        and hit.fraction * _FURTHEST_DISCOVERY <= decision.number("discoverWithin")
    ):
        world.state.found.add(hit.barrier.id)
        world.emit(ThingEvent(hit.barrier, "found"))
        world.emit(Said(decision.text("discoveryText")))


def _near(world: World, eye: Point, reach: float) -> Iterator[Target]:
    x, y, span = int(eye[0] // SQUARE), int(-eye[1] // SQUARE), math.ceil(reach / SQUARE)
    on = world.plan.on
    yield from (
        on[sx, sy]
        for sx in range(x - span, x + span + 1)
        for sy in range(y - span, y + span + 1)
        if (sx, sy) in on
    )
    yield from (
        actor for actor in world.awake if abs(actor.x - eye[0]) + abs(actor.y - eye[1]) < 2 * reach + 2
    )


def _z_index(world: World, prompt: Prompt) -> float:
    context = {key: prompt.decision.context.get(key) for key in ("thing", "actor")}
    own: float | None = prompt.decision.context["thing"]["ZIndex"]
    return world.decide("Render: ZIndex", None, **context).number("zIndex") if own is None else own


def _context(world: World, target: Target) -> dict[str, Any]:
    if isinstance(target, ActorState):
        facts = world.kind(target.unit).facts
        own_id = target.id.removeprefix(f"{world.state.floor}/")
        shared = {key: facts[key] for key in ("name", "flags", "ZIndex", "Mask", "BGM")}
        return {
            "actor": facts,
            "thing": {**shared, "id": own_id, "type": "actor", "fits": party_has_room(world)},
        }
    facts = world.facts(target)
    if (door := target.as_a(things.Door)) and is_locked(world, door):
        enough = inventory.held(world, door.thing.key) >= inventory.lock_terms(world, door)[0]
        facts |= {"key": door.thing.key, "hasKey": enough}
    elif switch := target.as_a(things.Switch):
        facts |= {"does": switch.thing.does, "thrown": switch_flag(switch) in world.state.flags}
    elif item := target.as_a(things.Item):
        facts["fits"] = inventory.place_for(world, world.state.party.units, item.thing.item) is not None
    elif stairs := target.as_a(things.Stairs):
        facts["leadsOn"] = world.campaign.far_end(stairs) is not None
    return {"thing": facts}


def is_locked(world: World, door: Placed[things.Door]) -> bool:
    return bool(door.thing.key) and door.id not in world.state.unlocked and not world.status(door).open
