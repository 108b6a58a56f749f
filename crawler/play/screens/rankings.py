"""Rankings: this campaign's finished runs, by score."""

from collections.abc import Iterator, Sequence
from functools import partial

from crawler.phrases import authored, marked, say
from crawler.play.layout import theme
from crawler.play.layout.marks import Colour, Mark, Rect, Text
from crawler.play.layout.widgets import Grid, Widget, buttons
from crawler.play.panel import Panel
from crawler.play.rankings import runs_of
from crawler.play.viewport import Viewport
from crawler.play.words import time_played
from crawler.world.score import lowest_is_best, ranks
from crawler.world.world import World

_COLUMNS = {
    marked("Rank"): 60,
    marked("Score"): 90,
    marked("Ending"): 230,
    marked("Difficulty"): 130,
    marked("Time"): 100,
    marked("Secrets"): 90,
    marked("Date"): 110,
}
_MOST_SHOWN = 100


class RankingsPanel(Panel):
    name = "Rankings"

    def __init__(self, viewport: Viewport, world: World) -> None:
        super().__init__(viewport)
        self.campaign = campaign = world.campaign
        runs, self.notice = runs_of(campaign)
        sign = -1 if lowest_is_best(world) else 1
        runs = sorted(runs, key=lambda run: -sign * run.score)[:_MOST_SHOWN]
        self.rows = [
            (
                str(rank),
                str(run.score),
                authored(run.ending),
                authored(run.difficulty),
                time_played(run.seconds),
                "{} / {}".format(*run.secrets),
                str(run.day),
            )
            for rank, run in zip(ranks([sign * run.score for run in runs]), runs, strict=True)
        ]

    def arrange(self) -> Iterator[Grid]:
        foot, room = theme.inside(self.rect).cut_bottom(38, 10)
        rows = [
            Widget(f"run:{number}", "", lambda: None, paint=partial(_cells, row, theme.INK))
            for number, row in enumerate(self.rows)
        ]
        yield Grid("runs", room.cut_top(30)[1], rows, 34)
        yield buttons(foot, Widget("close", say("Back"), self.close))

    def draw_background(self) -> Iterator[Mark]:
        yield from theme.window(self.rect, say("Rankings"), authored(self.campaign.name))
        yield from _cells(
            [say(title) for title in _COLUMNS], theme.FAINT, theme.inside(self.rect).cut_top(26)[0]
        )
        if not self.rows:
            yield Text(self.rect, say("No run has been finished yet"), 20, theme.FAINT, "centre")


def _cells(row: Sequence[str], colour: Colour, rect: Rect) -> Iterator[Mark]:
    rect = rect.inset(14, 0)
    for text, wide in zip(row, _COLUMNS.values(), strict=True):
        cell, rect = rect.cut_left(wide - 8, 8)
        yield Text(cell, text, 17, colour)
