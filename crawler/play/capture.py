"""Modal capture: what the open panels keep from gameplay, the background and GE HUD. Rules decide."""

from dataclasses import dataclass
from typing import Any

from crawler.content import ops
from crawler.play.panel_stack import PanelStack
from crawler.play.session import Session
from crawler.rules import Decision
from crawler.world.attributes import Facts
from ge_input import InputHub


@dataclass(frozen=True)
class Consumed:
    """Which of them get no input."""

    gameplay: bool = False
    background: bool = False
    hud: bool = False


class ModalCapture:
    def __init__(self, session: Session, panels: PanelStack, hub: InputHub) -> None:
        self._session, self._panels, self._hub = session, panels, hub
        self.consumed = Consumed()
        self.last_consumed: dict[str, object] = {}  # This and the next are for GE Dump.
        self.last_hud: dict[str, object] = {}
        self._steady: tuple[object, ...] = ()  # While these stay, the capture rules would say the same.
        panels.on_open.append(self.update)

    @property
    def pauses_world(self) -> bool:
        for panel in self._panels:  # noqa: SIM110 (a generator costs several times as much)
            if panel.pauses and (self.consumed.gameplay or not panel.in_world):
                return True
        return False

    def update(self) -> None:
        session, source = self._session, self._hub.last_device.kind
        situation = (session.rules_world.rules, session.mode, source, *self._panels)
        if situation == self._steady:
            return
        decision = self.decide("Input: Modal Capture", inputClass=source)
        looked_further = not isinstance(decision.context, Facts) or decision.context.looked_further
        self._steady = () if looked_further else situation
        if not decision.ops:
            self.consumed = Consumed()
            return
        allowed, consumed = (
            {name for op in decision.every(which, ops.Capture) for name in op.classes}
            for which in ("allow", "consume")
        )
        taken = consumed - allowed
        self.consumed = Consumed(
            "gameplay" not in allowed and bool(taken & {"gameplay", source}),
            "panel-background" not in allowed and bool(taken & {"panel-background", source}),
            "GE HUD" not in allowed and bool(taken),
        )

    def decide(self, name: str, **more: Any) -> Decision:
        """Asks the input rules, telling them the mode and which panels are open."""
        session, top = self._session, self._panels.top
        names, state = [each.name for each in self._panels], "open" if top else "closed"
        known = {"mode": session.mode, "panel": top and top.name, "state": state, "anyPanelActive": names}
        key = (known["mode"], *names, *more.items())
        return session.rules_world.decide_once(name, key, None, **known, **more)

    def lets_hud_item_work(self, item: str, how: str) -> bool:
        decision = self.decide("Input: GE HUD Exception", hitboxOwner="GE HUD", event=how)
        bypasses = decision.on("bypassModalCapture")
        works = (bypasses or not self.consumed.hud) and decision.on("activateHudItem")
        self.last_hud = {
            "item": item,
            "event": how,
            "bypassedCapture": self.consumed != Consumed() and bypasses,
            "activated": works,
        }
        return works
