"""Small panels: a list of options, a question to confirm, and the choice that an effect waits on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from crawler.content import steps
from crawler.phrases import authored, say
from crawler.play import acts
from crawler.play.act_runner import ActRunner
from crawler.play.layout import theme
from crawler.play.layout.marks import Mark, Rect
from crawler.play.layout.widgets import Grid, Widget, stack_height
from crawler.play.panel import Panel
from crawler.play.ui import Ui
from crawler.play.words import with_buttons
from crawler.world.inventory import shown_price
from crawler.world.step_runner import choice_label
from crawler.world.world import World


class MenuPanel(Panel):
    """Choosing an option closes it."""

    name = "Menu"
    floats = True
    size = (560.0, 620.0)

    def __init__(self, ui: Ui, title: str, text: str, options: Sequence[Widget]) -> None:
        super().__init__(ui.viewport)
        self.panels = ui.panels
        self.title, self.text, self._options = title, text, options

    def options(self) -> Sequence[Widget]:
        return self._options

    def aside(self) -> str:
        """Beside the title."""
        return ""

    @property
    def row(self) -> float:
        return 52 if any(option.detail for option in self.options()) else 38

    @property
    def rect(self) -> Rect:
        most = super().rect
        return most.centred(
            most.w, theme.WINDOW_FRAME + self._text_height() + stack_height(len(self.options()), self.row)
        )

    def arrange(self) -> Iterator[Grid]:
        options = [
            replace(option, activate=partial(self._take, option.activate)) for option in self.options()
        ]
        yield Grid("options", theme.inside(self.rect).cut_top(self._text_height())[1], options, self.row)

    def draw_background(self) -> Iterator[Mark]:
        yield from theme.window(self.rect, authored(self.title), self.aside())
        yield from theme.paragraph(
            theme.inside(self.rect).cut_top(self._text_height() - 12)[0], self.text, 18
        )

    def _text_height(self) -> float:
        return min(250, theme.height_of(self.text, 18, self.size[0] - 40)) + 12 if self.text else 0

    def _take(self, action: Callable[[], object]) -> None:
        self.is_open = not self.closable
        self.panels.remove_closed()
        action()


def confirm(ui: Ui, title: str, text: str, verb: str, action: Callable[[], object]) -> None:
    """The focus starts on the safe answer."""
    options = [Widget("no", say("Cancel"), lambda: None), Widget("yes", verb, action)]
    ui.panels.open(MenuPanel(ui, title, text, options))


class ChoicePanel(MenuPanel):
    name = "Choice"
    closable = False
    size = (720.0, 620.0)

    def __init__(self, ui: Ui, runner: ActRunner, world: World) -> None:
        super().__init__(ui, say("Choose"), "", ())
        self.runner, self.world = runner, world

    def aside(self) -> str:
        """The party's purse, when an option has a price."""
        state = self.world.state
        asking = steps.all_steps(state.frames[0].steps[:1] if state.frames else ())
        if any(isinstance(step, steps.Adjust) and step.attribute == "essence" for step in asking):
            return say("You have {essence}", essence=shown_price(self.world, state.party.essence))
        return ""

    def options(self) -> Sequence[Widget]:
        choice = self.world.state.choice
        self.text = with_buttons(choice.prompt, self.viewport.hub) if choice else ""
        units = {label: label for label in map(choice_label, self.world.units_in_play())}
        return [
            Widget(f"option:{number}", units.get(label, label), partial(self.runner.run, acts.Answer(number)))
            for number, label in enumerate(choice.options if choice else ())
        ]

    @property
    def rect(self) -> Rect:
        self.options()
        return super().rect
