"""What each of Panda3D 1.10's input drivers reports for a device in `hardware`, as read in their source.

Nothing here comes from `ge_input`, so a mistake in its table cannot hide a test's failure.
"""

from types import SimpleNamespace

from panda3d.core import ButtonEvent, InputDevice

from tests.support import hardware as hw

STICK_AXES = {
    "lx": ("left_stick_left", "left_stick_right"),
    "ly": ("left_stick_up", "left_stick_down"),
    "rx": ("right_stick_left", "right_stick_right"),
    "ry": ("right_stick_up", "right_stick_down"),
    "hat_x": ("dpad_left", "dpad_right"),
    "hat_y": ("dpad_up", "dpad_down"),
}
CLOCKWISE = ["up", "up right", "right", "down right", "down", "down left", "left", "up left"]
CENTRED_AXES = {"x", "y", "z", "yaw", "pitch", "roll", "left_x", "left_y", "right_x", "right_y"}
PAD_AXES = {"X": "left_x", "Y": "left_y", "Z": "left_trigger"}
PAD_AXES |= {"Rx": "right_x", "Ry": "right_y", "Rz": "right_trigger"}


class Device:
    """Shaped like Panda3D's `InputDevice`, and worked by its physical controls."""

    def __init__(self, system, described, kind, rumbles=False):
        self.system, self.name, self.connected = system, described.name, True
        self.vendor_id, self.product_id = (int(number, 16) for number in described.ids.split(":"))
        self.device_class = InputDevice.DeviceClass[kind]
        self.buttons, self.axes, self.vibration = [], [], (0, 0)
        self.hands = {}  # How far each control is pushed.
        self._rumbles, self._events = rumbles, []

    def add_button(self, name, is_down):
        self.buttons.append(SimpleNamespace(handle=SimpleNamespace(name=name), pressed=False, read=is_down))

    def add_key(self, name, control):
        self.add_button(name, lambda: self.hands.get(control, 0) > 0.05)

    def add_axis(self, name, read):
        self.axes.append(SimpleNamespace(axis=InputDevice.Axis[name], value=0.0, known=False, read=read))

    def add_hat(self, prefix, read):
        for way in ("left", "right", "down", "up"):
            self.add_button(f"{prefix}_{way}", lambda way=way: read() < 8 and way in CLOCKWISE[read()])

    def share(self, control):
        """How far along its range the control is, from 0 to 1. Right and down are the high ends."""
        if control in STICK_AXES:
            low, high = (self.hands.get(end, 0) for end in STICK_AXES[control])
            return (1 + high - low) / 2
        return 1 - self.hands.get(control, 0) if control in hw.PEDALS else self.hands.get(control, 0)

    def hat(self):
        """The place on the clock face, or None."""
        held = " ".join(way for way in ("up", "down", "left", "right") if self.hands.get(f"dpad_{way}"))
        return CLOCKWISE.index(held) if held else None

    def move(self, control, travel):
        self.hands[control] = travel
        self.report()

    def report(self):
        for button in self.buttons:
            if button.pressed != button.read():
                button.pressed = not button.pressed
                if button.handle.name != "none":
                    edge = ButtonEvent.T_down if button.pressed else ButtonEvent.T_up
                    self._events.append(SimpleNamespace(button=button.handle, type=edge))
        for axis in self.axes:
            if (value := axis.read()) is not None:
                axis.value, axis.known = value, True

    def poll(self):
        pass

    def has_button_event(self):
        return bool(self._events)

    def get_button_events(self):
        events, self._events = self._events, []
        return SimpleNamespace(events=events)

    def has_feature(self, feature):
        return self._rumbles and feature == InputDevice.Feature.vibration

    def set_vibration(self, strong, weak):
        self.vibration = (strong, weak)


def scaled(name, raw, least, greatest, flipped=False):
    if name not in CENTRED_AXES and least >= 0:
        return raw / greatest
    return (2 * (raw - least) / (greatest - least) - 1) * (-1 if flipped else 1)


