"""Saving and loading by slot."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from crawler.phrases import say
from crawler.play.layout import theme
from crawler.play.layout.marks import Mark, Text
from crawler.play.layout.widgets import Grid, Widget, buttons
from crawler.play.panel import Panel
from crawler.play.saving import Saves
from crawler.play.screens.dialogs import confirm
from crawler.play.ui import Ui
from crawler.play.words import save_title, time_played
from crawler.saves.slots import LEFT_ALONE, Listed


class LoadPanel(Panel):
    name = "Load"
    size = (760.0, 620.0)

    def __init__(self, ui: Ui, saves: Saves) -> None:
        super().__init__(ui.viewport)
        self.ui, self.saves, self.listed = ui, saves, saves.listed()
        self._why_unlisted = saves.why_unlisted()

    def rows(self) -> list[Widget]:
        return [self._row(each) for each in self.listed]

    def arrange(self) -> Iterator[Grid]:
        foot, room = theme.inside(self.rect).cut_bottom(38, 10)
        yield Grid("slots", room, self.rows(), 76)
        yield buttons(foot, Widget("close", say("Back"), self.close))

    def draw_background(self) -> Iterator[Mark]:
        yield from theme.window(self.rect, say(self.name), self.saves.campaign_name)
        if len(self.grids) == 1:
            words = say("There is no save yet")
            if self._why_unlisted:
                words = say("The saves cannot be read: {cause}", cause=self._why_unlisted)
            yield Text(self.rect, words, 20, theme.FAINT, "centre")

    def take(self, each: Listed) -> None:
        self.saves.try_loading(each.slot.name)

    def _row(self, each: Listed) -> Widget:
        summary, name = each.summary, each.slot.name
        detail = _why_not_loaded(each)
        if summary:
            when = f"{summary.saved_at.astimezone():%Y-%m-%d %H:%M}"
            detail = say(
                "{place}, played {time}, saved {when}",
                place=summary.place,
                time=time_played(summary.seconds),
                when=when,
            )
        note = say("The one before it will load") if summary and each.damage else ""
        picture = (each.slot.thumbnail if summary else None, None)
        return Widget(
            f"slot:{name}", save_title(name), partial(self.take, each), note, detail, lambda: picture
        )


def _why_not_loaded(each: Listed) -> str:
    if each.code == "newer-save":
        return say("From a newer Crawler; update the game to load it")
    return say("Cannot be read") if each.code == "unreadable-save" else say("Damaged")


class SavePanel(LoadPanel):
    name = "Save"

    def rows(self) -> list[Widget]:
        taken = {each.slot.name.casefold() for each in self.listed}
        name = next(name for number in count(1) if (name := f"Save {number}").casefold() not in taken)
        new = Widget("new", say("New save"), partial(self._save, name), detail=save_title(name))
        return [new, *super().rows()]

    def take(self, each: Listed) -> None:
        name = each.slot.name
        if each.code in LEFT_ALONE:
            self.saves.try_saving(name)  # It is refused, with the reason.
            return
        confirm(self.ui, save_title(name), say("Save over it?"), say("Save"), partial(self._save, name))

    def _save(self, name: str) -> None:
        self.close()
        self.ui.panels.remove_closed()
        self.saves.try_saving(name)
