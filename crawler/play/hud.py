"""What is drawn over the scene while the party explores. Each function makes one layer."""

from collections.abc import Iterator

from crawler.grid import turn_between
from crawler.phrases import authored, marked, say
from crawler.play.dump import input_lines
from crawler.play.feed import BANNER_SECONDS, CAPTION_SECONDS, MESSAGE_SECONDS, Feed
from crawler.play.layout import cards, theme
from crawler.play.layout.marks import Box, Mark, Rect, Shape, Text
from crawler.play.layout.typeface import width_of, wrapped
from crawler.play.words import with_buttons
from crawler.world import picks, score
from crawler.world.attributes import attribute
from crawler.world.crosshair import Prompt
from crawler.world.inventory import shown_price
from crawler.world.world import World
from ge_input import InputHub

_MARGIN, _CARD_WIDE, _CARD_TALL = 16, 212, 46
_POINTS = marked({0: "N", 270: "E", 180: "S", 90: "W"})
_COMPASS_WIDE, _COMPASS_DEGREES = 280, 160


def party(screen: Rect, world: World) -> Iterator[Mark]:
    units, bottom = world.state.party.units, screen.h - _MARGIN
    for number, unit in enumerate(units):
        rect = Rect(_MARGIN, bottom - (len(units) - number) * (_CARD_TALL + 3), _CARD_WIDE, _CARD_TALL)
        hot = attribute(world, unit, "heat") > 0.8 * attribute(world, unit, "heatMax") > 0
        owed = say("Pick waiting") if picks.pending(world, unit) else ""
        yield Box(rect, theme.GLASS)
        yield from theme.outline(rect, theme.AMBER) if owed else ()
        yield from cards.unit_card(world, unit, rect, say("Hot") if hot else owed)
    above = Rect(_MARGIN, bottom - len(units) * (_CARD_TALL + 3) - 24, _CARD_WIDE, 22)
    essence = shown_price(world, world.state.party.essence)
    yield Box(above.cut_left(min(above.w, width_of(essence, 15, True) + 12))[0], theme.GLASS)
    yield Text(above.inset(6, 0), essence, 15, theme.AMBER, bold=True)


def objective(screen: Rect, hub: InputHub, world: World) -> Iterator[Mark]:
    text, wide = with_buttons(score.objective(world), hub), _side_width(screen)
    if text:
        head = Rect(screen.w - _MARGIN - wide, 12, wide, 18)
        title, tall = say("Objective").upper(), min(70, theme.height_of(text, 17, wide))
        used = max(width_of(title, 13, True), *(width_of(line, 17) for line in wrapped(text, 17, wide)))
        yield Box(head._replace(h=head.h + tall).cut_right(min(wide, used))[0].inset(-6, -2), theme.GLASS)
        yield Text(head, title, 13, theme.AMBER, "right", True)
        yield from theme.paragraph(Rect(head.x, head.bottom, wide, 70), text, 17, align="right")


def compass(screen: Rect, heading: float) -> Iterator[Mark]:
    middle = screen.w / 2
    yield Shape(((middle - 5, 8), (middle + 5, 8), (middle, 15)), theme.AMBER)
    for bearing in range(0, 360, 30):
        away = -turn_between(heading, bearing) / _COMPASS_DEGREES
        x = round(middle + away * _COMPASS_WIDE, 1)
        if abs(away) <= 0.5 and bearing in _POINTS:
            colour = theme.OVER_SCENE if bearing else theme.AMBER
            yield Text(Rect(x - 14, 15, 28, 22), say(_POINTS[bearing]), 18, colour, "centre", True, True)
        elif abs(away) <= 0.5:
            yield Box(Rect(x - 1, 22, 2, 8), theme.faded(theme.OVER_SCENE, 0.9 - abs(away) * 1.4))


def crosshair(screen: Rect, hub: InputHub, prompt: Prompt | None) -> Iterator[Mark]:
    x, y = screen.middle
    dot = Rect(x - 1.5, y - 1.5, 3, 3)
    yield Box(dot.inset(-1), theme.SHADE)
    yield Box(dot, theme.OVER_SCENE)
    if prompt is None:
        return
    refused = theme.FAINT if prompt.is_calm else theme.RED
    colour, words = (refused, say(prompt.refusal)) if prompt.refusal else (theme.INK, say(prompt.verb))
    yield from theme.outline(dot.inset(-7), refused if prompt.refusal else theme.AMBER, 1.5)
    button = 0 if prompt.refusal else cards.button_cap(hub, "Action A", 0, 0, 26).rect.w + 8
    line, name = min(520, width_of(words, 20, True)), authored(prompt.name)
    plate = Rect(0, y + 44, screen.w, 62).centred(max(button + line, min(520, width_of(name, 16))) + 32, 62)
    yield Box(plate, theme.GLASS)
    yield Text(plate.inset(16, 4).cut_top(22)[0], name, 16, theme.AMBER, "centre")
    left = x - (button + line) / 2
    if button:
        yield cards.button_cap(hub, "Action A", left, plate.y + 42, 26)
    yield Text(Rect(left + button, plate.y + 28, line, 28), words, 20, colour, bold=True)


def battle_log_room(screen: Rect, below: float) -> Rect:
    return Rect(_MARGIN, max(118, below + 4), _side_width(screen), 5 * 20)


