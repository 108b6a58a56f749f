"""Raw devices in the real game: playing, the offer of set-up, and chords and combos bound in the menu."""

import pytest

from ge_input import VIRTUAL_DEVICES
from tests.support import hardware as hw
from tests.support.drivers import linux, macos, windows, xinput
from tests.support.plugging import plug
from tests.support.reading import on_screen
from tests.support.tales import Tale, actor

HALL = "#########\n#ED....X#\n#########"


def top(t):
    return t.game.panel and t.game.panel.name


def hold(t, device, control, seconds=0.1):
    device.move(control, 0.98)
    t.controller.tick(round(seconds * 60))
    device.move(control, 0)
    t.controller.tick(3)


def with_pad(t, device):
    t.game.remember()
    plug(t.game.hub, device)
    device.move("south", 0)
    t.controller.tick(40)
    return device


@pytest.mark.parametrize(
    ("pad", "driver", "confirm"),
    [
        (hw.DUALSENSE, macos, "south"),
        (hw.SWITCH_PRO, macos, "east"),
        (hw.SWITCH_PRO, windows, "east"),
        (hw.XBOX_SERIES, macos, "south"),
        (hw.XBOX_SERIES, linux, "south"),
        (hw.PRO_2, linux, "east"),
        (hw.PRO_2, windows, "east"),
        (hw.DUALSENSE_EDGE, windows, "south"),
    ],
)
def test_a_pad_fires_pauses_opens_a_door_and_walks_out(tale, pad, driver, confirm):
    t = tale(HALL, "keyboard")
    device, start = with_pad(t, driver(pad)), (t.party.x, t.party.y, t.party.heading)
    assert top(t.do("wait 3")) is None and (t.party.x, t.party.y, t.party.heading) == start
    device.move("r2", 1)
    t.controller.tick(2)
    assert t.state.projectiles and top(t) is None
    device.move("r2", 0)
    hold(t, device, "start")
    assert top(t) == "Pause" and t.do("wait 1").game.panel.focused().id == "resume"
    hold(t, device, "dpad_down")
    assert t.game.panel.focus != "resume"
    hold(t, device, "dpad_up")
    hold(t, device, confirm)
    hold(t, device, "left_stick_up", 0.5)
    hold(t, device, confirm)
    hold(t, device, "left_stick_up", 8)
    t.do("expect won")


@pytest.mark.parametrize("driver", [linux, windows])
def test_a_wheel_with_its_pedals_up_walks_nowhere(tale, driver):
    t = tale("#######\n#..E..#\n#######", "keyboard")
    wheel, start = driver(hw.WHEEL), (t.party.x, t.party.y)
    with_pad(t, wheel)
    t.do("expect panel 'Pad Offer'; choose no; wait 3")
    hold(t, wheel, "clutch")
    assert (t.do("wait 1").party.x, t.party.y) == start


@pytest.mark.parametrize("way", ["escape", "enter", "mouse", "pad"])
def test_the_offer_is_declined_with_any_device_and_is_not_made_again(tale, way):
    t = tale(HALL, "keyboard")
    device = with_pad(t, windows(hw.NAMELESS_PAD))
    assert top(t) == "Pad Offer" and "USB Joystick is new to the game" in on_screen(t.game)
    {
        "escape": lambda: t.do("control key:escape"),
        "enter": lambda: t.do("control key:enter"),
        "mouse": lambda: t.walker.menus.click("no"),
        "pad": lambda: hold(t, device, "north"),
    }[way]()
    assert top(t.do("wait 3; expect said 'under Pad'")) is None
    device.connected = False
    t.do("wait 0.1; choose resume")
    assert with_pad(t, windows(hw.NAMELESS_PAD)) and top(t) is None
    again = Tale(t.folder, "keyboard")
    assert with_pad(again, windows(hw.NAMELESS_PAD)) and top(again) is None


def test_an_unknown_pad_alone_takes_the_offer_at_the_title_is_set_up_and_plays(tale):
    t = tale(HALL, "keyboard").do("title")
    plug(t.game.hub, linux(hw.XPAD))  # The set-up must not go to this one.
    device = with_pad(t, linux(hw.NAMELESS_PAD))
    hold(t, device, "west", 1.2)
    setup = t.do("expect panel 'Pad Set-up'; wait 0.5").game.panel.setup
    for _ in range(setup.steps):
        hold(t, device, setup.control.removeprefix("pad:"))
    t.do("expect panel Title; expect said 'The pad is set up'")
    hold(t, device, "south")
    hold(t, device, "north")
    t.do("expect panel Map")


def test_a_known_pad_that_rests_off_centre_is_offered_set_up_and_unplugging_ends_the_offer(tale):
    t, device = tale(HALL, "keyboard"), linux(hw.XPAD)
    device.move("right_stick_left", 0.4)
    with_pad(t, device)
    assert top(t.do("wait 2")) == "Pad Offer" and "rests off centre" in on_screen(t.game)
    device.connected = False
    assert top(t.do("wait 0.1")) is None and t.game.hub.pads.withheld is None


def test_the_offer_waits_for_a_battle_to_end_or_pause(tale):
    t = tale("############\n#E........H#\n############", "keyboard", H=actor("Husk", "east"))
    with_pad(t.do("shoot H; wait 12"), linux(hw.NAMELESS_PAD))
    t.do("expect panel 'Battle Mode'; press Pause; expect panel 'Pad Offer'")


@pytest.mark.parametrize("device", VIRTUAL_DEVICES)
def test_a_walkthroughs_device_is_never_offered_set_up(tale, device):
    t = tale(HALL, device).do("hold Look Left 3; wait 3")
    assert top(t) is None and t.game.preferences.pads_offered_setup == []


@pytest.mark.parametrize(("driver", "says_not"), [(macos, True), (xinput, False)])
def test_the_rumble_setting_says_when_the_pad_cannot(tale, driver, says_not):
    t = tale(HALL, "keyboard")
    with_pad(t, driver(hw.XBOX_SERIES))
    assert ("not for this pad" in on_screen(t.do("press Pause; choose settings").game)) == says_not


@pytest.mark.parametrize(
    ("device", "kind", "control", "label"),
    [
        ("playstation", "chord", "pad:l1+pad:south", "L1 + Cross"),
        ("nintendo", "combo", "pad:dpad_down>pad:dpad_down>pad:l3", "D-pad Down then D-pad Down then LS"),
        ("keyboard", "chord", "key:alt+mouse:middle", "Alt + Middle Click"),
        ("keyboard", "combo", "key:q>key:q", "Q then Q"),
    ],
)
def test_a_chord_or_combo_is_bound_in_the_menu_with_one_device_and_lasts(tale, device, kind, control, label):
    t = tale(HALL, device)
    t.game.remember()
    choose = t.walker.menus.click if "mouse" in control else t.walker.menus.choose
    t.do("press Pause; choose settings")
    choose("tab:Keys" if device == "keyboard" else "tab:Pad")
    for _ in range(1 if kind == "chord" else 2):
        choose("bind_as")
    choose("bind:Journal")
    t.do(f"control '{control}'; wait 1.2; expect panel Settings")
    assert label in on_screen(t.game)
    again = Tale(t.folder, device)
    again.game.remember()
    again.do(f"control {control.replace('+', '>').split('>')[-1]}; wait 1")
    assert top(again) is None, "the last control alone is not enough"
    again.do(f"control '{control}'; expect panel Journal")
