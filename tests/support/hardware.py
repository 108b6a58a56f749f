"""Pads and other devices as they describe themselves, from their HID descriptors and Linux's drivers.

Nothing here comes from `ge_input`. Which button is which is as in SDL's GameControllerDB.
"""

from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Hid:
    """`buttons` names what each usage is, from 1. `axes` gives each usage's control and greatest value."""

    name: str
    ids: str
    buttons: str
    axes: dict
    kind: str = "gamepad"
    hat_starts_at: int | None = 0
    consumer_keys: dict = field(default_factory=dict)  # Linux's key code to the control.


@dataclass(frozen=True)
class Evdev:
    """A Linux event device: key code to control, and axis code to control, least and greatest value."""

    name: str
    ids: str
    keys: dict
    axes: dict
    moves_a_pointer: bool = False
    rumbles: bool = False


def values(greatest, **controls):
    return {usage: (control, greatest) for usage, control in controls.items()}


SONY_BUTTONS = "west south east north l1 r1 l2 r2 back start l3 r3 home touchpad"
SONY_AXES = values(255, X="lx", Y="ly", Z="rx", Rz="ry", Rx="l2", Ry="r2")
DUALSHOCK_4 = Hid("Wireless Controller", "054c:09cc", SONY_BUTTONS, SONY_AXES)
DUALSENSE = Hid("DualSense Wireless Controller", "054c:0ce6", f"{SONY_BUTTONS} mute", SONY_AXES)
DUALSENSE_EDGE = replace(DUALSENSE, name="DualSense Edge Wireless Controller", ids="054c:0df2")
SWITCH_PRO = Hid(  # Over Bluetooth.
    "Pro Controller",
    "057e:2009",
    "south east west north l1 r1 l2 r2 back start l3 r3 home capture - -",
    values(65535, X="lx", Y="ly", Rx="rx", Ry="ry"),
)
XBOX_SERIES = Hid(  # This and the next two are over Bluetooth.
    "Xbox Wireless Controller",
    "045e:0b13",
    "south east - west north - l1 r1 - - back start home l3 r3",
    values(65535, X="lx", Y="ly", Z="rx", Rz="ry") | values(1023, Brake="l2", Accelerator="r2"),
    hat_starts_at=1,
    consumer_keys={167: "share"},
)
XBOX_ONE_S = replace(
    XBOX_SERIES,
    ids="045e:02fd",
    buttons="south east - west north - l1 r1 - - - start - l3 r3",
    consumer_keys={158: "back", 172: "home"},
)
XBOX_ONE_S_FIRST_FIRMWARE = Hid(
    "Xbox Wireless Controller",
    "045e:02e0",
    "south east west north l1 r1 back start l3 r3",
    values(65535, X="lx", Y="ly", Rx="rx", Ry="ry") | values(1023, Z="l2", Rz="r2"),
    hat_starts_at=1,
)
XBOX_360_WITH_A_MAC_DRIVER = Hid(
    "Xbox 360 Wired Controller",
    "045e:028e",
    "south east west north l1 r1 l3 r3 start back home dpad_up dpad_down dpad_left dpad_right",
    values(255, Z="l2", Rz="r2") | values(65535, X="lx", Y="ly", Rx="rx", Ry="ry"),
    hat_starts_at=None,
)
PRO_2 = Hid(  # 8BitDo's pads in D-input mode.
    "8BitDo Pro 2",
    "2dc8:6006",
    "east south - north west - l1 r1 l2 r2 back start home l3 r3 -",
    values(255, X="lx", Y="ly", Z="rx", Rz="ry", Accelerator="r2", Brake="l2"),
)
SN30_PRO = replace(
    PRO_2,
    name="8Bitdo SN30 Pro",
    ids="2dc8:6001",
    axes=values(255, X="lx", Y="ly", Z="rx", Rz="ry", Accelerator="l2", Brake="r2"),
)
ULTIMATE_WIRED = replace(
    PRO_2,
    name="8BitDo Ultimate Wired Controller",
    ids="2dc8:3011",
    buttons="south east - west north - l1 r1 l2 r2 back start home l3 r3 -",
)

