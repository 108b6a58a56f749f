"""Options that put on a piece of gear, each with what that would change."""

from collections.abc import Iterator
from functools import partial

from crawler.content.dressing import may_wear
from crawler.phrases import say
from crawler.play import acts
from crawler.play.act_runner import ActRunner
from crawler.play.layout import comparisons, theme
from crawler.play.layout.marks import Mark, Rect, Text
from crawler.play.layout.widgets import Widget
from crawler.world.comparing import compare
from crawler.world.state import Unit
from crawler.world.world import World


def option(
    runner: ActRunner, world: World, key: str, label: str, holder: Unit, place: int, wearer: Unit
) -> Widget:
    """For the piece at this place in the holder's pack."""
    item = holder.pack[place].item
    comparison = compare(world, wearer, item)
    said = comparisons.phrases(comparison)

    def paint(cell: Rect) -> Iterator[Mark]:
        top, below = cell.inset(12, 2).centred(cell.w, 42).cut_top(23)
        yield Text(top, label, 18, theme.FAINT if comparison.refusal else theme.INK)
        yield from comparisons.in_a_row(below, said, 14)

    act = acts.MoveItem("equip", holder.id, place, "" if wearer is holder else wearer.id)
    detail = ", ".join(text for text, _ in said)
    return Widget(key, label, partial(runner.run, act, item), detail=detail, paint=paint)


def for_each_wearer(runner: ActRunner, world: World, holder: Unit, place: int) -> Iterator[Widget]:
    gear = world.campaign.abilities[holder.pack[place].item]
    for unit in world.state.party.units:
        if may_wear(world.kind(unit), gear):
            label = say("Put it on {name}", name=unit.name)
            yield option(runner, world, f"equip:{unit.id}", label, holder, place, unit)


def for_a_slot(runner: ActRunner, world: World, wearer: Unit, slot: str) -> Iterator[Widget]:
    """Whatever the party's packs hold that this unit may wear there."""
    met = {stack.item for stack in wearer.worn}
    for holder in (wearer, *world.state.party.units):
        for place, stack in enumerate(holder.pack):
            gear = world.campaign.abilities[stack.item]
            fits = gear.kind == "gear" and gear.slot == slot and may_wear(world.kind(wearer), gear)
            if fits and gear.name not in met:
                met.add(gear.name)
                label = say("Put on {item}", item=gear.name)
                yield option(runner, world, f"wear:{gear.name}", label, holder, place, wearer)
