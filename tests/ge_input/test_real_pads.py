"""Each pad on each system, from its physical controls through Panda3D's driver and the adapter to aliases."""

from dataclasses import replace

import pytest

from ge_input import PAD_ROWS, Bindings, InputHub
from tests.support import hardware as hw
from tests.support.drivers import linux, linux_joydev, macos, windows, xinput
from tests.support.plugging import plug

WAYS = ("up", "down", "left", "right")
CONTROLS = ["south", "east", "west", "north", "l1", "r1", "l2", "r2", "l3", "r3", "back", "start"]
CONTROLS += [f"{part}_{way}" for part in ("dpad", "left_stick", "right_stick") for way in WAYS]
ALL_SYSTEMS = (linux, linux_joydev, macos, windows)
# The pad, the drivers that it may meet, and the place and print of the button that confirms.
PADS = [
    (hw.DUALSHOCK_4, (linux, macos, windows), "south", "Cross"),
    (hw.DUALSENSE, ALL_SYSTEMS, "south", "Cross"),
    (hw.DUALSENSE_EDGE, ALL_SYSTEMS, "south", "Cross"),
    (hw.HID_PLAYSTATION, (linux, linux_joydev), "south", "Cross"),
    (hw.SWITCH_PRO, ALL_SYSTEMS, "east", "A"),
    (hw.HID_NINTENDO, (linux, linux_joydev), "east", "A"),
    (hw.XBOX_SERIES, (linux, linux_joydev, macos, xinput), "south", "A"),
    (hw.XBOX_ONE_S, (linux, macos), "south", "A"),
    (hw.XBOX_ONE_S_FIRST_FIRMWARE, (linux, macos), "south", "A"),
    (hw.XBOX_360_WITH_A_MAC_DRIVER, (macos,), "south", "A"),
    (hw.XPAD, (linux, linux_joydev, xinput), "south", "A"),
    (hw.XPAD_OF_LOGITECH, (linux, xinput), "south", "A"),
    (hw.PRO_2, ALL_SYSTEMS, "east", "A"),
    (hw.SN30_PRO, ALL_SYSTEMS, "east", "A"),
    (hw.ULTIMATE_WIRED, ALL_SYSTEMS, "south", "A"),
]
KNOWN = [
    pytest.param(pad, driver, *confirm, id=f"{pad.name}-{pad.ids}-{type(pad).__name__}-{driver.__name__}")
    for pad, drivers, *confirm in PADS
    for driver in drivers
]
STRANGERS = [(pad, driver) for pad in (hw.NAMELESS_PAD, hw.XBOX_COPY) for driver in (linux, macos)]
STRANGERS += [(hw.NAMELESS_PAD, windows), (replace(hw.PRO_2, ids="2dc8:ffff"), windows)]


@pytest.fixture
def hub():
    """It has one alias for each control, named after it."""
    return InputHub(Bindings({name: [f"pad:{name}"] for name in (*CONTROLS, "confirm")}))


def wait(hub, seconds):
    return [hub.poll(0.1) for _ in range(round(seconds * 10))]


def rounded(values):
    """An axis of whole numbers has no exact centre, so a stick leans a hair to one side."""
    return {alias: round(value, 1) for alias, value in values.items() if value > 0.02}


def push(hub, device, control):
    """Over a few frames, as a thumb does. Gives the aliases' values at the end."""
    for travel in (0.3, 0.8, 1):
        device.move(control, travel)
        values = hub.poll(0.02).values
    return rounded(values)


def let_go(hub, device, control):
    for travel in (0.4, 0):
        device.move(control, travel if control not in CONTROLS[12:16] else 0)
        values = hub.poll(0.02).values
    return values


def assert_each_control_works_alone(hub, device, confirm):
    for control in CONTROLS:
        assert push(hub, device, control) == {control: 1} | ({"confirm": 1} if control == confirm else {})
        assert let_go(hub, device, control) == {}, control


def set_up(hub, device):
    setup = hub.start_pad_setup()
    wait(hub, 3)
    for _ in range(setup.steps):
        control = setup.control.removeprefix("pad:")
        push(hub, device, control)
        let_go(hub, device, control)
    assert setup.state == "done"


@pytest.mark.parametrize(("pad", "driver", "confirm", "printed"), KNOWN)
def test_a_known_pad_is_still_at_rest_and_each_control_works_alone(hub, pad, driver, confirm, printed):
    device = plug(hub, driver(pad))
    assert all(frame.values == {} for frame in wait(hub, 3)), "before its first report"
    device.move("south", 0)
    assert all(frame.values == {} for frame in wait(hub, 3))
    assert_each_control_works_alone(hub, device, confirm)
    assert hub.label("confirm") == printed


@pytest.mark.parametrize(("pad", "driver", "confirm", "printed"), KNOWN)
def test_a_known_pad_needs_no_set_up_and_works_after_one_too(hub, pad, driver, confirm, printed):
    device = plug(hub, driver(pad))
    wait(hub, 3)
    device.move("south", 0)
    wait(hub, 3)
    assert hub.pads.needing_setup == []
    set_up(hub, device)
    assert_each_control_works_alone(hub, device, confirm)