def joystick_button(index):
    return "trigger" if index == 0 else f"joystick{index + 1}"


LINUX_KEYS = hw.numbered(
    hw.BTN_GAMEPAD,
    "face_a face_b face_c face_x face_y face_z lshoulder rshoulder ltrigger rtrigger back start guide "
    "lstick rstick",
)
LINUX_KEYS |= {hw.BTN_JOYSTICK + index: joystick_button(index) for index in range(16)}
LINUX_KEYS |= {158: "back", 217: "guide", hw.BTN_MOUSE: "mouse1", 30: "a", 44: "z"}
LINUX_PAD_AXES = dict(enumerate(PAD_AXES.values()))


def evdev_class(device):
    """Points are given for keys, axes and words in the name, and the earlier class wins a tie."""
    keys, axes, name = device.keys, device.axes, device.name.lower()
    padlike = 5 * (hw.BTN_GAMEPAD in keys and hw.X in axes and hw.RX in axes)
    points = {
        "unknown": 0,
        "keyboard": 20 * (30 in keys and 44 in keys),
        "mouse": 20 * (hw.BTN_MOUSE in keys and device.moves_a_pointer) + 10 * ("touchpad" in name),
        "gamepad": padlike + 10 * ("gamepad" in name),
        "flight_stick": padlike + 10 * (hw.BTN_JOYSTICK in keys and hw.X in axes),
        "steering_wheel": padlike + 10 * ("wheel" in name),
    }
    return max(points, key=points.get)


def linux(described, joydev=False):
    """Through /dev/input/event*, or through /dev/input/js* as when the first cannot be read."""
    if isinstance(described, hw.Hid):
        described = hw.hid_generic(described)
    kind = "gamepad" if joydev else evdev_class(described)
    device = Device("linux", described, kind, described.rumbles and not joydev)
    for code, control in sorted(described.keys.items(), key=lambda key: (joydev and key[0] < 0x100, key)):
        device.add_key(LINUX_KEYS.get(code, "none"), control)
    names = {hw.X: "x", hw.Y: "y", hw.Z: "throttle", hw.RX: "right_x", hw.RY: "right_y", hw.RZ: "yaw"}
    names |= {hw.GAS: "accelerator", hw.BRAKE: "brake"}
    names |= {"gamepad": LINUX_PAD_AXES, "flight_stick": {hw.X: "roll", hw.Y: "pitch"}}.get(kind, {})
    if kind == "gamepad" and not joydev:
        names |= {hw.GAS: "right_trigger", hw.BRAKE: "left_trigger"}
    for code, (control, least, greatest) in sorted(described.axes.items()):
        name = names.get(code, "none")

        def read(name=name, control=control, least=least, greatest=greatest):
            if joydev and not name.endswith("_trigger"):
                return (2 * device.share(control) - 1) * (-1 if name.endswith("y") else 1)
            raw = round(least + device.share(control) * (greatest - least))
            return scaled(name, raw, least, greatest, name in ("left_y", "right_y", "yaw"))

        device.add_axis(name, read)
    if hw.HAT_X in described.axes:
        for way in ("left", "right", "up", "down"):
            device.add_key(f"{'dpad' if kind == 'gamepad' else 'hat'}_{way}", f"dpad_{way}")
    if 0x138 in described.keys and not any(axis.axis.name == "left_trigger" for axis in device.axes):
        # Axes are made up for triggers that are buttons. Each is unknown until its first press.
        for name, code in (("left_trigger", 0x138), ("right_trigger", 0x139)):

            def pulled(control=described.keys[code]):
                return float(device.hands[control] > 0.05) if control in device.hands else None

            device.add_axis(name, pulled)
    device.report()
    return device


def linux_joydev(described):
    return linux(described, joydev=True)


