"""The one object that a game polls."""

from collections.abc import Sequence
from dataclasses import dataclass

from ge_input.bindings import Bindings
from ge_input.capture import Capture, CaptureKind
from ge_input.controls import SOURCE_OF, Gesture, Stick
from ge_input.cursor import Cursor
from ge_input.desk import CONTROL_OF_BUTTON, Desk
from ge_input.frame import DeviceInfo, InputFrame
from ge_input.pad import Pad
from ge_input.pad_setup import PadSetup
from ge_input.pad_table import pad_label
from ge_input.pads import Pads
from ge_input.resolver import Resolver
from ge_input.tuning import Tuning

_KEYBOARD = DeviceInfo("keyboard", "keyboard", "Keyboard")
_MOUSE = DeviceInfo("mouse", "keyboard", "Mouse")
_DEFAULT_TUNING = Tuning()
_NO_MOVEMENT = (0.0, 0.0)
_PIXELS_OF_JITTER = 2  # A knock on the desk must not turn a pad's prompts into keys.


@dataclass(frozen=True, slots=True)
class RawDevice:
    """A device as Panda3D reports it, before wiring, dead zones and bindings."""

    device: DeviceInfo
    buttons: tuple[str, ...]
    axes: tuple[tuple[str, float], ...] = ()


