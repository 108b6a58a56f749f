"""A unit's effective values: what is printed, plus counters, under modifiers. Also what rules may read."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from crawler.content.abilities import Ability
from crawler.content.actors import ActorKind
from crawler.content.attribute_names import TRACKERS
from crawler.content.effects import ItemSet, Modifier, Passives, StatusKind
from crawler.content.ops import Modify
from crawler.rules import Decision, When
from crawler.rules.contexts import Playing
from crawler.rules.formulas import Filter, Formula, Slot
from crawler.world.command import STEP_SECONDS
from crawler.world.item_sets import passes, pieces, set_members
from crawler.world.occupants import occupants
from crawler.world.passives import Reach, layered
from crawler.world.roster import Roster
from crawler.world.state import PLAYERS, Signal, Stack, Unit, tidy

UNPRINTED = {"hpMax": 1.0, "heatMax": 100.0, "actionsMax": 1.0}
_DEEPEST_FORMULA = 4


def carried(world: Roster, unit: Unit) -> Iterator[tuple[str, Passives | ActorKind, float]]:
    """What gives a unit effects and modifiers now, each with its name and its `$value`."""
    yield unit.name, world.kind(unit), 1.0
    abilities = world.campaign.abilities
    for stack in (*unit.ready, *unit.worn):
        yield stack.item, abilities[stack.item], stack.amount
    for stack in unit.pack:
        if abilities[stack.item].kind == "loot":
            yield stack.item, abilities[stack.item], stack.amount
    for name, status in unit.statuses.items():
        if kind := world.rules.definitions("statuses", StatusKind).get(name):
            yield name, kind, status.value


def _carried_modifiers(world: Roster, unit: Unit, reach: Reach) -> list[tuple[Modifier, Unit, str, float]]:
    """Those that reach a unit, each with its owner, source and `$value`."""
    found = reach.own.carried_by(unit)
    if reach.allies or reach.foes:
        battle = world.state.battle
        only_party = not reach.foes and unit.team == PLAYERS and not (battle and battle.summoned)
        for other in world.state.party.units if only_party else world.units_in_play():
            givers = reach.allies if other.team == unit.team else reach.foes
            if givers and other is not unit and other.standing:
                found += givers.carried_by(other)
    return found


def modified(
    world: Roster, unit: Unit, name: str, base: float, tags: Sequence[str] = (), *, traits: bool = True
) -> float:
    """A modifier's own `while` and `value` see the world without modifiers, so none can feed itself.

    Without `traits`, the tagged modifiers of the unit's own kind are left out.
    """
    reach = world.passives.modifiers.get(name)
    if reach is None or world.reading_modifiers:
        return base if base > 0 else 0.0
    memo = None if world.is_rolling else world.weighed
    key = memo is not None and (id(unit), name, base, traits, world.state.dice.rolls, *tags)
    found = memo and memo.get(key)
    if found:
        world.rules.traces.unsorted.append(found[2])
    else:
        world.reading_modifiers = True
        try:
            found = _work_out(world, unit, name, base, reach, tags, traits)
        finally:
            world.reading_modifiers = False
        if memo is not None:
            memo[key] = found
    for source in found[1]:
        world.used[source] += 1
    return found[0]


def _work_out(
    world: Roster, unit: Unit, name: str, base: float, reach: Reach, tags: Sequence[str], traits: bool
) -> tuple[float, list[str], Decision]:
    """The value, the sources of the modifiers that applied, and the decision that was asked."""
    is_shared = reach.allies or reach.foes
    found = _carried_modifiers(world, unit, reach) if is_shared else reach.own.carried_by(unit)
    sources: list[str] = []
    changes = _changes(world, unit, found, tags, traits, sources) if found else []
    key = (unit.kind, unit.team)
    rule = world.rules.recall("Unit: Modifiers", key) or decide_and_keep(
        world, "Unit: Modifiers", key, unit, {"actor": world.kind(unit).facts, "team": unit.team}
    )
    if reach.by_rule:
        found = [(op, unit, "", 1.0) for op in rule.ops if type(op) is Modify and op.property == name]
        changes += _changes(world, unit, found, tags, traits, sources) if found else ()
    return layered(base, changes) if changes else base if base > 0 else 0.0, sources, rule


def _changes(
    world: Roster,
    unit: Unit,
    modifiers: Iterable[tuple[Modifier, Unit, str, float]],
    tags: Sequence[str],
    traits: bool,
    sources: list[str],
) -> list[tuple[str, float]]:
    """What those that apply now come to. It adds to `sources`."""
    changes: list[tuple[str, float]] = []
    for modifier, owner, source, value in modifiers:
        tag = modifier.tag
        if tag and (tag not in tags or (not traits and owner is unit and source == unit.name)):
            continue
        when, amount = modifier.active_while, modifier.value.constant
        if when is not None or amount is None:
            scope = UnitScope(world, owner, unit, {"value": value}, None, False)
            if not scope.holds(when):
                continue
            amount = modifier.value(scope) if amount is None else amount
        changes.append((modifier.operation, amount))
        sources.append(source)
    return changes


def decide_and_keep(
    world: Roster,
    name: str,
    key: Hashable,
    about: Unit | None,
    known: dict[str, Any],
    on_demand: Mapping[str, Callable[[], object]] | None = None,
    *,
    by_behaviours: bool = False,
) -> Decision:
    """Keeps it for `RuleBook.recall`, unless a rule read more than `known`, which `key` must stand for.

    With `by_behaviours`, the key also stands for the unit's kind and the names of its statuses.
    """
    context = Facts(world, about, known, on_demand)
    decision = world.rules.decide(name, context)
    is_known = not context.looked_further or (by_behaviours and not context.looked_past_behaviours)
    if is_known and decision.is_steady:
        world.rules.keep(decision, key)
    return decision


def decide_about(world: Roster, name: str, unit: Unit | None = None) -> Decision:
    """A decision that is told nothing but the context that every one has."""
    return world.rules.recall(name, ()) or decide_and_keep(world, name, (), unit, {})


def worked_out(world: Roster, unit: Unit, value: float | Formula) -> float:
    """Nothing rolls. A formula that is met again within itself, or too deep in others, gives its least."""
    if not isinstance(value, Formula):
        return value
    within = world.working_out
    if id(value) in within or len(within) >= _DEEPEST_FORMULA:
        return value.bounds[0]
    within.append(id(value))
    try:
        with world.rolling(False):
            return max(value.bounds[0], tidy(value(UnitScope(world, unit, unit, rolls=False))))
    finally:
        within.pop()


def full_units(world: Roster, unit: Unit, ability: Ability) -> float:
    """An endless ability is held as 1."""
    return worked_out(world, unit, ability.units or 1.0)


def appraisal(world: Roster, ability: Ability) -> float:
    """It is the leader's, so that a thing has one price whoever holds it."""
    price = ability.appraisal
    return worked_out(world, world.leader, price) if isinstance(price, Formula) else price


