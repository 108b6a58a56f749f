"""A conversation: the speaker's portrait and name, what it says, and the answers on offer."""

from collections.abc import Iterator
from functools import partial

from crawler.content.conversations import END_THE_TALK, LEAVE
from crawler.phrases import authored, joined, say
from crawler.play import acts
from crawler.play.act_runner import ActRunner
from crawler.play.layout import cards, theme
from crawler.play.layout.marks import Box, Mark, Rect
from crawler.play.layout.scrolling_text import ScrollingText
from crawler.play.layout.widgets import Grid, Widget, stack_height
from crawler.play.panel import Panel
from crawler.play.viewport import Viewport
from crawler.play.words import with_buttons
from crawler.world.state import Choice
from crawler.world.world import World

_FACE, _GAP, _TALLEST_ROW, _SIZE = 128, 14, 100, 18


class TalkPanel(Panel):
    """It sits low on the screen, so that the speaker can be seen."""

    name = "Talk"
    closable = False
    floats = True
    shaded = False
    size = (860.0, 520.0)

    def __init__(self, viewport: Viewport, runner: ActRunner, world: World) -> None:
        super().__init__(viewport)
        self.runner, self.world = runner, world
        self.speaker, self.kind, self.greeting = "", "", ""
        self._choice: Choice | None = None
        self._reader = ScrollingText("")
        self._labels: list[str] = []

    def _follow_the_world(self) -> None:
        """A new question starts at the top of its text and of its answers."""
        choice, talk, hub = self.world.state.choice, self.world.state.talk, self.viewport.hub
        if choice is None:
            return
        if talk:
            self.speaker, self.kind, self.greeting = talk.speaker, talk.kind, talk.greeting
        if choice is not self._choice:
            self.greeting = self.greeting if talk or self._choice is None else ""
            self._choice, self._reader.first, self.focus = choice, 0, "option:0"
        self._reader.text = with_buttons(joined("\n\n", (self.greeting, choice.prompt)), hub)
        own = {LEAVE: say("Leave"), END_THE_TALK: say("End the talk")}
        self._labels = [own.get(each) or with_buttons(each, hub) for each in choice.options]

    def _row(self, wide: float) -> float:
        tallest = max((theme.height_of(label, _SIZE, wide - 36) for label in self._labels), default=0)
        return min(_TALLEST_ROW, max(38, tallest + 12))

    def _layout(self) -> tuple[Rect, Rect, Rect, Rect]:
        """The window, the portrait, the text and the answers. Where both are long, each gets half."""
        self._follow_the_world()
        most = super().rect
        room = theme.inside(most)
        text = max(_FACE, self._reader.height(room.w - _FACE - _GAP))
        answers = stack_height(len(self._labels), self._row(room.w))
        answers = min(answers, max(room.h / 2, room.h - _GAP - text))
        text = min(text, room.h - _GAP - answers)
        tall = theme.WINDOW_FRAME + text + _GAP + answers
        window = Rect(most.x, self.viewport.screen.h - theme.FOOTER - 14 - tall, most.w, tall)
        top, below = theme.inside(window).cut_top(text, _GAP)
        face, page = top.cut_left(_FACE, _GAP)
        return window, face.cut_top(min(_FACE, face.h))[0], page, below

    @property
    def rect(self) -> Rect:
        return self._layout()[0]

    def arrange(self) -> Iterator[Grid]:
        place = self._layout()[3]
        answers = [
            Widget(
                f"option:{number}",
                label,
                partial(self.runner.run, acts.Answer(number)),
                paint=partial(_paint_answer, label),
            )
            for number, label in enumerate(self._labels)
        ]
        yield Grid("options", place, answers, self._row(place.w))

    def draw_background(self) -> Iterator[Mark]:
        window, face, page, _ = self._layout()
        yield from theme.window(window, authored(self.speaker))
        yield Box(face, theme.ROW)
        yield cards.portrait_of(self.world, self.world.campaign.kinds.get(self.kind), self.speaker, face)
        yield from self._reader.draw(page)

    def hints(self) -> list[tuple[str, str]]:
        more = self._reader.overflows(self._layout()[2])
        return super().hints() + ([("Scroll Up", ""), ("Scroll Down", say("Read on"))] if more else [])

    def scroll(self, rows: int) -> None:
        """The text, and at its end the answers."""
        before = self._reader.first
        self._reader.scroll(self._layout()[2], rows * 2)
        self.revision += 1
        if self._reader.first == before:
            super().scroll(rows)


class GreetedChoicePanel(TalkPanel):
    """A script's choice, under the `Says` of the actor whose use brought it up."""

    name = "Choice"


def _paint_answer(label: str, cell: Rect) -> Iterator[Mark]:
    room = cell.inset(12, 4)
    tall = min(room.h, theme.height_of(label, _SIZE, room.w))
    yield from theme.paragraph(room.centred(room.w, tall), label, _SIZE)
