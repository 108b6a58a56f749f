from dataclasses import replace
from math import hypot

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ge_input import (
    CONTROLS,
    VIRTUAL_DEVICES,
    AliasEvent,
    Bindings,
    CursorTarget,
    InputDataError,
    InputHub,
    Tuning,
    VirtualKeyboard,
    VirtualMouse,
    VirtualPad,
    VirtualPlayer,
)


@pytest.fixture(params=VIRTUAL_DEVICES)
def player(hub, request):
    return VirtualPlayer(hub, request.param)


def test_a_press_is_one_edge_then_a_hold_then_a_release(hub, player, edges):
    player.set("use", 1)
    first = hub.poll(0.01)
    assert first.events == (AliasEvent("use", "pressed", 1.0, "gamepad" if player.analog else "keyboard"),)
    assert edges() == []
    player.set("use", 0)
    last = hub.poll(0.01)
    assert last.released("use") and not last.held("use")
    assert first.held("use") and first.value("use") == 1, "a frame is a snapshot"


def test_taps_between_two_polls_are_all_seen(player, edges):
    player.tap("use")
    player.tap("use")
    assert edges() == ["use pressed", "use released"] * 2


def test_a_chord_hides_its_last_member_until_that_is_let_go(player, edges):
    modifier, last = ("pad:back", "pad:north") if player.analog else ("key:control", "key:j")
    player.set_control(modifier, 1)
    player.set_control(last, 1)
    assert edges() == ["dump pressed"]
    player.set_control(modifier, 0)
    assert edges() == ["dump released"]
    player.set_control(last, 0)
    player.set_control(last, 1)
    assert edges() == ["journal pressed"]


def test_a_chord_on_south_hides_confirm_and_the_longest_chord_wins(hub, edges):
    hub.bindings = Bindings(
        {"use": ["pad:confirm"], "short": ["pad:l1+pad:south"], "long": ["pad:l1+pad:r1+pad:south"]}
    )
    VirtualPlayer(hub, "xbox").set("long", 1)
    assert edges() == ["long pressed"]


def test_a_combo_must_be_played_in_time(hub, player, edges):
    player.tap("dodge")
    assert edges() == ["dodge pressed", "dodge released"]
    for control in hub.bindings.controls("dodge", pad=player.analog)[0].split(">"):
        player.set_control(control, 1)
        player.set_control(control, 0)
        assert edges(0.5) == []


@pytest.mark.parametrize("rate", [30, 60, 240])
def test_repeats_keep_time_at_any_frame_rate(hub, edges, rate):
    VirtualKeyboard(hub).press("e")
    edges()
    seen = [edge for _ in range(round(0.95 * rate)) for edge in edges(1 / rate)]
    assert seen == ["use repeat"] * 6
    assert edges(5.0) == ["use repeat"]


def test_an_alias_is_held_until_its_last_control_is_let_go(hub, edges):
    keyboard, pad_player = VirtualKeyboard(hub), VirtualPlayer(hub, "xbox")
    keyboard.press("lshift")
    keyboard.press("rshift")
    pad_player.set("run", 1)
    assert edges() == ["run pressed"]
    keyboard.release("lshift")
    pad_player.release_all()
    assert edges() == []
    keyboard.release("rshift")
    assert edges() == ["run released"]


def test_the_dead_zone_is_round_and_keeps_the_direction(hub):
    pad = VirtualPad()
    pad.plug(hub)
    pad.tilt("left", 0.12, 0.12)
    assert hub.poll(0.01).values == {}
    pad.tilt("left", 0.1, 0.8)
    frame = hub.poll(0.01)
    assert frame.value("forward") / frame.value("right") == pytest.approx(8)
    pad.tilt("left", 1, 1)
    frame = hub.poll(0.01)
    assert hypot(frame.value("forward"), frame.value("right")) == pytest.approx(1)


def test_new_tuning_applies_to_a_stick_that_is_already_held(hub):
    pad = VirtualPad()
    pad.plug(hub)
    pad.tilt("left", 0, 0.6)
    hub.poll(0.01)
    hub.tuning = Tuning(left_dead_zone=0.2, outer_dead_zone=0, response_curve=2)
    assert hub.poll(0.01).value("forward") == pytest.approx(0.25)


def test_a_stick_trembling_at_the_threshold_presses_once(hub, edges):
    player, seen = VirtualPlayer(hub, "xbox"), []
    for magnitude in (0.52, 0.48, 0.52, 0.47):
        player.set("forward", magnitude)
        seen += edges()
    assert seen == ["forward pressed"]


@pytest.mark.parametrize("device", ["xbox", "playstation"])
@pytest.mark.parametrize("magnitude", [0.001, 0.3, 0.7])
def test_a_virtual_player_gets_the_magnitudes_it_asks_for(hub, device, magnitude):
    hub.tuning = replace(hub.tuning, right_dead_zone=0.4, response_curve=2.5)
    player, wanted = VirtualPlayer(hub, device), dict.fromkeys(("forward", "left", "turn", "fire"), magnitude)
    for alias in wanted:
        player.set(alias, magnitude)
    assert hub.poll(0.01).values == pytest.approx(wanted)


