"""Choosing an order: greedily, at random, without looking, or as the opposition does."""

import random
from collections.abc import Iterator
from operator import itemgetter
from typing import Protocol

from crawler.content.abilities import Ability
from crawler.content.targets import TargetMode
from crawler.world.attributes import appraisal
from crawler.world.handlers import policy_of
from crawler.world.offers import (
    Offer,
    candidates,
    cluster_of,
    each_offer,
    mode_of,
    most_picks,
    offers,
    struck,
    why_not,
)
from crawler.world.state import Order, Unit
from crawler.world.world import World
from crawler.world.worth import greedy_weights, worth, worth_on_each


class Bot(Protocol):
    def order(self, world: World, unit: Unit) -> Order | None: ...
    def answer(self, world: World) -> int: ...


class GreedyBot:
    """Takes whatever is worth most now, and is a little careful with what does not come back."""

    def order(self, world: World, unit: Unit) -> Order | None:
        options = _best_uses(world, unit)
        # What takes no action comes first, since the turn ends with the last one.
        ranked = [
            ((each.costs.get("actions") == 0, value), order) for each, value, order in options if value > 0
        ]
        return max(ranked, key=lambda option: option[0])[1] if ranked else None

    def answer(self, world: World) -> int:
        return world.state.choice.best if world.state.choice else 0


class RandomBot:
    """It has dice of its own, so that its whims do not disturb the game's."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def order(self, world: World, unit: Unit) -> Order | None:
        orders = []
        for offer in (offer for offer in offers(world, unit) if not offer.refusal):
            mode = self._random.choice(offer.modes)
            pool = pickable(world, offer, mode)
            count = min(len(pool), max(mode.least, self._random.randint(1, max(1, most_picks(offer, mode)))))
            order = Order(unit.id, offer.name, mode.mode, self._random.sample(pool, count))
            if not why_not(world, offer, order):
                orders.append(order)
        return self._random.choice(orders) if orders else None

    def answer(self, world: World) -> int:
        return self._random.randrange(len(world.state.choice.options)) if world.state.choice else 0


class MasherBot:
    """Presses the button: the first ability that it may use, on the first target offered."""

    def order(self, world: World, unit: Unit) -> Order | None:
        for offer in (offer for offer in each_offer(world, unit) if not offer.refusal):
            mode = offer.modes[0]
            order = Order(unit.id, offer.name, mode.mode, pickable(world, offer, mode)[: max(1, mode.least)])
            if not why_not(world, offer, order):
                return order
        return None

    def answer(self, world: World) -> int:
        return 0


def best_use(world: World, offer: Offer) -> tuple[float, Order | None]:
    """The picks that make most of an offer, and what it is then worth."""
    return max(_uses(world, offer), key=lambda use: use[0], default=(0.0, None))


def _best_uses(world: World, unit: Unit) -> list[tuple[Offer, float, Order | None]]:
    with world.weighing():
        return [(offer, *best_use(world, offer)) for offer in offers(world, unit) if not offer.refusal]


def opposition_order(world: World, unit: Unit) -> Order | None:
    """For a unit that the player does not command, by its policy."""
    match policy_of(world, unit):
        case "greedy":
            return GreedyBot().order(world, unit)
        case "random":
            return RandomBot(world.state.dice.below(2**32)).order(world, unit)
    return _weighted_order(world, unit)


def _weighted_order(world: World, unit: Unit) -> Order | None:
    """Something useful, the likelier the more useful, at whichever foe the dice fall on."""
    options = [
        (offer, value, order) for offer, value, order in _best_uses(world, unit) if order and value > 0
    ]
    if not options:
        return None
    dice = world.state.dice
    mark = dice.roll() * sum(value for _, value, _ in options)
    offer, _, order = next((each for each in options if (mark := mark - each[1]) <= 0), options[-1])
    if offer.binding.side == "foes" and order.picks:
        pool = pickable(world, offer, mode_of(offer, order))
        order.picks = [pool.pop(dice.below(len(pool))) for _ in order.picks]
    return order


def pickable(world: World, offer: Offer, mode: TargetMode) -> list[str]:
    pool = candidates(world, offer, mode)
    if mode.mode == "cluster":
        return list({cluster_of(world, unit): unit.id for unit in pool}.values())
    return [unit.id for unit in pool] if mode.mode == "solo" else []


def _value(world: World, offer: Offer, mode: TargetMode, picks: list[str]) -> float:
    return worth(world, offer.unit, offer.steps, struck(world, offer, mode, picks))


def _each_pick(world: World, offer: Offer, mode: TargetMode) -> list[tuple[float, str]]:
    """What each would be worth by itself."""
    if mode.mode not in ("solo", "cluster"):
        return []
    groups: dict[str, list[Unit]] = {}
    for unit in candidates(world, offer, mode):
        groups.setdefault(unit.id if mode.mode == "solo" else cluster_of(world, unit), []).append(unit)
    worths = worth_on_each(world, offer.unit, offer.steps, groups.values())
    return [(gain, group[-1].id) for gain, group in zip(worths, groups.values(), strict=True)]


def _uses(world: World, offer: Offer) -> Iterator[tuple[float, Order]]:
    ability = offer.binding if isinstance(offer.binding, Ability) else None
    weights = greedy_weights(world, offer.unit)
    each_unit = (
        weights.item + appraisal(world, ability) / 4 if ability and offer.slot == "pack" else weights.unit
    )
    each_unit *= offer.units_left is not None
    fixed = (
        offer.costs.get("heat", 0.0) * weights.heat
        + offer.costs.get("hp", 0.0)
        + offer.costs.get("essence", 0.0) * weights.essence
    )
    for mode in offer.modes:
        ranked = sorted(_each_pick(world, offer, mode), key=itemgetter(0), reverse=True)
        picks: list[str] = []
        for gain, pick in ranked[: most_picks(offer, mode)]:
            if len(picks) < mode.least or gain > each_unit * mode.cost:
                picks.append(pick)
        order = Order(offer.unit.id, offer.name, mode.mode, picks)
        if not why_not(world, offer, order):
            gain = ranked[0][0] if len(picks) == 1 else _value(world, offer, mode, picks)
            gain -= fixed + each_unit * mode.cost * (len(picks) or 1)
            yield gain * (1 if offer.costs.get("actions", 1) else weights.quick), order
