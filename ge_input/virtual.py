"""Devices made of software. They speak Panda3D's names, so whatever uses them runs the adapters too."""

from collections.abc import Mapping
from dataclasses import dataclass

from ge_input.controls import DIRECTIONS, InputDataError, did_you_mean
from ge_input.corrections import HAT, HAT_READINGS
from ge_input.hub import InputHub
from ge_input.pad import BUTTON_DOWN, BUTTON_UP, Named, wire_names
from ge_input.pad_table import PAD_ROWS, THIS_SYSTEM, PadRow, System, Wire

# In the order in which Panda3D numbers a plain HID pad's buttons; the last two it leaves nameless.
_BUTTONS = (
    *("face_a", "face_b", "face_x", "face_y", "lshoulder", "rshoulder", "back", "start", "lstick"),
    *("rstick", "none", "none", "ltrigger", "rtrigger"),
)
_AXES = ("left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger")


@dataclass(frozen=True, slots=True)
class _Name:
    name: str


@dataclass(slots=True)
class _Button:
    handle: _Name
    pressed: bool = False


@dataclass(slots=True)
class _Axis:
    axis: _Name
    value: float = 0.0
    known: bool = True


@dataclass(frozen=True, slots=True)
class _ButtonEvent:
    button: _Name
    type: int


@dataclass(frozen=True, slots=True)
class _ButtonEvents:
    events: list[_ButtonEvent]


def _inputs_of(row: PadRow, system: System) -> tuple[list[str], list[str]]:
    """The names of the buttons and the axes that a pad needs in order to be taken for this row."""
    cross = "hat" if system == "macos" else "dpad"
    buttons = [*_BUTTONS, *(f"{cross}_{direction}" for direction in DIRECTIONS), *row.has]
    buttons = [name for name in buttons if name not in row.lacks]
    axes = [name for name in _AXES if name not in row.lacks]
    wiring = row.profile.wiring.values()
    for place in sorted(int(str(wires[0])[1:]) for wires in wiring if str(wires[0]).startswith("#")):
        if buttons[place] != "none":
            buttons.insert(place, "none")
    for wires in wiring:
        names = [wire if isinstance(wire, str) else wire.axis for wire in wires]
        if {*wire_names(buttons), *axes}.isdisjoint(names):
            (buttons if isinstance(wires[0], str) else axes).append(names[0])
    return buttons, axes