def macos(hid):
    """Every value is 0 until the pad's first report, which is its first `move` or `report`."""
    is_pad = hid.kind == "gamepad"  # The test for a joystick looks on the wrong usage page.
    device = Device("macos", hid, "gamepad" if is_pad else "unknown")
    names = (
        "face_a face_b face_x face_y lshoulder rshoulder lstick rstick start back guide "
        "dpad_up dpad_down dpad_left dpad_right"
    )
    names = dict(enumerate(names.split())) if is_pad else {}
    for index, control in enumerate(hid.buttons.split()):
        device.add_key(names.get(index, "none"), control)
    for control in hid.consumer_keys.values():
        device.add_key("none", control)
    axes = PAD_AXES if is_pad else {"X": "x", "Y": "y", "Z": "z", "Rx": "pitch", "Ry": "roll", "Rz": "yaw"}
    for usage, (control, greatest) in hid.axes.items():
        name = axes.get(usage, usage.lower())

        def read(name=name, control=control, greatest=greatest):
            raw = round(device.share(control) * greatest) if device.hands else 0
            return scaled(name, raw, 0, greatest, name in ("left_y", "right_y", "yaw"))

        device.add_axis(name, read)

    def hat():  # The value is taken as it comes, whatever the descriptor says that it starts at.
        if device.hat() is None:
            return 0 if hid.hat_starts_at or not device.hands else 8
        return device.hat() + hid.hat_starts_at

    if hid.hat_starts_at is not None:
        device.add_hat("hat", hat)
    device.poll = device.report
    return device


def windows(hid):
    """Raw input. Axes are unknown until the first report."""
    is_pad = hid.kind == "gamepad"
    device = Device("windows", hid, "gamepad" if is_pad else "flight_stick")
    names, axes = "face_a face_b face_x face_y lshoulder rshoulder back start lstick rstick", PAD_AXES
    if hid.ids in ("054c:05c4", "054c:09cc", "054c:0ba0"):
        names = "face_x face_a face_b face_y lshoulder rshoulder none none back start lstick rstick guide"
        axes = axes | {"Z": "right_x", "Rz": "right_y", "Rx": "left_trigger", "Ry": "right_trigger"}
    if not is_pad:
        names = " ".join(map(joystick_button, range(16)))
        axes = {"X": "roll", "Y": "pitch", "Z": "throttle", "Rz": "yaw"}
    for index, control in enumerate(hid.buttons.split()):
        device.add_key(dict(enumerate(names.split())).get(index, "none"), control)
    for usage, (control, greatest) in hid.axes.items():
        name = axes.get(usage, "none")

        def read(name=name, control=control, greatest=greatest):
            raw = round(device.share(control) * greatest)
            if raw >= 32768:  # The top bit of sixteen is taken for a minus sign.
                raw = 32768 - raw
            return scaled(name, raw, 0, greatest, name in ("left_y", "right_y", "yaw"))

        device.add_axis(name, read)
    device.add_hat("dpad" if is_pad else "hat", lambda: 8 if device.hat() is None else device.hat())
    return device


def xinput(described):
    device = Device("windows", described, "gamepad", rumbles=True)
    keys = {f"dpad_{way}": f"dpad_{way}" for way in ("up", "down", "left", "right")}
    keys |= {"start": "start", "back": "back", "lstick": "l3", "rstick": "r3", "lshoulder": "l1"}
    keys |= {"rshoulder": "r1", "guide": "home", "face_a": "south", "face_b": "east", "face_x": "west"}
    for name, control in (keys | {"face_y": "north", "none": "-"}).items():
        device.add_key(name, control)
    for name, control in {"left_trigger": "l2", "right_trigger": "r2"}.items():
        device.add_axis(name, lambda control=control: device.share(control))
    for name, control in {"left_x": "lx", "left_y": "ly", "right_x": "rx", "right_y": "ry"}.items():
        sign = -1 if name.endswith("y") else 1
        device.add_axis(name, lambda control=control, sign=sign: sign * (2 * device.share(control) - 1))
    device.report()
    return device
