"""The bot that looks ahead. It plans the party's whole round, and plans again when it is surprised."""

from collections.abc import Iterator
from itertools import groupby

from crawler.battle.bots import GreedyBot
from crawler.battle.judging import Judge, play_intents
from crawler.battle.outlook import Act, Names, Outlook
from crawler.battle.sketch import Sketch
from crawler.content import steps
from crawler.content.abilities import Ability
from crawler.content.bot_weights import PlannerWeights
from crawler.content.targets import TargetMode
from crawler.records import dataclass
from crawler.world.attributes import appraisal, full_units, worked_out
from crawler.world.forecast import forecast
from crawler.world.offers import Offer, cluster_of, find_offer, most_picks, pending_depletion, why_not
from crawler.world.state import Order, Unit
from crawler.world.supplies import refills_after_battle, share_restocked
from crawler.world.world import World

_SUMMONED_THREAT = 3  # A summoning counts as this many rounds of the unit.
_MOST_ORDERS = 16  # In one plan.
Expected = tuple[object, ...]


@dataclass(frozen=True, eq=False)
class _Option:
    offer: Offer
    order: Order
    act: Act
    mode: TargetMode
    cost: float  # Of what it uses up.


class PlannerBot:
    """It sees what a player is shown: health, statuses, intents, and the weaknesses that are learned."""

    def __init__(self) -> None:
        self._plan: list[tuple[Expected, Order]] = []
        self._harm_seen: dict[tuple[str, int], list[float]] = {}  # Each round's, by the foe's name and level.
        self._round_seen: object = None

    def order(self, world: World, unit: Unit) -> Order | None:
        """In a battle it gives the next order of its plan, whichever unit that is for."""
        if world.state.battle is None:
            return GreedyBot().order(world, unit)
        with world.rolling(False):
            if not self._goes_as_planned(world):
                self._plan = list(self._planned(world))
        return self._plan.pop(0)[1] if self._plan else None

    def answer(self, world: World) -> int:
        """Outside a battle it weighs an offer of healing and supplies against its price."""
        state = world.state
        step = state.frames[0].steps[0] if state.frames and state.frames[0].steps else None
        if state.battle or state.talk or not isinstance(step, steps.ChooseOne):
            return GreedyBot().answer(world)
        gains = [_gain(world, step.options[number]) for number in state.frames[0].offered]
        return gains.index(max(gains)) if any(gains) else GreedyBot().answer(world)

    def _goes_as_planned(self, world: World) -> bool:
        if not self._plan:
            return False
        expected, order = self._plan[0]
        units = [unit for unit in world.units_in_play() if unit.standing]
        found = _expected(world, {unit.id: frozenset(unit.statuses) for unit in units})
        offer = find_offer(world, order) if found == expected else None
        return offer is not None and not why_not(world, offer, order)

    def _planned(self, world: World) -> Iterator[tuple[Expected, Order]]:
        outlook, weights = Outlook(world), planner_weights(world)
        sketch = Sketch.of(outlook)
        judge = Judge(outlook, weights, self._threats(sketch, weights))
        # The worse a fight looks, the less sense there is in saving things for the next.
        thrift = 1 / (1 + max(0.0, judge.harm_to_come(sketch)[0]) / sum(sketch.hp[n] for n in outlook.ours))
        options = list(_options(sketch, weights))
        as_it_is = judge.loss(sketch)
        for _ in range(_MOST_ORDERS):
            best, least = None, float("inf")
            for option in options:
                if sketch.actions[option.act.owner] > 0 and (after := _after(sketch, option)):
                    loss = (unpaid := judge.loss(after)) + option.cost * thrift
                    if loss < least and (option.offer.costs.get("actions") or loss < as_it_is - 0.1):
                        best, least = (option, after, unpaid), loss
            if best is None or not sketch.standing(outlook.foes):
                return
            standing = sketch.standing(range(len(outlook.units)))
            yield _expected(world, {outlook.units[n].id: sketch.names[n] for n in standing}), best[0].order
            chosen, sketch, as_it_is = best
            is_endless = chosen.offer.units_left is None and chosen.offer.binding.limit is None
            options = [each for each in options if each.offer is not chosen.offer or is_endless]

    def _threats(self, sketch: Sketch, weights: PlannerWeights) -> dict[int, float]:
        """The mean of what each kind of foe has meant to do."""
        outlook, threats = sketch.outlook, {}
        is_new, self._round_seen = self._round_seen != _round_of(outlook.world), _round_of(outlook.world)
        for foe in outlook.foes:
            unit = outlook.units[foe]
            seen = self._harm_seen.setdefault((unit.name, unit.level), [weights.threat])
            if is_new and outlook.intents(foe, sketch.names[foe]):
                seen.append(_harm_meant(sketch, foe, weights))
            threats[foe] = max(0.1, sum(seen) / len(seen))
        return threats


