"""The pause menu."""

from collections.abc import Callable, Iterator
from functools import partial

from crawler.play.layout import theme
from crawler.play.layout.marks import Mark
from crawler.play.layout.widgets import Grid, Widget, stack_height
from crawler.play.panel import Panel
from crawler.play.screens.dialogs import confirm
from crawler.play.screens.settings import SettingsPanel
from crawler.play.screens.slots import LoadPanel, SavePanel
from crawler.play.words import clock, say
from crawler.saves.slots import ON_LEAVING
from crawler.world.score import play_seconds


class PausePanel(Panel):
    name = "Pause"
    size = (400.0, 84 + stack_height(6, 42))

    def arrange(self) -> Iterator[Grid]:
        game = self.game
        options = [
            Widget("resume", say("Resume"), self.close),
            Widget("save", say("Save"), lambda: game.open(SavePanel(game))),
            Widget("load", say("Load"), lambda: game.open(LoadPanel(game))),
            Widget("settings", say("Settings"), lambda: game.open(SettingsPanel(game))),
            Widget("title", say("Save and go to the title"), partial(self._leave, game.show_title)),
            Widget(
                "quit", say("Save and quit"), partial(self._leave, partial(setattr, game, "quitting", True))
            ),
        ]
        yield Grid("options", theme.inside(self.rect), options, 42)

    def adorn(self) -> Iterator[Mark]:
        yield from theme.window(self.rect, say("Paused"), clock(play_seconds(self.game.rules_world)))

    def _leave(self, go: Callable[[], object]) -> None:
        game = self.game
        if game.try_saving(ON_LEAVING):
            go()
        else:
            report = game.panels.pop()
            confirm(
                game,
                say("Not saved"),
                say("What you did since the last save will be lost."),
                say("Leave"),
                go,
            )
            game.open(report)
