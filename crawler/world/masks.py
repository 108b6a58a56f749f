"""Masks: how much of an actor or thing is drawn."""

import math
from dataclasses import dataclass
from typing import Any

from crawler.content import ops
from crawler.content.plan import Placed
from crawler.content.things import Thing
from crawler.world.state import ActorState
from crawler.world.world import World


@dataclass(frozen=True)
class Veil:
    alpha: float = 1.0
    mode: str = ""
    render_only: bool = True
    keeps_logic: bool = True
    keeps_z_index: bool = True


def party_mask(world: World) -> str:
    """The first that a unit wears, or else that a unit has by nature."""
    units = world.state.party.units
    worn = (world.campaign.abilities[stack.item].mask for unit in units for stack in unit.worn)
    return next(filter(None, (*worn, *(world.kind(unit).mask for unit in units))), "")


def actor_veil(world: World, actor: ActorState) -> Veil:
    kind = world.kind(actor.unit)
    return Veil(0.0) if "Hidden" in kind.flags else _veil(world, kind.facts, (actor.x, actor.y))


def thing_veil(world: World, placed: Placed[Thing]) -> Veil:
    return (
        _veil(world, {**world.facts(placed), "Name": placed.name}, placed.at) if placed.thing.mask else Veil()
    )


def _veil(world: World, facts: dict[str, Any], at: tuple[float, float]) -> Veil:
    context = {"player": {"Mask": party_mask(world), "Name": world.leader.name}, "actor": facts}
    decision = world.decide("Actor: Mask Visibility Filter", None, **context)
    visibility = decision.find("applyVisibilityFilter", ops.VisibilityFilter)
    if visibility is None:
        return Veil()
    compare, modes = (
        decision.setting("compareMask", ops.CompareMask),
        decision.setting("setMaskMode", ops.SetMaskMode),
    )
    paths = (path.partition(".") for path in (compare.left, compare.right))
    own, other = (context.get(owner, {}).get(name) or "" for owner, _, name in paths)
    mode = modes.default if modes.default in modes.allowed or not modes.allowed else modes.allowed[0]
    hidden = {
        "hide-matching": bool(other) and other == own,
        "reveal-matching": bool(other) and other != own,
        "only-matching": other != own,
    }[mode]
    if not hidden and not other:
        return Veil(mode=mode)
    radius, falloff, least = (
        decision.number(f"mask{name}") if facts.get(f"Mask {name}") is None else facts[f"Mask {name}"]
        for name in ("Radius", "Falloff", "Alpha")
    )
    beyond = math.dist(at, (world.state.party.x, world.state.party.y)) - radius
    near = float(beyond < 0) if not falloff else max(0.0, min(1.0, 1 - beyond / falloff))
    veil = Veil(mode=mode)
    if hidden:
        logic, z_index = decision.on("preserveActorLogic"), decision.on("preserveZIndex")
        veil = Veil(max(least, near), mode, visibility.scope == "render-only", logic, z_index)
    world.notes["mask"] = {
        "party": own,
        "actor": facts["Name"],
        "actorMask": other,
        "mode": mode,
        "radius": radius,
        "alpha": veil.alpha,
        "renderOnly": visibility.scope == "render-only",
    }
    return veil