class VirtualPad:
    """Poses as a row of the pad table, on any system that the row covers.

    `rewire` moves controls to other buttons and axes, which makes a scrambled pad. Being wired from the
    table, it tests a game and cannot test the table.
    """

    def __init__(
        self, row: str = "xbox", system: System | None = None, rewire: Mapping[str, Wire] | None = None
    ) -> None:
        if row not in PAD_ROWS:
            raise InputDataError(f"unknown pad `{row}`{did_you_mean(row, PAD_ROWS)}")
        posed = PAD_ROWS["dualsense-macos" if (row, system) == ("dualsense", "macos") else row]
        self.system: System = system or next(iter(posed.systems), THIS_SYSTEM)
        self.name = posed.name
        self.vendor_id = int(posed.vendor or "0", 16)
        self.product_id = int(next(iter(posed.products), "0"), 16)
        self.device_class = _Name("gamepad")
        self.connected = False
        self.vibration = (0.0, 0.0)
        self.fault: Exception | None = None  # Raised by each poll while it is set.
        names, axes = _inputs_of(posed, self.system)
        self.buttons = [_Button(_Name(name)) for name in names]
        self.axes = [_Axis(_Name(name)) for name in axes]
        self._buttons = dict(zip(wire_names(names), self.buttons, strict=True))
        self._axes = dict(zip(axes, self.axes, strict=True))
        self._events: list[_ButtonEvent] = []
        self._reach = 0.9999 if posed.axes_wrap else 1.0  # The very end of such an axis is also its centre.
        self._hat = dict.fromkeys(HAT, False) if posed.hat_counts_from_one else {}
        inputs = {*self._buttons, *axes}
        self._wires = {
            position: next(wire for wire in wires if (wire if isinstance(wire, str) else wire.axis) in inputs)
            for position, wires in posed.profile.wiring.items()
        } | dict(rewire or {})
        for position in self._wires:
            self.move(position, 0.0)

    def plug(self, hub: InputHub) -> None:
        self.connected = True
        hub.pads.plug(self, self.system)

    def unplug(self) -> None:
        """Pull the cable. As with a real pad, what was held stays held and no button-up is sent."""
        self.connected = False

    def set_button(self, name: str, down: bool) -> None:
        """Work a button by Panda3D's name for it, such as "face_a"."""
        button = self._buttons[name]
        if button.pressed != down:
            button.pressed = down
            if self.connected:
                self._events.append(_ButtonEvent(button.handle, BUTTON_DOWN if down else BUTTON_UP))

    def set_axis(self, name: str, value: float, known: bool = True) -> None:
        self._axes[name].value, self._axes[name].known = value, known

    def move(self, position: str, travel: float) -> None:
        """Work a control by its place on the pad, such as "south" or "l2"."""
        wire = self._wires[position]
        if not isinstance(wire, str):
            self._axes[wire.axis].value = wire.rest + travel * self._reach * (wire.full - wire.rest)
        elif wire not in self._hat:
            self.set_button(wire, travel >= 0.5)
        else:
            self._hat[wire] = travel >= 0.5
            held = tuple(self._hat.values())
            value = (HAT_READINGS.index(held) + 1) % len(HAT_READINGS) if held in HAT_READINGS else 0
            for name, down in zip(HAT, HAT_READINGS[value], strict=True):
                self.set_button(name, down)

    def tilt(self, stick: str, x: float, y: float) -> None:
        """Put the "left" or "right" stick at (x, y), with up positive."""
        self.move(f"{stick}_stick_right" if x >= 0 else f"{stick}_stick_left", abs(x))
        self.move(f"{stick}_stick_up" if y >= 0 else f"{stick}_stick_down", abs(y))

    def poll(self) -> None:
        if self.fault is not None:
            raise self.fault

    def has_button_event(self) -> bool:
        return bool(self._events)

    def get_button_events(self) -> _ButtonEvents:
        events, self._events = self._events, []
        return _ButtonEvents(events)

    def has_feature(self, feature: Named) -> bool:
        return feature.name == "vibration"

    def set_vibration(self, strong: float, weak: float) -> None:
        if not self.connected:
            raise AssertionError("_is_connected")  # As Panda3D does for an XInput pad.
        self.vibration = (strong, weak)


class VirtualKeyboard:
    """Keys go by Panda3D's raw names: "w", "lshift", "arrow_up", "[". `layout` gives their labels."""

    def __init__(self, hub: InputHub, layout: Mapping[str, str] | None = None) -> None:
        self._desk = hub.desk
        if layout is not None:
            self._desk.set_layout(layout)

    def press(self, key: str) -> None:
        self._desk.button(key, True)

    def release(self, key: str) -> None:
        self._desk.button(key, False)

    def tap(self, key: str) -> None:
        self.press(key)
        self.release(key)

    def type(self, text: str) -> None:
        self._desk.type(text)

    def set_focus(self, focused: bool) -> None:
        self._desk.set_focus(focused)


class VirtualMouse:
    """Buttons go by Panda3D's names: "mouse1" to "mouse5", "wheel_up" and "wheel_down"."""

    def __init__(self, hub: InputHub) -> None:
        self._desk = hub.desk

    def press(self, button: str = "mouse1") -> None:
        self._desk.button(button, True)

    def release(self, button: str = "mouse1") -> None:
        self._desk.button(button, False)

    def click(self, button: str = "mouse1") -> None:
        self.press(button)
        self.release(button)

    def move(self, dx: float, dy: float) -> None:
        """Move as a captured mouse does: this is `mouse_delta`, and the cursor stays."""
        self._desk.move(dx, dy)

    def point_at(self, u: float, v: float) -> None:
        """Move as a free mouse does: the cursor goes there, and there is no `mouse_delta`."""
        self._desk.point(u, v)
