"""The pick that a level has earned a unit: a card for each option."""

from collections.abc import Iterator
from functools import partial

from crawler.phrases import comma_list, say
from crawler.play import acts
from crawler.play.act_runner import ActRunner
from crawler.play.layout import ability_cards, cards, theme
from crawler.play.layout.marks import Mark, Rect, Text
from crawler.play.layout.widgets import DIRECTIONS, Grid, Widget, buttons
from crawler.play.panel import Panel
from crawler.play.ui import Ui
from crawler.world import picks
from crawler.world.state import Unit
from crawler.world.world import World


class PickPanel(Panel):
    """It goes through all that the party is owed, beginning with this unit's.

    A pick is for good, so the focus starts on putting it off: a press too many picks nothing.
    """

    name = "Pick"
    size = (940.0, 510.0)

    def __init__(self, ui: Ui, runner: ActRunner, world: World, unit: Unit) -> None:
        super().__init__(ui.viewport)
        self.runner, self.world = runner, world
        self._offer(unit)

    def _offer(self, unit: Unit) -> None:
        self.unit, self.focus = unit, "later"
        self.level, self.options = picks.pending(self.world, unit)[0]

    def _parts(self) -> tuple[Rect, Rect, Rect]:
        head, rest = theme.inside(self.rect).cut_top(56, 12)
        foot, room = rest.cut_bottom(38, 12)
        return head, room.centred(ability_cards.WIDEST * len(self.options), room.h), foot

    def arrange(self) -> Iterator[Grid]:
        _, room, foot = self._parts()
        options = [
            Widget(
                f"learn:{name}",
                name,
                partial(self._take, name),
                paint=partial(ability_cards.ability_card, self.world, self.unit, name),
            )
            for name in self.options
        ]
        yield Grid("options", room, options, room.h, len(options))
        yield buttons(foot, Widget("later", say("Decide later"), self.close))

    def draw_background(self) -> Iterator[Mark]:
        world, unit, (head, _, foot) = self.world, self.unit, self._parts()
        more = sum(len(picks.pending(world, each)) for each in world.state.party.units) - 1
        title = say("{name}, level {level}", name=unit.name, level=self.level)
        yield from theme.window(self.rect, title, say("{count} more to pick", count=more) if more > 0 else "")
        face, head = head.cut_left(head.h, 14)
        yield cards.portrait(world, unit, face)
        ask, knows = head.cut_top(30)
        yield Text(ask, say("Pick one. The choice is permanent."), 20, theme.AMBER, bold=True)
        known = comma_list(stack.item for stack in (*unit.ready, *unit.spent))
        yield from theme.paragraph(
            knows, say("Has now: {what}", what=known) if known else "", 15, theme.FAINT
        )
        words = say("A pick that is put off waits in the party panel.")
        yield Text(foot.cut_right(170, 12)[1], words, 15, theme.FAINT, "right")

    def hints(self) -> list[tuple[str, str]]:
        first = ("Menu Up", say("To the cards")) if self.focus == "later" else ("Action A", say("Pick"))
        return [first, ("Action B", say("Decide later"))]

    def neighbour(self, widget_id: str, alias: str) -> str:
        if widget_id == "later":  # Every way leads to a card.
            return f"learn:{self.options[-1 if DIRECTIONS[alias][0] > 0 else 0]}"
        return super().neighbour(widget_id, alias)

    def _take(self, name: str) -> None:
        if self.runner.run(acts.Pick(self.unit.id, name), name):
            owed = sorted(picks.owed(self.world), key=lambda unit: unit is not self.unit)
            self._offer(owed[0]) if owed else self.close()
