"""Where input goes: to GE HUD, to the panel on top, or to gameplay. Rules decide."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from crawler.content import ops
from crawler.play import ge_hud
from crawler.play.layout.marks import Rect
from crawler.play.layout.widgets import DIRECTIONS, Widget, slider_track
from crawler.play.panel import Panel
from crawler.play.screens import opening
from crawler.rules import Decision
from crawler.saves import slots
from crawler.world.attributes import Facts
from crawler.world.hitboxes import Hitbox, front_most
from ge_input import AliasEvent, InputFrame

if TYPE_CHECKING:
    from crawler.play.game import Game

_HUD_Z_INDEX = 100
_GAMEPLAY = {"current-mode-action": "use", "fire": "fire", "run": "run", "crouch": "crouch"}
_SCROLLS = {"Scroll Up": -3, "Scroll Down": 3}
_MOUSE_NUDGE = 6  # Pixels in a frame. Less does not stop Auto-Walk.


@dataclass(frozen=True)
class Capture:
    """What is kept from its input."""

    gameplay: bool = False
    background: bool = False
    hud: bool = False


class Router:
    def __init__(self, game: "Game") -> None:
        self.game = game
        self.capture = Capture()
        self.pointing = False  # The cursor, and not the d-pad or keys, moved last.
        self.hovered_item = ""  # Of GE HUD.
        self.pressed_item, self.pressed_at = "", -9.0
        self.last_consumed: dict[str, object] = {}
        self.last_hud: dict[str, object] = {}
        self._fresh: set[str] = set()  # Pressed since the top panel opened. Only these repeat.
        self._panel: Panel | None = None
        self._steady: tuple[object, ...] = ()  # While these stay, the capture rules would say the same.

    def take(self, frame: InputFrame) -> None:
        game, panel = self.game, self.game.panel
        self.decide_capture()
        playing = game.world is not None and not self.capture.gameplay and not game.paused
        if playing:
            game.controls.take(frame)
        else:
            game.controls.drop([event.alias for event in frame.events if event.edge == "pressed"])
        game.hub.cursor.stick = "right" if panel and not playing else None
        if panel is not self._panel:
            self._panel, self._fresh, self.hovered_item = panel, set(), self.hovered_item if panel else ""
        if panel and game.hub.cursor.moved:
            self._hover(panel, dragging=frame.held("Click") and "Click" in self._fresh)
        typed = bool(panel and panel.takes_text and frame.text)
        if panel and typed:
            panel.write(frame.text)
        if playing and not panel and abs(frame.mouse_delta[0]) + abs(frame.mouse_delta[1]) > _MOUSE_NUDGE:
            game.take_over()
        for event in frame.events:
            if event.edge == "pressed":
                self._fresh.add(event.alias)
            if event.edge != "released" and not (typed and event.source == "keyboard"):
                # One button may be two aliases. The second must not reach a panel that the first opened.
                self._route(event, panel if panel is game.panel else None, playing)
                game.tidy_panels()

    def decide_capture(self) -> None:
        game, source = self.game, self.game.hub.last_device.kind
        world = game.rules_world
        situation = (world.rules, game.world is None, world.state.battle is None, source, *game.panels)
        if situation == self._steady:
            return
        decision = self._decide("Input: Modal Capture", inputClass=source)
        looked_further = not isinstance(decision.context, Facts) or decision.context.looked_further
        self._steady = () if looked_further else situation
        if not decision.ops:
            self.capture = Capture()
            return
        allowed, consumed = (
            {name for op in decision.every(which, ops.Capture) for name in op.classes}
            for which in ("allow", "consume")
        )
        taken = consumed - allowed
        self.capture = Capture(
            "gameplay" not in allowed and bool(taken & {"gameplay", source}),
            "panel-background" not in allowed and bool(taken & {"panel-background", source}),
            "GE HUD" not in allowed and bool(taken),
        )

    def _decide(self, name: str, **more: Any) -> Decision:
        game, panel = self.game, self.game.panel
        mode = "title" if game.world is None else "Battle Mode" if game.world.state.battle else "field"
        names = [each.name for each in game.panels]
        state = "open" if panel else "closed"
        return game.rules_world.decide(
            name, None, mode=mode, panel=panel and panel.name, state=state, anyPanelActive=names, **more
        )

    def _route(self, event: AliasEvent, panel: Panel | None, playing: bool) -> None:
        game, alias = self.game, event.alias
        if panel and (event.edge == "pressed" or alias in self._fresh) and self._work(panel, event):
            return
        decision = self._decide("Input: Routing", geAlias=alias, edge=event.edge, inputClass=event.source)
        route = found.decision if (found := decision.find("route", ops.RouteTo)) else "nothing"
        if playing and event.edge == "pressed" and (route in _GAMEPLAY or alias.startswith(("Move", "Look"))):
            game.take_over()
        if route in ge_hud.ITEMS:
            self._use_hud_item(route, "gamepad-activate" if event.source == "gamepad" else "keydown")
        elif panel and route == "current-mode-action":
            if self.hovered_item and event.source == "gamepad":
                self._use_hud_item(self.hovered_item, "gamepad-activate")
            elif widget := panel.focused():
                panel.activate(widget)
        elif panel and (route == "back" or (route == "pause" and opening.escape_goes_back(panel))):
            panel.back()
            panel.refresh()
        elif route in _GAMEPLAY and playing:
            game.controls.press(_GAMEPLAY[route], alias)
        elif route in _GAMEPLAY or alias.startswith(("Move", "Look")):
            self.last_consumed = {
                "alias": alias,
                "source": event.source,
                "by": game.panel and game.panel.name,
            }
        elif route == "quicksave":
            game.try_saving(slots.QUICKSAVE)
        elif route == "quickload":
            game.try_loading(slots.QUICKSAVE)
        else:
            opening.toggle(game, route)

    def _work(self, panel: Panel, event: AliasEvent) -> bool:
        """The aliases that mean the same in every panel."""
        if event.alias in DIRECTIONS:
            self.pointing, self.hovered_item = False, ""
            panel.move(event.alias)
        elif event.alias in _SCROLLS:
            panel.scroll(_SCROLLS[event.alias])
        elif event.alias == "Mark" and event.edge == "pressed":
            panel.mark()
        elif event.alias == "Click" and event.edge == "pressed":
            self._click(panel)
        else:
            return False
        return True

    def _pointer(self) -> tuple[float, float]:
        cursor, screen = self.game.hub.cursor, self.game.screen
        return min(cursor.x, 0.9999) * screen.w, min(cursor.y, 0.9999) * screen.h

    def _under_cursor(self, panel: Panel) -> tuple[Widget, Rect] | None:
        game, depth, point = self.game, len(self.game.panels), self._pointer()
        items = [
            (Widget(f"hud:{item}", "", partial(self._use_hud_item, item, "pointerdown")), rect)
            for item, rect in ge_hud.places(game.screen)
        ]
        hitboxes = [
            Hitbox(pair, z_index, panel_z, number, not pair[0].refusal)
            for z_index, panel_z, pairs in ((_HUD_Z_INDEX, 0, items), (0, depth, panel.hitboxes()))
            for number, pair in enumerate(pairs)
            if pair[1].holds(*point)
        ]
        front = front_most(hitboxes, game.rules_world.decide)
        return front.owner if front else None

    def _hover(self, panel: Panel, dragging: bool) -> tuple[Widget, Rect] | None:
        """Returns what a click would activate."""
        hit, (x, y) = self._under_cursor(panel), self._pointer()
        on_hud = hit is not None and hit[0].id.startswith("hud:")
        self.pointing, self.hovered_item = True, hit[0].id.removeprefix("hud:") if hit and on_hud else ""
        panel.hover(hit[0] if hit and not on_hud else None, x, y)
        if hit and hit[0].slider and dragging and (track := slider_track(hit[1])).inset(-12, -20).holds(x, y):
            hit[0].slider[1](max(0.0, min(1.0, (x - track.x) / track.w)))
            panel.refresh()
        return hit

    def _click(self, panel: Panel) -> None:
        hit = self._hover(panel, dragging=True)
        if hit and not hit[0].slider:
            panel.activate(hit[0])
        elif not hit and not panel.rect.holds(*self._pointer()) and not self.capture.background:
            panel.back()

    def _use_hud_item(self, item: str, how: str) -> None:
        decision = self._decide("Input: GE HUD Exception", hitboxOwner="GE HUD", event=how)
        bypasses = decision.on("bypassModalCapture")
        works = (bypasses or not self.capture.hud) and decision.on("activateHudItem")
        captured = self.capture != Capture()
        self.last_hud = {
            "item": item,
            "event": how,
            "bypassedCapture": captured and bypasses,
            "activated": works,
        }
        if works:
            self.pressed_item, self.pressed_at = item, self.game.clock
            opening.toggle(self.game, item)