def attribute(world: Roster, unit: Unit, name: str) -> float:
    if name in TRACKERS:
        return unit.trackers.get(name, 0.0)
    if name == "level":
        return unit.level
    if name == "essence":
        return world.state.party.essence if unit.team == PLAYERS else unit.essence
    kind = world.campaign.kinds[unit.kind]
    printed = kind.attributes.get(name)
    if printed is None:
        printed = UNPRINTED.get(name, 0.0)
    elif isinstance(printed, Formula):
        printed = max(worked_out(world, unit, printed), 1.0 if name == "hpMax" else 0.0)
    if unit.level != 1 and name in kind.growth:
        printed += worked_out(world, unit, kind.growth[name]) * (unit.level - 1)
    return modified(world, unit, name, printed + unit.counters.get(name, 0.0))


def item_attribute(world: Roster, holder: Unit, stack: Stack, name: str) -> float:
    ability = world.campaign.abilities[stack.item]
    if name not in ability.attributes:
        return appraisal(world, ability) if name == "appraisal" else 0.0
    printed = ability.attributes[name](UnitScope(world, holder, holder, rolls=False, sums=False))
    return max(0.0, tidy(printed + stack.counters.get(name, 0.0)))


def behaviours(world: Roster, unit: Unit) -> list[str]:
    """Printed flags and granted statuses are one and the same to whatever reads them."""
    return [*world.kind(unit).flags, *unit.statuses]


def _buffs(world: Roster, unit: Unit) -> list[str]:
    """Its behaviours, and the name of whatever is modifying it now."""
    found, nested = dict.fromkeys(behaviours(world, unit)), world.reading_modifiers
    world.reading_modifiers = True
    try:
        for modifier, owner, source, value in _carried_modifiers(world, unit, world.passives.any_modifier):
            if source in found or source == owner.name or (nested and modifier.active_while):
                continue
            scope = UnitScope(world, owner, unit, {"value": value}, rolls=False)
            with world.rolling(False):
                if scope.holds(modifier.active_while):
                    found[source] = None
    finally:
        world.reading_modifiers = nested
    return list(found)


@dataclass(slots=True)
class UnitScope:
    """What formulas and conditions see, for one subject of one owner's effect."""

    world: Roster
    owner: Unit
    subject: Unit
    values: dict[str, float] = field(default_factory=dict)
    signal: Signal | None = None
    rolls: bool = True  # Without, dice give their mean and are left unrolled.
    sums: bool = True  # Off inside an item's own attribute, which could otherwise sum itself.

    def facts(self) -> "Facts":
        signal = self.signal.facts if self.signal else None
        return Facts(self.world, self.subject, {"signal": signal}, {"values": self._every_value})

    def holds(self, when: When | None) -> bool:
        return when is None or self.world.rules.holds(when, self.facts())

    def _every_value(self) -> dict[str, float]:
        amount = {"amount": self.signal.num1} if self.signal else {}
        return {**self.world.state.party.upgrades, **amount, **self.values}

    def party_size(self) -> int:
        return len(self.world.state.party.units)

    def tracker(self, name: str, owner: str) -> float:
        unit: Unit | None = self.owner if owner == "self" else self.subject
        if owner == "event":
            unit = self.world.unit(self.signal.who) if self.signal else None
        return attribute(self.world, unit, name) if unit else 0.0

    def total(self, slots: Sequence[Slot], which: Filter, field: str | None) -> float:
        total = 0.0
        for _, stack in self.owner.within(slots):
            ability = self.world.campaign.abilities[stack.item]
            if passes(ability, which) and (field is None or self.sums):
                each = 1.0 if field is None else item_attribute(self.world, self.owner, stack, field)
                total += each * pieces(ability, stack)
        return total

    def named_value(self, name: str) -> float:
        if name in self.values:
            return self.values[name]
        if name == "amount" and self.signal:
            return self.signal.num1
        if name == "floorDepth":
            return self.world.campaign.depth_of(self.world.state.floor)
        return self.world.state.party.upgrades.get(name, 0)

    def roll(self, count: int, sides: int) -> float:
        if not self.rolls:
            return count * (sides + 1) / 2
        return sum(self.world.state.dice.below(sides) + 1 for _ in range(count))


