"""Abilities' units: which of them come back after a battle, and putting back the rest."""

import math
from collections.abc import Iterator

from crawler.content.abilities import Ability
from crawler.world.attributes import full_units
from crawler.world.state import Stack, Unit, tidy
from crawler.world.world import World


def refills_after_battle(world: World, unit: Unit, ability: Ability) -> bool:
    """One that does not is a supply, and waits for a `restock` step."""
    return not ability.units or world.decide(
        "Battle: Refill", unit, ability=ability.facts, team=unit.team
    ).on("refill")


def shortfalls(world: World, unit: Unit, share: float) -> Iterator[tuple[Stack, float]]:
    """Each ability that has less than this share of its units, rounded up, and what it would then have."""
    for stack in (*unit.ready, *unit.spent):
        ability = world.campaign.abilities[stack.item]
        if ability.kind == "ability" and ability.units:
            full = full_units(world, unit, ability)
            wanted = min(full, math.ceil(tidy(full * share)))
            if stack.amount < wanted:
                yield stack, wanted


def share_restocked(world: World, unit: Unit, share: float) -> float:
    """How many whole abilities' worth `restock` would give."""
    abilities = world.campaign.abilities
    short = shortfalls(world, unit, share)
    return sum(
        (wanted - stack.amount) / full_units(world, unit, abilities[stack.item]) for stack, wanted in short
    )


def restock(world: World, unit: Unit, share: float) -> None:
    for stack, wanted in list(shortfalls(world, unit, share)):
        stack.amount = wanted
        if any(stack is each for each in unit.spent):
            unit.spent, stack.came_from = [each for each in unit.spent if each is not stack], None
            unit.ready.append(stack)
