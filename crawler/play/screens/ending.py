"""The end of a run: death, or an ending with its score."""

from collections.abc import Iterator
from functools import partial

from crawler.play.layout import theme
from crawler.play.layout.marks import Box, Mark, Rect, Text
from crawler.play.layout.widgets import Widget
from crawler.play.page import PagePanel
from crawler.play.saving import Saves
from crawler.play.screens.rankings import RankingsPanel
from crawler.play.screens.slots import LoadPanel
from crawler.play.session import Session
from crawler.play.ui import Ui
from crawler.play.words import say, time_played
from crawler.world import score
from crawler.world.world import World

_SCORE_WIDE, _MOST_LINES = 300, 9


class EndingPanel(PagePanel):
    closable = floats = False
    size = (920.0, 500.0)

    def __init__(self, ui: Ui, session: Session, saves: Saves, world: World) -> None:
        ending = world.state.ending
        assert ending is not None
        usual = say("The party is out." if ending.won else "The party has fallen.")
        super().__init__(ui.viewport, say(ending.name), ending.text or usual)
        self.world, self.won, self.name = world, ending.won, "Ending" if ending.won else "Death"
        self.ui, self.session, self.saves = ui, session, saves
        self.latest = None if self.won else saves.latest()

    @property
    def rect(self) -> Rect:
        return self.viewport.screen.cut_bottom(theme.FOOTER)[1].inset(14).centred(*self.size)

    @property
    def page(self) -> Rect:
        return super().page.cut_right(_SCORE_WIDE, 24)[1]

    def choices(self) -> list[Widget]:
        ui, session, saves = self.ui, self.session, self.saves
        credits = session.campaign.file.credits
        title = Widget("title", say("Title"), session.show_title)
        if self.won:
            thanks = [Widget("credits", say("Credits"), partial(ui.show, say("Credits"), credits))]
            table = partial(RankingsPanel, ui.viewport, session.rules_world)
            rankings = Widget("rankings", say("Rankings"), lambda: ui.panels.open(table()))
            return [rankings, *(thanks if credits else ()), title]
        again = Widget("new", say("Start again"), partial(session.start, None, self.world.state.difficulty))
        if self.latest is None:
            return [again, title]
        last = Widget("continue", say("Last save"), partial(saves.try_loading, self.latest.slot.name))
        return [last, Widget("load", say("Load"), lambda: ui.panels.open(LoadPanel(ui, saves))), again, title]

    def draw_background(self) -> Iterator[Mark]:
        yield from super().draw_background()
        world, room = self.world, super().page.cut_right(_SCORE_WIDE)[0]
        yield Box(room, theme.ROW)
        lines, (found, secrets) = score.score_lines(world), score.secrets(world)
        rows = [
            (say("Time"), time_played(score.play_seconds(world))),
            (say("Secrets found"), f"{found} / {secrets}"),
        ]
        rows += [(f"{say(each.label)} ({each.count:g})", f"{each.points:+}") for each in lines if each.points]
        total, room = room.inset(16, 10).cut_bottom(44)
        for number, (label, value) in enumerate(rows[: _MOST_LINES + 2]):
            right, left = Rect(room.x, room.y + number * 26, room.w, 26).cut_right(80)
            yield Text(left, label, 17, theme.INK if number < 2 else theme.FAINT)
            yield Text(right, value, 17, theme.INK, "right")
        yield Box(total.cut_top(1)[0], theme.RULE)
        left, right = total.cut_left(total.w / 2)
        yield Text(left, say("Score"), 24, theme.AMBER, bold=True)
        yield Text(right, str(sum(line.points for line in lines)), 24, theme.AMBER, "right", True)
