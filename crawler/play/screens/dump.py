"""GE Dump on screen. It shows the moment before it was opened."""

from typing import TYPE_CHECKING

from crawler.play import dump
from crawler.play.layout.reader import Reader
from crawler.play.layout.widgets import Widget
from crawler.play.screens.dialogs import PagePanel
from crawler.play.words import say

if TYPE_CHECKING:
    from crawler.play.game import Game


class DumpPanel(PagePanel):
    name = "GE Dump"
    floats = False
    size = (1200.0, 900.0)

    def __init__(self, game: "Game") -> None:
        super().__init__(game, say("GE Dump"), "")
        sections = dump.dump_sections(game)
        self.reader = Reader(dump.as_text(sections), 15, headings=frozenset(sections))
        self._for_file = dump.dump_text(game)

    def choices(self) -> list[Widget]:
        return [Widget("write", say("Write to a file"), self._write), *super().choices()]

    def _write(self) -> None:
        try:
            self.game.show(say("GE Dump"), say("Written to {file}", file=dump.write_dump(self._for_file)))
        except OSError as error:
            self.game.show(say("Not saved"), str(error))
