"""The title screen."""

from collections.abc import Iterator, Sequence
from functools import partial

from crawler.phrases import authored, composed, marked, say
from crawler.play.layout import theme
from crawler.play.layout.marks import Box, Mark, Rect, Text
from crawler.play.layout.typeface import width_of
from crawler.play.layout.widgets import Grid, Widget, stack_height
from crawler.play.panel import Panel
from crawler.play.preferences import Preferences
from crawler.play.saving import Saves
from crawler.play.screens.candidates import CandidatesPanel
from crawler.play.screens.dialogs import MenuPanel
from crawler.play.screens.settings import SettingsPanel
from crawler.play.screens.slots import LoadPanel
from crawler.play.session import Session
from crawler.play.ui import Ui
from crawler.play.words import time_played
from crawler.rules import Fault


class TitlePanel(Panel):
    name = "Title"
    closable = shaded = False

    def __init__(self, ui: Ui, session: Session, saves: Saves, preferences: Preferences) -> None:
        super().__init__(ui.viewport)
        self.ui, self.session, self.saves, self.preferences = ui, session, saves, preferences
        self.latest = saves.latest()
        self.focus = "continue" if self.latest else "new"

    @property
    def rect(self) -> Rect:
        screen = self.viewport.screen
        return Rect(max(64, screen.w / 2 - 620), 0, 460, screen.h - theme.FOOTER).centred(460, 520)

    def arrange(self) -> Iterator[Grid]:
        ui, summary = self.ui, self.latest and self.latest.summary
        options = [
            Widget(
                "continue",
                say("Continue"),
                partial(self.saves.try_loading, self.latest.slot.name if self.latest else ""),
                f"{authored(summary.place)}, {time_played(summary.seconds)}" if summary else "",
                refusal="" if summary else marked("There is no save yet"),
            ),
            Widget("new", say("New game"), self._new_game),
            Widget("load", say("Load"), lambda: ui.panels.open(LoadPanel(ui, self.saves))),
            Widget("campaigns", say("Campaigns"), self._show_campaigns),
            Widget("settings", say("Settings"), lambda: ui.panels.open(SettingsPanel(ui, self.preferences))),
            Widget("quit", say("Quit"), self.session.quit),
        ]
        yield Grid(
            "options", self.rect.cut_bottom(stack_height(len(options), 42))[0]._replace(w=340), options, 42
        )

    def draw_background(self) -> Iterator[Mark]:
        rect, campaign = self.rect, self.session.campaign
        solid, fading = self.viewport.screen.cut_left(rect.x + 260)
        yield Box(solid, theme.GLASS)
        yield Box(fading.cut_left(420)[0], theme.GLASS, theme.CLEAR)
        yield from theme.ornament(Rect(rect.x, rect.y + 88, 340, 9))
        if campaign.file.interface.logo:
            yield Text(rect.cut_top(84)[0], "CRAWLER", 80, theme.INK, bold=True)
            yield Text(
                Rect(rect.x, rect.y + 106, rect.w, 38), authored(campaign.name), 30, theme.AMBER, bold=True
            )
        else:
            size = max(30.0, min(72.0, 72 * rect.w / max(1, width_of(authored(campaign.name), 72, True))))
            yield Text(rect.cut_top(84)[0], authored(campaign.name), size, theme.INK, bold=True)
        top = 146 if campaign.file.interface.logo else 112
        yield from theme.paragraph(
            Rect(rect.x, rect.y + top, 420, 238 - top), authored(campaign.file.description), 17
        )

    def _show_campaigns(self) -> None:
        from crawler.play.screens.campaigns import CampaignsPanel  # noqa: PLC0415 (it brings in `zipfile`)

        languages = self.preferences.languages
        self.ui.panels.open(CampaignsPanel(self.ui, self.session, languages.chosen or languages.usual))

    def _new_game(self, offered: str = "") -> None:
        campaign = self.session.campaign
        names = campaign.file.difficulties
        if len(names) < 2:
            self._pick_the_party("")
            return
        notes = campaign.file.difficulty_notes
        options = [
            Widget(
                f"difficulty:{name}",
                composed(str.capitalize, name),
                partial(self._pick_the_party, name),
                paint=partial(_described, composed(str.capitalize, name), authored(notes.get(name, "")))
                if notes
                else None,
            )
            for name in names
        ]
        menu = (_DescribedMenu if notes else MenuPanel)(self.ui, say("Difficulty"), "", options)
        menu.focus = f"difficulty:{offered or campaign.default_difficulty}"
        self.ui.panels.open(menu)

    def _pick_the_party(self, difficulty: str) -> None:
        if not self.session.campaign.file.candidates:
            self._begin(difficulty)
            return
        begin = partial(self._begin, difficulty)
        back = partial(self._new_game, difficulty) if difficulty else lambda: None
        self.ui.panels.open(CandidatesPanel(self.ui.viewport, self.session, difficulty, begin, back))

    def _begin(self, difficulty: str, party: Sequence[str] = ()) -> None:
        try:
            self.saves.keep_earlier_run()
        except Fault as fault:
            self.session.start(None, difficulty, party)
            self.ui.show(say("Not saved"), str(fault))
        else:
            self.session.start(None, difficulty, party)


class _DescribedMenu(MenuPanel):
    @property
    def row(self) -> float:
        return 82


def _described(name: str, note: str, rect: Rect) -> Iterator[Mark]:
    head, below = rect.inset(12, 6).cut_top(26)
    yield Text(head, name, 20, theme.AMBER, bold=True)
    yield from theme.paragraph(below, note, 16)
