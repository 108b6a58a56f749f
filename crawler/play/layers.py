"""The whole interface as layers of marks, from back to front."""

from collections.abc import Callable, Iterable

from crawler.phrases import current_wording
from crawler.play import field_hud, ge_hud, hud, remarks
from crawler.play.game import Game
from crawler.play.layout import theme
from crawler.play.layout.marks import Box, Layer, Mark
from crawler.play.panel import Panel
from crawler.play.screens.battle import BattlePanel
from crawler.play.screens.talk import TalkPanel
from crawler.world.crosshair import current_prompt

_SLOW_SECONDS = 0.1


class LayerComposer:
    """Lays out a layer again only when its key changes. What no key tells of shows within `_SLOW_SECONDS`."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[object, Layer]] = {}
        self._frame_ms = 16.7

    def layers(self, game: Game) -> dict[str, Layer]:
        world, top, screen, hub, feed = game.world, game.panel, game.screen, game.hub, game.ui.feed
        self._frame_ms += (game.frame_seconds * 1000 - self._frame_ms) * 0.1
        wording = current_wording()
        slow_key = (int(game.clock / _SLOW_SECONDS), screen, id(world), hub.last_device.family, wording)
        layers: dict[str, Layer] = {}
        if world and top is None:
            layers["party"] = self._keep("party", slow_key, hud.party, screen, world)
            layers["objective"] = self._keep("objective", slow_key, hud.objective, screen, hub, world)
            layers["reminders"] = self._keep(
                "reminders", slow_key, hud.reminders, screen, hub, bool(game.walk)
            )
            heading, prompt = game.view().heading, current_prompt(world)
            layers["compass"] = self._keep(
                "compass", (screen, heading, wording), hud.compass, screen, heading
            )
            layers["exposure"] = self._keep("exposure", slow_key, field_hud.exposure, screen, world)
            layers["target"] = self._keep("target", slow_key, field_hud.target, screen, world, feed)
            aim = (slow_key, prompt and (prompt.name, prompt.verb, prompt.refusal, prompt.is_calm))
            layers["crosshair"] = self._keep("crosshair", aim, hud.crosshair, screen, hub, prompt)
            layers["banner"] = self._keep("banner", (slow_key, feed.banner), hud.banner, screen, feed)
        if (epilogue := game.session.epilogue) and epilogue.darkness:
            layers["fade"] = (Box(screen, theme.faded(theme.NIGHT, epilogue.darkness)),)
        for depth, panel in enumerate(_showing(game.panels)):
            if panel.shaded:
                layers[f"shade {depth}"] = (Box(screen, theme.SHADE),)
            look = (panel, panel.revision, hub.last_device.family)
            layers[f"panel {depth}"] = self._keep(f"panel {depth}", look, panel.draw)
        if isinstance(top, BattlePanel):
            layers["numbers"] = tuple(top.numbers())
        if world and (top is None or isinstance(top, BattlePanel)):
            in_battle = world.state.battle is not None
            layers["wounds"] = tuple(hud.wounds(screen, feed, game.settings.flicker))
            above, said = top.intents.bottom if top else 200, (slow_key, in_battle)
            layers["log"] = self._keep(
                "log", (said, above, *feed.lines), hud.log, screen, feed, in_battle, above
            )
            layers["hint"] = self._keep("hint", (said, *feed.hints), hud.hint, screen, hub, feed, in_battle)
            layers["remark"] = self._keep(
                "remark", (said, *feed.remarks), remarks.remark, screen, world, feed
            )
            layers["captions"] = self._keep("captions", (said, *feed.captions), hud.captions, screen, feed)
        if isinstance(top, TalkPanel):
            layers["log"] = tuple(hud.log(screen, feed, False, above=top.rect.y))
        if top:
            router = game.router
            layers["footer"] = tuple(ge_hud.footer(game.ui, top, router.hovered_item, router.pressed_item))
        if game.alert:
            layers["alert"] = tuple(hud.alert(screen, game.alert))
        if game.ui.overlay:
            layers["overlay"] = self._keep("overlay", slow_key, hud.overlay, screen, hub, self._frame_ms)
        if top and game.router.pointing and hub.last_device.kind == "gamepad":
            layers["cursor"] = tuple(hud.cursor(screen, hub))
        for name in self._kept.keys() - layers.keys():
            del self._kept[name]
        return layers

    def _keep(self, name: str, key: object, make: Callable[..., Iterable[Mark]], *given: object) -> Layer:
        kept = self._kept.get(name)
        if kept is None or kept[0] != key:
            layer = tuple(make(*given))
            # The old one, if it is the same, since the interface can then see that at a glance.
            kept = self._kept[name] = (key, kept[1] if kept and kept[1] == layer else layer)
        return kept[1]


def _showing(panels: list[Panel]) -> list[Panel]:
    first = len(panels) - 1
    while first > 0 and panels[first].floats:
        first -= 1
    return panels[max(first, len(panels) - 3, 0) :]
