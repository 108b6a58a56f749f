"""A player made of software, who thinks in aliases and works a virtual device."""

from math import hypot

from ge_input.controls import (
    PAD_STICKS,
    PAD_TRIGGERS,
    Gesture,
    InputDataError,
    Stick,
    confirm_and_cancel,
    did_you_mean,
)
from ge_input.desk import BUTTON_OF_CONTROL
from ge_input.hub import InputHub
from ge_input.pad_table import PAD_ROWS
from ge_input.virtual import VirtualKeyboard, VirtualMouse, VirtualPad

# Each family poses as its most awkward row, on every system alike, so that runs can be compared.
_ROW_OF_DEVICE = {
    "xbox": "xbox",
    "nintendo": "switch-pro-linux",
    "playstation": "dualsense",
    "8bitdo-xbox": "8bitdo-xbox",
    "8bitdo-nintendo": "8bitdo-nintendo",
}
VIRTUAL_DEVICES = (*_ROW_OF_DEVICE, "keyboard")
_STICK_OF = {f"pad:{position}": stick for stick, positions in PAD_STICKS.items() for position in positions}
_CONTROLS_OF = {stick: [f"pad:{each}" for each in positions] for stick, positions in PAD_STICKS.items()}
_NEAR_ENOUGH = 0.004


class VirtualPlayer:
    """Has either one pad, or a keyboard and a mouse."""

    def __init__(self, hub: InputHub, device: str) -> None:
        if device not in VIRTUAL_DEVICES:
            raise InputDataError(f"unknown device `{device}`{did_you_mean(device, VIRTUAL_DEVICES)}")
        self.device = device
        self.analog = device != "keyboard"
        self.pad = VirtualPad(_ROW_OF_DEVICE[device]) if self.analog else None
        self.keyboard = VirtualKeyboard(hub)
        self._mouse = VirtualMouse(hub)
        self._hub = hub
        self._places = confirm_and_cancel(
            self.analog and PAD_ROWS[_ROW_OF_DEVICE[device]].profile.nintendo_order
        )
        # Aliases may share a control, so each reason for holding one is kept apart.
        self._gesture_held_for: dict[str, Gesture] = {}
        self._reasons: dict[str, dict[str, float]] = {}
        self._levels: dict[str, float] = {}
        if self.pad is not None:
            self.pad.plug(hub)

    def set(self, alias: str, magnitude: float) -> None:
        """Move the first control that is bound to the alias on this device, and leave it there."""
        gestures = self._hub.bindings.gestures(alias)
        if magnitude <= 0:
            self._let_go(alias)
            return
        for gesture in gestures:
            if gesture.on_pad == self.analog:
                self._hold(alias, gesture, magnitude)
                return
        raise InputDataError(f"`{alias}` is bound to nothing on the {self.device} device")

    def tap(self, alias: str) -> None:
        """Press and let go before the next poll. Axes have no queue, so use `set` for sticks and triggers."""
        self.set(alias, 1.0)
        self.set(alias, 0.0)

    def set_control(self, control: str, magnitude: float) -> None:
        gesture = Gesture.parse(control)
        if gesture.on_pad != self.analog:
            raise InputDataError(f"the {self.device} device has no `{control}`")
        if magnitude > 0:
            self._hold(str(gesture), gesture, magnitude)
        else:
            self._let_go(str(gesture))

    def release_all(self) -> None:
        for reason in list(self._gesture_held_for):
            self._let_go(reason)

    def move_mouse(self, dx: float, dy: float) -> None:
        self.mouse.move(dx, dy)

    def point_at(self, u: float, v: float) -> None:
        self.mouse.point_at(u, v)

    def click(self) -> None:
        self.mouse.click()

    def steer_cursor(self, u: float, v: float) -> bool:
        """Bring the cursor nearer to (u, v) with either device. Call before each poll until it says True."""
        cursor = self._hub.cursor
        x, y = (u - cursor.x) * cursor.aspect, cursor.y - v
        arrived = hypot(x, y) < _NEAR_ENOUGH
        if not self.analog:
            self.point_at(u, v)
        elif cursor.stick is None:
            raise InputDataError("no stick moves the cursor: set `cursor.stick`")
        else:
            gain = 0.0 if arrived else min(10 / self._hub.tuning.cursor_speed, 1 / hypot(x, y))
            for control, push in zip(_CONTROLS_OF[cursor.stick], (y, -y, -x, x), strict=True):
                self.set_control(control, push * gain)
        return arrived

    @property
    def mouse(self) -> VirtualMouse:
        if self.analog:
            raise InputDataError(f"the {self.device} device has no mouse; a pad has `steer_cursor`")
        return self._mouse

    def unplug(self) -> None:
        """Pull the pad out. For the keyboard, the window loses its focus."""
        if self.pad is None:
            self.keyboard.set_focus(False)
        else:
            self.pad.unplug()

    def plug(self) -> None:
        """Undo `unplug`, with hands off the controls."""
        self.release_all()
        if self.pad is None:
            self.keyboard.set_focus(True)
        else:
            self.pad.plug(self._hub)

    def _hold(self, reason: str, gesture: Gesture, magnitude: float) -> None:
        before = self._gesture_held_for.get(reason)
        if before is not gesture and before != gesture:
            self._let_go(reason)
            self._gesture_held_for[reason] = gesture
            for member in gesture.members[:-1]:
                self._push(reason, member, 1.0)
                if gesture.is_combo:
                    self._push(reason, member, 0.0)
        self._push(reason, gesture.members[-1], min(1.0, magnitude))

    def _let_go(self, reason: str) -> None:
        gesture = self._gesture_held_for.pop(reason, None)
        if gesture is not None:
            for member in reversed(gesture.members):
                self._push(reason, member, 0.0)

    def _push(self, reason: str, control: str, magnitude: float) -> None:
        control = self._places.get(control, control)
        reasons = self._reasons.setdefault(control, {})
        reasons[reason] = magnitude
        level = self._levels[control] = max(reasons.values())
        if self.pad is None:
            self._hub.desk.button(BUTTON_OF_CONTROL[control], level >= 0.5)
        elif control in _STICK_OF:
            self._tilt(self.pad, _STICK_OF[control])
        else:
            position = control.removeprefix("pad:")
            self.pad.move(
                position, self._hub.tuning.unshape_trigger(level) if position in PAD_TRIGGERS else level
            )

    def _tilt(self, pad: VirtualPad, stick: Stick) -> None:
        up, down, left, right = [self._levels.get(control, 0.0) for control in _CONTROLS_OF[stick]]
        pad.tilt(stick, *self._hub.tuning.unshape_stick(stick, right - left, up - down))
