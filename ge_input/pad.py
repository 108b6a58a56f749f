"""The pad adapter: reads a Panda3D `InputDevice`, or anything shaped like one, as positional controls."""

from collections.abc import Callable, Hashable, Sequence
from typing import Protocol

from ge_input.controls import PAD_ANALOG, PAD_POSITIONS, PAD_STICKS, PAD_TRIGGERS, Stick, confirm_and_cancel
from ge_input.corrections import HAT, MacCorrection, WrappedAxes
from ge_input.frame import DeviceInfo
from ge_input.pad_table import PadIdentity, PadProfile, System, row_for
from ge_input.resting import RestWatch
from ge_input.tuning import Tuning

BUTTON_DOWN, BUTTON_UP = 0, 2  # Panda3D's ButtonEvent.T_down and T_up.


class Named(Protocol):
    @property
    def name(self) -> str: ...


class PadButton(Protocol):
    @property
    def handle(self) -> Named: ...
    @property
    def pressed(self) -> bool: ...


class PadAxis(Protocol):
    @property
    def axis(self) -> Named: ...
    @property
    def value(self) -> float: ...
    @property
    def known(self) -> bool: ...


class PadButtonEvent(Protocol):
    @property
    def button(self) -> Named: ...
    @property
    def type(self) -> int: ...


class PadButtonEvents(Protocol):
    @property
    def events(self) -> Sequence[PadButtonEvent]: ...


class PadDevice(Protocol):
    """The part of Panda3D's `InputDevice` that is used."""

    @property
    def name(self) -> str: ...
    @property
    def vendor_id(self) -> int: ...
    @property
    def product_id(self) -> int: ...
    @property
    def connected(self) -> bool: ...
    @property
    def buttons(self) -> Sequence[PadButton]: ...
    @property
    def axes(self) -> Sequence[PadAxis]: ...
    def poll(self) -> None: ...
    def has_button_event(self) -> bool: ...
    def get_button_events(self) -> PadButtonEvents: ...
    def set_vibration(self, strong: float, weak: float, /) -> None: ...


def wire_names(names: Sequence[str]) -> list[str]:
    """An input that Panda3D left nameless, or whose name is taken, goes by its place, as in "#10"."""
    return [
        f"#{index}" if name == "none" or name in names[:index] else name for index, name in enumerate(names)
    ]


