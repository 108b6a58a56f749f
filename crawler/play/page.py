"""A page of text, which scrolls if it is long."""

from collections.abc import Iterator

from crawler.phrases import authored, say
from crawler.play.layout import theme
from crawler.play.layout.marks import Mark, Rect
from crawler.play.layout.scrolling_text import ScrollingText
from crawler.play.layout.widgets import DIRECTIONS, Grid, Widget, buttons
from crawler.play.panel import Panel
from crawler.play.viewport import Viewport
from crawler.play.words import with_buttons


class PagePanel(Panel):
    name = "Page"
    floats = True
    size = (680.0, 620.0)

    def __init__(self, viewport: Viewport, title: str, text: str) -> None:
        super().__init__(viewport)
        self.title, self.reader = authored(title), ScrollingText(with_buttons(text, viewport.hub))

    def repeats(self, other: Panel | None) -> bool:
        return isinstance(other, PagePanel) and (other.title, other.reader.text) == (
            self.title,
            self.reader.text,
        )

    @property
    def rect(self) -> Rect:
        most = super().rect
        return most.centred(most.w, self.reader.height(most.w - 40) + theme.WINDOW_FRAME + 54)

    @property
    def page(self) -> Rect:
        return theme.inside(self.rect).cut_bottom(38, 16)[1]

    def choices(self) -> list[Widget]:
        return [Widget("close", say("Close"), self.close)]

    def arrange(self) -> Iterator[Grid]:
        yield buttons(theme.inside(self.rect).cut_bottom(38)[0], *self.choices())

    def draw_background(self) -> Iterator[Mark]:
        yield from theme.window(self.rect, self.title)
        yield from self.reader.draw(self.page)

    def hints(self) -> list[tuple[str, str]]:
        return super().hints() + ([("Menu Down", say("Read on"))] if self.reader.overflows(self.page) else [])

    def move(self, alias: str) -> None:
        down = DIRECTIONS[alias][1]
        self.scroll(down * 2) if down else super().move(alias)

    def scroll(self, rows: int) -> None:
        self.reader.scroll(self.page, rows * 2)
        self.revision += 1
