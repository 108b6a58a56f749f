"""Modal capture: what the open panels keep from gameplay, the background and GE HUD. Rules decide."""

from typing import Any

from crawler.content import ops
from crawler.play.panel_stack import PanelStack
from crawler.play.session import Session
from crawler.records import dataclass
from crawler.rules import Decision
from crawler.world.attributes import Facts, decide_and_keep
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
        world = session.world or session.rules_world
        situation = (world.rules, world is session.world, not world.state.battle, source, self._panels.copy())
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
        world, mode = self._session.rules_world, self._session.mode
        names = [each.name for each in self._panels]
        if kept := world.rules.recall(name, key := (mode, *names, *more.items())):
            return kept
        top, state = (names[-1], "open") if names else (None, "closed")
        known = {"mode": mode, "panel": top, "state": state, "anyPanelActive": names, **more}
        return decide_and_keep(world, name, key, None, known)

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