class Facts(Playing):
    """A context whose costly keys are worked out only if a rule reads them."""

    __slots__ = ("_on_demand", "_peeks", "_unit", "_world", "looked_further", "looked_past_behaviours")

    def __init__(
        self,
        world: Roster,
        unit: Unit | None,
        known: dict[str, Any],
        on_demand: Mapping[str, Callable[[], object]] | None = None,
    ) -> None:
        self.update(known)
        self._world, self._unit = world, unit
        self._on_demand, self._peeks = on_demand, 0
        self.looked_further = False  # A rule has asked for more than was `known`,
        self.looked_past_behaviours = False  # and for more than whether the unit has a flag or status.

    def draw(self) -> float:
        self.looked_further = self.looked_past_behaviours = True
        dice = self._world.state.dice
        if self._world.is_rolling:
            return dice.roll()
        self._peeks += 1
        return dice.peek(self._peeks - 1)

    def has_buff(self, name: str) -> bool:
        world, self.looked_further = self._world, True
        unit = self._unit or world.leader
        if name in unit.statuses or name in world.kind(unit).flags:
            return True
        return name in world.passives.buffs and name in self.get("unit").get("buffs")

    def work_out(self, formula: Formula) -> float:
        return worked_out(self._world, self._unit or self._world.leader, formula)

    def figure(self, name: str) -> float:
        if name not in TRACKERS:
            return float(self.get("unit").get(name))
        self.looked_further = self.looked_past_behaviours = True
        return (self._unit or self._world.leader).trackers.get(name, 0.0)

    def get(self, key: str, default: Any = None) -> Any:
        if key in self:
            return self[key]
        self.looked_further = self.looked_past_behaviours = True
        world = self._world
        match key:
            case "unit":
                self[key] = _UnitFacts(world, self._unit or world.leader)
            case "floor" | "flags" | "difficulty":
                return getattr(world.state, key)
            case "roll":
                self[key] = self.draw()
            case "run":
                self[key] = _RunFacts(world)
            case "occupants":
                self[key] = occupants(world)
            case "sets":
                sets = world.rules.definitions("sets", ItemSet).items()
                self[key] = [
                    name for name, each in sets if set_members(world, self._unit or world.leader, each)
                ]
            case _ if self._on_demand and key in self._on_demand:
                self[key] = self._on_demand[key]()
            case "values":
                return world.state.party.upgrades
            case _:
                return default
        return self[key]


class _UnitFacts(dict[str, Any]):
    __slots__ = ("_unit", "_world")

    def __init__(self, world: Roster, unit: Unit) -> None:
        self["name"], self["team"] = unit.name, unit.team
        self._world, self._unit = world, unit

    def get(self, key: str, default: Any = None) -> Any:
        if key not in self:
            world, unit = self._world, self._unit
            match key:
                case "flags":
                    self[key] = behaviours(world, unit)
                case "buffs":
                    self[key] = _buffs(world, unit)
                case "speed":
                    self[key] = world.state.party.speed if unit.team == PLAYERS else world.kind(unit).speed
                case _:
                    self[key] = attribute(world, unit, key)
        return self[key]


class _RunFacts(dict[str, Any]):
    __slots__ = ("_world",)

    def __init__(self, world: Roster) -> None:
        state, self._world = world.state, world
        self["upgrades"], self["essence"] = state.party.upgrades, state.party.essence
        self["killStreak"], self["time"] = state.kill_streak, state.tick * STEP_SECONDS
        self["tier"] = world.campaign.depth_of(state.floor)
        self["round"] = state.battle.round if state.battle else 0

    def get(self, key: str, default: Any = None) -> Any:
        world = self._world
        if key == "artifacts" and key not in self:
            self[key] = [stack.item for unit in world.state.party.units for stack in unit.stacks()]
        elif key == "boss" and key not in self:
            bosses = (it for it in world.units_in_play() if it.standing and "Boss" in world.kind(it).flags)
            self[key] = next(({"phase": boss.phase} for boss in bosses), None)
        return super().get(key, default)
