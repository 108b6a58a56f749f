"""The panels that a button opens and closes."""

from typing import TYPE_CHECKING

from crawler.play.panel import Panel
from crawler.play.screens.automap import MapPanel
from crawler.play.screens.battle import BattlePanel
from crawler.play.screens.dump import DumpPanel
from crawler.play.screens.journal import JournalPanel
from crawler.play.screens.party import PartyPanel
from crawler.play.screens.pause import PausePanel
from crawler.play.screens.rankings import RankingsPanel

if TYPE_CHECKING:
    from crawler.play.game import Game

_ANYWHERE: dict[str, type[RankingsPanel | DumpPanel]] = {"rankings": RankingsPanel, "dump": DumpPanel}
_IN_PLAY: dict[str, type[MapPanel | JournalPanel | PartyPanel]] = {
    "map": MapPanel,
    "journal": JournalPanel,
    "party": PartyPanel,
}


def toggle(game: "Game", route: str) -> None:
    world, top = game.world, game.panel
    if route == "overlay":
        game.overlay = not game.overlay
    elif route in _ANYWHERE:
        shown = next((panel for panel in game.panels if isinstance(panel, _ANYWHERE[route])), None)
        shown.close() if shown else game.open(_ANYWHERE[route](game))
    elif world is None or world.state.ending:
        return
    elif route == "pause" and not any(isinstance(panel, PausePanel) for panel in game.panels):
        game.open(PausePanel(game))
    elif route in _IN_PLAY:
        swaps = isinstance(top, tuple(_IN_PLAY.values()))
        if top and swaps:
            top.close()
        if (top is None or swaps or isinstance(top, BattlePanel)) and not isinstance(top, _IN_PLAY[route]):
            game.open(_IN_PLAY[route](game, world))


def escape_goes_back(panel: Panel) -> bool:
    """Otherwise the Pause alias opens the pause menu over it."""
    return panel.closable or (isinstance(panel, BattlePanel) and panel.order is not None)
