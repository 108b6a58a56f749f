"""The course of a battle: phases, the player's orders, the opposition's turns, morale and the end."""

from collections.abc import Callable

from crawler.battle import intents
from crawler.battle.bots import opposition_order
from crawler.battle.lineup import phase_order
from crawler.world import guards, lore
from crawler.world.actors import remove_beaten
from crawler.world.attributes import attribute, modified
from crawler.world.command import ticks
from crawler.world.events import BattleEvent, Cause, UnitEvent
from crawler.world.handlers import end_game
from crawler.world.offers import each_offer, find_offer, perform
from crawler.world.results import Tally
from crawler.world.state import OPPOSITION, PLAYERS, BattleState, Ending, Intent, Order, Signal, Unit
from crawler.world.step import resolve
from crawler.world.step_runner import queue
from crawler.world.units import change_tracker, keep_within_limits, rest
from crawler.world.world import World

_HURRY = 4
_MOST_STAGES_A_TICK = 64


def advance(world: World, battle: BattleState, hurry: bool) -> None:
    battle.wait = max(0, battle.wait - (_HURRY if hurry else 1))
    for _ in range(_MOST_STAGES_A_TICK):
        if battle.wait or battle.stage == "orders" or world.state.choice or world.state.battle is not battle:
            return
        _STAGES[battle.stage](world, battle)
        resolve(world)


def awaits_orders(world: World) -> bool:
    battle = world.state.battle
    return battle is not None and battle.stage == "orders" and not world.state.choice


def ready_units(world: World) -> list[Unit]:
    """The party's units that still have an action and something to do with it."""
    return [unit for unit in world.state.party.units if _is_ready(world, unit)]


def _is_ready(world: World, unit: Unit) -> bool:
    has_action = unit.standing and unit.trackers.get("actions", 0) > 0
    return has_action and any(not offer.refusal for offer in each_offer(world, unit))


def give_order(world: World, order: Order) -> str:
    """Returns why not, if it is refused."""
    battle = world.state.battle
    if (
        battle is None
        or not awaits_orders(world)
        or all(unit.id != order.unit for unit in world.state.party.units)
    ):
        return "Not now"
    refusal = perform(world, order)
    if not refusal:
        battle.stage, battle.wait = "check", _pause(world) // 2
    return refusal


def end_turn(world: World) -> None:
    if (battle := world.state.battle) and awaits_orders(world):
        battle.orders_closed, battle.stage = True, "check"


def flee_chance(world: World) -> float:
    return min(1.0, modified(world, world.leader, "flee", world.decide("Battle: Flee").number("fleeChance")))


def flee(world: World) -> None:
    """A failed try ends the party's turn."""
    battle = world.state.battle
    if battle is None or not awaits_orders(world) or not (chance := flee_chance(world)):
        return
    if world.state.dice.roll() < chance:
        battle.outcome, battle.stage = "fled", "over"
    else:
        world.emit(BattleEvent("flight-failed"))
        end_turn(world)


def _pause(world: World) -> int:
    return ticks(world.decide("Battle: Line-Up").number("turnSeconds"))


def _team(world: World, team: str) -> list[Unit]:
    return [unit for unit in world.units_in_play() if unit.team == team and unit.standing]


def _begin(world: World, battle: BattleState) -> None:
    team = battle.phases[0]
    if team == OPPOSITION:
        intents.settle(world, battle, _team(world, team))
    battle.stage, battle.orders_closed = "check", team != PLAYERS
    if team == battle.skip:
        battle.skip, battle.orders_closed, battle.to_act = None, True, []
        battle.wait = _pause(world)
        world.emit(BattleEvent("phase-lost", team))
        return
    world.emit(BattleEvent("phase", team))
    world.signals.append(Signal("phase_started", str1=team, fields={"phase": team}))
    for unit in _team(world, team):
        if intents.is_routed(world, unit):
            unit.fled = True
            world.emit(UnitEvent(unit.id, unit.name, "fled", cause=Cause("Battle: Morale")))
            continue
        unit.trackers["actions"], unit.uses = attribute(world, unit, "actionsMax"), {}
        for stack in unit.stacks():
            stack.exhausted = False
        ops = world.decide("Battle: Turn Start", unit, team=team).ops
        queue(world, ops, unit, [unit], means="Battle: Turn Start")
        world.signals.append(Signal("turn_started", unit.id, str1=team, fields={"phase": team}))
    members = [unit.id for unit in world.state.party.units]
    battle.to_act = [unit.id for unit in _team(world, team) if unit.id not in members]
    if team == PLAYERS:
        lore.meet(world, _team(world, OPPOSITION))
        intents.declare(world, battle, _team(world, OPPOSITION) if battle.skip != OPPOSITION else [])


