"""Where input goes: to GE HUD, to the panel on top, or to gameplay. Rules decide."""

from functools import partial

from crawler.content import ops
from crawler.phrases import marked, say, verbatim
from crawler.play import ge_hud
from crawler.play.autowalk import Autopilot
from crawler.play.capture import ModalCapture
from crawler.play.controls import Controls
from crawler.play.layout.marks import Rect
from crawler.play.layout.widgets import DIRECTIONS, Widget, slider_track
from crawler.play.panel import Panel
from crawler.play.session import Session
from crawler.play.shortcuts import Shortcuts
from crawler.play.ui import Ui
from crawler.world.hitboxes import Hitbox, front_most
from ge_input import AliasEvent, InputFrame

_HUD_Z_INDEX = 100
_GAMEPLAY = {"current-mode-action": "use", "fire": "fire", "run": "run", "crouch": "crouch"}
_SCROLLS = {"Scroll Up": -3, "Scroll Down": 3}
_MOUSE_NUDGE = 6  # Pixels in a frame. Less does not stop Auto-Walk.
_PRESS_SECONDS = 0.15
_NEWS = marked(
    {
        "connected": "{name} connected.",
        "unplugged": "{name} was unplugged.",
        "failed": "{name} is not answering: {cause}",
    }
)


class Router:
    def __init__(
        self,
        ui: Ui,
        session: Session,
        capture: ModalCapture,
        controls: Controls,
        autopilot: Autopilot,
        shortcuts: Shortcuts,
    ) -> None:
        self._ui, self._session, self._capture = ui, session, capture
        self._controls, self._autopilot, self._shortcuts = controls, autopilot, shortcuts
        self.pointing = False  # The cursor, and not the d-pad or keys, moved last.
        self.hovered_item = ""  # Of GE HUD.
        self._pressed_item, self._pressed_at, self._now = "", -9.0, 0.0
        self._fresh: set[str] = set()  # Pressed since the top panel opened. Only these repeat.
        self._panel: Panel | None = None

    @property
    def pressed_item(self) -> str:
        """The GE HUD item that was used a moment ago, if any."""
        return self._pressed_item if self._now - self._pressed_at < _PRESS_SECONDS else ""

    def take(self, frame: InputFrame, now: float) -> None:
        self._now = now
        if frame.focus_lost or frame.notices:
            self._take_device_news(frame)
        panels, capture = self._ui.panels, self._capture
        capture.update()
        if frame is self._controls.frame and not (panels or self._panel or capture.consumed.gameplay):
            return  # The hub gives a frame again while there is no news, and gameplay has had this one.
        panel, cursor = panels[-1] if panels else None, self._ui.viewport.hub.cursor
        is_kept_back = capture.consumed.gameplay or (panels and capture.pauses_world)
        playing = self._session.world is not None and not is_kept_back
        if playing:
            self._controls.take(frame)
        else:
            self._controls.drop([event.alias for event in frame.events if event.edge == "pressed"])
        cursor.stick = "right" if panel and not playing else None
        if panel is not self._panel:
            self._panel, self._fresh, self.hovered_item = panel, set(), self.hovered_item if panel else ""
        if panel and cursor.moved:
            self._hover(panel, dragging=frame.held("Click") and "Click" in self._fresh)
        typed = frame.text and panel and panel.takes_text
        if panel and typed:
            panel.write(frame.text)
        across, down = frame.mouse_delta
        if (across or down) and playing and not panel and abs(across) + abs(down) > _MOUSE_NUDGE:
            self._autopilot.take_over()
        for event in frame.events:
            if event.edge == "pressed":
                self._fresh.add(event.alias)
            if event.edge != "released" and not (typed and event.source == "keyboard"):
                # One button may be two aliases. The second must not reach a panel that the first opened.
                self._route(event, panel if panel and panel is panels.top else None, playing)
                if panels:
                    panels.remove_closed()

    def _take_device_news(self, frame: InputFrame) -> None:
        lost = frame.focus_lost or any(notice.kind == "unplugged" for notice in frame.notices)
        if lost and not self._capture.pauses_world:
            self._shortcuts.take("pause")
        for notice in frame.notices:
            if notice.kind == "failed":
                self._ui.viewport.device_failures[notice.device.name] = notice.detail
            if notice.kind != "connected" or self._now > 1:  # Those there from the start are no news.
                self._ui.tell(say(_NEWS[notice.kind], name=verbatim(notice.device.name), cause=notice.detail))

    def _route(self, event: AliasEvent, panel: Panel | None, playing: bool) -> None:
        capture, alias = self._capture, event.alias
        if panel and (event.edge == "pressed" or alias in self._fresh) and self._give_to_panel(panel, event):
            return
        decision = capture.decide("Input: Routing", geAlias=alias, edge=event.edge, inputClass=event.source)
        route = found.decision if (found := decision.find("route", ops.RouteTo)) else "nothing"
        if playing and event.edge == "pressed" and (route in _GAMEPLAY or alias.startswith(("Move", "Look"))):
            self._autopilot.take_over()
        if route in ge_hud.ITEMS:
            self._use_hud_item(route, "gamepad-activate" if event.source == "gamepad" else "keydown")
        elif panel and route == "current-mode-action":
            if self.hovered_item and event.source == "gamepad":
                self._use_hud_item(self.hovered_item, "gamepad-activate")
            elif widget := panel.focused():
                self._activate(panel, widget)
        elif panel and (route == "back" or (route == "pause" and panel.can_go_back)):
            panel.back()
            panel.refresh()
        elif route in _GAMEPLAY and playing:
            self._controls.press(_GAMEPLAY[route], alias)
        elif route in _GAMEPLAY or alias.startswith(("Move", "Look")):
            top = self._ui.panels.top
            capture.last_consumed = {"alias": alias, "source": event.source, "by": top and top.name}
        elif route != "nothing":
            self._shortcuts.take(route)

    def _activate(self, panel: Panel, widget: Widget) -> None:
        panel.notice = ""
        if widget.refusal:
            self._ui.refuse(widget.label, widget.refusal)
        else:
            widget.activate()
        panel.refresh()

    def _give_to_panel(self, panel: Panel, event: AliasEvent) -> bool:
        """The aliases that mean the same in every panel."""
        if event.alias in DIRECTIONS:
            self.pointing, self.hovered_item = False, ""
            panel.move(event.alias)
        elif event.alias in _SCROLLS:
            panel.scroll(_SCROLLS[event.alias])
        elif event.alias == "Mark" and event.edge == "pressed":
            panel.place_marker()
        elif event.alias == "Click" and event.edge == "pressed":
            self._click(panel)
        else:
            return False
        return True

    def _pointer(self) -> tuple[float, float]:
        cursor, screen = self._ui.viewport.hub.cursor, self._ui.viewport.screen
        return min(cursor.x, 0.9999) * screen.w, min(cursor.y, 0.9999) * screen.h

    def _under_cursor(self, panel: Panel) -> tuple[Widget, Rect] | None:
        depth, point = len(self._ui.panels), self._pointer()
        items = [
            (Widget(f"hud:{item}", "", partial(self._use_hud_item, item, "pointerdown")), rect)
            for item, rect in ge_hud.places(self._ui.viewport.screen)
        ]
        hitboxes = [
            Hitbox(pair, z_index, panel_z, number, not pair[0].refusal)
            for z_index, panel_z, pairs in ((_HUD_Z_INDEX, 0, items), (0, depth, panel.hitboxes()))
            for number, pair in enumerate(pairs)
            if pair[1].holds(*point)
        ]
        front = front_most(hitboxes, self._session.rules_world.decide)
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
            self._activate(panel, hit[0])
        elif not hit and not panel.rect.holds(*self._pointer()) and not self._capture.consumed.background:
            panel.back()

    def _use_hud_item(self, item: str, how: str) -> None:
        if self._capture.lets_hud_item_work(item, how):
            self._pressed_item, self._pressed_at = item, self._now
            self._shortcuts.take(item)
