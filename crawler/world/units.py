"""Making units, and the changes that any unit can go through: trackers, defeat, levels and rest."""

from collections.abc import Iterator
from contextlib import contextmanager

from crawler.content.attribute_names import TRACKERS
from crawler.content.ops import Team
from crawler.rules.formulas import Formula
from crawler.world.attributes import attribute, full_units, worked_out
from crawler.world.events import NO_CAUSE, Cause, UnitEvent
from crawler.world.state import PLAYERS, Frame, Signal, Stack, Unit, tidy
from crawler.world.supplies import refills_after_battle
from crawler.world.wearing import shed_misfits
from crawler.world.world import World

HIGHEST_LEVEL = 99


def new_unit(world: World, unit_id: str, kind_key: str, team: Team) -> Unit:
    unit = Unit(unit_id, kind_key, world.campaign.kinds[kind_key].name, team)
    outfit(world, unit)
    return unit


def outfit(world: World, unit: Unit) -> None:
    kind = world.kind(unit)
    unit.level = kind.level
    unit.worn = [Stack(name, 1.0) for name in kind.worn]
    unit.pack = [Stack(name, tidy(amount)) for name, amount in kind.pack.items()]
    for name in (*kind.abilities, *(name for name, level in kind.learns.items() if level <= unit.level)):
        learn(world, unit, name)
    unit.trackers = {
        name: 0.0 if name == "heat" else attribute(world, unit, f"{name}Max") for name in TRACKERS
    }
    unit.essence = worked_out(world, unit, kind.essence)


@contextmanager
def keeping_the_unhurt_whole(world: World) -> Iterator[None]:
    """For a change in the party's size, which a formula for the most of a tracker may read."""
    state = world.state
    units = (*state.party.units, *(actor.unit for floor in state.actors.values() for actor in floor))
    computed = [
        (unit, name, unit.trackers.get(name, 0.0) >= attribute(world, unit, f"{name}Max"))
        for unit in units
        for name in ("hp", "shield", "morale")
        if unit.standing and isinstance(world.kind(unit).attributes.get(f"{name}Max"), Formula)
    ]
    yield
    for unit, name, was_whole in computed:
        most = attribute(world, unit, f"{name}Max")
        unit.trackers[name] = most if was_whole else min(most, unit.trackers.get(name, 0.0))


def knows(unit: Unit, name: str) -> bool:
    return name in [stack.item for stack in unit.ready + unit.spent]


def learn(world: World, unit: Unit, name: str) -> None:
    if not knows(unit, name):
        unit.ready.append(Stack(name, full_units(world, unit, world.campaign.abilities[name])))


def learn_and_grow(world: World, unit: Unit, names: list[str]) -> None:
    """Health and shield rise by as much as these raise their most."""
    before = {tracker: attribute(world, unit, f"{tracker}Max") for tracker in ("hp", "shield")}
    for name in names:
        learn(world, unit, name)
    _sort_abilities(world, unit)
    for tracker, most in before.items() if unit.hp > 0 else ():
        rise = max(0.0, attribute(world, unit, f"{tracker}Max") - most)
        unit.trackers[tracker] = tidy(unit.trackers.get(tracker, 0.0) + rise)
    keep_within_limits(world, unit)


def _sort_abilities(world: World, unit: Unit) -> None:
    kind = world.kind(unit)
    picked = (name for _, options in sorted(kind.picks.items()) for name in options)
    order = {name: rank for rank, name in enumerate((*kind.abilities, *kind.learns, *picked))}
    unit.ready.sort(key=lambda stack: order.get(stack.item, len(order)))


def change_tracker(
    world: World, unit: Unit, name: str, amount: float, by: str = "", cause: Cause = NO_CAUSE
) -> float:
    """Keeps it between 0 and its most, and returns the change that was really made."""
    before = unit.trackers.get(name, 0.0)
    # Actions may be gained beyond the number that a turn begins with.
    most = attribute(world, unit, f"{name}Max") if amount > 0 and name != "actions" else 1e6
    unit.trackers[name] = tidy(max(0.0, min(before + amount, max(most, before))))
    change = tidy(unit.trackers[name] - before)
    if change:
        fields: dict[str, str | bool] = {"tracker": name, "direction": "up" if change > 0 else "down"}
        world.signals.append(Signal("tracker_adjusted", unit.id, by, name, abs(change), fields))
    if name == "hp" and change < 0:
        _after_harm(world, unit, by, cause)
    return change


def keep_within_limits(world: World, unit: Unit) -> None:
    """After gear comes off."""
    for name in ("hp", "shield", "heat", "morale"):
        most = attribute(world, unit, f"{name}Max")
        unit.trackers[name] = min(unit.trackers.get(name, 0.0), max(most, 1.0) if name == "hp" else most)


def xp_to_leave_level(world: World, unit: Unit) -> float:
    return unit.level * world.decide("Unit: Levels", unit).number("xpPerLevel")


def earn(world: World, unit: Unit, xp: float) -> None:
    unit.xp = tidy(unit.xp + xp)
    while unit.level < HIGHEST_LEVEL and unit.xp >= (needed := xp_to_leave_level(world, unit)):
        most = attribute(world, unit, "hpMax")
        unit.xp, unit.level = tidy(unit.xp - needed), unit.level + 1
        if unit.hp > 0:
            change_tracker(world, unit, "hp", max(0.0, attribute(world, unit, "hpMax") - most))
        learned = [name for name, level in world.kind(unit).learns.items() if level == unit.level]
        for name in learned:
            learn(world, unit, name)
        world.emit(UnitEvent(unit.id, unit.name, "levelled", unit.level, ", ".join(learned)))


def rest(world: World, unit: Unit) -> None:
    """After a battle: what was spent comes back, and what was passing passes."""
    for stack in unit.spent:
        unit.slot(stack.came_from or "ready").append(stack)
    unit.spent, unit.fled, unit.uses, unit.counters = [], False, {}, {}
    _sort_abilities(world, unit)
    shed_misfits(world, unit)
    for stack in unit.stacks():
        stack.exhausted, stack.counters, stack.came_from = False, {}, None
    for stack in unit.ready:
        ability = world.campaign.abilities[stack.item]
        if ability.kind == "ability" and refills_after_battle(world, unit, ability):
            stack.amount = full_units(world, unit, ability)
    unit.statuses = {name: status for name, status in unit.statuses.items() if status.turns is None}
    unit.trackers["morale"] = attribute(world, unit, "moraleMax")
    keep_within_limits(world, unit)


def _after_harm(world: World, unit: Unit, by: str, cause: Cause) -> None:
    if unit.hp <= 0:
        if unit.team == PLAYERS:
            world.state.kill_streak = 0
        else:
            world.state.kill_streak += 1
        world.emit(UnitEvent(unit.id, unit.name, "defeated", cause=cause))
        world.signals.append(Signal("unit_defeated", unit.id, by, unit.name, 0, {"actor": unit.name}))
        return
    for phase in world.kind(unit).phases[unit.phase - 1 :]:
        if unit.hp >= phase.below * attribute(world, unit, "hpMax"):
            return
        unit.phase += 1
        for name in phase.abilities:
            learn(world, unit, name)
        world.emit(UnitEvent(unit.id, unit.name, "phase", unit.phase, cause=cause))
        world.state.frames.append(Frame([*phase.then], unit.id, [unit.id], unit.name))