# No row of the table is meant for these.
NAMELESS_PAD = Hid(
    "USB Joystick",
    "1234:5678",
    "north east south west l2 r2 l1 r1 back start l3 r3",
    values(255, X="lx", Y="ly", Z="ry", Rz="rx"),
    kind="joystick",
)
XBOX_COPY = replace(XBOX_SERIES, name="Wireless Pad", ids="1234:0b13")
WHEEL = Hid(  # A pedal reads its greatest value until it is pressed.
    "G29 Driving Force Racing Wheel",
    "046d:c24f",
    "south west east north r1 l1 r2 l2 back start r3 l3",
    values(65535, X="lx") | values(255, Y="clutch", Z="gas", Rz="footbrake"),
    kind="joystick",
)
PEDALS = ("clutch", "gas", "footbrake")

X, Y, Z, RX, RY, RZ, GAS, BRAKE, HAT_X, HAT_Y = 0, 1, 2, 3, 4, 5, 9, 10, 16, 17
BTN_MOUSE, BTN_JOYSTICK, BTN_GAMEPAD, BTN_TOUCH = 0x110, 0x120, 0x130, 0x14A
HAT = {HAT_X: ("hat_x", -1, 1), HAT_Y: ("hat_y", -1, 1)}


def numbered(first, controls):
    """A dot is a code that the device lacks."""
    return {first + offset: control for offset, control in enumerate(controls.split()) if control != "."}


def hid_generic(hid):
    """What Linux makes of a device that has no driver of its own."""
    codes = {"X": X, "Y": Y, "Z": Z, "Rx": RX, "Ry": RY, "Rz": RZ, "Accelerator": GAS, "Brake": BRAKE}
    keys = numbered(BTN_GAMEPAD if hid.kind == "gamepad" else BTN_JOYSTICK, hid.buttons) | hid.consumer_keys
    axes = {codes[usage]: (control, 0, greatest) for usage, (control, greatest) in hid.axes.items()}
    return Evdev(hid.name, hid.ids, keys, axes | HAT)


def sticks(least, greatest):
    return {
        code: (control, least, greatest) for code, control in {X: "lx", Y: "ly", RX: "rx", RY: "ry"}.items()
    }


TRIGGERS = {Z: ("l2", 0, 255), RZ: ("r2", 0, 255)}
XPAD = Evdev(
    "Microsoft X-Box 360 pad",
    "045e:028e",
    numbered(BTN_GAMEPAD, "south east . west north . l1 r1 . . back start home l3 r3"),
    sticks(-32768, 32767) | TRIGGERS | HAT,
    rumbles=True,
)
XPAD_OF_LOGITECH = replace(XPAD, name="Logitech Gamepad F310", ids="046d:c21d")
HID_PLAYSTATION = Evdev(  # hid-sony gives a DualShock 4 the same.
    "DualSense Wireless Controller",
    "054c:0ce6",
    numbered(BTN_GAMEPAD, "south east . north west . l1 r1 l2 r2 back start home l3 r3"),
    sticks(0, 255) | TRIGGERS | HAT,
    rumbles=True,
)
HID_NINTENDO = Evdev(
    "Nintendo Switch Pro Controller",
    "057e:2009",
    numbered(BTN_GAMEPAD, "south east . north west capture l1 r1 l2 r2 back start home l3 r3"),
    sticks(-32767, 32767) | HAT,
    rumbles=True,
)

NOT_PADS = [
    Evdev("DualSense Motion Sensors", "054c:0ce6", {}, dict.fromkeys(range(6), ("-", -32768, 32767))),
    Evdev("Pro Controller IMU", "057e:2009", {}, dict.fromkeys(range(6), ("-", -32767, 32767))),
    Evdev(
        "DualSense Touchpad",
        "054c:0ce6",
        {BTN_MOUSE: "-", BTN_TOUCH: "-"},
        {X: ("-", 0, 1919), Y: ("-", 0, 1079)},
    ),
    Evdev("ELAN Touchscreen", "04f3:2234", {BTN_TOUCH: "-"}, {X: ("-", 0, 4095), Y: ("-", 0, 4095)}),
    Evdev("QEMU USB Tablet", "0627:0001", {BTN_MOUSE: "-"}, {X: ("-", 0, 32767), Y: ("-", 0, 32767)}),
    Evdev("AT Translated Set 2", "0001:0001", dict.fromkeys(range(1, 89), "-"), {}),
    Evdev("Logitech G203", "046d:c084", numbered(BTN_MOUSE, "- - - - -"), {}, moves_a_pointer=True),
    Evdev("Consumer Control", "045e:07a5", dict.fromkeys((158, 172, 217), "-"), {32: ("-", 0, 1023)}),
    Evdev("Lid Switch", "0000:0005", {}, {}),
]
