"""An ability or perk on a card of its own, as it is announced or offered."""

from collections.abc import Iterator

from crawler.phrases import authored, say
from crawler.play.layout import cards, theme
from crawler.play.layout.marks import Box, Mark, Picture, Rect, Text
from crawler.world.descriptions import describe_for
from crawler.world.state import Unit
from crawler.world.world import World

WIDEST, TALLEST = 300, 300
_HEADING = 53  # The name, and the gaps round the picture and the two texts.


def ability_card(world: World, unit: Unit, name: str, rect: Rect, caption: str = "") -> Iterator[Mark]:
    """With no caption, it says whether this is an ability or a perk."""
    ability = world.campaign.abilities[name]
    top, room = rect.inset(14, 10).cut_top(20, 6)
    caption = caption or say("Ability" if ability.use else "Perk")
    yield Text(top, caption, 15, theme.BLUE if ability.use else theme.GREEN, "centre", True)
    does, text = describe_for(world, unit, ability), authored(ability.text)
    least = [theme.height_of(each, 13, room.w) for each in (does, text)]
    spare = room.h - _HEADING - sum(least)
    side = max(0, min(64, spare))  # The picture gives way to a long description.
    picture, room = room.cut_top(side, 4)
    if side >= 16:
        yield Picture(picture.centred(side, side), *cards.sprite_of(world, ability), grey_box=True)
    title, room = room.cut_top(30, 4)
    yield Text(title, authored(name), 22, theme.AMBER, "centre", True)
    yield Box(room.cut_top(1)[0].centred(80, 1), theme.RULE)
    room = room.cut_top(8)[1]
    flavour = min(max(room.h / 3, least[1]), theme.height_of(text, 14, room.w)) if text else 0
    flavour = min(flavour, max(least[1], room.h - least[0] - 6), room.h / 2)
    first, rest = room.cut_top(min(room.h - flavour - 6, theme.height_of(does, 16, room.w)), 6)
    yield from theme.paragraph(first, does, 16, align="centre")
    if ability.text:
        yield from theme.paragraph(rest, text, 14, theme.FAINT, "centre")
