"""GE Dump on screen. It shows the moment before it was opened."""

from crawler.phrases import say
from crawler.play.dump import Dump, as_text, write_dump
from crawler.play.layout.scrolling_text import ScrollingText
from crawler.play.layout.widgets import Widget
from crawler.play.page import PagePanel
from crawler.play.ui import Ui


class DumpPanel(PagePanel):
    name = "GE Dump"
    floats = False
    size = (1200.0, 900.0)

    def __init__(self, ui: Ui, dump: Dump) -> None:
        super().__init__(ui.viewport, say("GE Dump"), "")
        self.ui, sections = ui, dump.sections()
        self.reader = ScrollingText(as_text(sections), 15, headings=frozenset(sections))
        self._for_file = dump.text()

    def choices(self) -> list[Widget]:
        return [Widget("write", say("Write to a file"), self._write), *super().choices()]

    def _write(self) -> None:
        try:
            self.ui.show(say("GE Dump"), say("Written to {file}", file=write_dump(self._for_file)))
        except OSError as error:
            self.ui.show(say("Not saved"), str(error))
