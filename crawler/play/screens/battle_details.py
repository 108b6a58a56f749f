"""The corner of Battle Mode that tells of whatever is pointed at. It grows upward when it has much to say."""

from collections.abc import Callable, Iterator
from functools import partial

from crawler.battle.intents import Foreseen
from crawler.battle.turns import ready_units
from crawler.content.effects import Binding
from crawler.phrases import authored, comma_list, marked, numeral, say, titled
from crawler.play import battle_words, monster_lore
from crawler.play.layout import cards, theme
from crawler.play.layout.marks import Box, Colour, Mark, Picture, Rect, Text
from crawler.play.screens.battle_cards import protection
from crawler.records import dataclass
from crawler.world.attributes import attribute
from crawler.world.descriptions import describe_for
from crawler.world.offers import Offer
from crawler.world.shown_forecast import Outcome, shown_forecast
from crawler.world.state import PLAYERS, Unit
from crawler.world.world import World

Paragraph = tuple[str, Colour]
_HEAD, _GAP, _SIZES = 36.0, 3.0, (16, 15, 14)
_STATS = marked({"armor": "Armour", "power": "Power", "heat": "Heat", "morale": "Morale"})
_CLOSING = marked(
    {
        "end_turn": ("End the round", "Nobody else in the party acts, and the foes do what they show."),
        "flee": ("Flee", "The whole party runs. If it fails, that ends the round."),
    }
)
_PROTECTION = marked(
    {
        "Protector": "Protector: while it stands, nobody beside it can be picked.",
        "Protected": "Protected: it cannot be picked while its protector stands.",
    }
)


@dataclass(frozen=True)
class Details:
    title: str
    paragraphs: list[Paragraph]
    picture: Callable[[Rect], Mark] | None = None

    def draw(self, rect: Rect, highest: float) -> Iterator[Mark]:
        paragraphs = [each for each in self.paragraphs if each[0]]

        def height(size: float) -> float:
            return _HEAD + sum(theme.height_of(text, size, rect.w) + _GAP for text, _ in paragraphs)

        size = next((size for size in _SIZES if height(size) <= rect.h), _SIZES[-1])
        if (more := min(height(size) - rect.h, rect.y - highest)) > 0:
            rect = rect._replace(y=rect.y - more, h=rect.h + more)
            yield Box(rect.inset(-8, -6), theme.PLATE)
            yield from theme.outline(rect.inset(-8, -6), theme.RULE)
        head, room = rect.cut_top(_HEAD - 4, 4)
        if self.picture:
            place, head = head.cut_left(head.h, 8)
            yield self.picture(place)
        yield Text(head, authored(self.title), 19, theme.AMBER, bold=True)
        for text, colour in paragraphs:
            if room.h < size * theme.LEADING:
                return
            place, room = room.cut_top(min(room.h, theme.height_of(text, size, rect.w)), _GAP)
            yield from theme.paragraph(place, text, size, colour)


def of_offer(
    world: World, offer: Offer, struck: list[Unit], named: Callable[[Unit], str], aiming: bool
) -> Details:
    likely = _outcomes(world, offer, struck, named)
    if aiming and likely:
        return Details(say("Likely result"), likely)
    return _of_action(
        world, offer.unit, offer.name, offer.binding, [(say(offer.refusal), theme.RED), *likely]
    )


def of_widget(
    world: World, acting: Unit, widget_id: str, intents: dict[str, list[Foreseen]]
) -> Details | None:
    """For any widget but an offer."""
    sort, _, name = widget_id.partition(":")
    if sort == "spent":
        return _of_action(
            world, acting, name, world.campaign.abilities[name], [(say("None left"), theme.RED)]
        )
    if sort == "unit" and (unit := world.unit(name)):
        return _of_unit(world, unit, intents.get(unit.id, []))
    if sort in _CLOSING:
        title, words = _CLOSING[sort]
        ready = say("Still ready: {names}", names=comma_list(unit.name for unit in ready_units(world)))
        return Details(say(title), [(say(words), theme.INK), (ready, theme.AMBER)])
    return None


def _of_action(world: World, unit: Unit, name: str, binding: Binding, first: list[Paragraph]) -> Details:
    file, frames = cards.sprite_of(world, binding)
    paragraphs = [
        *first,
        (describe_for(world, unit, binding), theme.INK),
        (authored(binding.text), theme.FAINT),
    ]
    return Details(name, paragraphs, lambda rect: Picture(rect, file, frames, grey_box=True))


def _of_unit(world: World, unit: Unit, intents: list[Foreseen]) -> Details:
    kind = world.kind(unit)
    stats = [
        f"{say(word)} {numeral(value, '.3g')}"
        for key, word in _STATS.items()
        if (value := attribute(world, unit, key))
    ]
    traits = monster_lore.trait_lines(world, kind) if unit.team != PLAYERS else []
    plans = (titled(*battle_words.intent_words(unit, each)) for each in intents)
    paragraphs = [
        (authored(kind.text), theme.INK),
        ("  ·  ".join(stats), theme.FAINT),
        (say(_PROTECTION[guard]) if (guard := protection(world, unit)) else "", theme.BLUE),
        *((line, theme.AMBER) for line in traits),
        *(
            (line, theme.RED if harmful else theme.BLUE)
            for line, harmful in battle_words.status_lines(world, unit)
        ),
        # Its card has room for a few.
        *((line, theme.INK) for line in (plans if len(intents) > 2 else ())),
    ]
    return Details(unit.name, paragraphs, partial(cards.portrait, world, unit))


def _outcomes(
    world: World, offer: Offer, struck: list[Unit], named: Callable[[Unit], str]
) -> list[Paragraph]:
    """What the offer is likely to do to each unit."""
    by_unit: dict[str, list[Outcome]] = {}
    for likely in shown_forecast(world, offer.unit, offer.steps, struck) if struck else ():
        by_unit.setdefault(likely.unit.id, []).append(likely)
    paragraphs: list[Paragraph] = []
    for each in by_unit.values():
        if parts := list(filter(None, map(battle_words.outcome_words, each))):
            parts += filter(None, [battle_words.danger_of(each)])
            paragraphs.append((titled(named(each[0].unit), comma_list(parts)), theme.GREEN))
    return paragraphs
