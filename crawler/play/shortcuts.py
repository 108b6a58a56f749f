"""What a button does from anywhere: it opens or closes a panel, or saves or loads."""

from collections.abc import Callable
from functools import partial

from crawler.play.act_runner import ActRunner
from crawler.play.autowalk import Autopilot
from crawler.play.dump import Dump
from crawler.play.hints import Hints
from crawler.play.panel import Panel
from crawler.play.preferences import Preferences
from crawler.play.saving import Saves
from crawler.play.screens.automap import MapPanel
from crawler.play.screens.battle import BattlePanel
from crawler.play.screens.dump import DumpPanel
from crawler.play.screens.hint import HintPanel
from crawler.play.screens.journal import JournalPanel
from crawler.play.screens.party import PartyPanel
from crawler.play.screens.pause import PausePanel
from crawler.play.screens.rankings import RankingsPanel
from crawler.play.session import Session
from crawler.play.ui import Ui
from crawler.records import dataclass
from crawler.saves import slots
from crawler.world.world import World


@dataclass(frozen=True)
class Shortcuts:
    """It holds what its panels are made from, and hands each panel its own part."""

    ui: Ui
    session: Session
    saves: Saves
    preferences: Preferences
    runner: ActRunner
    autopilot: Autopilot
    dump: Dump
    hints: Hints

    def take(self, route: str) -> None:
        ui, session = self.ui, self.session
        if route == "quicksave":
            self.saves.try_saving(slots.QUICKSAVE)
        elif route == "quickload":
            self.saves.try_loading(slots.QUICKSAVE)
        elif route == "overlay":
            ui.overlay = not ui.overlay
        elif route == "rankings":
            self._toggle(RankingsPanel, lambda: RankingsPanel(ui.viewport, session.rules_world))
        elif route == "dump":
            self._toggle(DumpPanel, lambda: DumpPanel(ui, self.dump))
        elif session.world and not session.world.state.ending:
            self._take_in_play(route, session.world)

    def _take_in_play(self, route: str, world: World) -> None:
        ui = self.ui
        if route == "pause" and not ui.panels.find(PausePanel):
            ui.panels.open(
                PausePanel(ui, self.session, self.saves, self.preferences, partial(self._hint, world))
            )
        elif route == "map":
            self._swap_to(MapPanel, lambda: MapPanel(ui, self.runner, self.autopilot, world))
        elif route == "journal":
            self._swap_to(JournalPanel, lambda: JournalPanel(ui.viewport, ui.feed.messages, world))
        elif route == "party":
            self._swap_to(PartyPanel, lambda: PartyPanel(ui, self.runner, world))
        elif route == "hint":
            self._hint(world)

    def _hint(self, world: World) -> None:
        """It takes the place of the map, the journal or the party, and cannot break into a shop or a page."""
        panels = self.ui.panels
        top = panels.top
        if isinstance(top, HintPanel):
            top.ask()
        elif top is None or isinstance(top, MapPanel | JournalPanel | PartyPanel | PausePanel | BattlePanel):
            if top and top.closable:
                top.close()
                panels.remove_closed()
            panels.open(HintPanel(self.ui, self.hints, world, partial(self.take, "map")))

    def _toggle(self, kind: type[Panel], make: Callable[[], Panel]) -> None:
        shown = self.ui.panels.find(kind)
        shown.close() if shown else self.ui.panels.open(make())

    def _swap_to(self, kind: type[Panel], make: Callable[[], Panel]) -> None:
        """The map, the journal and the party take each other's place. A panel's own button closes it."""
        top = self.ui.panels.top
        swaps = isinstance(top, MapPanel | JournalPanel | PartyPanel)
        if top and swaps:
            top.close()
        if (top is None or swaps or isinstance(top, BattlePanel)) and not isinstance(top, kind):
            self.ui.panels.open(make())