def _check(world: World, battle: BattleState) -> None:
    """After every act: losses tell on morale, and the battle may be over."""
    for fallen in [unit for unit in world.units_in_play() if unit.hp <= 0 and unit.id not in battle.mourned]:
        battle.mourned.append(fallen.id)
        for ally in _team(world, fallen.team):
            rule = world.decide("Battle: Morale", ally, actor=world.kind(ally).facts, team=ally.team)
            change_tracker(world, ally, "morale", -rule.number("moraleLoss"))
        return
    party = world.state.party.units
    if not any(unit.standing for unit in party):
        battle.outcome = "fled" if any(unit.hp > 0 for unit in party) else "lost"
    elif not _team(world, OPPOSITION):
        battle.outcome = "won"
    if battle.outcome:
        battle.stage, battle.wait = "over", _pause(world)
    elif not battle.orders_closed and any(_is_ready(world, unit) for unit in party):
        battle.stage = "orders"
    else:
        battle.orders_closed, battle.stage = True, "auto" if battle.to_act else "ending"


def _auto(world: World, battle: BattleState) -> None:
    unit, battle.stage = world.unit(battle.to_act[0]), "check"
    acted = False
    if unit and unit.standing and unit.team == OPPOSITION and battle.plans is not None:
        acted = _follow_plan(world, unit, battle.plans.get(unit.id, []))
    elif unit and unit.standing and sum(unit.uses.values()) < intents.MOST_ACTS_A_TURN:
        intent = battle.intents.pop(unit.id, None)
        acted = bool(intent and not perform(world, intent))
        if not acted and unit.trackers.get("actions") and (order := opposition_order(world, unit)):
            acted = not perform(world, order)
    if not acted:
        del battle.to_act[0]
    elif (
        world.decide("Battle: Team Phase Order", mode="Battle Mode").text("oppositionTurnMode")
        == "one-at-a-time"
    ):
        battle.wait = _pause(world)


def _follow_plan(world: World, foe: Unit, plan: list[Intent]) -> bool:
    """Does or loses its next intent. Returns whether it had one."""
    if not plan:
        return False
    intent = plan.pop(0)
    offer = None if intent.lost else find_offer(world, intent.order)
    lost = perform(world, intents.aimed(world, offer, intent.order), offer) if offer else "It is spent"
    if lost:
        cause = Cause(intents.settled_loss(world, intent) or intents.why_lost(world, offer, lost))
        world.emit(UnitEvent(foe.id, foe.name, "foiled", 0, intent.order.offer, cause))
    return True


def _ending(world: World, battle: BattleState) -> None:
    team, battle.stage = battle.phases[0], "passing"
    if team == OPPOSITION:
        battle.plans = None
    world.signals += [
        Signal("turn_ended", unit.id, str1=team, fields={"phase": team}) for unit in _team(world, team)
    ]


def _passing(world: World, battle: BattleState) -> None:
    """Statuses count down only now, so that `turn_ended` effects still saw them."""
    for unit in world.units_in_play():
        for name, status in list(unit.statuses.items()):
            if status.turns is not None:
                status.turns -= 1
                if status.turns <= 0:
                    del unit.statuses[name]
                    keep_within_limits(world, unit)
    del battle.phases[0]
    if not battle.phases:
        battle.round += 1
        battle.phases += phase_order(world)
    battle.stage = "begin"


def _over(world: World, battle: BattleState) -> None:
    state, outcome = world.state, battle.outcome or "fled"
    foes = [world.actors_by_id[foe] for foe in battle.foes]
    state.battle, state.party.heading, state.party.pitch = None, battle.heading, 0.0
    world.emit(BattleEvent(outcome))
    if outcome == "lost":
        end_game(world, Ending(world.campaign.file.defeat.name, won=False))
        return
    for unit in state.party.units:
        rest(world, unit)
    tally = Tally(world, foes)
    for foe in foes:
        if foe.unit.standing:
            rest(world, foe.unit)
            guards.give_up(world, foe)
        else:
            # What it drops lies where it was seen to fall, unless it never moves from its post.
            if "Rooted" not in world.kind(foe.unit).flags:
                foe.x, foe.y = battle.places[foe.id]
            remove_beaten(world, foe)
    if outcome == "won":
        world.emit(tally.results())
    if outcome == "fled":
        state.grace_until = state.tick + ticks(world.decide("Battle: Flee").number("graceSeconds"))
    ops = world.decide("Battle: Aftermath", outcome=outcome).ops
    queue(world, ops, world.leader, state.party.units, means="Battle: Aftermath")
    world.signals.append(Signal("battle_ended", str1=outcome))


_STAGES: dict[str, Callable[[World, BattleState], None]] = {
    "begin": _begin,
    "check": _check,
    "auto": _auto,
    "ending": _ending,
    "passing": _passing,
    "over": _over,
}
