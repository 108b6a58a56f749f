"""The results of a won battle, and then the abilities that its levels have taught."""

from collections import Counter
from collections.abc import Iterator, Sequence

from crawler.phrases import authored, comma_list, numeral, say
from crawler.play.act_runner import ActRunner
from crawler.play.layout import ability_cards, cards, comparisons, theme
from crawler.play.layout.marks import Box, Mark, Picture, Rect, Text
from crawler.play.layout.typeface import width_of
from crawler.play.layout.widgets import Grid, Widget, buttons
from crawler.play.panel import Panel
from crawler.play.screens.picking import PickPanel
from crawler.play.ui import Ui
from crawler.play.words import rounded_up
from crawler.world import picks
from crawler.world.events import Progress, Results
from crawler.world.inventory import shown_count, shown_price
from crawler.world.state import Unit
from crawler.world.units import xp_to_leave_level
from crawler.world.world import World
from ge_input import InputFrame

COUNT_STARTS, COUNT_SECONDS = 0.3, 1.0  # For the figures and the bars to run up.
_HEAD, _SPOILS, _ROW, _FOOT = 76, 66, 56, 48
_CARDS_A_PAGE = 3
Entry = tuple[str, str]  # A name, and its count as shown.


def are_shown(world: World, results: Results) -> bool:
    kinds = (world.campaign.kinds[kind] for kind in results.beaten)
    return any(world.decide("Battle: Rewards", actor=kind.facts).on("showResults") for kind in kinds)


