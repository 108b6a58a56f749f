import json
import re

import pytest

from ge_input import AxisWire, InputDataError, InputHub, VirtualKeyboard, VirtualPad, VirtualPlayer

SCRAMBLE = {
    "south": "#11",
    "east": "face_y",
    "north": "face_b",
    "left_stick_up": AxisWire(axis="right_x", full=-1),
    "left_stick_down": AxisWire(axis="right_x", full=1),
    "right_stick_left": AxisWire(axis="left_trigger", rest=0.5, full=0),
    "right_stick_right": AxisWire(axis="left_trigger", rest=0.5, full=1),
    "l2": "face_a",
    "r2": AxisWire(axis="left_y", rest=1, full=-1),
}


def notices(frame):
    return [notice.kind for notice in frame.notices]


def start_setup(hub):
    setup = hub.start_pad_setup()
    hub.poll(0.01)
    hub.poll(0.3)
    return setup


def answer(hub, pad, position):
    for travel in (0.3, 0.9, 0):
        pad.move(position, travel)
        assert hub.poll(0.05).events == (), "a pad that is being set up works no alias"


def test_plug_in_late_unplug_while_holding_a_stick_and_plug_in_again(hub):
    assert hub.poll(0.01).notices == () and hub.label("use") == "E"
    player = VirtualPlayer(hub, "xbox")
    player.set("forward", 1)
    frame = hub.poll(0.01)
    assert notices(frame) == ["connected"] and frame.pressed("forward")
    assert hub.poll(60).value("forward") == 1, "a silent pad keeps its state"
    player.unplug()
    frame = hub.poll(0.01)
    assert frame.notices[0].text == "Xbox Controller unplugged"
    assert frame.released("forward") and frame.values == {} and hub.label("use") == "E"
    player.plug()
    player.set("use", 1)
    frame = hub.poll(0.01)
    assert notices(frame) == ["connected"] and frame.values == {"use": 1}


def test_a_pad_that_raises_is_reported_once_and_play_goes_on(hub):
    player = VirtualPlayer(hub, "xbox")
    player.set("forward", 1)
    hub.poll(0.01)
    player.pad.fault = OSError("read failed")
    VirtualKeyboard(hub).press("e")
    frame = hub.poll(0.01)
    assert frame.notices[0].text == "Xbox Controller is not answering: read failed"
    assert frame.values == {"use": 1} and hub.poll(0.01).notices == ()
    player.pad.fault = None
    assert hub.poll(0.01).held("forward")


def test_two_pads_of_different_orders_both_play(hub):
    xbox, nintendo = VirtualPlayer(hub, "xbox"), VirtualPlayer(hub, "nintendo")
    xbox.set("forward", 0.9)
    nintendo.set("forward", 0.4)
    nintendo.set_control("pad:south", 1)
    assert hub.poll(0.01).values == pytest.approx({"forward": 0.9, "leave": 1})
    xbox.unplug()
    assert hub.poll(0.01).value("forward") == pytest.approx(0.4)


def test_rumble_stops_on_time_and_spares_a_pad_that_is_not_in_use(hub):
    pad = VirtualPlayer(hub, "xbox").pad
    hub.rumble(0.6, 0.25)
    hub.poll(0.2)
    assert pad.vibration == (0.6, 0.6)
    hub.poll(0.1)
    assert pad.vibration == (0, 0)
    VirtualKeyboard(hub).tap("e")
    hub.poll(0.01)
    hub.rumble(1, 1)
    assert pad.vibration == (0, 0)


def test_rumble_survives_a_pad_that_was_just_pulled_out(hub):
    VirtualPlayer(hub, "xbox").unplug()
    hub.rumble(1, 1)
    assert notices(hub.poll(0.01)) == ["connected", "unplugged"]


def test_a_scrambled_pad_is_set_up_and_that_lasts(hub):
    pad = VirtualPad("unknown", rewire=SCRAMBLE)
    pad.plug(hub)
    assert hub.poll(0.01).values == {} and hub.pads.needing_setup == [hub.pad]
    setup = start_setup(hub)
    for _ in range(setup.steps):
        answer(hub, pad, setup.control.removeprefix("pad:"))
    assert setup.state == "done"

    next_day = InputHub(hub.bindings)
    next_day.pads.load_profiles(json.loads(json.dumps(hub.pads.profiles_to_data())))
    pad.plug(next_day)
    assert hub.poll(0.01).values == next_day.poll(0.01).values == {}
    for position in ("south", "left_stick_up", "right_stick_right", "r2"):
        pad.move(position, 1)
    assert next_day.poll(0.01).values == {"use": 1, "forward": 1, "turn": 1, "fire": 1}


def test_set_up_waits_for_the_starting_press_refuses_a_repeat_and_skips_on_silence(hub):
    pad = VirtualPad()
    pad.plug(hub)
    pad.move("south", 1)
    setup = start_setup(hub)
    assert setup.state == "settling"
    pad.move("south", 0)
    hub.poll(0.3)
    answer(hub, pad, "south")
    answer(hub, pad, "south")
    assert (setup.control, setup.label, setup.already_used) == ("pad:east", "B", "pad:south")
    answer(hub, pad, "east")
    hub.poll(6.1)
    assert setup.control == "pad:north"


@pytest.mark.parametrize("how", ["silence", "unplug", "stuck"])
def test_an_abandoned_set_up_changes_nothing(hub, how):
    player = VirtualPlayer(hub, "xbox")
    setup = start_setup(hub)
    {"silence": player.release_all, "unplug": player.unplug, "stuck": lambda: player.set("run", 1)}[how]()
    hub.poll(13)
    assert setup.state == "cancelled" and hub.pads.profiles_to_data() == {}
    player.plug()
    player.tap("use")
    assert hub.poll(0.01).pressed("use")


@pytest.mark.parametrize(
    ("profile", "message"),
    [
        (None, "pad profiles['linux:1']: Input should be a valid dictionary"),
        ({"family": "xbx", "wiring": {}}, "['family']: unknown pad family `xbx` (did you mean `xbox`?)"),
        ({"family": "xbox", "wiring": {"suth": []}}, "(did you mean `south`?)"),
        ({"family": "xbox", "wiring": {"l2": [{"axis": "x", "rest": 1}]}}, "`rest` and `full` must differ"),
    ],
)
def test_a_damaged_profile_is_refused_and_the_old_ones_stay(hub, profile, message):
    VirtualPlayer(hub, "xbox")
    hub.pads.set_family(hub.pad, "nintendo")
    with pytest.raises(InputDataError, match=re.escape(message)):
        hub.pads.load_profiles({"linux:1": profile})
    assert hub.last_device.family == "nintendo"