def log(screen: Rect, feed: Feed, in_battle: bool, above: float = 200) -> Iterator[Mark]:
    """`above` is the height on the screen that it keeps above, or in a battle below."""
    top = battle_log_room(screen, above).y if in_battle else 12
    wide, now = _side_width(screen), feed.now
    most = 5 if in_battle else max(1, min(9, int((above - top) // 20)))
    lasts = MESSAGE_SECONDS * (3 if in_battle else 1)
    rows = [
        (text, theme.faded(line.colour, round(min(1.0, lasts - (now - line.at)), 1)))
        for line in feed.lines
        if now - line.at < lasts
        for text in wrapped(say(line.text), 16, wide)
    ]
    for number, (text, colour) in enumerate(rows[-most:]):
        row = Rect(_MARGIN, top + number * 20, wide, 20)
        plate = row.cut_left(min(wide, width_of(text, 16)))[0].inset(-6, 0)
        yield Box(plate, theme.faded(theme.GLASS, colour[3] / 255))
        yield Text(row, text, 16, colour)


def hint(screen: Rect, hub: InputHub, feed: Feed, in_battle: bool) -> Iterator[Mark]:
    if not feed.hints:
        return
    text = with_buttons(feed.hints[0], hub)
    wide = min(600, screen.w - 2 * (_CARD_WIDE + 2 * _MARGIN), width_of(text, 18) + 34)
    tall = min(150, theme.height_of(text, 18, wide - 32)) + 20
    bottom = screen.h - (262 if in_battle else 56)
    plate = Rect((screen.w - wide) / 2, bottom - tall, wide, tall)
    yield Box(plate, theme.GLASS)
    yield Box(plate.cut_left(3)[0], theme.AMBER)
    yield from theme.paragraph(plate.inset(16, 10), text, 18)


def captions(screen: Rect, feed: Feed) -> Iterator[Mark]:
    lines = [line for line in feed.captions if feed.now - line.at < CAPTION_SECONDS]
    for number, line in enumerate(lines):
        wide = min(_side_width(screen), width_of(text := say(line.text), 16) + 16)
        rect = Rect(screen.w - _MARGIN - wide, screen.h * 0.3 + number * 26, wide, 24)
        yield Box(rect, theme.GLASS)
        yield Text(rect.inset(8, 0), text, 16, line.colour)


def banner(screen: Rect, feed: Feed) -> Iterator[Mark]:
    line = feed.banner
    if line and (left := BANNER_SECONDS - (feed.now - line.at)) > 0:
        rect = Rect(0, screen.h * 0.3, screen.w, 56).centred(screen.w * 0.4, 56)
        yield Text(
            rect, authored(line.text), 40, theme.faded(theme.OVER_SCENE, round(left, 1)), "centre", True, True
        )


def wounds(screen: Rect, feed: Feed, flashes: bool) -> Iterator[Mark]:
    if flashes and (share := 1 - (feed.now - feed.hurt_at) / 0.5) > 0:
        red, none = theme.faded(theme.WOUND, round(share, 1) * 0.5), theme.faded(theme.WOUND, 0)
        yield Box(screen.cut_left(140)[0], red, none)
        yield Box(screen.cut_right(140)[0], none, red)


def reminders(screen: Rect, hub: InputHub, auto_walking: bool) -> Iterator[Mark]:
    row = Rect(_CARD_WIDE + 2 * _MARGIN, screen.h - _MARGIN - 26, screen.w - _CARD_WIDE - 3 * _MARGIN, 24)
    if auto_walking:
        yield Text(
            row._replace(x=0, w=screen.w),
            say("Auto-Walk: move to stop"),
            17,
            theme.AMBER,
            "centre",
            True,
            True,
        )
    else:
        hints = [("Map", say("Map")), ("Party Panel", say("Party")), ("Journal", say("Journal"))]
        if marks := list(cards.button_hints(hub, row, hints)):
            yield Box(row.cut_left(marks[-1].rect.right - row.x)[0].inset(-6, -2), theme.GLASS)
            yield from marks


def overlay(screen: Rect, hub: InputHub, frame_ms: float) -> Iterator[Mark]:
    lines = [f"frame: {frame_ms:.1f} ms, {1000 / max(frame_ms, 0.1):.0f} a second", *input_lines(hub)]
    rows = [row for line in lines for row in wrapped(line, 14, 340)][:14]
    plate = Rect(screen.w - 372, 116, 356, len(rows) * 18 + 34)
    yield Box(plate, theme.PLATE)
    yield from theme.outline(plate, theme.RULE)
    for number, row in enumerate([say("GE Overlay"), *rows]):
        rect = Rect(plate.x + 8, plate.y + 8 + number * 18, 340, 18)
        yield Text(rect, row, 14, theme.INK if number else theme.AMBER, bold=not number)


def alert(screen: Rect, text: str) -> Iterator[Mark]:
    wide = screen.w - 120
    plate = Rect(44, 52, wide + 32, min(200, theme.height_of(text, 17, wide)) + 20)
    yield Box(plate, theme.PLATE)
    yield from theme.outline(plate, theme.RED, 2)
    yield from theme.paragraph(plate.inset(16, 10), text, 17)


def cursor(screen: Rect, hub: InputHub) -> Iterator[Mark]:
    x, y = hub.cursor.x * screen.w, hub.cursor.y * screen.h
    for inset, colour in ((0, theme.BLACK), (2, theme.INK)):
        tip = (x + inset * 0.7, y + inset * 1.7)
        yield Shape(
            (
                tip,
                (x + inset * 0.7, y + 24 - inset * 1.5),
                (x + 7, y + 18 - inset),
                (x + 17 - inset * 1.7, y + 17 - inset * 0.7),
            ),
            colour,
        )


def _side_width(screen: Rect) -> float:
    return min(420, (screen.w - _COMPASS_WIDE) / 2 - 2 * _MARGIN - 4)
