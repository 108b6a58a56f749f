"""Focus and cables, in every mode. The virtual devices speak through the Panda3D adapter."""

import pytest

from crawler.harness.walker import Walker
from ge_input import VirtualKeyboard, VirtualPad
from tests.support.reading import on_screen
from tests.support.tales import Tale, actor

HALL = "############\n#E........H#\n#t##########\n############"
CAST = {"t": actor("Trader", Pack={"Medkit": 1}), "H": actor("Husk", "east")}
MODES = {
    "field": "wait 0",
    "Title": "title",
    "Pause": "press Pause",
    "Settings": "press Pause; choose settings",
    "Party Panel": "press Party Panel",
    "Map": "press Map",
    "Shop": "use t",
    "Battle Mode": "shoot H; wait 12",
}


def in_mode(tale, mode, device="xbox"):
    t = tale(HALL, device, **CAST).do(MODES[mode])
    assert (t.game.panel.name if t.game.panel else "field") == mode
    return t


def place(t):
    panel = t.game.panel
    return (panel.focus, getattr(panel, "square", None)) if panel else (t.party.x, t.party.y)


def test_losing_the_focus_lets_go_of_keys_and_pauses(tale):
    t = in_mode(tale, "field", "keyboard")
    keyboard = t.controller.player.keyboard
    keyboard.press("w")
    t.controller.tick(10)
    keyboard.set_focus(False)
    t.controller.tick()
    tick, x = t.state.tick, t.party.x
    t.do("wait 1; expect panel Pause")
    assert t.state.tick == tick
    keyboard.set_focus(True)
    t.do("choose resume; wait 1")
    assert t.state.tick > tick and t.party.x == x


def test_losing_the_focus_pauses_a_battle_too(tale):
    t = in_mode(tale, "Battle Mode", "keyboard").do("choose end_turn")
    t.controller.player.keyboard.set_focus(False)
    t.do("wait 0.1; expect panel Pause")
    health = t.hero.trackers.copy()
    assert t.do("wait 5").hero.trackers == health


@pytest.mark.parametrize("mode", MODES)
def test_a_pad_is_plugged_in_late_pulled_out_with_a_stick_held_and_plugged_in_again(tale, mode):
    t = in_mode(tale, mode, "keyboard").do("wait 1.1")
    t.walker = Walker(t.game, "playstation", t)
    t.controller = t.walker.controller
    t.do("wait 0.1; expect said connected")

    def pushed(way):
        before = place(t)
        t.controller.player.set_control(f"pad:left_stick_{way}", 1)
        t.controller.tick(3)
        return place(t) != before

    assert pushed("down")
    t.controller.player.unplug()
    t.do("wait 0.1; expect said unplugged")
    left_at = place(t)
    assert t.game.paused and place(t.do("wait 2")) == left_at
    t.controller.player.plug()
    t.controller.tick(2)
    assert pushed("up")


@pytest.mark.parametrize("mode", MODES)
def test_a_pad_that_raises_is_reported_and_the_keyboard_plays_on(tale, mode):
    t = in_mode(tale, mode)
    t.controller.player.pad.fault = OSError("read failed")
    t.do("wait 0.1; expect said 'read failed'")
    before = place(t)
    VirtualKeyboard(t.game.hub).tap("s")
    assert place(t.do("wait 0.1")) != before


def test_a_scrambled_pad_is_set_up_from_the_menu_and_that_lasts(tale):
    def plugged(t):
        t.game.remember()
        wires = {"south": "face_y", "north": "face_a", "start": "back", "back": "start"}
        pad = VirtualPad("unknown", rewire=wires)
        pad.plug(t.game.hub)
        t.controller.tick()
        return pad

    def work(t, pad, position):
        for travel in (1, 0):
            pad.move(position, travel)
            t.controller.tick(20)

    t = in_mode(tale, "field", "keyboard")
    pad = plugged(t)
    t.do("expect panel 'Pad Offer'; choose no")
    work(t, pad, "south")
    t.do("expect panel Map; press Map; press Pause; choose settings; choose tab:Pad; choose setup; wait 0.5")
    setup = t.game.panel.setup
    for _ in range(setup.steps):
        work(t, pad, setup.control.removeprefix("pad:"))
    t.do("wait 0.2; expect said 'The pad is set up'")

    again = Tale(t.folder, "keyboard")
    pad = plugged(again)
    work(again, pad, "north")
    again.do("expect panel Map")
    work(again, pad, "start")
    work(again, pad, "start")
    again.do("expect panel Pause")


@pytest.mark.parametrize(
    ("device", "button"),
    [("xbox", "[A]"), ("nintendo", "[A]"), ("playstation", "[Cross]"), ("keyboard", "[E]")],
)
def test_a_prompt_shows_the_button_of_the_device_last_used(tale, device, button):
    t = tale("#####\n#ED.#\n#####", device).do("hold Move Forward 0.3")
    assert on_screen(t.game, "crosshair").split("\n") == ["Door", button, "Open"]
    VirtualKeyboard(t.game.hub).tap("d")
    assert "[E]" in on_screen(t.do("wait 0.1").game, "crosshair")


def test_a_refused_prompt_says_why_and_offers_no_button(tale):
    t = tale("#####\n#EK.#\n#####").do("hold Move Forward 0.3")
    assert on_screen(t.game, "crosshair").split("\n")[1:] == ["Needs Brass Key"]


def test_a_shot_rumbles_the_pad_unless_that_is_turned_off(tale):
    for rumble in (True, False):
        t = in_mode(tale, "field")
        t.game.settings.rumble = rumble
        assert (t.do("press Fire").controller.player.pad.vibration != (0, 0)) == rumble
