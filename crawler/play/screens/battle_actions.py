"""The list of what a unit can do in Battle Mode, on two tabs."""

from collections.abc import Callable, Iterator
from functools import partial

from crawler.content.abilities import Ability
from crawler.content.effects import Binding
from crawler.phrases import authored, marked, say, say_count
from crawler.play.layout import cards, theme
from crawler.play.layout.marks import Colour, Mark, Picture, Rect, Text
from crawler.play.layout.widgets import Widget
from crawler.world.inventory import shown_count
from crawler.world.offers import Offer
from crawler.world.state import Unit
from crawler.world.supplies import refills_after_battle
from crawler.world.world import World


def id_of(offer: Offer) -> str:
    return f"offer:{offer.unit.id}:{offer.name}"


def is_item(offer: Offer) -> bool:
    return offer.slot == "pack"


def tabs(offers: list[Offer], shows_items: bool, open_tab: Callable[[bool], None]) -> list[Widget]:
    items = say("Items ({count})", count=sum(map(is_item, offers)))
    return [
        Widget("tab:abilities", say("Abilities"), partial(open_tab, False), selected=not shows_items),
        Widget("tab:items", items, partial(open_tab, True), selected=shows_items),
    ]


def rows(
    world: World, unit: Unit, offers: list[Offer], items: bool, begin: Callable[[Offer], None]
) -> Iterator[Widget]:
    """Those of one tab. An ability that is spent stays in sight."""
    for offer in (offer for offer in offers if is_item(offer) == items):
        paint = partial(_row, world, unit, offer.name, offer.binding, offer.units_left, not offer.refusal)
        yield Widget(id_of(offer), offer.name, partial(begin, offer), refusal=offer.refusal, paint=paint)
    for name in () if items else (stack.item for stack in unit.spent):
        if (ability := world.campaign.abilities[name]).kind == "ability" and ability.use:
            paint = partial(_row, world, unit, name, ability, 0, False)
            yield Widget(f"spent:{name}", name, lambda: None, refusal=marked("None left"), paint=paint)


def _row(
    world: World, unit: Unit, name: str, binding: Binding, left: float | None, usable: bool, rect: Rect
) -> Iterator[Mark]:
    place, room = rect.inset(3, 1).cut_left(rect.h - 2, 6)
    yield Picture(place.inset(1), *cards.sprite_of(world, binding), not usable, grey_box=True)
    if left is not None and isinstance(binding, Ability):
        room, below = room.cut_top(16)
        words, colour = _charges(world, unit, binding, left)
        yield Text(below, words, 12, colour if usable else theme.FAINT)
    yield Text(room, authored(name), 16, theme.INK if usable else theme.FAINT)


def _charges(world: World, unit: Unit, ability: Ability, left: float) -> tuple[str, Colour]:
    """What does not come back after the battle stands out."""
    count = shown_count(world, left)
    if ability.kind != "ability":
        return say_count("{count} carried", "{count} carried", left, count=count), theme.AMBER
    if refills_after_battle(world, unit, ability):
        return say_count(
            "{count} left this battle", "{count} left this battle", left, count=count
        ), theme.FAINT
    return say_count("{count} left until a rest", "{count} left until a rest", left, count=count), theme.AMBER