class InputHub:
    def __init__(self, bindings: Bindings, tuning: Tuning = _DEFAULT_TUNING) -> None:
        self._bindings = bindings
        self._resolver = Resolver(bindings, tuning)
        self._capture: Capture | None = None
        self._captured: str | None = None
        self._quiet_frame: InputFrame | None = None  # The last with no news, until a hold changes.
        self.desk = Desk()
        self.pads = Pads(self._resolver)
        self.cursor = Cursor()

    @property
    def bindings(self) -> Bindings:
        return self._bindings

    @bindings.setter
    def bindings(self, bindings: Bindings) -> None:
        if bindings != self._bindings:
            self._resolver.bind(bindings)
        self._bindings = bindings

    @property
    def tuning(self) -> Tuning:
        return self._resolver.tuning

    @tuning.setter
    def tuning(self, tuning: Tuning) -> None:
        self._resolver.tuning = tuning
        for pad in self.pads.connected:
            pad.forget_last_reading()

    def poll(self, dt: float) -> InputFrame:
        """Everything since the last poll, which was `dt` seconds ago."""
        resolver, desk, pads = self._resolver, self.desk, self.pads
        resolver.now += dt
        self.cursor.moved = False
        if desk.changes or desk.pointer is not None or desk.delta != _NO_MOVEMENT:
            self._read_desk()
        pads.poll(dt, desk.focused)
        if self.cursor.stick is not None:
            self._steer_cursor(self.cursor.stick, dt)
        if (capture := self._capture) is not None:
            if desk.focus_lost:
                self.cancel_capture()
            else:
                capture.advance(resolver.down, resolver.now)
                self._end_if_over(capture)
        resolver.add_repeats()
        has_news = resolver.events or pads.notices or desk.focus_lost or desk.text or self._captured
        is_quiet = not has_news and desk.delta == _NO_MOVEMENT
        kept = self._quiet_frame
        if is_quiet and kept and kept.values == resolver.values:
            return kept
        frame = InputFrame(
            resolver.values.copy(),
            frozenset(resolver.holds),
            tuple(resolver.events),
            desk.delta,
            desk.focus_lost,
            tuple(pads.notices),
            self._captured,
            desk.text,
        )
        if is_quiet or frame.held_aliases != (kept and kept.held_aliases):
            self._quiet_frame = frame if is_quiet else None
        resolver.events.clear()
        pads.notices.clear()
        desk.delta, desk.focus_lost, desk.text, self._captured = _NO_MOVEMENT, False, "", None
        return frame

    def release_all(self) -> None:
        """End every hold, as on a change of screen. What is still down must be pressed afresh."""
        self._resolver.release_aliases()

    @property
    def last_device(self) -> DeviceInfo:
        origin = self._resolver.last_origin
        if isinstance(origin, Pad):
            return origin.info
        on_mouse = isinstance(origin, str) and SOURCE_OF[CONTROL_OF_BUTTON[origin]] == "mouse"
        return _MOUSE if on_mouse or origin is _MOUSE else _KEYBOARD

    @property
    def pad(self) -> Pad | None:
        """The pad in use, or else the first one connected."""
        origin = self._resolver.last_origin
        return origin if isinstance(origin, Pad) else next(iter(self.pads.connected), None)

    def label(self, alias: str, *, pad: bool | None = None) -> str:
        """What is printed on the alias's first control on the device last used; "" if it has none there."""
        on_pad = isinstance(self._resolver.last_origin, Pad) if pad is None else pad
        for gesture in self._bindings.gestures(alias):
            if gesture.on_pad == on_pad:
                return self._gesture_label(gesture)
        return ""

    def control_label(self, control: str) -> str:
        return self._gesture_label(Gesture.parse(control))

    def rumble(self, strength: float, seconds: float) -> None:
        """Shake the pad in use. A pad lying on the desk beside a keyboard player stays still."""
        if isinstance(self._resolver.last_origin, Pad) and self.desk.focused:
            self.pads.rumble(self._resolver.last_origin, strength, seconds)

    def capture_next(
        self,
        *,
        pad: bool | None = None,
        seconds: float = 5.0,
        cancel: Sequence[str] = ("key:escape",),
        kind: CaptureKind = "single",
    ) -> None:
        """Hand the next control, chord or combo to `InputFrame.captured`, and to no alias.

        `pad` limits it to pads, or to keyboard and mouse. A `cancel` control or `seconds` of waiting ends it.
        """
        self._resolver.release_aliases()
        self._resolver.interceptor = self._take_control
        self._capture = Capture(kind, pad, cancel, seconds, self._resolver.now)

    @property
    def capturing(self) -> bool:
        return self._capture is not None

    @property
    def captured_so_far(self) -> str:
        """The part of a chord or combo that has been played, or an empty string."""
        return "" if self._capture is None else self._capture.so_far

    def cancel_capture(self) -> None:
        self._capture = self._resolver.interceptor = None

    def start_pad_setup(
        self, family: str | None = None, seconds_per_step: float = 6.0, *, pad: Pad | None = None
    ) -> PadSetup | None:
        """Begin the guided set-up of a pad, by default the one in use. It takes effect when it is done."""
        pad = pad or self.pad
        if pad is None:
            return None
        if self.pads.setup is not None:
            self.pads.setup.cancel()
        self.pads.setup = PadSetup(pad, family or pad.profile.family, seconds_per_step)
        return self.pads.setup

    def raw_state(self) -> tuple[RawDevice, ...]:
        devices = [RawDevice(_KEYBOARD, tuple(self.desk.down))]
        for pad in self.pads.connected:
            buttons = (name for name, down in zip(pad.button_names, pad.buttons, strict=True) if down)
            axes = zip(pad.axis_names, pad.axes, strict=True)
            known = ((name, value) for name, value in axes if value is not None)
            devices.append(RawDevice(pad.info, tuple(buttons), tuple(known)))
        return tuple(devices)

    def resolved_state(self) -> dict[str, float]:
        """The value of each alias that is above zero."""
        return self._resolver.values.copy()

    def _read_desk(self) -> None:
        desk, resolver = self.desk, self._resolver
        if desk.pointer is not None:
            self.cursor.move_to(*desk.pointer)
            desk.pointer = None
        if self.cursor.moved or abs(desk.delta[0]) + abs(desk.delta[1]) > _PIXELS_OF_JITTER:
            resolver.last_origin = _MOUSE
        for button, down in desk.changes:
            resolver.change(button, (CONTROL_OF_BUTTON[button],), float(down))
        desk.changes.clear()

    def _steer_cursor(self, stick: Stick, dt: float) -> None:
        cursor = self.cursor
        for pad in self.pads.connected:
            x, y = pad.sticks[stick]
            if x or y:
                step = self._resolver.tuning.cursor_speed * dt
                cursor.move_to(cursor.x + x * step / cursor.aspect, cursor.y - y * step)

    def _take_control(self, control: str) -> None:
        if (capture := self._capture) is not None:
            capture.press(control, self._resolver.down, self._resolver.now)
            self._end_if_over(capture)

    def _end_if_over(self, capture: Capture) -> None:
        if not capture.running:
            self._captured = capture.result
            self.cancel_capture()

    def _gesture_label(self, gesture: Gesture) -> str:
        if gesture.on_pad:
            family = "xbox" if self.pad is None else self.pad.info.family
            labels = [pad_label(family, member) for member in gesture.members]
        else:
            labels = [self.desk.label(member) for member in gesture.members]
        return (", " if gesture.is_combo else " + ").join(labels)
