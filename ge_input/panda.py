"""Real devices. This is the only module that imports Panda3D."""

from typing import Literal, cast

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonThrower, GraphicsWindow, InputDevice, NodePath, WindowProperties

from ge_input.controls import MOUSE_BUTTONS
from ge_input.hub import InputHub
from ge_input.mouse_look import MouseLook, Point
from ge_input.pad import PadDevice

# Some pads are classed as flight sticks.
_PAD_CLASSES = ("gamepad", "flight_stick")
_MouseMode = Literal[0, 1, 2]  # WindowProperties.M_absolute, M_relative and M_confined.


def _is_an_unclassed_pad(device_class: str, device: PadDevice) -> bool:
    """Panda3D classes many pads as unknown, along with lid switches, touch screens and motion sensors."""
    return (
        device_class == "unknown"
        and {"x", "y"} <= {axis.axis.name for axis in device.axes}
        and any(button.handle.name in ("face_a", "hat_up") for button in device.buttons)
    )


class PandaInput:
    """Feeds a hub from a ShowBase's window and pads. With no window it feeds only pads."""

    def __init__(self, showbase: ShowBase, hub: InputHub) -> None:
        self._showbase = showbase
        self._hub = hub
        self._listener = DirectObject()
        self._window = showbase.win if isinstance(showbase.win, GraphicsWindow) else None
        self._thrower: NodePath[ButtonThrower] | None = None
        self._look = MouseLook()
        self._capture_wanted = False
        self._captured = False
        self._asked_mode: _MouseMode = WindowProperties.M_absolute
        self._granted_mode: _MouseMode = WindowProperties.M_absolute
        self._free_pointer: Point | None = None
        self._foreground = False
        self._pads: list[PadDevice] = []
        self._place_of_meaning: dict[str, str] = {}
        self._keys_gone_up: set[str] = set()
        self._listener.accept("connect-device", self._connect)
        self._listener.accept("disconnect-device", self._disconnect)
        # On Linux, pads that were there from the start throw no event.
        for device in showbase.devices.get_devices():
            self._connect(device)
        if self._window is not None:
            self._listen_to_window(self._window)

    def update(self) -> None:
        """Call once a frame, from a task, just before `hub.poll`."""
        # Whatever the order of the tasks, this frame's presses must be in before the poll.
        self._showbase.eventMgr.doEvents()
        window = self._window
        if window is None or not window.get_properties().open:
            return
        self._follow_focus(window)
        # If the focus left and came back within one long frame, these are the only sign of it.
        while self._keys_gone_up:
            self._hub.desk.button(self._keys_gone_up.pop(), False)
        self._follow_capture(window)
        self._follow_pointer(window)

    def capture_mouse(self, captured: bool) -> None:
        """Hide the pointer and report its movement as `mouse_delta`, or free it to move the cursor."""
        self._capture_wanted = captured

    @property
    def mouse_mode(self) -> str:
        """What the system granted: "absolute", "relative" or "confined"."""
        return ("absolute", "relative", "confined")[self._granted_mode]

    def close(self) -> None:
        self._listener.ignore_all()
        self._hub.pads.stop_rumble()
        for pad in self._pads:
            self._hub.pads.unplug(pad)
        for button in list(self._hub.desk.down):
            self._hub.desk.button(button, False)
        if self._thrower is not None:
            self._thrower.remove_node()
        if self._window is not None and self._captured:
            self._request(self._window, WindowProperties.M_absolute)
        self._window = self._thrower = None

    def _connect(self, device: InputDevice) -> None:
        pad = cast(PadDevice, device)
        if device.device_class.name in _PAD_CLASSES or _is_an_unclassed_pad(device.device_class.name, pad):
            self._pads.append(pad)
            vibration = cast("InputDevice.Feature", InputDevice.Feature.vibration)  # Its stub says int.
            self._hub.pads.plug(pad, rumbles=device.has_feature(vibration))

    def _disconnect(self, device: PadDevice) -> None:
        self._pads = [pad for pad in self._pads if pad != device]
        self._hub.pads.unplug(device)

    def _listen_to_window(self, window: GraphicsWindow) -> None:
        # A thrower of our own, beside the mouse watcher: no "shift-" prefixes, no GUI region swallows a
        # button-up, and the game's own events are left as they are.
        thrower = ButtonThrower("ge-input")
        thrower.specific_flag = False
        prefix = f"ge-input-{id(self)}"
        thrower.raw_button_down_event = f"{prefix}-key-down"
        thrower.raw_button_up_event = f"{prefix}-key-up"
        thrower.button_down_event = f"{prefix}-button-down"
        thrower.button_up_event = f"{prefix}-button-up"
        thrower.keystroke_event = f"{prefix}-text"
        self._thrower = self._showbase.mouseWatcher.get_parent().attach_new_node(thrower)
        for edge, down in (("down", True), ("up", False)):
            self._listener.accept(f"{prefix}-key-{edge}", self._on_key, [down])
            self._listener.accept(f"{prefix}-button-{edge}", self._on_button, [down])
        self._listener.accept(f"{prefix}-text", self._hub.desk.type)
        self._read_layout(window)

    def _on_key(self, down: bool, name: str) -> None:
        if self._window is not None and not self._hub.desk.focused:
            self._follow_focus(self._window)  # The focus may have come back in this same frame.
        self._hub.desk.button(name, down)

    def _on_button(self, down: bool, name: str) -> None:
        """Keys come here too, but by their meaning and not their place."""
        if name in MOUSE_BUTTONS:
            self._on_key(down, name)
        elif name in self._place_of_meaning and down:
            self._keys_gone_up.discard(self._place_of_meaning[name])
        elif name in self._place_of_meaning:
            self._keys_gone_up.add(self._place_of_meaning[name])

    def _read_layout(self, window: GraphicsWindow) -> None:
        keys = window.get_keyboard_map()
        labels: dict[str, str] = {}
        self._place_of_meaning = {}
        for index in range(keys.get_num_buttons()):
            place, meaning = keys.get_raw_button(index).name, keys.get_mapped_button(index)
            # The number pad shares its names with the main keys, which come first.
            labels.setdefault(place, keys.get_mapped_button_label(index) or (meaning.name if meaning else ""))
            self._place_of_meaning.setdefault(meaning.name, place)
        self._hub.desk.set_layout(labels)

    def _follow_focus(self, window: GraphicsWindow) -> None:
        # Only changes count: with no window manager a window gets keys and is never said to be in front.
        properties = window.get_properties()
        foreground = properties.get_foreground() and not properties.get_minimized()
        if foreground != self._foreground:
            self._foreground = foreground
            self._hub.desk.set_focus(foreground)
            if foreground:
                self._read_layout(window)

    def _follow_capture(self, window: GraphicsWindow) -> None:
        captured = self._capture_wanted and self._hub.desk.focused
        if captured != self._captured:
            self._captured = captured
            if captured and not window.get_pointer(0).in_window:
                # macOS freezes a relative pointer where it is, and reports no movement from outside.
                window.move_pointer(0, window.get_x_size() // 2, window.get_y_size() // 2)
            self._request(window, WindowProperties.M_relative if captured else WindowProperties.M_absolute)
        elif not window.get_requested_properties().has_mouse_mode():
            granted = window.get_properties().get_mouse_mode()
            if granted != self._granted_mode:
                self._granted_mode = granted
                self._look.reset()
                self._free_pointer = None
            if self._asked_mode == WindowProperties.M_relative and granted != self._asked_mode:
                self._request(window, WindowProperties.M_confined)

    def _request(self, window: GraphicsWindow, mode: _MouseMode) -> None:
        properties = WindowProperties()
        properties.set_mouse_mode(mode)
        properties.set_cursor_hidden(mode != WindowProperties.M_absolute)
        window.request_properties(properties)
        self._asked_mode = mode
        self._look.reset()
        self._free_pointer = None

    def _follow_pointer(self, window: GraphicsWindow) -> None:
        width, height = max(1, window.get_x_size()), max(1, window.get_y_size())
        self._hub.cursor.aspect = width / height
        reading = window.get_pointer(0)
        if not reading.in_window:
            self._look.reset()
            return
        pointer = (reading.x, reading.y)
        if self._captured:
            self._hub.desk.move(*self._look.delta(pointer))
            relative = WindowProperties.M_relative in (self._granted_mode, self._asked_mode)
            if not relative and (target := self._look.warp_wanted(width, height)):
                window.move_pointer(0, *target)
            return
        # A mouse at rest must not pull the cursor from a stick, but a click lands where the pointer is.
        clicked = any(down and name in MOUSE_BUTTONS for name, down in self._hub.desk.changes)
        if clicked or self._free_pointer not in (None, pointer):
            self._hub.desk.point(pointer[0] / width, pointer[1] / height)
        self._free_pointer = pointer
