"""Small panels: a page of text, a list of options, and the choice that an effect waits on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from crawler.play import acts
from crawler.play.layout import theme
from crawler.play.layout.marks import Mark, Rect
from crawler.play.layout.reader import Reader
from crawler.play.layout.widgets import DIRECTIONS, Grid, Widget, buttons, stack_height
from crawler.play.panel import Panel
from crawler.play.words import say, with_buttons
from crawler.world.world import World

if TYPE_CHECKING:
    from crawler.play.game import Game

_FRAME = 84  # A window's height beyond what is inside it.


class PagePanel(Panel):
    name = "Page"
    floats = True
    size = (680.0, 620.0)

    def __init__(self, game: "Game", title: str, text: str) -> None:
        super().__init__(game)
        self.title, self.reader = title, Reader(with_buttons(text, game.hub))

    def repeats(self, other: Panel | None) -> bool:
        return isinstance(other, PagePanel) and (other.title, other.reader.text) == (
            self.title,
            self.reader.text,
        )

    @property
    def rect(self) -> Rect:
        most = super().rect
        return most.centred(most.w, self.reader.height(most.w - 40) + _FRAME + 54)

    @property
    def page(self) -> Rect:
        return theme.inside(self.rect).cut_bottom(38, 16)[1]

    def choices(self) -> list[Widget]:
        return [Widget("close", say("Close"), self.close)]

    def arrange(self) -> Iterator[Grid]:
        yield buttons(theme.inside(self.rect).cut_bottom(38)[0], *self.choices())

    def adorn(self) -> Iterator[Mark]:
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


class MenuPanel(Panel):
    """Choosing an option closes it."""

    name = "Menu"
    floats = True
    size = (560.0, 620.0)

    def __init__(self, game: "Game", title: str, text: str, options: Sequence[Widget]) -> None:
        super().__init__(game)
        self.title, self.text, self._options = title, text, options

    def options(self) -> Sequence[Widget]:
        return self._options

    @property
    def row(self) -> float:
        return 52 if any(option.detail for option in self.options()) else 38

    @property
    def rect(self) -> Rect:
        most = super().rect
        return most.centred(
            most.w, _FRAME + self._text_height() + stack_height(len(self.options()), self.row)
        )

    def arrange(self) -> Iterator[Grid]:
        options = [
            replace(option, activate=partial(self._take, option.activate)) for option in self.options()
        ]
        yield Grid("options", theme.inside(self.rect).cut_top(self._text_height())[1], options, self.row)

    def adorn(self) -> Iterator[Mark]:
        yield from theme.window(self.rect, self.title)
        yield from theme.paragraph(
            theme.inside(self.rect).cut_top(self._text_height() - 12)[0], self.text, 18
        )

    def _text_height(self) -> float:
        return min(250, theme.height_of(self.text, 18, self.size[0] - 40)) + 12 if self.text else 0

    def _take(self, action: Callable[[], object]) -> None:
        self.is_open = not self.closable
        self.game.tidy_panels()
        action()


def confirm(game: "Game", title: str, text: str, verb: str, action: Callable[[], object]) -> None:
    """The focus starts on the safe answer."""
    options = [Widget("no", say("Cancel"), lambda: None), Widget("yes", verb, action)]
    game.open(MenuPanel(game, title, text, options))


class ChoicePanel(MenuPanel):
    name = "Choice"
    closable = False
    size = (720.0, 620.0)

    def __init__(self, game: "Game", world: World) -> None:
        super().__init__(game, say("Choose"), "", ())
        self.world = world

    def options(self) -> Sequence[Widget]:
        choice = self.world.state.choice
        self.text = with_buttons(choice.prompt, self.game.hub) if choice else ""
        return [
            Widget(f"option:{number}", label, partial(self.game.act, acts.Answer(number)))
            for number, label in enumerate(choice.options if choice else ())
        ]

    @property
    def rect(self) -> Rect:
        self.options()
        return super().rect