def planner_weights(world: World) -> PlannerWeights:
    return world.decide("Bot: Weights", team=world.leader.team).setting("planner", PlannerWeights)


def _round_of(world: World) -> object:
    battle = world.state.battle
    return battle and (battle.round, *battle.foes)


def _expected(world: World, statuses: dict[str, Names]) -> Expected:
    """A plan holds while these are as it foresaw. High or low dice do not matter until they kill."""
    return _round_of(world), statuses, sum(map(len, world.state.lore.values()))


def _harm_meant(sketch: Sketch, foe: int, weights: PlannerWeights) -> float:
    outlook, after = sketch.outlook, sketch.copy()
    play_intents(after, [foe])
    harm = -after.summons * weights.summon * _SUMMONED_THREAT
    for number in outlook.ours:
        harm += sketch.hp[number] + sketch.shield[number] - after.hp[number] - after.shield[number]
        harm += weights.status * len(after.names[number] - sketch.names[number])
    return harm + sum(after.hp[number] - sketch.hp[number] for number in outlook.foes if number != foe)


def _options(sketch: Sketch, weights: PlannerWeights) -> Iterator[_Option]:
    """Protected foes are among the targets, since the protector may not last the round."""
    outlook = sketch.outlook
    for owner in (number for number in outlook.ours if sketch.actions[number] > 0):
        for offer in outlook.offers[owner]:
            each_unit = _cost_of_a_unit(outlook.world, offer, weights)
            paid = offer.costs.get("essence", 0.0) * weights.essence
            for mode in offer.modes:
                at_foes = mode.mode != "self" and offer.binding.side == "foes"
                for picks, targets in _aims(sketch, owner, offer, mode):
                    order = Order(offer.unit.id, offer.name, mode.mode, [outlook.units[n].id for n in picks])
                    todo = outlook.steps_of(offer, [outlook.units[n] for n in targets])
                    cost = paid + each_unit * pending_depletion(mode, order.picks)
                    yield _Option(offer, order, Act(owner, todo, tuple(targets), at_foes), mode, cost)


def _aims(
    sketch: Sketch, owner: int, offer: Offer, mode: TargetMode
) -> Iterator[tuple[list[int], list[int]]]:
    """The picks worth trying, each with whom it strikes."""
    outlook, most = sketch.outlook, most_picks(offer, mode)
    side = outlook.foes if offer.binding.side == "foes" else outlook.ours
    pool = [number for number in side if (sketch.hp[number] > 0) != (offer.binding.side == "fallen")]
    if not most:
        return
    if mode.mode in ("self", "all"):
        yield [], [owner] if mode.mode == "self" else pool
    elif mode.mode == "cluster":
        clusters = sorted((cluster_of(outlook.world, outlook.units[number]), number) for number in pool)
        for _, members in groupby(clusters, key=lambda pair: pair[0]):
            struck = [number for _, number in members]
            yield struck[:1], struck
    else:
        if mode.least <= 1:
            yield from (([number], [number]) for number in pool)
        if most > 1 and (len(pool) > 1 or mode.least > 1):
            weakest = sorted(pool, key=sketch.hp.__getitem__)[:most]
            yield weakest, weakest


def _after(sketch: Sketch, option: _Option) -> Sketch | None:
    """None if it cannot be done."""
    outlook, act, costs = sketch.outlook, option.act, option.offer.costs
    owner, targets = act.owner, act.targets
    heat, actions = sketch.heat[owner] + costs.get("heat", 0.0), sketch.actions[owner]
    if actions < costs.get("actions", 0.0) or heat > outlook.most_heat[owner]:
        return None
    if act.at_foes:
        pool = sketch.protectors(outlook.foes) or sketch.standing(outlook.foes)
        if any(outlook.place[pick] not in pool for pick in option.order.picks):
            return None
        targets = tuple(number for number in targets if number in pool)
    after = sketch.copy()
    after.heat[owner], after.actions[owner] = heat, actions - costs.get("actions", 0.0)
    after.hp[owner] -= costs.get("hp", 0.0)
    after.play(act, targets)
    return after


def _cost_of_a_unit(world: World, offer: Offer, weights: PlannerWeights) -> float:
    ability = offer.binding
    if offer.units_left is None or not isinstance(ability, Ability):
        return 0.0
    if offer.slot == "pack":
        return appraisal(world, ability) * weights.essence
    is_supply = not refills_after_battle(world, offer.unit, ability)
    return weights.supply / full_units(world, offer.unit, ability) if is_supply else weights.unit


def _gain(world: World, option: steps.Option) -> float:
    weights, total = planner_weights(world), 0.0
    for likely in forecast(world, world.leader, option.then, world.state.party.units):
        match likely.step:
            case steps.Heal():
                total += likely.amount
            case steps.Restock(share=share):
                total += weights.supply * share_restocked(
                    world, likely.unit, worked_out(world, likely.unit, share)
                )
            case steps.Adjust(attribute="essence"):
                total += likely.amount * weights.essence
    return total
