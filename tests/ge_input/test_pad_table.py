"""`VirtualPad` poses as each row. The table itself is tested in `test_real_pads.py`."""

import pytest
from panda3d.core import ButtonEvent, ButtonEventList, GamepadButton, InputDevice

from ge_input import CONTROLS, PAD_ROWS, AxisWire, Bindings, InputHub, VirtualPad
from ge_input.controls import PAD_POSITIONS
from ge_input.pad import BUTTON_DOWN, BUTTON_UP

FACES = ("face_a", "face_b", "face_x", "face_y")
AS_XBOX = ["south", "east", "west", "north"]
NORTH_FIRST = ["south", "east", "north", "west"]
WEST_FIRST = ["west", "south", "east", "north"]
# Row, system, vendor:product, the places of face_a, b, x and y, and what is printed on them.
PADS = [
    ("sony-linux", "linux", "054c:09cc", NORTH_FIRST, "Cross Circle Triangle Square"),
    ("sony-linux", "linux", "054c:0ce6", NORTH_FIRST, "Cross Circle Triangle Square"),
    ("dualsense", "windows", "054c:0ce6", WEST_FIRST, "Square Cross Circle Triangle"),
    ("dualsense-macos", "macos", "054c:0ce6", WEST_FIRST, "Square Cross Circle Triangle"),
    ("dualshock4-macos", "macos", "054c:05c4", WEST_FIRST, "Square Cross Circle Triangle"),
    ("playstation", "windows", "054c:05c4", AS_XBOX, "Cross Circle Square Triangle"),
    ("switch-pro-linux", "linux", "057e:2009", NORTH_FIRST, "B A X Y"),
    ("switch-pro-windows", "windows", "057e:2009", AS_XBOX, "B A Y X"),
    ("switch-pro-macos", "macos", "057e:2009", AS_XBOX, "B A Y X"),
    ("nintendo", "macos", "057e:2017", AS_XBOX, "B A Y X"),
    ("8bitdo-nintendo", "linux", "2dc8:6001", AS_XBOX, "B A Y X"),
    ("8bitdo-xbox", "windows", "2dc8:3106", AS_XBOX, "A B X Y"),
    ("xbox", "linux", "045e:028e", AS_XBOX, "A B X Y"),
    ("unknown", "macos", "1234:5678", AS_XBOX, "A B X Y"),
]


def plugged(row, system=None, ids=None):
    """A hub with one alias for each pad control, named after it."""
    hub = InputHub(Bindings({name[4:]: [name] for name in sorted(CONTROLS) if name.startswith("pad:")}))
    pad = VirtualPad(row, system)
    if ids:
        pad.vendor_id, pad.product_id = (int(number, 16) for number in ids.split(":"))
    pad.plug(hub)
    return hub, pad


@pytest.mark.parametrize(("row", "system", "ids", "places", "printed"), PADS)
def test_face_buttons_land_in_their_places_and_a_or_cross_confirms(row, system, ids, places, printed):
    hub, pad = plugged(row, system, ids)
    assert hub.pad.row.id == row and hub.poll(0.01).values == {}
    for face, place, label in zip(FACES, places, printed.split(), strict=True):
        pad.set_button(face, True)
        meaning = {"A": "confirm", "Cross": "confirm", "B": "cancel", "Circle": "cancel"}.get(label)
        assert hub.poll(0.01).held_aliases == {place, meaning} - {None}
        assert hub.label(place) == hub.label(meaning or place) == label
        pad.set_button(face, False)


@pytest.mark.parametrize("row", PAD_ROWS)
def test_each_control_of_each_row_works_alone(row):
    hub, pad = plugged(row)
    assert hub.pad.row.id == row
    for position in PAD_POSITIONS:
        pad.move(position, 1)
        assert hub.poll(0.01).values.keys() - {"confirm", "cancel"} == {position}
        pad.move(position, 0)


@pytest.mark.parametrize(
    ("row", "system"), [("dualsense", "windows"), ("dualsense", "macos"), ("dualshock4-macos", "macos")]
)
def test_sony_pads_with_swapped_axes_do_not_spin_the_view(row, system):
    hub, pad = plugged(row, system)
    rest = {"left_trigger": 0.502, "right_trigger": 0.498, "right_x": -1.0, "right_y": 1.0}
    for axis in rest:
        pad.set_axis(axis, 0.0, known=False)
    assert hub.poll(0.01).values == {}, "before the pad's first report"
    for axis, value in rest.items():
        pad.set_axis(axis, value)
    assert hub.poll(0.01).values == {}
    pad.set_axis("left_trigger", 1.0)
    pad.set_axis("right_trigger", 0.5)
    pad.set_axis("right_y", -1.0)
    pad.set_button("start" if system == "windows" else "rstick", True)  # The trigger's own click.
    assert hub.poll(0.01).values == {"right_stick_right": 1, "r2": 1}


def test_zl_and_zr_on_windows_are_triggers_and_not_back_and_start():
    hub, pad = plugged("switch-pro-windows")
    pad.set_button("back", True)
    pad.set_button("start", True)
    assert hub.poll(0.01).values == {"l2": 1, "r2": 1}


def test_the_dpad_may_be_a_hat_and_a_trigger_may_be_a_button():
    hub, pad = plugged("xbox", "macos")
    pad.set_button("hat_up", True)
    pad.set_button("ltrigger", True)
    assert hub.poll(0.01).values == {"dpad_up": 1, "l2": 1}


def test_a_pad_that_poses_as_a_switch_pro_can_be_given_its_own_order():
    hub, pad = plugged("switch-pro-linux")
    hub.pads.set_family(hub.pad, "8bitdo-xbox")
    pad.set_button("face_a", True)
    assert hub.poll(0.01).held_aliases == {"south", "confirm"} and hub.label("south") == "A"


def test_the_table_and_the_virtual_pad_use_panda3ds_own_names():
    buttons = {GamepadButton.joystick(index).name for index in range(4)} | {
        f"#{place}" for place in range(10, 16)
    }
    buttons |= {name for name in dir(GamepadButton) if not name.startswith("_")}
    axes = {axis.name for axis in InputDevice.Axis}
    for row in PAD_ROWS.values():
        for wire in (wire for wires in row.profile.wiring.values() for wire in wires):
            assert wire.axis in axes if isinstance(wire, AxisWire) else wire in buttons
    own = {"system", "vibration", "fault"}
    assert {name for name in vars(VirtualPad()) if name[0] != "_"} - own <= set(dir(InputDevice))
    assert (ButtonEvent.T_down, ButtonEvent.T_up) == (BUTTON_DOWN, BUTTON_UP)
    assert hasattr(ButtonEventList, "events") and hasattr(InputDevice.AxisState, "known")
