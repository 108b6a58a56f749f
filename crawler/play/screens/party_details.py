"""The right side of the Party Panel: all about the unit or the thing in focus."""

from collections.abc import Iterator

from crawler.content.abilities import Ability
from crawler.content.effects import Binding
from crawler.content.figures import plain
from crawler.phrases import authored, capitalised, joined, marked, numeral, say, titled
from crawler.play.layout import cards, comparisons, theme
from crawler.play.layout.marks import Box, Mark, Picture, Rect, Text
from crawler.play.layout.typeface import least_width, width_of
from crawler.play.words import rounded_up
from crawler.world import inventory, wearing
from crawler.world.attributes import appraisal, attribute, item_attribute
from crawler.world.comparing import compare
from crawler.world.descriptions import describe_for, describe_status
from crawler.world.state import Stack, Unit
from crawler.world.units import xp_to_leave_level
from crawler.world.world import World

_STATS = marked({"power": "Power", "armor": "Armour", "actionsMax": "Actions"})
_TRACKERS = marked({"shield": "Shield", "heat": "Heat", "morale": "Morale"})


def slot_title(slot: str) -> str:
    return capitalised(slot)


def gear_slot(world: World, slot: str, gear: Ability | None, spare: int, cell: Rect) -> Iterator[Mark]:
    """`spare` is how many pieces in the packs would fit it."""
    place, room = cell.inset(6, 3).cut_left(32, 6)
    if gear:
        yield Picture(place.centred(32, 32), *cards.sprite_of(world, gear), grey_box=True)
    else:
        yield from theme.outline(place.centred(28, 28), theme.RULE)
    top, name = room.cut_top(16)
    count, title = top.cut_right(top.w / 2)
    yield Text(title, slot_title(slot), 13, theme.FAINT)
    if spare:
        yield Text(
            count, say("{count} spare", count=spare), 13, theme.FAINT if gear else theme.GREEN, "right"
        )
    yield Text(name, authored(gear.name) if gear else say("Empty"), 15, theme.INK if gear else theme.FAINT)


def about_thing(
    world: World, unit: Unit, name: str, binding: Binding, stack: Stack | None, rect: Rect
) -> Iterator[Mark]:
    facts = "  ·  ".join(_facts(world, unit, stack)) if stack else ""
    is_long = least_width(facts, 16) > rect.w
    foot, rect = rect.cut_bottom(36 if is_long else 24)
    if facts:
        yield from (
            theme.paragraph(foot, facts, 13, theme.FAINT) if is_long else [Text(foot, facts, 16, theme.FAINT)]
        )
    if any(each is stack for each in unit.pack) and world.campaign.abilities[name].kind == "gear":
        comparison = compare(world, unit, name)
        if comparison.refusal:
            place, rect = rect.cut_bottom(comparisons.LINE * len(world.state.party.units) + 14, 6)
            yield Box(place.cut_top(1)[0], theme.RULE)
            yield from comparisons.for_the_party(world, name, place.cut_top(8)[1])
        else:
            place, rect = rect.cut_bottom(comparisons.height_in_full(comparison) + 6, 6)
            yield from comparisons.in_full(unit, comparison, place)
            for old in comparison.taken_off:
                does = describe_for(world, unit, world.campaign.abilities[old])
                words = say("Gives up {name}: {what}", name=old, what=does)
                tall = min(60, theme.height_of(words, 15, rect.w)) if does else 0
                place, rect = rect.cut_bottom(tall, 4)
                yield from theme.paragraph(place, words, 15, theme.RED) if does else ()
    yield from cards.about(world, name, binding, rect, unit)


def _facts(world: World, unit: Unit, stack: Stack) -> Iterator[str]:
    ability = world.campaign.abilities[stack.item]
    if ability.kind == "gear" and (slot := wearing.slots_of(world, unit).slot_for(ability)):
        yield slot_title(slot)
    yield from (
        f"{plain(key)} {numeral(item_attribute(world, unit, stack, key))}" for key in ability.attributes
    )
    if stack.amount % 1:
        yield say("Exactly {amount}", amount=numeral(stack.amount))
    if price := appraisal(world, ability):
        yield say("Worth {price}", price=inventory.shown_price(world, price))


def about_unit(world: World, unit: Unit, rect: Rect) -> Iterator[Mark]:
    head, rect = rect.cut_top(84, 10)
    face, head = head.cut_left(84, 14)
    yield cards.portrait(world, unit, face)
    name, head = head.cut_top(34)
    yield Text(name, authored(unit.name), 24, theme.AMBER, bold=True)
    level = say(
        "Level {level}, {xp}/{next} XP",
        level=unit.level,
        xp=int(unit.xp),
        next=rounded_up(xp_to_leave_level(world, unit)),
    )
    yield Text(head.cut_top(24)[0], level, 16, theme.FAINT)
    yield from cards.health_bar(world, unit, head.cut_bottom(18)[0])
    stats: list[tuple[str, str]] = [
        (word, numeral(attribute(world, unit, key))) for key, word in _STATS.items()
    ]
    for key, word in _TRACKERS.items():
        if most := attribute(world, unit, f"{key}Max"):
            stats.append((word, f"{rounded_up(attribute(world, unit, key))}/{rounded_up(most)}"))
    table, rect = rect.cut_top((len(stats) + 1) // 2 * 24, 10)
    for number, (word, value) in enumerate(stats):
        cell = Rect(
            table.x + number % 2 * (table.w / 2 + 10), table.y + number // 2 * 24, table.w / 2 - 10, 24
        )
        right, left = cell.cut_right(
            max(width_of(value, 16, True) * 0.8, min(64, cell.w - least_width(say(word), 16)))
        )
        yield Text(left, say(word), 16, theme.FAINT)
        yield Text(right, value, 16, theme.INK, "right", True)
    statuses = [titled(each, describe_status(world, unit, each)) for each in unit.statuses]
    yield from theme.paragraph(rect, joined("\n", (world.kind(unit).text, *statuses)), 16)
