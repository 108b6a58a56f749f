"""Brings a saved party up to date with its campaign's levels and gear slots."""

from collections.abc import Iterator

from crawler.phrases import comma_list, phrase
from crawler.world.units import keep_within_limits, knows, learn_and_grow
from crawler.world.wearing import shed_misfits
from crawler.world.world import World


def catch_up(world: World) -> Iterator[str]:
    for unit in world.state.party.units:
        earned = (name for name, level in world.kind(unit).learns.items() if level <= unit.level)
        if lacking := [name for name in earned if not knows(unit, name)]:
            learn_and_grow(world, unit, lacking)
            yield phrase(
                "{name} has learnt {abilities}.",
                name=unit.name,
                abilities=comma_list(phrase("`{name}`", name=name) for name in lacking),
            )
        for item in shed_misfits(world, unit):
            keep_within_limits(world, unit)
            yield phrase("{name} can no longer wear `{item}`; it is in the pack.", name=unit.name, item=item)