class Pad:
    """One connected pad."""

    def __init__(
        self,
        device: PadDevice,
        system: System,
        report: Callable[[Hashable, tuple[str, ...], float], None],
        rumbles: bool = True,
    ) -> None:
        self.device, self.rumbles = device, rumbles
        self.button_names = wire_names([button.handle.name for button in device.buttons])
        self.axis_names = wire_names([axis.axis.name for axis in device.axes])
        inputs = frozenset((*self.button_names, *self.axis_names))
        self.identity = PadIdentity(system, device.vendor_id, device.product_id, device.name, inputs)
        self.row = row_for(self.identity)
        self._correction: MacCorrection | WrappedAxes | None = None
        if system == "macos":
            self._correction = MacCorrection(self.row, self.button_names, self.axis_names)
        elif self.row.axes_wrap or (system == "windows" and self.row.fits_any_pad):
            self._correction = WrappedAxes(self.row, self.axis_names)
        self.sticks: dict[Stick, tuple[float, float]] = {"left": (0.0, 0.0), "right": (0.0, 0.0)}
        self.failure_reported = False
        self._report = report
        self._levels = dict.fromkeys(PAD_POSITIONS, 0.0)
        self._taps: list[tuple[str, bool]] = []
        self._seen_axes: list[float | None] | None = None
        self._seen_buttons: list[bool] | None = None
        self._take_state()
        self.use(self.row.profile)

    @property
    def needs_setup(self) -> bool:
        """The table does not know it and nobody has set it up, or an axis rests off centre."""
        return not self.familiar or bool(self._rest.stuck)

    def use(self, profile: PadProfile) -> None:
        self.release()
        self.profile = profile
        name = self.identity.name or self.row.name
        self.info = DeviceInfo("gamepad", profile.family, name, profile.nintendo_order)
        self._names: dict[str, tuple[str, ...]] = {each: (f"pad:{each}",) for each in PAD_POSITIONS}
        for meaning, control in confirm_and_cancel(profile.nintendo_order).items():
            self._names[control.removeprefix("pad:")] += (meaning,)
        self._button_wires: dict[str, list[int]] = {position: [] for position in PAD_POSITIONS}
        self._axis_wires: dict[str, tuple[int, float, float]] = {}
        for position, wires in profile.wiring.items():
            for wire in wires:
                if isinstance(wire, str):
                    if wire in self.button_names:
                        self._button_wires[position].append(self.button_names.index(wire))
                elif wire.axis in self.axis_names:  # The first that the pad has is the one.
                    index = self.axis_names.index(wire.axis)
                    self._axis_wires.setdefault(position, (index, wire.rest, wire.full - wire.rest))
        self._digital = [position for position in PAD_POSITIONS if position not in PAD_ANALOG]
        self._digital_on_axes = [position for position in self._digital if position in self._axis_wires]
        whole = all(self._button_wires[each] or each in self._axis_wires for each in PAD_POSITIONS)
        self.familiar = profile != self.row.profile or (whole and not self.row.fits_any_pad)
        stretches: dict[int, list[tuple[float, float]]] = {}
        for index, rest, span in self._axis_wires.values():
            stretches.setdefault(index, []).append((rest, span))
        self._rest, self._muted = RestWatch(stretches, self.familiar), set[int]()
        self._watch_rest(0.0)

    def read(self, dt: float) -> None:
        """Ask the device for its state. This is the step that may raise."""
        device = self.device
        device.poll()
        if device.has_button_event():
            events = device.get_button_events().events
            self._taps = [(event.button.name, event.type != BUTTON_UP) for event in events]
            if self.identity.system == "macos":  # The hat's events are uncorrected.
                self._taps = [tap for tap in self._taps if tap[0] not in HAT]
        self._take_state()
        if self._rest.watched:
            self._watch_rest(dt)

    def resolve(self, tuning: Tuning) -> None:
        """Report the controls that moved. A pad that is silent keeps its state."""
        if not self._taps and self.axes == self._seen_axes and self.buttons == self._seen_buttons:
            return
        if self._taps or self.buttons != self._seen_buttons:
            self._resolve_buttons(tuning)
        else:
            self._resolve_positions(self._digital_on_axes, self.buttons, tuning)
        self._seen_axes, self._seen_buttons = self.axes, self.buttons
        for stick, (up, down, left, right) in PAD_STICKS.items():
            x = self._travel(right, self.buttons) - self._travel(left, self.buttons)
            y = self._travel(up, self.buttons) - self._travel(down, self.buttons)
            x, y = shaped = tuning.shape_stick(stick, x, y)
            if shaped != self.sticks[stick]:
                self.sticks[stick] = shaped
                self._set(up, y if y > 0 else 0.0)
                self._set(down, -y if y < 0 else 0.0)
                self._set(left, -x if x < 0 else 0.0)
                self._set(right, x if x > 0 else 0.0)

    def release(self) -> None:
        """Let go of everything: Panda3D sends no button-ups for a pad that has gone."""
        for position in PAD_POSITIONS:
            self._set(position, 0.0)
        self.sticks = dict.fromkeys(PAD_STICKS, (0.0, 0.0))
        self._taps = []
        self._seen_axes = self._seen_buttons = None

    def forget_last_reading(self) -> None:
        self._seen_axes = None

    def _take_state(self) -> None:
        self.buttons = [button.pressed for button in self.device.buttons]
        # An axis that has not reported yet reads 0, which on some wirings is a trigger half pulled.
        self.axes = [axis.value if axis.known else None for axis in self.device.axes]
        if self._correction is not None:
            self._correction.correct(self.buttons, self.axes)

    def _watch_rest(self, dt: float) -> None:
        self._rest.advance(self.axes, dt)
        if (muted := self._rest.muted) != self._muted:
            self._muted = muted
            self.forget_last_reading()

    def _resolve_buttons(self, tuning: Tuning) -> None:
        # Queued events are replayed in order, so that a tap between two polls is seen and a chord is
        # built in the order it was played. The state that the device holds now has the last word.
        replayed = list(self._seen_buttons or [False] * len(self.buttons))
        taps, self._taps, resolved = self._taps, [], None
        for name, down in taps:
            if name in self.button_names:
                replayed[self.button_names.index(name)] = down
                self._resolve_positions(self._digital, replayed, tuning)
                resolved = replayed
        if resolved != self.buttons:
            self._resolve_positions(self._digital, self.buttons, tuning)

    def _resolve_positions(self, positions: list[str], buttons: list[bool], tuning: Tuning) -> None:
        for trigger in PAD_TRIGGERS:
            pull = self._travel(trigger, buttons)
            self._set(trigger, tuning.shape_trigger(pull) if pull else 0.0)
        for position in positions:
            if (level := 1.0 if self._travel(position, buttons) > 0.5 else 0.0) != self._levels[position]:
                self._set(position, level)

    def _travel(self, position: str, buttons: list[bool]) -> float:
        # An axis is believed before a button, as some triggers are both and the button is all or nothing.
        if position in self._axis_wires:
            index, rest, span = self._axis_wires[position]
            value = self.axes[index]
            if value is not None and (travel := (value - rest) / span) > 0 and index not in self._muted:
                return travel if travel < 1 else 1.0
        for index in self._button_wires[position]:
            if buttons[index]:
                return 1.0
        return 0.0

    def _set(self, position: str, level: float) -> None:
        if self._levels[position] != level:
            self._levels[position] = level
            self._report(self, self._names[position], level)
