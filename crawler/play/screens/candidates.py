"""Picking the party for a new game: a card for each candidate, and all about the one last looked at."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from crawler.phrases import authored, numeral, say
from crawler.play.layout import cards, theme
from crawler.play.layout.marks import Box, Mark, Picture, Rect, Text
from crawler.play.layout.widgets import Grid, Widget, buttons
from crawler.play.panel import Panel
from crawler.play.session import Session
from crawler.play.viewport import Viewport
from crawler.saves import slots
from crawler.world.descriptions import describe_for
from crawler.world.start import mustered
from crawler.world.state import Unit
from crawler.world.world import World

_CARD, _WIDEST_CARD = "candidate:", 190
_SPRITE, _NAME, _MARGIN = 40, 22, 8  # Of an ability's cell.


class CandidatesPanel(Panel):
    """The suggested party is picked and the focus is on Begin, so one press goes on."""

    name = "Candidates"
    size = (1080.0, 640.0)

    def __init__(
        self,
        viewport: Viewport,
        session: Session,
        difficulty: str,
        begin: Callable[[Sequence[str]], object],
        go_back: Callable[[], object],
    ) -> None:
        super().__init__(viewport)
        self.campaign, self._title_world = session.campaign, session.rules_world
        self._difficulty, self._begin, self._go_back = difficulty, begin, go_back
        self.picked = list(self.campaign.file.party)
        self.wanted, self.shown, self.focus = len(self.picked), self.picked[0], "begin"
        self._previews: dict[str, World] = {}

    def arrange(self) -> Iterator[Grid]:
        row, _, _, foot = self._parts()
        names = self.campaign.file.candidates
        widgets = [
            Widget(_CARD + name, name, partial(self._toggle, name), paint=partial(self._draw_card, name))
            for name in names
        ]
        yield Grid("candidates", row.centred(len(names) * _WIDEST_CARD, row.h), widgets, row.h, len(names))
        if (abilities := self._abilities()).rows > abilities.rows_shown:
            yield abilities  # The focus goes there only to scroll them.
        missing = "" if self._full else say("Pick {count} more", count=self.wanted - len(self.picked))
        yield buttons(
            foot,
            Widget("back", say("Back"), self.back),
            *[Widget("lead", say("Put first"), self._lead)] * (self.wanted > 1),
            Widget("begin", say("Begin"), lambda: self._begin(self.picked), refusal=missing),
        )

    def draw_background(self) -> Iterator[Mark]:
        _, about, _, foot = self._parts()
        count = say("{picked} of {wanted} picked", picked=len(self.picked), wanted=self.wanted)
        yield from theme.window(self.rect, say("Pick your party"), count)
        yield from self._draw_about(about)
        if (abilities := self._abilities()).rows <= abilities.rows_shown:
            for widget, cell in abilities.first_shown:
                yield Box(cell, theme.ROW)
                yield from widget.paint(cell) if widget.paint else ()
        if self.picked and self.wanted > 1:
            leads = say("{name} leads.", name=self.campaign.kinds[self.picked[0]].name)
            yield Text(foot.cut_right(3 * 170, 12)[1], leads, 16, theme.FAINT)

    def hints(self) -> list[tuple[str, str]]:
        if not self.focus.startswith(_CARD):
            return [*super().hints(), ("Menu Up", say("To the cards"))]
        verb = say("Leave behind") if self.shown in self.picked else say("Pick")
        return [("Action A", verb), ("Action B", say("Back"))]

    def neighbour(self, widget_id: str, alias: str) -> str:
        """Leaving the cards and coming back does not change whom the screen is about."""
        found = super().neighbour(widget_id, alias)
        if found.startswith(_CARD) and not widget_id.startswith(_CARD):
            return _CARD + self.shown
        return "begin" if found in ("back", "lead") and alias == "Menu Down" else found

    def set_focus(self, widget_id: str) -> None:
        if widget_id.startswith(_CARD) and widget_id != _CARD + self.shown:
            self.shown = widget_id.removeprefix(_CARD)
            self._first_rows.clear()
            self.refresh()
        super().set_focus(widget_id)

    def back(self) -> None:
        self.close()
        self._go_back()

    @property
    def _full(self) -> bool:
        return len(self.picked) == self.wanted

    def _toggle(self, name: str) -> None:
        self.set_focus(_CARD + name)
        if self.wanted == 1:
            self.picked = [name]
        elif name in self.picked:
            self.picked.remove(name)
        else:
            self._add(name, len(self.picked))
        self.refresh()

    def _lead(self) -> None:
        if self.shown in self.picked:
            self.picked.remove(self.shown)
        self._add(self.shown, 0)
        self.refresh()

    def _add(self, name: str, place: int) -> None:
        if self._full:
            self.notice = say("The party is full. Leave one behind first.")
        else:
            self.picked.insert(place, name)

    def _preview(self) -> tuple[World, Unit]:
        """The one that is shown, as it would set out at the head of the suggested party."""
        if self.shown not in self._previews:
            party = [*dict.fromkeys((self.shown, *self.campaign.file.party))][: self.wanted]
            self._previews[self.shown] = mustered(
                self.campaign, 0, self._difficulty, slots.own_layers()[0], party
            )
        world = self._previews[self.shown]
        return world, world.state.party.units[0]

    def _parts(self) -> tuple[Rect, Rect, Rect, Rect]:
        """The cards, the one that is shown, its abilities, and the buttons."""
        foot, room = theme.inside(self.rect).cut_bottom(38, 12)
        row, room = room.cut_top(min(206, room.h * 0.39), 14)
        about, abilities = room.cut_left(room.w * 0.3, 18)
        return row, about, abilities, foot

    def _abilities(self) -> Grid:
        (world, unit), room = self._preview(), self._parts()[2]
        known = (world.campaign.abilities[stack.item] for stack in unit.ready)
        does = {each.name: describe_for(world, unit, each) or authored(each.text) for each in known}
        widgets = [
            Widget(f"about:{name}", name, lambda: None, paint=partial(_draw_ability, world, name, words))
            for name, words in does.items()
        ]

        def grid(columns: int, size: float) -> Grid:
            wide = (room.w - 12) / columns - 4 - _SPRITE - 3 * _MARGIN
            tallest = max((theme.height_of(words, size, wide) for words in does.values()), default=0)
            tall = max(_SPRITE, _NAME + tallest) + _MARGIN
            return Grid("abilities", room, widgets, min(room.h, tall), columns)

        tries = (grid(columns, size) for size in (15, 13) for columns in (1, 2))
        return next((each for each in tries if each.rows <= each.rows_shown), None) or grid(1, 14)

    def _draw_card(self, name: str, cell: Rect) -> Iterator[Mark]:
        """A number says that it is picked, so that does not rest on colour alone."""
        kind, is_picked = self.campaign.kinds[name], name in self.picked
        band, room = cell.inset(4).cut_top(18, 4)
        label, room = room.cut_bottom(24, 2)
        side = min(room.w, room.h)
        yield cards.portrait_of(self._title_world, kind, kind.name, room.centred(side, side), not is_picked)
        ink = theme.INK if is_picked else theme.FAINT
        yield Text(label, authored(kind.name), 18, ink, "centre", is_picked)
        if is_picked:
            yield Box(band, theme.AMBER)
            yield Text(band, numeral(self.picked.index(name) + 1), 15, theme.BLACK, "centre", True)
        if name == self.shown:
            yield Box(Rect(cell.x, cell.bottom, cell.w, 3), theme.AMBER)

    def _draw_about(self, rect: Rect) -> Iterator[Mark]:
        world, unit = self._preview()
        name, rect = rect.cut_top(34, 4)
        yield Text(name, authored(unit.name), 26, theme.AMBER, bold=True)
        health, rect = rect.cut_top(18, 10)
        yield from cards.health_bar(world, unit, health)
        yield from theme.paragraph(rect, authored(world.kind(unit).text), 17)


def _draw_ability(world: World, name: str, does: str, cell: Rect) -> Iterator[Mark]:
    place, room = cell.inset(_MARGIN, _MARGIN / 2).cut_left(_SPRITE, _MARGIN)
    sprite = cards.sprite_of(world, world.campaign.abilities[name])
    yield Picture(place.centred(_SPRITE, _SPRITE), *sprite, grey_box=True)
    title, room = room.cut_top(_NAME)
    yield Text(title, authored(name), 16, theme.AMBER, bold=True)
    yield from theme.paragraph(room, does, 15)
