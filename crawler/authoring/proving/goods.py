"""Amounts of items: gaining and spending them, locks, room in the packs, and what an actor will part with."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from crawler.authoring.proving import coverage
from crawler.authoring.proving.diagrams import Bdd, Variable, either
from crawler.authoring.proving.situation import Situation
from crawler.content import ops
from crawler.content.actors import ActorKind
from crawler.fixtures.machine import PayLock
from crawler.rules import Decision
from crawler.rules.bounded import most_of
from crawler.world import inventory


def add(situation: Situation, variable: Variable, item: str, amount: float, when: Bdd) -> None:
    diagrams, scale, word = situation.diagrams, situation.variables.scales[item], situation.get(variable)
    count, plenty = scale.count(amount), diagrams.number(scale.plenty, len(word))
    fills = diagrams.at_least(word, max(0, scale.plenty - count))
    situation.put(variable, either(fills, plenty, diagrams.plus(word, count)), when)


def subtract(situation: Situation, variable: Variable, item: str, amount: float, when: Bdd) -> None:
    """Down to nothing at most. `plenty` stands for that much or more, so from there more may be left."""
    diagrams, scale, word = situation.diagrams, situation.variables.scales[item], situation.get(variable)
    count, nothing = scale.count(amount), diagrams.number(0, len(word))
    left = either(diagrams.at_least(word, count), diagrams.plus(word, -count), nothing)
    if item in situation.variables.endless:
        some = tuple(situation.maybe(f"`{item}` can be had without end") for _ in word)
        more = diagrams.at_least(some, max(0, scale.plenty - count)) & ~diagrams.at_least(
            some, scale.plenty + 1
        )
        left = either(diagrams.equals(word, scale.plenty) & more, some, left)
    situation.put(variable, left, when)


def take(situation: Situation, item: str, amount: float, when: Bdd) -> None:
    """As a script does it, or using an item up: the slot goes once it counts as empty."""
    when &= situation.holds_at_least(item, amount)
    for where, amounts in _amounts(situation):
        if amounts.number("purgeWhenAmountLessOrEqual"):
            situation.doubt(
                when & where, f"{behind(amounts, 'purgeWhenAmountLessOrEqual')} empties slots of `{item}`"
            )
        subtract(
            situation, situation.variables.held(item), item, inventory.stored(amounts, amount), when & where
        )


def can_pay(situation: Situation, lock: PayLock, facts: Mapping[str, Any]) -> Bdd:
    terms = _lock_terms(situation, lock, facts)
    return situation.diagrams.any(
        where & situation.holds_at_least(lock.item, wanted) for where, wanted, _, _ in terms
    )


def pay(situation: Situation, lock: PayLock, facts: Mapping[str, Any], when: Bdd) -> None:
    if lock.item not in situation.variables.scales:
        return
    held = situation.variables.held(lock.item)
    for where, _, taken, terms in list(_lock_terms(situation, lock, facts)):
        if math.isinf(taken):
            situation.put(held, 0, when & where)
        elif taken:
            subtract(situation, held, lock.item, taken, when & where)
        if (
            taken
            and not terms.find("purgeZeroUnitSlots", ops.Purge)
            and lock.item in situation.subject.relevance.asked_about
        ):
            reason = f"{behind(terms, 'depleteMatchingSlot')} leaves an empty slot of `{lock.item}`"
            situation.doubt(when & where & situation.is_(held, 0), reason)


def has_room(situation: Situation, item: str) -> Bdd:
    """Whatever does not matter can be thrown away to make room."""
    campaign, relevance = situation.campaign, situation.subject.relevance
    if not inventory.takes_room(campaign, item):
        return situation.true
    needed = sum(inventory.takes_room(campaign, each) for each in {item, *relevance.items})
    room = situation.false
    for where, capacity in situation.cases(coverage.CAPACITY):
        slots = int(capacity.number("packSlots")) * len(campaign.file.party)
        if slots < needed:
            tight = f"{behind(capacity, 'packSlots')} may leave no room for `{item}`"
            where &= situation.holds_at_least(item) | (situation.maybe(tight) if slots else situation.false)
        room |= where
    return room


def hands_over(situation: Situation, host: ActorKind, item: str, amount: float) -> Bdd:
    """Whether the party may take this much, price aside."""
    allowed = situation.false
    for where, rule in situation.cases(coverage.TRANSFER, **_shop(situation, host, item)):
        if "actor-to-player" in rule.names("allowDirection") and (
            amount >= 1 or rule.on("preserveFloatAmounts")
        ):
            joins = situation.holds_at_least(item) if rule.on("useSlotMatchingReserve") else situation.false
            allowed |= where & (
                joins | (has_room(situation, item) if rule.on("allowEmptySlotFallback") else situation.false)
            )
    return allowed


def accepts(situation: Situation, host: ActorKind, item: str) -> bool:
    cases = situation.cases(coverage.TRANSFER, **_shop(situation, host, item))
    return any("player-to-actor" in rule.names("allowDirection") for _, rule in cases)


def highest_price(situation: Situation, host: ActorKind, item: str) -> float:
    """Of one unit."""
    known, appraisal, prices = (
        _shop(situation, host, item),
        most_of(situation.campaign.abilities[item].appraisal),
        [0.0],
    )
    for _, fixed in situation.cases(coverage.FREE_TRANSFER, **known):
        if fixed.on("setEssenceCost"):
            prices.append(fixed.most("setEssenceCost"))
        elif "price" in situation.subject.sources.modified:
            return math.inf
        elif appraisal:
            prices += [
                appraisal * rates.most("buyRate") for _, rates in situation.cases(coverage.PRICES, **known)
            ]
    return max(prices)


def behind(decision: Decision, op: str) -> str:
    """The rule that gave an op, in words."""
    rule = decision.rule_behind(op) or next(iter(decision.matched), None)
    return f"the rule `{rule.id if rule else decision.name}`"


def _shop(situation: Situation, host: ActorKind, item: str) -> dict[str, Any]:
    ability = situation.campaign.abilities[item]
    return {
        "actor": host.facts,
        "panel": "Shop",
        "ability": ability.facts,
    }


def _amounts(situation: Situation) -> list[tuple[Bdd, Decision]]:
    return list(situation.cases(coverage.AMOUNTS, slot={"hasAmount": True}))


def _lock_terms(
    situation: Situation, lock: PayLock, facts: Mapping[str, Any]
) -> Iterator[tuple[Bdd, float, float, Decision]]:
    for where, terms in situation.cases(coverage.LOCKS, interaction="lock", thing=facts):
        for also, amounts in _amounts(situation):
            yield where & also, *inventory.lock_terms(lock, terms, amounts), terms
