"""What a member of the party says aloud, with its portrait. It stands above the party's cards."""

from collections.abc import Iterator

from crawler.phrases import authored, say
from crawler.play.feed import Feed
from crawler.play.layout import cards, theme
from crawler.play.layout.marks import Box, Mark, Rect, Text
from crawler.world.world import World

_MARGIN, _WIDE, _FACE, _TALLEST_TEXT, _SIZE = 16, 420, 64, 130, 17
_CLEARANCE, _CLEARANCE_IN_BATTLE = 246, 268  # For the cards of four units, and for the battle's panel.


def remark(screen: Rect, world: World, feed: Feed) -> Iterator[Mark]:
    if not feed.remarks:
        return
    speaker, text = feed.remarks[0][0], say(feed.remarks[0][1])
    wide = min(_WIDE, screen.w / 2 - 3 * _MARGIN)
    lines = min(_TALLEST_TEXT, theme.height_of(text, _SIZE, wide - _FACE - 26))
    tall = max(_FACE, lines + 22) + 16
    bottom = screen.h - (_CLEARANCE_IN_BATTLE if world.state.battle else _CLEARANCE)
    plate = Rect(_MARGIN, bottom - tall, wide, tall)
    face, room = plate.inset(8).cut_left(_FACE, 10)
    name, room = room.cut_top(22)
    kinds = (*map(world.kind, world.state.party.units), *world.campaign.kinds.values())
    yield Box(plate, theme.GLASS)
    yield cards.portrait_of(
        world, next((kind for kind in kinds if kind.name == speaker), None), speaker, face.cut_top(_FACE)[0]
    )
    yield Text(name, authored(speaker), 16, theme.AMBER, bold=True)
    yield from theme.paragraph(room, text, _SIZE)
