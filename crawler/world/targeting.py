"""How an ability or action may be aimed, and who is within its reach."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from crawler.content import ops
from crawler.content.abilities import Ability
from crawler.content.effects import Binding
from crawler.content.targets import TargetMode, parse_targets
from crawler.phrases import marked
from crawler.rules import Decision
from crawler.world.attributes import decide_about, decide_and_keep
from crawler.world.state import PLAYERS, Unit, tidy
from crawler.world.world import World

_DECISION = "Battle: Target Resolution"


@dataclass(slots=True)
class Targeting:
    ability: dict[str, object]  # What rules read of it.
    units_left: float | None
    modes: tuple[TargetMode, ...]
    decision: Decision  # Before any pick.
    decision_at: Callable[[float], Decision] | None  # Once this much depletion is pending, if that matters.
    _refusal: str | None = None

    def too_many(self, mode: TargetMode, picks: int) -> str:
        """Why so many picks are refused, if they are."""
        rule = self.decision_at(tidy(mode.cost * picks)) if self.decision_at else self.decision
        if rule.on("forbid"):
            return rule.text("forbid")
        short = self.units_left is not None and tidy(mode.cost * picks) > self.units_left
        return marked("Not enough left") if short and rule.on("respectPendingDepletion") else ""

    def refusal(self) -> str:
        """Why no mode allows even one pick, if none does."""
        if self._refusal is None:
            refusals = [self.too_many(mode, 1) for mode in self.modes]
            self._refusal = refusals[0] if all(refusals) else ""
        return self._refusal


def targeting_of(
    world: World, unit: Unit, name: str, binding: Binding, units_left: float | None
) -> Targeting:
    """While the rules read only what they are told here, it is worked out once and shared."""
    battle = world.state.battle
    phase = battle.phases[0] if battle and battle.phases else ""
    key = (name, type(binding), units_left, phase, unit.team)
    if (kept := world.rules.recall(_DECISION, key)) and isinstance(kept.made, Targeting):
        return kept.made
    target = binding.target
    ability: dict[str, object] = {
        "name": name,
        "kind": binding.kind if isinstance(binding, Ability) else "action",
        "tags": binding.tags,
        "target": target or "self",
        "hasTargetExpression": bool(target),
        "units": units_left,
    }
    decide = partial(_decide, world, unit, binding, ability, phase, key)
    decision = decide(0.0)
    reads = decision.find("parseTargetExpression", ops.From)
    modes = parse_targets(target if not target or (reads and reads.source == "ability.target") else "solo")
    depends = "pendingDepletion" in decision.context  # It is there only if a rule has read it.
    decision.made = targeting = Targeting(ability, units_left, modes, decision, decide if depends else None)
    return targeting


def within_reach(world: World, unit: Unit, side: str) -> list[Unit]:
    """While a protector stands among the foes, it alone is."""
    team, allied = unit.team, side != "foes"
    if side == "fallen":  # A summoned unit that falls is gone.
        summoned = {other.id for other in world.state.battle.summoned} if world.state.battle else ()
        fallen = (other for other in world.units_in_play() if other.team == team and other.hp <= 0)
        return [other for other in fallen if other.id not in summoned]
    pool = []
    for other in world.units_in_play():
        if (other.team == team) == allied and other.standing:
            pool.append(other)
    if allied or len(pool) < 2:
        return pool
    behaviour, protectors = decide_about(world, "Battle: Protection", unit).text("protectedBy"), []
    for other in pool:
        if behaviour in other.statuses or behaviour in world.campaign.kinds[other.kind].flags:
            protectors.append(other)
    return protectors or pool


def any_within_reach(world: World, unit: Unit, side: str) -> bool:
    if side == "fallen":
        return bool(within_reach(world, unit, side))
    team, allied = unit.team, side != "foes"
    for other in world.units_in_play():  # noqa: SIM110 (a generator here doubles the cost)
        if (other.team == team) == allied and other.standing:
            return True
    return False


def cluster_of(world: World, unit: Unit) -> str:
    """The party is one cluster; the opposition has one for each kind of actor."""
    return PLAYERS if unit.team == PLAYERS else unit.name


def _decide(
    world: World,
    unit: Unit,
    binding: Binding,
    ability: dict[str, object],
    phase: str,
    key: Hashable,
    pending: float,
) -> Decision:
    known = {"mode": "Battle Mode", "phase": phase, "ability": ability, "team": unit.team}

    def available() -> list[Unit]:
        return within_reach(world, unit, binding.side) if binding.target else [unit]

    on_demand: dict[str, Callable[[], object]] = {
        "actor": lambda: world.kind(unit).facts,
        "availableUnits": lambda: len(available()),
        "availableClusters": lambda: len({cluster_of(world, each) for each in available()}),
        "pendingDepletion": lambda: pending,
    }
    return decide_and_keep(world, _DECISION, key, unit, known, on_demand)