def test_a_virtual_player_has_only_its_own_device(hub):
    with pytest.raises(InputDataError, match="no mouse"):
        VirtualPlayer(hub, "xbox").click()
    hub.bindings = hub.bindings.with_controls("use", ["pad:south"])
    with pytest.raises(InputDataError, match="`use` is bound to nothing on the keyboard"):
        VirtualPlayer(hub, "keyboard").set("use", 1)


def test_losing_focus_releases_everything_and_says_so_once(hub, player, edges):
    player.set("forward", 1)
    edges()
    player.keyboard.set_focus(False)
    frame = hub.poll(0.01)
    assert frame.focus_lost and frame.released("forward") and frame.values == {}
    player.tap("use")
    frame = hub.poll(0.01)
    assert not frame.focus_lost and frame.events == ()
    player.release_all()
    player.keyboard.set_focus(True)
    assert edges() == []


def test_after_release_all_a_held_control_must_be_pressed_afresh(hub, player, edges):
    player.set("use", 1)
    edges()
    hub.release_all()
    assert edges(1.0) == ["use released"]
    player.set("use", 0)
    player.set("use", 1)
    assert edges() == ["use pressed"]


def test_prompts_follow_the_device_last_used_but_not_a_knock_on_the_desk(hub):
    player, mouse = VirtualPlayer(hub, "playstation"), VirtualMouse(hub)
    mouse.move(1, 0)
    hub.poll(0.01)
    assert (hub.label("use"), hub.label("dump")) == ("Cross", "Share + Triangle")
    mouse.move(30, -4)
    assert hub.poll(0.01).mouse_delta == (30, -4)
    assert (hub.last_device.kind, hub.label("use"), hub.label("fire")) == ("mouse", "E", "Left Click")
    player.set("turn", 0.4)
    assert hub.poll(0.01).mouse_delta == (0, 0)
    assert hub.last_device.family == "playstation"


def test_keys_are_labelled_as_the_layout_prints_them(hub):
    VirtualKeyboard(hub, layout={"w": "z", "a": "ф", "d": "ß"})
    assert [hub.label(alias) for alias in ("forward", "left", "right", "leave")] == ["Z", "Ф", "ß", "Esc"]
    assert all(hub.control_label(control) for control in CONTROLS)


def test_any_device_brings_the_cursor_onto_a_target(hub, player):
    hub.cursor.targets = [CursorTarget("button", 0.8, 0.1, 0.82, 0.12), CursorTarget("panel", 0, 0, 1, 1)]
    assert hub.cursor.hovered == "panel"
    for _ in range(90):
        arrived = player.steer_cursor(0.81, 0.11)
        hub.poll(1 / 60)
    assert arrived and hub.cursor.hovered == "button"


def test_the_cursor_moves_with_the_sticks_magnitude_and_stays_in_the_window(hub):
    VirtualPlayer(hub, "xbox").set_control("pad:right_stick_down", 0.25)
    hub.poll(0.5)
    assert hub.cursor.position == pytest.approx((0.5, 0.5 + 0.25 * 0.5 * hub.tuning.cursor_speed))
    hub.poll(5)
    assert hub.cursor.y == 1


def test_the_overlay_shows_raw_and_resolved_state(hub):
    player = VirtualPlayer(hub, "nintendo")
    player.set("use", 1)
    player.set("forward", 1)
    hub.poll(0.01)
    pad = hub.raw_state()[1]
    assert pad.buttons == ("face_b",) and dict(pad.axes)["left_y"] == 1
    assert hub.resolved_state() == {"use": 1, "forward": 1}


PLAYED = ("pad:south", "pad:back", "pad:l2", "pad:left_stick_up", "pad:left_stick_left")
STEPS = st.tuples(st.sampled_from(PLAYED), st.sampled_from((0, 0.3, 0.45, 1))) | st.sampled_from(
    ("poll", "poll", "unplug", "plug", "capture", "release", "rebind", "blur", "focus")
)


@settings(max_examples=150, deadline=None)
@given(st.lists(STEPS, max_size=40))
def test_whatever_happens_edges_alternate_and_nothing_sticks(steps):
    first = Bindings(
        {
            "a": ["pad:confirm", "pad:left_stick_up"],
            "b": ["pad:back+pad:south", "pad:l2+pad:left_stick_up"],
            "c": ["pad:south>pad:south", "pad:l2"],
        }
    )
    hub, held = InputHub(first), set()
    player = VirtualPlayer(hub, "playstation")

    def poll():
        frame = hub.poll(0.2)
        for event in frame.events:
            assert (event.alias in held) == (event.edge != "pressed")
            (held.discard if event.edge == "released" else held.add)(event.alias)
        assert frame.held_aliases == held
        return frame

    def rebind():
        hub.bindings = first.rebind("a", "pad:back") if hub.bindings == first else first

    actions = {"poll": poll, "unplug": player.unplug, "plug": player.plug, "capture": hub.capture_next}
    actions |= {"release": hub.release_all, "rebind": rebind}
    actions |= {"blur": lambda: hub.desk.set_focus(False), "focus": lambda: hub.desk.set_focus(True)}
    for step in steps:
        actions[step]() if isinstance(step, str) else player.set_control(*step)
    player.release_all()
    assert poll().values == {} and not held
