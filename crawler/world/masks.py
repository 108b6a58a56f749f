"""Masks: how much of an actor or thing is drawn."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from crawler.content import ops
from crawler.fixtures.thing import Placed
from crawler.records import dataclass
from crawler.rules import Decision
from crawler.world.attributes import decide_and_keep
from crawler.world.state import ActorState
from crawler.world.world import World

_FILTER = "Actor: Mask Visibility Filter"


@dataclass(frozen=True)
class Veil:
    alpha: float = 1.0
    mode: str = ""
    render_only: bool = True
    keeps_logic: bool = True
    keeps_z_index: bool = True
    hidden: bool = False

    @property
    def allows_use(self) -> bool:
        return bool(self.alpha) or self.render_only


def party_mask(world: World) -> str:
    """The first that a unit wears, or else that a unit has by nature."""
    units, abilities = world.state.party.units, world.campaign.abilities
    worn = [abilities[stack.item].mask for unit in units for stack in unit.worn]
    return next(filter(None, worn), "") or next(filter(None, [world.kind(unit).mask for unit in units]), "")


def actor_veil(world: World, actor: ActorState) -> Veil:
    kind = world.kind(actor.unit)
    return Veil(0.0) if "Hidden" in kind.flags else _veil(world, kind.facts, (actor.x, actor.y))


def keeping_logic(world: World, actors: Iterable[ActorState]) -> Iterator[ActorState]:
    """Those whose veils keep their logic. Unlike `actor_veil`, it does not work out how they are drawn."""
    player = _player(world)
    told = tuple(player.values())
    for actor in actors:
        kind, key = world.campaign.kinds[actor.unit.kind], (actor.unit.kind, told)
        if "Hidden" not in kind.flags:
            decision = world.rules.recall(_FILTER, key) or decide_and_keep(
                world, _FILTER, key, None, {"player": player, "actor": kind.facts}
            )
            if not (decision.on("preserveActorLogic") or veil_by(decision, decision.context, 0).keeps_logic):
                continue
        yield actor


def thing_veil(world: World, placed: Placed) -> Veil:
    return (
        _veil(world, {**world.facts(placed), "Name": placed.name}, placed.at) if placed.thing.mask else Veil()
    )


def veil_by(decision: Decision, context: Mapping[str, Any], distance: float) -> Veil:
    """What `Actor: Mask Visibility Filter` comes to for its context's `actor`, this far from the party."""
    visibility = decision.find("applyVisibilityFilter", ops.VisibilityFilter)
    if visibility is None:
        return Veil()
    modes, facts = decision.setting("setMaskMode", ops.SetMaskMode), context["actor"]
    own, other = _compared(decision, context)
    mode = modes.default if modes.default in modes.allowed or not modes.allowed else modes.allowed[0]
    hidden = {
        "hide-matching": bool(other) and other == own,
        "reveal-matching": bool(other) and other != own,
        "only-matching": other != own,
    }[mode]
    if not hidden:
        return Veil(mode=mode)
    radius, falloff, least = (_figure(decision, facts, name) for name in ("Radius", "Falloff", "Alpha"))
    beyond = distance - radius
    near = float(beyond < 0) if not falloff else max(0.0, min(1.0, 1 - beyond / falloff))
    logic, z_index = decision.on("preserveActorLogic"), decision.on("preserveZIndex")
    return Veil(max(least, near), mode, visibility.scope == "render-only", logic, z_index, hidden=True)


def _player(world: World) -> dict[str, str]:
    return {"Mask": party_mask(world), "Name": world.leader.name}


def _veil(world: World, facts: dict[str, Any], at: tuple[float, float]) -> Veil:
    context = {"player": _player(world), "actor": facts}
    decision = world.decide(_FILTER, None, **context)
    veil = veil_by(decision, context, math.dist(at, (world.state.party.x, world.state.party.y)))
    own, other = _compared(decision, context) if veil.mode else ("", "")
    if other or veil.hidden:
        world.notes["mask"] = {
            "party": own,
            "actor": facts["Name"],
            "actorMask": other,
            "mode": veil.mode,
            "radius": _figure(decision, facts, "Radius"),
            "alpha": veil.alpha,
            "renderOnly": decision.setting("applyVisibilityFilter", ops.VisibilityFilter).scope
            == "render-only",
        }
    return veil


def _compared(decision: Decision, context: Mapping[str, Any]) -> tuple[object, object]:
    compare = decision.setting("compareMask", ops.CompareMask)
    paths = (path.partition(".") for path in (compare.left, compare.right))
    own, other = (context.get(owner, {}).get(name) or "" for owner, _, name in paths)
    return own, other


def _figure(decision: Decision, facts: Mapping[str, Any], name: str) -> float:
    own: float | None = facts.get(f"Mask {name}")
    return decision.number(f"mask{name}") if own is None else own
