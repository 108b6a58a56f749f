"""The pause menu."""

from collections.abc import Callable, Iterator
from functools import partial

from crawler.phrases import say
from crawler.play.layout import theme
from crawler.play.layout.marks import Mark
from crawler.play.layout.widgets import Grid, Widget, stack_height
from crawler.play.panel import Panel
from crawler.play.preferences import Preferences
from crawler.play.saving import Saves
from crawler.play.screens.dialogs import confirm
from crawler.play.screens.settings import SettingsPanel
from crawler.play.screens.slots import LoadPanel, SavePanel
from crawler.play.session import Session
from crawler.play.ui import Ui
from crawler.play.words import time_played
from crawler.saves.slots import ON_LEAVING
from crawler.world.score import play_seconds


class PausePanel(Panel):
    name = "Pause"
    size = (400.0, theme.WINDOW_FRAME + stack_height(7, 42))

    def __init__(
        self,
        ui: Ui,
        session: Session,
        saves: Saves,
        preferences: Preferences,
        ask_for_hint: Callable[[], None],
    ) -> None:
        super().__init__(ui.viewport)
        self.ui, self.session, self.saves, self.preferences = ui, session, saves, preferences
        self.ask_for_hint = ask_for_hint

    def arrange(self) -> Iterator[Grid]:
        ui, session, saves = self.ui, self.session, self.saves
        options = [
            Widget("resume", say("Resume"), self.close),
            Widget("save", say("Save"), lambda: ui.panels.open(SavePanel(ui, saves))),
            Widget("load", say("Load"), lambda: ui.panels.open(LoadPanel(ui, saves))),
            Widget("hint", say("Hint"), self.ask_for_hint),
            Widget("settings", say("Settings"), lambda: ui.panels.open(SettingsPanel(ui, self.preferences))),
            Widget("title", say("Save and go to the title"), partial(self._leave, session.show_title)),
            Widget("quit", say("Save and quit"), partial(self._leave, session.quit)),
        ]
        yield Grid("options", theme.inside(self.rect), options, 42)

    def draw_background(self) -> Iterator[Mark]:
        yield from theme.window(self.rect, say("Paused"), time_played(play_seconds(self.session.rules_world)))

    def _leave(self, go: Callable[[], object]) -> None:
        if self.saves.try_saving(ON_LEAVING):
            go()
        else:
            report, warning = self.ui.panels.pop(), say("What you did since the last save will be lost.")
            confirm(self.ui, say("Not saved"), warning, say("Leave"), go)
            self.ui.panels.open(report)
