"""The cards of Battle Mode: foes with their tags and intents, allies with what is coming, and actions."""

from collections.abc import Iterator

from crawler.battle.intents import Foreseen
from crawler.content import steps
from crawler.phrases import authored, marked, say
from crawler.play import monster_lore
from crawler.play.battle_words import Incoming, intent_words
from crawler.play.layout import cards, theme
from crawler.play.layout.marks import Box, Colour, Mark, Picture, Rect, Text
from crawler.play.layout.typeface import least_width, width_of, wrapped
from crawler.play.layout.widgets import Sprite
from crawler.play.words import rounded_up
from crawler.world.attributes import attribute, behaviours
from crawler.world.state import PLAYERS, Unit
from crawler.world.world import World

_SIZE, _LINE, _TAG_SIZE, _MOST_LINES = 14, 16.0, 12, 8


def protection(world: World, unit: Unit) -> str:
    """`Protector`, `Protected` or nothing."""
    foe = next(iter(world.side_of(unit, allies=False)), unit)
    behaviour = world.decide("Battle: Protection", foe).text("protectedBy")
    protectors = [each for each in world.side_of(unit, allies=True) if behaviour in behaviours(world, each)]
    if not protectors or not unit.standing:
        return ""
    return marked("Protector" if any(each is unit for each in protectors) else "Protected")


def foe_card(world: World, unit: Unit, number: int, rect: Rect) -> Iterator[Mark]:
    name, room = rect.inset(8, 3).cut_top(20, 1)
    icons, name = name.cut_right(min(len(unit.statuses), int(name.w // 66)) * name.h)
    yield Text(name, f"{number}  {authored(unit.name)}", 16, theme.INK, bold=True)
    yield from cards.status_icons(world, unit, icons)
    health, room = room.cut_top(15, 3)
    yield from cards.health_bar(world, unit, health)
    yield from _tags(world, unit, room)


def _tags(world: World, unit: Unit, row: Rect) -> Iterator[Mark]:
    """Words give way to sprites where the row is short, and the rest to a count."""
    guard = protection(world, unit)
    tags: list[tuple[Colour, Sprite, str, str]] = []  # Each has words, and shorter ones.
    if guard:
        tags.append((theme.TAGS[guard], (None, ()), say(guard), say(guard)))
    for trait in monster_lore.known_traits(world, world.kind(unit)):
        sprite = monster_lore.sprite_of(world, trait)
        words = say("no {tag}", tag=trait.words) if trait.sort == "immune" else trait.words
        tags.append(
            (theme.TAGS[trait.sort], sprite, words, (trait.figure or say("immune")) if sprite[0] else words)
        )

    def width(sprite: Sprite, words: str) -> float:
        return row.h * bool(sprite[0]) + width_of(words, _TAG_SIZE, True) + 8

    spare = row.w - sum(width(sprite, short) + 3 for _, sprite, _, short in tags)
    for number, (colour, sprite, words, short) in enumerate(tags):
        longer = width(sprite, words) - width(sprite, short)
        words, spare = (words, spare - longer) if longer <= spare else (short, min(0, spare))
        if width(sprite, words) + 16 * (number < len(tags) - 1) > row.w:
            yield Text(row, f"+{len(tags) - number}", _TAG_SIZE, theme.FAINT)
            return
        chip, row = row.cut_left(width(sprite, words), 3)
        yield Box(chip, colour)
        if sprite[0]:
            place, chip = chip.cut_left(chip.h)
            yield Picture(place, *sprite)
        yield Text(chip, words, _TAG_SIZE, theme.INK, "centre", True)


def intent_plates(foe: Unit, intents: list[Foreseen], otherwise: str, card: Rect) -> Iterator[Mark]:
    """They hang under the foe's card, one for each order. `otherwise` follows them, or stands for none."""
    wide, y = card.w - 14, card.bottom + 2
    plates = [(_lines(*intent_words(foe, each), wide), _colour(each), each.lost) for each in intents]
    plates += [([("", line) for line in wrapped(otherwise, _SIZE, wide)], theme.FAINT, "")] * bool(otherwise)
    room = _MOST_LINES
    for number, (lines, colour, lost) in enumerate(plates):
        if is_last := number > 0 and len(lines) > room:
            lines, lost = [("", say("and {count} more", count=len(plates) - number))], ""
        plate = Rect(card.x, y, card.w, len(lines) * _LINE + 4)
        yield Box(plate, theme.PLATE)
        yield Box(plate.cut_left(3)[0], colour)
        for row, (head, rest) in enumerate(lines):
            line = Rect(card.x + 9, y + 2 + row * _LINE, wide, _LINE)
            place, line = line.cut_left(min(wide, width_of(head, _SIZE, True)), 6 * bool(head))
            yield Text(place, head, _SIZE, theme.FAINT if lost else theme.INK, bold=True)
            yield Text(line, rest, _SIZE, colour)
            if lost and head:
                yield Box(Rect(place.x - 2, place.middle[1], place.w + 2, 2), theme.INK)
        y, room = plate.bottom + 2, room - len(lines)
        if is_last:
            return


def _lines(head: str, rest: str, wide: float) -> list[tuple[str, str]]:
    """Each line's bold part and plain part."""
    if width_of(head, _SIZE, True) + 6 + width_of(rest, _SIZE) <= wide:
        return [(head, rest)]
    heads = [head] if width_of(head, _SIZE, True) * 0.88 <= wide else wrapped(head, _SIZE, wide * 0.94)
    return [*((line, "") for line in heads), *(("", line) for line in wrapped(rest, _SIZE, wide))]


def _colour(intent: Foreseen) -> Colour:
    if intent.lost:
        return theme.GREEN
    hurts = any(isinstance(each.step, steps.Damage) and each.unit.team == PLAYERS for each in intent.likely)
    return theme.RED if hurts else theme.AMBER


def ally_card(world: World, unit: Unit, coming: Incoming | None, ours: bool, rect: Rect) -> Iterator[Mark]:
    """`ours` is whether it is the party's phase."""
    actions = int(attribute(world, unit, "actions")) if unit.standing and ours else 0
    ready = say("Ready") + (f" ×{actions}" if actions > 1 else "") if actions else ""
    words = coming.danger or say("coming") if coming else say("covered")
    place, rect = rect.cut_right(min(76, max(52, least_width(words, 12) + 6)))
    yield from cards.unit_card(world, unit, rect.cut_left(6)[1], ready)
    above, below = place.inset(3).cut_top(24)
    if coming:
        yield Box(place.inset(3), theme.WOUND if coming.danger else theme.BLACK)
        ink = theme.INK if coming.danger else theme.RED
        yield Text(above, f"−{rounded_up(coming.amount)}", 20, ink, "centre", True)
        yield Text(below, words, 12, theme.INK, "centre")
    elif protection(world, unit) == "Protected":
        yield Box(place.inset(3), theme.TAGS["Protected"])
        yield Text(place.inset(3), words, 12, theme.INK, "centre")
