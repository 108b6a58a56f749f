"""Saving and loading by slot."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from crawler.play.layout import theme
from crawler.play.layout.marks import Mark, Text
from crawler.play.layout.widgets import Grid, Widget, buttons
from crawler.play.panel import Panel
from crawler.play.screens.dialogs import confirm
from crawler.play.words import clock, say
from crawler.saves import slots
from crawler.saves.slots import Listed

if TYPE_CHECKING:
    from crawler.play.game import Game


class LoadPanel(Panel):
    name = "Load"
    size = (760.0, 620.0)

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self.listed = slots.listed(game.campaign.key)

    def rows(self) -> list[Widget]:
        return [self._row(each) for each in self.listed]

    def arrange(self) -> Iterator[Grid]:
        foot, room = theme.inside(self.rect).cut_bottom(38, 10)
        yield Grid("slots", room, self.rows(), 76)
        yield buttons(foot, Widget("close", say("Back"), self.close))

    def adorn(self) -> Iterator[Mark]:
        yield from theme.window(self.rect, say(self.name), self.game.campaign.name)
        if len(self.grids) == 1:
            yield Text(self.rect, say("There is no save yet"), 20, theme.FAINT, "centre")

    def take(self, each: Listed) -> None:
        self.game.try_loading(each.slot.name)

    def _row(self, each: Listed) -> Widget:
        summary, name = each.summary, each.slot.name
        detail = say("Damaged")
        if summary:
            when = f"{summary.saved_at.astimezone():%Y-%m-%d %H:%M}"
            detail = say(
                "{place}, played {time}, saved {when}",
                place=summary.place,
                time=clock(summary.seconds),
                when=when,
            )
        note = say("The one before it will load") if summary and each.damage else ""
        picture = (each.slot.thumbnail if summary else None, None)
        return Widget(f"slot:{name}", say(name), partial(self.take, each), note, detail, lambda: picture)


class SavePanel(LoadPanel):
    name = "Save"

    def rows(self) -> list[Widget]:
        taken = {each.slot.name.casefold() for each in self.listed}
        name = next(name for number in count(1) if (name := f"Save {number}").casefold() not in taken)
        new = Widget("new", say("New save"), partial(self._save, name), detail=name)
        return [new, *super().rows()]

    def take(self, each: Listed) -> None:
        name = each.slot.name
        confirm(self.game, say(name), say("Save over it?"), say("Save"), partial(self._save, name))

    def _save(self, name: str) -> None:
        self.close()
        self.game.tidy_panels()
        self.game.try_saving(name)
