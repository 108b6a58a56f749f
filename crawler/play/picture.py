"""The whole interface as layers of marks, from back to front."""

from collections.abc import Callable, Iterable

from crawler.play import ge_hud, hud
from crawler.play.game import Game
from crawler.play.layout import theme
from crawler.play.layout.marks import Box, Layer, Mark
from crawler.play.panel import Panel
from crawler.play.screens.battle import BattlePanel

_SLOW_SECONDS = 0.1


class Composer:
    """Lays out again only what may have changed."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[object, Layer]] = {}
        self._frame_ms = 16.7

    def layers(self, game: Game) -> dict[str, Layer]:
        world, top = game.world, game.panel
        self._frame_ms += (game.frame_seconds * 1000 - self._frame_ms) * 0.1
        beat = (int(game.clock / _SLOW_SECONDS), game.screen, id(world))
        layers: dict[str, Layer] = {}
        fighting = isinstance(top, BattlePanel)
        if world and top is None:
            for slow in (hud.party, hud.objective, hud.reminders):
                layers[slow.__name__] = self._keep(slow.__name__, beat, slow, game, world)
            for quick in (hud.compass, hud.crosshair, hud.banner):
                layers[quick.__name__] = tuple(quick(game, world))
        for depth, panel in enumerate(_showing(game.panels)):
            if panel.shaded:
                layers[f"shade {depth}"] = (Box(game.screen, theme.SHADE),)
            look = (panel, panel.revision, game.hub.last_device.family)
            layers[f"panel {depth}"] = self._keep(f"panel {depth}", look, panel.draw)
        if isinstance(top, BattlePanel):
            layers["numbers"] = tuple(top.numbers())
        if world and (top is None or fighting):
            for part in (hud.wounds, hud.log, hud.hint, hud.captions):
                layers[part.__name__] = tuple(part(game, world))
        if top:
            layers["footer"] = tuple(ge_hud.footer(game, top))
        if game.alert:
            layers["alert"] = tuple(hud.alert(game))
        if game.overlay:
            layers["overlay"] = self._keep("overlay", beat, hud.overlay, game, self._frame_ms)
        if top and game.router.pointing and game.hub.last_device.kind == "gamepad":
            layers["cursor"] = tuple(hud.cursor(game))
        self._kept = {name: kept for name, kept in self._kept.items() if name in layers}
        return layers

    def _keep(self, name: str, key: object, make: Callable[..., Iterable[Mark]], *given: object) -> Layer:
        if name not in self._kept or self._kept[name][0] != key:
            self._kept[name] = (key, tuple(make(*given)))
        return self._kept[name][1]


def _showing(panels: list[Panel]) -> list[Panel]:
    first = len(panels) - 1
    while first > 0 and panels[first].floats:
        first -= 1
    return panels[max(first, len(panels) - 3, 0) :]
