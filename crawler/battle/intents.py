"""What the opposition means to do in its next phase."""

from collections.abc import Iterator
from dataclasses import replace

from crawler.battle.bots import opposition_order
from crawler.battle.rehearsal import rehearse, rehearsing
from crawler.content import steps
from crawler.phrases import marked
from crawler.records import dataclass
from crawler.world.attributes import attribute, carried
from crawler.world.offers import (
    Offer,
    candidates,
    cluster_of,
    find_offer,
    mode_of,
    most_picks,
    offers,
    shortage_of,
    struck,
    why_not,
)
from crawler.world.shown_forecast import Outcome, shown_forecast
from crawler.world.state import OPPOSITION, BattleState, Intent, Order, Unit
from crawler.world.world import World

MOST_ACTS_A_TURN = 8  # For a unit that acts by itself and whose actions cost nothing.
ROUTED, UNMET = marked(("It will run", "Its requirement is not met"))


@dataclass(frozen=True)
class Foreseen:
    """An intent as things now stand."""

    order: Order
    lost: str = ""  # Why it can no longer be done.
    targets: tuple[Unit, ...] = ()
    likely: tuple[Outcome, ...] = ()  # Its damage counts what the foe's earlier orders will have changed.
    readies: tuple[str, ...] = ()  # The abilities that it is a wind-up for.


def planned(world: World, foe: Unit) -> list[Order]:
    """What the foe will do if the party does no more, in order. It changes nothing and rolls nothing."""
    return [each.order for each in foresee(world, foe, with_outcomes=False) if not each.lost]


def foresee(world: World, foe: Unit, *, with_outcomes: bool = True) -> list[Foreseen]:
    """The same with those that are lost, and with what each will come to."""
    battle = world.state.battle
    intents = _intents_of(battle, foe) if battle and foe.standing else []
    if not battle or not intents:
        return []
    with world.rolling(False):
        if battle.phases[0] != OPPOSITION and is_routed(world, foe):
            return [Foreseen(intent.order, ROUTED) for intent in intents]
        with rehearsing(world, foe):
            return list(_each_foreseen(world, intents, battle.plans is not None, with_outcomes))


def is_routed(world: World, unit: Unit) -> bool:
    """Whether it runs when its turn comes."""
    rule = world.decide("Battle: Morale", unit, actor=world.kind(unit).facts, team=unit.team)
    has_morale = attribute(world, unit, "moraleMax")
    return bool(has_morale) and attribute(world, unit, "morale") <= rule.number("flightAt")


def declare(world: World, battle: BattleState, foes: list[Unit]) -> None:
    """As the party's phase begins, the foes make up their minds."""
    battle.intents, battle.plans = {}, None
    if world.decide("Battle: Intents").on("binding"):
        battle.plans = {foe.id: _plan(world, foe) for foe in foes}
        return
    for foe in foes:
        foe.trackers["actions"], foe.uses = attribute(world, foe, "actionsMax"), {}
        if order := opposition_order(world, foe):
            battle.intents[foe.id] = order


def settle(world: World, battle: BattleState, foes: list[Unit]) -> None:
    """As the foes' phase begins, what a status has cost them stays lost, even if an ally then cures it."""
    for foe in foes if battle.plans and len(foes) > 1 else ():
        if foe.statuses:
            foreseen = foresee(world, foe, with_outcomes=False)
            for intent, each in zip(_intents_of(battle, foe), foreseen, strict=True):
                intent.lost = str(each.lost)


def aimed(world: World, offer: Offer, order: Order) -> Order:
    """A pick that has fallen or is protected goes to the first that can be picked."""
    mode = mode_of(offer, order)
    if mode.mode in ("self", "all"):
        return order
    pool = {unit.id: unit for unit in candidates(world, offer, mode)}
    if len(order.picks) >= mode.least and all(pick in pool for pick in order.picks):
        return order
    different: dict[str, str] = {}
    for pick in (*(pick for pick in order.picks if pick in pool), *pool):
        different.setdefault(cluster_of(world, pool[pick]) if mode.mode == "cluster" else pick, pick)
    count = min(max(len(order.picks), mode.least), most_picks(offer, mode))
    return replace(order, picks=list(different.values())[:count])


def why_lost(world: World, offer: Offer | None, refusal: str) -> str:
    """The refusal, or better the name of what forbids it."""
    for name, passives, _ in carried(world, offer.unit) if offer and refusal == "Forbidden" else ():
        for each in passives.modifiers:
            if offer and each.property == "act" and each.tag in ("", offer.name, *offer.binding.tags):
                return name
    return marked("Interrupted") if refusal == UNMET else refusal


def settled_loss(world: World, intent: Intent) -> str:
    """Why it was lost, with its blank again if it had one."""
    ability = world.campaign.abilities.get(intent.order.offer) if intent.lost else None
    shortages = map(shortage_of, ability.cost if ability else ())
    return next((each for each in shortages if each == intent.lost), intent.lost)


def _intents_of(battle: BattleState, foe: Unit) -> list[Intent]:
    if battle.plans is not None:
        return battle.plans.get(foe.id, [])
    return [Intent(battle.intents[foe.id])] if foe.id in battle.intents else []


def _plan(world: World, foe: Unit) -> list[Intent]:
    intents: list[Intent] = []
    with rehearsing(world, foe):
        while len(intents) < MOST_ACTS_A_TURN and foe.trackers.get("actions"):
            order = opposition_order(world, foe)
            offer = find_offer(world, order) if order else None
            if order is None or offer is None:
                break
            intents.append(Intent(order))
            rehearse(world, offer, order)
    return intents


def _each_foreseen(
    world: World, intents: list[Intent], binding: bool, with_outcomes: bool
) -> Iterator[Foreseen]:
    for intent in intents:
        offer = None if intent.lost else find_offer(world, intent.order)
        if offer is None:
            yield Foreseen(intent.order, settled_loss(world, intent) or marked("It is spent"))
            continue
        order = aimed(world, offer, intent.order) if binding else intent.order
        if refusal := why_not(world, offer, order):
            yield Foreseen(order, why_lost(world, offer, refusal))
            continue
        if with_outcomes:
            yield _rehearsed_in_full(world, offer, order)
            continue
        yield Foreseen(order)
        if intent is not intents[-1]:
            rehearse(world, offer, order)


def _rehearsed_in_full(world: World, offer: Offer, order: Order) -> Foreseen:
    foe, targets = offer.unit, struck(world, offer, mode_of(offer, order), order.picks)
    likely = shown_forecast(world, foe, offer.steps, targets)

    def waiting() -> list[str]:
        return [each.name for each in offers(world, foe) if each.refusal == UNMET]

    winds_up = any(isinstance(each.step, steps.Status) and each.unit is foe for each in likely)
    before = waiting() if winds_up else []
    rehearse(world, offer, order)
    readies = [name for name in before if name not in waiting()]
    return Foreseen(order, "", tuple(targets), tuple(likely), tuple(readies))
