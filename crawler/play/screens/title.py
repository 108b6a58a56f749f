"""The title screen, and the list of campaigns."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from crawler.content.campaign import CampaignFile
from crawler.content.files import read_json, validated
from crawler.content.loading import load_campaign, shipped_campaigns
from crawler.folders import home_folder
from crawler.play.layout import theme
from crawler.play.layout.marks import Box, Mark, Rect, Text
from crawler.play.layout.widgets import Grid, Widget, stack_height
from crawler.play.panel import Panel
from crawler.play.screens.dialogs import MenuPanel
from crawler.play.screens.settings import SettingsPanel
from crawler.play.screens.slots import LoadPanel
from crawler.play.words import clock, say
from crawler.rules import Fault
from crawler.saves import slots

if TYPE_CHECKING:
    from crawler.play.game import Game


class TitlePanel(Panel):
    name = "Title"
    closable = shaded = False

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self.latest = next((each for each in slots.listed(game.campaign.key) if each.summary), None)
        self.focus = "continue" if self.latest else "new"

    @property
    def rect(self) -> Rect:
        screen = self.game.screen
        return Rect(max(64, screen.w / 2 - 620), 0, 460, screen.h - theme.FOOTER).centred(460, 520)

    def arrange(self) -> Iterator[Grid]:
        game, summary = self.game, self.latest and self.latest.summary
        options = [
            Widget(
                "continue",
                say("Continue"),
                partial(game.try_loading, self.latest.slot.name if self.latest else ""),
                f"{summary.place}, {clock(summary.seconds)}" if summary else "",
                refusal="" if summary else "There is no save yet",
            ),
            Widget("new", say("New game"), self._new_game),
            Widget("load", say("Load"), lambda: game.open(LoadPanel(game))),
            Widget("campaigns", say("Campaigns"), lambda: game.open(_campaigns(game))),
            Widget("settings", say("Settings"), lambda: game.open(SettingsPanel(game))),
            Widget("quit", say("Quit"), partial(setattr, game, "quitting", True)),
        ]
        yield Grid(
            "options", self.rect.cut_bottom(stack_height(len(options), 42))[0]._replace(w=340), options, 42
        )

    def adorn(self) -> Iterator[Mark]:
        rect, campaign = self.rect, self.game.campaign
        solid, fading = self.game.screen.cut_left(rect.x + 260)
        yield Box(solid, theme.GLASS)
        yield Box(fading.cut_left(420)[0], theme.GLASS, theme.CLEAR)
        yield Text(rect.cut_top(84)[0], "CRAWLER", 80, theme.INK, bold=True)
        yield from theme.stripes(Rect(rect.x, rect.y + 88, 340, 9))
        yield Text(Rect(rect.x, rect.y + 106, rect.w, 38), campaign.name, 30, theme.AMBER, bold=True)
        yield from theme.paragraph(Rect(rect.x, rect.y + 146, 420, 92), campaign.file.description, 17)

    def _new_game(self) -> None:
        game, names = self.game, self.game.campaign.file.difficulties
        if len(names) < 2:
            self._begin("")
            return
        options = [
            Widget(f"difficulty:{name}", name.capitalize(), partial(self._begin, name)) for name in names
        ]
        menu = MenuPanel(game, say("Difficulty"), "", options)
        menu.focus = f"difficulty:{game.campaign.default_difficulty}"
        game.open(menu)

    def _begin(self, difficulty: str) -> None:
        try:
            slots.keep_earlier_run(self.game.campaign.key)
        except Fault as fault:
            self.game.start(None, difficulty)
            self.game.show(say("Not saved"), str(fault))
        else:
            self.game.start(None, difficulty)


def _campaigns(game: "Game") -> MenuPanel:
    own = home_folder() / "campaigns"
    folders = [*shipped_campaigns().values(), *(path.parent for path in sorted(own.glob("*/campaign.json")))]
    options = []
    for folder in dict.fromkeys(folders):
        try:
            file = validated(CampaignFile, read_json(folder / "campaign.json"), folder / "campaign.json")
            name, detail = file.name or folder.name, say("Floors: {count}", count=len(file.floors))
        except Fault:
            name, detail = folder.name, say("Damaged")
        chosen = folder == game.campaign.path
        options.append(
            Widget(f"campaign:{folder.name}", name, partial(_switch, game, folder), detail, selected=chosen)
        )
    return MenuPanel(
        game, say("Campaigns"), say("To add one, put its folder in {folder}", folder=own), options
    )


def _switch(game: "Game", folder: Path) -> None:
    try:
        game.show_title(load_campaign(folder))
    except Fault as fault:
        game.show(say("Not loaded"), str(fault))
