"""The interface as a panel uses it: to open another panel, or to tell the player something."""

from crawler.phrases import say, titled
from crawler.play.advice import Deed
from crawler.play.feed import Feed
from crawler.play.layout import theme
from crawler.play.page import PagePanel
from crawler.play.panel_stack import PanelStack
from crawler.play.viewport import Viewport
from crawler.world.events import Event, Refused


class Ui:
    def __init__(self, viewport: Viewport) -> None:
        self.viewport, self.panels, self.feed = viewport, PanelStack(), Feed()
        self.overlay = False  # GE Overlay is showing.
        self.hinted: Deed | None = None  # What the prover last advised, which the map marks.
        self._refusals: list[Event] = []

    def resize(self, pixels: tuple[int, int]) -> None:
        self.viewport.resize(pixels)
        self.panels.refresh()

    def tell(self, text: str, *, warn: bool = False) -> None:
        """One line, in the log and under a panel that hides the log."""
        self.feed.tell(text, theme.RED if warn else theme.INK)
        if (top := self.panels.top) and top.pauses:
            top.notice = text

    def show(self, title: str, text: str) -> None:
        """A page, which stays until the player closes it."""
        self.feed.messages.append(text)
        self.panels.open(PagePanel(self.viewport, title, text))

    def refuse(self, name: str, reason: str) -> None:
        """Says why what the player chose cannot be done."""
        self._refusals.append(Refused(name, reason))
        if top := self.panels.top:
            top.notice = titled(name, say(reason))

    def take_refusals(self) -> list[Event]:
        """Those since the last call, as events, so that they are heard too."""
        refusals, self._refusals = self._refusals, []
        return refusals