class ResultsPanel(Panel):
    """It only tells of what has happened, so a game that is saved under it loses nothing."""

    name = "Results"

    def __init__(self, ui: Ui, runner: ActRunner, world: World, results: Results) -> None:
        super().__init__(ui.viewport)
        self.ui, self.runner, self.world, self.results = ui, runner, world, results
        self.members = [(unit, each) for each in results.party if (unit := world.unit(each.unit))]
        learnt = [(unit, name) for unit, each in self.members for name in each.learnt]
        self._pages = [learnt[at : at + _CARDS_A_PAGE] for at in range(0, len(learnt), _CARDS_A_PAGE)]
        self.announced: list[tuple[Unit, str]] = []  # On the page that is showing.
        self.counted = 0.0  # How far the figures have run up, to 1.
        self._opened_at: float | None = None

    @property
    def rect(self) -> Rect:
        middle = ability_cards.TALLEST if self.announced else _SPOILS + 10 + _ROW * len(self.members)
        return super().rect.centred(880, 40 + _HEAD + middle + _FOOT)

    def update(self, frame: InputFrame) -> None:
        now = self.viewport.clock
        self._opened_at = now if self._opened_at is None else self._opened_at
        if self.counted < 1:
            self.counted = min(1.0, max(0.0, (now - self._opened_at - COUNT_STARTS) / COUNT_SECONDS))
            self.revision += 1

    def arrange(self) -> Iterator[Grid]:
        foot = self.rect.inset(20).cut_bottom(38)[0]
        yield buttons(foot, Widget("continue", say("Continue"), self._go_on))

    def hints(self) -> list[tuple[str, str]]:
        return [("Action A", say("Continue")), ("Action B", say("Skip"))]

    def _go_on(self) -> None:
        if self.counted < 1:
            self.counted = 1.0
        elif self._pages:
            self.announced = self._pages.pop(0)
        else:
            self.back()

    def back(self) -> None:
        self.close()
        if (owed := picks.owed(self.world)) and not self.world.state.battle:
            self.ui.panels.open(PickPanel(self.ui, self.runner, self.world, owed[0]))

    def draw_background(self) -> Iterator[Mark]:
        yield Box(self.rect, theme.PLATE)
        yield from theme.outline(self.rect, theme.AMBER, 2)
        head, rest = self.rect.inset(20).cut_top(_HEAD - 12, 12)
        foot, rest = rest.cut_bottom(38, _FOOT - 38)
        if self.announced:
            yield from _banner(head, say("New ability" if len(self.announced) == 1 else "New abilities"))
            yield from self._announcements(rest)
            return
        yield from _banner(head, say("Victory"))
        spoils, rest = rest.cut_top(_SPOILS, 10)
        beaten, dropped = spoils.cut_left(spoils.w / 2 - 8, 16)
        yield from self._beaten(beaten)
        yield from self._dropped(dropped)
        for unit, progress in self.members:
            row, rest = rest.cut_top(_ROW - 4, 4)
            yield from self._member(unit, progress, row)
        yield from self._totals(foot.cut_right(180)[1])

    def _totals(self, rect: Rect) -> Iterator[Mark]:
        def xp(amount: float) -> str:
            return say("+{amount} XP each", amount=numeral(amount))

        def money(amount: float) -> str:
            return f"+{shown_price(self.world, amount)}"

        earned = ((xp, self.results.xp, theme.BLUE), (money, self.results.essence, theme.AMBER))
        for words, amount, colour in (each for each in earned if each[1] > 0):
            place, rect = rect.cut_left(min(rect.w, width_of(words(amount), 24, True) + 8), 24)
            yield Text(
                place,
                words(amount if self.counted >= 1 else int(amount * self.counted)),
                24,
                colour,
                bold=True,
            )

    def _beaten(self, rect: Rect) -> Iterator[Mark]:
        kinds = [self.world.campaign.kinds[each] for each in self.results.beaten]
        counts = Counter(kind.name for kind in kinds)
        faces = {kind.name: kind for kind in kinds}
        yield Text(rect.cut_top(20)[0], say("Beaten"), 15, theme.FAINT, bold=True)
        for name, place, words in _in_a_line(rect, [(name, str(count)) for name, count in counts.items()]):
            if name:
                yield cards.portrait_of(self.world, faces[name], name, place)
            yield words

    def _dropped(self, rect: Rect) -> Iterator[Mark]:
        world, amounts = self.world, dict[str, float]()
        for item, amount in self.results.dropped:
            amounts[item] = amounts.get(item, 0.0) + amount
        if not amounts:
            return
        yield Text(rect.cut_top(20)[0], say("Dropped: search the remains"), 15, theme.FAINT, bold=True)
        gear_first = sorted(amounts, key=lambda item: world.campaign.abilities[item].kind != "gear")
        for item, place, words in _in_a_line(rect, [(i, shown_count(world, amounts[i])) for i in gear_first]):
            if item:
                ability = world.campaign.abilities[item]
                yield Picture(place, *cards.sprite_of(world, ability), grey_box=True)
                words = words._replace(colour=theme.AMBER) if ability.kind == "gear" else words
            yield words

    def _member(self, unit: Unit, progress: Progress, rect: Rect) -> Iterator[Mark]:
        reached = progress.after - (progress.after - progress.before) * (1 - self.counted) ** 2
        risen = int(reached) > int(progress.before)
        yield Box(rect, theme.LIT_ROW if risen else theme.ROW)
        face, room = rect.inset(3).cut_left(rect.h - 6, 10)
        yield cards.portrait(self.world, unit, face)
        own, news = room.cut_left(310, 18)
        title, bar = own.inset(0, 2).cut_top(23, 2)
        level, name = title.cut_right(130)
        yield Text(name, authored(unit.name), 18, theme.INK, bold=True)
        words = say("Level {level}!" if risen else "Level {level}", level=int(reached))
        yield Text(level, words, 18 if risen else 15, theme.AMBER if risen else theme.FAINT, "right", risen)
        yield from theme.bar(bar, reached % 1, theme.BLUE)
        if not risen and progress.before % 1:
            yield Box(bar._replace(w=bar.w * (progress.before % 1)), theme.RULE)
        upper, lower = news.cut_right(8)[1].cut_top(news.h / 2)
        if risen:
            rises = [f"{comparisons.figure_name(n)} {comparisons.signed(by)}" for n, by in progress.rises]
            yield from comparisons.in_a_row(upper, [(each, theme.GREEN) for each in rises], 16)
        if self.counted >= 1:
            yield from comparisons.in_a_row(lower, self._news(unit, progress), 15)

    def _news(self, unit: Unit, progress: Progress) -> list[comparisons.Phrase]:
        news = [say("Learns {what}", what=comma_list(progress.learnt))] if progress.learnt else []
        news += [say("A pick to make")] if picks.pending(self.world, unit) else []
        to_go = say(
            "{amount} XP to the next level", amount=rounded_up(xp_to_leave_level(self.world, unit) - unit.xp)
        )
        return [(each, theme.AMBER) for each in news] or [(to_go, theme.FAINT)]

    def _announcements(self, rect: Rect) -> Iterator[Mark]:
        rect = rect.centred(ability_cards.WIDEST * len(self.announced), rect.h)
        wide = (rect.w + 8) / len(self.announced) - 8
        for unit, name in self.announced:
            card, rect = rect.cut_left(wide, 8)
            yield Box(card, theme.ROW)
            yield from ability_cards.ability_card(
                self.world, unit, name, card, say("{name} learns", name=unit.name)
            )


def _banner(rect: Rect, title: str) -> Iterator[Mark]:
    middle = rect.centred(width_of(title, 44, True) + 48, rect.h)
    yield Text(middle, title, 44, theme.AMBER, "centre", True)
    side = Rect(rect.x, rect.middle[1] - 6, middle.x - rect.x, 12)
    yield from theme.ornament(side.cut_right(18)[1])
    yield from theme.ornament(side._replace(x=middle.right).cut_right(18)[1])


def _in_a_line(rect: Rect, entries: Sequence[Entry]) -> Iterator[tuple[str, Rect, Text]]:
    """Each name with its picture's place and its label. What finds no room is counted under the name ""."""
    room = rect.cut_top(22)[1]
    for number, (name, count) in enumerate(entries):
        label, left = authored(name) + (f" ×{count}" if count != "1" else ""), len(entries) - number
        wide, spare = width_of(label, 16), room.w - room.h - 6 - (70 if left > 1 else 0)
        if wide > spare and number:
            yield "", room, Text(room, say("+{count} more", count=left), 15, theme.FAINT)
            return
        picture, room = room.cut_left(room.h, 6)
        place, room = room.cut_left(min(wide, spare), 14)
        yield name, picture, Text(place, label, 16, theme.INK)
