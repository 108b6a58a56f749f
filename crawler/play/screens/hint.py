"""The hints given so far for where the party stands, with the latest at the foot."""

from collections.abc import Callable, Iterator

from crawler.phrases import authored, say
from crawler.play.hints import Hints
from crawler.play.layout import theme
from crawler.play.layout.marks import Mark, Rect
from crawler.play.layout.widgets import Widget
from crawler.play.page import PagePanel
from crawler.play.ui import Ui
from crawler.play.words import with_buttons
from crawler.world.hints import ladder
from crawler.world.world import World
from ge_input import InputFrame


class HintPanel(PagePanel):
    name = "Hint"
    size = (720.0, 620.0)

    def __init__(self, ui: Ui, source: Hints, world: World, open_map: Callable[[], None]) -> None:
        super().__init__(ui.viewport, say("Hint"), "")
        self.panels, self.source, self.world, self.open_map = ui.panels, source, world, open_map
        self.focus, self._shown = "close", ("", False)
        source.give_up()
        self.ask()

    def ask(self) -> None:
        self.source.ask(self.world)
        self._write()

    def update(self, frame: InputFrame) -> None:
        self.source.collect()
        if self._shown != (self.source.answer, self.source.is_working):
            self._write()

    def close(self) -> None:
        self.source.give_up()
        super().close()

    def back(self) -> None:
        self.close()

    @property
    def rect(self) -> Rect:
        """Its size is fixed, so that the buttons stay under the cursor as the text grows."""
        return self.viewport.screen.cut_bottom(theme.FOOTER)[1].inset(14).centred(self.size[0], 360)

    def choices(self) -> list[Widget]:
        now, source = ladder(self.world), self.source
        deed = source.advice and source.advice.deed
        choices = [Widget("close", say("Close"), self.close)]
        if deed and deed.square:
            choices.insert(0, Widget("map", say("Show on the map"), self._show_on_map))
        elif now.to_come or (now.ends_with_prover and not source.answer and not source.is_working):
            label = say("A plainer hint") if now.to_come else say("Tell me what to do")
            choices.insert(0, Widget("more", label, self.ask))
        return choices

    def draw_background(self) -> Iterator[Mark]:
        now = ladder(self.world)
        count = say("{given} of {all}", given=len(now.given), all=len(now.given) + len(now.to_come))
        yield from theme.window(self.rect, self.title, count if now.given else "")
        yield from self.reader.draw(self.page)

    def _write(self) -> None:
        source = self.source
        self._shown = source.answer, source.is_working
        rungs = [f"{number}. {authored(text)}" for number, text in enumerate(ladder(self.world).given, 1)]
        last = say("Working it out…") if source.is_working else source.answer
        self.reader.text = with_buttons("\n\n".join(filter(None, [*rungs, last])), self.viewport.hub)
        self.reader.first = 10**6
        if self.focus not in (choice.id for choice in self.choices()):
            self.focus = "close"
        self.refresh()

    def _show_on_map(self) -> None:
        self.close()
        self.panels.remove_closed()
        self.open_map()
