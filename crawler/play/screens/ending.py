"""The end of a run: death, or an ending with its score."""

from collections.abc import Iterator
from functools import partial

from crawler.phrases import authored, capitalised, currency_name, numeral, say
from crawler.play.layout import cards, theme
from crawler.play.layout.marks import Box, Mark, Rect, Text
from crawler.play.layout.typeface import least_width
from crawler.play.layout.widgets import Widget
from crawler.play.page import PagePanel
from crawler.play.saving import Saves
from crawler.play.screens.rankings import RankingsPanel
from crawler.play.screens.slots import LoadPanel
from crawler.play.session import Session
from crawler.play.ui import Ui
from crawler.play.words import time_played
from crawler.world import score
from crawler.world.start import picked_party
from crawler.world.world import World

_SCORE_WIDE, _COLUMN_WIDE, _ROW, _TOTAL, _PARTY_TALL = 300, 470, 24, 44, 48


class EndingPanel(PagePanel):
    """After an ending's scene it is a column, and leaves the last shot in view."""

    closable = floats = False
    size = (920.0, 500.0)

    def __init__(self, ui: Ui, session: Session, saves: Saves, world: World) -> None:
        ending = world.state.ending
        assert ending is not None
        usual = (world.campaign.file.victory if ending.won else world.campaign.file.defeat).text
        super().__init__(ui.viewport, ending.name, ending.text or usual)
        self.world, self.won, self.name = world, ending.won, "Ending" if ending.won else "Death"
        self.ui, self.session, self.saves = ui, session, saves
        self.is_column = session.epilogue is not None
        self.shaded = not self.is_column
        self.latest = None if self.won else saves.latest()

    @property
    def rect(self) -> Rect:
        room = self.viewport.screen.cut_bottom(theme.FOOTER)[1].inset(14)
        return room.cut_right(_COLUMN_WIDE)[0] if self.is_column else room.centred(*self.size)

    @property
    def page(self) -> Rect:
        return self._parts()[0]

    def _parts(self) -> tuple[Rect, Rect, Rect]:
        """The words, the party and the score."""
        room = super().page
        if self.is_column:
            wanted = len(self._rows()) * _ROW + _TOTAL + 20
            tally, room = room.cut_bottom(min(wanted, room.h * 0.55), 10)
        else:
            tally, room = room.cut_right(_SCORE_WIDE, 24)
        party, words = room.cut_bottom(_PARTY_TALL, 8)
        return words, party, tally

    def choices(self) -> list[Widget]:
        ui, session, saves = self.ui, self.session, self.saves
        credits = session.campaign.file.credits
        title = Widget("title", say("Title"), session.show_title)
        if self.won:
            thanks = [Widget("credits", say("Credits"), partial(ui.show, say("Credits"), credits))]
            table = partial(RankingsPanel, ui.viewport, session.rules_world)
            rankings = Widget("rankings", say("Rankings"), lambda: ui.panels.open(table()))
            return [rankings, *(thanks if credits else ()), title]
        as_before = partial(session.start, None, self.world.state.difficulty, picked_party(self.world))
        again = Widget("new", say("Start again"), as_before)
        if self.latest is None:
            return [again, title]
        last = Widget("continue", say("Last save"), partial(saves.try_loading, self.latest.slot.name))
        return [last, Widget("load", say("Load"), lambda: ui.panels.open(LoadPanel(ui, saves))), again, title]

    def draw_background(self) -> Iterator[Mark]:
        yield from super().draw_background()
        _, party, tally = self._parts()
        yield from self._draw_party(party)
        yield from self._draw_score(tally)

    def _draw_party(self, room: Rect) -> Iterator[Mark]:
        units = self.world.state.party.units
        wide = room.w / max(4, len(units))
        for number, unit in enumerate(units):
            rank = say("Level {level}", level=unit.level)
            spare = wide - 9 - max(least_width(authored(unit.name), 15, True), least_width(rank, 13))
            side = max(room.h / 2, min(room.h, spare))  # The portrait gives way to a long name.
            face, words = Rect(room.x + number * wide, room.y, wide - 4, room.h).cut_left(side, 5)
            name, level = words.inset(0, 5).cut_top(20)
            yield cards.portrait(self.world, unit, face.centred(side, side))
            yield Text(name, authored(unit.name), 15, theme.INK, bold=True)
            yield Text(level, rank, 13, theme.FAINT)

    def _rows(self) -> list[tuple[str, str]]:
        found, secrets = score.secrets(self.world)
        lines = (each for each in score.score_lines(self.world) if each.points)
        return [
            (say("Time"), time_played(score.play_seconds(self.world))),
            (say("Secrets found"), f"{found} / {secrets}"),
            *(
                (
                    f"{capitalised(say(each.label, currency=currency_name()))} ({numeral(each.count)})",
                    f"{each.points:+}",
                )
                for each in lines
            ),
        ]

    def _draw_score(self, room: Rect) -> Iterator[Mark]:
        yield Box(room, theme.ROW)
        total, room = room.inset(16, 10).cut_bottom(_TOTAL)
        for number, (label, value) in enumerate(self._rows()[: int((room.h + 0.01) // _ROW)]):
            right, left = Rect(room.x, room.y + number * _ROW, room.w, _ROW).cut_right(80)
            yield Text(left, label, 17, theme.INK if number < 2 else theme.FAINT)
            yield Text(right, value, 17, theme.INK, "right")
        yield Box(total.cut_top(1)[0], theme.RULE)
        left, right = total.cut_left(total.w / 2)
        points = sum(line.points for line in score.score_lines(self.world))
        yield Text(left, say("Score"), 24, theme.AMBER, bold=True)
        yield Text(right, str(points), 24, theme.AMBER, "right", True)