def test_each_row_that_rewires_a_pad_is_met_here(hub):
    for pad, drivers, *_ in PADS:
        for driver in drivers:
            plug(hub, driver(pad))
    met = {pad.row.id for pad in hub.pads.connected}
    assert {row.id for row in PAD_ROWS.values() if row.layouts or row.wiring} <= met


@pytest.mark.parametrize(("pad", "driver"), STRANGERS)
def test_an_unknown_pad_is_still_at_rest_asks_for_set_up_and_then_works(hub, pad, driver):
    device = plug(hub, driver(pad))
    wait(hub, 1)
    device.move("south", 0)
    assert all(frame.values == {} for frame in wait(hub, 3))
    assert [each.device for each in hub.pads.needing_setup] == [device]
    set_up(hub, device)
    assert hub.pads.needing_setup == []
    assert_each_control_works_alone(hub, device, "east" if "Pro 2" in pad.name else "south")


def test_set_up_can_begin_before_a_pad_on_a_mac_has_reported(hub):
    device = plug(hub, macos(hw.XBOX_COPY))
    set_up(hub, device)
    assert_each_control_works_alone(hub, device, "south")


@pytest.mark.parametrize("pad", [hw.XBOX_SERIES, hw.DUALSENSE])
@pytest.mark.parametrize("ways", ["up right", "down right", "down left", "up left"])
def test_the_diagonals_of_a_hat_on_a_mac(hub, pad, ways):
    device = plug(hub, macos(pad))
    for way in ways.split():
        values = push(hub, device, f"dpad_{way}")
    assert values == {f"dpad_{way}": 1 for way in ways.split()}


@pytest.mark.parametrize(
    ("pad", "driver", "control"),
    [(hw.XBOX_SERIES, driver, "r2") for driver in (linux, macos)]
    + [(hw.DUALSENSE_EDGE, windows, "l2"), (hw.PRO_2, linux, "right_stick_up")]
    + [(hw.SWITCH_PRO, windows, f"left_stick_{way}") for way in WAYS],
)
def test_a_half_push_is_neither_nothing_nor_all(hub, pad, driver, control):
    plug(hub, driver(pad)).move(control, 0.6)
    values = rounded(hub.poll(0.02).values)
    assert values.keys() == {control} and 0.3 < values[control] < 0.7


def test_keyboards_mice_touchpads_and_motion_sensors_are_not_pads(hub):
    devices = [linux(each) for each in (*hw.NOT_PADS, hw.XBOX_SERIES)]
    assert sum(device.device_class.name == "unknown" for device in devices) == 7
    plug(hub, *devices)
    assert [pad.device for pad in hub.pads.connected] == devices[-1:]


@pytest.mark.parametrize("driver", [linux, macos, windows])
def test_a_pedal_that_rests_at_its_end_moves_nothing_before_or_after_it_is_pressed(hub, driver):
    wheel = plug(hub, driver(hw.WHEEL))
    wheel.move("left_stick_right", 0.01)
    frames = wait(hub, 3)
    for travel in (0.5, 1, 0.5, 0):
        wheel.move("clutch", travel)
        frames += wait(hub, 1)
    assert all(frame.values == {} for frame in frames) and hub.last_device.kind == "keyboard"
    assert push(hub, wheel, "left_stick_left") == {"left_stick_left": 1}, "the wheel itself still steers"


def test_a_known_pad_that_rests_off_centre_is_stilled_until_it_centres_and_asks_for_set_up(hub):
    device = linux(hw.XPAD)
    device.move("left_stick_down", 0.6)
    plug(hub, device)
    assert wait(hub, 3)[-1].values == {} and [pad.device for pad in hub.pads.needing_setup] == [device]
    let_go(hub, device, "left_stick_down")
    assert push(hub, device, "left_stick_down") == {"left_stick_down": 1}
    assert rounded(wait(hub, 10)[-1].values) == {"left_stick_down": 1} and hub.pads.needing_setup == []


def test_set_up_passes_over_a_switch_that_is_always_on(hub):
    device = plug(hub, windows(replace(hw.NAMELESS_PAD, buttons=f"{hw.NAMELESS_PAD.buttons} gear")))
    device.move("gear", 1)
    set_up(hub, device)
    assert_each_control_works_alone(hub, device, "south")


@pytest.mark.parametrize(
    ("pad", "driver", "rumbles"),
    [(hw.XPAD, linux, True), (hw.XPAD, xinput, True), (hw.XPAD, linux_joydev, False)]
    + [(hw.DUALSENSE, driver, False) for driver in (macos, windows)],
)
def test_only_a_pad_that_panda3d_can_shake_is_asked_to(hub, pad, driver, rumbles):
    device = plug(hub, driver(pad))
    push(hub, device, "south")
    hub.rumble(1, 1)
    assert hub.pad.rumbles == rumbles and device.vibration == ((1, 1) if rumbles else (0, 0))
